"""Test assistants that use tools. Import only from here: every other module may change."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plugins_sim.tool import Compare, Plugin, Refusal
    from plugins_sim.world import World
    from pytest_tooltalk.agents.turn import Turn
    from pytest_tooltalk.core.result import Result
    from pytest_tooltalk.tools.toolkit import Toolkit, toolkit

__all__ = ["Compare", "Plugin", "Refusal", "Result", "Toolkit", "Turn", "World", "toolkit"]

# Every pytest run imports this package, so the names are loaded on first use.
_HOMES = {
    "Compare": "plugins_sim.tool",
    "Plugin": "plugins_sim.tool",
    "Refusal": "plugins_sim.tool",
    "Result": "pytest_tooltalk.core.result",
    "Toolkit": "pytest_tooltalk.tools.toolkit",
    "Turn": "pytest_tooltalk.agents.turn",
    "World": "plugins_sim.world",
    "toolkit": "pytest_tooltalk.tools.toolkit",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)
