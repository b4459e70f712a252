"""The built-in tables that hold rows for each user, as `{username: {id: row}}`."""

from datetime import datetime, time
from typing import TypeVar

from plugins_sim.tool import Refusal
from plugins_sim.values import Object
from plugins_sim.world import World

Moment = TypeVar("Moment", datetime, time)

PERSONAL_TABLES = ("alarms", "events", "emails", "messages", "reminders", "sent_emails", "sent_messages")


def success() -> Object:
    return {"status": "success"}


def own_rows(world: World, table: str) -> dict[str, Object]:
    """The user's rows by id. Asking leaves no trace in the table."""
    rows: dict[str, Object] = world.table(table).get(world.user, {})
    return rows


def own_row(world: World, table: str, row_id: str) -> Object:
    """One of the user's rows, which the caller may change. Refuses an id that is not theirs."""
    if (row := own_rows(world, table).get(row_id)) is None:
        raise Refusal(f"None of the user's {table} has the id {row_id!r}. Look the id up first.")
    return row


def add_row(world: World, table: str, fields: Object, *, id_widths: tuple[int, ...]) -> str:
    """Stores a row for the user and returns its new id."""
    rows = world.table(table).setdefault(world.user, {})
    row_id = world.new_id(*id_widths, taken=rows)
    rows[row_id] = stored(fields)
    return row_id


def delete_row(world: World, table: str, row_id: str) -> None:
    own_row(world, table, row_id)
    del own_rows(world, table)[row_id]


def stored(fields: Object) -> Object:
    """The fields that were given, with dates and times as text."""
    return {
        name: str(value) if isinstance(value, datetime | time) else value
        for name, value in fields.items()
        if value is not None
    }


def check_order(start: Moment | None, end: Moment | None) -> None:
    if start is not None and end is not None and start > end:
        raise Refusal(f"The start ({start}) is after the end ({end}).")


def within(moment: str, start: Moment | None, end: Moment | None) -> bool:
    """Whether a stored date or time lies between inclusive bounds. Padded text sorts as the clock does."""
    return (start is None or str(start) <= moment) and (end is None or moment <= str(end))
