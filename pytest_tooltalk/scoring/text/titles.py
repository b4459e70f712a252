"""Rules that find whether a title names the same thing as the expected one."""

from collections.abc import Iterator, Sequence

from pytest_tooltalk.scoring.text.comparison import (
    UNSEEN,
    Finding,
    TextPair,
    among,
    likely_right,
    listing,
    quoted,
    unless_implied,
    unless_paraphrased,
)
from pytest_tooltalk.scoring.text.lexicon import stem, stems
from pytest_tooltalk.scoring.text.reading import EDGE, Term, keys_of
from pytest_tooltalk.scoring.text.required import missing_terms, required_terms, substitutions


def other_thing(texts: TextPair) -> Iterator[Finding]:
    required = required_terms(texts)
    missing = missing_terms(texts, required)
    absent = set(texts.absent)
    lost = [term for term in required if term in absent]
    extra = [term for term in texts.extra if not (term.fact or term.light or term.stem in stems("label"))]
    elsewhere = f"is not about {listing(lost) or quoted(texts.question.expected or '')}"
    if _sums_up_the_rest(texts) or _is_other_wording(texts, missing, extra):
        if missing or extra:
            yield likely_right(elsewhere)
        return
    yield from substitutions(texts, missing)
    if lost and texts.novel:
        yield unless_paraphrased(texts.instead(" ".join(term.text for term in texts.novel), lost[0]))
    elif lost and len(lost) == len(required) and (missing or extra):
        yield unless_paraphrased(elsewhere)
    elif missing:
        is_recast = extra and (2 * len(missing) >= len(required) or not all(map(texts.is_known, extra)))
        is_recast = is_recast or any(term.fact and not texts.is_known(term) for term in texts.extra)
        fits = not is_recast and _is_shortening(texts, required, missing)
        yield (likely_right if fits else unless_paraphrased)(f"leaves out {listing(missing)}")
    elif not required and extra and len(texts.extra) == len(texts.actual.terms):
        is_asked = any(texts.was_said(term) or among(term, texts.beside.keys) for term in extra)
        fits = (is_asked and not texts.novel) or all(map(texts.is_filler, extra))
        yield (likely_right if fits else unless_paraphrased)(elsewhere)
    is_adrift = texts.novel and not any(map(texts.was_said, texts.actual.terms))
    if is_adrift or len(texts.novel) > 1 or any(map(_is_circumstance, texts.novel)):
        yield unless_implied(texts.question.actual, f"adds {listing(texts.novel)}, {UNSEEN}")


def _is_circumstance(term: Term) -> bool:
    """Whether it is a phrase of its own, as a place or a cause is, and no mere modifier."""
    return (
        term.before in stems("preposition")
        or term.before in ("due_to", stem("because"))
        or term.after == "at"
    )


def _sums_up_the_rest(texts: TextPair) -> bool:
    """Whether it is a heading that fits the prose beside it, as a subject fits its body."""
    prose = frozenset().union(*(each.keys for each in texts.beside.readings if len(each.words) > 4))
    terms = texts.actual.terms
    fitting = sum(among(term, prose) for term in terms)
    is_vague = all(map(texts.is_filler, terms))
    return bool(prose and terms) and len(texts.novel) <= fitting // 2 and (fitting > 0 or is_vague)


def _is_other_wording(texts: TextPair, missing: Sequence[Term], extra: Sequence[Term]) -> bool:
    """Whether it takes other words from the user's own description: "Meeting with Ann", "Client meeting"."""
    shares_a_word = len(texts.extra) < len(texts.actual.terms)
    if any(among(term, texts.expected.keys) for term in extra):
        return False
    if not (missing and extra and shares_a_word) or any(term.fact for term in missing):
        return False
    asked = [term for term in missing if among(term, texts.request.keys)]
    if any(term.name for term in asked) or not {term.after for term in asked}.isdisjoint({"and", "or"}):
        return False
    kept = [term for term in texts.expected.terms if among(term, texts.actual.keys)]
    for clause in (clause for reading in texts.request.readings for clause in reading.clauses):
        keys = keys_of(clause.terms)
        if all(term.stem in keys for term in extra) and all(
            among(term, keys) for term in (*asked, *kept[:1])
        ):
            return len(asked) <= 1 and all(term.frame[1] != EDGE for term in asked)
    return False


def _is_shortening(texts: TextPair, required: Sequence[Term], missing: Sequence[Term]) -> bool:
    """Whether only leading words or a closing phrase went: "Standup" for "Team standup for the launch"."""
    if 2 * len(missing) > len(required) + 1:
        return False
    if any(term.name or term.fact or term.stem in stems("cancelling") for term in missing):
        return False
    lost, absent = {term for term in missing if term.stem not in stems("instruction")}, set(texts.absent)
    for clause in texts.expected.clauses:
        terms = clause.terms
        kept = [at for at, term in enumerate(terms) if term not in absent]
        # With its verb gone, a task that opens with a later word is another task.
        has_verb = len(terms) > 2 and terms[0] in lost and terms[1].noun and not terms[0].noun
        if has_verb and among(terms[-1], texts.actual.terms[0].keys if texts.actual.terms else frozenset()):
            return False
        solid = sum(terms[at].stem not in stems("instruction") for at in kept)
        for at in (at for at, term in enumerate(terms) if term in lost):
            if not kept or (kept[0] < at < kept[-1] and not terms[at - 1].text.endswith("'s")):
                return False
            if at > kept[-1] and not (solid > 1 and terms[kept[-1]].after in stems("preposition")):
                return False
    return True


def unseen_items(texts: TextPair) -> Iterator[Finding]:
    """A title, or an item joined to one, that comes from nowhere."""
    novel, clauses = set(texts.novel), texts.actual.clauses
    is_adrift = all(term in novel or term.fact or texts.is_filler(term) for term in texts.actual.terms)
    is_adrift &= not any(term.stem in texts.expected.words and not term.fact for term in texts.actual.terms)
    for position, clause in enumerate(clauses):
        solid = [term for term in clause.terms if not (term.fact or texts.is_filler(term))]
        stands_alone = (
            clause.is_item or is_adrift or (position and len(solid) > 1 and not texts.question.covered)
        )
        if solid and novel.issuperset(solid) and stands_alone:
            yield unless_implied(clause.text, f"says {quoted(clause.text)}, {UNSEEN}")
