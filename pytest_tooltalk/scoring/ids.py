"""Tells the ids that a call created, and lets the ground truth refer to an object whatever id it got.

Only an id that a call created may stand for another. One that the world or the arguments already held
says which object was meant, and is never translated.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import Json, json_text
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
POSITION = re.compile(r"#\d+")
"""The key of a toolkit's row that has no id."""
_ID_WORDS = {"id", "uid", "uuid", "sid", "ref", "reference", "key", "code", "number", "no", "token", "handle"}
_PEOPLE = {
    *("user", "person", "people", "member", "customer", "client", "contact", "employee", "staff", "agent"),
    *("assignee", "assigned", "owner", "author", "creator", "manager", "reviewer", "sender", "recipient"),
}
_UUID = re.compile(r"(?i)[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}")
_TIME_OF_DAY = re.compile(r"(?<=\d)[T ]\d\d:\d\d:[\d.]+|\b\d{10}(?:\d{3}|\.\d+)?\b")


@lru_cache(maxsize=1024)
def name_words(name: str) -> tuple[str, ...]:
    """In lower case and, roughly, in the singular."""
    return tuple(re.sub(r"ies$", "y", word).removesuffix("s") for word in identifier_words(name)) or ("",)


def is_id_name(name: str) -> bool:
    return name_words(name)[-1] in _ID_WORDS


def is_own_id(name: str, path: Sequence[str]) -> bool:
    """Whether a field holds its own row's id: `id`, or under `order_items`, `item_id` but not `order_id`."""
    subject = name_words(name)[:-1]
    if not subject:
        return name_words(name)[0] in ("id", "ref", "number")
    return is_id_name(name) and any(name_words(step)[-len(subject) :] == subject for step in path)


def is_about(name: str, table: str, tables: Collection[str]) -> bool | None:
    """Whether a name such as `order_id` refers to a row of `table`. None if the name does not tell."""
    words = name_words(name)
    noun = words[-2] if words[1:] and is_id_name(name) else words[-1]
    spelt_out = {each for each in tables if set(name_words(each)) <= set(words)}
    ending = {each for each in tables if name_words(each)[-1] == noun}
    if named := spelt_out & ending or spelt_out or ending:
        return table in named
    return False if _PEOPLE.intersection(words) and _PEOPLE.isdisjoint(name_words(table)) else None


def bare(value: Json) -> str:
    """A value without what a tool may tidy away: case, spaces and punctuation."""
    return re.sub(r"\.0$|[\W_]", "", str(value)).casefold()


def named_values(value: Json, key: str = "") -> Iterator[tuple[str, Json]]:
    """Each scalar in `value`, with the name of the field that holds it."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from named_values(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from named_values(item, key)
    elif value is not None:
        yield key, value


def _texts(value: Json, key: str = "") -> list[tuple[str, str]]:
    """The same for what could be an id: texts and whole numbers, both as text."""
    return [(name, str(each)) for name, each in named_values(value, key) if type(each) in (str, int)]


@dataclass(frozen=True)
class KnownIds:
    """What a world held at the start of a turn."""

    tables: Mapping[str, Json]

    def created_by(self, call: Call) -> list[tuple[str, str | None]]:
        """The ids that `call` made up, each with the table of its row if it made one.

        A number may come twice: one call can make order 1 and its line 1.
        """
        answered = {text: key for key, text in _texts(call.result) if not call.error}
        found: dict[str, str | None] = {}
        if not call.changes:
            found = {text: None for text, key in answered.items() if is_id_name(key)}
        written, replaced, numbered = [], set[str](), []
        for path, before, after in call.changes:
            table, key = path[0], path[-1]
            if before is None and (
                key in answered or (isinstance(after, dict) and not POSITION.fullmatch(key))
            ):
                found[key] = table
            held = set(_texts(before, key))
            replaced.update(text for _, text in held)
            for name, text in (each for each in _texts(after, key) if each not in held):
                is_own = isinstance(after, dict | list) and is_own_id(name, path)
                written.append((name, text, is_own))
                if is_own and text.isdecimal():
                    numbered.append((text, table))
                # A number in `customer_id` refers to another row.
                if is_own or _UUID.fullmatch(text) or (is_id_name(name) and not text.isdecimal()):
                    found.setdefault(text, table if is_own else None)
        return [
            (text, table)
            for text, table in dict.fromkeys([*numbered, *found.items()])
            if not _was_given(call, text, written)
            if text.isdecimal() or not (text in replaced or self.holds(text))
        ]

    def holds(self, text: str) -> bool:
        return repr(text) in self._written_out

    @cached_property
    def _written_out(self) -> str:
        """Searching this is many times faster than walking the tables."""
        return repr(self.tables)


def _was_given(call: Call, text: str, written: list[tuple[str, str, bool]]) -> bool:
    """Whether an id came from the arguments. `written` has each new field, and if it is its row's id."""
    givers = [name for name, value in _texts(call.args) if bare(value) == bare(text)]
    fields = {name: is_own for name, value, is_own in written if value == text}
    if not text.isdecimal():
        # A tool may reformat `phone_number`, or work out `country_code` from `country`.
        sources = {name_words(name)[:-1] for name, is_own in fields.items() if not is_own}
        return bool(givers) or any(name in fields or name_words(name) in sources for name in call.args)
    # Item 3 may be made by chance from `order_id: 3` or `quantity: 3`. Its row then holds that number too.
    others = [name for name, is_own in fields.items() if not is_own]
    return any(
        not (name in others and any(fields.values()))
        if is_id_name(name)
        else bool(call.changes and not others)
        for name in givers
    )


def aliases_between(ours: KnownIds, theirs: KnownIds) -> Aliases:
    """Two runs of a toolkit may give one row different random ids. Such rows are known by their content."""

    def by_content(rows: Json, other: Json) -> dict[str, str | None]:
        found: dict[str, str | None] = {}
        for key in rows.keys() - other.keys():
            content = _TIME_OF_DAY.sub("", _UUID.sub("", json_text(rows[key]).replace(key, "")))
            found[content] = None if content in found else key
        return found

    aliases: dict[Id, Json] = {}
    for table, rows in ours.tables.items():
        if (other := theirs.tables.get(table)) is not rows and type(rows) is type(other) is dict:
            own, partners = by_content(rows, other), by_content(other, rows)
            aliases |= {
                Id("id", key, table): partners[c] for c, key in own.items() if key and partners.get(c)
            }
    return aliases


def aliases_of(expected: Call, made: Call | None, ours: KnownIds, theirs: KnownIds) -> dict[Id, Json]:
    """The ids that two calls which stand for each other created. `ours` is the ground truth's world.

    The id of an object that was never created stands for nothing, since another may have been given it.
    """
    if made and not made.rejection and (made.result, made.changes) == (expected.result, expected.changes):
        return {}
    created = ours.created_by(expected)
    # In a result, `user_id` may hold the same number as the new row's `id`.
    answered = sorted(_texts(expected.result), key=lambda each: each[0] == "id")
    names = {text: key for key, text in answered if _may_be_id(key, text) and key not in expected.args}
    rows = [Id(names.get(text, "id"), text, table) for text, table in created if table]
    if made is None or made.rejection:
        return dict.fromkeys(rows, NEVER_CREATED)
    new = theirs.created_by(made)
    # The rows say which ids were given out even where the result does not, or was lost.
    found: dict[Id, Json] = {}
    for table in {row.table for row in rows}:
        own, other = [row for row in rows if row.table == table], [text for text, at in new if at == table]
        found |= dict(zip(own, other, strict=False))
    for key, text, actual in _side_by_side("", expected.result, made.result):
        tables = [table for each, table in created if each == text]
        if len(tables) == 1 and str(actual) in dict(new) and names.get(text) == key:
            found[Id(key, text, tables[0])] = actual
    return found


def _may_be_id(key: str, text: str) -> bool:
    return is_id_name(key) or not key or not text.isdecimal()


def _side_by_side(key: str, expected: Json, actual: Json) -> Iterator[tuple[str, str, Json]]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for name in expected.keys() & actual.keys():
            yield from _side_by_side(name, expected[name], actual[name])
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for one, other in zip(expected, actual, strict=True):
            yield from _side_by_side(key, one, other)
    elif type(expected) in (str, int):
        yield key, str(expected), actual


def renamed(tool: Tool, expected: ExpectedCall, aliases: Aliases, tables: Collection[str]) -> ExpectedCall:
    """`expected` with the ids that the assistant's own calls were given."""
    if not aliases:
        return expected
    call, spec = expected.call, expected.spec
    tables = {*tables, *(each.table for each in aliases if each.table)}

    def translated(name: str, value: Json) -> Json:
        if isinstance(value, list):
            return [translated(name, item) for item in value]
        if isinstance(value, dict):
            return {key: translated(key, item) for key, item in value.items()}
        same = (old for old in aliases if old.text == str(value) and _refers(call, name, old, tables))
        return like(value, next((aliases[old] for old in same), value))

    if key := tool.row_id:
        spec = replace(spec, finds=tuple(str(translated(key, row)) for row in expected.wanted_rows(key)))
    rows = {(old.table, old.text): str(new) for old, new in aliases.items()}
    changes = tuple(
        each._replace(path=tuple(rows.get((each.path[0], step), step) for step in each.path))
        for each in call.changes
    )
    return replace(expected, spec=spec, call=replace(call, args=translated("", call.args), changes=changes))


def like(old: Json, new: Json) -> Json:
    """The id `new` in the type of `old`. A row's key is text, even where arguments give it as a number."""
    if type(old) is int and str(new).isdecimal():
        return int(new)
    return str(new) if type(old) is str else new


def _refers(call: Call, name: str, old: Id, tables: Collection[str]) -> bool:
    """Whether the argument `name` means `old`. Order 3 and customer 3 are different things."""
    words, key = name_words(name), name_words(old.key)
    is_unique = bool(old.table) and not old.text.isdecimal()
    if not (is_unique or words == key or is_id_name(name) or words == name_words(old.table or "")):
        return False
    if old.table:
        paths = (path[:-1] if before is None else path for path, before, _ in call.changes)
        changed = {path[0] for path in paths if old.text in path}
        is_alone = sum(text == old.text for _, text in _texts(call.args)) == 1
        said = None if changed and is_alone else is_about(name, old.table, tables)
        if said is None and changed:
            return old.table in changed
        if said is None and len(words) == 1 and not call.changes:
            said = is_about(call.tool, old.table, tables)
        if said is not None:
            return said or (words == key and len(key) > 1)
    return is_unique or words[-len(key) :] == key or words == ("id",) or not old.key
