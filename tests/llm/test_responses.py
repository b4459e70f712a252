import pytest

from plugins_sim.call import Rejection
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.llm.endpoints import Endpoints

from support.assistant import SECOND_TURN, TOOLS, ask, model_at, take_turn
from support.endpoint import call_item, error, events, response, say, text_item

REASONING = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2VjcmV0"}
CAPPED = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}


def test_the_request_is_stateless_with_flat_tools_that_are_not_strict(serve):
    endpoint = serve(response(text_item()))
    take_turn(model_at(endpoint.url, api="responses"), SECOND_TURN)
    assert endpoint.heads[0].path == "/v1/responses"
    assert endpoint.requests[0] == {
        "model": "m",
        "store": False,
        "tools": [{"type": "function", "strict": False, **tool["function"]} for tool in TOOLS],
        "input": [
            {"type": "message", "role": "system", "content": "Be brief."},
            {"type": "message", "role": "user", "content": "Any notes?"},
            {"type": "function_call", "call_id": "abcDEF123", "name": "ListNotes", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "abcDEF123", "output": '{"notes": []}'},
            {"type": "message", "role": "assistant", "content": "None."},
            {"type": "message", "role": "user", "content": "Note down milk."},
        ],
    }


def test_reasoning_and_phase_go_back_within_a_turn_and_after_it(serve):
    first = [REASONING, text_item("On it.", phase="commentary"), call_item("AddNote", {"text": "milk"})]
    last = [text_item("Nearly.", phase="commentary"), text_item("Noted.", phase="final_answer")]
    endpoint = serve(response(*first), response(*last, REASONING))
    model = model_at(endpoint.url, api="responses")
    turn, reply = take_turn(model)
    assert (reply, turn.calls[0].args, turn.meter[0].prompt_tokens) == ("Noted.", {"text": "milk"}, 100)
    assert turn.interim == ["On it.", "Nearly."]
    take_turn(model, [*turn.messages, *turn.trail, {"role": "user", "content": "Thanks."}])
    result = {"type": "function_call_output", "call_id": "call_1", "output": '{"added": "milk"}'}
    assert endpoint.requests[1]["input"][2:] == [*first, result]
    assert endpoint.requests[2]["input"][2:-1] == [*first, result, *last]


def test_renamed_parameters_are_translated(serve):
    endpoint = serve(response(text_item()))
    ask(model_at(endpoint.url, api="responses", params={"max_tokens": 50, "reasoning_effort": "low"}))
    sent = {key: value for key, value in endpoint.requests[0].items() if key not in ("model", "input")}
    assert sent == {"store": False, "max_output_tokens": 50, "reasoning": {"effort": "low"}}


def test_a_cut_off_call_without_an_id_leaves_a_valid_history(serve):
    endpoint = serve(response(call_item("AddNote", '{"text": "mi', None), **CAPPED), response(text_item()))
    turn, _ = take_turn(model_at(endpoint.url, api="responses"))
    made, result = endpoint.requests[1]["input"][2:]
    assert (turn.calls[0].rejection, made["arguments"], len(made["call_id"])) == (
        Rejection.UNREADABLE,
        "{}",
        9,
    )
    assert result["call_id"] == made["call_id"]


def test_a_call_left_in_reasoning_is_an_attempt(serve):
    item = {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "<tool_call>{}"}]}
    turn, _ = take_turn(model_at(serve(response(item)).url, api="responses"))
    assert turn.calls[0].rejection is Rejection.UNREADABLE


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (response(REASONING, **CAPPED), "token cap"),
        (response(status="incomplete", incomplete_details={"reason": "content_filter"}), "content filter"),
        (response(status="failed", error={"code": "server_error", "message": "Oh dear"}), "500: Oh dear"),
        (response(text_item(), status="in_progress"), "in_progress"),
        (response(), "empty reply"),
        (say(), "no output"),
        (events({"type": "response.created"}), "ends early"),
        (events({"type": "error", "code": "rate_limit_exceeded", "message": "Slow down"}), "429: Slow down"),
    ],
)
def test_an_unfinished_response_is_an_outage(serve, reply, words):
    with pytest.raises(Outage, match=words):
        ask(model_at(serve(reply).url, api="responses", retries=0))


@pytest.mark.parametrize(
    "reply",
    [
        response({"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}),
        events({"type": "response.completed", "response": response(text_item("No.")).body}),
        events(
            {"type": "response.output_item.done", "item": text_item("No.")},
            {"type": "response.completed", "response": response().body},
        ),
    ],
)
def test_refusals_and_streams_are_read(serve, reply):
    assert ask(model_at(serve(reply).url, api="responses")).text == "No."


def test_the_api_option_does_not_reach_a_judge_on_another_endpoint(serve):
    home, other = serve(response(text_item())), serve(say())
    hub = Endpoints(Settings(base_url=home.url, api="responses"))
    ask(hub.model("j", "judge"))
    ask(hub.model(f"j@{other.url}", "judge"))
    assert (home.heads[0].path, other.heads[0].path) == ("/v1/responses", "/v1/chat/completions")


@pytest.mark.parametrize(("base_url", "api"), [(None, "responses"), ("http://127.0.0.1:1/v1", "chat")])
def test_responses_is_the_default_on_openai_alone(tmp_path, base_url, api):
    assert model_at(base_url, cache=tmp_path, replay=True).setup["api"] == api


@pytest.mark.parametrize("route", ["/openai/v1/responses", "/openai/responses?api-version=1"])
def test_a_pasted_azure_url_chooses_responses_and_asks_for_reasoning(serve, monkeypatch, route):
    endpoint = serve(response(text_item()))
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", endpoint.origin)
    ask(model_at(endpoint.origin + route))
    ask(Endpoints(Settings()).model(f"m@{endpoint.origin}{route}", "judge"))
    assert [head.path for head in endpoint.heads] == [route] * 2
    assert [request["include"] for request in endpoint.requests] == [["reasoning.encrypted_content"]] * 2


def test_each_model_on_an_endpoint_follows_its_own_route(serve):
    endpoint = serve(response(text_item()), say(), say())
    hub = Endpoints(Settings())
    for route in ("/responses/", "/chat/completions", ""):
        ask(hub.model(f"m@{endpoint.url}{route}", "assistant"))
    assert [head.path for head in endpoint.heads] == ["/v1/responses", *["/v1/chat/completions"] * 2]


def test_an_azure_model_that_does_not_reason_is_asked_without_unless_the_user_insists(serve):
    refused = error(400, "Encrypted content is not supported with this model.", param="include")
    endpoint = serve(lambda request: refused if "include" in request else response(text_item()))
    url = f"{endpoint.origin}/openai/responses?api-version=1"
    model = model_at(url, retries=0)
    assert [ask(model).text, ask(model).text, len(endpoint.requests)] == ["Done.", "Done.", 3]
    with pytest.raises(Outage, match="--tooltalk-param include"):
        ask(model_at(url, params={"include": ["reasoning.encrypted_content"]}))
