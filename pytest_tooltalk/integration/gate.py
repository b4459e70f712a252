"""Ends the session: writes the reports, and makes JUnit and the exit code agree with them."""

from collections.abc import Generator, Iterator
from typing import Any

import pytest

from pytest_tooltalk.integration.conclusion import GatePolicy
from pytest_tooltalk.integration.execution import Execution
from pytest_tooltalk.integration.tally import GATE_ID, Tally
from pytest_tooltalk.printable import one_line, printable
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.figures import counted
from pytest_tooltalk.reports.outcome import FAILED, NOT_SCORED, NOTHING_SELECTED, PASSED, tolerates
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


class ReleaseGate:
    def __init__(self, policy: GatePolicy, tally: Tally, execution: Execution) -> None:
        self._policy, self._tally, self._execution = policy, tally, execution
        self._report: Report | None = None
        self._written: list[str] = []
        self._concluded = False

    # The outermost wrapper: JUnit and the terminal must get the gate's result before they finish.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None, None, None]:
        if self._concerned(session.config):
            self._conclude(session)
            self._concluded = True
        yield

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

    def _concerned(self, config: pytest.Config) -> bool:
        """Not when nothing is meant to run, nor when the ini file's assistant meets only ordinary tests."""
        if any(config.getoption(name, False) for name in _RUNS_NOTHING):
            return False
        tally = self._tally
        asked = (config.getoption(f"tooltalk_{name}") for name in ("model", "agent", "gate", "baseline"))
        if any(asked) or tally.selection.tests or tally.scored or any(tally.mishaps()):
            return True
        named_others = config.args_source is pytest.Config.ArgsSource.ARGS and not tally.selection.deselected
        return self._policy.gated and not named_others

    def _conclude(self, session: pytest.Session) -> None:
        for test_id, scored in self._execution.finished_ahead():
            self._tally.add(test_id, scored)
        most, settings = session.config.getoption("maxfail"), self._policy.settings
        report = self._report = self._policy.conclude(
            self._tally, hit_maxfail=0 < (most or 0) <= session.testsfailed
        )
        verdict = report["verdict"]
        try:
            self._written = write_reports(
                report, json=settings.json, html=settings.html, markdown=settings.markdown
            )
        except OSError as error:
            verdict["exit_code"] = NOT_SCORED
            verdict["reasons"].insert(0, f"A report could not be written: {error}")
        code = verdict["exit_code"]
        if self._policy.gated or (code != PASSED and not session.testsfailed):
            self._add_result(session, report)
        # A failed test, or a graver code of pytest's own, is never let off.
        if session.exitstatus in (PASSED, NOTHING_SELECTED) or (session.exitstatus, code) == (
            FAILED,
            NOT_SCORED,
        ):
            session.exitstatus = pytest.ExitCode(code)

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
            if record["status"] != "passed"
            and tolerates(record, self._policy.gates, bool(self._policy.baseline))
        ]
        hidden.sort(key=lambda record: record["id"] not in new)
        yield from map(failure_text, hidden[:_MOST_EXPLAINED])
        if len(hidden) > _MOST_EXPLAINED:
            yield f"And {len(hidden) - _MOST_EXPLAINED} more. See them with -rx or --tooltalk-html=FILE."

    def _notes(self) -> Iterator[str]:
        selection, skipped = self._tally.selection, len(self._tally.skipped)
        if left_out := selection.deselected + skipped:
            counts = f"{skipped} skipped, {selection.deselected} deselected"
            yield f"Not in these scores: {counted(left_out, 'conversation test')} ({counts})."
        elif not (selection.tests or any(self._tally.mishaps())):
            yield "There are no conversations here. Write one, or start with `tooltalk init`."
        if fixtures := sorted(self._execution.look_ahead.held_back_by):
            yield (
                f"Conversations ran one after another, because of {', '.join(fixtures)}. "
                'To run them at once, give such fixtures scope="session".'
            )
        yield from (f"Wrote {path}" for path in self._written)
