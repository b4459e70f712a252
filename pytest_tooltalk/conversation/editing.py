"""Changes single values in a YAML text, and leaves every other character as it was.

Libraries that keep a file's layout still write the whole file again, and change its line breaks, spacing and
folding. So the parser is only asked where a value starts and ends, and the new text is put there.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

import yaml

from plugins_sim.values import Json, Object
from pytest_tooltalk.conversation.writer import dump_part
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.documents.yaml_text import documents

Keys: TypeAlias = Sequence[str | int]

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
_COMMENT_BELOW = re.compile(r"\s*#")
_REST_OF_LINE = re.compile(r"[^\r\n]*")


@dataclass
class _Span:
    """Where a value stands."""

    start: int
    """In a mapping this is where its key starts, and in a block list its dash."""
    end: int
    flow: bool = False
    """It is a collection in brackets."""
    parts: "dict[str | int, _Span]" = field(default_factory=dict)


@dataclass(frozen=True)
class YamlText:
    """One valid YAML document. Each change gives a new one.

    A comment inside a value that is replaced or removed moves to a line of its own above that place. A change
    inside an alias, or to a merged key, writes that value out first, so that the anchor stays as it is.
    """

    text: str

    @cached_property
    def root(self) -> Node:
        return next(documents(self.text, Path())).root

    def find(self, keys: Keys) -> Node | None:
        way = self.root.along(keys)
        return way[-1] if len(way) > len(keys) else None

    def set(self, keys: Keys, value: Json, *, after: str = "") -> "YamlText":
        """Replaces a value, or adds a key: behind the key `after` if that is there, or else last."""
        *way, key = keys
        if not (parent := self._written(way)) or not parent.parts:
            return self.set(way, (self._data(way) or {}) | {key: value})
        part = [value] if isinstance(key, int) else {key: value}
        if not (old := parent.parts.get(key)):
            return self._added(parent, parent.parts.get(after) or [*parent.parts.values()][-1], part)
        # With a comment behind it, the new value must keep to one line.
        flow = bool((old.flow and old.parts) or self.text[old.end : self._line_end(old.end)].strip())
        return self._spliced(old.start, old.end, self._dumped(parent, old, part, flow=flow))

    def insert(self, keys: Keys, position: int, value: Json) -> "YamlText":
        """Adds an item to the list at `keys`, in the style of the item beside it."""
        if not (parent := self._written(keys)) or not parent.parts:
            items = self._data(keys) or []
            return self.set(keys, [*items[:position], value, *items[position:]], after="user")
        if position:
            return self._added(parent, parent.parts[position - 1], [value])
        first = parent.parts[0]
        gap = ", " if parent.flow else "\n" + " " * self._column(first.start)
        return self._spliced(
            first.start, first.start, self._dumped(parent, first, [value], flow=first.flow) + gap
        )

    def remove(self, keys: Keys) -> "YamlText":
        """Removes a key or an item, and with it a collection that this would leave empty."""
        if self.find(keys) is None:
            return self
        *way, key = keys
        if len(self._data(way)) == 1:
            return self.remove(way)
        if not (parent := self._written(way)) or key not in parent.parts:
            rest = self._data(way)
            del rest[key]
            return self.set(way, rest)
        spans = list(parent.parts.values())
        old = spans[position := list(parent.parts).index(key)]
        line_start = old.start - self._column(old.start)
        if not parent.flow and not self.text[line_start : old.start].strip():
            previous_line_end = len(self.text[:line_start].removesuffix("\n").removesuffix("\r"))
            comments = self._comments(old.start, self._line_end(old.end))
            kept = "".join(f"\n{self.text[line_start : old.start]}{each}" for each in comments)
            return self._replaced(previous_line_end, self._line_end(old.end), kept)
        if position + 1 < len(spans):
            return self._spliced(old.start, spans[position + 1].start, "")
        return self._spliced(spans[position - 1].end, old.end, "")

    def _data(self, keys: Keys) -> Json:
        return node.data() if (node := self.find(keys)) else None

    def _written(self, keys: Keys) -> _Span | None:
        span = self._layout[0]
        for key in keys:
            if key not in span.parts:
                return None
            span = span.parts[key]
        return span

    def _added(self, parent: _Span, previous: _Span, part: Object | list[Json]) -> "YamlText":
        text = self._dumped(parent, previous, part, flow=previous.flow and isinstance(part, list))
        if parent.flow:
            return self._replaced(previous.end, previous.end, f", {text}")
        end = self._line_end(previous.end)
        return self._replaced(end, end, "\n" + " " * self._column(previous.start) + text)

    def _dumped(self, parent: _Span, beside: _Span, part: Object | list[Json], *, flow: bool) -> str:
        # A comment below that is indented further would become part of a text in several lines.
        comment = _COMMENT_BELOW.match(self.text, self._line_end(beside.end))
        flow = flow or bool(comment and self._column(comment.end() - 1) > self._column(beside.start))
        dash = "- " if flow and not parent.flow and isinstance(part, list) else ""
        return dash + dump_part(part, column=self._column(beside.start), flow=flow or parent.flow)

    def _spliced(self, start: int, end: int, new: str) -> "YamlText":
        """Like `_replaced`, with the comments in that range moved above its first line."""
        line_start = start - self._column(start)
        head = self.text[line_start:start]
        indent = " " * (len(head) - len(head.lstrip()))
        comments = "".join(f"{indent}{each}\n" for each in self._comments(start, end))
        return self._replaced(line_start, end, comments + head + new)

    def _replaced(self, start: int, end: int, new: str) -> "YamlText":
        line_break = "\r\n" if "\r\n" in self.text else "\n"
        return YamlText(self.text[:start] + new.replace("\n", line_break) + self.text[end:])

    def _column(self, position: int) -> int:
        return position - self.text.rfind("\n", 0, position) - 1

    def _line_end(self, position: int) -> int:
        found = _REST_OF_LINE.match(self.text, position)
        return found.end() if found else position

    def _comments(self, start: int, end: int) -> list[str]:
        return [found[0] for found in self._layout[1] if start <= found.start() < end]

    @cached_property
    def _layout(self) -> tuple[_Span, list[re.Match[str]]]:
        """The span of the root, and every comment."""
        events = list(_events(self.text))
        comments: list[re.Match[str]] = []
        position = 0
        for event in (each for each in events if each.kind == "Scalar"):
            # A text in a block starts on the line below its `|`, which may have a comment.
            start = self._line_end(event.start) if event.block else event.start
            comments += _COMMENT.finditer(self.text, position, start)
            position = event.end
        comments += _COMMENT.finditer(self.text, position)
        bare = list(self.text)
        for found in comments:
            bare[found.start() : found.end()] = " " * len(found[0])
        remaining = iter(events[2:])
        return _span(next(remaining), remaining, "".join(bare)), comments


@dataclass(frozen=True)
class _YamlEvent:
    kind: str
    start: int
    end: int
    value: str
    block: bool
    """It is a collection without brackets, or a text after `|` or `>`."""


def document_ranges(text: str) -> list[tuple[int, int]]:
    """Where the content of each document starts and ends, in whole lines. Empty ones are left out."""
    events = list(_events(text))
    starts = [index for index, each in enumerate(events) if each.kind == "DocumentStart"]
    ends = [each.start for each in events if each.kind == "DocumentEnd"]
    return [
        (text.rfind("\n", 0, events[index + 1].start) + 1, end)
        for index, end in zip(starts, ends, strict=True)
        if events[index + 1].kind != "Scalar"
    ]


def _events(text: str) -> Iterator[_YamlEvent]:
    # The parsers agree on lines and columns, but not on what an index counts.
    lines = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]
    for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        start, end = (lines[mark.line] + mark.column for mark in (event.start_mark, event.end_mark) if mark)
        block = getattr(event, "style", None) in ("|", ">") or getattr(event, "flow_style", None) is False
        kind = type(event).__name__.removesuffix("Event")
        yield _YamlEvent(
            kind, start, start + len(text[start:end].rstrip()), getattr(event, "value", ""), block
        )


def _span(first: _YamlEvent, events: Iterator[_YamlEvent], bare: str) -> _Span:
    """The value that starts with `first`. `bare` is the text with blanks for its comments."""
    if not first.kind.endswith("Start"):
        return _Span(first.start, first.end)
    span = _Span(first.start, first.end, flow=not first.block)
    while not (event := next(events)).kind.endswith("End"):
        if first.kind == "MappingStart":
            part = span.parts[event.value] = _span(next(events), events, bare)
            part.start = event.start
        else:
            part = span.parts[len(span.parts)] = _span(event, events, bare)
            part.start = bare.rfind("-", 0, event.start) if first.block else event.start
        span.end = part.end
    span.end = span.end if first.block else event.end
    return span
