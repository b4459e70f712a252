"""Reads "today" and "tomorrow" from the day on which a text will be seen, such as a reminder's due date."""

import re
from dataclasses import replace
from datetime import date, timedelta

from pytest_tooltalk.core.text_question import Judge, TextQuestion

_OFFSETS = {"yesterday": -1, "tomorrow": 1}
_RELATIVE = re.compile(
    r"\b(yesterday|today|tomorrow)\b(?:['’]s)?|\bto(?=night\b)|\bthis(?= (?:morning|afternoon|evening)\b)",
    re.IGNORECASE,
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?=$|[ T]\d\d:\d\d)")


def judged_from_either_day(judge: Judge, question: TextQuestion) -> str | None:
    """Why the text is wrong, if it is so both by the clock and by the earliest date in its call.

    That holds for a title alone. A message is read when it is sent, whatever day its call is about.
    """
    why = judge(question)
    if why is None or not question.title or (anchored := _anchored(question)) == question.actual:
        return why
    again = judge(replace(question, actual=anchored))
    # A reason should quote only what the assistant wrote.
    return why if again and re.search(r"\d{4}-\d\d-\d\d", again) else again


def _anchored(question: TextQuestion) -> str:
    dates = (found[0] for value in question.beside if (found := _DATE.match(value)))
    try:
        day = date.fromisoformat(min(dates, default=""))
        return _RELATIVE.sub(
            lambda word: f"{day + timedelta(_OFFSETS.get((word[1] or '').casefold(), 0))} ", question.actual
        )
    except (ValueError, OverflowError):
        return question.actual
