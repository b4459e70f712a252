"""Reads option values of the form KEY=VALUE."""

import json
from collections.abc import Callable, Iterable

from plugins_sim.values import Json, Object
from pytest_tooltalk.errors import BadOption


def read_params(flag: str, texts: Iterable[str]) -> Object:
    """A value is JSON if it can be, and text otherwise."""
    return {key: _json_or_text(text) for key, text in _pairs(flag, "KEY=VALUE", texts, str.partition).items()}


def read_key_env(flag: str, texts: Iterable[str]) -> dict[str, str]:
    """Split at the last `=`, since a URL may hold one."""
    return _pairs(flag, "URL=VARIABLE", texts, str.rpartition)


def _pairs(
    flag: str, form: str, texts: Iterable[str], split: Callable[[str, str], tuple[str, str, str]]
) -> dict[str, str]:
    parts = [split(text, "=") for text in texts]
    if not all(key.strip() and equals for key, equals, _ in parts):
        raise BadOption(f"{flag} takes {form}, and one of its values has no '='.")
    return {key.strip(): value.strip() for key, _, value in parts}


def _json_or_text(text: str) -> Json:
    try:
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return text
