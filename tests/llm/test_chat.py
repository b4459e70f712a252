import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plugins_sim.call import Rejection
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.llm import chat, responses
from pytest_tooltalk.llm.failures import BadResponse, HttpAnswer, read_error
from pytest_tooltalk.llm.unparsed_calls import leaked_call
from pytest_tooltalk.llm.wire import encode

from support.assistant import HELLO, SECOND_TURN, TOOLS, ask, model_at, take_turn
from support.endpoint import Reply, call, calls, completion, error, events, say, tool_call

MILK = {"text": "milk"}
FUNCTION = {"name": "AddNote", "arguments": json.dumps(MILK)}


def sent_calls(request):
    return [made for message in request["messages"] for made in message.get("tool_calls") or ()]


def delta(finish=None, **fields):
    return {"choices": [{"delta": fields, "finish_reason": finish}]}


@pytest.mark.parametrize(
    "reply",
    [
        calls({"id": "a", "type": "function", "function": {"name": "AddNote", "arguments": MILK}}),
        calls({"function": FUNCTION}),
        calls({"id": 7, **FUNCTION}),
        calls({"id": "", "function": {"name": " AddNote\n", "parameters": MILK}}),
        calls(tool_call("AddNote", MILK), finish_reason="stop"),
        calls(None, tool_call("AddNote", MILK), finish_reason=None),
        completion({"tool_calls": tool_call("AddNote", MILK)}),
        completion({"tool_calls": json.dumps([tool_call("AddNote", MILK)])}),
        completion({"content": None, "function_call": FUNCTION}, "function_call"),
        completion({"content": [{"type": "tool_use", "id": "a", "name": "AddNote", "input": MILK}]}),
        Reply({"choices": [*say().body["choices"], *call("AddNote", MILK).body["choices"]]}),
        Reply(b"\xef\xbb\xbf\n  \n" + json.dumps(call("AddNote", MILK).body).encode()),
        Reply({**call("AddNote", MILK).body, "error": None}, headers={"content-type": "text/plain"}),
        events(
            delta(role="assistant", tool_calls=[{"index": 0, "id": "a", "function": {"name": "AddNote"}}]),
            delta(tool_calls=[{"index": 0, "function": {"arguments": '{"text": '}}]),
            delta("tool_calls", tool_calls=[{"index": 0, "function": {"arguments": '"milk"}'}}]),
            "[DONE]",
        ),
    ],
)
def test_a_call_in_any_shape_is_run_and_echoed_in_the_standard_one(serve, reply):
    endpoint = serve(reply, say())
    turn, _ = take_turn(model_at(endpoint.url, retries=0))
    assert [(made.tool, made.args, made.rejection) for made in turn.calls] == [("AddNote", MILK, None)]
    [echoed] = sent_calls(endpoint.requests[1])
    assert echoed == {
        "id": endpoint.requests[1]["messages"][-1]["tool_call_id"],
        "type": "function",
        "function": FUNCTION,
    }


@pytest.mark.parametrize("arguments", ["", "  ", None, "null"])
def test_empty_arguments_are_an_empty_object(serve, arguments):
    endpoint = serve(calls({"id": "a", "function": {"name": "ListNotes", "arguments": arguments}}), say())
    turn, _ = take_turn(model_at(endpoint.url))
    assert (turn.calls[0].rejection, turn.notes) == (None, [])
    assert sent_calls(endpoint.requests[1])[0]["function"]["arguments"] == "{}"


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (call("AddNote", "{'text': 'milk'}"), Rejection.UNREADABLE),
        (call("AddNote", '{"text": NaN}'), Rejection.UNREADABLE),
        (call("AddNote", "[1]"), Rejection.UNREADABLE),
        (call("AddNote", "[" * 5000), Rejection.UNREADABLE),
        (call("functions.Add Note", MILK), Rejection.UNKNOWN_TOOL),
        (calls({"id": "a", "function": {}}), Rejection.UNKNOWN_TOOL),
        (calls("AddNote"), Rejection.UNKNOWN_TOOL),
    ],
)
def test_a_broken_call_is_an_attempt_and_leaves_a_valid_history(serve, reply, fault):
    endpoint = serve(reply, say())
    turn, _ = take_turn(model_at(endpoint.url))
    assert [made.rejection for made in turn.calls] == [fault]
    function = sent_calls(endpoint.requests[1])[0]["function"]
    assert re.fullmatch(r"[\w-]{1,64}", function["name"])
    assert json.loads(function["arguments"]) in ({}, MILK)


def test_usable_ids_stay_and_others_become_nine_stable_characters(serve):
    def ids():
        batch = calls(*(tool_call("ListNotes", {}, id) for id in ("call_x", "call_x", None, "abcDEF123")))
        endpoint = serve(batch, batch, say())
        take_turn(model_at(endpoint.url), SECOND_TURN)
        answered = [m["tool_call_id"] for m in endpoint.requests[2]["messages"] if m["role"] == "tool"]
        assert answered == [made["id"] for made in sent_calls(endpoint.requests[2])]
        return answered

    first = ids()
    assert first[:2] == ["abcDEF123", "call_x"]
    assert len(set(first)) == 9
    assert all(re.fullmatch("[A-Za-z0-9]{9}", made_up) for made_up in first[2:])
    assert ids() == first


def test_streamed_calls_with_one_index_stay_apart(serve):
    pieces = (delta(tool_calls=[{"index": 0, **tool_call("ListNotes", {}, id)}]) for id in "ab")
    assert [made.id for made in ask(model_at(serve(events(*pieces, "[DONE]")).url)).calls] == ["a", "b"]


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        (say([{"type": "thinking", "text": "Hm."}, {"type": "text", "text": "Hi "}, "there."]), "Hi there."),
        (say("<think>Hm.</think>\n\nHi."), "Hi."),
        (say("Hm.</think>Hi."), "Hi."),
        (say("[THINK]Hm.[/THINK]Hi."), "Hi."),
        (say("<reasoning>Hm.</reasoning>\nHi."), "Hi."),
        (say("[Thinking] Hm.\n[Answer] Hi."), "[Thinking] Hm.\n[Answer] Hi."),
        (say("[Think] Hm. Hi."), "[Think] Hm. Hi."),
        (say("<seed:think>Hm.</seed:think>Hi."), "Hi."),
        (say("<|channel|>analysis<|message|>Hm.<|end|><|channel|>final<|message|>Hi."), "Hi."),
        (say("Write <think>this</think> first."), "Write <think>this</think> first."),
        (say("I paid. Here is my response: Hi."), "I paid. Here is my response: Hi."),
        (
            say("<analysis>Fine.</analysis><answer>Hi.</answer>"),
            "<analysis>Fine.</analysis><answer>Hi.</answer>",
        ),
        (say("◁think▷Hm.◁/think▷Hi."), "Hi."),
        (completion({"content": None, "refusal": "I cannot."}), "I cannot."),
        (say("Half \ud83d, whole \U0001f600"), "Half \ufffd, whole \U0001f600"),
        (Reply(b'{"choices": [{"message": {"content": "a\xff\nb"}}]}'), "a\ufffd\nb"),
        (events(delta(content="Hi "), delta(content="there."), delta("stop")), "Hi there."),
    ],
)
def test_text_in_any_shape(serve, reply, text):
    assert ask(model_at(serve(reply).url)).text == text


def test_half_a_surrogate_pair_never_goes_out(serve):
    endpoint = serve(call("AddNote", '{"text": "\\ud83d"}'), say())
    take_turn(model_at(endpoint.url), [{"role": "user", "content": "\udc00"}])
    assert "\\ud" not in json.dumps(endpoint.requests[1])


@pytest.mark.parametrize("usage", [None, {}, "n/a", {"prompt_tokens": 0, "completion_tokens": None}])
def test_tokens_are_estimated_when_the_server_reports_none(serve, usage):
    meter = []
    ask(model_at(serve(completion({"content": "word " * 80}, usage=usage)).url), "word " * 400, meter=meter)
    assert 400 < meter[0].prompt_tokens < 600
    assert 80 < meter[0].completion_tokens < 130


def test_reasoning_that_shows_only_in_the_total_is_counted(serve):
    meter, usage = [], {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 115}
    ask(model_at(serve(completion({"content": "Hi."}, usage=usage)).url), meter=meter)
    assert (meter[0].prompt_tokens, meter[0].completion_tokens) == (10, 105)


def test_signatures_and_reasoning_go_back_unchanged_and_nothing_else_does(serve):
    signed = {**tool_call("AddNote", MILK), "extra_content": {"google": {"thought_signature": "c2ln"}}}
    kept = {"content": None, "reasoning_content": "Hm.", "reasoning_details": [{"data": "x"}]}
    noise = {"refusal": None, "annotations": [], "tool_calls": [{**signed, "index": 0}]}
    endpoint = serve(completion(kept | noise), say())
    take_turn(model_at(endpoint.url))
    assert endpoint.requests[1]["messages"][2] == {"role": "assistant", **kept, "tool_calls": [signed]}


THINKING = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}


def test_content_with_thinking_parts_goes_back_as_given(serve, tmp_path):
    content = [THINKING, {"type": "text", "text": "On it."}]
    endpoint = serve(completion({"content": content, "tool_calls": [tool_call("AddNote", MILK)]}), say())
    for _ in range(2):
        turn, _ = take_turn(model_at(endpoint.url, cache=tmp_path))
        assert turn.interim == ["On it."]
    assert [request["messages"][-2]["content"] for request in endpoint.requests[1:]] == [content]


def test_a_stream_may_change_from_parts_to_text(serve):
    pieces = [
        delta(content=""),
        delta(content=[THINKING, {"type": "text", "text": "Hi "}]),
        delta(content="you."),
    ]
    reply = ask(model_at(serve(events(*pieces, delta("stop"))).url))
    assert (reply.text, reply.message["content"][0]) == ("Hi you.", THINKING)


def test_scripted_calls_get_a_placeholder_once_a_server_demands_signatures(serve):
    def gemini(request):
        if any("extra_content" not in made for made in sent_calls(request)):
            return Reply([{"error": {"message": "Function call is missing a thought_signature."}}], 400)
        own = {**tool_call("AddNote", MILK), "extra_content": {"google": {"thought_signature": "c2ln"}}}
        return say() if request["messages"][-1]["role"] == "tool" else calls(own)

    endpoint = serve(gemini)
    take_turn(model_at(endpoint.url, retries=0), SECOND_TURN)
    signatures = [
        made["extra_content"]["google"]["thought_signature"] for made in sent_calls(endpoint.requests[-1])
    ]
    assert signatures == ["skip_thought_signature_validator", "c2ln"]
    assert len(endpoint.requests) == 3


@pytest.mark.parametrize(
    ("wanted", "complaint"),
    [(True, "Missing `reasoning_content` field"), (False, "property 'reasoning_content' is unsupported")],
)
def test_reasoning_is_added_or_dropped_as_the_server_demands(serve, wanted, complaint):
    def answer(request):
        if any(
            bool(m.get("reasoning_content")) != wanted for m in request["messages"] if m.get("tool_calls")
        ):
            return error(400, complaint)
        if request["messages"][-1]["role"] == "tool":
            return say()
        return completion({"reasoning_content": "Hm.", "tool_calls": [tool_call("AddNote", MILK)]})

    assert take_turn(model_at(serve(answer).url, retries=0), SECOND_TURN)[1] == "Done."


def test_a_demand_that_cannot_be_met_is_an_outage(serve):
    endpoint = serve(error(400, "Corrupted thought signature."))
    with pytest.raises(Outage, match="Corrupted thought signature"):
        take_turn(model_at(endpoint.url), SECOND_TURN)
    assert len(endpoint.requests) == 2


KEYS = "type text content id call_id name arguments function index message error code delta response output"
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from([0, "", "x", "{", "function_call", "message"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=8,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(ANYTHING, ANYTHING)
def test_no_json_crashes_a_reader(one, other):
    message = {"content": one, "tool_calls": other, "function_call": one, "reasoning": other}
    choices = [{"message": message, "finish_reason": one}, other]
    data = {
        "choices": choices,
        "output": [one, other],
        "usage": {"prompt_tokens": one, "total_tokens": other},
    }
    assert 400 <= read_error(HttpAnswer(200, {}, ""), one).status < 600
    for form in (chat, responses):
        for streamed in (False, True):
            try:
                whole = form.assemble([json.dumps(data)] * 2 + ["[DONE]"]) if streamed else data
                reply = form.read(whole, HELLO, 10)
            except BadResponse:
                continue
            leaked_call(reply.text, reply.message, TOOLS, [reply.message])
            assert all(isinstance(part, str) for made in reply.calls for part in made)
            assert encode(form.request("m", [reply.message], TOOLS, {}))
