import asyncio
import json
from types import SimpleNamespace

import pytest

from pytest_tooltalk.logs.observe import UnreadableMessages, observed


def calls(messages, user=""):
    return [
        (
            call.name,
            json.loads(call.arguments) if isinstance(call.arguments, str) else call.arguments,
            call.result,
            call.failed,
        )
        for call in observed(messages, user).calls
    ]


def said(role, content):
    return {"role": role, "content": content}


def called(name):
    return {"role": "assistant", "tool_calls": [{"id": name, "function": {"name": name, "arguments": "{}"}}]}


def test_only_what_follows_the_last_user_message_counts():
    history = [said("user", "One"), called("old"), said("user", "Two"), called("new")]
    assert calls(history) == calls(json.dumps(history)) == calls(history[-1:]) == [("new", {}, None, False)]
    assert not observed(history).calls[0].answered
    assert observed(history[:-1]) == observed([]) == ([], [])


@pytest.mark.parametrize("asked", ["yes", "The user says: yes"])
def test_a_message_that_the_agent_wrote_in_the_users_role_hides_no_call(asked):
    history = [said("user", "Go"), called("old"), said("user", asked), called("a")]
    history += [said("user", "Try again"), called("b")]
    assert [name for name, *_ in calls(history, "yes")] == ["a", "b"]


def test_langchain_messages():
    messages = pytest.importorskip("langchain_core.messages")
    from langchain_core.load import dumps

    usage = {"input_tokens": 7, "output_tokens": 2, "total_tokens": 9}
    history = [
        messages.HumanMessage("Earlier"),
        messages.AIMessage("Yes?", usage_metadata=usage),
        messages.HumanMessage("Cancel 7"),
        messages.AIMessage(
            [{"type": "tool_use", "id": "a", "name": "cancel", "input": {"order": 7}}],
            tool_calls=[{"id": "a", "name": "cancel", "args": {"order": 7}}],
            usage_metadata=usage,
        ),
        messages.ToolMessage("Too late", tool_call_id="a", status="error", artifact=object()),
        messages.AIMessage(
            "", invalid_tool_calls=[{"id": "b", "name": "cancel", "args": "[]", "error": "?"}]
        ),
    ]
    for form in (history, {"messages": history}, messages.messages_to_dict(history), dumps(history)):
        assert calls(form) == [("cancel", {"order": 7}, "Too late", True), ("cancel", [], None, False)]
        assert observed(form).usage == [(7, 2)]


def test_a_run_of_pydantic_ai():
    pydantic_ai = pytest.importorskip("pydantic_ai")
    from pydantic_ai.messages import ModelResponse, ToolCallPart
    from pydantic_ai.models.function import FunctionModel
    from pydantic_ai.usage import RequestUsage

    def cancel(order: int) -> dict:
        if order == 6:
            raise pydantic_ai.ModelRetry("No such order")
        return {"cancelled": order}

    script = [("cancel", {"order": 6}), ("cancel", '{"order": 7}'), ("final_result", {"response": True})]

    async def model(history, info):
        usage = RequestUsage(input_tokens=5, output_tokens=1)
        return ModelResponse([ToolCallPart(*script.pop(0))], usage=usage)

    agent = pydantic_ai.Agent(FunctionModel(model), tools=[cancel], output_type=bool, instructions="Help.")
    result = asyncio.run(agent.run("Cancel it"))
    for form in (result, result.all_messages(), result.new_messages(), result.all_messages_json()):
        assert calls(form) == [
            ("cancel", {"order": 6}, "No such order", True),
            ("cancel", {"order": 7}, {"cancelled": 7}, False),
        ]
        assert observed(form).usage == [(5, 1)] * 3


def test_a_run_of_the_agents_sdk():
    agents = pytest.importorskip("agents")
    from agents.tool import function_tool
    from openai.types.responses import ResponseFunctionToolCall

    def cancel(order: int) -> str:
        raise ValueError(order)

    class Scripted(agents.Model):
        stream_response = None

        async def get_response(self, *args, **kwargs):
            call = {"type": "function_call", "call_id": "a", "name": "cancel", "arguments": '{"order": 6}'}
            usage = agents.Usage(input_tokens=3, output_tokens=2)
            return agents.ModelResponse([ResponseFunctionToolCall(**call)], usage, None)

    tools = [function_tool(cancel)]
    agent = agents.Agent("shop", model=Scripted(), tools=tools, tool_use_behavior="stop_on_first_tool")
    result = asyncio.run(agents.Runner.run(agent, "Go", run_config=agents.RunConfig(tracing_disabled=True)))
    for form in (result, result.to_input_list(), result.new_items):
        assert [(name, args, failed) for name, args, _, failed in calls(form)] == [
            ("cancel", {"order": 6}, True)
        ]
    assert observed(result).usage == [(3, 2)]


def test_responses_of_the_openai_sdk_among_plain_messages():
    from openai.types.chat import ChatCompletion
    from openai.types.responses import Response

    completion = ChatCompletion.construct(
        choices=[{"message": called("a")}], usage={"prompt_tokens": 3, "completion_tokens": 1}
    )
    response = Response.construct(
        output=[
            {"type": "reasoning"},
            {"type": "function_call", "call_id": "b", "name": "b", "arguments": "{}"},
        ],
        usage={"input_tokens": 4, "output_tokens": 2},
    )
    output = {"type": "function_call_output", "call_id": "b", "output": "An error occurred while running it."}
    history = [said("user", "Go"), completion, said("tool", "1"), response, output]
    assert calls(history) == [("a", {}, 1, False), ("b", {}, output["output"], True)]
    assert observed(history).usage == [(3, 1), (4, 2)]
    assert calls(completion.choices[0].message) == calls(SimpleNamespace(**called("a"))) == calls(completion)
    assert calls(response.output) == calls(response) == [("b", {}, None, False)]


def looped():
    messages = []
    messages += [messages, messages]
    return messages


@pytest.mark.parametrize(
    ("messages", "why"),
    [
        (None, "Expected a list of messages"),
        ("Done.", "not 'Done.'"),
        (object(), "not <object"),
        ([said("user", "Go"), object()], "At /1: This is not a chat log"),
        ({"agent": {"messages": []}}, "Its keys are agent"),
        ([said("assistant", [{"type": "tool-call", "toolName": "a"}])], "At /0/content/0"),
        ([[said("user", "One")], [said("user", "Two")]], "2 separate chats"),
        (looped(), "hold themselves"),
    ],
)
def test_an_unknown_form_is_an_error_and_never_an_empty_turn(messages, why):
    with pytest.raises(UnreadableMessages, match=why):
        observed(messages)
