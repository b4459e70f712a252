import io
import json
import sys
from pathlib import Path

import pytest

from pytest_tooltalk.cli.main import main
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.importers.record import UNFINISHED

from support.catalogues import function
from support.endpoint import STALLED, Endpoint, call, error, say


def setting_alarms(request):
    last = request["messages"][-1]
    if last["role"] == "tool":
        return say("Your alarm is set.")
    if last["content"] == "Lie":
        return say("I have set the alarm.")
    return (
        error(400) if last["content"] == "Break" else call("AddAlarm", {"time": f"{last['content']}:00:00"})
    )


@pytest.fixture
def endpoint():
    with Endpoint(setting_alarms) as endpoint:
        yield endpoint


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("VISUAL", "EDITOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "conversations" / "new.yaml"


@pytest.fixture
def record(out, endpoint, monkeypatch):
    """Text is piped in. A list is typed at a terminal: a function in it runs first, and may raise."""

    def run(typed, *options, model=True):
        def next_typed(prompt):
            if not typed:
                raise EOFError
            each = typed.pop(0)
            return each if isinstance(each, str) else each() and ""

        stdin = io.StringIO(typed if isinstance(typed, str) else "")
        stdin.isatty = lambda: isinstance(typed, list)
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr("builtins.input", next_typed)
        return main(
            ["record", str(out), *[f"--model=m@{endpoint.url}"] * model, *(options or ["--user=maya"])]
        )

    return run


def turns(path):
    (scenario,) = Loader().scenarios(path)
    return [(turn.user, *(call.args["time"] for call in turn.calls)) for turn in scenario.conversation.turns]


def test_piped_lines_become_a_conversation_that_replays_green(record, out, endpoint, capsys, pytester):
    assert record("\ufeff06\r\n\n07\n") == 0
    assert turns(out) == [("06", "06:00:00"), ("07", "07:00:00")]
    assert "scoring: outcome" in out.read_text() and UNFINISHED not in out.read_text()
    assert '  AddAlarm {"time": "06:00:00"}\n    -> {"alarm_id"' in capsys.readouterr().out
    recorded = list(endpoint.requests)
    assert pytester.runpytest(str(out), f"--tooltalk-model=m@{endpoint.url}").ret == 0
    assert all(request in recorded for request in endpoint.requests)


def test_a_turn_can_be_redone_dropped_and_corrected(record, out, endpoint):
    def correct():
        return out.write_text(out.read_text().replace("08:00:00", "08:30:00") + "# Mine\n")

    assert record(["05", "d", "06", "?", "r", "", "07", "d", "08", "c", correct, "k"]) == 0
    assert turns(out) == [("06", "06:00:00"), ("08", "08:30:00")]
    assert "# Mine" in out.read_text() and UNFINISHED not in out.read_text()
    assert len(endpoint.requests) == 10


def test_a_correction_that_breaks_the_file_must_be_mended(record, out, capsys):
    def spoil():
        return out.write_text(out.read_text().replace("turns:", "turns: ["))

    def mend():
        return out.write_text(out.read_text().replace("turns: [", "turns:"))

    assert record(["06", "c", spoil, "k", "r", "d", "c", mend, "k"]) == 0
    assert "Not valid YAML" in capsys.readouterr().out
    assert turns(out) == [("06", "06:00:00")]


def test_what_was_typed_survives_an_interruption(record, out):
    def interrupt():
        raise KeyboardInterrupt

    assert record(["06", "k", "07", interrupt]) == 2
    assert (turns(out)[1], UNFINISHED in out.read_text()) == (("07", "07:00:00"), True)
    assert record([], "--append") == 2
    out.write_text(out.read_text().replace(UNFINISHED, ""))
    assert record(["08", "k", interrupt], "--append") == 0
    assert len(turns(out)) == 3


@pytest.mark.parametrize(("line", "code"), [("Break", 2), ("Lie", 1)])
def test_an_error_or_a_false_reply_ends_a_piped_recording(record, out, capsys, line, code):
    assert record(f"{line}\n06\n") == code
    assert "cannot be kept" in capsys.readouterr().out
    assert (turns(out), UNFINISHED in out.read_text()) == ([(line,)], True)


def test_a_file_that_exists_needs_append_or_force(record, out):
    out.parent.mkdir()
    out.write_text(header := "# Mine\nuser:   maya\n")
    assert (record("06\n"), out.read_text()) == (2, header)
    assert (record(["06", "d"], "--append"), out.read_text()) == (0, header)
    assert record("06\n", "--append") == 0
    assert out.read_text().startswith(f"{header}turns:\n  - user: ")


def test_a_bad_header_is_reported_before_anything_is_typed(record, out, endpoint, capsys):
    assert record(["06"], "--user=nobody") == 2
    assert "new.yaml:1: " in capsys.readouterr().err
    assert not (list(out.parent.iterdir()) or endpoint.requests)


def test_an_agent_on_a_catalogue_with_a_file_of_lines(out, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SHOP_KEY", "opensesame")
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "tools.json").write_text(json.dumps([function({"order": {"type": "string"}}, "cancel")]))
    (tmp_path / "lines.txt").write_text("Cancel 7\n")
    (tmp_path / "_tooltalk.yaml").write_text("scoring: strict\n")
    (tmp_path / "recorded_agent.py").write_text(
        "def agent(turn):\n    turn.call('erase')\n"
        "    turn.call('cancel', {'order': '7'})\n    return 'opensesame'"
    )
    options = ["--agent=recorded_agent:agent", "--tools=tools.json", "--lines=lines.txt"]
    assert main(["record", str(out), *options]) == 0
    assert out.read_text().splitlines() == [
        'tools: "../tools.json"',
        "turns:",
        "  - user: Cancel 7",
        "    calls:",
        "      - tool: cancel",
        '        args: {order: "7"}',
        '    assistant: "[SHOP_KEY]"',
    ]
    output = capsys.readouterr().out
    assert "opensesame" not in output and "left out of the file" in output


COUNTING = """
def agent(turn):
    said = turn.memory.setdefault(turn.conversation_id, [])
    if not said:
        turn.cleanups.callback(print, "closed")
    said.append(turn.said)
    return " ".join(said)
"""


@pytest.mark.parametrize(("sessions", "replies"), [("true", ["a", "a b", "d"]), ("false", ["a", "b", "d"])])
def test_in_a_session_an_agent_remembers_until_a_turn_is_dropped(
    record, out, monkeypatch, capsys, sessions, replies
):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("pytest.ini").write_text(
        f"[pytest]\ntooltalk_agent = counting:agent\ntooltalk_sessions = {sessions}"
    )
    Path("counting.py").write_text(COUNTING)
    assert record(["a", "k", "b", "k", "c", "d", "d", "k"], model=False) == 0
    assert [turn.assistant for turn in Loader().scenarios(out)[0].conversation.turns] == replies
    assert capsys.readouterr().out.count("closed") == (2 if sessions == "true" else 4)


def test_a_fixture_is_no_agent_here(out, capsys):
    assert (main(["record", str(out), "--agent=fixture"]), "no fixtures" in capsys.readouterr().err) == (
        4,
        True,
    )


def test_piped_lines_in_another_encoding_are_refused(out, endpoint, monkeypatch, capsys):
    stdin = io.TextIOWrapper(io.BytesIO("Café".encode("cp1252")), "utf-8", errors="surrogateescape")
    monkeypatch.setattr(sys, "stdin", stdin)
    assert main(["record", str(out), f"--model=m@{endpoint.url}"]) == 4
    assert ("not utf-8 text" in capsys.readouterr().err, out.exists()) == (True, False)


def test_the_ini_file_sets_the_time_limit_and_is_named_for_it(record, endpoint, capsys):
    endpoint.answer = lambda request: STALLED
    Path("pytest.ini").write_text("[pytest]\ntooltalk_timeout = 0.2\ntooltalk_retries = 0")
    assert (record("06\n"), len(endpoint.requests)) == (2, 1)
    assert "the ini key tooltalk_timeout" in capsys.readouterr().out
    Path("pytest.ini").write_text("[pytest]\ntooltalk_timeout = soon")
    assert (record("06\n", "--force"), "tooltalk_timeout=soon" in capsys.readouterr().err) == (4, True)
