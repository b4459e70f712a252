"""Tells which facts a question is about. Each fact has a topic, such as "day" or "order number"."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from pytest_tooltalk.language.details import details_in
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import clauses_in

# For each kind of thing, the words that name it in a topic or ask for it in a question.
_SUBJECTS = {
    "day": "day|date|weekday|when|deadline|due|how soon",
    "time": "time|when|start|slot|deadline|hour|how early",
    "duration": "length|duration|delay|how (?:long|late|far|many (?:minute|hour|day|night))|end|finish|until",
    "person": "who|whom|recipient|receiver|attendee|guest|invitee|participant|person|people|contact|anyone",
    "place": "where|location|place|room|venue|city|town|destination|origin|pick-?up|(?<!mail )address",
    "title": "title|(?<!user )name|subject|topic|label|purpose|call(?:ed| it)",
    "text": "message|body|content|text|wording|note|description|agenda|task|reason|why|say|write|^what$",
    "amount": "how many|how much|quantity|amount|number of|count|size|price|budget|cost|party",
    "account": "user ?name|login|credential|account|(?:log|sign) ?in",
    "password": "password|passcode|credential|(?:log|sign) ?in",
    "email": "e-?mail address|^e-?mail$|(?:your|his|her|their|new|which|what) e-?mail",
    "phone": "phone|mobile|telephone|cell",
    "code": "id|identifier|reference|code|(?<!phone )number(?! of)",
    "choice": "^which(?! (?:day|date|time|room))|which (?:one|of)|choice|option",
}
# In "Who should get the message?", only the words before the verb say what is asked for.
_FOCUS = re.compile(
    r"\b(who|whom|when|where|(?:what|which|how)(?: \w+){1,3}?)"
    r" (?:should|shall|would|will|do|does|did|is|are|can|works?|suits?|you|i|to)\b"
)
_WH = re.compile(r"\b(?:what|which|when|where|who|whom|why|how)\b")


def topics_asked(questions: Iterable[str], facts: Mapping[str, str]) -> list[str]:
    """In the order of `facts`. A part of a question that is not understood may be about any of them."""
    asked: set[str] = set()
    for clause in (clause for question in questions for clause in clauses_in(folded(question))):
        focus = found[1] if (found := _FOCUS.search(clause)) else clause.strip(" ,;:?")
        subjects, words = _subjects(focus), details_in(focus).words
        fitting = {
            topic
            for topic, fact in facts.items()
            if subjects & _told_by(topic, fact) or words & details_in(topic.replace("_", " ")).words
        }
        if not fitting and _WH.search(clause):
            # To ask for some other kind of thing is at least no way of asking when.
            unmeant = {"day", "time", "duration"} if subjects else set()
            fitting = {topic for topic, fact in facts.items() if not unmeant & _told_by(topic, fact)}
        asked |= fitting
    return [topic for topic in facts if topic in asked]


def _told_by(topic: str, fact: str) -> frozenset[str]:
    """The kinds of thing that a fact tells: by its topic, and by its values unless it is free text."""
    named = _subjects(folded(topic.replace("_", " ")))
    kinds = {"day" if value.kind == "period" else value.kind for value in details_in(fact).values}
    return named if named & {"text", "title"} else named | (kinds & _SUBJECTS.keys())


@lru_cache(maxsize=1024)  # Each topic is looked at again for every clause of every question.
def _subjects(text: str) -> frozenset[str]:
    return frozenset(name for name, words in _SUBJECTS.items() if re.search(rf"(?<!\w)(?:{words})s?\b", text))
