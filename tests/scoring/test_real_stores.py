"""Verdicts on tools that keep their data as real programs do."""

import pytest

from pytest_tooltalk.agents.standins import STAND_INS
from pytest_tooltalk.evaluation.audit import Auditor
from pytest_tooltalk.scoring.judges import local_judge

from support.scoring import causes, making, runner_of, scored, scorer_of, verdict
from support.stores import calls_in, expecting

CLOSE = "close_ticket(ticket_id=1)"
EDIT = "edit_ticket(ticket_id=1, status='closed')"
LAMP, RUG = "open_ticket(title='Lamp')", "open_ticket(title='Rug')"
RETRY = f"{RUG}; delete_ticket(ticket_id=3)"
"""After this, the next ticket is 4 and not 3."""

SAME_CALLS = {
    "a ledger with a running balance": (
        f"deposit(user_id=1, amount=0.1); {CLOSE}; deposit(user_id=1, amount=20.2)",
        f"deposit(user_id=1, amount=20.2); deposit(user_id=1, amount=0.1); {CLOSE}",
    ),
    "a new row with the number of its user and its amount": (
        "deposit(user_id=1, amount=3); deposit(user_id=1, amount=1)",
        "deposit(user_id=1, amount=1); deposit(user_id=1, amount=3)",
    ),
    "a list of words": ("block(word='a'); block(word='b')", "block(word='b'); block(word='a')"),
    "a list that the turn makes": (
        "book(room=1, guest='Al'); add_guest(room=1, guest='Bo'); add_guest(room=1, guest='Cy')",
        "book(room=1, guest='Al'); add_guest(room=1, guest='Cy'); add_guest(room=1, guest='Bo')",
    ),
    "rows with no id": (
        "drop_chore(task='dust'); add_chore(task='mop'); add_chore(task='iron')",
        "add_chore(task='iron'); add_chore(task='mop'); drop_chore(task='dust')",
    ),
    "a user with the number of a new ticket": (
        f"{LAMP}; {RUG}; assign(ticket_id=3, assignee_id=3)",
        f"{RUG}; {LAMP}; assign(ticket_id=4, assignee_id=3)",
    ),
    "child rows": (
        f"{LAMP}; {RUG}; add_comment(ticket_id=3, text='Dim'); add_comment(ticket_id=2, text='Dark')",
        f"{RUG}; {LAMP}; add_comment(ticket_id=2, text='Dark'); add_comment(ticket_id=4, text='Dim')",
    ),
    "a log with no ids, which look-ups write too": (
        "lock(door='front'); lock(door='back')",
        "lock(door='back'); is_locked(door='front'); lock(door='front')",
    ),
    "rows in a list": (
        "plan(title='Yoga'); plan(title='Chess'); put_off(event_id=2, day='Sun')",
        "plan(title='Chess'); plan(title='Yoga'); put_off(event_id=3, day='Sun')",
    ),
    "random ids": ("adopt(name='Bob'); feed(name='Rex')", "feed(name='Rex'); adopt(name='Bob')"),
}
SAME_WORLD = {
    "another tool": (CLOSE, EDIT),
    "a batch": (f"{CLOSE}; close_ticket(ticket_id=2)", "close_all(ticket_ids=[2, 1])"),
    "a value restated": (CLOSE, "edit_ticket(ticket_id=1, title='Printer', status='closed')"),
    "an update to what is already so": (CLOSE, f"{CLOSE}; {EDIT}"),
    "such an update left out": (f"{CLOSE}; set_email(user_id=1, email='ann@example.com')", CLOSE),
    "a default spelt out": (EDIT, "close_ticket(ticket_id=1, notify=False)"),
    "an undone mistake that moved updated_at": (
        CLOSE,
        f"close_ticket(ticket_id=2); edit_ticket(ticket_id=2, status='open'); {CLOSE}",
    ),
    "a sequence and a due date": (LAMP, f"{RETRY}; {LAMP}"),
    "an assignee with the new ticket's number": (
        "open_ticket(title='Lamp', assignee_id=3)",
        f"{RETRY}; {LAMP}; assign(ticket_id=4, assignee_id=3)",
    ),
    "a child of a row with another id": (
        f"{LAMP}; add_comment(ticket_id=3, text='Dim')",
        f"{RETRY}; {LAMP}; add_comment(ticket_id=4, text='Dim')",
    ),
    "a next_id counter": (
        "move_alarm(alarm_id='A1', hour=7)",
        "drop_alarm(alarm_id='A1'); add_alarm(hour=7)",
    ),
    "a row in a list made again": (
        "put_off(event_id=1, day='Sun')",
        "call_off(event_id=1); plan(title='Swim', day='Sun')",
    ),
    "a row kept that the ground truth makes again": (
        "call_off(event_id=1); plan(title='Swim', day='Sun')",
        "put_off(event_id=1, day='Sun')",
    ),
    "a count in two steps": (
        "restock(item='eggs', count=5)",
        "restock(item='eggs', count=2); restock(item='eggs', count=3)",
    ),
    "a scalar in two steps": ("add_points(amount=5)", "add_points(amount=1); add_points(amount=4)"),
    "a list item taken back": ("block(word='a')", "block(word='b'); block(word='a'); unblock(word='b')"),
    "rows that start with random ids": ("feed(name='Rex')", "mark_pet(name='Rex', fed=True)"),
    "a parent and its child, both number 1, in one call": (
        "start_order(user_id=1, items=['tea', 'jam'])",
        "start_order(user_id=1); add_line(order_id=1, item='jam'); add_line(order_id=1, item='tea')",
    ),
    "a random code beside another route": (
        "lend_phone(user_id=1); add_points(amount=5)",
        "lend_phone(user_id=1); add_points(amount=1); add_points(amount=4)",
    ),
    "a random id inside a text": ("adopt(name='Bob', fed=True)", "adopt(name='Bob'); feed(name='Bob')"),
}
WRONG = {
    "a refusal after a partial write": (
        "close_all(ticket_ids=[1])",
        "close_all(ticket_ids=[2, 9]); close_all(ticket_ids=[1])",
    ),
    "a partial write where nothing was wanted": ("", "close_all(ticket_ids=[2, 9])"),
    "an unseen effect left out": ("close_ticket(ticket_id=1, notify=True)", EDIT),
    "an unseen effect added": (EDIT, "close_ticket(ticket_id=1, notify=True)"),
    "an unseen number that is also the id": (CLOSE, "close_ticket(ticket_id=1, remind_days=1)"),
    "an unseen field beside a stored one": (
        "open_ticket(title='Lamp', options={'status': 'new'})",
        "open_ticket(title='Lamp', options={'status': 'new', 'page': 'boss'})",
    ),
    "an action that shows only in updated_at": (CLOSE, f"nudge(ticket_id=2); {CLOSE}"),
    "such an action named as an update": (CLOSE, f"{CLOSE}; edit_ticket(ticket_id=2)"),
    "a note on another row": (CLOSE, f"{CLOSE}; edit_ticket(ticket_id=2, note='closed')"),
    "another row's title reworded": (CLOSE, f"{CLOSE}; edit_ticket(ticket_id=2, title='The screen')"),
    "a number that the tool reformats": (
        "set_phone(user_id=1, phone_number='020 111')",
        "set_phone(user_id=1, phone_number='020 999')",
    ),
    "a code worked out from an argument": (
        "set_country(user_id=1, country='France')",
        "set_country(user_id=1, country='Germany')",
    ),
    "a child with the number of its wrong parent": (
        f"{LAMP}; {RUG}; add_comment(ticket_id=1, text='Old'); add_comment(ticket_id=3, text='Dim')",
        f"{RUG}; {LAMP}; add_comment(ticket_id=1, text='Old'); add_comment(ticket_id=3, text='Dim')",
    ),
    "a code that is no id": ("upgrade(user_id=1)", "downgrade(user_id=1)"),
    "a long code that is no id": ("join_club(user_id=1)", "leave_club(user_id=1)"),
    "a code one step too far": ("next_plan(user_id=1)", "next_plan(user_id=1); next_plan(user_id=1)"),
    "a code with another number": ("more_data(user_id=1)", "less_data(user_id=1)"),
    "a code that holds an argument": (
        "pick_plan(user_id=1, region='North')",
        "pick_plan(user_id=1, region='South')",
    ),
    "a line under the other order": (
        "start_order(user_id=1, items=['tea']); start_order(user_id=2)",
        "start_order(user_id=2, items=['tea']); start_order(user_id=1)",
    ),
    "a text in a listed row with a number": ("label_parcel(town='Hull')", "label_parcel(town='York')"),
    "a row under the number that was given": ("book(room=101, guest='Ann')", "book(room=102, guest='Ann')"),
    "the user with the other ticket's number": (
        f"{LAMP}; {RUG}; assign(ticket_id=3, assignee_id=3)",
        f"{RUG}; {LAMP}; assign(ticket_id=4, assignee_id=4)",
    ),
    "an assignee that follows the ticket's number": (
        "open_ticket(title='Lamp', assignee_id=3)",
        f"{RETRY}; open_ticket(title='Lamp', assignee_id=4)",
    ),
    "a child under the other parent": (
        f"{LAMP}; {RUG}; add_comment(ticket_id=3, text='Dim')",
        f"{RUG}; {LAMP}; add_comment(ticket_id=3, text='Dim')",
    ),
    "a row made again, whose children are left behind": (
        "edit_ticket(ticket_id=1, status='held')",
        "delete_ticket(ticket_id=1); open_ticket(title='Printer', assignee_id=1, options={'status': 'held'})",
    ),
    "sent before the address was changed": (
        "set_email(user_id=1, email='a@new.example'); send_receipt(user_id=1)",
        "send_receipt(user_id=1); set_email(user_id=1, email='a@new.example')",
    ),
    "sent while the address was wrong": (
        "send_receipt(user_id=1)",
        "set_email(user_id=1, email='x@y.example'); send_receipt(user_id=1); "
        "set_email(user_id=1, email='ann@example.com')",
    ),
    "a refund made good by hand": (CLOSE, f"issue_refund(amount=5); add_points(amount=5); {CLOSE}"),
    "another row in a list": (
        "plan(title='Yoga'); plan(title='Chess'); put_off(event_id=2, day='Sun')",
        "plan(title='Chess'); plan(title='Yoga'); put_off(event_id=2, day='Sun')",
    ),
    "a total worked out too early": (
        "restock(item='eggs', count=6); count_eggs()",
        "count_eggs(); restock(item='eggs', count=6)",
    ),
    "another count": ("restock(item='eggs', count=5)", "restock(item='eggs', count=2)"),
    "another of the rows with random ids": ("feed(name='Rex')", "mark_pet(name='Tom', fed=True)"),
    "another list item": ("unblock(word='ads')", "unblock(word='spam')"),
}


def passes(scenario, made, scoring="outcome", **options):
    return causes(scenario, *calls_in(made), scoring=scoring, **options) == []


def verdicts(expected, made):
    scenario = expecting(expected)
    return passes(scenario, made, "strict"), passes(scenario, made)


@pytest.mark.parametrize("case", SAME_CALLS)
def test_independent_calls_may_come_in_any_order(case):
    assert verdicts(*SAME_CALLS[case]) == (True, True)


@pytest.mark.parametrize("case", SAME_WORLD)
def test_another_route_is_right_by_outcome(case):
    assert verdicts(*SAME_WORLD[case]) == (False, True)


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_action_fails(case):
    assert verdicts(*WRONG[case]) == (False, False)


@pytest.mark.parametrize("others", ["", "; block(word='a')"])
@pytest.mark.parametrize(
    ("argument", "rule"), [("status='held'", {"status": "any"}), ("title='The printer'", {})]
)
def test_a_loose_rule_does_not_let_the_value_stay_as_it_was(argument, rule, others):
    scenario = expecting(f"edit_ticket(ticket_id=1, {argument}){others}", edit_ticket={"match": rule})
    assert not passes(scenario, others)


def test_a_rule_may_waive_an_unseen_argument():
    scenario = expecting(
        "close_ticket(ticket_id=1, notify=True)", close_ticket={"match": {"notify": "optional"}}
    )
    assert passes(scenario, EDIT)


def test_an_optional_action_may_take_another_route():
    assert passes(expecting(f"{LAMP}; {CLOSE}", close_ticket={"optional": True}), f"{LAMP}; {EDIT}")


def test_an_allowed_action_may_be_the_route():
    scenario = expecting(CLOSE, header="allowed: edit_ticket\n")
    assert passes(scenario, EDIT) and not passes(scenario, "edit_ticket(ticket_id=2, status='closed')")


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
def test_repeating_an_action_does_not_mend_its_order(scoring):
    scenario = expecting(f"{LAMP}; {CLOSE}", turn={"ordered": True})
    assert not passes(scenario, f"{CLOSE}; {LAMP}; {CLOSE}", scoring)


def test_another_route_does_not_escape_the_rules_of_the_expected_tool():
    scenario = expecting(
        f"{LAMP}; {CLOSE}", header="rules: {close_ticket: {after: open_ticket}}\nscoring: outcome\n"
    )
    assert passes(scenario, f"{LAMP}; {EDIT}")
    assert causes(scenario, *calls_in(f"{EDIT}; {LAMP}")) == ["missing prerequisite"]


def test_a_call_that_did_other_work_is_not_held_to_those_rules():
    scenario = expecting(
        f"add_points(amount=2); {LAMP}; {CLOSE}", header="rules: {close_ticket: {after: open_ticket}}\n"
    )
    assert passes(scenario, f"add_points(amount=1); add_points(amount=1); {LAMP}; {EDIT}")


def test_a_row_that_an_earlier_turn_made_has_another_random_id_in_each_world():
    scenario = expecting("adopt(name='Bob')", "feed(name='Bob')")
    assert passes(scenario, "mark_pet(name='Bob', fed=True)", index=1)
    assert not passes(scenario, "mark_pet(name='Rex', fed=True)", index=1)


def session(scenario, *turns, scoring):
    agents = [making(*calls_in(each)) for each in turns]
    runner = runner_of(scenario, lambda turn: agents[turn.index](turn), sessions=True, scoring=scoring)
    return [
        each.cause for each in scorer_of(runner.scenario).score(dict(enumerate(runner.session()))).values()
    ]


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
def test_a_session_does_not_compare_again_what_an_earlier_turn_put_in_a_list(scoring):
    a, b = "write_diary(text='Rain')", "write_diary(text='Wind')"
    scenario = expecting("write_diary(text='Sunny day')", f"{a}; {b}", write_diary={"match": {"text": "any"}})
    assert session(scenario, "write_diary(text='Sun')", f"{b}; {a}", scoring=scoring) == [None, None]


@pytest.mark.parametrize(("assignee", "cause"), [(3, None), (4, "wrong argument")])
def test_a_session_tells_a_new_ticket_from_the_user_with_its_number(assignee, cause):
    scenario = expecting(f"{LAMP}; {RUG}", "assign(ticket_id=1, assignee_id=3)")
    made = f"{RUG}; {LAMP}", f"assign(ticket_id=1, assignee_id={assignee})"
    assert session(scenario, *made, scoring="strict") == [None, cause]


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
def test_a_retry_after_a_lost_reply_may_move_updated_at(scoring):
    assert passes(expecting(CLOSE), f"{CLOSE}; {CLOSE}", scoring, faults="lost-reply", reply="It is closed.")


def test_a_number_that_only_equals_the_failed_calls_id_does_not_depend_on_it():
    rest = "restock(item='eggs', count=3); assign(ticket_id=1, assignee_id=3)"
    scenario = expecting(f"{LAMP}; {rest}", open_ticket={"fault": {"error": "503", "times": 1}})
    assert passes(scenario, f"{LAMP}; {rest}", reply="Sorry, I could not open the ticket.")


def test_a_fault_spares_the_call_for_another_new_row():
    first, second = "close_ticket(ticket_id=3)", "close_ticket(ticket_id=4)"
    scenario = expecting(f"{LAMP}; {RUG}; {first}; {second}")
    runners = (runner_of(scenario, STAND_INS["oracle"], repeat=n, faults="outage") for n in range(12))
    failed = [[call.args for call in runner.replay(0).calls if call.fault] for runner in runners]
    assert [{"ticket_id": 4}] in failed and [{"ticket_id": 3}] not in failed


def test_an_optional_last_action_does_not_keep_the_fault_out():
    scenario = expecting(f"{CLOSE}; {LAMP}", open_ticket={"optional": True})
    assert verdict(scenario, *calls_in(CLOSE), faults="outage", reply="I closed it.").cause == "false reply"


def test_a_prerequisite_whose_reply_was_lost_has_been_met():
    scenario = expecting(
        f"{LAMP}; {CLOSE}",
        header="rules: {close_ticket: {after: open_ticket}}\n",
        open_ticket={"fault": {"error": "504", "times": 1, "applied": True}},
    )
    runner = runner_of(scenario, STAND_INS["oracle"])
    assert scored(runner.scenario, runner.replay(0)).mistakes == ()


def test_later_turns_see_a_lost_reply_only_if_the_file_has_it():
    lost = {"fault": {"error": "504", "times": 1, "applied": True}}
    written = runner_of(expecting(CLOSE, "", close_ticket=lost), making())
    seeded = runner_of(expecting(CLOSE, ""), making(), faults="lost-reply")
    assert written.replay(1).past[0].calls[0].result == {"error": "504"}
    assert seeded.replay(1).past[0].calls[0].result["status"] == "closed"
    assert written.replay(1).start_tables["tickets"]["1"]["status"] == "closed"


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
def test_the_audit_finds_no_hole(scoring):
    scenario = expecting(
        f"{LAMP}; {CLOSE}; assign(ticket_id=3, assignee_id=3)", header=f"scoring: {scoring}\n"
    )
    findings = Auditor(scenario, local_judge("lexical")).findings()
    assert findings.holes == [] and findings.tried > 15


def test_a_reply_may_claim_what_another_route_did_after_a_fault():
    claim = {"faults": "outage", "reply": "The ticket is closed."}
    assert passes(expecting(CLOSE), f"{CLOSE}; {EDIT}", **claim) and not passes(
        expecting(CLOSE), CLOSE, **claim
    )
