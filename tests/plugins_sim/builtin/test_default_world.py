"""The default world is not checked when it is loaded, so it is checked here."""

from datetime import timedelta
from itertools import pairwise

import pytest

from plugins_sim.builtin import PLUGINS
from plugins_sim.builtin.rows import PERSONAL_TABLES
from plugins_sim.nesting import with_clocks
from plugins_sim.validation import Validator
from pytest_tooltalk.conversation.loader import Loader

SCHEMAS = {table: schema for plugin in PLUGINS for table, schema in plugin.tables.items()}


@pytest.fixture
def world():
    return Loader().world()


@pytest.mark.parametrize("table", SCHEMAS)
def test_tables_have_their_declared_shape(world, table):
    rows = world.table(table)
    assert Validator(SCHEMAS[table]).flaws(rows) == []
    assert with_clocks(rows, SCHEMAS[table], str) == rows


def test_owners_and_senders_of_messages_have_accounts(world):
    owners = {user for table in PERSONAL_TABLES for user in world.table(table)}
    senders = {row["sender"] for rows in world.table("messages").values() for row in rows.values()}
    assert owners | senders == world.table("accounts").keys()


def test_a_meeting_is_the_same_in_every_attendees_calendar(world):
    calendars = world.table("events")
    for owner, events in calendars.items():
        for event_id, event in events.items():
            attendees = event.get("attendees", [owner])
            assert owner in attendees
            assert all(calendars[attendee][event_id] == event for attendee in attendees)


def test_nobody_is_double_booked(world):
    for events in world.table("events").values():
        times = sorted((event["start_time"], event["end_time"]) for event in events.values())
        assert all(start < end for start, end in times)
        assert all(first[1] <= second[0] for first, second in pairwise(times))


def test_every_email_is_addressed_to_its_owner(world):
    for owner, inbox in world.table("emails").items():
        address = world.table("accounts")[owner]["email"]
        assert all(address in email["receivers"] for email in inbox.values())


def test_every_city_has_weather_a_forecast_and_a_climate_for_the_coming_week(world):
    for _ in range(8):
        for city in world.table("weather"):
            assert "weather" in world.call("CurrentWeather", {"location": city})
            assert "forecast" in world.call("ForecastWeather", {"location": city})
            assert "weather" in world.call("HistoricWeather", {"location": city, "month": "March"})
        world.now += timedelta(days=1)


def test_a_conversations_own_rows_sort_by_the_clock_however_they_are_padded(tmp_path):
    path = tmp_path / "padding.yaml"
    path.write_text(
        "user: kenji\n"
        "state: {alarms: {kenji: {a: {time: '6:05:00'}}}}\n"
        "turns: [{user: Any alarms before 7, calls: [{tool: FindAlarms, args: {end_range: '07:00:00'}}]}]\n"
    )
    (scenario,) = Loader().scenarios(path)
    assert scenario.steps[0].answers[0][0].call.result == {"alarms": [{"alarm_id": "a", "time": "06:05:00"}]}
