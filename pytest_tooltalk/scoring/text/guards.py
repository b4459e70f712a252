"""Rules that find a changed or invented fact, whatever else the text says."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pytest_tooltalk.scoring.text.arithmetic import Arithmetic
from pytest_tooltalk.scoring.text.comparison import (
    UNSEEN,
    Finding,
    TextPair,
    among,
    likely_right,
    likely_wrong,
    quoted,
    wrong,
)
from pytest_tooltalk.scoring.text.reading import Reading, Term


def replaced_facts(texts: TextPair) -> Iterator[Finding]:
    """A number, time, day or code in the place of the expected one, even if both could be seen."""
    rivals: dict[str, Term] = {}
    for term in reversed(texts.extra):
        if term.fact:
            rivals |= {f"{family} {term.before}": term for family in _families(term)}
            rivals |= (
                {} if term.fact.weak and term.fact.kind != "day" else dict.fromkeys(_families(term), term)
            )
    for term in texts.absent:
        if not term.fact or not texts.is_grounded(term):
            continue
        # The number in "five-a-side" or "a six-pack" is no hour.
        is_compound = term.fact.kind == "number" and f"{term.text}-" in texts.expected.text
        for family in _families(term)[: 1 if is_compound else None]:
            if rival := rivals.get(f"{family} {term.before}"):
                yield wrong(texts.instead(rival.text, term))
            elif (rival := rivals.get(family)) and not (term.fact.weak and term.fact.kind != "day"):
                reason = texts.instead(rival.text, term)
                is_aside = among(term, texts.beside.keys) or (texts.guards_only and not texts.was_said(term))
                yield likely_right(reason) if is_aside and term.fact.kind != "day" else likely_wrong(reason)


def _families(term: Term) -> list[str]:
    """The kinds of fact that could stand in this one's place."""
    assert term.fact
    if term.fact.kind == "number" and any(key.startswith("t:") for key in term.keys):
        return ["number", "time"]
    return ["day" if term.fact.kind == "period" else term.fact.kind]


def invented_facts(texts: TextPair) -> Iterator[Finding]:
    unknown = [term for term in texts.extra if term.fact and not term.fact.weak and not texts.is_known(term)]
    if not unknown:
        return
    arithmetic = Arithmetic(texts)
    for term in {term.keys: term for term in unknown}.values():
        assert term.fact
        reason = f"says {quoted(term.text)}, {UNSEEN}"
        if term.fact.kind == "period" and term.fact.shift == "this":
            continue
        if arithmetic.gives(term) or _is_split_code(term, texts):
            yield likely_right(reason)
        else:
            yield wrong(reason) if term.fact.kind in ("code", "time", "day") else likely_wrong(reason)
            return


def impossible_days(texts: TextPair) -> Iterator[Finding]:
    """A weekday beside a date that falls on another, unless the assistant was given the two together."""
    for weekday, day in _dated_weekdays(texts.actual):
        if among(weekday, _weekdays_of(day)):
            continue
        readings = [reading for each in texts.sources for reading in each.readings]
        # The same date, seen with its year, may be in another year than the nearest.
        seen = (_weekdays_of(term) for each in readings for term in each.terms if term.keys == day.keys)
        given = (
            one.keys for each in readings for one, other in _dated_weekdays(each) if among(other, day.keys)
        )
        if not among(weekday, frozenset(key for keys in (*seen, *given) for key in keys if key[0] == "w")):
            yield wrong(
                f"says {quoted(weekday.text)} for {quoted(day.text)}, which is another day of the week"
            )


def _weekdays_of(day: Term) -> frozenset[str]:
    return frozenset(key for key in (day.fact.implies if day.fact else ()) if key.startswith("w:"))


def _dated_weekdays(reading: Reading) -> Iterator[tuple[Term, Term]]:
    """Each weekday that is written as part of a date: "Monday, 4 May", "4 May (Monday)"."""
    days = (pair for pair in pairwise(reading.terms) if all(t.fact and t.fact.kind == "day" for t in pair))
    for first, second in {(first.text, second.text): (first, second) for first, second in days}.values():
        one, other = re.escape(first.text), re.escape(second.text)
        if _is_dated(first, second) and re.search(rf"{one}\.?,? \(?(?:the )?{other}", reading.text):
            yield first, second
        elif _is_dated(second, first) and f"{first.text} ({second.text})" in reading.text:
            yield second, first


def _is_dated(weekday: Term, day: Term) -> bool:
    return not _weekdays_of(weekday) and bool(_weekdays_of(day)) and any(map(str.isdigit, day.text))


def joined_facts(texts: TextPair) -> Iterator[Finding]:
    """A fact that could be seen, tacked on to the expected one: "Friday and Monday" for "Friday"."""
    shared = set(texts.actual.terms) - set(texts.extra)
    extra = {term for term in texts.extra if term.fact and not term.fact.weak and not texts.was_said(term)}
    for pair in pairwise(texts.actual.terms):
        for kept, added in (pair, pair[::-1]):
            is_list = pair[1].before in ("and", "or") and pair[0].before != "between"
            is_joined = is_list and kept in shared and added in extra
            if is_joined and kept.fact and added.fact and kept.fact.kind == added.fact.kind:
                yield likely_wrong(f"adds {quoted(added.text)} to {quoted(kept.text)}")


def _is_split_code(term: Term, texts: TextPair) -> bool:
    """Whether it is a known code that was written apart, as "LH 452" is for "LH452"."""
    parts = term.fact.implies if term.fact and term.fact.kind == "code" else frozenset()
    return len(parts) > 1 and any(parts <= each.keys for each in texts.sources)
