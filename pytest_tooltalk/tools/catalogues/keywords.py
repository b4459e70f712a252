"""The keywords of a schema that hold no further schemas, as Draft 2020-12 spells them."""

import json
import math
import re
import warnings

from plugins_sim.validation import suggestion
from plugins_sim.values import PORTABLE_FORMATS, Json, Object, json_or
from pytest_tooltalk.documents.located import Located

_SPELLINGS = {
    "string": "str text file binary byte char date datetime time uuid enum",
    "integer": "int long",
    "number": "float double decimal",
    "boolean": "bool",
    "array": "list tuple set",
    "object": "dict map",
    "null": "none nonetype",
}
TYPES = {word: kind for kind, words in _SPELLINGS.items() for word in (kind, *words.split())}
COUNTS = ("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties")
BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_LIMITS = frozenset(COUNTS + BOUNDS)

_CLASSES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
}
_LEADING_WORD = re.compile("[a-z]*")
_DEFAULT = re.compile(r"""(?i)\bdefault(?:s to|:| is) ([`'"]?)([\w.-]{0,40}\w)\1(?=[.;](?!\w)|\)|$)""")


def plain_keywords(node: Located) -> Object:
    """Type, description, choices, limits and default. What cannot be enforced joins the description."""
    raw = node.mapping()
    kinds = _types(node)
    schema: Object = {"type": kinds[0] if len(kinds) == 1 else kinds} if kinds else {}
    notes = [node.text("description")]
    if choices := _choices(node):
        schema["enum"] = [_typed(choice, kinds) for choice in choices]
    if "format" in raw and "string" in kinds and (form := node.text("format")):
        if form in PORTABLE_FORMATS:
            schema["format"] = form
        else:
            notes.append(f"Format: {form}.")
    if isinstance(pattern := raw.get("pattern"), str):
        # llama.cpp refuses a whole request over a pattern that is not anchored at both ends.
        if pattern.startswith("^") and pattern.endswith("$") and _compiles(pattern):
            schema["pattern"] = pattern
        else:
            notes.append(f"Pattern: {pattern}")
    if not _LIMITS.isdisjoint(raw):
        schema |= _limits(node)
    schema |= {flag: True for flag in ("uniqueItems", "readOnly") if flag in raw and node.flag(flag)}
    if (default := raw.get("default")) is not None and _fits(default := _typed(default, kinds), kinds):
        schema["default"] = default
    if description := " ".join(filter(None, notes)):
        schema["description"] = description
    return schema


def described_default(schema: Object) -> Json:
    """The default in a description like "Defaults to false." Text counts only if quoted or a choice."""
    found = _DEFAULT.findall(schema.get("description", ""))
    if len(found) != 1 or not (kinds := types_of(schema)):
        return None
    quote, value = found[0][0], _typed(found[0][1], kinds)
    is_literal = quote or not isinstance(value, str) or value in schema.get("enum", ())
    return value if is_literal and _fits(value, kinds) else None


def types_of(schema: Object) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds


def type_named(word: str) -> str | None:
    """The JSON type meant by a name such as `STRING`, `int` or `List[str]`."""
    if word in TYPES:
        return TYPES[word]
    found = _LEADING_WORD.match(word.strip().lower())
    return TYPES.get(found[0]) if found else None


def _types(node: Located) -> list[str]:
    raw = node.mapping()
    if (given := raw.get("type")) is None:
        return ["object"] if "properties" in raw else ["array"] if "items" in raw else []
    kinds = []
    for word in map(str, given if isinstance(given, list) else [given]):
        if word.lower() in ("any", ""):
            return []
        if (kind := type_named(word)) is None:
            raise node.at("type").bad_file(f"{word[:60]!r} is not a type.{suggestion(word, _SPELLINGS)}")
        kinds.append(kind)
    return list(dict.fromkeys(kinds))


def _choices(node: Located) -> list[Json]:
    raw = node.mapping()
    if "const" in raw:
        return [raw["const"]]
    return [choice.value for choice in node.at("enum").items()] if "enum" in raw else []


def _typed(value: Json, kinds: list[str]) -> Json:
    """A choice or default in the schema's own type: catalogues quote numbers, and leave text unquoted."""
    if value is None or _fits(value, kinds):
        return value
    if "string" in kinds and isinstance(value, int | float):
        return json.dumps(value)
    read = _parsed(value)
    if isinstance(read, float) and read.is_integer():
        read = int(read)
    return read if isinstance(read, int | float) and _fits(read, kinds) else value


def _fits(value: Json, kinds: list[str]) -> bool:
    if isinstance(value, float) and not math.isfinite(value):
        return False
    return not kinds or any(type(value) in _CLASSES.get(kind, ()) for kind in kinds)


def _parsed(value: Json) -> Json:
    if isinstance(value, str) and value.lstrip()[:1] not in "[{":
        return json_or(value.lower(), value)
    return value


def _limits(node: Located) -> Object:
    raw = node.mapping()
    limits = {}
    for key in COUNTS + BOUNDS:
        value = _parsed(raw.get(key))
        if value is None or (key.startswith("exclusive") and node.flag(key) is not None):
            continue
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise node.at(key).bad_file("This must be a number.")
        if abs(value) < math.inf and (key in BOUNDS or value >= 0):
            limits[key] = value if key in BOUNDS else int(value)
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if node.flag(exclusive) and bound in limits:
            limits[exclusive] = limits.pop(bound)
    return limits


def _compiles(pattern: str) -> bool:
    # Python only warns about POSIX classes such as [[:alpha:]], and then reads them as something else.
    with warnings.catch_warnings(action="error"):
        try:
            re.compile(pattern)
        except (re.error, Warning, OverflowError, RecursionError):
            return False
    return True
