"""Draws what each draft is to be about, from a seed."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from plugins_sim.tool import Tool
from plugins_sim.values import Json, Object, json_text
from pytest_tooltalk.importers.generation.workbench import Workbench

MAX_GROUPS = 3
MAX_TOOLS = 20
TOOL_CHARACTERS = 24_000
WORLD_CHARACTERS = 12_000
_SECRETS = {"password", "verification_code"}


@dataclass(frozen=True, slots=True)
class Brief:
    live: bool
    tools: tuple[Tool, ...]
    """Those that the author is shown. The first is to be at the centre."""
    user: str | None
    """Whose part of the world is shown, where the world has accounts."""
    world: Object
    setting: Object
    """The keys of the file that the author has no say in."""


def briefs(bench: Workbench, *, seed: int, live: bool) -> Iterator[Brief]:
    """Endless. Every tool is at the centre once before any is again."""
    chance = random.Random(seed)
    groups: dict[str, list[Tool]] = {}
    for tool in bench.tools.values():
        groups.setdefault(tool.groups[0], []).append(tool)
    accounts = bench.accounts
    for centre in cycle(_shuffled(list(bench.tools.values()), chance)):
        tools = _around(centre, groups, chance)
        names = [tool.name for tool in tools]
        user = chance.choice(accounts) if accounts else None
        world = _excerpt(_without_secrets(bench.tables(names), user, tools), user, accounts, chance)
        yield Brief(live, tools, user, world, bench.setting(names))


def _around(centre: Tool, groups: dict[str, list[Tool]], chance: random.Random) -> tuple[Tool, ...]:
    """The centre, its own plugin or category, then two others, as far as the limits allow."""
    others = _shuffled([name for name in groups if name != centre.groups[0]], chance)
    names = [centre.groups[0], *others][:MAX_GROUPS]
    tools, room = [centre], TOOL_CHARACTERS - _size(centre.offer())
    for tool in (tool for name in names for tool in _shuffled(groups[name], chance)):
        if len(tools) < MAX_TOOLS and tool is not centre and (size := _size(tool.offer())) <= room:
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
    """Of a table that is kept by account, only the user's part. Small tables leave room to the rest."""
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
