"""An agent object as an agent that takes turns, with the tools that it brings."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json, children, copied
from pytest_tooltalk.agents.deadline import EventLoop, Overdue
from pytest_tooltalk.agents.frameworks.adapter import Adapter, AgentTool
from pytest_tooltalk.agents.frameworks.context import HeldContext
from pytest_tooltalk.agents.function import crash_text, function_agent
from pytest_tooltalk.agents.turn import OpenTurn
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.errors import BadFile, BadOption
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
            context = self._context
            if callable(context):
                turn.memory["context"] = held = HeldContext(context, turn, self._settings.timeout)
                context = await held.opened()
            turn.memory["adapter"] = self._adapter(
                self._agent, self.own_tools, context, real_tools=self._settings.real_tools
            )
        if "context" in turn.memory:
            turn.memory["context"].share_variables()
        return await turn.memory["adapter"].reply(turn)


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
