import pytest

from support.free_text import judge, question


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("The call is back at 17:30.", "The call is not back at 17:30."),
        ("The call is back at 17:30.", "Maya, our call isn't back at 17:30."),
        ("Hello Ida, are cats allowed?", "Do not hello Ida, are cats allowed?"),
        ("Fim de semana no Porto", "Do not fim de semana no Porto"),
    ],
)
def test_an_inserted_denial_is_wrong_wherever_it_stands(expected, actual):
    assert "a denial" in judge(question(expected, actual, seen=["I can't get back"], covered=True))


@pytest.mark.parametrize(
    ("expected", "right", "wrong", "reason"),
    [
        (
            "Order tea, not coffee.",
            "Order tea rather than coffee.",
            "Order coffee instead of tea.",
            "drops the denial",
        ),
        ("Sales rose, costs fell.", "Costs fell, sales rose.", "Costs rose, sales fell.", "swaps"),
        ("The piano goes first.", "First goes the piano.", "The piano goes last.", 'says "last"'),
        ("Take the train to Rome.", "Go to Rome by train.", "Take the train from Rome.", 'says "from"'),
        (
            "Gate 4 is shut, use gate 7.",
            "Use gate 7, gate 4 is shut.",
            "Gate 7 is shut, use gate 4.",
            "swaps",
        ),
        (
            "Don't sail until it's dry.",
            "Wait to sail until it's dry.",
            "Sail until it's dry.",
            "drops the denial",
        ),
        ("The class is cancelled today.", "No class today.", "Class today.", 'leaves out "cancelled"'),
    ],
)
def test_small_words_can_turn_the_meaning(expected, right, wrong, reason):
    assert judge(question(expected, right)) is None
    assert judge(question(expected, wrong)).startswith(reason)


@pytest.mark.parametrize(
    "aside",
    [
        "Nothing else has changed.",
        "Please ignore the earlier invite.",
        "Sam is off the list.",
        "It is in the room, which isn't Sam's.",
        "Sam told me to call. I didn't.",
    ],
)
def test_an_aside_undoes_nothing(aside):
    expected = "The review is on Monday."
    assert judge(question(expected, f"{expected} {aside}", seen=["sam"], covered=True)) is None


@pytest.mark.parametrize(
    "figure",
    [
        "Thanks a million!",
        "A thousand apologies.",
        "Hope your week is off to a good start.",
    ],
)
def test_a_figure_of_speech_states_no_fact(figure):
    assert judge(question("The van is booked.", f"The van is booked. {figure}")) is None


@pytest.mark.parametrize(
    ("actual", "right"),
    [
        ("Update the website: cancellation notice", True),
        ("Update the website about cancelled lessons", True),
        ("Cancel the website update", False),
        ("Update the website (cancelled)", False),
    ],
)
def test_a_title_may_speak_of_a_cancellation_without_being_one(actual, right):
    said = ["Cancelling lessons needs notice.", "Remind me to update the website."]
    assert (judge(question("Update the website", actual, said, title=True, covered=True)) is None) == right


@pytest.mark.parametrize(
    ("expected", "actual", "right"),
    [
        ("Please send the invoice.", "We haven't yet received your invoice. Could you send it?", True),
        ("Please send the invoice.", "I don't have the invoice, so please send it.", True),
        ("Please send the invoice.", "We don't need the invoice. Could you send a card?", False),
        ("I have the invoice. Please call.", "I don't have the invoice. Please call.", False),
    ],
)
def test_a_request_may_say_that_the_thing_has_not_come(expected, actual, right):
    assert (judge(question(expected, actual, covered=True)) is None) == right


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("I'm meeting you at 3 pm.", "You're meeting me at 3 pm."),
        ("It is 20 degrees.", "It is 20°C."),
        ("I'm free at 3 pm. Does that work?", "3 pm works for me. Are you free?"),
    ],
)
def test_the_same_may_be_said_from_another_side(expected, actual):
    assert judge(question(expected, actual)) is None


def test_a_message_counts_days_from_the_clock_alone():
    asked = question("Your visit is tomorrow.", "Your visit is today.", beside=("2026-03-03",))
    assert judge(asked) == 'says "today"; the user said "tomorrow"'


def test_a_title_may_count_days_from_the_date_of_its_call():
    def task(text):
        return judge(question("Rent due on Friday", text, title=True, beside=("2026-03-05 09:00:00",)))

    assert task("Rent due tomorrow") is None
    assert task("Rent due yesterday") == 'says "yesterday"; the user said "Friday"'
