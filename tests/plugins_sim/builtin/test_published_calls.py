"""The published ground truth, replayed call by call."""

import json
from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest

from plugins_sim.world import Snapshot, World
from pytest_tooltalk.core.scenario import row_ids

from support.simulator import TOOLS

DATA = Path(__file__).parents[4] / "shared" / "data" / "tooltalk"
DATABASES = {
    "alarms": ("Alarm", "alarm_id"),
    "events": ("Calendar", "event_id"),
    "emails": ("Email", "email_id"),
    "messages": ("Message", "message_id"),
    "reminders": ("Reminder", "reminder_id"),
    "weather": ("Weather", "date"),
    "climate": ("HistoricWeather", None),
}

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="the published ToolTalk data is not present")


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def keyed(rows, id_field):
    return {
        key: {field: value for field, value in row.items() if field != id_field and value is not None}
        for key, row in rows.items()
    }


def opening_world(conversation):
    tables = {"accounts": keyed(read(DATA / "databases" / "Account.json"), "username")}
    for table, (name, id_field) in DATABASES.items():
        database = read(DATA / "databases" / f"{name}.json")
        tables[table] = {owner: keyed(rows, id_field) for owner, rows in database.items()}
    user = conversation["user"]
    if "verification_code" in user:
        tables["accounts"][user["username"]]["verification_code"] = user["verification_code"]
    world = World(TOOLS, Snapshot(tables, datetime.fromisoformat(conversation["metadata"]["timestamp"])))
    if "session_token" in user:
        world.log_in(user["username"])
    return world


@pytest.fixture(scope="module")
def replayed():
    pairs = []
    for path in [*DATA.glob("easy/*.json"), *DATA.glob("tooltalk/*.json")]:
        conversation = read(path)
        world = opening_world(conversation)
        for recorded in (call for turn in conversation["conversation"] for call in turn.get("apis", [])):
            arguments = recorded["request"]["parameters"] | {"session_token": None}
            pairs.append((recorded, world.execute(recorded["request"]["api_name"], arguments)))
    return pairs


def test_every_call_succeeds_or_fails_as_recorded(replayed):
    assert len(replayed) == 266
    assert [call.error for _, call in replayed] == [recorded["exception"] for recorded, _ in replayed]


def test_every_call_is_made_with_the_recorded_token(replayed):
    for recorded, call in replayed:
        if TOOLS[call.tool].login and "session_token" in recorded["request"]["parameters"]:
            assert call.session.token == recorded["request"]["parameters"]["session_token"]


def test_look_ups_find_every_recorded_row(replayed):
    for recorded, call in replayed:
        if key := TOOLS[call.tool].row_id:
            assert row_ids(recorded["response"], key) <= row_ids(call.result, key)


def test_results_differ_only_where_the_recording_is_known_to_be_off(replayed):
    """The published simulator does not reproduce these 37 either: rows left out, other orders, stale ids."""
    differing = [
        call.tool for recorded, call in replayed if not call.rejection and call.result != recorded["response"]
    ]
    assert Counter(differing) == {
        "GetReminders": 14,
        "QueryCalendar": 7,
        "SearchInbox": 4,
        "AddReminder": 4,
        "SearchMessages": 3,
        "SendMessage": 3,
        "AddAlarm": 1,
        "FindAlarms": 1,
    }
