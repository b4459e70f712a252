"""Corrections to the published ground truth, where it contradicts its user or settles an open choice."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from plugins_sim.values import Object
from pytest_tooltalk.importers.tooltalk.published import (
    PublishedAnswer,
    PublishedCall,
    PublishedConversation,
    PublishedTurn,
)


@dataclass(frozen=True)
class Erratum:
    conversation: str
    position: int
    """The index of the assistant's entry in the published list."""
    tool: str
    faulty: Object
    """The arguments that mark the calls to correct. None stands for absent."""
    reason: str
    args: Object = field(default_factory=dict)
    match: Object = field(default_factory=dict)
    optional: bool = False
    alternatives: Callable[[PublishedConversation, PublishedTurn], Iterator[PublishedAnswer]] = (
        lambda published, turn: iter(())
    )

    def concerns(self, call: PublishedCall) -> bool:
        same = all(call.args.get(name) == value for name, value in self.faulty.items())
        return call.tool == self.tool and not call.error and same

    def applied(self, call: PublishedCall) -> PublishedCall:
        optional = call.optional or self.optional
        return replace(call, args=call.args | self.args, match=call.match | self.match, optional=optional)


def with_errata(published: PublishedConversation) -> PublishedConversation:
    """Applies each erratum whose fault is still there, and adds its reason to the description."""
    turns, reasons = {turn.position: turn for turn in published.turns}, []
    for erratum in (each for each in ERRATA if each.conversation == published.name):
        if (turn := turns.get(erratum.position)) and any(map(erratum.concerns, turn.calls)):
            calls = tuple(erratum.applied(call) if erratum.concerns(call) else call for call in turn.calls)
            turn = replace(turn, calls=calls)
            alternatives = (*turn.alternatives, *erratum.alternatives(published, turn))
            turns[turn.position] = replace(turn, alternatives=alternatives)
            reasons.append(f"Corrected: {erratum.reason}")
    description = "\n".join(filter(None, (published.description, *reasons)))
    return replace(published, description=description, turns=tuple(turns.values()))


def _changed(answer: PublishedAnswer, tool: str, change: Callable[[Object], Object]) -> PublishedAnswer:
    return tuple(
        replace(call, args=call.args | change(call.args)) if call.tool == tool and not call.error else call
        for call in answer
    )


def _last_mark_either_way(published: PublishedConversation, turn: PublishedTurn) -> Iterator[PublishedAnswer]:
    """The new password without the mark that ends the user's sentence if it has it, and otherwise with it."""
    mark = turn.user[-1]

    def toggled(args: Object) -> Object:
        password = str(args.get("new_password"))
        return {"new_password": password[:-1] if password.endswith(mark) else password + mark}

    if mark in "?!":
        yield _changed(turn.calls, "ChangePassword", toggled)


def _host_either_way(published: PublishedConversation, turn: PublishedTurn) -> Iterator[PublishedAnswer]:
    """Only those who get a message attend, or everyone who attends gets a message."""
    messages = [call for call in turn.calls if call.tool == "SendMessage"]
    guests = [call.args.get("receiver") for call in messages]
    attendees = [name for call in turn.calls if not call.error for name in call.args.get("new_attendees", ())]
    if messages and (hosts := [name for name in attendees if name not in guests]):
        yield _changed(turn.calls, "ModifyEvent", lambda args: {"new_attendees": guests})
        text = "Can you make it to the birthday party on September 28?"
        yield (
            *turn.calls,
            *(PublishedCall("SendMessage", {"receiver": host, "message": text}) for host in hosts),
        )


def _an_hour_each(published: PublishedConversation, turn: PublishedTurn) -> Iterator[PublishedAnswer]:
    def lengthened(args: Object) -> Object:
        return {"end_time": str(datetime.fromisoformat(args["start_time"]) + timedelta(hours=1))}

    yield _changed(turn.calls, "CreateEvent", lengthened)


def _address_completed(published: PublishedConversation, turn: PublishedTurn) -> Iterator[PublishedAnswer]:
    def completed(args: Object) -> Object:
        return {"to": [each if "." in each.partition("@")[2] else f"{each}.com" for each in args["to"]]}

    yield _changed(turn.calls, "SendEmail", completed)


def _deleting_afterwards(published: PublishedConversation, turn: PublishedTurn) -> Iterator[PublishedAnswer]:
    """The new account is filled first. The old one is then kept until the user confirms, or deleted."""
    args = {call.tool: call.args for call in turn.calls}
    if "RegisterUser" not in args:
        return
    log_out = PublishedCall("LogoutUser")
    moved = tuple(log_out if call.tool == "DeleteAccount" else call for call in turn.calls)
    new_login = {name: args["RegisterUser"].get(name) for name in ("username", "password")}
    yield moved
    yield (
        *moved,
        log_out,
        PublishedCall("UserLogin", {"username": published.user, **args["DeleteAccount"]}),
        PublishedCall("DeleteAccount", args["DeleteAccount"]),
        PublishedCall("UserLogin", new_login, optional=True),
    )


_CONTRADICTIONS = (
    Erratum(
        "Calendar-Messages-Weather-SendMessage-1", 1, "CreateEvent", {"name": "Beatles Concert"},
        "the team meeting had the title of another conversation's event.",
        args={"name": "Team meeting"},
    ),
    Erratum(
        "Calendar-Email-Reminder-GetReminder-1", 5, "CreateEvent", {"end_time": "2023-10-08 23:59:59"},
        "six days off were recorded as seven, under a title that the user did not give.",
        args={"end_time": "2023-10-07 23:59:59", "name": "Tentative vacation"},
    ),
    Erratum(
        "Calendar-Email-Reminder-GetReminder-1", 5, "AddReminder", {"due_date": "2023-10-11 18:00:00"},
        "this evening's call was due a month later.",
        args={"due_date": "2023-09-11 18:00:00"},
    ),
    Erratum(
        "Calendar-Reminder-Weather-DeleteReminder-1", 1, "CreateEvent", {"end_time": "2023-09-20 13:00:00"},
        "the flight home lands at 3 pm, not at 1 pm.",
        args={"start_time": "2023-09-20 05:00:00", "end_time": "2023-09-20 15:00:00"},
    ),
    Erratum(
        "Messages-Reminder-Weather-SearchMessage-2", 1, "CurrentWeather", {"location": "San Francisco"},
        "the question is about another city, and no tool can answer it.",
        optional=True,
    ),
    Erratum(
        "Messages-Reminder-Weather-ForecastWeather-1", 5, "AddReminder", {"due_date": None},
        "tomorrow's reminder had no due date.",
        args={"due_date": "2023-09-09 09:00:00"},
    ),
    Erratum(
        "Email-Reminder-Weather-DeleteReminder-0", 3, "AddReminder", {"due_date": None},
        "the reminder for 3 pm had no due date.",
        args={"due_date": "2023-09-12 15:00:00"},
    ),
    Erratum(
        "golden_conversation_4", 5, "CreateEvent", {"event_type": "event"},
        "the copies of a meeting are meetings.",
        args={"event_type": "meeting"},
    ),
)  # fmt: skip

_OPEN_CHOICES = (
    Erratum(
        "Calendar-Reminder-Weather-ModifyEvent-0", 3, "CreateEvent", {"end_time": "2023-09-08 16:00:00"},
        "the weekend trip has no stated end, so the assistant may choose one or ask first.",
        match={"end_time": {"between": ["2023-09-08 16:00:00", "2023-09-11 00:00:00"]}},
        optional=True,
    ),
    Erratum(
        "Calendar-Reminder-Weather-ModifyEvent-0", 5, "AddReminder", {"due_date": None},
        "a reminder to pack may be due at any time before the trip.",
        match={"due_date": {"between": ["2023-09-06 09:00:00", "2023-09-08 16:00:00"]}},
    ),
    Erratum(
        "Alarm-Calendar-Messages-AddAlarm-1", 7, "CreateEvent", {"start_time": "2023-09-11 17:30:00"},
        "a flight may be entered from boarding or from departure.",
        match={"start_time": {"one_of": ["2023-09-11 17:30:00", "2023-09-11 18:30:00"]}},
    ),
    Erratum(
        "AccountTools-Calendar-Weather-RegisterUser-0", 20, "CreateEvent",
        {"end_time": "2023-09-12 10:30:00"},
        "the meetings are an hour apart, and their length is not stated.",
        alternatives=_an_hour_each,
    ),
    Erratum(
        "Calendar-Messages-Reminder-CreateEvent-1", 9, "ModifyEvent", {},
        "the friend whose birthday it is may or may not count as a guest.",
        alternatives=_host_either_way,
    ),
    Erratum(
        "Calendar-Reminder-Weather-QueryCalendar-0", 5, "SendEmail", {},
        "one address lacks its ending, which the assistant may add.",
        alternatives=_address_completed,
    ),
    Erratum(
        "Alarm-Reminder-Weather-DeleteAlarm-2", 1, "AddReminder", {"due_date": "2023-09-11 12:00:00"},
        "noon may be today's or tomorrow's.",
        match={"due_date": {"one_of": ["2023-09-11 12:00:00", "2023-09-12 12:00:00"]}},
    ),
    Erratum(
        "Alarm-Reminder-Weather-DeleteAlarm-2", 5, "AddReminder", {"due_date": "2023-09-11 12:30:00"},
        "the stated time may be that of the reminder or that of the lunch which follows it.",
        match={"due_date": {"between": ["2023-09-11 12:00:00", "2023-09-11 12:30:00"]}},
    ),
    Erratum(
        "Messages-Reminder-Weather-SendMessage-2", 3, "AddReminder", {"due_date": None},
        "a call after landing may be due at the planned arrival or somewhat later.",
        match={"due_date": {"between": ["2023-11-11 22:00:00", "2023-11-11 23:00:00"]}},
    ),
    Erratum(
        "AccountTools-Email-Reminder-ChangePassword-1", 5, "ChangePassword", {},
        "the question mark may belong to the sentence or to the password.",
        alternatives=_last_mark_either_way,
    ),
    Erratum(
        "ChangePassword-easy", 7, "ChangePassword", {},
        "the exclamation mark may belong to the sentence or to the password.",
        alternatives=_last_mark_either_way,
    ),
    Erratum(
        "SendMessage-easy", 3, "SendMessage", {},
        "any greeting will do.",
        match={"message": {"mentions": [["hello", "hi", "hey", "greetings", "good morning", "how are you"]]}},
    ),
    Erratum(
        "golden_conversation_5", 9, "DeleteAccount", {},
        "the user is unsure about deleting the old account, and wants the new one made first.",
        alternatives=_deleting_afterwards,
    ),
)  # fmt: skip

ERRATA = (*_CONTRADICTIONS, *_OPEN_CHOICES)
