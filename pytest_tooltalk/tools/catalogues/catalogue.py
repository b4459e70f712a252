"""A catalogue's tools, named uniquely and indexed for selection."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from plugins_sim.nesting import defaults_of, member_schema, narrowed
from plugins_sim.tool import Tool, ToolDefinition
from plugins_sim.values import Json, Object
from pytest_tooltalk.errors import Problem
from pytest_tooltalk.tools.catalogues.arguments import comparison_inside, comparisons, parameters_of
from pytest_tooltalk.tools.catalogues.default_result import DefaultResult
from pytest_tooltalk.tools.catalogues.keywords import described_default
from pytest_tooltalk.tools.catalogues.references import Omissions
from pytest_tooltalk.tools.catalogues.schemas import allows_null, nullable
from pytest_tooltalk.tools.catalogues.updates import is_update, makes_or_ends, may_update

READING_METHODS = ("get", "head", "options", "query")
_CLEARING = re.compile(r"\b(clear|remov|unset|unassign|delet|eras|reset)")


class ToolDescription(NamedTuple):
    """One tool as a catalogue describes it."""

    name: str
    description: str
    parameters: Object
    """An object schema."""
    result: Object
    action: bool
    groups: tuple[str, ...] = ()
    derived: bool = False
    """We made the name up. If the catalogue gives another tool the same name, that one keeps it."""
    updates: bool = False
    nullable: bool = False
    """Null clears a field that allows it. False where null only marks the optional fields."""
    credentials: tuple[str, ...] = ()
    kept: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class CatalogueTool(Tool):
    nullable: frozenset[str] | None = None
    """The arguments that allow null. None if this tool uses null only to mark optional fields."""
    credentials: tuple[str, ...] = ()
    """Parameters that are not offered. A conversation that gives them is read without them."""
    kept: frozenset[str] = frozenset()
    """The fields that an update leaves as they are when they are not sent, whatever their `default` says."""

    @cached_property
    def defaults(self) -> Object:
        members = self.parameters["properties"]
        described = {} if may_update(self) else {name: described_default(members[name]) for name in members}
        found = described | defaults_of(self.parameters)
        return {name: value for name, value in found.items() if value is not None and name not in self.kept}

    def cleared(self, given: Json) -> set[tuple[str, ...]]:
        if not (self.action and isinstance(given, dict) and (nulls := list(_nulls(given, self.parameters)))):
            return set()
        stated = {name: value for name, value in given.items() if value is not None}
        if is_update(self, stated):
            return {
                path for path, schema in nulls if _says_null_clears(schema) or self._takes_null(path, schema)
            }
        return {
            path for path, schema in nulls if _says_null_clears(schema) and not makes_or_ends(self, stated)
        }

    def _takes_null(self, path: tuple[str, ...], schema: Object | None) -> bool:
        """Whether null is a value at `path`. It always is in a map, whose keys have no `schema`."""
        if schema is None or self.nullable is None:
            return schema is None
        return allows_null(schema) if path[1:] else path[0] in self.nullable

    def offer(self, *, docs: bool = True) -> ToolDefinition:
        """Allows null for the arguments that it clears. `parameters` does not, so digests stay the same."""
        offer = super().offer(docs=docs)
        if not self._clearable:
            return offer
        schema = offer["function"]["parameters"]
        members = schema["properties"] | {
            name: nullable(schema["properties"][name]) for name in self._clearable
        }
        return {**offer, "function": {**offer["function"], "parameters": schema | {"properties": members}}}

    @cached_property
    def _clearable(self) -> set[str]:
        members = self.parameters["properties"] if self.action else {}
        stated = {name for name, schema in members.items() if _says_null_clears(schema)}
        if (stated or self.nullable) and may_update(self):
            return stated.union(self.nullable or ())
        return set() if makes_or_ends(self, {}) else stated


class Catalogue(dict[str, Tool]):
    """Tools by name. Conversations share it, so it must not be changed."""

    omissions: Omissions | None = None

    @classmethod
    def of(cls, entries: Sequence[ToolDescription], group: str) -> "Catalogue":
        """`group` is the category of the entries that have none."""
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


def cleared(tool: Tool, given: Json) -> set[tuple[str, ...]]:
    """The paths of the fields that the nulls in a call's arguments clear. Any other counts as left out."""
    return tool.cleared(given) if isinstance(tool, CatalogueTool) else set()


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
    parameters = parameters_of(entry.parameters)
    stated = entry.parameters.get("properties", {})
    allowing = frozenset(key for key in parameters["properties"] if allows_null(stated.get(key, {})))
    return CatalogueTool(
        name,
        entry.description,
        parameters,
        DefaultResult(entry.result),
        action=entry.action,
        groups=tuple(dict.fromkeys(filter(None, entry.groups))) or (group,),
        compare=comparisons(parameters, action=entry.action),
        simulated=False,
        updates=entry.action and entry.updates,
        compare_inside=partial(comparison_inside, action=entry.action),
        nullable=allowing if entry.nullable else None,
        credentials=entry.credentials,
        kept=entry.kept,
    )


def _nulls(
    value: Json, schema: Json, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Object | None]]:
    """Each field that is null, with its schema, or with None if it is the key of a map."""
    schema = narrowed(schema, value)
    for position, item in enumerate(value if isinstance(value, list) else ()):
        yield from _nulls(item, schema.get("items"), (*path, str(position)))
    for key, item in value.items() if isinstance(value, dict) else ():
        if item is not None:
            yield from _nulls(item, member_schema(schema, key), (*path, key))
        elif key in schema.get("properties", ()):
            yield (*path, key), schema["properties"][key]
        elif schema.get("additionalProperties", "properties" not in schema and "anyOf" not in schema):
            yield (*path, key), None


def _says_null_clears(schema: Object | None) -> bool:
    """Whether a sentence of the description is like "Pass null to remove the date"."""
    text = schema.get("description", "").lower() if schema else ""
    return "null" in text and any("null" in each and _CLEARING.search(each) for each in text.split(". "))
