"""The thread and the event loop on which one toolkit lives.

An SQLite connection works only on the thread that opened it, and an async client only on its loop. So a
toolkit's factory, its tools and its tear-down all run here, whichever thread the calls come from.
"""

import asyncio
import contextvars
import inspect
import threading
import time
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    ExitStack,
    asynccontextmanager,
    contextmanager,
    suppress,
)
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from pytest_tooltalk.threads import coroutine_stack, run_into, start_daemon, thread_stack

T = TypeVar("T")

_GRACE_SECONDS = 1.0


class Hung(Exception):
    """Work passed the toolkit's time limit. An agent's own limit raises `Overdue`, which passes through."""

    def __init__(self, stack: traceback.StackSummary) -> None:
        self.stack = stack


class Raised(Exception):
    """Work raised `error`. The wrapper keeps a tool's SystemExit or KeyboardInterrupt apart from our own."""

    def __init__(self, error: BaseException) -> None:
        self.error = error


class ToolkitThread:
    def __init__(self, seconds: float) -> None:
        """`seconds` is the time limit of each piece of work."""
        self._seconds = seconds
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._last: Future[Any] | None = None
        self._runner: asyncio.Runner | None = None
        self._task: asyncio.Task[Any] | None = None
        self._exits = ExitStack()
        self._thread = threading.Thread(target=self._serve, name="tooltalk-toolkit", daemon=True)
        self._thread.start()

    def run(self, work: Callable[[], T]) -> T:
        """Runs `work` on this thread and waits for it. Raises Hung or Raised."""
        outcome: Future[T] = Future()
        self._last = outcome
        self._jobs.put(partial(run_into, outcome, work))
        return self._result(outcome)

    def close(self) -> None:
        """Tears down what `enter` set up, and ends the thread. Raises Hung or Raised."""
        try:
            if (task := self._task) and not task.done():
                with suppress(RuntimeError):  # The task has just ended, and its loop is closed.
                    task.get_loop().call_soon_threadsafe(task.cancel)
            if not self._last or wait([self._last], _GRACE_SECONDS).done:
                self.run(self._exits.close)
            else:
                # The thread is stuck in a tool. Most tear-downs work from another one too.
                self._result(_DaemonExecutor().submit(self._exits.close))
        finally:
            self._jobs.put(None)

    def enter(self, made: object) -> object:
        """Within `run`: the value that a factory returned, yielded or opens as a context manager."""
        if inspect.isgenerator(generator := made):
            made = contextmanager(lambda: generator)()
        elif inspect.isasyncgen(stream := made):
            made = asynccontextmanager(lambda: stream)()
        if isinstance(made, AbstractAsyncContextManager):
            return self.awaited(self._hold(made))
        if isinstance(made, AbstractContextManager):
            return self._exits.enter_context(made)
        return self.awaited(made)

    def awaited(self, value: object) -> object:
        """Within `run`: the result of `value` if it is awaitable, and else `value`."""
        if not inspect.isawaitable(value):
            return value
        if not self._runner:
            self._runner = asyncio.Runner()
            self._runner.get_loop().set_default_executor(_DaemonExecutor())
        loop, context = self._runner.get_loop(), contextvars.copy_context()
        self._task = loop.create_task(_result_of(value), context=context)
        result = loop.run_until_complete(self._task)
        _keep_variables(context)
        return result

    async def _hold(self, manager: AbstractAsyncContextManager[object]) -> object:
        """Enters and later leaves `manager` in one task, as anyio's task groups demand."""
        entered: asyncio.Future[Any] = asyncio.Future()
        leave, context = asyncio.Event(), contextvars.copy_context()

        async def hold() -> None:
            async with manager as value:
                entered.set_result(value)
                await leave.wait()

        async def release() -> None:
            leave.set()
            await holder

        holder = asyncio.create_task(hold(), context=context)
        await asyncio.wait([entered, holder], return_when=asyncio.FIRST_COMPLETED)
        if not entered.done():
            await holder
        self._exits.callback(lambda: self.awaited(release()))
        _keep_variables(context)
        return entered.result()

    def _result(self, outcome: Future[T]) -> T:
        deadline = time.monotonic() + self._seconds
        # One long wait would miss a Ctrl-C that the system hands to another thread.
        while not wait([outcome], 0.1).done:
            if time.monotonic() > deadline:
                raise Hung(self._stack())
        if error := outcome.exception():
            raise Raised(error)
        return outcome.result()

    def _stack(self) -> traceback.StackSummary:
        """Where the work is: the thread's frames, then those of the coroutines that are waiting."""
        stack = thread_stack(self._thread)
        stack += coroutine_stack(self._task.get_coro()) if self._task else ()
        return stack

    def _serve(self) -> None:
        while job := self._jobs.get():
            job()
        # A factory that passed its time limit may have finished since. Nobody is left to tell of an error.
        with suppress(BaseException):
            self._exits.close()
        if self._runner:
            self._runner.close()


class _DaemonExecutor(ThreadPoolExecutor):
    """Gives each job a daemon thread. Python would wait at exit for a pool's thread that hangs."""

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return start_daemon(partial(work, *args, **kwargs), "tooltalk-toolkit-worker")[0]


async def _result_of(pending: Awaitable[T]) -> T:
    return await pending


def _keep_variables(context: contextvars.Context) -> None:
    """Keeps the context variables that a task set, so that the tools see what an async factory gave them."""
    for variable, value in context.items():
        variable.set(value)
