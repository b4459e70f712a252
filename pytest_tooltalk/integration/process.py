"""Settings of the whole process that hold while pytest runs. Each is put back afterwards."""

import atexit
import gc
import os
import signal
import sys
import threading
from functools import partial
from pathlib import Path
from types import FrameType

import pytest


class GcTuning:
    """A run builds many lasting objects and few cycles. Scanning them would take a third of its CPU time."""

    def __init__(self, config: pytest.Config) -> None:
        self._thresholds, self._frozen = gc.get_threshold(), False
        config.add_cleanup(self._restore)
        gc.set_threshold(200_000, 50, 100)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """Spares pytest's last collections, unless they could reveal an ordinary test's leaks."""
        only_ours = all(item.get_closest_marker("tooltalk") for item in getattr(session, "items", ()))
        if only_ours and not gc.get_freeze_count():
            gc.freeze()
            self._frozen = True

    def _restore(self) -> None:
        gc.set_threshold(*self._thresholds)
        if self._frozen:
            gc.unfreeze()
            # Python collects once more as it exits. A program that embeds pytest may need that.
            program = Path(sys.argv[0])
            if "pytest" in (program.stem, program.parent.name):
                atexit.register(gc.freeze)


def treat_sigterm_as_interrupt(config: pytest.Config) -> None:
    """CI systems cancel a job with SIGTERM. As an interruption, it leaves a report that says so."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    if in_main_thread and signal.getsignal(signal.SIGTERM) is signal.SIG_DFL:
        signal.signal(signal.SIGTERM, partial(_interrupt, os.getpid()))
        config.add_cleanup(_restore_sigterm)


def _interrupt(owner: int, number: int, frame: FrameType | None) -> None:
    if os.getpid() == owner:
        raise KeyboardInterrupt
    # A child that a test forked has inherited this handler, and must end as it would without it.
    _restore_sigterm()
    signal.raise_signal(signal.SIGTERM)


def _restore_sigterm() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
