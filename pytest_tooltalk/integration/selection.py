"""Settles which conversations run, after `-k` and `-m` have had their say."""

import hashlib
from collections.abc import Generator, Iterable
from itertools import groupby

import pytest

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.integration.account import Selected
from pytest_tooltalk.integration.collector import PLANNED_RUN, prepare
from pytest_tooltalk.printable import printable
from pytest_tooltalk.reports.figures import has_model_judge
from pytest_tooltalk.reports.redaction import Redactor
from pytest_tooltalk.reports.report import Shard

LAST_FAILED = "cache/lastfailed"


class Selection:
    def __init__(self, settings: Settings) -> None:
        self._shard, self._has_judge = settings.shard, has_model_judge({"judge": settings.judge})
        self.selected = Selected()

    # The outermost wrapper, so that even --lf has deselected by the time this goes on.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        collected = _count(items)
        yield
        deselected = max(0, collected - _count(items))
        narrowed_by = _narrowed_by(config, items, deselected)
        if not self._has_judge:
            _refuse_judge_rules(items)
        self._read_catalogues(config, items)
        shard = _keep_shard(config, items, *self._shard) if self._shard else None
        if (
            session.testsfailed
            and hasattr(config, "workerinput")
            and not config.getoption("continue_on_collection_errors")
        ):
            items.clear()  # Unlike pytest alone, xdist would run the rest, and pay for it.
        self.selected = Selected(_count(items), deselected, narrowed_by, shard)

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
                if (text := Redactor().message(error)) not in told:
                    told.add(text)
                    config.hook.pytest_collectreport(report=pytest.CollectReport(file, "failed", text, []))
        items[:] = [item for item in items if item not in broken]


def _count(items: Iterable[pytest.Item]) -> int:
    return len({item.nodeid for item in items if PLANNED_RUN in item.stash})


def _refuse_judge_rules(items: Iterable[pytest.Item]) -> None:
    for source in (item.stash[PLANNED_RUN].source for item in items if PLANNED_RUN in item.stash):
        if source.outline.needs_model_judge:
            raise pytest.UsageError(
                printable(f"{source.file}:{source.outline.line}: A `judge` rule needs a model to decide it. ")
                + "Add --tooltalk-judge=MODEL, or deselect this conversation."
            )


def _narrowed_by(config: pytest.Config, items: Iterable[pytest.Item], deselected: int) -> str | None:
    """The option that chose these tests by their earlier results, if one did."""
    if config.getoption("lf", False):
        # With no earlier failure among them, --lf runs them all.
        failed = config.cache.get(LAST_FAILED, {})
        if any(node.nodeid in failed for item in items for node in item.listchain()):
            return "--lf"
    return "--stepwise" if deselected and config.getoption("stepwise", False) else None


def _keep_shard(config: pytest.Config, items: list[pytest.Item], index: int, count: int) -> Shard:
    tests = {item: item.stash[PLANNED_RUN].source for item in items if PLANNED_RUN in item.stash}
    sources = {source.id: source for source in tests.values()}
    ids = sorted(sources)
    ours = set(ids[index - 1 :: count])
    others = {item for item, source in tests.items() if source.id not in ours}
    config.hook.pytest_deselected(items=[item for item in items if item in others])
    items[:] = [item for item in items if item not in others]
    contents = _digest([sources[key].contents() for key in ids])
    return {"index": index, "count": count, "selected": _digest(ids), "total": len(ids), "contents": contents}


def _digest(texts: list[str]) -> str:
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:16]
