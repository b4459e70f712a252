"""Runs jobs on a bounded number of threads: those that someone waits for first, then the longest."""

import heapq
import itertools
import math
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Job:
    weight: int
    """How long it will take, compared with the others."""
    work: Callable[[], None]
    """Deals with its own exceptions."""
    started: bool = False


class Pool:
    """With one thread, jobs run in the caller's, inside its fixtures and its debugger.

    The threads are daemons, unlike ThreadPoolExecutor's, so that a hung request cannot hold up Ctrl-C.
    """

    def __init__(self, threads: int) -> None:
        self._size = threads
        self._running = 0
        self._queue: list[tuple[float, int, Job]] = []
        self._arrivals = itertools.count()
        self._lock = threading.Lock()

    def submit(self, jobs: Iterable[Job], *, first: bool = False) -> None:
        """With `first`, they go before all others. They may have been submitted before: none runs twice."""
        ranked = [(-math.inf if first else -job.weight, job) for job in jobs]
        if self._size == 1:
            for job in (job for _, job in ranked if not job.started):
                job.started = True
                job.work()
            return
        with self._lock:
            for rank, job in ranked:
                if not job.started:
                    heapq.heappush(self._queue, (rank, next(self._arrivals), job))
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
            while self._queue:
                if not (job := heapq.heappop(self._queue)[-1]).started:
                    job.started = True
                    return job
            self._running -= 1
            return None
