"""Joins updates that change different fields of one object, since several then do the same as one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce

from plugins_sim.call import Call
from plugins_sim.slots import Slot
from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json, Object
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.core.scenario import ExpectedCall
from pytest_tooltalk.tools.arguments import NO_RULE
from pytest_tooltalk.tools.effects import erasures, unchanged
from pytest_tooltalk.tools.rules import canonical


def joinable(tools: Mapping[str, Tool], calls: Sequence[Call]) -> list[list[int]]:
    """The positions of `calls`, grouped. A call that repeats or undoes another stays apart from it."""
    groups: list[list[int]] = []
    open_groups: dict[Json, tuple[list[int], set[str]]] = {}
    for position, call in enumerate(calls):
        tool = tools.get(call.tool)
        if not tool or not tool.current or call.rejection or not (fields := set(_changed(tool, call))):
            groups.append([position])
            continue
        targets = {name: value for name, value in call.args.items() if Compare.TARGET in tool.how(name)}
        key = (call.tool, call.session, canonical(targets))
        if key not in open_groups or fields & open_groups[key][1]:
            open_groups[key] = ([], set())
            groups.append(open_groups[key][0])
        open_groups[key][0].append(position)
        open_groups[key][1].update(fields)
    return groups


def joined_call(tools: Mapping[str, Tool], calls: Sequence[Call]) -> Call:
    def joined(a: Call, b: Call) -> Call:
        return replace(a, args=a.args | _changed(tools[b.tool], b), changes=a.changes + b.changes)

    return reduce(joined, calls)


def joined_truth(tools: Mapping[str, Tool], expected_calls: Sequence[ExpectedCall]) -> ExpectedCall:
    optional = all(truth.spec.optional for truth in expected_calls)
    match: dict[str, Rule] = {}
    for truth in expected_calls:
        match.update(truth.spec.match)
        if truth.spec.optional and not optional:
            for name in _changed(tools[truth.call.tool], truth.call):
                match[name] = replace(match.get(name, NO_RULE), optional=True)
    expected = replace(expected_calls[0].spec, match=match, optional=optional)
    return ExpectedCall(expected, joined_call(tools, [truth.call for truth in expected_calls]))


def _changed(tool: Tool, call: Call) -> Object:
    erasing = bool(erasures(call))
    return {
        name: value
        for name, value in call.args.items()
        if Compare.TARGET not in tool.how(name)
        and not unchanged(Slot.of(tool, name), value, call, erasing=erasing)
    }
