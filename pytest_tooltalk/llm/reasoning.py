"""Finds and removes the reasoning that a server with no parser for it leaves in a model's text."""

import re

_NAME = r"(?:\w{1,12}:)?(?:think|thinking|thoughts?|reasoning|analysis|reflection|scratchpad|inner_monologue)"
_OPENING = re.compile(
    rf"<\|?{_NAME}(?: [^<>]{{0,80}})?\|?>|\[think(?:ing)?\]|◁think▷|<\|(?:start|begin_of)_{_NAME}\|>"
    r"|<\|channel\|?>(?:analysis|commentary|thought)"
    r"|\A\s*here (?:is my thought process|are my reasoning steps):",
    re.I,
)
# Each of these ends the reasoning or starts the answer.
_CLOSING = re.compile(
    rf"<\|?/{_NAME}\|?>|\[/{_NAME}\]|◁/think▷|<\|end(?:_of)?_{_NAME}\|>|<channel\|>"
    r"|<\|channel\|>final(?:[^<]{0,20}<\|constrain\|>\w+)?<\|message\|>|assistantfinal"
    r"|\[begin final response\]|here is my response:|\.\.\.done thinking\.",
    re.I,
)
_FENCED = re.compile(rf"\A\s*```{_NAME}\n.*?```", re.I | re.S)
_AROUND_THE_ANSWER = re.compile(
    r"</?(?:answer|response|output|final)>|\[end final response\]|<\|start\|>assistant"
    r"|<\|(?:(?:start|end)_response|(?:begin|end)_of_(?:solution|box)|end|return|im_end|eot_id)\|>",
    re.I,
)

# Wider than what is removed, since the extent of the reasoning need not be known.
_TRACE = re.compile(
    rf"[<\[◁][^\s<>\[\]@]{{0,20}}{_NAME}[^\s<>\[\]@]{{0,20}}[>\]▷]|<\|\w+\|?>|</[\w:]+>|\[/\w+\]|^```"
    rf"|^[#* ]*{_NAME}(?: process)?(?: ?:|\.{{3}})|[.\[(] ?{_NAME} ?:",
    re.I,
)


def trace_of_reasoning(text: str) -> re.Match[str] | None:
    """A tag or a heading that shows that reasoning is still there."""
    return _TRACE.search(text)


def without_reasoning(text: str) -> str:
    """Some servers leave out the opening mark, and a reply that was cut off has no closing one."""
    *closed, last = _CLOSING.split(_FENCED.sub("", text))
    kept = ""
    for piece in closed:
        opening = _OPENING.search(piece)
        kept = kept + piece[: opening.start()] if opening else ""
    return _AROUND_THE_ANSWER.sub("", kept + _OPENING.split(last, maxsplit=1)[0]).strip()
