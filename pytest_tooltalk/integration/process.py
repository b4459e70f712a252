"""Settings of the whole process that hold while pytest runs. Each is put back afterwards."""

import gc
import os
import signal
import threading
from functools import partial
from types import FrameType

import pytest


class ProcessSettings:
    def __init__(self, config: pytest.Config) -> None:
        # A run builds many lasting objects and few cycles. Scanning them would take a third of its CPU time.
        config.add_cleanup(partial(gc.set_threshold, *gc.get_threshold()))
        gc.set_threshold(200_000, 50, 100)
        # CI systems cancel a job with SIGTERM. As an interruption, it leaves a report that says so.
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
