"""Weighs a text by rules alone, and says whether they settle it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from pytest_tooltalk.core.text_question import TextQuestion
from pytest_tooltalk.scoring.text import (
    cancelling,
    guards,
    messages,
    notation,
    opposites,
    people,
    polarity,
    qualifiers,
    states,
    titles,
    wording,
)
from pytest_tooltalk.scoring.text.comparison import RIGHT, Finding, TextPair, wrong

TextRule: TypeAlias = Callable[[TextPair], Iterator[Finding]]

# Punctuation within or before a number changes its value, and symbols are not punctuation.
_SYMBOL = r"[$%+<=>\u00a2-\u00a5\u20a0-\u2bff\U0001f000-\U0001faff]"
_SIGNIFICANT = re.compile(rf"(?<!\w)-(?=\d)|(?<=\d)[.:/-](?=\d)|(?<=\w)#|\w+|{_SYMBOL}")


def examine(question: TextQuestion) -> Finding:
    return gravest(findings(question))


def gravest(found: Iterable[Finding]) -> Finding:
    """The first that is settled and wrong, else the first that leans wrong, else the first of all."""
    return max(found, key=lambda finding: (finding.wrong, finding.settled), default=RIGHT)


def findings(question: TextQuestion) -> Iterator[Finding]:
    """What each rule holds against the text, up to the first finding that settles it."""
    if question.expected is not None and _bare(question.expected) == _bare(question.actual):
        return
    texts = TextPair(question)
    if not texts.guards_only and not _bare(question.actual) and not _is_said_beside(texts):
        yield wrong("is empty")
        return
    for rule in _rules(texts):
        for finding in rule(texts):
            yield finding
            if finding.settled:
                return


def _bare(text: str) -> list[str]:
    return _SIGNIFICANT.findall(re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold()))


def _is_said_beside(texts: TextPair) -> bool:
    terms = texts.expected.terms
    return bool(terms) and all(not term.keys.isdisjoint(texts.beside.keys) for term in terms)


def _rules(texts: TextPair) -> Iterator[TextRule]:
    """The rules that apply, those that give the most telling reasons first."""
    is_title, checks_content = texts.question.title, not texts.guards_only
    yield from (guards.replaced_facts, guards.invented_facts, guards.impossible_days, guards.joined_facts)
    yield from (polarity.inserted_denials, notation.labels)
    if texts.english:
        yield from (opposites.contrasts, opposites.swaps, opposites.crossed_clauses, opposites.moves_back)
        yield from (notation.numbers, states.turned_times, states.changed_states)
        yield from (people.greeting, people.signature, people.reversals, people.names)
        yield from (polarity.flipped_clauses, polarity.added_denials, polarity.dropped_denials)
        yield from (cancelling.cancellations, people.promises, qualifiers.scopes)
        if checks_content and is_title:
            yield titles.other_thing
        elif checks_content:
            yield from (messages.omissions, messages.changed_mood, messages.added_claims)
            yield from (qualifiers.tenses, qualifiers.deferred_deeds, qualifiers.dropped_conditions)
        yield titles.unseen_items if is_title else people.roles
    else:
        yield polarity.foreign_denials
        if checks_content:
            yield messages.foreign_omissions
    yield wording.other_words
