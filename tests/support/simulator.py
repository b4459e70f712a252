"""A small world for testing the built-in tools."""

from datetime import datetime

from plugins_sim.builtin import PLUGINS
from plugins_sim.call import Rejection, Session
from plugins_sim.world import OPENING_TOKEN, Snapshot, World

TOOLS = {name: tool for plugin in PLUGINS for name, tool in plugin.tools.items()}
NOW = datetime(2026, 3, 2, 9)
OK = {"status": "success"}
JULY = {
    "min_temp": 18,
    "max_temp": 28,
    "record_min_temp": 13,
    "record_max_temp": 41,
    "avg_rainfall": 3.5,
    "snow_days": 0,
}
TABLES = {
    "accounts": {
        "ada": {"password": "secret", "email": "ada@example.com", "name": "Ada Rey", "phone": "555-000-0101"},
        "bo": {"password": "hidden", "email": "bo@example.com", "verification_code": "012345"},
    },
    "alarms": {"ada": {"late": {"time": "22:00:00"}, "early": {"time": "06:30:00"}}},
    "events": {
        "ada": {
            "sync": {
                "name": "Sync",
                "event_type": "meeting",
                "start_time": "2026-03-03 10:00:00",
                "end_time": "2026-03-03 11:00:00",
                "location": "Room 1",
                "attendees": ["ada", "bo"],
            }
        }
    },
    "reminders": {
        "ada": {
            "open": {"task": "Buy milk"},
            "done": {"task": "Pay rent", "due_date": "2026-03-01 09:00:00", "status": "complete"},
        }
    },
    "weather": {
        "lisbon": {
            f"2026-03-0{day}": {"high": 15 + day, "low": day, "conditions": "Dry"} for day in range(1, 7)
        },
        "oslo": {"2026-03-03": {"high": 0, "low": -5, "conditions": "Snow"}},
    },
    "climate": {"lisbon": {"july": JULY}},
}


def opening(user="ada", **tables):
    return Snapshot(TABLES | tables, NOW, Session(user, OPENING_TOKEN) if user else None)


def world_of(user="ada", **tables):
    return World(TOOLS, opening(user, **tables))


def content(world):
    """All that a call could change. A table that was only opened counts as absent."""
    snapshot = world.snapshot()
    return {name: rows for name, rows in snapshot.tables.items() if rows}, snapshot.session, snapshot.draws


def refusal(world, tool, arguments=None):
    """The message of a call that must be refused and leave the world as it was."""
    before = content(world)
    call = world.execute(tool, arguments)
    assert call.rejection is Rejection.REFUSED, call.result
    assert content(world) == before
    return call.error
