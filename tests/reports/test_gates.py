import pytest

from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.reports.figures import gate_actual, gate_required
from pytest_tooltalk.reports.gates import parse_gate

from support.records import (
    counts,
    full_report,
    mistake,
    record,
    records,
    report,
    rubric,
    run_input,
    turn,
    usage,
)


def result(gate, suite):
    return report(suite, gates=[gate])["runs"][0]["gates"][0]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("success_rate>=0.8", (None, "success_rate", ">=", 0.8)),
        (" Success_Rate >= 80 % ", (None, "success_rate", ">=", 0.8)),
        ("calendar:incorrect_action_rate<=.05", ("calendar", "incorrect_action_rate", "<=", 0.05)),
        ("Video Images: errors==0", ("Video Images", "errors", "==", 0)),
        ("team:a>b:recall>0.5", ("team:a>b", "recall", ">", 0.5)),
        ("request_success_rate>=1", (None, "live.request_success_rate", ">=", 1)),
        ("by_position.2>=50%", (None, "live.by_position.2", ">=", 0.5)),
        ("requests<500", (None, "requests", "<", 500)),
        ("pass^k>=0.5", (None, "pass_k", ">=", 0.5)),
        ("causes.wrong argument<=2", (None, "causes.wrong_argument", "<=", 2)),
        ("rubric.Tone of voice>=4", (None, "rubric.tone_of_voice", ">=", 4)),
    ],
)
def test_a_gate_is_read(text, parts):
    assert parse_gate(text)[1:] == parts


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("sucess_rate>=0.8", "Did you mean 'success_rate'"),
        ("causes.lop<=0", "Did you mean 'causes.loop'"),
        ("roles.usr.tokens<=0", "Did you mean 'roles.user.tokens'"),
        ("defects.leek.after<=0", "Did you mean 'defects.leak.after'"),
        ("success_interval>=0.8", "There is no figure"),
        ("by_position.0>=0.8", "by_position.1"),
        ("xyzzy>1", "Common ones"),
        ("success_rate>=80", "Write 0.8 or 80%"),
        ("recall<=101%", "from 0 to 1"),
        ("errors<=5%", "not a rate"),
        ("rubric_mean>=0.8", "from 1 to 5"),
        ("success_rate", "Quote it"),
        *(
            (text, "one of >=")
            for text in ["", ":recall>=1", "recall=1", "recall=>1", "recall!=1", "recall>=nan", "errors<=inf"]
        ),
        ("recall>=-1", "a number"),
        ("recall>=0,8", "a number"),
        ("recall>=0.8 errors<=1", "a number"),
    ],
)
def test_a_malformed_gate_is_refused_with_advice(text, advice):
    with pytest.raises(BadOption) as refusal:
        parse_gate(text)
    assert advice in str(refusal.value)


@pytest.mark.parametrize("passed", [7, 29, 57, 58])
@pytest.mark.parametrize(
    ("sign", "held"), [(">=", True), ("<=", True), ("==", True), (">", False), ("<", False)]
)
def test_the_boundary_is_exact(passed, sign, held):
    suite = records("P" * passed + "F" * (100 - passed))
    assert result(f"success_rate{sign}{passed}%", suite)["held"] is held
    assert result(f"success_rate{sign}0.{passed:02}", suite)["held"] is held


def test_the_boundary_is_exact_for_latency():
    assert result("latency_median<=0.15", [record(usage={"assistant": usage(latencies=[0.1, 0.2])})])["held"]


def test_a_near_miss_shows_enough_digits():
    gate = result("success_rate>=66.67%", records("PPF"))
    assert (gate["held"], gate_required(gate), gate_actual(gate)) == (False, ">= 66.67%", "66.667%")


def test_a_scope_is_a_tag_or_a_plugin_in_any_case():
    suite = [record("a", tags=["Mail"]), record("b", "failed", plugins=["mail"]), record("c", "failed")]
    assert result("MAIL:success_rate>=0.5", suite)["actual"] == 0.5


@pytest.mark.parametrize(
    ("gate", "note"),
    [
        ("alram:errors<=0", "No conversation has the tag or plugin 'alram'. Did you mean 'alarm'?"),
        ("dialogue_success_rate>=0", "Nothing in this run defines live.dialogue_success_rate."),
        ("rubric.clarity<=5", "Nothing in this run defines rubric.clarity."),
        ("roles.judge.latency_p95<=5", "Nothing in this run defines roles.judge.latency_p95."),
        ("flaky<=0", "Nothing in this run defines flaky. It needs --tooltalk-repeats."),
    ],
)
def test_a_gate_on_nothing_is_missed(gate, note):
    outcome = result(gate, records("PP"))
    assert (outcome["held"], outcome["actual"], outcome["note"]) == (False, None, note)


@pytest.mark.parametrize(
    ("figure", "actual"),
    [
        ("flaky", 1),
        ("pass_k", 0.7),
        ("causes.wrong_argument", 3),
        ("causes.loop", 0),
        ("categories.incorrect_invocation", 3),
        ("tokens", 2420),
        ("roles.user.tokens", 220),
        ("roles.judge.requests", None),
        ("roles.fixer.requests", 0),
        ("latency_p95", 0.2),
        ("by_position.3", 0),
        ("live.user_requests", 6),
        ("faulty_drafts.after", 0),
        ("defects.leak.before", 6),
        ("defects.early_stop.after", 0),
        ("rubric_mean", 3.5),
        ("rubric.clarity", 3),
        ("rubric.efficiency.min", 4),
    ],
)
def test_nested_figures_can_be_gated(figure, actual):
    assert result(f"{figure}>=1", full_report()["runs"][0]["conversations"])["actual"] == actual


def test_a_missed_lowest_rating_names_its_conversation():
    suite = [record("kind", rubric=rubric(tone=5)), record("rude", rubric=rubric(tone=1))]
    verdict = report(suite, gates=["rubric.tone>=3", "rubric.tone.min>=2"])["verdict"]
    assert verdict["reasons"] == [
        "The gate rubric.tone.min>=2 was missed. The actual value is 1. Rated lowest: rude."
    ]


@pytest.mark.parametrize(
    ("figure", "actual"),
    [
        ("refused_actions", 2),
        ("false_reply_rate", 0.5),
        ("unverified_texts", 1),
        ("causes.false_reply", None),
    ],
)
def test_figures_about_words_and_refusals_exist_only_where_they_were_measured(figure, actual):
    unverified, warnings = [{"call": 0, "text": "Hi"}], [mistake("false reply")]
    turns = [
        turn(counts=counts(refused=2), false_reply=True, warnings=warnings, unverified=unverified),
        turn(false_reply=False),
        turn(false_reply=None),
    ]
    assert result(f"{figure}<=1", [record(turns=turns)])["actual"] == actual
    assert result(f"{figure}<=1", [record()])["actual"] is None


def test_a_total_cost_needs_the_assistants_share_and_an_unasked_judge_is_free():
    judged = [record(usage={"judge": usage()})]
    assert [result(f"{name}<=999", judged)["actual"] for name in ("tokens", "roles.judge.tokens")] == [
        None,
        110,
    ]
    assert result("roles.judge.tokens<=1", run_input([record()], judge="a-model"))["actual"] == 0


def test_newly_failing_is_counted_in_a_scope():
    suite = [record("a", "failed", tags=["mail"]), record("b", "failed"), record("c")]
    gates = ["newly_failing<=0", "mail:newly_failing<=0"]
    compared = report(suite, gates=gates, baseline=report([record(name) for name in "abc"]))
    assert [gate["actual"] for gate in compared["runs"][0]["gates"]] == [2, 1]
    assert result(gates[0], suite)["note"].endswith("It needs a baseline.")
