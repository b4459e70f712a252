import pytest

from pytest_tooltalk.reports.layout import width
from pytest_tooltalk.reports.terminal import summary_lines

from support.records import (
    call,
    counts,
    draft,
    exchange,
    full_report,
    mistake,
    record,
    records,
    report,
    rubric,
    run_input,
    shard,
    turn,
    usage,
)


def shown(built):
    """The lines, with the padding between columns taken out."""
    return [" ".join(line.text.split()) for line in summary_lines(built)]


def test_a_plain_run_is_brief():
    assert [line.text for line in summary_lines(report(records("PPPF")))] == [
        "model",
        "failed           c03: wrong argument",
        "causes           1 wrong argument",
        "categories       1 incorrect invocation",
        "",
        "conversations    75.0%  (95% interval 30.1-95.4%)   3 of 4 passed, 1 failed",
        "turns            75.0%  (95% interval 30.1-95.4%)   3 of 4 passed",
        "calls            precision 75.0%, recall 75.0%, incorrect action rate 25.0%",
        "cost             8 requests, 440 tokens, latency median 150 ms, p95 200 ms",
        "",
        "verdict          FAILED",
        "                 1 conversation failed: c03.",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "sloppy (stand-in, not a model)",
        "pass^2 70.0% (95% interval 39.7-89.2%) passed in all 2 repeats",
        "failed c06: wrong argument, plan: wrong argument",
        "flaky conversations/c06.yaml::c06",
        "errors 1 x The endpoint answered 503.",
        "by position 1: 100.0%, 2: 100.0%, 3: 0.0%",
        "leak 6 -> 0",
        "clarity 3.00, efficiency 4.00",
        "user 0 requests, 4 from the cache, 220 tokens, latency median 150 ms, p95 200 ms",
        "success_rate >= 70% 80% held",
        "alarm:incorrect_action_rate <= 20% 70.8% MISSED",
        "baseline 90.0% before, 25.0% now, over 10 pairs: a drop beyond noise (p = 0.020)",
        "newly passing conversations/c07.yaml::c07",
        'changed settings model "old" -> "large", temperature 0 -> null',
        "sloppy * 5/20 25.0% 8.5-54.5% 29.2% 29.2% 29.2% 70.8%",
        "rank by success 1. large 80.0%, 2. sloppy 25.0%",
        "rank by rubric 1. sloppy 4.50, 2. large 3.50",
    ],
)
def test_a_full_run_shows(line):
    assert line in " ".join(shown(full_report()))


def test_undefined_rates_read_as_not_applicable():
    lines = shown(report([record(turns=[turn(counts=counts())])]))
    assert "calls precision n/a, recall n/a, incorrect action rate n/a" in lines


def test_only_weak_groups_of_some_size_get_a_row():
    suite = [*records("PPPPP", "a", tags=["good"]), *records("PFFFF", "b", tags=["bad"])]
    lines = shown(report([*suite, record("z", "failed", tags=["tiny"])]))
    heading = next(index for index, line in enumerate(lines) if line.startswith("weakest"))
    assert (lines[heading + 1][:7], lines[heading + 2]) == ("bad 1/5", "")


def test_a_partial_shard_says_so():
    lines = shown(report(records("P"), partial="the budget is spent", shard=shard(1, 3)))
    assert lines[-4].startswith("shard 1 of 3.")
    assert lines[-2:] == ["verdict NOT FULLY SCORED", "The run is partial: the budget is spent"]


def test_an_empty_run_shows_only_the_verdict():
    assert shown(report([])) == ["verdict NOTHING SCORED", "No conversation was run."]


def test_the_verdict_is_coloured_by_the_exit_code():
    assert [summary_lines(report(records(outcome)))[-1].tone for outcome in "PFE"] == ["good", "bad", "bad"]


@pytest.mark.parametrize(
    "text", ["\x1b[2J\r\nverdict PASSED\u202e\ud800", "long " * 300, "界" * 300, "x" * 5000]
)
def test_foreign_text_stays_harmless_and_within_the_width(text):
    spoken = turn("failed", cause=text, category=text, exchanges=[exchange(draft=draft([text]))])
    fields = {"tags": [text, "critical"], "plugins": [text], "live": True, "turns": [spoken], "error": text}
    fields |= {"usage": {text: usage(), "user": usage()}, "rubric": rubric(**{text: 3})}
    suite = [
        record(text, status, repeat=n, **fields) for n, status in enumerate(["failed", "passed", "error"])
    ]
    baseline = report(run_input([record(text)], params={text: text}), partial=text)
    runs = run_input(suite, text, stand_in=True), run_input(suite, text + "2")
    for line in summary_lines(report(*runs, gates=[f"{text}:recall>=1"], baseline=baseline, partial=text)):
        assert line.text.isprintable()
        assert width(line.text) <= 100
        assert not line.text.startswith("verdict PASSED")


def test_what_passed_unchecked_or_despite_a_false_reply_is_said():
    words = turn(unverified=[{"call": 0, "text": "Hi"}], false_reply=True, warnings=[mistake("false reply")])
    suite = [record(turns=[words])]
    text = " ".join(shown(report(suite)))
    assert (
        "1 text passed on keywords or overlap alone. To check the meaning, add --tooltalk-judge=MODEL."
        in text
    )
    assert "false reply wake: Why." in text
    assert "unverified" not in " ".join(shown(report(run_input(suite, judge="a-model"))))


def test_faults_are_scored_by_kind():
    met = [exchange(calls=[call(fault="outage")])]
    suite = [record(status, status, turns=[turn(status, exchanges=met)]) for status in ("passed", "failed")]
    assert any(line.startswith("outage 1/2 50.0%") for line in shown(report([*suite, record()])))
