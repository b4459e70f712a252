import pytest

from support.endpoint import Endpoint, error, unused_url
from support.project import alarm_conversation, answering

HALF = "--tooltalk-gate=success_rate>=0.5"


@pytest.mark.parametrize(
    ("faults", "options", "code"),
    [
        pytest.param({}, [], 0, id="all passed"),
        pytest.param({"wrong": [0]}, [HALF], 0, id="gate held"),
        pytest.param({"broken": [0]}, [HALF, "--tooltalk-gate=errors<=1"], 0, id="error allowed"),
        pytest.param({"wrong": [0]}, [], 1, id="wrong answer"),
        pytest.param({"wrong": [0, 1, 2]}, [HALF], 1, id="gate missed"),
        pytest.param({}, ["--tooltalk-gate=weather:success_rate>=0"], 1, id="gate matches nothing"),
        pytest.param({"broken": [0]}, [], 2, id="error"),
        pytest.param({"broken": [0]}, [HALF], 2, id="error beside a gate"),
        pytest.param({"broken": [0, 1]}, ["--tooltalk-gate=errors<=1"], 2, id="too many errors"),
        pytest.param({}, ["-k", "nothing_is_called_this", HALF], 5, id="nothing selected"),
    ],
)
def test_exit_code_report_and_junit_agree(project, workers, faults, options, code):
    project.alarms(4)
    with Endpoint(answering(**faults)) as endpoint:
        result = project.run(*options, *workers, endpoint=endpoint)
    assert (result.ret, result.report["verdict"]["exit_code"], result.junit_red) == (code, code, code != 0)


def test_a_critical_conversation_must_pass_whatever_the_gates(project, workers):
    project.alarms(4)
    project.write("conversations/wake0.yaml", alarm_conversation(0, "critical"))
    with Endpoint(answering(wrong=[0])) as endpoint:
        assert project.run(HALF, *workers, endpoint=endpoint).ret == 1


def test_an_ordinary_failing_test_is_not_tolerated(project, workers):
    project.alarms(1)
    project.write("test_other.py", "def test_other(): assert False")
    result = project.run("--tooltalk-model=oracle", HALF, ".", *workers)
    assert (result.ret, result.report["verdict"]["exit_code"]) == (1, 1)


@pytest.mark.parametrize("broken", ["turns: [{usr: Hi}]", "tools: [_absent.json]\nturns: [{user: Hi}]"])
def test_a_bad_file_stops_the_run_before_any_request(project, workers, broken):
    project.alarms(2)
    project.write("conversations/broken.yaml", broken)
    with Endpoint(answering()) as endpoint:
        result = project.run(HALF, *workers, endpoint=endpoint)
    assert (result.ret, endpoint.requests, result.junit_red) == (2, [], True)
    assert "broken.yaml:1:" in result.text
    assert "Traceback" not in result.text


@pytest.mark.parametrize(
    ("option", "advice"),
    [
        ("--tooltalk-gate=succes_rate>=0.5", "success_rate"),
        ("--tooltalk-baseline=absent.json", "absent.json"),
        ("--tooltalk-html=conversations/wake0.yaml/page.html", "Choose another path"),
        ("--tooltalk-markdown=conversations", "it is a folder"),
        ("--tooltalk-tools=exakt", "Did you mean 'exact'?"),
        ("--tooltalk-api=rest", "responses"),
        ("--tooltalk-concurrency=0", "whole number from 1"),
        ("--tooltalk-timeout=nan", "give a number"),
        ("--tooltalk-shard=3/2", "as in 2/4"),
        ("--tooltalk-param=temperature", "KEY=VALUE"),
        ("--tooltalk-replay", "--tooltalk-cache"),
        ("--tooltalk-system-prompt=prompt.txt", "no file prompt.txt"),
        ("--tooltalk-baseline=report.json", "overwrite the baseline"),
        ("--tooltalk-agent=absent:agent", "no module 'absent'"),
        ("--tooltalk-agent=http://[bad", "not a usable URL"),
        ("--tooltalk-agent=bots.py:agent", "without / or .py"),
        ("--tooltalk-model=m@127.0.0.1:9/v1", "NAME@http://"),
        ("--tooltalk-param=api_key=sk-1234", "--tooltalk-key-env"),
        ("--tooltalk-html=conversations/wake0.yaml", "not a report"),
        ("--tooltalk-model=", "is empty"),
        ("-otooltalk_paths=absent", "tooltalk_paths"),
        ("-otooltalk_repeats=many", "tooltalk"),
    ],
)
def test_a_bad_option_is_refused_before_any_request(project, workers, option, advice):
    project.alarms(1)
    with Endpoint(answering()) as endpoint:
        result = project.run(option, *workers, endpoint=endpoint)
    assert (result.ret, endpoint.requests) == (4, [])
    assert advice in result.text


def test_running_everything_on_each_worker_is_refused(project):
    project.alarms(1)
    result = project.run("--tooltalk-model=oracle", "-n2", "--dist=each")
    assert result.ret == 4
    assert "--tooltalk-repeats" in result.text


def test_a_missing_key_is_a_bad_option(project):
    result = project.run("--tooltalk-model=gpt-5.5", "--collect-only")
    assert result.ret == 4
    assert "OPENAI_API_KEY" in result.text


@pytest.mark.parametrize(
    "refusal",
    [error(401, "Bad key."), error(404, "No such model.", code="model_not_found")],
    ids=["key", "model"],
)
def test_a_fatal_refusal_stops_the_run_with_one_message(project, workers, refusal):
    project.alarms(20)
    with Endpoint(lambda request: refusal) as endpoint:
        result = project.run(HALF, "--tooltalk-concurrency=2", *workers, endpoint=endpoint)
    assert (result.ret, result.junit_red) == (2, True)
    assert " ".join(result.text.split()).count(refusal.body["error"]["message"]) == 1
    assert len(endpoint.requests) <= 2


def test_an_unreachable_endpoint_stops_the_run(project):
    project.alarms(3)
    result = project.run(f"--tooltalk-model=m@{unused_url()}", "--tooltalk-retries=0")
    assert (result.ret, result.statuses) == (2, {})
    assert "Traceback" not in result.text


def test_a_spent_budget_keeps_what_was_finished(project, workers):
    project.alarms(20)
    with Endpoint(answering()) as endpoint:
        result = project.run(
            HALF, "--tooltalk-budget=1500", "--tooltalk-concurrency=2", *workers, endpoint=endpoint
        )
    assert result.ret == 2
    assert "budget" in result.report["partial"]
    assert 0 < len(result.statuses) < 20


@pytest.mark.parametrize("ending", ["pytest.exit('bye', returncode=0)", "raise KeyboardInterrupt"])
def test_a_run_that_ends_early_never_passes(project, ending):
    project.alarms(3)
    project.write(
        "conftest.py", f"import pytest\ndef pytest_runtest_setup(item):\n  if 'wake2' in item.name: {ending}"
    )
    result = project.pytester.runpytest_subprocess(
        "--tooltalk-model=oracle", "--tooltalk-json=report.json", HALF
    )
    assert result.ret == 2
    assert project.report()["runs"][0]["summary"]["passed"] == 2


def test_a_crashed_worker_never_passes(project):
    project.alarms(3)
    project.write(
        "conftest.py", "import os\ndef pytest_runtest_call(item):\n  if 'wake2' in item.name: os._exit(0)"
    )
    assert project.run("--tooltalk-model=oracle", HALF, "-n2").ret == 2


def test_skipping_everything_never_passes(project):
    project.alarms(2)
    project.write("conftest.py", "import pytest\ndef pytest_runtest_setup(item): pytest.skip('no')")
    result = project.run("--tooltalk-model=oracle")
    assert result.ret == 5
    assert "skipped 2 x no" in result.words


def test_the_baseline_blocks_a_real_drop_only(project, workers):
    project.alarms(8)
    project.run("--tooltalk-model=oracle", "--tooltalk-json=baseline.json")
    for wrong, code in (([0], 0), (range(6), 1)):
        with Endpoint(answering(wrong=wrong)) as endpoint:
            result = project.run("--tooltalk-baseline=baseline.json", *workers, endpoint=endpoint)
        assert (result.ret, result.junit_red) == (code, bool(code))
        assert "wake0" in result.text


def test_a_run_whose_only_worker_crashed_is_not_scored(project):
    project.alarms(3)
    project.write(
        "conftest.py", "import os\ndef pytest_runtest_call(item):\n  if 'wake2' in item.name: os._exit(0)"
    )
    assert project.run("--tooltalk-model=oracle", HALF, "-n1", "--max-worker-restart=0").ret == 2


def test_a_missed_gate_shows_the_failures_that_it_was_left(project, workers):
    project.alarms(2)
    with Endpoint(answering(wrong=[0, 1])) as endpoint:
        result = project.run(HALF, *workers, endpoint=endpoint)
    assert 'time is "01:30:00"; expected "01:00:00"' in result.text
    assert "FAILED tooltalk::gate" in result.text
    assert "150%" not in result.text
    result.assert_outcomes(failed=1, xfailed=2)


@pytest.mark.parametrize(
    ("conftest", "code"),
    [
        ("def pytest_runtest_setup(item):\n  if 'wake1' in item.name: pytest.skip()", 0),
        ("def pytest_itemcollected(item): item.add_marker(pytest.mark.xfail)", 1),
    ],
    ids=["skip", "xfail"],
)
def test_junit_agrees_when_a_conftest_meddles(project, conftest, code):
    project.alarms(3)
    project.write("conftest.py", f"import pytest\n{conftest}")
    with Endpoint(answering(wrong=[1])) as endpoint:
        result = project.run(endpoint=endpoint)
    assert (result.ret, result.junit_red) == (code, bool(code))


def test_stopping_at_an_ordinary_failure_is_a_failure(project):
    project.alarms(1)
    project.write("test_a.py", "def test_a(): assert False")
    assert project.run("--tooltalk-model=oracle", "-x", "test_a.py", "conversations").ret == 1


def test_gates_in_the_ini_file_leave_a_named_ordinary_test_alone(project):
    project.alarms(1)
    project.write("test_a.py", "def test_a(): pass")
    project.write("pytest.ini", "[pytest]\ntooltalk_model = oracle\ntooltalk_gate = success_rate>=1")
    assert project.pytester.runpytest("test_a.py").ret == 0
    assert project.pytester.runpytest("-k", "test_a").ret == 5


@pytest.mark.parametrize(
    ("line", "advice"),
    [("tooltalk_gates = 'errors<=0'", "'tooltalk_gate'?"), ("tooltalk_cache = ['a']", "not a list")],
)
def test_a_bad_ini_key_is_refused(project, line, advice):
    project.write("pyproject.toml", f"[tool.pytest.ini_options]\n{line}")
    result = project.run("--tooltalk-model=oracle", "-Wignore:Passing a value that is not a string")
    assert (result.ret, advice in result.text) == (4, True)


def test_a_path_after_a_space_cannot_lose_the_project(project, monkeypatch):
    project.write("app/pytest.ini", "[pytest]\ntooltalk_gate = errors<=0")
    project.write("kept/entry", "")
    monkeypatch.chdir("app")
    result = project.pytester.runpytest_inprocess("--tooltalk-model=oracle", "--tooltalk-cache", "../kept")
    assert (result.ret, "Write --tooltalk-cache=../kept" in result.stderr.str()) == (4, True)
