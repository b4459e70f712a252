from datetime import datetime

import pytest

from pytest_tooltalk.conversation.loader import Loader, conversation_files
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.core.conversation import CallSpec, Rule
from pytest_tooltalk.errors import BadFile

FULL = """
    format: 1
    name: wake-up
    description: Sets an alarm.
    tags: [hard, 2026, हिन्दी]
    now: 2026-03-03T07:15
    location: NO
    user: maya
    turns:
      - user: 18:30
        calls:
          - {tool: FindAlarms, optional: yes, finds: []}
          - {tool: AddAlarm, args: {time: 18:30}, returns: {alarm_id: 007}}
          - {tool: DeleteAlarm, args: {alarm_id: 1}, error: No such alarm.}
        alternatives:
          - []
          - - tool: GetReminders
        forbidden: [SendEmail, {tool: SendMessage, args: {receiver: ben}}]
        reply: {mentions: alarm}
        assistant: The alarm is set.
"""


def test_every_key_reaches_the_model(load):
    talk = load(FULL).conversation
    assert (talk.name, talk.description, talk.tags) == (
        "wake-up",
        "Sets an alarm.",
        ("hard", "2026", "हिन्दी"),
    )
    assert (talk.now, talk.location, talk.user) == (datetime(2026, 3, 3, 7, 15), "NO", "maya")
    [turn] = talk.turns
    assert (turn.user, turn.assistant, turn.line) == ("18:30", "The alarm is set.", 9)
    assert turn.calls == (
        CallSpec("FindAlarms", optional=True, finds=(), line=11),
        CallSpec("AddAlarm", {"time": "18:30:00"}, returns={"alarm_id": "007"}, line=12),
        CallSpec("DeleteAlarm", {"alarm_id": "1"}, error="No such alarm.", line=13),
    )
    assert turn.alternatives == ((), (CallSpec("GetReminders", line=16),))
    assert turn.forbidden == (
        CallSpec("SendEmail", line=17),
        CallSpec("SendMessage", {"receiver": "ben"}, line=17),
    )
    assert turn.reply == Rule(mentions=(("alarm",),))


def test_defaults(load):
    talk = load("turns: [{user: Hello.}]").conversation
    assert (talk.name, talk.now, talk.user, talk.live) == ("talk", datetime(2026, 3, 2, 9), None, False)


def test_a_bare_date_is_midnight(load):
    assert load("now: 2026-04-01\nturns: [{user: Hi}]").conversation.now == datetime(2026, 4, 1)


def test_requests_make_a_live_dialogue(load):
    talk = load("requests: [{say: Wake me., withheld: {time: 6:30, snoozes: 2}}]").conversation
    assert talk.live
    assert (talk.turns[0].user, talk.turns[0].withheld) == ("Wake me.", {"time": "6:30", "snoozes": "2"})


def test_a_call_that_is_meant_to_fail_may_be_invalid(load):
    scenario = load("turns: [{user: Hi, calls: [{tool: AddAlarm, args: {time: soon}, error: true}]}]")
    assert scenario.conversation.turns[0].calls[0].error == ""


def test_an_outline_needs_neither_tools_nor_world(write):
    path = write(FULL.replace("user: maya", "world: _absent.yaml\n    tools: [absent.json]"))
    [outline] = Loader().outlines(path)
    assert (outline.name, outline.path, outline.line, outline.uses_catalogues) == ("wake-up", path, 1, True)
    assert outline.tool_names == ("FindAlarms", "AddAlarm", "DeleteAlarm", "GetReminders")


def test_outlines_refuse_bad_structure(write):
    with pytest.raises(BadFile, match="Did you mean 'calls'"):
        Loader().outlines(write("turns: [{user: Hi, cals: []}]"))


def test_several_documents(write):
    path = write("---\nname: a\nturns: [{user: Hi}]\n---\nname: b\nturns: [{user: Yo}]\n---\n")
    loader = Loader()
    first, second = loader.outlines(path)
    assert [(first.name, first.line), (second.name, second.line)] == [("a", 2), ("b", 5)]
    assert loader.scenario(second).conversation.turns[0].user == "Yo"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(write, load, encoding):
    clean = load(FULL).conversation
    saved = clean.path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)
    assert load(saved).conversation == clean


def test_the_digest_ignores_form(load):
    other = FULL.replace("Sets an alarm.", "Other words. # and a comment\n").replace(
        "time: 18:30", "time: '18:30:00'"
    )
    assert load(other, name="sub/other.yaml").conversation.digest == load(FULL).conversation.digest


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("time: 18:30", "time: 18:31"),
        ("user: 18:30", "user: 18:31"),
        ("07:15", "07:16"),
        ("user: maya", "user: ben"),
        ("optional: yes", "optional: no"),
        ("mentions: alarm", "mentions: set"),
        ("location: NO", "location: SE"),
        ("format: 1", "state: {weather: null}"),
        ("format: 1", "plugins: [alarm, reminder, email, messages]"),
    ],
)
def test_the_digest_follows_meaning(load, old, new):
    assert load(FULL.replace(old, new)).conversation.digest != load(FULL).conversation.digest


def test_conversation_files(write, tmp_path):
    for name in ("b.yaml", "a/z.yml", "C.YAML", "_world.yaml", ".hidden/x.yaml", "._b.yaml", "notes.txt"):
        write("", name)
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    found = conversation_files([tmp_path, tmp_path / "b.yaml", tmp_path / "_world.yaml"])
    assert found == sorted(tmp_path / name for name in ("C.YAML", "a/z.yml", "b.yaml"))


def test_the_bundled_folder_holds_the_benchmark():
    assert len(conversation_files([bundled_folder() / "easy"])) >= 28
