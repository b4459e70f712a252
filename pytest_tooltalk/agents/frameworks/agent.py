"""An agent object as an agent that takes turns, with the tools that it brings."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json, children, copied
from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents.deadline import EventLoop, Overdue
from pytest_tooltalk.agents.frameworks.adapter import Adapter, AgentTool
from pytest_tooltalk.agents.function import crash_text, function_agent
from pytest_tooltalk.agents.turn import OpenTurn
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.errors import BadFile, BadOption, Outage
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue
from pytest_tooltalk.tools.catalogues.functions import read_function


class FrameworkAgent:
    """Building one reads the agent's tools, and raises BadOption if that fails.

    `context` is the agent's context or dependencies, or a factory that makes them for each fresh world.
    """

    def __init__(
        self,
        adapter: type[Adapter],
        agent: object,
        context: object,
        settings: Settings,
        loop: EventLoop,
        serve_mcp: Callable[[OpenTurn], str],
    ) -> None:
        self._adapter, self._agent, self._context = adapter, agent, context
        self._settings, self._loop = settings, loop
        self._take_turn = function_agent(self._reply, settings.timeout, loop, serve_mcp)
        self.own_tools = dict(_catalogue_tools(self._described()))

    def __call__(self, turn: OpenTurn) -> str:
        return self._take_turn(turn)

    def _described(self) -> list[AgentTool]:
        try:
            return self._loop.run(self._adapter.describe(self._agent), self._settings.timeout)
        except BadOption:
            raise
        except (Exception, Overdue) as error:
            cause = "It took too long." if isinstance(error, Overdue) else crash_text(error)
            raise BadOption(
                f"The agent's tools cannot be listed. If it has MCP servers, check that they start. {cause}"
            ) from None

    async def _reply(self, turn: OpenTurn) -> object:
        if "adapter" not in turn.memory:
            context = await self._new_context(turn) if callable(self._context) else self._context
            turn.memory["adapter"] = self._adapter(
                self._agent, self.own_tools, context, real_tools=self._settings.real_tools
            )
        return await turn.memory["adapter"].reply(turn)

    async def _new_context(self, turn: OpenTurn) -> object:
        """Runs on the event loop, as the agent does, so that it may open what is bound to a thread."""
        factory: Any = self._context
        arguments = [turn] if _needs_an_argument(factory) else []
        try:
            if not (inspect.isgeneratorfunction(factory) or inspect.isasyncgenfunction(factory)):
                made = factory(*arguments)
                return await made if inspect.isawaitable(made) else made
            stack = AsyncExitStack()
            turn.cleanups.callback(self._tear_down, stack)
            if inspect.isgeneratorfunction(factory):
                return stack.enter_context(contextmanager(factory)(*arguments))
            return await stack.enter_async_context(asynccontextmanager(factory)(*arguments))
        except Exception as error:
            raise Outage(
                "The factory of the agent's context crashed. It must take no argument, or just the turn. "
                f"{crash_text(error)}"
            ) from error

    def _tear_down(self, stack: AsyncExitStack) -> None:
        try:
            self._loop.run(stack.aclose(), self._settings.timeout)
        except (Exception, Overdue) as error:
            raise ToolCrash(
                f"The factory of the agent's context failed after its yield: {error!r}"
            ) from error


def _needs_an_argument(factory: Callable[..., object]) -> bool:
    try:
        inspect.signature(factory).bind()
    except (TypeError, ValueError) as error:  # A ValueError is for a built-in such as dict.
        return isinstance(error, TypeError)
    return False


def _catalogue_tools(described: list[AgentTool]) -> Iterator[tuple[str, Tool]]:
    """Tools of one name, such as each agent's handoff back to the first, are one tool."""
    for each in {each.name: each for each in described}.values():
        listed = {
            "name": each.name,
            "description": each.description,
            "parameters": _with_optional_defaults(copied(each.parameters)),
            "annotations": {"readOnlyHint": each.read_only or each.sub_agent},
        }
        try:
            tool = Catalogue.of([read_function(Located(listed, Path()))], "agent")[each.name]
        except BadFile as error:
            raise BadOption(
                f"The agent's tool {each.name} cannot be described. {error.problems[0].message}"
            ) from None
        if each.sub_agent:  # What counts is what the sub-agent then does, and not the wording of its task.
            loose = dict.fromkeys(tool.parameters["properties"], Compare.SEARCH)
            tool = replace(tool, simulated=True, compare=loose, parameters=tool.parameters | {"required": []})
        yield each.name, replace(tool, handoff=each.handoff or each.sub_agent)


def _with_optional_defaults(schema: Json) -> Json:
    """OpenAI's strict mode requires every field, but the function does without those with defaults."""
    for part in children(schema):
        _with_optional_defaults(part)
    match schema:
        case {"required": list(required), "properties": dict(members)}:
            defaulted = [
                name for name, each in members.items() if isinstance(each, dict) and "default" in each
            ]
            schema["required"] = [name for name in required if name not in defaulted]
    return schema
