"""Which terms of the expected text the user asked for, and which of those the actual text lacks."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pytest_tooltalk.scoring.text.comparison import Finding, TextPair, among, unless_paraphrased
from pytest_tooltalk.scoring.text.lexicon import plain, stems
from pytest_tooltalk.scoring.text.reading import EDGE, Reading, Term

_LONGEST_NAME = 30


def required_terms(texts: TextPair) -> list[Term]:
    """Those that the user said or that were looked up, as against the ground truth's flourishes."""
    is_title = texts.question.title
    optional = set(_small_talk(texts))
    optional_stems = stems("label") if is_title else _addressees(texts)

    def is_required(term: Term) -> bool:
        if not term.fact:
            is_listed = texts.expected.items and texts.shares_a_source and not texts.is_filler(term)
            is_asked = texts.was_said(term) or term.stem in texts.looked_up or bool(is_listed)
            # "BA212" is enough for "flight BA212".
            is_asked &= not (term.stem in stems("numbered") and term.after.startswith("c:"))
            return is_asked and not (term.light or term in optional or term.stem in optional_stems)
        if term.fact.weak or (is_title and _is_when(term)):
            return False
        return texts.was_said(term) if term.fact.kind in ("day", "period") else texts.is_grounded(term)

    return [term for term in texts.expected.terms if is_required(term)]


def _is_when(term: Term) -> bool:
    """Whether it says when, which the call's other arguments do better than its title."""
    assert term.fact
    return term.fact.kind not in ("number", "code") or term.before in ("at", "by", "on", "around", "until")


def _small_talk(texts: TextPair) -> Iterator[Term]:
    # A bare "Thanks" from the user is meant for the assistant.
    said = (clause for reading in texts.said.readings for clause in reading.clauses)
    is_to_thank = any("thank" in clause.words and len(clause.terms) > 1 for clause in said)
    for clause in texts.expected.clauses:
        is_polite = clause.words[:1] == ("if",) and all(map(texts.is_filler, clause.terms))
        introduces = clause.text.casefold().startswith("this is") and all(term.name for term in clause.terms)
        for term in clause.terms:
            if is_polite or introduces or (term.stem == "thank" and not is_to_thank):
                yield term


def _addressees(texts: TextPair) -> frozenset[str]:
    """The stems of the people spoken to, whom a message need not name."""
    told = {
        term.stem
        for reading in texts.said.readings
        for term in reading.terms
        if term.before in stems("telling") or term.frame[0] in stems("instruction")
    }
    # A name on its own is a form of address: "Well done, Ann!"
    called = {each.words[0] for each in texts.expected.clauses if len(each.words) == 1 and not each.is_item}
    return texts.said.names & (told | called)


def missing_terms(texts: TextPair, required: Sequence[Term]) -> list[Term]:
    absent = set(texts.absent)
    capitalised = (term.text for term in texts.extra if term.text[:1].isupper() and texts.is_known(term))
    named = (*texts.actual.greeted, *texts.actual.signed, *capitalised)
    names = set(map(plain, named))
    denies = any(term.negated for term in texts.extra)
    implies_denial = any(term.stem in stems("negative") for term in texts.extra)

    def is_named(term: Term) -> bool:
        """Whether the person is greeted, called by a shorter name, or the one whom the call goes to."""
        word = plain(term.text)[:_LONGEST_NAME]
        is_short = any(word[:end] in names for end in range(2, len(word) + 1))
        return term.text.istitle() and (is_short or word in texts.beside.name_parts)

    def is_turned_round(term: Term) -> bool:
        """As "broken" is in "not working", and "can't attend" in "will miss"."""
        return (denies and term.stem in stems("negative")) or (implies_denial and term.before == "not")

    return [
        term
        for term in required
        if term in absent and not (among(term, texts.beside.keys) or is_named(term) or is_turned_round(term))
    ]


def substitutions(texts: TextPair, missing: Sequence[Term]) -> Iterator[Finding]:
    """Other words between the same neighbours: "pay the phone bill" for "pay the water bill"."""
    own = [term for term in texts.extra if not term.fact and not term.light]
    is_only_change = len(missing) == len(texts.novel) == 1
    rivals = {frame: run for run in _runs(texts.actual, own) for frame in _frames(run)}
    for run in _runs(texts.expected, [term for term in missing if not term.fact]):
        rival = next((rivals[frame] for frame in _frames(run) if frame in rivals), None)
        if not rival and len(own) == 1 and texts.is_near_copy and _share_a_side(run, own):
            rival = own
        if not rival or (run[-1].stem in stems("label") and all(map(texts.is_known, rival))):
            continue
        if (
            texts.is_near_copy
            or (is_only_change and rival == texts.novel)
            or (run[-1].noun and rival[-1].noun)
        ):
            yield unless_paraphrased(texts.instead(" ".join(term.text for term in rival), *run))


def _runs(reading: Reading, terms: Sequence[Term]) -> Iterator[list[Term]]:
    """The stretches of these terms that no other term interrupts."""
    chosen = set(terms)
    for clause in reading.clauses:
        yield from (list(run) for is_chosen, run in groupby(clause.terms, chosen.__contains__) if is_chosen)


def _frames(run: Sequence[Term]) -> list[tuple[str, str]]:
    frames = [(run[0].before, run[-1].after), (run[0].frame[0], run[-1].frame[1])]
    return [frame for frame in frames if frame != (EDGE, EDGE)]


def _share_a_side(run: Sequence[Term], other: Sequence[Term]) -> bool:
    return run[0].frame[0] == other[0].frame[0] != EDGE or run[-1].frame[1] == other[-1].frame[1] != EDGE
