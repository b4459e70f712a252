"""Turns chat logs into conversations, so that an incident becomes a regression test."""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import TYPE_NAMES, Json, Object, json_text, text_or_json, without_surrogates
from plugins_sim.world import read_call
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.writer import dump, filled
from pytest_tooltalk.core.conversation import MAX_CALLS
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.documents.source import read_document
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.importers.output import relative_path, trial_file
from pytest_tooltalk.logs.chats import LoggedCall, LoggedChat, read_chats
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue, unique
from pytest_tooltalk.tools.catalogues.functions import read_function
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


class _CatalogueFile(NamedTuple):
    path: Path
    tools: Mapping[str, Tool]


def convert(
    source: Path, out: Path, *, tools: Path | Loader | None = None, user: str | None = None
) -> Imported:
    """The conversation file `out`, and the catalogues and system prompts that belong beside it.

    Args:
        tools: A catalogue, or a loader that knows the project's plugins. By default, the log's own.
        user: Who is logged in.
    """
    chats = read_chats(source)
    beside = _Companions(out)
    if tools is None:
        catalogues = list(_logged_catalogues(chats, source, beside))
    else:
        catalogues = [_CatalogueFile(tools, read_catalogue(tools)) if isinstance(tools, Path) else None]
        catalogues *= len(chats)
    drafts = [_draft(chat, each, out, user) for chat, each in zip(chats, catalogues, strict=True)]
    if isinstance(tools, Loader):
        for draft in drafts:
            _keep_what_runs(draft, tools, out)
        _require_a_call(chats, drafts, source)
    documents, notes = [], []
    for name, chat, draft in zip(_names(chats, out), chats, drafts, strict=True):
        if instructions := "\n\n".join(dict.fromkeys(chat.instructions)):
            draft.header["system"] = beside.add("prompt", ".txt", f"{instructions}\n").name
        comments = "".join(f"# {one_line(note, 2000)}\n" for note in draft.notes)
        documents.append(comments + dump(({"name": name} if name else {}) | draft.document()))
        notes += [one_line(f"{name}: {note}" if name else note) for note in draft.notes]
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = [f"The comments in {shown_path(out)} say more."]
    if tools is None:
        notes += _advice_on_tools(chats, catalogues)
    if not all(chat.now for chat in chats):
        notes.append("The log has no time. Set `now` if the user says things like 'tomorrow'.")
    return Imported(beside.files | {out: _HEADER + "---\n".join(documents)}, len(chats), notes)


def _names(chats: Sequence[LoggedChat], out: Path) -> list[str]:
    """Names that can be part of a test's id. A file's only conversation needs none."""
    if len(chats) == 1:
        return [""]
    own = ("".join(filter(str.isprintable, chat.name)).replace(":", "-")[-150:].strip() for chat in chats)
    return list(unique(name or f"{out.stem}-{number}" for number, name in enumerate(own, 1)))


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


def _logged_catalogues(
    chats: Sequence[LoggedChat], source: Path, beside: _Companions
) -> Iterator[_CatalogueFile | None]:
    """For each chat: the tools that it describes, and those that it only names or calls."""
    inferred = _inferred([call for chat in chats for call in _undescribed_calls(chat)], source)
    known: dict[str, _CatalogueFile] = {}

    def saved(functions: list[Located]) -> _CatalogueFile | None:
        text = json.dumps([function.value for function in functions], indent=2, ensure_ascii=False) + "\n"
        # Half a character becomes what it becomes in the conversation, so that names still agree.
        text = without_surrogates(text)
        if functions and text not in known:
            tools = Catalogue.of([read_function(function) for function in functions], source.stem)
            known[text] = _CatalogueFile(beside.add("tools", ".json", text), tools)
        return known.get(text)

    all_inferred = cache(lambda: saved(list(inferred.values())))
    for chat in chats:
        own = [found for name, tool in chat.tools.items() if (found := tool or inferred.get(name))]
        yield saved(own) if any(chat.tools.values()) else all_inferred()


def _undescribed_calls(chat: LoggedChat) -> list[LoggedCall]:
    """Where a chat describes its tools, a call of one that it does not even name is the model's mistake."""
    calls = [call for turn in chat.turns for call in turn.calls if call.name]
    if not any(chat.tools.values()):
        return calls
    return [call for call in calls if call.name in chat.tools and not chat.tools[call.name]]


def _inferred(calls: Sequence[LoggedCall], source: Path) -> dict[str, Located]:
    """A function for each tool that was called, taking every argument that it was given."""
    seen: dict[str, defaultdict[str, list[Json]]] = {}
    for call in calls:
        arguments = seen.setdefault(call.name, defaultdict(list))
        for name, value in _tried(call, {}).args.items():
            arguments[name].append(value)
    functions = {}
    for tool, arguments in seen.items():
        properties = {name: _shape(values) for name, values in arguments.items()}
        function = {
            "name": tool,
            "description": "",
            "parameters": {"type": "object", "properties": properties},
        }
        functions[tool] = Located({"type": "function", "function": function}, source)
    return functions


def _shape(values: Sequence[Json]) -> Object:
    kinds = {TYPE_NAMES[type(value)] for value in values if value is not None}
    # A few whole numbers do not show that fractions are refused.
    kinds = {"number" if kind == "integer" else kind for kind in kinds}
    return {"type": kinds.pop()} if len(kinds) == 1 else {}


def _tried(call: LoggedCall, tools: Mapping[str, Tool]) -> Call:
    # With all the tools, each unknown name would be compared with every one for a suggestion.
    own = {call.name: tools[call.name]} if call.name in tools else {}
    return read_call(own, call.name, call.arguments)


@dataclass
class _ImportedChat:
    """A conversation in the making."""

    header: Object
    notes: list[str]
    turns: list[Object] = field(default_factory=list)

    def document(self) -> Object:
        most = max(len(turn["calls"]) for turn in self.turns)
        limit = {"max_calls": 2 * most} if most > MAX_CALLS else {}
        return filled(self.header | limit | {"turns": [filled(turn) for turn in self.turns]})

    def leave_out(self, turn: int, tool: str, arguments: Json, why: str | None) -> None:
        self.notes.append(
            f"Turn {turn + 1}: a call is left out. {why} It was: {tool} {text_or_json(arguments)}"
        )


def _draft(chat: LoggedChat, catalogue: _CatalogueFile | None, out: Path, user: str | None) -> _ImportedChat:
    """Without a catalogue, the calls are written for plugins, which give their own answers."""
    paths = [relative_path(catalogue.path, out.parent)] if catalogue else []
    header = {"now": chat.now and str(chat.now), "user": user, "tools": paths}
    draft = _ImportedChat(header, list(_left_out(chat, catalogue)))
    for index, turn in enumerate(chat.turns):
        calls = []
        for call in turn.calls:
            tried = _tried(call, catalogue.tools if catalogue else {})
            if isinstance(tried.given, str) and not catalogue:
                draft.leave_out(index, call.name, tried.given, "Its arguments are not a JSON object.")
            elif tried.rejection and (catalogue or not call.name):
                draft.leave_out(index, call.name, tried.given, tried.error)
            else:
                answer = _answer(call) if catalogue else filled({"error": call.failed})
                calls.append(filled({"tool": call.name, "args": tried.args}) | answer)
        if not turn.answered:
            note = "the log has no answer, so any action counts as a mistake until you add `calls`."
            draft.notes.append(f"Turn {index + 1}: {note}")
        words = "\n\n".join(filter(None, turn.user)) or "[empty message]"
        draft.turns.append({"user": words, "calls": calls, "assistant": "\n\n".join(turn.assistant)})
    return draft


def _answer(call: LoggedCall) -> Object:
    """The key that makes a catalogue's tool answer as the log did."""
    if call.failed:
        wrapped = isinstance(call.result, dict) and call.result.keys() == {"error"}
        reason = call.result["error"] if wrapped else call.result
        return {
            "error": (reason.strip() if isinstance(reason, str) else reason and json_text(reason)) or True
        }
    # `returns: null` would mean that the file gives no answer.
    return {"returns": "null" if call.result is None else call.result} if call.answered else {}


def _left_out(chat: LoggedChat, catalogue: _CatalogueFile | None) -> Iterator[str]:
    if chat.opening.answered:
        yield "What came before the first user message is left out."
    alike = defaultdict(list)
    for note in chat.notes:
        alike[note.message].append(note)
    for first, *others in alike.values():
        yield f"{first} The same goes for {len(others)} more." if others else str(first)
    if catalogue and (missing := [n for n, it in chat.tools.items() if not (it or n in catalogue.tools)]):
        yield f"The log has no function for {', '.join(missing)}, so the assistant is not offered that."


def _keep_what_runs(draft: _ImportedChat, loader: Loader, out: Path) -> None:
    """Leaves out the calls that `tooltalk check` would refuse, such as one for a row that the world lacks."""
    while True:
        with trial_file(out, dump(draft.document())) as trial:
            try:
                loader.scenarios(trial)
                return
            except BadFile as error:
                _drop_calls(draft, error.problems, trial, out)


def _drop_calls(draft: _ImportedChat, problems: Sequence[Problem], trial: Path, out: Path) -> None:
    """Raises BadFile for a problem that lies in no call, such as an unknown user."""
    root = read_document(trial).root
    places = [(turn, call) for turn, each in enumerate(draft.turns) for call in range(len(each["calls"]))]
    lines = [root.along(("turns", turn, "calls", call))[-1].line for turn, call in places]
    reasons: dict[tuple[int, int], str] = {}
    for path, line, message in problems:
        if path != trial:
            raise BadFile.at(path, line, message)
        if not (count := bisect_right(lines, line or 0)):
            raise BadFile.at(out, None, message)
        reasons.setdefault(places[count - 1], re.split(" Mend line | Add what is missing ", message)[0])
    for (turn, position), why in sorted(reasons.items()):
        call = draft.turns[turn]["calls"][position]
        draft.leave_out(turn, call["tool"], call.get("args", {}), why)
    for turn, position in sorted(reasons, reverse=True):
        del draft.turns[turn]["calls"][position]


def _require_a_call(chats: Sequence[LoggedChat], drafts: Sequence[_ImportedChat], source: Path) -> None:
    logged = any(turn.calls for chat in chats for turn in chat.turns)
    if logged and not any(turn["calls"] for draft in drafts for turn in draft.turns):
        first = next(note for draft in drafts for note in draft.notes if "a call is left out" in note)
        message = "None of the log's calls works on your plugins, so the test would be empty."
        raise BadFile.at(source, None, f"{message} {one_line(first, 1000)}")


def _advice_on_tools(
    chats: Sequence[LoggedChat], catalogues: Sequence[_CatalogueFile | None]
) -> Iterator[str]:
    if any(map(_undescribed_calls, chats)):
        yield "The tools are inferred from the log's calls. Describe them, or use --tools FILE or --plugins."
    if not all(catalogues):
        yield "A chat that shows no tools is offered the simulated plugins. For yours, use --tools FILE."
    if any(catalogues):
        yield "Tools count as actions. Name those that only read: `tools: [{file: FILE, lookups: [NAME]}]`."
