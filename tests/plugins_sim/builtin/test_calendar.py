import pytest

from support.simulator import OK, TABLES, TOOLS, refusal, world_of

WEEK = {"start_time": "2026-03-02 00:00:00", "end_time": "2026-03-09 00:00:00"}
GYM = {
    "name": "Gym",
    "event_type": "event",
    "start_time": "2026-03-02 09:00:00",
    "end_time": "2026-03-02 09:00:00",
}
SYNC = {"event_id": "sync", "description": None} | TABLES["events"]["ada"]["sync"]
MOVE = {"event_id": "sync", "new_start_time": "2026-03-04 10:00:00", "new_end_time": "2026-03-04 12:00:00"}


def test_an_event_may_start_now_and_have_no_length():
    world = world_of("bo")
    created = world.call("CreateEvent", GYM)
    blanks = {"description": None, "location": None, "attendees": None}
    assert world.call("QueryCalendar", WEEK) == {"events": [created | GYM | blanks]}


@pytest.mark.parametrize(("given", "kept"), [(["ada"], ["ada", "bo"]), (["bo", "zed", "zed"], ["bo", "zed"])])
def test_a_meeting_includes_the_user_and_changes_only_their_calendar(given, kept):
    world = world_of("bo")
    world.call("CreateEvent", GYM | {"event_type": "meeting", "attendees": given})
    assert world.call("QueryCalendar", WEEK)["events"][0]["attendees"] == kept
    assert world.table("events")["ada"] == TABLES["events"]["ada"]


@pytest.mark.parametrize(
    ("start", "end", "found"),
    [
        ("09:00:00", "10:00:00", True),
        ("11:00:00", "12:00:00", True),
        ("10:15:00", "10:20:00", True),
        ("9:00:00", "9:59:59", False),
        ("11:00:01", "12:00:00", False),
    ],
)
def test_events_that_overlap_or_touch_the_period_are_found(start, end, found):
    period = {"start_time": f"2026-03-03 {start}", "end_time": f"2026-03-03 {end}"}
    assert world_of().call("QueryCalendar", period) == {"events": [SYNC] if found else []}


def test_a_user_with_no_calendar_has_no_events():
    assert world_of("bo").call("QueryCalendar", WEEK) == {"events": []}


@pytest.mark.parametrize(
    ("arguments", "changed"),
    [
        ({}, {}),
        ({"new_name": "Chat", "new_location": None}, {"name": "Chat"}),
        ({"new_description": "Notes", "new_location": ""}, {"description": "Notes", "location": ""}),
        ({"new_attendees": ["cy"]}, {"attendees": ["cy", "ada"]}),
        (MOVE, {"start_time": "2026-03-04 10:00:00", "end_time": "2026-03-04 12:00:00"}),
    ],
)
def test_modifying_replaces_only_the_given_fields(arguments, changed):
    world = world_of()
    assert world.call("ModifyEvent", {"event_id": "sync"} | arguments) == OK
    assert world.call("QueryCalendar", WEEK) == {"events": [SYNC | changed]}


def test_modifying_records_what_each_argument_replaced():
    call = world_of().execute("ModifyEvent", MOVE)
    replaceable = TOOLS["ModifyEvent"].parameters["properties"].keys() - {"event_id"}
    assert call.current == {argument: SYNC[argument.removeprefix("new_")] for argument in replaceable}


def test_deleting():
    world = world_of()
    assert world.call("DeleteEvent", {"event_id": "sync"}) == OK
    assert world.call("QueryCalendar", WEEK) == {"events": []}


@pytest.mark.parametrize(
    ("tool", "arguments", "reason"),
    [
        ("CreateEvent", GYM | {"event_type": "party"}, "event_type must be one of"),
        ("CreateEvent", GYM | {"event_type": "meeting"}, "needs attendees"),
        ("CreateEvent", GYM | {"event_type": "meeting", "attendees": []}, "needs attendees"),
        ("CreateEvent", GYM | {"start_time": "2026-03-02 09:00:01"}, "after the end"),
        ("CreateEvent", GYM | {"start_time": "2026-03-02 08:59:59"}, "in the past"),
        ("CreateEvent", GYM | {"description": "x" * 1025}, "1024"),
        ("ModifyEvent", MOVE | {"event_id": "other"}, "None of the user's events"),
        ("ModifyEvent", MOVE | {"new_end_time": None, "new_name": "Chat"}, "together"),
        ("ModifyEvent", MOVE | {"new_start_time": None}, "together"),
        ("ModifyEvent", MOVE | {"new_start_time": "2026-03-05 10:00:00"}, "after the end"),
        ("ModifyEvent", MOVE | {"new_start_time": "2026-03-01 10:00:00"}, "in the past"),
        ("DeleteEvent", {"event_id": "other"}, "None of the user's events"),
        ("QueryCalendar", WEEK | {"start_time": "2026-04-01 00:00:00"}, "after the end"),
    ],
)
def test_refusals(tool, arguments, reason):
    assert reason in refusal(world_of(), tool, arguments)
