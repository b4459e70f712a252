"""What calls did to the state, and the world that they leave."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from plugins_sim.call import Call, Change, differences
from plugins_sim.values import Json, Object, scalars, value_at
from pytest_tooltalk.scoring.ids import (
    POSITION,
    Aliases,
    KnownIds,
    bare,
    is_about,
    is_id_name,
    is_own_id,
    like,
    name_words,
    named_values,
)

Path = tuple[str, ...]
_STAMP = re.compile(r"(?i)(date|time|last)?_?(created|updated|modified)_?(at|on|time|date)?")
_ID_COUNTERS = {"next", "seq", "sequence", "serial", "counter"}
_RANDOM = re.compile(r"(?=.*\d).{8,}")
# Words and short numbers, such as DATA-500 or GOLD2026, may name a plan, so they do not count as random.
_WORDED = re.compile(r"(?i)(?:[a-z]+|\d{1,4})(?:[\W_](?:[a-z]+|\d{1,4}))+|(?=.*[g-z])[a-z]{3,}\d{1,4}")


class NewId(str):
    """An id that the turn created. It equals no id that the world held before, whatever its number."""

    plain: Json
    kind: str
    """The table of its row. A token with no row has the tool that made it, or "" if it looks random, and
    then the arguments that it holds: the berths North7 and South7 are not of one kind."""

    def __new__(cls, plain: Json, kind: str) -> "NewId":
        self = super().__new__(cls, f"{plain} (new: {kind})")
        self.plain, self.kind = plain, kind
        return self


class ChangedWorld:
    """`start` with the changes of some calls laid over it, and each id that they created as a NewId."""

    def __init__(self, start: Object, calls: Iterable[Call], known: KnownIds, aliases: Aliases) -> None:
        self.tables = start
        self.calls: list[Call] = []
        """Their changes have the paths that these tables use."""
        self.new_tables: list[str] = []
        """The table of each new row, in the order of making."""
        self._ids: dict[str, dict[str | None, Json]] = {}
        """By the text of an id and then by its table, what takes its place."""
        for old, new in aliases.items():
            self._ids.setdefault(old.text, {})[old.table] = new
        for call in calls:
            self._apply(call, known.created_by(call))

    def _apply(self, call: Call, created: Sequence[tuple[str, str | None]]) -> None:
        overwriting = {str(change.after) for change in call.changes if change.before is not None}
        given, changes = set(scalars(call.args)), []
        for text, table in created:
            is_random = _RANDOM.fullmatch(text) and not _WORDED.fullmatch(text)
            # Any other code that takes the place of another, such as PRO for FREE, is a value and no id.
            if table or is_random or text not in overwriting:
                taken = sorted(each for each in map(bare, given) if len(each) > 3 and each in bare(text))
                kind = table or " ".join(["" if is_random else call.tool, *taken])
                self._ids.setdefault(text, {})[table] = NewId(text, kind)
        tables = [table for _, table in created if table]
        self.new_tables += tables
        # An argument cannot refer to the row that its own call is about to make.
        self._unborn = {(text, table) for text, table in created if text in given}
        for change in (each for each in call.changes if not _counts_ids(each, len(tables))):
            table, key = change.path[0], change.path[-1]
            if change.before is None and POSITION.fullmatch(key) and key not in {*dict(created), *given}:
                # A call that is left out here, such as a look-up that is logged, may have added a row.
                self._ids[key] = {table: f"#{len(self.tables.get(table, ())) + 1}"}
            path = (table, *(self._key(table, step) for step in change.path[1:]))
            after = self._merged(change.path, value_at(self.tables, path), change.before, change.after)
            self.tables = _with_value(self.tables, path, after)
            changes.append(Change(path, change.before, after))
        self.calls.append(replace(call, changes=tuple(changes)))

    def _key(self, table: str, key: str) -> str:
        """A key is a row's own id, or in a table such as `shipped`, may refer to a row of another table."""
        by_table = self._ids.get(key, {})
        is_old = value_at(self.tables, (table, key)) is not None
        found = by_table.get(table, key if is_old else next(reversed(by_table.values()), key))
        return found if isinstance(found, str) else str(found)

    def _merged(self, path: Path, held: Json, before: Json, after: Json) -> Json:
        """`held` changed as `before` was into `after`. A list's old items may differ from world to world."""
        if before == after:
            return held
        if isinstance(after, dict):
            held, before = (each if isinstance(each, dict) else {} for each in (held, before))
            return {k: self._merged((*path, k), held.get(k), before.get(k), v) for k, v in after.items()}
        if not isinstance(after, list):
            return self._with_id(path, after)
        held, before = (each if isinstance(each, list) else [] for each in (held, before))
        if after[: len(before)] == before:
            return held + [self._merged(path, None, None, item) for item in after[len(before) :]]
        held = held if len(held) == len(before) else before
        if len(after) == len(before):
            return [self._merged(path, *items) for items in zip(held, before, after, strict=True)]
        return [
            held[before.index(it)] if it in before else self._merged(path, None, None, it) for it in after
        ]

    def _with_id(self, path: Path, value: Json) -> Json:
        """`value`, or the id that takes its place if its field can refer to that id's table."""
        if type(value) not in (str, int) or not (by_table := self._ids.get(str(value))):
            return value
        name = field_name(path)
        if is_own_id(name, path[:-1]) and path[0] in by_table:
            meant: list[str | None] = [path[0]]
        else:
            said = {each: is_about(name, each, {*self.tables, each}) if each else None for each in by_table}
            born = [
                each
                for each in by_table
                if (str(value), each) not in self._unborn or (said[each] and is_id_name(name))
            ]
            may_be_id = is_id_name(name) or not str(value).isdecimal()
            meant = [each for each in born if said[each]]
            meant = meant or [each for each in born if said[each] is None and may_be_id]
        new = by_table[meant[-1]] if meant else value
        return NewId(value, new.kind) if isinstance(new, NewId) else like(value, new)


def with_keyed_tables(tables: Mapping[str, Json]) -> Object:
    """Each list of rows with ids, if it is a table or lies directly in one, as a mapping by id."""

    def keyed(path: Path, value: Json) -> Json:
        if isinstance(value, dict) and len(path) < 2 and (not path or list in map(type, value.values())):
            return {key: keyed((*path, key), each) for key, each in value.items()}
        return _by_id(path, value) or value

    return dict(keyed((), dict(tables)))


def with_keyed_changes(call: Call) -> Call:
    """`call` with its changes to such lists told row by row."""
    changes: list[Change] = []
    for change in call.changes:
        old, new = (_by_id(change.path, [] if each is None else each) for each in change[1:])
        if old is None or new is None or not (old or new):
            changes.append(change)
            continue
        changes += differences(old, new, change.path)
        order = [key for key in old if key in new], [key for key in new if key in old]
        changes += differences(*order, (*change.path, "order"))
    return call if tuple(changes) == call.changes else replace(call, changes=tuple(changes))


def _by_id(path: Path, rows: Json) -> Object | None:
    if len(path) > 2 or not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        return None
    ids = (next((str(row[name]) for name in row if is_own_id(name, path)), None) for row in rows)
    keyed = {key: row for key, row in zip(ids, rows, strict=True) if key}
    return keyed if len(keyed) == len(rows) else None


def _counts_ids(change: Change, new_rows: int) -> bool:
    """Whether a change only moves on the counter from which the call took its ids, such as `next_id`."""
    path, before, after = change
    is_counter = any(_ID_COUNTERS.intersection(name_words(step)) for step in path)
    is_counter = is_counter or name_words(path[-1]) == ("last", "id")
    is_step = type(before) is type(after) is int and 0 < after - before <= new_rows
    return path[0] == "sqlite_sequence" or (is_counter and is_step)


def _with_value(holder: Json, path: Path, value: Json) -> Object:
    """What this leaves alone is shared with `holder`, which makes comparing the two quick."""
    copy = dict(holder) if isinstance(holder, Mapping) else {}
    copy[path[0]] = _with_value(copy.get(path[0]), path[1:], value) if path[1:] else value
    if copy[path[0]] is None:
        del copy[path[0]]
    return copy


def field_name(path: Path) -> str:
    """The last step of a path that is no position in a list."""
    return next((step for step in reversed(path) if not step.lstrip("#").isdecimal()), "")


def with_plain_ids(value: Json) -> Json:
    if isinstance(value, dict):
        return {with_plain_ids(key): with_plain_ids(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(with_plain_ids, value))
    return value.plain if isinstance(value, NewId) else value


def touches(call: Call, path: Path) -> bool:
    """Whether `call` changed the value at `path`, a part of it, or something that holds it."""
    return any(changed[: len(path)] == path[: len(changed)] for changed, _, _ in call.changes)


def is_stamp(path: Path) -> bool:
    """Whether a field only records when its row was written, as `updated_at` does."""
    return bool(_STAMP.fullmatch(path[-1]))


def left_a_trace(call: Call) -> bool:
    return not all(is_stamp(change.path) for change in call.changes)


def took_effect(call: Call) -> bool:
    """A toolkit's tool may write something and then refuse, and nothing undoes that."""
    return not call.rejection or left_a_trace(call)


def written_values(call: Call) -> Iterator[tuple[str, Json]]:
    """The values that a call wrote or removed, with their fields. A number also gives the step it took."""
    for path, before, after in (change for change in call.changes if not is_stamp(change.path)):
        old, new = (Counter(named_values(each, field_name(path))) for each in (before, after))
        yield from ((old - new) + (new - old)).elements()
        if type(before) in (int, float) and type(after) in (int, float):
            yield field_name(path), round(abs(after - before), 6)


def tables_after(tables: Mapping[str, Json], calls: Iterable[Call]) -> Mapping[str, Json]:
    for change in (change for call in calls for change in call.changes):
        tables = _with_value(tables, change.path, change.after)
    return tables
