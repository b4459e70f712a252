"""Chooses the tools to offer, under names that every endpoint accepts.

Conversations and reports use a tool's own names. Models see its wire names, which differ only where some
endpoint would refuse the own one: `orders.find` is sent as `orders_find`, `DateSent<` as `DateSent_lt`.
"""

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from plugins_sim.tool import Tool, ToolDefinition
from plugins_sim.values import Json, Object, json_text
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.scenario import Scenario

# OpenAI limits the characters of a tool's name, Gemini its first one, and Anthropic those of an argument's.
_TOOL_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_ARGUMENT_NAME = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_SIGNS = {"<=": " lte ", ">=": " gte ", "!=": " ne ", "<": " lt ", ">": " gt "}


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
        return cls(tools, _renamed(tools, _TOOL_NAME, _safe_tool_name), settings.docs)

    def to_wire(self, name: str, arguments: Json) -> tuple[str, Json]:
        """A call as models see it. `arguments` is a mapping or JSON text, and comes back in the same form."""
        return self.wire_names.get(name, name), _with_keys(arguments, self._wire_arguments.get(name, {}))

    def from_wire(self, name: str, arguments: Json) -> tuple[str, Json]:
        """The reverse of `to_wire`. Unknown names and unreadable arguments stay as they are."""
        name = next((own for own, wire in self.wire_names.items() if wire == name), name)
        own = {wire: own for own, wire in self._wire_arguments.get(name, {}).items()}
        return name, _with_keys(arguments, own)

    def listing(self) -> list[ToolDefinition]:
        """The tools in OpenAI's chat format. They are shared between turns."""
        return list(self._listing)

    @cached_property
    def _listing(self) -> list[ToolDefinition]:
        return [self._on_wire(name, tool.offer(docs=self.docs)) for name, tool in self.tools.items()]

    def _on_wire(self, name: str, offer: ToolDefinition) -> ToolDefinition:
        renamed = self._wire_arguments.get(name)
        if not renamed and name not in self.wire_names:
            return offer
        function = offer["function"].copy()
        function["name"] = self.wire_names.get(name, name)
        if renamed:
            schema = function["parameters"]
            members = {
                renamed.get(key, key): _naming(key, member) if key in renamed and self.docs else member
                for key, member in schema["properties"].items()
            }
            required = [renamed.get(key, key) for key in schema.get("required", ())]
            function["parameters"] = schema | {"properties": members, "required": required}
        return {**offer, "function": function}

    @cached_property
    def _wire_arguments(self) -> dict[str, dict[str, str]]:
        """For each tool, like `wire_names` for its arguments."""
        return {
            name: _renamed(tool.parameters.get("properties", {}), _ARGUMENT_NAME, _safe_argument_name)
            for name, tool in self.tools.items()
        }


def _renamed(
    names: Collection[str], allowed: re.Pattern[str], made_safe: Callable[[str], str]
) -> dict[str, str]:
    """A new name for each that is not allowed. One that is taken or too long ends in a hash of the old."""
    renamed: dict[str, str] = {}
    if all(map(allowed.fullmatch, names)):
        return renamed
    taken = set(names)
    for name in (name for name in names if not allowed.fullmatch(name)):
        safe, hashed = made_safe(name), ascii(name)
        while safe in taken or not allowed.fullmatch(safe):
            hashed = hashlib.sha256(hashed.encode()).hexdigest()
            safe = f"{made_safe(name)[:55]}_{hashed[:8]}"
        renamed[name] = safe
        taken.add(safe)
    return renamed


def _safe_tool_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]|^(?=[0-9-])", "_", name)


def _safe_argument_name(name: str) -> str:
    for sign, word in _SIGNS.items():
        name = name.replace(sign, word)
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "_".join(re.findall(r"[A-Za-z0-9_.-]+", unaccented))


def _naming(own: str, member: Object) -> Object:
    """Other descriptions and the tool's refusals use the own name, so the model is told it."""
    return member | {"description": f"{member.get('description', '')} Stands for `{own}`.".lstrip()}


def _with_keys(arguments: Json, renamed: Mapping[str, str]) -> Json:
    if renamed and isinstance(arguments, str):
        try:
            return json_text(_with_keys(json.loads(arguments), renamed))
        except (ValueError, RecursionError):
            return arguments
    if not renamed or not isinstance(arguments, Mapping):
        return arguments
    # An argument given under both its names keeps both, so that the call is refused and loses no value.
    return {
        key if renamed.get(key) in arguments else renamed.get(key, key): v for key, v in arguments.items()
    }


def _chosen(scenario: Scenario, choice: str) -> dict[str, Tool]:
    """Those that the conversation needs, or with "plugin" their whole plugins.

    A conversation that expects and forbids nothing is offered all, or it could not be failed.
    """
    names = {tool.name for tool in scenario.expected_tools()}
    names |= {pattern.tool for step in scenario.steps for pattern in step.turn.forbidden}
    if choice == "all" or not names:
        return dict(scenario.tools)
    groups = (
        {group for name in names for group in scenario.tools[name].groups} if choice == "plugin" else set()
    )
    names.update(scenario.conversation.allowed)
    names.update(name for rule in scenario.conversation.rules.values() for name in rule.after)
    names.update(name for name, tool in scenario.tools.items() if tool.handoff)
    return {name: tool for name, tool in scenario.tools.items() if name in names or groups & set(tool.groups)}
