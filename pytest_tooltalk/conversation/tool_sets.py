"""Decides which tools a conversation offers."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from plugins_sim.builtin import PLUGINS
from plugins_sim.tool import Plugin, Tool
from plugins_sim.validation import suggestion
from plugins_sim.world import ToolCrash
from pytest_tooltalk.conversation.digest import digest
from pytest_tooltalk.conversation.fields import Fields
from pytest_tooltalk.conversation.file_cache import FileCache
from pytest_tooltalk.conversation.header import CatalogueEntry, Header
from pytest_tooltalk.core.environment import EnvironmentFactory
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.errors import Problem
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue
from pytest_tooltalk.tools.catalogues.reader import read_catalogue
from pytest_tooltalk.tools.catalogues.selection import select

Provider = Plugin | EnvironmentFactory
"""What `tooltalk_plugins` may name."""


@dataclass(frozen=True, slots=True)
class ToolSet:
    tools: Mapping[str, Tool]
    digest: str
    providers: tuple[Provider, ...] = ()
    others: Sequence[Callable[[], Mapping[str, Tool]]] = ()
    """Where else a misspelt tool may be meant to come from. Reading a toolkit runs it, so they are lazy."""
    of_agent: bool = False

    @property
    def plugins(self) -> tuple[Plugin, ...]:
        return tuple(each for each in self.providers if isinstance(each, Plugin))

    @property
    def factories(self) -> tuple[EnvironmentFactory, ...]:
        return tuple(each for each in self.providers if not isinstance(each, Plugin))

    def _others(self) -> Iterator[Mapping[str, Tool]]:
        for read in self.others:
            with suppress(ToolCrash):  # It is reported for the conversations that use it.
                yield read()

    def knows(self, name: str) -> bool:
        return name in self.tools or any(name in tools for tools in self._others())

    def why_not(self, name: str) -> str:
        """What to tell the author of a call to a tool that is not offered."""
        if self.of_agent:
            advice = "If it gets the tool only as it runs, name a catalogue of it in `tools`."
            return f"The agent has no tool {name[:80]!r}.{suggestion(name[:80], self.tools)} {advice}"
        if tool := next((tools[name] for tools in self._others() if name in tools), None):
            remedy = f"Add {tool.groups[0]} to `plugins`" if tool.simulated else "Add it to `only`"
            return f"{name} is not offered in this conversation. {remedy}."
        known = [known for tools in (self.tools, *self._others()) for known in tools]
        advice = suggestion(name[:80], known) or (
            " Name its plugin in the ini key tooltalk_plugins, or its catalogue in `tools`."
        )
        return f"Unknown tool {name[:80]!r}.{advice}"

    def joined(self, other: "ToolSet") -> "ToolSet":
        """With the tools of `other`, which win where names clash."""
        tools, providers = {**self.tools, **other.tools}, (*self.providers, *other.providers)
        return ToolSet(tools, digest(self.digest, other.digest), providers, [*self.others, *other.others])

    def for_agent(self, own: Mapping[str, Tool]) -> "ToolSet":
        """An agent's own tools, each answered by the tool of that name here if there is one."""
        tools = {name: self.tools.get(name, tool) for name, tool in own.items()}
        used = (each for each in self.providers if any(tools.get(n) is t for n, t in each.tools.items()))
        return ToolSet(tools, digest(list(tools)), tuple(used), self.others, of_agent=True)


class PluginToolSets:
    """Sets made of the built-in plugins and the user's own. No toolkit runs before it is needed."""

    def __init__(self, own: Sequence[Provider]) -> None:
        self._own = tuple(own)
        self._all: tuple[Provider, ...] = (*PLUGINS, *own)
        self._readers = [partial(_tools_of, [each]) for each in self._all]
        self._sets: dict[tuple[Provider, ...], ToolSet] = {}

    def own(self) -> ToolSet:
        return self._of(self._own)

    def knows(self, name: str) -> bool:
        return self._of(()).knows(name)

    def everything(self) -> ToolSet:
        return self._of(self._all)

    def choose(self, header: Header, used: Collection[str]) -> ToolSet | None:
        chosen = self._named(header) if header.plugins else self._implied(used)
        own = (
            [name for each in chosen.providers if each not in PLUGINS for name in each.tools]
            if chosen
            else []
        )
        if len(set(own)) < len(own):
            clash = next(name for name in own if own.count(name) > 1)
            message = f"Two of your toolkits or plugins have a tool {clash}. Name one of them in `plugins`."
            header.fields.note(header.turns[0] if header.turns else Node("", 1), message)
            return None
        return chosen

    def _implied(self, used: Collection[str]) -> ToolSet:
        own_tools = self.own().tools
        built_in = not self._own or any(
            name in self._of(PLUGINS).tools and name not in own_tools for name in used
        )
        own = not built_in or any(name in own_tools for name in used)
        return self._of((*(PLUGINS if built_in else ()), *(self._own if own else ())))

    def _named(self, header: Header) -> ToolSet | None:
        known = {plugin.name: plugin for plugin in self._all}
        if unknown := [name for name in header.plugins if name not in known]:
            for name in unknown:
                advice = f"{suggestion(name[:60], known)} Your own are named in the ini key tooltalk_plugins."
                header.sources["plugins"].note(
                    header.keys["plugins"], f"Unknown plugin {name[:60]!r}.{advice}"
                )
            return None
        chosen = [known[name] for name in header.plugins]
        return self._of(tuple(plugin for plugin in self._all if plugin in chosen))

    def _of(self, providers: tuple[Provider, ...]) -> ToolSet:
        if providers not in self._sets:
            tools = _tools_of(providers)
            self._sets[providers] = ToolSet(tools, digest(list(tools)), providers, self._readers)
        return self._sets[providers]


class CatalogueToolSets:
    """Sets made from the files in a conversation's `tools`."""

    def __init__(self) -> None:
        self._files = FileCache(
            "catalogue",
            _DigestedCatalogue.read,
            if_no_file="To choose simulated plugins, write `plugins: [NAME]`.",
        )

    def warnings(self) -> list[Problem]:
        """What the catalogues that were read describe, and their tools do not show."""
        return [warning for each in self._files.read_so_far() for warning in each.tools.warnings]

    def choose(self, header: Header, used: Collection[str]) -> ToolSet | None:
        fields = header.sources["tools"]
        chosen = [self._entry(fields, entry, used, header.name) for entry in header.catalogues]
        sets = [each for each in chosen if each]
        if not sets or len(sets) < len(chosen):
            return None
        if len(sets) == 1:
            return sets[0]
        tools: dict[str, Tool] = {}
        for entry, each in zip(header.catalogues, sets, strict=True):
            if clash := next(
                (name for name, it in each.tools.items() if tools.get(name, it) is not it), None
            ):
                fields.note(entry.node, f"An earlier entry also offers {clash}. Narrow one with `only`.")
            tools.update(each.tools)
        others = [source for each in sets for source in each.others]
        return ToolSet(tools, digest([each.digest for each in sets]), others=others)

    def _entry(
        self, fields: Fields, entry: CatalogueEntry, used: Collection[str], seed: str
    ) -> ToolSet | None:
        if not (catalogue := self._files.get(entry.path, fields, entry.node)):
            return None
        if not (entry.only or entry.distractors or entry.actions or entry.lookups):
            return catalogue.whole
        try:
            tools = select(
                catalogue.tools,
                only=entry.only,
                distractors=entry.distractors,
                actions=entry.actions,
                lookups=entry.lookups,
                expected=[name for name in used if name in catalogue.tools],
                seed=seed,
            )
        except ValueError as error:
            fields.note(entry.node, str(error))
            return None
        return ToolSet(tools, catalogue.digest_of(tools), others=[lambda: catalogue.tools])


@dataclass
class _DigestedCatalogue:
    tools: Catalogue
    _digests: dict[tuple[str, bool], str] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "_DigestedCatalogue":
        return cls(read_catalogue(path))

    @cached_property
    def whole(self) -> ToolSet:
        return ToolSet(self.tools, self.digest_of(self.tools))

    def digest_of(self, chosen: Mapping[str, Tool]) -> str:
        keys = {(name, tool.action): tool for name, tool in chosen.items()}
        self._digests.update({key: digest(tool) for key, tool in keys.items() if key not in self._digests})
        return digest(sorted(self._digests[key] for key in keys))


def _tools_of(plugins: Iterable[Provider]) -> dict[str, Tool]:
    """A later plugin's tool shadows an earlier one of the same name."""
    return {name: tool for plugin in plugins for name, tool in plugin.tools.items()}
