"""Compares the world that the assistant left with the one that the ground truth leaves."""

import heapq
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, partial
from typing import NamedTuple

from plugins_sim.call import Call, Change
from plugins_sim.slots import Slot
from plugins_sim.values import Json, Object, scalars
from pytest_tooltalk.core.conversation import CallSpec
from pytest_tooltalk.core.scenario import ExpectedCall
from pytest_tooltalk.core.verdict import WorldDifference
from pytest_tooltalk.scoring.ids import Aliases, Id, is_id_name, name_words, renamed
from pytest_tooltalk.scoring.matching import Matcher
from pytest_tooltalk.tools.assignment import assignment
from pytest_tooltalk.tools.effects import EMPTY, effect
from pytest_tooltalk.tools.rules import NO_RULE, equal, rule_at
from pytest_tooltalk.tools.values import Examiner

Path = tuple[str, ...]
_CLOCK_SLACK_SECONDS = 3600
_MOST_CANDIDATES = 6
_TAKEN = " (new)"


class _Row(NamedTuple):
    id: str
    path: Path
    fields: Object


class _Place(NamedTuple):
    """One value in both worlds. Its paths differ where its row got another id."""

    ours: Path
    theirs: Path

    def at(self, step: str, their_step: str | None = None) -> "_Place":
        return _Place((*self.ours, step), (*self.theirs, their_step or step))


class WorldComparison:
    """Lays the changes of each side over the world as the assistant found it, and compares the two.

    So a turn of a dialogue is not blamed again for what an earlier one left behind. The new rows are first
    paired by their content. From then on, an id of the ground truth stands for that of its partner.
    """

    def __init__(self, matcher: Matcher, expected: Sequence[ExpectedCall], made: Sequence[Call]) -> None:
        self._matcher, self._made = matcher, made
        # Who is logged in is in no table, but a change of it says who was before.
        changes = [change for call in (*made, *(each.call for each in expected)) for change in call.changes]
        outside = {path[0]: before for path, before, _ in reversed(changes) if len(path) == 1}
        self._start = start = {name: value for name, value in outside.items() if value} | dict(
            matcher.theirs.tables
        )
        taken = {
            Id("id", text, table): text + _TAKEN
            for each in expected
            for text, table in _taken(each.call, start)
        }
        aliases = {**matcher.aliases, **taken}
        self._expected = [renamed(matcher.tools[each.call.tool], each, aliases, start) for each in expected]
        self._our_ids = {
            (table, text) for each in expected for text, table in matcher.ours.created_by(each.call).items()
        }
        self._our_ids |= {(old.table, new) for old, new in taken.items()}
        self._their_ids = {
            (table, text) for call in made for text, table in matcher.theirs.created_by(call).items()
        }
        self._wanted = _changed(start, (change for each in self._expected for change in each.call.changes))
        self._actual = _changed(start, (change for call in made for change in call.changes))
        self._partners: dict[tuple[str, str], str] = {}
        """From a table and the id of a row in the ground truth to the id of the assistant's row."""
        self._partners = self._paired_rows()

    def expects_change(self) -> bool:
        return bool(self._wanted != self._start)

    def differences(self) -> list[WorldDifference]:
        return list(self._compare(_Place((), ()), self._start, self._wanted, self._actual))

    def aliases(self) -> Aliases:
        """For later turns."""
        partners = self._partners.items()
        return {
            Id("id", old.removesuffix(_TAKEN), table): new for (table, old), new in partners if old != new
        }

    def _paired_rows(self) -> dict[tuple[str, str], str]:
        """Rows with equal content first. The rest go to the nearest, so that a failure can name the field."""
        ours = [*_new_rows((), self._start, self._wanted, self._our_ids), *self._replaceable_rows()]
        theirs = list(_new_rows((), self._start, self._actual, self._their_ids))

        @cache
        def distance(i: int, j: int) -> int:
            one, other = ours[i], theirs[j]
            own = (name for name, value in one.fields.items() if str(value) == one.id and is_id_name(name))
            fields = one.fields | {n: other.fields[n] for n in own if str(other.fields.get(n)) == other.id}
            return len(list(self._compare(_Place(one.path, other.path), None, fields, other.fields)))

        @cache
        def candidates(i: int) -> list[int]:
            """Among many new rows, only the likeliest few are compared in full."""
            fields, beside = (
                ours[i].fields.items(),
                (j for j, row in enumerate(theirs) if row.path[:-1] == ours[i].path[:-1]),
            )
            return heapq.nsmallest(
                _MOST_CANDIDATES,
                beside,
                key=lambda j: (
                    sum(theirs[j].fields.get(k) != v for k, v in fields if not is_id_name(k)),
                    abs(i - j),
                ),
            )

        pairs = assignment(
            range(len(ours)), range(len(theirs)), lambda i, j: j in candidates(i) and not distance(i, j)
        )
        for i in (i for i in range(len(ours)) if i not in pairs):
            if spare := [j for j in candidates(i) if j not in pairs.values()]:
                pairs[i] = min(spare, key=partial(distance, i))
        return {(ours[i].path[0], ours[i].id): theirs[j].id for i, j in pairs.items()}

    def _replaceable_rows(self) -> Iterator[_Row]:
        """The rows that the assistant deleted and may have made again, unless others still point to them."""
        for path in (change.path for call in self._made for change in call.changes if change.after is None):
            row, is_gone = _at(self._wanted, path), _at(self._actual, path) is None
            if not (isinstance(row, dict) and is_gone and _at(self._start, path) is not None):
                continue
            if path[-1].isdecimal() or path[-1] not in scalars(self._actual):
                yield _Row(path[-1], path, row)

    def _compare(self, place: _Place, start: Json, want: Json, got: Json) -> Iterator[WorldDifference]:
        # Equal values may still differ in meaning, if they hold ids and the rows were made in another order.
        if (want is start and got is start) or want == got == start or (want is None and got is None):
            return
        if _are_containers(place.ours, want, got):
            yield from self._in_mapping(
                place, start if isinstance(start, dict) else {}, want or {}, got or {}
            )
        elif (same := self._by_id(place.ours, want, got)) is not None:
            yield from () if same else [WorldDifference(place.ours, want, got)]
        elif start is None and want in (None, *EMPTY) and got in (None, *EMPTY):
            return
        elif not equal(want, got) and (same := self._by_argument(place, want, got)) is not None:
            yield from () if same else [WorldDifference(place.ours, want, got)]
        elif isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
            yield from self._in_list(place, start, want, got)
        elif not (equal(want, got) or (_is_the_time(want) and _is_the_time(got))):
            yield WorldDifference(place.ours, want, got)

    def _in_mapping(
        self, place: _Place, start: Object, want: Object, got: Object
    ) -> Iterator[WorldDifference]:
        their_keys = {key: self._their_key(place.ours, key, is_new=key not in start) for key in want}
        claimed = {theirs for key, theirs in their_keys.items() if theirs != key}
        for key, theirs in their_keys.items():
            # A new row with no partner must not be held against a stranger that happens to have its id.
            is_stranger = theirs == key and key in claimed
            yield from self._compare(
                place.at(key, theirs), start.get(key), want[key], None if is_stranger else got.get(theirs)
            )
        for key in sorted(got.keys() - their_keys.values()):
            yield from self._compare(place.at(key), start.get(key), None, got[key])

    def _in_list(
        self, place: _Place, start: Json, want: list[Json], got: list[Json]
    ) -> Iterator[WorldDifference]:
        """What was appended may come in any order. All else must keep its place."""
        old = start if isinstance(start, list) else []

        def differences(i: int, j: int) -> Iterator[WorldDifference]:
            return self._compare(place.at(str(i), str(j)), old[i] if i < len(old) else None, want[i], got[j])

        added = range(len(old) if isinstance(start, list) else len(want), len(want))
        pairs = assignment(added, added, lambda i, j: not any(differences(i, j)))
        for i in range(len(want)):
            yield from differences(i, pairs[i] if len(pairs) == len(added) and i in pairs else i)

    def _their_key(self, path: Path, key: str, *, is_new: bool) -> str:
        """A key is a row's own id, or in a table such as `shipped`, may refer to a row of another table."""
        if not path:
            return key
        if (path[0], key) in self._partners:
            return self._partners[path[0], key]
        refers = is_new and (path[0], key) not in self._our_ids
        return next((new for (_, old), new in self._partners.items() if old == key and refers), key)

    def _by_id(self, path: Path, want: Json, got: Json) -> bool | None:
        """Whether two values are ids of one new object. None if `want` is no such id."""
        one, other = str(want), str(got)
        name = next((step for step in reversed(path) if not step.isdecimal()), "")
        if type(want) not in (str, int) or (one.isdecimal() and not is_id_name(name)):
            return None
        # Order 3 and customer 3 are different things, so a field that names a table refers to that one.
        named = {table for table in self._wanted if set(name_words(table)) <= set(name_words(name))}
        named = {path[0]} if name_words(name) == ("id",) and not named else named

        def is_meant(table: str | None, text: str, value: str) -> bool:
            return text == value and (not value.isdecimal() or not named or table in named)

        if partners := {new for (table, old), new in self._partners.items() if is_meant(table, old, one)}:
            return other in partners
        if any(is_meant(*each, one) for each in self._our_ids) and any(
            is_meant(*each, other) for each in self._their_ids
        ):
            return True
        return None

    def _by_argument(self, place: _Place, want: Json, got: Json) -> bool | None:
        """Compares a stored value as the argument that it came from. None if it came from none."""
        path = place.ours
        writers = [call for call in self._made if touches(call, place.theirs)]
        for expected in reversed(self._expected) if want is not None else ():
            call = writers[-1] if writers else expected.call
            if touches(expected.call, path) and (
                sources := self._sources(expected, expected.call, call, path, want)
            ):
                return not any(examiner.objection(slot, want, got) for examiner, slot in sources)
        for call in reversed(writers) if got is not None else ():
            row = path[: max(2, len(path) - 1)]
            alike = (
                each for each in self._expected if each.call.tool == call.tool and touches(each.call, row)
            )
            expected = next(alike, ExpectedCall(CallSpec(call.tool), call))
            if sources := self._sources(expected, call, call, path, got):
                # A rule for an argument that the ground truth lacks lets the assistant set that field.
                return not any(
                    each.objection(slot, want if rule_at(each.rules, each.path) is NO_RULE else None, got)
                    for each, slot in sources
                )
        return None

    def _sources(
        self, expected: ExpectedCall, source: Call, call: Call, path: Path, value: Json
    ) -> list[tuple[Examiner, Slot]]:
        """The places in the arguments of `source` that hold `value`. One named like its field wins."""
        tool = self._matcher.tools[source.tool]
        examiner = Examiner(self._matcher.comparer.words, call, expected.spec.match)
        found = [
            (inner, slot)
            for name, argument in source.args.items()
            for inner, slot, part in _parts(examiner.at(source.args, name), Slot.of(tool, name), argument)
            if type(part) is type(value) or not isinstance(value, dict | list)
            if effect(slot, part, source) == effect(slot, value, source)
        ]
        field = name_words(path[-1])
        return [each for each in found if name_words(each[0].path[-1])[-len(field) :] == field] or found


def _taken(call: Call, start: Object) -> Iterator[tuple[str, str]]:
    """The ids that an expected call gives out, though the assistant's world has used them already."""
    for path, before, after in call.changes:
        is_new_row = before is None and isinstance(after, dict) and path[-1] not in scalars(call.args)
        if is_new_row and _at(start, path) is not None:
            yield path[-1], path[0]


def _new_rows(path: Path, start: Json, value: Json, ids: set[tuple[str | None, str]]) -> Iterator[_Row]:
    """The rows in `value` that have one of `ids`: as their key, or in a list, as a field."""
    if value is start or not isinstance(value, dict | list):
        return
    for key, row in value.items() if isinstance(value, dict) else enumerate(value):
        old = start.get(key) if isinstance(start, dict) else None
        if isinstance(row, dict) and old is None and path:
            own = (
                [str(key)]
                if isinstance(value, dict)
                else [str(v) for name, v in row.items() if is_id_name(name)]
            )
            if text := next((text for text in own if (path[0], text) in ids), None):
                if not (isinstance(start, list) and row in start):
                    yield _Row(text, (*path, str(key)), row)
                continue
        yield from _new_rows((*path, str(key)), old, row, ids)


def _parts(examiner: Examiner, slot: Slot, value: Json) -> Iterator[tuple[Examiner, Slot, Json]]:
    yield examiner, slot, value
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _parts(examiner.at(value, key), slot.member(value, key), member)
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from _parts(examiner.item(position), slot.item(value), item)


def touches(call: Call, path: Path) -> bool:
    """Whether `call` changed the value at `path`, a part of it, or something that holds it."""
    return any(changed[: len(path)] == path[: len(changed)] for changed, _, _ in call.changes)


def _changed(tables: Object, changes: Iterable[Change]) -> Object:
    """`tables` with the changes made. What they leave alone is shared, which makes comparing it quick."""

    def with_value(holder: Json, path: Path, value: Json) -> Json:
        copy = dict(holder) if isinstance(holder, Mapping) else {}
        copy[path[0]] = with_value(copy.get(path[0]), path[1:], value) if path[1:] else value
        if copy[path[0]] is None:
            del copy[path[0]]
        return copy

    for change in changes:
        tables = with_value(tables, change.path, change.after)
    return tables


def _at(value: Json, path: Path) -> Json:
    for step in path:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def _are_containers(path: Path, want: Json, got: Json) -> bool:
    """Whether to compare two values key by key. A row that one side lacks is shown whole instead."""
    if isinstance(want, dict) and isinstance(got, dict):
        return True
    present = got if want is None else want if got is None else None
    return isinstance(present, dict) and (
        len(path) < 2 or (any(present) and all(isinstance(each, dict) for each in present.values()))
    )


def _is_the_time(value: Json) -> bool:
    """Whether a tool seems to have read `value` from the real clock, on which no two runs agree."""
    seconds = [value, value / 1000] if type(value) in (int, float) and abs(value) < 1e18 else []
    if isinstance(value, str) and ":" in value:
        with suppress(ValueError, OverflowError, OSError):
            moment = datetime.fromisoformat(value)
            seconds = [moment.timestamp(), moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()]
    return any(abs(each - time.time()) < _CLOCK_SLACK_SECONDS for each in seconds)
