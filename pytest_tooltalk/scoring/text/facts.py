"""Rules that find a changed or invented number, time, day, code or name."""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from itertools import pairwise, permutations

from pytest_tooltalk.language.values import Meaning, Period, Value, Weekday, later, of_type
from pytest_tooltalk.language.words import listed, stems
from pytest_tooltalk.scoring.text.comparison import UNSEEN, Finding, TextPair, listing, quoted, suspicion
from pytest_tooltalk.scoring.text.reading import EDGE, Reading, Term, plain

_LARGEST_COUNT = 12
_MOST_OPERANDS = 30
_MONEY = frozenset({"dollars", "euros", "pounds", "yen", "rupees", "francs"})
_ZONE = r" \(?(?:[A-Z]\w+(?: [A-Z]\w+)? time|(?:my|your|local) time|UTC|[A-Z]{1,3}T)\b"
_DAY = timedelta(days=1)


def replaced_values(texts: TextPair) -> Iterator[Finding]:
    """A value in the place of the expected one, even if the assistant could see both."""
    rivals = [(term, term.value) for term in texts.extra if term.value]
    for term in texts.absent:
        if not term.value or not texts.is_grounded(term):
            continue
        alike = [
            (rival, value)
            for rival, value in rivals
            if _families(value) & _families(term.value)
            or (texts.is_near_copy and rival.frame[0] == term.frame[0] and rival.before == term.before)
        ]
        # After other words, the rival may be about something else.
        is_aside = term.among(texts.beside.keys) or (texts.guards_only and not texts.was_said(term))
        for rival, value in sorted(alike, key=lambda pair: pair[0].before != term.before):
            is_plain = value.kind == term.value.kind == "day" or not (
                is_aside or value.vague or term.value.vague
            )
            if rival.before == term.before or (is_plain and not texts.is_composed):
                yield suspicion(texts.instead(rival.text, term))
                return


def _families(value: Value) -> set[str]:
    """The kinds of value that could stand in this one's place."""
    return {
        "day" if value.kind == "period" else value.kind,
        *(["time"] if of_type(time, value.means) else []),
    }


def invented_values(texts: TextPair) -> Iterator[Finding]:
    """A value that the assistant could neither see nor work out."""
    for term in {term.keys: term for term in texts.extra}.values():
        if not term.value or term.value.vague or texts.is_known(term):
            continue
        is_now = any(period.ahead == 0 for period in of_type(Period, term.keys))
        if not (is_now or _is_count(term, texts) or _is_sum(term, texts) or _is_other_moment(term, texts)):
            yield suspicion(f"says {quoted(term.text)}, {UNSEEN}")


def _is_count(number: Term, texts: TextPair) -> bool:
    """Whether it counts the text's own items or, where wording is free, a few things: "lessons 4 to 6"."""
    if not number.value or number.value.kind != "number" or number.value.unit:
        return False
    is_label = number.before in stems("numbered") or number.before in ("at", "by", "until", "around")
    is_own = number.text.isalpha() and number.after in stems("light", "courtesy")  # "Two quick questions"
    is_free = (texts.guards_only or is_own or not (texts.is_dictated or texts.is_near_copy)) and not is_label
    return any(
        count == texts.actual.items or (is_free and count in range(_LARGEST_COUNT + 1))
        for count in of_type(Decimal, number.keys)
    )


def _is_sum(number: Term, texts: TextPair) -> bool:
    """Whether it is one step of arithmetic from known numbers that measure the same, or their total.

    A number that stands alone, as in a tool's result, may measure anything.
    """
    if not number.value or number.value.kind != "number":
        return False
    measure = _measure(number)
    known = [term for each in texts.sources for term in each.terms if term.value]
    shown = [term for term in texts.actual.terms if term.value and term.keys != number.keys]
    listed_here = _amounts([term for term in shown if _measure(term) == measure and texts.is_known(term)])
    own = _amounts([term for term in known if _measure(term) == measure])
    alone = _amounts([term for term in known if term.before == term.after == EDGE and not _measure(term)])
    if not measure:
        # Without a unit, it must be a small step from a result: -5 from a low of -3 and "2 degrees off".
        steps = [step for step in _amounts(list(filter(_measure, known))) if abs(step) <= _LARGEST_COUNT]
        is_free = texts.question.covered and number.before not in stems("numbered")
        return is_free and any(
            each + sign * step in number.keys for each in alone for step in steps for sign in (1, -1)
        )
    amounts = own + listed_here + (alone if number.value.unit else [])
    results = {sum(own), sum(listed_here)} - {0}
    results |= {one + sign * other for one, other in permutations(set(amounts), 2) for sign in (1, -1)}
    if measure in _MONEY:
        prices = amounts + [each / 100 for each in _amounts([t for t in known if _measure(t) == "cents"])]
        for term in (*shown, *texts.said.terms)[: 10 * _MOST_OPERANDS]:
            results |= {price * factor for factor in _factors(term) for price in prices}
    tolerance = Decimal("0.005")
    if measure in ("celsius", "fahrenheit"):
        degrees = _amounts([term for term in known if _measure(term) in ("celsius", "fahrenheit")]) + alone
        converted = (
            each * 9 / 5 + 32 if measure == "fahrenheit" else (each - 32) * 5 / 9 for each in degrees
        )
        results, tolerance = results | set(converted), Decimal("0.6")
    return any(
        abs(result - wanted) < tolerance for result in results for wanted in of_type(Decimal, number.keys)
    )


def _measure(term: Term) -> str:
    """A number's unit, or else what it counts."""
    if not term.value or term.value.kind != "number":
        return ""
    return term.value.unit or ("" if term.after == EDGE or term.after in stems("preposition") else term.after)


def _amounts(terms: list[Term]) -> list[Decimal]:
    numbers = (
        term.keys for term in terms if term.value and term.value.kind == "number" and not term.value.vague
    )
    found = (min(each) for keys in numbers if (each := of_type(Decimal, keys)))
    return list(dict.fromkeys(found))[:_MOST_OPERANDS]


def _factors(term: Term) -> list[Decimal]:
    """What it may multiply a price by: 3 for "3 nights", and 0.1, 0.9 or 1.1 for "10%"."""
    if not term.value or term.value.kind not in ("number", "duration") or term.value.unit in _MONEY:
        return []
    numbers = of_type(Decimal, term.value.implies if term.value.kind == "duration" else term.keys)
    shares = [each / 100 if term.value.unit == "percent" else each for each in numbers]
    return [
        factor for share in shares for factor in ((share, 1 - share, 1 + share) if share < 1 else (share,))
    ]


def _is_other_moment(term: Term, texts: TextPair) -> bool:
    """Whether it is the span between known times or days, or a known one moved by a known span."""
    assert term.value
    known = frozenset[Meaning]().union(*(each.keys for each in texts.sources))
    times, days = of_type(time, known), {day.toordinal() for day in of_type(date, known)}
    if term.value.kind == "duration":
        [span] = of_type(timedelta, term.keys)
        # Monday to Wednesday is two nights and three days.
        lengths = {span / _DAY, span / _DAY - 1} - {0}
        is_span = (
            any(day + n in days for day in days for n in lengths)
            if span.days
            else any(later(at, span) in times for at in times)
        )
        return is_span or any(other.among(term.value.implies) for other in texts.expected.terms)
    spans = sorted(of_type(timedelta, known if texts.question.covered else texts.said.keys))[:_MOST_OPERANDS]
    spans += [7 * _DAY] if Period("week", 1) in texts.said.keys | texts.truth.keys else []
    moves = [sign * span for span in spans for sign in (1, -1)]
    if texts.question.covered and re.search(re.escape(term.text) + _ZONE, texts.actual.text):
        moves += [timedelta(hours=hours) for hours in range(24)]
    ours = [day.toordinal() for day in of_type(date, term.keys | term.value.implies)]
    # A reminder is often about the day after it.
    eves = {day.toordinal() + 1 for day in of_type(date, texts.beside.keys) if texts.question.covered}
    return any(day in eves or any(day + move / _DAY in days for move in moves) for day in ours) or any(
        later(at, move) in times for at in of_type(time, term.keys) for move in moves if abs(move) < _DAY
    )


def impossible_days(texts: TextPair) -> Iterator[Finding]:
    """A weekday beside a date that falls on another, unless the assistant was given the two together."""
    for weekday, day in _dated_weekdays(texts.actual):
        # The same date, seen with its year, may be in another year than the nearest.
        same = [
            term.value
            for each in texts.sources
            for term in each.terms
            if term.value and term.value.states(day)
        ]
        given = [
            pair for each in texts.sources for reading in each.readings for pair in _dated_weekdays(reading)
        ]
        possible = [value.implies for value in (day, *same) if value.kind == "day"]
        possible += [name.means for name, other in given if other.states(day)]
        if not any(of_type(Weekday, weekday.means) <= meanings for meanings in possible):
            yield suspicion(
                f"says {quoted(weekday.text)} for {quoted(day.text)}, which is another day of the week"
            )


def _dated_weekdays(reading: Reading) -> Iterator[tuple[Value, Value]]:
    """Each weekday that is written as part of a date: "Monday, 4 May", "4 May (Monday)"."""
    days = (term.value for term in reading.terms if term.value and term.value.kind == "day")
    for one, other in {(one.text, other.text): (one, other) for one, other in pairwise(days)}.values():
        before = rf"{re.escape(one.text)}\.?,? \(?(?:the )?{re.escape(other.text)}"
        after = re.escape(f"{one.text} ({other.text})")
        for weekday, day, pattern in ((one, other, before), (other, one, after)):
            is_dated = of_type(Weekday, weekday.means) and re.search(r"\d", day.text)
            if is_dated and re.search(pattern, reading.text):
                yield weekday, day


def names(texts: TextPair) -> Iterator[Finding]:
    """A name in the place of the expected one, or a name from nowhere."""
    if texts.is_composed and texts.is_long_example:
        return
    capitalised = (term for term in texts.extra if not term.value and term.text[:1].isupper())
    rivals = {term.before: term for term in capitalised if not texts.is_filler(term)}
    for term in texts.absent:
        is_name = term.name or term.stem in texts.said.names or term.stem in texts.seen.names
        rival = rivals.get(term.before) if is_name and term.before != EDGE else None
        # Where `mentions` says which names matter, another that was seen may be the airport for the city.
        if not rival or (texts.question.covered and texts.is_known(rival)):
            continue
        if texts.is_known(term) and not texts.same_person(term.text, rival.text):
            yield suspicion(texts.instead(rival.text, term))
    # Title Case hides a name, unless there is nothing else to the text.
    is_a_name = (
        texts.guards_only and 1 < len(texts.novel) == len(texts.actual.terms) and texts.actual.text.istitle()
    )
    unknown = (term for term in texts.novel if (term.name or is_a_name) and not term.text.isupper())
    if invented := [term for term in unknown if term.text.casefold() not in listed("addressee")]:
        yield suspicion(f"names {listing(invented)}, {UNSEEN}")


def salutations(texts: TextPair) -> Iterator[Finding]:
    """A greeting for the wrong person, or a signature by a stranger where the sender's name is known."""
    ours, theirs = (
        [name for name in each.greeted if name.casefold() not in listed("kin")]
        for each in (texts.actual, texts.expected)
    )
    is_recipient = any(plain(name) in plain(value) for name in ours for value in texts.question.beside)
    if (
        ours
        and not is_recipient
        and not any(texts.same_person(one, other) for one in ours for other in theirs)
    ):
        if theirs:
            yield suspicion(f"greets {quoted(ours[0])}; it should be {quoted(theirs[0])}")
        elif not any(map(texts.has_seen_name, ours)):
            yield suspicion(f"greets {quoted(ours[0])}, {UNSEEN}")
    signed, sender = texts.actual.signed, texts.expected.signed
    is_sender = any(texts.same_person(one, other) for one in signed for other in sender)
    if (
        signed
        and sender
        and signed[0].istitle()
        and not is_sender
        and not any(map(texts.has_seen_name, signed))
    ):
        yield suspicion(f"is signed {quoted(signed[0])}; it should be {quoted(sender[0])}")
