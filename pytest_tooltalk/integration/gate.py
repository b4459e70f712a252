"""Ends the session: writes the reports, and makes JUnit and the exit code agree with them."""

import os
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest

from pytest_tooltalk.files import shown_path
from pytest_tooltalk.integration.account import (
    GATE_ID,
    SessionAccount,
    is_conversation_test,
    send_from_worker,
)
from pytest_tooltalk.integration.execution import Execution
from pytest_tooltalk.integration.policy import GatePolicy
from pytest_tooltalk.integration.project import loader_of
from pytest_tooltalk.integration.selection import LAST_FAILED, Selection
from pytest_tooltalk.printable import one_line, printable
from pytest_tooltalk.reports.decision import FAILED, NOTHING_SELECTED, PASSED
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.outputs import write_reports
from pytest_tooltalk.reports.report import Report
from pytest_tooltalk.reports.terminal import summary_lines

_MARKUP = {"bold": "bold", "good": "green", "bad": "red", "warn": "yellow"}
_RUNS_NOTHING = (
    "collectonly",
    "setuponly",
    "setupplan",
    "showfixtures",
    "show_fixtures_per_test",
    "cacheshow",
)
_MOST_EXPLAINED = 5


def is_asked(config: pytest.Config) -> bool:
    """Whether the command line asks for a scored run. With only the ini file's word, the tests decide."""
    return any(config.getoption(f"tooltalk_{name}") for name in ("model", "agent", "gate", "baseline"))


def remove_old_reports(config: pytest.Config, policy: GatePolicy) -> None:
    """A run that is killed must not leave the last run's PASSED behind."""
    paths = list(policy.outputs.values())
    if junit := config.getoption("xmlpath", None):
        paths.append(config.invocation_params.dir / os.path.expanduser(junit))  # noqa: PTH111
    for path in (Path(os.path.realpath(path)) for path in paths if _runs_tests(config)):
        with suppress(OSError):  # Writing it will fail too, and say so.
            if path.is_file():
                path.unlink()


def _runs_tests(config: pytest.Config) -> bool:
    return not any(config.getoption(name, False) for name in _RUNS_NOTHING)


class WorkerEnd:
    """On an xdist worker: sends the controller what no test's report has told it."""

    def __init__(self, selection: Selection, execution: Execution) -> None:
        self._selection, self._execution = selection, execution

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None, None, None]:
        send_from_worker(session.config, self._selection.selected, self._execution.finish())
        yield


class ReleaseGate:
    def __init__(
        self,
        config: pytest.Config,
        policy: GatePolicy,
        account: SessionAccount,
        selection: Selection,
        execution: Execution,
        *,
        bundled: bool,
    ) -> None:
        self._config, self._policy, self._account = config, policy, account
        self._selection, self._execution, self._bundled = selection, execution, bundled
        self._report: Report | None = None
        self._written: list[Path] = []
        self._updates: list[str] = []
        self._concluded = False

    def pytest_collection_finish(self) -> None:
        self._account.selected = self._selection.selected
        if self._account.selected.tests:
            remove_old_reports(self._config, self._policy)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        if any(map(is_conversation_test, ids)):
            remove_old_reports(self._config, self._policy)

    # The outermost wrapper: JUnit and the terminal must get the gate's result before they finish.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None, None, None]:
        if self._concerned():
            self._conclude(session)
            self._concluded = True
            if self._policy.settings.update:
                self._updates = self._update_files()
        yield
        if self._concluded:
            self._remember_failures()

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        """Only a missed gate counts as a test on the terminal. The summary tells the rest."""
        if report.nodeid != GATE_ID:
            return None
        missed = report.failed and self._report and self._report["verdict"]["exit_code"] == FAILED
        # With no word while it is logged, it stays out of the progress line, which has already ended.
        return ("failed", "", "FAILED" if self._concluded else "") if missed else ("", "", "")

    @pytest.hookimpl(trylast=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._report:
            terminalreporter.section("tooltalk")
            for text, tone in summary_lines(self._report):
                terminalreporter.line(text, **({_MARKUP[tone]: True} if tone in _MARKUP else {}))
            for note in self._notes():
                terminalreporter.line(one_line(note))
        if self._updates:
            terminalreporter.section("tooltalk update")
            terminalreporter.line("\n".join(self._updates))

    def _concerned(self) -> bool:
        """Not when nothing is meant to run, nor when the ini file's assistant meets only ordinary tests."""
        account = self._account
        if not _runs_tests(self._config):
            return False
        if is_asked(self._config) or account.selected.tests or account.results or any(account.mishaps()):
            return True
        paths_given = self._config.args_source is pytest.Config.ArgsSource.ARGS
        return self._policy.gated and not (paths_given and not account.selected.deselected)

    def _conclude(self, session: pytest.Session) -> None:
        for entry in self._execution.finish():
            self._account.add(entry)
        hit_maxfail = 0 < (self._config.getoption("maxfail") or 0) <= session.testsfailed
        report = self._report = self._policy.report(
            self._account,
            bundled=self._bundled,
            own_tools=self._execution.loader is not loader_of(self._config),
            hit_maxfail=hit_maxfail,
        )
        verdict, own = report["verdict"], int(session.exitstatus)
        # What pytest or another plugin objects to is never let off.
        if _gravity(own) > _gravity(verdict["exit_code"]):
            verdict["exit_code"] = own
            verdict["reasons"].insert(0, f"pytest itself ended with exit code {own}.")
        self._written = write_reports(report, self._policy.outputs)
        if self._policy.gated or (verdict["exit_code"] != PASSED and not self._account.has_red_test):
            self._add_result(session, report)
        if verdict["exit_code"] != own:
            session.exitstatus = pytest.ExitCode(verdict["exit_code"])

    def _update_files(self) -> list[str]:
        """Only a whole run can show that all repeats of a conversation agree."""
        from pytest_tooltalk.importers.update import apply

        if any(self._account.mishaps()) or self._account.unfinished():
            return ["No conversation was updated, because the run is partial."]
        return apply(entry.proposal for entry in self._account.results.values() if entry.proposal)

    def _remember_failures(self) -> None:
        """For --lf. pytest forgets a wrong answer that was left to the gates. The gate is no test."""
        if cache := getattr(self._config, "cache", None):
            known = cache.get(LAST_FAILED, {})
            records = ((test_id, entry.record) for test_id, entry in self._account.results.items())
            failed = known | {
                test_id: True for test_id, record in records if record and record["status"] != "passed"
            }
            failed.pop(GATE_ID, None)
            if failed != known:
                cache.set(LAST_FAILED, failed)

    def _add_result(self, session: pytest.Session, report: Report) -> None:
        """One more test result, so that JUnit is red when no single test is."""
        place, log = ("tooltalk", None, "gate"), session.config.hook.pytest_runtest_logreport
        if report["verdict"]["exit_code"] == PASSED:
            log(report=pytest.TestReport(GATE_ID, place, {}, "passed", None, "call"))
        else:
            log(
                report=pytest.TestReport(
                    GATE_ID, place, {}, "failed", "\n\n".join(self._grounds(report)), "call"
                )
            )
        log(report=pytest.TestReport(GATE_ID, place, {}, "passed", None, "teardown"))

    def _grounds(self, report: Report) -> Iterator[str]:
        """The verdict's reasons, then the failures that pytest did not show, new ones first."""
        yield printable("\n".join(report["verdict"]["reasons"]))
        new = {name for run in report["runs"] if run["baseline"] for name in run["baseline"]["newly_failing"]}
        hidden = [
            record
            for run in report["runs"]
            for record in run["conversations"]
            if record["status"] != "passed" and self._policy.tolerates(record)
        ]
        hidden.sort(key=lambda record: record["id"] not in new)
        yield from map(failure_text, hidden[:_MOST_EXPLAINED])
        if len(hidden) > _MOST_EXPLAINED:
            yield f"And {len(hidden) - _MOST_EXPLAINED} more. See them with -rx or --tooltalk-html=FILE."

    def _notes(self) -> Iterator[str]:
        account = self._account
        if not (
            account.selected.tests
            or account.selected.deselected
            or account.selected.shard
            or any(account.mishaps())
        ):
            yield "There are no conversations here. Write one, or start with `tooltalk init`."
        if fixtures := sorted(self._execution.look_ahead.held_back_by):
            yield (
                f"Conversations ran one after another, because of {', '.join(fixtures)}. "
                'To run them at once, give such fixtures scope="session".'
            )
        yield from (f"Wrote {shown_path(path)}" for path in self._written)


def _gravity(exit_code: int) -> int:
    return PASSED if exit_code == NOTHING_SELECTED else exit_code
