"""A piece of a log, and the walk that turns it into events.

A format's reader is given each piece in turn: the whole log, a request, a message or a part of one. It
returns None if the piece is not in its format. Otherwise it returns events, mixed with the smaller pieces
that are still to be read. Any reader may take those, since real logs mix formats: a LangChain message may
hold Anthropic's blocks, and a list of plain messages may end with an SDK's response.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from typing import TypeAlias

from plugins_sim.values import Json, Object
from plugins_sim.world import MAX_ARGUMENT_DEPTH
from pytest_tooltalk.documents.json_text import json_records
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.language.values import parse_moment
from pytest_tooltalk.logs.events import Called, Event, Noted, Returned, Said, Spent, Timed

Contents: TypeAlias = Iterable["Event | Entry"]
FormatReader: TypeAlias = Callable[["Entry"], Contents | None]

_YEAR_3000 = 32_503_680_000
_ARGUMENTS = ("args", "arguments", "input", "tool_input", "tool_args", "parameters", "params", "kwargs")


@dataclass(frozen=True)
class Entry:
    """Keys are asked for in snake_case, and `toolCalls` is found as `tool_calls`. A null counts as absent."""

    node: Located
    readers: Sequence[FormatReader]
    role: str = ""
    """The speaker, inside a message."""
    records: Sequence[Located] = ()
    """For a whole file of JSON Lines: its items, each with its own line."""

    @property
    def value(self) -> Json:
        return self.node.value

    @cached_property
    def fields(self) -> Object:
        """What a reader matches on. It is empty unless the value is a mapping."""
        return {name: self.value[key] for name, key in self._keys.items()}

    @cached_property
    def _keys(self) -> dict[str, str]:
        pairs = self.value.items() if isinstance(self.value, dict) else ()
        return {_snake_case(key): key for key, value in pairs if value is not None}

    def at(self, *names: str) -> "Entry":
        """The value under the first of `names` that is there."""
        key = next((self._keys[name] for name in names if name in self._keys), names[0])
        return Entry(self.node.at(key), self.readers, self.role)

    def items(self) -> list["Entry"]:
        return [Entry(node, self.readers, self.role) for node in self.records or self.node.items()]

    def text(self, *names: str) -> str:
        return self.node.text(*(self._keys.get(name, name) for name in names))

    def by(self, role: str) -> "Entry":
        """The same value, as said by `role`."""
        return replace(self, role=role)

    def holding(self, value: Json) -> "Entry":
        """Another value in this one's place."""
        return Entry(self.node._replace(value=value), self.readers, self.role)

    def without(self, *names: str) -> "Entry":
        return self.holding({key: self.value[key] for name, key in self._keys.items() if name not in names})

    def parsed(self) -> "Entry":
        """The data in a value that is JSON text. Any other value stays as it is."""
        if not isinstance(self.value, str):
            return self
        try:
            (record,) = json_records(self.value, self.node.path, MAX_ARGUMENT_DEPTH)
        except (BadFile, ValueError):
            return self
        return self.holding(record.value)

    def contents(self) -> Contents | None:
        """What the first format that knows this piece finds in it."""
        return next((found for read in self.readers if (found := read(self)) is not None), None)

    def events(self) -> Iterator[Event]:
        """Raises BadFile at the first piece that no format knows."""
        if self.value is None:
            return
        if (contents := self.contents()) is None:
            keys = f" Its keys are {', '.join(self._keys.values()):.120}." if self._keys else ""
            raise self.node.bad_file(
                f"This is not a chat log, message or part in any known format.{keys} "
                "Convert it to OpenAI's Chat Completions messages."
            )
        for each in contents:
            yield from each.events() if isinstance(each, Entry) else [each]

    def said(self, *names: str) -> Said | Returned:
        """The words under `names`, or this value if it is text."""
        text = self.text(*names) if names else str(self.value).strip()
        if not self.role:
            raise self.node.bad_file("This text has no `role`. Put it in a message that says who wrote it.")
        return self.returned(self.holding(text)) if self.role == "tool" else Said(self.role, text)

    def called(self, call_id: str) -> Called:
        """A call of the tool under `name`. Programs that write their own logs mix the formats' keys."""
        return Called(call_id, self.node.name("name", "tool_name"), self.at(*_ARGUMENTS).value)

    def returned(self, result: "Entry", call_id: str = "", *, failed: object = False) -> Returned:
        """A result, as data if it is JSON text. A list of nothing but text parts counts as text."""
        if isinstance(result.value, list) and result.value and all(map(_is_text, result.items())):
            result = result.holding("\n".join(part.text("text", "content") for part in result.items()))
        value = result.parsed().value
        match value:
            case {"error": str() | dict() as error, **others} if error and not others:
                failed = True
            case {"isError": True}:
                failed = True
        failed = failed or self.fields.get("status") == "error" or self.fields.get("is_error") is True
        return Returned(self.node, call_id, self.text("name", "tool_name"), value, bool(failed))

    def spent(self, prompt: Sequence[str], completion: Sequence[str]) -> list[Spent]:
        """The sums of the counts under those keys. Some libraries write zeros when they were told nothing."""
        sums = [
            sum(count for name in names if type(count := self.fields.get(name)) is int and count > 0)
            for names in (prompt, completion)
        ]
        return [Spent(*sums)] if any(sums) else []

    def timed(self, *names: str) -> list[Timed | Noted]:
        when = self.at(*names)
        try:
            return [Timed(_time(when.value))] if when.value else []
        except (TypeError, ValueError, OverflowError):
            return [when.noted("This time cannot be read, so it is left out. Set `now` yourself.")]

    def noted(self, message: str) -> Noted:
        return Noted(self.node, message)

    def unknown(self) -> Noted:
        return Noted(self.node, "This is in no known format, so it is left out. It may hold an answer.", True)

    def attachment(self, kind: str) -> Contents:
        """A placeholder for a part that is not text, such as an image."""
        note = self.noted(f"Conversations hold only text: put words in place of [{kind}].")
        return [note, self.holding(f"[{kind}]").said()]

    def run_by_provider(self, name: str) -> Contents:
        return [self.noted(f"{name} is run by the model's provider and not by you, so it is left out.")]


@lru_cache(maxsize=1024)
def _snake_case(key: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f"_{capital[0].lower()}", key)


def _is_text(part: Entry) -> bool:
    match part.fields:
        case {"type": "text" | "input_text" | "output_text", **rest}:
            return isinstance(rest.get("text", rest.get("content")), str)
    return False


def _time(value: Json) -> datetime:
    """A written time, without its zone. A Unix time, in seconds or any finer unit, is read as UTC."""
    try:
        seconds = float(value)
    except ValueError:
        with suppress(ValueError):
            return datetime.fromisoformat(value).replace(tzinfo=None, microsecond=0)
        return datetime.fromisoformat(str(parse_moment(value[:100])))
    for unit in (1, 1e3, 1e6, 1e9):
        if 0 < seconds / unit < _YEAR_3000:
            return datetime.fromtimestamp(int(seconds / unit), UTC).replace(tzinfo=None)
    raise ValueError(value)
