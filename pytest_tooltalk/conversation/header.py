"""Reads what a conversation says about itself and its setting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from plugins_sim.values import DATE, DATETIME
from pytest_tooltalk.config.parse import text_or_file
from pytest_tooltalk.conversation.defaults import DefaultsFile
from pytest_tooltalk.conversation.fields import Fields, described, one_or_many
from pytest_tooltalk.conversation.scalars import clock_advice, clock_text
from pytest_tooltalk.core.conversation import MAX_CALLS, MAX_EXCHANGES
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.errors import BadFile, BadOption

DEFAULT_NOW = datetime(2026, 3, 2, 9)
_OFFERING = ("tools", "plugins")

T = TypeVar("T")
Stated = tuple[Fields, Node]
"""A value, with the file that it stands in."""
Layer = tuple[Fields, dict[str, Node]]
"""The header keys that one file gives."""


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    node: Node
    path: Path
    only: tuple[str, ...] = ()
    distractors: int = 0
    actions: tuple[str, ...] = ()
    lookups: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Header:
    fields: Fields
    keys: dict[str, Node]
    """Its keys as typed, with those that a defaults file gives it."""
    sources: dict[str, Fields]
    """By key, the file that gives it."""
    name: str
    description: str
    tags: tuple[str, ...]
    now: datetime
    location: str | None
    user: str | None
    world: Path | None
    catalogues: tuple[CatalogueEntry, ...]
    plugins: tuple[str, ...]
    scoring: str
    system: str | None
    rules: dict[str, dict[str, Stated]]
    max_calls: int
    max_exchanges: int
    live: bool
    turns: list[Node]

    def stated(self, key: str) -> tuple[Fields, Node | None]:
        return self.sources.get(key, self.fields), self.keys.get(key)


def read_header(fields: Fields, root: Node, defaults: Sequence[DefaultsFile] = ()) -> Header:
    fields.check_format(root)
    fields.problems += [problem for file in defaults for problem in file.problems]
    layers = [(fields.in_file(file.path), file.keys) for file in defaults]
    layers.append((fields, fields.record(root, "conversation")))
    keys, sources = _merged(layers)

    def read(reader: Callable[[Fields, Node | None, str], T], key: str) -> T:
        return reader(sources.get(key, fields), keys.get(key), key)

    read(Fields.mapping, "state")
    if "turns" in keys and "requests" in keys:
        fields.note(keys["requests"], "A conversation takes `turns` or `requests`, not both. Remove one.")
    for key in ("tools", "plugins", "turns", "requests"):
        if key in keys and keys[key].value == []:
            sources[key].note(keys[key], f"This conversation has no {key}: the list is empty. Fill it in.")
    live = "requests" in keys
    listing = "requests" if live else "turns"
    if listing not in keys and isinstance(root.value, dict):
        advice = "Add `turns` or `requests`, or, if the file is no conversation, start its name with _."
        fields.note(root, f"This conversation has no turns. {advice}")
    return Header(
        fields=fields,
        keys=keys,
        sources=sources,
        name=_name(fields, keys.get("name")),
        description=read(Fields.text, "description"),
        tags=_tags(sources.get("tags", fields), keys.get("tags")),
        now=_now(sources["now"], keys["now"]) if "now" in keys else DEFAULT_NOW,
        location=read(Fields.text, "location") or None,
        user=read(Fields.text, "user") or None,
        world=read(Fields.file, "world"),
        catalogues=tuple(
            filter(None, (_entry(sources["tools"], node) for node in one_or_many(keys.get("tools"))))
        ),
        plugins=read(Fields.texts, "plugins"),
        scoring=read(_scoring, "scoring"),
        system=read(_system, "system"),
        rules=_rules(layers),
        max_calls=read(_limit, "max_calls") or MAX_CALLS,
        max_exchanges=read(_limit, "max_exchanges") or MAX_EXCHANGES,
        live=live,
        turns=read(Fields.items, listing),
    )


def _merged(layers: Sequence[Layer]) -> tuple[dict[str, Node], dict[str, Fields]]:
    """A later layer wins. `tools` and `plugins` are one choice, so either replaces both."""
    keys: dict[str, Node] = {}
    sources: dict[str, Fields] = {}
    for fields, own in layers:
        if not own.keys().isdisjoint(_OFFERING):
            keys = {key: node for key, node in keys.items() if key not in _OFFERING}
        keys |= own
        sources |= dict.fromkeys(own, fields)
    return keys, sources


def _rules(layers: Sequence[Layer]) -> dict[str, dict[str, Stated]]:
    """A later layer changes only the parts of a tool's rule that it names. An empty rule removes them all."""
    rules: dict[str, dict[str, Stated]] = {}
    for fields, own in layers:
        for tool, node in fields.mapping(own.get("rules"), "rules").items():
            parts = {key: (fields, part) for key, part in fields.record(node, "rule for a tool").items()}
            rules[tool] = rules.get(tool, {}) | parts if parts else {}
    return rules


def _scoring(fields: Fields, node: Node | None, key: str) -> str:
    if node and node.value not in ("strict", "outcome"):
        fields.note(node, f"`{key}` must be strict or outcome, not {described(node)}.")
    return str(node.value) if node else "strict"


def _system(fields: Fields, node: Node | None, key: str) -> str | None:
    if node is None or not (text := fields.filled(node, key)):
        return None
    try:
        return text_or_file(f"`{key}`", text, fields.path.parent)
    except BadOption as error:
        fields.note(node, f"{error} The path is relative to this file.")
    except BadFile as error:
        fields.problems += error.problems
    return None


def _limit(fields: Fields, node: Node | None, key: str) -> int:
    if node and isinstance(node.value, str) and node.value and not node.value.strip("0"):
        fields.note(node, f"`{key}` must be 1 or more.")
    return fields.count(node, key)


def _name(fields: Fields, node: Node | None) -> str:
    name = fields.filled(node, "name").strip()
    if node and (not name.isprintable() or "::" in name or len(name) > 200):
        fields.note(
            node, "`name` is part of a test's id. Keep it to one line of 200 characters, without `::`."
        )
    return name or fields.path.stem


def _tags(fields: Fields, node: Node | None) -> tuple[str, ...]:
    tags = []
    for item in one_or_many(node):
        tag = fields.filled(item, "tags")
        # An identifier may hold the combining marks that `\w` lacks and that many scripts need.
        if f"_{tag.replace('-', '_')}".isidentifier():
            tags.append(tag)
        else:
            advice = "Use letters, digits, _ and -, and list several as [one, two]."
            fields.note(item, f"A tag must be a single word, not {described(item)}. {advice}")
    return tuple(dict.fromkeys(filter(None, tags)))


def _now(fields: Fields, node: Node) -> datetime:
    text = node.value if isinstance(node.value, str) else ""
    if moment := clock_text(text, DATETIME) or clock_text(text, DATE):
        return datetime.fromisoformat(moment)
    demand = f"a real date and time, as in {DEFAULT_NOW}"
    fields.note(node, f"`now` must be {demand}, not {described(node)}.{clock_advice(text)}")
    return DEFAULT_NOW


def _entry(fields: Fields, node: Node) -> CatalogueEntry | None:
    keys = (
        {"file": node}
        if isinstance(node.value, str)
        else fields.record(node, "catalogue entry", needs="file")
    )
    path = fields.file(keys.get("file"), "tools")
    only, actions, lookups = (fields.texts(keys.get(key), key) for key in ("only", "actions", "lookups"))
    if "only" in keys and keys["only"].value == []:
        fields.note(keys["only"], "`only` is an empty list. Name tools or categories, or remove it.")
    distractors = fields.count(keys.get("distractors"), "distractors")
    return CatalogueEntry(node, path, only, distractors, actions, lookups) if path else None
