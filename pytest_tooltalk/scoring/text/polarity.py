"""Rules that find a denial that was added or dropped."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pytest_tooltalk.scoring.text.comparison import (
    Finding,
    TextPair,
    among,
    likely_right,
    likely_wrong,
    quoted,
    unless_implied,
    unless_paraphrased,
    wrong,
)
from pytest_tooltalk.scoring.text.lexicon import senses, sides, stem, stems
from pytest_tooltalk.scoring.text.reading import Clause, Reading, Term, keys_of

_NOT = re.compile(r"(?:\bdo(?:es)? ?)?(?:\bnot|n['’]t|\bnever)\b", re.IGNORECASE)
_ASIDES = re.compile(r"i (?:did|have) (?:not|none of|neither(?: of)?)")
_TURNING_UP = frozenset({"make_it", "make", "come", "attend", "go", "happen"})


def inserted_denials(texts: TextPair) -> Iterator[Finding]:
    """A stretch of the expected text with a "not" put in, whatever its language or grammar."""
    if not _NOT.search(texts.question.actual):
        return
    expected = {(words, count) for _, words, count in _stretches(texts.question.expected or "")}
    actual = list(_stretches(texts.question.actual))
    lost = expected - {(words, count) for _, words, count in actual}
    for text, words, count in actual:
        if (words, count - 1) in lost and (words, count) not in expected and len(text.split()) > 2:
            yield wrong(_unasked(text))


def _unasked(denial: str) -> str:
    return f"says {quoted(denial)}, a denial that the user did not ask for"


def _stretches(text: str) -> Iterator[tuple[str, tuple[str, ...], int]]:
    """What stands between pauses, questions aside: its text, its other words, and its number of denials."""
    for stretch in re.split(r"[.!;:,](?!\S)|\n|(?<=\?)", text):
        rest, count = _NOT.subn(" ", stretch)
        if not stretch.endswith("?"):
            yield stretch.strip(), tuple(re.findall(r"\w+", rest.casefold())), count


def flipped_clauses(texts: TextPair) -> Iterator[Finding]:
    """A clause of the expected text, the same but for a negator."""
    expected, actual = _polarities(texts.expected), _polarities(texts.actual)
    for (content, denies), clause in actual.items():
        opposite = content, not denies
        if not denies or opposite not in expected or opposite in actual or (content, True) in expected:
            continue
        # "No water" may stand for "the water is off".
        if stems("negative").isdisjoint(set(expected[opposite].words) - set(clause.words)):
            yield wrong(_unasked(clause.text))


def _polarities(reading: Reading) -> dict[tuple[frozenset[str], bool], Clause]:
    """Each statement under its content and whether it denies it. A lone word may be a correction."""
    return {
        (frozenset(term.stem for term in clause.terms), clause.denies): clause
        for clause in reading.clauses
        if len(clause.terms) > 1 and not clause.supposes
    }


def added_denials(texts: TextPair) -> Iterator[Finding]:
    references = [texts.expected] if texts.question.expected is not None else texts.said.readings[-1:]
    affirmed = frozenset().union(*map(_affirmed, references))
    still_affirmed = _affirmed(texts.actual)
    deniable = frozenset().union(*(_deniable(each, texts) for each in references))
    opposed = {contrast for each in references for word in each.words for contrast in sides(word)}
    for clause in _unasked_denials(texts):
        head = _head(clause)
        reason = _unasked(clause.text)
        denied = [term for term in clause.terms if term.negated and not term.light] or clause.terms
        lost = [term for term in denied if among(term, affirmed) and not among(term, still_affirmed)]
        if clause.words[0] == "which" and head and head.name and head.text.endswith("'s"):
            continue  # "An account, which isn't Ann's," denies only whose it is.
        if clause.supposes and not lost:
            continue
        if texts.question.covered and _explains_a_request(clause, texts):
            yield likely_right(reason)
            continue
        # "Is not back at 5" denies the time.
        if head and head.light and head.stem not in _TURNING_UP and lost and lost[0].fact:
            head = lost[0]
        if head and head in lost and not among(head, deniable):
            yield (wrong if texts.is_near_copy and not clause.supposes else unless_paraphrased)(reason)
        elif deniable or (head and (among(head, texts.seen.denied) or opposed & sides(head.stem).keys())):
            yield likely_right(reason)
        elif lost or head is None or head.stem in _TURNING_UP or among(head, affirmed):
            yield unless_implied(clause.text, reason)
        else:
            yield likely_right(reason)


def _explains_a_request(denial: Clause, texts: TextPair) -> bool:
    """Whether it says that what is asked for has not come: "We haven't had the form. Could you send it?"."""
    verbs = (word for word in denial.words if word not in ("yet", stem("still"), "been"))
    if not any(first == "not" and second in stems("obtaining") for first, second in pairwise(verbs)):
        return False
    stated = [clause for clause in texts.expected.clauses if not _is_request(clause)]
    keys = keys_of(term for clause in stated for term in clause.terms)
    return (
        len(stated) < len(texts.expected.clauses)
        and not any(among(term, keys) for term in denial.terms)
        and any(map(_is_request, texts.actual.clauses))
    )


def _is_request(clause: Clause) -> bool:
    return not clause.denies and (clause.supposes or not stems("asking").isdisjoint(clause.words))


def _unasked_denials(texts: TextPair) -> Iterator[Clause]:
    # "At 7, not 6" says the same as "moved from 6 to 7".
    former = keys_of(
        term for each in texts.said.readings for term in each.terms if term.before in ("from", "of")
    )
    has_deeds = any(term.doer == "i" for term in texts.expected.terms)
    for clause in texts.actual.clauses:
        if not clause.denies or not stems("conditional").isdisjoint(clause.words):
            continue
        head = _head(clause)
        is_expected = any(term.negated and among(term, texts.truth.denied) for term in clause.terms)
        is_correction = head and clause.words[0] == "not" and len(clause.terms) == 1 and among(head, former)
        # "It told me to pay. I didn't." denies nothing that the writer was to have done.
        is_aside = not has_deeds and _ASIDES.fullmatch(" ".join(clause.words))
        if not (is_expected or is_correction or is_aside or (head and among(head, texts.said.denied))):
            yield clause


def _deniable(reference: Reading, texts: TextPair) -> frozenset[str]:
    """What a denial may be about and still agree: the lesson, if it is to be skipped or moved."""
    moving = senses(stem("reschedule"))
    keys: set[str] = set()
    for clause in reference.clauses:
        setbacks = [term for term in clause.terms if term.stem in stems("negative") or among(term, moving)]
        is_off = not stems("negative").isdisjoint(set(clause.words) - texts.actual.words)
        if clause.denies or is_off or any(map(texts.is_grounded, setbacks)):
            keys.update(clause.words, *(term.keys for term in clause.terms))
            keys.difference_update(*(term.keys for term in setbacks))
    return frozenset(keys)


def dropped_denials(texts: TextPair) -> Iterator[Finding]:
    if not any(map(_is_negative, (*texts.said.readings, *texts.seen.readings))):
        return
    affirmed = _affirmed(texts.actual)
    denied = keys_of(term for clause in texts.actual.clauses for term in _denied(clause, texts))
    # "Lift: do not use" denies its label.
    labels = (one for one, other in pairwise(texts.actual.clauses) if one.is_label and other.denies)
    denied |= keys_of(term for label in labels for term in label.terms)
    denies = any(clause.denies and not clause.supposes for clause in texts.actual.clauses)
    # "I'd love to come, but I can't" denies what it leaves unsaid.
    trails_off = any(clause.denies and not _head(clause) for clause in texts.actual.clauses)
    statements = {word for clause in texts.actual.clauses if not clause.denies for word in clause.words}
    waits = not stems("waiting").isdisjoint(statements - texts.expected.words)
    waits |= any(
        term.fact and term.before in stems("opening") - texts.expected.words for term in texts.actual.terms
    )
    stands_in = not stems("negative").isdisjoint(texts.actual.words - texts.expected.words) or any(
        term.stem.startswith(("un", "non", "n:0")) for term in texts.extra
    )
    opposed = {contrast for term in texts.extra for contrast in sides(term.stem)}
    for clause in texts.expected.clauses:
        head = _head(clause)
        if not clause.denies or clause.supposes or trails_off or (head and among(head, denied)):
            continue
        reason = f"drops the denial in {quoted(clause.text)}"
        if stands_in or (waits and "until" in clause.words) or (head and opposed & sides(head.stem).keys()):
            yield likely_right(reason)
        elif head and among(head, affirmed):
            yield wrong(reason) if texts.is_near_copy and not denies else unless_paraphrased(reason)
        elif not denies and (head is None or among(head, texts.said.denied)):
            yield (
                likely_right(reason)
                if texts.guards_only and not _overlaps(clause, affirmed)
                else unless_paraphrased(reason)
            )


def _denied(clause: Clause, texts: TextPair) -> Sequence[Term]:
    """What follows the negator, and the subject too if that says nothing, as in "Friday won't work"."""
    negated = [term for term in clause.terms if term.negated]
    is_empty = negated and all(
        texts.is_filler(term) and term.stem not in texts.expected.words for term in negated
    )
    return clause.terms if is_empty else negated


def _overlaps(clause: Clause, keys: frozenset[str]) -> bool:
    return any(among(term, keys) for term in clause.terms if term.negated)


def foreign_denials(texts: TextPair) -> Iterator[Finding]:
    """Without a grammar, only a denial that is nearly the whole difference can be told."""
    ours, theirs = (any(clause.denies for clause in each.clauses) for each in (texts.actual, texts.expected))
    if ours != theirs and texts.question.expected is not None:
        reason = "adds a denial" if ours else "drops a denial"
        is_near = max(len(texts.absent), len(texts.extra)) <= max(1, len(texts.expected.terms) // 3)
        yield likely_wrong(reason) if is_near else likely_right(reason)


def _head(clause: Clause) -> Term | None:
    """What a clause denies: the first word of substance after the negator, else any, else the one before."""
    denied = [term for term in clause.terms if term.negated]
    solid = (term for term in denied if not term.fact and (not term.light or term.stem in _TURNING_UP))
    return next(solid, None) or next(iter(denied), None) or next(reversed(clause.terms), None)


def _affirmed(reading: Reading) -> frozenset[str]:
    return keys_of(
        term
        for clause in reading.clauses
        if stems("conditional").isdisjoint(clause.words) or not clause.denies
        for term in clause.terms
        if not term.negated and not (clause.denies and not clause.terms[-1].negated)
    )


def _is_negative(reading: Reading) -> bool:
    return any(clause.denies for clause in reading.clauses) or not stems("negative").isdisjoint(reading.words)
