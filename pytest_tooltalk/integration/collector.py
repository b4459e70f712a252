"""Turns a YAML file into parametrized tests."""

import re
import types
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, cast

import pytest

from pytest_tooltalk.conversation.loader import Loader, Outline, conversation_files
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.integration.assistants import Assistant
from pytest_tooltalk.printable import printable

# A file is data: a tag must not skip its test, expect its failure or change how it is run.
_MARKS_WITH_POWERS = {
    *("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings"),
    *("asyncio", "anyio", "flaky", "timeout", "xdist_group"),
}


@dataclass
class CollectedConversation:
    """One conversation of a file. Its script is built on first use, since that may read a catalogue."""

    outline: Outline
    loader: Loader
    file: str
    bundled: bool

    @cached_property
    def scenario(self) -> Scenario:
        return self.loader.scenario(self.outline)

    @property
    def id(self) -> str:
        return f"{self.file}::{self.outline.name}"


@dataclass(frozen=True, slots=True)
class PlannedRun:
    """What one test runs."""

    source: CollectedConversation
    assistant: Assistant
    repeat: int
    id: str
    """Its part of the test's id, as pytest prints it."""


PLANNED_RUN = pytest.StashKey[PlannedRun]()


@dataclass(frozen=True)
class Plan:
    """What every file's tests have in common."""

    loader: Loader
    assistants: Sequence[Assistant]
    repeats: int
    perform: Callable[[pytest.FixtureRequest], None]
    known_marks: set[str]


class ConversationFile(pytest.Module):
    """A module that is made up rather than imported, so that pytest parametrizes it like any other."""

    def __init__(self, *, plan: Plan, bundled: bool = False, **node: Any) -> None:
        super().__init__(**node)
        self._plan, self._bundled = plan, bundled

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        module = self.obj = types.ModuleType(self.path.stem)
        module.__file__ = str(self.path)
        if not (parameters := [param for source in self._sources() for param in self._parameters(source)]):
            return []
        perform = self._plan.perform

        def test_conversation(request: pytest.FixtureRequest, conversation: PlannedRun) -> None:
            perform(request)

        test: Any = pytest.mark.parametrize("conversation", parameters)(test_conversation)
        if any(assistant.from_fixture for assistant in self._plan.assistants):
            test = pytest.mark.usefixtures("tooltalk_agent")(test)
        test.__test__ = True
        setattr(module, test.__name__, test)
        items: list[pytest.Function] = self.ihook.pytest_pycollect_makeitem(
            collector=self, name=test.__name__, obj=test
        )
        for item in items:
            entry = item.stash[PLANNED_RUN] = cast(PlannedRun, item.callspec.params["conversation"])
            item.extra_keyword_matches.update(self._keywords(entry.source))
        return items

    def _sources(self) -> list[CollectedConversation]:
        loader, file = self._plan.loader, self.nodeid
        try:
            sources = [
                CollectedConversation(outline, loader, file, self._bundled)
                for outline in loader.outlines(self.path)
            ]
            prepare(source for source in sources if not source.outline.uses_catalogues)
        except BadFile as error:
            raise self.CollectError(printable(str(error))) from None
        return sources

    def _parameters(self, source: CollectedConversation) -> Iterator[Any]:
        plan, marks = self._plan, [pytest.mark.tooltalk, *self._marks(source.outline.tags)]
        for assistant in plan.assistants:
            for repeat in range(plan.repeats):
                parts = [source.outline.name]
                parts += [assistant.slug] if len(plan.assistants) > 1 else []
                parts += [f"repeat{repeat + 1}"] if plan.repeats > 1 else []
                name = "-".join(parts)
                entry = PlannedRun(source, assistant, repeat, name.encode("unicode_escape").decode())
                yield pytest.param(entry, id=name, marks=marks)

    def _marks(self, tags: Iterable[str]) -> Iterator[pytest.MarkDecorator]:
        for tag in (tag for tag in tags if tag not in _MARKS_WITH_POWERS and not tag.startswith("_")):
            if tag not in self._plan.known_marks:
                self._plan.known_marks.add(tag)
                self.config.addinivalue_line("markers", f"{tag}: conversations with this tag")
            yield getattr(pytest.mark, tag)

    def _keywords(self, source: CollectedConversation) -> set[str]:
        """A catalogue is read for its categories only if `-k` could ask for one."""
        keywords = {*source.outline.tags, *source.outline.tool_names}
        if self.config.getoption("keyword") or not source.outline.uses_catalogues:
            try:
                groups = source.scenario.groups
            except BadFile:
                return keywords  # It is reported if the test is selected.
            keywords |= {re.sub(r"\s+", "_", group) for group in groups}
        return keywords


class BundledBenchmark(pytest.Directory):
    """Sits at the root directory, so that the root conftest applies and the install path is no keyword."""

    def __init__(self, *, plan: Plan, **node: Any) -> None:
        super().__init__(**node)
        self._plan = plan

    def collect(self) -> Iterator[ConversationFile]:
        folder = bundled_folder()
        for path in conversation_files([folder]):
            nodeid = (Path("conversations") / path.relative_to(folder)).as_posix()
            yield ConversationFile.from_parent(
                self, path=path, name=path.name, nodeid=nodeid, plan=self._plan, bundled=True
            )


def prepare(sources: Iterable[CollectedConversation]) -> None:
    """Builds the scripts, or raises BadFile with the problems of them all."""
    problems: list[Problem] = []
    for source in sources:
        try:
            _ = source.scenario
        except BadFile as error:
            problems += error.problems
    if problems:
        raise BadFile(dict.fromkeys(problems))
