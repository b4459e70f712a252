"""Holds what a simulated turn states against what the user knows."""

from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal

from pytest_tooltalk.core.transcript import Defect
from pytest_tooltalk.language.values import Value, between, later, of_type
from pytest_tooltalk.users.clauses import (
    additions_in,
    is_anecdote,
    is_aside,
    picks,
    rejects,
    statements_in,
)
from pytest_tooltalk.users.details import Details, details_in, senses_of
from pytest_tooltalk.users.questions import questions_in
from pytest_tooltalk.users.topics import asked_for
from pytest_tooltalk.users.user import Scene


def untold(scene: Scene) -> list[str]:
    told = "\n".join(scene.answers)
    return [topic for topic in scene.withheld if not touches(told, topic, scene)]


def touches(text: str, topic: str, scene: Scene) -> bool:
    """Whether a text gives any part of a fact, in any words."""
    fact, said = details_in(scene.withheld[topic], scene.now), details_in(text, scene.now)
    fresh = fact.words - details_in(scene.say, scene.now).words or fact.words
    return any(map(said.holds, fact.values.values())) or bool(senses_of(fresh) & senses_of(said.words))


def is_definite(topic: str, scene: Scene) -> bool:
    """Whether a fact holds a value or a name, which would show in any wording of it."""
    fact = details_in(f"is {scene.withheld[topic]}", scene.now)
    brief = len(fact.words) < 4
    return brief and (bool(fact.names) or any(not value.vague for value in fact.values.values()))


def untruths_in(text: str, scene: Scene) -> Iterator[Defect]:
    own = details_in([scene.say, *scene.withheld.values()], scene.now)
    known = details_in([scene.say, *scene.withheld.values(), *scene.spoken], scene.now)
    said = details_in(text, scene.now)
    for words, value in _claims(text, scene):
        if own.holds(value) or _follows(value, said, own, known, scene):
            continue
        rivals = _displaced(value, text, scene) if known.holds(value) else own.of_kind(value.kind)
        if rivals and not any(map(said.holds, rivals)):
            yield Defect("contradicted", f"“{words}” differs from what the user wants.")
        elif not known.holds(value):
            yield Defect("invented", f"“{words}” is not among the user's facts.")
    earnest = [s for s in statements_in(text) if not (is_anecdote(s) and _beside(s, text, scene))]
    names = [name for name, word in details_in(earnest, scene.now).names.items() if word not in known.words]
    for words in (*names, *_additions(text, known, scene)):
        yield Defect("invented", f"“{words}” is not among the user's facts.")


def _claims(text: str, scene: Scene) -> Iterator[tuple[str, Value]]:
    """The values that the assistant could act on. Small talk is full of others."""
    for sentence in statements_in(text):
        aside = is_aside(sentence) and _beside(sentence, text, scene)
        for words, value in details_in(sentence, scene.now).values.items():
            vague = value.vague or value.kind == "period" or words.lower().startswith(("yesterday", "last "))
            count = value.kind == "duration" or (words[0].isalpha() and of_type(Decimal, value.means))
            if not (vague or rejects(words, sentence) or (aside and (count or is_anecdote(sentence)))):
                yield words, value


def _beside(sentence: str, text: str, scene: Scene) -> bool:
    """Whether the turn does its work in other sentences than this one."""
    if scene.opening:
        return sentence != text
    told = [topic for topic in scene.withheld if touches(text, topic, scene)]
    return bool(told) and not any(touches(sentence, topic, scene) for topic in told)


def _asked(scene: Scene) -> list[str]:
    return asked_for(questions_in(scene.reply, acted=False), scene)


def _displaced(value: Value, text: str, scene: Scene) -> list[Value]:
    """The user's own values, where this one is what the assistant has just put forward in their place."""
    offered = details_in(scene.reply, scene.now).values.values()
    kinds = {other.kind for other in offered if other.means & value.means and not picks(text)}
    asked = _asked(scene) or scene.withheld
    waiting = details_in((scene.withheld[topic] for topic in untold(scene) if topic in asked), scene.now)
    return [rival for kind in kinds for rival in waiting.of_kind(kind)]


def _additions(text: str, known: Details, scene: Scene) -> list[str]:
    """What is added, in unknown words, to an answer. A long fact is left alone, as it may be reworded."""
    brief = [t for t, words in scene.withheld.items() if is_definite(t, scene) or len(words.split()) == 1]
    # While a question has no answer in known words, the unknown ones may be that answer.
    if scene.opening or not all(touches(text, topic, scene) for topic in _asked(scene)):
        return []
    return [
        words
        for sentence in statements_in(text)
        for words in additions_in(sentence, answers=any(touches(sentence, t, scene) for t in brief))
        if details_in(words, scene.now).substance - known.words
        and not any(touches(words, topic, scene) for topic in scene.withheld)
    ]


def _follows(value: Value, said: Details, own: Details, known: Details, scene: Scene) -> bool:
    """Whether a value is the sum or difference of known ones, as an end is of a start and a length."""
    starts = {at for start in own.of_kind("time") for at in of_type(time, start.means)}
    lengths, known_times = of_type(timedelta, own.meanings), of_type(time, known.meanings)
    # Without its start beside it, "4 pm" for "3 pm for an hour" is a wrong start, and not the end.
    told = starts & of_type(time, said.meanings)
    times = told if starts else known_times | {scene.now.time().replace(second=0, microsecond=0)}
    shifted = {later(at, sign * length) for at in times for length in lengths for sign in (1, -1)}
    days = of_type(date, own.meanings) or of_type(date, known.meanings)
    stays = [length for length in lengths | of_type(timedelta, said.meanings) if length.days]
    ends = of_type(date, value.means | value.implies)
    if value.means & shifted or any(end - day in stays for day in days for end in ends):
        return True
    spans = {abs(end - start) for start in of_type(date, known.meanings) | {scene.now.date()} for end in days}
    spans |= {
        between(*sorted([start, end])) for start in starts for end in (starts if lengths else known_times)
    }
    return bool(value.means & spans)
