"""Keeps the environment's keys out of what is printed and written, since an agent may quote one anywhere.

Only free text changes. Ids, tags, statuses and causes stay as they are, so no figure or gate can be affected.
"""

import json
import os
import re
from collections.abc import Collection, Iterator
from typing import TypeVar, cast

from pytest_tooltalk.printable import printable

T = TypeVar("T")

_SECRET_NAME = re.compile("(?:KEY|TOKEN|SECRET|PASSWORD)S?$", re.IGNORECASE)
_SHORTEST_SECRET = 8
_SHORTEST_STUMP = 4
_ELLIPSIS = re.compile(r"…|\.\.\.")
_NOT_FREE_TEXT = {
    *("id", "name", "file", "digest", "tags", "plugins", "rerun", "scoring"),
    *("status", "cause", "category", "kind", "fault"),
}
# Below these keys is the data of a tool or an agent, whose own keys are free text too.
_FOREIGN_DATA = {"args", "result", "before", "after", "actual"}


class Redactor:
    """Writes each secret as its variable's name in brackets. `variables` are secret whatever their name."""

    def __init__(self, variables: Collection[str] = ()) -> None:
        names = (name for name in os.environ if name in variables or _SECRET_NAME.search(name))
        values = {name: os.environ[name].strip() for name in names}
        self._secrets = {value: name for name, value in values.items() if len(value) >= _SHORTEST_SECRET}

    def redacted(self, data: T) -> T:
        """A record or a text without secrets. `data` itself is not changed.

        Messages quote values in part, so where a secret appears whole, pieces of it are removed as well.
        """
        if not self._secrets:
            return data
        everything = json.dumps(data, default=str, skipkeys=True)
        secrets = [
            _Secret(value, name, in_pieces=_escaped(value) in everything)
            for value, name in self._secrets.items()
            if _escaped(value[:_SHORTEST_STUMP]) in everything
        ]
        return cast(T, _cleaned(data, secrets, foreign=False)) if secrets else data

    def message(self, error: BaseException) -> str:
        """An error's text, safe to print. It may quote a crash in the user's code."""
        return printable(self.redacted(str(error)))


class _Secret:
    def __init__(self, value: str, name: str, *, in_pieces: bool) -> None:
        self.value, self.name = value, name
        starts = range(len(value) - _SHORTEST_SECRET + 1) if in_pieces else ()
        pieces = "|".join(re.escape(value[start : start + _SHORTEST_SECRET]) for start in starts)
        self._pieces = re.compile(f"(?=({pieces or re.escape(value)}))", re.IGNORECASE)

    def places(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Where the secret or a piece of it is, and its beginning or end beside an ellipsis."""
        yield from ((*found.span(1), self.name) for found in self._pieces.finditer(text))
        for cut in _ELLIPSIS.finditer(text):
            for length in range(_SHORTEST_STUMP, len(self.value)):
                if text.endswith(self.value[:length], 0, cut.start()):
                    yield cut.start() - length, cut.start(), self.name
                if text.startswith(self.value[-length:], cut.end()):
                    yield cut.end(), cut.end() + length, self.name


def _cleaned(value: object, secrets: list[_Secret], *, foreign: bool) -> object:
    if isinstance(value, list | tuple):
        return [_cleaned(item, secrets, foreign=foreign) for item in value]
    if isinstance(value, dict) and foreign:
        return {
            _cleaned(key, secrets, foreign=True): _cleaned(item, secrets, foreign=True)
            for key, item in value.items()
        }
    if isinstance(value, dict):
        return {
            key: item
            if key in _NOT_FREE_TEXT and not isinstance(item, dict)
            else _cleaned(
                item, secrets, foreign=key in _FOREIGN_DATA or (key == "expected" and "path" in value)
            )
            for key, item in value.items()
        }
    if not (foreign or isinstance(value, str)):
        return value
    text = _without(str(value), secrets)
    return value if text == str(value) else text


def _without(text: str, secrets: list[_Secret]) -> str:
    parts, done = [], 0
    for start, end, name in sorted(place for secret in secrets for place in secret.places(text)):
        if start >= done:
            parts += [text[done:start], f"[{name}]"]
        done = max(done, end)
    return "".join([*parts, text[done:]])


def _escaped(text: str) -> str:
    return json.dumps(text)[1:-1]
