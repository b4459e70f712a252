"""Decides whether the assistant's look-ups found what an expected one finds."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set

from plugins_sim.call import Call
from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json, scalars
from pytest_tooltalk.core.scenario import ExpectedCall, row_ids, wanted_rows
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.scoring.ranges import edge_amiss
from pytest_tooltalk.tools.arguments import Comparer, Difference
from pytest_tooltalk.tools.rules import equal, quoted

_RANGE = Compare.FROM | Compare.UNTIL


def out_of_sight(calls: Sequence[Call], at: int) -> set[str]:
    """The ids of the rows that were already deleted, or yet to be created, when a call was made."""
    gone = (change for call in calls[:at] for change in call.changes if change.after is None)
    coming = (change for call in calls[at + 1 :] for change in call.changes if change.before is None)
    return {change.path[-1] for change in (*gone, *coming)}


def serving(tool: Tool, truth: ExpectedCall, calls: Mapping[int, Call], comparer: Comparer) -> list[int]:
    """The position of a call that serves as `truth`, or of several that find its rows between them."""
    for position, call in calls.items():
        if not any(shortfalls(tool, truth, call, comparer)):
            return [position]
    if not tool.row_id:
        return []
    wanted, helpful = wanted_rows(truth, tool.row_id), []
    for position, call in calls.items():
        if (rows := wanted & row_ids(call.result, tool.row_id)) and not any(
            _ruled(tool, truth, call, comparer)
        ):
            wanted -= rows
            helpful.append(position)
    return [] if wanted else helpful


def shortfalls(
    tool: Tool, truth: ExpectedCall, call: Call, comparer: Comparer, unseen: Set[str] = frozenset()
) -> Iterator[Difference]:
    """Why one successful call does not serve as `truth`. It may miss `unseen` rows if it looked for them."""
    if not tool.row_id:
        yield from _other_question(tool, truth, call, comparer)
        return
    yield from _ruled(tool, truth, call, comparer)
    if not (wanted := wanted_rows(truth, tool.row_id)):
        yield from _looked_elsewhere(tool, truth, call, comparer)
    elif lost := wanted - row_ids(call.result, tool.row_id):
        is_excused = lost <= unseen and not any(_looked_elsewhere(tool, truth, call, comparer))
        if not is_excused:
            yield Difference(None, f"did not find {tool.row_id} {', '.join(sorted(lost))}")


def _ruled(tool: Tool, truth: ExpectedCall, call: Call, comparer: Comparer) -> Iterator[Difference]:
    """The differences that count even when the rows are right: the user, and arguments with a rule."""
    differences = comparer.differences(tool, truth, call)
    return (each for each in differences if each.argument is None or each.argument in truth.spec.match)


def _other_question(tool: Tool, truth: ExpectedCall, call: Call, comparer: Comparer) -> Iterator[Difference]:
    """Equal results prove little ("in stock" for the wrong item), so the arguments must agree too."""
    same_result = tool.simulated and equal(truth.call.result, call.result)
    for difference in comparer.differences(tool, truth, call):
        name = difference.argument
        if not same_result or name is None or name in truth.spec.match:
            yield difference
        elif not tool.how(name) & (_RANGE | Compare.SEARCH):
            want, got = _words(truth.call.args.get(name)), _words(call.args.get(name))
            if not (want and got and (want <= got or got <= want)):
                yield difference
    if tool.simulated and not same_result:
        for name in call.args.keys() - truth.call.args.keys() - truth.spec.match.keys():
            if not equal(call.args[name], tool.defaults.get(name)):
                yield Difference(name, f"is {quoted(call.args[name])}, which changes the result")


def _looked_elsewhere(
    tool: Tool, truth: ExpectedCall, call: Call, comparer: Comparer
) -> Iterator[Difference]:
    """Where the right result is empty, any call finds it, so this one must have looked in the right place."""
    want, got = truth.call.args, call.args
    side = edge_amiss(tool, want, got)
    for edge in (name for name in got if side and side in tool.how(name)):
        yield Difference(edge, f"is {quoted(got[edge])}, so the range misses most of the expected one")
    for difference in comparer.differences(tool, truth, call):
        name = difference.argument
        if name in got and name not in truth.spec.match and not tool.how(name) & (_RANGE | Compare.SEARCH):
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
