"""General knowledge of words: their stems, classes, synonyms and contrasts, read from `words/`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from pytest_tooltalk.language.phrases import folded

_INFLECTION = re.compile(r"(?<=..)ie[sd]$|(?<=..[^sui])s$|(?<=[a-z]{2})(?<!e)ed$|(?<=[a-z]{2})ing$")
_DERIVATION = re.compile(
    r"(?<=.{4})(?:abilit(?:y|i)|able?|ation|ate|[ae]nce?|ion|ness|ful|ally|ly|ale?|ery)$|(?<=.{3})ment$"
    r"|(?<=.{5})(?:er|or|ship)$"
)
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_STROKED = str.maketrans("øłđı", "oldi")
_LONGEST_WORD = 40


@cache
def sections(name: str) -> dict[str, list[list[str]]]:
    """The words on each line of a file, under the `[heading]` above them, or under "" before any."""
    found: dict[str, list[list[str]]] = defaultdict(list)
    heading = ""
    for line in (files(__package__) / "words" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            found[heading].append(line.casefold().split())
    return dict(found)


@cache
def listed(heading: str) -> frozenset[str]:
    """The words of a class, as they are written."""
    return frozenset(word for line in sections("classes")[heading] for word in line)


@cache
def stems(heading: str) -> frozenset[str]:
    return frozenset(map(phrase_stem, listed(heading)))


@cache
def grammar() -> frozenset[str]:
    """The words that carry no content, as they are written."""
    return listed("determiner") | listed("preposition") | listed("conjunction") | listed("function")


@lru_cache(maxsize=16384)
def plain(word: str) -> str:
    """A word as a username would spell it: "tomas" for "Tomás's"."""
    return (word.casefold() if word.isascii() else folded(word).translate(_STROKED)).removesuffix("'s")


@cache
def _irregular() -> dict[str, str]:
    return {form: line[0] for line in sections("classes")["irregular"] for form in line}


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """What the forms of a lower-case English word share: "renew" for "renewed" and "renewal"."""
    if len(word) > _LONGEST_WORD:
        return word
    word = _DERIVATION.sub("", _irregular().get(word) or _uninflected(word))
    if len(word) > 3 and word[-1] == "e" and not _SHORT_SYLLABLE.fullmatch(word[:-1]):
        word = word[:-1]
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def is_past(word: str) -> bool:
    """Whether a word, or the first of a phrase, looks like "called" or "paid"."""
    word = word.partition("_")[0]
    is_irregular = _irregular().get(word, word) != word and not word.endswith(("s", "ing", "ion"))
    return is_irregular or (word.endswith("ed") and _uninflected(word) != word)


def _uninflected(word: str) -> str:
    if not (ending := _INFLECTION.search(word)):
        return word
    base = word[: ending.start()]
    if ending[0] in ("ies", "ied"):
        return base + ("ie" if word in ("movies", "cookies") else "y")
    if ending[0] == "s":
        return _uninflected(base) if base.endswith("ing") else base
    if not re.search("[aeiouy]", base):
        return word
    return base + "e" if _SHORT_SYLLABLE.fullmatch(base) or base.endswith("at") else base


def phrase_stem(phrase: str) -> str:
    return "_".join(map(stem, phrase.split("_")))


@cache
def _groups() -> dict[str, frozenset[str]]:
    found = defaultdict(set)
    for number, line in enumerate(sections("synonyms")[""]):
        for word in line:
            found[phrase_stem(word)].add(f"~{number}")
    return {word: frozenset({word, *groups}) for word, groups in found.items()}


def senses(word: str) -> frozenset[str]:
    """A stem and its synonym groups. Two words can say the same if their senses meet."""
    own = _groups().get(word) or frozenset({word})
    return own | {word.replace("_", "")} if "_" in word else own


@cache
def _sides() -> dict[str, dict[int, int]]:
    found: dict[str, dict[int, int]] = defaultdict(dict)
    for number, line in enumerate(sections("contrasts")[""]):
        for side, words in enumerate(" ".join(line).split("|") if "|" in line else line):
            for word in words.split():
                found[phrase_stem(word)][number] = side
    return dict(found)


def sides(word: str) -> dict[int, int]:
    """The side that a stem takes in each contrast that it is part of."""
    return _sides().get(word, {})


@cache
def phrases() -> dict[str, frozenset[str]]:
    """Every phrase in the lists, as stems, under the stem of its first word."""
    lines: Iterable[list[str]] = (
        line
        for name in ("classes", "synonyms", "contrasts")
        for heading, part in sections(name).items()
        if heading != "closing"
        for line in part
    )
    found = defaultdict(set)
    for phrase in (phrase_stem(word) for line in lines for word in line if "_" in word):
        found[phrase.partition("_")[0]].add(phrase)
    return {first: frozenset(whole) for first, whole in found.items()}
