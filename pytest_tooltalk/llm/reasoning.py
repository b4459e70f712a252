"""Removes the reasoning that a server with no parser for it leaves in a model's text."""

import re

_NAME = r"(?:\w{1,12}:)?(?:think|thinking|thoughts?|reasoning)"
_OPENING = re.compile(
    rf"<\|?{_NAME}(?: [^<>]{{0,80}})?\|?>|(?-i:\[THINK\])|◁think▷|<\|(?:start|begin_of)_{_NAME}\|>"
    r"|<\|channel\|?>(?:analysis|commentary|thought)",
    re.I,
)
# Each of these ends the reasoning or starts the answer.
_CLOSING = re.compile(
    rf"<\|?/{_NAME}\|?>|\[/{_NAME}\]|◁/think▷|<\|end(?:_of)?_{_NAME}\|>|<channel\|>"
    r"|<\|channel\|>final(?:[^<]{0,20}<\|constrain\|>\w+)?<\|message\|>|assistantfinal"
    r"|\[begin final response\]|\.\.\.done thinking\.",
    re.I,
)
# These closing marks are ordinary text unless the reply opens with their other half.
_PAIRED = re.compile(
    rf"\A\s*(?:```{_NAME}\n.*?```|here is my thought process:.*?here is my response:)", re.I | re.S
)
_AROUND_THE_ANSWER = re.compile(
    r"</?(?:answer|response|output|final)>|\[end final response\]|<\|start\|>assistant"
    r"|<\|(?:(?:start|end)_response|(?:begin|end)_of_(?:solution|box)|end|return|im_end|eot_id)\|>",
    re.I,
)


def without_reasoning(text: str, *, leading_only: bool = False) -> str:
    """The answer in a model's text: "<think>Hm.</think> Yes." gives "Yes.".

    Some servers leave out the opening mark, and a reply that was cut off has no closing one. `leading_only`
    removes just the reasoning before the answer, for a reply that a user would see as it is.
    """
    text, paired = _PAIRED.subn("", text)
    if leading_only:
        opening, closing = _OPENING.search(text), _CLOSING.search(text)
        if opening and not text[: opening.start()].strip():
            return text[closing.end() :].lstrip() if closing else ""
        if closing and not (opening and opening.start() < closing.start()):
            return text[closing.end() :].lstrip()
        return text.lstrip() if paired else text
    *closed, last = _CLOSING.split(text)
    kept = ""
    for piece in closed:
        opening = _OPENING.search(piece)
        kept = kept + piece[: opening.start()] if opening else ""
    return _AROUND_THE_ANSWER.sub("", kept + _OPENING.split(last, maxsplit=1)[0]).strip()
