"""Converts what was typed into what a schema asks for."""

import math
import re
from functools import cached_property
from urllib.parse import unquote

from plugins_sim.values import CLOCK_FORMATS, DATE, DATETIME, TIME, TYPE_NAMES, Json, Object, parse_clock
from pytest_tooltalk.documents.nodes import Node, scalar
from pytest_tooltalk.language.values import parse_moment

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_INTEGER = re.compile(r"[-+]?[0-9]{1,1000}")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_DAY = r"(?P<day>\d{4}-\d\d?-\d\d?)"
_CLOCK = r"(?P<minute>\d\d?:\d\d)(?::(?P<second>\d\d)(?:\.0+)?)?"
_CLOCKS = {
    DATETIME: (re.compile(rf"{_DAY}(?:[Tt]| +){_CLOCK}"), "{day} {minute}:{second}"),
    DATE: (re.compile(_DAY), "{day}"),
    TIME: (re.compile(rf"T?{_CLOCK}"), "{minute}:{second}"),
}
_ZONED = re.compile(
    r"(?:.*[T ])?\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)? ?(?:Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)", re.IGNORECASE
)


class Shape:
    """What a schema allows at one place, seen through `$ref`, `anyOf`, `oneOf` and `allOf`."""

    def __init__(self, schemas: list[Json], root: Object) -> None:
        self._root = root
        self._options = _options(schemas, root)
        self._fields: dict[str, Shape] = {}
        self.types = {name for option in self._options for name in _types(option)} - {"null"}
        """JSON's names for the types allowed. Empty if the schema does not say."""
        forms = (option.get("format") for option in self._options)
        self.clock: str | None = next((form for form in forms if form in CLOCK_FORMATS.values()), None)
        """The clock format that text must have here."""

    @classmethod
    def of(cls, schema: Object) -> "Shape":
        return cls([schema], schema)

    def admits(self, value: Json) -> bool:
        """Whether a value that is not null is of an allowed type."""
        name = TYPE_NAMES[type(value)]
        return not self.types or name in self.types or (name == "integer" and "number" in self.types)

    def has(self, key: str) -> bool:
        """Unlike JSON Schema, a list of properties is taken as complete unless it says otherwise."""
        listing = [
            each
            for each in self._options
            if "properties" in each or each.get("additionalProperties") is False
        ]
        if any("patternProperties" in each or key in each.get("properties", ()) for each in self._options):
            return True
        return not listing or any(each.get("additionalProperties", False) is not False for each in listing)

    @property
    def names(self) -> list[str]:
        return [name for option in self._options for name in option.get("properties", ())]

    def field(self, key: str) -> "Shape":
        if key not in self._fields:
            named = [each["properties"][key] for each in self._options if key in each.get("properties", ())]
            if not named:
                return self._other_field
            self._fields[key] = Shape(named, self._root)
        return self._fields[key]

    @cached_property
    def item(self) -> "Shape":
        return Shape([option.get("items") for option in self._options], self._root)

    @cached_property
    def _other_field(self) -> "Shape":
        return Shape([option.get("additionalProperties") for option in self._options], self._root)


def typed(node: Node, shape: Shape) -> Json:
    """`node` as fresh data. A scalar that cannot be converted stays as it is, for a validator to refuse."""
    if not shape.types:
        return node.data()
    value = node.value
    if isinstance(value, dict):
        return {key: typed(item, shape.field(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item, shape.item) for item in value]
    if node.null:
        return None
    if (converted := _number_or_boolean(value, shape, plain=node.plain)) is not None:
        return converted
    return (shape.clock and clock_text(value, shape.clock)) or value


def clock_text(text: str, form: str) -> str | None:
    """`text` in the padded form that tools exchange, if it is a real date or time without a zone."""
    pattern, template = _CLOCKS[form]
    try:
        if found := pattern.fullmatch(text.strip()):
            return str(parse_clock(template.format_map(found.groupdict("00")), form))
        moment = parse_moment(text) if len(text) < 60 and not _ZONED.fullmatch(text.strip()) else None
    except ValueError:
        return None
    return str(moment) if moment is not None and CLOCK_FORMATS[type(moment)] == form else None


def clock_advice(value: Json) -> str:
    """A sentence, with a leading space, if `value` is a time with a zone or a date that is ambiguous."""
    if not isinstance(value, str) or len(value) >= 60:
        return ""
    if _ZONED.fullmatch(value):
        return " Time zones are not simulated: write the local time without one."
    try:
        parse_moment(value)
    except ValueError as error:
        return f" {error}"
    return ""


def _number_or_boolean(text: str, shape: Shape, *, plain: bool) -> Json:
    """The number or boolean that `text` stands for here, or None."""
    types = shape.types
    if "string" in types:
        # Text is allowed, so only JSON's own spelling of another allowed type is converted.
        value = scalar(text) if plain and len(types) > 1 else text
        return None if isinstance(value, str) or not shape.admits(value) else value
    if "boolean" in types and text.lower() in BOOLEANS:
        return BOOLEANS[text.lower()]
    if types & {"integer", "number"}:
        if _INTEGER.fullmatch(text):
            return int(text)
        if _DECIMAL.fullmatch(text) and math.isfinite(float(text)):
            return float(text)
    return None


def _options(schemas: list[Json], root: Object) -> list[Object]:
    """The schemas and all that they lead to, each once, so that a cycle of references ends."""
    found: dict[int, Object] = {}
    pending = list(schemas)
    while pending:
        if isinstance(schema := pending.pop(), dict) and id(schema) not in found:
            found[id(schema)] = schema
            pending += [option for key in ("anyOf", "oneOf", "allOf") for option in schema.get(key, ())]
            if str(schema.get("$ref")).startswith("#"):
                pending.append(_target(schema["$ref"], root))
    return list(found.values())


def _target(reference: str, root: Object) -> Json:
    target: Json = root
    for step in unquote(reference).split("/")[1:]:
        target = target.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(target, dict) else None
    return target


def _types(schema: Object) -> list[str]:
    if stated := schema.get("type"):
        return [stated] if isinstance(stated, str) else list(stated)
    if "properties" in schema or "items" in schema:
        return ["object" if "properties" in schema else "array"]
    values = [schema["const"]] if "const" in schema else schema.get("enum", ())
    return [TYPE_NAMES.get(type(value), "null") for value in values]
