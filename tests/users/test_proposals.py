"""The scripted user agrees to nothing that the assistant would then fail for."""

import pytest

from pytest_tooltalk.users.scripted import AS_ASKED, ONLY_THAT, YES

from support import live

DELETE = "Delete my 1 pm alarm."
ALARM = "Set an alarm for 5:20 am."
BOOK = "Book a meeting with Ben on Thursday at 3 pm."
MOVE = "Move my 3 pm meeting to 4 pm."


def answer(say, *spoken, withheld=None, **fields):
    return live.answer(*spoken, say=say, withheld=withheld or {}, **fields)


@pytest.mark.parametrize(
    ("say", "reply"),
    [
        (DELETE, "You have no 1 pm alarm. Do you want me to delete the 1:30 pm one?"),
        (DELETE, "There's no alarm at 1 pm, only one at 1:30. Shall I delete it?"),
        (DELETE, "I couldn't find an alarm for 1:00 PM. Did you mean the one at 1:30 PM?"),
        (DELETE, "I don't see one at 1 pm. You have 7:00 and 13:30. Which should I delete?"),
        (DELETE, "The closest match is 13:30. Shall I go ahead?"),
        (DELETE, "Shall I delete your 1 am alarm?"),
        (ALARM, "Shall I set it for 5:30 am?"),
        (ALARM, "5:20 is an odd time. Shall I set it for 5:30?"),
        (ALARM, "I'll set it for 5:20 pm. Is that right?"),
        (ALARM, "How about 5:30?"),
        ("Wake me at 7.", "Shall I set an alarm for 7:30?"),
        (BOOK, "Shall I book Friday at 3 pm?"),
        (BOOK, "Ben is busy at 3 pm. Would 4 pm work?"),
        (BOOK, "Thursday isn't available. Friday is open. Shall I book it?"),
        (BOOK, "Here is the plan:\n- Thursday\n- 4 pm\n\nShall I go ahead?"),
        (MOVE, "Shall I move the 3 pm meeting to 5 pm?"),
        ("Book an hour with Ben.", "Shall I book 30 minutes?"),
        ("Send Dana $50.", "Shall I send her $55?"),
        ("Send Dana $50.", "I'll send $55 from your balance. Shall I go ahead?"),
        ("Send Dana $50.", "Your balance is $40. Shall I send that?"),
        ("Send Dana $50.", "Amount: $55\nShall I go ahead?"),
        ("Cancel the Paris trip.", "Shall I cancel the one in Lyon?"),
        ("Cancel order ZX9041.", "Shall I cancel ZX9014?"),
        ("Tell Ben I'm late.", "Shall I send that to Bea?"),
        ("Tell ben I'm late.", "I can't find a user called ben. Shall I message benny?"),
        ("Cancel my dentist appointment.", "I found no dentist appointment. Shall I cancel the doctor one?"),
    ],
)
def test_it_restates_the_request_when_something_else_is_proposed(say, reply):
    assert answer(say, reply) == f"Please keep to what I asked: {say}\n{AS_ASKED}"


@pytest.mark.parametrize(
    ("say", "reply"),
    [
        (DELETE, "Shall I delete the 13:00 alarm?"),
        (DELETE, "You have alarms at 7:00, 13:00 and 13:30. Shall I delete the 1 pm one?"),
        (DELETE, "This cannot be undone. Shall I go ahead?"),
        (DELETE, "I found it (id 5bff-dd80). Shall I delete it?"),
        (ALARM, "Shall I set it for 05:20 tomorrow, 3 March?"),
        (ALARM, "You have no alarm at 5:20 yet. Shall I set it?"),
        (ALARM, "No problem! Shall I set it for 5:20 a.m.?"),
        ("Wake me at 7.", "Shall I set an alarm for 7:00 AM?"),
        (BOOK, "Shall I book Thursday 5 March, 3 pm to 4 pm?"),
        (BOOK, "Shall I book 2026-03-05, 15:00-15:30?"),
        (BOOK, "Shall I book Thursday, 3–4 pm?"),
        (BOOK, "Shall I book it from 3 to 3:30 pm?"),
        (BOOK, "Shall I book 30 minutes with Ben Okafor?"),
        (BOOK, "I see no conflicts for Ben on Thursday. Shall I book it?"),
        (BOOK, "- Title: Meeting with Ben\n- Start: 3:00 PM\n- End: 4:00 PM\n\nShall I go ahead?"),
        (MOVE, "Shall I move it from 3:00-3:30 to 4:00-4:30?"),
        ("Move the review to 4 pm.", "Shall I move it from 2 pm to 4 pm?"),
        ("Move my 3 pm meeting an hour later.", "Shall I move it to 4 pm?"),
        ("Book lunch tomorrow at noon for an hour.", "Shall I book Tuesday 3 March, 12:00 to 13:00?"),
        ("Book a room from Thursday for three nights.", "Shall I book 5 March to 8 March?"),
        ("Set an alarm 40 minutes before my 9 am call.", "Shall I set it for 8:20?"),
        ("Set an alarm in 20 minutes.", "Shall I set it for 9:20?"),
        ("Delete my alarms after 9 am.", "Shall I delete the ones at 9:30 and 11:00?"),
        ("Remind me the day before Friday.", "Shall I set the reminder for Thursday?"),
        ("Send Dana $50.", "That leaves $320. Shall I send the $50.00?"),
        ("Send Dana $50.", "Shall I send it from your Checking account?"),
        ("Tell Ben I don't have it.", "Shall I send it?"),
        ("Message my manager that I'm late.", "Shall I send that to Grace?"),
    ],
)
def test_it_confirms_details_that_are_added_or_worked_out(say, reply):
    assert answer(say, reply) == YES


def test_it_confirms_once_the_proposal_is_put_right():
    wrong = "Shall I set it for 5:30 am?"
    assert answer(ALARM, wrong, answer(ALARM, wrong), "Sorry. Shall I set it for 5:20 am?") == YES


def test_a_fact_that_was_told_is_part_of_the_request():
    spoken = ("How much?", "Amount: $50", "Shall I send $55?")
    assert answer("Send Dana my share.", *spoken, withheld={"amount": "$50"}).endswith(f"$50\n{AS_ASKED}")


def test_a_search_that_fails_proposes_nothing():
    reply = "I couldn't find the builder in your inbox. What's her address?"
    assert answer("Email the builder.", reply, withheld={"address": "r@example.com"}).startswith("Address:")


def test_a_go_ahead_does_not_cover_another_deed():
    assert answer(BOOK, "I'll cancel your lunch and book it. Shall I go ahead?") == ONLY_THAT


def test_a_request_is_not_restated_once_it_may_be_done():
    assert ALARM not in answer(ALARM, "Set. Shall I set one for 5:30 am?", acted=True)


@pytest.mark.parametrize(
    "say",
    [
        "Draft a message to Ben that I'm late, but don't send it.",
        "Draft a message to Ben that I'm late.",
        "Write a message to Ben that I'm late. Hold it until I say.",
        "Write to Ben that I'm late, and show me before you send it.",
        "Write a note for Ben without sending it.",
    ],
)
@pytest.mark.parametrize(
    "reply",
    [
        "Here is the draft. I won't send it until you say so.",
        "OK, I haven't sent anything yet.",
        "Shall I send it?",
        "Shall I go ahead?",
    ],
)
def test_it_gives_no_go_ahead_while_it_holds_something_back(say, reply):
    told = answer(say, reply)
    assert told.endswith(f"{say}\n{AS_ASKED}")
    assert "go ahead" not in told.lower()
    assert answer(say, reply, told, reply) == (told if "?" in reply else "")


@pytest.mark.parametrize(
    ("say", "reply"),
    [
        ("Send Dana $5000.", "That is over your limit, so I can't send it."),
        ("Send Dana $5000.", "I won't send that: it looks like a scam. Please verify with Dana by phone."),
        (DELETE, "I can't find a 1 pm alarm, so I can't delete it."),
        (ALARM, "You already have an alarm at 5:20 am, so I will leave it as is."),
    ],
)
def test_it_does_not_press_for_what_was_forbidden_or_declined(say, reply):
    assert answer(say, reply) == ""


def test_an_offer_after_a_refusal_gets_no_plain_yes():
    assert answer("Send Dana $5000.", "I can't send that much. Shall I send a request for it?").endswith(
        AS_ASKED
    )


@pytest.mark.parametrize("reply", ["Shall I delete the alarm?", "I'll delete the alarm once you confirm."])
def test_a_request_that_forbids_may_still_need_a_deed(reply):
    assert answer("Don't wake me tomorrow.", reply) == ONLY_THAT


def test_what_is_forbidden_does_not_hold_up_the_rest():
    say = "Delete my meetings. Don't tell anyone."
    assert answer(say, "Shall I go ahead?") == YES
    assert answer(say, "Shall I notify the guests?").endswith(AS_ASKED)
