"""Runs the user's code on threads that can be left behind, and finds the line at which it hangs."""

import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


def run_into(outcome: Future[T], work: Callable[[], T]) -> None:
    """Gives `outcome` the result of `work`, or whatever it raises, even SystemExit."""
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)


def start_daemon(work: Callable[[], T], name: str) -> tuple[Future[T], threading.Thread]:
    """Starts `work` on a new thread, which Python does not wait for at exit."""
    outcome: Future[T] = Future()
    thread = threading.Thread(target=run_into, args=(outcome, work), name=name, daemon=True)
    thread.start()
    return outcome, thread


def thread_stack(thread: threading.Thread) -> traceback.StackSummary:
    """Where a thread is now. Empty if it has ended."""
    frame = sys._current_frames().get(thread.ident or 0)
    return traceback.extract_stack(frame) if frame else traceback.StackSummary()


def coroutine_stack(coroutine: Any) -> traceback.StackSummary:
    """Where a coroutine waits: its own line, then that of the coroutine it awaits, and so on."""
    frames = []
    while frame := getattr(coroutine, "cr_frame", None):
        frames.append((frame, frame.f_lineno))
        coroutine = coroutine.cr_await
    return traceback.StackSummary.extract(frames)
