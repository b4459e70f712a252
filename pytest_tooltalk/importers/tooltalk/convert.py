"""Converts published conversations and databases into conversation files and a world file."""

import re
from collections.abc import Sequence
from pathlib import Path

from plugins_sim.values import Json, Object
from pytest_tooltalk.conversation.writer import dump, filled
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.importers.tooltalk.checkout import find
from pytest_tooltalk.importers.tooltalk.databases import read_tables
from pytest_tooltalk.importers.tooltalk.errata import with_errata
from pytest_tooltalk.importers.tooltalk.fairness import made_fair
from pytest_tooltalk.importers.tooltalk.recording import Recorded, RecordedTurn, Recording, read_recording
from pytest_tooltalk.importers.tooltalk.replay import replayed

WORLD = "_world.yaml"
MAX_NAME_BYTES = 120


def convert(source: Path, *, corrected: bool) -> dict[str, str]:
    """The text of each file to write, by its relative path. Raises BadFile with every problem found."""
    checkout = find(source)
    tables = read_tables(checkout.databases)
    files = {WORLD: dump(tables)}
    origins: dict[str, Path] = {}
    problems: list[Problem] = []
    for path in checkout.conversations:
        level = "easy" if path.absolute().parent.name == "easy" else "hard"
        try:
            recording = read_recording(path)
            stem = _stem(recording.name)
            # Some file systems do not tell upper case from lower.
            if (first := origins.setdefault(stem.casefold(), path)) != path:
                raise BadFile.at(path, None, f"{first.name} has the name {stem!r} too. Rename one.")
            files[f"{level}/{stem}.yaml"] = dump(_conversation(recording, tables, level, corrected=corrected))
        except BadFile as error:
            problems += error.problems
    if problems:
        raise BadFile(problems)
    return files


def _stem(name: str) -> str:
    """A file name that stays in its folder, and that is collected as a conversation."""
    safe = re.sub(r"[^\w.-]+", "-", name).lstrip("._-")
    return safe.encode()[:MAX_NAME_BYTES].decode(errors="ignore") or "conversation"


def _conversation(recording: Recording, tables: Object, level: str, *, corrected: bool) -> Object:
    recording, results = replayed(recording, tables)
    if corrected:
        recording, results = replayed(with_errata(recording), tables)
    return _filled(
        description=recording.description,
        tags=[level],
        now=str(recording.now),
        location=recording.location,
        user=recording.user,
        world=f"../{WORLD}",
        state=recording.state,
        turns=[_turn(*pair) for pair in zip(made_fair(recording).turns, results, strict=True)],
    )


def _turn(turn: RecordedTurn, results: Sequence[Json]) -> Object:
    calls = [_call(call) | _returns(call, result) for call, result in zip(turn.calls, results, strict=True)]
    return _filled(
        user=turn.user,
        calls=calls,
        alternatives=[[_call(call) for call in answer] for answer in turn.alternatives],
        assistant=turn.reply,
    )


def _call(call: Recorded) -> Object:
    return _filled(tool=call.tool, args=call.args, match=call.match, optional=call.optional, error=call.error)


def _returns(call: Recorded, result: Json) -> Object:
    return {} if call.error or call.response in (None, result) else {"returns": call.response}


def _filled(**keys: Json) -> Object:
    return filled(keys)
