"""Turns conversation files into scripts, in two steps so that collecting tests stays cheap."""

import os
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from plugins_sim.tool import Plugin
from plugins_sim.world import Snapshot, World
from pytest_tooltalk.conversation.digest import digest
from pytest_tooltalk.conversation.fields import Fields
from pytest_tooltalk.conversation.header import DEFAULT_NOW, Header, read_header
from pytest_tooltalk.conversation.locations import bundled_folder, conversation_files
from pytest_tooltalk.conversation.offers import CatalogueToolSets, PluginToolSets, ToolSet
from pytest_tooltalk.conversation.turn_reader import TurnReader
from pytest_tooltalk.conversation.worlds import State, Worlds
from pytest_tooltalk.core.conversation import Conversation, TurnSpec
from pytest_tooltalk.core.scenario import Scenario, build_scenario
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.documents.source import read_documents
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.tools.catalogues.reader import is_catalogue

__all__ = ["Loader", "Outline", "conversation_files"]


@dataclass(frozen=True, slots=True)
class Outline:
    """What is known of a conversation before its tools and world are read."""

    name: str
    path: Path
    line: int
    tags: tuple[str, ...]
    tool_names: tuple[str, ...]
    """The tools that its calls and alternatives expect."""
    uses_catalogues: bool
    forbidden_names: tuple[str, ...] = field(repr=False)
    packed: bytes = field(repr=False)
    """Its nodes, pickled: a fraction of their size, and faster to get back than by parsing again."""


class Loader:
    """Reads conversations. Each method raises BadFile with every problem that it finds.

    Args:
        plugins: The user's own. The bundled benchmark is read without them.
    """

    def __init__(self, plugins: Sequence[Plugin] = ()) -> None:
        self._project = _Plugins(plugins)
        self._benchmark = _Plugins(()) if plugins else self._project
        self._catalogues = CatalogueToolSets()

    def outlines(self, path: Path) -> list[Outline]:
        """The conversations of a file, checked for structure only. A catalogue has none."""
        fields = Fields(path)
        outlines = _outlines(fields)
        fields.raise_problems()
        return outlines

    def scenario(self, outline: Outline) -> Scenario:
        """The conversation with its tools and world, once the simulator has run its ground truth."""
        fields = Fields(outline.path)
        scenario = self._scenario(fields, outline)
        fields.raise_problems()
        assert scenario is not None
        return scenario

    def scenarios(self, path: Path) -> list[Scenario]:
        """A file's scripts. Problems of structure do not hide those with tools, worlds or ground truth."""
        fields = Fields(path)
        scenarios = []
        for outline in _outlines(fields):
            try:
                scenarios.append(self.scenario(outline))
            except BadFile as error:
                fields.problems.extend(error.problems)
        fields.raise_problems()
        return scenarios

    def world(self) -> World:
        """Every plugin's tools on the default state, at the default time, with nobody logged in."""
        offer = self._project.offers.everything()
        return World(offer.tools, Snapshot(self._project.worlds(offer).default.tables, DEFAULT_NOW))

    def _scenario(self, fields: Fields, outline: Outline) -> Scenario | None:
        header = read_header(fields, pickle.loads(outline.packed))
        plugins = self._plugins_for(outline.path)
        offers = self._catalogues if outline.uses_catalogues else plugins.offers
        offer = offers.choose(fields, header, (*outline.tool_names, *outline.forbidden_names))
        state = plugins.worlds(offer).state(fields, header) if offer else None
        turns = _turns(fields, header, offer)
        if not (offer and state):
            return None
        try:
            return build_scenario(_conversation(outline, header, turns, offer, state), offer.tools)
        except BadFile as error:
            fields.problems.extend([_with_doubt(problem, fields.problems) for problem in error.problems])
            return None

    def _plugins_for(self, path: Path) -> "_Plugins":
        if self._benchmark is self._project or Path(os.path.realpath(path)).is_relative_to(bundled_folder()):
            return self._benchmark
        return self._project


class _Plugins:
    """The offers and worlds that follow from one list of the user's plugins."""

    def __init__(self, own: Sequence[Plugin]) -> None:
        self._own = tuple(own)
        self._worlds: dict[tuple[Plugin, ...], Worlds] = {}
        self.offers = PluginToolSets(self._own)

    def worlds(self, offer: ToolSet) -> Worlds:
        if offer.plugins not in self._worlds:
            self._worlds[offer.plugins] = Worlds(offer.plugins, self._own)
        return self._worlds[offer.plugins]


def _outlines(fields: Fields) -> list[Outline]:
    """The outlines of all that can be read, faulty or not."""
    if _is_catalogue(fields.path):
        return []
    outlines, unnamed = [], []
    try:
        for root, problems, traps in read_documents(fields.path):
            fields.problems += [*problems, *traps]
            header = read_header(fields, root)
            outlines.append(_outline(fields, root, header))
            if "name" not in header.keys:
                unnamed.append(root.line)
    except BadFile as error:
        fields.problems.extend(error.problems)
    if not outlines and not fields.problems:
        message = "The file is empty, so it has no turns. Write a conversation in it, or remove it."
        fields.problems.append(Problem(fields.path, 1, message))
    if len(outlines) > 1:
        fields.problems.extend(_naming_problems(outlines, set(unnamed)))
    return outlines


def _is_catalogue(path: Path) -> bool:
    try:
        return path.is_file() and is_catalogue(path)
    except OSError:
        # Reading it as a conversation says what is wrong.
        return False


def _outline(fields: Fields, root: Node, header: Header) -> Outline:
    turns = _turns(fields, header, None)
    expected = (call.tool for turn in turns for calls in (turn.calls, *turn.alternatives) for call in calls)
    forbidden = (call.tool for turn in turns for call in turn.forbidden)
    return Outline(
        name=header.name,
        path=fields.path,
        line=root.line,
        tags=header.tags,
        tool_names=tuple(dict.fromkeys(expected)),
        uses_catalogues="tools" in header.keys,
        forbidden_names=tuple(dict.fromkeys(forbidden)),
        packed=pickle.dumps(root),
    )


def _turns(fields: Fields, header: Header, offer: ToolSet | None) -> tuple[TurnSpec, ...]:
    reader = TurnReader(fields, offer)
    return tuple(reader.read(node, live=header.live) for node in header.turns)


def _naming_problems(outlines: list[Outline], unnamed: set[int]) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for each in outlines:
        if each.line in unnamed:
            yield Problem(
                each.path, each.line, "The file holds several conversations. Give this one a `name`."
            )
        elif (line := first.setdefault(each.name, each.line)) != each.line:
            yield Problem(
                each.path, each.line, f"Duplicate name {each.name!r}, first on line {line}. Rename one."
            )


def _conversation(
    outline: Outline, header: Header, turns: tuple[TurnSpec, ...], offer: ToolSet, state: State
) -> Conversation:
    return Conversation(
        name=header.name,
        path=outline.path,
        turns=turns,
        now=header.now,
        live=header.live,
        description=header.description,
        tags=header.tags,
        location=header.location,
        user=header.user,
        state=state.tables,
        digest=digest(
            turns, header.now, header.live, header.location, header.user, state.digest, offer.digest
        ),
        line=outline.line,
    )


def _with_doubt(problem: Problem, known: list[Problem]) -> Problem:
    """Calls that could not be read were not run, so a later one may fail only for want of them."""
    earlier = [each.line for each in known if each.line and each.line < (problem.line or 0)]
    if not earlier:
        return problem
    return problem._replace(message=f"{problem.message} Mend line {min(earlier)} first: it may be the cause.")
