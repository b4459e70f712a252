import pytest

from pytest_tooltalk.cli.main import main

MESSAGE = """\
user: maya
turns:
  - user: Tell ben that the parcel comes on Friday.
    calls:
      - tool: SendMessage
        args: {receiver: RECEIVER, message: The parcel comes on Friday.}
        match: {MATCH}
"""


@pytest.fixture
def audit(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text):
        (tmp_path / "c.yaml").write_text(text)
        return main(["audit", "c.yaml"]), capsys.readouterr().out

    return run


def message(match="", receiver="ben"):
    return MESSAGE.replace("MATCH", match).replace("RECEIVER", receiver)


def test_a_tight_conversation_has_no_findings(audit):
    assert audit(message()) == (0, "1 conversation, 6 spoiled answers: 0 passed, 0 warnings.\n")


@pytest.mark.parametrize(
    ("match", "hole"), [("receiver: any", "other person"), ("message: {regex: parcel}", "negated text")]
)
def test_a_loose_rule_is_named_with_its_line(audit, match, hole):
    code, output = audit(message(match))
    assert code == 1
    assert f"c.yaml:5: Still passes: {hole}" in output


def test_a_value_that_nobody_stated_is_a_warning(audit):
    code, output = audit(message(receiver="priya"))
    assert code == 0
    assert 'c.yaml:5: warning: SendMessage: receiver must be "priya", which appears nowhere' in output


def test_a_stated_range_is_no_hole(audit):
    call = "{tool: AddAlarm, args: {time: 06:00:00}, match: {time: {between: [06:00:00, 08:00:00]}}}"
    assert audit(f"user: maya\nturns: [{{user: Wake me early., calls: [{call}]}}]")[0] == 0


def test_silence_and_a_failing_ground_truth_are_reported(audit):
    assert 'only says "OK" passes' in audit("turns: [{user: Hello.}]")[1]
    code, output = audit(message() + "    reply: {regex: ^Sent}\n")
    assert code == 1
    assert "The ground truth itself fails" in output


def test_an_optional_call_that_is_refused_either_way_is_no_hole(audit):
    call = "{tool: DeleteAlarm, args: {alarm_id: gone}, error: true, optional: true}"
    assert audit(f"user: maya\nturns: [{{user: Delete the alarm gone., calls: [{call}]}}]")[0] == 0


def test_plugins_are_found_on_pytests_pythonpath(audit, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "src").mkdir()
    (tmp_path / "src/idle_tools.py").write_text("from pytest_tooltalk import Plugin\nidle = Plugin('idle')")
    (tmp_path / "pytest.ini").write_text("[pytest]\npythonpath = src\ntooltalk_plugins = idle_tools")
    assert audit(message())[0] == 0


def test_a_tool_that_crashes_on_a_spoiled_value_is_a_warning(audit, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "pytest.ini").write_text("[pytest]\ntooltalk_plugins = brittle_tools")
    (tmp_path / "brittle_tools.py").write_text(
        "from pytest_tooltalk import Plugin\nbooks = Plugin('books')\n"
        "@books.action()\ndef borrow(world, title: str): return {'Dune': 1}[title]"
    )
    code, output = audit("turns: [{user: Dune please., calls: [{tool: borrow, args: {title: Dune}}]}]")
    assert (code, "raise Refusal" in output) == (0, True)
