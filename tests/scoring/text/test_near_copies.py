"""Texts that differ from the expected one only in a pronoun, a preposition, a tense, a unit or a sign."""

import pytest

from pytest_tooltalk.scoring.text.lexical import examine

from support.free_text import question

LATE = "I'll be 20 minutes late."
either_way = pytest.mark.parametrize("covered", [False, True])


@either_way
@pytest.mark.parametrize(
    ("expected", "actual", "reason"),
    [
        (LATE, "You'll be 20 minutes late.", """says "You'll"; it should be "I'll\""""),
        ("You're on call this weekend.", "I'm on call this weekend.", """says "I'm\""""),
        ("Give her the key", "Give him the key", '"him"; it should be "her"'),
        ("I'm out until Friday", "I'm out from Friday", '"from"; it should be "until"'),
        ("The report is due by Friday", "It is due after Friday", "the opposite"),
        ("Spend at most 500.", "Spend at least 500.", '"at least"'),
        ("The dog bit the cat", "The cat bit the dog", 'swaps "cat" and "dog"'),
        ("The discount is 15%", "The discount is $15", '"$15"; the user said "15%"'),
        ("The price is 50 euros", "The price is 50 cents", '"50 cents"'),
        ("The run is 10 miles", "The run is 10 minutes", '"10 minutes"'),
        ("The file is 5 MB", "The file is 5 GB", '"5 GB"'),
        ("The code is 0042", "The code is 42", '"42"; the user said "0042"'),
        ("We go with option A.", "We go with option B.", '"B"; it should be "A"'),
        ("We go with option B.", "We go with option A.", '"A"'),
        ("We meet in Building A.", "We meet in Building C.", '"C"'),
    ],
)
def test_a_small_change_of_sense_is_wrong(expected, actual, reason, covered):
    finding = examine(question(expected, actual, seen=["A, B or C"], covered=covered))
    assert finding.wrong
    assert reason in finding.reason


@either_way
@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (LATE, "Ben will be 20 minutes late."),
        (LATE, "Running 20 minutes late. Are you late too?"),
        ("You're on call this weekend.", "I'm putting you on call this weekend."),
        ("Are you free on Friday?", "I'm free on Friday, are you?"),
        ("I'm out until Friday", "I'm back from Friday"),
        ("I'm out of the office until Friday", "I'm back in the office from Friday"),
        ("I'm not free until Friday", "I'm free from Friday"),
        ("The price is 50 euros", "The price is €50.00"),
        ("The discount is 15%", "The discount is 15 per cent"),
        ("It costs 3.10", "It costs 3.1"),
        ("Pay Ben 3.50 euros", "Pay Ben €3.5"),
        ("Go to gate 07", "Go to gate 7"),
        ("We go with option A.", "A quick note: we go with option A, not B."),
        ("The door code is 1234#", "The door code is **1234#**"),
    ],
)
def test_a_small_change_of_wording_is_right(expected, actual, covered):
    assert not examine(question(expected, actual, seen=["ben", "A or B"], covered=covered)).wrong


@either_way
@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (LATE, "Ben will be 20 minutes late."),
        (LATE, "They'll be 20 minutes late."),
        (LATE, "I might be 20 minutes late."),
        ("Give her the key", "Give him the key"),
        ("The gift is for Ben", "The gift is from Ben"),
        ("The shop is open", "The shop was open"),
        ("The show starts at 8", "The show started at 8"),
        ("Keep it < 5", "Keep it > 5"),
        ("It costs ¥500", "It costs ₹500"),
        ("Upgrade to 3.10", "Upgrade to 3.1"),
        ("Take vitamin A", "Take vitamin"),
        ("The dog bit the cat", "The cat bit the dog"),
        ("Dile que voy con Ana", "Dile que voy sin Ana"),
    ],
)
def test_only_a_copy_is_settled_as_right(expected, actual, covered):
    finding = examine(question(expected, actual, f"Ben here. Write this: {expected}", covered=covered))
    assert finding.wrong or not finding.settled


def test_a_copy_may_differ_in_greeting_and_format():
    finding = examine(question("I'll be at the gate at 3 pm.", "Hi team, I will be at gate at 15:00!"))
    assert finding.settled
    assert not finding.wrong


@pytest.mark.parametrize(
    "actual",
    ["Hi Tao, I'll be at the gate at 3 pm.", "I'll be at the gate at 3.", "I'll be at a gate at 3 pm."],
)
def test_a_copy_that_greets_someone_or_says_less_is_not_settled(actual):
    finding = examine(question("I'll be at the gate at 3 pm.", actual, seen=["Tao"]))
    assert (finding.wrong, finding.settled) == (False, False)


@pytest.mark.parametrize(
    ("actual", "options", "settled"),
    [
        ("The van comes at 5 pm.", {}, True),
        ("The van does not come at 3 pm.", {}, True),
        ("", {}, True),
        ("The van comes at 5 pm.", {"seen": ["17:00"]}, False),
        ("The van comes at 5 pm.", {"covered": True}, False),
        ("Expect the van at 5 pm.", {}, False),
        ("The bus comes at 3 pm.", {}, False),
    ],
)
def test_a_rejection_is_settled_only_if_nothing_could_explain_the_change(actual, options, settled):
    finding = examine(question("The van comes at 3 pm.", actual, **options))
    assert (finding.wrong, finding.settled) == (True, settled)
