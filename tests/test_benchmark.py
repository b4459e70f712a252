"""What the bundled benchmark promises about itself."""

from collections import Counter

import pytest

from plugins_sim.builtin import PLUGINS
from plugins_sim.tool import FREE_TEXT
from pytest_tooltalk.conversation.loader import Loader, conversation_files
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.evaluation.audit import Auditor
from pytest_tooltalk.scoring.judges import local_judge

TOOLS = {name for plugin in PLUGINS for name in plugin.tools}


@pytest.fixture(scope="module")
def sets():
    loader = Loader()
    return {
        name: [
            scenario
            for path in conversation_files([bundled_folder() / name])
            for scenario in loader.scenarios(path)
        ]
        for name in ("easy", "hard", "live")
    }


def everything(sets):
    return [scenario for scenarios in sets.values() for scenario in scenarios]


def uses(scenarios):
    return Counter(tool.name for scenario in scenarios for tool in scenario.expected_tools())


def test_contents(sets):
    assert {name: len(scenarios) for name, scenarios in sets.items()} == {"easy": 28, "hard": 72, "live": 30}
    assert all(name in scenario.conversation.tags for name in sets for scenario in sets[name])
    assert uses(sets["easy"]).keys() == TOOLS
    assert {name for name, count in uses(sets["hard"]).items() if count >= 3} == TOOLS
    assert all(sum(len(step.turn.calls) for step in scenario.steps) >= 3 for scenario in sets["hard"])
    assert all(len(scenario.steps) == 3 and scenario.steps[0].turn.withheld for scenario in sets["live"])
    assert sum(scenario.tools.keys() != TOOLS for scenario in sets["live"]) >= 6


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


@pytest.mark.parametrize("name", ["easy", "hard", "live"])
def test_no_spoiled_answer_passes(sets, name):
    judge = local_judge("lexical")
    assert [str(hole) for scenario in sets[name] for hole in Auditor(scenario, judge).findings().holes] == []


def test_the_oracle_passes_everything_and_silence_nothing(pytester):
    pytester.makepyfile(silent="def agent(turn): return 'OK'")
    pytester.runpytest_subprocess("--tooltalk-model=oracle").assert_outcomes(passed=130)
    pytester.runpytest_subprocess("--tooltalk-agent=silent:agent", "--tb=no").assert_outcomes(failed=130)
