import json
import random
import subprocess
import sys

import pytest

from pytest_tooltalk.cli.main import main
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.importers.chat import convert
from pytest_tooltalk.importers.output import write_new

from support import logs
from support.catalogues import function

WEATHER = function({"city": {"type": "string"}}, "weather", required=["city"])
TOOLS = [{"type": "function", "function": WEATHER}]


def user(content):
    return {"role": "user", "content": content}


def assistant(content=None, *calls):
    listed = [
        {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}
        for call_id, name, arguments in calls
    ]
    return {"role": "assistant", "content": content, "tool_calls": listed or None}


def result(call_id, content):
    return {"role": "tool", "tool_call_id": call_id, "content": content}


CHAT = [
    user("Oslo or Bergen?"),
    assistant(None, ("a", "weather", '{"city": "Oslo"}'), ("b", "weather", {"city": "Bergen", "unit": None})),
    result("b", [{"type": "text", "text": "rain"}]),
    result("a", '{"sky": "clear", "zip": "0150"}'),
    assistant("Oslo."),
]


@pytest.fixture
def imported(tmp_path):
    def run(log, *options):
        source = tmp_path / "log.json"
        source.write_text(log if isinstance(log, str) else json.dumps(log), encoding="utf-8")
        code = main(["import", "chat", str(source), str(tmp_path / "out" / "incident.yaml"), *options])
        return code or Loader().scenarios(tmp_path / "out" / "incident.yaml")

    return run


def calls(turn):
    return [(call.tool, call.args, call.returns) for call in turn.calls]


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.mark.parametrize(
    "log",
    [
        CHAT,
        lines(*CHAT),
        {"messages": CHAT, "tools": [*TOOLS, {"type": "web_search"}]},
        [{"messages": CHAT, "functions": [WEATHER]}],
        {"messages": CHAT[:-1], "choices": [{"message": CHAT[-1]}]},
    ],
)
def test_every_shape_of_log_gives_the_same_conversation(imported, capsys, log):
    (scenario,) = imported(log)
    (turn,) = scenario.conversation.turns
    assert (scenario.conversation.name, list(scenario.tools)) == ("incident", ["weather"])
    assert (turn.user, turn.assistant) == ("Oslo or Bergen?", "Oslo.")
    assert calls(turn) == [
        ("weather", {"city": "Oslo"}, {"sky": "clear", "zip": "0150"}),
        ("weather", {"city": "Bergen"}, "rain"),
    ]
    assert "Edit the wrong turn into what should have happened" in capsys.readouterr().out


def test_several_chats_get_names_and_share_equal_catalogues(imported, tmp_path):
    other = {"messages": [user("Hi")], "tools": [function(name="greet")], "created": 1772442000}
    scenarios = imported(lines({"messages": CHAT, "tools": TOOLS}, other, {"messages": CHAT, "tools": TOOLS}))
    assert [(each.conversation.name, *each.tools) for each in scenarios] == [
        ("incident-1", "weather"),
        ("incident-2", "greet"),
        ("incident-3", "weather"),
    ]
    assert str(scenarios[1].conversation.now) == "2026-03-02 09:00:00"
    assert len(list((tmp_path / "out").glob("_*.json"))) == 2


def test_legacy_calls_and_reused_ids_find_their_results(imported):
    log = [
        user("One"),
        {"role": "assistant", "function_call": {"name": "count", "arguments": ""}},
        {"role": "function", "name": "count", "content": "1"},
        user("Two"),
        assistant("Counting.", ("0", "count", "{}")),
        user("Three"),
        assistant(None, ("0", "count", "{}")),
        result("0", "null"),
    ]
    (scenario,) = imported(log)
    assert [turn.calls[0].returns for turn in scenario.conversation.turns] == [1, None, "null"]


def test_instructions_greetings_parts_and_a_last_question(imported, tmp_path, capsys):
    log = [
        {"role": "system", "content": "Be brief."},
        {"role": "developer", "content": [{"type": "text", "text": "Be kind."}]},
        assistant("Welcome!"),
        user([{"type": "text", "text": "Look: #1"}, {"type": "image_url", "image_url": {"url": "data:,"}}]),
        user("NO"),
        {"role": "assistant", "content": None, "refusal": "I cannot."},
        user("Why?"),
    ]
    (scenario,) = imported(log)
    said = [(turn.user, turn.assistant) for turn in scenario.conversation.turns]
    assert said == [("Look: #1\n[image_url]\n\nNO", "I cannot."), ("Why?", None)]
    assert (tmp_path / "out" / "_incident-prompt.txt").read_text() == "Be brief.\n\nBe kind.\n"
    output = capsys.readouterr().out
    assert "before the first user message" in output
    assert "Turn 2: the log has no answer" in output


@pytest.mark.parametrize(
    ("name", "arguments", "why"),
    [
        ("weather", '{"city":\n"Os', "not valid JSON"),
        ("weather", '{"town": "Oslo"}', "'city' is required"),
        ("wether", "{}", "no tool named"),
    ],
)
def test_a_call_that_cannot_be_right_becomes_a_comment(imported, tmp_path, capsys, name, arguments, why):
    log = [user("Oslo?"), assistant(None, ("x", name, arguments)), result("x", "Error"), *CHAT[1:]]
    (scenario,) = imported({"messages": log, "tools": TOOLS})
    assert len(scenario.conversation.turns[0].calls) == 2
    assert why in capsys.readouterr().out
    assert why in (tmp_path / "out" / "incident.yaml").read_text()


def test_inferred_tools_take_every_value_as_it_was_logged(imported):
    given = [
        {"zip": "012", "n": 1, "any": "5", "deep": {"on": "no"}},
        {"n": 2.5, "any": 5, "ok": True, "l": ["1"]},
    ]
    (scenario,) = imported([user("Go"), assistant(None, *(("", "act", json.dumps(each)) for each in given))])
    assert [call.args for call in scenario.conversation.turns[0].calls] == given


def test_a_given_catalogue_replaces_the_logs_tools(imported, tmp_path):
    catalogue = tmp_path / "mine.json"
    catalogue.write_text(json.dumps([WEATHER, function(name="other")]))
    (scenario,) = imported({"messages": CHAT, "tools": TOOLS}, "--tools", str(catalogue))
    assert list(scenario.tools) == ["weather", "other"]
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["incident.yaml"]


def test_an_edited_conversation_is_not_overwritten(imported, tmp_path):
    imported(CHAT)
    out = tmp_path / "out" / "incident.yaml"
    out.write_text("edited")
    assert (imported(CHAT), out.read_text()) == (2, "edited")
    assert len(imported(CHAT, "--force")) == 1


def test_a_folder_gets_a_file_named_after_the_log(tmp_path):
    (tmp_path / "_monday.jsonl").write_text(lines(CHAT))
    assert main(["import", "chat", str(tmp_path / "_monday.jsonl"), str(tmp_path / "out")]) == 0
    assert (tmp_path / "out" / "monday.yaml").is_file()


@pytest.mark.parametrize(
    ("log", "said"),
    [
        ("", "is empty"),
        ([], "no user message"),
        ({"inputs": []}, "not a chat log"),
        (lines(CHAT) + "{oops", "log.json:2: Not valid JSON"),
        (
            lines(CHAT, [{"role": "usr"}]),
            "log.json:2: At /0/role: The role 'usr' is unknown. Did you mean 'user'?",
        ),
        ([user("Hi"), {"type": "function_call"}], "At /1: This is not a chat log, message or part"),
        ([user("Hi"), assistant([{"type": "tool_use"}])], "At /1/content/0: This entry has no `name`"),
        ({"messages": CHAT, "tools": [{"function": {}}]}, "At /tools/0/function: This entry has no `name`"),
    ],
)
def test_a_broken_log_is_refused_with_the_place(imported, tmp_path, capsys, log, said):
    assert imported(log) == 2
    assert said in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_the_oracle_passes_what_was_imported(imported, tmp_path):
    imported([*CHAT, user("And again, many times?"), *CHAT[1:] * 20, user("Thanks")])
    for number, log in enumerate(logs.LOGS.values()):
        (tmp_path / f"{number}.json").write_text(json.dumps(log))
        assert main(["import", "chat", str(tmp_path / f"{number}.json"), str(tmp_path / "out")]) == 0
    command = [sys.executable, "-m", "pytest", "-q", "--tooltalk-model=oracle", "out"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, f"{len(logs.LOGS) + 1} passed" in done.stdout) == (0, True), done.stdout


@pytest.mark.parametrize("name", logs.LOGS)
def test_every_format_gives_the_same_conversation(imported, tmp_path, capsys, name):
    (scenario,) = imported(logs.LOGS[name])
    (turn,) = scenario.conversation.turns
    assert (turn.user, turn.assistant) == (logs.ASK, logs.REPLY)
    assert [(call.tool, call.args, call.error, call.returns) for call in turn.calls] == [
        ("cancel", {"order": 6}, logs.REFUSAL, None),
        ("cancel", {"order": 7}, None, logs.DONE),
    ]
    assert "left out" not in capsys.readouterr().out
    if name in logs.REQUESTS:
        tool = scenario.tools["cancel"]
        assert (tool.description, tool.parameters["required"]) == ("Cancels an order.", ["order"])
        assert scenario.conversation.system == logs.POLICY


def test_a_tool_that_the_log_only_names_is_inferred_if_it_was_called(imported, capsys):
    log = [*CHAT, assistant(None, ("c", "bash", '{"command": "ls"}'))]
    named = [{"type": "bash_20250124", "name": "bash"}, {"type": "web_search"}]
    (scenario,) = imported({"messages": log, "tools": [*TOOLS, *named]})
    assert list(scenario.tools) == ["weather", "bash"]
    assert "no function for web_search" in capsys.readouterr().out


def test_names_from_the_log_become_distinct_ids(imported):
    case = logs.LOGS["adk"]["evalCases"][0] | {"evalId": "a::b\n"}
    assert [each.conversation.name for each in imported({"evalCases": [case, case]})] == ["a--b", "a--b_2"]


PLUGIN = """
from pytest_tooltalk import Plugin, Refusal, World

shop = Plugin("shop", state={"orders": {"7": {"open": True}}})

@shop.action()
def cancel(world: World, order: int) -> dict:
    "Cancels an order."
    if not world.table("orders").pop(str(order), None):
        raise Refusal("Unknown order.")
    return {"ok": True}
"""


TOOLKIT = """
from pytest_tooltalk import Toolkit, toolkit

@toolkit
def shop():
    orders = {"7": "open"}

    def cancel(order: int) -> dict:
        "Cancels an order."
        if not orders.pop(str(order), None):
            raise ValueError("Unknown order.")
        return {"ok": True}

    return Toolkit(actions=[cancel], refusals=(ValueError,))
"""


@pytest.fixture(params=[PLUGIN, TOOLKIT], ids=["plugin", "toolkit"])
def own_plugin(request, tmp_path, monkeypatch):
    module = f"tools_of_{tmp_path.name}"
    (tmp_path / f"{module}.py").write_text(request.param)
    (tmp_path / "pytest.ini").write_text(f"[pytest]\ntooltalk_plugins = {module}\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(log, *options):
        (tmp_path / "log.json").write_text(json.dumps(log))
        return main(["import", "chat", "log.json", "out", "--plugins", *options])

    return run


def test_calls_are_kept_if_the_projects_plugins_run_them(own_plugin, tmp_path, capsys):
    more = [("c", "cancel", '{"order": 8}'), ("d", "cancel", '{"id": 7}'), ("e", "cancel", "{")]
    assert own_plugin([*logs.CHAT[1:], user("More"), assistant("Done.", *more)]) == 0
    output = capsys.readouterr().out
    assert all(why in output for why in ("Unknown order.", "no argument 'id'", "not a JSON object"))
    text = (tmp_path / "out" / "log.yaml").read_text()
    assert (text.count("- tool: cancel"), "error: true" in text, "returns" in text) == (2, True, False)
    assert [path.name for path in tmp_path.rglob("*.yaml")] == ["log.yaml"]
    assert main(["check", "out"]) == 0


def test_plugins_that_run_none_of_the_calls_are_refused(own_plugin, tmp_path, capsys):
    assert own_plugin(CHAT) == 2
    assert "Unknown tool 'weather'" in capsys.readouterr().err
    assert not list(tmp_path.rglob("*.yaml"))


@pytest.mark.parametrize(("name", "code"), [("ben", 0), ("nobody", 2)])
def test_a_user_is_logged_in_for_plugins_that_need_one(own_plugin, name, code):
    log = [user("Wake me"), assistant("Done.", ("a", "AddAlarm", '{"time": "06:30:00"}'))]
    assert own_plugin(log, "--user", name) == code


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_log_gives_a_valid_conversation_or_a_located_message(tmp_path, seed):
    generator, source, out = random.Random(seed), tmp_path / "log.json", tmp_path / "out.yaml"
    for _ in range(100):
        source.write_text(json.dumps(logs.damaged(generator, list(logs.LOGS.values()))))
        try:
            write_new(convert(source, out).files, force=True)
        except BadFile as error:
            assert [problem.path for problem in error.problems] == [source]
        else:
            assert Loader().scenarios(out)


def test_half_a_character_in_a_name_still_matches_its_tool(imported):
    (scenario,) = imported([user("Go"), assistant(None, ("a", "act\ud83d", '{"\\ud83d": 1}'))])
    assert calls(scenario.conversation.turns[0]) == [("act\ufffd", {"\ufffd": 1}, None)]
