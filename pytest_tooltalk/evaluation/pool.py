"""Runs jobs on a bounded number of threads, the weightiest first."""

import heapq
import itertools
import threading
from collections.abc import Callable, Iterable
from typing import NamedTuple


class Job(NamedTuple):
    weight: int
    work: Callable[[], None]
    """Deals with its own exceptions."""


class Pool:
    """With one thread, jobs run in the caller's, inside its fixtures and its debugger.

    The threads are daemons, unlike ThreadPoolExecutor's, so that a hung request cannot hold up Ctrl-C.
    """

    def __init__(self, threads: int) -> None:
        self._size = threads
        self._running = 0
        self._queue: list[tuple[int, int, Job]] = []
        self._arrivals = itertools.count()
        self._lock = threading.Lock()

    def submit(self, jobs: Iterable[Job]) -> None:
        if self._size == 1:
            for job in jobs:
                job.work()
            return
        with self._lock:
            for job in jobs:
                heapq.heappush(self._queue, (-job.weight, next(self._arrivals), job))
            wanted = min(len(self._queue), self._size - self._running)
            self._running += wanted
        for _ in range(wanted):
            threading.Thread(target=self._work, name="tooltalk", daemon=True).start()

    def clear(self) -> None:
        """Drops the jobs that have not started."""
        with self._lock:
            self._queue.clear()

    def _work(self) -> None:
        while job := self._next():
            job.work()

    def _next(self) -> Job | None:
        with self._lock:
            if self._queue:
                return heapq.heappop(self._queue)[-1]
            self._running -= 1
            return None
