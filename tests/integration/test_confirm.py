"""--tooltalk-confirm, and its simulation at a small size."""

import runpy
from pathlib import Path

import pytest

from pytest_tooltalk.cli.main import main

from support.endpoint import Endpoint
from support.project import answering

CONFIRM = "--tooltalk-baseline=baseline.json", "--tooltalk-confirm"
estimate = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/confirm_power.py"))["estimate"]


@pytest.fixture
def project(project):
    """Eight conversations with a baseline of five repeats, in which only the last one fails."""
    project.alarms(8)
    project.run(project.agent(*"PPPPPPPF"), "--tooltalk-repeats=5", "--tooltalk-json=baseline.json")
    project.tries()
    return project


def extra_tries(project, repeats=1):
    tries = project.tries()
    return {hour: tries.count(hour) - repeats for hour in tries if tries.count(hour) > repeats}


def test_a_break_is_named_and_noise_is_cleared_outside_the_scores(project, workers):
    result = project.run(project.agent("F", "FFP", *"PPPPPF"), *CONFIRM, *workers)
    assert (result.ret, result.junit_red, extra_tries(project)) == (1, True, {0: 5, 1: 2})
    assert "Broken since the baseline: wake0 (5 of 5 before, 0 of 6 now)." in result.reasons
    assert "cleared wake1 (5 of 5 before, 1 of 3 now)" in result.words
    assert (result.summary["conversations"], result.summary["passed"]) == (8, 5)
    assert main(["compare", "baseline.json", "report.json"]) == 1


@pytest.mark.parametrize("option", ["--tooltalk-concurrency=1", "--tooltalk-concurrency=8"])
def test_noise_alone_passes(project, option):
    result = project.run(project.agent("FP", "FEFP"), *CONFIRM, option)
    assert (result.ret, result.reasons, extra_tries(project)) == (0, "The baseline held.", {0: 1, 1: 3})


def test_the_runs_own_repeats_are_evidence_too(project):
    result = project.run(project.agent("F", "FP"), *CONFIRM, "--tooltalk-repeats=3")
    assert (result.ret, extra_tries(project, 3)) == (1, {0: 3})


def test_a_renamed_conversation_is_confirmed(project):
    (project.path / "conversations/wake0.yaml").rename("conversations/rise.yaml")
    assert "rise (5 of 5 before, 0 of 6 now)" in project.run(project.agent("F"), *CONFIRM).reasons


def test_an_outage_clears_nothing(project):
    result = project.run(project.agent("FE"), *CONFIRM, "--tooltalk-gate=errors<=9")
    assert (result.ret, extra_tries(project)) == (2, {0: 3})
    assert "extra runs did not finish: wake0" in result.reasons
    assert "3 x The agent crashed: RuntimeError: The agent broke. " in result.words
    assert "\\n" not in result.text.rpartition("= tooltalk =")[2]


def test_an_error_is_no_suspect(project):
    result = project.run(project.agent("E"), *CONFIRM, "--tooltalk-gate=errors<=1")
    assert (result.ret, extra_tries(project)) == (0, {})


def test_the_users_check_applies_to_extra_runs(project):
    project.write("conftest.py", "def pytest_tooltalk_check(result): assert result.name != 'wake3'")
    assert "Broken since the baseline: wake3" in project.run(project.agent(), *CONFIRM).reasons


def test_without_it_the_verdict_names_what_stopped_passing(project):
    result = project.run(project.agent("F"), CONFIRM[0])
    assert (result.ret, result.summary["newly_failing"], extra_tries(project)) == (0, 1, {})
    assert "always failing: wake0 (5 of 5 before, 0 of 1 now). --tooltalk-confirm" in result.reasons
    assert project.run(project.agent("F"), CONFIRM[0], "--tooltalk-gate=newly_failing<=0").ret == 1


def test_a_baseline_with_too_few_repeats_says_how_many_it_takes(project):
    project.run(project.agent(), "--tooltalk-json=baseline.json")
    project.tries()
    result = project.run(project.agent("F"), *CONFIRM)
    assert (result.ret, extra_tries(project)) == (0, {})
    assert "record the baseline with --tooltalk-repeats=2" in result.words


def test_shards_confirm_and_merge_agrees(project, capsys):
    for index, code in ((1, 1), (2, 0)):
        options = f"--tooltalk-shard={index}/2", f"--tooltalk-json={index}.json"
        assert project.run(project.agent("F"), *CONFIRM, *options).ret == code
    merge = ["merge", "all.json", "1.json", "2.json"]
    assert (main(merge), main([*merge, "--baseline=baseline.json"])) == (4, 1)
    assert "wake0 (5 of 5 before, 0 of 6 now)" in capsys.readouterr().out


def test_extra_runs_are_cached_apart_and_count_against_the_budget(project):
    with Endpoint(answering(wrong=[0])) as endpoint:
        first = project.run(*CONFIRM, "--tooltalk-cache=kept", endpoint=endpoint)
        assert (first.ret, len(endpoint.requests)) == (1, 2 * (8 + 5))
        budget = f"--tooltalk-budget={first.summary['tokens'] + 1}"
        short = project.run(*CONFIRM, budget, endpoint=endpoint)
    assert (short.ret, "budget" in short.reasons, short.summary["conversations"]) == (2, True, 8)
    replayed = project.run(*CONFIRM, "--tooltalk-cache=kept", "--tooltalk-replay", endpoint=endpoint)
    assert replayed.reasons == first.reasons


@pytest.mark.parametrize("size", [8, 30])
def test_the_simulation_meets_its_bounds(size):
    steady, noisy = estimate("steady", size, 400), estimate("noisy", size, 400)
    assert max(steady.blocked, noisy.blocked) <= 0.05
    assert steady.cost <= 1.25
    assert estimate("noisy", size, 50, one_breaks=True).blocked >= 0.95
