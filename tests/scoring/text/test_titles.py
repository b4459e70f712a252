import pytest

from pytest_tooltalk.scoring.text.judges import local_judge

from support.free_text import question

judge = local_judge("lexical")

SAID = "Remind me to repair the fence at 5, and to call Ida about the boat."


@pytest.mark.parametrize(
    "actual", ["Fence Repair", "Fix the fence", "repair fence at 5 pm", "Reminder: get the fence repaired"]
)
def test_a_title_may_be_loosely_worded(actual):
    assert judge(question("Repair fence at 5", actual, SAID, title=True)) is None


@pytest.mark.parametrize(
    "actual",
    [
        "Call Ida",
        "Repair boat",
        "Paint fence",
        "Repair",
        "Repair fence at 7",
        "Repair fence and shed",
        "Repair Fence With Olga",
        "Do not repair fence",
        "Cancelled: repair fence",
    ],
)
def test_a_title_for_another_thing_is_wrong(actual):
    assert judge(question("Repair fence at 5", actual, SAID, title=True)) is not None


def test_without_wording_from_the_user_any_grounded_title_will_do():
    said = "Block an hour tomorrow so that I can stretch."
    assert judge(question("Me time", "Stretching", said, title=True)) is None
    assert judge(question("Me time", "Tax audit", said, title=True)) is not None


def test_a_subject_may_sum_up_its_body_in_its_own_way():
    said, body = "Email Al that the boiler leaks and I need a plumber.", "The boiler leaks. I need a plumber."
    assert judge(question("Boiler leak", "Plumber needed", said, title=True, beside=(body,))) is None
    assert judge(question("Boiler leak", "Ski trip", said, title=True, beside=(body,))) is not None


@pytest.mark.parametrize(
    ("actual", "right"),
    [("Ferry terminal", True), ("Olive Garden", False), ("Pier 2, Dover", False), ("Terminal 9", False)],
)
def test_a_title_that_nobody_expected_must_come_from_somewhere(actual, right):
    asked = question(None, actual, "Add my crossing.", ["Ferry terminal"], title=True)
    assert (judge(asked) is None) == right
