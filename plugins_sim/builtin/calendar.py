"""The calendar: meetings and other events."""

from datetime import datetime
from typing import Annotated, Literal, NotRequired, TypedDict

from plugins_sim.builtin.rows import add_row, check_order, delete_row, own_row, own_rows, stored, success
from plugins_sim.tool import Compare, Plugin, Refusal
from plugins_sim.values import Object
from plugins_sim.world import World

EventType = Literal["meeting", "event"]
EventDescription = Annotated[str | None, Compare.TEXT, {"maxLength": 1024}]
Attendees = Annotated[list[str] | None, Compare.SET | Compare.WITH_USER]


class EventRow(TypedDict):
    name: str
    event_type: EventType
    description: NotRequired[str]
    start_time: datetime
    end_time: datetime
    location: NotRequired[str]
    attendees: NotRequired[list[str]]


plugin = Plugin("calendar", tables={"events": dict[str, dict[str, EventRow]]})


@plugin.action(login=True)
def CreateEvent(
    world: World,
    name: Annotated[str, Compare.TITLE],
    event_type: EventType,
    start_time: datetime,
    end_time: datetime,
    description: EventDescription = None,
    location: Annotated[str | None, Compare.TITLE] = None,
    attendees: Attendees = None,
) -> Object:
    """Adds a meeting or another event to the user's calendar. It cannot start in the past.

    Args:
        name: The title.
        event_type: "meeting" for a meeting with other people, which needs attendees; otherwise "event".
        start_time: When it starts.
        end_time: When it ends.
        description: Notes about it.
        location: Where it takes place.
        attendees: The usernames of those who attend. The user is added automatically.
    """
    if event_type == "meeting" and not attendees:
        raise Refusal('A meeting needs attendees. Give their usernames, or use the type "event".')
    _check_times(world, start_time, end_time)
    event = {
        "name": name,
        "event_type": event_type,
        "description": description,
        "start_time": start_time,
        "end_time": end_time,
        "location": location,
        "attendees": _with_user(world, attendees),
    }
    return {"event_id": add_row(world, "events", event, id_widths=(8, 4))}


def _present_fields(world: World, event_id: str) -> Object:
    event = own_row(world, "events", event_id)
    return {f"new_{field}": event.get(field) for field in EventRow.__annotations__ if field != "event_type"}


@plugin.action(login=True, current=_present_fields)
def ModifyEvent(
    world: World,
    event_id: Annotated[str, Compare.TARGET],
    new_name: Annotated[str | None, Compare.TITLE] = None,
    new_start_time: datetime | None = None,
    new_end_time: datetime | None = None,
    new_description: EventDescription = None,
    new_location: Annotated[str | None, Compare.TITLE] = None,
    new_attendees: Attendees = None,
) -> Object:
    """Changes an event in the user's calendar. What is left out stays as it is.

    Args:
        event_id: The id that QueryCalendar or CreateEvent returned.
        new_name: The new title.
        new_start_time: The new start. Give the start and the end together.
        new_end_time: The new end. Give the start and the end together.
        new_description: Notes that replace the old ones.
        new_location: The new place.
        new_attendees: The whole new list of usernames, which replaces the old one. The user is added
            automatically.
    """
    event = own_row(world, "events", event_id)
    if new_start_time and new_end_time:
        _check_times(world, new_start_time, new_end_time)
    elif new_start_time or new_end_time:
        raise Refusal("Give new_start_time and new_end_time together, even if only one of them changes.")
    changes = {
        "name": new_name,
        "description": new_description,
        "start_time": new_start_time,
        "end_time": new_end_time,
        "location": new_location,
        "attendees": _with_user(world, new_attendees),
    }
    event.update(stored(changes))
    return success()


@plugin.action(login=True)
def DeleteEvent(world: World, event_id: str) -> Object:
    """Removes an event from the user's calendar.

    Args:
        event_id: The id that QueryCalendar or CreateEvent returned.
    """
    delete_row(world, "events", event_id)
    return success()


@plugin.lookup(login=True, row_id="event_id")
def QueryCalendar(
    world: World, start_time: Annotated[datetime, Compare.FROM], end_time: Annotated[datetime, Compare.UNTIL]
) -> Object:
    """Lists the events in the user's calendar that overlap a period.

    Args:
        start_time: The start of the period.
        end_time: The end of the period.
    """
    check_order(start_time, end_time)
    return {
        "events": [
            {"event_id": event_id} | {field: event.get(field) for field in EventRow.__annotations__}
            for event_id, event in own_rows(world, "events").items()
            if event["start_time"] <= str(end_time) and str(start_time) <= event["end_time"]
        ]
    }


def _check_times(world: World, start: datetime, end: datetime) -> None:
    check_order(start, end)
    if start < world.now:
        raise Refusal(f"The start ({start}) is in the past. It is now {world.now}.")


def _with_user(world: World, attendees: list[str] | None) -> list[str] | None:
    return None if attendees is None else list(dict.fromkeys([*attendees, world.user]))
