"""A run builds many lasting objects and few cycles. Scanning them would take a third of its CPU time."""

import gc
from functools import partial

import pytest

from pytest_tooltalk.integration.collector import PLANNED_RUN


class GcTuning:
    def __init__(self, config: pytest.Config) -> None:
        config.add_cleanup(partial(gc.set_threshold, *gc.get_threshold()))
        gc.set_threshold(200_000, 50, 100)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """Spares the full collections on the way out, unless they could reveal an ordinary test's leaks."""
        if all(PLANNED_RUN in item.stash for item in getattr(session, "items", ())):
            gc.freeze()
