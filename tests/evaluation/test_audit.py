import pytest

from pytest_tooltalk.cli.main import main

from support.endpoint import Endpoint, say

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

    def run(text, *options):
        (tmp_path / "c.yaml").write_text(text)
        return main(["audit", "c.yaml", *options]), capsys.readouterr().out

    return run


def message(match="", receiver="ben"):
    return MESSAGE.replace("MATCH", match).replace("RECEIVER", receiver)


def test_a_tight_conversation_has_no_findings(audit):
    code, output = audit(message())
    assert code == 0 and output.endswith("1 conversation, 17 spoiled answers: 0 passed, 0 warnings.\n")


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


def test_every_other_row_is_tried_as_the_target(audit):
    text = """\
user: maya
state: {alarms: {maya: {nap: {time: 14:00}, run: {time: 06:00}}}}
turns:
  - user: Drop nap.
    calls: [{tool: DeleteAlarm, args: {alarm_id: nap}, match: {alarm_id: {regex: ^(nap|run)$}}}]
"""
    code, output = audit(text)
    assert code == 1 and 'other row, DeleteAlarm(alarm_id="run")' in output


def test_each_rule_is_broken_and_named(audit):
    code, output = audit("""\
user: maya
rules: {AddAlarm: {after: FindAlarms, confirm: true}}
turns:
  - {user: Wake me at 6:00., assistant: 'Shall I add an alarm for 6:00?'}
  - {user: Yes., calls: [{tool: FindAlarms}, {tool: AddAlarm, args: {time: 06:00:00}}]}
""")
    assert code == 0 and "missing prerequisite" in output
    code, output = audit("""\
user: maya
rules: {AddAlarm: {confirm: true}}
requests: [{say: Wake me at 6:00., calls: [{tool: AddAlarm, args: {time: 06:00:00}}]}]
""")
    assert code == 0 and "missing consent 1" in output


@pytest.mark.parametrize("kind", ["transient", "lost-reply", "outage"])
def test_under_a_fault(audit, kind):
    code, output = audit(message(), "--faults", kind)
    assert code == 0
    assert ("extra action" if kind == "lost-reply" else "false reply") in output


def test_wrong_meanings_are_tried_only_with_a_model(audit):
    assert "Not tried: 2 texts" in audit(message())[1]
    with Endpoint(lambda request: say('{"reason": "Fine.", "right": true}')) as lenient:
        code, output = audit(message(), "--judge", f"j@{lenient.url}")
    assert code == 1 and "Still passes: wrong meaning" in output and "Not tried" not in output


def test_the_clocks_own_month_is_known(audit):
    call = "{tool: HistoricWeather, args: {location: Lisbon, month: March}}"
    assert "warning:" not in audit(f"turns: [{{user: Is Lisbon usually warm now, calls: [{call}]}}]")[1]


def test_an_advisory_look_up_on_one_line_with_an_action_is_no_hole(audit):
    calls = "[{tool: FindAlarms}, {tool: AddAlarm, args: {time: 06:00:00}}]"
    assert audit(f"user: maya\nscoring: outcome\nturns: [{{user: Wake me at 6., calls: {calls}}}]")[0] == 0
