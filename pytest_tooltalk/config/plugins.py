"""Finds the user's own plugins and toolkits."""

from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from plugins_sim.tool import Plugin
from pytest_tooltalk.config.user_code import import_object
from pytest_tooltalk.errors import BadOption

if TYPE_CHECKING:
    from pytest_tooltalk.core.environment import EnvironmentFactory


def load_tool_sources(names: Sequence[str], root: Path) -> list["Plugin | EnvironmentFactory"]:
    """What the ini key names: all in a `module`, or one or a list at `module:attribute`.

    No toolkit is run, so the names of their tools are not known yet.
    """
    sources = list(dict.fromkeys(source for name in names for source in _sources_at(name, root)))
    _refuse_repeats("plugins", [source.name for source in sources])
    _refuse_repeats("tools", [name for each in sources if isinstance(each, Plugin) for name in each.tools])
    return sources


def _sources_at(name: str, root: Path) -> list["Plugin | EnvironmentFactory"]:
    try:
        found = import_object(name, root)
    except BadOption as error:
        raise BadOption(f"tooltalk_plugins: {error}") from error
    values: list[Any]
    if isinstance(found, ModuleType):
        values = list(filter(_is_source, vars(found).values()))
    else:
        values = list(found) if isinstance(found, list | tuple) else [found]
    if not values or not all(map(_is_source, values)):
        raise BadOption(
            f"tooltalk_plugins: {name!r} is neither a Plugin nor a toolkit, and holds none. "
            'At the top level of the module, write `shop = Plugin("shop")`, or put `@toolkit` on a function '
            "that returns a Toolkit."
        )
    return values


def _is_source(value: object) -> bool:
    # isinstance() with the protocol would read `tools`, which runs the user's code.
    return isinstance(value, Plugin) or hasattr(type(value), "safe_in_collection")


def _refuse_repeats(kind: str, names: list[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise BadOption(f"tooltalk_plugins: two {kind} are named {name!r}. Rename one of them.")
        seen.add(name)
