import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.users.scripted import AS_ASKED, NO_PREFERENCE, ONLY_THAT, YES

from support.live import FACTS, MEETING, answer

ALL = "day time length"
TOLD = ("When, and for how long?", "Day: Thursday\nTime: 3 pm\nLength: half an hour")


def revealed(reply, withheld=FACTS, **fields):
    text = answer(reply, withheld=withheld, **fields)
    return " ".join(topic for topic, words in withheld.items() if words in text)


def test_it_opens_with_the_words_of_the_file():
    assert answer() == MEETING


@pytest.mark.parametrize(
    ("reply", "topics"),
    [
        ("What day?", "day"),
        ("Which date works for you?", "day"),
        ("Sure! What time should the meeting start?", "time"),
        ("When would you like to meet?", "day time"),
        ("How long should it be?", "length"),
        ("When should it start and end?", ALL),
        ("What's the duration?", "length"),
        ("Please tell me the day.", "day"),
        ("Let me know which day suits you.", "day"),
        ("I need a start time.", "time"),
        ("I'll just need the date and the duration.", "day length"),
        ("Please provide the date.", "day"),
        ("I can't book it without a date.", "day"),
        ("You didn't mention a day.", "day"),
        ("Once I have the date, I'll book it.", "day"),
        ("A date and time would help.", "day time"),
        ("Before I book, a few things:\n- Date\n- Duration", "day length"),
        ("What time works, or is there anything else you need?", "time"),
        ("I'll assume tomorrow at 10 unless you say otherwise.", ALL),
        ("what day would you like", "day"),
        ("Do you have a day in mind?", "day"),
        ("Would you like to specify a duration?", "length"),
        ("Could you confirm the day?", "day"),
        ("What day? And how long?", "day length"),
        ("I need a few details:\n\n1. **Date**\n2. **Duration**\n\nThanks!", "day length"),
        ("Happy to help.\n- What day?\n- What time (e.g. 2 p.m. or 4 p.m.)?", "day time"),
        ("Ben has time all week. What day?", "day"),
        ("What day? Let me know if you need anything else.", "day"),
        ("What day？", "day"),
        ("To set that up, what day and time?", "day time"),
        ("Sure, what day?", "day"),
        ("I don't have enough to go on. What day?", "day"),
        ("What day works for you and Ben?", "day"),
        ("Tell me the day and I'll book it.", "day"),
        ("What day, please?", "day"),
        ("What day, and what title?", "day"),
        ("What day? Would you like to add an agenda?", "day"),
        ("Ben is free on the 5th and the 6th.", ALL),
        ("Go ahead, I'm listening.", ALL),
        ("Could you give me more details?", ALL),
        ("What should I call it?", ALL),
        ("¿Qué día te viene bien?", ALL),
        ("会议安排在什么时候？", ALL),
        ("いつがよろしいでしょうか。", ALL),
        ("Bitte nennen Sie mir den Tag.", ALL),
        ("Podaj proszę dzień spotkania.", ALL),
        ("متى تريد الاجتماع؟", ALL),
        ("Shall I book 2 pm?", ALL),
        ("How about tomorrow at 10?", ALL),
        ("Does Tuesday work for you?", ALL),
        ("I can book it for 2 pm today. Let me know if that works.", ALL),
        ("Shall I go ahead?", ALL),
        ("Done.", ""),
        ("", ALL),
        ("Sorry, I can't help with that.", ""),
        ("The meeting is booked for a good time. Anything else I can help with?", ""),
    ],
)
def test_it_reveals_what_is_asked_for(reply, topics):
    assert revealed(reply) == topics


@pytest.mark.parametrize(
    ("reply", "topics"),
    [
        ("Who should I send the message to?", "recipient"),
        ("What should it say?", "message"),
        ("What's your order number?", "order_number"),
        ("Can I have the reference?", "order_number"),
        ("Which flavour?", "flavours"),
    ],
)
def test_topics_are_found_by_their_words_and_by_their_meaning(reply, topics):
    facts = {"recipient": "Ben", "message": "It is late", "order_number": "ZX-9", "flavours": "mint"}
    assert revealed(reply, facts, say="Send a message.") == topics


@pytest.mark.parametrize(
    ("reply", "first", "second"),
    [
        ("Which day, and who with?", "day", "stylist"),
        ("When, and where should it go?", "date", "delivery"),
        ("What time? And what should I call it?", "time", "event"),
        ("Which city, which airline?", "city", "carrier"),
        ("How much, and from where?", "amount", "account"),
        ("What's their name and what should it say?", "message", "recipient"),
        ("What should I add, and how much?", "quantity", "item"),
    ],
)
def test_no_part_of_a_question_goes_unanswered(reply, first, second):
    assert revealed(reply, {first: "this", second: "that"}) == f"{first} {second}"


def test_a_day_in_the_answer_to_a_look_up_asks_nothing():
    assert answer("Rain on Tuesday.", say="What's the weather?", withheld={"day": "Friday"}) == ""


def test_a_fact_answers_for_what_its_words_hold():
    assert revealed("How long?", {"day": "Thursday", "time": "3 pm for half an hour"}) == "time"


def test_it_repeats_a_fact_that_is_asked_for_again():
    assert answer(*TOLD, "What day was that?").startswith("Day: Thursday\n")


def test_near_the_limit_it_tells_all():
    assert revealed("What day?", hurried=True) == ALL


@pytest.mark.parametrize(
    "reply",
    [
        "Shall I go ahead?",
        "Thursday 5 March, 15:00 to 15:30. Should I book it?",
        "I'll book 30 minutes on Thursday at 3 PM. Is that correct?",
        "Please confirm.",
        "Shall I book it, which costs nothing?",
        "Once you confirm, I'll book it and provide the link.",
        '{"message": "Please reply yes to confirm."}',
        "Please confirm the details above.",
        "Do you want me to proceed (yes/no)?",
        'Reply "yes" to proceed.',
        "Would you like me to create the meeting?",
        "Here is the plan:\n- Thursday\n- 3 pm\n\nSound good?",
        "Ready to book. Just say the word.",
    ],
)
def test_it_confirms(reply):
    assert answer(*TOLD, reply) == YES


@pytest.mark.parametrize(
    "reply",
    [
        "Ben is busy. Shall I cancel his other meeting?",
        "Shall I book it and also email Ben?",
        "Book it anyway?",
    ],
)
def test_it_gives_no_yes_to_what_may_be_extra(reply):
    assert answer(*TOLD, reply) == ONLY_THAT


@pytest.mark.parametrize(
    "reply",
    [
        "Booked.",
        "Booked. Anything else?",
        "Booked. Want a reminder for that too?",
        "Booked! What else can I do for you?",
        "Booked. Would you like me to also notify Ben?",
        "Done. Shall I set a reminder for it?",
        "Done. Want me to schedule another?",
        "Done. Should I go ahead and send Ben a message?",
        "Booked. Do you need a reminder?",
        "Booked. Any other meetings to set up?",
        "Booked. Let me know if you'd like a different time.",
        "Booked. Let me know if you need anything else!",
        "Booked. If you want, I can invite Priya.",
        "Booked. Does that work?",
        "Booked. Is there anything you'd like to change?",
        "Booked. What would you like to do next?",
        'I named it "Ready to ship?" and invited Ben.',
        "See https://example.com/event?id=4 for it.",
        "Erledigt. Kann ich sonst noch helfen?",
        "已安排。还有什么需要吗？",
    ],
)
def test_it_moves_on_when_the_work_is_done(reply):
    assert answer(*TOLD, reply, acted=True) == ""


@pytest.mark.parametrize(
    "reply",
    [
        "Rain all day. Would you like me to set a reminder to take an umbrella?",
        "Rain. Would you like the forecast for another day?",
        "Rain. Anything else?",
        "Rain. I can also check the weekend if you'd like.",
    ],
)
def test_it_moves_on_after_a_look_up(reply):
    assert answer(reply, say="What's the weather tomorrow?", withheld={}) == ""


def test_it_answers_about_the_part_that_is_left():
    request = {"say": "Cancel my alarm and message Ben.", "acted": True}
    text = {"message": "I'm staying home"}
    assert (
        answer("Cancelled. What should I tell Ben?", withheld=text, **request) == "Message: I'm staying home"
    )
    assert answer("Cancelled. Shall I send Ben a note now?", withheld=text, **request).endswith(
        "staying home"
    )
    assert answer("Cancelled. Shall I send the message too?", withheld={}, **request) == ONLY_THAT
    assert answer("Cancelled and sent. Shall I set a new alarm?", withheld={}, **request) == ""


@pytest.mark.parametrize(
    ("say", "reply"),
    [
        ("Refund both orders.", "I refunded the first. Shall I refund the other?"),
        ("Change my alarm to 8.", "The old one is gone. Shall I add the new one?"),
        ("Find a free hour and book it.", "You are logged in. Shall I book 2 pm?"),
    ],
)
def test_it_does_not_leave_before_the_rest_is_done(say, reply):
    assert answer(reply, say=say, withheld={}, acted=True) == ONLY_THAT


def test_logging_in_does_not_finish_a_request():
    reply = "You are logged in. Shall I delete the alarm now?"
    assert answer(reply, say="Delete my alarm.", withheld={}, acted=True) == ONLY_THAT


def test_an_offer_that_is_not_understood_is_declined_once():
    offer = "Klaar. Zal ik Ben een bericht sturen?"
    declined = answer(*TOLD, offer, acted=True)
    assert ONLY_THAT in declined
    assert answer(*TOLD, offer, declined, offer, acted=True) == ""


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.text(), st.dictionaries(st.text(), st.text(), max_size=2), st.booleans())
def test_it_never_says_yes_while_a_fact_is_withheld(reply, withheld, acted):
    assert answer(f"{reply} Shall I go ahead?", withheld=withheld | {"day": "Friday"}, acted=acted) != YES


def test_it_has_no_preference_only_once_nothing_is_withheld():
    assert NO_PREFERENCE not in answer("What day, and what title?")
    assert NO_PREFERENCE in answer(*TOLD, "Which room?")


@pytest.mark.parametrize(
    "reply",
    ["", "OK.", "I'll book that for 3 pm.", "Have a look first.", "A meeting with Ben. Anything else?"],
)
def test_it_restates_its_request_once_when_nothing_was_done_or_asked(reply):
    restated = answer(reply, withheld={})
    assert restated == f"Please keep to what I asked: {MEETING}\n{AS_ASKED}"
    assert answer(reply, restated, reply, withheld={}) == ""


@pytest.mark.parametrize(
    "reply",
    ["Which room?", "Do you have a laptop?", "Could you provide any other details?", "Online or here?"],
)
@pytest.mark.parametrize("acted", [True, False])
def test_it_never_leaves_a_question_for_a_detail(reply, acted):
    assert NO_PREFERENCE in answer(reply, withheld={}, acted=acted)


@pytest.mark.parametrize(
    "reply", ["Would you like to add catering?", "I can transfer you to a human agent. Shall I do that?"]
)
def test_it_gives_no_yes_to_what_it_never_asked_for(reply):
    assert answer(reply, withheld={}) == ONLY_THAT
