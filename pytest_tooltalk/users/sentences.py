"""Splits an assistant's reply into the sentences that it says to the user."""

import json
import re
from collections.abc import Iterator

from plugins_sim.values import Json
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.language.sentences import list_item, sentences_in
from pytest_tooltalk.llm.reasoning import without_reasoning

_READ_AT_EACH_END = 3000
_QUOTED = re.compile(
    r'```.*?```|"[^"\n]{0,600}"|“[^”]{0,600}”|(?<!\w)\'[^\'\n]{0,200}\?\'|https?://\S+', re.S
)
_WHOLLY_QUOTED = re.compile(r'```\w*\n((?:(?!```).)*)```|["“]([^"“”]*)["”]', re.S)


def as_read(reply: str) -> str:
    """A reply without its reasoning, its wrapping and, if it is very long, its middle."""
    reply = _unwrapped(without_reasoning(reply))
    if len(reply) > 2 * _READ_AT_EACH_END:
        return f"{reply[:_READ_AT_EACH_END]}\n{reply[-_READ_AT_EACH_END:]}"
    return reply


def sentences_of(reply: str) -> Iterator[tuple[str, str]]:
    """Each sentence outside quotations, with the items of the list that follows it. Both are folded."""
    written = [line for line in _QUOTED.sub("…", as_read(reply)).splitlines() if line.strip()]
    own = [line for line in written if not line.lstrip().startswith(">")]
    lines = own or [line.lstrip("> ") for line in written]
    items: list[str] = []
    following = []
    for line in reversed(lines):
        listed = list_item(line)
        following.append("" if listed else "; ".join(reversed(items[-20:])))
        items = [*items[-20:], listed] if listed else []
    for line, listing in zip(lines, reversed(following), strict=True):
        for sentence in sentences_in(line):
            yield folded(sentence), folded(listing)


def _unwrapped(reply: str) -> str:
    """A reply that is all quotation, or all JSON, quotes nobody."""
    if quoted := _WHOLLY_QUOTED.fullmatch(reply):
        reply = quoted[1] or quoted[2] or ""
    try:
        return "\n".join(_said_in(json.loads(reply)))
    except (ValueError, RecursionError):
        return reply


def _said_in(value: Json, key: str = "") -> Iterator[str]:
    """A text that is a sentence stands alone. A word or a flag needs its key: "missing fields: time"."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _said_in(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from _said_in(inner, key)
    elif value:
        yield str(value) if " " in str(value) else f"{key}: {value}".replace("_", " ")
