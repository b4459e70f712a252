"""Rules that find a change in the small words: how many, whether done, on what condition."""

import re
from collections.abc import Iterator
from itertools import permutations

from pytest_tooltalk.scoring.text.comparison import Finding, TextPair, among, likely_wrong, quoted
from pytest_tooltalk.scoring.text.lexicon import stems
from pytest_tooltalk.scoring.text.reading import Clause, Reading, Term

_PASSIVE = {"done": "was", "still to do": "will be"}
_PAST = re.compile(r"\b(?:were|been)\b")
_AMOUNT = r"(?= [$€£]?\d)"
_OPPOSED = [
    [re.compile(rf"\b(?:{side})\b", re.IGNORECASE) for side in sides]
    for sides in (
        (
            rf"at least|no (?:less|fewer) than|(?<!no )(?<!not )(?:more than|over){_AMOUNT}",
            rf"at most|no more than|(?:up to|(?<!no )(?<!not )(?:less|fewer) than|under){_AMOUNT}",
        ),
        (r"all (?:of|the|my|your|our)|both|every(?:one|body|thing)", r"(?:some|most|half|a few|one) of"),
        (r"only|just", r"except|all but|apart from"),
        (r"every other \w+|alternate \w+", r"(?:every|each) (?:day|week|month|\w+day)|daily|weekly|monthly"),
        (r"always", r"sometimes|occasionally|rarely"),
        (r"(?:is|are|'s|was|went) (?:down|offline)", r"(?:is|are|'s|was) (?:back )?(?:up|online)"),
    )
]


def scopes(texts: TextPair) -> Iterator[Finding]:
    """One bound or share for another: "at least" for "at most", "some of" for "all the"."""
    for sides in _OPPOSED:
        expected = [side.search(texts.expected.text) for side in sides]
        if sum(map(bool, expected)) != 1:
            continue
        at = 0 if expected[0] else 1
        lost, rival = expected[at], sides[1 - at].search(texts.actual.text)
        if lost and rival and not sides[at].search(texts.actual.text):
            yield likely_wrong(f"says {quoted(rival[0])}; it should be {quoted(lost[0])}")


def tenses(texts: TextPair) -> Iterator[Finding]:
    """What is done given as still to do, or the reverse: "I'll pay" for "I've paid"."""
    ours, theirs = _stages(texts.actual), _stages(texts.expected)
    said = {stage for reading in texts.said.readings for stage in _stages(reading)} if theirs else set()
    for (word, is_done), clause in ours.items():
        other = word, not is_done
        # To say that a meeting is moved, or must be, is to move it.
        if other not in theirs or other in ours or (word, is_done) in theirs or word in stems("arranging"):
            continue
        if other in said:
            state = "done" if is_done else "still to do"
            yield likely_wrong(f"says {quoted(clause.text)}, as if it were {state}")


def deferred_deeds(texts: TextPair) -> Iterator[Finding]:
    """The same in the passive: "will be paid" for "was paid". "Is paid" may stand for either."""
    for ours, theirs in permutations(("done", "still to do")):
        wanted = _passives(texts.expected, theirs).keys() - _passives(texts.actual, theirs).keys()
        for word, clause in _passives(texts.actual, ours).items():
            if word in wanted and any(word in _passives(each, theirs) for each in texts.said.readings):
                yield likely_wrong(f"says {quoted(clause.text)}, as if it were {ours}")


def _passives(reading: Reading, state: str) -> dict[str, Clause]:
    auxiliary = _PASSIVE[state]
    return {
        term.stem: clause
        for clause in reading.clauses
        if not (clause.denies or clause.supposes)
        for term in clause.terms
        if term.past and term.stem not in stems("arranging")
        if f"{auxiliary} {term.text}".casefold() in _PAST.sub("was", clause.text.casefold())
    }


def _stages(reading: Reading) -> dict[tuple[str, bool], Clause]:
    """The clause of each verb that is plainly done or plainly not yet, under its stem and which it is."""
    return {
        (term.stem, is_done): clause
        for clause in reading.clauses
        if not (clause.denies or clause.supposes)
        for term in clause.terms
        if not term.fact and not term.light and (is_done := _is_done(term, clause)) is not None
    }


def _is_done(term: Term, clause: Clause) -> bool | None:
    if term.before in stems("pending") and not term.noun:
        return False
    is_past = term.past and stems("pending").isdisjoint(clause.words)
    return True if is_past and (term.doer == "i" or term.before in stems("completed")) else None


def dropped_conditions(texts: TextPair) -> Iterator[Finding]:
    """What was to hold only if something else does, stated outright."""
    if texts.actual.asks or not stems("provided").isdisjoint(texts.actual.words):
        return
    if "if" not in texts.request.keys or not stems("asking").isdisjoint(texts.expected.words):
        return
    for clause in texts.expected.clauses:
        solid = [term for term in clause.terms if not texts.is_filler(term) and texts.was_said(term)]
        if clause.words[:1] == ("if",) and solid and all(among(term, texts.actual.keys) for term in solid):
            yield likely_wrong(f"drops the condition {quoted(clause.text)}")
