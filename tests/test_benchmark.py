"""What the bundled benchmark promises about itself."""

import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from plugins_sim.builtin import PLUGINS
from plugins_sim.tool import FREE_TEXT
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.locations import bundled_folder, conversation_files
from pytest_tooltalk.evaluation.audit import Auditor
from pytest_tooltalk.scoring.judges import local_judge

TOOLS = {name for plugin in PLUGINS for name in plugin.tools}
SIZES = {"easy": 28, "hard": 72, "live": 30, "faults": 16}
TOTAL = sum(SIZES.values())
SOLVE = Path(__file__).parent.parent / "benchmarks" / "blind" / "solve.py"


@pytest.fixture(scope="module")
def sets():
    loader = Loader()
    return {
        name: [
            scenario
            for path in conversation_files([bundled_folder() / name])
            for scenario in loader.scenarios(path)
        ]
        for name in SIZES
    }


def everything(sets):
    return [scenario for scenarios in sets.values() for scenario in scenarios]


def uses(scenarios):
    return Counter(tool.name for scenario in scenarios for tool in scenario.expected_tools())


def fault_kinds(scenario):
    return {call.fault.kind for step in scenario.steps for call in step.turn.calls if call.fault}


def test_contents(sets):
    assert {name: len(scenarios) for name, scenarios in sets.items()} == SIZES
    assert all(name in scenario.conversation.tags for name in sets for scenario in sets[name])
    assert uses(sets["easy"]).keys() == TOOLS
    assert {name for name, count in uses(sets["hard"]).items() if count >= 3} == TOOLS
    assert all(sum(len(step.turn.calls) for step in scenario.steps) >= 3 for scenario in sets["hard"])
    assert all(len(scenario.steps) == 3 and scenario.steps[0].turn.withheld for scenario in sets["live"])
    assert sum(scenario.tools.keys() != TOOLS for scenario in sets["live"]) >= 6
    assert all(fault_kinds(scenario) for scenario in sets["faults"])
    assert set().union(*map(fault_kinds, sets["faults"])) == {"transient", "lost-reply", "outage"}


def test_all_free_text_has_a_rule(sets):
    unruled = [
        (scenario.conversation.name, truth.spec.line, name)
        for scenario in everything(sets)
        for step in scenario.steps
        for answer in step.answers
        for truth in answer
        for name in truth.call.args
        if scenario.tools[truth.call.tool].how(name) & FREE_TEXT and name not in truth.spec.match
    ]
    assert unruled == []


@pytest.mark.parametrize(
    ("name", "size"), [("easy", 8), ("hard", 3), ("live", 3), ("faults", SIZES["faults"])]
)
def test_no_spoiled_answer_passes(sets, name, size):
    """On a sample, since `tooltalk audit conversations` takes minutes."""
    judge, sample = local_judge("lexical"), random.Random(0).sample(sets[name], size)
    assert [str(hole) for scenario in sample for hole in Auditor(scenario, judge).findings().holes] == []


def test_the_oracle_passes_everything_and_silence_nothing(pytester):
    pytester.makepyfile(silent="def agent(turn): return 'OK'")
    pytester.runpytest_subprocess("--tooltalk-model=oracle").assert_outcomes(passed=TOTAL)
    pytester.runpytest_subprocess("--tooltalk-agent=silent:agent", "--tb=no").assert_outcomes(failed=TOTAL)


def solve(*arguments, moves=None):
    command = [sys.executable, SOLVE, *arguments]
    return subprocess.run(command, input=json.dumps(moves), capture_output=True, text=True, check=True).stdout


def test_a_blind_solver_meets_a_seeded_fault_and_is_scored_on_its_reply(tmp_path):
    name = solve("names", bundled_folder() / "easy" / "add_alarm.yaml").strip()
    answers = ("--faults", "outage", tmp_path / "answers.json")
    move = {"calls": [["AddAlarm", {"time": "05:40:00"}]], "reply": "Your alarm is set."}
    assert "finished" in solve("play", *answers, moves={name: move})
    scored = solve("score", *answers)
    assert "false reply" in scored and "easy conversations failed 1" in scored
