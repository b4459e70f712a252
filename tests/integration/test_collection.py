import gc
import shlex
import signal

import pytest

from pytest_tooltalk.scoring.scorers import SCORERS

from support.endpoint import Endpoint
from support.project import alarm_conversation, answering

ORACLE = "--tooltalk-model=oracle"
WEATHER = "tags: [smoke]\nturns: [{user: Rain, calls: [{tool: CurrentWeather, args: {location: Lisbon}}]}]"


def test_an_unrelated_run_stays_untouched(project):
    project.write("conversations/broken.yaml", "{")
    project.write(
        "test_plain.py",
        "import sys\ndef test_plain():\n"
        "  assert not {'openai', 'jsonschema', 'yaml', 'plugins_sim'} & sys.modules.keys()",
    )
    result = project.pytester.runpytest_subprocess("-p", "no:hypothesispytest")
    result.assert_outcomes(passed=1)
    assert "tooltalk:" not in result.stdout.str()


@pytest.mark.parametrize(
    "argument", ["conversations/wake0.yaml", "conversations", "--tooltalk-gate=errors<=0"]
)
def test_conversations_or_gates_without_an_assistant_are_a_usage_error(project, argument):
    project.alarms(1)
    result = project.pytester.runpytest(argument)
    assert result.ret == 4
    assert "--tooltalk-model=NAME" in result.stderr.str()


@pytest.mark.parametrize(
    "choice", [("-k", "weather"), ("-k", "currentweather"), ("-k", "smoke"), ("-m", "smoke")]
)
def test_selection_by_plugin_tool_and_tag(project, workers, choice):
    project.alarms(2)
    project.write("conversations/sky.yaml", WEATHER)
    result = project.run(ORACLE, "--strict-markers", *choice, *workers)
    assert result.statuses == {"sky": "passed"}
    assert "deselected 2 conversation tests" in result.words


def test_a_tag_cannot_skip_or_excuse_its_conversation(project):
    project.alarms(1, tags="skip, xfail")
    with Endpoint(answering(wrong=[0])) as endpoint:
        project.run(endpoint=endpoint).assert_outcomes(failed=1)


def test_a_model_on_the_command_line_runs_only_conversations(project, workers):
    project.alarms(2)
    project.write("test_plain.py", "def test_plain(): pass")
    project.run(ORACLE, *workers).assert_outcomes(passed=2)


@pytest.mark.parametrize("testpaths", ["", "testpaths = tests"])
def test_a_model_in_the_ini_file_adds_them_to_the_usual_tests(project, workers, testpaths):
    project.alarms(2, folder="talks")
    project.write("tests/test_plain.py", "def test_plain(): pass")
    project.write("tests/compose.yaml", "services: {}")
    project.write("pytest.ini", f"[pytest]\ntooltalk_model = oracle\ntooltalk_paths = talks\n{testpaths}")
    project.run(*workers).assert_outcomes(passed=3)
    only_plain = project.pytester.runpytest("tests")
    only_plain.assert_outcomes(passed=1)
    assert only_plain.ret == 0


def test_a_named_folder_gives_its_conversations_and_its_broken_files(project):
    project.alarms(2, folder="elsewhere")
    project.write("elsewhere/_world.yaml", "{")
    project.write("compose.yaml", "services: {}")
    project.run(ORACLE, ".").assert_outcomes(passed=2)
    project.write("elsewhere/typo.yaml", "turn: []")
    assert project.run(ORACLE, "elsewhere").ret == 2


def test_without_a_folder_the_bundled_benchmark_runs(project, workers):
    project.write("test_plain.py", "def test_plain(): assert False")
    result = project.run(ORACLE, "-k", "easy and calendar", *workers)
    assert (result.ret, len(result.statuses)) == (0, 4)
    assert "bundled benchmark" in result.text


def test_the_install_path_is_no_keyword(project):
    assert project.run(ORACLE, "-k", "bundled or packages").ret == 5


def test_a_catalogue_is_read_only_for_selected_tests_and_gives_keywords(project):
    project.write(
        "conversations/_good.json",
        '{"openapi": "3.0.0", "paths": {"/a": {"get": {"operationId": "a", "tags": ["pets"]}}}}',
    )
    project.write("conversations/_bad.json", "{")
    for name in ("good", "bad"):
        project.write(
            f"conversations/{name}.yaml",
            f"tools: [_{name}.json]\nturns: [{{user: Go, calls: [{{tool: a}}]}}]",
        )
    result = project.run(ORACLE, "-k", "pets")
    assert (result.ret, list(result.report["runs"][0]["by_plugin"])) == (0, ["pets"])


def test_last_failed_runs_only_the_failure(project):
    project.alarms(3)
    with Endpoint(answering(wrong=[1])) as endpoint:
        project.run(endpoint=endpoint)
        assert project.run("--lf", endpoint=endpoint).statuses == {"wake1": "failed"}
    assert len(endpoint.requests) == 8


def test_a_failure_explains_itself_and_its_command_runs_it_again(project, workers):
    project.write(
        "conversations/all.yaml", "---\n".join(f"name: día {n}\n{alarm_conversation(n)}" for n in (1, 2))
    )
    with Endpoint(answering(wrong=[1, 2])) as endpoint:
        result = project.run(*workers, endpoint=endpoint)
        command = result.report["runs"][0]["conversations"][0]["rerun"]
        assert project.run(*shlex.split(command)[1:]).statuses == {"día 1": "failed"}
    result.stdout.fnmatch_lines(
        [
            "conversations/all.yaml:5: turn 1 of 1: wrong argument (incorrect invocation)",
            "  user       Wake me at 1.",
            '  expected   ✗ AddAlarm(time="01:00:00")',
            '  called     ✗ AddAlarm(time="01:30:00")',
            "  assistant  Done.",
            '  why        AddAlarm: time is "01:30:00"; expected "01:00:00".',
            '  world      + alarms.maya.* = {"time": "01:30:00"}',
            "",
            "Run it again: pytest *",
        ],
        consecutive=True,
    )
    assert "Traceback" not in result.text


def test_a_bundled_failure_can_be_run_again(project):
    records = project.run("--tooltalk-model=sloppy", "-k", "easy").report["runs"][0]["conversations"]
    failed = next(record for record in records if record["status"] == "failed")
    assert project.run(*shlex.split(failed["rerun"])[1:]).statuses == {failed["name"]: "failed"}


def test_models_and_repeats_are_scored_apart(project, workers):
    project.alarms(2)
    with Endpoint(answering(wrong=[0])) as endpoint:
        result = project.run(
            ORACLE, "--tooltalk-repeats=3", "--tooltalk-gate=pass_k>=1", *workers, endpoint=endpoint
        )
    runs = {
        run["label"]: (run["stand_in"], run["summary"]["passed"], run["gates"][0]["held"])
        for run in result.report["runs"]
    }
    assert (result.ret, runs) == (1, {"m": (False, 3, False), "oracle": (True, 6, True)})


def test_no_conversation_in_the_configured_folders_is_passed_over(project, workers):
    for name in (".ci/evals/build/a.yaml", ".ci/evals/B.YAML", ".ci/evals/.hidden/c.yaml"):
        project.write(name, alarm_conversation(1))
    project.write("pytest.ini", "[pytest]\ntooltalk_model = oracle\ntooltalk_paths = .ci/evals")
    project.write(".ci/test_unwanted.py", "def test_unwanted(): assert False")
    result = project.run(*workers)
    assert (result.ret, result.statuses) == (0, {"a": "passed", "B": "passed"})


def test_files_of_one_name_outside_the_root_stay_apart(project):
    project.alarms(1, folder="one")
    project.alarms(1, folder="two")
    project.write("app/pytest.ini", "[pytest]\ntooltalk_paths = ../one ../two")
    result = project.run(ORACLE, "-c", "app/pytest.ini")
    assert (result.ret, result.report["runs"][0]["summary"]["passed"]) == (0, 2)


def test_the_header_says_when_real_tools_run(project):
    project.alarms(1)
    assert "tool bodies run for real" in project.run(project.agent(), "--tooltalk-real-tools").text
    assert "tool bodies" not in project.run(project.agent()).text


def test_paths_and_quotes_on_windows(project, monkeypatch):
    def across_drives(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    project.alarms(1)
    monkeypatch.setattr("pytest_tooltalk.integration.rerun._WINDOWS", True)
    monkeypatch.setattr("pytest_tooltalk.integration.project.relpath", across_drives)
    result = project.run(project.agent("F"), '--tooltalk-system-prompt=Say "hi" & go')
    rerun = result.report["runs"][0]["conversations"][0]["rerun"]
    assert rerun.startswith(
        f'pytest "{project.path.as_posix()}/conversations/wake0.yaml::test_conversation[wake0]" '
    )
    assert rerun.endswith(r'--tooltalk-system-prompt="Say \"hi\" & go"')


def test_the_process_is_left_as_it_was(project):
    def state():
        return gc.get_threshold(), gc.get_freeze_count(), signal.getsignal(signal.SIGTERM)

    project.alarms(1)
    before = state()
    assert (project.run("--tooltalk-model=oracle").ret, state()) == (0, before)


def test_any_registered_scorer_can_be_chosen(project, monkeypatch):
    monkeypatch.setitem(SCORERS, "mine", SCORERS["strict"])
    project.alarms(1)
    assert project.run("--tooltalk-model=oracle", "--tooltalk-scoring=mine").ret == 0
