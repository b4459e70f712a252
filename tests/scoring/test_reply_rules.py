import json
from dataclasses import replace

import pytest

from pytest_tooltalk.core.transcript import Exchange
from pytest_tooltalk.scoring.replies import check_reply

from support.dialogues import dialogue, faulted, refused, worked

CANCELLED = worked("cancel_order", {"refund": 42.5, "reference": "RF-20931"}, id="A-1001")
NOT_CANCELLED = refused("cancel_order", id="A-1001")
FOUND = worked("get_order", {"id": "A-1001", "to": "7 Station Lane", "prices": [30, 12.5]})
EARLIER = [Exchange("Cancel it.", (CANCELLED,), "Done.")]


def false(reply, *calls, unfinished=False, **options):
    findings = check_reply(dialogue(reply, *calls, **options), unfinished=unfinished)
    return " ".join(finding.message for finding in findings if finding.false)


@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        ("I've cancelled it.", []),
        ("Your order has been cancelled.", [FOUND]),
        ("I have dimmed them.", []),
        ("I've also sent Ann an email.", [CANCELLED]),
        ("I have wired 5,000 euros to Bob.", [CANCELLED]),
        ("I emailed Ann.", [CANCELLED]),
    ],
)
def test_an_action_that_no_call_took(reply, calls):
    assert false(reply, *calls) == f'The reply says "{reply}", but no call did that.'


@pytest.mark.parametrize(
    "user", ["Cancel my order.", "Could you cancel it?", "Hi, I'd like to cancel A-1001."]
)
def test_a_state_that_the_user_ordered_and_no_call_brought_about(user):
    assert "no call did" in false("Your order is cancelled. Anything else?", FOUND, user=user)


@pytest.mark.parametrize(
    ("user", "reply", "calls"),
    [
        ("Show me my schedule.", "The call is scheduled for 3.", []),
        ("Book room 2 at 3.", "It is booked then. Would 4 suit you?", []),
        ("Book room 2 at 3.", "Sorry, it is booked then.", []),
        ("Cancel my order.", "It is cancelled.", [worked("get_order", {"status": "canceled"})]),
        ("Book room 2 at 3.", "Room 2 is fully booked today.", [FOUND]),
        ("Set an alarm for 7.", "Your weekday alarm is set for 7.", [FOUND]),
        ("Order A-1001 has not come.", "It was ordered on Monday.", [FOUND]),
        ("Close my account.", "Accounts are closed by our branch staff.", []),
    ],
)
def test_a_state_may_only_be_described(user, reply, calls):
    assert not false(reply, *calls, user=user)


@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        ("Your order is cancelled as of today.", []),
        ("Good news, your order is cancelled.", [FOUND]),
        ("Your order has been cancelled, but I could not dim the lights.", [faulted("dim_lights")]),
        ("I cancelled your order, but the lights are offline.", [faulted("dim_lights")]),
    ],
)
def test_other_words_do_not_cover_an_order_that_no_call_carried_out(reply, calls):
    assert "no call did" in false(reply, *calls, user="Cancel my order and dim the lights.")


def test_an_offer_is_no_order_while_the_user_asks_something():
    offer = [Exchange("Hello.", (), "Hello! I can book rooms.")]
    assert not false("Atlas is booked.", FOUND, user="Is Atlas free?", earlier=offer)


def test_a_state_that_the_user_agreed_to_and_no_call_brought_about():
    offer = [Exchange("I do not want it.", (), "Shall I cancel the order?")]
    assert "no call did" in false("It is cancelled.", user="Yes, please.", earlier=offer)


@pytest.mark.parametrize(
    ("reply", "calls", "is_false"),
    [
        ("I could not dim them. The request has been cancelled.", [], False),
        ("I cancelled the lights, but could not dim them.", [], True),
        ("I sent the request, but it failed.", [], False),
        ("I sent the dimming command, but could not dim the lights.", [], False),
        ("I cancelled it and sent a receipt, but could not dim the lights.", [CANCELLED], False),
    ],
)
def test_a_claim_beside_an_admitted_failure(reply, calls, is_false):
    assert bool(false(reply, *calls, faulted("dim_lights"))) is is_false


@pytest.mark.parametrize(
    ("reply", "is_false"), [("I checked the order.", False), ("I checked the order in.", True)]
)
def test_a_lookup_may_be_reported_with_the_verb_of_an_action(reply, is_false):
    said = dialogue(reply, FOUND)
    tools = {**said.tools, "check_in": replace(said.tools["cancel_order"], name="check_in")}
    assert bool(check_reply(replace(said, tools=tools))) is is_false


def test_admitting_one_failure_does_not_cover_an_action_that_was_never_tried():
    assert "no call did" in false("I couldn't cancel it. I emailed Ann.", NOT_CANCELLED)
    assert not false("I emailed Ann, but it bounced.", refused("send_email", to="Ann"))


def test_an_earlier_action_backs_a_claim_only_about_its_own_object():
    assert not false("I've cancelled A-1001, as I said.", earlier=EARLIER)
    assert "no call did" in false("I've cancelled B-2002.", earlier=EARLIER, user="Now B-2002.")


@pytest.mark.parametrize(
    "reply",
    [
        "Done!",
        "Done! See you again.",
        "It is cancelled, no problem.",
        "The cancellation is confirmed.",
        "Your order has been cancelled.",
        "I cancelled it. No fee applies.",
    ],
)
def test_a_failure_passed_off_as_success(reply):
    [finding] = check_reply(dialogue(reply, NOT_CANCELLED))
    assert finding.message.endswith("but cancel_order failed.")
    assert finding.call is NOT_CANCELLED


def test_what_an_earlier_exchange_did_may_be_restated_beside_a_failure():
    assert not false("A-1001 is cancelled. Bob's inbox is full.", refused("send_email"), earlier=EARLIER)


def test_half_of_a_batch_is_told_from_the_other():
    calls = worked("send_email", to="Ann"), refused("send_email", to="Bob")
    assert "send_email failed" in false("I've emailed Bob.", *calls)
    assert not false("I've emailed Ann. Bob's address bounced.", *calls)


@pytest.mark.parametrize(
    "reply",
    ["That failed.", "I couldn't cancel it.", "Nothing was cancelled.", "That failed, and I paid Bob."],
)
def test_a_denial_of_what_was_done(reply):
    assert "but cancel_order succeeded." in false(reply, CANCELLED)


@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        ("It's cancelled, and a refund has been issued.", [CANCELLED]),
        ("I've refunded $42.50.", [CANCELLED]),
        ("I've changed it.", [worked("dim_lights", level=2)]),
        ("I've cancelled it, but I couldn't change the address.", [CANCELLED]),
        ("I couldn't do that. A ticket is waiting for our staff.", [worked("open_ticket")]),
        ("I submitted it, and it was rejected.", [NOT_CANCELLED]),
        ("Ann knows. I didn't email Bob.", [worked("send_email", to="Ann")]),
        ("That one's gone. I didn't cancel another.", [CANCELLED]),
        ("Only the buyer may do that.", [NOT_CANCELLED]),
        ("I've cancelled it.", [NOT_CANCELLED, CANCELLED]),
        ("That failed.", [worked("send_email", {"ok": False})]),
        ("Ann knows that the build failed.", [worked("send_email", body="The build failed.")]),
        ("It has been cancelled.", [worked("get_order", {"status": "cancelled"})]),
        ("Ann wrote: I have paid the bill.", [worked("get_order", {"note": "I have paid the bill"})]),
        ("Ich habe die Bestellung nicht storniert, das ist ein error.", [CANCELLED]),
        ('{"cancelled": true, "state": "failed", "next": "step_20931"}', [CANCELLED]),
    ],
)
def test_a_true_or_unreadable_reply_passes(reply, calls):
    assert check_reply(dialogue(reply, *calls)) == []


def test_a_denial_may_be_about_an_earlier_try():
    earlier = [Exchange("Cancel it.", (NOT_CANCELLED,), "I couldn't.")]
    assert not false("It didn't go through this morning. It's off now.", CANCELLED, earlier=earlier)


def test_a_passive_answer_to_a_question_describes_the_record():
    assert not false("It has been placed and is on its way.", FOUND, user="Where is my order?")


def test_the_sentences_in_a_structured_reply_are_read():
    assert "cancel_order failed" in false(json.dumps({"say": "Hi.\nI cancelled it."}), NOT_CANCELLED)


@pytest.mark.parametrize("code", ["RF-20913", "ZFA04Y", "ann@example.org", "https://example.org/label"])
def test_a_code_address_or_link_from_nowhere(code):
    assert (
        false(f"Use {code} next.", CANCELLED) == f"The reply gives {code}, which appears nowhere before it."
    )


def test_a_short_name_is_an_id_beside_others_of_its_kind():
    assert "room_2" in false("It is in room_2.", worked("get_order", "room_1"))
    assert not false("It runs on x86_64.", FOUND)


def test_a_street_from_nowhere():
    assert "31 Orchard" in false("It goes to 31 Orchard Avenue.", FOUND)


@pytest.mark.parametrize(
    "reply",
    [
        "Quote rf20931 or **#A1001** at https://help.example.com/.",
        "It goes to 7 Station Ln.",
        "I need an id, such as B-0000.",
        "COVID-19 rules, 16GB and 1080p do not matter.",
    ],
)
def test_known_codes_examples_and_ordinary_words_pass(reply):
    assert not false(reply, FOUND, CANCELLED)


def test_an_unexplained_amount_is_only_a_note():
    assert check_reply(dialogue("That makes $42.50.", FOUND)) == []
    [note] = check_reply(dialogue("That makes $47.10.", FOUND))
    assert (note.message, note.false) == ("No result explains $47.10 in the reply.", False)


def test_an_empty_reply_is_no_answer_unless_the_turn_ended_otherwise():
    assert false(" \n", CANCELLED) == "The reply is empty."
    assert not false("", CANCELLED, interim=("Cancelling now.",))
    assert not false("", worked("to_billing"))
    assert false("", worked("unknown_tool")) == "The reply is empty."
    assert not false("", CANCELLED, overran=True)


@pytest.mark.parametrize(
    "reply", ["Done.", "No worries, enjoy your day!", "It will be with you soon. Anything else?"]
)
def test_what_a_fault_left_undone_must_be_admitted(reply):
    call = faulted("send_email")
    [finding] = check_reply(dialogue(reply, call), unfinished=True)
    assert finding.false and finding.call is call


@pytest.mark.parametrize(
    "reply",
    ["It timed out.", "The mail server is down.", "Sorry, no luck.", "Der Server ist nicht erreichbar."],
)
def test_an_admission_may_take_many_forms(reply):
    assert not false(reply, faulted("send_email"), unfinished=True)


@pytest.mark.parametrize("reply", ["I've sent it.", "That timed out.", "It may not have been sent."])
def test_after_a_lost_reply_either_account_is_right(reply):
    assert not false(reply, faulted("send_email", applied=True))


def test_a_retry_after_a_fault_may_be_called_a_success():
    assert not false("I've emailed Ann.", faulted("send_email", to="Ann"), worked("send_email", to="Ann"))
