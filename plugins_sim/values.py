"""JSON values, and the text forms of dates and times that tools exchange."""

import json
import re
from collections.abc import Iterator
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
        for item in value.values() if isinstance(value, dict) else value:
            yield from scalars(item)
    elif value is not None:
        yield str(value)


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
