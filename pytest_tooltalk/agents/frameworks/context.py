"""An agent's context or dependencies, from the call of their factory to their tear-down."""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar, copy_context
from typing import Any

from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents.function import crash_text
from pytest_tooltalk.agents.turn import OpenTurn
from pytest_tooltalk.errors import Outage


class HeldContext:
    """Runs the factory on the agent's event loop, in a task that lasts until the turn's cleanups are closed.

    A connection such as an MCP client's must be closed by the task that opened it. That task is cancelled
    when the loop closes, so a run that is cut short tears down too.
    """

    def __init__(self, factory: Callable[..., Any], turn: OpenTurn, timeout: float) -> None:
        self._timeout = timeout
        self._value: object = None
        self._variables: dict[ContextVar[Any], object] = {}
        self._ready, self._finished = asyncio.Event(), asyncio.Event()
        self._ended: Future[BaseException | None] = Future()
        """With what the factory raised."""
        self._cleanups = turn.cleanups
        self._task = asyncio.create_task(self._hold(factory, [turn] if _needs_an_argument(factory) else []))

    async def opened(self) -> object:
        """What the factory returns or yields. Raises Outage if it crashes."""
        try:
            await self._ready.wait()
        except asyncio.CancelledError:  # The turn's time is up.
            self._task.cancel()
            raise
        if self._ended.done() and (error := self._ended.result()):
            raise Outage(
                "The factory of the agent's context crashed. It must take no argument, or just the turn. "
                f"{crash_text(error)}"
            ) from error
        return self._value

    def share_variables(self) -> None:
        """Gives the caller's task the context variables that the factory set, as `agent.override()` does."""
        for variable, value in self._variables.items():
            variable.set(value)

    async def _hold(self, factory: Callable[..., Any], arguments: list[OpenTurn]) -> None:
        inherited = copy_context()
        try:
            async with AsyncExitStack() as stack:
                if inspect.isasyncgenfunction(factory):
                    self._value = await stack.enter_async_context(asynccontextmanager(factory)(*arguments))
                elif inspect.isgeneratorfunction(factory):
                    self._value = stack.enter_context(contextmanager(factory)(*arguments))
                else:
                    made = factory(*arguments)
                    self._value = await made if inspect.isawaitable(made) else made
                    self._finished.set()  # There is nothing to tear down.
                self._variables = {
                    variable: value
                    for variable, value in copy_context().items()
                    if inherited.get(variable) is not value
                }
                self._cleanups.callback(self._close)
                self._ready.set()
                with suppress(asyncio.CancelledError):
                    await self._finished.wait()
            self._ended.set_result(None)
        except BaseException as error:  # SystemExit would otherwise end the loop for every turn.
            self._ended.set_result(error)
        self._ready.set()

    def _close(self) -> None:
        with suppress(RuntimeError):  # The loop has closed, and so has the context.
            self._task.get_loop().call_soon_threadsafe(self._finished.set)
        if not wait([self._ended], self._timeout).done:
            raise ToolCrash(f"The agent's context was not torn down within {self._timeout:g} s.")
        if error := self._ended.result():
            raise ToolCrash(
                f"The factory of the agent's context failed after its yield: {error!r}"
            ) from error


def _needs_an_argument(factory: Callable[..., object]) -> bool:
    try:
        inspect.signature(factory).bind()
    except (TypeError, ValueError) as error:  # A ValueError is for a built-in such as dict.
        return isinstance(error, TypeError)
    return False
