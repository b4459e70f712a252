"""A counter after pytest's dots, since work that runs ahead keeps the dots still for a while."""

import sys
from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import nullcontext
from typing import TypeVar

import pytest

T = TypeVar("T")

_INTERVAL = 0.25
_SAVE_CURSOR, _RESTORE_CURSOR, _ERASE_REST, _WRAP_OFF, _WRAP_ON = (
    "\x1b7",
    "\x1b8",
    "\x1b[K",
    "\x1b[?7l",
    "\x1b[?7h",
)


def wait_showing(
    config: pytest.Config, futures: Collection[Future[T]], status: Callable[[], str]
) -> set[Future[T]]:
    """Returns those that are done, once one is. The short waits also let Ctrl-C through on every platform."""
    shown = False
    try:
        while not (done := wait(futures, _INTERVAL, FIRST_COMPLETED).done):
            shown = _show(config, f" {status()}")
    finally:
        if shown:
            _show(config, "")
    return done


def _show(config: pytest.Config, text: str) -> bool:
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if not (terminal and config.get_terminal_writer().hasmarkup):
        return False
    capture = config.pluginmanager.get_plugin("capturemanager")
    with capture.global_and_fixture_disabled() if capture else nullcontext():
        if not sys.stdout.isatty():
            return False
        # Written past the terminal writer, which would count these characters into the line's width.
        sys.stdout.write(f"{_SAVE_CURSOR}{_WRAP_OFF}{text}{_ERASE_REST}{_WRAP_ON}{_RESTORE_CURSOR}")
        sys.stdout.flush()
    return True
