"""The OpenAI Agents SDK. Each conversation runs copies of the agents, with our hooks round their own."""

import asyncio
import copy
import inspect
import math
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import agents
from agents import Agent, AgentHooks, FunctionTool, Handoff, RunConfig, RunContextWrapper, Runner
from agents.tool import (
    get_function_tool_origin,
    resolve_function_tool_failure_error_function,
    set_function_tool_failure_error_function,
)

from plugins_sim.values import text_or_json
from pytest_tooltalk.agents.frameworks.adapter import Adapter, AgentTool, PendingCall, result_data
from pytest_tooltalk.agents.frameworks.object_graph import ObjectGraph
from pytest_tooltalk.core.messages import Message
from pytest_tooltalk.errors import BadOption

# These run at the model's provider, and change nothing of the user's.
_HARMLESS = (
    agents.WebSearchTool,
    agents.FileSearchTool,
    agents.CodeInterpreterTool,
    agents.ImageGenerationTool,
    agents.ToolSearchTool,
    agents.ProgrammaticToolCallingTool,
)
_TRIPWIRES = (
    agents.InputGuardrailTripwireTriggered,
    agents.OutputGuardrailTripwireTriggered,
    agents.ToolInputGuardrailTripwireTriggered,
    agents.ToolOutputGuardrailTripwireTriggered,
)


class AgentsSdkAdapter(Adapter):
    @staticmethod
    async def describe(agent: Any) -> list[AgentTool]:
        described = []
        for each in ObjectGraph(agent, Agent, "agents.").found:
            for server in each.mcp_servers:
                await _connect(server)
            for tool in (*each.tools, *await each.get_mcp_tools(RunContextWrapper(None))):
                if isinstance(tool, FunctionTool):
                    hints = tool.mcp_annotations.model_dump(by_alias=True) if tool.mcp_annotations else {}
                    about = tool.name, tool.description, tool.params_json_schema
                    described.append(
                        AgentTool(*about, bool(hints.get("readOnlyHint")), sub_agent=_is_agent(tool))
                    )
                elif not isinstance(tool, _HARMLESS):
                    raise BadOption(
                        f"The agent {each.name} has a {type(tool).__name__}, whose calls can be neither "
                        "answered nor scored. Test a clone without it: agent.clone(tools=[...])."
                    )
            for handoff in map(_as_handoff, each.handoffs):
                about = handoff.tool_name, handoff.tool_description, handoff.input_json_schema
                described.append(AgentTool(*about, handoff=True))
        return described

    async def respond(self, history: Any) -> object:
        if history is None:
            history = list(_as_items(self.turn.messages[1:-1]))
            await self._follow_handoffs(history)
        items: Any = [*history, {"role": "user", "content": self.turn.said}]
        config = RunConfig(tracing_disabled=True)
        try:
            result = await Runner.run(
                self._active, items, context=self.context, max_turns=None, run_config=config
            )
        except _TRIPWIRES as tripwire:
            self.turn.notes.append(f"The agent gave no reply: {tripwire}.")
            await self.in_thread(self.turn_down_the_rest, str(tripwire))
            return ""
        except agents.ModelBehaviorError as error:
            if not self.pending:
                raise
            await self.in_thread(self.gave_up, error)
            return ""
        await self.in_thread(self.turn_down_the_rest)
        self.history, self._active = result.to_input_list(), result.last_agent
        return result.final_output

    @cached_property
    def _active(self) -> Agent[Any]:
        return self._hooked(self.agent)

    @cached_property
    def _failures(self) -> dict[str, Exception]:
        """By call id, what a real tool raised. The SDK hands the model a text in its place."""
        return {}

    async def _follow_handoffs(self, history: list[dict[str, Any]]) -> None:
        """A replayed turn starts with the agent that the earlier turns handed over to."""
        for item in history if "_active" not in vars(self) else ():
            for handoff in map(_as_handoff, self.agent.handoffs):
                if handoff.tool_name == item.get("name"):
                    self.agent = await handoff.on_invoke_handoff(
                        RunContextWrapper(self.context), item["arguments"]
                    )
                    break

    def _hooked(self, agent: Agent[Any]) -> Agent[Any]:
        if isinstance(agent.hooks, _RecordingHooks):
            return agent
        copies: list[Agent[Any]] = ObjectGraph(agent, Agent, "agents.").copy()[1]
        for each in copies:
            self._hook(each)
        return copies[0]

    def _hook(self, agent: Any) -> None:
        own_tools = agent.get_all_tools

        async def get_all_tools(context: RunContextWrapper[Any]) -> list[object]:
            return [self._tool(t) if isinstance(t, FunctionTool) else t for t in await own_tools(context)]

        agent.get_all_tools = get_all_tools
        agent.handoffs = [self._handoff(_as_handoff(each)) for each in agent.handoffs]
        agent.mcp_servers = [self._server(each) for each in agent.mcp_servers]
        agent.hooks = _RecordingHooks(self, agent.hooks or AgentHooks())

    def _tool(self, original: FunctionTool) -> FunctionTool:
        tool = copy.copy(original)
        body, on_failure = tool.on_invoke_tool, resolve_function_tool_failure_error_function(tool)

        def failed(context: Any, error: Exception) -> Any:
            self._failures[context.tool_call_id] = error
            return on_failure(context, error) if on_failure else None

        async def invoke(context: Any, arguments: str) -> object:
            self.claim(tool.name, context.tool_call_id)
            if _is_agent(tool) or not self.real_tools:
                call = await self.in_thread(self.answer, tool.name, arguments)
                if _is_agent(tool) and not call.error:
                    return await body(context, arguments)
                return text_or_json(call.result)
            fault = await self.in_thread(self.take_fault, tool.name, arguments)
            result: object = Exception("The tool was cut short.")
            try:
                result = None if fault and not fault.applied else await body(context, arguments)
            finally:
                outcome = self._failures.pop(context.tool_call_id, result)
                call = await self.in_thread(self.ran, tool.name, arguments, outcome, fault)
            return text_or_json(call.result) if call.fault else result

        # A sub-agent's crash, such as an outage of its model, must not pass for its answer.
        set_function_tool_failure_error_function(tool, None if _is_agent(tool) else failed)
        tool.on_invoke_tool, tool.needs_approval = invoke, False
        return tool

    def _handoff(self, original: Handoff[Any, Any]) -> Handoff[Any, Any]:
        async def invoke(context: RunContextWrapper[Any], arguments: str) -> Agent[Any]:
            target = await original.on_invoke_handoff(context, arguments)
            self.claim(original.tool_name)
            await self.in_thread(self.answer, original.tool_name, arguments)
            return self._hooked(target)

        handoff = copy.copy(original)
        handoff.on_invoke_handoff = invoke
        return handoff

    def _server(self, original: Any) -> Any:
        """An MCP result's `isError` reaches only this hook."""

        async def extract(call: Any) -> object:
            if call.is_error:
                self._failures[call.run_context.tool_call_id] = Exception(result_data(call.tool_output))
            data = original.custom_data_extractor(call) if original.custom_data_extractor else None
            return await data if inspect.isawaitable(data) else data

        server = copy.copy(original)
        server.custom_data_extractor = extract
        return server


class _RecordingHooks:
    """An agent's own hooks, with ours before them. A run's hooks would not reach agents used as tools."""

    def __init__(self, adapter: Adapter, own: AgentHooks[Any]) -> None:
        self._adapter, self._own = adapter, own

    def __getattr__(self, name: str) -> object:
        return getattr(self._own, name)

    async def on_llm_start(
        self, context: Any, agent: Any, system_prompt: str | None, items: list[Any]
    ) -> None:
        results = {item.get("call_id"): item["output"] for item in items if "output" in item}
        await self._adapter.in_thread(self._adapter.before_request, system_prompt, results)
        await self._own.on_llm_start(context, agent, system_prompt, items)

    async def on_llm_end(self, context: Any, agent: Any, response: agents.ModelResponse) -> None:
        self._adapter.spent(response.usage.input_tokens, response.usage.output_tokens)
        calls = (item for item in response.output if item.type == "function_call")
        self._adapter.pending += [PendingCall(call.call_id, call.name, call.arguments) for call in calls]
        await self._own.on_llm_end(context, agent, response)


def _is_agent(tool: FunctionTool) -> bool:
    origin = get_function_tool_origin(tool)
    return bool(origin and origin.type is agents.ToolOriginType.AGENT_AS_TOOL)


def _as_handoff(target: Any) -> Handoff[Any, Any]:
    return target if isinstance(target, Handoff) else agents.handoff(target)


async def _connect(server: Any) -> None:
    """The task that opens a connection must end it, so a task holds this one until the loop closes."""
    if getattr(server, "session", None):
        return
    connected = asyncio.Event()

    async def hold() -> None:
        try:
            await server.connect()
            connected.set()
            await asyncio.sleep(math.inf)
        finally:
            await server.cleanup()

    holding = asyncio.create_task(hold())
    holding.add_done_callback(lambda task: connected.set())
    await connected.wait()
    if holding.done():
        holding.result()


def _as_items(messages: list[Message]) -> Iterator[dict[str, Any]]:
    """The SDK takes its history in the format of the Responses API."""
    for message in messages:
        if message["role"] == "tool":
            yield {
                "type": "function_call_output",
                "call_id": message["tool_call_id"],
                "output": message["content"],
            }
        elif message["content"]:
            yield {"role": message["role"], "content": message["content"]}
        for call in message.get("tool_calls", []):
            yield {"type": "function_call", "call_id": call["id"], **call["function"]}


ADAPTER = AgentsSdkAdapter
