"""Parses JSON and JSON Lines. Every failure is a BadFile."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from plugins_sim.values import Json, deeper_than
from pytest_tooltalk.documents.yaml_text import MAX_DEPTH
from pytest_tooltalk.errors import BadFile

_START = re.compile(r"\S")
_TRAILING_COMMA = re.compile(r",\s*[\]}]")


class Record(NamedTuple):
    value: Json
    line: int


def json_records(text: str, path: Path, levels: int = MAX_DEPTH) -> Iterator[Record]:
    """The JSON values in `text`, one after another. NaN and infinities, which JSON lacks, become null."""
    decoder = json.JSONDecoder(parse_constant=lambda _: None, parse_float=_finite, strict=False)
    too_deep = f"Nested deeper than the limit of {levels} levels. Flatten it."
    start, end, line = 0, 0, 1
    while found := _START.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            message = f"Not valid JSON at column {error.colno}: {error.msg}. {_advice(error)}"
            raise BadFile.at(path, error.lineno, message) from None
        except ValueError:
            raise BadFile.at(path, line, "A number has thousands of digits. Put it in quotes.") from None
        except RecursionError:
            raise BadFile.at(path, line, too_deep) from None
        if deeper_than(value, levels):
            raise BadFile.at(path, line, too_deep)
        yield Record(value, line)


def _advice(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not rest or error.msg.startswith("Unterminated"):
        return "The file seems to be cut off. Save it again."
    if rest.startswith(("//", "/*", "#", "```")):
        return "Remove the comment or code fence."
    if _TRAILING_COMMA.match(before[-1:] + rest) or _TRAILING_COMMA.match(rest):
        return "Remove the comma before the closing bracket."
    return "Check the commas and brackets, and use double quotes."


def _finite(text: str) -> float | None:
    return None if abs(number := float(text)) == float("inf") else number
