"""Compares the world that the assistant left with the one that the ground truth leaves."""

import heapq
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, partial
from typing import NamedTuple

from plugins_sim.call import Call
from plugins_sim.slots import Slot
from plugins_sim.values import Json, Object, scalars, value_at
from pytest_tooltalk.core.conversation import CallSpec
from pytest_tooltalk.core.scenario import ExpectedCall
from pytest_tooltalk.core.verdict import WorldDifference
from pytest_tooltalk.scoring.changes import (
    ChangedWorld,
    NewId,
    Path,
    field_name,
    is_stamp,
    touches,
    with_plain_ids,
)
from pytest_tooltalk.scoring.ids import Aliases, Id, is_about, is_id_name, name_words, named_values
from pytest_tooltalk.scoring.matching import Matcher
from pytest_tooltalk.tools.assignment import assignment
from pytest_tooltalk.tools.effects import EMPTY, effect
from pytest_tooltalk.tools.rules import NO_RULE, equal, rule_at
from pytest_tooltalk.tools.values import Examiner

_MOST_CANDIDATES = 6
_RUN_SECONDS = 3600
"""How long ago the ground truth may have read the real clock."""
_DRIFT_SECONDS = 600
"""How far apart two deadlines may be, if both were worked out from the real clock."""


class _Row(NamedTuple):
    id: str
    path: Path
    fields: Object


class Place(NamedTuple):
    """One value in both worlds. Its paths differ where its row got another id."""

    ours: Path
    theirs: Path

    def at(self, step: str, their_step: str | None = None) -> "Place":
        return Place((*self.ours, step), (*self.theirs, their_step or step))


class Mismatch(NamedTuple):
    place: Place
    want: Json
    got: Json

    def shown(self) -> WorldDifference:
        path = tuple(str(with_plain_ids(step)) for step in self.place.ours)
        return WorldDifference(path, with_plain_ids(self.want), with_plain_ids(self.got))


class WorldComparison:
    """Lays the changes of each side over the world as the assistant found it, and compares the two.

    So a turn of a dialogue is not blamed again for what an earlier one left behind. The new rows are first
    paired by their content. From then on, an id of the ground truth stands for that of its partner.
    """

    def __init__(self, matcher: Matcher, expected: Sequence[ExpectedCall], made: Sequence[Call]) -> None:
        self._matcher, right = matcher, [each.call for each in expected]
        # Who is logged in is in no table, but a change of it says who was before.
        changes = [change for call in (*made, *right) for change in call.changes]
        outside = {path[0]: before for path, before, _ in reversed(changes) if len(path) == 1}
        self.start = {name: value for name, value in outside.items() if value} | dict(matcher.theirs.tables)
        self.ours = ChangedWorld(self.start, right, matcher.ours, matcher.aliases)
        self.theirs = ChangedWorld(self.start, made, matcher.theirs, {})
        self._expected = list(map(ExpectedCall, (each.spec for each in expected), self.ours.calls))
        self._partners: dict[tuple[str, str], str] = {}
        """From a table and the id of a row in the ground truth to the id of the assistant's row."""
        ours, theirs = self._loose_rows(self.ours, self.theirs), self._loose_rows(self.theirs, self.ours)
        # Parents are made before their children, which can then be told apart by their parents.
        for table in dict.fromkeys([*self.ours.new_tables, *(row.path[0] for row in ours)]):
            self._pair(*([row for row in rows if row.path[0] == table] for rows in (ours, theirs)))

    def expects_change(self) -> bool:
        return any(self._compare(Place((), ()), self.start, self.ours.tables, self.start))

    def mismatches(self) -> list[Mismatch]:
        return list(self._compare(Place((), ()), self.start, self.ours.tables, self.theirs.tables))

    def aliases(self) -> Aliases:
        """For later turns."""
        pairs = ((table, *with_plain_ids([old, new])) for (table, old), new in self._partners.items())
        return {Id("id", str(old), table): new for table, old, new in pairs if str(old) != str(new)}

    def _loose_rows(self, world: ChangedWorld, other: ChangedWorld) -> list[_Row]:
        """The new rows of `world`, and the old ones that `other` deleted and so may have made again."""
        rows = list(_new_rows((), self.start, world.tables))
        for path in (change.path for call in other.calls for change in call.changes if change.after is None):
            row, was_there = value_at(world.tables, path), value_at(self.start, path) is not None
            is_gone = was_there and isinstance(row, dict) and value_at(other.tables, path) is None
            if is_gone and not _is_pointed_to(path, other.tables):
                rows.append(_Row(path[-1], path, row))
        return rows

    def _pair(self, ours: Sequence[_Row], theirs: Sequence[_Row]) -> None:
        """Rows with equal content first. The rest go to the nearest, so that a failure can name the field."""

        @cache
        def distance(i: int, j: int) -> int:
            one, other = ours[i], theirs[j]
            self._partners[one.path[0], one.id] = other.id
            found = len(list(self._compare(Place(one.path, other.path), None, one.fields, other.fields)))
            del self._partners[one.path[0], one.id]
            return found

        @cache
        def candidates(i: int) -> list[int]:
            """Among many new rows, only the likeliest few are compared in full."""
            row = ours[i]
            fields = [(name, value) for name, value in row.fields.items() if not isinstance(value, NewId)]

            def roughly(j: int) -> tuple[int, int]:
                return sum(theirs[j].fields.get(name) != value for name, value in fields), abs(i - j)

            beside = (j for j, other in enumerate(theirs) if other.path[:-1] == row.path[:-1])
            return heapq.nsmallest(_MOST_CANDIDATES, beside, key=roughly)

        ours_at = range(len(ours))
        pairs = assignment(
            ours_at, range(len(theirs)), lambda i, j: j in candidates(i) and not distance(i, j)
        )
        for i in (i for i in ours_at if i not in pairs):
            if spare := [j for j in candidates(i) if j not in pairs.values()]:
                pairs[i] = min(spare, key=partial(distance, i))
        self._partners |= {(ours[i].path[0], ours[i].id): theirs[j].id for i, j in pairs.items()}

    def _compare(self, place: Place, start: Json, want: Json, got: Json) -> Iterator[Mismatch]:
        # Equal values may still differ in meaning, if they hold new ids.
        if (want is start and got is start) or want == got == start or (want is None and got is None):
            return
        if _are_listed_rows(start or {}, want, got) and len(want) == len(got):
            lists = (_in_listed_order(each or {}) for each in (start, want, got))
            yield from self._in_list(place, _position, *lists)
        elif _are_containers(place.ours, want, got):
            yield from self._in_mapping(
                place, start if isinstance(start, dict) else {}, want or {}, got or {}
            )
        elif (same := self._are_same(place, start, want, got)) is not None:
            yield from () if same else [Mismatch(place, want, got)]
        elif isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
            yield from self._in_list(place, str, self._first_list(place, start, want), want, got)
        elif not (equal(want, got) or self._differ_by_chance(place.ours, want, got)):
            yield Mismatch(place, want, got)

    def _in_mapping(self, place: Place, start: Object, want: Object, got: Object) -> Iterator[Mismatch]:
        their_keys = {key: self._partner(place.ours, key) or key for key in want}
        claimed = {theirs for key, theirs in their_keys.items() if theirs != key}
        for key, theirs in their_keys.items():
            # A new row with no partner must not be held against a stranger that happens to have its id.
            is_stranger = theirs == key and key in claimed
            yield from self._compare(
                place.at(key, theirs), start.get(key), want[key], None if is_stranger else got.get(theirs)
            )
        for key in sorted(got.keys() - their_keys.values()):
            yield from self._compare(place.at(key), start.get(key), None, got[key])

    def _first_list(self, place: Place, start: Json, want: list[Json]) -> list[Json]:
        """A list as it was before the ground truth added to it. In a new row, that may be `want` itself."""
        changes = (each for call in self.ours.calls for each in call.changes if each.path == place.ours)
        return start if isinstance(start, list) else next((each.before or [] for each in changes), want)

    def _in_list(
        self, place: Place, step: Callable[[int], str], old: list[Json], want: list[Json], got: list[Json]
    ) -> Iterator[Mismatch]:
        """What was added at the end may come in any order. All else must keep its place."""

        def mismatches(i: int, j: int) -> Iterator[Mismatch]:
            held = old[i] if i < kept and old is not want else None
            return self._compare(place.at(step(i), step(j)), held, want[i], got[j])

        kept = min(len(old), len(want))
        while kept and len(old) != len(want) and want[kept - 1] not in old:
            kept -= 1
        added = range(kept, len(want))
        pairs = assignment(added, added, lambda i, j: not any(mismatches(i, j)))
        for i in range(len(want)):
            yield from mismatches(i, pairs.get(i, i) if len(pairs) == len(added) else i)

    def _partner(self, path: Path, key: Json) -> str | None:
        if isinstance(key, NewId):
            return self._partners.get((key.kind, key))
        return self._partners.get((path[0], str(key))) if path else None

    def _are_same(self, place: Place, start: Json, want: Json, got: Json) -> bool | None:
        """Decides for ids and for what came from an argument. None leaves it to the values themselves."""
        if isinstance(want, NewId) or isinstance(got, NewId):
            if partner := self._partner(place.ours, want):
                return partner == (got if isinstance(got, NewId) else str(got))
            return isinstance(want, NewId) and isinstance(got, NewId) and want.kind == got.kind
        if start in (None, []) and want in (None, *EMPTY) and got in (None, *EMPTY):
            return True
        return None if equal(want, got) else self._by_argument(place, want, got)

    def _differ_by_chance(self, path: Path, want: Json, got: Json) -> bool:
        """Rounding, the real clock, or a text such as `/tickets/T4` that holds a new id."""
        if (is_stamp(path) and (_seconds(want) or _seconds(got))) or _come_from_the_clock(want, got):
            return True
        if {type(want), type(got)} in ({float}, {int, float}):
            return math.isclose(want, got, rel_tol=1e-12, abs_tol=1e-9)
        if not isinstance(want, str):
            return False
        for (_, old), new in self._partners.items():
            if isinstance(old, NewId) and not (text := str(old.plain)).isdecimal():
                want = want.replace(text, str(with_plain_ids(new)))
        return bool(want == got)

    def _by_argument(self, place: Place, want: Json, got: Json) -> bool | None:
        """Compares a stored value as the argument that it came from. None if it came from none."""
        path, writers = place.ours, [call for call in self.theirs.calls if touches(call, place.theirs)]
        # However loose its rule, a value that was to change must not stay as it was.
        changed_to = got if writers and got != value_at(self.start, place.theirs) else None
        for expected in (each for each in self._expected[::-1] if touches(each.call, path)):
            call = writers[-1] if writers else expected.call
            if sources := self._sources(expected, expected.call, call, path, want):
                return not any(each.objection(slot, want, changed_to) for each, slot in sources)
        # The assistant set a field that the ground truth does not. On a row of its own, a rule may let it.
        row, is_new = path[: max(2, len(path) - 1)], any(isinstance(step, NewId) for step in place.theirs)
        for call in reversed(writers):
            alike = [
                each for each in self._expected if each.call.tool == call.tool and touches(each.call, row)
            ]
            expected = alike[0] if alike else ExpectedCall(CallSpec(call.tool), call)
            if (alike or is_new) and (sources := self._sources(expected, call, call, path, got)):
                return not any(
                    each.objection(slot, want if rule_at(each.rules, each.path) is NO_RULE else None, got)
                    for each, slot in sources
                )
        return None

    def _sources(
        self, expected: ExpectedCall, source: Call, call: Call, path: Path, value: Json
    ) -> list[tuple[Examiner, Slot]]:
        """The places in the arguments of `source` that hold `value`. One named like its field wins."""
        if value is None:
            return []
        tool = self._matcher.tools[source.tool]
        examiner = Examiner(self._matcher.comparer.words, call, expected.spec.match)
        found = [
            (inner, slot)
            for name, argument in source.args.items()
            for inner, slot, part in _parts(examiner.at(source.args, name), Slot.of(tool, name), argument)
            if type(part) is type(value) or not isinstance(value, dict | list)
            if effect(slot, part, source) == effect(slot, value, source)
        ]
        field = name_words(field_name(path))
        return [each for each in found if name_words(each[0].path[-1])[-len(field) :] == field] or found


def _new_rows(path: Path, start: Json, value: Json) -> Iterator[_Row]:
    """The rows in `value` that have a NewId of their table: as their key, or in a list, as a field."""
    if value is start or not isinstance(value, dict | list):
        return
    for key, row in value.items() if isinstance(value, dict) else enumerate(value):
        step = key if isinstance(key, str) else str(key)
        if isinstance(row, dict) and path:
            is_listed = isinstance(value, list) or step.startswith("#")
            ids = [step, *(each for name, each in row.items() if is_listed and is_id_name(name))]
            if own := next((each for each in ids if isinstance(each, NewId) and each.kind == path[0]), None):
                yield _Row(own, (*path, step), row)
                continue
        yield from _new_rows((*path, step), value_at(start, (step,)), row)


def _is_pointed_to(path: Path, tables: Object) -> bool:
    """Whether anything still refers to the row that was at `path`."""
    if not path[-1].isdecimal():
        return path[-1] in scalars(tables)
    names = {name for name, value in named_values(tables) if str(value) == path[-1]}
    return any(is_about(name, path[0], tables) for name in names)


def _parts(examiner: Examiner, slot: Slot, value: Json) -> Iterator[tuple[Examiner, Slot, Json]]:
    yield examiner, slot, value
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _parts(examiner.at(value, key), slot.member(value, key), member)
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from _parts(examiner.item(position), slot.item(value), item)


def _position(index: int) -> str:
    """The key under which a toolkit's table holds a row that has no id."""
    return f"#{index + 1}"


def _are_listed_rows(*tables: Json) -> bool:
    return all(
        isinstance(each, dict) and all(_position(i) in each for i in range(len(each))) for each in tables
    )


def _in_listed_order(table: Object) -> list[Json]:
    return [table[_position(i)] for i in range(len(table))]


def _are_containers(path: Path, want: Json, got: Json) -> bool:
    """Whether to compare two values key by key. A row that one side lacks is shown whole instead."""
    if isinstance(want, dict) and isinstance(got, dict):
        return True
    present = got if want is None else want if got is None else None
    if not isinstance(present, dict):
        return False
    return len(path) < 2 or (any(present) and all(isinstance(each, dict) for each in present.values()))


def _come_from_the_clock(want: Json, got: Json) -> bool:
    """No two runs agree on the real time, nor on a deadline 30 days from it. People choose whole minutes."""
    ours, theirs, now = _seconds(want), _seconds(got), time.time()
    if all(any(-60 < now - each < _RUN_SECONDS for each in side) for side in (ours, theirs)):
        return True
    if not (isinstance(want, str) and ours and theirs):
        return False
    return 0 <= theirs[0] - ours[0] < _DRIFT_SECONDS and bool(ours[0] % 60 or theirs[0] % 60)


def _seconds(value: Json) -> list[float]:
    """The moments that `value` may stand for: in seconds or milliseconds, in local time or UTC."""
    if type(value) in (int, float) and 1e9 < value < 1e13:
        return [value, value / 1000]
    if isinstance(value, str):
        with suppress(ValueError, OverflowError, OSError):
            moment = datetime.fromisoformat(value)
            return (
                [moment.timestamp(), moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()]
                if ":" in value
                else []
            )
    return []
