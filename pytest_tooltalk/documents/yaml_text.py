"""Builds nodes from YAML's events. Nothing is constructed from a tag, and limits apply as it goes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pytest_tooltalk.documents.nodes import Node, scalar
from pytest_tooltalk.errors import BadFile, Problem

MAX_DEPTH = 100
# Aliases may repeat this many characters, plus ten for each character of the file.
ALIAS_ALLOWANCE = 500_000

_STANDARD_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "timestamp", "seq", "map")
}
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_HASH_WORD = re.compile(r" (?<=\S )#[^\s#]+")
_QUOTE = "Put the whole text in quotes."
_ADVICE = {
    "nesting depth": f"Keep to the limit of {MAX_DEPTH} levels.",
    "mapping values are not allowed": f"Is a key indented too far, or does text hold ': '? {_QUOTE}",
    "cannot start any token": f"Indent with spaces, not tabs. Does text start with @, ` or %? {_QUOTE}",
    "tab character": "Indent with spaces, not tabs.",
    "expected ',' or": f"Is a bracket left open, or does text in brackets hold ': ' or a bracket? {_QUOTE}",
    "invalid Unicode character escape": "Type the character itself, or escape it whole, as in \\U0001F600.",
    "escape": "Use single quotes around text with backslashes.",
    "quoted scalar": "Close the quote.",
    "alias": f"Does text start with *? {_QUOTE}",
    "anchor": f"Does text start with &? {_QUOTE}",
    "": f"Check the indentation. Does text start with a quote, bracket or other sign? {_QUOTE}",
}


class Document(NamedTuple):
    root: Node
    problems: list[Problem]
    """Duplicate keys."""
    traps: list[Problem]
    """Valid YAML that has probably lost part of a text to a comma or a `#`."""


def documents(text: str, path: Path) -> Iterator[Document]:
    """Each document that is not empty. Raises BadFile where the rest cannot be read."""
    if control := _CONTROL.search(text):
        message = f"The control character U+{ord(control[0]):04X} cannot stand in YAML. Remove it."
        raise BadFile.at(path, text.count("\n", 0, control.start()) + 1, message)
    try:
        yield from _EventParser(text, path).documents()
    except Exception as error:
        if "MarkedYAMLError" not in (kind.__name__ for kind in type(error).__mro__):
            raise
        raise BadFile([_explained(error, text, path)]) from None


def _explained(error: Any, text: str, path: Path) -> Problem:
    lines = text.rstrip().split("\n")
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    since = error.context_mark.line + 1 if error.context_mark else line
    where = f" ({error.context} from line {since})" if since < line else ""
    advice = next(advice for sign, advice in _ADVICE.items() if sign in f"{error.problem} {error.context}")
    if any(re.search("(^ *-?|:)\xa0", each) for each in lines[max(since - 2, 0) : line]):
        advice = "A no-break space stands where YAML needs an ordinary one. Replace it."
    elif lines[line - 1].startswith("```"):
        advice = "Remove the Markdown fence."
    return Problem(path, line, f"Not valid YAML: {error.problem}{where}. {advice}")


class _EventParser:
    """Tells events and errors by their class's name.

    After an in-process pytester run, yaml is imported afresh while its C parser keeps the first classes.
    """

    def __init__(self, text: str, path: Path) -> None:
        self._next: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text).get_event
        self._path = path
        self._allowance = ALIAS_ALLOWANCE + 10 * len(text)
        self._hash_words = _hash_words(text)
        self._anchors: dict[str, Node] = {}
        self._problems: list[Problem] = []
        self._traps: list[Problem] = []

    def documents(self) -> Iterator[Document]:
        while event := self._next():
            if type(event).__name__ == "DocumentStartEvent":
                self._anchors, self._problems, self._traps = {}, [], []
                if not (root := self._node(self._next(), 0)).null:
                    yield Document(root, self._problems, self._traps)

    def _node(self, event: Any, depth: int, line: int = 0) -> Node:
        kind = type(event).__name__
        line = line or event.start_mark.line + 1
        if kind == "AliasEvent":
            return self._alias(event.anchor, depth, line)
        if event.tag and event.tag not in _STANDARD_TAGS:
            message = f"The tag {event.tag!r} is not supported. Does text start with !? {_QUOTE}"
            raise BadFile.at(self._path, line, message)
        if kind == "ScalarEvent":
            node = Node(event.value, line, not event.tag.endswith(":str") if event.tag else not event.style)
            if self._hash_words and node.plain:
                self._note_comment(event)
        elif depth >= MAX_DEPTH:
            raise self._too_deep(line)
        elif kind == "MappingStartEvent":
            node = Node(self._mapping(depth + 1, flow=event.flow_style), line)
        else:
            node = Node(self._sequence(depth + 1), line)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _sequence(self, depth: int) -> list[Node]:
        items = []
        while type(event := self._next()).__name__ != "SequenceEndEvent":
            items.append(self._node(event, depth))
        return items

    def _mapping(self, depth: int, *, flow: bool) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while type(event := self._next()).__name__ != "MappingEndEvent":
            key, line, plain = self._node(event, depth)
            if not isinstance(key, str):
                message = f"A key must be text. Does text start with {{{{ or hold brackets? {_QUOTE}"
                raise BadFile.at(self._path, line, message)
            item = self._node(self._next(), depth, line)
            if key == "<<" and plain:
                merged = self._merged(item) | merged
            elif flow and item.plain and not item.value:
                message = f"{key!r} is read as a key with no value: inside {{ }}, a comma ends a text."
                self._traps.append(Problem(self._path, line, f"{message} {_QUOTE}"))
            elif key in own:
                message = f"Duplicate key {key!r}, first on line {own[key].line}. Remove one of them."
                self._problems.append(Problem(self._path, line, message))
            else:
                own[key] = item
        return merged | own if merged else own

    def _merged(self, node: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in reversed(node.value) if isinstance(node.value, list) else [node]:
            if not isinstance(source.value, dict):
                raise BadFile.at(self._path, node.line, "`<<` takes a mapping or a list of mappings.")
            merged |= source.value
        return merged

    def _alias(self, name: str, depth: int, line: int) -> Node:
        if name not in self._anchors:
            message = f"No value with the anchor &{name} ends before this. Does text start with *? {_QUOTE}"
            raise BadFile.at(self._path, line, message)
        self._spend(self._anchors[name], depth, line)
        return self._anchors[name]._replace(line=line)

    def _spend(self, node: Node, depth: int, line: int) -> None:
        """Holds a repeated value to the limits, as if it were written out."""
        value = node.value
        self._allowance -= 1 + sum(map(len, value)) if isinstance(value, dict) else 1 + len(value)
        if self._allowance < 0:
            message = (
                f"Aliases repeat more than the limit of {ALIAS_ALLOWANCE:,} characters "
                "plus ten times the file's length. Use fewer aliases inside anchored values."
            )
            raise BadFile.at(self._path, line, message)
        if not isinstance(value, str):
            if depth >= MAX_DEPTH:
                raise self._too_deep(line)
            for item in value.values() if isinstance(value, dict) else value:
                self._spend(item, depth + 1, line)

    def _too_deep(self, line: int) -> BadFile:
        return BadFile.at(
            self._path, line, f"Nested deeper than the limit of {MAX_DEPTH} levels. Flatten it."
        )

    def _note_comment(self, event: Any) -> None:
        end = event.end_mark
        word = self._hash_words.get((end.line, end.column))
        if word and (not event.value or isinstance(scalar(event.value), str)):
            message = (
                f"YAML drops everything from {word!r} on as a comment. {_QUOTE} "
                "If it is a comment, put a space after the #."
            )
            self._traps.append(Problem(self._path, end.line + 1, message))


def _hash_words(text: str) -> dict[tuple[int, int], str]:
    """By line and column, each ` #word`: more likely an order number or a channel than a comment."""
    if not _HASH_WORD.search(text):
        return {}
    return {
        (number, found.start()): found[0][1:40]
        for number, line in enumerate(text.split("\n"))
        for found in _HASH_WORD.finditer(line)
    }
