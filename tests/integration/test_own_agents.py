import json
import sys
import urllib.error
import urllib.request

import pytest

from support.endpoint import STALLED, Endpoint, Reply, unused_url
from support.project import hour_in

AGENTS = """
import asyncio, os, sys, time, pytest
from concurrent.futures import ThreadPoolExecutor

def hour(turn):
    return int(turn.messages[-1]["content"].strip("Wake met."))

def plain(turn):
    turn.tools.clear()
    turn.call("AddAlarm", {"time": f"{hour(turn):02}:00:00"})
    return "Done."

async def waiting(turn):
    await asyncio.sleep(0)
    return plain(turn)

def crashes(turn):
    return plain(turn) if hour(turn) else {}[os.environ["SOME_API_KEY"]]

def exits(turn):
    return plain(turn) if hour(turn) else sys.exit(0)

def skips(turn):
    return plain(turn) if hour(turn) else pytest.skip()

def hangs(turn):
    return plain(turn) if hour(turn) else time.sleep(60)

async def hangs_waiting(turn):
    return plain(turn) if hour(turn) else await asyncio.sleep(60)

async def blocks(turn):
    return plain(turn) if hour(turn) else time.sleep(60)

async def hangs_in_a_thread(turn):
    return plain(turn) if hour(turn) else await asyncio.to_thread(time.sleep, 600)

def hangs_in_a_pool(turn):
    with ThreadPoolExecutor() as pool:
        return plain(turn) if hour(turn) else pool.submit(time.sleep, 600).result()

def chains(turn):
    try:
        return plain(turn) if hour(turn) else 1 / 0
    except ArithmeticError as error:
        raise RuntimeError("wrapped by a framework") from error

async def groups(turn):
    async def member():
        return plain(turn) if hour(turn) else 1 / 0
    async with asyncio.TaskGroup() as group:
        group.create_task(member())

def blurts(turn):
    return os.environ["SOME_API_KEY"]

def mumbles(turn):
    return plain(turn) if hour(turn) else ["Done."]

def loops(turn):
    try:
        while True:
            turn.call("FindAlarms", {})
    except Exception as error:
        raise RuntimeError("wrapped by a framework") from error

def hostile(turn):
    turn.call("\\x1b[2J<b>\\ud800", {"\\x00": "\\udfff"})
    return "\\x1b]0;title\\x07 </failure> \\ud800\\n::error::forged"
"""


@pytest.fixture
def project(project, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", "sk-very-secret")
    project.alarms(3)
    project.write("bots.py", AGENTS)
    return project


@pytest.mark.parametrize("name", ["plain", "waiting"])
def test_a_function_is_an_agent(project, workers, name):
    project.run(f"--tooltalk-agent=bots:{name}", *workers).assert_outcomes(passed=3)


@pytest.mark.parametrize("concurrency", [1, 4])
@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("crashes", "in crashes"),
        ("chains", "ZeroDivisionError"),
        ("groups", "in member"),
        ("exits", "SystemExit"),
        ("skips", "Skipped"),
        ("hangs", "in hangs"),
        ("hangs_waiting", "in hangs_waiting"),
        ("blocks", "in blocks"),
        ("mumbles", "returned a list"),
    ],
)
def test_a_broken_agent_is_an_error_and_the_others_go_on(project, name, told, concurrency):
    result = project.run(
        f"--tooltalk-agent=bots:{name}", "--tooltalk-timeout=1", f"--tooltalk-concurrency={concurrency}"
    )
    assert (result.ret, result.statuses) == (2, {"wake0": "error", "wake1": "passed", "wake2": "passed"})
    assert told in result.text
    assert "pytest_tooltalk/" not in result.text
    assert "sk-very-secret" not in result.text + json.dumps(result.report)


EMBEDDING = """
import sys, time, pytest
from concurrent.futures import ThreadPoolExecutor

pool = ThreadPoolExecutor(1)
pool.submit(int).result()
code = pytest.main(sys.argv[1:])
pool.submit(lambda: (time.sleep(0.3), print("The host finished its work.")))
sys.exit(code)
"""


@pytest.mark.parametrize(
    ("name", "concurrency"), [("hangs_in_a_thread", 4), ("hangs_in_a_pool", 4), ("hangs_in_a_pool", 1)]
)
def test_the_process_waits_for_its_own_threads_and_not_for_a_hung_agents(project, name, concurrency):
    project.write("host.py", EMBEDDING)
    options = f"--tooltalk-agent=bots:{name}", "--tooltalk-timeout=1", f"--tooltalk-concurrency={concurrency}"
    result = project.pytester.run(sys.executable, "host.py", *options, timeout=60)
    assert result.ret == 2
    result.stdout.fnmatch_lines([f"*in {name}", "The host finished its work."])


def test_passing_the_limit_on_calls_is_a_failure_however_the_agent_ends(project):
    result = project.run("--tooltalk-agent=bots:loops", "--tooltalk-max-calls=3")
    assert (result.ret, result.report["runs"][0]["summary"]["causes"]) == (1, {"loop": 3})


def test_a_key_in_a_reply_reaches_no_output(project):
    result = project.run("--tooltalk-agent=bots:blurts")
    assert "[SOME_API_KEY]" in result.text
    assert "sk-very-secret" not in result.text + json.dumps(result.report)


def test_hostile_text_stays_text(project, workers):
    result = project.run("--tooltalk-agent=bots:hostile", *workers)
    assert (result.ret, result.junit_red) == (1, True)
    assert not {"\x1b", "\x07", "\x00"} & set(result.text)
    assert "\n::error" not in result.text


@pytest.mark.parametrize("scope", ["function", "session"])
def test_a_parametrized_fixture_gives_a_run_for_each_agent(project, workers, scope):
    project.write(
        "conftest.py",
        f"import pytest, bots\n@pytest.fixture(scope={scope!r}, params=['plain', 'loops'])\n"
        "def tooltalk_agent(request): return getattr(bots, request.param)",
    )
    result = project.run("--tooltalk-agent=fixture", *workers)
    passed = {run["label"]: run["summary"]["passed"] for run in result.report["runs"]}
    assert passed == {"fixture[plain]": 3, "fixture[loops]": 0}
    assert ("ran one after another" in result.text) == (scope == "function" and not workers)


def test_the_root_fixture_reaches_the_bundled_benchmark(project):
    project.path.joinpath("conversations").rename(project.path / "unused")
    project.write(
        "conftest.py", "import pytest\n@pytest.fixture\ndef tooltalk_agent(): return lambda turn: 'OK'"
    )
    assert project.run("--tooltalk-agent=fixture", "-k", "easy and alarm").ret == 1


def test_a_missing_fixture_says_what_to_write(project):
    result = project.run("--tooltalk-agent=fixture")
    assert result.ret == 2
    assert "Define the fixture tooltalk_agent" in result.text


def call_back(callback, body, token=None):
    headers = {"Authorization": f"Bearer {token or callback['token']}"}
    request = urllib.request.Request(callback["url"], json.dumps(body).encode(), headers)
    try:
        with urllib.request.urlopen(request) as response:
            return response.status, json.load(response)
    except urllib.error.HTTPError as refusal:
        with refusal:
            return refusal.code, json.load(refusal)


def test_a_service_calls_the_tools_back_with_a_token_for_that_turn_only(project, workers):
    tokens, answers = [], []

    def service(turn):
        callback, stray = turn["callback"], {"name": "LogoutUser"}
        answers.extend(call_back(callback, stray, token)[0] for token in ("guess", *tokens[:1]))
        answers.append(
            call_back(callback, {"name": "AddAlarm", "arguments": {"time": f"0{hour_in(turn)}:00:00"}})
        )
        tokens.extend([] if workers else [callback["token"]])
        return Reply({"reply": "Done."})

    with Endpoint(service) as endpoint:
        result = project.run(f"--tooltalk-agent={endpoint.url}", "--tooltalk-concurrency=1", *workers)
    assert result.ret == 0
    assert answers.count((200, {"alarm_id": "5bff-dd80"})) == 3
    assert answers.count(401) == (3 if workers else 5)
    assert endpoint.requests[0]["callback"]["url"].startswith("http://127.0.0.1:")


@pytest.mark.parametrize(
    "reply", [Reply("Oops", 500), Reply({"text": "Hi"}), STALLED], ids=["500", "shape", "stall"]
)
def test_a_broken_service_is_an_error(project, reply):
    with Endpoint(lambda turn: reply) as endpoint:
        result = project.run(f"--tooltalk-agent={endpoint.url}", "--tooltalk-timeout=0.5")
    assert (result.ret, set(result.statuses.values())) == (2, {"error"})


def test_a_service_gets_only_its_own_key_and_refusing_it_stops_the_run(project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    with Endpoint(lambda turn: Reply("No.", 401)) as endpoint:
        agent = f"--tooltalk-agent={endpoint.url}", "--tooltalk-concurrency=1"
        assert "--tooltalk-key-env" in project.run(*agent).report["partial"]
        project.run(*agent, f"--tooltalk-key-env={endpoint.origin}=SOME_API_KEY")
    assert [head.headers.get("authorization") for head in endpoint.heads] == [None, "Bearer sk-very-secret"]


def test_a_service_that_is_not_running_stops_the_run(project):
    result = project.run(f"--tooltalk-agent={unused_url()}")
    assert result.ret == 2
    assert "cannot be reached" in result.report["partial"]


def test_ordinary_tests_get_a_world_and_can_run_a_conversation(project):
    project.write(
        "test_direct.py",
        """
import bots, pytest

@pytest.mark.parametrize("again", [1, 2])
def test_world(tooltalk_world, again):
    assert "error" in tooltalk_world.call("AddAlarm", {"time": "06:00:00"})
    tooltalk_world.log_in("maya")
    assert tooltalk_world.call("AddAlarm", {"time": "06:00:00"}) == {"alarm_id": "5bff-dd80"}

def test_run(tooltalk_run):
    result = tooltalk_run("conversations/wake2.yaml", bots.plain)
    assert result.passed and result.replies == ["Done."]
    assert [call["args"] for call in result.calls] == [{"time": "02:00:00"}]
    assert result.world.table("alarms")["maya"]["5bff-dd80"] == {"time": "02:00:00"}
    assert "AddAlarm was not called" in tooltalk_run("conversations/wake2.yaml", lambda turn: "No.").failure

def test_outage(tooltalk_run):
    assert not tooltalk_run("conversations/wake0.yaml", bots.crashes).passed
""",
    )
    result = project.pytester.runpytest()
    result.assert_outcomes(passed=3, failed=1)
    assert "The agent crashed" in result.stdout.str()


def test_update_rewrites_what_failed_and_the_next_run_passes(project, workers):
    agent = project.agent("P", "F")
    result = project.run(agent, "--tooltalk-update", "--tooltalk-repeats=2", *workers)
    assert (result.ret, "Updated 1 conversation." in result.text) == (1, True)
    assert project.run(agent).ret == 0
    assert project.run(agent, "--tooltalk-update", "--tooltalk-gate=errors<=0").ret == 4
