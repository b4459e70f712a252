"""What a text states: its times, days, numbers and codes, its names, and its other words of substance."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import tokens_in
from pytest_tooltalk.language.values import Day, Meaning, Value, Weekday, between, of_type, values_in
from pytest_tooltalk.language.words import grammar, listed, senses, stem, stems

# A capital says that a word is a name only where no sentence or label ends before it.
_NAME = re.compile(
    r"(?:(?<=[^\W_] )|(?<=[^\W_], )|(?<=\b[DM][rs]\. )|(?<=Mrs\. ))[A-ZÀ-Þ][a-zß-ÿ]{2}[^\W\d_]*"
)
_NO_NAMES = frozenset({"god", "lord", "christ", "celsius", "fahrenheit", "city", "thanks"})
_UNTIL = re.compile(r" ?(?:to|till|until|[-–]) ?")
# These count what has been mentioned, or exaggerate.
_NO_VALUES = re.compile(
    r"\b(?:(?:of the|these|those|other|last|first|all) (?:two|three|four)"
    r"(?! (?:o'|[ap]m|hour|day|night|week))|(?:third|fourth|fifth) (?:one|option|choice|time)|option \d"
    r"|(?:just|wait|hang on|give me) (?:a|one) minute|(?:one|a|two) (?:secs?|seconds?|moment)"
    r"|a [mb]illion(?! (?:dollars|euros|pounds))|(?:hundred|thousand|dozen) (?:times|things|percent))\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Details:
    values: Mapping[str, Value]
    """By the words in which each is written."""
    names: Mapping[str, str]
    """The stem of each."""
    words: frozenset[str]
    """Stems, with the names and without the values."""
    meanings: frozenset[Meaning]
    """All that its values may mean or imply."""

    def holds(self, value: Value) -> bool:
        """Whether it has the value, or the bare number that stands for it: "3" for "three nights"."""
        bare = (other.means for other in self.of_kind("number"))
        return bool(value.means & self.meanings) or any(value.implies & means for means in bare)

    @property
    def substance(self) -> frozenset[str]:
        """Its words without those that any polite message may have."""
        return self.words - stems("light", "courtesy")

    def of_kind(self, kind: str) -> list[Value]:
        return [value for value in self.values.values() if value.kind == kind]


def details_in(texts: str | Iterable[str], now: datetime) -> Details:
    return _details(texts if isinstance(texts, str) else "\n".join(texts), now.date())


def senses_of(words: Iterable[str]) -> set[str]:
    return {sense for word in words for sense in senses(word)}


@lru_cache(maxsize=256)
def _details(written: str, today: date) -> Details:
    text = _NO_VALUES.sub("some", written).replace("before noon", "in the morning")
    values, meanings, pieces, position = {}, set[Meaning](), [], 0
    previous = set[time]()
    for value in map(_widened, values_in(text, today)):
        meanings |= value.means | value.implies
        # A range of times tells a length.
        times = of_type(time, value.means)
        if _UNTIL.fullmatch(text, position, value.start):
            meanings |= {between(first, last) % timedelta(hours=12) for first in previous for last in times}
        previous = times
        if not value.vague or value.kind in ("day", "duration"):
            values[value.text] = value
        # The parts of an address name a person or a firm.
        parts = re.sub(r"[\W\d_]", " ", value.text.lower()) if value.kind == "code" else "0"
        pieces += [text[position : value.start], parts]
        position = value.end
    rest = "".join([*pieces, text[position:]])
    common = grammar() | listed("courtesy") | _NO_NAMES
    names = {name: stem(folded(name)) for name in _NAME.findall(rest) if name.lower() not in common}
    words = _words(rest)
    meanings |= {Weekday(day) for day in range(5) if "weekday" in words}
    return Details(values, names, words, frozenset(meanings))


def _words(text: str) -> frozenset[str]:
    """Stems. A pair that has a synonym is also a word, as "every day" is for "daily"."""
    tokens = [token for token in tokens_in(text) if token.text and not token.text.isdigit()]
    pairs = (f"{first.stem}_{second.stem}" for first, second in pairwise(tokens))
    return frozenset(
        [
            *(token.stem for token in tokens if token.word not in grammar()),
            *(pair for pair in pairs if len(senses(pair)) > 1),
        ]
    )


def _widened(value: Value) -> Value:
    """Speech is short: "the 10th" is a day, "3" may be a time, and "30" half an hour."""
    if value.kind == "number" and of_type(Day, value.means) and not value.vague:
        return replace(value, kind="day")
    if value.kind == "number":
        hours = (int(number) for number in of_type(Decimal, value.means) if number in range(25))
        times = {time((hour + shift) % 24) for hour in hours for shift in ((0, 12) if hour <= 12 else (0,))}
        return replace(value, means=value.means | times)
    lengths, units = of_type(timedelta, value.means), (timedelta(minutes=1), timedelta(days=1))
    return replace(
        value, implies=value.implies | {Decimal(each / unit) for each in lengths for unit in units}
    )
