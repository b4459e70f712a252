"""Settles which conversations run, after `-k` and `-m` have had their say."""

import hashlib
from collections.abc import Generator, Sequence
from itertools import groupby

import pytest

from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.integration.collector import PLANNED_RUN, prepare
from pytest_tooltalk.printable import printable
from pytest_tooltalk.reports.report import Shard


class Selection:
    def __init__(self, shard: tuple[int, int] | None) -> None:
        self._wanted_shard = shard
        self.shard: Shard | None = None
        self.tests = 0
        """How many conversation tests are to run."""
        self.deselected = 0

    def pytest_deselected(self, items: Sequence[pytest.Item]) -> None:
        self.deselected += sum(PLANNED_RUN in item.stash for item in items)

    # The outermost wrapper, so that even --lf has deselected by the time this goes on.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        yield
        if self._wanted_shard:
            self._keep_shard(config, items, *self._wanted_shard)
        self._read_catalogues(config, items)
        if (
            session.testsfailed
            and hasattr(config, "workerinput")
            and not config.getoption("continue_on_collection_errors")
        ):
            items.clear()  # Unlike pytest alone, xdist would run the rest, and pay for it.
        self.tests = sum(PLANNED_RUN in item.stash for item in items)

    def _keep_shard(self, config: pytest.Config, items: list[pytest.Item], index: int, count: int) -> None:
        ids = sorted({item.stash[PLANNED_RUN].source.id for item in items if PLANNED_RUN in item.stash})
        digest = hashlib.sha256(ascii(ids).encode()).hexdigest()[:16]
        self.shard = {"index": index, "count": count, "selected": digest, "total": len(ids)}
        ours = set(ids[index - 1 :: count])
        _deselect(
            config,
            items,
            {
                item
                for item in items
                if PLANNED_RUN in item.stash and item.stash[PLANNED_RUN].source.id not in ours
            },
        )

    def _read_catalogues(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        broken: set[pytest.Item] = set()
        told: set[str] = set()
        conversations = (item for item in items if PLANNED_RUN in item.stash)
        for file, group in groupby(conversations, key=lambda item: item.stash[PLANNED_RUN].source.file):
            tests = list(group)
            try:
                prepare(item.stash[PLANNED_RUN].source for item in tests)
            except BadFile as error:
                broken.update(tests)
                if (text := printable(str(error))) not in told:
                    told.add(text)
                    config.hook.pytest_collectreport(report=pytest.CollectReport(file, "failed", text, []))
        items[:] = [item for item in items if item not in broken]


def _deselect(config: pytest.Config, items: list[pytest.Item], dropped: set[pytest.Item]) -> None:
    config.hook.pytest_deselected(items=[item for item in items if item in dropped])
    items[:] = [item for item in items if item not in dropped]
