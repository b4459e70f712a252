"""The user's own agent as a Python function, plain or async."""

import inspect
import traceback
from collections.abc import Awaitable, Callable, Iterable

from plugins_sim.values import copied
from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents import frameworks
from pytest_tooltalk.agents.deadline import EventLoop, Overdue, within
from pytest_tooltalk.agents.thread_cleanup import disowned_on_error
from pytest_tooltalk.agents.turn import Agent, OpenTurn, TurnOver, reply_text
from pytest_tooltalk.errors import BadOption, Outage, RunStopped


def check_function(given: object, origin: str) -> None:
    """Raises BadOption unless `given` can be called with a turn."""
    kind = type(given).__name__
    if kind == "StateGraph":
        raise BadOption(f"{origin} gives a graph that is not compiled. Name the result of its compile().")
    if not callable(given):
        raise BadOption(
            f"{origin} gives a {kind}. It must give a function that takes a turn, an Agent of the OpenAI "
            "Agents SDK or of Pydantic AI, or a compiled LangGraph graph."
        )
    try:
        inspect.signature(given, follow_wrapped=False).bind("turn")
    except ValueError:
        pass  # It has no signature to read.
    except TypeError:
        raise BadOption(
            f"{origin} gives a function that does not take just a turn. If it builds your agent, call it "
            "in a module or in the fixture tooltalk_agent, and name the result."
        ) from None


def function_agent(
    function: Callable[[OpenTurn], object],
    timeout: float,
    loop: EventLoop,
    serve_mcp: Callable[[OpenTurn], str],
) -> Agent:
    """Whatever the function raises, and a hang, become an Outage with the function's own traceback."""

    def agent(turn: OpenTurn) -> str:
        turn.tools = copied(turn.tools)
        turn.messages = copied(turn.messages)
        turn.serve_mcp = serve_mcp
        try:
            with disowned_on_error():
                reply = within(timeout, lambda: function(turn))
                if inspect.isawaitable(reply):
                    reply = loop.run(_awaited(reply), timeout)
        except (TurnOver, ToolCrash, Outage, RunStopped, KeyboardInterrupt):
            raise
        except Overdue as overdue:
            raise Outage(
                f"The agent did not finish within {timeout:g} s (--tooltalk-timeout). It was here:\n"
                f"Traceback (most recent call last):\n{''.join(_own(overdue.stack).format())}"
            ) from None
        except BaseException as error:  # Also sys.exit() and pytest.skip(): neither may end in a pass.
            raise Outage(f"The agent crashed: {crash_text(error)}") from error
        return reply_text(reply)

    return agent


async def _awaited(pending: Awaitable[object]) -> object:
    return await pending


def crash_text(error: BaseException) -> str:
    return f"{_headline(error)}\n{_traceback(error)}"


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
    """The agent's own frames: those below the last of ours that led to it, and none of an adapter's."""
    frames = [frame for frame in stack if not frame.filename.startswith(frameworks.__path__[0])]
    ours = [i for i, frame in enumerate(frames) if frame.filename == __file__]
    return traceback.StackSummary.from_list(frames[ours[-1] + 1 if ours else 0 :])
