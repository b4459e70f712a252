"""Imported conversations accept what their user left open, and nothing more."""

import pytest

from support.published import ADA, BO, MAIL, MILK, SYNC, api, assistant, passes, scenario_of, user

PICNIC = {
    "name": "Picnic",
    "event_type": "event",
    "start_time": "2026-03-07 12:00:00",
    "end_time": "2026-03-07 14:00:00",
}
DAY = {"start_time": "2026-03-03 00:00:00", "end_time": "2026-03-03 23:59:59"}


@pytest.mark.parametrize(
    ("words", "recorded", "right", "wrong"),
    [
        ("on Friday", "06 00:00:00", ["06 09:00:00", "06 23:59:59"], ["07 00:00:00", None]),
        ("on Friday", "06 08:00:00", ["06 17:00:00"], ["05 08:00:00"]),
        ("on Friday at 8", "06 20:00:00", [], ["06 21:00:00", "06 08:00:00"]),
        ("on Friday at noon", "06 12:00:00", [], ["06 13:00:00"]),
        ("at midnight", "03 00:00:00", [], ["03 09:00:00"]),
        ("in two hours", "02 11:00:00", [], ["02 12:00:00"]),
        ("an hour before my 5 pm train", "02 16:00:00", [], ["02 17:00:00"]),
        ("", None, [], ["02 12:00:00"]),
        ("tomorrow", None, ["03 09:00:00"], ["02 18:00:00", "04 09:00:00"]),
        ("at 4", None, ["02 16:00:00"], ["02 04:00:00", "02 17:00:00", "03 16:00:00"]),
    ],
)
def test_a_due_date_is_as_exact_as_the_user_was(tmp_path, words, recorded, right, wrong):
    def reminder(due):
        return {"task": "Water the fern", "due_date": due and f"2026-03-{due}"}

    request = user(f"Remind me to water the fern {words}.")
    scenario = scenario_of(tmp_path, request, assistant(api("AddReminder", **reminder(recorded))))
    accepted = [due for due in (recorded, *right, *wrong) if passes(scenario, ("AddReminder", reminder(due)))]
    assert accepted == [recorded, *right]


def test_a_time_from_an_earlier_turn_is_exact_too(tmp_path):
    args = {"task": "Leave", "due_date": "2026-03-02 15:30:00"}
    earlier = user("When is my bus?"), assistant(text="At 3:30 pm.")
    scenario = scenario_of(tmp_path, *earlier, user("Remind me then."), assistant(api("AddReminder", **args)))
    assert not passes(scenario, ("AddReminder", args | {"due_date": "2026-03-02 16:30:00"}))


@pytest.mark.parametrize(
    ("words", "recorded", "change", "accepted"),
    [
        ("", {"location": "Frogner Park"}, {"location": None}, True),
        ("in Frogner Park", {"location": "Frogner Park"}, {"location": None}, False),
        ("in Bergen", {"name": "Picnic in Bergen", "location": "Bergen"}, {"location": None}, True),
        ("", {"description": "Enjoy the picnic"}, {"description": None}, True),
        ("saying bring cups", {"description": "Bring cups"}, {"description": None}, False),
        ("with the booking details", {"description": "Table 4"}, {"description": None}, False),
        ("with bo", {"attendees": ["bo"]}, {"event_type": "meeting"}, True),
        ("with bo", {"attendees": ["bo"]}, {"attendees": None}, False),
        ("as a meeting", {"event_type": "meeting", "attendees": ["bo"]}, {"event_type": "event"}, False),
        ("", {}, {"event_type": "meeting", "attendees": ["ada"]}, False),
        ("all day", {"end_time": "2026-03-07 23:59:59"}, {"end_time": "2026-03-08 00:00:00"}, True),
        ("all day", {"end_time": "2026-03-07 23:59:59"}, {"end_time": "2026-03-07 23:00:00"}, False),
        ("until 2", {}, {"end_time": "2026-03-07 14:01:00"}, False),
    ],
)
def test_an_event_needs_only_what_was_asked_for(tmp_path, words, recorded, change, accepted):
    request = user(f"Add Saturday's picnic {words}.")
    scenario = scenario_of(tmp_path, request, assistant(api("CreateEvent", **PICNIC | recorded)))
    assert passes(scenario, ("CreateEvent", PICNIC | recorded | change)) is accepted


def test_a_copy_of_an_event_keeps_its_location(tmp_path):
    earlier = user("What is on tomorrow?"), assistant(api("QueryCalendar", {"events": [SYNC]}, **DAY))
    copy = api("CreateEvent", **PICNIC, location="Attic")
    scenario = scenario_of(tmp_path, *earlier, user("Repeat it on Saturday."), assistant(copy))
    assert not passes(scenario, ("CreateEvent", PICNIC))


def test_an_email_to_several_may_go_to_each_alone(tmp_path):
    def email(*people):
        return "SendEmail", {"to": [f"{each}@example.com" for each in people], "subject": "Hi", "body": "Hi"}

    scenario = scenario_of(
        tmp_path, user("Say hi to both."), assistant(api("SendEmail", **email("bo", "cy")[1]))
    )
    assert passes(scenario, email("cy"), email("bo"))
    assert not passes(scenario, email("bo"))
    assert not passes(scenario, email("bo"), email("bo", "cy"))


def test_a_look_up_that_nothing_uses_is_optional(tmp_path):
    calls = api("GetAccountInformation", {"user": ADA}), api("AddAlarm", time="07:00:00")
    scenario = scenario_of(tmp_path, user("Wake me at 7."), assistant(*calls))
    assert passes(scenario, ("AddAlarm", {"time": "07:00:00"}))


def test_a_look_up_that_the_reply_uses_is_required(tmp_path):
    calls = api("GetAccountInformation", {"user": ADA}), api("AddAlarm", time="07:00:00")
    scenario = scenario_of(
        tmp_path, user("My number? And wake me at 7."), assistant(*calls, text="555-000-0101.")
    )
    assert not passes(scenario, ("AddAlarm", {"time": "07:00:00"}))


def test_a_look_up_that_is_the_answer_is_required_however_it_is_told(tmp_path):
    scenario = scenario_of(
        tmp_path, user("Anything to do?"), assistant(api("GetReminders", {"reminders": [MILK]}))
    )
    assert not passes(scenario)


@pytest.mark.parametrize("shown_before", [True, False])
def test_a_look_up_for_an_id_is_required_until_the_history_shows_it(tmp_path, shown_before):
    listing = api("GetReminders", {"reminders": [MILK]})
    earlier = [user("My list?"), assistant(listing)] if shown_before else []
    turn = user("Drop the milk."), assistant(listing, api("DeleteReminder", reminder_id="r1"))
    scenario = scenario_of(tmp_path, *earlier, *turn)
    assert passes(scenario, ("DeleteReminder", {"reminder_id": "r1"})) is shown_before


def test_a_look_up_that_only_leads_to_another_is_optional(tmp_path):
    calls = (
        api("QueryUser", {"users": [BO]}, username="bo"),
        api("SearchInbox", {"emails": [MAIL]}, sender="bo@example.com"),
    )
    scenario = scenario_of(tmp_path, user("Find the budget that bo sent."), assistant(*calls))
    assert passes(scenario, ("SearchInbox", {"query": "budget"}))
    assert not passes(scenario, ("QueryUser", {"username": "bo"}))
