"""Finds the tests whose conversations can safely be started before pytest gets to them."""

import inspect
from collections.abc import Hashable, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import pytest

from pytest_tooltalk.integration.account import is_conversation_test
from pytest_tooltalk.integration.collector import PLANNED_RUN

T = TypeVar("T")

SHARE = "tooltalk_share"
"""The key under which an xdist worker is told which conversations it will get."""


def may_stop_early(config: pytest.Config) -> bool:
    return any(
        config.getoption(name, None) for name in ("maxfail", "usepdb", "trace", "stepwise", "stepwise_skip")
    )


def share_of(tests: Sequence[T], worker: int, workers: int) -> list[T]:
    """The conversation tests of one worker. The controller and the worker must work out the same ones.

    Three workers take turns as 0 1 2 2 1 0, which gives them equal work if the longest tests come first.
    """
    turns = (worker, 2 * workers - 1 - worker)
    return [test for position, test in enumerate(tests) if position % (2 * workers) in turns]


class LookAhead:
    """Work is started early only for a test that is sure to run, and under the fixtures it would get."""

    def __init__(self, config: pytest.Config) -> None:
        worker = getattr(config, "workerinput", None)
        self._share = None if may_stop_early(config) else worker.get(SHARE) if worker else (0, 1)
        # A worker that replaces a crashed one has no share, but must have its tests in the same order.
        self._sorts = bool(worker and SHARE in worker)
        self._groups: dict[Hashable, list[pytest.Item]] | None = None
        self._per_test: set[str] = set()
        self._conftest_above = cache(_conftest_above)
        self.held_back_by: set[str] = set()
        """The fixtures that kept it from looking ahead."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """On a worker, puts the longest first among neighbouring tests that get the same fixtures."""
        if self._sorts:
            runs = groupby(session.items, lambda item: PLANNED_RUN in item.stash and self._surroundings(item))
            session.items[:] = [
                item for ours, run in runs for item in (sorted(run, key=_shortness) if ours else run)
            ]

    def pytest_fixture_setup(self, fixturedef: "pytest.FixtureDef[Any]") -> None:
        """A user's per-test fixture may patch, skip or build the agent, and early work would miss it."""
        module = inspect.getmodule(fixturedef.func)
        own = fixturedef.argname == "tooltalk_agent" or not _is_installed(getattr(module, "__file__", ""))
        if own and fixturedef.scope not in ("session", "package"):
            self._per_test.add(fixturedef.argname)

    def companions(self, item: pytest.Item) -> list[pytest.Item]:
        """The later tests that can start together with `item`. Each is given out once."""
        if not self._share:
            return []
        if blocking := self._per_test.intersection(getattr(item, "fixturenames", ())):
            self.held_back_by |= blocking
            return []
        if self._groups is None:
            self._groups = {}
            tests = share_of(
                [each for each in item.session.items if is_conversation_test(each.nodeid)], *self._share
            )
            for other in tests[tests.index(item) :] if item in tests else ():
                if not _may_be_skipped(other):
                    self._groups.setdefault(self._surroundings(other), []).append(other)
        return [other for other in self._groups.pop(self._surroundings(item), []) if other is not item]

    def _surroundings(self, item: Any) -> Hashable:
        """Equal for tests that get the same fixtures with the same parameters."""
        others = tuple(
            (name, index) for name, index in item.callspec.indices.items() if name != "conversation"
        )
        conftest = None if item.stash[PLANNED_RUN].source.bundled else self._conftest_above(item.path.parent)
        return conftest, tuple(item.fixturenames), others


def _shortness(item: pytest.Item) -> int:
    return -item.stash[PLANNED_RUN].source.length()


def _may_be_skipped(item: pytest.Item) -> bool:
    if PLANNED_RUN not in item.stash or item.stash[PLANNED_RUN].source.skip_reason:
        return True
    return any(mark.name in ("skip", "skipif", "xfail") for mark in item.iter_markers())


def _conftest_above(folder: Path) -> Path | None:
    return next((each for each in (folder, *folder.parents) if (each / "conftest.py").exists()), None)


def _is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages", "_pytest"}.isdisjoint(Path(file).parts)
