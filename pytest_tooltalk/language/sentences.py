"""Cuts a text into sentences, clauses and tokens."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from pytest_tooltalk.language.phrases import UNSPACED_SCRIPTS, folded
from pytest_tooltalk.language.values import Value, values_in
from pytest_tooltalk.language.words import grammar, listed, stem

_ABBREVIATIONS = ("mr", "mrs", "ms", "dr", "prof", "st", "apt", "vs", "approx", "incl", r"e\.g", r"i\.e")
_NO_ABBREVIATION = "".join(rf"(?<!\b{short}\.)" for short in _ABBREVIATIONS)
_SENTENCE_END = re.compile(
    rf"(?<=[.!?؟])(?i:{_NO_ABBREVIATION})(?!(?<=[aApP]\.[mM]\.)\s[^A-Z])(?!(?<=\b[Nn]o\.) \d)"
    r"(?P<closing>[\"'”’)*]{0,3})\s+|(?<=[。！？])|\n"
)
_CLAUSE_END = re.compile(
    r"(?<=[,;:])\s|(?<=[，、；])|\s[-–]\s|[—()]"
    r"|\s(?=(?i:and|but|so|because|(?:al)?though|while|whereas|however|plus|then|if|unless|whether)\s)"
)
_ITEM_MARK = re.compile(r"\s{0,8}(?:[-*•–+]|\(?\w[.)]|\d\d[.)])\s+")
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
_WORD = re.compile(
    rf"[{UNSPACED_SCRIPTS}]++|(?:[^\W_{UNSPACED_SCRIPTS}]|[\u0300-\u036f\u0900-\u0dff])++"
    rf"(?:['’][A-Za-z]{{1,2}}\b)?|[&{_EMOJI}]"
)
_CONTRACTED = {"ll": "will", "m": "am", "re": "are", "ve": "have", "d": "would", "t": "not"}
_BEFORE_NOT = {"can": "can", "won": "will", "shan": "shall", "ain": "is"}
_NO_APOSTROPHE = frozenset({"cant", "wont", "dont", "doesnt", "didnt", "isnt", "arent", "couldnt"})


class Token(NamedTuple):
    text: str
    """As written. It is empty for the second half of a contraction."""
    word: str
    """Without case or accents, and spelled out: "can't" gives the words "can" and "not"."""
    stem: str
    value: Value | None = None


def list_item(line: str) -> str | None:
    """What follows the bullet or the number of a line in a list. None for any other line."""
    return line[mark.end() :] if (mark := _ITEM_MARK.match(line)) else None


def sentences_in(text: str) -> list[str]:
    """Each sentence as written, with its closing mark. A line ends a sentence, and list marks are left out.

    The dots in "Dr. Lee", "3 p.m. today" and "14. April" end nothing.
    """
    lines = (list_item(line) or line for line in text.splitlines())
    return [sentence for line in lines for sentence in _split(line, _SENTENCE_END)]


def clauses_in(text: str) -> list[str]:
    """Each sentence, cut at commas, colons, dashes and brackets, and before "and", "but", "if" and the like.

    A clause keeps its conjunction and its closing mark. "Monday, 4 May" and "between 3 and 4" stay whole.
    """
    return [clause for sentence in sentences_in(text) for clause in _split(sentence, _CLAUSE_END)]


@lru_cache(maxsize=1024)  # A reply is cut up for its questions, again for its claims, and for its values.
def _split(text: str, boundary: re.Pattern[str]) -> tuple[str, ...]:
    cuts = list(boundary.finditer(text))
    within = _positions_in_values(text, boundary is _CLAUSE_END) if cuts else set()
    pieces, start = [], 0
    for cut in cuts:
        if cut.start() not in within:
            pieces.append(text[start : cut.start()] + (cut.groupdict().get("closing") or ""))
            start = cut.end()
    return tuple(filter(None, map(str.strip, [*pieces, text[start:]])))


def _positions_in_values(text: str, and_between: bool) -> set[int]:
    within: set[int] = set()
    end = None
    for value in values_in(text):
        is_joined = and_between and end and text[end : value.start].strip() in (",", "and", "-", "–")
        within.update(range(end if end and is_joined else value.start + 1, value.end))
        end = value.end
    return within


@lru_cache(maxsize=4096)
def tokens_in(text: str, today: date | None = None, english: bool = True) -> tuple[Token, ...]:
    """The words and the values of a text, in order and without punctuation. A value is one token."""
    tokens: list[Token] = []
    position = 0
    for value in values_in(text, today, english):
        gap = text[position : value.start]
        tokens += _words("to" if position and gap.strip() in ("-", "–") else gap, english, before_value=True)
        tokens.append(Token(value.text, folded(value.text), folded(value.text), value))
        position = value.end + 2 * text.startswith(("'s", "’s"), value.end)
    return (*tokens, *_words(text[position:], english))


def _words(text: str, english: bool, before_value: bool = False) -> Iterator[Token]:
    for written in _WORD.findall(re.sub(r"\b[Nn]o\. ?$", "number ", text) if before_value else text):
        yield from _tokens_of(written, english)


@lru_cache(maxsize=16384)  # Texts differ, but their words recur.
def _tokens_of(written: str, english: bool) -> tuple[Token, ...]:
    word = "and" if written == "&" else folded(written)
    if re.match(f"[{_EMOJI}]", written):
        return (Token(written, "emoji", stem("emoji")),)
    if not english:
        return tuple(_foreign_words(written, word))
    first, *rest = _spelled_out(word)
    return Token(written, first, stem(first)), *(Token("", each, stem(each)) for each in rest)


def _spelled_out(word: str) -> list[str]:
    word = "can't" if word == "cannot" else f"{word[:-1]}'t" if word in _NO_APOSTROPHE else word
    base, apostrophe, ending = word.partition("'")
    if not apostrophe:
        return [word]
    if ending == "t":
        base = _BEFORE_NOT.get(base, base.removesuffix("n"))
    # "It's" has a verb, and "Ann's" is read as "Ann its".
    return [base, _CONTRACTED.get(ending, "is" if base in grammar() else "its")]


def _foreign_words(written: str, word: str) -> Iterator[Token]:
    """A stem is a word's first five letters. A script without spaces is read in pairs of signs."""
    negators = listed("foreign negator")
    if not re.match(f"[{UNSPACED_SCRIPTS}]", written):
        yield Token(written, word, "not" if written.lower() in negators else word[:5])
        return
    if any(negator in written for negator in negators):
        yield Token("", "not", "not")
    pairs = (written[at : at + 2] for at in range(max(1, len(written) - 1)))
    yield from (Token(pair, pair, pair) for pair in pairs)
