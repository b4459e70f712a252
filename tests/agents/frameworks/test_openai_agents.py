"""Handoffs, sub-agents, guardrails, MCP servers and tracing in the OpenAI Agents SDK."""

import asyncio
import sys
from pathlib import Path

import pytest
from openai import AsyncOpenAI

from pytest_tooltalk.errors import BadOption

from support.endpoint import error

sdk = pytest.importorskip("agents")

SERVER = {"command": sys.executable, "args": [str(Path(__file__).parents[2] / "support" / "mcp_server.py")]}
REFUND = ("refund", {"order": "7"})


@pytest.fixture
def agent(model):
    chat = sdk.OpenAIChatCompletionsModel("m", AsyncOpenAI(max_retries=0))
    return lambda name, **parts: sdk.Agent(name, instructions=f"You are {name}.", model=chat, **parts)


@sdk.function_tool(needs_approval=True)
def refund(order: str) -> str:
    raise AssertionError("The real tool ran.")


def speakers(model):
    return [request["messages"][0]["content"].split()[2].strip(".") for request in model.requests]


@pytest.mark.parametrize("sessions", [False, True])
def test_a_handoff_is_a_call_and_the_next_turn_starts_where_it_led(agent, converse, model, sessions):
    billing = agent("Billing", tools=[refund])
    handoff = sdk.handoff(billing, on_handoff=lambda run: run.context.update(desk=3))
    triage = agent("Triage", handoffs=[handoff, agent("Sales")])
    billing.handoffs.append(triage)
    billing.instructions = lambda run, agent: f"You are Billing{run.context['desk']}."
    turns = """
        - {user: Money back., calls: [{tool: transfer_to_billing}]}
        - {user: Order 7., calls: [{tool: refund, args: {order: "7"}}]}
        """
    script = ("transfer_to_billing", {}), "Which order?", REFUND, "Done."
    run = converse((triage, dict), turns, *script, sessions=sessions)
    assert (run.error, run.causes) == (None, [])
    assert speakers(model) == ["Triage", "Billing3", "Billing3", "Billing3"]
    assert (triage.handoffs[0], billing.tools, billing.hooks) == (handoff, [refund], None)


def test_a_wrong_or_forbidden_handoff_fails(agent, converse):
    triage = agent("Triage", handoffs=[agent("Billing"), agent("Sales")])
    turns = "- {user: Hi., calls: [{tool: transfer_to_billing}], forbidden: [{tool: transfer_to_sales}]}"
    run = converse(triage, turns, ("transfer_to_sales", {}), "Hello.")
    assert set(run.causes) == {"missing call", "extra action", "forbidden call"}


def test_a_sub_agent_runs_and_its_calls_and_tokens_are_seen(agent, converse):
    boss = agent("Boss", tools=[agent("Billing", tools=[refund]).as_tool("ask_billing", "Asks.")])
    turns = """
        - user: Refund 7.
          calls: [{tool: ask_billing, required: true}, {tool: refund, args: {order: "7"}}]
        """
    ask = "ask_billing", {"input": "See to order 7."}
    run = converse(boss, turns, ask, REFUND, "Refunded.", "Done.")
    assert (run.error, run.causes, len(run.usage)) == (None, [], 4)
    assert (
        "The model is away." in converse(boss, turns, ask, error(400, "The model is away."), "Sorry.").error
    )


def test_the_agents_own_hooks_and_guardrails_still_run(agent, converse):
    events = []

    class Hooks(sdk.AgentHooks):
        async def on_llm_end(self, *event):
            events.append("reply")

        async def on_end(self, *event):
            events.append("end")

    guard = sdk.tool_input_guardrail(
        lambda data: sdk.ToolGuardrailFunctionOutput.reject_content("Not today.")
    )
    guarded = sdk.function_tool(lambda order: "", name_override="refund", tool_input_guardrails=[guard])
    run = converse(agent("Shop", tools=[guarded], hooks=Hooks()), "- {user: Refund 7.}", REFUND, "I cannot.")
    assert [call.error for call in run.exchanges[0].calls] == ["Not today."]
    assert events == ["reply", "reply", "end"]


def test_a_real_tool_that_times_out_is_seen(agent, converse):
    @sdk.function_tool(timeout=0.05)
    async def refund(order: str) -> None:
        await asyncio.sleep(60)

    run = converse(agent("Shop", tools=[refund]), "- {user: Refund 7.}", REFUND, "Sorry.", real_tools=True)
    assert (run.error, run.calls) == (None, [("refund", False)])


def test_a_tripwire_leaves_no_reply(agent, converse):
    trips = sdk.output_guardrail(lambda *given: sdk.GuardrailFunctionOutput(None, tripwire_triggered=True))
    run = converse(agent("Shop", output_guardrails=[trips]), "- {user: Hi.}", "Hello.")
    assert (run.error, run.exchanges[0].reply) == (None, "")
    assert "tripwire" in run.exchanges[0].notes[0]


def test_the_tools_of_an_mcp_server_are_listed_answered_and_run(agent, converse):
    from agents.mcp import MCPServerStdio

    shop = agent("Shop", mcp_servers=[MCPServerStdio(SERVER, client_session_timeout_seconds=100)])
    turns = '- {user: Refund 7., calls: [{tool: refund, args: {order: "7"}, returns: Booked.}]}'
    run = converse(shop, turns, ("orders.find", {"customer": "noor"}), REFUND, "Done.")
    assert (run.error, run.causes, run.exchanges[0].calls[1].result) == (None, [], "Booked.")
    run = converse(shop, turns, ("refund", {"order": 7}), REFUND, "Done.", real_tools=True)
    assert (run.calls, run.causes) == ([("refund", False), ("refund", True)], ["wrong result"])


def test_what_cannot_be_listed_or_scored_is_refused(agent, converse):
    from agents.mcp import MCPServerStdio

    with pytest.raises(BadOption, match="check that they start"):
        converse(
            agent("Shop", mcp_servers=[MCPServerStdio({"command": "./no-such-server"})]), "- {user: Hi.}"
        )
    with pytest.raises(BadOption, match=r"LocalShellTool.*clone"):
        converse(agent("Shop", tools=[sdk.LocalShellTool(executor=print)]), "- {user: Hi.}")


def test_no_trace_is_made(agent, converse):
    from agents.tracing import get_trace_provider, set_trace_provider
    from agents.tracing.provider import DefaultTraceProvider

    class Spy:
        def __getattr__(self, name):
            return lambda *event, **options: seen.append(name)

    seen, previous, provider = [], get_trace_provider(), DefaultTraceProvider()
    provider.set_processors([Spy()])
    provider.set_disabled(False)
    set_trace_provider(provider)
    try:
        boss = agent("Boss", tools=[agent("Billing").as_tool("ask", "Asks.")])
        assert converse(boss, "- {user: Hi.}", ("ask", {"input": "Hi."}), "Hi.", "Hi.").error is None
        assert seen == []
        with sdk.trace("control"):
            assert seen
    finally:
        set_trace_provider(previous)
