"""Chooses the tools to offer, under names that every endpoint accepts."""

import hashlib
import re
from dataclasses import dataclass

from plugins_sim.tool import Tool
from plugins_sim.values import Object
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.scenario import Scenario

_SAFE_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


@dataclass(frozen=True)
class OfferedTools:
    tools: dict[str, Tool]
    """By their own names."""
    wire_names: dict[str, str]
    """From a tool's own name to the one that models see, where the two differ."""
    docs: bool

    @classmethod
    def of(cls, scenario: Scenario, settings: Settings) -> "OfferedTools":
        tools = _chosen(scenario, settings.tools)
        wire_names: dict[str, str] = {}
        for name in (name for name in tools if not _SAFE_NAME.fullmatch(name)):
            safe = re.sub(r"[^A-Za-z0-9_-]", "_", name)
            if safe in tools or safe in wire_names.values() or len(safe) > 64:
                safe = f"{safe[:55]}_{hashlib.sha256(ascii(name).encode()).hexdigest()[:8]}"
            wire_names[name] = safe
        return cls(tools, wire_names, settings.docs)

    def wire_name(self, name: str) -> str:
        return self.wire_names.get(name, name)

    def own_name(self, name: str) -> str:
        return next((own for own, wire in self.wire_names.items() if wire == name), name)

    def listing(self) -> list[Object]:
        """The tools in OpenAI's chat format. Their insides are shared between turns."""
        offers = ((name, tool.offer(docs=self.docs)) for name, tool in self.tools.items())
        return [
            offer | {"function": offer["function"] | {"name": self.wire_names[name]}}
            if name in self.wire_names
            else offer
            for name, offer in offers
        ]


def _chosen(scenario: Scenario, choice: str) -> dict[str, Tool]:
    """A conversation that names no tool is offered all, or it could not be failed."""
    names = {tool.name for tool in scenario.expected_tools()}
    names |= {pattern.tool for step in scenario.steps for pattern in step.turn.forbidden}
    if choice == "all" or not names:
        return dict(scenario.tools)
    groups = (
        {group for name in names for group in scenario.tools[name].groups} if choice == "plugin" else set()
    )
    return {name: tool for name, tool in scenario.tools.items() if name in names or groups & set(tool.groups)}
