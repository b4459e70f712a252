"""Rules that find the right words turned round: an opposite, or two things in each other's places."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from pytest_tooltalk.scoring.text.comparison import (
    Finding,
    TextPair,
    among,
    likely_right,
    likely_wrong,
    quoted,
    wrong,
)
from pytest_tooltalk.scoring.text.lexicon import sides, stems
from pytest_tooltalk.scoring.text.reading import EDGE, Reading, Term, keys_of

_SAME_WAY = {"into": "to", "onto": "to", "until": "to", "till": "to"}
_MOST_CROSSED = 20


def contrasts(texts: TextPair) -> Iterator[Finding]:
    """A word in the place of one that excludes it: "dinner" for "lunch", "after" for "before"."""
    taken, kept = _sides_taken(texts.expected), _sides_taken(texts.actual)
    rivals = {
        contrast: term
        for term in texts.actual.terms
        for contrast, side in _sides(term).items()
        if (contrast, side) not in taken
    }
    reworded = keys_of(t for t in texts.actual.terms if t.stem not in texts.expected.words)
    for term in texts.expected.terms:
        for contrast, side in _sides(term).items():
            rival = rivals.get(contrast)
            if (
                not rival
                or (contrast, side) in kept
                or rival.negated != term.negated
                or among(term, rival.keys)
            ):
                continue
            if not texts.is_grounded(term):
                continue
            is_loose = term.light or rival.light or texts.was_said(rival) or among(term, reworded)
            is_pointed = texts.is_near_copy or term.frame[1] == rival.frame[1] != EDGE
            if term.frame == rival.frame != (EDGE, EDGE):
                yield wrong(texts.instead(rival.text, term))
            elif not is_loose and (is_pointed or not (texts.is_filler(rival) or texts.question.covered)):
                yield likely_wrong(texts.instead(rival.text, term))
    yield from _contrasting_prepositions(texts)


def _sides(term: Term) -> dict[int, int]:
    """A fact has its value for a stem, yet "first" is still the opposite of "last"."""
    return sides(term.text.casefold() if term.fact else term.stem)


def _sides_taken(reading: Reading) -> set[tuple[int, int]]:
    return {
        side for each in (*map(sides, reading.words), *map(_sides, reading.terms)) for side in each.items()
    }


def _contrasting_prepositions(texts: TextPair) -> Iterator[Finding]:
    expected = {term.stem: term for term in texts.expected.terms if term.before in texts.said.keys}
    for term in texts.actual.terms:
        other = expected.get(term.stem)
        if not other or other.before in texts.actual.words or term.before in texts.expected.words:
            continue
        theirs = sides(other.before)
        is_opposed = any(theirs.get(contrast, side) != side for contrast, side in sides(term.before).items())
        # "From Friday" may say the same as "to Friday", but "from Ann" never says "to Ann".
        is_turned = {term.before, other.before} == {"to", "from"} and (term.name or other.name)
        is_opposed |= is_turned and texts.is_near_copy
        if is_opposed and other.before in stems("preposition") and term.negated == other.negated:
            is_loose = texts.question.covered and not texts.is_near_copy
            reason = f"says the opposite of what the user said about {quoted(term.text)}"
            yield likely_right(reason) if is_loose else likely_wrong(reason)


def swaps(texts: TextPair) -> Iterator[Finding]:
    """Two things in each other's places: "from Rome to Oslo", "2 pears and 3 plums"."""
    ours, theirs = _places(texts.actual), _places(texts.expected)
    canonical = {key: term.stem for term in texts.expected.terms if term.fact for key in term.keys}
    moved = {}
    for place, term in ours.items():
        word = next((canonical[key] for key in sorted(term.keys) if key in canonical), term.stem)
        if (other := theirs.get(place)) and other.keys.isdisjoint(term.keys):
            moved[word, other.stem] = term, other
    for (word, other_word), (term, other) in moved.items():
        if (other_word, word) in moved:
            yield wrong(f"swaps {quoted(term.text)} and {quoted(other.text)}")


def _places(reading: Reading) -> dict[str, Term]:
    """The terms that a place singles out: the one after "from", the number before "pears"."""
    found: dict[str, list[Term]] = {}
    content = {term.stem for term in reading.terms if not term.fact}
    for term in reading.terms:
        if term.before in stems("preposition") or (term.fact and term.before in content):
            found.setdefault(f"after {_SAME_WAY.get(term.before, term.before)}", []).append(term)
        if term.fact and term.frame[0] in content and term.frame[0] != term.before:
            found.setdefault(f"after {term.frame[0]}", []).append(term)
        if (term.fact and term.after in content) or (sides(term.stem) and term.after != EDGE):
            found.setdefault(f"before {term.after}", []).append(term)
    if sum(len(clause.terms) > 1 for clause in reading.clauses) > 1:
        for term in reading.terms:
            if term.frame[0] == EDGE != term.frame[1] and not term.light:
                found.setdefault(f"subject of {term.frame[1]}", []).append(term)
            elif term.frame[1] == EDGE != term.frame[0] and term.noun:
                found.setdefault(f"object of {term.frame[0]}", []).append(term)
    return {place: terms[0] for place, terms in found.items() if len(terms) == 1}


def crossed_clauses(texts: TextPair) -> Iterator[Finding]:
    """Two facts, each in the other's clause: "gate 4 is shut, use gate 7"."""
    ours, theirs = _companions(texts.actual), _companions(texts.expected)
    shared = [keys for keys in theirs if keys in ours][:_MOST_CROSSED]
    for one, other in combinations(shared, 2):
        (first, with_first), (second, with_second) = ours[one], ours[other]
        stays = with_first & theirs[one][1] or with_second & theirs[other][1]
        crosses = with_first & theirs[other][1] and with_second & theirs[one][1]
        if crosses and not stays and first.before == second.before:
            yield likely_wrong(f"swaps {quoted(first.text)} and {quoted(second.text)}")


def _companions(reading: Reading) -> dict[frozenset[str], tuple[Term, frozenset[str]]]:
    """Each fact that occurs once, under its keys, with the words that only its clause has."""
    clauses = Counter(word for clause in reading.clauses for word in {term.stem for term in clause.terms})
    found: dict[frozenset[str], tuple[Term, frozenset[str]]] = {}
    for clause in reading.clauses:
        own = frozenset(term.stem for term in clause.terms if not term.fact and clauses[term.stem] == 1)
        found |= {term.keys: (term, own) for term in clause.terms if term.fact and clauses[term.stem] == 1}
    return found


def moves_back(texts: TextPair) -> Iterator[Finding]:
    """The new value given as the old: "at 2 instead of 3" for "moved to 3"."""
    current = keys_of(term for term in texts.actual.terms if not term.negated)
    targets = [term for term in texts.expected.terms if term.fact and term.before == "to"]
    lost = keys_of(term for term in targets if not among(term, current))
    for term in texts.actual.terms:
        if term.before in stems("replacing") and among(term, lost):
            yield likely_wrong(f"gives {quoted(term.text)} as the old value; it is the new one")
