"""The many ways in which a LangGraph graph holds its tools, and its handoffs and interrupts."""

from dataclasses import make_dataclass
from typing import Annotated, TypedDict

import pytest

from pytest_tooltalk.errors import BadOption

pytest.importorskip("langgraph")
pytest.importorskip("langchain_openai")

from langchain_core.messages import ToolMessage
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import BaseTool, InjectedToolCallId, tool
from langchain_core.tracers.langchain import LangChainTracer
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import InjectedState, ToolNode, tools_condition
from langgraph.types import Command, interrupt

RAN = []
TURN = '- {user: Refund 7., calls: [{tool: refund, args: {order: "7"}}]}'
REFUND = ("refund", {"order": "7"})


@tool
def refund(order: str) -> str:
    """Refunds an order."""
    RAN.append(order)
    return "Refunded."


@tool("refund")
async def refund_with_state(order: str, state: Annotated[dict, InjectedState]) -> str:
    """Refunds an order."""
    return refund.func(order)


class RefundClass(BaseTool):
    name: str = "refund"
    description: str = "Refunds an order."

    def _run(self, order: str) -> str:
        RAN.append(order)
        return "Refunded."


BY_NAME = {"refund": refund}


def answering(run):
    def node(state):
        calls = state["messages"][-1].tool_calls
        return {"messages": [ToolMessage(str(run(call)), tool_call_id=call["id"]) for call in calls]}

    return node


class NodeClass:
    def __init__(self, tools):
        self.tools = {each.name: each for each in tools}

    def __call__(self, state):
        return {
            "messages": [self.tools[call["name"]].invoke(call) for call in state["messages"][-1].tool_calls]
        }


def looping(tools_node, **options):
    chat = ChatOpenAI(model="m", max_retries=0)
    graph = StateGraph(MessagesState).add_node("tools", tools_node)
    graph.add_node("assistant", lambda state: {"messages": chat.invoke(state["messages"])})
    graph.add_edge(START, "assistant").add_edge("tools", "assistant")
    return graph.add_conditional_edges("assistant", tools_condition).compile(**options)


def around(node, **options):
    return StateGraph(MessagesState).add_node("inner", node).add_edge(START, "inner").compile(**options)


def through_a_closure():
    inner = looping(ToolNode([refund]))
    return around(lambda state: inner.invoke(state))


GRAPHS = {
    "injected state": lambda: looping(ToolNode([refund_with_state])),
    "a tool class": lambda: looping(ToolNode([RefundClass()])),
    "fallbacks": lambda: looping(ToolNode([refund]).with_fallbacks([RunnableLambda(print)])),
    "a global": lambda: looping(answering(lambda call: BY_NAME[call["name"]].invoke(call["args"]))),
    "a node class": lambda: looping(NodeClass([refund])),
    "a subgraph": lambda: around(looping(ToolNode([refund]))),
    "a closure": through_a_closure,
    "a breakpoint": lambda: looping(ToolNode([refund]), interrupt_before=["tools"]),
}


@pytest.fixture(autouse=True)
def nothing_ran(model):
    RAN.clear()


@pytest.mark.parametrize("name", GRAPHS)
def test_a_tool_is_answered_or_run_wherever_the_graph_keeps_it(converse, name):
    graph = GRAPHS[name]()
    for real_tools, ran in ((False, []), (True, ["7"])):
        run = converse(graph, TURN, REFUND, "Done.", real_tools=real_tools)
        assert (run.error, run.causes, run.calls, RAN) == (None, [], [("refund", True)], ran)


@pytest.mark.parametrize("name", GRAPHS)
def test_a_real_tool_takes_a_fault_wherever_the_graph_keeps_it(converse, name):
    run = converse(GRAPHS[name](), TURN, REFUND, REFUND, "Done.", real_tools=True, faults="transient")
    assert (run.error, run.causes, run.calls, RAN) == (None, [], [("refund", False), ("refund", True)], ["7"])


def test_a_tool_whose_function_is_called_directly_is_answered(converse):
    run = converse(looping(answering(lambda call: refund.func(**call["args"]))), TURN, REFUND, "Done.")
    assert (run.error, run.causes, RAN) == (None, [], [])


def test_a_tool_that_cannot_be_found_is_stopped_before_it_runs(converse):
    graph = looping(answering(lambda call: RefundClass().invoke(call["args"])))
    assert "stopped before it ran its real tool refund" in converse(graph, "- {user: Hi.}", REFUND).error
    assert RAN == []


def test_a_plain_function_is_stopped_before_a_node_runs_it(converse):
    def refund(order):
        RAN.append(order)

    graph = looping(answering(lambda call: refund(**call["args"])))
    assert "stopped before it ran its function refund" in converse(graph, "- {user: Hi.}", REFUND).error
    assert RAN == []


def test_a_call_that_a_node_answers_by_itself_is_not_passed_over(converse):
    run = converse(looping(answering(lambda call: "Refunded.")), "- {user: Hi.}", REFUND, "Done.")
    assert "has a tool refund, which it does not show" in run.error


def test_a_handoff_steers_the_graph_and_a_session_keeps_its_state(converse):
    class State(MessagesState):
        desk: str

    @tool
    def transfer_to_billing(call_id: Annotated[str, InjectedToolCallId]) -> Command:
        """Hands over."""
        return Command(update={"desk": "billing", "messages": [ToolMessage("Moved.", tool_call_id=call_id)]})

    chat, saver = ChatOpenAI(model="m"), InMemorySaver()
    graph = StateGraph(State).add_node("tools", ToolNode([transfer_to_billing]))
    graph.add_node("triage", lambda state: {"messages": chat.invoke(state["messages"])})
    graph.add_node("billing", lambda state: {"messages": [("ai", "Billing here.")]})
    graph.add_conditional_edges(START, lambda state: state.get("desk", "triage"))
    graph.add_edge("triage", "tools").add_edge("tools", "billing").add_edge("billing", END)
    turns = "- {user: Money., calls: [{tool: transfer_to_billing}]}\n- {user: Hello.}"
    run = converse(graph.compile(checkpointer=saver), turns, ("transfer_to_billing", {}), sessions=True)
    assert (run.error, run.causes) == (None, [])
    assert [exchange.reply for exchange in run.exchanges] == ["Billing here."] * 2
    assert list(saver.list(None)) == []


def test_an_interrupt_is_the_reply_and_the_next_message_resumes_it(converse):
    graph = around(lambda state: {"messages": [("ai", f"You said {interrupt('Sure?')}")]})
    run = converse(graph, "- {user: Go.}\n- {user: Yes.}", sessions=True)
    assert [exchange.reply for exchange in run.exchanges] == ["Sure?", "You said Yes."]


def test_a_mapping_is_the_configuration_of_a_graph_with_no_context_and_no_tracer_is_added(
    converse, model, monkeypatch
):
    def node(state, config):
        tracers = [each for each in config["callbacks"].handlers if isinstance(each, LangChainTracer)]
        return {"messages": [("ai", f"{config['configurable']['name']} {tracers}")]}

    from langsmith import utils

    monkeypatch.setattr(
        utils, "get_env_var", lambda name, **given: "true" if "TRACING" in name else model.origin
    )
    monkeypatch.setenv("LANGSMITH_ENDPOINT", model.origin)
    assert utils.tracing_is_enabled()
    assert converse((around(node), {"name": "noor"}), "- {user: Hi.}").exchanges[0].reply == "noor []"


def test_a_graph_that_cannot_be_spoken_to_is_refused(converse):
    class State(TypedDict):
        topic: str

    graph = StateGraph(State).add_node("only", lambda state: {}).add_edge(START, "only")
    with pytest.raises(BadOption, match="not compiled"):
        converse(graph, TURN)
    with pytest.raises(BadOption, match="no `messages`"):
        converse(graph.compile(), TURN)


@pytest.mark.parametrize("real_tools", [False, True])
def test_langchains_agent_with_middleware_and_structured_output(converse, real_tools):
    library = pytest.importorskip("langchain.agents", reason="needs langchain: see examples/requirements.txt")
    from langchain.agents.middleware import HumanInTheLoopMiddleware, wrap_tool_call
    from langchain.agents.structured_output import ToolStrategy

    def not_async(request, handler):
        return handler(request)

    middleware = [HumanInTheLoopMiddleware({"refund": True}), wrap_tool_call(not_async)]
    schema = ToolStrategy(make_dataclass("Result", [("done", bool)]))
    graph = library.create_agent(
        ChatOpenAI(model="m"), [refund], middleware=middleware, response_format=schema
    )
    run = converse(graph, TURN, REFUND, ("Result", {"done": True}), real_tools=real_tools)
    assert (run.error, run.calls, RAN) == (None, [("refund", True)], ["7"] * real_tools)
    assert run.exchanges[0].reply == '{"done": true}'
