"""YAML as it was typed: every scalar still text, every value with its line."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from plugins_sim.values import Json

_WORDS: dict[str, Json] = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = r"-?(?:0|[1-9][0-9]{0,999})"
# An exponent needs a fraction or a sign beside it, since `1234e5` is more often an id.
_NUMBER = re.compile(rf"{_INTEGER}(\.[0-9]+(?:[eE][-+]?[0-9]+)?|[eE][-+][0-9]+)?")


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    line: int
    """Where it starts, or, in a mapping, where its key does."""
    plain: bool = False
    """A scalar with no quotes, which may therefore stand for a number, a boolean or null."""

    @property
    def null(self) -> bool:
        return self.plain and self.value in ("", "null", "~")

    def data(self) -> Json:
        """Fresh JSON data, for where no schema says what a scalar is."""
        if isinstance(self.value, str):
            return scalar(self.value) if self.plain else self.value
        if isinstance(self.value, list):
            return [item.data() for item in self.value]
        return {key: item.data() for key, item in self.value.items()}

    def along(self, keys: Iterable[str | int]) -> "list[Node]":
        """This node, then each that `keys` lead to, as far as they exist."""
        way = [self]
        for key in map(str, keys):
            value = way[-1].value
            if isinstance(value, dict) and key in value:
                way.append(value[key])
            elif isinstance(value, list) and key.isdecimal() and int(key) < len(value):
                way.append(value[int(key)])
            else:
                break
        return way


def scalar(text: str) -> Json:
    """What unquoted `text` stands for: a number, boolean or null as JSON writes them, or else itself."""
    if text in _WORDS:
        return _WORDS[text]
    if not (number := _NUMBER.fullmatch(text)):
        return text
    if not number[1]:
        return int(text)
    return float(text) if math.isfinite(float(text)) else text
