"""Reads what a conversation says about itself and its setting."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from plugins_sim.values import DATE, DATETIME
from pytest_tooltalk.conversation.fields import Fields, described, one_or_many
from pytest_tooltalk.conversation.scalars import clock_text, zone_advice
from pytest_tooltalk.documents.nodes import Node

DEFAULT_NOW = datetime(2026, 3, 2, 9)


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
    keys: dict[str, Node]
    """The conversation's keys as typed, for lines and for what needs a schema to be read."""
    name: str
    description: str
    tags: tuple[str, ...]
    now: datetime
    location: str | None
    user: str | None
    world: Path | None
    catalogues: tuple[CatalogueEntry, ...]
    plugins: tuple[str, ...]
    live: bool
    turns: list[Node]


def read_header(fields: Fields, root: Node) -> Header:
    fields.check_format(root)
    keys = fields.record(root, "conversation")
    fields.mapping(keys.get("state"), "state")
    for one, other in (("turns", "requests"), ("tools", "plugins")):
        if one in keys and other in keys:
            fields.note(keys[other], f"A conversation takes `{one}` or `{other}`, not both. Remove one.")
    for key in ("tools", "plugins", "turns", "requests"):
        if key in keys and keys[key].value == []:
            fields.note(keys[key], f"This conversation has no {key}: the list is empty. Fill it in.")
    live = "requests" in keys
    listing = "requests" if live else "turns"
    if listing not in keys and isinstance(root.value, dict):
        advice = "Add `turns` or `requests`, or, if the file is no conversation, start its name with _."
        fields.note(root, f"This conversation has no turns. {advice}")
    return Header(
        keys=keys,
        name=_name(fields, keys.get("name")),
        description=fields.text(keys.get("description"), "description"),
        tags=_tags(fields, keys.get("tags")),
        now=_now(fields, keys["now"]) if "now" in keys else DEFAULT_NOW,
        location=fields.text(keys.get("location"), "location") or None,
        user=fields.text(keys.get("user"), "user") or None,
        world=fields.file(keys.get("world"), "world"),
        catalogues=tuple(filter(None, (_entry(fields, node) for node in one_or_many(keys.get("tools"))))),
        plugins=fields.texts(keys.get("plugins"), "plugins"),
        live=live,
        turns=fields.items(keys.get(listing), listing),
    )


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
    fields.note(node, f"`now` must be {demand}, not {described(node)}.{zone_advice(text)}")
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
