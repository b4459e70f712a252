"""When a request may be sent: the limit in flight, rate limits, the budget and stopping."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import NoReturn, TypeVar

from pytest_tooltalk.errors import RunStopped

T = TypeVar("T")


@dataclass(slots=True)
class Lane:
    """One endpoint's share of the traffic. Only `Traffic` changes it."""

    width: int
    in_flight: int = 0
    opens_at: float = 0.0
    flowing: bool = False
    """A reply has come since the lane was last narrowed."""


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
        self._mailboxes: set[SimpleQueue[None]] = set()

    def stop(self, reason: str) -> None:
        with self._changed:
            if self.stopped is None:
                self.stopped = reason
            self._halted.set()
            self._changed.notify_all()
            for mailbox in self._mailboxes:
                mailbox.put(None)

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
    def slot(self, lane: Lane) -> Iterator[None]:
        """Waits until one more request may be in flight, and holds its place."""
        with self._changed:
            while not self._admits(lane, now := time.monotonic()):
                self._changed.wait(lane.opens_at - now if lane.opens_at > now else None)
            self._in_flight += 1
            lane.in_flight += 1
        try:
            yield
        finally:
            with self._changed:
                self._in_flight -= 1
                lane.in_flight -= 1
                self._changed.notify_all()

    def _admits(self, lane: Lane, now: float) -> bool:
        spent = self.spend(0)
        self.check()
        return (
            not spent
            and self._in_flight < self.limit
            and lane.in_flight < lane.width
            and lane.opens_at <= now
        )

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

    def answered(self, lane: Lane, tokens: int) -> None:
        with self._changed:
            self._spent += tokens
            lane.width = min(self.limit, lane.width + 1)
            lane.flowing = True

    def slow_down(self, lane: Lane, seconds: float) -> None:
        """Closes the lane for a while, and halves it. Each reply widens it again."""
        with self._changed:
            now = time.monotonic()
            # Narrowing cannot help where nothing gets through, and one burst of refusals counts once.
            if lane.flowing and lane.opens_at <= now:
                lane.width, lane.flowing = max(1, lane.width // 2), False
            lane.opens_at = max(lane.opens_at, now + seconds)

    def within(self, seconds: float, work: Callable[[], T]) -> T:
        """The result of `work`, or TimeoutError, or RunStopped.

        A blocked socket cannot be interrupted, so the work has a thread of its own that can be left behind.
        """
        mailbox: SimpleQueue[None] = SimpleQueue()
        results: list[T] = []
        errors: list[Exception] = []

        def run() -> None:
            try:
                results.append(work())
            except Exception as error:
                errors.append(error)
            mailbox.put(None)

        with self._changed:
            self.check()
            self._mailboxes.add(mailbox)
        try:
            threading.Thread(target=run, name="tooltalk-request", daemon=True).start()
            mailbox.get(timeout=min(seconds, threading.TIMEOUT_MAX))
        except Empty:
            raise TimeoutError from None
        finally:
            with self._changed:
                self._mailboxes.discard(mailbox)
        if results:
            return results[0]
        self.check()
        raise errors[0]
