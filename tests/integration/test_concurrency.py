import os
import random
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from pytest_tooltalk.cli.main import main

from support.endpoint import CUT_SHORT, DROPPED, STALLED, Endpoint, error
from support.project import answering, hour_in

# A background job, as CI may be, hands its children a SIGINT that is ignored.
AS_IN_A_TERMINAL = """
import signal, sys, pytest
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(pytest.main())
"""


def scores(report):
    (run,) = report["runs"]
    figures = ("passed", "failed", "errors", "precision", "recall", "incorrect_action_rate", "tokens")
    return [run["summary"][name] for name in figures], [(c["id"], c["turns"]) for c in run["conversations"]]


@contextmanager
def start(project, *arguments):
    command = [sys.executable, "-c", AS_IN_A_TERMINAL, "--tooltalk-json=report.json", *arguments]
    with subprocess.Popen(
        command, cwd=project.path, stdout=subprocess.DEVNULL, start_new_session=True
    ) as run:
        try:
            yield run
            run.wait(60)
        finally:
            run.kill()


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("It never happened.")


def test_conversations_run_at_once_across_folders_up_to_the_limit(project):
    project.alarms(3, folder="conversations/a")
    project.alarms(9, folder="conversations/b")
    together, right = threading.Barrier(6), answering()

    def answer(request):
        if len(endpoint.requests) <= 6:
            together.wait(30)
        return right(request)

    with Endpoint(answer) as endpoint:
        assert project.run("--tooltalk-concurrency=6", endpoint=endpoint).ret == 0
    assert (endpoint.most_in_flight, len(endpoint.requests)) == (6, 24)


def test_results_and_cost_do_not_depend_on_how_work_is_spread(project):
    project.alarms(12)
    with Endpoint(answering(wrong=[3, 7])) as endpoint:
        found = [
            scores(project.run(option, endpoint=endpoint).report)
            for option in ("--tooltalk-concurrency=1", "--tooltalk-concurrency=64", "-n3")
        ]
    assert found[0] == found[1] == found[2]
    assert len(endpoint.requests) == 3 * 24


SKIP_MARK = """
import pytest
def pytest_collection_modifyitems(items):
    for item in items[1:]: item.add_marker(pytest.mark.skip)
"""
SKIP_FIXTURE = """
import pytest
@pytest.fixture(autouse=True)
def only_first(request):
    if "wake0" not in request.node.name: pytest.skip()
"""


@pytest.mark.parametrize(
    ("options", "conftest", "code", "requests"),
    [
        (["-x"], "", 1, 2),
        (["-k", "wake0"], "", 1, 2),
        ([], SKIP_MARK, 1, 2),
        ([], SKIP_FIXTURE, 1, 2),
        (["--collect-only"], "", 0, 0),
        (["--setup-plan"], "", 0, 0),
    ],
    ids=["-x", "-k", "mark", "fixture", "collect", "plan"],
)
def test_a_test_that_does_not_run_costs_nothing(project, options, conftest, code, requests):
    project.alarms(6)
    project.write("conftest.py", conftest)
    with Endpoint(answering(wrong=[0])) as endpoint:
        result = project.run(*options, endpoint=endpoint)
    assert (result.ret, len(endpoint.requests)) == (code, requests)


def test_a_run_with_a_fifth_of_its_requests_spoiled_gives_the_clean_scores(project):
    project.alarms(20)
    right, chance = answering(wrong=[4]), random.Random(1)
    faults = iter([error(429, headers={"retry-after": "0"}), error(503), DROPPED, CUT_SHORT, STALLED] * 100)
    with Endpoint(right) as clean:
        expected = scores(project.run(endpoint=clean).report)
    with Endpoint(lambda request: next(faults) if chance.random() < 0.2 else right(request)) as mutation:
        result = project.run("--tooltalk-retries=12", "--tooltalk-timeout=2", endpoint=mutation)
    assert scores(result.report) == expected
    assert len(mutation.requests) >= 45


def test_merged_shards_equal_a_serial_run(project, workers):
    project.alarms(7)
    with Endpoint(answering(wrong=[2])) as endpoint:
        expected = scores(project.run(endpoint=endpoint).report)
        for index in (1, 2):
            project.run(
                f"--tooltalk-shard={index}/2", f"--tooltalk-json={index}.json", *workers, endpoint=endpoint
            )
    assert len(endpoint.requests) == 2 * 14
    assert main(["merge", "all.json", "1.json"]) == 2
    assert main(["merge", "all.json", "1.json", "2.json", "--gate", "success_rate>=0.8"]) == 0
    assert scores(project.report("all.json")) == expected


def test_a_shard_may_be_empty_but_not_the_selection(project, workers):
    project.alarms(1)
    assert project.run("--tooltalk-model=oracle", "--tooltalk-shard=2/2", *workers).ret == 0
    assert project.run("--tooltalk-model=oracle", "--tooltalk-shard=2/2", "-k", "absent", *workers).ret == 5


def test_a_remote_worker_gives_a_serial_runs_scores(project):
    project.alarms(4)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with (
        subprocess.Popen(command, cwd=project.path, stdout=subprocess.PIPE) as server,
        Endpoint(answering(wrong=[1])) as endpoint,
    ):
        try:
            server.stdout.readline()
            remote = project.run("-d", "--tx", f"socket={address}//chdir={project.path}", endpoint=endpoint)
        finally:
            server.kill()
        assert scores(remote.report) == scores(project.run(endpoint=endpoint).report)


def test_ctrl_c_keeps_finished_results_while_a_request_hangs(project, workers):
    project.alarms(4)
    right = answering()
    with Endpoint(lambda request: STALLED if hour_in(request) == 3 else right(request)) as endpoint:
        with start(project, f"--tooltalk-model=m@{endpoint.url}", *workers) as run:
            until(lambda: len(endpoint.requests) == 7)
            time.sleep(2)
            os.killpg(run.pid, signal.SIGINT)
        assert run.returncode == 2
    report = project.report()
    assert (report["partial"], report["runs"][0]["summary"]["passed"]) == ("It was interrupted.", 3)


def test_a_killed_run_resumes_without_repeating_a_finished_request(project, workers):
    project.alarms(8)
    right, hanging = answering(wrong=[1]), set(range(4, 8))
    with Endpoint(lambda request: STALLED if hour_in(request) in hanging else right(request)) as endpoint:
        with start(project, f"--tooltalk-model=m@{endpoint.url}", "--tooltalk-cache=kept") as run:
            until(lambda: len(endpoint.requests) == 12)
            time.sleep(2)
            run.kill()
        hanging.clear()
        endpoint.requests.clear()
        resumed = project.run("--tooltalk-cache=kept", *workers, endpoint=endpoint)
        assert sorted(map(hour_in, endpoint.requests)) == [4, 4, 5, 5, 6, 6, 7, 7]
        assert scores(resumed.report) == scores(project.run(endpoint=endpoint).report)
    replayed = project.run("--tooltalk-cache=kept", "--tooltalk-replay", *workers, endpoint=endpoint)
    assert scores(replayed.report) == scores(resumed.report)
