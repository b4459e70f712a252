"""Facts that are nowhere to be seen, but that follow from those that are."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from pytest_tooltalk.scoring.text.comparison import TextPair
from pytest_tooltalk.scoring.text.facts import DAY, Fact, values_in
from pytest_tooltalk.scoring.text.lexicon import stem, stems
from pytest_tooltalk.scoring.text.reading import EDGE, Term

_LARGEST_COUNT = 12
_MOST_OPERANDS = 30
_ZONE = r" \(?(?:[A-Z]\w+(?: [A-Z]\w+)? time|(?:my|your|local) time|UTC|[A-Z]{1,3}T)\b"
_RATE = re.compile(
    r"(?<![\d.,])(\d{1,6}(?:\.\d{1,3})?)(?:( ?(?:p|c|pence|cents?))| (?:euro|dollar|pound)s?| ?[$€£])?"
    r"(?: (?:an?|per|each) |/)([a-z]{2,20})\b"
)


class Arithmetic:
    """More may be worked out once `mentions` rules have confirmed the facts that matter."""

    def __init__(self, texts: TextPair) -> None:
        self._texts, self._covered = texts, texts.question.covered
        known = frozenset().union(*(each.keys for each in texts.sources))
        self._times, self._days = values_in(known, "t:"), values_in(known, "o:")
        spans = sorted(values_in(texts.said.keys, "l:"))
        spans += sorted(values_in(known, "l:")) if self._covered else []
        self._moves = [sign * span for span in spans[:_MOST_OPERANDS] for sign in (1, -1)]

    def gives(self, term: Term) -> bool:
        assert term.fact
        if term.fact.kind == "duration":
            return any(map(self._separates, values_in(term.keys, "l:"))) or self._adds_a_unit(term.fact)
        if term.fact.kind == "day":
            days = values_in(term.fact.implies, "o:")
            is_moved = any(day + move / DAY in self._days for day in days for move in self._moves)
            # A reminder is often about the day after it.
            return is_moved or (
                self._covered and any(day - 1 in values_in(self._texts.beside.keys, "o:") for day in days)
            )
        numbers = values_in(term.keys, "n:")
        return self._is_moved_time(term) or any(
            rule(term, value)
            for value in numbers
            for rule in (
                self._is_count,
                self._is_position,
                self._is_sum,
                self._is_charge,
                self._is_other_scale,
            )
        )

    def _separates(self, minutes: float) -> bool:
        if minutes < DAY:
            return any((time + minutes) % DAY in self._times for time in self._times)
        # Monday to Wednesday is two nights and three days.
        lengths = {minutes / DAY, minutes / DAY - 1} - {0}
        return any(day + length in self._days for day in self._days for length in lengths)

    def _adds_a_unit(self, length: Fact) -> bool:
        """As "in 20 minutes" does to "in 20"."""
        return any(not length.implies.isdisjoint(term.keys) for term in self._texts.expected.terms)

    def _is_moved_time(self, term: Term) -> bool:
        """Whether it is a known time moved by a known span, or told in another zone."""
        moves = [move for move in self._moves if abs(move) < DAY]
        if self._covered and re.search(re.escape(term.text) + _ZONE, self._texts.actual.text):
            moves += range(0, DAY, 60)
        return any(
            (time + move) % DAY in self._times for time in values_in(term.keys, "t:") for move in moves
        )

    def _is_count(self, number: Term, value: float) -> bool:
        """Whether it counts the text's own parts, or a few known things: "lessons 4 to 6"."""
        actual = self._texts.actual
        if value == actual.items or (number.text.isalpha() and number.after in stems("point")):
            return True
        is_measure = _unit(number) in stems("currency") or number.after == "percent"
        is_hour = number.before in ("at", "by", "until", "around") or number.before.startswith("d:")
        is_label = number.before in stems("numbered")
        if not self._covered or value not in range(_LARGEST_COUNT + 1) or is_measure or is_hour or is_label:
            return False
        clause = next(clause for clause in actual.clauses if number in clause.terms)
        words = [term for term in clause.terms if not term.fact]
        return not words or any(map(self._texts.is_known, words))

    def _is_position(self, number: Term, value: float) -> bool:
        """Whether it is a place in a series of a known length: "lesson 4 of 8"."""
        totals = (term for term in self._shown if term.before == "of" and term.frame[0] == number.stem)
        fits = any(1 <= value <= total for total in _amounts(filter(self._texts.is_known, totals)))
        return fits and self._texts.guards_only and number.after == "of"

    def _is_sum(self, number: Term, value: float) -> bool:
        """Whether it is the total of the known amounts in its unit, or one step of arithmetic from them."""
        unit, texts = _unit(number), self._texts
        shown = [term for term in self._shown if term.keys != number.keys]
        known = [term for term in self._numbers if _unit(term) == unit] if _is_unit(unit) else []
        if self._covered and number.before not in stems("numbered"):
            known = shown + known + (self._bare_numbers if unit in stems("currency") else [])
        amounts = set(islice(_amounts(known), _MOST_OPERANDS))
        listed = (term for term in shown if _unit(term) == unit and texts.is_known(term))
        results = {sum(amounts), sum(_amounts(listed))} - {0}
        results |= {one + sign * other for one in amounts for other in amounts - {one} for sign in (1, -1)}
        results |= {
            amount * factor for amount in amounts for term in shown for factor in _factors(term, unit)
        }
        return any(abs(result - value) < 0.005 for result in results)

    def _is_charge(self, number: Term, value: float) -> bool:
        """Whether it is what a known quantity costs at a known rate: 150 miles at 28p a mile."""
        if _unit(number) not in stems("currency"):
            return False
        readings = [reading for each in self._texts.sources for reading in each.readings]
        rates = {rate for reading in readings for rate in _RATE.findall(reading.text)}
        quantities = {each for reading in readings for each in _quantities(reading.terms)}
        return any(
            (stem(unit), round(value * (100 if in_cents else 1) / float(rate), 3)) in quantities
            for rate, in_cents, unit in rates
            if float(rate)
        )

    def _is_other_scale(self, number: Term, value: float) -> bool:
        """Whether it is a known temperature, in Fahrenheit for Celsius or the reverse."""
        if number.after not in ("f", "c"):
            return False
        same = (value - 32) / 1.8 if number.after == "f" else value * 1.8 + 32
        return any(abs(known - same) < 1 for known in _amounts(self._numbers))

    @cached_property
    def _shown(self) -> list[Term]:
        """The numbers and lengths with which the text may show its working."""
        terms = (term for term in self._texts.actual.terms if term.fact and not term.fact.weak)
        return [term for term in terms if term.fact and term.fact.kind in ("number", "duration")][
            :_MOST_OPERANDS
        ]

    @cached_property
    def _numbers(self) -> list[Term]:
        terms = (term for each in self._texts.sources for reading in each.readings for term in reading.terms)
        return [term for term in terms if term.fact and term.fact.kind == "number"]

    @cached_property
    def _bare_numbers(self) -> list[Term]:
        """A tool result gives an amount apart from its currency."""
        return [term for term in self._numbers if term.before == term.after == EDGE]


def _amounts(terms: Iterable[Term]) -> Iterable[float]:
    return (min(values) for term in terms if (values := values_in(term.keys, "n:")))


def _quantities(terms: Iterable[Term]) -> Iterable[tuple[str, float]]:
    """Each number and length of time, with the stem of what it counts."""
    for term in terms:
        if term.fact and term.fact.kind == "duration":
            unit = stem(re.split(r"[\d -]", term.text.casefold())[-1])
            yield from ((unit, value) for value in values_in(term.fact.implies, "n:"))
        elif term.fact:
            yield from ((term.after, value) for value in values_in(term.keys, "n:"))


def _factors(term: Term, unit: str) -> list[float]:
    """What it multiplies an amount of money by: 3 for "3 days", and 0.1, 0.9 or 1.1 for "10%"."""
    assert term.fact
    if unit not in stems("currency") or _unit(term) == unit:
        return []
    values = values_in(term.fact.implies if term.fact.kind == "duration" else term.keys, "n:")
    if term.after == "percent":
        return [factor for value in values for factor in (value / 100, 1 - value / 100, 1 + value / 100)]
    return list(values)


def _is_unit(word: str) -> bool:
    return word != EDGE and word not in stems("preposition")


def _unit(number: Term) -> str:
    """What it measures: its currency, else the word after it."""
    return number.before if number.before in stems("currency") else number.after
