"""What the assistant could have seen."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from pytest_tooltalk.core.text_question import Context
from pytest_tooltalk.scoring.text.lexicon import plain, stem
from pytest_tooltalk.scoring.text.reading import Reading, keys_of, read

_HANDLE = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}+(?=@)|^@?[\w.+-]{1,64}$|(?<=\()[\w.+-]{1,64}(?=\))")
_DOMAIN = re.compile(r"(?:@|://|\bwww\.)([\w.-]{1,64})\.[a-z]")


@dataclass(frozen=True, slots=True)
class Source:
    """Some texts, taken together."""

    readings: tuple[Reading, ...]
    keys: frozenset[str]
    denied: frozenset[str]
    """The keys of what the texts deny."""
    names: frozenset[str]
    """The stems of their names."""
    name_parts: frozenset[str]
    """What may be a name inside a username or an address: "ann" and "lee" in "annlee92" or "@annlee.com"."""


@lru_cache(maxsize=512)
def source(texts: tuple[str, ...], today: date, english: bool) -> Source:
    distinct = dict.fromkeys(texts)
    readings = tuple(read(text, today, english) for text in distinct)
    greeted = {stem(plain(name)) for reading in readings for name in reading.greeted}
    keys = frozenset(greeted).union(*(reading.keys for reading in readings), *(r.words for r in readings))
    denied = keys_of(term for reading in readings for term in reading.terms if term.negated)
    names = frozenset(term.stem for reading in readings for term in reading.terms if term.name)
    return Source(readings, keys, denied, names, frozenset().union(*map(_name_parts, distinct)))


def seen_with_clock(context: Context) -> tuple[str, ...]:
    return (*context.seen, f"{context.now:%Y-%m-%d %H:%M}")


@lru_cache(maxsize=4096)
def _name_parts(text: str) -> frozenset[str]:
    """Also the capitalised words, as those of a signature are in no reading."""
    parts = {plain(word) for word in re.findall(r"\b[A-ZÀ-Þ]\w+", text)}
    for handle in (*_HANDLE.findall(text), *_DOMAIN.findall(text)):
        for word in re.findall(r"[^\W\d_]+", plain(handle)):
            parts.update(word[:end] for end in range(2, len(word) + 1))
            parts.update(word[start:] for start in range(len(word) - 2))
    return frozenset(parts)
