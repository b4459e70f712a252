"""The user, checker and fixer, each over HTTP."""

import json
from collections import Counter

import pytest

from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.running.dialogue import run_dialogue
from pytest_tooltalk.users.modelled import ModelUser
from pytest_tooltalk.users.prompts import PERSONAS
from pytest_tooltalk.users.user import STOP

from support.endpoint import Endpoint, Reply, completion, error, in_order, say
from support.live import DIALOGUE, Careful, staged

SOUND = '{"defects": []}'
FOLLOW_UPS = ["Actually, cancel it.", "I'd like one for my nap.", "Ten past two, so 2:10 pm."]


@pytest.fixture
def play(tmp_path):
    def play(
        user,
        checker=(SOUND,),
        fixer=("",),
        agent=None,
        text=DIALOGUE,
        fixing=True,
        persona="cooperative",
        **settings,
    ):
        """Each role gives its replies in order. Returns the transcripts."""
        scenarios = {"user": user, "checker": checker, "fixer": fixer}
        answers = {
            role: in_order(*(reply if isinstance(reply, Reply) else say(reply) for reply in replies))
            for role, replies in scenarios.items()
        }
        play.runner = staged(tmp_path, agent or Careful(), text, retries=0, **settings)
        with Endpoint(lambda request: answers[request["model"]](request)) as endpoint:
            hub = Endpoints(play.runner.settings)
            play.requests = endpoint.requests
            models = [hub.model(f"{role}@{endpoint.url}", role) for role in scenarios]
            return run_dialogue(play.runner, ModelUser(*models[:2], models[2] if fixing else None, persona))

    return play


def said(transcripts):
    return [exchange.user for transcript in transcripts for exchange in transcript.exchanges]


def kinds(defects):
    return [defect.kind for defect in defects]


def test_the_opening_is_fixed_and_the_rest_is_the_models(play):
    transcripts = play(["At 5:20 am, please.", *FOLLOW_UPS])
    assert said(transcripts) == ["Set an alarm for me.", "At 5:20 am, please.", *FOLLOW_UPS]
    assert [exchange.draft is None for exchange in transcripts[0].exchanges] == [True, False]
    assert Counter(usage.role for usage in play.runner.meter) == {"user": 4, "checker": 4}


def test_no_role_sees_calls_results_or_later_facts(play):
    transcripts = play(["At 6 am.", *FOLLOW_UPS], fixer=["At 5:20 am."])
    everything = json.dumps(play.requests)
    assert transcripts[0].calls[0].result["alarm_id"] not in everything
    assert "AddAlarm" not in everything
    assert "05:20:00" not in everything
    writing = [json.dumps(request) for request in play.requests if request["model"] == "user"]
    assert ["2:10" in request for request in writing] == [False, False, False, True]


@pytest.mark.parametrize("persona", PERSONAS)
def test_the_persona_reaches_the_model(play, persona):
    play(["5:20 am", *FOLLOW_UPS], persona=persona)
    assert PERSONAS[persona] in play.requests[0]["messages"][0]["content"]


def test_a_leak_is_rewritten_and_both_versions_are_kept(play):
    leak = "Set one for my nap at 2:10 pm."
    transcripts = play(["5:20 am", FOLLOW_UPS[0], leak, "2:10 pm"], fixer=[FOLLOW_UPS[1]])
    exchange = transcripts[2].exchanges[0]
    assert (exchange.user, exchange.draft.text) == (FOLLOW_UPS[1], leak)
    assert (kinds(exchange.draft.defects), exchange.draft.remaining) == (["leak"], ())


def test_the_checkers_model_finds_what_rules_cannot(play):
    found = '```json\n{"defects": [{"kind": "Changed goal", "reason": "It adds a song."}]}\n```'
    transcripts = play(["5:20 am. And play a song.", *FOLLOW_UPS], [found, SOUND], ["5:20 am."])
    assert transcripts[0].exchanges[1].draft.defects == (("changed_goal", "It adds a song."),)
    assert "It adds a song." in str(next(request for request in play.requests if request["model"] == "fixer"))


def test_a_turn_that_stays_faulty_is_an_error_and_is_never_delivered(play):
    first, *later = play(["At 6 am."], fixer=["At 7 am.", "At 8 am.", "At 5:20 am."])
    assert "still faulty after 2 revisions" in first.error
    assert (first.exchanges[1].user, first.exchanges[1].reply) == ("At 8 am.", "")
    assert kinds(first.exchanges[1].draft.remaining)[-1] == "contradicted"
    assert [transcript.exchanges for transcript in later] == [(), ()]


def test_without_the_fixer_a_faulty_turn_is_counted_and_is_an_error(play):
    first, *_ = play(["At 6 am."], fixing=False)
    assert "--tooltalk-no-fixer" in first.error
    assert first.exchanges[1].draft.remaining == first.exchanges[1].draft.defects != ()
    assert [request["model"] for request in play.requests] == ["user"]


def test_text_that_comes_with_a_stop_is_delivered(play):
    transcripts = play([f"5:20 am, thanks. {STOP}", *FOLLOW_UPS])
    assert (said(transcripts)[1], len(transcripts[0].calls)) == ("5:20 am, thanks.", 1)


def test_a_stop_that_comes_with_an_answer_waits_for_the_assistant_to_finish(play):
    class Confirming(Careful):
        def __call__(self, turn):
            if (turn.index, turn.exchange) == (0, 1):
                return "Shall I go ahead?"
            return super().__call__(turn)

    transcripts = play(
        [f"5:20 am. {STOP}", f"Yes, go ahead at 5:20. {STOP}", *FOLLOW_UPS], agent=Confirming()
    )
    assert (len(transcripts[0].exchanges), len(transcripts[0].calls)) == (3, 1)


def test_a_stop_before_the_answer_is_mended(play):
    found = '{"defects": [{"kind": "early_stop"}]}'
    transcripts = play([STOP, *FOLLOW_UPS], [found, SOUND], ["5:20 am."])
    assert kinds(transcripts[0].exchanges[1].draft.defects) == ["early_stop"]


@pytest.mark.parametrize(
    "text",
    ["<think>They want the time.</think>\n5:20 am.", "[THINK]Hm.[/THINK]5:20 am.", 'User: "5:20 am."'],
)
def test_only_the_utterance_is_passed_on(play, text):
    assert said(play([text, *FOLLOW_UPS]))[1] == "5:20 am."


@pytest.mark.parametrize(
    ("roles", "message"),
    [
        ({"user": [error(503)]}, "503"),
        ({"user": [completion({"content": "At 5"}, "length")]}, "user.max_tokens"),
        ({"user": [""]}, "empty reply"),
        ({"user": ["5:20 am."], "checker": ["Looks fine to me."]}, "checker gave no readable answer"),
        ({"user": ["5:20 am."], "checker": ['{"defects": [{"kind": "rude"}]}']}, "A kind must be one of"),
        ({"user": ["6 am."], "fixer": [error(503)]}, "503"),
    ],
)
def test_a_role_that_breaks_is_an_error(play, roles, message):
    first, *_ = play(**roles)
    assert message in first.error
    assert first.exchanges[0].reply == "What time should it ring?"


GOAL = """\
now: 2026-03-02 09:00:00
user: maya
max_exchanges: %d
requests:
  - goal: You want an alarm for 5:20 am, and once that is set, one for your nap at 2:10 pm.
    calls:
      - {tool: AddAlarm, args: {time: 05:20:00}}
      - {tool: AddAlarm, args: {time: 14:10:00}}
"""
PURSUIT = ["I need an alarm.", "5:20 am, as on the 3 days before.", "One at 2:10 pm too."]


def test_a_goal_is_pursued_in_the_models_words_until_it_stops(play):
    (transcript,) = play([*PURSUIT, STOP], text=GOAL % 30)
    assert (said([transcript]), len(transcript.calls), transcript.capped) == (PURSUIT, 2, False)
    checks = [request["messages"][0]["content"] for request in play.requests if request["model"] == "checker"]
    assert len(checks) == 3
    assert not any(f"{kind}:" in check for check in checks for kind in ("leak", "changed_goal"))


@pytest.mark.parametrize(("limit", "capped"), [(2, True), (3, False)])
def test_the_limit_cuts_a_goal_short_only_if_the_user_has_more_to_say(play, limit, capped):
    assert play([*PURSUIT, STOP], text=GOAL % limit)[0].capped is capped


def test_a_user_that_stops_before_it_has_begun_is_an_error(play):
    assert "early_stop" in play([STOP], fixer=[STOP], text=GOAL % 30)[0].error
