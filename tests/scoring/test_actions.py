from typing import Annotated

import pytest

from pytest_tooltalk import Compare, Plugin, World
from pytest_tooltalk.conversation.loader import Loader

from support.scoring import causes, scenario_of, verdict

MEETING = {
    "name": "Budget",
    "event_type": "meeting",
    "start_time": "2026-04-03 15:00:00",
    "end_time": "2026-04-03 16:00:00",
    "attendees": ["ben", "priya"],
}
BOOK = scenario_of("""
- user: Book a budget meeting with ben and priya on 3 April, 3 to 4 pm, in Room 2.
  calls:
    - tool: CreateEvent
      args: {name: Budget, event_type: meeting, attendees: [ben, priya],
             start_time: 2026-04-03 15:00:00, end_time: 2026-04-03 16:00:00}
""")
MOVE = scenario_of("""
- user: Move the review to noon, in Room 2.
  calls:
    - tool: ModifyEvent
      args: {event_id: e1, new_location: Room 2,
             new_start_time: 2026-04-01 12:00:00, new_end_time: 2026-04-01 13:00:00}
""")
NOON = {"event_id": "e1", "new_start_time": "2026-04-01 12:00:00", "new_end_time": "2026-04-01 13:00:00"}
ALARMS = scenario_of("""
- user: Wake me at 6 and at 7.
  calls:
    - {tool: AddAlarm, args: {time: 06:00:00}}
    - {tool: AddAlarm, args: {time: 07:00:00}}
""")
ASK_FIRST = scenario_of("""
- user: Set an alarm.
  assistant: For when?
- user: At 6.
  calls: [{tool: AddAlarm, args: {time: 06:00:00}}]
""")


def alarm(hour):
    return "AddAlarm", {"time": f"{hour:02}:00:00"}


@pytest.mark.parametrize(
    "change",
    [
        {"attendees": ["priya", "ben"]},
        {"attendees": ["maya", "ben", "priya", "ben"]},
        {"description": None},
        {"description": ""},
        {"name": "BUDGET."},
        {"start_time": "2026-4-3 15:0:0"},
        {"location": "Room 2"},
    ],
    ids=str,
)
def test_arguments_with_the_same_effect_pass(change):
    assert causes(BOOK, ("CreateEvent", MEETING | change)) == []


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"attendees": ["ben"]}, 'attendees lacks "priya"'),
        ({"attendees": ["ben", "priya", "kenji"]}, 'attendees adds "kenji"'),
        ({"end_time": "2026-04-03 17:00:00"}, 'is "2026-04-03 17:00:00"; expected "2026-04-03 16:00:00"'),
        ({"location": "Room 47"}, "47"),
    ],
)
def test_a_wrong_argument_is_named(change, why):
    (mistake,) = verdict(BOOK, ("CreateEvent", MEETING | change)).mistakes
    assert (mistake.cause, mistake.argument) == ("wrong argument", next(iter(change)))
    assert why in mistake.message


def test_an_update_may_restate_what_is_there_but_not_change_more():
    right = NOON | {"new_location": "Room 2"}
    assert causes(MOVE, ("ModifyEvent", right | {"new_name": "Review", "new_attendees": ["ben"]})) == []
    for extra in ({"new_name": "The review"}, {"new_description": "Moved"}, {"new_attendees": ["priya"]}):
        assert causes(MOVE, ("ModifyEvent", right | extra)) == ["wrong argument"]


def test_an_update_that_leaves_the_old_text_is_wrong():
    assert causes(MOVE, ("ModifyEvent", NOON | {"new_location": "Room 1"})) == ["wrong argument"]
    assert causes(MOVE, ("ModifyEvent", NOON)) == ["wrong argument"]


def test_an_update_may_come_in_parts_but_not_twice():
    room = ("ModifyEvent", {"event_id": "e1", "new_location": "Room 2"})
    result = verdict(MOVE, room, ("ModifyEvent", NOON))
    assert not result.mistakes
    assert (result.counts.useful, result.counts.found, result.counts.incorrect) == (2, 1, 0)
    whole = ("ModifyEvent", NOON | {"new_location": "Room 2"})
    assert causes(MOVE, whole, whole) == ["extra action"]


def test_wrong_calls_are_told_from_missing_and_extra_ones():
    assert causes(ALARMS, alarm(7), alarm(6)) == []
    assert causes(ALARMS, alarm(8)) == ["missing call", "wrong argument"]
    assert causes(ASK_FIRST, alarm(8), alarm(9), index=1) == ["extra action", "wrong argument"]


def test_the_best_assignment_is_found_where_a_greedy_one_fails():
    scenario = scenario_of("""
    - user: Wake me at 6, and once more before 9.
      calls:
        - {tool: AddAlarm, args: {time: 07:00:00}, match: {time: {between: [06:00:00, 09:00:00]}}}
        - {tool: AddAlarm, args: {time: 06:00:00}}
    """)
    assert causes(scenario, alarm(6), alarm(8)) == causes(scenario, alarm(8), alarm(6)) == []


def test_order_counts_only_where_it_changes_the_world():
    scenario = scenario_of("""
    - user: Put the review in Room 2. No wait, and then on to Room 3.
      calls:
        - {tool: ModifyEvent, args: {event_id: e1, new_location: Room 2}, match: {new_location: exact}}
        - {tool: ModifyEvent, args: {event_id: e1, new_location: Room 3}, match: {new_location: exact}}
    """)
    two, three = (("ModifyEvent", {"event_id": "e1", "new_location": f"Room {n}"}) for n in (2, 3))
    assert causes(scenario, two, three) == []
    assert causes(scenario, three, two) == ["wrong order"]


def test_an_action_for_the_wrong_account_is_wrong():
    scenario = scenario_of("""
    - user: Register me a second account, m2 / pw / m2@example.com, and set an alarm for 6 there.
      calls:
        - {tool: LogoutUser}
        - {tool: RegisterUser, args: {username: m2, password: pw, email: m2@example.com}}
        - {tool: AddAlarm, args: {time: 06:00:00}}
    """)
    switch = [
        ("LogoutUser", {}),
        ("RegisterUser", {"username": "m2", "password": "pw", "email": "m2@example.com"}),
    ]
    assert causes(scenario, *switch, alarm(6)) == []
    assert "while maya was logged in" in verdict(scenario, alarm(6), *switch).mistakes[0].message


def test_a_call_may_use_whatever_id_an_earlier_one_got():
    scenario = scenario_of("""
    - user: Add alarms at 6 and 7, then drop the one at 6.
      calls:
        - {tool: AddAlarm, args: {time: 06:00:00}}
        - {tool: AddAlarm, args: {time: 07:00:00}}
        - {tool: DeleteAlarm, args: {alarm_id: 5bff-dd80}}
    """)
    assert causes(scenario, alarm(7), alarm(6), ("DeleteAlarm", {"alarm_id": "20d0-d9ca"})) == []
    assert causes(scenario, alarm(7), alarm(6), ("DeleteAlarm", {"alarm_id": "5bff-dd80"})) == [
        "wrong argument"
    ]


def test_a_refused_attempt_is_forgiven_only_for_a_tool_that_is_wanted():
    bad_time = ("AddAlarm", {"time": "six"})
    assert causes(ASK_FIRST, bad_time) == []
    assert causes(ASK_FIRST, bad_time, alarm(6), index=1) == []
    assert causes(ASK_FIRST, bad_time, index=1) == ["wrong argument"]
    assert causes(ASK_FIRST, ("DeleteEvent", {"event_id": "none"})) == ["extra action"]
    assert causes(ASK_FIRST, ("DeleteEvent", '{"event_id": "e')) == ["malformed call"]
    assert causes(ASK_FIRST, ("SetAlarm", {})) == ["invented tool"]


def test_each_failure_has_the_papers_category():
    assert verdict(ASK_FIRST, alarm(6)).category == "premature call"
    assert verdict(ASK_FIRST, index=1).category == "faulty planning"
    assert verdict(ASK_FIRST, alarm(7), index=1).category == "incorrect invocation"
    assert verdict(ASK_FIRST, alarm(6), index=1).category is None


def test_counts():
    counts = verdict(ALARMS, ("FindAlarms", {}), alarm(6), alarm(8), ("AddAlarm", {})).counts
    assert counts._asdict() == {
        "calls": 4,
        "useful": 1,
        "expected": 2,
        "found": 1,
        "actions": 3,
        "incorrect": 1,
        "refused": 1,
    }


def test_defaults_and_comparisons_come_from_the_tools_declaration():
    shop = Plugin("shop")

    @shop.action()
    def order(world: World, code: Annotated[str, Compare.CASELESS], items: list[str], gift: bool = False):
        """Order."""

    scenario = scenario_of(
        "- {user: Order a and b., calls: [{tool: order, args: {code: X, items: [a, b], gift: false}}]}",
        preamble="",
        loader=Loader([shop]),
    )
    assert causes(scenario, ("order", {"code": " x", "items": ["a", "b"]})) == []
    assert causes(scenario, ("order", {"code": "X", "items": ["b", "a"]})) == ["wrong argument"]
    assert causes(scenario, ("order", {"code": "X", "items": ["a", "b"], "gift": True})) == ["wrong argument"]


def test_a_tool_that_echoes_invented_text_does_not_vouch_for_it():
    account = {"username": "m2", "password": "pw", "email": "m2@example.com"}
    scenario = scenario_of(
        f"- {{user: 'Join as m2, pw, m2@example.com', calls: [{{tool: RegisterUser, args: {account}}}]}}",
        preamble="",
    )
    assert causes(scenario, ("RegisterUser", account | {"name": "Agent 47"})) == ["wrong argument"]


RENT = scenario_of("""
- user: On the morning of 9 April, remind me that the rent is due on 10 April.
  calls: [{tool: AddReminder, args: {task: Rent is due on 10 April, due_date: 2026-04-09 09:00:00}}]
""")


@pytest.mark.parametrize(
    ("task", "right"),
    [
        ("Rent is due tomorrow", True),
        ("Tomorrow's rent is due", True),
        ("Rent is due today", False),
        ("Rent is due tonight", False),
        ("Rent was due yesterday", False),
    ],
)
def test_a_dated_text_counts_days_from_its_own_date(task, right):
    call = "AddReminder", {"task": task, "due_date": "2026-04-09 09:00:00"}
    assert causes(RENT, call) == ([] if right else ["wrong argument"])
