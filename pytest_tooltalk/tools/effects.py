"""What an argument's value does: which values a tool treats alike, and when an empty one erases something."""

import contextlib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime, time

from plugins_sim.call import Call
from plugins_sim.nesting import defaults_of, is_optional, narrowed, rebuilt
from plugins_sim.slots import Slot
from plugins_sim.tool import EACH, FREE_TEXT, Compare, Tool
from plugins_sim.values import Json, Object, scalars, value_at
from pytest_tooltalk.tools.catalogues.catalogue import CatalogueTool
from pytest_tooltalk.tools.catalogues.updates import is_remark, is_update
from pytest_tooltalk.tools.rules import canonical, equal

EMPTY: tuple[Json, ...] = ("", [], {})
_MOMENTS: dict[str, Callable[[str], Json]] = {"date-time": datetime.fromisoformat, "time": time.fromisoformat}


def effect(slot: Slot, value: Json, call: Call, wording: Callable[[str], Json] | None = None) -> Json:
    """A hashable form of a value, equal for values that the tool treats alike.

    `wording` gives the form of free text. With it, search words lose their case, but not their
    punctuation, which may be an operator.
    """
    if isinstance(value, dict):
        fields = fields_of(slot, value).items()
        return frozenset((key, effect(slot.member(value, key), item, call, wording)) for key, item in fields)
    is_set = slot.how & (Compare.SET | Compare.WITH_USER)
    if isinstance(value, list) or (is_set and value is None):
        user = [call.session.user] if Compare.WITH_USER in slot.how and call.session else []
        items = [*(value or []), *user]
        inner = slot.item(items)
        return (frozenset if is_set else tuple)(effect(inner, item, call, wording) for item in items)
    return _text_effect(slot, value, wording) if isinstance(value, str) else canonical(value)


def fields_of(slot: Slot, value: Object) -> Object:
    """An object's fields without those that are null, and with its defaults unless it is only patched."""
    layers = ({} if _is_patched(slot) else defaults_of(narrowed(slot.schema, value)), value)
    return {key: item for layer in layers for key, item in layer.items() if item is not None}


def restated_fields(slot: Slot, value: Object, call: Call) -> set[str]:
    """In a catalogue's update, the declared fields to which the object `value` gives their present values."""
    shown = value_at(call.current, slot.path)
    if slot.tool.simulated or not isinstance(shown, dict):
        return set()
    declared = narrowed(slot.schema, value).get("properties", {})
    return {key for key in value.keys() & shown.keys() & declared.keys() if equal(value[key], shown[key])}


def _is_patched(slot: Slot) -> bool:
    return isinstance(slot.tool, CatalogueTool) and slot.path[0] in slot.tool.kept and EACH not in slot.path


def _text_effect(slot: Slot, text: str, wording: Callable[[str], Json] | None) -> Json:
    if wording and slot.how & FREE_TEXT:
        return wording(text)
    if (read := _MOMENTS.get(narrowed(slot.schema, text).get("format", ""))) and re.search(r"\d:\d", text):
        with contextlib.suppress(ValueError):
            return read(text.upper())
    caseless = Compare.CASELESS in slot.how or (wording and Compare.SEARCH in slot.how)
    return text.strip().casefold() if caseless else text


def unchanged(slot: Slot, value: Json, call: Call, *, erasing: bool) -> bool:
    """Whether passing `value` as an argument does the same as leaving it out."""
    (name,) = slot.path
    implied = call.current.get(name, slot.tool.defaults.get(name))
    if implied is None and value in EMPTY:
        return name in call.current or not erasing
    return bool(effect(slot, value, call) == effect(slot, implied, call))


def without_empties(slot: Slot, value: Json) -> Json:
    """`value` without the optional fields that are empty and override no default, at any depth."""

    def drop(part: Json, schema: Object) -> Json:
        if not isinstance(part, dict):
            return part
        idle = {key for key, item in part.items() if item in EMPTY and is_optional(schema, key)}
        idle -= {key for key, default in defaults_of(schema).items() if default is not None}
        return {key: item for key, item in part.items() if key not in idle}

    return rebuilt(value, slot.schema, drop)


def may_erase(tool: Tool, one: Call, other: Call) -> bool:
    """Whether an empty value, in either of two calls, is more than a way to leave an argument out."""
    return tool.action and (is_update(tool, one.args) or erasures(one) != erasures(other))


def erasures(call: Call) -> Counter[str]:
    """The fields that a simulated call emptied. Whole rows go unnamed, since ids differ between worlds."""
    return Counter(name for each in call.changes for name in _erased(each.path[-1], each.before, each.after))


def _erased(name: str, before: Json, after: Json) -> Iterator[str]:
    if before == after or (before in (None, *EMPTY) and after in (None, *EMPTY)):
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _erased(key, before.get(key), after.get(key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for old, new in zip(before, after, strict=True):
            yield from _erased(name, old, new)
    elif not any(scalars(after)):
        yield "" if isinstance(before, dict) or isinstance(after, dict) else name


def overwrites(slot: Slot, text: Json, call: Call) -> bool:
    """Whether free text takes the place of what an object held, and is not part of a new one."""
    updates = is_update(slot.tool, call.args) and not is_remark(slot.tool, slot.path[0])
    return bool(slot.tool.current or updates) or any(
        change.before and change.after == text for change in call.changes
    )
