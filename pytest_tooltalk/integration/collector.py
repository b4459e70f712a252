"""Turns a YAML file into parametrized tests."""

import hashlib
import os
import re
import threading
import types
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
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
from pytest_tooltalk.reports.redaction import Redactor

# A file is data: a tag must not skip its test, expect its failure or change how it is run.
_MARKS_WITH_POWERS = {
    *("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings"),
    *("asyncio", "anyio", "flaky", "timeout", "xdist_group"),
}


@dataclass(eq=False)
class CollectedConversation:
    """One conversation of a file, shared by the tests of all its repeats."""

    outline: Outline
    plan: "Plan"
    file: str
    bundled: bool
    skip_reason: str | None
    """Set if a conftest.py skipped its whole folder."""
    _scenario: Scenario | None = None
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def id(self) -> str:
        return f"{self.file}::{self.outline.name}"

    @cached_property
    def safe_in_collection(self) -> bool:
        """False if building its scenario runs the user's real code, which must wait for its test."""
        return self.plan.loader.is_safe_in_collection(self.outline)

    @property
    def scenario(self) -> Scenario:
        """Built on first use, since that may read a catalogue or open a toolkit. Raises BadFile."""
        with self._lock:
            self._scenario = self._scenario or self.plan.loader.scenario(self.outline)
            return self._scenario

    def release(self) -> None:
        """A toolkit's scenario holds copies of its state, which may be megabytes."""
        if not self.safe_in_collection:
            self._scenario = None

    def known_groups(self) -> list[str]:
        """The plugins or categories that it expects, as far as they can be known without real code."""
        if not self.safe_in_collection:
            return list(self.outline.plugins or self.plan.toolkits)
        try:
            return self.scenario.groups
        except BadFile:
            return []  # It is reported if the test is selected.

    def length(self) -> int:
        """About how many requests it takes."""
        if self.safe_in_collection:
            with suppress(BadFile):
                return sum(len(step.turn.calls) + 1 for step in self.scenario.steps)
        return 2 * len(self.outline.tool_names)

    def contents(self) -> str:
        """Differs between two checkouts in which the conversation does not mean the same."""
        if self.safe_in_collection and not self.skip_reason:
            with suppress(BadFile):
                return f"{self.scenario.conversation.digest} {self.outline.tags}"
        path = self.outline.path
        files = [path, *(file for folder in path.parents for file in sorted(folder.glob("_tooltalk.y*ml")))]
        return hashlib.sha256(repr([file.read_bytes().splitlines() for file in files]).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class PlannedRun:
    """What one test runs."""

    source: CollectedConversation
    assistant: Assistant
    repeat: int
    id: str
    """Its part of the test's id, as pytest prints it."""


PLANNED_RUN = pytest.StashKey[PlannedRun]()


def label_of(item: Any) -> str:
    """The label of a test's assistant, with the parameters of the user's fixtures, as in `fixture[small]`."""
    planned: PlannedRun = item.stash[PLANNED_RUN]
    if len(item.callspec.params) == 1:
        return planned.assistant.label
    others = (part.strip("-") for part in item.callspec.id.rsplit(planned.id, 1))
    return f"{planned.assistant.label}[{'-'.join(filter(None, others))}]"


@dataclass(frozen=True)
class Plan:
    """What every file's tests have in common."""

    loader: Loader
    toolkits: Sequence[str]
    """The names of the project's toolkits."""
    assistants: Sequence[Assistant]
    repeats: int
    perform: Callable[[pytest.FixtureRequest], None]
    known_marks: set[str]

    @property
    def has_fixture_agent(self) -> bool:
        """Such an agent may bring its own tools, so a file's tools are not known until its test runs."""
        return any(assistant.from_fixture for assistant in self.assistants)


class ConversationFile(pytest.Module):
    """A module that is made up rather than imported, so that pytest parametrizes it like any other."""

    def __init__(
        self, *, plan: Plan, bundled: bool = False, skip_reason: str | None = None, **node: Any
    ) -> None:
        super().__init__(**node)
        self._plan, self._bundled, self._skip_reason = plan, bundled, skip_reason

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        module = self.obj = types.ModuleType(self.path.stem)
        module.__file__ = str(self.path)
        if not (parameters := [param for source in self._sources() for param in self._parameters(source)]):
            return []
        perform = self._plan.perform

        def test_conversation(request: pytest.FixtureRequest, conversation: PlannedRun) -> None:
            perform(request)

        test: Any = pytest.mark.parametrize("conversation", parameters)(test_conversation)
        if self._plan.has_fixture_agent:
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
        if not os.path.exists(self.path):  # noqa: PTH110 (Path.exists may raise)
            raise self.CollectError(
                printable(f"{file}: This link leads nowhere. Mend the link or remove it.")
            )
        try:
            sources = [
                CollectedConversation(outline, self._plan, file, self._bundled, self._skip_reason)
                for outline in loader.outlines(self.path)
            ]
            prepare(source for source in sources if not source.outline.uses_catalogues)
        except BadFile as error:
            raise self.CollectError(Redactor().message(error)) from None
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
            keywords |= {re.sub(r"\s+", "_", group) for group in source.known_groups()}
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
    """Builds the scenarios that can be built now, or raises BadFile with the problems of them all."""
    problems: list[Problem] = []
    for source in (each for each in sources if each.safe_in_collection and not each.skip_reason):
        try:
            _ = source.scenario
        except BadFile as error:
            problems += () if source.plan.has_fixture_agent else error.problems
    if problems:
        raise BadFile(dict.fromkeys(problems))
