"""Reads the values of options that are more than a word or a number."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from plugins_sim.values import Object, json_or
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadOption

_MAX_PROMPT_BYTES = 1024 * 1024


def text_or_file(name: str, value: str, base: Path) -> str:
    """The text of the file that `value` names, or else `value` itself. Raises BadOption or BadFile."""
    if os.path.isfile(base / value):  # noqa: PTH113 (Path.is_file raises on a text too long for a name)
        if not (text := read_text(base / value, _MAX_PROMPT_BYTES).strip()):
            raise BadOption(f"{name}: {value} is empty. Write the instructions in it.")
        return text
    if re.fullmatch(r"\S+\.\w{1,6}|\S*[/\\]\S*", value):
        raise BadOption(f"{name}: there is no file {value}. Give a file, or the text itself.")
    return value


def read_params(flag: str, texts: Iterable[str]) -> Object:
    """A value is JSON if it can be, and text otherwise."""
    return {key: json_or(text, text) for key, text in _pairs(flag, "KEY=VALUE", texts, str.partition).items()}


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
