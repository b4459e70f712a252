"""A value in a catalogue together with its place, so that every complaint can say where."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from plugins_sim.validation import suggestion
from plugins_sim.values import Json, Object
from pytest_tooltalk.documents.source import line_of
from pytest_tooltalk.errors import BadFile

# Finding a line means parsing the file again, with positions.
MAX_BYTES_FOR_LINES = 4_000_000
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class CatalogueNode(NamedTuple):
    value: Json
    path: Path
    keys: tuple[str | int, ...] = ()
    line: int | None = None
    """Where its record starts, in a file of several. `keys` then begin at that record."""

    def at(self, key: str) -> "CatalogueNode":
        """The value under `key`, which is None if it is absent."""
        return CatalogueNode(self.mapping().get(key), self.path, (*self.keys, key), self.line)

    def mapping(self) -> Object:
        if self.value is not None and not isinstance(self.value, dict):
            raise self.bad_file(f"This must be a mapping, not {_kind(self.value)}.")
        return self.value or {}

    def entries(self) -> Iterator[tuple[str, "CatalogueNode"]]:
        for key, value in self.mapping().items():
            yield key, CatalogueNode(value, self.path, (*self.keys, key), self.line)

    def items(self) -> list["CatalogueNode"]:
        if self.value is not None and not isinstance(self.value, list):
            raise self.bad_file(f"This must be a list, not {_kind(self.value)}.")
        return [
            CatalogueNode(item, self.path, (*self.keys, index), self.line)
            for index, item in enumerate(self.value or ())
        ]

    def text(self, *keys: str) -> str:
        """The text under the first of `keys` that has any."""
        for key in keys:
            value = self.mapping().get(key)
            if isinstance(value, dict | list):
                raise self.at(key).bad_file(f"This must be text, not {_kind(value)}.")
            if value is not None and (text := str(value).strip()):
                return text
        return ""

    def name(self, *keys: str) -> str:
        """Like `text`, for a value that must be there."""
        if not (text := self.text(*keys)):
            raise self.bad_file(f"This entry has no `{keys[0]}`. Give it one.")
        return text

    def flag(self, key: str) -> bool | None:
        """The boolean under `key`, however YAML spells it, or None if something else is there."""
        value = self.mapping().get(key)
        return (
            _FLAGS.get(value.lower())
            if isinstance(value, str)
            else value
            if isinstance(value, bool)
            else None
        )

    def followed(self, root: "CatalogueNode") -> "CatalogueNode":
        """What this node stands for, with `$ref` read as a pointer into `root`.

        Keys beside a `$ref` are laid over its target.
        """
        node, beside = self, Object()
        trail: list[str] = []
        while isinstance(node.value, dict) and "$ref" in node.value:
            reference = node.name("$ref")
            if reference in trail:
                chain = " -> ".join([*trail[trail.index(reference) :], reference])
                raise node.at("$ref").bad_file(
                    f"This $ref is cyclic and never reaches a definition: {chain}. Replace one."
                )
            trail.append(reference)
            beside = {key: value for key, value in node.value.items() if key != "$ref"} | beside
            node = node.target(root)
        return node._replace(value=node.value | beside) if beside and isinstance(node.value, dict) else node

    def target(self, root: "CatalogueNode") -> "CatalogueNode":
        """The node that this one's `$ref` names."""
        reference = self.name("$ref")
        if reference != "#" and not reference.startswith("#/"):
            raise self.at("$ref").bad_file(_not_local(reference))
        node = root
        for step in reference.split("/")[1:]:
            key = unquote(step).replace("~1", "/").replace("~0", "~")
            if (child := node._child(key)) is None:
                known = node.value if isinstance(node.value, dict) else ()
                raise self.at("$ref").bad_file(
                    f"The $ref {reference!r} points at nothing.{suggestion(key, known)}"
                )
            node = child
        return node

    def _child(self, key: str) -> "CatalogueNode | None":
        if isinstance(self.value, list):
            return next((item for item in self.items() if str(item.keys[-1]) == key), None)
        return self.at(key) if isinstance(self.value, dict) and key in self.value else None

    def bad_file(self, message: str) -> BadFile:
        pointer = "".join(f"/{str(key).replace('~', '~0').replace('/', '~1')}" for key in self.keys)
        cheap = self.keys and self.path.is_file() and self.path.stat().st_size <= MAX_BYTES_FOR_LINES
        line = self.line or (line_of(self.path, self.keys) if cheap else None)
        return BadFile.at(self.path, line, f"At {pointer}: {message}" if pointer else message)


def _not_local(reference: str) -> str:
    if reference.startswith("#"):
        return f"The $ref {reference!r} is not a JSON pointer. Write it like '#/components/schemas/Pet'."
    if "://" in reference or reference.startswith("//"):
        return (
            f"The $ref {reference!r} is remote, and nothing is ever fetched. Copy its target into this file."
        )
    return (
        f"The $ref {reference!r} is in another file, which is not read. Bundle the catalogue into one file."
    )


def _kind(value: Json) -> str:
    return (
        "a mapping" if isinstance(value, dict) else "a list" if isinstance(value, list) else repr(value)[:60]
    )
