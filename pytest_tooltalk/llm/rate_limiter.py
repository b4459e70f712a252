"""When a request may be sent, and for how long it may run: concurrency, rate limits, budget and stopping."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import NoReturn, TypeVar

from pytest_tooltalk.errors import RunStopped

T = TypeVar("T")

_IDLE_THREAD_SECONDS = 1.0


@dataclass(slots=True)
class EndpointLoad:
    """The requests to one endpoint. Only the `RateLimiter` changes it."""

    limit: int
    in_flight: int = 0
    paused_until: float = 0.0
    answered: bool = False
    """A reply has come since `limit` was last lowered."""


class RateLimiter:
    """Shared by all threads and endpoints of a process. Every wait in here ends when the run stops."""

    def __init__(self, concurrency: int, budget: int | None, workers: int) -> None:
        self.limit = max(1, concurrency // workers)
        self.stopped: str | None = None
        self._budget, self._workers = budget, workers
        self._spent = 0
        self._in_flight = 0
        self._changed = threading.Condition()
        self._halted = threading.Event()
        self._waiting: set[SimpleQueue[None]] = set()
        self._threads = _DaemonThreads()

    def stop(self, reason: str) -> None:
        with self._changed:
            if self.stopped is None:
                self.stopped = reason
            self._halted.set()
            self._changed.notify_all()
            for wake in self._waiting:
                wake.put(None)

    def abort(self, reason: str) -> NoReturn:
        """Stops the run and raises the first reason given."""
        self.stop(reason)
        raise RunStopped(self.stopped) from None

    def check(self) -> None:
        if self.stopped is not None:
            raise RunStopped(self.stopped)

    def sleep(self, seconds: float) -> None:
        self._halted.wait(seconds)
        self.check()

    @contextmanager
    def slot(self, load: EndpointLoad) -> Iterator[None]:
        """Waits until one more request may be in flight, and holds its place."""
        with self._changed:
            while not self._admits(load, now := time.monotonic()):
                self._changed.wait(load.paused_until - now if load.paused_until > now else None)
            self._in_flight += 1
            load.in_flight += 1
        try:
            yield
        finally:
            with self._changed:
                self._in_flight -= 1
                load.in_flight -= 1
                self._changed.notify_all()

    def _admits(self, load: EndpointLoad, now: float) -> bool:
        """Whether a request may start now. Raises RunStopped, also once the budget is spent."""
        spent = self.spend(0)
        self.check()
        has_room = self._in_flight < self.limit and load.in_flight < load.limit
        return has_room and not spent and load.paused_until <= now

    def spend(self, tokens: int) -> bool:
        """Counts tokens against the budget, and says whether it is spent. If so, the run stops."""
        with self._changed:
            self._spent += tokens
            if self._budget is None or self._spent * self._workers < self._budget:
                return False
            # Replies on their way are paid for, so they may arrive and be kept first.
            if not self._in_flight:
                who = "the run" if self._workers == 1 else f"one of {self._workers} workers"
                self.stop(
                    f"The budget of {self._budget:,} tokens is spent: {who} used {self._spent:,}, counting "
                    "unfinished conversations. Raise --tooltalk-budget; with --tooltalk-cache, the next run "
                    "goes on from here."
                )
            return True

    def answered(self, load: EndpointLoad, tokens: int) -> None:
        with self._changed:
            self._spent += tokens
            load.limit = min(self.limit, load.limit + 1)
            load.answered = True

    def slow_down(self, load: EndpointLoad, seconds: float) -> None:
        """Pauses an endpoint and halves its limit. Each reply then raises the limit by one."""
        with self._changed:
            now = time.monotonic()
            # A lower limit cannot help while nothing gets through, and one burst of errors counts once.
            if load.answered and load.paused_until <= now:
                load.limit, load.answered = max(1, load.limit // 2), False
            load.paused_until = max(load.paused_until, now + seconds)

    def within(self, seconds: float, work: Callable[[], T]) -> T:
        """The result of `work`, or TimeoutError, or RunStopped.

        A blocked socket cannot be interrupted, so the work runs in another thread that can be left behind.
        """
        wake: SimpleQueue[None] = SimpleQueue()
        results: list[T] = []
        errors: list[Exception] = []

        def run() -> None:
            try:
                results.append(work())
            except Exception as error:
                errors.append(error)
            wake.put(None)

        with self._changed:
            self.check()
            self._waiting.add(wake)
        try:
            self._threads.start(run)
            wake.get(timeout=min(seconds, threading.TIMEOUT_MAX))
        except Empty:
            raise TimeoutError from None
        finally:
            with self._changed:
                self._waiting.discard(wake)
        if results:
            return results[0]
        self.check()
        raise errors[0]


class _DaemonThreads:
    """Starts each job at once, in an idle thread if there is one.

    A new thread for each request would add a sixth to its CPU time. ThreadPoolExecutor will not do, because
    Python waits for its threads at exit, so that a hung request would hold up Ctrl-C.
    """

    def __init__(self) -> None:
        self._idle: list[SimpleQueue[Callable[[], None]]] = []

    def start(self, job: Callable[[], None]) -> None:
        try:
            jobs = self._idle.pop()
        except IndexError:
            jobs = SimpleQueue()
            threading.Thread(target=self._serve, args=(jobs,), name="tooltalk-request", daemon=True).start()
        jobs.put(job)

    def _serve(self, jobs: SimpleQueue[Callable[[], None]]) -> None:
        while True:
            try:
                jobs.get(timeout=_IDLE_THREAD_SECONDS)()
                self._idle.append(jobs)
            except Empty:
                # If the queue is no longer listed, `start` has just taken it, and a job is on its way.
                with suppress(ValueError):
                    self._idle.remove(jobs)
                    return
