import json
from datetime import datetime

import pytest

from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.logs.chats import read_chats
from pytest_tooltalk.logs.observe import observed

from support.logs import ASK, CHAT, LOGS, OTEL, REPLY, SECONDS, export, parts, said, span


@pytest.fixture
def read(tmp_path):
    def chats(*records):
        path = tmp_path / "log.json"
        path.write_text("\n".join(map(json.dumps, records)))
        return read_chats(path)

    return chats


def outline(chat):
    return [(turn.user, [call.name for call in turn.calls], turn.assistant) for turn in chat.turns]


def text(role, words):
    return parts(role, {"type": "text", "content": words})


def request(sent, reply, **more):
    return span(
        {"gen_ai.input.messages": sent, "gen_ai.output.messages": [reply]} | more.pop("also", {}), **more
    )


@pytest.mark.parametrize("name", LOGS)
def test_an_agent_may_hand_over_any_format(name):
    assert [(call.name, call.failed) for call in observed(LOGS[name]).calls] == [
        ("cancel", True),
        ("cancel", False),
    ]


@pytest.mark.parametrize(
    "response",
    [
        {
            **said("assistant", []),
            "usage": {"input_tokens": 2, "cache_read_input_tokens": 8, "output_tokens": 3},
        },
        {
            "output": {"message": said("assistant", [])},
            "usage": {"inputTokens": 2, "cacheWriteInputTokens": 8, "outputTokens": 3},
        },
        {
            "candidates": [],
            "usageMetadata": {"promptTokenCount": 10, "candidatesTokenCount": 1, "thoughtsTokenCount": 2},
        },
        {"kind": "response", "parts": [], "usage": {"request_tokens": 10, "response_tokens": 3}},
    ],
)
def test_tokens_include_cached_input_and_reasoning(response):
    assert observed(response).usage == [(10, 3)]


def test_zeros_are_not_a_report_of_tokens():
    assert not observed({"kind": "response", "parts": [], "usage": {"input_tokens": 0}}).usage


@pytest.mark.parametrize(
    "created",
    [
        SECONDS,
        SECONDS * 1000,
        SECONDS * 10**9,
        SECONDS + 0.5,
        str(SECONDS * 1000),
        "2026-03-02T09:00:00.5+02:00",
        "2026/03/02 09:00",
        "2 Mar 2026, 9:00 am",
    ],
)
def test_a_time_is_read_in_any_unit(read, created):
    (chat,) = read({"messages": CHAT, "created": created})
    assert (chat.now, chat.notes) == (datetime(2026, 3, 2, 9), [])


@pytest.mark.parametrize(
    ("extra", "note"),
    [
        ({"created": "02/03/2026"}, "At /created: This time cannot be read"),
        ({"created": "6:30 pm"}, "At /created: This time cannot be read"),
        ({"intermediate_steps": [["a"]]}, "At /intermediate_steps: This is in no known format"),
        (
            {"output": [{"type": "web_search_call"}]},
            "At /output/0: web_search is run by the model's provider",
        ),
        ({"response": said("assistant", [{"image": {}}])}, "At /response/content/0: Conversations hold only"),
        ({"response": said("tool", "late")}, "At /response: A result that answers no call"),
        ({"response": {"type": "error", "error": {"code": 429}}}, "At /response: This request failed"),
        ({"response": said("assistant", "Hi") | {"executed_tools": [{}]}}, "At /response/executed_tools: "),
        ({"previous_response_id": "r0"}, "The history up to r0 is not in the log"),
    ],
)
def test_what_is_left_out_is_named_with_its_place(read, extra, note):
    (chat,) = read({"messages": CHAT} | extra)
    assert [str(each)[: len(note)] for each in chat.notes] == [note]


@pytest.mark.parametrize(
    ("log", "why"),
    [
        ({"conversations": [{"from": "human", "value": ASK}]}, "not a chat log.* keys are conversations"),
        ([{"role": "user", "text": ASK}], "At /0/text: No known format has this key"),
        ([said("user", ASK), said("assistant", "") | {"toolInvocations": [{}]}], "At /1/toolInvocations"),
        ([said("user", ASK), said("assistant", [{"type": "tool-call"}])], "At /1/content/0"),
        ([said("user", ASK), parts("assistant", {"type": "tool-cancel"})], "At /1/parts/0"),
        ([said("user", [{"value": ASK}])], "At /0/content/0"),
        ([parts("user", {"type": "text"}), text("assistant", REPLY)], "no user message"),
        ({"messages": [said("user", ASK)], "completion": {"calls": [1]}}, "At /completion: .* has no answer"),
        ({"messages": [said("user", ASK)], "choices": [{"delta": {}}]}, "At /choices/0"),
        ([{"user_content": text("user", ASK), "agent": text("model", REPLY)}], "At /0/agent: .* no answer"),
        ({"eval_cases": [{"eval_id": "a", "conversation_scenario": {}}]}, "no fixed conversation"),
        (export(span({"gen_ai.operation.name": "chat"})), "Switch on the capture"),
        (export(span({"gen_ai.input.messages": json.dumps(OTEL)[:50]})), "spans/0/gen_ai.input.* cut off"),
        ({"format": 2, "runs": []}, "Upgrade"),
    ],
)
def test_a_log_that_would_make_an_empty_or_partial_test_is_refused(read, log, why):
    with pytest.raises(BadFile, match=why):
        read(log)


def test_responses_that_follow_each_other_are_one_chat(read):
    def record(words, own, follows=None):
        reply = {"id": own, "output": [said("assistant", own)]}
        return {"request": {"model": "m", "input": words, "previous_response_id": follows}, "response": reply}

    first, second = read(record("One", "r1"), record("Other", "r2"), record("Two", "r3", "r1"))
    assert outline(first) == [(["One"], [], ["r1"]), (["Two"], [], ["r3"])]
    assert outline(second) == [(["Other"], [], ["r2"])]


def test_actions_that_are_not_functions_are_still_calls():
    items = [
        {"type": "shell_call", "call_id": "a", "action": {"commands": ["ls"]}},
        {"type": "custom_tool_call", "call_id": "b", "name": "sql", "input": "DROP TABLE t"},
        {"type": "mcp_call", "id": "c", "name": "send", "arguments": {}, "error": "Down"},
    ]
    assert [(call.name, call.arguments, call.failed) for call in observed(items).calls] == [
        ("shell", {"commands": ["ls"]}, False),
        ("sql", {"input": "DROP TABLE t"}, False),
        ("send", {}, True),
    ]


@pytest.mark.parametrize("history", [True, False])
def test_traces_with_one_conversation_id_are_turns_of_one_chat(read, history):
    yes, same = text("user", "Yes"), {"gen_ai.conversation.id": "c"}
    first = request([yes], text("assistant", "Sure?"), also=same)
    earlier = [yes, text("assistant", "Sure?")] * history
    second = request([*earlier, yes], text("assistant", "Done."), also=same, trace="t2", start=2)
    (chat,) = read(export(second), export(first))
    assert outline(chat) == [(["Yes"], [], ["Sure?"]), (["Yes"], [], ["Done."])]


def test_a_sub_agent_in_a_trace_is_a_chat_of_its_own(read):
    inner = request([text("user", "Is this rude?")], text("assistant", "No."), start=2)
    outer, other = read(export(request(OTEL[:1], OTEL[1]), inner, request(OTEL[:3], OTEL[3], start=3)))
    assert outline(outer) == [([ASK], ["cancel", "cancel"], [REPLY])]
    assert outline(other) == [(["Is this rude?"], [], ["No."])]


@pytest.mark.parametrize("requests", [True, False])
def test_a_tools_own_span_gives_its_failure_and_any_call_that_no_message_shows(read, requests):
    tool = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "cancel", "gen_ai.tool.call.id": "b"}
    tool |= {"gen_ai.tool.call.arguments": {"order": 7}, "gen_ai.tool.call.result": "Down"}
    spans = [request(OTEL[:1], OTEL[3], also={"gen_ai.operation.name": "invoke_agent"})]
    spans += [span(tool, start=3, status={"code": 2})]
    if requests:
        spans += [request(OTEL[:1], OTEL[1], start=2), request(OTEL[:3], OTEL[3], start=4)]
    (chat,) = read(export(*spans))
    (turn,) = chat.turns
    assert (len(turn.calls), turn.assistant, chat.notes) == (1 + requests, [REPLY], [])
    assert (turn.calls[-1].result, turn.calls[-1].failed) == ("Down", True)


def test_a_function_call_of_empty_texts_is_no_call():
    assert not observed(said("assistant", "Hi") | {"function_call": {"name": "", "arguments": ""}}).calls


def calling(*calls, **more):
    return {"role": "assistant", "content": "", "tool_calls": list(calls), **more}


@pytest.mark.parametrize("key", ["arguments", "input", "parameters"])
def test_a_call_in_a_home_made_log_keeps_its_arguments_and_result(key):
    (call,) = observed([calling({"name": "cancel", key: {"id": 7}, "result": {"ok": True}})]).calls
    assert (call.arguments, call.result) == ({"id": 7}, {"ok": True})


def test_results_out_of_order_find_their_calls():
    results = [
        {"role": "tool", "call_id": "b", "content": "second"},
        {"type": "function_call_result", "callId": "a", "output": {"type": "text", "text": "first"}},
    ]
    log = [calling({"id": "a", "name": "find"}, {"id": "b", "name": "find"}), *results]
    assert [call.result for call in observed(log).calls] == ["first", "second"]


@pytest.mark.parametrize("more", [{"metadata": calling({"name": "a"})}, {"actions": [{"name": "a"}]}])
def test_calls_under_an_unknown_key_are_not_lost(read, more):
    with pytest.raises(BadFile, match="No known format has this key"):
        read([said("user", "Hi"), said("assistant", "Done.") | more])


def test_a_call_written_as_text_is_named(read):
    (chat,) = read([said("user", "Hi"), said("assistant", '<tool_call>{"name": "a"}</tool_call>')])
    assert "call as text" in chat.notes[0].message


@pytest.mark.parametrize("step", [1, -1])
def test_rows_of_a_database_are_grouped_by_chat_and_read_oldest_first(read, step):
    words = [("user", "a"), ("user", "b"), ("assistant", "a"), ("assistant", "b")]
    rows = [
        said(role, chat) | {"session_id": chat, "created_at": SECONDS + number}
        for number, (role, chat) in enumerate(words)
    ]
    assert list(map(outline, read(*rows[::step]))) == [[(["a"], [], ["a"])], [(["b"], [], ["b"])]]
