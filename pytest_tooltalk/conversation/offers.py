"""Decides which tools a conversation offers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from plugins_sim.builtin import PLUGINS
from plugins_sim.tool import Plugin, Tool
from plugins_sim.validation import suggestion
from pytest_tooltalk.conversation.digest import digest
from pytest_tooltalk.conversation.fields import Fields
from pytest_tooltalk.conversation.file_cache import FileCache
from pytest_tooltalk.conversation.header import CatalogueEntry, Header
from pytest_tooltalk.tools.catalogues.reader import read_catalogue
from pytest_tooltalk.tools.catalogues.selection import select


@dataclass(frozen=True, slots=True)
class ToolSet:
    tools: Mapping[str, Tool]
    digest: str
    plugins: tuple[Plugin, ...] = ()
    others: Sequence[Mapping[str, Tool]] = ()
    """Where else a misspelt tool may be meant to come from."""

    def why_not(self, name: str) -> str:
        """What to tell the author of a call to a tool that is not offered."""
        if tool := next((tools[name] for tools in self.others if name in tools), None):
            remedy = f"Add {tool.groups[0]} to `plugins`" if self.plugins else "Add it to `only`"
            return f"{name} is not offered in this conversation. {remedy}."
        known = [known for tools in (self.tools, *self.others) for known in tools]
        advice = suggestion(name[:80], known) or (
            " Name its plugin in the ini key tooltalk_plugins, or its catalogue in `tools`."
        )
        return f"Unknown tool {name[:80]!r}.{advice}"


class PluginToolSets:
    """Offers made of the built-in plugins and the user's own."""

    def __init__(self, own: Sequence[Plugin]) -> None:
        self._own = tuple(own)
        self._own_tools = _tools_of(own)
        self._offers: dict[tuple[Plugin, ...], ToolSet] = {}
        self._all_tools = _tools_of((*PLUGINS, *own))

    def everything(self) -> ToolSet:
        return self._of((*PLUGINS, *self._own))

    def choose(self, fields: Fields, header: Header, used: Collection[str]) -> ToolSet | None:
        if header.plugins:
            return self._named(fields, header)
        built_in = not self._own or any(
            name in self._all_tools and name not in self._own_tools for name in used
        )
        own = not built_in or any(name in self._own_tools for name in used)
        return self._of((*(PLUGINS if built_in else ()), *(self._own if own else ())))

    def _named(self, fields: Fields, header: Header) -> ToolSet | None:
        known = {plugin.name: plugin for plugin in (*PLUGINS, *self._own)}
        if unknown := [name for name in header.plugins if name not in known]:
            for name in unknown:
                advice = f"{suggestion(name[:60], known)} Your own are named in the ini key tooltalk_plugins."
                fields.note(header.keys["plugins"], f"Unknown plugin {name[:60]!r}.{advice}")
            return None
        chosen = {known[name] for name in header.plugins}
        return self._of(tuple(plugin for plugin in (*PLUGINS, *self._own) if plugin in chosen))

    def _of(self, plugins: tuple[Plugin, ...]) -> ToolSet:
        if plugins not in self._offers:
            tools = _tools_of(plugins)
            self._offers[plugins] = ToolSet(tools, digest(list(tools)), plugins, [self._all_tools])
        return self._offers[plugins]


class CatalogueToolSets:
    """Offers made from the files in a conversation's `tools`."""

    def __init__(self) -> None:
        self._files = FileCache(
            "catalogue",
            _DigestedCatalogue.read,
            if_no_file="To choose simulated plugins, write `plugins: [NAME]`.",
        )

    def choose(self, fields: Fields, header: Header, used: Collection[str]) -> ToolSet | None:
        chosen = [self._entry(fields, entry, used, header.name) for entry in header.catalogues]
        offers = [offer for offer in chosen if offer]
        if not offers or len(offers) < len(chosen):
            return None
        if len(offers) == 1:
            return offers[0]
        tools: dict[str, Tool] = {}
        for entry, offer in zip(header.catalogues, offers, strict=True):
            if clash := next(
                (name for name, it in offer.tools.items() if tools.get(name, it) is not it), None
            ):
                fields.note(entry.node, f"An earlier entry also offers {clash}. Narrow one with `only`.")
            tools.update(offer.tools)
        others = [source for offer in offers for source in offer.others]
        return ToolSet(tools, digest([offer.digest for offer in offers]), others=others)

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
        return ToolSet(tools, catalogue.digest_of(tools), others=[catalogue.tools])


@dataclass
class _DigestedCatalogue:
    tools: Mapping[str, Tool]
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


def _tools_of(plugins: Iterable[Plugin]) -> dict[str, Tool]:
    """A later plugin's tool shadows an earlier one of the same name."""
    return {name: tool for plugin in plugins for name, tool in plugin.tools.items()}
