"""Turns the published databases into the tables of the built-in plugins."""

from pathlib import Path

from plugins_sim.builtin import PLUGINS
from plugins_sim.validation import Validator
from plugins_sim.values import Json, Object
from pytest_tooltalk.importers.tooltalk.checkout import check, read_json

# For each table: its file, how many levels of keys lead to a row, and the fields that our rows do without.
_DATABASES = {
    "accounts": ("Account.json", 1, {"username", "session_token"}),
    "alarms": ("Alarm.json", 2, {"alarm_id"}),
    "events": ("Calendar.json", 2, {"event_id"}),
    "emails": ("Email.json", 2, {"email_id"}),
    "messages": ("Message.json", 2, {"message_id"}),
    "reminders": ("Reminder.json", 2, {"reminder_id"}),
    "weather": ("Weather.json", 2, {"date"}),
    "climate": ("HistoricWeather.json", 2, set()),
}


def read_tables(folder: Path) -> Object:
    """A table for each database that `folder` holds."""
    schemas = {name: schema for plugin in PLUGINS for name, schema in plugin.tables.items()}
    tables = {}
    for name, (file, levels, dropped) in _DATABASES.items():
        if (path := folder / file).exists():
            tables[name] = _trimmed(read_json(path), levels, dropped)
            check(path, tables[name], Validator(schemas[name]))
    return tables


def _trimmed(value: Json, levels: int, dropped: set[str]) -> Json:
    if not isinstance(value, dict):
        return value
    if levels:
        return {key: _trimmed(item, levels - 1, dropped) for key, item in value.items()}
    return {field: item for field, item in value.items() if field not in dropped and item is not None}
