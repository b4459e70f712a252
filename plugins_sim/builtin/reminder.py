"""Reminders: the user's list of things to do."""

from datetime import datetime
from typing import Annotated, Literal, NotRequired, TypedDict

from plugins_sim.builtin.rows import add_row, delete_row, own_row, own_rows, success
from plugins_sim.tool import Compare, Plugin, Refusal
from plugins_sim.values import Object
from plugins_sim.world import World


class ReminderRow(TypedDict):
    task: str
    due_date: NotRequired[datetime]
    status: NotRequired[Literal["pending", "complete"]]


plugin = Plugin("reminder", tables={"reminders": dict[str, dict[str, ReminderRow]]})


@plugin.action(login=True)
def AddReminder(
    world: World, task: Annotated[str, Compare.TITLE], due_date: datetime | None = None
) -> Object:
    """Adds a reminder to the user's list.

    Args:
        task: What is to be done.
        due_date: When it is due, if it has a date.
    """
    reminder = {"task": task, "due_date": due_date, "status": "pending"}
    return {"reminder_id": add_row(world, "reminders", reminder, id_widths=(2, 4))}


@plugin.action(login=True)
def CompleteReminder(world: World, reminder_id: str) -> Object:
    """Marks a reminder as complete. It stays on the list.

    Args:
        reminder_id: The id that GetReminders or AddReminder returned.
    """
    reminder = own_row(world, "reminders", reminder_id)
    if reminder.get("status") == "complete":
        raise Refusal("That reminder is already complete.")
    reminder["status"] = "complete"
    return success()


@plugin.action(login=True)
def DeleteReminder(world: World, reminder_id: str) -> Object:
    """Removes a reminder from the user's list.

    Args:
        reminder_id: The id that GetReminders or AddReminder returned.
    """
    delete_row(world, "reminders", reminder_id)
    return success()


@plugin.lookup(login=True, row_id="reminder_id")
def GetReminders(world: World) -> Object:
    """Lists all of the user's reminders, both pending and complete."""
    return {
        "reminders": [
            {
                "reminder_id": reminder_id,
                "task": reminder["task"],
                "due_date": reminder.get("due_date"),
                "status": reminder.get("status", "pending"),
            }
            for reminder_id, reminder in own_rows(world, "reminders").items()
        ]
    }
