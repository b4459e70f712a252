"""Fits text into the lines of a terminal. All that passes through here is made printable."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pytest_tooltalk.printable import one_line

WIDTH = 100
_COMFORTABLE_WIDTH = 80

Tone = Literal["plain", "bold", "good", "bad", "warn"]

_STYLES = {"bold": 1, "bad": 31, "good": 32, "warn": 33}
_LABEL_WIDTH = 17
_NARROWEST_NAME = 12


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"


def print_lines(lines: Iterable[Line]) -> None:
    """For the commands. Under pytest, its own terminal writer prints."""
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    for text, tone in lines:
        print(f"\x1b[{_STYLES[tone]}m{text}\x1b[0m" if coloured and tone in _STYLES else text)


def width(text: str) -> int:
    """In terminal columns."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def cut(text: str, limit: int) -> str:
    """Printable text that fits. The middle goes, since paths and labels differ at their ends."""
    text = one_line(text, 2000)
    if width(text) <= limit:
        return text
    kept = (limit - 1) // 2
    while kept and width(text[:kept] + text[-kept:]) >= limit:
        kept -= 1
    return f"{text[:kept]}…{text[len(text) - kept :]}"


def fact(label: str, pieces: Sequence[str], tone: Tone = "plain", *, separator: str = ",") -> list[Line]:
    """A label, and beside it `pieces`, wrapped only between one piece and the next."""
    room = WIDTH - _LABEL_WIDTH - len(separator)
    rows: list[str] = []
    for piece in (cut(piece, room) for piece in pieces):
        if rows and width(joined := f"{rows[-1]}{separator} {piece}") <= room - (WIDTH - _COMFORTABLE_WIDTH):
            rows[-1] = joined
        else:
            rows.append(piece)
    return [
        Line(f"{'' if index else label:{_LABEL_WIDTH}}{row}{separator * (index < len(rows) - 1)}", tone)
        for index, row in enumerate(rows)
    ]


def sentence(label: str, text: str, tone: Tone = "plain") -> list[Line]:
    return fact(label, one_line(text, 600).split(), tone, separator="")


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Names on the left, cut if need be, and the other columns aligned to the right."""
    cells = [[one_line(cell) for cell in row[1:]] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    roomy = max(width(row[0]) for row in rows) + sum(widths) + 2 * len(widths) <= _COMFORTABLE_WIDTH
    widths = [each + (2 if roomy else 1) for each in widths]
    names = [cut(row[0], max(WIDTH - sum(widths), _NARROWEST_NAME)) for row in rows]
    left = max(map(width, names))
    lines = []
    for name, row in zip(names, cells, strict=True):
        right = "".join(" " * (room - width(cell)) + cell for cell, room in zip(row, widths, strict=True))
        lines.append(cut((name + " " * (left - width(name)) + right).rstrip(), WIDTH))
    return lines
