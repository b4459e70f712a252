"""The one account of the session. The reports, JUnit and the exit code are all derived from it.

Every selected conversation test ends here as passed, failed, an error or skipped. One that does not makes the
run partial. Under xdist the account is kept by the controller, and the workers send their entries.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import pytest

from pytest_tooltalk.conversation.locations import is_conversation_name
from pytest_tooltalk.reports.figures import counted
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import ExtraRun, Shard, SkipRecord

if TYPE_CHECKING:
    from pytest_tooltalk.importers.update import Proposal

GATE_ID = "tooltalk::gate"

_CONVERSATION_TEST = re.compile(r"\.ya?ml::test_conversation\[", re.IGNORECASE)


class AccountEntry(NamedTuple):
    """One thing that happened to a test: a record, a skip, an extra run, or the end of the whole run."""

    test_id: str
    assistant: int
    """A position among the assistants."""
    label: str
    """The assistant's label, with the parameters of the user's fixtures."""
    record: ConversationRecord | None = None
    skip: SkipRecord | None = None
    extra_run: ExtraRun | None = None
    stopped: str | None = None
    proposal: "Proposal | None" = None
    """What --tooltalk-update would make of the record."""


class Selected(NamedTuple):
    """What was collected, and what of it is to run."""

    tests: int = 0
    deselected: int = 0
    narrowed_by: str | None = None
    shard: Shard | None = None


def is_conversation_test(test_id: str) -> bool:
    return _CONVERSATION_TEST.search(test_id) is not None


def send_with_report(report: pytest.TestReport, entries: Sequence[AccountEntry]) -> None:
    """Entries travel as ASCII JSON, the only text that xdist always accepts."""
    vars(report)["tooltalk"] = json.dumps(entries)


def send_from_worker(config: Any, selected: Selected, entries: Sequence[AccountEntry]) -> None:
    """The controller collects nothing, so each worker tells it what was selected."""
    config.workeroutput["tooltalk"] = json.dumps([selected, entries])


class SessionAccount:
    def __init__(self) -> None:
        self.selected = Selected()
        self.results: dict[str, AccountEntry] = {}
        """By test id. Each has a record or a skip."""
        self.extra_runs: list[AccountEntry] = []
        self.has_red_test = False
        self._failed: set[str] = set()
        """Tests that failed for a reason that no record gives."""
        self._bad_files: set[str] = set()
        self._stopped: str | None = None
        self._interrupted = self._lost_worker = False

    def add(self, entry: AccountEntry) -> None:
        """A rerun may replace an error, never a wrong answer. A skip replaces no record."""
        self._stopped = self._stopped or entry.stopped
        kept = earlier.record if (earlier := self.results.get(entry.test_id)) else None
        if entry.extra_run:
            self.extra_runs.append(entry)
        elif (entry.record and not (kept and kept["status"] == "failed")) or (entry.skip and not kept):
            self.results[entry.test_id] = entry

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self.has_red_test |= report.failed
        # A file that is skipped as a whole has no tests that could be listed as skipped.
        if report.failed or (report.skipped and is_conversation_name(report.nodeid.rpartition("/")[2])):
            self._bad_files.add(report.nodeid)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # Taken off the report, since pytest keeps every report until the end.
        entries = [AccountEntry(*entry) for entry in json.loads(vars(report).pop("tooltalk", "[]"))]
        for entry in entries:
            self.add(entry)
        self.has_red_test |= report.failed
        explained = any(entry.record and entry.record["status"] != "passed" for entry in entries)
        if report.failed and not explained and report.nodeid != GATE_ID:
            self._failed.add(report.nodeid)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # pytest and xdist also stop with subclasses of KeyboardInterrupt, for reasons told elsewhere.
        self._interrupted = excinfo.type is KeyboardInterrupt

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        self._lost_worker |= bool(error)
        if text := getattr(node, "workeroutput", {}).pop("tooltalk", None):
            selected, entries = json.loads(text)
            self.selected = Selected(*selected)
            for entry in entries:
                self.add(AccountEntry(*entry))

    @property
    def other_failures(self) -> int:
        return len(self._failed) - len(self._broken)

    @property
    def _broken(self) -> set[str]:
        """Conversation tests that failed before they had a result, as when a fixture raises."""
        return set(filter(is_conversation_test, self._failed)) - self.results.keys()

    def mishaps(self) -> Iterator[str]:
        """What kept the run from being fully scored, the gravest first."""
        if self._stopped:
            yield self._stopped
        if self._bad_files:
            yield f"{counted(len(self._bad_files), 'file')} could not be collected."
        if self._interrupted:
            yield "It was interrupted."
        if self._lost_worker:
            yield "An xdist worker crashed."
        if broken := self._broken:
            yield f"{counted(len(broken), 'conversation test')} broke before there was anything to score."

    def unfinished(self) -> str | None:
        missing = self.selected.tests - len(self.results)
        selected = counted(self.selected.tests, "selected conversation")
        return f"{missing} of {selected} did not finish." if missing > 0 else None
