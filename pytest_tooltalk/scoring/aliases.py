"""Lets the ground truth refer to an object that an earlier call created, whatever id it got."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import Json, scalars
from pytest_tooltalk.core.scenario import ExpectedCall, wanted_rows


class Id(NamedTuple):
    """An id in a result of the ground truth."""

    key: str
    text: str
    table: str | None
    """Where the call made a row under this id, if it did."""


Aliases: TypeAlias = Mapping[Id, Json]
"""From an id in the ground truth to the id in the assistant's world."""

_ID_WORDS = {"id", "uid", "uuid", "sid", "ref", "reference", "key", "code", "number", "no", "token", "handle"}


def aliases_of(expected: Call, made: Call | None) -> Iterator[tuple[Id, Json]]:
    """The ids in the results of two calls that stand for each other.

    The id of an object that was never created stands for nothing, since another may have been given it.
    """
    created = {change.path[-1]: change.path[0] for change in expected.changes if change.before is None}
    given = set(scalars(expected.args))
    counterpart = made if made and not made.rejection else None
    for key, value, actual in _side_by_side("", expected.result, (counterpart or expected).result):
        text, last_word = str(value), _words(key)[-1]
        if last_word == "id" or (text not in given and (text in created or last_word in _ID_WORDS)):
            if counterpart:
                yield Id(key, text, created.get(text)), actual
            elif text in created:
                yield Id(key, text, created[text]), "(never created)"


def _side_by_side(key: str, expected: Json, actual: Json) -> Iterator[tuple[str, Json, Json]]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for name in expected.keys() & actual.keys():
            yield from _side_by_side(name, expected[name], actual[name])
    elif type(expected) in (str, int):
        yield key, expected, actual


def renamed(tool: Tool, truth: ExpectedCall, aliases: Aliases, tables: Collection[str]) -> ExpectedCall:
    """`truth` with the ids that the assistant's own calls were given."""
    if not aliases:
        return truth
    renaming = _Renaming(truth.call, aliases, {*tables, *(each.table for each in aliases if each.table)})
    args = {name: renaming.of(name, value) for name, value in truth.call.args.items()}
    expected = truth.spec
    if key := tool.row_id:
        finds = tuple(str(renaming.of(key, row)) for row in wanted_rows(truth, key))
        expected = replace(expected, finds=finds)
    return ExpectedCall(expected, replace(truth.call, args=args))


@dataclass(frozen=True)
class _Renaming:
    call: Call
    aliases: Aliases
    tables: Collection[str]

    def of(self, name: str, value: Json) -> Json:
        if isinstance(value, list):
            return [self.of(name, item) for item in value]
        if isinstance(value, dict):
            return {key: self.of(key, item) for key, item in value.items()}
        same = (old for old in self.aliases if old.text == str(value) and self._refers(name, old))
        return next((self.aliases[old] for old in same), value)

    def _refers(self, name: str, old: Id) -> bool:
        """Rows of different tables can have one id, so the argument must be about this one's table."""
        words, key = _words(name), _words(old.key)
        if not (words == key or words[-1] in _ID_WORDS or words == _words(old.table or "")):
            return False
        changed = {
            change.path[0]
            for change in self.call.changes
            if old.text in (change.path[:-1] if change.before is None else change.path)
        }
        if old.table and (meant := self._named_in(name) or changed):
            return old.table in meant
        is_bare_look_up = len(words) == 1 and not self.call.changes
        if old.table and is_bare_look_up and (meant := self._named_in(self.call.tool)):
            return old.table in meant
        return words[-len(key) :] == key or words == ("id",)

    def _named_in(self, name: str) -> set[str]:
        return {table for table in self.tables if set(_words(table)) <= set(_words(name))}


@lru_cache(maxsize=1024)
def _words(name: str) -> tuple[str, ...]:
    """In lower case and, roughly, in the singular."""
    found = re.findall(r"[A-Z]+s?(?![a-z])|[A-Z]?[^\WA-Z_]+", name)
    return tuple(re.sub(r"ies$", "y", word.lower()).removesuffix("s") for word in found) or ("",)
