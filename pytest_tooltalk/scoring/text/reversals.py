"""Rules that find the right words turned round: opposed, swapped, denied or called off."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from pytest_tooltalk.language.values import Meaning
from pytest_tooltalk.language.words import are_opposed, senses, sides, stem, stems
from pytest_tooltalk.scoring.text.comparison import UNASKED, Finding, TextPair, quoted, suspicion
from pytest_tooltalk.scoring.text.copies import unasked_denial
from pytest_tooltalk.scoring.text.reading import EDGE, Clause, Reading, Term, keys_of

_SAME_WAY = {"into": "to", "onto": "to", "until": "to", "till": "to"}


def opposites(texts: TextPair) -> Iterator[Finding]:
    """A word in the place of one that excludes it: "dinner" for "lunch", "after 3" for "before 3"."""
    taken, kept = _sides_taken(texts.expected), _sides_taken(texts.actual)
    rivals = {pair[0]: term for term in texts.actual.terms for pair in _sides(term) if pair not in taken}
    is_free = (texts.question.covered or texts.is_composed) and not texts.is_near_copy
    for term in filter(texts.is_grounded, texts.expected.terms):
        for rival in (rivals[pair[0]] for pair in _sides(term) if pair[0] in rivals and pair not in kept):
            is_loose = term.light or rival.light or texts.was_said(rival) or texts.actual.has(term)
            is_pointed = not is_loose and (not is_free or term.frame[1] == rival.frame[1] != EDGE)
            if rival.negated == term.negated and (term.frame == rival.frame != (EDGE, EDGE) or is_pointed):
                yield suspicion(texts.instead(rival.text, term))
    if is_free:
        return
    placed = {
        term.stem: term
        for term in texts.expected.terms
        if term.before in stems("preposition") & texts.said.keys
    }
    for term in texts.actual.terms:
        other = placed.get(term.stem)
        if not other or other.before in texts.actual.words or term.before in texts.expected.words:
            continue
        is_turned = term.name and texts.is_near_copy and {term.before, other.before} == {"to", "from"}
        if (is_turned or are_opposed(term.before, other.before)) and term.negated == other.negated:
            yield suspicion(f"says the opposite of what the user said about {quoted(term.text)}")


def _sides(term: Term) -> list[tuple[int, int]]:
    """ "First" is read as a number, yet it is the opposite of "last"."""
    return list(sides(term.text.casefold() if term.value else term.stem).items())


def _sides_taken(reading: Reading) -> set[tuple[int, int]]:
    words = {pair for word in reading.words for pair in sides(word).items()}
    return words.union(*map(_sides, reading.terms))


def swaps(texts: TextPair) -> Iterator[Finding]:
    """Two things in each other's places: "from Rome to Oslo", "2 pears and 3 plums"."""
    ours, theirs = _places(texts.actual), _places(texts.expected)
    same = {key: term.stem for term in texts.expected.terms if term.value for key in term.keys}
    moved = {}
    for place, term in ours.items():
        if (other := theirs.get(place)) and not other.among(term.keys):
            moved[min((same[key] for key in term.keys if key in same), default=term.stem), other.stem] = (
                term,
                other,
            )
    for (word, other_word), (term, other) in moved.items():
        if (other_word, word) in moved:
            yield suspicion(f"swaps {quoted(term.text)} and {quoted(other.text)}")


def _places(reading: Reading) -> dict[str, Term]:
    """The terms that a place singles out: the one after "from", the number before "pears"."""
    found = defaultdict(list)
    content = {term.stem for term in reading.terms if not term.value}
    for term in reading.terms:
        if term.before in stems("preposition") or (term.value and term.before in content):
            found[f"after {_SAME_WAY.get(term.before, term.before)}"].append(term)
        if term.value and term.frame[0] in content and term.frame[0] != term.before:
            found[f"after {term.frame[0]}"].append(term)
        if (term.value and term.after in content) or (sides(term.stem) and term.after != EDGE):
            found[f"before {term.after}"].append(term)
    return {place: terms[0] for place, terms in found.items() if len(terms) == 1}


def roles(texts: TextPair) -> Iterator[Finding]:
    """The writer in the reader's place, or the reverse: "I'll bring wine" for "Please bring wine"."""
    ours, theirs = _deeds(texts.actual), _deeds(texts.expected)
    asked = (texts.background.request if texts.question.covered else texts.said).keys
    for (word, doer), term in ours.items():
        other = word, "you" if doer == "i" else "i"
        is_turned = other in theirs and other not in ours and (word, doer) not in theirs
        if is_turned and term.among(asked) and not term.light and term.stem not in stems("mutual"):
            who = "writer" if doer == "i" else "reader"
            yield suspicion(f"gives {quoted(term.text)} to the {who}; the user meant it the other way round")


def _deeds(reading: Reading) -> dict[tuple[str, str], Term]:
    """Each verb that has a doer, alone and with its object, as two people may bring different things."""
    verbs = (term for term in reading.terms if term.doer and not term.value)
    return {(deed, term.doer): term for term in verbs for deed in (term.stem, f"{term.stem} {term.frame[1]}")}


def added_denials(texts: TextPair) -> Iterator[Finding]:
    """A denial of something that the expected text affirms. Without one, the request stands in for it."""
    references = [texts.expected] if texts.question.expected is not None else texts.said.readings[-1:]
    affirmed = frozenset[Meaning]().union(*map(_affirmed, references))
    deniable = frozenset[Meaning]().union(*(_deniable(each, texts) for each in references))
    still_affirmed = _affirmed(texts.actual)
    is_request = all(map(_asks, texts.expected.clauses)) and any(map(_asks, texts.actual.clauses))
    for clause in texts.actual.clauses:
        if not clause.denies or not stems("conditional").isdisjoint(clause.words):
            continue
        head, denied = _head(clause), [term for term in clause.terms if term.negated]
        if any(term.among(texts.truth.denied) for term in denied) or (head and head.among(texts.said.denied)):
            continue
        # "I don't have the form" may be why the form is asked for.
        if is_request and any(
            pair[0] == "not" and pair[1] in stems("obtaining") for pair in pairwise(clause.words)
        ):
            continue
        if head and head.among(affirmed) and not (head.among(still_affirmed) or head.among(deniable)):
            yield suspicion(unasked_denial(clause.text), paraphrase=not texts.is_near_copy)


def _asks(clause: Clause) -> bool:
    return clause.supposes or not stems("asking").isdisjoint(clause.words)


def _deniable(reference: Reading, texts: TextPair) -> frozenset[Meaning]:
    """What a denial may be about and still agree: the lesson, if it is to be skipped or moved."""
    keys: set[Meaning] = set()
    for clause in reference.clauses:
        moving = senses(stem("reschedule"))
        setbacks = [term for term in clause.terms if term.stem in stems("negative") or term.among(moving)]
        is_off = not stems("negative").isdisjoint(set(clause.words) - texts.actual.words)
        if clause.denies or is_off or any(map(texts.is_grounded, setbacks)):
            keys |= {*clause.words, *keys_of(clause.terms)} - keys_of(setbacks)
    return frozenset(keys)


def dropped_denials(texts: TextPair) -> Iterator[Finding]:
    """A denial of the expected text that survives in no form, not even as "miss" for "can't attend"."""
    denials = [clause for clause in texts.expected.clauses if clause.denies and not clause.supposes]
    is_grounded = any(each.denied or stems("negative") & each.keys for each in (texts.said, texts.seen))
    stands_in = stems("negative") & (texts.actual.words - texts.expected.words) or any(
        term.stem.startswith(("un", "non")) or term.stem == "0" for term in texts.extra
    )
    ours = [clause for clause in texts.actual.clauses if clause.denies and not clause.supposes]
    # "I'd love to come, but I can't" denies what it leaves unsaid.
    if not denials or not is_grounded or stands_in or not all(map(_head, ours)):
        return
    affirmed, denied = _affirmed(texts.actual), _denied(texts)
    opposed = {line for term in texts.extra for line in sides(term.stem)}
    for clause in denials:
        head = _head(clause)
        if head and (head.among(denied) or opposed & sides(head.stem).keys()):
            continue
        # "Wait until it is dry" says "not until it is dry".
        if "until" in clause.words and stems("waiting") & (texts.actual.words - texts.expected.words):
            continue
        is_asked = not ours and (not head or head.among(texts.said.denied))
        is_there = not texts.guards_only or any(
            term.negated and term.among(affirmed) for term in clause.terms
        )
        if (head and head.among(affirmed) and not (ours and texts.is_composed)) or (is_asked and is_there):
            yield suspicion(f"drops the denial in {quoted(clause.text)}", paraphrase=not texts.is_near_copy)


def _denied(texts: TextPair) -> frozenset[Meaning]:
    """What follows a "not". If that says nothing, also what precedes it: "Friday won't work"."""
    denied: list[Term] = []
    for previous, clause in pairwise([None, *texts.actual.clauses]):
        assert clause
        negated = [term for term in clause.terms if term.negated]
        is_empty = all(texts.is_filler(term) and term.stem not in texts.expected.words for term in negated)
        denied += clause.terms if negated and is_empty else negated
        denied += previous.terms if negated and previous and previous.is_label else ()
    return keys_of(denied)


def foreign_denials(texts: TextPair) -> Iterator[Finding]:
    """Outside English, a denial is told only if it is nearly the whole difference."""
    ours, theirs = (any(clause.denies for clause in each.clauses) for each in (texts.actual, texts.expected))
    is_near = max(len(texts.absent), len(texts.extra)) <= max(1, len(texts.expected.terms) // 3)
    if ours != theirs and texts.question.expected is not None and is_near:
        yield suspicion("adds a denial" if ours else "drops a denial")


def _head(clause: Clause) -> Term | None:
    """What a clause denies: the first word of substance after the "not", else any, else the one before."""
    denied = [term for term in clause.terms if term.negated]
    solid = (term for term in denied if not term.value and not term.light)
    return next(solid, None) or next(iter(denied), None) or next(reversed(clause.terms), None)


def _affirmed(reading: Reading) -> frozenset[Meaning]:
    return keys_of(
        term
        for clause in reading.clauses
        for term in clause.terms
        if not term.negated and (not clause.denies or (clause.terms[-1].negated and not clause.supposes))
    )


def cancellations(texts: TextPair) -> Iterator[Finding]:
    """A word that calls the matter off, when nobody asked for that."""
    extra = set(texts.extra)
    has_cause = texts.truth.denied or any(
        texts.was_said(t) for t in texts.absent if t.stem in stems("negative")
    )
    # Where wording is free, a text may recall a cancellation that has come up.
    may_recall = (texts.question.covered or texts.is_composed) and any(
        stems("removing") & each.keys for each in (texts.said, texts.seen)
    )
    for clause in texts.actual.clauses:
        for term in clause.terms:
            ceases = term.stem in stems("ceasing") and not term.noun
            if not (ceases or term.stem in stems("cancelling")) or term not in extra:
                continue
            if term.negated or clause.supposes or term.among(texts.beside.keys):
                continue
            # "Please ignore the earlier invite" calls off something else.
            if (
                texts.question.covered
                and term.after.isalpha()
                and term.after == term.frame[1] not in texts.expected.words
            ):
                continue
            # "Cancelled: ..." and "Cancel the ..." turn a title round, whatever else has been cancelled.
            is_stamp = len(clause.terms) == 1 or (texts.question.title and term.frame[0] == EDGE)
            is_stamp &= texts.question.expected is not None
            is_excused = has_cause and not (len(clause.words) == 1 and not texts.absent)
            if not is_excused and (is_stamp or not (may_recall or texts.was_said(term))):
                yield suspicion(f"says {quoted(term.text)}, {UNASKED}")
