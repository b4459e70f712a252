"""Loosens a published conversation wherever it demands more than its user did."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from plugins_sim.values import Json, Object, scalars
from pytest_tooltalk.importers.tooltalk.published import (
    TOOLS,
    PublishedAnswer,
    PublishedCall,
    PublishedConversation,
    PublishedTurn,
)
from pytest_tooltalk.language.phrases import appears, folded

_END_OF_DAY = time(23, 59, 59)
_OFFSET = re.compile(r"\b(?:hours?|hrs?|minutes?|mins?|same time|now)\b", re.IGNORECASE)
_ASKS_FOR_NOTES = re.compile(r"\b(?:descri\w+|notes?|agenda|details?|info\w*)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _TurnContext:
    """What had been said and shown when a turn was answered."""

    now: datetime
    request: str
    """What the user has said since the last turn that had calls."""
    said: str
    """All that either side has said, up to the user's words in this turn."""
    shown: tuple[Json, ...]
    """The results of earlier turns."""
    reply: str
    """The recorded answer to this turn."""


def made_fair(published: PublishedConversation) -> PublishedConversation:
    """Adds rules and alternatives. It changes no recorded value, and no rule that a call already has."""
    turns = (_fair_turn(turn, _context_of(published, index)) for index, turn in enumerate(published.turns))
    return replace(published, turns=tuple(turns))


def _fair_turn(turn: PublishedTurn, context: _TurnContext) -> PublishedTurn:
    calls, *alternatives = (_fair_answer(answer, context) for answer in (turn.calls, *turn.alternatives))
    if len(separately := tuple(part for call in calls for part in _one_email_each(call))) > len(calls):
        alternatives.append(separately)
    return replace(turn, calls=calls, alternatives=tuple(alternatives))


def _fair_answer(answer: PublishedAnswer, context: _TurnContext) -> PublishedAnswer:
    return tuple(
        replace(
            call,
            match=_argument_rules(call, context) | call.match,
            optional=call.optional or _is_needless(call, answer[position + 1 :], context),
        )
        for position, call in enumerate(answer)
    )


def _one_email_each(call: PublishedCall) -> Iterator[PublishedCall]:
    if call.tool == "SendEmail" and not call.error and len(call.args["to"]) > 1:
        yield from (replace(call, args=call.args | {"to": [address]}) for address in call.args["to"])
    else:
        yield call


def _is_needless(call: PublishedCall, later: PublishedAnswer, context: _TurnContext) -> bool:
    """Whether a look-up only prepares `later` calls, and they and the reply can do without it.

    A reply may sum a result up in other words, so a look-up that prepares nothing is taken as asked for.
    """
    if TOOLS[call.tool].action or not (found := list(_rows([call.response]))):
        return False
    actions = [each.args for each in later if TOOLS[each.tool].action]
    lookups = [each.args for each in later if not TOOLS[each.tool].action]
    new_words = _words(found) - _words(context.said, call.args, *context.shown)
    # An id may be new although each of its groups has been seen before.
    new_values = set(scalars(found)).difference(scalars([call.args, *context.shown]))
    if new_words & _words(context.reply, *actions) or new_values.intersection(scalars(actions)):
        return False
    return bool(actions or new_words & _words(*lookups))


def _argument_rules(call: PublishedCall, context: _TurnContext) -> Object:
    """The call's `match`, as a conversation file spells it."""
    if call.error:
        return {}
    if call.tool == "AddReminder":
        rule = _due_date(call.args, context)
        return {"due_date": rule} if rule else {}
    return dict(_event(call.args, context)) if call.tool == "CreateEvent" else {}


def _due_date(args: Object, context: _TurnContext) -> Json:
    if "due_date" not in args:
        return _unrecorded_due_date(context)
    due = datetime.fromisoformat(args["due_date"])
    return None if _is_stated(due, context.said) or _OFFSET.search(context.request) else "same_day"


def _unrecorded_due_date(context: _TurnContext) -> Json:
    """The published call has no due date, but the assistant may use a day or a time that the user named."""
    tomorrow = appears("tomorrow", context.request)
    start = datetime.combine(context.now, time()) + timedelta(days=tomorrow)
    quarters = (start + timedelta(minutes=minutes) for minutes in range(0, 24 * 60, 15))
    if named := [str(each) for each in quarters if each >= context.now and _is_stated(each, context.request)]:
        return {"one_of": named}
    return {"between": [str(start), str(datetime.combine(start, _END_OF_DAY))]} if tomorrow else None


def _event(args: Object, context: _TurnContext) -> Iterator[tuple[str, Json]]:
    # People say "event" of anything in a calendar, so only "meeting" names a type.
    if args.get("attendees") and not (
        args["event_type"] == "meeting" and appears("meeting", context.request)
    ):
        yield "event_type", {"one_of": ["meeting", "event"]}
    end = datetime.fromisoformat(args["end_time"])
    if end.time() == _END_OF_DAY and end.date() < datetime.max.date():
        yield "end_time", {"between": [str(end.replace(second=0)), str(end + timedelta(seconds=1))]}
    for name in ("description", "location"):
        if name in args and not _is_wanted(name, args, context):
            yield name, "optional"


def _is_wanted(name: str, args: Object, context: _TurnContext) -> bool:
    """Whether a description or location adds something that the user asked for, or that a copy must keep."""
    if not (added := _words(args[name]) - _words([value for key, value in args.items() if key != name])):
        return False
    if name == "description" and _ASKS_FOR_NOTES.search(context.request):
        return True
    copied = any(row.get(name) == args[name] for row in _rows(context.shown))
    return copied or 2 * len(added & _words(context.request)) > len(added)


def _is_stated(moment: datetime, text: str) -> bool:
    return appears(f"{moment.hour % 12 or 12}:{moment.minute:02} {'am' if moment.hour < 12 else 'pm'}", text)


def _context_of(published: PublishedConversation, index: int) -> _TurnContext:
    *earlier, turn = published.turns[: index + 1]
    since = max((i + 1 for i, past in enumerate(earlier) if past.calls), default=0)
    return _TurnContext(
        now=published.now,
        request="\n".join(each.user for each in (*earlier[since:], turn)),
        said="\n".join([*(text for past in earlier for text in (past.user, past.reply)), turn.user]),
        shown=tuple(call.response for past in earlier for call in past.calls),
        reply=turn.reply,
    )


def _words(*values: Json) -> set[str]:
    """The words and numbers anywhere in `values`. Single letters, as in "it's", tell nothing."""
    text = folded(" ".join(scalars(list(values))))
    return set(re.findall(r"\w\w+|\d", text))


def _rows(results: Sequence[Json]) -> Iterator[Object]:
    """The records that results hold, singly as in `{"user": {...}}` or listed as in `{"events": [...]}`."""
    for result in results:
        for part in result.values() if isinstance(result, dict) else ():
            yield from (row for row in (part if isinstance(part, list) else [part]) if isinstance(row, dict))
