import os
import random
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial

import pytest

from pytest_tooltalk.cli.main import main
from pytest_tooltalk.evaluation.pool import Job, Pool

from support.endpoint import CUT_SHORT, DROPPED, STALLED, Endpoint, error, say
from support.project import alarm_conversation, answering, hour_in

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


def test_each_xdist_worker_runs_its_conversations_at_once_and_none_runs_twice(project):
    project.alarms(9)
    project.write(
        "test_other.py", "import pytest\n@pytest.mark.parametrize('n', range(7))\ndef test_other(n): pass"
    )
    together, right = threading.Barrier(9), answering()

    def answer(request):
        if request["messages"][-1]["role"] == "user":
            together.wait(100)
        return right(request)

    with Endpoint(answer) as endpoint:
        project.run("-n2", ".", endpoint=endpoint).assert_outcomes(passed=16)
    assert len(endpoint.requests) == 18


OWN_SCHEDULER = """
from xdist.scheduler import LoadScheduling
def pytest_xdist_make_scheduler(config, log): return LoadScheduling(config, log)
"""


@pytest.mark.parametrize(("option", "conftest"), [("--dist=worksteal", ""), ("--dist=load", OWN_SCHEDULER)])
def test_under_another_scheduler_nothing_runs_twice(project, option, conftest):
    project.alarms(8)
    project.write("conftest.py", conftest)
    assert (project.run(project.agent(), "-n2", option).ret, project.tries()) == (0, [*range(8)])


def test_the_waiting_tests_work_goes_before_longer_work(project):
    project.alarms(1, folder="conversations/a")
    for hour in range(1, 7):
        look_up = "      - {tool: FindAlarms, optional: true}\n"
        project.write(f"conversations/b/wake{hour}.yaml", alarm_conversation(hour) + look_up)
    with Endpoint(answering()) as endpoint:
        assert project.run("--tooltalk-concurrency=2", endpoint=endpoint).ret == 0
    assert 0 in [hour_in(request) for request in endpoint.requests[:6]]


def test_a_job_that_is_hurried_runs_next_and_once():
    order, busy, free, done = [], threading.Barrier(3), threading.Semaphore(0), threading.Event()
    jobs = [Job(weight, partial(order.append, weight)) for weight in (1, 2, 3)]
    pool = Pool(2)
    pool.submit(
        [Job(9, lambda: (busy.wait(30), free.acquire())) for _ in range(2)] + [*jobs, Job(0, done.set)]
    )
    busy.wait(30)
    pool.submit(jobs[:1], first=True)
    free.release()
    assert done.wait(30) and order == [1, 3, 2]
    free.release()


def test_a_model_judge_is_asked_concurrently_even_for_a_stand_in(project):
    project.alarms(3)
    for hour in range(3):
        rule = "    reply: {judge: Says that it is set.}\n"
        project.write(f"conversations/wake{hour}.yaml", alarm_conversation(hour) + rule)
    refused = project.run("--tooltalk-model=oracle")
    assert (refused.ret, "wake0.yaml:1: A `judge` rule needs a model" in refused.text) == (4, True)
    together = threading.Barrier(3)
    with Endpoint(lambda request: (together.wait(60), say('{"reason": "So.", "right": true}'))[1]) as judge:
        result = project.run(
            "--tooltalk-model=oracle", f"--tooltalk-judge=j@{judge.url}", "--tooltalk-replies=off"
        )
    assert (result.ret, judge.most_in_flight) == (0, 3)


TOOLKIT = """
import pathlib, threading
from pytest_tooltalk import Toolkit, toolkit

opened, together = [], threading.Barrier(3)

def order(item: str):
    "Orders an item."

@toolkit
def shop():
    pathlib.Path("opened").touch()
    if TOGETHER and opened:  # The first is opened alone, to learn its tools.
        together.wait(30)
    opened.append(1)
    return Toolkit(actions=[order])
"""


def test_toolkits_are_opened_when_their_tests_run_and_at_once(project):
    project.write("pytest.ini", "[pytest]\ntooltalk_plugins = shop")
    project.write(
        "shop.py",
        f"TOGETHER = True{TOOLKIT}def agent(turn): turn.call('order', {{'item': 'tea'}}); return 'OK.'",
    )
    for name in "abc":
        project.write(
            f"conversations/{name}.yaml", "turns: [{user: Tea., calls: [{tool: order, args: {item: tea}}]}]"
        )
    collected = project.pytester.runpytest("--tooltalk-model=oracle", "--collect-only", "-k", "shop")
    assert (collected.ret, (project.path / "opened").exists()) == (0, False)
    assert project.run("--tooltalk-agent=shop:agent").summary["passed"] == 3


def test_a_bad_file_that_needs_a_toolkit_is_neither_a_pass_nor_a_wrong_answer(project):
    project.alarms(1)
    project.write("pytest.ini", "[pytest]\ntooltalk_plugins = shop")
    project.write("shop.py", f"TOGETHER = False{TOOLKIT}")
    project.write(
        "conversations/bad.yaml", "turns: [{user: Tea., calls: [{tool: order, args: {iten: tea}}]}]"
    )
    result = project.run("--tooltalk-model=oracle", "--tooltalk-gate=errors<=9")
    assert (result.ret, result.statuses, "bad.yaml:1:" in result.text) == (2, {"wake0": "passed"}, True)
