"""The turn's tools over MCP, with the client of whichever version of the SDK is installed."""

import asyncio
import json
import threading
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import pytest

from pytest_tooltalk.agents import mcp_server
from pytest_tooltalk.agents.service import ServiceAgent
from pytest_tooltalk.agents.turn import OpenTurn
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import RunStopped
from pytest_tooltalk.evaluation.runtime import Runtime

from support.endpoint import Endpoint, Reply
from support.scoring import runner_of, scenario_of, scored

mcp = pytest.importorskip("mcp")

WAKE = scenario_of("- {user: Wake me at 5., calls: [{tool: AddAlarm, args: {time: 05:00:00}}]}")


@asynccontextmanager
async def connected(url):
    if hasattr(mcp, "Client"):
        async with mcp.Client(url) as client:
            yield client
    else:
        from mcp.client.streamable_http import streamable_http_client

        async with streamable_http_client(url) as (read, write, _), mcp.ClientSession(read, write) as client:
            await client.initialize()
            yield client


async def calling(url, *calls):
    """The tools' names, and each call's text and whether it failed."""
    async with connected(url) as client:
        names = [tool.name for tool in (await client.list_tools()).tools]
        results = [(await client.call_tool(*call)).model_dump(by_alias=True) for call in calls]
    return names, [(result["content"][0]["text"], result["isError"]) for result in results]


def status(url):
    try:
        with urllib.request.urlopen(url, b"{}") as response:
            return response.status
    except urllib.error.HTTPError as refusal:
        with refusal:
            return refusal.code


@pytest.fixture
def runtime():
    runtime = Runtime(Settings())
    yield runtime
    runtime.close()


def test_a_client_gets_the_turns_tools_until_the_turn_ends(runtime):
    seen = {}

    async def agent(turn):
        calls = ("AddAlarm", {"time": "05:00:00"}), ("AddAlarm", {"time": 5}), ("Invented", {})
        seen["names"], seen["results"] = await calling(turn.mcp_url, *calls)
        seen["url"] = turn.mcp_url
        seen["other"] = await asyncio.to_thread(status, turn.mcp_url.rsplit("/", 2)[0] + "/other/mcp")

    transcript = runner_of(WAKE, runtime.function(agent, "")).replay(0)
    assert [call.tool for call in transcript.calls] == ["AddAlarm", "AddAlarm", "Invented"], transcript.error
    assert len(seen["names"]) == 28
    assert json.loads(seen["results"][0][0]) == {"alarm_id": "5bff-dd80"}
    assert [failed for _, failed in seen["results"]] == [False, True, True]
    assert seen["url"].startswith("http://127.0.0.1:")
    assert (seen["other"], status(seen["url"])) == (404, 404)


def test_sixteen_turns_are_served_at_once_each_from_its_own_world(runtime, monkeypatch):
    together, run = threading.Barrier(16, timeout=60), OpenTurn.run
    monkeypatch.setattr(OpenTurn, "run", lambda *call: (together.wait(), run(*call))[1])

    async def agent(turn):
        await calling(turn.mcp_url, ("AddAlarm", {"time": "05:00:00"}))

    with ThreadPoolExecutor(16) as pool:
        runners = [runner_of(WAKE, runtime.function(agent, "")) for _ in range(16)]
        transcripts = list(pool.map(lambda runner: runner.replay(0), runners))
    assert [(each.error, len(each.calls)) for each in transcripts] == [(None, 1)] * 16


def test_a_service_gets_the_address():
    def answer(request):
        asyncio.run(calling(request["callback"]["mcp_url"], ("AddAlarm", {"time": "05:00:00"})))
        return Reply({"reply": "Done."})

    with Endpoint(answer) as endpoint:
        service = ServiceAgent(endpoint.url, Settings())
        transcript = runner_of(WAKE, service).replay(0)
        service.close()
    assert (transcript.error, scored(WAKE, transcript).mistakes) == (None, ())


def test_without_the_sdk_the_run_stops_and_says_what_to_install(runtime, monkeypatch):
    monkeypatch.setattr(mcp_server, "has_sdk", lambda: False)
    with pytest.raises(RunStopped, match=r"pytest-tooltalk\[mcp\]"):
        runner_of(WAKE, runtime.function(lambda turn: turn.mcp_url, "")).replay(0)
