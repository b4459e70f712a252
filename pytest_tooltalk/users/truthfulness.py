"""Holds what a simulated turn states against what the user knows."""

from collections.abc import Iterator
from datetime import date

from pytest_tooltalk.core.transcript import Defect
from pytest_tooltalk.scoring.text.facts import DAY, Fact, values_in
from pytest_tooltalk.users.clauses import (
    additions_in,
    is_anecdote,
    is_aside,
    picks,
    rejects,
    sentences_in,
)
from pytest_tooltalk.users.details import Details, details_in, senses_of
from pytest_tooltalk.users.questions import questions_in
from pytest_tooltalk.users.scene import Scene
from pytest_tooltalk.users.topics import asked_for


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
    return brief and (bool(fact.names) or any(not value.weak for value in fact.values.values()))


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
    earnest = [s for s in sentences_in(text) if not (is_anecdote(s) and _beside(s, text, scene))]
    names = [name for name, word in details_in(earnest, scene.now).names.items() if word not in known.words]
    for words in (*names, *_additions(text, known, scene)):
        yield Defect("invented", f"“{words}” is not among the user's facts.")


def _claims(text: str, scene: Scene) -> Iterator[tuple[str, Fact]]:
    """The values that the assistant could act on. Small talk is full of others."""
    for sentence in sentences_in(text):
        aside = is_aside(sentence) and _beside(sentence, text, scene)
        for words, value in details_in(sentence, scene.now).values.items():
            vague = value.weak or value.kind == "period" or words.lower().startswith(("yesterday", "last "))
            count = value.kind == "duration" or (words[0].isalpha() and values_in(value.keys, "n:"))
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


def _displaced(value: Fact, text: str, scene: Scene) -> list[Fact]:
    """The user's own values, where this one is what the assistant has just put forward in their place."""
    offered = details_in(scene.reply, scene.now).values.values()
    kinds = {other.kind for other in offered if other.keys & value.keys and not picks(text)}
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
        for sentence in sentences_in(text)
        for words in additions_in(sentence, answers=any(touches(sentence, t, scene) for t in brief))
        if details_in(words, scene.now).substance - known.words
        and not any(touches(words, topic, scene) for topic in scene.withheld)
    ]


def _follows(value: Fact, said: Details, own: Details, known: Details, scene: Scene) -> bool:
    """Whether a value is the sum or difference of known ones, as an end is of a start and a length."""
    starts = {time for start in own.of_kind("time") for time in values_in(start.keys, "t:")}
    lengths, known_times = values_in(own.meanings, "l:"), values_in(known.meanings, "t:")
    # Without its start beside it, "4 pm" for "3 pm for an hour" is a wrong start, and not the end.
    told = starts & values_in(said.meanings, "t:")
    times = told if starts else known_times | {scene.now.hour * 60 + scene.now.minute}
    shifted = {(time + sign * length) % DAY for time in times for length in lengths for sign in (1, -1)}
    days = values_in(own.meanings, "o:") or values_in(known.meanings, "o:")
    stays = {length // DAY for length in lengths | values_in(said.meanings, "l:") if length >= DAY}
    last = date.max.toordinal()
    ends = [date.fromordinal(int(min(day + stay, last))).isoformat() for day in days for stay in stays]
    if values_in(value.keys, "t:") & shifted or details_in(ends, scene.now).holds(value):
        return True
    known_days = values_in(known.meanings, "o:") | {scene.now.toordinal()}
    spans = {abs(end - start) * DAY for start in known_days for end in days}
    spans |= {abs(end - start) for start in starts for end in (starts if lengths else known_times)}
    return bool(values_in(value.keys, "l:") & spans)
