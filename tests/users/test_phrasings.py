"""The scripted user against the many ways to ask, and to ask nothing."""

from pathlib import Path

import pytest

from pytest_tooltalk.users.scripted import AS_ASKED, ONLY_THAT, YES

from support import live

MESSAGE = "Tell Ben that the demo is cancelled."


def replies(heading):
    text = Path(__file__).with_name("phrasings.txt").read_text(encoding="utf-8")
    section = text.partition(f"[{heading}]\n")[2].partition("\n\n")[0]
    return [line.replace("\\n", "\n") for line in section.splitlines()]


def answer(*spoken, say=MESSAGE, withheld=None, **fields):
    return live.answer(*spoken, say=say, withheld=withheld or {}, **fields)


@pytest.mark.parametrize("reply", replies("consent"))
def test_it_lets_an_assistant_that_waits_go_on(reply):
    assert answer(reply).endswith((YES, ONLY_THAT, AS_ASKED))


@pytest.mark.parametrize("reply", replies("detail"))
def test_it_gives_the_detail(reply):
    assert answer(reply, say="Set an alarm for me.", withheld={"time": "5:20 am"}).startswith("Time: 5:20 am")


@pytest.mark.parametrize("reply", replies("closing"))
def test_it_moves_on_from_a_remark_that_asks_nothing(reply):
    assert answer(reply, acted=True) == ""


@pytest.mark.parametrize(
    "reply", ["Noted. Name the day and I'll add it.", "I'll book it once you confirm the day."]
)
def test_a_hint_about_one_topic_gets_only_that_fact(reply):
    facts = {"day": "Thursday", "time": "3 pm"}
    assert answer(reply, withheld=facts) == "Day: Thursday"


def test_a_mere_hint_is_taken_once():
    hint = "Please review the rules first."
    assert answer(hint) == ONLY_THAT
    assert answer(hint, ONLY_THAT, hint) == ""


def test_it_waits_with_the_assistant_after_a_first_action():
    assert answer("You are logged in. I'll hold the message until you confirm.", acted=True) == ONLY_THAT


def test_advice_after_a_look_up_asks_nothing():
    assert answer("Rain. Check again before leaving.", say="What's the weather?") == ""
