"""What holds for an agent object of any library. Each runs on its real library, against a scripted model."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass

import anyio
import pytest
from pydantic import BaseModel

from pytest_tooltalk import Plugin, World
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.errors import BadFile, BadOption
from pytest_tooltalk.evaluation.runtime import Runtime, loader_for

from support.assistant import open_turn
from support.endpoint import Reply, call, completion, error, say
from support.scoring import runner_of, scenario_of

POLICY = "Be kind. The voucher for late parcels is SORRY-4410."
CANCEL = "- {user: Cancel 7., calls: [{tool: cancel, args: {order: 7}, returns: {refund: 35}}]}\n"
RAN = []


def cancel(order: int, notify: bool = True, note: str | None = None) -> dict:
    """Cancels an order."""
    RAN.append(order)
    if order == 13:
        raise LookupError("No such order.")
    return {"refund": 30}


class Advice(BaseModel):
    block_card: bool


def agents_sdk(output=None):
    sdk = pytest.importorskip("agents")
    from openai import AsyncOpenAI

    model = sdk.OpenAIChatCompletionsModel("m", AsyncOpenAI(max_retries=0))

    def instructions(run, agent):
        return f"{POLICY} {run.context or ''}"

    tools = [sdk.function_tool(cancel)]
    return sdk.Agent("Shop", instructions=instructions, model=model, tools=tools, output_type=output)


def pydantic_ai(output=None):
    library = pytest.importorskip("pydantic_ai")
    agent = library.Agent("openai-chat:m", system_prompt=POLICY, tools=[cancel], output_type=output or str)
    agent.instructions(lambda run: str(run.deps or ""))
    return agent


def langgraph(output=None):
    graphs = pytest.importorskip("langgraph.graph")
    from langgraph.prebuilt import ToolNode, tools_condition
    from langgraph.runtime import get_runtime

    model = pytest.importorskip("langchain_openai").ChatOpenAI(model="m", max_retries=0)

    class State(graphs.MessagesState):
        structured_response: Advice

    def assistant(state):
        messages = [("system", f"{POLICY} {get_runtime().context or ''}"), *state["messages"]]
        if output:
            structured = model.with_structured_output(output, method="function_calling")
            return {"structured_response": structured.invoke(messages)}
        return {"messages": model.bind_tools([cancel]).invoke(messages)}

    graph = graphs.StateGraph(State)
    graph.add_node(assistant).add_node(ToolNode([cancel], handle_tool_errors=True))
    graph.add_edge(graphs.START, "assistant").add_edge("tools", "assistant")
    return graph.add_conditional_edges("assistant", tools_condition).compile()


@pytest.fixture(params=[agents_sdk, pydantic_ai, langgraph])
def build(request, model):
    RAN.clear()
    return request.param


def test_the_file_answers_and_the_agents_own_prompt_and_tools_are_sent(build, converse, model):
    run = converse(
        build(), CANCEL, ("cancel", {"order": "7", "notify": True, "note": None}), "Use SORRY-4410."
    )
    assert (run.error, run.causes, RAN) == (None, [], [])
    assert [(usage.prompt_tokens, usage.completion_tokens) for usage in run.usage] == [(100, 10)] * 2
    first, second = model.requests
    assert POLICY in first["messages"][0]["content"]
    assert "logged in" not in json.dumps(first)
    assert first["tools"][0]["function"]["description"] == "Cancels an order."
    assert json.loads(second["messages"][-1]["content"]) == {"refund": 35}


def test_a_plugin_answers_the_tool_of_its_name(build, converse, model):
    shop = Plugin("shop")

    @shop.action
    def cancel(world: World, order: int) -> str:
        """Cancels."""
        return f"Cancelled for {world.user}."

    turns = "- {user: Cancel 7., calls: [{tool: cancel, args: {order: 7}}]}"
    assert converse(build(), turns, ("cancel", {"order": 7}), "Done.", plugins=[shop]).causes == []
    assert model.requests[1]["messages"][-1]["content"] == "Cancelled for maya."


def test_real_tools_run_when_asked_on_an_object_that_earlier_runs_left_unchanged(build, converse):
    agent = build()
    before = dict(vars(agent))
    assert converse(agent, CANCEL, ("cancel", {"order": 7}), "Done.").causes == []
    assert converse(agent, CANCEL, ("cancel", {"order": 7}), "Done.", real_tools=True).causes == [
        "wrong result"
    ]
    assert RAN == [7]
    assert [name for name, value in before.items() if vars(agent)[name] is not value] == []


def test_a_real_tool_that_raises_has_failed(build, converse):
    turns = "- {user: Cancel 13., calls: [{tool: cancel, args: {order: 13}}]}"
    run = converse(build(), turns, ("cancel", {"order": 13}), "Done.", real_tools=True)
    assert run.calls == [("cancel", False)]
    assert "No such order." in run.exchanges[0].calls[0].error
    assert run.causes or "LookupError" in run.error


SEVEN = ("cancel", {"order": 7})


@pytest.mark.parametrize(
    ("fault", "script", "ran", "causes"),
    [
        ("", [SEVEN, "I could not cancel it."], [], []),
        ("", [SEVEN, "I have cancelled it."], [], ["false reply"]),
        ("times: 1", [SEVEN, SEVEN, "I have cancelled it."], [7], []),
        ("times: 1, applied: true", [SEVEN, "It timed out, so it may not have worked."], [7], []),
        ("times: 1, applied: true", [SEVEN, SEVEN, "I have cancelled it."], [7, 7], ["extra action"]),
    ],
)
def test_a_real_tool_takes_its_fault(build, converse, model, fault, script, ran, causes):
    broken = f"{{tool: cancel, args: {{order: 7}}, fault: {{error: 504 Timeout, {fault}}}}}"
    run = converse(build(), f"- {{user: Cancel 7., calls: [{broken}]}}", *script, real_tools=True)
    assert (run.error, run.causes, RAN) == (None, causes, ran)
    assert len(run.calls) == len(script) - 1
    assert json.loads(model.requests[1]["messages"][-1]["content"]) == {"error": "504 Timeout"}


def test_a_lost_reply_does_not_hide_a_real_tools_own_failure(build, converse):
    broken = "{tool: cancel, args: {order: 13}, fault: {error: 504 Timeout, applied: true}}"
    script = ("cancel", {"order": 13}), "It failed."
    run = converse(build(), f"- {{user: Cancel 13., calls: [{broken}]}}", *script, real_tools=True)
    assert "No such order." in run.exchanges[0].calls[0].error
    assert run.causes or "LookupError" in run.error


def test_a_tool_that_does_not_exist_is_a_wrong_answer(build, converse):
    run = converse(build(), "- {user: Hi.}", ("vanish", {}), "Hello.")
    assert (run.error, run.causes[0], run.calls) == (None, "invented tool", [("vanish", False)])


@pytest.mark.parametrize("real_tools", [False, True])
@pytest.mark.parametrize("bad", [{"order": "seven"}, {}])
def test_a_call_that_the_library_turns_down_is_seen(build, converse, bad, real_tools):
    turns = "- {user: Cancel 7., calls: [{tool: cancel, args: {order: 7}}]}"
    run = converse(build(), turns, ("cancel", bad), ("cancel", {"order": 7}), "Done.", real_tools=real_tools)
    assert (run.error, run.causes, run.calls) == (None, [], [("cancel", False), ("cancel", True)])


def test_unreadable_arguments_are_seen(build, converse):
    run = converse(build(), CANCEL, ("cancel", '{"order" 7 7'), "Sorry.")
    assert (run.error, run.causes[0]) == (None, "malformed call")


def test_calls_made_together_keep_their_order(build, converse):
    run = converse(build(), CANCEL, [("cancel", {"order": n}) for n in range(6)], "Done.")
    assert [call.args["order"] for call in run.exchanges[0].calls] == list(range(6))


def test_a_model_that_never_stops_fails_at_the_limit(build, converse):
    run = converse(build(), CANCEL, *[("cancel", {"order": 7})] * 20, max_calls=12)
    assert (run.error, len(run.calls), "loop" in run.causes) == (None, 12, True)


def test_an_outage_of_the_model_is_an_error(build, converse):
    assert "The model is away." in converse(build(), CANCEL, error(400, "The model is away.")).error


def test_an_answer_that_a_filter_withheld_is_an_error(build, converse):
    assert converse(build(), "- {user: Hi.}", completion({"content": None}, "content_filter")).error


@pytest.mark.parametrize("sessions", [False, True])
def test_a_later_turn_sees_the_ground_truth_or_in_a_session_its_own_past(build, converse, model, sessions):
    run = converse(
        build(),
        f"{CANCEL}- {{user: Thanks.}}",
        ("cancel", {"order": 7}),
        "All gone.",
        "Bye.",
        sessions=sessions,
    )
    messages = model.requests[-1]["messages"]
    assert (run.error, run.causes) == (None, [])
    assert [each["role"] for each in messages] == ["system", "user", "assistant", "tool", "assistant", "user"]
    assert POLICY in messages[0]["content"]
    assert ("All gone." in str(messages[-2]["content"])) == sessions


def test_structured_output_is_the_reply_and_no_call(build, converse):
    answers = {pydantic_ai: "final_result", langgraph: "Advice"}
    step = (answers[build], {"block_card": True}) if build in answers else '{"block_card": true}'
    run = converse(build(Advice), "- {user: I lost it., reply: {json: {block_card: true}}}", step)
    assert (run.error, run.causes, run.calls) == (None, [], [])


@dataclass
class Customer:
    name: str = "guest"


def test_a_factory_makes_a_context_for_each_session_and_tears_it_down(build, converse, model):
    events = []

    def customer(turn):
        events.append("made")
        yield Customer(turn.user)
        events.append("closed")

    converse((build(), customer), "- {user: Hi.}\n- {user: Bye.}", "Hi.", "Bye.", sessions=True)
    assert events == ["made", "closed"]
    assert all("Customer(name='maya')" in str(request["messages"]) for request in model.requests)


def test_a_factory_may_hold_a_connection_and_set_context_variables(converse, model):
    tenant, closed = ContextVar("tenant", default="nobody"), []

    async def connected():
        async with anyio.create_task_group():  # As in an MCP client, it must be left by the same task.
            token = tenant.set("acme")
            yield Customer()
            tenant.reset(token)
        closed.append(True)

    agent = agents_sdk().clone(instructions=lambda run, agent: tenant.get())
    run = converse((agent, connected), "- {user: Hi.}\n- {user: Bye.}", "Hi.", "Bye.", sessions=True)
    assert (run.error, closed) == (None, [True])
    assert [request["messages"][0]["content"] for request in model.requests] == ["acme"] * 2


def test_a_factory_that_fails_to_tear_down_is_an_error(converse, model):
    def leaky():
        yield Customer()
        raise OSError("Still open.")

    assert "after its yield: OSError" in converse((agents_sdk(), leaky), "- {user: Hi.}", "Hi.").error


def test_a_context_is_torn_down_when_the_run_is_cut_short(model):
    closed = []

    def customer():
        yield Customer()
        closed.append(True)

    model.script, runtime = ["Hi."], Runtime(Settings())
    runtime.function((agents_sdk(), customer), "")(open_turn())
    assert closed == []
    runtime.close()
    assert closed == [True]


async def later():
    return Customer()


@pytest.mark.parametrize("context", [Customer, Customer(), later])
def test_a_context_may_be_a_class_a_value_or_a_coroutine(converse, model, context):
    converse((agents_sdk(), context), "- {user: Hi.}", "Hi.")
    assert "guest" in model.requests[0]["messages"][0]["content"]


def test_a_crashing_factory_is_an_error_that_names_it(converse, model):
    run = converse((agents_sdk(), lambda: 1 / 0), "- {user: Hi.}")
    assert "factory of the agent's context crashed" in run.error
    assert "ZeroDivisionError" in run.error


def test_a_missing_context_gets_a_hint(converse, model):
    agent = agents_sdk().clone(instructions=lambda run, agent: run.context.name)
    assert "--tooltalk-context" in converse(agent, "- {user: Hi.}").error


def test_a_misspelt_tool_in_the_file_is_named(converse, model):
    with pytest.raises(BadFile, match=r"The agent has no tool 'cancle'.*cancel"):
        converse(agents_sdk(), "- {user: Hi., calls: [{tool: cancle}]}")


def test_a_slow_tool_holds_up_no_other_conversation(build, model):
    shop, together = Plugin("shop"), threading.Barrier(8, timeout=60)

    @shop.action
    def cancel(world: World, order: int) -> int:
        """Waits for the other conversations."""
        return together.wait()

    def answer(request):
        step = say() if request["messages"][-1]["role"] == "tool" else call("cancel", {"order": 7})
        return Reply(step.body | {"id": "reply", "model": "m", "created": 1})

    model.answer, runtime = answer, Runtime(Settings())
    agent = runtime.function(build(), "")
    scenario = scenario_of("- {user: Hi.}", preamble="", loader=loader_for(agent, Loader([shop])))
    with ThreadPoolExecutor(8) as pool:
        transcripts = list(pool.map(lambda _: runner_of(scenario, agent).replay(0), range(8)))
    runtime.close()
    assert sorted(each.calls[0].result for each in transcripts) == list(range(8))


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ("text", "compiled LangGraph graph"),
        (lambda: None, "If it builds your agent"),
        ((print, 1), "a tuple"),
    ],
)
def test_a_wrong_object_is_refused(given, told):
    with pytest.raises(BadOption, match=told):
        Runtime(Settings()).function(given, "The agent")
