import gzip
import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import Outage, RunStopped
from pytest_tooltalk.llm.endpoints import Endpoints

from support.assistant import TOOLS, ask, model_at, take_turn
from support.endpoint import (
    CUT_SHORT,
    DROPPED,
    STALLED,
    TRICKLING,
    Reply,
    call,
    error,
    events,
    say,
    unused_url,
)

PASSING = {
    "429": (error(429, "Slow down"), "429: Slow down. Lower --tooltalk-concurrency"),
    "gemini's minute": (
        Reply(
            [{"error": {"message": "You exceeded your current quota", "status": "RESOURCE_EXHAUSTED"}}], 429
        ),
        "429",
    ),
    "openrouter, too much in flight": (
        error(
            402,
            "Exceeds your credits",
            {"retry-after": "0"},
            metadata={"limit_source": "openrouter_in_flight_budget"},
        ),
        "402: Exceeds your credits. Lower --tooltalk-concurrency",
    ),
    "500": (error(500), "500: Something broke"),
    "gateway page": (Reply("<html><title>Bad gateway</title><p>nginx", 502), "502: Bad gateway"),
    "no body": (Reply(b"", 503), "answered 503"),
    "dropped": (DROPPED, "broke off"),
    "cut short": (CUT_SHORT, "broke off"),
    "bad gzip": (Reply(b"plain", headers={"content-encoding": "gzip"}), "broke off"),
    "stalled": (STALLED, "within 0.5 s"),
    "trickling": (TRICKLING, "within 0.5 s"),
    "cut JSON": (Reply('{"choices": [{"mess'), "not a JSON reply"),
    "deep JSON": (Reply('{"choices": ' + "[" * 300 + "]" * 300 + "}"), "not a JSON reply"),
    "nothing": (Reply(b""), "not a JSON reply"),
    "page": (Reply("<!doctype html><p>Welcome"), "web page"),
    "429 in 200": (Reply({"error": {"code": 429, "message": "Busy upstream"}}), "429: Busy upstream"),
    "text in 200": (Reply({"error": "Overloaded"}), "Overloaded"),
    "error in choice": (Reply({"choices": [{"error": {"code": 502, "message": "Lost"}}]}), "502: Lost"),
    "no choices": (Reply({"choices": []}), "no choices"),
    "cut stream": (events({"choices": [{"delta": {"content": "Do"}}]}), "ends early"),
    "error in stream": (events({"error": {"message": "Lost"}}), "Lost"),
}


@pytest.mark.parametrize(("fault", "words"), PASSING.values(), ids=PASSING)
def test_a_passing_fault_is_retried_within_the_limit(serve, fault, words):
    endpoint = serve(fault, fault, say())
    timeout = 0.5 if fault in (STALLED, TRICKLING) else 30
    with pytest.raises(Outage, match=words):
        ask(model_at(endpoint.url, retries=0, timeout=timeout))
    assert len(endpoint.requests) == 1
    meter = []
    assert ask(model_at(endpoint.url, retries=3, timeout=timeout), meter=meter).text == "Done."
    assert meter[0].requests == len(endpoint.requests) - 1 >= 2


def test_retries_run_out(serve):
    endpoint = serve(error(500))
    with pytest.raises(Outage, match="Gave up after 3 attempts"):
        ask(model_at(endpoint.url, retries=2))
    assert len(endpoint.requests) == 3


def test_a_flood_is_cut_off(serve):
    with pytest.raises(Outage, match="larger than 16 MB"):
        ask(model_at(serve(Reply(b" " * (17 * 2**20))).url, retries=0))


def test_a_compressed_reply_is_read(serve):
    reply = Reply(gzip.compress(json.dumps(say().body).encode()), headers={"content-encoding": "gzip"})
    assert ask(model_at(serve(reply).url)).text == "Done."


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (error(401, "Who are you"), "No key was sent. Set OPENAI_API_KEY"),
        (error(403, "Forbidden"), "Access is denied"),
        (Reply([{"error": {"message": "API key not valid."}}], 400), "API key not valid"),
        (Reply({"error": {"code": 401, "message": "No auth"}}), "No key was sent"),
        (error(429, "Pay", code="insufficient_quota"), "quota is spent"),
        (error(429, "Pay", code=None, type="insufficient_quota"), "quota is spent"),
        (error(429, "You exceeded your current quota."), "quota is spent"),
        (error(402, "Pay"), "quota is spent"),
        (error(400, "Your credit balance is too low."), "quota is spent"),
        (error(429, "Daily limit", {"retry-after": "7200"}), "wait of 7200 s"),
        (error(404, "Gone", code="model_not_found"), "retired gpt-3.5-turbo"),
        (error(400, "The model `gpt-3.5-turbo` has been deprecated"), "retired gpt-3.5-turbo"),
        (Reply({"detail": "Not Found"}, 404), "usually ends in /v1"),
        (error(404, "This model is only supported in v1/responses."), "--tooltalk-api=responses"),
    ],
)
def test_what_no_request_can_get_past_stops_the_run(serve, reply, words):
    endpoint = serve(reply)
    hub = Endpoints(Settings(base_url=endpoint.url))
    for name in ("gpt-3.5-turbo", "another"):
        with pytest.raises(RunStopped, match=words) as stop:
            ask(hub.model(name, "assistant"))
        assert str(stop.value) == hub.stopped
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize(
    "reply",
    [
        error(400, "You have reached your specified API usage limits.", type="invalid_request_error"),
        error(400, "You have reached your specified workspace API usage limits."),
        error(429, "You have reached your API usage limits: it is over.", type="rate_limit_error"),
        error(429, "Over.", type="rate_limit_error", details={"error_code": "enforced_spend_limit_reached"}),
        error(403, "Over.", metadata={"limit_source": "openrouter_workspace_budget"}),
        error(403, "Budget limit exceeded (monthly limit)."),
        error(403, "Key limit exceeded (total limit)."),
        error(402, "Over.", metadata={"limit_source": "openrouter_credits"}),
    ],
)
def test_a_spending_limit_stops_the_run_midway(serve, reply):
    endpoint = serve(say(), reply, say())
    model = model_at(endpoint.url)
    ask(model)
    with pytest.raises(RunStopped, match="quota is spent"):
        ask(model)
    assert len(endpoint.requests) == 2


def test_an_endpoint_that_was_never_reached_stops_the_run_without_using_its_retries():
    with pytest.raises(RunStopped, match=r"cannot be reached.*server is running"):
        ask(model_at(unused_url(), retries=10**6))


def test_an_endpoint_that_goes_away_is_an_outage(serve):
    endpoint = serve(replace(say(), headers={"connection": "close"}))
    model = model_at(endpoint.url, retries=1)
    ask(model)
    endpoint.__exit__()
    with pytest.raises(Outage, match="cannot be reached"):
        ask(model)


def test_a_model_that_has_answered_is_not_taken_for_unknown(serve):
    model = model_at(serve(say(), error(404, "model not found"), say()).url)
    assert [ask(model).text, ask(model).text] == ["Done.", "Done."]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (error(400, "Unsupported value", param="temperature"), "--tooltalk-param temperature"),
        (error(400, "'max_tokens' is not supported with this model."), "--tooltalk-param max_tokens"),
        (error(400, "For tools, use /v1/responses.", param="reasoning_effort"), "--tooltalk-api=responses"),
        (error(400, "Too big", type="exceed_context_size_error"), "too long for the model"),
        (error(400, '"auto" tool choice requires --enable-auto-tool-choice'), "not set up to call tools"),
        (error(403, "Your input was flagged by moderation"), "flagged"),
        (Reply({"detail": [{"input": "Insufficient balance on my card"}]}, 422), "422"),
        (error(400, "Provider returned error", metadata={"raw": "Bad schema"}), "Bad schema"),
        (Reply({"error": {"type": "invalid_request_error", "message": "Bad role"}}), "400: Bad role"),
        (error(400, "a\x1b[2J\nb" + "c" * 9000), r": a\\x1b\[2J bc+…\.$"),
    ],
)
def test_a_refused_request_is_an_outage_for_that_turn_alone(serve, reply, words):
    endpoint = serve(reply, say())
    model = model_at(endpoint.url, params={"temperature": 0, "max_tokens": 99})
    with pytest.raises(Outage, match=words):
        ask(model)
    assert ask(model).text == "Done."
    assert endpoint.requests[0] == endpoint.requests[1]


def test_too_many_tools_are_never_trimmed_and_the_limit_is_explained(serve):
    endpoint = serve(error(400, "Invalid 'tools': array too long.", code="array_above_max_length"))
    with pytest.raises(Outage, match=r"130 tools were offered.*128.*--tooltalk-tools.*`only:`"):
        take_turn(model_at(endpoint.url), tools=TOOLS * 65)
    assert [len(request["tools"]) for request in endpoint.requests] == [130]


def test_a_fifth_of_requests_spoiled_changes_no_turn(serve):
    def clean(request):
        last = request["messages"][-1]
        return say(last["content"]) if last["role"] == "tool" else call("AddNote", {"text": last["content"]})

    faults = [error(429, headers={"retry-after-ms": "5"}), error(503), DROPPED, CUT_SHORT, STALLED]
    plan = faults * 6 + [None] * 120
    random.Random(1).shuffle(plan)
    upcoming = iter(plan)

    def run(endpoint):
        model = model_at(endpoint.url, retries=12, timeout=1, concurrency=8)
        with ThreadPoolExecutor(16) as pool:
            turns = pool.map(lambda n: take_turn(model, [{"role": "user", "content": f"n{n}"}]), range(60))
            return [(turn.calls, turn.trail, turn.notes, reply) for turn, reply in turns]

    mutation = serve(lambda request: next(upcoming, None) or clean(request))
    assert run(mutation) == run(serve(clean))
    assert len(mutation.requests) >= 145
