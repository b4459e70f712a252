"""Runs the conversation of each test, and puts its result on the test's report."""

import json
import os
import shlex
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple

import pytest

from pytest_tooltalk.agents.turn import Agent
from pytest_tooltalk.core.result import RunResult
from pytest_tooltalk.errors import BadOption, RunStopped
from pytest_tooltalk.evaluation.conversation_run import Case, ConversationRun
from pytest_tooltalk.evaluation.pool import Job, Pool
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.integration.assistants import Assistant, rerun_options
from pytest_tooltalk.integration.collector import PLANNED_RUN
from pytest_tooltalk.integration.lookahead import LookAhead
from pytest_tooltalk.integration.progress import wait_showing
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.gates import Gate
from pytest_tooltalk.reports.outcome import tolerates
from pytest_tooltalk.reports.recording import conversation_record
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.redaction import redacted


class Scored(NamedTuple):
    """What a test tells the controller. It travels as ASCII JSON, the only text that xdist always accepts."""

    assistant: int
    """A position among the assistants."""
    label: str
    """The assistant's label, with the parameters of the user's fixtures."""
    record: ConversationRecord | None
    stopped: str | None = None


_SCORED = pytest.StashKey[Scored]()


class Execution:
    def __init__(
        self,
        config: pytest.Config,
        runtime: Runtime,
        assistants: Sequence[Assistant],
        gates: Sequence[Gate],
        workers: int,
    ) -> None:
        self._config, self._runtime, self._assistants, self._gates = config, runtime, assistants, gates
        self._agents = {
            each: runtime.model(each.spec) if each.is_model else runtime.agent(each.spec, config.rootpath)
            for each in assistants
            if not each.from_fixture
        }
        # Stand-ins wait for nothing, so threads would only slow them down.
        settings = runtime.settings
        waits = not all(each.stand_in for each in assistants) or settings.user_model or settings.rubric_model
        self._threads = max(1, settings.concurrency // workers) if waits else 1
        self._pool = Pool(self._threads)
        self._started: dict[pytest.Item, Future[RunResult]] = {}
        self._finished: Counter[str] = Counter()
        self._options = rerun_options(config)
        self.look_ahead = LookAhead(config)

    def perform(self, request: pytest.FixtureRequest) -> None:
        """The body of every conversation test."""
        item = request.node
        if item not in self._started:
            self._start([item, *(self.look_ahead.companions(item) if self._threads > 1 else [])], request)
        wait_showing(self._config, self._started[item], self._status)
        try:
            # Taken out, so that a plugin that reruns the test gets a new run and not the old failure.
            record = self._record(item, self._started.pop(item).result())
        except RunStopped as stop:
            item.stash[_SCORED] = self._scored(item, None, self._runtime.stopped or str(stop))
            item.session.shouldfail = "tooltalk stopped the run"
            pytest.skip("not scored: the run was stopped")
        self._finished[record["status"]] += 1
        item.stash[_SCORED] = self._scored(item, record)
        if record["status"] != "passed":
            pytest.fail(failure_text(record), pytrace=False)

    def finished_ahead(self) -> Iterator[tuple[str, Scored]]:
        """Ends all work, and gives what was finished for tests that pytest never got to."""
        self._pool.clear()
        self._runtime.stop("The run has ended.")
        for item, future in self._started.items():
            if future.done() and not future.exception():
                yield item.nodeid, self._scored(item, self._record(item, future.result()))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if entry := item.stash.get(PLANNED_RUN, None):
            report.location = (entry.source.file, entry.source.outline.line - 1, item.name)
        if report.when != "call" or not (scored := item.stash.get(_SCORED, None)):
            return report
        del item.stash[_SCORED]
        vars(report)["tooltalk"] = json.dumps(scored)
        if (
            report.failed
            and scored.record
            and tolerates(scored.record, self._gates, bool(self._runtime.settings.baseline))
        ):
            # As an expected failure it leaves the exit code to the gates, and JUnit agrees with them.
            report.outcome = "skipped"
            report.wasxfail = f"left to the gates\n{failure_text(scored.record)}"
        return report

    def _start(self, items: Sequence[pytest.Item], request: pytest.FixtureRequest) -> None:
        jobs: list[Job] = []
        for item in items:
            entry = item.stash[PLANNED_RUN]
            case = Case(entry.source.scenario, entry.source.file, entry.repeat)
            run = ConversationRun(
                case, self._agents.get(entry.assistant) or self._from_fixture(request), self._runtime
            )
            self._started[item] = run.result
            jobs += run.jobs()
        self._pool.submit(jobs)

    def _from_fixture(self, request: pytest.FixtureRequest) -> Agent:
        try:
            return self._runtime.function(
                request.getfixturevalue("tooltalk_agent"), "The fixture tooltalk_agent"
            )
        except BadOption as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None

    def _status(self) -> str:
        ready = (future for future in self._started.values() if future.done() and not future.exception())
        done = self._finished + Counter(future.result().status for future in ready)
        total = self._finished.total() + len(self._started)
        return f"{done.total()}/{total} done, {done['failed']} failed, {done['error']} errors"

    def _scored(self, item: Any, record: ConversationRecord | None, stopped: str | None = None) -> Scored:
        entry = item.stash[PLANNED_RUN]
        others = "-".join(filter(None, (part.strip("-") for part in item.callspec.id.rsplit(entry.id, 1))))
        label = entry.assistant.label + (f"[{others}]" if len(item.callspec.params) > 1 else "")
        return Scored(self._assistants.index(entry.assistant), label, record, stopped)

    def _record(self, item: pytest.Item, result: RunResult) -> ConversationRecord:
        record = conversation_record(result, self._rerun(item))
        return redacted(record, self._runtime.settings.key_env.values())

    def _rerun(self, item: pytest.Item) -> str:
        if item.stash[PLANNED_RUN].source.bundled:  # Its id is no path.
            target = f"-k {shlex.quote(item.name)}"
        else:
            path = os.path.relpath(item.path, self._config.invocation_params.dir)
            target = shlex.quote(f"{path}::{item.name}")
        return f"pytest {target} {self._options}".rstrip()
