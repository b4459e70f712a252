"""Tells the ids that a call created, and lets the ground truth refer to an object whatever id it got.

Only an id that a call created may stand for another. One that the world or the arguments already held
says which object was meant, and is never translated.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import Json
from pytest_tooltalk.core.scenario import ExpectedCall
from pytest_tooltalk.language.words import identifier_words


class Id(NamedTuple):
    """An id that a call of the ground truth created."""

    key: str
    """Its name in the call's result."""
    text: str
    table: str | None
    """Where the call made a row under this id, if it did."""


Aliases: TypeAlias = Mapping[Id, Json]
"""From an id in the ground truth to the id in the assistant's world."""

NEVER_CREATED = "(never created)"
_ID_WORDS = {"id", "uid", "uuid", "sid", "ref", "reference", "key", "code", "number", "no", "token", "handle"}


def is_id_name(name: str) -> bool:
    return name_words(name)[-1] in _ID_WORDS


@dataclass(frozen=True)
class KnownIds:
    """What a world held at the start of a turn."""

    tables: Mapping[str, Json]

    def created_by(self, call: Call) -> dict[str, str | None]:
        """The ids that `call` made up, each with the table of its row if it made one."""
        answered = {str(value): key for key, value in _named(call.result) if not call.error}
        found: dict[str, str | None] = {}
        if not call.changes:
            found = {text: None for text, key in answered.items() if is_id_name(key)}
        for path, before, after in call.changes:
            if before is None and (isinstance(after, dict) or path[-1] in answered):
                found[path[-1]] = path[0]
            held = set(_named(before, path[-1]))
            for key, value in set(_named(after, path[-1])) - held:
                # A number in `customer_id` refers to another row. One in `id` is the row's own.
                own = name_words(key) == ("id",) or name_words(key)[:-1] in map(
                    name_words, (path[0], path[-1])
                )
                if is_id_name(key) and (own or not _is_number(str(value))):
                    found.setdefault(str(value), path[0] if own else None)
        given = {
            str(value).casefold()
            for key, value in _named(call.args)
            if is_id_name(key) or not _is_number(str(value))
        }
        replaced = {str(value) for change in call.changes for _, value in _named(change.before)}
        return {
            text: table
            for text, table in found.items()
            if text.casefold() not in given
            and (_is_number(text) or not (text in replaced or self._holds(text)))
        }

    def _holds(self, text: str) -> bool:
        return repr(text) in self._written_out

    @cached_property
    def _written_out(self) -> str:
        """Searching this is many times faster than walking the tables."""
        return repr(self.tables)


def aliases_of(expected: Call, made: Call | None, ours: KnownIds, theirs: KnownIds) -> dict[Id, Json]:
    """The ids that two calls which stand for each other created. `ours` is the ground truth's world.

    The id of an object that was never created stands for nothing, since another may have been given it.
    """
    if made and not made.rejection and (made.result, made.changes) == (expected.result, expected.changes):
        return {}
    created = ours.created_by(expected)
    names = {str(value): key for key, value in _named(expected.result) if _may_be_id(key, value)}
    rows = [Id(names.get(text, "id"), text, table) for text, table in created.items() if table]
    if made is None or made.rejection:
        return dict.fromkeys(rows, NEVER_CREATED)
    new = theirs.created_by(made)
    # The rows say which ids were given out even where the result does not, or was lost.
    found: dict[Id, Json] = {}
    for table in {row.table for row in rows}:
        own, other = [row for row in rows if row.table == table], [text for text in new if new[text] == table]
        found |= dict(zip(own, other, strict=False))
    for key, value, actual in _side_by_side("", expected.result, made.result):
        if str(value) in created and str(actual) in new and _may_be_id(key, value):
            found[Id(names[str(value)], str(value), created[str(value)])] = actual
    return found


def _may_be_id(key: str, value: Json) -> bool:
    return is_id_name(key) or not key or not _is_number(str(value))


def _is_number(text: str) -> bool:
    """Such an id is not unique in the world: order 3 and customer 3 are different things."""
    return text.isdecimal()


def _named(value: Json, key: str = "") -> Iterator[tuple[str, str | int]]:
    """Each text and whole number in `value`, with the name of the field that holds it."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _named(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from _named(item, key)
    elif type(value) in (str, int):
        yield key, value


def _side_by_side(key: str, expected: Json, actual: Json) -> Iterator[tuple[str, Json, Json]]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for name in expected.keys() & actual.keys():
            yield from _side_by_side(name, expected[name], actual[name])
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for one, other in zip(expected, actual, strict=True):
            yield from _side_by_side(key, one, other)
    elif type(expected) in (str, int):
        yield key, expected, actual


def renamed(tool: Tool, expected: ExpectedCall, aliases: Aliases, tables: Collection[str]) -> ExpectedCall:
    """`expected` with the ids that the assistant's own calls were given."""
    if not aliases:
        return expected
    call, spec = expected.call, expected.spec
    renaming = _Renaming(call, aliases, {*tables, *(each.table for each in aliases if each.table)})
    args = {name: renaming.of(name, value) for name, value in call.args.items()}
    if key := tool.row_id:
        spec = replace(spec, finds=tuple(str(renaming.of(key, row)) for row in expected.wanted_rows(key)))
    rows = {(old.table, old.text): str(new) for old, new in aliases.items()}
    changes = tuple(
        change._replace(
            path=tuple(rows.get((change.path[0], step), step) for step in change.path),
            after=renaming.of(change.path[-1], change.after),
        )
        for change in call.changes
    )
    return ExpectedCall(spec, replace(call, args=args, changes=changes))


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
        new = next((self.aliases[old] for old in same), value)
        # A row's key is text, even where arguments give its id as a number.
        return (
            int(new)
            if type(value) is int and _is_number(str(new))
            else str(new)
            if type(value) is str
            else new
        )

    def _refers(self, name: str, old: Id) -> bool:
        """Rows of different tables can have one id, so the argument must be about this one's table."""
        words, key = name_words(name), name_words(old.key)
        if not (words == key or words[-1] in _ID_WORDS or words == name_words(old.table or "")):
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
        return words[-len(key) :] == key or words == ("id",) or not old.key

    def _named_in(self, name: str) -> set[str]:
        return {table for table in self.tables if set(name_words(table)) <= set(name_words(name))}


@lru_cache(maxsize=1024)
def name_words(name: str) -> tuple[str, ...]:
    """In lower case and, roughly, in the singular."""
    return tuple(re.sub(r"ies$", "y", word).removesuffix("s") for word in identifier_words(name)) or ("",)
