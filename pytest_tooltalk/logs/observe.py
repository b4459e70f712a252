"""Reads what an agent did in its latest turn from the agent's own messages."""

import dataclasses
import enum
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from plugins_sim.values import Json
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.documents.yaml_text import MAX_DEPTH
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.logs.chats import LoggedCall, LoggedChat, LoggedTurn, chats_of
from pytest_tooltalk.logs.entry import Entry
from pytest_tooltalk.logs.events import Spent
from pytest_tooltalk.logs.formats import READERS


class UnreadableMessages(ValueError):
    """The message says which part is in no known format, and what to pass instead."""


class Observed(NamedTuple):
    calls: list[LoggedCall]
    usage: list[Spent]
    """One for each reply that states its tokens. It is empty if none does."""


def observed(messages: object, user: str = "") -> Observed:
    """The calls and tokens that follow the user's last message, or all of them if there is no such message.

    Args:
        messages: Messages or responses in any known format: a library's objects, plain data or JSON text.
        user: What the user last said. Agents add messages of their own in the user's role, such as "Try
            again", and without this text the calls before such a message are taken for an earlier turn's.
    """
    log = Entry(
        Located(_data(messages.decode() if isinstance(messages, bytes) else messages), Path()), READERS
    )
    if not isinstance((log := log.parsed()).value, list | dict):
        raise UnreadableMessages(f"Expected a list of messages or a model's response, not {messages!r:.80}.")
    try:
        events = list(log.events())
    except BadFile as error:
        raise UnreadableMessages(error.problems[0].message) from None
    if (count := sum(bool(chat.turns) for chat in chats_of(events, log.node))) > 1:
        raise UnreadableMessages(f"These are {count} separate chats. Pass the messages of one.")
    chat = LoggedChat(log.node)
    for event in events:
        chat.add(event)
    turns = _latest(chat.turns, user.strip()) or [chat.opening]
    return Observed(
        [call for turn in turns for call in turn.calls], [spent for turn in turns for spent in turn.usage]
    )


def _latest(turns: list[LoggedTurn], user: str) -> list[LoggedTurn]:
    """The turns since the user last said `user`. Failing that, since it was quoted, or just the last."""
    equal = [index for index, turn in enumerate(turns) if user in turn.user]
    quoting = [index for index, turn in enumerate(turns) if any(user in text for text in turn.user)]
    return turns[(equal or quoting or [-1])[-1] :]


def _data(value: object, levels: int = MAX_DEPTH) -> Json:
    """JSON data for any library's objects, found by their shape so that no library is imported."""
    if not levels:
        raise UnreadableMessages(f"The messages hold themselves, or are nested over {MAX_DEPTH} levels deep.")
    match value:
        case enum.Enum():
            return _data(value.value, levels - 1)
        case None | str() | int():
            return value
        case float():
            return value if math.isfinite(value) else None
        case bytes() | bytearray():
            return f"[{len(value)} bytes]"
        case Mapping():
            return {str(key): _data(item, levels - 1) for key, item in value.items()}
        case Sequence() | set() | frozenset():
            return [_data(item, levels - 1) for item in value]
        case type():
            return str(value)
        case SimpleNamespace():
            return _data(vars(value), levels)
    # The result of a run in the OpenAI Agents SDK, whose items hold no tokens.
    if items := getattr(value, "to_input_list", None):
        spent = [{"output": [], "usage": each.usage} for each in getattr(value, "raw_responses", ())]
        return _data([*items(), *spent], levels - 1)
    # The result of a run in Pydantic AI, or one of the Agents SDK's `new_items`.
    if content := getattr(value, "all_messages", None) or getattr(value, "to_input_item", None):
        return _data(content(), levels - 1)
    if dump := getattr(value, "model_dump", None):
        return _data(dump(warnings=False), levels - 1)
    if dataclasses.is_dataclass(value):
        names = (each.name for each in dataclasses.fields(value) if not each.name.startswith("_"))
        return {name: _data(getattr(value, name, None), levels - 1) for name in names}
    return str(value)
