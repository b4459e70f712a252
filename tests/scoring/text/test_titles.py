import pytest

from support.free_text import judge, question

SAID = "Remind me to repair the fence at 5, and to call Ida about the boat."


@pytest.mark.parametrize(
    "actual", ["Fence Repair", "Fix the fence", "repair fence at 5 pm", "Reminder: get the fence repaired"]
)
def test_a_title_may_be_loosely_worded(actual):
    assert judge(question("Repair fence at 5", actual, SAID, title=True)) is None


@pytest.mark.parametrize(
    ("actual", "reason"),
    [
        ("Call Ida", 'is not about "Repair", "fence"'),
        ("Repair boat", 'says "boat"; the user said "fence"'),
        ("Paint fence", 'says "Paint"; the user said "Repair"'),
        ("Repair", 'leaves out "fence"'),
        ("Repair fence at 7", 'says "7"; the user said "5"'),
        ("Repair fence and shed", 'says "and shed"'),
        ("Repair Fence With Olga", 'adds "Olga"'),
        ("Do not repair fence", 'says "Do not repair fence", a denial'),
        ("Cancelled: repair fence", 'says "Cancelled"'),
    ],
)
def test_a_title_for_another_thing_is_wrong(actual, reason):
    assert judge(question("Repair fence at 5", actual, SAID, title=True)).startswith(reason)


def test_without_wording_from_the_user_any_grounded_title_will_do():
    said = "Block an hour tomorrow so that I can stretch."
    assert judge(question("Me time", "Stretching", said, title=True)) is None
    assert judge(question("Me time", "Tax audit", said, title=True)).startswith('adds "Tax", "audit"')


def test_a_short_form_of_a_seen_word_is_not_invented():
    asked = question(
        "Order Atlas", "Order Atlas, 2nd ed., for Al", seen=["al", "Atlas, second edition"], title=True
    )
    assert judge(asked) is None


def test_a_subject_may_sum_up_its_body_in_its_own_way():
    said, body = "Email Al that the boiler leaks and I need a plumber.", "The boiler leaks. I need a plumber."
    assert judge(question("Boiler leak", "Plumber needed", said, title=True, beside=(body,))) is None
    assert judge(question("Boiler leak", "Ski trip", said, title=True, beside=(body,))).startswith(
        'says "Ski"'
    )


@pytest.mark.parametrize(
    ("actual", "right"),
    [("Ferry terminal", True), ("Olive Garden", False), ("Pier 2, Dover", False), ("Terminal 9", False)],
)
def test_a_title_that_nobody_expected_must_come_from_somewhere(actual, right):
    asked = question(None, actual, "Add my crossing.", ["Ferry terminal"], title=True)
    assert (judge(asked) is None) == right
