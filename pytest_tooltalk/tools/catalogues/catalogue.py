"""A catalogue's tools, named uniquely and indexed for selection."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from plugins_sim.tool import Tool
from plugins_sim.values import Object
from pytest_tooltalk.errors import Problem
from pytest_tooltalk.tools.catalogues.arguments import comparison_inside, comparisons
from pytest_tooltalk.tools.catalogues.default_result import DefaultResult
from pytest_tooltalk.tools.catalogues.references import Omissions

READING_METHODS = ("get", "head", "options", "query")


class ToolDescription(NamedTuple):
    """One tool as a catalogue describes it."""

    name: str
    description: str
    parameters: Object
    result: Object
    action: bool
    groups: tuple[str, ...] = ()
    derived: bool = False
    """The name is ours, so it gives way to one that the catalogue states."""
    updates: bool = False


class Catalogue(dict[str, Tool]):
    """Tools by name. Conversations share it, so it must not be changed."""

    omissions: Omissions | None = None

    @classmethod
    def of(cls, entries: Sequence[ToolDescription], group: str) -> "Catalogue":
        """`group` is for the entries that have none."""
        return cls(
            (name, _tool(entry, name, group)) for entry, name in zip(entries, _names(entries), strict=True)
        )

    @cached_property
    def warnings(self) -> tuple[Problem, ...]:
        """What the files describe and the tools do not show. Finding the lines reads the files again."""
        return self.omissions.problems() if self.omissions else ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self)}

    @cached_property
    def members(self) -> dict[str, list[str]]:
        """The names of the tools in each category."""
        members: dict[str, list[str]] = {}
        for name, tool in self.items():
            for group in tool.groups:
                members.setdefault(group, []).append(name)
        return members

    @cached_property
    def selections(self) -> dict[object, dict[str, Tool]]:
        """Selections that no seed affects, kept so that conversations share them."""
        return {}


def as_kind(tool: Tool, *, action: bool) -> Tool:
    """`tool` as an action, or as a look-up."""
    if tool.action == action:
        return tool
    return replace(
        tool,
        action=action,
        compare=comparisons(tool.parameters, action=action),
        compare_inside=partial(comparison_inside, action=action),
        updates=action and tool.updates,
    )


def unique(names: Iterable[str], reserved: Iterable[str] = ()) -> Iterator[str]:
    """Each name, with `_2`, `_3` and so on after one that is reserved or came before."""
    names, used = list(names), set(reserved)
    spoken_for = used.union(names)
    counts: Counter[str] = Counter()
    for name in names:
        free = name
        while free in used or (free != name and free in spoken_for):
            counts[name] += 1
            free = f"{name}_{counts[name] + 1}"
        used.add(free)
        yield free


def _names(entries: Sequence[ToolDescription]) -> list[str]:
    stated = list(unique(entry.name for entry in entries if not entry.derived))
    derived = unique((entry.name for entry in entries if entry.derived), stated)
    remaining = iter(stated)
    return [next(derived if entry.derived else remaining) for entry in entries]


def _tool(entry: ToolDescription, name: str, group: str) -> Tool:
    return Tool(
        name,
        entry.description,
        entry.parameters,
        DefaultResult(entry.result),
        action=entry.action,
        groups=tuple(dict.fromkeys(filter(None, entry.groups))) or (group,),
        compare=comparisons(entry.parameters, action=entry.action),
        simulated=False,
        updates=entry.action and entry.updates,
        compare_inside=partial(comparison_inside, action=entry.action),
    )
