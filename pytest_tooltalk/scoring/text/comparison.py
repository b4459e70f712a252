"""The expected and the actual text side by side, and what a rule can find in them."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from pytest_tooltalk.core.text_question import Context, TextQuestion
from pytest_tooltalk.language.sentences import sentences_in
from pytest_tooltalk.language.values import Meaning
from pytest_tooltalk.language.words import is_english, stem, stems
from pytest_tooltalk.scoring.text.reading import Source, Term, keys_of, plain, read, source

UNSEEN = "which is not in the dialogue or the tool results"
UNASKED = "which the user did not ask for"
LONG_TEXT = 25
"""In words."""

_LONGEST_QUOTE = 80


class Finding(NamedTuple):
    wrong: bool
    settled: bool
    """The rules have proved it. Otherwise `wrong` is a leaning, which a better judge may overrule."""
    reason: str = ""
    """What is wrong, or what may be."""
    paraphrase: bool = False
    """It would be cleared if the actual text says what the expected one does, in other words."""
    addition: str = ""
    """It would be cleared if these words follow from the request and the expected text."""


def suspicion(reason: str, *, paraphrase: bool = False, addition: str = "") -> Finding:
    return Finding(True, False, reason, paraphrase, addition)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[: _LONGEST_QUOTE - 3]}..."'


def listing(terms: Iterable[Term]) -> str:
    return ", ".join(map(quoted, list(dict.fromkeys(term.text for term in terms))[:4]))


class Background:
    """What the assistant knew in a turn. It is read once, however many texts the turn has."""

    def __init__(self, context: Context, english: bool) -> None:
        self._today, self._english = context.now.date(), english
        self.said = source(context.said, self._today, english)
        self.seen = source((*context.seen, f"{context.now:%Y-%m-%d %H:%M}"), self._today, english)

    @cached_property
    def request(self) -> Source:
        """The user's turns since the last one that asks for something to be written."""
        said = self.said.texts
        asking = (
            at
            for at, text in enumerate(said)
            if stems("writing") & read(text, self._today, self._english).words
        )
        return source(said[max(asking, default=0) :], self._today, self._english)

    @cached_property
    def passages(self) -> list[frozenset[Meaning]]:
        """The keys of each two sentences in a row that the user said."""
        sentences = [sentence for text in self.said.texts for sentence in sentences_in(text)]
        keys = [read(sentence, self._today, self._english).keys for sentence in sentences]
        return [frozenset().union(*keys[at : at + 2]) for at in range(len(keys))]


_background = lru_cache(maxsize=256)(Background)


class TextPair:
    def __init__(self, question: TextQuestion) -> None:
        context, today, expected = question.context, question.context.now.date(), question.expected or ""
        self.question = question
        self.english = english = is_english(question.actual) and is_english(
            f"{expected[:500]} {' '.join(said[-500:] for said in context.said[-2:])[-500:]}"
        )
        self.guards_only = question.covered or question.expected is None
        """Only a changed or invented fact is wrong. Nothing is required."""
        self.expected, self.actual = read(expected, today, english), read(question.actual, today, english)
        self.background = _background(context, english)
        self.said, self.seen = self.background.said, self.background.seen
        self.truth, self.beside = source((expected,), today, english), source(question.beside, today, english)
        self.sources = (self.truth, self.said, self.beside, self.seen)

    @cached_property
    def absent(self) -> list[Term]:
        """The expected terms that the actual text lacks."""
        return [term for term in self.expected.terms if not self.actual.has(term)]

    @cached_property
    def extra(self) -> list[Term]:
        """The actual terms that the expected text lacks. A synonym of a word that is there too is one."""
        unclaimed = keys_of(term for term in self.expected.terms if term.stem not in self.actual.words)
        spare = self.expected.keys - unclaimed - self.expected.words
        return [
            term
            for term in self.actual.terms
            if not self.expected.has(term)
            or (not term.value and term.among(spare) and term.keys & self.expected.keys <= spare)
        ]

    @cached_property
    def novel(self) -> list[Term]:
        """The actual words that say something and come from nowhere."""
        stand_ins = stems("negative") if self.truth.denied else frozenset()
        words = (term for term in self.extra if not term.value and term.stem not in stand_ins)
        return [term for term in words if not (self.is_filler(term) or self.is_known(term))]

    @cached_property
    def is_near_copy(self) -> bool:
        """Whether so little differs that the difference is unlikely to be a paraphrase."""
        return len(self.absent) <= 2 and len(self.extra) <= 2

    @cached_property
    def is_long_example(self) -> bool:
        return len(self.expected.text.split()) >= LONG_TEXT

    @cached_property
    def is_dictated(self) -> bool:
        """Whether two sentences in a row from the user hold most of the expected words."""
        solid = [term for term in self.expected.terms if not self.is_filler(term)]
        said = (sum(term.among(keys) for term in solid) for keys in self.background.passages)
        return 3 * max(said, default=0) >= 2 * len(solid)

    @cached_property
    def is_composed(self) -> bool:
        """Whether it is a long message whose words the user left to the assistant, such as a summary."""
        is_long = self.is_long_example or len(self.actual.text.split()) >= LONG_TEXT
        return is_long and not (self.question.title or self.is_near_copy or self.is_dictated)

    @cached_property
    def shares_a_list(self) -> bool:
        """Whether both texts have an item that the context lacks, so that both drew on something else."""
        unseen = (t for t in self.expected.terms if not (self.was_said(t) or t.among(self.seen.keys)))
        return self.expected.items > 1 and any(self.actual.has(t) and not self.is_filler(t) for t in unseen)

    def same_person(self, one: str, other: str) -> bool:
        """Whether one name is short for the other, or the two are seen as one full name."""
        one, other = plain(one), plain(other)
        both = frozenset({stem(one), stem(other)})
        return (
            one.startswith(other) or other.startswith(one) or any(both in s.full_names for s in self.sources)
        )

    def has_seen_name(self, name: str) -> bool:
        return any(stem(plain(name)) in each.keys or plain(name) in each.name_parts for each in self.sources)

    def is_known(self, term: Term) -> bool:
        if any(term.among(each.keys) for each in self.sources):
            return True
        # A point within a sentence marks a short form: "2nd ed." for "second edition".
        if not term.value and re.search(rf"\b{re.escape(term.text)}\.(?:[),]| [a-z\d])", self.actual.text):
            return any(other.stem.startswith(term.stem) for each in self.sources for other in each.terms)
        return term.text[:1].isupper() and not term.value and self.has_seen_name(term.text)

    def is_filler(self, term: Term) -> bool:
        return self.english and not term.value and term.stem in stems("light", "courtesy", "label")

    def was_said(self, term: Term) -> bool:
        return term.among(self.said.keys)

    def is_grounded(self, term: Term) -> bool:
        """Whether the assistant could have known an expected term."""
        return self.was_said(term) or term.among(self.seen.keys) or self.shares_a_list

    def instead(self, actual: str, *expected: Term) -> str:
        whose = "the user said" if self.was_said(expected[0]) else "it should be"
        return f"says {quoted(actual)}; {whose} {quoted(' '.join(term.text for term in expected))}"
