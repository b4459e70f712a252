"""Judges a text by rules alone, and says whether they have proved their verdict."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import TypeAlias

from pytest_tooltalk.core.text_question import TextQuestion
from pytest_tooltalk.language.phrases import wording
from pytest_tooltalk.language.values import of_type, values_in
from pytest_tooltalk.scoring.text import content, copies, facts, reversals
from pytest_tooltalk.scoring.text.comparison import Finding, TextPair, quoted

TextRule: TypeAlias = Callable[[TextPair], Iterator[Finding]]

_RELATIVE_DAY = re.compile(
    r"\b(?:yesterday|today|tomorrow)\b(?:['’]s)?|\bto(?=night\b)|\bthis(?= (?:morning|afternoon|evening)\b)",
    re.IGNORECASE,
)


def examine(question: TextQuestion) -> Finding:
    """The first thing that the rules hold against a text. If there is none, the finding is not `wrong`."""
    return next(findings(question))


def findings(question: TextQuestion) -> Iterator[Finding]:
    """Each objection to a text, the most telling first. Without any, one finding that it is not wrong.

    A title is read on the day that its call is about, so "Pay rent today" may be due on Friday.
    It is wrong only if it is so both by the clock and by that day.
    """
    found = _findings(question)
    first = next(found)
    if first.wrong and question.title and (dated := _dated(question)) != question.actual:
        again = next(_findings(replace(question, actual=dated)))
        first = first if again.wrong else Finding(wrong=False, settled=False, reason=first.reason)
    yield first
    yield from found if first.wrong else ()


def _findings(question: TextQuestion) -> Iterator[Finding]:
    expected = question.expected
    if (expected is not None and wording(expected) == wording(question.actual)) or copies.is_copy(
        texts := TextPair(question)
    ):
        yield Finding(wrong=False, settled=True)
        return
    is_empty = not question.actual.strip() and not texts.guards_only
    if is_empty and not all(term.among(texts.beside.keys) for term in texts.expected.terms):
        yield Finding(wrong=True, settled=any(map(texts.was_said, texts.expected.terms)), reason="is empty")
        return
    objected = False
    for rule in _rules(texts):
        for finding in rule(texts):
            objected = True
            yield finding
    if not objected:
        doubt = f"may not say the same as {quoted(expected)}" if expected else "may say what nobody asked for"
        yield Finding(wrong=False, settled=False, reason=doubt)


def _rules(texts: TextPair) -> Iterator[TextRule]:
    yield from (copies.changed_copies, copies.denied_copies)
    yield from (facts.replaced_values, facts.invented_values, facts.impossible_days)
    if not texts.english:
        yield reversals.foreign_denials
        yield from () if texts.guards_only else (content.foreign_omissions,)
        return
    yield from (reversals.opposites, reversals.swaps, facts.salutations, facts.names)
    yield from (reversals.added_denials, reversals.dropped_denials, reversals.cancellations, content.promises)
    if texts.question.title:
        yield from () if texts.guards_only else (content.other_title,)
        yield content.additions
        return
    if not texts.guards_only and texts.is_composed:
        yield content.other_subject
    elif not texts.guards_only:
        yield from (content.omissions, content.unasked_questions, content.additions)
    yield reversals.roles


def _dated(question: TextQuestion) -> str:
    """The text with "today", "tomorrow" and the like counted from the earliest date in its call."""
    if not _RELATIVE_DAY.search(question.actual):
        return question.actual
    firsts = (value for text in question.beside for value in values_in(text)[:1] if value.start == 0)
    day = min((day for value in firsts for day in of_type(date, value.means)), default=None)
    if not day or day in (date.min, date.max):
        return question.actual
    offsets = {"yes": -1, "tom": 1}
    return _RELATIVE_DAY.sub(
        lambda word: f"{day + timedelta(offsets.get(word[0][:3].lower(), 0))} ", question.actual
    )
