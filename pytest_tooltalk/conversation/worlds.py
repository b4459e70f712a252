"""Reads starting states: the default world, world files and a conversation's own rows."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from plugins_sim.builtin import DEFAULT_WORLD, PLUGINS
from plugins_sim.tool import Plugin
from plugins_sim.validation import Validator, suggestion
from plugins_sim.values import Json, Object, overlaid
from pytest_tooltalk.conversation.digest import digest
from pytest_tooltalk.conversation.fields import Fields, described
from pytest_tooltalk.conversation.file_cache import FileCache
from pytest_tooltalk.conversation.header import Header
from pytest_tooltalk.conversation.scalars import Shape, typed
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.documents.source import read_document


class State(NamedTuple):
    tables: Mapping[str, Json]
    """Shared between conversations, so never changed."""
    digest: str


class Worlds:
    """The states of conversations that are offered the same plugins."""

    def __init__(self, offered: Sequence[Plugin], own: Sequence[Plugin]) -> None:
        self._own = own
        self._offered = [plugin for plugin in offered if plugin not in PLUGINS]
        # The built-in plugins read each other's tables, so one of them brings in the schemas of all.
        self._built_in = len(self._offered) < len(offered)
        declaring = (*(PLUGINS if self._built_in else ()), *self._offered)
        self._schemas = {name: schema for plugin in declaring for name, schema in plugin.tables.items()}
        self._known = {name: None for plugin in (*PLUGINS, *own) for name in (*plugin.tables, *plugin.state)}
        self._closed = all(plugin.tables for plugin in offered)
        self._validators: dict[str, Validator] = {}
        self._files = FileCache("world file", self._read)

    def state(self, fields: Fields, header: Header) -> State | None:
        """The state that a conversation starts from, or None after noting why there is none."""
        before = len(fields.problems)
        if "world" not in header.keys:
            base = self.default
        elif header.world and (
            named := self._files.get(header.world, header.sources["world"], header.keys["world"])
        ):
            base = named
        else:
            return None
        rows = Fields.mapping(*header.stated("state"), "state")
        state = self._laid_over(base, header.sources["state"], rows) if rows else base
        if self._built_in and header.user:
            _check_account(
                header.sources["user"], header.keys["user"], header.user, state.tables.get("accounts")
            )
        return state if len(fields.problems) == before else None

    @cached_property
    def default(self) -> State:
        """The built-in world and every plugin's state. Where names clash, the offered plugins decide."""
        built_in = _built_in_tables()
        idle = {name: table for plugin in self._own for name, table in plugin.state.items()}
        offered = built_in if self._built_in else {}
        for plugin in self._offered:
            offered = offered | {
                name: offered[name] | table if name in offered else table
                for name, table in plugin.state.items()
            }
        # The digest covers offered tables only, so that adding a plugin leaves other tests' digests alone.
        return State(built_in | idle | offered, digest(offered))

    def _read(self, path: Path) -> State:
        root, problems, traps = read_document(path)
        fields = Fields(path, [*problems, *traps])
        fields.check_format(root)
        if not isinstance(root.value, dict):
            fields.note(root, f"A world file must be a mapping of tables, not {described(root)}.")
        nodes = root.value if isinstance(root.value, dict) else {}
        read = self._tables(fields, {name: node for name, node in nodes.items() if name != "format"})
        # The built-in tools expect an empty field to be absent. The user's own may look for the null.
        tables = {
            name: overlaid({}, table) if self._built_in and name in _built_in_schemas() else table
            for name, table in read.items()
            if table is not None
        }
        for name, table in tables.items():
            self._check(fields, name, nodes[name], table)
        fields.raise_problems()
        return State(tables, digest(tables))

    def _laid_over(self, base: State, fields: Fields, nodes: dict[str, Node]) -> State:
        patch = self._tables(fields, nodes)
        tables = overlaid(base.tables, patch)
        for name in (name for name in patch if name in tables and name in self._schemas):
            self._check(fields, name, nodes[name], _touched(tables[name], patch[name], self._schemas[name]))
        return State(tables, digest(base.digest, patch))

    def _tables(self, fields: Fields, nodes: dict[str, Node]) -> Object:
        tables = {}
        for name, node in nodes.items():
            if self._closed and name not in self._known:
                fields.note(node, f"Unknown table {name[:60]!r}.{suggestion(name[:60], self._known)}")
            elif name in self._schemas or node.null or isinstance(node.value, dict | list):
                tables[name] = typed(node, Shape.of(self._schemas.get(name, {})))
            else:
                fields.note(node, f"The table {name[:60]!r} must be a mapping, not {described(node)}.")
        return tables

    def _check(self, fields: Fields, name: str, node: Node, table: Json) -> None:
        if name not in self._schemas:
            return
        if name not in self._validators:
            # Checking the table under its name puts that name in the messages.
            self._validators[name] = Validator({"properties": {name: self._schemas[name]}})
        flaws = self._validators[name].flaws({name: table})
        fields.note_flaws(Node({name: node}, node.line), flaws)


def _check_account(fields: Fields, node: Node, user: str, accounts: Json) -> None:
    names = accounts if isinstance(accounts, dict) else {}
    if user not in names:
        advice = f"{suggestion(user[:60], names)} To add one, put it under `accounts` in `state`."
        fields.note(node, f"The user {user[:60]!r} has no account in this world.{advice}")


def _built_in_schemas() -> Object:
    return {name: schema for plugin in PLUGINS for name, schema in plugin.tables.items()}


@cache
def _built_in_tables() -> Object:
    """The default world. The project's tests check it, so it is only converted here."""
    tables: Object = typed(read_document(DEFAULT_WORLD).root, Shape.of({"properties": _built_in_schemas()}))
    return {name: table for name, table in tables.items() if name != "format"}


def _touched(value: Json, patch: Json, schema: Json) -> Json:
    """`value` without the rows that `patch` left alone."""
    if not (isinstance(value, dict) and isinstance(schema, dict)):
        return value
    if schema.keys() != {"type", "additionalProperties"}:
        return value
    rows = schema["additionalProperties"]
    return {key: _touched(value[key], patch[key], rows) for key in patch if key in value}
