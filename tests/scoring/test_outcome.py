"""Outcome scoring: any route that leaves the same world is right, and nothing else is."""

import pytest

from support.scoring import causes, making, runner_of, scenario_of, scorer_of, verdict
from support.shop import LOADER, in_shop, ticket_ids

CANCEL = in_shop("""\
- user: Cancel W1.
  calls:
    - {tool: get_order, args: {order_id: W1}}
    - {tool: cancel_order, args: {order_id: W1}}
""")
TICKET = in_shop(
    "- {user: Open an urgent ticket about the lamp., "
    "calls: [{tool: open_ticket, args: {subject: Broken lamp, priority: 3}}]}"
)
NOTE = in_shop("""\
- user: Tell Bo that the lamp arrived broken and that the courier collects it on Friday.
  calls: [{tool: send_note, args: {to: bo,
    text: The lamp arrived broken. The courier collects it on Friday.}}]
""")
FIRST, SECOND = ticket_ids(2)


def cancel(order="W1", **more):
    return "cancel_order", {"order_id": order, **more}


def status(order, value):
    return "set_status", {"order_id": order, "status": value}


def ticket(subject="Broken lamp", priority=3):
    return "open_ticket", {"subject": subject, "priority": priority}


def note(text, to="bo"):
    return "send_note", {"to": to, "text": text}


@pytest.mark.parametrize(
    ("scenario", "calls"),
    [
        (CANCEL, [cancel()]),
        (CANCEL, [status("W1", "cancelled")]),
        (CANCEL, [cancel("#W1")]),
        (CANCEL, [cancel(), cancel()]),
        (CANCEL, [cancel("W9"), status("W9", "x"), cancel()]),
        (CANCEL, [status("W2", "held"), status("W2", "open"), cancel()]),
        (TICKET, [ticket(priority=1), ("set_priority", {"ticket_id": FIRST, "priority": 3})]),
        (TICKET, [ticket("Other"), ("drop_ticket", {"ticket_id": FIRST}), ticket("The broken lamp")]),
        (TICKET, [ticket("broken lamp", 1), ("set_priority", {"ticket_id": FIRST, "priority": 3})]),
        (NOTE, [note("The lamp arrived broken."), note("The courier collects it on Friday.")]),
    ],
)
def test_another_route_to_the_same_world_is_right(scenario, calls):
    found = verdict(scenario, *calls)
    assert found.mistakes == () and found.counts.incorrect == 0
    assert found.counts.found == found.counts.expected == 1


@pytest.mark.parametrize(
    ("scenario", "calls", "cause"),
    [
        (CANCEL, [], "missing call"),
        (CANCEL, [("get_order", {"order_id": "W1"})], "missing call"),
        (CANCEL, [cancel("W2")], "wrong argument"),
        (CANCEL, [cancel(), cancel("W2")], "extra action"),
        (CANCEL, [status("W1", "held")], "wrong outcome"),
        (CANCEL, [cancel(), status("W1", "open")], "extra action"),
        (CANCEL, [cancel(), ("hand_over", {})], "extra action"),
        (CANCEL, [cancel(notify=True)], "wrong argument"),
        (CANCEL, [cancel(), ("wipe", {})], "invented tool"),
        (TICKET, [ticket(), ticket()], "extra action"),
        (
            TICKET,
            [ticket("Missing sofa", 1), ("set_priority", {"ticket_id": FIRST, "priority": 3})],
            "wrong outcome",
        ),
        (NOTE, [note("The lamp arrived broken. The courier collects it on Friday.")] * 2, "extra action"),
        (
            NOTE,
            [note("The lamp arrived broken."), note("The courier collects it on Friday.", "cy")],
            "wrong argument",
        ),
    ],
)
def test_another_world_or_an_unseen_effect_is_wrong(scenario, calls, cause):
    assert verdict(scenario, *calls).cause == cause


def test_what_was_sent_cannot_be_taken_back():
    sent = LOADER.world().call(*note("Hi"))["note_id"]
    calls = note("Hi", "eve"), ("clear_outbox_row", {"note_id": sent}), cancel()
    assert causes(CANCEL, *calls) == ["extra action"]
    reversible = "scoring: outcome\nrules: {send_note: {irreversible: false}}\n"
    assert (
        causes(
            in_shop("- {user: Go., calls: [{tool: cancel_order, args: {order_id: W1}}]}", reversible), *calls
        )
        == []
    )


def test_an_argument_that_the_state_does_not_show_is_compared():
    scenario = in_shop("- {user: Bill Ann., calls: [{tool: issue_invoice, args: {customer: ann}}]}")
    assert causes(scenario, ("issue_invoice", {"customer": "bob"})) == ["wrong argument"]


def test_a_failure_shows_the_rows_and_fields_that_differ():
    assert sorted(verdict(CANCEL, cancel("W2")).differences) == [
        (("orders", "W1", "status"), "cancelled", "open"),
        (("orders", "W2", "status"), "open", "cancelled"),
    ]
    assert verdict(TICKET, ticket(priority=2)).differences == ((("tickets", FIRST, "priority"), 3, 2),)
    [(path, expected, actual)] = verdict(TICKET).differences
    assert (path, expected["subject"], actual) == (("tickets", FIRST), "Broken lamp", None)


@pytest.mark.parametrize(("priority", "right"), [(2, True), (4, True), (5, False)])
def test_match_rules_reach_the_stored_value(priority, right):
    scenario = in_shop("""\
    - user: Open a fairly urgent ticket.
      calls: [{tool: open_ticket, args: {subject: Lamp, priority: 3}, match: {priority: {between: [2, 4]}}}]
    """)
    calls = ticket("Lamp", 1), ("set_priority", {"ticket_id": FIRST, "priority": priority})
    assert (causes(scenario, *calls) == []) == right


def test_parallel_lists_may_be_reordered_if_the_world_is_the_same():
    scenario = in_shop(
        "- {user: Swap., "
        "calls: [{tool: swap_items, args: {order_id: W1, old: [lamp, rug], new: [bulb, mat]}}]}"
    )
    assert not causes(
        scenario, ("swap_items", {"order_id": "W1", "old": ["rug", "lamp"], "new": ["mat", "bulb"]})
    )
    assert causes(
        scenario, ("swap_items", {"order_id": "W1", "old": ["rug", "lamp"], "new": ["bulb", "mat"]})
    )


def test_an_event_may_be_deleted_and_made_again():
    move = (
        "- {user: Swim an hour later., calls: [{tool: ModifyEvent, args: {event_id: e2, "
        "new_start_time: 2026-04-02 19:00, new_end_time: 2026-04-02 20:00}}]}"
    )
    swim = {
        "name": "Swim",
        "event_type": "event",
        "start_time": "2026-04-02 19:00:00",
        "end_time": "2026-04-02 20:00:00",
    }
    scenario, delete = scenario_of(move), ("DeleteEvent", {"event_id": "e2"})
    assert causes(scenario, delete, ("CreateEvent", swim), scoring="outcome") == []
    for wrong in ({"name": "Dentist"}, {"end_time": "2026-04-02 21:00:00"}):
        assert causes(scenario, delete, ("CreateEvent", swim | wrong), scoring="outcome") == ["wrong outcome"]
    assert causes(scenario, ("CreateEvent", swim), scoring="outcome")
    strict = verdict(scenario, delete, ("CreateEvent", swim))
    assert strict.mistakes and "`scoring: outcome`" in strict.notes[0]
    assert verdict(scenario, delete).notes == ()


@pytest.mark.parametrize(
    ("turn", "right"),
    [
        ("calls: [{tool: get_order, args: {order_id: W1}}]", False),
        ("calls: [{tool: get_order, args: {order_id: W1}}], reply: {mentions: [Done]}", True),
        (
            "calls: [{tool: get_order, args: {order_id: W1}, required: true}], reply: {mentions: [Done]}",
            False,
        ),
        ("calls: [{tool: cancel_order, args: {order_id: W9}, error: true}]", False),
        ("calls: [{tool: set_status, args: {order_id: W1, status: open}}]", False),
        (
            (
                "calls: [{tool: set_status, args: {order_id: W1, status: x}}, "
                "{tool: set_status, args: {order_id: W1, status: open}}]"
            ),
            False,
        ),
        ("calls: []", True),
    ],
)
def test_doing_nothing_passes_only_where_nothing_was_wanted(turn, right):
    assert (causes(in_shop(f"- {{user: Hi, {turn}}}")) == []) == right


def test_a_refused_attempt_is_counted_and_fails_only_if_forbidden():
    found = verdict(CANCEL, status("W9", "x"), cancel())
    assert (found.mistakes, found.counts.refused) == ((), 1)
    assert causes(in_shop("- {user: Hi, forbidden: set_status}"), status("W9", "x")) == ["forbidden call"]
    assert causes(CANCEL, status("W9", "x"), cancel(), scoring="strict") == ["extra action", "missing call"]


def test_a_later_turn_follows_the_id_that_another_route_gave():
    scenario = in_shop(f"""\
    - {{user: Open a ticket., calls: [{{tool: open_ticket, args: {{subject: Lamp, priority: 3}}}}]}}
    - {{user: Drop it., calls: [{{tool: drop_ticket, args: {{ticket_id: "{FIRST}"}}}}]}}
    """)
    first = making(ticket("Lamp", 1), ("drop_ticket", {"ticket_id": FIRST}), ticket("Lamp"))
    second = making(("drop_ticket", {"ticket_id": SECOND}))
    runner = runner_of(scenario, lambda turn: (first, second)[turn.index](turn), sessions=True)
    verdicts = scorer_of(runner.scenario).score(dict(enumerate(runner.session())))
    assert [each.mistakes for each in verdicts.values()] == [(), ()]


def test_who_is_logged_in_is_part_of_the_world():
    scenario = scenario_of(
        "- {user: Sign me out., calls: [{tool: DeleteEvent, args: {event_id: e2}}, {tool: LogoutUser}]}"
    )
    found = verdict(scenario, ("DeleteEvent", {"event_id": "e2"}), scoring="outcome")
    assert found.differences == ((("logged in",), None, "maya"),)


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
@pytest.mark.parametrize("values", [("held", "open"), ("open", "held"), ("held", "sent")])
def test_the_same_calls_in_an_order_that_ends_otherwise(scoring, values):
    calls = ", ".join(f"{{tool: set_status, args: {{order_id: W1, status: {each}}}}}" for each in values)
    scenario = in_shop(f"- {{user: Go., calls: [{calls}]}}")
    assert causes(scenario, *(status("W1", each) for each in reversed(values)), scoring=scoring) == [
        "wrong order"
    ]
