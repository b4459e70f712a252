"""The protocol of whatever answers an assistant's calls."""

from collections.abc import Mapping
from typing import Protocol

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import Json
from plugins_sim.world import Snapshot


class Environment(Protocol):
    """One fresh world. Calls come one at a time, but not always from the same thread."""

    def execute(self, name: str, arguments: Json) -> Call:
        """Runs a call whose arguments are a mapping or JSON text. Raises ToolCrash if the tool breaks."""

    def state(self) -> Mapping[str, Json]:
        """The tables as they are now, which nobody may change. Empty if it cannot show any."""

    def close(self) -> None:
        """Releases what it holds. Raises ToolCrash if that breaks."""


class EnvironmentFactory(Protocol):
    """A named set of tools, and the way to a fresh environment that answers them."""

    @property
    def name(self) -> str: ...

    @property
    def safe_in_collection(self) -> bool:
        """False if `tools` or `open` runs the user's real code, which must wait until a test runs."""

    @property
    def tools(self) -> Mapping[str, Tool]: ...

    def open(self, start: Snapshot) -> Environment:
        """`start` has the conversation's clock, user and tables, for an environment that can use them."""
