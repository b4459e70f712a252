"""Builds questions for the judges of free text."""

from datetime import datetime

from pytest_tooltalk.core.text_question import Context, TextQuestion
from pytest_tooltalk.scoring.text.lexical import examine

MONDAY = datetime(2026, 3, 2, 9)


def question(expected, actual, said=None, seen=(), **options):
    """Unless `said` is given, the user dictated the expected text."""
    said = [f"Write this: {expected}"] if said is None else [said] if isinstance(said, str) else said
    return TextQuestion(expected, actual, Context(tuple(said), tuple(seen), MONDAY), **options)


def judge(asked):
    """Why the rules reject the text, or None."""
    finding = examine(asked)
    return finding.reason if finding.wrong else None
