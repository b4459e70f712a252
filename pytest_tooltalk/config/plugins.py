"""Finds the user's own Python plugins."""

from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from plugins_sim.tool import Plugin
from pytest_tooltalk.config.user_code import import_object
from pytest_tooltalk.errors import BadOption


def load_plugins(names: Sequence[str], root: Path) -> list[Plugin]:
    """The plugins that the ini key names: all in a `module`, or one or a list at `module:attribute`."""
    plugins = list(dict.fromkeys(plugin for name in names for plugin in _plugins_at(name, root)))
    _refuse_repeats("plugins", [plugin.name for plugin in plugins])
    _refuse_repeats("tools", [name for plugin in plugins for name in plugin.tools])
    return plugins


def _plugins_at(name: str, root: Path) -> list[Plugin]:
    try:
        found = import_object(name, root)
    except BadOption as error:
        raise BadOption(f"tooltalk_plugins: {error}") from error
    values: list[Any]
    if isinstance(found, ModuleType):
        values = [value for value in vars(found).values() if isinstance(value, Plugin)]
    else:
        values = list(found) if isinstance(found, list | tuple) else [found]
    if not values or not all(isinstance(value, Plugin) for value in values):
        raise BadOption(
            f"tooltalk_plugins: {name!r} is neither a Plugin nor a module or list that holds one. "
            'Declare one at the top level of the module, as in `shop = Plugin("shop")`.'
        )
    return values


def _refuse_repeats(kind: str, names: list[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise BadOption(f"tooltalk_plugins: two {kind} are named {name!r}. Rename one of them.")
        seen.add(name)
