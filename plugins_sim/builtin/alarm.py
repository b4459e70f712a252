"""Alarms, which ring at a time of day."""

from datetime import time
from typing import Annotated, TypedDict

from plugins_sim.builtin.rows import add_row, check_order, delete_row, own_rows, success, within
from plugins_sim.tool import Compare, Plugin
from plugins_sim.values import Object
from plugins_sim.world import World


class AlarmRow(TypedDict):
    time: time


plugin = Plugin("alarm", tables={"alarms": dict[str, dict[str, AlarmRow]]})


@plugin.action(login=True)
def AddAlarm(world: World, time: time) -> Object:
    """Sets an alarm for a time of day. Alarms have no date and no label.

    Args:
        time: When it rings, on the 24-hour clock.
    """
    return {"alarm_id": add_row(world, "alarms", {"time": time}, id_widths=(4, 4))}


@plugin.action(login=True)
def DeleteAlarm(world: World, alarm_id: str) -> Object:
    """Deletes one of the user's alarms.

    Args:
        alarm_id: The id that FindAlarms or AddAlarm returned.
    """
    delete_row(world, "alarms", alarm_id)
    return success()


@plugin.lookup(login=True, row_id="alarm_id")
def FindAlarms(
    world: World,
    start_range: Annotated[time | None, Compare.FROM] = None,
    end_range: Annotated[time | None, Compare.UNTIL] = None,
) -> Object:
    """Lists the user's alarms: all of them, or those in a range of times.

    Args:
        start_range: The earliest time to include.
        end_range: The latest time to include.
    """
    check_order(start_range, end_range)
    return {
        "alarms": [
            {"alarm_id": alarm_id, **alarm}
            for alarm_id, alarm in own_rows(world, "alarms").items()
            if within(alarm["time"], start_range, end_range)
        ]
    }
