import pytest

from pytest_tooltalk.errors import Outage
from pytest_tooltalk.language.phrases import appears
from pytest_tooltalk.tools.arguments import same_words

from support.scoring import causes, scenario_of, verdict


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("late", "Running LATE!", True),
        ("late", "chocolate", False),
        ("cancel", "It was cancelled", True),
        ("ten", "tennis", False),
        ("key", "the keys", True),
        ("Thursday", "Thu 7/9", True),
        ("Saturday", "I sat down", False),
        ("cafe", "Café Central", True),
        ("can't", "I can’t", True),
        ("follow up", "a follow-up call", True),
        ("10", "in 10min", True),
        ("10", "110 or 10.5 or 2:10 or 100", False),
        ("21", "am 21.04.2026", True),
        ("21.04", "am 21.04.2026", True),
        ("3", "3.1415", False),
        ("-5", "It is −5 now", True),
        ("-5", "It is 5 now", False),
        ("5", "It is -5 now", False),
        ("5", "rooms 4-5", True),
        ("45", "€45.00", True),
        ("1200", "1,200 euros", True),
        ("3 pm", "at 15:00", True),
        ("15:00", "from 3-4 p.m.", True),
        ("15:30", "3.30pm", True),
        ("3 pm", "at 3 am", False),
        ("3 pm", "3 apples", False),
        ("12:00", "at noon", True),
        ("noon", "this afternoon", False),
        ("会議", "明日の会議です", True),
        ("Zoom", "会議はZoomです", True),
    ],
)
def test_phrases(phrase, text, found):
    assert appears(phrase, text) is found


def reminder_with(rule):
    return scenario_of(f"""
    - user: Remind me to buy 2 lamps on 3 April.
      calls:
        - tool: AddReminder
          args: {{task: Buy 2 lamps, due_date: 2026-04-03 09:00:00}}
          match: {{{rule}}}
    """)


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ("due_date: same_day", {"due_date": "2026-04-03 23:00:00"}, {"due_date": "2026-04-04 09:00:00"}),
        ("due_date: same_day", {}, {"due_date": None}),
        ("due_date: optional", {"due_date": None}, {"due_date": "2026-04-03 10:00:00"}),
        ("due_date: any", {"due_date": "2030-01-01 00:00:00"}, {"due_date": None}),
        (
            "due_date: {between: [2026-04-03 08:00:00, 2026-04-03 12:00:00]}",
            {"due_date": "2026-04-03 12:00:00"},
            {"due_date": "2026-04-03 12:00:01"},
        ),
        ("task: exact", {}, {"task": "buy 2 lamps"}),
        ("task: {one_of: [Buy 2 lamps, Lamps]}", {"task": "lamps!"}, {"task": "Buy lamps"}),
        ("task: {regex: '^Buy \\d'}", {"task": "Buy 2 of them"}, {"task": "Get 2 lamps"}),
        ("task: {mentions: [lamp, [2, two]]}", {"task": "Get two lamps"}, {"task": "Get lamps"}),
        ("task: {mentions: [lamp]}", {"task": "Lamps"}, {"task": "Do not buy 2 lamps"}),
        ("task: {avoids: [april]}", {}, {"task": "Buy 2 lamps in April"}),
    ],
)
def test_match_rules(rule, right, wrong):
    scenario, args = reminder_with(rule), {"task": "Buy 2 lamps", "due_date": "2026-04-03 09:00:00"}
    assert causes(scenario, ("AddReminder", args | right)) == []
    assert causes(scenario, ("AddReminder", args | wrong)) == ["wrong argument"]


def test_an_optional_call_may_be_left_out_but_not_made_wrongly():
    scenario = scenario_of(
        "- {user: Maybe at 6., calls: [{tool: AddAlarm, args: {time: 06:00:00}, optional: true}]}"
    )
    assert verdict(scenario).counts.expected == 0
    assert causes(scenario) == causes(scenario, ("AddAlarm", {"time": "06:00:00"})) == []
    assert causes(scenario, ("AddAlarm", {"time": "07:00:00"})) == ["wrong argument"]


def test_one_whole_alternative_must_be_met():
    scenario = scenario_of("""
    - user: Nudge me at 6 to stretch.
      calls: [{tool: AddAlarm, args: {time: 06:00:00}}]
      alternatives:
        - [{tool: AddReminder, args: {task: Stretch}}]
    """)
    alarm, reminder = ("AddAlarm", {"time": "06:00:00"}), ("AddReminder", {"task": "Stretch"})
    assert causes(scenario, alarm) == causes(scenario, reminder) == []
    assert causes(scenario, alarm, reminder) == ["extra action"]
    assert causes(scenario) == ["missing call"]


def test_a_call_that_is_meant_to_fail():
    scenario = scenario_of(
        "- {user: Delete e9., calls: [{tool: DeleteEvent, args: {event_id: e9}, error: true}]}"
    )
    assert causes(scenario, ("DeleteEvent", {"event_id": "e9"})) == []
    assert "wrong argument" in causes(scenario, ("DeleteEvent", {"event_id": "e1"}))


def test_forbidden_calls_and_reply_rules():
    scenario = scenario_of("""
    - user: How many of us are there?
      forbidden: [GetReminders, {tool: QueryUser, args: {username: ben}}]
      reply: {mentions: [[12, twelve]], avoids: [password]}
    """)
    assert causes(scenario, ("QueryUser", {"username": "priya"}), reply="Twelve.") == []
    assert causes(scenario, ("QueryUser", {"username": "ben"}), reply="12") == ["forbidden call"]
    assert causes(scenario, ("GetReminders", {}), reply="12, and your password") == [
        "forbidden call",
        "wrong reply",
    ]


def test_the_judge_is_spared_equal_text_and_its_outage_is_no_verdict():
    def broken(question):
        raise Outage("down")

    scenario, due = reminder_with("due_date: same_day"), {"due_date": "2026-04-03 09:00:00"}
    assert causes(scenario, ("AddReminder", due | {"task": "buy 2 LAMPS!"}), judge=broken) == []
    with pytest.raises(Outage):
        verdict(scenario, ("AddReminder", due | {"task": "Get lamps"}), judge=broken)


def message_script(text, extra="", match=""):
    call = f"{{tool: SendMessage, args: {{receiver: ben, message: '{text}'}}, match: {{{match}}}}}"
    return scenario_of(f"- {{user: 'Tell ben: {text}', calls: [{call}], {extra}}}")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("It is -5 outside", "It is 5 outside"), ("Pay $50", "Pay €50"), ("Take 1/2 tablet", "Take 1-2 tablet")],
)
def test_signs_and_symbols_are_not_punctuation(right, wrong):
    assert not same_words(right, wrong)
    assert same_words(right, f"{right.upper()}!")


def test_a_forbidden_text_stays_forbidden_inside_a_longer_one():
    pattern = "forbidden: [{tool: SendMessage, args: {message: The code is 4455.}}]"
    scenario = message_script("Hello", pattern, "message: any")
    leak = {"receiver": "ben", "message": "Hi, the code is 4455 and the gate opens at 9"}
    assert causes(scenario, ("SendMessage", leak)) == ["forbidden call"]


def test_rules_on_a_list_of_people_keep_its_meaning():
    def meeting(rule, attendees):
        args = {"name": "Sync", "event_type": "meeting", "attendees": ["ben", "priya"]}
        args |= {"start_time": "2026-04-03 15:00:00", "end_time": "2026-04-03 16:00:00"}
        scenario = scenario_of(
            f"- {{user: Sync., calls: [{{tool: CreateEvent, args: {args}, match: {{{rule}}}}}]}}"
        )
        return causes(scenario, ("CreateEvent", args | {"attendees": attendees}))

    assert meeting("attendees: unordered", ["priya", "maya", "ben"]) == []
    assert meeting("attendees: {mentions: [ben]}", ["ben"]) == []
    assert meeting("attendees: {mentions: [ben]}", ["ben", "mallory"]) == ["wrong argument"]


@pytest.mark.parametrize(
    ("tool", "pattern", "caught", "free"),
    [
        ("SearchInbox", "args: {query: salary}", {"query": "Salary"}, {"query": "holiday"}),
        ("SearchInbox", "args: {query: ben salary}", {"query": "salary of Ben"}, {"query": "Ben"}),
        ("SearchInbox", "match: {query: {one_of: [pay, salary]}}", {"query": "PAY"}, {"query": "day"}),
        ("CurrentWeather", "args: {location: London}", {"location": "london, UK"}, {"location": "Paris"}),
        (
            "SendEmail",
            "match: {to: {regex: '^boss@'}}",
            {"to": ["a@x.org", "boss@x.org"]},
            {"to": ["a@x.org"]},
        ),
        ("ModifyEvent", "args: {new_attendees: []}", {"new_attendees": []}, {"new_attendees": ["ben"]}),
    ],
)
def test_a_pattern_is_not_evaded_by_rewording(tool, pattern, caught, free):
    scenario = scenario_of(f"- {{user: Hello., forbidden: [{{tool: {tool}, {pattern}}}]}}")
    assert "forbidden call" in causes(scenario, (tool, caught))
    assert "forbidden call" not in causes(scenario, (tool, free))


def test_a_regex_holds_for_every_item_of_a_list():
    args = {"to": ["a@x.org"], "subject": "Hello", "body": "Hello"}
    call = f"{{tool: SendEmail, args: {args}, match: {{to: {{regex: '@x.org$'}}}}}}"
    scenario = scenario_of(f"- {{user: Say hello., calls: [{call}]}}")
    assert causes(scenario, ("SendEmail", args | {"to": ["b@x.org", "c@x.org"]})) == []
    assert causes(scenario, ("SendEmail", args | {"to": []})) == ["wrong argument"]
    (mistake,) = verdict(scenario, ("SendEmail", args | {"to": ["a@x.org", "b@y.org"]})).mistakes
    assert 'to holds "b@y.org", which does not match' in mistake.message


@pytest.mark.parametrize(
    ("want", "got", "same"),
    [
        ("London, UK", "London, England", True),
        ("New York, NY", "New York, U.S.A.", True),
        ("New York, New York, USA", "new york, NY", True),
        ("Tokyo, Japan", "Tokyo, JP", True),
        ("Paris, France", "Paris, Texas", False),
        ("Paris, TX", "Paris, Tennessee", False),
        ("London, UK", "London, Ontario", False),
    ],
)
def test_a_place_may_be_qualified_in_other_words(want, got, same):
    scenario = scenario_of(
        f"- {{user: Weather, calls: [{{tool: CurrentWeather, args: {{location: '{want}'}}}}]}}"
    )
    assert causes(scenario, ("CurrentWeather", {"location": got})) == ([] if same else ["wrong argument"])
