"""Decides whether the assistant's look-ups found what an expected one finds."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from datetime import datetime
from math import inf

from plugins_sim.call import Call
from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json, scalars
from pytest_tooltalk.core.scenario import ExpectedCall, row_ids
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.tools.arguments import Comparer, Difference, has_rule
from pytest_tooltalk.tools.rules import equal, quoted

_RANGE = Compare.FROM | Compare.UNTIL
_DAY = 24 * 60 * 60
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def out_of_sight(calls: Sequence[Call], at: int) -> set[str]:
    """The ids of the rows that were already deleted, or yet to be created, when a call was made."""
    gone = (change for call in calls[:at] for change in call.changes if change.after is None)
    coming = (change for call in calls[at + 1 :] for change in call.changes if change.before is None)
    return {change.path[-1] for change in (*gone, *coming)}


def serving(tool: Tool, expected: ExpectedCall, calls: Mapping[int, Call], comparer: Comparer) -> list[int]:
    """The position of a call that serves as `expected`, or of several that together find its rows."""
    for position, call in calls.items():
        if not any(shortfalls(tool, expected, call, comparer)):
            return [position]
    if not tool.row_id:
        return []
    wanted, helpful = expected.wanted_rows(tool.row_id), []
    for position, call in calls.items():
        if (rows := wanted & row_ids(call.result, tool.row_id)) and not any(
            _ruled(tool, expected, call, comparer)
        ):
            wanted -= rows
            helpful.append(position)
    return [] if wanted else helpful


def shortfalls(
    tool: Tool, expected: ExpectedCall, call: Call, comparer: Comparer, unseen: Set[str] = frozenset()
) -> Iterator[Difference]:
    """Why a successful call does not serve as `expected`. It may miss `unseen` rows if it sought them."""
    if not tool.row_id:
        yield from _other_question(tool, expected, call, comparer)
        return
    yield from _ruled(tool, expected, call, comparer)
    if not (wanted := expected.wanted_rows(tool.row_id)):
        yield from _looked_elsewhere(tool, expected, call, comparer)
    elif lost := wanted - row_ids(call.result, tool.row_id):
        is_excused = lost <= unseen and not any(_looked_elsewhere(tool, expected, call, comparer))
        if not is_excused:
            yield Difference(None, f"did not find {tool.row_id} {', '.join(sorted(lost))}")


def _ruled(tool: Tool, expected: ExpectedCall, call: Call, comparer: Comparer) -> Iterator[Difference]:
    """The differences that count even when the rows are right: the user, and arguments with a rule."""
    differences = comparer.differences(tool, expected, call)
    return (each for each in differences if each.argument is None or has_rule(expected, each.argument))


def _other_question(
    tool: Tool, expected: ExpectedCall, call: Call, comparer: Comparer
) -> Iterator[Difference]:
    """Equal results prove little ("in stock" for the wrong item), so the arguments must agree too."""
    same_result = tool.simulated and equal(expected.call.result, call.result)
    differing = set()
    for difference in comparer.differences(tool, expected, call):
        differing.add(name := difference.argument)
        if not same_result or name is None or has_rule(expected, name):
            yield difference
        elif not tool.how(name) & (_RANGE | Compare.SEARCH):
            want, got = _words(expected.call.args.get(name)), _words(call.args.get(name))
            if not (want and got and (want <= got or got <= want)):
                yield difference
    if tool.simulated and not same_result:
        for name in call.args.keys() - expected.call.args.keys():
            if not has_rule(expected, name) and not equal(call.args[name], tool.defaults.get(name)):
                yield Difference(name, f"is {quoted(call.args[name])}, which changes the result")
    elif not (tool.simulated or call.self_run or equal(expected.call.result, call.result)):
        # A reworded search that was answered as another expected call does not also serve as this one.
        for name in sorted(expected.call.args.keys() - differing):
            sought, sent = expected.call.args[name], call.args.get(name)
            is_search = Compare.SEARCH in tool.how(name) and not has_rule(expected, name)
            if is_search and _words(sought) != _words(sent):
                yield Difference(name, f"is {quoted(sent)}; expected {quoted(sought)}")


def _looked_elsewhere(
    tool: Tool, expected: ExpectedCall, call: Call, comparer: Comparer
) -> Iterator[Difference]:
    """Where the right result is empty, any call finds it, so this one must have looked in the right place."""
    want, got = expected.call.args, call.args
    side = _wrong_end(tool, want, got)
    for edge in (name for name in got if side and side in tool.how(name)):
        yield Difference(edge, f"is {quoted(got[edge])}, so the range misses most of the expected one")
    for difference in comparer.differences(tool, expected, call):
        name = difference.argument
        if name in got and not has_rule(expected, name) and not tool.how(name) & (_RANGE | Compare.SEARCH):
            yield difference
    sought = _words([value for name, value in want.items() if not tool.how(name) & _RANGE])
    for name, value in got.items():
        searches = Compare.SEARCH in tool.how(name) and "enum" not in tool.parameters["properties"][name]
        words = _words(value)
        if searches and sought and words and not any(_akin(a, b) for a in sought for b in words):
            yield Difference(name, f"is {quoted(value)}, which looks for something else")


def _akin(one: str, other: str) -> bool:
    """Whether one word holds the other, which is more than a stray letter or two."""
    shorter, longer = sorted((one, other), key=len)
    return shorter == longer or (shorter in longer and (len(shorter) > 2 or not shorter.isascii()))


def _words(value: Json) -> set[str]:
    return {word for text in scalars(value) for word in re.findall(r"\w+", folded(text))}


def _wrong_end(tool: Tool, want: Mapping[str, Json], got: Mapping[str, Json]) -> Compare | None:
    """Which end of the range in `got` is wrong, if it misses most of the expected range.

    For 9:00 to 17:00, both the whole day and 12:00 to 20:00 will do, but 15:00 to 23:00 will not: the two
    ranges must overlap for at least half the length of the shorter one.
    """
    ends = (Compare.FROM, Compare.UNTIL)
    bounds = [(_bound(tool, args, end), end) for args in (want, got) for end in ends]
    positions = [position for bound in bounds if (position := _position(*bound)) is not None]
    if len(positions) < len(bounds):
        return _disjoint(*(None if value is None else str(value) for value, _ in bounds))
    wanted_start, wanted_end, start, end = positions
    shared = min(wanted_end, end) - max(wanted_start, start)
    shorter = min(wanted_end - wanted_start, end - start)
    if shared >= shorter / 2 or (shared > 0 and shorter == inf):
        return None
    return Compare.UNTIL if start < wanted_start else Compare.FROM


def _disjoint(
    wanted_start: str | None, wanted_end: str | None, start: str | None, end: str | None
) -> Compare | None:
    """Of other texts only the order is known, so any overlap will do."""
    if wanted_start and end and wanted_start > end:
        return Compare.UNTIL
    return Compare.FROM if start and wanted_end and start > wanted_end else None


def _bound(tool: Tool, args: Mapping[str, Json], end: Compare) -> Json:
    return next((value for name, value in args.items() if end in tool.how(name)), None)


def _position(value: Json, end: Compare) -> float | None:
    """A number, or a date or a time in seconds. A range includes the whole of its last day."""
    if value is None:
        return -inf if end is Compare.FROM else inf
    if isinstance(value, int | float):
        return max(-1e300, min(value, 1e300))
    text = f"2000-01-01 {value}" if re.match(r"\d\d:\d\d", str(value)) else str(value)
    with suppress(ValueError):
        seconds = (datetime.fromisoformat(text).replace(tzinfo=None) - datetime.min).total_seconds()
        return seconds + _DAY * bool(end is Compare.UNTIL and _DATE.fullmatch(text))
    return None
