"""Tells which withheld facts a question is about."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import clauses_in
from pytest_tooltalk.users.details import details_in
from pytest_tooltalk.users.questions import AssistantQuestion, Form
from pytest_tooltalk.users.user import Scene


class _Subject(NamedTuple):
    names: str
    """Words for it, in a topic or in a question."""
    asked: str = "(?!)"
    """Ways to ask for it without naming it."""


_SUBJECTS = {
    "day": _Subject("day|date|weekday|when|deadline|due", "how soon"),
    "time": _Subject("time|when|start|slot|deadline", "how early|what hour|morning or"),
    "length": _Subject(
        "length|duration|how long|how late|delay|lateness|end|finish|until",
        r"how many (?:minutes|hours|days|nights)|how much (?:time|later|earlier|longer)"
        r"|(?:it|to) (?:end|finish)|(?:should|will|does) .{0,30} (?:end|finish|last)|how far",
    ),
    "who": _Subject(
        "who|whom|recipient|receiver|attendee|guest|invitee|participant|person|people|contact|colleague",
        "anyone|anybody|someone",
    ),
    "place": _Subject(
        "where|location|place|room|venue|city|town|destination|origin|pick-?up|(?<!mail )address"
    ),
    "title": _Subject(
        "title|(?<!user )name|subject|topic|label|purpose", r"what .{0,40}\b(?:call|called|about|for)"
    ),
    "text": _Subject(
        "message|body|content|text|wording|note|description|agenda|task|reason|why|^what$",
        r"what .{0,50}\b(?:say|tell|write|send|include|read|remind(?:ed)?|about)",
    ),
    "amount": _Subject(
        "how many|how much|quantity|amount|number of|count|size|price|budget|cost|party|nights"
    ),
    "account": _Subject("user ?name|login|credential|account", "(?:log|sign) ?in"),
    "password": _Subject("password|passcode|credential", "(?:log|sign) ?in"),
    "email": _Subject("e-?mail address|^e-?mail$|(?:your|his|her|their|new|which|what) e-?mail"),
    "phone": _Subject("phone|mobile|telephone|cell", "number(?! of)"),
    "code": _Subject("id|identifier|reference|code|(?<!phone )number(?! of)"),
    "choice": _Subject("^which(?! (?:day|date|time|room))|which (?:one|of)|choice|option"),
}
_TOLD_BY = {"time": "time", "day": "day", "period": "day", "duration": "length", "code": "code"}
_WHEN = {"day", "time", "length"}
_FILLERS = frozenset(
    re.findall(r"\w+", "a an the of to for in on at is it my new what which how and or with number name")
)
_EXAMPLES = re.compile(r"\((?:e\.g|for example|such as|like)[^()]*\)")
_WH = r"\b(?:what|which|when|where|who|whom|why|how)\b"
_LEAD_IN = re.compile(rf"^(?:(?!{_WH}).)*?(?:,| -|^and) (?={_WH}|(?:could|can|do|should|would|please)\b)")
_PART_END = re.compile(r",? and |[,;] (?!or |if |so |please)")
_PROMISE = re.compile(r"(?:then )?i(?:'ll| will| can) (?!.*\b(?:need|require)\b)")
# In "Who should get the message?", only the words before the verb say what is asked for.
_FOCUS = re.compile(
    r"\b(who|whom|when|where|(?:what|which|how)(?: \w+){1,3}?)"
    r" (?:should|shall|would|will|do|does|did|is|are|can|works?|suits?|you|i|to)\b"
)


@lru_cache(maxsize=256)
def subjects_of(question: str) -> frozenset[str]:
    """The kinds of thing that a question asks for."""
    asked = (name for name, subject in _SUBJECTS.items() if _holds(subject.asked, question))
    return frozenset(asked).union(*map(_named_in, _focus(question)))


def subjects_in(topic: str, scene: Scene) -> frozenset[str]:
    """The kinds of thing that a fact tells: by its topic, and by its words unless they are free text."""
    named = _named_in(_plain(topic))
    if named & {"text", "title"}:
        return named
    values = details_in(scene.withheld[topic], scene.now).values.values()
    return named | {_TOLD_BY[value.kind] for value in values if value.kind in _TOLD_BY}


def asked_for(questions: Iterable[AssistantQuestion], scene: Scene) -> list[str]:
    """The topics that any of the questions is about, in the order of the file."""
    asked = [(" ".join(_focus(question.text)), subjects_of(question.text)) for question in questions]
    return [
        topic
        for topic in scene.withheld
        if any(_names(topic, focus) or subjects & subjects_in(topic, scene) for focus, subjects in asked)
    ]


def perhaps_asked_for(questions: list[AssistantQuestion], scene: Scene) -> list[str]:
    """Adds the topics that a part of a question could mean, where it fits none of its own for certain."""
    asked = set(asked_for(questions, scene))
    for question in questions:
        parts, placed = parts_of([question], scene), set[str]()
        # A lone statement, such as "I don't have enough to go on", only introduces the questions.
        for part in parts if "?" in question.text or len(parts) > 1 else []:
            topics = set(asked_for([part], scene))
            if topics <= placed:
                # A part that asks for some other kind of thing is no way of asking when.
                unmeant = _WHEN if subjects_of(part.text) or part.form is not Form.DETAIL else set()
                asked |= {topic for topic in scene.withheld if not _named_in(_plain(topic)) & unmeant}
            placed |= topics
    return [topic for topic in scene.withheld if topic in asked]


def guessed_at(text: str, scene: Scene) -> list[str]:
    """The topics about when, if a text puts a time or a day forward."""
    offered = details_in(text, scene.now)
    guesses = offered.of_kind("time") or offered.of_kind("day")
    return [topic for topic in scene.withheld if guesses and subjects_in(topic, scene) & _WHEN]


def parts_of(questions: Iterable[AssistantQuestion], scene: Scene) -> list[AssistantQuestion]:
    """A question for each thing that is asked, as in "Which day, for how long and where?"."""
    parts = []
    for form, text in (question for question in questions if question.form is not Form.CLOSING):
        first, *others = _PART_END.split(_LEAD_IN.sub("", _EXAMPLES.sub("", text).rpartition(": ")[2]))
        parts += [
            AssistantQuestion(form, part) for part in (first, *(o for o in others if _asks_more(o, scene)))
        ]
    return parts


def _asks_more(part: str, scene: Scene) -> bool:
    """False for "Ben" in "What day suits you and Ben?", and for "I'll book it" after a request."""
    if _PROMISE.match(part):
        return False
    fresh = details_in(part, scene.now).words - details_in(scene.say, scene.now).words
    return bool(fresh or subjects_of(part) or re.search(_WH, part))


@lru_cache(maxsize=256)
def _named_in(text: str) -> frozenset[str]:
    return frozenset(name for name, subject in _SUBJECTS.items() if _holds(subject.names, text))


def _plain(topic: str) -> str:
    return folded(topic.replace("_", " "))


def _holds(pattern: str, text: str) -> bool:
    return re.search(rf"(?<!\w)(?:{pattern})s?\b", text) is not None


def _focus(question: str) -> list[str]:
    clauses = (
        part.strip(" ,;:?") for clause in clauses_in(question) for part in re.split(r"\b(?:and|or)\b", clause)
    )
    return [found[1] if (found := _FOCUS.search(clause)) else clause for clause in clauses]


def _names(topic: str, focus: str) -> bool:
    words = re.findall(r"\w+", _plain(topic))
    telling = [word for word in words if word not in _FILLERS] or [word for word in words if word != "what"]
    return any(_holds(re.escape(word.removesuffix("s")), focus) for word in telling)
