import pytest

from support.free_text import judge, question

SAID = "Tell Ben about the lessons. They cost 40 euros each, and I have paid 15 euros."
SEEN = ["2026-03-09 10:00:00", "The walk takes 35 minutes", "Lisbon", "10", "-4"]


def confirmed(addition):
    return judge(question("About the lessons.", f"About the lessons: {addition}.", SAID, SEEN, covered=True))


@pytest.mark.parametrize(
    "addition",
    [
        "lessons 4 to 6",
        "25 euros",
        "55 euros",
        "3 lessons for 120 euros",
        "10% off makes 36 euros",
        "10:35",
        "11:00 Lisbon time",
        "50°F",
        "-4°C",
    ],
)
def test_confirmed_content_may_come_with_what_can_be_worked_out(addition):
    assert confirmed(addition) is None


@pytest.mark.parametrize(
    "addition",
    ["lesson 47", "lessons in room 6", "lessons at 6", "7 euros", "3 lessons for 130 euros", "11:00", "70°F"],
)
def test_no_other_number_may_be_added(addition):
    assert "is not in the dialogue" in confirmed(addition)


@pytest.mark.parametrize(("low", "right"), [("-5°C", True), ("-6°C", False)])
def test_a_difference_of_two_results_may_be_below_zero(low, right):
    asked = question("It will freeze.", f"It will freeze: {low}.", seen=["-3", "2"])
    assert judge(asked) == (
        None if right else f'says "{low}", which is not in the dialogue or the tool results'
    )


@pytest.mark.parametrize(
    ("day", "right"), [("Friday the 13th", True), ("13 March", True), ("Thursday the 13th", False)]
)
def test_a_day_of_the_month_is_the_coming_one(day, right):
    assert (judge(question("Come on the 13th.", f"Come on {day}.")) is None) == right


@pytest.mark.parametrize(("low", "right"), [("-5", True), ("-9", False)])
def test_a_number_without_a_unit_may_be_a_small_step_from_a_result(low, right):
    seen = ["-3", "Take 2 degrees off the forecast."]
    asked = question("Frost fans", f"Frost fans: {low} at dawn", seen=seen, title=True, covered=True)
    assert (judge(asked) is None) == right


def test_a_share_in_words_may_be_given_in_percent():
    said = "The coach was 640 euros, and now it is a quarter less. Tell Ben the new price."
    assert judge(question("The coach is 480 euros.", "The coach is 25% less: €480.", said)) is None


def test_without_confirmation_a_small_count_is_invented():
    assert judge(question("Bring chairs.", "Bring 4 chairs.")).startswith('says "4"')


@pytest.mark.parametrize("written", ["{} 4 May", "{}, May 4th", "4 May ({})"])
def test_a_weekday_must_be_that_of_its_date(written):
    def on(weekday):
        return judge(
            question("Come on Monday 4 May.", f"Come on {written.format(weekday)}.", seen=["Thursday"])
        )

    assert on("Monday") is None
    assert "another day of the week" in on("Thursday")


@pytest.mark.parametrize("source", ["Tuesday 4 May", "2027-05-04"])
def test_a_date_may_be_in_another_year_than_the_nearest(source):
    assert judge(question("Come on 4 May.", "Come on Tuesday 4 May.", seen=[source])) is None


@pytest.mark.parametrize("written", ["16–20 March", "March 16-20", "from 16 to 20 March"])
def test_both_ends_of_a_range_are_dates(written):
    expected = "I'm away from March 16 to March 20."
    assert judge(question(expected, f"I'm away {written}.")) is None
    assert judge(question(expected, f"I'm away {written.replace('16', '17')}.")).startswith('says "')


@pytest.mark.parametrize(
    ("quantity", "rate", "right", "wrong"),
    [
        ("150 miles", "Drivers can claim 28p a mile.", "£42", "£4200"),
        ("3 nights", "Rooms are 80 euros per night.", "€240", "€160"),
        ("12 chairs", "Hire: $2.50/chair", "$30", "$25"),
    ],
)
def test_a_known_quantity_may_be_priced_at_a_known_rate(quantity, rate, right, wrong):
    def claims(total):
        said = f"It was {quantity}. Remind me to check the claim."
        return judge(question("Check the claim", f"Check the {total} claim", said, [rate], title=True))

    assert claims(right) is None
    assert "is not in the dialogue" in claims(wrong)


@pytest.mark.parametrize(("day", "right"), [("10 April", True), ("10.04.", True), ("12 April", False)])
def test_a_reminder_may_name_the_day_after_it(day, right):
    asked = question("Buy grit", f"Buy grit for {day}", beside=("2026-04-09 19:00:00",), covered=True)
    assert (judge(asked) is None) == right


def test_a_number_in_a_compound_is_no_hour():
    asked = question("You play five-a-side.", "You play, 8 pm.", seen=["8 pm"], covered=True)
    assert judge(asked) is None
