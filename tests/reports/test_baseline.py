import pytest

from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.reports.baseline import check_baseline

from support.records import record, records, report, run_input, shard, turn


def compared(before, after, **baseline_options):
    return report(after, baseline=report(before, **baseline_options))["runs"][0]["baseline"]


def names(ids):
    return [key.partition("::")[2] for key in ids]


@pytest.mark.parametrize(("lost", "held"), [(0, True), (4, True), (5, False)])
def test_only_a_significant_drop_is_a_miss(lost, held):
    comparison = compared(records("P" * 10), records("F" * lost + "P" * (10 - lost)))
    assert (comparison["held"], comparison["p_value"]) == (held, pytest.approx(0.5**lost))
    assert (comparison["before"], comparison["after"]) == (1, (10 - lost) / 10)


def test_an_improvement_holds():
    assert compared(records("F" * 20), records("P" * 20))["held"]


def test_changes_are_named():
    after = [record("c00", "failed"), record("c01"), record("c02", digest="d2"), record("new")]
    comparison = compared(records("PFPP"), after)
    lists = {
        key: names(comparison[key])
        for key in ("newly_failing", "newly_passing", "edited", "added", "removed")
    }
    assert list(lists.values()) == [["c00"], ["c01"], ["c02"], ["new"], ["c03"]]


def test_editing_conversations_does_not_hide_their_regression():
    comparison = compared(records("P" * 6), records("F" * 6, digest="d2"))
    assert (comparison["held"], len(comparison["edited"])) == (False, 6)


def test_errors_on_either_side_are_left_out_of_the_pairs():
    comparison = compared(records("PEPPPPPP"), records("PFEEEEEE"))
    assert (comparison["pairs"], comparison["newly_failing"], len(comparison["unscored"])) == (1, [], 7)


def test_repeats_of_one_conversation_are_one_piece_of_evidence():
    comparison = compared(records(["P" * 20] * 6), records(["F" * 20] + ["P" * 20] * 5))
    assert (comparison["held"], comparison["p_value"]) == (True, pytest.approx(0.5))


def test_unequal_repeats_do_not_fake_a_drop():
    # An unchanged assistant that passes four times in five: one try on one side, five on the other.
    comparison = compared(records("P" * 8), records(["PPPPF"] * 8))
    assert comparison["held"]
    assert comparison["notes"] == ["The numbers of repeats differ, so each side is judged on 1 repeat."]


def test_a_moved_conversation_is_known_by_its_name_unless_that_is_ambiguous():
    before = [record("a"), record("twin", file="x.yaml"), record("twin", file="y.yaml")]
    after = [record("a", "failed", file="moved.yaml"), record("twin", file="z.yaml")]
    comparison = compared(before, after)
    assert (comparison["newly_failing"], comparison["added"]) == (["moved.yaml::a"], ["z.yaml::twin"])
    assert comparison["removed"] == ["x.yaml::twin", "y.yaml::twin"]


def test_changed_settings_are_flagged():
    before = run_input(records("P"), "old", tools="all", docs=True)
    after = run_input(records("P"), "new", tools="all")
    assert compared(before, after)["settings"] == {
        "docs": {"before": True, "after": None},
        "model": {"before": "old", "after": "new"},
    }


def test_no_pairs_is_a_miss():
    verdict = report(records("PP", prefix="other"), baseline=report(records("PP")))["verdict"]
    assert verdict["exit_code"] == 1
    assert "no conversation was scored in both" in verdict["reasons"][0]


@pytest.mark.parametrize(("before", "warned"), [("PPPP", True), ("PPPPFFFF", True), ("PPPPP", False)])
def test_too_few_pairs_are_said_aloud(before, warned):
    notes = compared(records(before), records("F" * len(before)))["notes"]
    assert any("Too few pairs" in note for note in notes) is warned


def test_a_baseline_that_is_not_a_whole_real_run_is_flagged():
    before = run_input(records("PPPPP"), stand_in=True)
    notes = " ".join(compared(before, records("PPPPP"), partial="budget spent", shard=shard(1, 3))["notes"])
    assert all(words in notes for words in ("budget spent", "shard 1 of 3", "stand-in"))


def test_runs_are_paired_by_label_or_with_a_lone_run():
    a, b = run_input(records("PP"), "a"), run_input(records("PF"), "b")
    assert [run["baseline"]["label"] for run in report(b, a, baseline=report(a, b))["runs"]] == ["b", "a"]
    assert [run["baseline"]["label"] for run in report(b, a, baseline=report(a))["runs"]] == ["a", "a"]
    check_baseline(report(a), ["x", "y"])
    with pytest.raises(BadOption, match=r"no run labelled 'c' \(it has a, b\)"):
        check_baseline(report(a, b), ["a", "c"])


@pytest.mark.parametrize("runs", [[], [[]], [records("EE")]])
def test_a_baseline_with_nothing_scored_is_refused(runs):
    with pytest.raises(BadOption, match="The baseline"):
        check_baseline(report(*runs), ["model"])


def test_a_setting_that_an_older_release_lacked_or_spelt_out_is_no_change():
    old = run_input(records("P"), scoring="strict", max_calls=25)
    unset = {"scoring": None, "max_calls": None, "faults": None}
    assert compared(old, run_input(records("P"), **unset))["settings"] == {}
    assert list(compared(old, run_input(records("P"), **unset | {"faults": "outage"}))["settings"]) == [
        "faults"
    ]


@pytest.mark.parametrize(
    ("before", "options", "held"),
    [
        ("PPEEEE", {}, False),
        ("PPPEEE", {}, True),
        ("PP", {}, True),
        ("PP", {"partial": "interrupted"}, False),
        ("PP", {"shard": shard(1, 3, total=6)}, False),
    ],
)
def test_half_of_the_smaller_side_must_be_paired(before, options, held):
    assert compared(records(before), records("PPPPPP"), **options)["held"] is held


def test_a_wrong_answer_before_an_error_stays_in_the_pairs():
    later = record(status="failed", error="It broke.", turns=[turn("failed"), turn("error")])
    assert len(compared([record()], [later])["newly_failing"]) == 1


@pytest.mark.parametrize("later", [records("FFFFFF"), records("PP", prefix="new")], ids=["drop", "no pairs"])
def test_a_shard_that_confirms_leaves_the_whole_suite_to_merge(later):
    confirming, baseline = run_input(later)._replace(extra_runs=[]), report(records("PPPPPP"))
    assert report(confirming, baseline=baseline, shard=shard(1, 2))["verdict"]["exit_code"] == 0
    assert report(confirming, baseline=baseline)["verdict"]["exit_code"] == 1
