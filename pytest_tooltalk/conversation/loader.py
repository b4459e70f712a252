"""Turns conversation files into scenarios, in two steps so that collecting tests stays cheap."""

import copy
import os
import pickle
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path

from plugins_sim.tool import Plugin, Tool
from plugins_sim.world import Snapshot, ToolCrash, World
from pytest_tooltalk.conversation.defaults import Defaults
from pytest_tooltalk.conversation.digest import digest
from pytest_tooltalk.conversation.fields import Fields
from pytest_tooltalk.conversation.ground_truth import build_scenario
from pytest_tooltalk.conversation.header import DEFAULT_NOW, Header, read_header
from pytest_tooltalk.conversation.locations import bundled_folder, conversation_files
from pytest_tooltalk.conversation.tool_rule_reader import SuiteRules, read_rules
from pytest_tooltalk.conversation.tool_sets import CatalogueToolSets, PluginToolSets, Provider, ToolSet
from pytest_tooltalk.conversation.turn_reader import TurnReader
from pytest_tooltalk.conversation.worlds import State, Worlds
from pytest_tooltalk.core.conversation import MAX_CALLS, MAX_EXCHANGES, Conversation, TurnSpec
from pytest_tooltalk.core.scenario import Scenario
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
    plugins: tuple[str, ...]
    """Those that it names."""
    live: bool
    needs_model_judge: bool
    """It has a `judge` rule."""
    forbidden_names: tuple[str, ...] = field(repr=False)
    packed: bytes = field(repr=False)
    """Its nodes, pickled: a fraction of their size, and faster to get back than by parsing again."""


class Loader:
    """Reads conversations. Each method raises BadFile with every problem that it finds.

    Args:
        plugins: The user's own plugins and toolkits. The bundled benchmark is read without them.
        agent_tools: The tools that the agent under test brings with it. Only these are then offered.
    """

    def __init__(
        self, plugins: Sequence[Provider] = (), agent_tools: Mapping[str, Tool] | None = None
    ) -> None:
        self._project = _Plugins(plugins)
        self._benchmark = _Plugins(()) if plugins else self._project
        self._catalogues = CatalogueToolSets()
        self._defaults = Defaults()
        self._agent_tools = agent_tools
        self._offered_below: dict[Path, list[ToolSet]] = {}

    def for_agent(self, tools: Mapping[str, Tool]) -> "Loader":
        """A loader for an agent that brings its own tools. It shares what this one has read."""
        other = copy.copy(self)
        other._agent_tools = tools
        return other

    def outlines(self, path: Path) -> list[Outline]:
        """The conversations of a file, checked for structure only. A catalogue has none."""
        fields = Fields(path)
        outlines = self._outlines(fields)
        fields.raise_problems()
        return outlines

    def is_safe_in_collection(self, outline: Outline) -> bool:
        """False if building its scenario may run the user's real code, which must wait until a test runs."""
        only_canned = outline.uses_catalogues and not outline.plugins and self._agent_tools is None
        # The rules of a defaults file may name a toolkit's tools, and checking those names runs it.
        shares_rules = any(
            file.keys.keys() & {"rules", "allowed"} for file in self._defaults.above(outline.path)
        )
        return (only_canned and not shares_rules) or self._plugins_for(outline.path).safe_in_collection

    def scenario(self, outline: Outline) -> Scenario:
        """The conversation with its tools and world, once its ground truth has been run."""
        fields = Fields(outline.path)
        scenario = self._scenario(fields, outline)
        fields.raise_problems()
        assert scenario is not None
        return scenario

    def scenarios(self, path: Path) -> list[Scenario]:
        """A file's scenarios. Problems of structure do not hide those with tools, worlds or ground truth."""
        fields = Fields(path)
        scenarios = []
        for outline in self._outlines(fields):
            try:
                scenarios.append(self.scenario(outline))
            except BadFile as error:
                fields.problems.extend(error.problems)
        fields.raise_problems()
        return scenarios

    def warnings(self) -> list[Problem]:
        """What the catalogues read so far describe, and their tools cannot show."""
        return self._catalogues.warnings()

    def world(self) -> World:
        """Every plugin's tools on the default state, at the default time, with nobody logged in."""
        plugins = _Plugins(self._project.simulated)
        offered = plugins.sets.everything()
        return World(offered.tools, Snapshot(plugins.worlds(offered).default.tables, DEFAULT_NOW))

    def _outlines(self, fields: Fields) -> list[Outline]:
        """The outlines of all that can be read, faulty or not."""
        if _is_catalogue(fields.path):
            return []
        outlines, unnamed = [], []
        try:
            for root, problems, traps in read_documents(fields.path):
                fields.problems += [*problems, *traps]
                header = read_header(fields, root, self._defaults.above(fields.path))
                outlines.append(_outline(root, header))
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

    def _scenario(self, fields: Fields, outline: Outline) -> Scenario | None:
        header = self._header(fields, outline)
        plugins = self._plugins_for(outline.path)
        try:
            offered = self._tool_set(header, plugins, (*outline.tool_names, *outline.forbidden_names))
        except ToolCrash as crash:
            raise BadFile.at(outline.path, outline.line, str(crash)) from crash
        state = plugins.worlds(offered).state(fields, header) if offered else None
        if offered and offered.factories and not offered.plugins:
            for key in header.keys.keys() & {"state", "world"}:
                message = f"A toolkit makes its own state, so `{key}` cannot reach it. Put the rows there."
                header.sources[key].note(header.keys[key], message)
        rules = read_rules(header, offered, self._is_known_below)
        if offered and rules.tools:
            offered = replace(offered, tools={**offered.tools, **rules.tools})
        turns = _turns(header, offered, rules)
        if not (offered and state):
            return None
        try:
            conversation = _conversation(outline, header, turns, rules, offered, state)
            return build_scenario(conversation, offered.tools, offered.factories)
        except BadFile as error:
            fields.problems.extend([_with_doubt(problem, fields.problems) for problem in error.problems])
            return None

    def _tool_set(self, header: Header, plugins: "_Plugins", used: Sequence[str]) -> ToolSet | None:
        sets = [self._catalogues.choose(header, used)] if "tools" in header.keys else []
        listed = sets[0].tools if sets and sets[0] else {}
        if self._agent_tools is not None and not header.plugins:
            # A built-in tool must not answer for an agent's own just because their names agree.
            is_bundled = Path(os.path.realpath(header.fields.path)).is_relative_to(bundled_folder())
            sets.append(plugins.sets.everything() if is_bundled else plugins.sets.own())
        elif header.plugins or not sets:
            sets.append(plugins.sets.choose(header, used))
        if None in sets:
            return None
        offered = reduce(ToolSet.joined, filter(None, sets))
        return offered if self._agent_tools is None else offered.for_agent({**listed, **self._agent_tools})

    def _is_known_below(self, folder: Path, name: str) -> bool:
        """Whether a plugin or toolkit has this tool, or the catalogue of any conversation in `folder`."""
        if self._plugins_for(folder).sets.knows(name):
            return True
        if folder not in self._offered_below:
            files = conversation_files([folder])
            outlines = (
                each for path in files for each in self._outlines(Fields(path)) if each.uses_catalogues
            )
            found = (self._catalogues.choose(self._header(Fields(each.path), each), ()) for each in outlines)
            self._offered_below[folder] = list(filter(None, found))
        return any(each.knows(name) for each in self._offered_below[folder])

    def _header(self, fields: Fields, outline: Outline) -> Header:
        return read_header(fields, pickle.loads(outline.packed), self._defaults.above(outline.path))

    def _plugins_for(self, path: Path) -> "_Plugins":
        if self._benchmark is self._project or Path(os.path.realpath(path)).is_relative_to(bundled_folder()):
            return self._benchmark
        return self._project


class _Plugins:
    """The tool sets and worlds that follow from one list of the user's plugins and toolkits."""

    def __init__(self, own: Sequence[Provider]) -> None:
        self.simulated = tuple(each for each in own if isinstance(each, Plugin))
        self.safe_in_collection = all(isinstance(each, Plugin) or each.safe_in_collection for each in own)
        self.sets = PluginToolSets(own)
        self._worlds: dict[tuple[Plugin, ...], Worlds] = {}

    def worlds(self, offered: ToolSet) -> Worlds:
        if offered.plugins not in self._worlds:
            self._worlds[offered.plugins] = Worlds(offered.plugins, self.simulated)
        return self._worlds[offered.plugins]


def _is_catalogue(path: Path) -> bool:
    try:
        return path.is_file() and is_catalogue(path)
    except OSError:
        # Reading it as a conversation says what is wrong.
        return False


def _outline(root: Node, header: Header) -> Outline:
    rules = read_rules(header, None)
    turns = _turns(header, None, rules)
    expected = [call for turn in turns for calls in (turn.calls, *turn.alternatives) for call in calls]
    forbidden = [call for turn in turns for call in turn.forbidden]
    matches = [
        *(call.match for call in (*expected, *forbidden)),
        *(rules.matches.get(c.tool, {}) for c in expected),
    ]
    all_rules = [*(turn.reply for turn in turns), *(rule for match in matches for rule in match.values())]
    return Outline(
        name=header.name,
        path=header.fields.path,
        line=root.line,
        tags=header.tags,
        tool_names=tuple(dict.fromkeys(call.tool for call in expected)),
        uses_catalogues="tools" in header.keys,
        plugins=header.plugins,
        live=header.live,
        needs_model_judge=any(rule and rule.judge for rule in all_rules),
        forbidden_names=tuple(dict.fromkeys(call.tool for call in forbidden)),
        packed=pickle.dumps(root),
    )


def _turns(header: Header, offered: ToolSet | None, rules: SuiteRules) -> tuple[TurnSpec, ...]:
    reader = TurnReader(header.fields, offered, rules)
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
    outline: Outline,
    header: Header,
    turns: tuple[TurnSpec, ...],
    rules: SuiteRules,
    offered: ToolSet,
    state: State,
) -> Conversation:
    meaning = [turns, header.now, header.live, header.location, header.user, state.digest, offered.digest]
    kinds = {name: [tool.action, tool.irreversible] for name, tool in rules.tools.items()}
    standard = [
        header.scoring,
        header.system,
        rules.allowed,
        rules.rules,
        kinds,
        header.max_calls,
        header.max_exchanges,
    ]
    # A conversation that uses none of these keys keeps the digest that it had before they existed.
    is_plain = standard == ["strict", None, (), {}, {}, MAX_CALLS, MAX_EXCHANGES]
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
        digest=digest(*meaning) if is_plain else digest(*meaning, standard),
        line=outline.line,
        scoring=header.scoring,
        system=header.system,
        allowed=rules.allowed,
        rules=rules.rules,
        max_calls=header.max_calls,
        max_exchanges=header.max_exchanges,
    )


def _with_doubt(problem: Problem, known: list[Problem]) -> Problem:
    """Calls that could not be read were not run, so a later one may fail only for want of them."""
    earlier = [each.line for each in known if each.line and each.line < (problem.line or 0)]
    if not earlier:
        return problem
    return problem._replace(message=f"{problem.message} Mend line {min(earlier)} first: it may be the cause.")
