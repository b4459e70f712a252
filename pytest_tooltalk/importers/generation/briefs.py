"""The tools and data that drafts are written for, and the seeded choice of what each draft is about."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from plugins_sim.builtin import PLUGINS
from plugins_sim.call import Session
from plugins_sim.tool import Plugin, Tool
from plugins_sim.validation import suggestion
from plugins_sim.values import Json, Object, json_text
from plugins_sim.world import OPENING_TOKEN, Snapshot, World
from pytest_tooltalk.conversation.header import DEFAULT_NOW
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.writer import dump
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.importers.output import relative_path, trial_file

MAX_GROUPS = 3
MAX_TOOLS = 20
TOOL_CHARACTERS = 24_000
WORLD_CHARACTERS = 12_000
_SECRETS = {"password", "verification_code"}


class TargetFolder:
    """Where conversations are to be written, with the tools and data that they will have there.

    Raises BadOption or BadFile if there are no tools to write for.

    Args:
        folder: Where the conversations go. It must exist.
        own: The project's plugins.
        chosen: The names of the plugins to write for. With none: the project's, or else the built-in ones.
        catalogue: A file of tools to write for instead.
    """

    def __init__(
        self, folder: Path, own: Sequence[Plugin], chosen: Sequence[str], catalogue: Path | None
    ) -> None:
        self.folder = folder
        self.loader = Loader(own)
        self._plugins = {plugin.name: plugin for plugin in (*PLUGINS, *own)}
        if unknown := next((name for name in chosen if name not in self._plugins), None):
            raise BadOption(f"--plugin {unknown}: there is none.{suggestion(unknown, self._plugins)}")
        self._chosen = list(dict.fromkeys(chosen or [plugin.name for plugin in own]))
        self._catalogue = catalogue and relative_path(catalogue, folder)
        empty = self.load(dump(self._offer(()) | {"turns": [{"user": "Hello."}]}))
        self.tools, self._state = empty.tools, empty.conversation.state
        if not self.tools:
            raise BadOption("These plugins have no tools. Declare some, or name others with --plugin.")

    @property
    def accounts(self) -> list[str]:
        """Who can be logged in. Empty unless the tools are built-in ones, which alone need an account."""
        groups = {tool.groups[0] for tool in self.tools.values() if tool.simulated}
        built_in = any(self._plugins[group] in PLUGINS for group in groups)
        return list(self._state.get("accounts", ())) if built_in else []

    def tables(self, tools: Sequence[str]) -> Object:
        """The starting state of these tools' plugins."""
        plugins = [self._plugins[self.tools[name].groups[0]] for name in tools if self.tools[name].simulated]
        names = [name for plugin in plugins for name in (*plugin.tables, *plugin.state)]
        names += ["accounts"] if self.accounts else []
        return {name: self._state[name] for name in names if self._state.get(name)}

    def setting(self, tools: Sequence[str]) -> Object:
        """The keys of a conversation about these tools that are ours to set."""
        return {"now": str(DEFAULT_NOW), **self._offer(tools if len(tools) < len(self.tools) else ())}

    def world(self, user: str | None) -> World:
        session = Session(user, OPENING_TOKEN) if user else None
        return World(self.tools, Snapshot(self._state, DEFAULT_NOW, session))

    def load(self, text: str) -> Scenario:
        """Reads `text` as `tooltalk check` would in the folder. Raises BadFile."""
        with trial_file(self.folder / "draft.yaml", text) as path:
            [outline] = self.loader.outlines(path)
            return self.loader.scenario(outline)

    def _offer(self, only: Sequence[str]) -> Object:
        if self._catalogue:
            return {"tools": [{"file": self._catalogue, "only": list(only)} if only else self._catalogue]}
        return {"plugins": self._chosen} if self._chosen else {}


@dataclass(frozen=True, slots=True)
class Brief:
    live: bool
    tools: tuple[Tool, ...]
    """Those that the author is shown. The conversation must use the first."""
    user: str | None
    """Whose part of the world is shown, where the world has accounts."""
    world: Object
    setting: Object
    """The keys of the file that the author has no say in."""


def briefs(target: TargetFolder, *, seed: int, live: bool) -> Iterator[Brief]:
    """An endless supply. Every tool is the main one once before any is again."""
    chance = random.Random(seed)
    groups: dict[str, list[Tool]] = {}
    for tool in target.tools.values():
        groups.setdefault(tool.groups[0], []).append(tool)
    accounts = target.accounts
    for main in cycle(_shuffled(list(target.tools.values()), chance)):
        tools = _tools_with(main, groups, chance)
        names = [tool.name for tool in tools]
        user = chance.choice(accounts) if accounts else None
        world = _excerpt(_without_secrets(target.tables(names), user, tools), user, accounts, chance)
        yield Brief(live, tools, user, world, target.setting(names))


def _tools_with(main: Tool, groups: dict[str, list[Tool]], chance: random.Random) -> tuple[Tool, ...]:
    """The main tool, the rest of its plugin or category, then two others, as far as the limits allow."""
    others = _shuffled([name for name in groups if name != main.groups[0]], chance)
    names = [main.groups[0], *others][:MAX_GROUPS]
    tools, room = [main], TOOL_CHARACTERS - _size(main.offer())
    for tool in (tool for name in names for tool in _shuffled(groups[name], chance)):
        if len(tools) < MAX_TOOLS and tool is not main and (size := _size(tool.offer())) <= room:
            tools.append(tool)
            room -= size
    return tuple(tools)


def _without_secrets(tables: Object, user: str | None, tools: Sequence[Tool]) -> Object:
    """No tool shows a password. The author needs only the user's own, and only for a tool that takes it."""
    if user is None:
        return tables
    asked = {name.removeprefix("old_") for tool in tools for name in tool.parameters["properties"]}

    def shown(name: str, account: Object) -> Object:
        hidden = _SECRETS - asked if name == user else _SECRETS
        return {key: value for key, value in account.items() if key not in hidden}

    return tables | {"accounts": {name: shown(name, account) for name, account in tables["accounts"].items()}}


def _excerpt(tables: Object, user: str | None, accounts: Sequence[str], chance: random.Random) -> Object:
    """The part of the world that fits in a prompt. A table keyed by account shows only the user's rows."""
    own = {
        name: {user: table.get(user, {})} if name != "accounts" and _is_kept_by(table, accounts) else table
        for name, table in tables.items()
    }
    room = WORLD_CHARACTERS
    shown: Object = {}
    for name in sorted(own, key=lambda name: _size(own[name])):
        shown[name] = _within(own[name], room // (len(own) - len(shown)), chance)
        room -= _size(shown[name])
    return {name: shown[name] for name in own}


def _is_kept_by(table: Json, accounts: Sequence[str]) -> bool:
    return isinstance(table, dict) and table.keys() <= set(accounts)


def _within(value: Json, room: int, chance: random.Random) -> Json:
    """As many whole rows as fit, drawn at random and in their own order. If none does, part of one."""
    if _size(value) <= room:
        return value
    if not (value and isinstance(value, dict | list) and room > 0):
        return f"{str(value)[: max(room, 0)]}…" if isinstance(value, str) else None
    rows = value if isinstance(value, dict) else dict(enumerate(value))
    keys, kept = _shuffled(list(rows), chance), {}
    for key in keys:
        if (size := _size([key, rows[key]])) <= room:
            kept[key] = rows[key]
            room -= size
    kept = kept or {keys[0]: _within(rows[keys[0]], room - _size([keys[0], None]), chance)}
    ordered = {key: kept[key] for key in rows if key in kept}
    return ordered if isinstance(value, dict) else list(ordered.values())


def _shuffled(items: Sequence[Json], chance: random.Random) -> list[Json]:
    return chance.sample(items, len(items))


def _size(value: Json) -> int:
    return len(json_text(value))
