import pytest

from pytest_tooltalk.reports import figures
from pytest_tooltalk.reports.summary import summarise, summarise_by

from support.records import counts, draft, exchange, record, records, rubric, turn, usage


def test_errors_stay_in_the_denominators_and_are_not_failures():
    summary = summarise(records("PPFE"))
    assert [summary[key] for key in ("conversations", "passed", "failed", "errors")] == [4, 2, 1, 1]
    assert summary["success_rate"] == summary["turn_success_rate"] == summary["recall"] == 0.5
    assert summary["causes"] == {"wrong argument": 1}
    assert summary["categories"] == {"incorrect invocation": 1}


def test_call_rates_are_pooled_over_turns():
    many = turn(counts=counts(calls=9, useful=3, expected=4, found=3, actions=4, incorrect=1))
    summary = summarise([record("a", turns=[many]), record("b")])
    assert (summary["precision"], summary["recall"], summary["incorrect_action_rate"]) == (0.4, 0.8, 0.2)


def test_undefined_figures_are_none():
    summary = summarise([record(turns=[turn(counts=counts())], usage={})])
    undefined = ["precision", "recall", "incorrect_action_rate", "latency_median", "rubric_mean"]
    assert [summary[key] for key in undefined] == [None] * 5
    assert summary["live"]["request_success_rate"] is summary["live"]["dialogue_success_rate"] is None
    assert summary["live"]["by_position"] == []
    assert summarise([])["success_rate"] is None


def test_repeats_give_pass_k_and_flaky_conversations():
    summary = summarise(records(["PPP", "PFP", "FFF", "PEP"]))
    assert (summary["conversations"], summary["repeats"], summary["pass_k"]) == (12, 3, 0.25)
    assert summary["flaky"] == ["conversations/c01.yaml::c01"]


def test_pass_k_leaves_out_a_conversation_whose_repeats_were_cut_short():
    assert summarise(records(["PPP", "PFP", "P"]))["pass_k"] == 0.5


def test_turns_of_one_conversation_are_not_independent():
    long = [
        record(name, status, turns=[turn(status)] * 9) for name, status in [("a", "passed"), ("b", "failed")]
    ]
    summary = summarise(long)
    assert summary["turn_success_interval"] == pytest.approx(summary["success_interval"])


def test_causes_come_commonest_first():
    turns = [
        turn("failed", cause=cause) for cause in ["loop", "missing call", "missing call", "extra action"]
    ]
    causes = summarise([record(status="failed", turns=turns)])["causes"]
    assert list(causes.items()) == [("missing call", 2), ("extra action", 1), ("loop", 1)]


def test_cost_is_counted_overall_and_by_role():
    spent = {"user": usage(requests=0, cached=1, latencies=[9.0]), "assistant": usage()}
    summary = summarise([record("a", usage=spent), record("b")])
    assert (summary["requests"], summary["cached"], summary["tokens"]) == (4, 1, 330)
    assert (summary["latency_median"], summary["latency_p95"]) == (0.2, 7.24)
    assert summary["roles"]["assistant"]["latency_median"] == 0.15
    assert summary["roles"]["user"]["prompt_tokens"] == 100


def test_live_figures_come_from_live_dialogues_only():
    first = [turn(asked_first=True), turn("failed"), turn("error")]
    second = [turn(asked_first=False), turn()]
    dialogues = [record("a", "error", live=True, turns=first), record("b", live=True, turns=second)]
    live = summarise([*dialogues, *records("PPP")])["live"]
    assert (live["request_success_rate"], live["dialogue_success_rate"]) == (0.6, 0.5)
    assert live["by_position"] == [1, 0.5, 0]
    assert live["asked_first_rate"] == 0.5


def test_defects_are_counted_by_turn_before_and_after_fixing():
    drafts = [draft(["leak", "leak", "role"]), draft(["leak"], ["invention"]), draft(), None]
    dialogue = record(live=True, turns=[turn(exchanges=[exchange(draft=each) for each in drafts])])
    live = summarise([dialogue])["live"]
    assert (live["drafts"], live["faulty_drafts"]) == (3, {"before": 2, "after": 1})
    assert live["defects"] == {
        "invention": {"before": 0, "after": 1},
        "leak": {"before": 2, "after": 0},
        "role": {"before": 1, "after": 0},
    }


def test_rubric_means_leave_out_unrated_conversations():
    rated = [record("a", rubric=rubric(tone=5, pace=2)), record("b", rubric=rubric(tone=4, pace=1))]
    summary = summarise([*rated, record("c")])
    assert (summary["rated"], summary["rubric_mean"], summary["rubric"]) == (2, 3, {"tone": 4.5, "pace": 1.5})


def test_a_conversation_counts_once_under_each_of_its_tags_whatever_their_case():
    groups = summarise_by(
        "tags", [record("a", tags=["Easy", "easy", "x"]), record("b", "failed", tags=["EASY"])]
    )
    assert {tag: group["success_rate"] for tag, group in groups.items()} == {"Easy": 0.5, "x": 1}


def test_rounding_never_shows_a_perfect_score_that_was_not():
    shown = [figures.percent(rate) for rate in (None, 0, 0.00001, 0.795, 0.99999, 1)]
    assert shown == ["n/a", "0.0%", "0.1%", "79.5%", "99.9%", "100.0%"]


def test_tied_runs_share_a_rank():
    ranks = figures.ranked({"a": 0.5, "b": 0.9, "c": 0.9, "d": None})
    assert ranks == [(1, "b", 0.9), (1, "c", 0.9), (3, "a", 0.5)]
