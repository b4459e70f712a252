"""Holds an agent to its time limit, whether it is plain or async code."""

import asyncio
import signal
import threading
import traceback
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor, wait
from contextlib import suppress
from types import FrameType
from typing import Any, Self, TypeVar

from pytest_tooltalk.threads import coroutine_stack, start_daemon, thread_stack

T = TypeVar("T")

_GRACE_SECONDS = 0.5
_CLOSING_SECONDS = 3
_MOST_THREADS = 4096


class Overdue(BaseException):
    """Not an Exception, so that a retry loop in the interrupted code does not swallow it."""

    def __init__(self, stack: traceback.StackSummary) -> None:
        self.stack = stack


def within(seconds: float, work: Callable[[], T]) -> T:
    """The result of `work`, or Overdue.

    If the caller is the main thread, the work runs there, so that debuggers and thread-bound fixtures work.
    """
    if threading.current_thread() is threading.main_thread():
        return _interrupted_after(seconds, work)
    outcome, thread = start_daemon(work, "tooltalk-agent")
    if not wait([outcome], seconds).done:
        raise Overdue(thread_stack(thread))
    return outcome.result()


def _interrupted_after(seconds: float, work: Callable[[], T]) -> T:
    """Signals again and again, because cleaning up can hang too: leaving `with ThreadPoolExecutor()` does.

    A thread sends the signal, since Windows has no timer and pytest-timeout may be using the only one.
    On Windows the signal ends a sleep or a computation, but not a wait for a socket.
    """
    number = getattr(signal, "SIGALRM", signal.SIGINT)
    first = traceback.StackSummary()
    done, late = threading.Event(), threading.Event()

    def handle(number: int, frame: FrameType | None) -> None:
        if not late.is_set() and callable(previous):
            previous(number, frame)
        elif late.is_set() and not done.is_set():
            first[:] = first or traceback.extract_stack(frame)
            raise Overdue(first)

    def watch(main: int) -> None:
        while not done.wait(2 * _GRACE_SECONDS if late.is_set() else seconds):
            late.set()
            if hasattr(signal, "pthread_kill"):
                signal.pthread_kill(main, number)
            else:
                signal.raise_signal(number)

    watcher = threading.Thread(target=watch, args=(threading.get_ident(),), daemon=True)
    previous = signal.signal(number, handle)
    try:
        watcher.start()
        return work()
    finally:
        done.set()
        watcher.join()
        signal.signal(number, previous)


def new_event_loop() -> asyncio.AbstractEventLoop:
    """A loop with a thread for each blocking call. asyncio's own limit is the number of cores plus 4."""
    loop = asyncio.new_event_loop()
    loop.set_default_executor(ThreadPoolExecutor(_MOST_THREADS, "tooltalk-worker"))
    return loop


class EventLoop:
    """One loop for all async turns, because async HTTP clients are bound to the loop that first used them."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._current: asyncio.AbstractEventLoop | None = None
        self._threads: dict[asyncio.AbstractEventLoop, threading.Thread] = {}
        self._users = 0

    def __enter__(self) -> Self:
        with self._lock:
            self._users += 1
        return self

    def __exit__(self, *exception: object) -> None:
        """The last to leave cancels what still runs. A blocked loop closes once its agent returns."""
        with self._lock:
            self._users -= 1
            if self._users:
                return
            threads, current = self._threads, self._current
            self._threads, self._current = {}, None
        for loop in threads:
            loop.call_soon_threadsafe(loop.stop)
        if current:
            threads[current].join(_CLOSING_SECONDS)

    def run(self, coroutine: Coroutine[Any, Any, T], seconds: float) -> T:
        """The coroutine's result, or Overdue.

        The time counts from when the coroutine starts, since another turn may be blocking the loop.
        """
        outcome: Future[T] = Future()
        started: Future[tuple[Any, threading.Thread]] = Future()

        async def run() -> None:
            with suppress(InvalidStateError):  # It has already started on a newer loop.
                started.set_result((asyncio.current_task(), threading.current_thread()))
                try:
                    outcome.set_result(await coroutine)
                except BaseException as error:  # SystemExit would otherwise end the loop for every turn.
                    outcome.set_exception(error)

        while not started.done():
            loop = self._running()
            loop.call_soon_threadsafe(lambda: asyncio.create_task(run()))
            if not wait([started], seconds + 2 * _GRACE_SECONDS).done:
                self._retire(loop)
        if wait([outcome], seconds).done:
            return outcome.result()
        task, thread = started.result()
        stack = coroutine_stack(coroutine)
        task.get_loop().call_soon_threadsafe(task.cancel)
        if not wait([outcome], _GRACE_SECONDS).done:
            stack = thread_stack(thread)
            self._retire(task.get_loop())
        raise Overdue(stack)

    def _retire(self, blocked: asyncio.AbstractEventLoop) -> None:
        """Has later turns use a new loop in place of one that an agent blocks."""
        with self._lock:
            if self._current is blocked:
                self._current = None

    def _running(self) -> asyncio.AbstractEventLoop:
        with self._lock:
            if not self._current:
                self._current = loop = new_event_loop()
                thread = threading.Thread(target=_serve, args=(loop,), name="tooltalk-loop", daemon=True)
                self._threads[loop] = thread
                thread.start()
            return self._current


SHARED_LOOP = EventLoop()
"""The scored run and `tooltalk_run` may be given the same agent, and so the same HTTP client."""


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    """Unlike asyncio.Runner, it does not wait for the workers at the end, since one of them may hang."""
    try:
        loop.run_forever()
        if tasks := asyncio.all_tasks(loop):
            for task in tasks:
                task.cancel()
            loop.run_until_complete(asyncio.wait(tasks, timeout=_CLOSING_SECONDS))
        loop.run_until_complete(loop.shutdown_asyncgens())
    finally:
        loop.close()
