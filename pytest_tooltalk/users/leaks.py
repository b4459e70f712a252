"""Finds the withheld facts that a simulated turn gives away unasked."""

import re
from collections.abc import Iterator

from pytest_tooltalk.core.transcript import Defect
from pytest_tooltalk.users.clauses import additions_in, is_aside, statements_in
from pytest_tooltalk.users.details import Details, details_in, senses_of
from pytest_tooltalk.users.questions import AssistantQuestion, Form, foreign, questions_in
from pytest_tooltalk.users.topics import asked_for, guessed_at, parts_of
from pytest_tooltalk.users.truthfulness import touches, untold
from pytest_tooltalk.users.user import Scene

_OPEN_ENDED = re.compile(r"\b(?:details|information|info|more|specifics|everything|in mind|elaborate)\b")
_CIRCUMSTANCE = re.compile(r"\b(?:from|by|in|on|at|for|with|via) (?:an? )?(\w+)")


def leaks_in(text: str, scene: Scene) -> Iterator[Defect]:
    latest = questions_in(scene.reply, acted=False)
    if not scene.opening and (scene.hurried or _invites_all(latest, scene)):
        return
    replies = (line.text for line in scene.lines if line.role == "assistant")
    asked = _asked([question for reply in replies for question in questions_in(reply, acted=False)], scene)
    public = details_in([scene.say, *scene.spoken, *(scene.withheld[topic] for topic in asked)], scene.now)
    given = [topic for topic in scene.withheld if topic not in asked and _gives(text, topic, public, scene)]
    # A choice from the assistant's list gives nothing away, but it uses up the question.
    listed = [t for t in untold(scene) if t not in (*asked, *given) and touches(scene.reply, t, scene)]
    chosen = sum(touches(text, topic, scene) for topic in listed)
    if given and len(given) + chosen > sum(_unplaced(part, scene) for part in parts_of(latest, scene)):
        topics = " and ".join(map(repr, given))
        yield Defect("leak", f"It tells more than the assistant has asked for: {topics}.")


def _invites_all(questions: list[AssistantQuestion], scene: Scene) -> bool:
    """Whether the assistant is about to act on all that it knows, or asks in a way that sets no bounds."""
    bounded = (q.form is Form.DETAIL or _guesses(q, scene) or guessed_at(q.text, scene) for q in questions)
    if not any(bounded) or foreign(scene.reply):
        return True
    return any(_OPEN_ENDED.search(q.text) and not asked_for([q], scene) for q in questions)


def _guesses(question: AssistantQuestion, scene: Scene) -> int:
    """How many circumstances a question puts forward, as "Shall I pay by card?" does one."""
    offered = details_in(_CIRCUMSTANCE.findall(question.text), scene.now)
    return len(offered.words - details_in(scene.say, scene.now).words)


def _asked(questions: list[AssistantQuestion], scene: Scene) -> set[str]:
    """The topics that the questions name or guess at, or whose words they offer as a choice."""
    offered = details_in([question.text for question in questions], scene.now).substance
    offered -= details_in(scene.say, scene.now).words
    named = (topic for topic, words in scene.withheld.items() if details_in(words, scene.now).words & offered)
    guessed = guessed_at(" ".join(q.text for q in questions if q.form is not Form.DETAIL), scene)
    return {*asked_for(questions, scene), *guessed, *named}


def _unplaced(part: AssistantQuestion, scene: Scene) -> int:
    """How many facts a part of a question may be asking for in words that fit no topic."""
    guesses = 0 if part.form is Form.DETAIL else _guesses(part, scene)
    return guesses or not _asked([part], scene)


def _gives(text: str, topic: str, public: Details, scene: Scene) -> bool:
    said, fact = details_in(text, scene.now), details_in(f"is {scene.withheld[topic]}", scene.now)
    if any(said.holds(value) and not public.holds(value) for value in fact.values.values()):
        return True
    if any(fact.holds(day) and not public.holds(day) for day in said.of_kind("day") if not day.vague):
        return True
    secret = fact.words - public.words
    shown = secret & said.words
    if len(shown) > 1 or shown & set(fact.names.values()):
        return True
    if fact.values:
        return False
    # A synonym may be chance in an aside, and a light word tells only where it adds to an answer.
    earnest = [sentence for sentence in statements_in(text) if not is_aside(sentence)]
    meant = details_in(earnest, scene.now).substance - public.words
    added = [words for sentence in earnest for words in additions_in(sentence, answers=True)]
    telling = shown if shown == secret else shown & (fact.substance | details_in(added, scene.now).words)
    return bool(telling or senses_of(fact.substance & secret) & senses_of(meant))
