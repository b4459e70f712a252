"""Pydantic AI. A capability that is added for the run sees each request, and stands before each tool."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from opentelemetry.metrics import NoOpMeterProvider
from opentelemetry.trace import NoOpTracerProvider
from pydantic_ai import RunContext, RunUsage, UsageLimits, messages, toolsets
from pydantic_ai.agent import AbstractAgent
from pydantic_ai.capabilities import (
    AbstractCapability,
    CapabilityOrdering,
    Instrumentation,
    ReinjectSystemPrompt,
)
from pydantic_ai.exceptions import ApprovalRequired, CallDeferred, ToolRetriesExceeded
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.models.instrumented import InstrumentationSettings
from pydantic_ai.models.test import TestModel
from pydantic_ai.tools import DeferredToolRequests, DeferredToolResults, ToolDefinition

from plugins_sim.python_values import as_json
from pytest_tooltalk.agents.frameworks.adapter import Adapter, AgentTool, PendingCall
from pytest_tooltalk.agents.frameworks.object_graph import ObjectGraph
from pytest_tooltalk.core.messages import Message

# The kinds of tool that the library itself provides and runs.
_INTERNAL = ("output", "tool-search", "capability-load")


class PydanticAiAdapter(Adapter):
    @staticmethod
    async def describe(agent: Any) -> list[AgentTool]:
        sets = [toolset for each in _agents(agent) for toolset in each.toolsets]
        return [
            AgentTool(
                tool.name,
                tool.description or "",
                tool.parameters_json_schema,
                read_only=bool(tool.annotations and tool.annotations.read_only),
            )
            for toolset in sets
            for tool in await _definitions(toolset)
            if tool.tool_kind not in _INTERNAL
        ]

    async def respond(self, history: Any) -> object:
        untraced = InstrumentationSettings(
            tracer_provider=NoOpTracerProvider(), meter_provider=NoOpMeterProvider()
        )
        ours: list[AbstractCapability[Any]] = [_Capability(self), Instrumentation(settings=untraced)]
        with ExitStack() as overrides:
            # An override holds only in this task. It reaches the agents that a tool's body delegates to.
            for other in _agents(self.agent)[1:]:
                own = (
                    each
                    for each in other.root_capability.capabilities
                    if not isinstance(each, Instrumentation)
                )
                overrides.enter_context(other.override(capabilities=[*own, *ours]))
            try:
                result = await self.agent.run(
                    self.turn.said,
                    message_history=history or list(_as_model_messages(self.turn.messages[1:-1])),
                    deps=self.context,
                    capabilities=[*ours, ReinjectSystemPrompt()],
                    usage_limits=UsageLimits(request_limit=None),
                    infer_name=False,
                )
            except ToolRetriesExceeded as error:
                await self.in_thread(self.gave_up, error)
                return ""
        await self.in_thread(self.turn_down_the_rest)
        self.history = result.all_messages()
        return result.output


@dataclass
class _Capability(AbstractCapability[Any]):
    adapter: Adapter

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="innermost")

    def get_wrapper_toolset(self, toolset: toolsets.AbstractToolset[Any]) -> "_Toolset":
        return _Toolset(toolset, self.adapter)

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        offered = request_context.model_request_parameters
        if any(tool.kind == "mcp_server" for tool in offered.native_tools):
            self.adapter.stop(
                "The agent has an MCP server that the model's provider calls, so its calls can be neither "
                "answered nor scored. Give it to the agent as an MCPToolset."
            )
        parts = [part for message in request_context.messages for part in message.parts]
        prompts = [part for part in parts if isinstance(part, messages.SystemPromptPart)]
        instructions = "\n".join(part.content for part in (*prompts, *(offered.instruction_parts or ())))
        answers = (p for p in parts if isinstance(p, messages.ToolReturnPart | messages.RetryPromptPart))
        results = {part.tool_call_id: part.content for part in answers}
        await self.adapter.in_thread(self.adapter.before_request, instructions, results)
        return request_context

    async def after_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, response: messages.ModelResponse
    ) -> messages.ModelResponse:
        self.adapter.spent(response.usage.input_tokens, response.usage.output_tokens)
        offered = request_context.model_request_parameters
        internal = [*offered.output_tools, *(t for t in offered.function_tools if t.tool_kind in _INTERNAL)]
        self.adapter.pending += [
            PendingCall(call.tool_call_id, call.tool_name, call.args)
            for call in response.tool_calls
            if all(call.tool_name != tool.name for tool in internal)
        ]
        return response

    async def handle_deferred_tool_calls(
        self, ctx: RunContext[Any], *, requests: DeferredToolRequests
    ) -> DeferredToolResults:
        """Approves what waits for approval, and answers what the application would have run."""
        results = DeferredToolResults(approvals={call.tool_call_id: True for call in requests.approvals})
        for call in requests.calls:
            self.adapter.claim(call.tool_name, call.tool_call_id)
            answered = await self.adapter.in_thread(self.adapter.answer, call.tool_name, call.args)
            results.calls[call.tool_call_id] = answered.result
        return results


@dataclass
class _Toolset(toolsets.WrapperToolset[Any]):
    adapter: Adapter

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[Any], tool: toolsets.ToolsetTool[Any]
    ) -> object:
        adapter = self.adapter
        if tool.tool_def.tool_kind in _INTERNAL:
            return await self.wrapped.call_tool(name, tool_args, ctx, tool)
        request = adapter.claim(name, ctx.tool_call_id) or PendingCall(
            ctx.tool_call_id, name, as_json(tool_args)
        )
        if not adapter.real_tools:
            return (await adapter.in_thread(adapter.answer, name, request.arguments)).result
        fault, result = await adapter.in_thread(adapter.take_fault, name, request.arguments), None
        try:
            if not fault or fault.applied:
                result = await self.wrapped.call_tool(name, tool_args, ctx, tool)
        except (ApprovalRequired, CallDeferred):
            adapter.pending.append(request)
            raise
        except Exception as error:
            await adapter.in_thread(adapter.ran, name, request.arguments, error)
            raise
        value = result.return_value if isinstance(result, messages.ToolReturn) else result
        call = await adapter.in_thread(adapter.ran, name, request.arguments, value, fault)
        return call.result if call.fault else result


def _agents(agent: object) -> list[Any]:
    """The agent, and then those that its tools refer to."""
    return ObjectGraph(agent, AbstractAgent, "pydantic_ai").found


async def _definitions(toolset: Any) -> list[ToolDefinition]:
    """Every tool that a run may offer. There are no dependencies yet, so filters are passed over."""
    if isinstance(toolset, toolsets.FunctionToolset):
        return [tool.tool_def for tool in toolset.tools.values()]
    if isinstance(toolset, toolsets.CombinedToolset):
        return [tool for each in toolset.toolsets for tool in await _definitions(each)]
    if isinstance(toolset, toolsets.FilteredToolset | toolsets.PreparedToolset):
        return await _definitions(toolset.wrapped)
    async with toolset:
        tools = await toolset.get_tools(RunContext(deps=None, model=TestModel(), usage=RunUsage()))
    return [tool.tool_def for tool in tools.values()]


def _as_model_messages(history: list[Message]) -> Iterator[messages.ModelMessage]:
    names = {call["id"]: call["function"]["name"] for each in history for call in each.get("tool_calls", [])}
    for message in history:
        text = str(message["content"] or "")
        if message["role"] == "user":
            yield messages.ModelRequest([messages.UserPromptPart(text)])
        elif message["role"] == "tool":
            call_id = message["tool_call_id"]
            yield messages.ModelRequest([messages.ToolReturnPart(names[call_id], text, call_id)])
        else:
            calls: list[messages.ModelResponsePart] = [
                messages.ToolCallPart(names[call["id"]], call["function"]["arguments"], call["id"])
                for call in message.get("tool_calls", [])
            ]
            yield messages.ModelResponse(calls if calls else [messages.TextPart(text)])


ADAPTER = PydanticAiAdapter
