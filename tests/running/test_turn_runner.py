import json
import re
import threading

from pytest_tooltalk import Plugin, World
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.evaluation.pool import Job, Pool

from support.scoring import causes, runner_of, scenario_of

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
