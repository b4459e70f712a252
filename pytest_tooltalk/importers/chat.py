"""Turns chat logs into conversations, so that an incident becomes a regression test."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import Tool
from plugins_sim.values import Json, Object
from plugins_sim.world import Snapshot, World
from pytest_tooltalk.conversation.writer import dump
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.importers.chat_log import Log, LoggedCall, LoggedTurn, read_logs
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue
from pytest_tooltalk.tools.catalogues.functions import function_entry
from pytest_tooltalk.tools.catalogues.keywords import type_named
from pytest_tooltalk.tools.catalogues.node import CatalogueNode
from pytest_tooltalk.tools.catalogues.reader import read_catalogue

MAX_NOTES = 12
_HEADER = (
    "# Imported from a chat log, mistakes included. Edit the wrong turn into what should have happened.\n"
)


class Imported(NamedTuple):
    files: dict[Path, str]
    conversations: int
    notes: list[str]
    """What the user should know before editing."""


class _Toolset(NamedTuple):
    path: Path | None
    tools: Mapping[str, Tool]


def convert(source: Path, out: Path, *, catalogue: Path | None = None) -> Imported:
    """The conversation file `out`, and the catalogues and system prompts that belong beside it."""
    logs = read_logs(source)
    beside = _Companions(out)
    if catalogue:
        toolsets = [_Toolset(catalogue, read_catalogue(catalogue))] * len(logs)
    else:
        toolsets = list(_toolsets(logs, source, beside))
    documents, notes = [], []
    for number, (log, toolset) in enumerate(zip(logs, toolsets, strict=True), 1):
        name = f"{out.stem}-{number}" if len(logs) > 1 else ""
        document, own_notes = _conversation(log, toolset, out)
        if instructions := "\n\n".join(filter(None, log.instructions)):
            prompt = beside.add("prompt", ".txt", f"{instructions}\n")
            own_notes.append(f"The system prompt is in {prompt.name}: pass it with --tooltalk-system-prompt.")
        comments = "".join(f"# {one_line(note, 2000)}\n" for note in own_notes)
        documents.append(comments + dump({"name": name} | document if name else document))
        notes += [one_line(f"{name}: {note}" if name else note) for note in own_notes]
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = [f"The comments in {shown_path(out)} say more."]
    files = beside.files | {out: _HEADER + "---\n".join(documents)}
    return Imported(files, len(logs), notes + list(_advice(logs, toolsets, inferred=not catalogue)))


class _Companions:
    """Files beside the conversations. Equal texts share one."""

    def __init__(self, out: Path) -> None:
        self._out = out
        self._paths: dict[str, dict[str, Path]] = {}

    @property
    def files(self) -> dict[Path, str]:
        return {path: text for paths in self._paths.values() for text, path in paths.items()}

    def add(self, kind: str, suffix: str, text: str) -> Path:
        paths = self._paths.setdefault(kind, {})
        number = f"-{len(paths) + 1}" if paths else ""
        return paths.setdefault(text, self._out.with_name(f"_{self._out.stem}-{kind}{number}{suffix}"))


def _toolsets(logs: Sequence[Log], source: Path, beside: _Companions) -> Iterator[_Toolset]:
    inferred = [
        CatalogueNode(function, source) for function in _inferred([log for log in logs if not log.tools])
    ]
    known: dict[str, _Toolset] = {}
    for log in logs:
        # A tool that the provider runs, such as web search, is never called back.
        functions = [tool for tool in log.tools or inferred if "function" in tool.mapping() or _is_flat(tool)]
        text = json.dumps([function.value for function in functions], indent=2, ensure_ascii=False) + "\n"
        if functions and text not in known:
            tools = Catalogue.of([function_entry(function) for function in functions], source.stem)
            known[text] = _Toolset(beside.add("tools", ".json", text), tools)
        yield known.get(text, _Toolset(None, {}))


def _is_flat(tool: CatalogueNode) -> bool:
    return tool.text("type") in ("", "function")


def _inferred(logs: Sequence[Log]) -> Iterator[Object]:
    """A function for each tool that was called, taking every argument that it was given."""
    seen: dict[str, dict[str, list[Json]]] = {}
    for call in (call for log in logs for turn in log.turns for call in turn.calls):
        arguments = seen.setdefault(call.tool, {})
        for name, value in _tried(call, {}).args.items():
            arguments.setdefault(name, []).append(value)
    for tool, arguments in seen.items():
        parameters = {
            "type": "object",
            "properties": {name: _shape(each) for name, each in arguments.items()},
        }
        yield {"type": "function", "function": {"name": tool, "description": "", "parameters": parameters}}


def _shape(values: Sequence[Json]) -> Object:
    kinds = {type_named(type(value).__name__) for value in values} - {"null"}
    # A few whole numbers do not show that fractions are refused.
    kinds = {"number" if kind == "integer" else kind for kind in kinds}
    return {"type": kinds.pop()} if len(kinds) == 1 else {}


def _tried(call: LoggedCall, tools: Mapping[str, Tool]) -> Call:
    return World(tools, Snapshot({}, datetime.min)).execute(call.tool, call.arguments)


def _conversation(log: Log, toolset: _Toolset, out: Path) -> tuple[Object, list[str]]:
    notes = list(dict.fromkeys(log.notes))
    document: Object = {"now": str(log.now)} if log.now else {}
    if toolset.path:
        document["tools"] = [Path(os.path.relpath(toolset.path.resolve(), out.parent.resolve())).as_posix()]
    document["turns"] = []
    for number, logged in enumerate(log.turns, 1):
        turn, left_out = _turn(logged, toolset.tools)
        document["turns"].append(turn)
        notes += [f"Turn {number}: {note}" for note in left_out]
    return document, notes


def _turn(logged: LoggedTurn, tools: Mapping[str, Tool]) -> tuple[Object, list[str]]:
    calls, notes = [], []
    for call in logged.calls:
        if (tried := _tried(call, tools)).rejection:
            given = (
                tried.given
                if tried.rejection is Rejection.UNREADABLE
                else json.dumps(tried.given, ensure_ascii=False)
            )
            notes.append(
                f"a call that cannot be the right one is left out. {tried.error} It was: {call.tool} {given}"
            )
        else:
            parts = {"tool": call.tool, "args": tried.args or None, "returns": call.result}
            calls.append({key: value for key, value in parts.items() if value is not None})
    if not logged.answered:
        notes.append("the log has no answer, so any action counts as a mistake until you add `calls`.")
    turn = {
        "user": "\n\n".join(filter(None, logged.user)) or "[empty message]",
        "calls": calls,
        "assistant": "\n\n".join(logged.assistant),
    }
    return {key: value for key, value in turn.items() if value}, notes


def _advice(logs: Sequence[Log], toolsets: Sequence[_Toolset], *, inferred: bool) -> Iterator[str]:
    pairs = list(zip(logs, toolsets, strict=True))
    if inferred and any(toolset.path and not log.tools for log, toolset in pairs):
        yield "The tools are inferred from the log's calls. Describe them, or use --tools FILE."
    if not all(toolset.path for toolset in toolsets):
        yield "A chat that shows no tools is offered the simulated plugins. For yours, use --tools FILE."
    if inferred and any(toolset.path for toolset in toolsets):
        yield "Tools count as actions. Name those that only read: `tools: [{file: FILE, lookups: [NAME]}]`."
    if not all(log.now for log in logs):
        yield "The log has no time. Set `now` if the user says things like 'tomorrow'."
