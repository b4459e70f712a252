"""Toolsets, approvals, delegation and instrumentation in Pydantic AI."""

import pytest

library = pytest.importorskip("pydantic_ai")

REFUND = ("refund", {"order": "7"})


def turn(name="refund"):
    return f'- {{user: Refund 7., calls: [{{tool: {name}, args: {{order: "7"}}}}]}}'


def refund(order: str) -> str:
    """Refunds an order."""
    return "Really refunded."


@pytest.fixture
def agent(model):
    return lambda **parts: library.Agent("openai-chat:m", **parts)


def test_a_tool_has_the_name_that_its_toolset_gives_it(agent, converse):
    tools = library.FunctionToolset([refund]).prefixed("shop").filtered(lambda run, tool: run.deps["staff"])
    shop = agent(toolsets=[tools])
    run = converse((shop, {"staff": True}), turn("shop_refund"), ("shop_refund", REFUND[1]), "Done.")
    assert (run.error, run.causes, run.exchanges[0].calls[0].result) == (None, [], {"ok": True})
    assert shop.name is None


@pytest.mark.parametrize("real_tools", [False, True])
def test_what_waits_for_approval_or_for_the_application_goes_ahead(agent, converse, real_tools):
    schema = library.Tool(refund).tool_def
    for toolset in (library.FunctionToolset([refund]).approval_required(), library.ExternalToolset([schema])):
        run = converse(agent(toolsets=[toolset]), turn(), REFUND, "Done.", real_tools=real_tools)
        assert (run.error, run.causes, run.calls) == (None, [], [("refund", True)])


def test_an_agent_that_a_real_tool_delegates_to_is_seen(agent, converse):
    billing = agent(tools=[refund])

    async def ask_billing(task: str) -> str:
        return (await billing.run(task)).output

    script = ("ask_billing", {"task": "Order 7."}), REFUND, "Refunded.", "Done."
    run = converse(
        agent(tools=[ask_billing]), turn(), *script, header="allowed: [ask_billing]", real_tools=True
    )
    assert (run.error, run.causes, len(run.usage)) == (None, [], 4)


def test_giving_up_on_the_model_is_a_wrong_answer(agent, converse):
    run = converse(agent(tools=[refund]), turn(), *[("refund", {})] * 5)
    assert (run.error, "malformed call" in run.causes) == (None, True)


def test_a_toolset_that_is_made_during_the_run_must_be_described(agent, converse):
    shop = agent(toolsets=[lambda run: library.FunctionToolset([refund])])
    assert "name the file in the conversation's `tools`" in converse(shop, "- {user: Hi.}", REFUND).error
    files = {"_tools.json": '[{"name": "refund", "parameters": {"properties": {"order": {}}}}]'}
    run = converse(shop, turn(), REFUND, "Done.", header="tools: [_tools.json]", files=files)
    assert (run.error, run.causes, run.exchanges[0].calls[0].result) == (None, [], {"ok": True})


@pytest.mark.parametrize("as_capability", [False, True])
def test_no_span_reaches_the_agents_own_tracer(agent, converse, model, as_capability):
    from opentelemetry.trace import NoOpTracer, NoOpTracerProvider
    from pydantic_ai.capabilities import Instrumentation

    class Spy(NoOpTracerProvider, NoOpTracer):
        def get_tracer(self, *names, **options):
            return self

        def start_span(self, name, *others, **options):
            spans.append(name)
            return super().start_span(name, *others, **options)

    spans, settings = [], library.InstrumentationSettings(tracer_provider=Spy())
    shop = agent(capabilities=[Instrumentation(settings=settings)] if as_capability else [])
    shop.instrument = None if as_capability else settings
    assert (converse(shop, "- {user: Hi.}", "Hi.").error, spans) == (None, [])
    control = converse(lambda turn: shop.run("Hi."), "- {user: Hi.}", "Hi.")
    assert spans, control.error
