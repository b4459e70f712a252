"""What the page says, without a browser."""

import json
import re

from pytest_tooltalk.reports.html.chat import chat
from pytest_tooltalk.reports.html.overview import overview
from pytest_tooltalk.reports.html.page import report_html

from support.records import call, exchange, full_report, record, records, report, run_input, turn


def expected(time, **fields):
    return {"tool": "AddAlarm", "args": {"time": time}, "optional": False, "found": True} | fields


def mistake(cause, expected=None, call=None, argument=None):
    return {"cause": cause, "message": cause, "expected": expected, "call": call, "argument": argument}


def shown(turn):
    return chat(record(turns=[turn]))["turns"][0]


def pairs_of(turn):
    """For each exchange, and each of its pairs: the expected times, the called one, and the remark."""

    def time(call):
        return call and call[1][0][1][0].strip('"')

    return [
        [("".join(map(time, p["expected"])), time(p.get("called")), p["remark"]) for p in each["pairs"]]
        for each in shown(turn)["exchanges"]
    ]


def made(times, **fields):
    return [exchange(calls=[call(args={"time": time}, **fields) for time in times])]


def test_the_recorded_pairing_is_followed_however_alike_the_calls_are():
    wanted = [expected("a", calls=[1]), expected("b", calls=[0])]
    assert pairs_of(turn(expected=wanted, exchanges=made("ab"))) == [
        [("b", "a", "matched"), ("a", "b", "matched")]
    ]


def test_one_call_may_serve_two_expected_ones_and_two_may_serve_one():
    wanted = [expected("a", calls=[0]), expected("b", calls=[0]), expected("c", calls=[1, 2])]
    (pairs,) = pairs_of(turn(expected=wanted, exchanges=made("xyz")))
    assert [pair[:2] for pair in pairs] == [("ab", "x"), ("c", "y"), ("", "z")]


def test_an_older_report_pairs_only_what_is_certain():
    assert pairs_of(turn(expected=[expected("a")], exchanges=made("x"))) == [[("a", "x", "matched")]]
    (pairs,) = pairs_of(turn(expected=[expected("a"), expected("b")], exchanges=made("xy")))
    assert [pair[:2] for pair in pairs] == [("", "x"), ("", "y"), ("a", None), ("b", None)]
    assert {pair[2] for pair in pairs} == {"matched"}


def test_calls_are_numbered_across_exchanges_and_missing_ones_come_last():
    wanted = [expected(time, found=False, optional=time == "c") for time in "abc"]
    exchanges = [*made("x", matched=False), *made("y", matched=False)]
    mistakes = [mistake("missing call", 0), mistake("wrong argument", 1, 1, "time")]
    assert pairs_of(turn("failed", expected=wanted, exchanges=exchanges, mistakes=mistakes)) == [
        [("", "x", "not counted as a mistake")],
        [("b", "y", "wrong argument"), ("a", None, "missing call"), ("c", None, "not called")],
    ]


def test_only_the_argument_at_fault_is_marked_even_if_it_was_left_out():
    exchanges = [exchange(calls=[call(args={"label": 2**64}, matched=False)])]
    (pair,) = shown(turn("failed", exchanges=exchanges))["exchanges"][0]["pairs"]
    assert pair["expected"] == [("AddAlarm", [("time", ('"06:30:00"', True))])]
    assert pair["called"][1] == [("label", ("18446744073709551616", False)), ("time", (None, True))]


def test_the_right_lookup_with_the_wrong_rows_is_not_a_wrong_argument():
    wanted, mistakes = [expected("a", found=False)], [mistake("wrong argument", 0, 0)]
    wrong = turn("failed", expected=wanted, exchanges=made("a", matched=False), mistakes=mistakes)
    assert pairs_of(wrong) == [[("a", "a", "another result")]]


def test_a_repeated_call_is_shown_once_with_its_results():
    calls = [call(matched=False, result=n % 2) for n in range(9)]
    (pair,) = shown(turn(expected=[], exchanges=[exchange(calls=calls)]))["exchanges"][0]["pairs"]
    assert (pair["times"], pair["result"]) == (9, "0\n1")


def test_a_mistake_that_points_nowhere_is_still_told():
    wrong = turn("failed", mistakes=[mistake("missing call", 7, 7), mistake("loop")], cause="loop")
    assert shown(wrong)["why"] == ["loop", "missing call"]


def test_the_calls_of_a_broken_turn_are_not_blamed():
    broken = turn("error", expected=[], exchanges=made("x", matched=False))
    assert pairs_of(broken) == [[("", "x", "not scored")]]


def test_a_false_reply_that_names_no_call_stands_beside_every_result():
    warned = turn(exchanges=made("xy"), warnings=[mistake("false reply")])
    assert shown(warned)["false_replies"] == [("false reply", [("AddAlarm", 'alarm_id: "a1"')] * 2)]


def test_a_nested_difference_shows_only_the_fields_that_differ():
    paid = [{"card": "visa", "amount": 0}]
    differences = [
        {"path": ["orders", "7", "payments"], "expected": paid, "actual": [*paid, {"amount": 0}]},
        {"path": ["orders", "7", "gift"], "expected": False, "actual": None},
        {"path": ["orders", "8"], "expected": {}, "actual": None},
    ]
    fields = [("payments.1.amount", (None, True), ("0", True)), ("gift", ("false", True), (None, True))]
    first, second = shown(turn("failed", differences=differences))["differences"]
    assert first == ("orders.7", "failed", "differs", fields)
    assert second[:3] == ("orders.8", "failed", "is missing")


def test_a_chart_appears_only_with_data():
    def titles(made):
        return {chart["title"] for chart in overview(made)["runs"][0]["charts"]}

    assert titles(report([])) == set()
    assert titles(report(records("PP"))) == {"Success by plugin", "Success by tag"}
    assert titles(full_report()) > {
        "Causes of failure",
        "Success by request position",
        "Rubric against success",
    }


def test_signs_tell_a_regression_from_a_doubtful_test():
    baseline = report([*records("PP"), record("hard", "failed")])
    now = [record("c00", "failed"), record("c01", "failed", digest="d2"), record("hard", "failed")]
    other = [*records("PE"), record("hard", "failed")]
    page = overview(report(run_input(other, "a"), run_input(now, "b"), baseline=baseline))
    assert page["worst_run"] == 1
    assert {each["name"]: each["filters"]["sign"] for each in page["runs"][1]["entries"]} == {
        "c00": ["newly failing"],
        "c01": ["newly failing", "edited"],
        "hard": ["fails in every run"],
    }


def test_foreign_text_cannot_leave_the_embedded_data():
    text = "</script><!--<script>$script\u2028\ud800\n"
    page = report_html(report(run_input([record(text, description=text)], text)))
    assert page.count("</script>") == page.count("<script") == 3 and "<!--" not in page
    chats = re.search(r'id="chats">(.*?)</script>', page, re.DOTALL)[1]
    assert [json.loads(line)["description"] for line in chats.splitlines()] == [text]
