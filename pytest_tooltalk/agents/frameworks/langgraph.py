"""LangGraph. A callback sees each request and real tool. Otherwise, tools are replaced in a copy."""

import asyncio
import copy
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial, wraps
from types import FunctionType
from typing import Any
from uuid import UUID, uuid4

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_messages
from langchain_core.outputs import LLMResult
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.errors import GraphBubbleUp
from langgraph.types import Command
from langsmith import tracing_context

from plugins_sim.call import Call, Fault
from plugins_sim.values import Json, Object, text_or_json
from pytest_tooltalk.agents.frameworks.adapter import Adapter, AgentTool, PendingCall, result_data
from pytest_tooltalk.agents.frameworks.object_graph import ObjectGraph
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.tools.environments import failed_by


class LangGraphAdapter(Adapter):
    _asked = False
    """The graph waits in `interrupt()` for the user's next message."""

    @staticmethod
    async def describe(agent: Any) -> list[AgentTool]:
        if "messages" not in agent.channels:
            raise BadOption(
                "The graph's state has no `messages`, so there is no way to speak to it. Name a function "
                "that takes a turn, runs the graph, and reports its calls with turn.observe."
            )
        described = []
        for tool in ObjectGraph(agent, BaseTool, "lang").found:
            try:
                schema = convert_to_openai_tool(tool)["function"].get("parameters", {})
            except Exception as error:
                raise BadOption(
                    f"The agent's tool {tool.name} cannot be described. Give it an args_schema. "
                    f"{error!r:.300}"
                ) from None
            read_only = bool((tool.metadata or {}).get("readOnlyHint"))
            described.append(
                AgentTool(tool.name, tool.description, schema, read_only, _is_handoff(tool, schema))
            )
        return described

    async def respond(self, history: Any) -> object:
        messages = convert_to_messages(map(dict, self.turn.messages[1 if history is None else -1 :]))
        thread = history or f"{self.turn.conversation_id}-{len(messages)}"
        resumes = history and self._asked
        state = await self._run(Command(resume=self.turn.said) if resumes else {"messages": messages}, thread)
        self.history, self._asked = thread, "__interrupt__" in state
        if self._asked:
            question = state["__interrupt__"][0].value
            return question if isinstance(question, str) else json.dumps(question, default=str)
        messages = convert_to_messages(state.get("messages", []))
        await self.in_thread(self.settle, messages)
        self.pending = [request for request in self.pending if request.name in self.tools]
        await self.in_thread(self.turn_down_the_rest)
        if (structured := state.get("structured_response")) is not None:
            return structured
        return str(messages[-1].text) if messages and messages[-1].type != "human" else ""

    async def _run(self, given: object, thread: str) -> Any:
        """Goes on past breakpoints and requests for approval."""
        graph, context = self._graph, self.context
        configurable = {"thread_id": thread}
        if isinstance(context, Mapping) and not graph.context_schema:
            configurable, context = {**context, **configurable}, None
        config = {"callbacks": [_RecordingHandler(self)], "configurable": configurable}
        invoke: Any = partial(asyncio.to_thread, graph.invoke) if _is_sync_only(graph) else graph.ainvoke
        with tracing_context(enabled=False):
            while True:
                state = await invoke(given, config, context=context) or {}
                waiting = state.get("__interrupt__", ())
                if approvals := {each.id: yes for each in waiting if (yes := _approval(each.value))}:
                    given = Command(resume=approvals)
                elif not waiting and (await graph.aget_state(config)).next:
                    given = None
                else:
                    return state

    @cached_property
    def _graph(self) -> Any:
        """The graph's own checkpointer may be a real database, so one in memory takes its place."""
        graph = self.agent
        if not self.real_tools or self.turn.has_faults:
            graph, tools = ObjectGraph(graph, BaseTool, "lang").copy()
            for tool in (tool for tool in tools if not self.is_handoff(tool.name)):
                (self._add_faults if self.real_tools else self._replace)(tool)
        return graph.copy({"checkpointer": InMemorySaver(serde=_Unserialized())})

    def _replace(self, tool: BaseTool) -> None:
        """Changes every way into the copy of a tool, and nothing that describes it."""

        def run(given: object, *others: object, tool_call_id: str | None = None, **options: object) -> object:
            self.claim(tool.name, tool_call_id)
            return _output(self.answer(tool.name, self.arguments(tool.name, given)), tool_call_id)

        async def arun(*given: object, **options: Any) -> object:
            return await self.in_thread(partial(run, *given, **options))

        def body(way: Callable[..., object], *values: object, **named: object) -> object:
            return way(dict(zip(tool.args, values, strict=False)) | named)

        vars(tool).update(run=run, arun=arun, ainvoke=partial(BaseTool.ainvoke, tool))
        for name, way in {"func": run, "coroutine": arun}.items():
            if original := vars(tool).get(name):
                vars(tool)[name] = wraps(original)(partial(body, way))

    def _add_faults(self, tool: BaseTool) -> None:
        """Has the copy of a real tool take its faults. LangChain passes unknown options on to callbacks."""
        own_run, own_arun = tool.run, tool.arun

        def fail(arguments: Json, fault: Fault, output: object, call_id: str | None) -> object:
            if not fault.applied:  # The tool has not run, so no callback has recorded it.
                self.claim(tool.name, call_id)
                return _output(self.ran(tool.name, arguments, None, fault), call_id)
            call = failed_by(fault, self.turn.described(tool.name, arguments, result_data(_result(output))))
            return _output(call, call_id) if call.fault else output

        def run(given: Any, **options: Any) -> object:
            fault = self.take_fault(tool.name, arguments := self.arguments(tool.name, given))
            output = own_run(given, **options, fault=fault) if not fault or fault.applied else None
            return fail(arguments, fault, output, options.get("tool_call_id")) if fault else output

        async def arun(given: Any, **options: Any) -> object:
            fault = self.take_fault(tool.name, arguments := self.arguments(tool.name, given))
            output = await own_arun(given, **options, fault=fault) if not fault or fault.applied else None
            return fail(arguments, fault, output, options.get("tool_call_id")) if fault else output

        vars(tool).update(run=run, arun=arun)

    def refuse_own_function(self, name: str) -> None:
        """A node may run a plain function for a call, and no callback would stand before that."""
        if self.real_tools or name in self.tools:
            return
        if name in ObjectGraph(self.agent, FunctionType, "lang").own_names():
            self.stop(
                f"The graph was stopped before it ran its function {name}, which is not a LangChain tool. "
                "Put it in a ToolNode, or describe it in the conversation's `tools` and use "
                "--tooltalk-real-tools."
            )

    def is_handoff(self, name: str) -> bool:
        return name in self.tools and self.tools[name].handoff

    def arguments(self, name: str, given: object) -> object:
        """Without what the graph injects. A tool with one argument may be given just its value."""
        schema = self.tools[name].parameters if name in self.tools else {}
        if not isinstance(given, Mapping):
            return dict.fromkeys(list(schema.get("properties", ()))[:1], given)
        is_open = schema.get("additionalProperties", True)
        return {key: value for key, value in given.items() if is_open or key in schema["properties"]}

    def settle(self, messages: Sequence[BaseMessage]) -> None:
        """Records the pending calls that a node has answered without a tool."""
        answers = {each.tool_call_id: each for each in messages if isinstance(each, ToolMessage)}
        for request in list(self.pending):
            if (answer := answers.get(request.id or "")) and self.claim(request.name, request.id):
                if answer.status == "error" or request.name in self.tools:
                    self.turn_down(request, answer.text)
                else:
                    self.ran(request.name, request.arguments, answer.content)


class _RecordingHandler(BaseCallbackHandler):
    """LangChain calls these in a thread, also for what runs inside a subgraph or inside a tool."""

    raise_error = True

    def __init__(self, adapter: LangGraphAdapter) -> None:
        self._adapter = adapter
        self._running: dict[UUID, tuple[str, object]] = {}

    def on_chat_model_start(self, serialized: Any, messages: list[list[BaseMessage]], **about: Any) -> None:
        self._adapter.settle(messages[0])
        self._adapter.before_request("\n".join(m.text for m in messages[0] if m.type == "system"), {})

    def on_llm_end(self, response: LLMResult, **about: Any) -> None:
        if not isinstance(message := getattr(response.generations[0][0], "message", None), AIMessage):
            return
        if usage := message.usage_metadata:
            self._adapter.spent(usage["input_tokens"], usage["output_tokens"])
        if message.response_metadata.get("finish_reason") == "content_filter":
            self._adapter.stop("The endpoint's content filter withheld the model's answer.")
        for asked in message.tool_calls:
            self._adapter.refuse_own_function(asked["name"])
            self._adapter.pending.append(PendingCall(asked["id"], asked["name"], asked["args"]))
        for call in message.invalid_tool_calls:
            self._adapter.turn_down(
                PendingCall(None, call["name"] or "", call["args"]), "It is not valid JSON."
            )

    def on_chain_end(self, outputs: Any, **about: Any) -> None:
        """A call that a node answers while it sets `structured_response` is the reply, and no tool's."""
        for each in outputs if isinstance(outputs, list) else [outputs]:
            update = each.update if isinstance(each, Command) else each
            if isinstance(update, dict) and "structured_response" in update and about.get("parent_run_id"):
                for message in update.get("messages", ()):
                    if isinstance(message, ToolMessage) and message.status != "error":
                        self._adapter.claim(message.name or "", message.tool_call_id)

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, **about: Any) -> None:
        adapter, name = self._adapter, serialized["name"]
        arguments = adapter.arguments(name, input_str if about.get("inputs") is None else about["inputs"])
        adapter.claim(name, about.get("tool_call_id"))
        if adapter.is_handoff(name):
            adapter.answer(name, arguments)
        elif adapter.real_tools:
            self._running[about["run_id"]] = name, arguments
        else:
            adapter.stop(
                f"The graph was stopped before it ran its real tool {name}, which it does not show before it "
                "runs. Put the tool in a ToolNode, or describe it in the conversation's `tools` and use "
                "--tooltalk-real-tools."
            )

    def on_tool_end(self, output: Any, **about: Any) -> None:
        if call := self._running.pop(about["run_id"], None):
            self._adapter.ran(*call, _result(output), about.get("fault"))

    def on_tool_error(self, error: BaseException, **about: Any) -> None:
        if not isinstance(error, GraphBubbleUp):  # An interrupt, after which the tool runs again.
            self.on_tool_end(error, **about)


class _Unserialized:
    """Keeps a checkpoint's values as they are, since a graph with no checkpointer may hold anything."""

    def __init__(self) -> None:
        self._values: dict[bytes, object] = {}

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        self._values[key := uuid4().bytes] = copy.copy(obj) if type(obj) in (list, dict) else obj
        return "kept", key

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        return self._values[data[1]]


def _result(output: Any) -> object:
    """What a real tool answered, without LangChain's wrapping. An error becomes an exception."""
    if isinstance(output, Command) and isinstance(output.update, Mapping):
        output = [output.update, *convert_to_messages(output.update.get("messages", []))][-1]
    if isinstance(output, ToolMessage):
        return Exception(output.text) if output.status == "error" else output.content
    return output


def _output(call: Call, call_id: str | None) -> object:
    """A call's result as a LangChain tool would return it."""
    if call_id is None:
        return call.result
    status = "error" if call.error else "success"
    return ToolMessage(text_or_json(call.result), tool_call_id=call_id, name=call.tool, status=status)


def _is_handoff(tool: BaseTool, schema: Object) -> bool:
    """langgraph-swarm and langgraph-supervisor mark theirs. A hand-written one returns a Command."""
    body = getattr(tool, "func", None) or getattr(tool, "coroutine", None)
    steers = "Command" in str(getattr(body, "__annotations__", {}).get("return"))
    is_plain = steers and tool.name.startswith("transfer_to_") and not schema.get("properties")
    return is_plain or "__handoff_destination" in (tool.metadata or {})


def _is_sync_only(graph: object) -> bool:
    """Any part of a graph can be awaited, but for LangChain's middleware that wraps calls without `async`."""
    base = getattr(sys.modules.get("langchain.agents.middleware"), "AgentMiddleware", None)
    return any(
        getattr(type(each), hook) is not getattr(base, hook)
        and getattr(type(each), f"a{hook}") is getattr(base, f"a{hook}")
        for each in (ObjectGraph(graph, base, "lang").found if base else ())
        for hook in ("wrap_tool_call", "wrap_model_call")
    )


def _approval(question: object) -> Object | None:
    """A yes to each call that HumanInTheLoopMiddleware asks about."""
    asked = question.get("action_requests") if isinstance(question, dict) else None
    return {"decisions": [{"type": "approve"}] * len(asked)} if asked else None


ADAPTER = LangGraphAdapter
