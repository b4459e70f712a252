"""The rule that finds a cancellation which nobody asked for."""

from collections.abc import Iterator

from pytest_tooltalk.scoring.text.comparison import (
    Finding,
    TextPair,
    among,
    likely_right,
    likely_wrong,
    quoted,
    wrong,
)
from pytest_tooltalk.scoring.text.lexicon import stems
from pytest_tooltalk.scoring.text.reading import EDGE, Term


def cancellations(texts: TextPair) -> Iterator[Finding]:
    extra = set(texts.extra)
    setbacks = (term for term in texts.absent if term.stem in stems("negative"))
    has_cause = bool(texts.truth.denied) or any(map(texts.was_said, setbacks))
    # A confirmed text may mention, as background, a cancellation that has come up.
    may_recall = texts.question.covered and any(
        stems("removing") & each.keys for each in (texts.said, texts.seen)
    )
    for clause in texts.actual.clauses:
        for term in clause.terms:
            if not _undoes(term, texts) or term not in extra or term.negated or clause.supposes:
                continue
            reason = f"says {quoted(term.text)}, which the user did not ask for"
            is_heading = texts.question.title and not _is_modifier(term, texts)
            is_label = texts.question.expected is not None and (is_heading or len(clause.terms) == 1)
            is_stamp = len(clause.words) == 1 and not texts.absent
            if (
                (has_cause and not is_stamp)
                or among(term, texts.beside.keys)
                or ((may_recall or texts.was_said(term)) and not is_label)
            ):
                yield likely_right(reason)
            else:
                yield likely_wrong(reason) if texts.is_known(term) else wrong(reason)


def _is_modifier(term: Term, texts: TextPair) -> bool:
    """As in "Rebook cancelled flight", or in "cancellation fee" if the text is not about a fee."""
    if EDGE not in term.frame and term.past:
        return True
    return (
        term.after == term.frame[1] != EDGE
        and term.text.endswith("ion")
        and term.after not in texts.expected.words
    )


def _undoes(term: Term, texts: TextPair) -> bool:
    """Whether it calls off what the text is about. "Avoid a fee" and "is off the list" do not."""
    if term.stem == "is_off":
        return not term.after.isalpha() or term.after in stems("preposition") or term.after == "now"
    if term.stem in stems("cancelling"):
        return not (texts.question.covered and term.after in stems("former"))
    if term.stem not in stems("ceasing") or term.noun:
        return False
    return not texts.question.covered or term.frame[1] == EDGE or term.frame[1] in texts.expected.words
