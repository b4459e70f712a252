"""Reading a ToolTalk checkout, and writing it as conversations."""

import json
import shutil

import pytest
import yaml

from pytest_tooltalk.cli.main import main
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.importers.tooltalk.convert import convert

from support.published import (
    MILK,
    NOW,
    RENT,
    api,
    assistant,
    checkout,
    imported,
    recording,
    scenario_of,
    user,
)


def document(tmp_path, *entries, **keys):
    files = convert(checkout(tmp_path, [recording(*entries, **keys)]), corrected=False)
    return yaml.safe_load(files["hard/sample.yaml"])


def complaint(source):
    with pytest.raises(BadFile) as caught:
        convert(source, corrected=False)
    return str(caught.value)


def test_a_conversation_becomes_plain_yaml(tmp_path):
    alarm = api("AddAlarm", {"alarm_id": "5bff-dd80"}, time="6:30:00")
    assert document(tmp_path, user("Wake me at 6:30."), assistant(alarm), scenario="An alarm.") == {
        "description": "An alarm.",
        "tags": ["hard"],
        "now": NOW,
        "location": "Oslo",
        "user": "ada",
        "world": "../_world.yaml",
        "turns": [
            {
                "user": "Wake me at 6:30.",
                "calls": [{"tool": "AddAlarm", "args": {"time": "06:30:00"}}],
                "assistant": "Done.",
            }
        ],
    }


def test_rows_lose_their_ids_and_nulls(tmp_path):
    world = yaml.safe_load(convert(checkout(tmp_path, [recording()]), corrected=False)["_world.yaml"])
    assert world["accounts"]["bo"] == {"email": "bo@example.com", "password": "secret"}
    assert world["reminders"]["ada"]["r1"] == {"task": "Buy milk", "status": "pending"}
    assert world["weather"] == {"oslo": {"2026-03-02": {"high": 3, "low": -2, "conditions": "Snow"}}}


@pytest.mark.parametrize(("rows", "pinned"), [([MILK, RENT], False), ([RENT], True), ([RENT, MILK], True)])
def test_a_result_is_pinned_only_where_the_simulator_gives_another(tmp_path, rows, pinned):
    written = document(tmp_path, user("My list?"), assistant(api("GetReminders", {"reminders": rows})))
    assert written["turns"][0]["calls"][0].get("returns") == ({"reminders": rows} if pinned else None)


def test_user_messages_in_a_row_are_joined_and_a_last_one_is_dropped(tmp_path):
    scenario = scenario_of(tmp_path, user("One."), user("Two."), assistant(text="Yes?"), user("Bye."))
    assert [(step.turn.user, step.turn.calls, step.reply) for step in scenario.steps] == [
        ("One.\n\nTwo.", (), "Yes?")
    ]


def test_a_logged_out_user_keeps_their_code_and_a_failure_its_text(tmp_path):
    scenario = scenario_of(
        tmp_path,
        user("Try my old password, then reset it."),
        assistant(
            api("UserLogin", None, "The password is incorrect.", username="bo", password="old"),
            api("ResetPassword", username="bo", verification_code="012345", new_password="new"),
        ),
        user={"username": "bo", "verification_code": "012345"},
    )
    assert scenario.conversation.user is None
    shown = [truth.shown for truth in scenario.steps[0].answers[0]]
    assert shown == [{"error": "The password is incorrect."}, {"status": "success"}]


@pytest.mark.parametrize(
    ("part", "names"),
    [
        (".", ["easy/simple.yaml", "hard/first.yaml", "hard/second.yaml"]),
        ("data", ["easy/simple.yaml", "hard/first.yaml", "hard/second.yaml"]),
        ("data/easy", ["easy/simple.yaml"]),
        ("data/tooltalk", ["hard/first.yaml", "hard/second.yaml"]),
        ("data/tooltalk/1.json", ["hard/second.yaml"]),
    ],
)
def test_any_part_of_a_checkout_can_be_named(tmp_path, part, names):
    checkout(tmp_path, [recording(name="first"), recording(name="second")], [recording(name="simple")])
    assert sorted(convert(tmp_path / part, corrected=False)) == ["_world.yaml", *names]


@pytest.mark.parametrize("source", [".", "0.json", "../easy"])
def test_a_relative_path_finds_its_set_and_databases(tmp_path, monkeypatch, source):
    monkeypatch.chdir(checkout(tmp_path, easy=[recording()]) / "easy")
    assert sorted(convert(type(tmp_path)(source), corrected=False)) == ["_world.yaml", "easy/sample.yaml"]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../up", "up"),
        ("/etc/x", "etc-x"),
        ("C:\\a\\b", "C-a-b"),
        ("_world", "world"),
        ("..", "conversation"),
        ("a\x00\ud800b", "a-b"),
        ("é" * 500, "é" * 60),
    ],
    ids=ascii,
)
def test_any_name_gives_a_collected_file_in_the_sets_folder(tmp_path, name, stem):
    assert list(imported(checkout(tmp_path, [recording(name=name)]), tmp_path / "out")) == [stem]


def test_two_conversations_may_not_share_a_name(tmp_path):
    source = checkout(tmp_path, [recording(name="Same"), recording(name="same")])
    assert "0.json has the name 'same' too" in complaint(source)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "0.json:1: This file must hold one JSON object"),
        ('{\n"name": }', "0.json:2: Not valid JSON"),
        ("[]", "must be of type object"),
        ("[" * 40 + "]" * 40, "nested more than 32 levels"),
        (recording(metadata={"timestamp": "soon"}), "metadata.timestamp must be a real date"),
        (recording({"role": "system", "text": ""}), "conversation.0.role must be one of"),
        (recording(user("Hi."), assistant({"response": 1})), "'request' is required"),
        (recording(user("Hi.")), "The assistant never answers"),
        (recording(assistant()), "nothing to answer"),
        (recording(user={"username": "zed", "session_token": "t"}), "'zed' has no account"),
        (recording(user("Hi."), assistant(api("AddAlarms"))), "Did you mean 'AddAlarm'?"),
        (recording(user("Hi."), assistant(api("DeleteEvent", event_id="e9"))), "is refused"),
        (recording(user("Hi."), assistant(api("LogoutUser", None, "No."))), "is recorded as failing"),
        (
            recording(user("Hi."), assistant(api("GetReminders", {"reminders": [{"reminder_id": "r9"}]}))),
            "does not find r9",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_conversation_is_named_with_its_fault(tmp_path, text, message):
    source = checkout(tmp_path, [recording()])
    (source / "tooltalk/0.json").write_text(text if isinstance(text, str) else json.dumps(text))
    assert message in complaint(source)


def test_every_bad_conversation_is_reported_with_its_line(tmp_path):
    source = checkout(tmp_path, [recording(assistant(), name=name) for name in "ab"])
    lines = complaint(source).splitlines()
    assert ["0.json:12:" in lines[0], "1.json:12:" in lines[1]] == [True, True]


def test_a_bad_database_is_named(tmp_path):
    source = checkout(tmp_path, [recording()])
    (source / "databases/Alarm.json").write_text('{"ada": {\n"a1": {"time": 7}}}')
    assert "Alarm.json:2: ada.a1.time must be of type string" in complaint(source)


def test_what_is_missing_from_a_checkout_is_named(tmp_path):
    assert "no such file or folder" in complaint(tmp_path / "absent")
    assert "No conversations are here" in complaint(tmp_path)
    source = checkout(tmp_path, [recording()])
    shutil.rmtree(source / "databases")
    assert "`databases` folder" in complaint(source)


def test_the_command_writes_files_that_pass_check(tmp_path):
    source = checkout(tmp_path, [recording()])
    assert main(["import", "tooltalk", str(source), str(tmp_path / "out"), "--corrected"]) == 0
    assert main(["check", str(tmp_path / "out")]) == 0
