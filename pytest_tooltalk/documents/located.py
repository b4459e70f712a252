"""JSON data together with its place in a file, so that a message about it can say where it is."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from plugins_sim.values import Json, Object
from pytest_tooltalk.documents.source import line_of
from pytest_tooltalk.errors import BadFile, Problem

# Finding a line means parsing the file again, with positions.
MAX_BYTES_FOR_LINES = 4_000_000
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Located(NamedTuple):
    """A value and the keys that lead to it. A method raises BadFile if the value has the wrong type."""

    value: Json
    path: Path
    keys: tuple[str | int, ...] = ()
    line: int | None = None
    """Where its record starts, in a file of several. `keys` then begin at that record."""

    def at(self, key: str) -> "Located":
        """The value under `key`, which is None if it is absent."""
        return Located(self.mapping().get(key), self.path, (*self.keys, key), self.line)

    def mapping(self) -> Object:
        if self.value is not None and not isinstance(self.value, dict):
            raise self.bad_file(f"This must be a mapping, not {_kind(self.value)}.")
        return self.value or {}

    def entries(self) -> Iterator[tuple[str, "Located"]]:
        for key, value in self.mapping().items():
            yield key, Located(value, self.path, (*self.keys, key), self.line)

    def items(self) -> list["Located"]:
        if self.value is not None and not isinstance(self.value, list):
            raise self.bad_file(f"This must be a list, not {_kind(self.value)}.")
        return [
            Located(item, self.path, (*self.keys, index), self.line)
            for index, item in enumerate(self.value or ())
        ]

    def text(self, *keys: str) -> str:
        """The text under the first of `keys` that has any."""
        for key in keys:
            value = self.mapping().get(key)
            if isinstance(value, dict | list):
                raise self.at(key).bad_file(f"This must be text, not {_kind(value)}.")
            if value is not None and (text := str(value).strip()):
                return text
        return ""

    def name(self, *keys: str) -> str:
        """Like `text`, for a value that must be there."""
        if not (text := self.text(*keys)):
            raise self.bad_file(f"This entry has no `{keys[0]}`. Give it one.")
        return text

    def flag(self, key: str) -> bool | None:
        """The boolean under `key`, however YAML spells it, or None if something else is there."""
        value = self.mapping().get(key)
        if isinstance(value, str):
            return _FLAGS.get(value.lower())
        return value if isinstance(value, bool) else None

    def problem(self, message: str) -> Problem:
        """`message` with the file, the JSON pointer and the line. It reads the file again to find that."""
        pointer = "".join(f"/{str(key).replace('~', '~0').replace('/', '~1')}" for key in self.keys)
        cheap = self.keys and self.path.is_file() and self.path.stat().st_size <= MAX_BYTES_FOR_LINES
        line = self.line or (line_of(self.path, self.keys) if cheap else None)
        return Problem(self.path, line, f"At {pointer}: {message}" if pointer else message)

    def bad_file(self, message: str) -> BadFile:
        return BadFile([self.problem(message)])


def _kind(value: Json) -> str:
    return (
        "a mapping" if isinstance(value, dict) else "a list" if isinstance(value, list) else repr(value)[:60]
    )
