"""Ways in which a run once passed without having earned it."""

import json
import os
import subprocess
import sys

import pytest

from pytest_tooltalk.cli.main import main

from support.endpoint import Endpoint
from support.project import alarm_conversation, answering

MOST = "--tooltalk-gate=success_rate>=80%"
ORACLE = "--tooltalk-model=oracle"
SKIPPING_FIXTURE = """
import pytest
@pytest.fixture(autouse=True)
def needs_a_key(request):
    if "wake0" not in request.node.name: pytest.skip("no key")
"""
SKIP_MARKER = """
import pytest
def pytest_itemcollected(item):
    if "wake0" not in item.name: item.add_marker(pytest.mark.skip(reason="later"))
"""


def codes(result):
    """Equal to `agreeing(code)` if the exit code, the report and JUnit all say the same."""
    return result.ret, result.report["verdict"]["exit_code"], result.junit_red


def agreeing(code):
    return code, code, code != 0


def test_wrong_answers_are_in_last_failed_and_no_gate_passes_on_it(project, workers):
    project.alarms(4)
    assert project.run(project.agent("F", "F", "E"), MOST, *workers).ret == 2
    project.tries()
    result = project.run(project.agent(), MOST, "--lf", *workers)
    assert (codes(result), project.tries()) == (agreeing(2), [0, 1, 2])
    assert "--lf chose these conversations" in result.reasons
    assert project.run(project.agent(), MOST, "--lf", *workers).ret == 0
    assert project.tries() == [0, 1, 2, 3]


def test_last_failed_serves_for_debugging_after_a_gated_run(project):
    project.alarms(3)
    assert project.run(project.agent("F"), MOST).ret == 1
    result = project.run(project.agent(), "--lf")
    assert (result.ret, result.statuses) == (0, {"wake0": "passed"})
    (project.path / "report.json").rename("retry.json")
    assert main(["compare", "retry.json", "retry.json"]) == 2


def test_no_gate_passes_on_what_stepwise_left(project):
    project.alarms(3)
    assert project.run(project.agent("P", "F"), "--sw").ret == 2
    assert codes(project.run(project.agent("F"), MOST, "--sw")) == agreeing(2)


@pytest.mark.parametrize("how", ["fixture", "folder"])
def test_skips_must_be_covered_by_a_gate(project, workers, how):
    project.write("conversations/wake0.yaml", alarm_conversation(0))
    for hour in (1, 2):
        project.write(f"conversations/more/deeper/wake{hour}.yaml", alarm_conversation(hour))
    folder = "import pytest\npytest.importorskip('absent', reason='no key')"
    project.write("conversations/more/conftest.py", SKIPPING_FIXTURE if how == "fixture" else folder)
    result = project.run(ORACLE, MOST, *workers)
    assert (codes(result), result.summary["skipped"]) == (agreeing(2), 2)
    assert "skipped 2 x no key" in result.words
    assert codes(project.run(ORACLE, MOST, "--tooltalk-gate=skipped<=2", *workers)) == agreeing(0)


@pytest.mark.parametrize(
    ("conftest", "tags", "gate", "code"),
    [
        (SKIP_MARKER, "", "skipped<=0", 0),
        (SKIP_MARKER, "critical", "skipped<=9", 2),
        (SKIPPING_FIXTURE, "critical", "skipped<=9", 2),
        (SKIPPING_FIXTURE, "", "skipped<=1", 2),
        (SKIPPING_FIXTURE, "slow", "slow:skipped<=2", 0),
    ],
    ids=["marker", "critical with a marker", "critical", "too many", "in a scope"],
)
def test_what_excuses_a_skip(project, conftest, tags, gate, code):
    project.alarms(3, tags=tags)
    project.write("conftest.py", conftest)
    result = project.run(ORACLE, f"--tooltalk-gate={gate}")
    assert (codes(result), len(result.report["runs"][0]["skips"])) == (agreeing(code), 2)


def test_a_wholly_skipped_shard_passes_neither_alone_nor_merged(project):
    project.alarms(2)
    project.write("conftest.py", SKIPPING_FIXTURE)
    for index, code in ((1, 0), (2, 2)):
        assert project.run(ORACLE, "--tooltalk-gate=errors<=0", f"--tooltalk-shard={index}/2").ret == code
        (project.path / "report.json").rename(f"{index}.json")
    merge = ["merge", "all.json", "1.json", "2.json", "--gate=success_rate>=80%"]
    assert (main(merge), main([*merge, "--gate=skipped<=1"])) == (2, 0)


def test_a_rerun_replaces_an_error_and_never_a_wrong_answer(project, workers):
    project.alarms(3)
    result = project.run(project.agent("FFP", "EP", "WP"), "--reruns=3", *workers)
    assert result.statuses == {"wake0": "failed", "wake1": "passed", "wake2": "failed"}
    assert (codes(result), project.tries()) == (agreeing(2), [0, 1, 1, 2])


def test_renamed_files_are_paired_by_their_digest(project):
    project.alarms(8)
    project.run(ORACLE, "--tooltalk-json=baseline.json")
    for hour in range(7):
        (project.path / f"conversations/wake{hour}.yaml").rename(f"conversations/rise{hour}.yaml")
    result = project.run(project.agent(*"FFFFFFF"), "--tooltalk-baseline=baseline.json")
    assert (result.ret, result.report["runs"][0]["baseline"]["pairs"]) == (1, 8)


def test_a_baseline_from_an_outage_does_not_hold(project):
    project.alarms(5)
    project.run(project.agent(*"EEE"), "--tooltalk-json=baseline.json")
    result = project.run(project.agent(*"FFF"), "--tooltalk-baseline=baseline.json")
    assert (codes(result), "over 2 pairs: too few" in result.reasons) == (agreeing(1), True)


@pytest.mark.parametrize(
    ("gates", "code"), [(["errors<=1", "failed<=0"], 1), (["failed<=1"], 2), (["errors<=1", "failed<=1"], 0)]
)
def test_a_wrong_turn_and_a_later_crash_both_count(project, workers, gates, code):
    second_turn = alarm_conversation(1).partition("turns:\n")[2]
    project.write("conversations/two.yaml", alarm_conversation(0) + second_turn)
    result = project.run(project.agent("F", "E"), *(f"--tooltalk-gate={gate}" for gate in gates), *workers)
    assert (codes(result), result.summary["failed"], result.summary["errors"]) == (agreeing(code), 1, 1)
    assert "The agent broke." in result.text
    assert code == 0 or 'AddAlarm(time="00:30:00")' in result.text


@pytest.mark.parametrize(
    "gate", ["tokens<=10", "requests<=10", "roles.judge.tokens<=10", "defects.leak.after<=0"]
)
def test_what_nothing_measured_misses_its_gate(project, gate):
    project.alarms(1)
    result = project.run(project.agent(), f"--tooltalk-gate={gate}")
    assert (codes(result), result.summary["tokens"]) == (agreeing(1), None)
    assert "Nothing in this run defines" in result.reasons


def test_options_that_do_nothing_are_named(project):
    project.alarms(1)
    idle = ["cache=kept", "param=temperature=0", "budget=10", "persona=terse", "confirm", "max-exchanges=2"]
    result = project.run(project.agent(), "-q", *(f"--tooltalk-{option}" for option in idle))
    assert result.ret == 0
    assert all(f"--tooltalk-{option.partition('=')[0]}" in result.words for option in idle)
    assert project.run(project.agent(), "--tooltalk-timeout=9").report["warnings"] == []


def test_a_replaced_ini_gate_is_named(project, workers):
    project.alarms(1)
    project.write("pytest.ini", "[pytest]\ntooltalk_gate = success_rate>=1")
    result = project.run(project.agent("F"), "-q", "--tooltalk-gate=errors<=0", *workers)
    assert (result.ret, "gate success_rate>=1 was not applied" in result.words) == (0, True)


@pytest.mark.parametrize("ending", ["pytest.fail('no')", "pytest.skip('no')", "sys.exit(0)"])
@pytest.mark.parametrize("concurrency", [1, 4])
def test_a_tool_that_ends_the_test_is_an_error(project, ending, concurrency):
    project.write("pytest.ini", "[pytest]\ntooltalk_plugins = shop")
    project.write(
        "shop.py",
        f'''import sys, pytest
from pytest_tooltalk import Plugin
shop = Plugin("shop")

@shop.action
def order(world, item: str):
    """Orders an item."""
    return {{}} if item == "tea" else {ending}

def agent(turn):
    turn.call("order", {{"item": "rum"}})
    return "Done."
''',
    )
    project.write(
        "conversations/tea.yaml", "turns: [{user: Tea., calls: [{tool: order, args: {item: tea}}]}]"
    )
    result = project.run("--tooltalk-agent=shop:agent", f"--tooltalk-concurrency={concurrency}")
    assert (codes(result), result.statuses) == (agreeing(2), {"tea": "error"})


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch.")
@pytest.mark.parametrize("ending", ["os._exit(0)", "os.killpg(0, signal.SIGTERM); time.sleep(60)"])
def test_a_killed_run_leaves_no_old_pass_behind(project, workers, ending):
    project.alarms(1)
    project.write("bots.py", f"import os, signal, time\ndef agent(turn):\n    {ending}")
    reports = {
        "--tooltalk-json": "report.json",
        "--tooltalk-markdown": "report.md",
        "--junitxml": "junit.xml",
    }
    for name in reports.values():
        project.write(name, "PASSED")
    options = ["--tooltalk-agent=bots:agent", *map("=".join, reports.items()), *workers]
    # In a session of its own, so that the signal reaches this run and its workers only.
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options], start_new_session=True, capture_output=True
    )
    left = [(project.path / name).read_text() for name in reports.values() if (project.path / name).exists()]
    assert not any("PASSED" in text for text in left)
    if "SIGTERM" in ending:
        assert (run.returncode, project.report()["partial"]) == (2, "It was interrupted.")


@pytest.mark.parametrize("ending", ["1 / 0", "sys.exit(0)", "pytest.importorskip('absent')"])
def test_an_agent_that_cannot_be_imported_is_named_and_leaves_no_old_pass(project, ending):
    project.alarms(1)
    project.write("bots.py", f"import sys, pytest\n{ending}")
    project.write("report.md", "PASSED")
    result = project.run("--tooltalk-agent=bots:agent", "--tooltalk-markdown=report.md")
    assert (result.ret, "Importing 'bots' failed at bots.py:2" in result.text) == (4, True)
    assert not (project.path / "report.md").exists()


def test_an_interruption_on_a_thread_ends_the_run(project):
    project.alarms(2)
    project.write("bots.py", "def agent(turn): raise KeyboardInterrupt")
    result = project.pytester.runpytest_subprocess("--tooltalk-agent=bots:agent", timeout=60)
    assert (result.ret, "It was interrupted." in result.stdout.str()) == (2, True)


def test_only_a_run_that_replaces_a_report_removes_it(project):
    project.alarms(1)
    project.write("test_other.py", "def test_other(): pass")
    project.write("pytest.ini", "[pytest]\ntooltalk_model = oracle\ntooltalk_json = kept.json")
    project.write("kept.json", "mine")
    for options in (["--collect-only"], ["test_other.py"], ["--tooltalk-baseline=kept.json"]):
        project.pytester.runpytest(*options)
        assert (project.path / "kept.json").read_text() == "mine"


def test_a_report_that_cannot_be_written_changes_the_others(project):
    project.alarms(1)
    project.write("conftest.py", "import os\ndef pytest_runtest_call(): os.mkdir('page.html')")
    result = project.run(ORACLE, "--tooltalk-html=page.html", "--tooltalk-markdown=report.md")
    assert (codes(result), "page.html could not be written" in result.reasons) == (agreeing(2), True)
    assert "NOT FULLY SCORED" in (project.path / "report.md").read_text()


def test_the_report_agrees_with_another_plugins_objection(project):
    project.alarms(1)
    project.write(
        "conftest.py",
        "import pytest\n@pytest.hookimpl(wrapper=True)\ndef pytest_runtestloop(session):\n"
        "    yield\n    session.testsfailed += 1\n    return True",
    )
    assert codes(project.run(ORACLE)) == agreeing(1)


@pytest.mark.parametrize(
    ("name", "edit"), [("wake0.yaml", ("00:00", "00:05")), ("_tooltalk.yaml", ("Oslo", "Rome"))]
)
def test_shards_of_different_contents_are_refused(project, capsys, name, edit):
    project.alarms(2)
    project.write("conversations/_tooltalk.yaml", "location: Oslo")
    project.run(ORACLE, "--tooltalk-shard=1/2", "--tooltalk-json=1.json")
    file = project.path / "conversations" / name
    file.write_text(file.read_text().replace(*edit))
    project.run(ORACLE, "--tooltalk-shard=2/2", "--tooltalk-json=2.json")
    assert main(["merge", "all.json", "1.json", "2.json"]) == 2
    assert "other contents" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["gone.yaml", "shared"])
def test_a_dead_link_is_a_bad_file(project, workers, name):
    project.alarms(1)
    (project.path / "conversations" / name).symlink_to("../absent")
    result = project.run(ORACLE, MOST, *workers)
    assert (codes(result), f"{name}: This link leads nowhere" in result.text) == (agreeing(2), True)


def test_the_verdict_says_that_it_was_the_bundled_benchmark(project):
    project.alarms(1, folder="Conversation")
    result = project.run(ORACLE, MOST, "-q", "-k", "easy and alarm")
    assert "This was the bundled benchmark" in result.reasons
    assert "This was the bundled benchmark" in result.words


def test_a_secret_that_is_an_ordinary_word_changes_no_figure(project, monkeypatch):
    for name, value in {"CACHE_KEY": "argument", "A_TOKEN": "incorrect", "B_KEY": "conversations"}.items():
        monkeypatch.setenv(name, value)
    project.alarms(1)
    result = project.run(project.agent("F"), "--tooltalk-gate=causes.wrong_argument<=0")
    assert (result.ret, result.summary["categories"]) == (1, {"incorrect invocation": 1})
    assert result.report["runs"][0]["conversations"][0]["id"] == "conversations/wake0.yaml::wake0"


KEY = "sk-Zq81mT0vXb7LwE5rYc3NdA9fGh2JkP6s"
LEAKING = """
import os
KEY = os.environ["SOME_API_KEY"]

def agent(turn):
    for padding in (0, 40, 175, 190):
        turn.call("AddAlarm", {"time": "x" * padding + KEY})
        turn.call("AddReminder", {"task": "y" * padding + " " + KEY + " z" * 200})
    turn.call("AddAlarm", {KEY: {KEY: 1}})
    turn.call(KEY, "{" + KEY)
    return "w" * 580 + KEY
"""


def pieces_in(text):
    return {
        KEY[start : start + 5]
        for start in range(len(KEY) - 4)
        if KEY[start : start + 5].lower() in text.lower()
    }


def test_no_part_of_a_key_reaches_any_output(project, monkeypatch, workers):
    monkeypatch.setenv("SOME_API_KEY", KEY)
    reminder = "      - {tool: AddReminder, args: {task: Buy milk}}\n"
    project.write("conversations/wake0.yaml", alarm_conversation(0) + reminder)
    project.write("bots.py", LEAKING)
    result = project.run("--tooltalk-agent=bots:agent", "--tooltalk-markdown=report.md", *workers)
    written = [(project.path / name).read_text() for name in ("report.md", "junit.xml")]
    assert (result.ret, "[SOME_API_KEY]" in result.text) == (1, True)
    assert pieces_in(" ".join([result.text, json.dumps(result.report), *written])) == set()


def test_a_key_in_the_settings_is_not_recorded(project, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", KEY)
    project.alarms(1)
    with Endpoint(answering()) as endpoint:
        models = (f"--tooltalk-model=m@{endpoint.origin}/{KEY}/v{number}" for number in (1, 2))
        result = project.run(*models, f"--tooltalk-param=user={KEY}")
    assert (result.ret, pieces_in(result.text + json.dumps(result.report))) == (0, set())


def test_a_key_in_a_crash_of_the_users_import_is_not_printed(project, monkeypatch, capsys):
    monkeypatch.setenv("SOME_API_KEY", KEY)
    project.alarms(1)
    project.write("bots.py", "import os\nraise ValueError(os.environ['SOME_API_KEY'])")
    project.write("pytest.ini", "[pytest]\ntooltalk_agent = bots:agent")
    printed = [project.run().text]
    for command in (["check"], ["audit", "--agent=bots:agent"]):
        capsys.readouterr()
        main(command)
        printed.append("".join(capsys.readouterr()))
    assert [("[SOME_API_KEY]" in text, pieces_in(text)) for text in printed] == [(True, set())] * 3


def test_a_direct_run_hides_keys_in_its_failure_and_leaves_its_calls_alone(project, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", KEY)
    project.alarms(1)
    project.write("bots.py", LEAKING)
    project.write(
        "test_direct.py",
        """
import bots
def test_run(tooltalk_run):
    result = tooltalk_run("conversations/wake0.yaml", bots.agent, "wake0")
    print("unaltered", result.calls[0]["args"] == {"time": bots.KEY} and bots.KEY in result.replies[0])
    assert result.passed, result.failure
""",
    )
    text = project.pytester.runpytest().stdout.str()
    assert ("unaltered True" in text, "[SOME_API_KEY]" in text, pieces_in(text)) == (True, True, set())
