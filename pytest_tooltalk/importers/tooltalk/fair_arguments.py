"""Rules for the arguments that the user's words leave open."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta

from plugins_sim.values import Json, Object
from pytest_tooltalk.importers.tooltalk.dialogue import RecordedHistory, rows, words
from pytest_tooltalk.importers.tooltalk.recording import Recorded
from pytest_tooltalk.language.phrases import appears

_END_OF_DAY = time(23, 59, 59)
_OFFSET = re.compile(r"\b(?:hours?|hrs?|minutes?|mins?|same time|now)\b", re.IGNORECASE)
_ASKS_FOR_NOTES = re.compile(r"\b(?:descri\w+|notes?|agenda|details?|info\w*)\b", re.IGNORECASE)


def argument_rules(call: Recorded, dialogue: RecordedHistory) -> Object:
    """The call's `match`, as a conversation file spells it."""
    if call.error:
        return {}
    if call.tool == "AddReminder":
        rule = _due_date(call.args, dialogue)
        return {"due_date": rule} if rule else {}
    return dict(_event(call.args, dialogue)) if call.tool == "CreateEvent" else {}


def _due_date(args: Object, dialogue: RecordedHistory) -> Json:
    if "due_date" not in args:
        return _unrecorded_due_date(dialogue)
    due = datetime.fromisoformat(args["due_date"])
    return None if _is_stated(due, dialogue.said) or _OFFSET.search(dialogue.request) else "same_day"


def _unrecorded_due_date(dialogue: RecordedHistory) -> Json:
    """The recording has no due date, but the assistant may use a day or a time that the user named."""
    tomorrow = appears("tomorrow", dialogue.request)
    start = datetime.combine(dialogue.now, time()) + timedelta(days=tomorrow)
    quarters = (start + timedelta(minutes=minutes) for minutes in range(0, 24 * 60, 15))
    if named := [
        str(each) for each in quarters if each >= dialogue.now and _is_stated(each, dialogue.request)
    ]:
        return {"one_of": named}
    return {"between": [str(start), str(datetime.combine(start, _END_OF_DAY))]} if tomorrow else None


def _event(args: Object, dialogue: RecordedHistory) -> Iterator[tuple[str, Json]]:
    # People say "event" of anything in a calendar, so only "meeting" names a type.
    if args.get("attendees") and not (
        args["event_type"] == "meeting" and appears("meeting", dialogue.request)
    ):
        yield "event_type", {"one_of": ["meeting", "event"]}
    end = datetime.fromisoformat(args["end_time"])
    if end.time() == _END_OF_DAY and end.date() < datetime.max.date():
        yield "end_time", {"between": [str(end.replace(second=0)), str(end + timedelta(seconds=1))]}
    for name in ("description", "location"):
        if name in args and not _is_wanted(name, args, dialogue):
            yield name, "optional"


def _is_wanted(name: str, args: Object, dialogue: RecordedHistory) -> bool:
    """Whether a description or location adds something that the user asked for, or that a copy must keep."""
    if not (added := words(args[name]) - words([value for key, value in args.items() if key != name])):
        return False
    if name == "description" and _ASKS_FOR_NOTES.search(dialogue.request):
        return True
    copied = any(row.get(name) == args[name] for row in rows(dialogue.shown))
    return copied or 2 * len(added & words(dialogue.request)) > len(added)


def _is_stated(moment: datetime, text: str) -> bool:
    return appears(f"{moment.hour % 12 or 12}:{moment.minute:02} {'am' if moment.hour < 12 else 'pm'}", text)
