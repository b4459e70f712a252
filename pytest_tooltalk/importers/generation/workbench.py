"""The tools and the world that drafts are written for, and the means to try one out."""

from collections.abc import Sequence
from pathlib import Path

from plugins_sim.builtin import PLUGINS
from plugins_sim.call import Session
from plugins_sim.tool import Plugin
from plugins_sim.validation import suggestion
from plugins_sim.values import Object
from plugins_sim.world import OPENING_TOKEN, Snapshot, World
from pytest_tooltalk.conversation.header import DEFAULT_NOW
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.writer import dump
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.importers.output import relative_path, trial_file


class Workbench:
    """Raises BadOption or BadFile if there are no tools to write for.

    Args:
        folder: Where the conversations go. It must exist.
        own: The project's plugins.
        chosen: The names of the plugins to write for. With none: the project's, or else the built-in ones.
        catalogue: A file of tools to write for instead.
    """

    def __init__(
        self, folder: Path, own: Sequence[Plugin], chosen: Sequence[str], catalogue: Path | None
    ) -> None:
        self.folder = folder
        self.loader = Loader(own)
        self._plugins = {plugin.name: plugin for plugin in (*PLUGINS, *own)}
        if unknown := next((name for name in chosen if name not in self._plugins), None):
            raise BadOption(f"--plugin {unknown}: there is none.{suggestion(unknown, self._plugins)}")
        self._chosen = list(dict.fromkeys(chosen or [plugin.name for plugin in own]))
        self._catalogue = catalogue and relative_path(catalogue, folder)
        empty = self.load(dump(self._offer(()) | {"turns": [{"user": "Hello."}]}))
        self.tools, self._state = empty.tools, empty.conversation.state
        if not self.tools:
            raise BadOption("These plugins have no tools. Declare some, or name others with --plugin.")

    @property
    def accounts(self) -> list[str]:
        """Who can be logged in. Empty unless the tools are built-in ones, which alone need an account."""
        groups = {tool.groups[0] for tool in self.tools.values() if tool.simulated}
        built_in = any(self._plugins[group] in PLUGINS for group in groups)
        return list(self._state.get("accounts", ())) if built_in else []

    def tables(self, tools: Sequence[str]) -> Object:
        """The starting state of these tools' plugins."""
        plugins = [self._plugins[self.tools[name].groups[0]] for name in tools if self.tools[name].simulated]
        names = [name for plugin in plugins for name in (*plugin.tables, *plugin.state)]
        names += ["accounts"] if self.accounts else []
        return {name: self._state[name] for name in names if self._state.get(name)}

    def setting(self, tools: Sequence[str]) -> Object:
        """The keys of a conversation about these tools that are ours to set."""
        return {"now": str(DEFAULT_NOW), **self._offer(tools if len(tools) < len(self.tools) else ())}

    def world(self, user: str | None) -> World:
        session = Session(user, OPENING_TOKEN) if user else None
        return World(self.tools, Snapshot(self._state, DEFAULT_NOW, session))

    def load(self, text: str) -> Scenario:
        """Reads `text` as `tooltalk check` would in the folder. Raises BadFile."""
        with trial_file(self.folder / "draft.yaml", text) as path:
            [outline] = self.loader.outlines(path)
            return self.loader.scenario(outline)

    def _offer(self, only: Sequence[str]) -> Object:
        if self._catalogue:
            return {"tools": [{"file": self._catalogue, "only": list(only)} if only else self._catalogue]}
        return {"plugins": self._chosen} if self._chosen else {}
