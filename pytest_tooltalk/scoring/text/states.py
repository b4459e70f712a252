"""Rules that find the right state given to the wrong party or time: "you were late" for "I'll be late"."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pytest_tooltalk.scoring.text.comparison import Finding, TextPair, likely_wrong, quoted
from pytest_tooltalk.scoring.text.lexicon import listed, phrase_stem, stem, stems
from pytest_tooltalk.scoring.text.reading import Clause, Reading, Term

_PARTIES = {"i": "writer", "you": "reader"}
_PAST = frozenset(map(stem, ("was", "were")))
_REACH = 8


class StatedState(NamedTuple):
    party: str
    tense: str
    clause: Clause


def changed_states(texts: TextPair) -> Iterator[Finding]:
    if not (theirs := _states(texts.expected)):
        return
    ours = _states(texts.actual)
    uses = Counter(term.text.casefold() for term in texts.actual.terms)
    # Said twice or left unsaid, it may hold of both: "Running late. Are you late too?", "I am. Are you?"
    unsaid = {state.party for state in ours.get("", ())}
    for word, ((party, tense, clause), *_) in ours.items():
        if word not in theirs or uses[word] != 1 or unsaid - {party}:
            continue
        if not (stem(word) in texts.said.keys or texts.is_near_copy):
            continue
        # "You're meeting me" says the same as "I'm meeting you".
        is_joint = "me" in clause.words and stem(word) in stems("mutual")
        if (
            all(state.party != party for state in theirs[word])
            and not is_joint
            and not _asks_back(clause, texts)
        ):
            yield likely_wrong(f"says {quoted(clause.text)} of the {party}; it should be the other way round")
        elif all({tense, state.tense} == {"past", "future"} for state in theirs[word]):
            yield likely_wrong(f"says {quoted(clause.text)}, as if it were in the {tense}")


def _asks_back(clause: Clause, texts: TextPair) -> bool:
    """Whether it is the question that the user wanted asked as well: "I'm free at 3. Does that work?"."""
    return clause.supposes and texts.expected.asks and len(texts.actual.clauses) > 1


def _states(reading: Reading) -> dict[str, list[StatedState]]:
    """What the writer or the reader is, was or will be, under the word that says it, or "" if none does."""
    found: dict[str, list[StatedState]] = {}
    for clause in reading.clauses:
        if _PARTIES.keys().isdisjoint(clause.words) or not stems("conditional").isdisjoint(clause.words):
            continue
        solid = {t.stem: t for t in clause.terms if not (t.fact or t.light or t.stem == "run")}
        for at, party in enumerate(clause.words):
            if party in _PARTIES and (tense := _tense(clause.words, at)):
                rest = takewhile(lambda word: word not in _PARTIES, clause.words[at + 1 : at + _REACH])
                head = next((solid[word].text.casefold() for word in rest if word in solid), "")
                found.setdefault(head, []).append(StatedState(_PARTIES[party], tense, clause))
    return found


def _tense(words: tuple[str, ...], subject: int) -> str | None:
    """That of the form of "be" which goes with a subject, if one does."""
    is_question = subject == 1 and (words[0] == stem("will") or words[0] in stems("being"))
    verbs = (words[0], *words[2:3]) if is_question else words[subject + 1 : subject + 3]
    if verbs == (stem("will"), "be"):
        return "future"
    if not verbs or verbs[0] not in stems("being"):
        return None
    return "past" if verbs[0] in _PAST else "present"


def turned_times(texts: TextPair) -> Iterator[Finding]:
    """The other side of a time: "from Friday" for "until Friday", "2 hours ago" for "in 2 hours"."""
    if not (theirs := _bounds(texts.expected)):
        return
    ours = _bounds(texts.actual)
    for (key, is_after), (term, lead) in ours.items():
        if (key, is_after) in theirs or (key, not is_after) in ours or (key, not is_after) not in theirs:
            continue
        other, other_lead = theirs[key, not is_after]
        if texts.is_grounded(other) and _ends_alike(lead, other_lead):
            yield likely_wrong(f"says {quoted(_phrase(term))}; it should be {quoted(_phrase(other))}")


def _bounds(reading: Reading) -> dict[tuple[str, bool], tuple[Term, tuple[str, ...]]]:
    """Each time with the words that lead up to it, under its meaning and whether what follows it is meant."""
    found: dict[tuple[str, bool], tuple[Term, tuple[str, ...]]] = {}
    for clause in reading.clauses:
        for term in clause.terms:
            if term.fact and (is_after := _is_after(term)) is not None:
                lead = () if term.fact.kind == "duration" else _lead(term, clause)
                found |= {(key, is_after): (term, lead) for key in sorted(term.keys)}
    return found


def _is_after(term: Term) -> bool | None:
    assert term.fact
    if term.fact.kind == "duration":
        return False if term.after == "ago" else True if term.before == "in" else None
    if term.fact.kind == "code" or (term.fact.kind == "number" and len(term.keys) == 1):
        return None
    return True if term.before in stems("opening") else False if term.before in stems("ending") else None


def _lead(term: Term, clause: Clause) -> tuple[str, ...]:
    at = clause.words.index(term.stem)
    words = clause.words[max(0, at - _REACH) : max(0, at - 1)]
    return ("not",) * term.negated + tuple(word for word in words if word not in stems("function"))


def _ends_alike(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Otherwise the two may agree, as "back from Friday" does with "out until Friday"."""
    size = min(len(one), len(other))
    return one == other or (size > 0 and one[-size:] == other[-size:] and ("not" in one) == ("not" in other))


def _phrase(term: Term) -> str:
    if term.after == "ago":
        return f"{term.text} ago"
    words = (word for word in listed("opening") | listed("ending") if phrase_stem(word) == term.before)
    return f"{next(words, term.before).replace('_', ' ')} {term.text}"
