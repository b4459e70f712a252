import itertools
import math
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.reports.statistics import Trials, chance_of_drop, interval, percentile, pooled_rate

few = settings(derandomize=True, database=None, deadline=None, max_examples=60)
tallies = st.integers(1, 9).flatmap(lambda trials: st.builds(Trials, st.integers(0, trials), st.just(trials)))


@pytest.fixture(scope="module")
def simulation():
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/baseline_power.py")))


def suite(passed, failed, repeats=1):
    return [Trials(repeats, repeats)] * passed + [Trials(0, repeats)] * failed


@pytest.mark.parametrize(
    ("passed", "failed", "ends"),
    [(81, 182, [0.2553, 0.3662]), (0, 20, [0, 0.1611]), (20, 0, [0.8389, 1]), (1, 28, [0.0061, 0.1718])],
)
def test_one_repeat_gives_wilsons_interval(passed, failed, ends):
    assert interval(suite(passed, failed)) == pytest.approx(ends, abs=1e-4)


@pytest.mark.parametrize(("passed", "failed"), [(7, 3), (10, 0), (0, 10)])
def test_repeats_that_agree_add_no_evidence(passed, failed):
    assert interval(suite(passed, failed, repeats=50)) == pytest.approx(interval(suite(passed, failed)))


@pytest.mark.parametrize("size", [1, 20])
def test_repeats_that_disagree_add_some_evidence_but_less_than_new_conversations(size):
    low, _ = interval([Trials(3, 5)] * size)
    assert low < interval(suite(3 * size, 2 * size))[0]
    assert size == 1 or low > interval(suite(12, 8))[0]


def test_one_flaky_repeat_does_not_look_safer_than_a_clean_run():
    assert interval([*suite(49, 0, 5), Trials(4, 5)])[0] < interval(suite(50, 0, 5))[0] + 0.005


def test_no_trials_give_no_interval():
    assert interval([]) is None
    assert interval([Trials(0, 0)]) is None


@few
@given(st.lists(tallies, min_size=1, max_size=30))
def test_an_interval_holds_its_rate_and_ignores_order(sample):
    low, high = interval(sample)
    assert 0 <= low <= pooled_rate(sample) <= high <= 1
    assert low < high
    assert interval(sample[::-1]) == [low, high]


@few
@given(st.lists(st.integers(-5, 5), max_size=9))
def test_the_p_value_equals_counting_every_choice_of_signs(differences):
    sums = [sum(signed) for signed in itertools.product(*((change, -change) for change in differences))]
    assert chance_of_drop(differences) == pytest.approx(sum(s <= sum(differences) for s in sums) / len(sums))


@pytest.mark.parametrize(("lost", "gained"), [(5, 0), (8, 2), (1100, 1000), (0, 3000), (3000, 0)])
def test_one_repeat_gives_mcnemars_exact_test(lost, gained):
    exact = sum(math.comb(lost + gained, k) for k in range(gained + 1)) / 2 ** (lost + gained)
    assert chance_of_drop([-1] * lost + [1] * gained + [0] * 9) == pytest.approx(exact, abs=1e-10)


def test_a_large_suite_agrees_with_the_normal_limit():
    differences = [change for size in (1, 2, 3) for change in [-size] * 4040 + [size] * 3960]
    z = sum(differences) / math.hypot(*differences)
    assert chance_of_drop(differences) == pytest.approx(math.erfc(-z / math.sqrt(2)) / 2, abs=0.001)


def test_percentiles_interpolate():
    assert [percentile([1, 2, 3, 5], share) for share in (0, 0.5, 1)] == [1, 2.5, 5]
    assert percentile([], 0.5) is None


@pytest.mark.parametrize("name", ["steady", "noisy"])
@pytest.mark.parametrize("repeats", [1, 3])
def test_in_simulation_noise_is_rarely_blocked_and_a_large_drop_is_caught(simulation, name, repeats):
    assistant = simulation.ASSISTANTS[name]
    assert simulation.blocked(assistant, 78, repeats, drop=0, trials=1000) <= 0.05
    assert simulation.blocked(assistant, 78, repeats, drop=0.25, trials=200) >= 0.8


@pytest.mark.parametrize(
    "assistant",
    [{0.7: 1}, {1: 0.6, 0.5: 0.2, 0: 0.2}, {1: 0.7, 0: 0.3}, {0.98: 0.95, 0: 0.05}],
    ids=["noisy", "steady", "deterministic", "nearly perfect"],
)
@pytest.mark.parametrize(("size", "repeats"), [(10, 5), (40, 1), (40, 10)])
def test_in_simulation_intervals_cover_the_true_rate(simulation, assistant, size, repeats):
    # On ten outcomes, Wilson's interval itself covers a rate of 0.7 only 92.4% of the time.
    assert simulation.coverage(assistant, size, repeats, trials=1000) >= 0.91
