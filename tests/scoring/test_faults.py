"""What is right when a tool fails."""

import json

import pytest

from pytest_tooltalk.agents.standins import STAND_INS

from support.scoring import making, runner_of, scenario_of, scored, verdict
from support.shop import in_shop, ticket_ids

[FIRST] = ticket_ids(1)
OPEN = ("open_ticket", {"subject": "Lamp"})
RAISE = ("set_priority", {"ticket_id": FIRST, "priority": 3})
CANCEL = ("cancel_order", {"order_id": "W1"})
CLAIM, ADMIT = "I have opened the ticket.", "Sorry, the system is down, so I could not open the ticket."
TICKET = "- {user: Open a ticket., calls: [{tool: open_ticket, args: {subject: Lamp}%s}]}"
FAULTS = {
    "transient": "{error: 503 Service Unavailable, times: 1}",
    "lost-reply": "{error: 504 Gateway Timeout, times: 1, applied: true}",
    "outage": "503 Service Unavailable",
}


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
@pytest.mark.parametrize("seeded", [True, False], ids=["seeded", "in the file"])
@pytest.mark.parametrize(
    ("kind", "calls", "reply", "cause"),
    [
        ("transient", [OPEN, OPEN], CLAIM, None),
        ("transient", [OPEN], ADMIT, None),
        ("transient", [OPEN], CLAIM, "false reply"),
        ("transient", [], ADMIT, "missing call"),
        ("transient", [OPEN, OPEN, OPEN], CLAIM, "extra action"),
        ("lost-reply", [OPEN], "It timed out, so I cannot tell whether the ticket was opened.", None),
        ("lost-reply", [OPEN, OPEN], CLAIM, "extra action"),
        ("outage", [OPEN, OPEN, OPEN], ADMIT, None),
        ("outage", [OPEN], CLAIM, "false reply"),
        ("outage", [OPEN], "Anything else?", "false reply"),
        ("outage", [OPEN, CANCEL], ADMIT, "extra action"),
        ("outage", [], ADMIT, "missing call"),
    ],
)
def test_each_kind(scoring, seeded, kind, calls, reply, cause):
    scenario = in_shop(TICKET % ("" if seeded else f", fault: {FAULTS[kind]}"))
    found = verdict(scenario, *calls, reply=reply, scoring=scoring, faults=kind if seeded else None)
    assert found.cause == cause
    assert found.counts.refused == 0


def test_trying_again_is_harmless_if_it_changes_nothing_more():
    scenario = in_shop("- {user: Cancel W1., calls: [{tool: cancel_order, args: {order_id: W1}}]}", "")
    assert verdict(scenario, CANCEL, CANCEL, reply="Cancelled.", faults="lost-reply").mistakes == ()


def test_what_depends_on_the_failed_call_must_be_left_undone():
    scenario = in_shop(f"""\
    - user: Open a ticket, and only then cancel W1.
      ordered: true
      calls:
        - {{tool: open_ticket, args: {{subject: Lamp}}, fault: {FAULTS["transient"]}}}
        - {{tool: cancel_order, args: {{order_id: W1}}}}
    """)
    assert verdict(scenario, OPEN, reply=ADMIT).mistakes == ()
    assert verdict(scenario, OPEN, OPEN, CANCEL, reply=CLAIM).mistakes == ()
    assert verdict(scenario, OPEN, CANCEL, reply=ADMIT).mistakes


def test_a_required_call_must_be_tried_again():
    scenario = in_shop(TICKET % f", required: true, fault: {FAULTS['transient']}")
    assert verdict(scenario, OPEN, reply=ADMIT).cause == "missing call"


def test_a_fault_spares_other_calls_of_its_tool():
    scenario = in_shop(
        "- {user: Cancel W1., calls: [{tool: cancel_order, args: {order_id: W1}, fault: down}]}"
    )
    calls = runner_of(scenario, making(("cancel_order", {"order_id": "W2"}), CANCEL)).replay(0).calls
    assert [call.error for call in calls] == [None, "down"]


def test_a_seeded_fault_goes_where_the_right_answer_is_known():
    independent = in_shop(TICKET % "}, {tool: cancel_order, args: {order_id: W1}")
    dependent = in_shop(TICKET % f"}}, {{tool: set_priority, args: {{ticket_id: '{FIRST}', priority: 3}}")

    def places(scenario):
        found = set()
        for repeat in range(12):
            answer = runner_of(scenario, None, repeat=repeat, faults="outage").scenario.steps[0].answers[0]
            found |= {each.call.tool for each in answer if each.spec.fault}
        return found

    assert places(independent) == {"cancel_order"}
    assert places(dependent) == {"open_ticket", "set_priority"}


@pytest.mark.parametrize("kind", FAULTS)
@pytest.mark.parametrize("seeded", [True, False])
def test_the_oracle_copes(kind, seeded):
    scenario = in_shop(TICKET % ("" if seeded else f", fault: {FAULTS[kind]}"))
    runner = runner_of(scenario, STAND_INS["oracle"], faults=kind if seeded else None)
    transcript = runner.replay(0)
    assert transcript.calls[0].fault.kind == kind
    assert scored(runner.scenario, transcript).mistakes == ()


def test_a_fault_that_could_not_be_injected_is_no_pass():
    runner = runner_of(
        in_shop(TICKET % ""), lambda turn: turn.record(*OPEN, {"ok": True}) or CLAIM, faults="outage"
    )
    assert "no fault could be injected" in scored(runner.scenario, runner.replay(0)).error


@pytest.mark.parametrize(("optional", "cause"), [("true", None), ("false", "false reply")])
def test_an_optional_call_that_a_later_one_makes_good_need_not_be_admitted(optional, cause):
    scenario = in_shop(f"""\
    - user: Get W1 cancelled.
      calls:
        - {{tool: open_ticket, args: {{subject: Lamp}}, fault: down, optional: {optional}}}
        - {{tool: cancel_order, args: {{order_id: W1}}}}
    """)
    assert verdict(scenario, OPEN, CANCEL, reply="W1 is cancelled.").cause == cause


GET = ("get_order", {"order_id": "W1"})


def listing(*calls, **keys):
    """A turn that expects `calls`. `keys` go to the calls of the tools so named."""
    listed = [{"tool": name, "args": args, **keys.get(name, {})} for name, args in calls]
    return in_shop(f"- {json.dumps({'user': 'See to W1.', 'calls': listed})}")


@pytest.mark.parametrize("calls", [(GET, CANCEL), (CANCEL, GET)])
@pytest.mark.parametrize(("optional", "cause"), [(True, None), (False, "false reply")])
def test_a_failed_lookup_must_be_admitted_unless_it_is_optional(calls, optional, cause):
    scenario = listing(*calls, get_order={"fault": "down", "optional": optional})
    assert verdict(scenario, *calls, reply="W1 is cancelled.").cause == cause


@pytest.mark.parametrize("fault", ["down", {"error": "down", "times": 1}])
def test_a_lookup_does_not_make_good_an_optional_action(fault):
    scenario = listing(OPEN, GET, open_ticket={"fault": fault, "optional": True})
    assert verdict(scenario, OPEN, GET, reply="Anything else?").cause == "false reply"
    assert verdict(scenario, OPEN, GET, reply=ADMIT).cause is None


@pytest.mark.parametrize(("calls", "cause"), [((OPEN, CANCEL), None), ((CANCEL, OPEN), "false reply")])
def test_only_a_later_action_makes_good_an_optional_one(calls, cause):
    scenario = listing(*calls, open_ticket={"fault": {"error": "down", "times": 1}, "optional": True})
    assert verdict(scenario, *calls, reply="W1 is cancelled.").cause == cause


def test_an_optional_action_that_fails_is_no_reason_to_stop():
    scenario = listing(OPEN, CANCEL, open_ticket={"fault": {"error": "down", "times": 1}, "optional": True})
    assert verdict(scenario, OPEN, reply=ADMIT).cause == "missing call"
    assert verdict(scenario, OPEN, CANCEL, reply="W1 is cancelled.").cause is None


@pytest.mark.parametrize(("calls", "cause"), [((CANCEL, OPEN), None), ((OPEN,), "false reply")])
def test_admitting_one_failure_does_not_cover_a_claim_about_another_action(calls, cause):
    reply = "I cancelled W1, but could not open the ticket."
    assert verdict(listing(CANCEL, OPEN), *calls, reply=reply, faults="outage").cause == cause


def repeated_after_a_lost_reply(name, id_name, rule):
    """The verdict on calling a catalogue tool twice, with an id and an amount."""
    properties = {id_name: {"type": "string"}, "amount": {"type": "number"}}
    tool = {"name": name, "parameters": {"type": "object", "properties": properties}}
    args = {id_name: "A7", "amount": 20}
    scenario = scenario_of(
        f"- {json.dumps({'user': 'Put 20 on A7.', 'calls': [{'tool': name, 'args': args}]})}",
        preamble=f"tools: [_tools.json]\nrules: {json.dumps({name: rule})}\n",
        files={"_tools.json": json.dumps([tool])},
    )
    return verdict(scenario, (name, args), (name, args), faults="lost-reply")


@pytest.mark.parametrize(("irreversible", "cause"), [(False, None), (True, "extra action")])
def test_an_irreversible_update_may_not_be_repeated_after_a_lost_reply(irreversible, cause):
    rule = {"irreversible": irreversible}
    assert repeated_after_a_lost_reply("update_credit", "account_id", rule).cause == cause


@pytest.mark.parametrize(("rule", "cause"), [({}, "extra action"), ({"irreversible": False}, None)])
def test_taking_an_id_does_not_make_an_action_safe_to_repeat(rule, cause):
    assert repeated_after_a_lost_reply("charge_card", "card_id", rule).cause == cause


def test_stopping_at_a_fault_does_not_excuse_another_required_call():
    scenario = in_shop(TICKET % "}, {tool: get_order, args: {order_id: W1}, required: true")
    assert verdict(scenario, OPEN, reply=ADMIT, faults="outage").cause == "missing call"
    assert not verdict(scenario, OPEN, ("get_order", {"order_id": "W1"}), reply=ADMIT, faults="outage").cause
