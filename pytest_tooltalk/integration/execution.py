"""Runs the conversation of each test, and tells the account what became of it."""

from collections import Counter
from collections.abc import Generator
from concurrent.futures import Future
from contextlib import suppress
from functools import reduce
from typing import TYPE_CHECKING

import pytest

from pytest_tooltalk.agents.turn import Agent
from pytest_tooltalk.core.result import RunResult
from pytest_tooltalk.errors import BadFile, BadOption, RunStopped
from pytest_tooltalk.evaluation.pool import Pool
from pytest_tooltalk.evaluation.runtime import Runtime, loader_for, loader_for_named
from pytest_tooltalk.integration.account import AccountEntry, send_with_report
from pytest_tooltalk.integration.assistants import uses_models
from pytest_tooltalk.integration.checks import checked
from pytest_tooltalk.integration.collector import PLANNED_RUN, label_of
from pytest_tooltalk.integration.extra_runs import Suspect, Suspects
from pytest_tooltalk.integration.lookahead import LookAhead
from pytest_tooltalk.integration.pending import PendingRun
from pytest_tooltalk.integration.policy import GatePolicy
from pytest_tooltalk.integration.progress import wait_showing
from pytest_tooltalk.integration.project import loader_of
from pytest_tooltalk.integration.rerun import rerun_command, rerun_options
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.recording import conversation_record
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.redaction import Redactor
from pytest_tooltalk.reports.report import ExtraRun, SkipRecord

if TYPE_CHECKING:
    from pytest_tooltalk.importers.update import Proposal

_WRONG_ANSWER = pytest.StashKey[AccountEntry]()


class Execution:
    def __init__(self, config: pytest.Config, runtime: Runtime, policy: GatePolicy, workers: int) -> None:
        self._config, self._runtime, self._policy = config, runtime, policy
        self._agents = {
            each: runtime.model(each.spec) if each.is_model else runtime.agent(each.spec, config.rootpath)
            for each in policy.assistants
            if not each.from_fixture
        }
        # If an agent brings its own tools, every assistant of the run is offered those.
        self.loader = reduce(
            lambda loader, agent: loader_for(agent, loader), self._agents.values(), loader_of(config)
        )
        if not runtime.settings.agent:  # The files may be written for the tools of the ini file's agent.
            with suppress(BadOption):
                self.loader = loader_for_named(
                    config.getini("tooltalk_agent") or "", config.rootpath, self.loader
                )
        # Stand-ins wait for nothing, so threads would only slow them down.
        settings = runtime.settings
        waits = settings.agent or uses_models(settings)
        self._threads = max(1, settings.concurrency // workers) if waits else 1
        self._pool = Pool(self._threads)
        self._started: dict[pytest.Item, PendingRun] = {}
        self._finished: Counter[str] = Counter()
        self._unsent: list[AccountEntry] = []
        self._suspects: Suspects | None = None
        self._to_confirm: list[tuple[PendingRun, Suspect]] = []
        self._redactor = Redactor(settings.key_env.values())
        self._options = self._redactor.redacted(rerun_options(config))
        self.look_ahead = LookAhead(config)

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        settings, baseline = self._policy.settings, self._policy.baseline
        if settings.confirm and baseline:
            self._suspects = Suspects(baseline, settings.repeats, session)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        if (planned := item.stash.get(PLANNED_RUN, None)) and planned.source.skip_reason:
            pytest.skip(planned.source.skip_reason)

    def perform(self, request: pytest.FixtureRequest) -> None:
        """The body of every conversation test. A plugin that reruns a wrong answer gets it again."""
        item = request.node
        entry = item.stash.get(_WRONG_ANSWER, None) or self._run(item, request)
        self._unsent.append(entry)
        record = entry.record
        assert record
        if record["status"] == "failed":
            item.stash[_WRONG_ANSWER] = entry
        if record["status"] != "passed":
            pytest.fail(failure_text(record), pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> Generator[None, None, None]:
        """Extra runs wait for the last of the tests that started together, and then run at once."""
        self._started.pop(item, None)
        if planned := item.stash.get(PLANNED_RUN, None):
            following = nextitem.stash.get(PLANNED_RUN, None) if nextitem else None
            if not following or following.source is not planned.source:
                planned.source.release()
        try:
            if self._to_confirm and nextitem not in self._started:
                self._confirm()
        finally:
            yield

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if not (planned := item.stash.get(PLANNED_RUN, None)):
            return report
        report.location = (planned.source.file, planned.source.outline.line - 1, item.name)
        entries, self._unsent = self._unsent, []
        if report.skipped and report.when != "teardown" and not entries:
            entries.append(self._entry(item)._replace(skip=self._skip_record(item, call)))
        if entries:
            send_with_report(report, entries)
        for record in (entry.record for entry in entries if entry.record and report.failed):
            if record["status"] != "passed" and self._policy.tolerates(record):
                # As an expected failure it leaves the exit code to the gates, and JUnit agrees with them.
                report.outcome = "skipped"
                report.wasxfail = f"left to the gates\n{failure_text(record)}"
        return report

    def finish(self) -> list[AccountEntry]:
        """Ends all work, and gives what was finished for tests that pytest never got to."""
        self._pool.clear()
        self._runtime.stop("The run has ended.")
        for item, started in self._started.items():
            if started.result.done() and not started.result.exception():
                self._unsent.append(
                    self._entry(item)._replace(record=self._record(item, self._checked(started)))
                )
        return self._unsent

    def _run(self, item: pytest.Item, request: pytest.FixtureRequest) -> AccountEntry:
        if item not in self._started:
            together = [item, *(self.look_ahead.companions(item) if self._threads > 1 else [])]
            batch = [self._prepared(each, self._agent(each, request)) for each in together]
            self._started |= {each.item: each for each in batch}
            batch[0].hurry()
            self._pool.submit(job for each in batch[1:] for job in each.jobs)
        else:
            self._started[item].hurry()
        wait_showing(self._config, [self._started[item].result], self._status)
        started = self._started.pop(item)
        try:
            result = self._checked(started)
            proposal = self._proposal(started, result)
        except RunStopped as stop:
            self._stop(item, stop)
            pytest.skip("not scored: the run was stopped")
        except (BadFile, BadOption) as error:
            raise pytest.fail.Exception(self._redactor.message(error), pytrace=False) from None
        record = self._record(item, result)
        self._finished[record["status"]] += 1
        if self._suspects and (suspect := self._suspects.after(item, record)):
            self._to_confirm.append((started, suspect))
        return self._entry(item)._replace(record=record, proposal=proposal)

    def _confirm(self) -> None:
        """Runs each suspect again and again, one run at a time, until it is cleared or proved broken."""
        due, self._to_confirm = self._to_confirm, []
        running: dict[Future[RunResult], tuple[PendingRun, Suspect]] = {}
        while due or running:
            for earlier, suspect in due:
                started = self._prepared(earlier.item, earlier.agent, suspect.next_repeat)
                running[started.result] = started, suspect
                started.hurry()
            due = []
            for future in wait_showing(self._config, running, lambda: f"{len(running)} to confirm"):
                started, suspect = running.pop(future)
                try:
                    run = _extra_run(self._record(started.item, self._checked(started)))
                except RunStopped as stop:
                    self._stop(started.item, stop)
                    return
                self._unsent.append(self._entry(started.item)._replace(extra_run=run))
                suspect.statuses.append(run["status"])
                if not suspect.settled:
                    due.append((started, suspect))

    def _prepared(self, item: pytest.Item, agent: Agent, extra_repeat: int | None = None) -> PendingRun:
        return PendingRun(item, agent, self._runtime, self._pool, extra_repeat)

    def _agent(self, item: pytest.Item, request: pytest.FixtureRequest) -> Agent:
        if agent := self._agents.get(item.stash[PLANNED_RUN].assistant):
            return agent
        try:
            return self._runtime.function(
                request.getfixturevalue("tooltalk_agent"), "The fixture tooltalk_agent"
            )
        except BadOption as error:
            raise pytest.fail.Exception(self._redactor.message(error), pytrace=False) from None

    def _checked(self, started: PendingRun) -> RunResult:
        """Raises RunStopped if the run was stopped before the conversation ended."""
        item = started.item
        # A bundled file lies outside the project, so it gets the checks of the root directory.
        node = item.session if item.stash[PLANNED_RUN].source.bundled else item
        return checked(started.result.result(), node, self._redactor)

    def _record(self, item: pytest.Item, result: RunResult) -> ConversationRecord:
        return self._redactor.redacted(conversation_record(result, rerun_command(item, self._options)))

    def _proposal(self, started: PendingRun, result: RunResult) -> "Proposal | None":
        if not (settings := self._policy.settings).update:
            return None
        from pytest_tooltalk.importers.update import propose

        return propose(result, started.loader, self._runtime.judge([]), settings, self._redactor.redacted)

    def _skip_record(self, item: pytest.Item, call: pytest.CallInfo[None]) -> SkipRecord:
        planned = item.stash[PLANNED_RUN]
        source, frames = planned.source, call.excinfo.traceback if call.excinfo else ()
        reason = str(call.excinfo.value) if call.excinfo else ""
        return {
            "id": source.id,
            "name": source.outline.name,
            "repeat": planned.repeat,
            "tags": list(source.outline.tags),
            "plugins": source.known_groups(),
            "reason": self._redactor.redacted(reason) or "No reason was given.",
            # Having a `skipif` marker does not show that it fired, but the module that raised the skip does.
            "by_marker": call.when == "setup"
            and any(entry.frame.f_globals.get("__name__") == "_pytest.skipping" for entry in frames),
        }

    def _stop(self, item: pytest.Item, stop: RunStopped) -> None:
        reason = self._redactor.redacted(self._runtime.stopped or str(stop))
        self._unsent.append(self._entry(item)._replace(stopped=reason))
        item.session.shouldfail = "tooltalk stopped the run"

    def _entry(self, item: pytest.Item) -> AccountEntry:
        position = self._policy.assistants.index(item.stash[PLANNED_RUN].assistant)
        return AccountEntry(item.nodeid, position, label_of(item))

    def _status(self) -> str:
        futures = (each.result for each in self._started.values())
        ready = (future.result() for future in futures if future.done() and not future.exception())
        done = self._finished + Counter(result.status for result in ready)
        total = self._finished.total() + len(self._started)
        return f"{done.total()}/{total} done, {done['failed']} failed, {done['error']} errors"


def _extra_run(record: ConversationRecord) -> ExtraRun:
    return {
        "id": record["id"],
        "repeat": record["repeat"],
        "status": record["status"],
        "error": record["error"],
        "usage": record["usage"],
    }
