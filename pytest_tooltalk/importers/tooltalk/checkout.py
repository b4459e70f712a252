"""Finds and reads the files of a ToolTalk checkout, and turns its databases into our tables."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from plugins_sim.builtin import PLUGINS
from plugins_sim.validation import Validator
from plugins_sim.values import Json, Object, deeper_than
from pytest_tooltalk.documents.json_text import json_records
from pytest_tooltalk.documents.source import line_of, read_text
from pytest_tooltalk.errors import BadFile, Problem

MAX_BYTES = 4 * 2**20
MAX_DEPTH = 32
MAX_FLAWS = 5
_SETS = ("easy", "tooltalk")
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


class Checkout(NamedTuple):
    conversations: list[Path]
    databases: Path


def find(source: Path) -> Checkout:
    """`source` is a checkout, its data folder, a folder of conversations or one conversation."""
    if not source.exists():
        raise BadFile.at(source, None, "There is no such file or folder. Name a checkout of ToolTalk.")
    if not (conversations := _conversations(source)):
        message = (
            "No conversations are here. Name the folder that holds easy/, tooltalk/ and databases/, "
            "which is `data` in a checkout of ToolTalk."
        )
        raise BadFile.at(source, None, message)
    folder = conversations[0].absolute().parent
    for near in (folder, folder.parent, folder.resolve().parent):
        if (near / "databases").is_dir():
            return Checkout(conversations, near / "databases")
    message = "The conversations need the checkout's `databases` folder. Put it in or beside this folder."
    raise BadFile.at(folder, None, message)


def read_json(path: Path) -> Json:
    records = list(islice(json_records(read_text(path, MAX_BYTES), path), 2))
    if len(records) != 1:
        raise BadFile.at(path, records[1].line if records else 1, "This file must hold one JSON object.")
    if deeper_than(records[0].value, MAX_DEPTH):
        raise BadFile.at(path, 1, f"The JSON is nested more than {MAX_DEPTH} levels deep. Simplify it.")
    return records[0].value


def check(path: Path, value: Json, validator: Validator) -> None:
    """Raises BadFile unless `value`, which was read from `path`, has the published form."""
    if flaws := validator.flaws(value)[:MAX_FLAWS]:
        advice = "Restore the file as ToolTalk published it."
        raise BadFile(Problem(path, line_of(path, flaw.path), f"{flaw.message} {advice}") for flaw in flaws)


def _conversations(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    for folders in ([source / "data" / name for name in _SETS], [source / name for name in _SETS], [source]):
        if files := [path for folder in folders for path in sorted(folder.glob("[!.]*.json"))]:
            return files
    return []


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
