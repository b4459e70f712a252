"""Compares the world that the assistant left with the one that the ground truth leaves."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, cached_property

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


def changes_anything(calls: Iterable[Call]) -> bool:
    return any(call.changes for call in calls)


class WorldComparison:
    """Both sides' changes are laid over the world as the assistant found it.

    So a turn of a dialogue is not blamed again for what an earlier one left behind.
    """

    def __init__(self, matcher: Matcher, expected: Sequence[ExpectedCall], made: Sequence[Call]) -> None:
        self._matcher, self._made = matcher, made
        self._start = dict(matcher.theirs.tables)
        created = {
            text: table for each in expected for text, table in matcher.ours.created_by(each.call).items()
        }
        # The ground truth may give out an id that the assistant's world has already used.
        used = {
            Id("id", text, table): f"{text} (new)"
            for each in expected
            for text, table in self._reused(each.call)
        }
        aliases = {**matcher.aliases, **used}
        self._expected = [renamed(matcher.tools[e.call.tool], e, aliases, self._start) for e in expected]
        self._ours = created | {new: old.table for old, new in used.items()}
        self._theirs = {
            text: table for call in made for text, table in matcher.theirs.created_by(call).items()
        }
        self._paired: dict[tuple[str, str], str] = {}
        """From a table and a row's key in the ground truth to its key in the assistant's world."""
        self._wanted = _changed(self._start, (c for each in self._expected for c in each.call.changes))
        self._actual = _changed(self._start, (change for call in made for change in call.changes))

    def expects_change(self) -> bool:
        return bool(self._wanted != self._start)

    def differences(self) -> list[WorldDifference]:
        """The first pass pairs the new rows. The second holds what refers to them to that pairing."""
        found = list(self._compare((), self._start, self._wanted, self._actual, learn=True))
        if not found and self._paired:
            return list(self._compare((), self._start, self._wanted, self._actual, learn=False))
        return found

    def aliases(self) -> Aliases:
        pairs = ((table, old.removesuffix(" (new)"), new) for (table, old), new in self._paired.items())
        return {
            Id("id", old, table): int(new) if self._is_int(new) else new
            for table, old, new in pairs
            if old != new
        }

    def _is_int(self, key: str) -> bool:
        return key.isdecimal() and any(int(key) in _values(call.result) for call in self._made)

    def _reused(self, call: Call) -> Iterator[tuple[str, str]]:
        for path, before, after in call.changes:
            is_new_row = before is None and isinstance(after, dict) and path[-1] not in scalars(call.args)
            if is_new_row and _at(self._start, path) is not None:
                yield path[-1], path[0]

    def _compare(
        self, path: Path, start: Json, want: Json, got: Json, *, learn: bool
    ) -> Iterator[WorldDifference]:
        if want is got or (want == got and equal(want, got)):
            return
        if (
            isinstance(want or {}, dict)
            and isinstance(got or {}, dict)
            and (len(path) < 2 or _holds_rows(want, got) or (want and got))
        ):
            yield from self._in_mapping(
                path, start if isinstance(start, dict) else {}, want or {}, got or {}, learn
            )
        elif start is None and want in (None, *EMPTY) and got in (None, *EMPTY):
            return
        elif (verdict := self._by_argument(path, want, got)) is not None:
            yield from () if verdict else [WorldDifference(path, want, got)]
        elif isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
            yield from self._in_list(path, start, want, got, learn)
        elif not (self._are_one_id(path, want, got) or (_is_the_time(want) and _is_the_time(got))):
            yield WorldDifference(path, want, got)

    def _in_mapping(
        self, path: Path, start: Object, want: Object, got: Object, learn: bool
    ) -> Iterator[WorldDifference]:
        """A row with an id that the turn created is paired by its content, and any other by its key."""
        ours = [k for k in want if k not in got or (k not in start and self._is_new(path, k, self._ours))]
        theirs = [k for k in got if k not in want or (k not in start and self._is_new(path, k, self._theirs))]
        for key in (key for key in want if key in got and key not in ours and key not in theirs):
            yield from self._compare((*path, key), start.get(key), want[key], got[key], learn=learn)
        ours += [key for key in theirs if key in want and key not in ours]
        theirs += [key for key in ours if key in got and key not in theirs]

        def may_pair(i: int, j: int) -> bool:
            one, other = ours[i], theirs[j]
            is_replaced = one in start and isinstance(want[one], dict) and not self._is_referred_to(one)
            return one == other or (
                self._is_new(path, other, self._theirs)
                and (is_replaced or self._is_new(path, one, self._ours))
            )

        @cache
        def differences(i: int, j: int) -> list[WorldDifference]:
            one, other = ours[i], theirs[j]
            row = _with_id(want[one], one, got[other], other)
            self._rows[(*path, one)] = (*path, other)
            return list(self._compare((*path, one), None, row, got[other], learn=False))

        pairs = assignment(
            range(len(ours)), range(len(theirs)), lambda i, j: may_pair(i, j) and not differences(i, j)
        )
        spare = [j for j in range(len(theirs)) if j not in pairs.values()]
        for i, one in enumerate(ours):
            if i in pairs:
                self._paired.update({(path[0], one): theirs[pairs[i]]} if learn and path else {})
            elif near := sorted((j for j in spare if may_pair(i, j)), key=lambda j: len(differences(i, j))):
                spare.remove(near[0])
                yield from differences(i, near[0])
            else:
                yield from self._compare((*path, one), start.get(one), want[one], None, learn=learn)
        for key in (theirs[j] for j in spare):
            yield from self._compare((*path, key), start.get(key), None, got[key], learn=learn)

    def _in_list(
        self, path: Path, start: Json, want: list[Json], got: list[Json], learn: bool
    ) -> Iterator[WorldDifference]:
        """What was appended may come in any order. All else must keep its place."""

        def differences(i: int, j: int) -> Iterator[WorldDifference]:
            return self._compare((*path, str(i)), None, want[i], got[j], learn=False)

        if isinstance(start, list) and want[: len(start)] == start == got[: len(start)]:
            added = range(len(start), len(want))
            if len(assignment(added, added, lambda i, j: not any(differences(i, j)))) == len(added):
                return
        yield from (each for i in range(len(want)) for each in differences(i, i))

    def _is_new(self, path: Path, key: str, created: Mapping[str, str | None]) -> bool:
        return bool(path) and created.get(key) == path[0]

    def _is_referred_to(self, key: str) -> bool:
        """A row that others point to cannot be replaced by a copy under another id."""
        return not key.isdecimal() and key in self._actual_texts

    @cached_property
    def _actual_texts(self) -> set[str]:
        return set(scalars(self._actual))

    @cached_property
    def _rows(self) -> dict[Path, Path]:
        """From a row of the ground truth to the assistant's row that it is being compared with."""
        return {}

    def _are_one_id(self, path: Path, want: Json, got: Json) -> bool:
        one, other = str(want), str(got)
        name = next((step for step in reversed(path) if not step.isdecimal()), "")
        if one not in self._ours or other not in self._theirs or (one.isdecimal() and not is_id_name(name)):
            return False
        paired = {new for (_, old), new in self._paired.items() if old == one}
        return not paired or other in paired

    def _by_argument(self, path: Path, want: Json, got: Json) -> bool | None:
        """Compares a stored value as the argument that it came from. None if it came from none."""
        theirs = next(
            (row + path[len(own) :] for own, row in reversed(self._rows.items()) if path[: len(own)] == own),
            path,
        )
        writers = [call for call in self._made if _touches(call, theirs)]
        authors = [each for each in self._expected if _touches(each.call, path)]
        for expected in reversed(authors) if want is not None else ():
            call = writers[-1] if writers else expected.call
            if sources := self._sources(expected, expected.call, call, path, want):
                return not any(examiner.objection(slot, want, got) for examiner, slot in sources)
        for call in reversed(writers) if got is not None else ():
            alike = (
                each
                for each in self._expected
                if each.call.tool == call.tool
                and any(_touches(each.call, path[:n]) for n in (len(path), max(2, len(path) - 1)))
            )
            expected = next(alike, ExpectedCall(CallSpec(call.tool), call))
            if sources := self._sources(expected, call, call, path, got):
                return not any(
                    examiner.objection(
                        slot, None if rule_at(examiner.rules, examiner.path) is not NO_RULE else want, got
                    )
                    for examiner, slot in sources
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


def _parts(examiner: Examiner, slot: Slot, value: Json) -> Iterator[tuple[Examiner, Slot, Json]]:
    yield examiner, slot, value
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _parts(examiner.at(value, key), slot.member(value, key), member)
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from _parts(examiner.item(position), slot.item(value), item)


def _touches(call: Call, path: Path) -> bool:
    return any(all(map(str.__eq__, change.path, path)) for change in call.changes)


def _changed(tables: Object, changes: Iterable[Change]) -> Object:
    """`tables` with the changes made. What they leave alone is shared, which makes comparing it quick."""

    def with_value(holder: Json, path: Path, value: Json) -> Json:
        if not path:
            return value
        copy = dict(holder) if isinstance(holder, dict) else {}
        copy[path[0]] = with_value(copy.get(path[0]), path[1:], value)
        return {key: item for key, item in copy.items() if item is not None} if value is None else copy

    for change in changes:
        tables = with_value(tables, change.path, change.after)
    return tables


def _at(value: Json, path: Path) -> Json:
    for step in path:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def _holds_rows(*containers: Json) -> bool:
    return all(isinstance(row, dict) for container in containers for row in (container or {}).values())


def _with_id(row: Json, key: str, other_row: Json, other_key: str) -> Json:
    """`row` with the other row's id in each field that holds its own."""
    if not (isinstance(row, dict) and isinstance(other_row, dict)):
        return row
    own = (name for name, value in row.items() if str(value) == key and is_id_name(name))
    return row | {name: other_row[name] for name in own if str(other_row.get(name)) == other_key}


def _values(value: Json) -> list[Json]:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return [value] if parts is None else [each for part in parts for each in _values(part)]


def _is_the_time(value: Json) -> bool:
    """Whether a tool seems to have read `value` from the real clock, on which no two runs agree."""
    seconds = [value, value / 1000] if type(value) in (int, float) else []
    if isinstance(value, str) and ":" in value:
        with suppress(ValueError, OverflowError, OSError):
            moment = datetime.fromisoformat(value)
            seconds = [moment.timestamp(), moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()]
    return any(abs(each - time.time()) < _CLOCK_SLACK_SECONDS for each in seconds)
