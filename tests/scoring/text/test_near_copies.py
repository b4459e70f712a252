"""Texts that differ from the expected one only in a pronoun, a preposition, a tense, a unit or a sign."""

import pytest

from pytest_tooltalk.scoring.text.lexical import examine
from pytest_tooltalk.tools.arguments import same_words

from support.free_text import question

LATE = "I'll be 20 minutes late."
either_way = pytest.mark.parametrize("covered", [False, True])


@either_way
@pytest.mark.parametrize(
    ("expected", "actual", "reason"),
    [
        (LATE, "You'll be 20 minutes late.", "of the reader"),
        (LATE, "Are you 20 minutes late?", "of the reader"),
        (LATE, "Sorry, you are running 20 minutes late.", "of the reader"),
        (LATE, "I was 20 minutes late.", "in the past"),
        ("You're on call this weekend.", "I'm on call this weekend.", "of the writer"),
        ("I'm sick today.", "You're sick today.", "of the reader"),
        ("I'm out until Friday", "I'm out from Friday", '"from Friday"; it should be "until Friday"'),
        ("The report is due by Friday", "It is due after Friday", '"after Friday"'),
        ("The shop is open from 9", "The shop is open till 9", '"till 9"'),
        ("The meeting is in 2 hours", "The meeting was 2 hours ago", '"2 hours ago"'),
        ("The discount is 15%", "The discount is $15", "in dollars; it should be in percent"),
        ("The price is 50 euros", "The price is 50%", "in percent"),
        ("The price is 50 euros", "The price is 50 cents", "in cents"),
        ("The run is 10 miles", "The run is 10 minutes", "in units of time"),
        ("The file is 5 MB", "The file is 5 GB", "in gigabytes"),
        ("The code is 0042", "The code is 42", '"42"; the user said "0042"'),
        ("Use Python 3.10", "Use Python 3.1", '"3.1"'),
        ("Read section 2.1", "Read section 2.10", '"2.10"'),
        ("We need C++ devs", "We need C# devs", '"C#"; it should be "C++"'),
        ("We need C# devs", "We need C devs", '"C"'),
        ("The door code is 1234#", "The door code is 1234*", '"1234*"'),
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


def test_a_copy_may_differ_in_greeting_articles_and_format():
    finding = examine(question("I'll be at the gate at 3 pm.", "Hi team, I will be at gate at 15:00!"))
    assert finding.settled
    assert not finding.wrong


@pytest.mark.parametrize(("one", "other"), [("Learn C#", "Learn C"), ("Dial 1234#", "Dial 1234*")])
def test_a_hash_after_a_word_is_no_mere_punctuation(one, other):
    assert not same_words(one, other)
