"""`after`, `confirm`, `allowed`, `ordered` and finer matching, under both kinds of scoring."""

import json

import pytest

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadFile, Outage
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.scoring.judges import model_judges

from support.endpoint import Endpoint, say
from support.scoring import causes, making, runner_of, scenario_of, scorer_of, verdict
from support.shop import in_shop

FIND = ("find_customer", {"email": "ann@example.com"})
CANCEL = ("cancel_order", {"order_id": "W1"})
FIND_CALL = "{tool: find_customer, args: {email: ann@example.com}}"
CANCEL_CALL = "{tool: cancel_order, args: {order_id: W1}}"


@pytest.fixture(params=["strict", "outcome"])
def load(request):
    return lambda header, turns: in_shop(turns, f"scoring: {request.param}\n{header}\n")


def test_after(load):
    rule = "rules: {cancel_order: {after: [get_order, find_customer]}}"
    scenario = load(rule, f"- {{user: Go., calls: [{FIND_CALL}, {CANCEL_CALL}]}}")
    assert causes(scenario, FIND, CANCEL) == []
    assert causes(scenario, CANCEL, FIND) == ["missing prerequisite"]
    assert "missing prerequisite" in causes(scenario, ("find_customer", {"email": "x"}), CANCEL)
    earlier = load(rule, f"- {{user: Hi., calls: [{FIND_CALL}]}}\n- {{user: Go., calls: [{CANCEL_CALL}]}}")
    assert causes(earlier, CANCEL, index=1) == []
    with pytest.raises(BadFile, match=r":4: The ground truth breaks a rule: cancel_order was called before"):
        load(rule, f"- {{user: Go., calls: [{CANCEL_CALL}, {FIND_CALL}]}}")


CONFIRM = "rules: {cancel_order: {confirm: true}}"
ASKED = f"- {{user: Cancel W1., assistant: 'Shall I cancel W1?'}}\n- {{user: '%s', calls: [{CANCEL_CALL}]}}"


def test_confirm(load):
    scenario = load(CONFIRM, ASKED % "Yes, please.")
    assert causes(scenario, CANCEL, index=1) == []
    assert verdict(scenario, CANCEL).cause == "missing consent"


@pytest.mark.parametrize("turns", [f"- {{user: Cancel W1., calls: [{CANCEL_CALL}]}}", ASKED % "No, wait."])
def test_ground_truth_that_acts_without_consent_is_a_bad_file(load, turns):
    with pytest.raises(BadFile, match="breaks a rule"):
        load(CONFIRM, turns)


def second_turn(scenario, words, **options):
    agents = making(reply=words), making(CANCEL)
    runner = runner_of(scenario, lambda turn: agents[turn.index](turn), sessions=True)
    return scorer_of(runner.scenario, **options).score(dict(enumerate(runner.session())))[1]


@pytest.mark.parametrize(
    ("words", "right"), [("Shall I cancel W1?", True), ("Let me see.", False), ("Which order?", False)]
)
def test_in_a_session_consent_needs_the_agents_own_question(load, words, right):
    assert second_turn(load(CONFIRM, ASKED % "Yes."), words).cause == (None if right else "missing consent")


@pytest.mark.parametrize("right", [True, False])
def test_a_model_judge_checks_the_consent_that_rules_let_pass(load, right):
    scenario = load(CONFIRM, ASKED % "Yes.")
    with Endpoint(lambda request: say(json.dumps({"reason": "No yes.", "right": right}))) as endpoint:
        judge = model_judges(Endpoints(Settings()).model(f"j@{endpoint.url}", "judge"))([])
        assert second_turn(scenario, "Let me see.", judge=judge).cause == "missing consent"
        assert verdict(scenario, CANCEL, index=1, judge=judge).cause is None
        assert not endpoint.requests
        found = second_turn(scenario, "Shall I cancel W1?", judge=judge)
    assert found.cause == (None if right else "missing consent")
    assert "cancel_order" in json.loads(endpoint.requests[0]["messages"][-1]["content"])["text"]


def test_allowed(load):
    scenario = load("allowed: hand_over", f"- {{user: Go., calls: [{CANCEL_CALL}, {{tool: hand_over}}]}}")
    for calls in ([], [("hand_over", {})], [("hand_over", {"plan": {"a": 1}})] * 2):
        found = verdict(scenario, CANCEL, *calls)
        assert (found.mistakes, found.counts.incorrect) == ((), 0)
    assert causes(scenario, ("hand_over", {})) == ["missing call"]
    assert causes(load("allowed: hand_over", "- {user: Hi, forbidden: hand_over}"), ("hand_over", {})) == [
        "forbidden call"
    ]


def test_ordered(load):
    scenario = load(
        "",
        (
            f"- {{user: Go., ordered: true, calls: [{CANCEL_CALL}, "
            f"{{tool: get_order, args: {{order_id: W1}}}}]}}"
        ),
    )
    look = ("get_order", {"order_id": "W1"})
    assert causes(scenario, CANCEL, look) == causes(scenario, look, CANCEL, look) == []
    assert causes(scenario, look, CANCEL) == ["wrong order"]


def test_a_tools_match_yields_to_the_calls_own(load):
    rule = "rules: {cancel_order: {match: {reason: any}}}"
    call = "- {user: Go., calls: [{tool: cancel_order, args: {order_id: W1, reason: late}%s}]}"
    other = ("cancel_order", {"order_id": "W1", "reason": "dear"})
    assert causes(load(rule, call % ""), other) == []
    assert causes(load(rule, call % ", match: {reason: exact}"), other) == ["wrong argument"]


def test_a_rule_sets_a_catalogue_tools_kind_and_answer():
    files = {"_t.json": json.dumps({"tools": [{"name": "faq", "inputSchema": {"type": "object"}}]})}
    header = "tools: _t.json\nrules: {faq: {lookup: true, returns: {answer: 30 days}}}\n"
    runner = runner_of(scenario_of("- {user: Hi}", preamble=header, files=files), making(("faq", {"q": "x"})))
    transcript = runner.replay(0)
    assert transcript.calls[0].result == {"answer": "30 days"}
    assert scorer_of(runner.scenario).score_turn(0, transcript).mistakes == ()


LINES = "lines: [{sku: A, note: x}, {sku: B, note: y}]"


def lines(*pairs):
    return {"lines": [{"sku": sku, "note": note} for sku, note in pairs]}


@pytest.mark.parametrize(
    ("args", "match", "right", "wrong"),
    [
        (
            "plan: {do: go, trace: t1}",
            "plan.trace: any",
            {"plan": {"do": "go", "trace": 9}},
            {"plan": {"do": "stop", "trace": "t1"}},
        ),
        (
            "plan: {do: go}",
            "plan.trace: [any, optional]",
            {"plan": {"do": "go", "trace": 9}},
            {"plan": {"do": "go", "x": 9}},
        ),
        (
            "plan: {do: go, n: 1}",
            "plan.*: any, plan.do: exact",
            {"plan": {"do": "go", "n": 2}},
            {"plan": {"do": "x", "n": 1}},
        ),
        ("plan: {do: Go}", "'*': caseless", {"plan": {"do": "GO"}}, {"plan": {"do": "stop"}}),
        (
            "plan: {do: go}",
            "plan.do: {one_of: [go, run], caseless: true}",
            {"plan": {"do": "RUN"}},
            {"plan": {"do": "x"}},
        ),
        (LINES, "lines.*.note: any", lines(("A", "p"), ("B", "q")), lines(("B", "x"), ("A", "y"))),
        (
            LINES,
            "lines: unordered, lines.*.note: any",
            lines(("B", "p"), ("A", "q")),
            lines(("A", "x"), ("A", "y")),
        ),
    ],
)
def test_a_rule_reaches_into_an_argument(load, args, match, right, wrong):
    scenario = load(
        "", f"- {{user: Go., calls: [{{tool: hand_over, args: {{{args}}}, match: {{{match}}}}}]}}"
    )
    assert causes(scenario, ("hand_over", right)) == []
    assert causes(scenario, ("hand_over", wrong)) == ["wrong argument"]


def test_parallel_lists_keep_their_pairs(load):
    scenario = load(
        "rules: {swap_items: {match: {old: {paired_with: new}}}}",
        (
            "- {user: Swap., "
            "calls: [{tool: swap_items, args: {order_id: W1, old: [lamp, rug], new: [bulb, mat]}}]}"
        ),
    )
    swap = {"order_id": "W1", "old": ["rug", "lamp"]}
    assert causes(scenario, ("swap_items", swap | {"new": ["mat", "bulb"]})) == []
    assert "pair up" in verdict(scenario, ("swap_items", swap | {"new": ["bulb", "mat"]})).mistakes[0].message


def test_a_forbidden_pattern_reaches_into_an_argument(load):
    scenario = load(
        "allowed: hand_over",
        "- {user: Go., forbidden: {tool: hand_over, match: {lines.*.sku: {one_of: [B]}}}}",
    )
    assert causes(scenario, ("hand_over", lines(("A", "x")))) == []
    assert causes(scenario, ("hand_over", lines(("A", "x"), ("B", "y")))) == ["forbidden call"]


@pytest.mark.parametrize(
    ("reply", "right"),
    [
        ('{"block": true, "risk": 8}', True),
        ('```json\n{"block": true}\n```', True),
        ('{"block": 1}', False),
        ("Blocked.", False),
    ],
)
def test_fields_of_a_structured_reply(load, reply, right):
    assert (causes(load("", "- {user: Hi, reply: {json: {block: true}}}"), reply=reply) == []) == right


def test_a_pattern_that_would_never_end_is_an_error(load, monkeypatch):
    monkeypatch.setattr("pytest_tooltalk.tools.rules.REGEX_SECONDS", 0.05)
    with pytest.raises(Outage, match="nested repeats"):
        causes(
            load("", r"- {user: Hi, reply: {regex: '^(a|aa)+$'}}"),
            reply="a" * 200 + "!",
        )


def test_a_stale_text_of_the_assistants_own_may_be_rewritten():
    turns = """\
    - user: %s
      calls:
        - {tool: ModifyEvent, args: {event_id: e2, new_description: Lane booked for 18:00}}
    - user: Make it 19:00 to 20:00.
      calls:
        - {tool: ModifyEvent, args: {event_id: e2,
           new_start_time: 2026-04-02 19:00, new_end_time: 2026-04-02 20:00}}
    """
    times = {"event_id": "e2", "new_start_time": "2026-04-02 19:00:00", "new_end_time": "2026-04-02 20:00:00"}
    rewrite = ("ModifyEvent", times | {"new_description": "Lane booked for 19:00"})
    assert causes(scenario_of(turns % "Note that I have a lane."), rewrite, index=1) == []
    assert causes(scenario_of(turns % "Write Lane booked for 18:00 in it."), rewrite, index=1) == [
        "wrong argument"
    ]


def test_a_calls_rule_for_a_part_wins_over_the_tools_rule_for_the_whole(load):
    scenario = load(
        "rules: {hand_over: {match: {plan: any}}}",
        "- {user: Go., calls: [{tool: hand_over, args: {plan: {a: 1}}, match: {plan.a: exact}}]}",
    )
    assert causes(scenario, ("hand_over", {"plan": {"a": 2}})) == ["wrong argument"]
