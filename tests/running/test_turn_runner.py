import json
import re
import sys
import threading

import pytest

from pytest_tooltalk import Plugin, World
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.core.scenario import Scenario, Step
from pytest_tooltalk.evaluation.pool import Job, Pool
from pytest_tooltalk.running.turn_runner import TurnRunner

from support.scoring import causes, making, runner_of, scenario_of
from support.shop import in_shop

TWO_TURNS = scenario_of(
    """
    - user: Wake me at 5.
      calls: [{tool: AddAlarm, args: {time: 05:01:00}}]
      assistant: Set.
    - user: Which alarms do I have?
      calls: [{tool: FindAlarms}]
    """,
    preamble="user: maya\nlocation: Porto\nnow: 2026-03-03 08:00:00\n",
)


def shown(scenario, index=0, **settings):
    turns = []
    runner_of(scenario, lambda turn: turns.append(turn) or "", **settings).replay(index)
    return turns[0]


def names(turn):
    return [tool["function"]["name"] for tool in turn.tools]


def catalogue_script(turns, *tool_names):
    parameters = {"type": "object", "properties": {"id": {"type": "integer"}}}
    tools = json.dumps([{"name": name, "parameters": parameters} for name in tool_names])
    return scenario_of(turns, preamble="tools: [tools.json]\n", files={"tools.json": tools})


def test_history_has_calls_before_the_reply_and_ids_that_every_server_takes():
    system, *past = shown(TWO_TURNS, 1, system_prompt="Be brief.").messages
    assert all(
        fact in system["content"] for fact in ("Be brief.", "Tuesday, 2026-03-03 08:00:00", "Porto", "maya")
    )
    assert [message["role"] for message in past] == ["user", "assistant", "tool", "assistant", "user"]
    assert re.fullmatch("[A-Za-z0-9]{9}", past[2]["tool_call_id"])
    assert json.loads(past[2]["content"]) == {"alarm_id": "5bff-dd80"}


def test_a_turn_sees_the_ground_truth_and_no_other_turns_changes():
    def agent(turn):
        turn.call("AddAlarm", {"time": "05:02:00"})
        found = turn.call("FindAlarms", {"start_range": "05:00:00", "end_range": "05:10:00"})
        return " ".join(alarm["time"] for alarm in found["alarms"])

    runner = runner_of(TWO_TURNS, agent)
    replies = [runner.replay(index).exchanges[0].reply for index in (0, 1, 0)]
    assert replies == ["05:02:00", "05:01:00 05:02:00", "05:02:00"]


def test_which_tools_are_offered():
    assert len(shown(TWO_TURNS).tools) == 28
    assert names(shown(TWO_TURNS, tools="plugin")) == ["AddAlarm", "DeleteAlarm", "FindAlarms"]
    assert names(shown(TWO_TURNS, tools="exact")) == ["AddAlarm", "FindAlarms"]
    bare = shown(TWO_TURNS, tools="exact", docs=False).tools
    assert "description" not in json.dumps(bare)


def test_names_that_endpoints_refuse_are_mapped_both_ways():
    scenario = catalogue_script("- {user: Go., calls: [{tool: cal.get}]}", "cal.get", "cal_get", "x" * 70)
    offered = names(shown(scenario))
    assert len(set(offered)) == 3
    assert all(re.fullmatch(r"[\w-]{1,64}", name) for name in offered)
    assert causes(scenario, (offered[0], {})) == []
    assert causes(scenario, ("cal_get", {})) == ["extra action", "missing call"]


def test_a_catalogue_tool_answers_from_the_file_in_order_and_only_for_the_right_arguments():
    scenario = catalogue_script(
        """
        - user: Ship order 7.
          calls:
            - {tool: ship, args: {id: 7}, error: Busy.}
            - {tool: ship, args: {id: 7}, returns: {parcel: P1}}
        """,
        "ship",
    )
    transcript = runner_of(
        scenario, lambda turn: json.dumps([turn.call("ship", {"id": n}) for n in (8, 7, 7)])
    ).replay(0)
    other, *answers = json.loads(transcript.exchanges[0].reply)
    assert answers == [{"error": "Busy."}, {"parcel": "P1"}]
    assert other not in answers


def test_a_crashing_tool_is_an_error_even_if_the_agent_swallows_it():
    plugin = Plugin("maths")

    @plugin.lookup()
    def invert(world: World, n: int):
        """Invert."""
        return 1 / n

    def agent(turn):
        try:
            return str(turn.call("invert", {"n": 0}))
        except Exception:
            return "Never mind."

    scenario = scenario_of(
        "- {user: Go., calls: [{tool: invert, args: {n: 1}}]}", preamble="", loader=Loader([plugin])
    )
    assert "The simulator broke" in runner_of(scenario, agent).replay(0).error


def test_the_pool_starts_the_weightiest_jobs_first():
    started, both, done = [], threading.Barrier(2), threading.Semaphore(0)

    def job(weight):
        return Job(weight, lambda: (started.append(weight), both.wait(5), done.release()))

    Pool(2).submit(map(job, (1, 9, 2, 8)))
    assert all(done.acquire(timeout=5) for _ in range(4))
    assert set(started[:2]) == {9, 8}


def test_an_early_action_is_not_excused_by_a_later_turns_refusal():
    turns = "- {user: Wait.}\n- {user: Ship 7., calls: [{tool: ship, args: {id: 7}, error: Busy.}]}"
    assert causes(catalogue_script(turns, "ship"), ("ship", {"id": 7})) == ["extra action"]


TWO_ORDERS = """\
- {user: Cancel my first order., calls: [{tool: cancel_order, args: {order_id: W1}}]}
- {user: And the other., calls: [{tool: cancel_order, args: {order_id: W2}}]}
"""


def test_an_agent_cannot_reach_the_ground_truth_through_its_turn():
    seen = []
    runner_of(in_shop(TWO_ORDERS), lambda turn: seen.append(vars(turn)) or "").replay(0)
    assert not any(isinstance(value, Scenario | Step | TurnRunner) for value in seen[0].values())
    assert "W2" not in repr({name: value for name, value in seen[0].items() if not callable(value)})


def test_a_session_carries_the_agents_own_history_memory_and_world():
    seen = []

    def agent(turn):
        turn.memory["turns"] = turn.memory.get("turns", 0) + 1
        seen.append((turn.conversation_id, turn.memory["turns"], turn.messages[-2]["content"]))
        status = turn.call("get_order", {"order_id": "W1"})["status"]
        turn.call("set_status", {"order_id": "W1", "status": "held"})
        return status

    first, second = runner_of(in_shop(TWO_ORDERS), agent, sessions=True).session()
    assert (first.exchanges[0].reply, second.exchanges[0].reply) == ("open", "held")
    assert seen[1] == (seen[0][0], 2, "open")
    runner_of(in_shop(TWO_ORDERS), agent).replay(1)
    assert seen[2][0] != seen[0][0] and seen[2][1:] == (1, "Done.")


@pytest.mark.parametrize("escape", [lambda: sys.exit(0), pytest.skip, pytest.fail])
def test_a_tool_that_tries_to_end_the_test_is_an_error(escape):
    plugin = Plugin("p")

    @plugin.lookup
    def peek(world):
        escape()

    scenario = scenario_of("- {user: Hi}", preamble="", loader=Loader([plugin]))
    assert "The tool peek crashed" in runner_of(scenario, making(("peek", {}))).replay(0).error
