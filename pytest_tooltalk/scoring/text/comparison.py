"""The expected and the actual text side by side, with what each term rests on."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from pytest_tooltalk.core.text_question import TextQuestion
from pytest_tooltalk.scoring.text.knowledge import Source, seen_with_clock, source
from pytest_tooltalk.scoring.text.lexicon import plain, stem, stems
from pytest_tooltalk.scoring.text.reading import Reading, Term, is_english, keys_of, read

UNSEEN = "which is not in the dialogue or the tool results"
_LONGEST_QUOTE = 80


class Finding(NamedTuple):
    wrong: bool
    settled: bool
    """If not, `wrong` is only a leaning, and a better judge may overrule it."""
    reason: str = ""
    """What is wrong, or what may be."""
    paraphrase: bool = False
    """It would be cleared if the actual text says what the expected one does, in other words."""
    addition: str = ""
    """It would be cleared if these words follow from the request and the expected text."""


RIGHT = Finding(wrong=False, settled=True)


def wrong(reason: str) -> Finding:
    return Finding(wrong=True, settled=True, reason=reason)


def likely_wrong(reason: str) -> Finding:
    return Finding(wrong=True, settled=False, reason=reason)


def unless_paraphrased(reason: str) -> Finding:
    return Finding(wrong=True, settled=False, reason=reason, paraphrase=True)


def unless_implied(addition: str, reason: str) -> Finding:
    return Finding(wrong=True, settled=False, reason=reason, addition=addition)


def likely_right(doubt: str) -> Finding:
    return Finding(wrong=False, settled=False, reason=doubt)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[: _LONGEST_QUOTE - 3]}..."'


def listing(terms: Iterable[Term]) -> str:
    return ", ".join(map(quoted, list(dict.fromkeys(term.text for term in terms))[:4]))


def among(term: Term, keys: frozenset[str]) -> bool:
    return not term.keys.isdisjoint(keys)


class TextPair:
    def __init__(self, question: TextQuestion) -> None:
        context, today = question.context, question.context.now.date()
        self.question = question
        self.english = english = is_english(question.actual) and is_english(
            f"{(question.expected or '')[:500]} {' '.join(context.said[-2:])[-500:]}"
        )
        self.guards_only = question.covered or question.expected is None
        self.expected = self._read(question.expected or "")
        self.actual = self._read(question.actual)
        self.said: Source = source(context.said, today, english)
        self.seen: Source = source(seen_with_clock(context), today, english)
        self.beside: Source = source(question.beside, today, english)
        self.truth: Source = source((question.expected or "",), today, english)
        self.sources = (self.truth, self.said, self.beside, self.seen)

    @cached_property
    def absent(self) -> list[Term]:
        """The expected terms that the actual text lacks."""
        return _unmatched(self.expected, self.actual)

    @cached_property
    def extra(self) -> list[Term]:
        """The actual terms that the expected text lacks."""
        unmatched = set(_unmatched(self.actual, self.expected))
        # A synonym of a word that is also there as it stands is a word more.
        unclaimed = keys_of(term for term in self.expected.terms if term.stem not in self.actual.words)
        spare = self.expected.keys - unclaimed - self.expected.words
        return [
            term
            for term in self.actual.terms
            if term in unmatched
            or (not term.fact and term.keys & self.expected.keys <= spare and among(term, spare))
        ]

    @cached_property
    def is_near_copy(self) -> bool:
        """Whether so little differs that the difference is unlikely to be a paraphrase."""
        return len(self.absent) <= 2 and len(self.extra) <= 2

    @cached_property
    def novel(self) -> list[Term]:
        """The actual words that say something and come from nowhere."""
        stand_ins = stems("negative") if self.truth.denied else frozenset()
        words = (term for term in self.extra if not term.fact and term.stem not in stand_ins)
        return [term for term in words if not (self.is_filler(term) or self.is_known(term))]

    @cached_property
    def request(self) -> Source:
        """The user's turns since the last one that asks for something to be written."""
        said = self.question.context.said
        starts = (at for at in reversed(range(len(said))) if stems("writing") & self._read(said[at]).words)
        return source(said[next(starts, 0) :], self.question.context.now.date(), self.english)

    @cached_property
    def looked_up(self) -> set[str]:
        """The stems of the values in tool results that the expected text repeats whole."""
        found: set[str] = set()
        length = len(self.expected.terms)
        for reading in self.seen.readings:
            if min(2, length) <= len(reading.terms) <= length:
                words = [term.stem for term in reading.terms]
                if 5 * sum(word in self.expected.words for word in words) >= 4 * len(words):
                    found.update(words)
        return found

    @cached_property
    def shares_a_source(self) -> bool:
        """Whether both texts have a detail that the context lacks, so that both drew on something else."""
        absent, is_list = set(self.absent), self.expected.items > 1
        details = (
            term for term in self.expected.terms if term.fact or (is_list and not self.is_filler(term))
        )
        return any(
            term not in absent and not (term.fact and term.fact.weak)
            for term in details
            if not (self.was_said(term) or among(term, self.seen.keys))
        )

    @cached_property
    def full_names(self) -> set[frozenset[str]]:
        """The stems of each two capitalised words that are seen side by side."""
        return {
            frozenset({first.stem, last.stem})
            for each in self.sources
            for reading in each.readings
            for first, last in pairwise(reading.terms)
            if first.after == last.stem and first.text.istitle() and last.text.istitle()
        }

    def _read(self, text: str) -> Reading:
        return read(text, self.question.context.now.date(), self.english)

    def same_person(self, one: str, other: str) -> bool:
        """Whether one name is short for the other, or the two are seen as one full name."""
        one, other = plain(one), plain(other)
        return one.startswith(other) or other.startswith(one) or {stem(one), stem(other)} in self.full_names

    def has_seen_name(self, name: str) -> bool:
        word = plain(name)
        return any(stem(word) in each.keys or word in each.name_parts for each in self.sources)

    def is_known(self, term: Term) -> bool:
        word = plain(term.text)
        if self.english and term.fact and term.fact.kind == "number" and not _may_be_an_hour(term):
            return any(key in each.keys for key in term.keys if key.startswith("n:") for each in self.sources)
        return any(
            among(term, each.keys) or (term.text[:1].isupper() and word in each.name_parts)
            for each in self.sources
        )

    def is_filler(self, term: Term) -> bool:
        return self.english and any(term.stem in stems(kind) for kind in ("light", "courtesy", "label"))

    def was_said(self, term: Term) -> bool:
        return among(term, self.said.keys)

    def is_grounded(self, term: Term) -> bool:
        """Whether the assistant could have known an expected term."""
        is_visible = self.was_said(term) or among(term, self.seen.keys)
        return is_visible or (self.shares_a_source and bool(term.fact))

    def instead(self, actual: str, *expected: Term) -> str:
        whose = "the user said" if self.was_said(expected[0]) else "it should be"
        return f"says {quoted(actual)}; {whose} {quoted(' '.join(term.text for term in expected))}"


def _may_be_an_hour(number: Term) -> bool:
    follows_a_day = number.before.startswith("d:")
    return (
        follows_a_day
        or number.before in stems("timing")
        or number.after in ("to", "or", "and", "until", "sharp")
    )


def _unmatched(reading: Reading, other: Reading) -> list[Term]:
    keys = other.keys | _compounds(other)
    # "Next Friday" is not "this Friday", though a bare "Friday" may be either.
    shifts = {
        (key, term.fact.shift) for term in other.terms if term.fact for key in term.keys if key[0] in "wp"
    }
    placed = {key for key, _ in shifts}

    def is_matched(term: Term) -> bool:
        if term.fact and term.fact.shift and (shared := term.keys & placed):
            return any((key, shift) in shifts for key in shared for shift in ("", term.fact.shift))
        return among(term, keys) or not keys.isdisjoint(_joins(term))

    return [term for term in reading.terms if not is_matched(term)]


def _joins(term: Term) -> tuple[str, str]:
    """The term written as one with a neighbour: "day care" as "daycare", "LH 452" as "LH452"."""
    return _join(term.before, term.stem), _join(term.stem, term.after)


def _join(first: str, second: str) -> str:
    if first.startswith("n:") or second.startswith("n:"):
        return f"c:{first.removeprefix('n:')}{second.removeprefix('n:')}"
    return first + second


def _compounds(reading: Reading) -> frozenset[str]:
    return frozenset(join for term in reading.terms for join in _joins(term))
