"""Walks a value together with its JSON Schema, to convert dates and to drop or fill in nulls."""

from collections.abc import Callable
from typing import Any

from plugins_sim.values import CLOCK_FORMATS, TYPE_NAMES, Json, Object, parse_clock


def narrowed(schema: Json, value: Json) -> Object:
    """`schema` merged with the one option of its `anyOf` that `value` fits. Unchanged if several fit."""
    if not isinstance(schema, dict):
        return {}
    if "anyOf" not in schema:
        return schema
    options = [option for option in schema["anyOf"] if _may_fit(option, value)]
    if len(options) != 1:
        return schema
    option = narrowed(options[0], value)
    members = schema.get("properties", {}) | option.get("properties", {})
    return schema | option | {"properties": members, "anyOf": []}


def member_schema(schema: Object, key: str) -> Json:
    return schema.get("properties", {}).get(key, schema.get("additionalProperties"))


def with_clocks(value: Json, schema: Json, convert: Callable[[Any], Any] = lambda moment: moment) -> Json:
    """`value`, already valid, with each date and time in it parsed and passed through `convert`.

    An integer written as `2.0`, which JSON Schema allows, becomes an int on the way.
    """

    def read(part: Json, schema: Object) -> Json:
        if isinstance(part, str) and schema.get("format") in CLOCK_FORMATS.values():
            return convert(parse_clock(part, schema["format"]))
        whole = isinstance(part, float) and schema.get("type") == "integer" and part.is_integer()
        return int(part) if whole else part

    return rebuilt(value, schema, read)


def without_nulls(value: Json, schema: Json) -> Json:
    """`value` without the optional fields that are null, at any depth."""

    def drop(part: Json, schema: Object) -> Json:
        if not isinstance(part, dict):
            return part
        return {key: item for key, item in part.items() if item is not None or not is_optional(schema, key)}

    return rebuilt(value, schema, drop)


def with_nulls(value: Json, schema: Json) -> Json:
    """`value` with None for each absent field whose default is null, as for `note: str | None`."""

    def fill(part: Json, schema: Object) -> Json:
        if not isinstance(part, dict):
            return part
        return part | {
            key: None for key, default in defaults_of(schema).items() if default is None and key not in part
        }

    return rebuilt(value, schema, fill)


def rebuilt(value: Json, schema: Json, change: Callable[[Json, Object], Json]) -> Json:
    """`value` with `change` applied to each part and its schema, from the inside out."""
    schema = narrowed(schema, value)
    if isinstance(value, list):
        value = [rebuilt(item, schema.get("items"), change) for item in value]
    elif isinstance(value, dict):
        value = {key: rebuilt(item, member_schema(schema, key), change) for key, item in value.items()}
    return change(value, schema)


def defaults_of(schema: Object) -> Object:
    members = schema.get("properties", {})
    return {
        key: each["default"] for key, each in members.items() if isinstance(each, dict) and "default" in each
    }


def is_optional(schema: Object, key: str) -> bool:
    """Whether `key` is a field that may be left out, as opposed to a required one or the key of a map."""
    return key in schema.get("properties", ()) and key not in schema.get("required", ())


def _may_fit(schema: Json, value: Json) -> bool:
    """False only if `value` is sure to break `schema`."""
    if not isinstance(schema, dict):
        return True
    kind, stated = TYPE_NAMES.get(type(value), "null"), schema.get("type", [])
    kinds = {"integer", "number"} if kind in ("integer", "number") else {kind}
    if stated and kinds.isdisjoint([stated] if isinstance(stated, str) else stated):
        return False
    if not isinstance(value, dict):
        return "enum" not in schema or value in schema["enum"]
    members = ((member_schema(schema, key), item) for key, item in value.items() if item is not None)
    return value.keys() >= set(schema.get("required", ())) and all(
        member is not False and _may_fit(member, item) for member, item in members
    )
