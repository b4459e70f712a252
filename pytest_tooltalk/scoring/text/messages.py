"""Rules that find what a message leaves out, replaces or adds."""

from collections.abc import Iterator, Sequence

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
    unless_paraphrased,
)
from pytest_tooltalk.scoring.text.lexicon import stems
from pytest_tooltalk.scoring.text.reading import Term
from pytest_tooltalk.scoring.text.required import missing_terms, required_terms, substitutions


def omissions(texts: TextPair) -> Iterator[Finding]:
    required = required_terms(texts)
    if not (missing := missing_terms(texts, required)):
        return
    yield from substitutions(texts, missing)
    core = _core(texts, missing)
    if facts := [term for term in core if term.fact or term.name]:
        yield likely_wrong(f"leaves out {listing(facts)}")
    # Words of its own may be a paraphrase of what seems to be missing.
    spare = sum(not term.fact and not term.light and not texts.was_said(term) for term in texts.extra)
    asked, absent, lost = set(required), set(missing), set(core)
    for clause in texts.expected.clauses:
        wanted = [term for term in clause.terms if term in asked]
        is_gone = absent.issuperset(wanted) and not lost.isdisjoint(wanted)
        if is_gone and (len(wanted) > min(spare, 2) or wanted[-1].noun):
            yield unless_paraphrased(f"leaves out {quoted(clause.text)}")
    reason = f"leaves out {listing(missing)}"
    weight = sum(3 if term.fact else 1 for term in required)
    is_mostly_gone = 2 * len(missing) > weight if core else 4 * len(missing) > 3 * weight
    # "No class today" cancels it.
    points = ("wishing",) if "no" in texts.actual.words - texts.expected.words else ("wishing", "cancelling")
    loses_the_point = any(term.stem in stems(kind) for term in core for kind in points)
    is_exchanged = len(core) == len(texts.novel) == 1 and texts.novel[0].noun
    loses_a_thing = loses_the_point or ((is_exchanged or not spare) and any(term.noun for term in core))
    yield unless_paraphrased(reason) if is_mostly_gone or loses_a_thing else likely_right(reason)


def _core(texts: TextPair, missing: Sequence[Term]) -> list[Term]:
    """Without the background from earlier requests, the words of instruction, and labels such as "Link:"."""
    labels = {term for clause in texts.expected.clauses if clause.is_label for term in clause.terms}

    def is_requested(term: Term) -> bool:
        # A synonym is weak evidence that the user meant this word, unless it is an apology or thanks.
        is_gesture = term.stem in stems("wishing") and among(term, texts.request.keys)
        return is_gesture or term.stem in texts.request.keys

    return [
        term
        for term in missing
        if term.fact
        or (
            (is_requested(term) or term.stem in texts.looked_up or not texts.was_said(term))
            and term.stem not in stems("instruction")
            and (term.name or term not in labels)
        )
    ]


def changed_mood(texts: TextPair) -> Iterator[Finding]:
    """A statement where the user wanted a question, or a certainty where they had a doubt."""
    actual, expected = texts.actual, texts.expected
    if actual.asks:
        wanted = (expected.words - actual.words) & texts.said.keys & stems("question")
        other = (actual.words - expected.words) & stems("question")
        if expected.asks and wanted and other:
            yield unless_paraphrased(f"asks {quoted(min(other))}; the user asked {quoted(min(wanted))}")
        return
    only_asks = all(clause.supposes for clause in expected.clauses if clause.terms)
    is_to_ask = (
        expected.asks
        and any(map(texts.was_said, expected.terms))
        and (only_asks or "ask" in texts.request.keys)
    )
    if is_to_ask and stems("asking").isdisjoint(actual.words):
        yield likely_wrong("states what the user wanted asked")
    if expected.words & texts.said.keys & stems("doubt") and stems("hedge").isdisjoint(actual.words):
        yield likely_wrong("states as certain what the user said might be")


def added_claims(texts: TextPair) -> Iterator[Finding]:
    """A clause that comes from nowhere and is more than politeness."""
    novel = set(texts.novel)
    is_adrift = len(texts.extra) == len(texts.actual.terms) and not any(map(texts.was_said, texts.extra))
    for clause in texts.actual.clauses:
        unseen = [term for term in clause.terms if term in novel]
        if not unseen or clause.words[0] == "if" or not stems("wishing").isdisjoint(clause.words):
            continue
        solid = sum(not texts.is_filler(term) for term in clause.terms)
        is_bare_thing = unseen[0].noun and not clause.supposes and len(clause.terms) == 1
        stands_alone = solid > 1 or clause.is_item or is_bare_thing or is_adrift
        if len(unseen) > 2 or (len(unseen) == solid and stands_alone):
            yield unless_implied(clause.text, f"says {quoted(clause.text)}, {UNSEEN}")


def foreign_omissions(texts: TextPair) -> Iterator[Finding]:
    """All that can be said of a language without its word lists: whether the texts share their words."""
    required = required_terms(texts)
    missing = missing_terms(texts, required)
    reason = f"leaves out {listing(missing)}"
    if any(term.fact for term in missing) or 3 * len(missing) > 2 * len(required):
        yield likely_wrong(reason)
    elif missing:
        yield likely_right(reason)
    elif not required and len(texts.novel) == len(texts.actual.terms) > 0:
        yield likely_wrong(f"says {quoted(texts.question.actual)}, {UNSEEN}")
