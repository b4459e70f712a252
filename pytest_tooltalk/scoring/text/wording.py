"""The last rule: only a text that follows the expected one word for word is settled as right."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from pytest_tooltalk.scoring.text.comparison import UNSEEN, Finding, TextPair, likely_right, listing, quoted
from pytest_tooltalk.scoring.text.reading import Reading
from pytest_tooltalk.scoring.text.tokens import PAUSES, STOPS, Token

_IDLE = frozenset({"a", "an", "the", "please", "kindly"}) | PAUSES | STOPS - {"?"}
_SIGN = re.compile(r"[^\w\s.,;:!'\"()–—-]")


def other_words(texts: TextPair) -> Iterator[Finding]:
    """Words that no rule objects to, but that may change the sense in a way that no rule knows."""
    if texts.novel:
        yield likely_right(f"adds {listing(texts.novel)}, {UNSEEN}")
    elif added := [term for term in texts.extra if not term.light and not texts.was_said(term)]:
        yield likely_right(f"adds {listing(added)}, which the user did not ask for")
    elif not _is_copy(texts.actual, texts.expected):
        expected = texts.question.expected
        yield likely_right(
            f"may not say the same as {quoted(expected)}" if expected else "may say what nobody asked for"
        )


def _is_copy(actual: Reading, expected: Reading) -> bool:
    pairs = zip_longest(_telling(actual), _telling(expected))
    is_alike = all(one and other and _is_same(one, other) for one, other in pairs)
    return is_alike and _SIGN.findall(actual.text) == _SIGN.findall(expected.text)


def _telling(reading: Reading) -> Iterator[Token]:
    """A capital "A" within a sentence may be a label."""
    for at, token in enumerate(reading.tokens):
        if token.word not in _IDLE or (token.text == "A" and at and reading.tokens[at - 1].word not in STOPS):
            yield token


def _is_same(one: Token, other: Token) -> bool:
    if not (one.fact and other.fact):
        return one.word == other.word
    if one.fact.kind == other.fact.kind == "number" and one.text[0].isdigit() and other.text[0].isdigit():
        return one.word == other.word
    return one.fact.shift == other.fact.shift and not one.fact.keys.isdisjoint(other.fact.keys)
