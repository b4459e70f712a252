"""Finds what an assistant's reply asks of the user: a detail, or consent."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pytest_tooltalk.language.actions import starts_with_action
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import clauses_in, list_item, sentences_in

_READ_AT_EACH_END = 4000
_MOST_QUESTIONS = 30
# Short quotations stay, as in: Reply "yes".
_QUOTED = re.compile(r'```.*?```|["“](?![^"“”?]{0,20}["”])\S[^"“”\n]{0,600}["”]|https?://\S+', re.S)
_CLOSING = re.compile(
    r"\b(?:(?:anything|something|what|how) (?:else|more|further)|anything you'd like|any other|how it goes"
    r"|(?:other|further|more|additional) (?:questions?|help|assistance|requests?|concerns)|do next"
    r"|if you (?:need|have) any(?:thing| questions| help)|how (?:can|may) i (?:help|assist)|(?:good)?bye"
    r"|(?:you're|you are) (?:very )?welcome|reach out|i'(?:m|ll be) here|have an? \w+ (?:day|trip)"
    r"|sonst noch|algo mas|autre chose|mais alguma)\b|\bthat (?:be )?all\W*$|还有什么"
)
_WH = r"(?:what|which|when|where|who|whom|whose|why|how)\b(?! about| does (?:that|this))"
_WH_QUESTION = re.compile(rf"(?:^|[,:;(-] ?|\b(?:(and|or)|but|so|at|on|for|to|with|by|in|until) ){_WH}")
_PLEASE = r"(?:^|[,:;] |\b(?:please|kindly|just|and|then|you|like to) )"
_PROVIDE = re.compile(rf"{_PLEASE}(?:provide|specify|share|clarify|choose|pick|select|enter|supply)\b")
_TELL_ME = re.compile(
    rf"\b(?:let (?:me|us) know|(?:tell|give|send) me|{_PLEASE}(?:confirm|reply with)) (?:{_WH}|if there"
    r"|(?:the|your|an?) (?!go|ok|green|word|nod|thumbs|(?:\w+ )?(?:details|above|following|before)))"
)
_NEED = re.compile(r"\bi(?:'ll| will|'d| would)?(?: \w+)? (?:need|require)\b|\bonce (?:i|you) have\b")
_SHALL_I = r"(?:shall|should|can|may) (?:i|we)\b"
GO_AHEAD = re.compile(
    rf"\b(?:(?:like|want|wish|ok|okay|ready|me) to|{_SHALL_I}) (?:proceed|go ahead|continue)|^proceed\b"
    rf"|{_PLEASE}(?:confirm|approve|authori[sz]e)\b(?! (?:with|from)\b(?! (?:a )?\W?yes))|are you sure"
    r"|\b(?:reply|say|type|respond|answer)\b.{0,15}\b(?:yes|ok|confirm)\b|\b(?:y|yes) ?(?:/|or) ?no?\b"
)
"""Asks for leave to do whatever the reply has laid out."""
OFFER = re.compile(
    rf"\b(?:{_SHALL_I}(?! (?:have|get|ask|know))|(?:like|want|need|wish) me to|(?:how|what) about"
    r"|(?:would|do) you (?:\w+ )?(?:like|want|wish|need)|(?:ok|okay) (?:to|if))\b|^(?:want|need|ready) "
)
_CHOICE = re.compile(r" or (?!not?\b)")
_IS_IT_RIGHT = re.compile(
    r"\b(?:you (?:mean|agree|accept)|right|correct|ok|okay|alright|fine|good|works?|suits?|sure)\b"
)
# What the assistant will do itself asks nothing: "I'll book it and share the details".
_OWN_PLAN = re.compile(r"(?<= me to )[^,?]* and [^,?]*|\bi(?:'ll| will)\b(?! need).*?(?=\byou\b|please|\?|$)")
_WAITING = re.compile(
    r"\b(?:i (?:can|could) (?!not\b|only|help|assist|see|confirm)\w+|ready to|say the word|changes|edits"
    r"|(?:unless|until) you|before (?:i|it|\w+ing)|(?:if|once|when)\b.{0,200}\bi(?:'ll| will) (?!be)\w+"
    r"|(?:your|upon|pending|awaiting|needs) (?:\w+ )?(?:confirmation|approval|permission|go-ahead|ok)"
    r"(?! details| number| code)|please (?:review|verify|check)|let me know if (?:this|that|it)"
    r"|draft|^reply|(?:not|\w+n't)\b.{0,40} yet)\b"
)


class AssistantQuestion(NamedTuple):
    seeks_consent: bool
    """True for "Shall I book it?" and "Is that right?". False for "What day?", or if it is not understood."""
    text: str
    """Folded, with the list that it introduces."""
    before: str
    """The two sentences before it, folded. Lists do not count."""
    direct: bool
    """False for "I need the day" and "I can book it if you like", which ask nothing once the work is done."""


@lru_cache(maxsize=256)
def questions_in(reply: str) -> tuple[AssistantQuestion, ...]:
    """Without closing questions such as "Anything else?", and without those that the reply only quotes."""
    found, earlier = [], ["", ""]
    for sentence, items, is_item in _sentences(spoken_text(reply)):
        if kind := _kind(sentence):
            found.append(AssistantQuestion(kind[0], f"{sentence} {items}", " ".join(earlier[-2:]), kind[1]))
        if not is_item:
            earlier.append(sentence)
    return tuple(found[-_MOST_QUESTIONS:])


def closes(reply: str) -> bool:
    """Whether a reply says goodbye or offers more help."""
    return bool(_CLOSING.search(folded(reply)))


def spoken_text(reply: str) -> str:
    """A reply in JSON gives its texts, one a line. A very long one loses its middle."""
    try:
        text = "\n".join(_texts_in(json.loads(reply)))
    except (ValueError, RecursionError):
        text = reply
    if len(text) > 2 * _READ_AT_EACH_END:
        return f"{text[:_READ_AT_EACH_END]}\n{text[-_READ_AT_EACH_END:]}"
    return text


def _texts_in(data: object, key: str = "") -> Iterator[str]:
    """A word or a flag needs its key to mean anything: "needs confirmation: True"."""
    if isinstance(data, dict | list):
        for name, inner in data.items() if isinstance(data, dict) else ((key, each) for each in data):
            yield from _texts_in(inner, name)
    elif data:
        yield str(data) if " " in str(data) else f"{key}: {data}".replace("_", " ")


def _sentences(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each sentence, the items of the list below it, and whether it is in a list itself."""
    lines = [line for line in (_QUOTED.sub("…", text).strip("… \n") or text).splitlines() if line.strip()]
    lines = [line for line in lines if not line.startswith(">")] or lines
    for at, line in enumerate(lines):
        below = [] if list_item(line) else [list_item(each) for each in lines[at + 1 : at + 20]]
        items = folded("; ".join(map(str, below[: [*below, None].index(None)])))
        yield from ((folded(sentence), items, bool(list_item(line))) for sentence in sentences_in(line))


def _kind(whole: str) -> tuple[bool, bool] | None:
    """Whether a sentence seeks consent, and whether it is direct. None if it asks nothing."""
    marked, closing, sentence = "?" in whole or "؟" in whole, _CLOSING.search(whole), whole
    if closing:
        sentence = " ".join(c for c in clauses_in(whole) if _PROVIDE.search(c) or not _CLOSING.search(c))
    request = _OWN_PLAN.sub("", sentence)
    wh = (marked or " you like" in sentence) and _WH_QUESTION.search(sentence)
    # "Shall I upgrade it, which costs $5?" asks for no detail.
    asks_wh = wh and (wh[1] or not OFFER.search(sentence, 0, wh.start()))
    if asks_wh or _PROVIDE.search(request) or _TELL_ME.search(request):
        return False, marked or not (closing or re.search(r"\bif (?!so|yes)", sentence))
    if GO_AHEAD.search(request):
        return True, True
    if OFFER.search(sentence):
        is_a_choice = _CHOICE.search(sentence) and not re.search(" me to | another ", sentence)
        return not is_a_choice, marked and not closing
    if closing:
        return (True, False) if " before " in whole else None
    if marked:
        return bool(_IS_IT_RIGHT.search(sentence)) or starts_with_action(sentence), True
    if _NEED.search(sentence):
        return False, False
    return (True, False) if _WAITING.search(sentence) else None
