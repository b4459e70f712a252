"""Collects what a text states, so that two texts can be compared: its values, names and other words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from decimal import Decimal
from functools import lru_cache

from pytest_tooltalk.language.sentences import sentences_in, tokens_in
from pytest_tooltalk.language.values import Day, Meaning, Value, of_type
from pytest_tooltalk.language.words import grammar, stems

_NAME = re.compile(r"[A-ZÀ-Þ][a-zß-ÿ]{2}")


@dataclass(frozen=True, slots=True)
class Details:
    values: tuple[Value, ...]
    """Without those that are often figures of speech, such as "one"."""
    meanings: frozenset[Meaning]
    """All that any of its values may mean or imply."""
    names: Mapping[str, str]
    """Each word with a capital inside a sentence, by its stem."""
    words: frozenset[str]
    """Stems, with the names and without "the", "of" and the like."""

    def holds(self, value: Value) -> bool:
        """Whether it has the value, or the bare number that stands for it: "3" for "three nights"."""
        numbers = (other.means for other in self.values if other.kind in ("number", "time"))
        return bool(value.means & self.meanings) or any(value.implies & means for means in numbers)

    def of_kind(self, kind: str) -> list[Value]:
        return [value for value in self.values if value.kind == kind]

    @property
    def substance(self) -> frozenset[str]:
        """Its words without those that any polite message may have."""
        return self.words - stems("light", "courtesy")


def details_in(texts: str | Iterable[str], today: date | None = None) -> Details:
    return _details(texts if isinstance(texts, str) else "\n".join(texts), today)


@lru_cache(maxsize=256)
def _details(text: str, today: date | None) -> Details:
    values, names, words = [], {}, set[str]()
    for sentence in sentences_in(text):
        for at, token in enumerate(tokens_in(sentence, today)):
            if token.value:
                values.append(_widened(token.value))
                # The parts of an address name a person or a firm.
                words |= (
                    _details(re.sub(r"[\W\d_]", " ", token.word), None).words if "@" in token.word else set()
                )
            elif token.word not in grammar():
                words.add(token.stem)
                if at and _NAME.match(token.text) and token.stem not in stems("light", "courtesy"):
                    names[token.stem] = token.text
    meanings = frozenset(meaning for value in values for meaning in value.means | value.implies)
    return Details(tuple(value for value in values if not value.vague), meanings, names, frozenset(words))


def _widened(value: Value) -> Value:
    """Speech is short: "the 10th" is a day, "3" may be a time, and "30" half an hour."""
    if value.kind == "number" and of_type(Day, value.means):
        return replace(value, kind="day")
    if value.kind == "number" and of_type(time, value.means):
        return replace(value, kind="time")
    if value.kind == "number" and not value.unit:
        hours = (int(number) for number in of_type(Decimal, value.means) if number in range(25))
        times = {time((hour + shift) % 24) for hour in hours for shift in ((0, 12) if hour <= 12 else (0,))}
        return replace(value, means=value.means | times)
    lengths, units = of_type(timedelta, value.means), (timedelta(minutes=1), timedelta(days=1))
    return replace(value, implies=value.implies | {Decimal(a / b) for a in lengths for b in units})
