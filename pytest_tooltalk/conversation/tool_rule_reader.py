"""Reads `rules` and `allowed`: what a suite says once about its tools."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from plugins_sim.tool import Tool
from pytest_tooltalk.conversation.fields import Fields, one_or_many
from pytest_tooltalk.conversation.header import Header, Stated
from pytest_tooltalk.conversation.rule_reader import read_matches
from pytest_tooltalk.conversation.tool_sets import ToolSet
from pytest_tooltalk.core.conversation import Rule, ToolRule
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.tools.catalogues.catalogue import as_kind


@dataclass
class SuiteRules:
    rules: dict[str, ToolRule] = field(default_factory=dict)
    matches: dict[str, Mapping[str, Rule]] = field(default_factory=dict)
    """By tool, the `match` rules of all its expected calls."""
    allowed: tuple[str, ...] = ()
    tools: dict[str, Tool] = field(default_factory=dict)
    """The tools whose kind a rule changes."""


def read_rules(
    header: Header, offered: ToolSet | None, is_known_below: Callable[[Path, str], bool] = lambda *_: False
) -> SuiteRules:
    """With no tools it checks structure only. A rule for a known tool that is not offered is left idle.

    A defaults file may name any tool that `is_known_below` its folder.
    """

    def tool_names(fields: Fields, node: Node | None, key: str) -> tuple[str, ...]:
        """A misspelt name would switch a rule off unseen."""
        for item in one_or_many(node):
            if offered and isinstance(name := item.value, str) and not offered.knows(name):
                is_shared = fields.path != header.fields.path
                if not (is_shared and is_known_below(fields.path.parent, name)):
                    fields.note(item, f"In `{key}`: {offered.why_not(name)}")
        return fields.texts(node, key)

    found = SuiteRules(allowed=tool_names(*header.stated("allowed"), "allowed"))
    for name, parts in (rule for rule in header.rules.items() if rule[1]):
        fields, first = next(iter(parts.values()))
        tool_names(fields, Node(name, first.line), "rules")
        after = tool_names(*parts["after"], "after") if "after" in parts else ()
        _read_rule(found, name, parts, after, offered.tools.get(name) if offered else None)
    return found


def _read_rule(
    found: SuiteRules, name: str, parts: Mapping[str, Stated], after: tuple[str, ...], tool: Tool | None
) -> None:
    flags = {
        key: Fields.flag(*parts[key], key) for key in ("confirm", "lookup", "irreversible") if key in parts
    }
    found.matches[name] = read_matches(*parts["match"], tool, None) if "match" in parts else {}
    if not tool:
        return
    if "returns" in parts and tool.simulated:
        Fields.note(
            *parts["returns"], f"{name} has code that answers it, so `returns` cannot. Remove the key."
        )
    if name in after:
        Fields.note(*parts["after"], f"{name} cannot come after itself. Name another tool.")
    returns = parts["returns"][1].data() if "returns" in parts else None
    found.rules[name] = ToolRule(after, flags.get("confirm", False), returns)
    if flags.keys() - {"confirm"}:
        found.tools[name] = _of_kind(tool, flags.get("lookup"), flags.get("irreversible"))


@lru_cache(maxsize=1024)
def _of_kind(tool: Tool, lookup: bool | None, irreversible: bool | None) -> Tool:
    """Kept, so that conversations share the tool and its validator."""
    if lookup is not None:
        tool = replace(tool, action=not lookup) if tool.simulated else as_kind(tool, action=not lookup)
    return tool if irreversible is None else replace(tool, irreversible=irreversible)
