"""Works out an object's present fields from the conversation, since a catalogue has no state."""

from collections.abc import Iterator

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import Json, Object, children
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.tools.catalogues.catalogue import cleared
from pytest_tooltalk.tools.catalogues.updates import (
    field_name,
    identifiers,
    is_id,
    is_update,
    selectors,
    words_of,
)


def shown_values(scenario: Scenario, index: int, call: Call) -> Object:
    """For an update in turn `index`: the present value of each field that the turn does not expect."""
    tool = scenario.tools[call.tool]
    if not (is_update(tool, call.args) and (target := _target(tool, call))):
        return {}
    expected = (each.call for each in scenario.steps[index].expected_calls)
    asked = [
        _stated(scenario.tools[each.tool], each)
        for each in expected
        if scenario.tools[each.tool].action and _is_on(each, target)
    ]
    fields: Object = {}
    for n, step in enumerate(scenario.steps[: index + 1]):
        for past in (each.call for each in step.answers[0] if not each.call.rejection):
            fields = _after(fields, scenario.tools[past.tool], past, target, tool, merges=n == index)
    shown = {name: fields[field_name(name)] for name in _stated(tool, call) if field_name(name) in fields}
    return _unasked(shown, asked)


def _unasked(shown: Object, asked: list[Object]) -> Object:
    """`shown` without the fields that any of `asked` sets, at any depth."""
    kept = {}
    for name, value in shown.items():
        if not (wanted := [each[name] for each in asked if name in each]):
            kept[name] = value
        elif _are_objects(value, *wanted) and (rest := _unasked(value, wanted)):
            kept[name] = rest
    return kept


def _patched(old: Json, new: Json) -> Json:
    """Merges objects. Unlike in `overlaid`, a null or an empty object is kept as the field's new value."""
    if not _are_objects(old, new):
        return new
    return old | {name: _patched(old.get(name), value) for name, value in new.items()}


def _are_objects(*values: Json) -> bool:
    return all(value and isinstance(value, dict) for value in values)


def _stated(tool: Tool, call: Call) -> Object:
    """The arguments, with those that a null clears."""
    return {path[0]: None for path in cleared(tool, call.given)} | call.args


def _target(tool: Tool, call: Call) -> Object:
    """The arguments that say which object is meant, the object's own id last."""
    required = tool.parameters["required"]
    names = list(filter(is_id, required)) or [name for name in required if name not in selectors(call.args)]
    if not tool.updates:
        names += [name for name in identifiers(call.args)[:1] if name not in names]
    return {name: call.args[name] for name in names if name in call.args}


def _after(fields: Object, tool: Tool, call: Call, target: Object, update: Tool, *, merges: bool) -> Object:
    """What is known of the object's fields after `call`. An action that is no update voids all of it.

    `merges` keeps what a nested object held besides. An API may replace it whole, so later turns do not.
    """
    if is_update(tool, call.args) and _is_on(call, target):
        passed_over = target | selectors(call.args)
        changes = _fields(
            {name: value for name, value in _stated(tool, call).items() if name not in passed_over}
        )
        known = fields | _fields(update.parameters["properties"])
        merged = _patched(fields, changes) if merges else fields | changes
        return dict(merged if changes and changes.keys() <= known.keys() else changes)
    if tool.action and (_is_on(call, target) or _holds_id(call, target)):
        return {}
    if tool.action or call.result == tool.function(None):
        return fields
    row = next(_rows(call.result, *list(target.items())[-1]), call.result if _is_on(call, target) else None)
    return fields | _fields(row) if isinstance(row, dict) else fields


def _is_on(call: Call, target: Object) -> bool:
    return all(str(call.args.get(name)) == str(value) for name, value in target.items())


def _holds_id(call: Call, target: Object) -> bool:
    """Whether `call` may mean the object under another name, such as `issue_id` or `ids` for `id`."""
    *_, own = target.values()
    ids = (value for name, value in call.args.items() if is_id(name))
    held = any(str(own) in map(str, each if isinstance(each, list) else [each]) for each in ids)
    return held and _is_on(call, {name: target[name] for name in target.keys() & call.args})


def _rows(result: Json, name: str, value: Json) -> Iterator[Object]:
    """The objects in `result` that hold `value` under `name`, or for `issue_id` also under `id`."""
    if isinstance(result, dict):
        fields = _fields(result)
        if str(fields.get(field_name(name), fields.get(words_of(name)[-1]))) == str(value):
            yield result
    for part in children(result):
        yield from _rows(part, name, value)


def _fields(row: Object) -> Object:
    return {field_name(key): value for key, value in row.items()}
