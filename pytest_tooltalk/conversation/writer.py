"""Writes conversations and worlds as YAML that is pleasant to read and edit.

PyYAML's emitter cannot choose a style by width or wrap only at block level, so the layout is made here.
"""

import json
import math
import re
import sys
import textwrap
from collections.abc import Iterator, Mapping
from unicodedata import is_normalized

from plugins_sim.values import Json, Object, without_surrogates

WIDTH = 110

_ESCAPED = "\x00-\x09\x0b-\x1f\x7f-\xa0\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f"[{_ESCAPED}]")
_NOT_ASCII = re.compile("[^\x00-\x7e\ud800-\udfff]")
_PLAIN = re.compile(rf"(?!.*(?:: | #))[\w(/$][^\n{_ESCAPED}]*(?<![\s:])")
_ENDS_IN_FLOW = re.compile(r"[,\[\]{}?:]")
# What YAML 1.1 or 1.2 might take for a boolean, null, number, date or time.
_NOT_TEXT = re.compile(
    r"y|n|yes|no|on|off|true|false|null|0[xob][\da-f_]+|[\d_.]+e[-+]?\d+|[\d_][-+\d_.:, tz]*", re.IGNORECASE
)
_WORDS = re.compile(r"\S+(?: \S+)+")
# The keys under which a list's items get a block each, however short they are.
_SPELLED_OUT = ("turns", "requests", "calls")
# YAML limits a key without a leading `?` to 1,024 characters.
_LONGEST_KEY = 200


def dump(*documents: Object) -> str:
    """YAML that reads back equal, here and in other tools.

    Dates, times, NaN and infinities become text, and a lone surrogate, which YAML cannot hold, U+FFFD.
    """
    texts = ("\n".join(_mapping(document, "")) or "{}" for document in documents)
    return without_surrogates("---\n".join(f"{text}\n" for text in texts))


def dump_part(part: Object | list[Json], *, column: int, flow: bool) -> str:
    """Entries or items to stand inside a collection, as they read from `column` on: `a: 1`, or `- a: 1`.

    With `flow` they are on one line and have no dashes.
    """
    indent = " " * column
    if flow:
        text = str(_flow(part, sys.maxsize))[1:-1]
    elif isinstance(part, dict):
        text = "\n".join(_mapping(part, indent))[column:]
    else:
        text = "\n".join(line for item in part for line in _item(item, indent, block=True))[column:]
    return without_surrogates(text)


def filled(keys: Object) -> Object:
    """`keys` without those that are empty, false or None, which a file leaves out."""
    return {key: value for key, value in keys.items() if value}


def _mapping(mapping: Mapping[str, Json], indent: str) -> Iterator[str]:
    for key, value in mapping.items():
        name = _text(str(key), flow=False)
        if len(name) > _LONGEST_KEY:
            yield f"{indent}? {name}"
            name = ""
        head, inner = f"{indent}{name}:", f"{indent}  "
        if key in _SPELLED_OUT and value and isinstance(value, list | tuple):
            yield head
            yield from (line for item in value for line in _item(item, inner, block=True))
        elif lines := _inline(head, value, inner):
            yield from lines
        else:
            yield head
            yield from _block(value, inner)


def _item(value: Json, indent: str, *, block: bool = False) -> Iterator[str]:
    inner = f"{indent}  "
    if not (block and value and isinstance(value, Mapping)) and (
        lines := _inline(f"{indent}-", value, inner)
    ):
        yield from lines
    else:
        first, *rest = _block(value, inner)
        yield f"{indent}- {first.removeprefix(inner)}"
        yield from rest


def _block(value: Json, indent: str) -> Iterator[str]:
    if isinstance(value, Mapping):
        return _mapping(value, indent)
    return (line for item in value for line in _item(item, indent))


def _inline(head: str, value: Json, indent: str) -> list[str]:
    """The lines of a value that starts beside `head`. There are none if it needs a block of its own."""
    if isinstance(value, str):
        return _long_text(head, value, indent) or [f"{head} {_text(value, flow=False)}"]
    flow = _flow(value, WIDTH - len(head) - 1)
    return [f"{head} {flow}"] if flow else []


def _flow(value: Json, room: int) -> str | None:
    """`value` on one line, unless it is a collection that does not fit."""
    if not isinstance(value, Mapping | list | tuple):
        return _scalar(value)
    keyed = isinstance(value, Mapping)
    parts = []
    for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
        label = f"{_text(str(key), flow=True)}: " if keyed else ""
        room -= len(label) + 2
        if room < 0 or (text := _flow(item, room)) is None or len(text) > room:
            return None
        room -= len(text)
        parts.append(label + text)
    return f"{{{', '.join(parts)}}}" if keyed else f"[{', '.join(parts)}]"


def _long_text(head: str, text: str, indent: str) -> list[str]:
    """Text with line breaks as a literal block and a long line as a folded one, where that is lossless."""
    if _NEEDS_ESCAPE.search(text) or not is_normalized("NFC", text):
        return []
    body = text.removesuffix("\n")
    if "\n" in body and body == body.strip() and " \n" not in body:
        return [
            f"{head} {'|-' if body == text else '|'}",
            *(line and indent + line for line in body.split("\n")),
        ]
    if len(head) + len(text) + 3 > WIDTH and _WORDS.fullmatch(text):
        lines = textwrap.wrap(
            text, max(WIDTH - len(indent), 40), break_long_words=False, break_on_hyphens=False
        )
        return [f"{head} >-", *(indent + line for line in lines)]
    return []


def _scalar(value: Json) -> str:
    if isinstance(value, float) and math.isfinite(value):
        # YAML 1.1 takes `1e-05` for text.
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))
    if value is None or isinstance(value, int):
        return json.dumps(value)
    return _text(str(value), flow=True)


def _text(text: str, *, flow: bool) -> str:
    written = _spelled(text, flow=flow)
    # The reader composes accents, so text that this would change is kept safe in escapes.
    return written if is_normalized("NFC", written) else _escaped(text, _NOT_ASCII)


def _spelled(text: str, *, flow: bool) -> str:
    if _PLAIN.fullmatch(text) and not _NOT_TEXT.fullmatch(text) and not (flow and _ENDS_IN_FLOW.search(text)):
        return text
    if ('"' in text or "\\" in text) and "'" not in text and text.isprintable():
        return f"'{text}'"
    return _escaped(text, _NEEDS_ESCAPE)


def _escaped(text: str, characters: re.Pattern[str]) -> str:
    return characters.sub(lambda found: ascii(found[0])[1:-1], json.dumps(text, ensure_ascii=False))
