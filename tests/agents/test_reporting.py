"""What a function or a service reports of its own calls, tokens and reply."""

import json
from dataclasses import dataclass

import pytest
from pydantic import BaseModel

from pytest_tooltalk.agents.service import ServiceAgent
from pytest_tooltalk.agents.turn import reply_text
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import Outage, RunStopped
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.running.turn_runner import TurnRunner

from support.endpoint import Endpoint, Reply, completion, tool_call
from support.scoring import runner_of, scenario_of, scored

WAKE = "- {user: Wake me at 5., calls: [{tool: AddAlarm, args: {time: 05:00:00}}]}\n"
ONE_TURN, TWO_TURNS = scenario_of(WAKE), scenario_of(WAKE * 2)
AT_FIVE = {"time": "05:00:00"}
SPENT = {"prompt_tokens": 70, "completion_tokens": 5}


def asked(name, arguments, id="c1"):
    return {"role": "assistant", "content": None, "tool_calls": [tool_call(name, arguments, id)]}


def ran(name, arguments, result="{}", id="c1"):
    return [asked(name, arguments, id), {"role": "tool", "tool_call_id": id, "content": result}]


def calls_after(steps, scenario=ONE_TURN, index=0):
    """Each call's name, whether the agent ran it by itself, and whether it failed."""
    transcript = runner_of(scenario, lambda turn: steps(turn) and "").replay(index)
    return [(call.tool, call.self_run, bool(call.error)) for call in transcript.calls]


def test_the_history_is_not_observed_again():
    def steps(turn):
        turn.observe([*turn.messages, *ran("FindAlarms", {}), {"role": "user", "content": "Try again."}])

    assert calls_after(steps, TWO_TURNS, 1) == [("FindAlarms", True, False)]


def test_a_call_that_went_through_the_turn_counts_once_and_the_others_keep_their_place():
    def steps(turn):
        turn.call("FindAlarms", {"start_range": "00:00:00"})
        turn.call("AddAlarm", AT_FIVE)
        turned_down = ran("AddAlarm", {"time": 5}, '{"error": "Not a time."}', "c2")
        turn.observe([*ran("FindAlarms", {}), *turned_down, *ran("AddAlarm", AT_FIVE, id="c3")])

    assert calls_after(steps) == [
        ("FindAlarms", False, False),
        ("AddAlarm", True, True),
        ("AddAlarm", False, False),
    ]


def test_growing_messages_add_only_what_is_new_and_a_repeated_call_is_new():
    def growing(turn):
        messages = []
        for message in (*ran("AddAlarm", AT_FIVE), *ran("AddAlarm", AT_FIVE, id="c2")):
            messages.append(message)
            turn.observe(messages)
        turn.observe(messages)

    def in_parts(turn):
        turn.observe(ran("AddAlarm", AT_FIVE))
        turn.observe(ran("AddAlarm", AT_FIVE, id="c2"))

    assert calls_after(growing) == calls_after(in_parts) == [("AddAlarm", True, False)] * 2


def test_a_call_without_a_result_did_not_happen_unless_the_turn_runs_it():
    def forgets(turn):
        turn.observe([asked("AddAlarm", AT_FIVE)])

    def runs(turn):
        forgets(turn)
        turn.call("AddAlarm", AT_FIVE)

    assert calls_after(forgets) == [("AddAlarm", True, True)]
    assert calls_after(runs) == [("AddAlarm", False, False)]


def test_observed_tokens_are_metered_with_the_time():
    response = completion({"content": "Hi."}, usage=SPENT).body
    runner = runner_of(ONE_TURN, lambda turn: turn.observe(response) or turn.observe(response) or "")
    runner.replay(0)
    [usage] = runner.meter
    assert (usage.prompt_tokens, usage.completion_tokens) == (70, 5)
    assert usage.seconds > 0


def test_a_spent_budget_stops_a_session_between_its_turns():
    turns, settings = [], Settings(budget=50, sessions=True)

    def agent(turn):
        turns.append(turn.usage(**SPENT))
        return ""

    with pytest.raises(RunStopped, match="budget"):
        TurnRunner(TWO_TURNS, agent, settings, spend=Runtime(settings).spend).session()
    assert len(turns) == 1


@dataclass
class Plain:
    risk: int


class Model(BaseModel):
    risk: int


@pytest.mark.parametrize("reply", [{"risk": 8}, Plain(8), Model(risk=8)])
def test_a_structured_reply_is_json(reply):
    assert json.loads(reply_text(reply)) == {"risk": 8}


@pytest.mark.parametrize(
    ("reply", "told"), [(8, "returned a int"), ({"messages": []}, "whole dict"), ({"a": object()}, "as JSON")]
)
def test_any_other_reply_is_an_error(reply, told):
    with pytest.raises(Outage, match=told):
        reply_text(reply)


def served(answer):
    """The runner, the transcript and the request of one turn of a service that gives `answer`."""
    with Endpoint(lambda request: Reply({"reply": "Done.", **answer})) as endpoint:
        service = ServiceAgent(endpoint.url, Settings())
        try:
            runner = runner_of(ONE_TURN, service)
            return runner, runner.replay(0), endpoint.requests[0]
        finally:
            service.close()


@pytest.mark.parametrize(
    "report",
    [{"record": [{"name": "AddAlarm", "arguments": AT_FIVE}]}, {"observe": ran("AddAlarm", AT_FIVE)}],
)
def test_a_service_reports_in_its_answer(report):
    runner, transcript, request = served({**report, "usage": [SPENT, SPENT], "reply": {"set": True}})
    assert not scored(ONE_TURN, transcript).mistakes
    assert transcript.exchanges[0].reply == '{"set": true}'
    assert [usage.prompt_tokens for usage in runner.meter] == [70, 70]
    told = request["conversation_id"], request["user"], request["now"]
    assert told == (runner.conversation_id, "maya", "2026-03-02T09:00:00")


@pytest.mark.parametrize("key", ["record", "observe"])
def test_calls_that_a_service_reports_unreadably_are_an_error(key):
    assert f"`{key}`" in served({key: [{"name": "AddAlarm", "args": AT_FIVE}, 5]})[1].error


def test_tokens_that_a_service_reports_unreadably_stay_undefined():
    runner, transcript, _ = served({"usage": {"tokens": 5}})
    assert (runner.meter, transcript.error) == ([], None)
    assert "`usage` was not counted" in transcript.exchanges[0].notes[0]


def test_a_service_that_gives_an_error_in_place_of_a_reply_has_broken():
    assert "No database." in served({"reply": "", "error": "No database."})[1].error
    assert served({"reply": "", "error": None})[1].error is None
