"""Errors from a server that are really the model's answer, and blocks that a retry must not get round."""

import json

import pytest

from plugins_sim.call import Rejection
from pytest_tooltalk.errors import Outage

from support.assistant import ask, model_at, take_turn
from support.endpoint import (
    Reply,
    call,
    call_item,
    calls,
    completion,
    error,
    events,
    response,
    say,
    tool_call,
)
from support.project import Project, answering, hour_in

MILK = call("AddNote", {"text": "milk"})
WRITTEN = '<function=AddNote{"text": "milk"}</function>'
WELL_FORMED = '{"name": "AddNote", "arguments": {"text": "milk"}}'
OLLAMA = error(500, "error parsing tool call: raw='{\"text\": \"milk\"}]', err=invalid character ']'")
GROQ = error(400, "Failed to call a function.", code="tool_use_failed", failed_generation=WRITTEN)


def finished(reason, native):
    return Reply({"choices": [{"message": {}, "finish_reason": reason, "native_finish_reason": native}]})


UNPARSED = {
    "ollama": (OLLAMA, '"milk"}]'),
    "ollama, xml": (Reply({"error": "XML syntax error on line 3: unexpected EOF"}, 500), "unexpected EOF"),
    "llama.cpp": (error(500, f"Failed to parse input at pos 9: {WRITTEN}", code=500), WRITTEN),
    "llama.cpp, later": (
        error(500, "The model produced output that does not match the expected peg-native format"),
        "peg-native",
    ),
    "vllm": (error(500, 'unexpected tokens remaining in message header: Some("to=x")'), "to=x"),
    "groq": (GROQ, WRITTEN),
    "groq, refused": (error(400, "Bad.", code="tool_use_failed", failed_generation=WELL_FORMED), WELL_FORMED),
    "groq, an object": (error(400, "Bad.", failed_generation={"attempted_arguments": "{mi"}), "{mi"),
    "groq, no copy": (error(400, "`/text`: expected string", code="tool_use_failed"), "expected string"),
    "groq, streamed": (events(GROQ.body), WRITTEN),
    "behind litellm": (error(400, f"GroqException - {json.dumps(GROQ.body)}"), "AddNote"),
    "behind openrouter": (error(502, "Provider returned error", metadata={"raw": GROQ.body}), "AddNote"),
    "gemini": (completion({}, "function_call_filter: MALFORMED_FUNCTION_CALL"), "could not parse"),
    "gemini behind openrouter": (finished("error", "MALFORMED_FUNCTION_CALL"), "could not parse"),
}


@pytest.mark.parametrize(("reply", "shown"), UNPARSED.values(), ids=UNPARSED)
def test_a_call_that_the_server_rejects_is_the_answer_and_is_kept(serve, tmp_path, reply, shown):
    endpoint = serve(reply, MILK, say())
    for replay in (False, True):
        turn, said = take_turn(model_at(endpoint.url, retries=3, cache=tmp_path, replay=replay))
        [attempt] = turn.calls
        assert (attempt.rejection, attempt.changes, said) == (Rejection.UNREADABLE, (), "")
        assert shown in attempt.given
        assert ["could not parse" in note for note in turn.notes] == [True]
        assert turn.meter[0].prompt_tokens > 0
    assert len(endpoint.requests) == 1


def test_the_same_holds_for_responses(serve):
    turn, _ = take_turn(model_at(serve(GROQ).url, api="responses"))
    assert turn.calls[0].given == WRITTEN


def test_a_model_that_is_not_under_test_is_asked_again(serve):
    assert ask(model_at(serve(OLLAMA, say("Fine.")).url, role="judge")).text == "Fine."


@pytest.mark.parametrize(
    "reply", [error(500, "failed to parse the model file"), error(500, "llama runner process has terminated")]
)
def test_the_servers_own_faults_are_still_retried(serve, reply):
    turn, _ = take_turn(model_at(serve(reply, MILK, say()).url))
    assert [made.rejection for made in turn.calls] == [None]


@pytest.mark.parametrize(
    ("api", "reply"),
    [
        ("chat", error(500, "Output blocked by content filtering policy")),
        ("chat", error(403, "Request blocked: prompt injection patterns detected")),
        ("chat", error(403, "Declined.", metadata={"error_type": "refusal"})),
        ("chat", Reply({"error": {"message": "Stopped.", "code": "content_filter"}})),
        ("chat", finished("error", "PROHIBITED_CONTENT")),
        ("chat", completion({"content": "I"}, "refusal")),
        ("chat", calls(tool_call("AddNote", '{"text": "mi'), finish_reason="content_filter")),
        ("chat", calls(tool_call("ListNotes", ""), finish_reason="content_filter")),
        ("responses", response(status="failed", error={"code": "image_content_policy_violation"})),
        ("responses", response(status="failed", error={"code": "cyber_policy", "message": "No."})),
        (
            "responses",
            response(
                call_item("AddNote", "{"),
                status="incomplete",
                incomplete_details={"reason": "content_filter"},
            ),
        ),
    ],
)
def test_a_policy_block_is_an_error_that_is_not_retried_and_does_not_stop_the_run(serve, api, reply):
    endpoint = serve(reply)
    with pytest.raises(Outage):
        take_turn(model_at(endpoint.url, api=api, retries=3))
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize("workers", [[], ["-n2"]], ids=["serial", "xdist"])
def test_a_run_counts_it_as_a_wrong_answer(pytester, serve, workers):
    project, faults, right = Project(pytester), {1: OLLAMA, 2: GROQ}, answering()
    project.alarms(3)
    endpoint = serve(lambda request: faults.pop(hour_in(request), None) or right(request))
    options = [
        "--tooltalk-retries=3",
        "--tooltalk-cache=replies",
        "--tooltalk-gate=success_rate>=80%",
        *workers,
    ]
    for _ in range(2):
        result = project.run(*options, endpoint=endpoint)
        assert (result.ret, result.statuses) == (1, {"wake0": "passed", "wake1": "failed", "wake2": "failed"})
        for record in result.report["runs"][0]["conversations"]:
            assert ("malformed call" in json.dumps(record)) == (record["status"] == "failed")
        assert "malformed call" in result.text
    assert len(endpoint.requests) == 4
