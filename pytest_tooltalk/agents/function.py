"""The user's own agent as a Python function, plain or async."""

import inspect
import traceback
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from plugins_sim.values import copied
from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents.deadline import EventLoop, Overdue, within
from pytest_tooltalk.agents.thread_cleanup import disowned_on_error
from pytest_tooltalk.agents.turn import Agent, OpenTurn, TurnOver
from pytest_tooltalk.errors import Outage


def function_agent(function: Callable[[Any], object], timeout: float, loop: EventLoop) -> Agent:
    """Whatever the function raises, and a hang, become an Outage with the function's own traceback."""

    def agent(turn: OpenTurn) -> str:
        turn.tools = copied(turn.tools)
        turn.messages = copied(turn.messages)
        try:
            with disowned_on_error():
                reply = within(timeout, lambda: function(turn))
                if inspect.isawaitable(reply):
                    reply = loop.run(_awaited(reply), timeout)
        except (TurnOver, ToolCrash, KeyboardInterrupt):
            raise
        except Overdue as overdue:
            raise Outage(
                f"The agent did not finish within {timeout:g} s (--tooltalk-timeout). It was here:\n"
                f"Traceback (most recent call last):\n{''.join(_own(overdue.stack).format())}"
            ) from None
        except BaseException as error:  # Also sys.exit() and pytest.skip(): neither may end in a pass.
            raise Outage(f"The agent crashed: {_headline(error)}\n{_traceback(error)}") from error
        if not isinstance(reply, str | None):
            raise Outage(f"The agent returned a {type(reply).__name__}. Have it return the reply as a str.")
        return reply or ""

    return agent


async def _awaited(pending: Awaitable[object]) -> object:
    return await pending


def _headline(error: BaseException) -> str:
    """A group is named by its first member, since its own message says nothing."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return "".join(traceback.format_exception_only(error)).splitlines()[0]


def _traceback(error: BaseException) -> str:
    """As Python prints it, with causes and the members of groups."""
    whole = traceback.TracebackException.from_exception(error)
    whole.stack = _own(whole.stack)
    return "".join(whole.format()).rstrip()


def _own(stack: Iterable[traceback.FrameSummary]) -> traceback.StackSummary:
    """The agent's own frames: those below the last of ours that led to it."""
    frames = list(stack)
    ours = [i for i, frame in enumerate(frames) if frame.filename == __file__]
    return traceback.StackSummary.from_list(frames[ours[-1] + 1 if ours else 0 :])
