"""Reads chat logs in OpenAI's Chat Completions format, and groups their messages into turns."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from plugins_sim.validation import suggestion
from plugins_sim.values import Json
from plugins_sim.world import MAX_ARGUMENT_DEPTH
from pytest_tooltalk.documents.json_text import json_records
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.tools.catalogues.node import CatalogueNode

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")
_FOREIGN_CALLS = ("tool_use", "tool_result", "tool-call", "tool-result", "tool_call", "function_call")
_YEAR_3000 = 32_503_680_000


@dataclass
class LoggedCall:
    id: str
    tool: str
    arguments: Json
    result: Json = None


@dataclass
class LoggedTurn:
    user: list[str]
    calls: list[LoggedCall] = field(default_factory=list)
    assistant: list[str] = field(default_factory=list)

    @property
    def answered(self) -> bool:
        return bool(self.calls or self.assistant)


@dataclass
class Log:
    tools: list[CatalogueNode]
    now: datetime | None
    turns: list[LoggedTurn] = field(default_factory=list)
    instructions: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What a conversation cannot hold, in words for the user."""


def read_logs(path: Path) -> list[Log]:
    """Each chat in a file. A list of messages, or a run of them with one a line, is one chat."""
    records = list(json_records(read_text(path), path))
    if not records:
        raise BadFile.at(path, 1, "The file is empty. Name a chat log.")
    nodes = [
        CatalogueNode(record.value, path, line=record.line if len(records) > 1 else None)
        for record in records
    ]
    if len(nodes) == 1 and isinstance(nodes[0].value, list) and nodes[0].value:
        nodes = nodes[0].items()
    if any(isinstance(node.value, dict) and "role" in node.value for node in nodes):
        return [_log(CatalogueNode({}, path), nodes)]
    return [_log(*_unpacked(node)) for node in nodes]


def _unpacked(chat: CatalogueNode) -> tuple[CatalogueNode, list[CatalogueNode]]:
    if isinstance(chat.value, list):
        return chat._replace(value={}), chat.items()
    if not isinstance(chat.value, dict) or "messages" not in chat.value:
        raise chat.bad_file(
            "This is not a chat log. Give a list of Chat Completions messages, or an object with `messages`."
        )
    # A request that was logged together with its response has the last reply there.
    replies = [choice.at("message") for choice in chat.at("choices").items()[:1]]
    return chat, chat.at("messages").items() + replies


def _log(chat: CatalogueNode, messages: list[CatalogueNode]) -> Log:
    created = chat.at("created").value
    timed = isinstance(created, int | float) and 0 < created < _YEAR_3000
    log = Log(
        chat.at("tools").items() + chat.at("functions").items(),
        datetime.fromtimestamp(int(created), UTC).replace(tzinfo=None) if timed else None,
    )
    for message in messages:
        _add(log, message)
    if not log.turns:
        raise chat.bad_file("This chat has no user message, so there is no turn to test. Remove it.")
    return log


def _add(log: Log, message: CatalogueNode) -> None:
    role = message.text("role").lower()
    if not role:
        raise message.bad_file("This message has no `role`. Only the Chat Completions format is read.")
    if role not in _ROLES:
        raise message.at("role").bad_file(f"The role {role[:60]!r} is unknown.{suggestion(role, _ROLES)}")
    if role in ("system", "developer"):
        log.instructions.append(_words(message, log))
    elif role == "user":
        if not log.turns or log.turns[-1].answered:
            log.turns.append(LoggedTurn([]))
        log.turns[-1].user.append(_words(message, log))
    elif not log.turns:
        log.notes.append("What came before the first user message is left out.")
    elif role == "assistant":
        log.turns[-1].calls += _calls(message)
        if words := _words(message, log) or message.text("refusal"):
            log.turns[-1].assistant.append(words)
    elif call := _awaiting(log, message):
        call.result = _result(message, log)
    else:
        log.notes.append(f"Turn {len(log.turns)}: a result that answers no call is left out.")


def _words(message: CatalogueNode, log: Log) -> str:
    content = message.at("content")
    if not isinstance(content.value, list | dict):
        return message.text("content")
    parts = content.items() if isinstance(content.value, list) else [content]
    return "\n".join(filter(None, (_part(part, log) for part in parts)))


def _part(part: CatalogueNode, log: Log) -> str:
    if isinstance(part.value, str):
        return part.value.strip()
    kind = part.text("type") or "text"
    if kind in _TEXT_PARTS:
        return part.text("text", "refusal")
    if kind in _FOREIGN_CALLS:
        raise part.bad_file(f"A part of type {kind!r} is not in OpenAI's format. Convert it to `tool_calls`.")
    if "thinking" in kind or "reasoning" in kind:
        return ""
    log.notes.append(f"Conversations hold only text: put words in place of [{kind}].")
    return f"[{kind}]"


def _calls(message: CatalogueNode) -> Iterator[LoggedCall]:
    for call in message.at("tool_calls").items():
        yield _call(call.text("id"), call.at("function") if "function" in call.mapping() else call)
    if message.at("function_call").mapping():
        yield _call("", message.at("function_call"))


def _call(call_id: str, function: CatalogueNode) -> LoggedCall:
    key = "args" if "args" in function.mapping() else "arguments"
    return LoggedCall(call_id, function.name("name"), function.at(key).value)


def _awaiting(log: Log, message: CatalogueNode) -> LoggedCall | None:
    """The call that a result answers. Some servers give calls no id, or the same one in every turn."""
    call_id, name = message.text("tool_call_id"), message.text("name")
    for turn in reversed(log.turns[-2:]):
        for call in turn.calls:
            fits = call.id == call_id if call.id and call_id else name in ("", call.tool)
            if fits and call.result is None:
                return call
    return None


def _result(message: CatalogueNode, log: Log) -> Json:
    """The result as data if it is JSON. Null stays text, since `returns: null` would mean none."""
    content = message.at("content").value
    parts = content if isinstance(content, list) else [None]
    in_parts = parts and all(isinstance(part, dict) and part.get("type") in _TEXT_PARTS for part in parts)
    text = content if isinstance(content, str) else _words(message, log) if in_parts else json.dumps(content)
    try:
        values = [record.value for record in json_records(text, message.path, MAX_ARGUMENT_DEPTH)]
    except BadFile:
        return text
    return values[0] if len(values) == 1 and values[0] is not None else text
