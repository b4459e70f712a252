"""Rules that find the wrong person: named, greeted, signed, or doing what another was to do."""

from collections.abc import Iterator
from itertools import pairwise

from pytest_tooltalk.scoring.text.comparison import (
    UNSEEN,
    Finding,
    TextPair,
    among,
    likely_right,
    likely_wrong,
    listing,
    quoted,
    unless_implied,
    wrong,
)
from pytest_tooltalk.scoring.text.lexicon import listed, plain, stem, stems
from pytest_tooltalk.scoring.text.reading import EDGE, Clause, Reading, Term

_OTHER_PARTY = {"i": "you", "you": "i", "my": "your", "your": "my", "to i": "to you", "to you": "to i"}
_PERSONS = {"i": "i", "me": "i", "we": "i", "us": "i", "you": "you"}
_COMMITMENTS = frozenset(
    (person, stem(verb)) for person in ("i", "we") for verb in ("will", "shall", "promise", "guarantee")
)


def names(texts: TextPair) -> Iterator[Finding]:
    rivals = {term.before: term for term in texts.extra if _may_be_name(term) and not texts.is_filler(term)}
    for term in texts.absent:
        is_name = term.name or term.stem in texts.said.names or term.stem in texts.seen.names
        rival = rivals.get(term.before) if is_name and term.before != EDGE else None
        if rival and texts.is_known(term) and not texts.same_person(term.text, rival.text):
            # Where rules say which names matter, another that could be seen may be the airport for the city.
            is_allowed = texts.question.covered and texts.is_known(rival)
            yield (likely_right if is_allowed else likely_wrong)(texts.instead(rival.text, term))
    # Title Case hides a name, unless there is nothing else to the text.
    is_a_name = (
        texts.guards_only and 1 < len(texts.novel) == len(texts.actual.terms) and texts.actual.text.istitle()
    )
    capitalised = (term for term in texts.novel if (term.name or is_a_name) and not term.text.isupper())
    if invented := [term for term in capitalised if term.text.casefold() not in listed("addressee")]:
        yield likely_wrong(f"names {listing(invented)}, {UNSEEN}")


def _may_be_name(term: Term) -> bool:
    return not term.fact and term.text[:1].isupper()


def greeting(texts: TextPair) -> Iterator[Finding]:
    actual, expected = (
        [name for name in each.greeted if name.casefold() not in listed("kin")]
        for each in (texts.actual, texts.expected)
    )
    is_addressed = any(plain(name) in plain(value) for name in actual for value in texts.question.beside)
    if (
        not actual
        or is_addressed
        or any(texts.same_person(one, other) for one in actual for other in expected)
    ):
        return
    if expected:
        yield wrong(f"greets {quoted(actual[0])}; it should be {quoted(expected[0])}")
    elif not any(map(texts.has_seen_name, actual)):
        yield likely_wrong(f"greets {quoted(actual[0])}, {UNSEEN}")


def signature(texts: TextPair) -> Iterator[Finding]:
    """Any sign-off will do, unless the expected text shows that the sender has another name."""
    actual, expected = texts.actual.signed, texts.expected.signed
    is_sender = any(texts.same_person(one, other) for one in actual for other in expected)
    if actual and expected and not is_sender and not any(map(texts.has_seen_name, actual)):
        yield likely_wrong(f"is signed {quoted(actual[0])}; it should be {quoted(expected[0])}")


def roles(texts: TextPair) -> Iterator[Finding]:
    """The writer in the reader's place, or the reverse: "I'll bring wine" for "Please bring wine"."""
    ours, theirs = _deeds(texts.actual), _deeds(texts.expected)
    # With the content confirmed, who does what matters only where this very request says it.
    asked = (texts.request if texts.question.covered else texts.said).keys
    is_copy = not texts.absent and not texts.extra
    for (word, doer), term in ours.items():
        other = word, _OTHER_PARTY[doer]
        if other not in theirs or other in ours or (word, doer) in theirs or not among(term, asked):
            continue
        if is_copy if term.noun else not term.light and term.stem not in stems("mutual"):
            who = "writer" if doer in ("i", "my", "to i") else "reader"
            yield likely_wrong(
                f"gives {quoted(term.text)} to the {who}; the user meant it the other way round"
            )


def _deeds(reading: Reading) -> dict[tuple[str, str], Term]:
    """Each word that has a doer, alone and with its object: two people may bring different things."""
    return {
        (deed, term.doer): term
        for term in reading.terms
        if term.doer and not term.fact
        for deed in (term.stem, f"{term.stem} {term.frame[1]}")
    }


def reversals(texts: TextPair) -> Iterator[Finding]:
    """Two parties the other way round: "Ann owes Bob" for "Bob owes Ann"."""
    expected, actual = set(_links(texts.expected)), set(_links(texts.actual))
    if {(last, link, first) for first, link, last in actual - expected} & (expected - actual):
        yield likely_wrong("reverses who does what, or the ends of a range")
    ours, theirs = _subjects(texts.actual), _subjects(texts.expected)
    changes = {
        (ours[word], theirs[word]) for word in ours.keys() & theirs.keys() if ours[word] != theirs[word]
    }
    if any(change[::-1] in changes for change in changes):
        yield likely_wrong("reverses who does what")


def _subjects(reading: Reading) -> dict[str, str]:
    """The writer, the reader or the name that each clause is about, under the word that is said of them."""
    found = {term.stem: term.doer for term in reading.terms if term.doer in ("i", "you")}
    for clause in reading.clauses:
        if len(clause.terms) > 1 and _may_be_name(clause.terms[0]) and not clause.terms[0].doer:
            found[clause.terms[1].stem] = clause.terms[0].stem
    return found


def _links(reading: Reading) -> Iterator[tuple[str, str, str]]:
    """Each two people or facts that follow one another in a clause, with the last word that links them."""
    for clause in reading.clauses:
        for (start, first), (end, last) in pairwise(_parties(clause)):
            link = clause.words[end - 1]
            if 1 < end - start <= 4 and first != last and link not in stems("symmetric"):
                yield first, link, last


def _parties(clause: Clause) -> Iterator[tuple[int, str]]:
    named = {term.stem for term in clause.terms if term.fact or _may_be_name(term)}
    for at, word in enumerate(clause.words):
        if word in named or word in _PERSONS:
            yield at, _PERSONS.get(word, word)


def promises(texts: TextPair) -> Iterator[Finding]:
    """An undertaking or a duty that nobody asked for: "I'll bring dessert", "everyone must wear a tie"."""
    novel, extra = set(texts.novel), set(texts.extra)
    for clause in texts.actual.clauses:
        unseen = [term for term in clause.terms if term in novel]
        if not unseen or clause.supposes or clause.denies:
            continue
        commits = any(pair in _COMMITMENTS for pair in pairwise(clause.words))
        obliges = not stems("obliging").isdisjoint(clause.words)
        is_costly = any(term.stem in stems("costly") for term in unseen)
        is_mostly_new = 2 * len(unseen) > sum(
            not (term.fact or texts.is_filler(term)) for term in clause.terms
        )
        is_mostly_new &= sum(term not in extra for term in clause.terms) <= len(unseen)
        is_plain = (
            len(unseen) > 1 or unseen[0].noun or (extra.issuperset(clause.terms) and not texts.guards_only)
        )
        if (is_costly and (commits or len(unseen) > 1)) or (
            (commits or obliges) and is_mostly_new and is_plain
        ):
            verb = "demands" if obliges and not commits else "promises"
            yield unless_implied(clause.text, f"{verb} {quoted(clause.text)}, which the user did not ask for")
