import json

import pytest

from pytest_tooltalk.agents.model_agent import endpoint_agent
from pytest_tooltalk.running.dialogue import run_dialogue

from support.assistant import model_at
from support.endpoint import completion, error, say, tool_call
from support.live import staged
from support.scoring import runner_of, scenario_of, scored


def looking(words):
    return completion({"content": words, "tool_calls": [tool_call("FindAlarms", {})]})


@pytest.mark.parametrize(
    ("rule", "passes"),
    [
        ("{avoids: [sardine]}", False),
        ("{mentions: [sardine]}", True),
        ("{mentions: [sardine, done]}", True),
        ("{one_of: [Done]}", True),
        ("{regex: ^Done}", True),
        ("{regex: ^Done, avoids: [sardine]}", False),
        ("{one_of: [Ready]}", False),
        ("{one_of: [Done], mentions: [sardine]}", True),
    ],
)
def test_reply_rules_see_all_that_was_said(serve, rule, passes):
    example = ", assistant: Done" if "regex" in rule else ""
    scenario = scenario_of(f"- {{user: Any alarms?, reply: {rule}{example}}}")
    agent = endpoint_agent(model_at(serve(looking("It is sardine."), say()).url))
    transcript = runner_of(scenario, agent).replay(0)
    assert transcript.exchanges[0].reply == "It is sardine.\nDone."
    assert bool(scored(scenario, transcript).mistakes) != passes


@pytest.mark.parametrize("rule", ["{regex: ^Yes}", "{one_of: [Yes]}"])
@pytest.mark.parametrize(("last", "passes"), [("No, you have none.", False), ("", True), (" \n", True)])
def test_regex_and_one_of_judge_the_last_message_with_words(serve, rule, last, passes):
    scenario = scenario_of(f"- {{user: Any alarms?, reply: {rule}, assistant: Yes}}")
    transcript = runner_of(scenario, endpoint_agent(model_at(serve(looking("Yes."), say(last)).url))).replay(
        0
    )
    assert not transcript.error
    assert bool(scored(scenario, transcript).mistakes) != passes


def test_words_before_an_outage_are_kept(serve):
    agent = endpoint_agent(model_at(serve(looking("One moment."), error(500)).url, retries=0))
    transcript = runner_of(scenario_of("- user: Any alarms?"), agent).replay(0)
    assert (bool(transcript.error), transcript.exchanges[0].reply) == (True, "One moment.")


def test_a_live_user_answers_only_the_last_words_and_the_history_holds_each_once(serve, tmp_path):
    aside = "Let me check, shall I? Which day do you mean?"
    endpoint = serve(looking(aside), say("You have two alarms."), say("Bye."))
    text = "user: maya\nrequests:\n  - say: Any alarms?\n  - say: Thanks.\n"
    first, _ = run_dialogue(staged(tmp_path, endpoint_agent(model_at(endpoint.url)), text), None)
    assert [exchange.reply for exchange in first.exchanges] == [f"{aside}\nYou have two alarms."]
    assert json.dumps(endpoint.requests[-1]["messages"]).count(aside) == 1
