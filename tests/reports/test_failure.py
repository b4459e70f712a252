from pytest_tooltalk.reports.failure import failure_text

from support.records import call, exchange, mistake, record, turn


def rows(*turns, **fields):
    text = failure_text(record(status="failed", turns=list(turns), **fields))
    return [" ".join(line.split()) for line in text.splitlines()]


def test_it_shows_how_the_two_worlds_differ():
    differences = [
        {"path": ["orders", "7", "status"], "expected": "cancelled", "actual": "open"},
        {"path": ["refunds", "1"], "expected": {"amount": 5}, "actual": None},
        {"path": ["notes", "2"], "expected": None, "actual": "Hi"},
    ]
    assert rows(turn("failed", differences=differences))[-5:-2] == [
        'world orders.7.status is "open"; expected "cancelled"',
        'refunds.1 is missing; expected {"amount": 5}',
        'notes.2 is "Hi"; it should not be there',
    ]


def test_a_false_reply_stands_beside_the_result_that_it_contradicts():
    broken = call(result={"error": "503"}, error="503", fault="outage")
    said = exchange(calls=[broken], reply="It is set.")
    shown = rows(turn("failed", exchanges=[said], mistakes=[mistake("false reply", call=0)]))
    assert shown[3:6] == [
        'called ✓ AddAlarm(time="06:30:00") -> injected fault (outage): 503',
        "assistant It is set.",
        'but AddAlarm answered {"error": "503"}',
    ]


def test_a_world_is_not_called_unchanged_after_an_action_that_it_does_not_show():
    assert "world unchanged" not in rows(turn("failed", exchanges=[exchange(calls=[call(changes=[])])]))
    assert "world unchanged" in rows(turn("failed", exchanges=[exchange(calls=[])]))


def test_a_handoff_is_marked():
    said = exchange(calls=[call(tool="to_billing", args={}, handoff=True)])
    assert "called ✗ to_billing() -> handoff" in rows(turn("failed", exchanges=[said]))


def test_a_wrong_answer_and_the_error_after_it_are_both_shown():
    for turns in ([turn("failed", error="It broke.")], [turn("failed"), turn("error")]):
        shown = rows(*turns, error="It broke.")
        assert "why time differs." in shown and shown.count("error It broke.") == 1
