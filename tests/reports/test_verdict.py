import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.reports.decision import tolerates
from pytest_tooltalk.reports.gates import parse_gate

from support.records import record, records, report, run_input, shard


def exit_code(*runs, **options):
    return report(*runs, **options)["verdict"]["exit_code"]


@pytest.mark.parametrize(
    ("outcomes", "gates", "code"),
    [
        ("PP", [], 0),
        ("PF", [], 1),
        ("PF", ["success_rate>=0.5"], 0),
        ("PF", ["success_rate>0.5"], 1),
        ("PF", ["success_rate>=0.5", "recall>=1"], 1),
        ("PP", ["nowhere:success_rate>=0"], 1),
        ("PFE", [], 2),
        ("PE", ["success_rate>=0.5"], 2),
        ("PE", ["errors<=1"], 0),
        ("PE", ["errors<=1", "success_rate>0.5"], 1),
        ("PEE", ["errors<=1"], 2),
        ("PE", ["errors<=1", "easy:errors<1"], 2),
        ("PE", ["errors>=0"], 2),
        ("EE", ["errors<=2"], 2),
        ("", [], 5),
        ("", ["errors<=0"], 5),
    ],
)
def test_the_exit_code(outcomes, gates, code):
    assert exit_code(records(outcomes), gates=gates) == code


def test_an_errors_gate_allows_errors_only_in_its_scope():
    suite = [record("a"), record("b", "error", plugins=["mail"])]
    assert exit_code(suite, gates=["mail:errors<=1"]) == 0
    assert exit_code(suite, gates=["alarm:errors<=1"]) == 2


@pytest.mark.parametrize(("status", "code"), [("passed", 0), ("failed", 1), ("error", 2)])
def test_a_critical_conversation_must_pass_whatever_the_gates(status, code):
    suite = [record("a"), record("pay", status, tags=["Critical"])]
    verdict = report(suite, gates=["errors<=9"], baseline=report(suite))["verdict"]
    assert verdict["exit_code"] == code
    assert code == 0 or "pay" in verdict["reasons"][0]


def test_a_baseline_tolerates_wrong_answers_but_not_errors():
    baseline = report(records("PPP"))
    assert exit_code(records("PPF"), baseline=baseline) == 0
    assert exit_code(records("PPE"), baseline=baseline) == 2


@pytest.mark.parametrize("outcomes", ["PP", "PF", ""])
def test_a_partial_run_is_never_scored(outcomes):
    verdict = report(records(outcomes), partial="interrupted", shard=shard(1, 2))["verdict"]
    assert (verdict["exit_code"], verdict["reasons"][0]) == (2, "The run is partial: interrupted")


def test_an_empty_shard_is_fine_unless_nothing_was_selected():
    options = {"gates": ["success_rate>=1"], "baseline": report(records("P"))}
    empty = report([], shard=shard(2, 2, total=1), **options)
    assert (empty["verdict"]["exit_code"], empty["runs"][0]["gates"]) == (0, [])
    assert exit_code([], shard=shard(2, 2, total=0), **options) == 5
    assert exit_code() == 5


def test_models_are_gated_apart():
    runs = run_input(records("PPPP"), "good"), run_input(records("PFFF"), "bad")
    verdict = report(*runs, gates=["success_rate>=0.5"])["verdict"]
    reason = "bad: The gate success_rate>=0.5 was missed. The actual value is 25%."
    assert verdict == {"exit_code": 1, "reasons": [reason]}


def test_one_model_that_is_down_is_not_hidden_by_another():
    assert (
        exit_code(run_input(records("PP"), "up"), run_input(records("EE"), "down"), gates=["errors<=2"]) == 2
    )


def test_records_are_sorted():
    suite = records(["PF", "FP", "PP"])
    assert report(suite[::-1]) == report(suite)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.lists(
        st.tuples(st.sampled_from(["passed", "failed", "error"]), st.sampled_from(["a", "b", "critical"]))
    ),
    st.lists(st.sampled_from(["errors<=9", "a:errors<=1", "b:errors>=0", "success_rate>=0"]), max_size=2),
)
def test_a_run_passes_only_if_every_miss_in_it_was_tolerated(rows, gates):
    suite = [record(f"c{index}", status, tags=[tag]) for index, (status, tag) in enumerate(rows)]
    misses = [each for each in suite if each["status"] != "passed"]
    tolerated = all(tolerates(miss, [parse_gate(gate) for gate in gates], False) for miss in misses)
    assert tolerated or exit_code(suite, gates=gates) != 0


@pytest.mark.parametrize(
    ("status", "gates", "has_baseline", "tolerated"),
    [
        ("failed", [], False, False),
        ("failed", [], True, True),
        ("failed", ["other:recall>=1"], False, True),
        ("error", ["recall>=1"], True, False),
        ("error", ["easy:errors<=1"], False, True),
        ("error", ["other:errors<=1"], False, False),
    ],
)
def test_what_is_left_to_the_gates(status, gates, has_baseline, tolerated):
    assert tolerates(record(status=status), [parse_gate(gate) for gate in gates], has_baseline) is tolerated
