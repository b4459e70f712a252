"""Joins calls that together do the work of one: updates of one object, and the parts of one message."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce

from plugins_sim.call import Call
from plugins_sim.slots import Slot
from plugins_sim.tool import FREE_TEXT, Compare, Tool
from plugins_sim.values import Json, Object
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.core.scenario import Answer, ExpectedCall
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.scoring.ids import is_id_name
from pytest_tooltalk.tools.catalogues.updates import is_update
from pytest_tooltalk.tools.effects import erasures, unchanged
from pytest_tooltalk.tools.rules import NO_RULE, canonical


def update_groups(tools: Mapping[str, Tool], calls: Sequence[Call]) -> list[list[int]]:
    """The positions of `calls`, grouped. A call that repeats or undoes another stays apart from it."""
    groups: list[list[int]] = []
    open_groups: dict[Json, tuple[list[int], set[str]]] = {}
    for position, call in enumerate(calls):
        tool = tools.get(call.tool)
        if not tool or not tool.current or call.rejection or not (fields := set(changed_fields(tool, call))):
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


def joined_update(tools: Mapping[str, Tool], calls: Sequence[Call]) -> Call:
    def joined(a: Call, b: Call) -> Call:
        return replace(a, args=a.args | changed_fields(tools[b.tool], b), changes=a.changes + b.changes)

    return reduce(joined, calls)


def joined_expected(tools: Mapping[str, Tool], expected_calls: Sequence[ExpectedCall]) -> ExpectedCall:
    optional = all(expected.spec.optional for expected in expected_calls)
    match: dict[str, Rule] = {}
    for expected in expected_calls:
        match.update(expected.spec.match)
        if expected.spec.optional and not optional:
            for name in changed_fields(tools[expected.call.tool], expected.call):
                match[name] = replace(match.get(name, NO_RULE), optional=True)
    spec = replace(expected_calls[0].spec, match=match, optional=optional)
    return ExpectedCall(spec, joined_update(tools, [expected.call for expected in expected_calls]))


def changed_fields(tool: Tool, call: Call) -> Object:
    erasing = bool(erasures(call))
    return {
        name: value
        for name, value in call.args.items()
        if Compare.TARGET not in tool.how(name)
        and not unchanged(Slot.of(tool, name), value, call, erasing=erasing)
    }


def message_groups(tools: Mapping[str, Tool], calls: Sequence[Call], answer: Answer) -> list[list[int]]:
    """The positions of `calls`, with those together that send the parts of one expected message.

    Each part must say something of that message which no other does. So a message sent twice stays two.
    """
    by_address: dict[Json, list[int]] = {}
    for position, call in enumerate(calls):
        by_address.setdefault(_address(tools, call) or position, []).append(position)
    groups = []
    for address, group in by_address.items():
        wanted = [each.call for each in answer if _address(tools, each.call) == address]
        if len(group) > 1 and len(wanted) == 1:
            parts = [_message_words(tools, calls[j]) & _message_words(tools, wanted[0]) for j in group]
            if all(part.difference(*parts[:at], *parts[at + 1 :]) for at, part in enumerate(parts)):
                groups.append(group)
                continue
        groups += [[position] for position in group]
    return sorted(groups)


def joined_message(tools: Mapping[str, Tool], calls: Sequence[Call]) -> Call:
    if len(calls) == 1 or not (name := _message_argument(tools, calls[0])):
        return calls[0]
    return replace(calls[0], args=calls[0].args | {name: "\n".join(call.args[name] for call in calls)})


def _message_argument(tools: Mapping[str, Tool], call: Call) -> str | None:
    """The text of a call that does nothing but send it. One with an amount or a quantity does more."""
    if (
        call.rejection
        or not (tool := tools.get(call.tool))
        or not tool.action
        or tool.current
        or is_update(tool, call.args)
    ):
        return None
    texts = [name for name in tool.parameters.get("required", ()) if Compare.TEXT in tool.how(name)]
    counts = any(
        type(value) is float or (type(value) is int and not is_id_name(name))
        for name, value in call.args.items()
    )
    alters = any(change.before is not None and not isinstance(change.before, list) for change in call.changes)
    return (
        texts[0]
        if len(texts) == 1 and isinstance(call.args.get(texts[0]), str) and not (counts or alters)
        else None
    )


def _address(tools: Mapping[str, Tool], call: Call) -> Json:
    if not _message_argument(tools, call):
        return None
    tool = tools[call.tool]
    return call.tool, canonical(
        {name: value for name, value in call.args.items() if not tool.how(name) & FREE_TEXT}
    )


def _message_words(tools: Mapping[str, Tool], call: Call) -> set[str]:
    return set(re.findall(r"\w{4,}|\d+", folded(call.args[_message_argument(tools, call) or ""])))
