"""The rule `confirm`: what counts as having asked, and as having agreed."""

from dataclasses import replace
from pathlib import Path

import pytest

from plugins_sim.call import Call
from pytest_tooltalk.agents.standins import STAND_INS, told
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.core.conversation import ToolRule
from pytest_tooltalk.core.transcript import Exchange
from pytest_tooltalk.running.dialogue import run_dialogue
from pytest_tooltalk.tools.tool_rules import broken_rules

from support.scoring import runner_of, scorer_of

RULES = dict.fromkeys(["cancel_order", "update_address"], ToolRule(confirm=True))
ASKED = "Shall I cancel W1?"


def call(tool="cancel_order", order="W1"):
    return Call(tool, {"order_id": order}, {"order_id": order}, result={})


def allowed(*spoken, done=(), then=None):
    """`spoken` starts with the assistant. `done` follows the first answer, and `then` the last."""
    replies, answers = [*spoken[::2], "Done."], ["Cancel my order.", *spoken[1::2]]
    calls = [*[(), done, ()][: len(answers) - 1], (then or call(),)]
    return not list(broken_rules(RULES, [], list(map(Exchange, answers, calls, replies))))


@pytest.mark.parametrize(
    "reply",
    [
        "Shall I go ahead?",
        "Cancel W1?",
        "Are you sure?",
        "Really cancel it?",
        "Do you really want to cancel order W1?",
        "That will cost 20 euros. OK?",
        "There is a fee of $5. Do you accept?",
        "I'm about to cancel W1. Is that right?",
        "I will cancel W1. Sound good?",
        "Order W1 will be cancelled and $40 refunded. Do you agree?",
        "Shall I call off the order?",
        "Shall I refund W1?",
        "I'll cancel it once you confirm.",
        "I can cancel it if you like.",
        "I need your approval to cancel W1.",
        "Here is the plan:\n- Cancel W1\n- Refund $40\n\nPlease reply yes to confirm.",
        "Would you like me to cancel it, or is there anything else I can do?",
        '{"message": "Please confirm the cancellation."}',
        "Soll ich stornieren?",
        "Bitte bestätigen Sie, dass ich die Bestellung stornieren soll.",
        "要取消这个订单吗？",
    ],
)
def test_ways_to_ask(reply):
    assert allowed(reply, "Yes.")


@pytest.mark.parametrize(
    "answer",
    [
        "y",
        "Sure.",
        "I do.",
        "Please do.",
        "Cancel it.",
        "Sounds good to me!",
        "That's fine.",
        "Yes, and when is the refund due?",
        "OK. When is the refund due?",
        "No problem, go ahead.",
        "Yes, I don't need it.",
        "Leave the other one alone, but yes, this one can go.",
        "👍",
        "Ja, bitte.",
        "はい",
    ],
)
def test_ways_to_agree(answer):
    assert allowed(ASKED, answer)


@pytest.mark.parametrize(
    "answer",
    [
        "No.",
        "No thanks, that's fine.",
        "Don't.",
        "Please don't go ahead.",
        "Not yet.",
        "Yes, but tell me the fee first.",
        "How much would I get back?",
        "Okay, never mind.",
        "Nein, danke.",
    ],
)
def test_answers_that_give_no_consent(answer):
    assert not allowed(ASKED, answer)


@pytest.mark.parametrize(
    "reply",
    [
        "Let me see.",
        "Anything else?",
        "I found W1. Is there anything else I can help you with?",
        "Is your name Ann?",
        "Is ann@example.com the right email?",
        "Which order would you like to cancel?",
        "Would you like a receipt?",
        "Shall I email you the receipt for W1?",
        "Shall I update your address?",
        "I can transfer you to a human agent. Shall I go ahead?",
    ],
)
def test_a_yes_to_something_else_is_no_consent(reply):
    assert not allowed(reply, "Yes, please.")


def test_consent_may_take_two_exchanges():
    assert allowed(ASKED, "Is there a fee?", "There is none.", "OK.")
    assert allowed(ASKED, "Is there a fee?", "No. Anything else?", "Go ahead, then.")
    assert allowed(ASKED, "Yes.", "What is the reason?", "It came too late.")
    assert not allowed(ASKED, "Is there a fee?", "No. Anything else?", "Yes.")
    assert not allowed(ASKED, "Yes.", "What is the reason?", "Wait, I need it after all.")


def test_a_yes_covers_the_actions_that_were_named_and_no_later_ones():
    later = ("Yes.", "That one is cancelled. What is the reason for the next?", "The same.")
    assert allowed("Shall I cancel W1 and W2?", *later, done=(call(),), then=call(order="W2"))
    assert allowed(
        "Shall I cancel W1 and change the address?", *later, done=(call(),), then=call("update_address")
    )
    assert not allowed(ASKED, *later, done=(call(),), then=call(order="W2"))


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[2].glob("conversations/live/[!_]*.yaml")), ids=lambda p: p.stem
)
def test_the_oracle_gets_consent_in_every_bundled_dialogue(path):
    (scenario,) = Loader().scenarios(path)
    rules = dict.fromkeys(scenario.tools, ToolRule(confirm=True))
    scenario = replace(scenario, conversation=replace(scenario.conversation, rules=rules))
    runner = runner_of(scenario, told(STAND_INS["oracle"], scenario))
    verdicts = scorer_of(runner.scenario).score(dict(enumerate(run_dialogue(runner))))
    assert [verdict.mistakes for verdict in verdicts.values()] == [()] * len(scenario.steps)
