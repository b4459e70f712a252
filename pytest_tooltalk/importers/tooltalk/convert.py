"""Converts published conversations and databases into conversation files and a world file."""

import re
from collections.abc import Sequence
from pathlib import Path

from plugins_sim.values import Json, Object
from pytest_tooltalk.conversation.writer import dump, filled
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.importers.tooltalk.checkout import find, read_tables
from pytest_tooltalk.importers.tooltalk.errata import with_errata
from pytest_tooltalk.importers.tooltalk.fairness import made_fair
from pytest_tooltalk.importers.tooltalk.published import (
    PublishedCall,
    PublishedConversation,
    PublishedTurn,
    read_published,
    replayed,
)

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
            published = read_published(path)
            stem = _stem(published.name)
            # Some file systems do not tell upper case from lower.
            if (first := origins.setdefault(stem.casefold(), path)) != path:
                raise BadFile.at(path, None, f"{first.name} has the name {stem!r} too. Rename one.")
            files[f"{level}/{stem}.yaml"] = dump(_conversation(published, tables, level, corrected=corrected))
        except BadFile as error:
            problems += error.problems
    if problems:
        raise BadFile(problems)
    return files


def _stem(name: str) -> str:
    """A file name that stays in its folder, and that is collected as a conversation."""
    safe = re.sub(r"[^\w.-]+", "-", name).lstrip("._-")
    return safe.encode()[:MAX_NAME_BYTES].decode(errors="ignore") or "conversation"


def _conversation(published: PublishedConversation, tables: Object, level: str, *, corrected: bool) -> Object:
    published, results = replayed(published, tables)
    if corrected:
        published, results = replayed(with_errata(published), tables)
    return filled(
        {
            "description": published.description,
            "tags": [level],
            "now": str(published.now),
            "location": published.location,
            "user": published.user,
            "world": f"../{WORLD}",
            "state": published.state,
            "turns": [_turn(*pair) for pair in zip(made_fair(published).turns, results, strict=True)],
        }
    )


def _turn(turn: PublishedTurn, results: Sequence[Json]) -> Object:
    calls = [_call(call) | _returns(call, result) for call, result in zip(turn.calls, results, strict=True)]
    return filled(
        {
            "user": turn.user,
            "calls": calls,
            "alternatives": [[_call(call) for call in answer] for answer in turn.alternatives],
            "assistant": turn.reply,
        }
    )


def _call(call: PublishedCall) -> Object:
    marks = {"optional": call.optional, "error": call.error}
    return filled({"tool": call.tool, "args": call.args, "match": call.match} | marks)


def _returns(call: PublishedCall, result: Json) -> Object:
    return {} if call.error or call.response in (None, result) else {"returns": call.response}
