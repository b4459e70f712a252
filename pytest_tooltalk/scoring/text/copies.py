"""Compares the two texts word by word. Only this can prove a text right or wrong."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pytest_tooltalk.language.sentences import Token, clauses_in, tokens_in
from pytest_tooltalk.language.words import are_opposed, stems
from pytest_tooltalk.scoring.text.comparison import Finding, TextPair, quoted, suspicion
from pytest_tooltalk.scoring.text.reading import Reading

_IDLE = frozenset({"the", "please", "kindly"})
_SIGN = re.compile(r"[^\w\s.,;:!'’\"()–—$€£%/-]")


def is_copy(texts: TextPair) -> bool:
    """Whether the texts differ only in the format of values, "the", "please", and a greeting or sign-off.

    A name in the greeting or the sign-off must be one that the expected text has there.
    """
    actual, expected = texts.actual, texts.expected
    return (
        texts.question.expected is not None
        and _differences(_tokens(actual), _tokens(expected)) == []
        and _SIGN.findall(actual.text) == _SIGN.findall(expected.text)
        and {*actual.greeted} <= {*expected.greeted}
        and {*actual.signed} <= {*expected.signed}
    )


def changed_copies(texts: TextPair) -> Iterator[Finding]:
    """A copy with one word or value exchanged, or with two in each other's places."""
    ours, theirs = _tokens(texts.actual), _tokens(texts.expected)
    changed = [(ours[at], theirs[at], at) for at in _differences(ours, theirs) or ()]
    changed = [change for change in changed if not {change[0].word, change[1].word} <= {"am", "are", "is"}]
    if len(changed) == 2:
        (first, was_first, start), (second, was_second, end) = changed
        is_symmetric = end - start == 1 or any(token.stem in stems("symmetric") for token in ours[start:end])
        is_exchange = _is_same(first, was_second) and _is_same(second, was_first)
        if is_exchange and bool(first.value) == bool(second.value) and not is_symmetric:
            yield suspicion(f"swaps {quoted(first.text)} and {quoted(second.text)}")
    if len(changed) != 1:
        return
    new, old, _ = changed[0]
    if new.value and old.value:
        # The user gave the one value, and nothing suggests the other.
        is_alike = (new.value.kind, new.value.unit) == (old.value.kind, old.value.unit)
        is_alike &= new.value.kind != "period" and not (new.value.vague or old.value.vague)
        is_known = any(not new.value.means.isdisjoint(each.keys) for each in texts.sources)
        if is_alike and old.value.means & texts.said.keys and not (is_known or texts.guards_only):
            yield Finding(True, True, f"says {quoted(new.text)}; the user said {quoted(old.text)}")
    elif are_opposed(new.stem, old.stem, "in a copy") or re.fullmatch("[A-HJ-Z]{2}", new.text + old.text):
        yield suspicion(f"says {quoted(new.text or new.word)}; it should be {quoted(old.text or old.word)}")


def denied_copies(texts: TextPair) -> Iterator[Finding]:
    """An expected clause with a "not" put in or taken out. In a statement, and on its own, that is proof."""
    ours, theirs = _statements(texts.question.actual), _statements(texts.question.expected or "")
    for (words, count), clause in ours.items():
        for change in (1, -1):
            other = theirs.get((words, count - change))
            if other and (words, count) not in theirs and (words, count - change) not in ours:
                is_all = {words for words, _ in ours} == {words for words, _ in theirs}
                is_all &= not clause.endswith("?") and not other.endswith("?")
                dropped = f"drops the denial in {quoted(other)}"
                # "Not six" may be a correction.
                if max(len(clause.split()), len(other.split())) > 2:
                    yield Finding(True, is_all, unasked_denial(clause) if change > 0 else dropped)


def unasked_denial(clause: str) -> str:
    return f"says {quoted(clause)}, a denial that the user did not ask for"


@lru_cache(maxsize=1024)
def _statements(text: str) -> dict[tuple[tuple[str, ...], int], str]:
    """Each clause, under its words without "do not" and its number of "not"s."""
    found = {}
    for clause in clauses_in(text):
        words = [token.stem for token in tokens_in(clause) if token.word not in {*_IDLE, "do", "does", "did"}]
        found[tuple(word for word in words if word != "not"), words.count("not")] = clause.rstrip(".,;:!")
    return found


def _tokens(reading: Reading) -> list[Token]:
    return [token for clause in reading.clauses for token in clause.tokens if token.word not in _IDLE]


def _differences(ours: Sequence[Token], theirs: Sequence[Token]) -> list[int] | None:
    """The positions at which they differ. None if their lengths do."""
    if len(ours) != len(theirs):
        return None
    return [at for at, pair in enumerate(zip(ours, theirs, strict=True)) if not _is_same(*pair)]


def _is_same(one: Token, other: Token) -> bool:
    if not (one.value and other.value) or one.word == other.word:
        return one.word == other.word
    # Without a unit, "3.1" and "3.10" may be two versions.
    is_version = one.value.kind == "number" and not one.value.unit and "." in one.text and "." in other.text
    labels = [(value.means, value.unit, value.shift) for value in (one.value, other.value)]
    return labels[0] == labels[1] and not is_version
