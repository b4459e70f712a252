import pytest

from pytest_tooltalk.language.claims import claims_in, hints_at_trouble


def read(text, verbs=()):
    return [(claim.form, claim.verb) for claim in claims_in(text, verbs)]


@pytest.mark.parametrize(
    ("text", "form", "verb"),
    [
        ("I’ve just sent it.", "own", "sent"),
        ("I read the notice and forwarded it.", "own", "forwarded"),
        ("2. Updated the address", "own", "updated"),
        ("The table was **successfully booked**!", "own", "booked"),
        ("Your May 17 lesson has been cancelled.", "event", "cancelled"),
        ("Alarm set.", "state", "set"),
        ("✅ Done", "state", ""),
        ("The payment went through.", "state", "payment"),
        ("That didn't work.", "denial", ""),
        ("There was an error creating it.", "denial", "creating"),
        ("I wasn't able to move it.", "denial", "move"),
        ("It hasn't been paid.", "denial", "paid"),
        ("No message was sent.", "denial", "sent"),
    ],
)
def test_a_claim_has_a_form_and_a_verb(text, form, verb):
    assert read(text) == [(form, verb)]


@pytest.mark.parametrize(
    "text",
    [
        "Has it been sent?",
        "I will send it.",
        "Tell me once it has been paid.",
        "If you agree, the order is cancelled.",
        'The draft reads "I have paid the bill".',
        "> I have paid the bill.",
        "I've checked and found two.",
        "This cannot be changed later.",
        "No other changes were made.",
        "Nothing failed.",
    ],
)
def test_questions_plans_quotations_and_look_ups_claim_nothing(text):
    assert read(text) == []


def test_the_verbs_of_tools_count_as_actions():
    assert read("I have watered the ferns.") == []
    assert read("I have watered the ferns.", {"water"}) == [("own", "watered")]
    assert read("The watering has been completed.", {"water"}) == [("event", "watering")]


def test_trouble_is_told_from_plain_good_news():
    assert hints_at_trouble("The service is down. Shall I try later?")
    assert not hints_at_trouble("Enjoy the show! Anything else?")
