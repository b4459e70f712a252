"""Python values such as enums, dataclasses and models, to and from JSON. Imports pydantic when needed."""

import dataclasses
import enum
import math
import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from plugins_sim.values import PORTABLE_FORMATS, Json, Object, json_text, text_or_json

if TYPE_CHECKING:
    from pydantic import TypeAdapter

# Servers refuse a whole request over a pattern with look-arounds or no anchors.
_PORTABLE_PATTERN = re.compile(r"\^(?!.*(\(\?[^:]|\\[pP])).*\$")
_NULL = {"type": "null"}


class BadValue(Exception):
    """A value fits the schema, but its type turns it down, as a model's validator may."""

    def __init__(self, path: tuple[str | int, ...], reason: str) -> None:
        super().__init__(f"{'.'.join(map(str, path))}: {reason}")
        self.path, self.reason = path, reason


class JsonForm(NamedTuple):
    """How a Python type is written in JSON."""

    schema: Object
    convert: Callable[[Json], Any] | None = None
    """From a valid JSON value to the Python one. None if they are the same."""

    def read(self, value: Json) -> Any:
        return self.convert(value) if self.convert and value is not None else value


def read_part(step: str | int, form: JsonForm, value: Json) -> Any:
    """Reads the part of a value that lies under the key or index `step`, which an error then names."""
    try:
        return form.read(value)
    except BadValue as error:
        raise BadValue((step, *error.path), error.reason) from None


def as_json(value: Any) -> Json:
    """A copy of `value` as JSON data. Raises TypeError if a part of it has no JSON form."""
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, enum.Enum):
        return as_json(value.value)
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else str(value)
    if isinstance(value, list):
        return [as_json(item) for item in value]
    if hasattr(value, "keys") and hasattr(value, "__getitem__"):  # An sqlite3.Row is no Mapping.
        return {as_key(key): as_json(item) for key, item in dict(value).items()}
    if hasattr(value, "_asdict"):
        return as_json(value._asdict())
    if isinstance(value, tuple):
        return [as_json(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(as_json, value), key=json_text)
    if dataclasses.is_dataclass(value):
        return {field.name: as_json(getattr(value, field.name)) for field in dataclasses.fields(value)}
    from pydantic_core import PydanticSerializationError, to_jsonable_python

    try:
        return to_jsonable_python(value, bytes_mode="base64", inf_nan_mode="null")
    except PydanticSerializationError as error:
        raise TypeError(f"a value of type {type(value).__name__} has no JSON form") from error


def as_key(key: object) -> str:
    return text_or_json(as_json(key))


def is_constraint(extra: object) -> bool:
    """Whether a part of an `Annotated` is meant for pydantic, as `Field(ge=1)` is."""
    packages = {kind.__module__.partition(".")[0] for kind in type(extra).__mro__}
    return bool(packages & {"pydantic", "annotated_types"})


def pydantic_form(hint: Any) -> JsonForm:
    from pydantic import PydanticUndefinedAnnotation, PydanticUserError, TypeAdapter

    try:
        adapter = TypeAdapter(hint)
        schema = adapter.json_schema()
    except (PydanticUserError, PydanticUndefinedAnnotation) as error:
        cause = error.message.splitlines()[0].partition(" Set `arbitrary_types_allowed")[0].rstrip(".")
        raise TypeError(
            f"{getattr(hint, '__name__', hint)} has no JSON form ({cause}). Use a type that pydantic can "
            "describe, such as str, a list, an enum, a dataclass or a model."
        ) from error
    return JsonForm(_not_null(_simplified(schema, schema.get("$defs", {}), ())), partial(_validated, adapter))


def _validated(adapter: "TypeAdapter[Any]", value: Json) -> Any:
    from pydantic import ValidationError

    try:
        return adapter.validate_json(json_text(value))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadValue(first["loc"], f"{first['msg'].removeprefix('Value error, ').rstrip('.')}.") from None


def _simplified(schema: Json, definitions: Object, around: tuple[str, ...]) -> Json:
    """Pydantic's schema in the style of ours: no `$ref`, no titles, and null as another way to say absent.

    `around` names the definitions that are being filled in.
    """
    if isinstance(schema, list):
        return [_simplified(each, definitions, around) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {key: value for key, value in schema.items() if key not in ("$defs", "title", "discriminator")}
    if name := kept.pop("$ref", "").rpartition("/")[2]:
        if name in around:
            return {"type": "object", "description": f"Another {name}, with the same fields."} | kept
        return _simplified(definitions[name] | kept, definitions, (*around, name))
    if "oneOf" in kept:
        kept["anyOf"] = kept.pop("oneOf")
    if "const" in kept:
        kept["enum"] = [kept.pop("const")]
    if kept.get("type") == "array":
        kept.setdefault("items", {})
    for key in kept.keys() & {"items", "prefixItems", "additionalProperties", "propertyNames", "anyOf"}:
        kept[key] = _simplified(kept[key], definitions, around)
    kept.pop("patternProperties", None)  # Pydantic checks these when it converts.
    if kept.get("default", ...) is None:
        del kept["default"]
    if "properties" in kept:
        members = {key: _simplified(each, definitions, around) for key, each in kept["properties"].items()}
        nullable = [key for key in kept.get("required", ()) if _NULL in members[key].get("anyOf", ())]
        kept["required"] = [key for key in kept.get("required", ()) if key not in nullable]
        kept["properties"] = {
            key: _not_null(each) | ({"default": None} if key in nullable else {})
            for key, each in members.items()
        }
        kept.setdefault("additionalProperties", False)
    notes = [kept.get("description", "")]
    if "format" in kept and kept["format"] not in PORTABLE_FORMATS:
        notes.append(f"Format: {kept.pop('format')}.")
    if "pattern" in kept and not _PORTABLE_PATTERN.fullmatch(kept["pattern"]):
        notes.append(f"Pattern: {kept.pop('pattern')}")
    return kept | {"description": " ".join(" ".join(notes).split())} if any(notes) else kept


def _not_null(schema: Object) -> Object:
    if _NULL not in schema.get("anyOf", ()):
        return schema
    options = [option for option in schema["anyOf"] if option != _NULL]
    rest = {key: value for key, value in schema.items() if key != "anyOf"}
    return (options[0] if len(options) == 1 else {"anyOf": options}) | rest
