import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import Outage, RunStopped
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.llm.failures import HttpAnswer, read_error
from pytest_tooltalk.llm.rate_limiter import EndpointLoad, RateLimiter

from support.assistant import ask, model_at
from support.endpoint import STALLED, completion, error, say


@pytest.mark.parametrize(("concurrency", "workers", "limit"), [(4, 1, 4), (7, 2, 3), (2, 5, 1)])
def test_models_and_roles_share_one_limit_in_flight(serve, concurrency, workers, limit):
    full = threading.Barrier(limit, timeout=30)
    endpoint = serve(lambda request: (full.wait(), say())[1], latency=0.02)
    hub = Endpoints(Settings(base_url=endpoint.url, concurrency=concurrency), workers=workers)
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(ask, [hub.model("a", "assistant"), hub.model("b", "judge")] * 6))
    assert endpoint.most_in_flight == limit


def test_retry_after_holds_back_other_requests_too(serve):
    arrivals = []

    def answer(request):
        arrivals.append(time.monotonic())
        return error(429, headers={"retry-after": "0.3"}) if len(arrivals) == 1 else say()

    model = model_at(serve(answer).url, retries=0)
    with pytest.raises(Outage):
        ask(model)
    ask(model, "Something else.")
    assert arrivals[1] - arrivals[0] >= 0.3


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"retry-after": "2"}, "", 2),
        ({"retry-after": "2", "retry-after-ms": "250"}, "", 0.25),
        ({"retry-after": formatdate(0, usegmt=True)}, "", 0),
        ({"retry-after": "nan"}, "", None),
        ({"retry-after": "-1"}, "", None),
        ({"retry-after": "soon"}, "", None),
        ({}, '{"retryDelay": "17s"}', 17),
    ],
)
def test_the_wait_is_read_in_every_form(headers, body, seconds):
    assert read_error(HttpAnswer(429, headers, body), None).retry_after == seconds


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"x-ratelimit-reset": "1800000042000", "x-ratelimit-remaining": "0"}, 42),
        (429, {"x-ratelimit-reset": "1800000042"}, 42),
        (429, {"x-ratelimit-reset": "42"}, 42),
        (429, {"x-ratelimit-reset": "42", "retry-after": "3"}, 3),
        (429, {"x-ratelimit-reset": "1799999999"}, None),
        (429, {"x-ratelimit-reset": "42", "x-ratelimit-remaining": "7"}, None),
        (500, {"x-ratelimit-reset": "42"}, None),
    ],
)
def test_the_reset_of_a_spent_limit_is_a_wait(monkeypatch, status, headers, seconds):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    assert read_error(HttpAnswer(status, headers, ""), None).retry_after == seconds


@pytest.mark.parametrize("in_body", [False, True])
def test_one_retry_is_enough_to_wait_for_the_reset(serve, in_body):
    resets = []

    def answer(request):
        resets.append(time.time() + 0.4)
        headers = {"X-RateLimit-Reset": str(int(resets[0] * 1000) + 1)}
        limited = error(200, code=429, metadata={"headers": headers}) if in_body else error(429, "", headers)
        return limited if time.time() < resets[0] else say()

    assert ask(model_at(serve(answer).url, retries=1)).text == "Done."


def test_a_rate_limit_halves_an_endpoints_limit_and_replies_raise_it():
    limiter, load = RateLimiter(16, None, 1), EndpointLoad(16)
    limiter.answered(load, 1)
    limiter.slow_down(load, 0)
    limiter.slow_down(load, 0)
    assert load.limit == 8
    limiter.answered(load, 1)
    assert load.limit == 9


@pytest.mark.parametrize(
    "reply", [STALLED, error(429, headers={"retry-after": "100"})], ids=["sent", "paused"]
)
def test_stop_ends_every_wait(serve, reply):
    arrived = threading.Event()
    endpoint = serve(lambda request: (arrived.set(), reply)[1])
    hub = Endpoints(Settings(base_url=endpoint.url, concurrency=1))
    with ThreadPoolExecutor(3) as pool:
        waiting = [pool.submit(ask, hub.model("m", "assistant")) for _ in range(3)]
        assert arrived.wait(30)
        hub.stop("Interrupted.")
        hub.stop("Too late.")
        assert [repr(future.exception(30)) for future in waiting] == ["RunStopped('Interrupted.')"] * 3
    assert (hub.stopped, len(endpoint.requests)) == ("Interrupted.", 1)


@pytest.mark.parametrize(("workers", "requests"), [(1, 4), (2, 2)])
def test_the_budget_stops_the_request_after_the_one_that_spent_it(serve, workers, requests):
    endpoint = serve(say())
    hub = Endpoints(Settings(base_url=endpoint.url, budget=440), workers=workers)
    model = hub.model("m", "assistant")
    for _ in range(requests):
        ask(model)
    assert hub.stopped is None
    with pytest.raises(
        RunStopped, match=f"budget of 440 tokens .* used {110 * requests}, counting unfinished"
    ):
        ask(model)
    assert len(endpoint.requests) == requests


def test_replies_in_flight_when_the_budget_runs_out_still_arrive(serve):
    endpoint = serve(say(), latency=0.05)
    model = model_at(endpoint.url, budget=1, concurrency=4)
    with ThreadPoolExecutor(12) as pool:
        futures = [pool.submit(ask, model) for _ in range(12)]
    assert sum(future.exception() is None for future in futures) == len(endpoint.requests) <= 4


def test_the_budget_holds_when_the_server_reports_no_usage(serve):
    model = model_at(serve(completion({"content": "Hi."}, usage=None)).url, budget=100)
    ask(model, "word " * 100)
    with pytest.raises(RunStopped, match="budget"):
        ask(model)


@pytest.mark.parametrize(("workers", "share"), [(1, 400), (2, 200)])
def test_an_agents_own_tokens_share_the_budget_with_the_models(serve, workers, share):
    endpoint = serve(say())
    hub = Endpoints(Settings(base_url=endpoint.url, budget=400), workers=workers)
    ask(hub.model("m", "judge"))
    hub.spend(share - 111)
    assert hub.stopped is None
    hub.spend(1)
    assert f"used {share}," in hub.stopped
    with pytest.raises(RunStopped, match="budget of 400 tokens"):
        ask(hub.model("m", "judge"))
    assert len(endpoint.requests) == 1
