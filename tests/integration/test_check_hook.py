"""The user's own `pytest_tooltalk_check`."""

import pytest

ORACLE = "--tooltalk-model=oracle"
NOT_BEFORE_ONE = """
def pytest_tooltalk_check(result):
    assert result.tags == ("night",)
    assert result.calls[0]["args"]["time"] >= "01", f"{result.name} is too early"
"""


def test_a_failed_assert_is_a_wrong_answer_that_gates_count(project, workers):
    project.alarms(4, tags="night")
    project.write("conftest.py", NOT_BEFORE_ONE)
    result = project.run(project.agent(), "--tooltalk-gate=causes.failed_check<=0", *workers)
    assert (result.ret, result.summary["success_rate"]) == (1, 0.75)
    assert "The check at conftest.py:4 failed: wake0 is too early" in result.text
    assert project.run(project.agent(), "--tooltalk-gate=success_rate>=75%", *workers).ret == 0


@pytest.mark.parametrize(
    ("hook", "told"),
    [
        ("def pytest_tooltalk_check(result): {}['absent']", "KeyError"),
        ("def pytest_tooltalk_check(result): pytest.skip('no')", "Skipped"),
        ("def pytest_tooltalk_check(result): raise SystemExit(0)", "SystemExit"),
        ("def pytest_tooltalk_check(result): return False", "uses `assert`"),
        ("def pytest_tooltalk_check(result): return 'Too early.'", "returned 'Too early.'"),
        ("def pytest_tooltalk_check(result): yield; assert False", "uses `assert`"),
        ("async def pytest_tooltalk_check(result): assert False", "uses `assert`"),
    ],
)
def test_anything_else_is_an_error(project, hook, told):
    project.alarms(1)
    project.write("conftest.py", f"import pytest\n{hook}")
    result = project.run(ORACLE)
    assert (result.ret, result.statuses, told in result.text) == (2, {"wake0": "error"}, True)
    assert "pluggy/" not in result.text


def test_a_check_holds_in_and_below_its_folder(project):
    project.alarms(1, folder="conversations/lenient")
    project.alarms(1, folder="conversations/strict/deeper", tags="night")
    project.write("conversations/strict/conftest.py", NOT_BEFORE_ONE)
    records = project.run(project.agent()).report["runs"][0]["conversations"]
    assert [record["status"] for record in records] == ["passed", "failed"]


def test_the_root_check_reaches_the_bundled_benchmark(project):
    project.write("conftest.py", "def pytest_tooltalk_check(result): assert False")
    assert set(project.run(ORACLE, "-k", "easy and alarm").statuses.values()) == {"failed"}


def test_work_that_was_finished_ahead_is_checked_too(project):
    project.alarms(2)
    project.write(
        "conftest.py",
        "import pytest, time\ndef pytest_tooltalk_check(result): assert result.name == 'wake0'\n"
        "def pytest_runtest_setup(item):\n  if 'wake1' in item.name: time.sleep(1); pytest.exit('bye', 0)",
    )
    result = project.run(project.agent())
    assert result.ret != 0 and result.statuses.get("wake1") != "passed"


def test_direct_runs_are_checked_with_no_assistant_chosen_and_share_one_loop(project):
    project.alarms(2, tags="night")
    project.write("conftest.py", NOT_BEFORE_ONE)
    project.write(
        "test_direct.py",
        """
import asyncio, pytest
loops = set()

async def agent(turn):
    loops.add(asyncio.get_running_loop())
    turn.call("AddAlarm", {"time": f"0{turn.messages[-1]['content'][-2]}:00:00"})
    return "Done."

@pytest.mark.parametrize("hour", [0, 1])
def test_run(tooltalk_run, hour):
    result = tooltalk_run(f"conversations/wake{hour}.yaml", agent, f"wake{hour}")
    assert (result.passed, "too early" in result.failure, len(loops)) == (hour == 1, hour == 0, 1)
""",
    )
    project.pytester.runpytest().assert_outcomes(passed=2)
