"""Chooses what --tooltalk-confirm runs again. reports/confirmation.py draws the conclusion."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import pytest

from pytest_tooltalk.core.result import Status
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.integration.collector import PLANNED_RUN, label_of
from pytest_tooltalk.reports.baseline import counterpart, passes_in
from pytest_tooltalk.reports.confirmation import failures_needed
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Report
from pytest_tooltalk.reports.summary import by_conversation

_MOST_ERRORS = 3


@dataclass
class Suspect:
    """A conversation that passed in the baseline, and has not passed yet in this run."""

    failures_needed: int
    """Further failures that prove it broken."""
    first_repeat: int
    statuses: list[Status] = field(default_factory=list)
    """Of its extra runs so far."""

    @property
    def settled(self) -> bool:
        count = self.statuses.count
        return (
            count("passed") > 0 or count("failed") >= self.failures_needed or count("error") >= _MOST_ERRORS
        )

    @property
    def next_repeat(self) -> int:
        """Each extra run is a new repeat, so that the cache keeps its replies apart."""
        return self.first_repeat + len(self.statuses)


class Suspects:
    """Under xdist, each worker knows only the repeats that it ran, so it may make a few runs too many."""

    def __init__(self, baseline: Report, repeats: int, session: pytest.Session) -> None:
        self._baseline, self._repeats, self._session = baseline, repeats, session
        self._statuses: dict[tuple[str, str], list[Status]] = defaultdict(list)
        self._needed: dict[str, dict[tuple[str, str], int]] = {}

    def after(self, item: pytest.Item, record: ConversationRecord) -> Suspect | None:
        """Takes note of a test's record. The last repeat of a conversation answers for all of them."""
        key = label_of(item), record["id"]
        statuses = self._statuses[key]
        statuses.append(record["status"])
        unscored = statuses.count("error") >= self._repeats  # The comparison leaves it out.
        if "passed" in statuses or unscored or self._last_tests.get(key) is not item:
            return None
        del self._last_tests[key]
        if key[0] not in self._needed:
            self._needed[key[0]] = self._failures_needed(key[0])
        needed = self._needed[key[0]]
        renamed = (needed.get(("digest", record["digest"]), 0), needed.get(("name", record["name"]), 0))
        left = needed.get(("id", record["id"]), max(renamed)) - statuses.count("failed")
        return Suspect(left, self._repeats) if left > 0 else None

    @cached_property
    def _last_tests(self) -> dict[tuple[str, str], pytest.Item]:
        tests = (item for item in self._session.items if PLANNED_RUN in item.stash)
        return {(label_of(item), item.stash[PLANNED_RUN].source.id): item for item in tests}

    def _failures_needed(self, label: str) -> dict[tuple[str, str], int]:
        """By each id, digest and name in the baseline. 0 where no number of failures would prove a break."""
        try:
            earlier = by_conversation(counterpart(self._baseline, label)["conversations"])
        except BadOption:  # The verdict says so.
            return {}
        needed: dict[tuple[str, str], int] = {}
        for repeats in earlier.values():
            first, failures = repeats[0], failures_needed(passes_in(repeats), len(earlier)) or 0
            for key in (("id", first["id"]), ("digest", first["digest"]), ("name", first["name"])):
                needed[key] = max(needed.get(key, 0), failures)
        return needed
