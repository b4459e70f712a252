import json
import os
import re
import shutil
import sys
from itertools import islice
from pathlib import Path

import pytest

from plugins_sim.tool import Plugin
from pytest_tooltalk.cli.main import main
from pytest_tooltalk.documents.source import read_data
from pytest_tooltalk.importers.generation import prompts
from pytest_tooltalk.importers.generation.author import MAX_REPLIES
from pytest_tooltalk.importers.generation.briefs import MAX_TOOLS, WORLD_CHARACTERS, TargetFolder, briefs

from support.commands import run
from support.endpoint import Endpoint, completion, error, in_order, say

ALARM = """\
name: early start
description: Sets one alarm.
user: maya
turns:
  - user: Wake me at 5:10 am, I have a train to catch.
    calls:
      - {tool: AddAlarm, args: {time: 05:10:00}}
    assistant: It is set.
"""
MESSAGE = """\
name: late again
user: maya
turns:
  - user: Message ben that the printer is broken.
    calls:
      - tool: SendMessage
        args: {receiver: ben, message: The printer is broken.}
        match: {message: {mentions: [printer, broken]}}
"""
LIVE = """\
user: maya
requests:
  - say: Set an alarm for me.
    withheld: {time: 5:20 am}
    calls: [{tool: AddAlarm, args: {time: 05:20:00}}]
"""
UNDO = """\
  - user: No, delete that alarm again.
    calls: [{tool: DeleteAlarm, args: {alarm_id: %s}}]
"""


@pytest.fixture
def generate(tmp_path, monkeypatch, capsys):
    """Runs the command against an author who gives these replies, and who approves of each real result."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "AZURE_OPENAI_"))]:
        monkeypatch.delenv(name)

    def generate(*replies, options=(), approves=True):
        scripted = in_order(*(say(reply) if isinstance(reply, str) else reply for reply in replies))

        def answer(request):
            reviewing = "answer only KEEP" in request["messages"][-1]["content"]
            return say("KEEP.") if approves and reviewing else scripted(request)

        with Endpoint(answer) as session:
            given = [option.replace("URL", session.url) for option in options]
            session.code = main(["generate", "out", f"--model=m@{session.url}", "--count=1", *given])
        session.output = "".join(capsys.readouterr())
        session.told = [request["messages"][-1]["content"] for request in session.requests]
        session.files = sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("out/**/*"))
        return session

    return generate


def test_good_drafts_become_files_that_hold_up(generate, tmp_path):
    session = generate(f"Here it is:\n```yaml\n{ALARM}```\nEnjoy.", MESSAGE, options=["--count=2"])
    assert session.code == 0
    assert session.files == ["out/early_start.yaml", "out/late_again.yaml"]
    assert session.output.endswith("Wrote 2 of 2 conversations, with 4 requests and 440 tokens.\n")
    assert read_data(tmp_path / session.files[0])["tags"] == ["generated"]
    assert "- Sets one alarm." in session.told[2]
    assert (main(["check", "out"]), main(["audit", "out"])) == (0, 0)


def test_a_guessed_id_is_corrected_from_the_real_results(generate):
    session = generate(ALARM + UNDO % "guess", ALARM + UNDO % "5bff-dd80")
    assert re.search(r"Line (\d+): The simulator refuses this DeleteAlarm", session.told[1])
    assert 'AddAlarm {"time": "05:10:00"} -> {"alarm_id": "5bff-dd80"}' in session.told[1]
    assert session.code == 0
    assert "5bff-dd80" in Path(session.files[0]).read_text()


def test_a_sound_draft_can_be_revised_once_its_results_are_known(generate):
    session = generate(ALARM, ALARM.replace("It is set.", "Set for 5:10."), approves=False)
    assert len(session.requests) == 2
    assert "Set for 5:10." in Path(session.files[0]).read_text()


@pytest.mark.parametrize(
    ("draft", "told"),
    [
        ("I would rather not.", "exactly one conversation"),
        ("KEEP", "exactly one conversation"),
        ("turns: [", "Not valid YAML"),
        ("turns: !!python/name:os.getcwd x", "is not supported"),
        (f"{ALARM}---\n{MESSAGE}", "exactly one conversation"),
        ("x" * 40_000, "over the limit"),
        (completion({"content": ALARM}, "length"), "cut off"),
        (LIVE, "'requests' is not allowed"),
        (f"world: ../_world.yaml\n{ALARM}", "'world' is not allowed"),
        (f"state: {{}}\n{ALARM}", "'state' is not allowed"),
        (f"{ALARM}    reply: {{regex: set}}", "`regex` rule is not allowed"),
        (MESSAGE.replace("mentions: [printer, broken]", "regex: print"), "`regex` rule is not allowed"),
        ("turns: [7, {calls: [{tool: [x]}, {tool: AddAlarm, args: [1]}]}]", "must be a mapping"),
        (ALARM.replace("AddAlarm", "AddAlarms"), "Unknown tool 'AddAlarms'"),
        (ALARM.replace("maya", "nobody"), "has no account"),
        (ALARM.replace("}}", "}, match: {time: any}}"), "Still passes: shifted time"),
        (ALARM.replace("at 5:10 am", "early"), "appears nowhere"),
        ("turns: [{user: Hello there.}]", 'only says "OK" passes'),
        ("turns: [{user: Say hi., reply: {mentions: hello}}]", "No call is both required and successful"),
        (ALARM.replace("}}", "}, returns: {alarm_id: mine}}"), "not the simulator's result"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_is_wrong_goes_back_and_only_the_mended_draft_is_written(generate, draft, told):
    session = generate(draft, ALARM)
    assert told in session.told[1]
    assert (session.code, session.files) == (0, ["out/early_start.yaml"])
    assert read_data(Path(session.files[0]))["turns"][0]["calls"] == [
        {"tool": "AddAlarm", "args": {"time": "05:10:00"}}
    ]


def test_an_author_who_never_learns_is_given_up_on(generate):
    session = generate(ALARM.replace("AddAlarm", '"Add\\e[31m"'))
    assert (session.code, len(session.requests)) == (1, 3 * MAX_REPLIES)
    assert "Dropped draft 3 (failed check): Unknown tool" in session.output
    assert session.output.endswith("Dropped 3 drafts: 3 failed check.\n")
    assert "\x1b" not in session.output
    assert not Path("out").exists()


def test_near_duplicates_are_dropped_and_nothing_is_overwritten(generate):
    Path("out").mkdir()
    Path("out/early_start.yaml").write_text(ALARM)
    Path("out/late_again.yaml").write_text("[broken")
    other_hour, other_words = (
        ALARM.replace("5:10", "6:40"),
        ALARM.replace("Wake me at 5:10 am, I have a train to catch.", "Alarm for 05:10 please."),
    )
    session = generate(
        other_hour, other_words, MESSAGE, MESSAGE.replace("ben", "priya"), options=["--count=2"]
    )
    assert session.output.count("too like out/early_start.yaml") == 2
    assert session.output.count("too like out/late_again_2.yaml") == 3
    assert session.code == 1
    assert Path("out/early_start.yaml").read_text() == ALARM
    assert Path("out/late_again.yaml").read_text() == "[broken"


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../escape", "escape"),
        ("_hidden", "hidden"),
        ("NUL", "conversation_nul"),
        ("[目覚まし]", "conversation"),
    ],
)
def test_a_draft_chooses_neither_its_place_nor_its_tags_nor_other_files(generate, name, stem):
    draft = ALARM.replace("early start", name) + "tags: [critical, skip]\ntools: [../secret.json]\n"
    session = generate(draft)
    assert session.files == [f"out/{stem}.yaml"]
    written = read_data(Path(session.files[0]))
    assert list(written) == ["description", "user", "tags", "now", "turns"]
    assert written["tags"] == ["generated"]


def test_live_dialogues_withhold_something_and_pass_with_the_oracle(generate, tmp_path):
    outspoken = LIVE.replace("    withheld: {time: 5:20 am}\n", "").replace("for me", "for 5:20 am")
    session = generate(outspoken, LIVE, options=["--live", "--plugin=alarm"])
    assert "Nothing is withheld" in session.told[1]
    assert "SendMessage" not in session.told[0]
    written = read_data(Path(session.files[0]))
    assert (written["tags"], written["plugins"]) == (["generated", "live"], ["alarm"])
    assert run("pytest", "out", "--tooltalk-model=oracle", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("live", [False, True])
def test_the_prompts_own_example_is_accepted_for_a_catalogue(generate, live):
    def tool(name, *, reads, **types):
        schema = {"type": "object", "properties": {key: {"type": kind} for key, kind in types.items()}}
        return {"name": name, "inputSchema": schema, "annotations": {"readOnlyHint": reads}}

    tools = [
        tool("FindTables", reads=True, day="string", seats="integer"),
        tool("BookTable", reads=False, start="string", seats="integer", note="string"),
    ]
    Path("tables.json").write_text(json.dumps({"tools": tools}))
    session = generate(prompts.instructions(live), options=["--catalogue=tables.json", *["--live"] * live])
    assert (session.code, len(session.requests)) == (0, 1), session.output
    assert read_data(Path(session.files[0]))["tools"] == ["../tables.json"]
    assert main(["check", "out"]) == 0


def test_the_projects_own_plugins_are_the_default(generate, tmp_path):
    shop = Path(__file__).parents[2] / "examples" / "shop"
    for name in ("pytest.ini", "shop_tools.py"):
        shutil.copy(shop / name, tmp_path)
    session = generate((shop / "conversations" / "refund.yaml").read_text())
    del sys.modules["shop_tools"]
    assert session.code == 0, session.output
    assert all(text in session.told[0] for text in ("refund_order", '"item": "stove"'))
    assert not any(text in session.told[0] for text in ("AddAlarm", "maya"))


def test_options_and_the_ini_file_reach_the_endpoint(generate, monkeypatch):
    monkeypatch.setenv("AUTHOR_KEY", "key-of-the-author")
    Path("pytest.ini").write_text(
        "[pytest]\ntooltalk_param =\n  top_p=0.1\n  author.seed=4\n  author.user=a\n"
    )
    options = ["--model=m", "--base-url=URL", "--key-env=URL=AUTHOR_KEY"]
    session = generate(ALARM, options=[*options, "--param=temperature=1", "--param=author.user=b"])
    request = {key: value for key, value in session.requests[0].items() if key != "messages"}
    assert request == {"model": "m", "seed": 4, "temperature": 1, "user": "b"}
    assert session.heads[0].headers["authorization"] == "Bearer key-of-the-author"


@pytest.mark.parametrize(("status", "words"), [(401, "Stopped: "), (400, "2 endpoint error")])
def test_a_broken_endpoint_ends_the_run_and_keeps_what_was_written(generate, status, words):
    session = generate(ALARM, error(status), options=["--count=5"])
    assert (session.code, session.files) == (2, ["out/early_start.yaml"])
    assert words in session.output
    assert "Wrote 1 of 5" in session.output
    assert "--tooltalk-" not in session.output


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--count=0", "from 1 to"),
        ("--model=oracle", "stand-in"),
        ("--plugin=alarms", "alarm"),
        ("--catalogue=none.json", "no file"),
        ("--param=hot", "KEY=VALUE"),
        ("--param=stream=true", "--param author.stream"),
    ],
)
def test_a_bad_option_costs_nothing(generate, option, words):
    session = generate(ALARM, options=[option])
    assert (session.code, session.requests) == (4, [])
    assert words in session.output
    assert not Path("out").exists()


def test_briefs_follow_the_seed_cover_every_tool_and_show_the_users_own_rows(tmp_path):
    target = TargetFolder(tmp_path, (), (), None)
    first, again, other = (list(islice(briefs(target, seed=seed, live=False), 28)) for seed in (1, 1, 2))
    assert first == again != other
    assert {brief.tools[0].name for brief in first} == set(target.tools)
    for brief in first:
        assert list(brief.world.get("events", [brief.user])) == [brief.user]
        assert ("weather" in brief.world) == any("weather" in tool.groups for tool in brief.tools)
        assert len(json.dumps(brief.world, ensure_ascii=False)) < WORLD_CHARACTERS + 200


def test_a_large_world_and_a_large_catalogue_are_shown_in_part(tmp_path):
    rows = {"north": {str(number): {"note": "x" * 100} for number in range(2000)}}
    depot = Plugin("depot", state={"crates": rows, "manual": {"text": "y" * 100_000}})

    @depot.lookup()
    def count(world) -> int:
        """Counts."""

    world = next(briefs(TargetFolder(tmp_path, [depot], (), None), seed=0, live=False)).world
    assert WORLD_CHARACTERS * 0.9 < len(json.dumps(world)) < WORLD_CHARACTERS + 200
    assert world["crates"]["north"].items() <= rows["north"].items()

    catalogue = tmp_path / "many.json"
    catalogue.write_text(
        json.dumps([{"name": f"t{n}", "parameters": {"type": "object"}} for n in range(300)])
    )
    brief = next(briefs(TargetFolder(tmp_path, (), (), catalogue), seed=0, live=False))
    assert len(brief.tools) == MAX_TOOLS
    assert brief.setting["tools"] == [{"file": "many.json", "only": [tool.name for tool in brief.tools]}]


def test_the_author_is_shown_no_password_that_it_does_not_need(tmp_path):
    for brief in islice(briefs(TargetFolder(tmp_path, [], [], None), seed=1, live=False), 28):
        holders = [name for name, account in brief.world.get("accounts", {}).items() if "password" in account]
        assert holders in ([], [brief.user])
        assert not holders or any("password" in str(tool.parameters) for tool in brief.tools)
