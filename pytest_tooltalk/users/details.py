"""What a text states: its times, days, numbers and codes, its names, and its other words of substance."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from itertools import pairwise

from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.scoring.text import facts
from pytest_tooltalk.scoring.text.lexicon import grammar, listed, senses, stem, stems
from pytest_tooltalk.users.spoken import respelled

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
# A capital says that a word is a name only where no sentence or label ends before it.
_NAME = re.compile(
    r"(?:(?<=[^\W_] )|(?<=[^\W_], )|(?<=\b[DM][rs]\. )|(?<=Mrs\. ))[A-ZÀ-Þ][a-zß-ÿ]{2}[^\W\d_]*"
)
_NO_NAMES = frozenset({"god", "lord", "christ", "celsius", "fahrenheit", "city", "thanks"})
_UNTIL = re.compile(r" ?(?:to|till|until|[-–]) ?")


@dataclass(frozen=True, slots=True)
class Details:
    values: Mapping[str, facts.Fact]
    """By the words in which each is written."""
    names: Mapping[str, str]
    """The stem of each."""
    words: frozenset[str]
    """Stems, with the names and without the values."""
    meanings: frozenset[str]
    """All that its values may mean or imply."""

    def holds(self, value: facts.Fact) -> bool:
        """Whether it has the value, or the bare number that stands for it: "3" for "three nights"."""
        bare = (other.keys for other in self.of_kind("number"))
        return bool(value.keys & self.meanings) or any(value.implies & keys for keys in bare)

    @property
    def substance(self) -> frozenset[str]:
        """Its words without those that any polite message may have."""
        return self.words - stems("light") - stems("courtesy")

    def of_kind(self, kind: str) -> list[facts.Fact]:
        return [value for value in self.values.values() if value.kind == kind]


def details_in(texts: str | Iterable[str], now: datetime) -> Details:
    return _details(texts if isinstance(texts, str) else "\n".join(texts), now.date())


def senses_of(words: Iterable[str]) -> set[str]:
    return {sense for word in words for sense in senses(word)}


@lru_cache(maxsize=256)
def _details(written: str, today: date) -> Details:
    text = respelled(written)
    values, meanings, pieces, position = {}, set[str](), [], 0
    previous = set[float]()
    for start, end, found in facts.find(text, today, True):
        value = _widened(found, text[start:end])
        meanings |= value.keys | value.implies
        # A range of times tells a length.
        times = facts.values_in(value.keys, "t:")
        if _UNTIL.fullmatch(text, position, start):
            meanings |= {f"l:{(last - first) % (facts.DAY / 2):g}" for first in previous for last in times}
        previous = times
        if not value.weak or value.kind in ("day", "duration"):
            values[text[start:end]] = value
        # The parts of an address name a person or a firm.
        pieces += [text[position:start], text[start:end].lower() if value.kind == "code" else "0"]
        position = end
    rest = "".join([*pieces, text[position:]])
    common = grammar() | listed("courtesy") | _NO_NAMES
    names = {name: stem(folded(name)) for name in _NAME.findall(rest) if name.lower() not in common}
    words = _words(folded(rest))
    meanings |= {f"w:{day}" for day in range(5) if "weekday" in words}
    return Details(values, names, words, frozenset(meanings))


def _words(text: str) -> frozenset[str]:
    """Stems. A pair that has a synonym is also a word, as "every day" is for "daily"."""
    bare = [word.partition("'")[0] for word in _WORD.findall(text) if "n't" not in word]
    pairs = (f"{stem(first)}_{stem(second)}" for first, second in pairwise(bare))
    return frozenset(
        [
            *(stem(word) for word in bare if word not in grammar()),
            *(pair for pair in pairs if len(senses(pair)) > 2),
        ]
    )


def _widened(value: facts.Fact, words: str) -> facts.Fact:
    """Speech is short: "the 10th" is a day, "0630" a time, "30" half an hour, and "nine fifty" a sum."""
    if value.kind == "number" and (days := {key for key in value.implies if key.startswith("d:")}):
        return value._replace(kind="number" if value.weak else "day", keys=value.keys | days)
    if re.fullmatch(r"\d\d?:\d\d", words):
        sums = {f"n:{float(words.replace(':', point)):g}" for point in ("", ".")}
        return value._replace(keys=value.keys | sums)
    if clock := re.fullmatch(r"([01]\d|2[0-3]|\d(?=\.))\.?([0-5]\d)", words):
        return value._replace(keys=value.keys | {f"t:{int(clock[1]) * 60 + int(clock[2])}"})
    counts = {
        f"n:{length / unit:g}" for length in facts.values_in(value.keys, "l:") for unit in (1, facts.DAY)
    }
    return value._replace(implies=value.implies | counts)
