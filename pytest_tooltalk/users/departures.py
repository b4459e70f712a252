"""Tells whether an assistant puts forward something other than what the user stated."""

import re
from collections.abc import Iterable
from datetime import time, timedelta

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import clauses_in
from pytest_tooltalk.language.values import Kind, Value, of_type
from pytest_tooltalk.users.deeds import THINGS, verbs_in
from pytest_tooltalk.users.details import Details, details_in
from pytest_tooltalk.users.questions import AssistantQuestion, Form
from pytest_tooltalk.users.sentences import as_read
from pytest_tooltalk.users.user import Scene

_KINDS: tuple[Kind, ...] = ("time", "day", "duration", "number", "code")
_NOT_FOUND = re.compile(
    r"(?:\bno|(?:n['’]t|not|unable to) (?:\w+ )?(?:find|see|have|locate)|there (?:is|are)(?:n['’]t| not))\b"
    r"(?!.{0,20}\b(?:conflict|clash|overlap|problem|other|fee|charge))(?P<object>.+)"
    r"|^(?P<subject>.+?)(?:(?:n['’]t| not) (?:\w+ )?(?:exist|available|found|free|possible|in stock)"
    r"| (?:is|are) (?:\w+ )?(?:unavailable|taken|full|sold out|out of stock))\b",
    re.I,
)
_SUBSTITUTE = re.compile(
    r"\b(?:closest|nearest) (?:match|one|i\b|is\b)|\bnext (?:available|best)\b|\balternative"
    r"|\b(?:did you mean|you meant)\b"
)
_PICK = re.compile(r"\b(?:which|mean|meant|or|instead|one)\b")
_CLOCK = r"(?:\d\d?(?::\d\d)?(?: ?[ap]\.?m\b\.?)?|noon|midnight)"
_END = re.compile(rf"\b(?:until|till|(?:end|finish)\w*(?: time)?(?: at|:)?) {_CLOCK}")
_RANGE = re.compile(rf"(?<![\d-])({_CLOCK})(?: to | ?[-–] ?){_CLOCK}(?![\d-])")
_SHIFT = re.compile(
    r"\b(?:earlier|later|sooner|longer|shorter|push|delay|postpone|extend|shorten|time ?zone)\b"
)
_STANDING = re.compile(r"\b(?:balance|you have|leav(?:es?|ing)|left|remaining|available|fee)\b", re.I)
_TAKES_IT_UP = re.compile(r"\b(?:that|those|all|what|instead)\b")
_SETTING = r"(?:from|in|at|on|via|using)"
_BOUND = r"\b(?:before|after|than|between|since|by|around|every|each|week of|under|over|off) (?:\S+ ){0,3}"


def departs(questions: list[AssistantQuestion], scene: Scene, topics: Iterable[str] = ()) -> bool:
    """Whether the reply is at odds with the request's words or with the facts under `topics`."""
    request = "\n".join([scene.say, *(scene.withheld[topic] for topic in topics)])
    offer = " ".join(question.text for question in questions if question.form is not Form.DETAIL)
    if not offer:
        return any(_PICK.search(question.text) for question in questions) and _stands_in(request, scene)
    return (
        _stands_in(request, scene)
        or _other_name(request, scene)
        or any(_other_value(kind, offer, request, scene) for kind in _KINDS)
    )


def _stands_in(request: str, scene: Scene) -> bool:
    """Whether the reply finds something of the request lacking, and brings up another thing."""
    reply = as_read(scene.reply)
    wanted, clauses = details_in(request, scene.now), clauses_in(reply)
    denials = (found["object"] or found["subject"] for c in clauses if (found := _NOT_FOUND.search(c[:300])))
    denied = details_in(denials, scene.now)
    rest = details_in((clause for clause in clauses if not _NOT_FOUND.search(clause[:300])), scene.now)
    lost = _particulars(wanted) & denied.words - rest.words or any(
        denied.holds(value) and not _repeats(rest, value) for value in wanted.values.values()
    )
    new = _particulars(rest) - wanted.words or not all(map(wanted.holds, rest.values.values()))
    return bool(new and (lost or _SUBSTITUTE.search(folded(reply))))


def _repeats(details: Details, value: Value) -> bool:
    """The "one" in "the later one" is not 1 pm."""
    return any(other.means & value.means for other in details.values.values())


def _particulars(details: Details) -> set[str]:
    """The words that tell one thing from another of its kind: "dentist", and not "appointment"."""
    common = re.compile("|".join(THINGS.values()))
    return {word for word in details.substance if not common.match(word) and not verbs_in(word)}


def _other_name(request: str, scene: Scene) -> bool:
    """Whether a new name takes the place of one in the request, or is joined to it."""
    reply = as_read(scene.reply)
    wanted, offered = details_in(request, scene.now), details_in(reply, scene.now)
    known = _known(scene).words
    new = [name for name, word in offered.names.items() if word not in known]
    return any(
        (word not in offered.words and _could_replace(other, reply, name, request))
        or re.search(rf"{name} and {other}|{other} and {name}", reply)
        for name, word in wanted.names.items()
        for other in new
    )


def _could_replace(other: str, reply: str, name: str, request: str) -> bool:
    """A place or a means, as in "from your Checking account", stands in only for another such thing."""
    return not _follows(_SETTING, other, reply) or _follows(f"(?:{_SETTING}|the|my|our)", name, request)


def _follows(word: str, name: str, text: str) -> bool:
    return bool(re.search(rf"\b{word} (?:(?:the|your|[A-Z]\w+) )*{name}", text))


def _other_value(kind: Kind, offer: str, request: str, scene: Scene) -> bool:
    """A question that gives no value of the kind is about those in the rest of the reply."""
    if not (wanted := _stated(kind, request, scene)):
        return False
    known, moves = _known(scene), "change" in verbs_in(request)
    lasts = any(max(of_type(timedelta, value.means)).days for value in known.of_kind("duration"))
    for text in (offer, _proposal(kind, offer, scene)):
        offered = details_in(_without_ends(text, request) if kind == "time" else text, scene.now)
        if values := [value for value in offered.of_kind(kind) if not value.vague]:
            # Beside the right time, a second one is one too many, unless it is what a move starts from.
            alone = text is offer and not moves and (kind == "time" or (kind == "day" and not lasts))
            return not all(map(known.holds, values)) and (alone or not all(map(offered.holds, wanted)))
    return False


def _proposal(kind: Kind, offer: str, scene: Scene) -> str:
    """The reply without the sums that only say how things stand, unless the offer points to them."""
    reply = as_read(scene.reply)
    if kind != "number" or _TAKES_IT_UP.search(offer):
        return reply
    return "\n".join(c for c in clauses_in(reply) if verbs_in(c) or not _STANDING.search(c))


def _without_ends(text: str, request: str) -> str:
    """An end that the request leaves open is an addition. In a move, "to 4 pm" is no end."""
    request, moves = folded(request), "change" in verbs_in(request)
    if _END.search(request) or (_RANGE.search(request) and not moves):
        return text
    return _RANGE.sub(
        lambda found: found[0] if moves and " to " in found[0] else found[1], _END.sub("", folded(text))
    )


def _stated(kind: Kind, request: str, scene: Scene) -> list[Value]:
    """The request's values of a kind, or none if it leaves such a value to be worked out."""
    values = {
        words: value
        for words, value in details_in(request, scene.now).values.items()
        if value.kind == kind or (kind == "time" and _is_hour(words, value, request))
    }
    bounded = any(re.search(_BOUND + re.escape(words), request, re.I) for words in values)
    return [] if bounded or _SHIFT.search(folded(request)) else list(values.values())


def _is_hour(words: str, value: Value, text: str) -> bool:
    return bool(of_type(time, value.means) and re.search(rf"\b(?:at|for|to) {re.escape(words)}\b", text))


def _known(scene: Scene) -> Details:
    return details_in([scene.say, *scene.withheld.values()], scene.now)
