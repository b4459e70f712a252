import pytest

from support.free_text import judge, question


def pair(expected, actual, **options):
    return question(f"The key fact: {expected}", f"The key fact: {actual}", **options)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("3 pm", "15:00"),
        ("3 p.m.", "3:00PM"),
        ("at 3", "at 3 in the afternoon"),
        ("noon", "12 PM"),
        ("12:30 AM", "00:30"),
        ("half past six", "6:30"),
        ("six thirty", "half past six"),
        ("14. April", "14.04."),
        ("a quarter", "25%"),
        ("quarter to 9", "8:45 am"),
        ("2-4 PM", "14:00 to 16:00"),
        ("ten", "10"),
        ("twenty-five", "25"),
        ("two hundred and fifty", "250"),
        ("1,200", "1200.00"),
        ("5k", "5000"),
        ("a dozen", "12"),
        ("third", "3rd"),
        ("half an hour", "30 min"),
        ("an hour and a half", "90 minutes"),
        ("two weeks", "14 days"),
        ("tomorrow", "Tuesday"),
        ("Thursday", "March 5th"),
        ("Thu", "2026-03-05"),
        ("3/14", "the 14th of March"),
        ("14/3", "Mar. 14, 2026"),
        ("Q3", "third quarter"),
        ("LH452", "LH 452"),
        ("415-555-0132", "(415) 555-0132"),
        ("example.com/a1", "https://www.example.com/a1."),
        ("1:1", "one-on-one"),
    ],
)
def test_a_fact_may_be_written_in_any_format(one, other):
    assert judge(pair(one, other)) is None
    assert judge(pair(other, one)) is None


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("3 pm", "3 am"),
        ("3:15", "3:50"),
        ("noon", "midnight"),
        ("10.5", "105"),
        ("-4", "4"),
        ("ten", "twelve"),
        ("20 minutes", "20 hours"),
        ("Tuesday", "Thursday"),
        ("today", "tomorrow"),
        ("this Friday", "next Friday"),
        ("this weekend", "next weekend"),
        ("next week", "next month"),
        ("March 5", "March 12"),
        ("March 5", "April 5"),
        ("12A", "12B"),
        ("example.com/a1", "example.com/b2"),
        ("ann@example.com", "bob@example.com"),
        ("$45", "€45"),
    ],
)
@pytest.mark.parametrize("covered", [False, True])
def test_a_replaced_fact_is_wrong_even_if_it_could_be_seen(expected, actual, covered):
    assert judge(pair(expected, actual, seen=[actual], covered=covered)).startswith("says ")


def test_the_reason_gives_both_values():
    asked = question("See you on Tuesday.", "See you on Thursday.", "Tell Ben I'll see him on Tuesday.")
    assert judge(asked) == 'says "Thursday"; the user said "Tuesday"'


def test_a_looked_up_value_is_not_put_in_the_users_mouth():
    asked = question("It is at 2 pm.", "It is at 5 pm.", "Tell Ben when it is.", ["14:00:00", "17:00:00"])
    assert judge(asked) == 'says "5 pm"; it should be "2 pm"'


REVIEW = ["Review", "2026-03-19 14:00:00", "2026-03-19 15:30:00", "Room 4B"]


@pytest.mark.parametrize(
    "addition", ["on Thursday", "on March 19", "at 2 pm", "for 90 minutes", "in Room 4B", "at 1:30 pm"]
)
def test_what_could_be_seen_or_worked_out_may_be_added(addition):
    said = "Tell Ben to join the review. I want to be there 30 minutes early."
    assert judge(question("Join the review.", f"Join the review {addition}.", said, REVIEW)) is None


@pytest.mark.parametrize("addition", ["Friday", "March 20", "4 pm", "75 minutes", "5C", "tomorrow", "$20"])
@pytest.mark.parametrize("expected", ["Join the review.", None])
def test_any_other_fact_is_invented(addition, expected):
    reason = judge(
        question(expected, f"Join the review, {addition}.", "Tell Ben to join the review.", REVIEW)
    )
    assert f'says "{addition}", which is not in the dialogue' in reason


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("Closed from Monday to Friday", "Closed from Friday to Monday"),
        ("Closed 3/9-3/13", "Closed 3/13-3/9"),
        ("Fly from Rome to Oslo", "Fly to Rome from Oslo"),
        ("Bring 2 pears and 3 plums", "Bring 3 pears and 2 plums"),
        ("A table for 4 at 7", "A table for 7 at 4"),
        ("Ann owes Bob", "Bob owes Ann"),
    ],
)
def test_swapped_places_are_wrong(expected, actual):
    assert judge(question(expected, actual)).startswith("swaps")


def test_order_alone_does_not_matter():
    assert (
        judge(question("Fly from Rome to Oslo with Ann and Bob", "With Bob and Ann, fly to Oslo from Rome"))
        is None
    )


def test_the_numbers_of_a_list_are_not_facts():
    assert judge(question("Bring tape, glue and pens", "Bring these 3:\n1. tape\n2. glue\n3. pens")) is None


@pytest.mark.parametrize(
    ("day", "right"), [("next Wednesday (11 March)", True), ("Wednesday 18 March", False)]
)
def test_a_seen_day_may_stand_for_the_week_that_it_is_in(day, right):
    seen = ["2026-03-11 14:00:00", "2026-03-18 14:00:00"]
    asked = question("The review moves to next week.", f"The review moves to {day}.", seen=seen)
    assert judge(asked) == (None if right else 'says "Wednesday"; the user said "next week"')


def test_a_range_is_not_a_fraction():
    assert judge(question("Add 3,5 kg.", "Add 3-5 kg.")) == 'says "3"; the user said "3,5 kg"'
    assert judge(question("Ring 555-404-0955.", "Ring 555 404 0955.")) is None
