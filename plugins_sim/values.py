"""JSON values, and the text forms of dates and times that tools exchange."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, time
from typing import Any, TypeAlias

Json: TypeAlias = Any
Object: TypeAlias = dict[str, Any]

TYPE_NAMES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}

DATETIME = "YYYY-MM-DD HH:MM:SS"
DATE = "YYYY-MM-DD"
TIME = "HH:MM:SS"

# A schema names one of these as its "format". The name doubles as the hint that a model reads.
CLOCK_FORMATS: dict[type, str] = {datetime: DATETIME, date: DATE, time: TIME}

# The formats of text that OpenAI lists. Servers refuse a whole request over any other.
PORTABLE_FORMATS = {"date-time", "date", "time", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"}

_SURROGATE = re.compile("[\ud800-\udfff]")
_DAY = r"(\d{4})-(\d\d?)-(\d\d?)"
_CLOCK = r"(\d\d?):(\d\d?):(\d\d?)"
_READERS: dict[str, tuple[re.Pattern[str], Any]] = {
    DATETIME: (re.compile(f"{_DAY} {_CLOCK}", re.ASCII), datetime),
    DATE: (re.compile(_DAY, re.ASCII), date),
    TIME: (re.compile(_CLOCK, re.ASCII), time),
}


def parse_clock(text: str, form: str) -> datetime | date | time:
    """Reads `text` in one of the clock formats, or raises ValueError. `str()` gives the padded form back."""
    pattern, kind = _READERS[form]
    if not (found := pattern.fullmatch(text)):
        raise ValueError(f"not in the format {form}")
    value: datetime | date | time = kind(*map(int, found.groups()))
    return value


def json_text(value: Json) -> str:
    """JSON for a person or a model to read."""
    return json.dumps(value, ensure_ascii=False, default=str)


def text_or_json(value: Json) -> str:
    """Text as it is, and any other value as JSON."""
    return value if isinstance(value, str) else json_text(value)


def json_or(text: str, otherwise: Json) -> Json:
    """The data in `text`, or `otherwise` if it is not JSON. NaN and infinities are read as text."""
    try:
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return otherwise


def without_surrogates(text: str) -> str:
    """`text` with U+FFFD for each half of a surrogate pair. JSON can hold one, and UTF-8 cannot."""
    return _SURROGATE.sub("\ufffd", text)


def children(value: Json) -> Iterable[Json]:
    """The values of a mapping or the items of a list. Anything else has none."""
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def deeper_than(value: Json, levels: int) -> bool:
    """Whether lists and mappings are nested more than `levels` deep. `[[1]]` has two levels."""
    layer = [value] if isinstance(value, dict | list) else []
    while layer and levels:
        layer = [item for each in layer for item in children(each) if type(item) in (dict, list)]
        levels -= 1
    return bool(layer)


def copied(value: Json) -> Json:
    """A deep copy of JSON data, several times faster than `copy.deepcopy`."""
    if isinstance(value, dict):
        return {key: item if type(item) is str else copied(item) for key, item in value.items()}
    if isinstance(value, list):
        return [copied(item) for item in value]
    return value


def scalars(value: Json) -> Iterator[str]:
    """Every value in `value` that is not a container or null, as text."""
    if isinstance(value, dict | list):
        for item in children(value):
            yield from scalars(item)
    elif value is not None:
        yield str(value)


def value_at(value: Json, path: Iterable[str]) -> Json:
    """What the keys in `path` lead to, or None if one of them is missing."""
    for step in path:
        value = value.get(step) if isinstance(value, Mapping) else None
    return value


def overlaid(base: Json, patch: Json) -> Json:
    """`patch` laid over `base` as in RFC 7386: mappings merge, null removes, all else replaces."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(base) if isinstance(base, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = overlaid(merged.get(key), value)
    return merged
