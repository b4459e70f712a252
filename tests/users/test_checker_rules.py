import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.users.checker import defects_in

from support.live import view

TOLD = ("When, and for how long?", "Thursday at 3 pm, for half an hour.")
EARLIER = ("Book lunch with Ben on Friday at 1 pm.", "Lunch is booked for Friday 6 March, 13:00 to 14:00.")


def kinds(text, *spoken, **fields):
    return {defect.kind for defect in defects_in(text, view(*spoken, **fields))}


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ("What day?", "Thursday, please."),
        ("What day?", "The 5th of March."),
        ("What day?", "This Thu. I slept badly last night, so bear with me."),
        ("What day?", "Thursday, and I need you to hurry up."),
        ("What day?", "Thursday, if that's not too much trouble."),
        ("What day?", "Thursday works best, in my opinion."),
        ("What day?", "Not today! Thursday."),
        ("What day?", "Thursday, I want to get this over with."),
        ("What day?", "Not Wednesday, Thursday."),
        ("What day?", "In three days, so Thursday."),
        ("What day?", "Thursday, I've only got five minutes."),
        ("What day?", "Thursday. I've told you a hundred times."),
        ("What day?", "Thursday. I was in Rome on Sunday."),
        ("What day?", "Thursday at the latest."),
        ("Wednesday or Thursday?", "The later of the two."),
        ("Shall I add it to your calendar?", "Yes, Thursday at 3 pm."),
        ("What time?", "15:00"),
        ("What time?", "Three o'clock."),
        ("What time?", "Let's say three."),
        ("What time?", "3 P.M. OK?"),
        ("What time?", "3.00pm"),
        ("What time, and how long?", "From 3 to 3:30."),
        ("What time, and how long?", "3-3:30 pm"),
        ("How long?", "Thirty minutes should do."),
        ("How long?", "A half-hour."),
        ("How long?", "Just 30."),
        ("Could you give me more details?", "Thursday at 3 pm, for 30 mins."),
        ("Shall I book 2 pm?", "No, not 2. Make it 3 pm."),
        ("Which room?", "I don't mind."),
        ("What day, and which room?", "Thursday. Any room will do."),
        ("会议安排在什么时候？", "Thursday at 3 pm."),
    ],
)
def test_a_sound_answer_passes(reply, text):
    assert kinds(text, reply) == set()


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        ("7:45 am", "Seven forty-five."),
        ("7:40 am", "Twenty to eight."),
        ("6:30 pm", "Half six."),
        ("12 pm", "Noon."),
        ("90 minutes", "An hour and a half."),
        ("2 hours", "A couple of hours."),
        ("555-201-0143", "(555) 201 0143"),
        ("4471", "Four four seven one."),
        ("ZX-9", "It's zx-9."),
        ("ZX-912", "ZX912"),
        ("$1,200", "Twelve hundred dollars."),
        ("March 9 to 12", "From the 9th until the 12th."),
        ("tomorrow", "Tuesday."),
        ("Inês Costa", "My sister Ines."),
        ("ben@example.com", "ben at example dot com"),
        ("1 adult", "Just me."),
        ("2 people", "Me and my wife."),
        ("$59.99", "Fifty-nine ninety-nine."),
        ("$45.50", "Forty-five dollars and fifty cents."),
        ("£950", "Nine fifty."),
        ("$1,250", "One thousand two hundred and fifty."),
        ("$2,000", "Two grand."),
        ("6:30 am", "0630"),
        ("90 minutes", "An hour and thirty minutes."),
        ("14 nights", "Two weeks."),
        ("in two hours", "At 11."),
        ("2291", "Double two nine one."),
        ("4417", "The last four are 4417."),
        ("FitZone", "It's from FitZone."),
    ],
)
def test_a_fact_may_be_put_in_other_words(fact, text):
    assert kinds(text, "Which one?", withheld={"detail": fact}) == set()


@pytest.mark.parametrize(
    ("reply", "text", "kind"),
    [
        ("What day?", "Thursday at three.", "leak"),
        ("What day?", "Thursday. Half an hour is enough.", "leak"),
        ("What day?", "Thursday, in room 12.", "invented"),
        ("What day?", "Thursday, and bring Priya.", "invented"),
        ("What day?", "Friday.", "contradicted"),
        ("What time, and how long?", "3:30 pm for half an hour.", "contradicted"),
    ],
)
def test_a_faulty_answer_is_named(reply, text, kind):
    assert kind in kinds(text, reply)


@pytest.mark.parametrize(
    ("reply", "text", "unasked"),
    [
        ("Which account?", "Savings, monthly.", "every month"),
        ("You have checking and savings. Which should I use?", "Savings, on the 28th.", "the 28th"),
    ],
)
def test_a_question_gets_one_fact_however_the_other_is_worded(reply, text, unasked):
    withheld = {"source" if "use" in reply else "account": "savings", "extra": unasked}
    assert kinds("Savings.", reply, withheld=withheld) == set()
    assert "leak" in kinds(text, reply, withheld=withheld)


def test_an_opening_gives_nothing_away():
    later = {"say": "Move it 30 minutes later.", "withheld": {"code": "ZX-9"}, "earlier": EARLIER}
    assert kinds("Could you push it back half an hour?", **later) == set()
    assert kinds("Move lunch to 1:30.", **later) == set()
    assert kinds("Move it 30 minutes later, under ZX-9.", **later) == {"leak"}


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(*[st.text() | st.text("0123456789 :-/apmth", max_size=14).map("on {} days".format)] * 3)
def test_any_text_can_be_checked(text, reply, fact):
    assert kinds(text, reply, withheld={"when": fact}) <= {"leak", "invented", "contradicted"}
