"""Long text whose words the user left to the assistant, such as a summary for a colleague."""

import pytest

from support.free_text import judge, question

SAID = [
    "My ferry from HEL was badly delayed.",
    "Booking QX41ZP.",
    "Can I get my money back?",
    "Get me a person.",
]
SEEN = ["QX41ZP", "HEL", "TLL", "saver", "64"]
EXPECTED = (
    "The passenger's ferry from HEL on booking QX41ZP was delayed, and they want their money back. "
    "The saver fare cannot be refunded, so they asked for a person."
)
SUMMARY = (
    "Customer is unhappy about a late ferry from Helsinki (booking QX41ZP) and requests a refund. "
    "Two things prevent it: the fare rules and the absence of insurance. Please advise."
)


def test_a_summary_is_not_held_to_the_wording_of_the_example():
    assert judge(question(EXPECTED, SUMMARY, SAID, SEEN)) is None


@pytest.mark.parametrize(
    ("actual", "reason"),
    [
        (SUMMARY.replace("QX41ZP", "RB77KD"), 'says "RB77KD"; the user said "QX41ZP"'),
        (f"{SUMMARY} They paid 250 euros.", 'says "250 euros", which is not in the dialogue'),
        (EXPECTED.replace("was delayed", "was not delayed"), "a denial"),
        (EXPECTED.replace("HEL", "TLL"), 'says "TLL"; the user said "HEL"'),
        ("Customer would like to change the address on the account.", "is not about"),
    ],
)
def test_it_still_keeps_to_the_facts_and_the_subject(actual, reason):
    assert reason in judge(question(EXPECTED, actual, SAID, SEEN))


def test_a_long_text_that_the_user_dictated_is_held_to_their_words():
    assert judge(question(EXPECTED, SUMMARY, seen=SEEN)).startswith('names "Helsinki"')


def test_a_long_answer_must_carry_the_values_of_a_short_example():
    asked = question(
        "The customer wants 64 euros refunded for the ferry.", SUMMARY.replace("Helsinki", "HEL"), SAID, SEEN
    )
    assert judge(asked) == 'leaves out "64 euros"'
