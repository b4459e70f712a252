import pytest

from support.simulator import OK, refusal, world_of


@pytest.mark.parametrize(
    ("bounds", "found"),
    [
        ({}, ["late", "early"]),
        ({"start_range": "6:30:00", "end_range": "22:00:00"}, ["late", "early"]),
        ({"start_range": "06:30:01"}, ["late"]),
        ({"end_range": "21:59:59"}, ["early"]),
        ({"end_range": "00:00:00"}, []),
    ],
)
def test_alarms_are_found_within_inclusive_bounds_in_stored_order(bounds, found):
    assert [alarm["alarm_id"] for alarm in world_of().call("FindAlarms", bounds)["alarms"]] == found


def test_alarms_may_repeat_and_are_deleted_one_by_one():
    world = world_of("bo")
    first, second = (world.call("AddAlarm", {"time": "7:05:00"}) for _ in range(2))
    assert world.call("DeleteAlarm", first) == OK
    assert world.call("FindAlarms") == {"alarms": [second | {"time": "07:05:00"}]}


def test_reminders_of_every_status_are_listed_in_full():
    assert world_of().call("GetReminders")["reminders"] == [
        {"reminder_id": "open", "task": "Buy milk", "due_date": None, "status": "pending"},
        {"reminder_id": "done", "task": "Pay rent", "due_date": "2026-03-01 09:00:00", "status": "complete"},
    ]


def test_a_reminder_is_added_even_if_overdue_then_completed_then_deleted():
    world = world_of("bo")
    fields = {"task": "Vote", "due_date": "2020-01-01 08:00:00"}
    added = world.call("AddReminder", fields)
    assert world.call("GetReminders") == {"reminders": [added | fields | {"status": "pending"}]}
    assert world.call("CompleteReminder", added) == OK
    assert world.call("GetReminders") == {"reminders": [added | fields | {"status": "complete"}]}
    assert world.call("DeleteReminder", added) == OK
    assert world.call("GetReminders") == {"reminders": []}


@pytest.mark.parametrize(
    ("user", "tool", "arguments", "reason"),
    [
        ("ada", "AddAlarm", {"time": "24:00:00"}, "HH:MM:SS"),
        ("ada", "FindAlarms", {"start_range": "08:00:00", "end_range": "07:00:00"}, "after the end"),
        ("bo", "DeleteAlarm", {"alarm_id": "early"}, "None of the user's alarms"),
        ("ada", "AddReminder", {"task": "x", "due_date": "2026-02-30 00:00:00"}, "YYYY-MM-DD HH:MM:SS"),
        ("ada", "CompleteReminder", {"reminder_id": "done"}, "already complete"),
        ("bo", "CompleteReminder", {"reminder_id": "open"}, "None of the user's reminders"),
        ("bo", "DeleteReminder", {"reminder_id": "open"}, "None of the user's reminders"),
    ],
)
def test_refusals(user, tool, arguments, reason):
    assert reason in refusal(world_of(user), tool, arguments)
