import pytest

from plugins_sim.builtin import PLUGINS
from pytest_tooltalk.scoring.lookups import _wrong_end

from support.scoring import causes, scenario_of, verdict


def days(first, last):
    return "QueryCalendar", {
        "start_time": f"2026-04-{first:02} 00:00:00",
        "end_time": f"2026-04-{last:02} 23:59:59",
    }


def asking_for(first, last, extra=""):
    start, end = days(first, last)[1].values()
    return f"    - {{tool: QueryCalendar, args: {{start_time: {start}, end_time: {end}}}{extra}}}\n"


def script_with(*calls):
    return scenario_of("- user: What is on?\n  calls:\n" + "".join(calls))


def test_any_call_that_finds_the_rows_is_right():
    scenario = script_with(asking_for(1, 2))
    assert causes(scenario, days(1, 9)) == []
    assert causes(scenario, days(2, 2), days(1, 1)) == []
    assert verdict(scenario, days(1, 1)).mistakes[0].message == "QueryCalendar did not find event_id e2."


def test_one_wide_call_does_the_work_of_two():
    counts = verdict(script_with(asking_for(1, 1), asking_for(2, 2)), days(1, 2)).counts
    assert (counts.found, counts.expected, counts.useful, counts.calls) == (2, 2, 1, 1)


def test_finds_narrows_the_rows():
    assert causes(script_with(asking_for(1, 2, ", finds: [e2]")), days(2, 2)) == []


def test_an_extra_look_up_costs_only_precision():
    result = verdict(script_with(asking_for(1, 1)), days(1, 1), days(1, 1), ("GetReminders", {}))
    assert (result.mistakes, result.counts.useful, result.counts.calls) == ((), 1, 3)


def test_finding_nothing_counts_only_in_the_right_place():
    free_day = script_with(asking_for(20, 20))
    assert causes(free_day, days(19, 21)) == []
    assert causes(free_day, days(21, 22)) == causes(free_day, days(10, 19)) == ["wrong argument"]
    no_mail = script_with("    - {tool: SearchInbox, args: {query: zeppelin gondola}}\n")
    assert causes(no_mail, ("SearchInbox", {"query": "Zeppelin", "match_type": "all"})) == []
    assert causes(no_mail, ("SearchInbox", {"query": "submarine"})) == ["wrong argument"]


def test_a_look_up_without_rows_must_ask_the_same_question():
    scenario = script_with("    - {tool: CurrentWeather, args: {location: Lisbon}}\n")
    for place in ("lisbon ", "Lisbon, Portugal"):
        assert causes(scenario, ("CurrentWeather", {"location": place})) == []
    assert causes(scenario, ("CurrentWeather", {"location": "London"})) == ["wrong argument"]


def hours(start, end):
    return "QueryCalendar", {"start_time": f"2026-04-20 {start}:00", "end_time": f"2026-04-20 {end}:00"}


@pytest.mark.parametrize(
    ("start", "end", "right"),
    [
        ("12:00", "17:00", True),
        ("15:00", "15:00", True),
        ("13:00", "14:00", False),
        ("09:00", "14:30", False),
        ("18:00", "20:00", False),
    ],
)
def test_a_range_that_only_grazes_an_empty_one_is_wrong(start, end, right):
    free = script_with(f"    - {{tool: QueryCalendar, args: {hours('14:00', '18:00')[1]}}}\n")
    assert causes(free, hours(start, end)) == ([] if right else ["wrong argument"])


def test_a_stray_letter_is_not_the_same_search():
    no_mail = script_with("    - {tool: SearchInbox, args: {query: zeppelins tax}}\n")
    assert causes(no_mail, ("SearchInbox", {"query": "zeppelin"})) == []
    assert causes(no_mail, ("SearchInbox", {"query": "a zebra"})) == ["wrong argument"]


def test_a_look_up_may_come_before_or_after_the_actions():
    add, delete = ("AddAlarm", {"time": "06:30:00"}), ("DeleteEvent", {"event_id": "e1"})
    adding = script_with("    - {tool: AddAlarm, args: {time: 06:30:00}}\n", "    - {tool: FindAlarms}\n")
    assert causes(adding, ("FindAlarms", {}), add) == []
    run = {"name": "Run", "event_type": "event"} | days(5, 5)[1]
    creating = script_with(f"    - {{tool: CreateEvent, args: {run}}}\n", asking_for(5, 5))
    assert causes(creating, days(5, 5), ("CreateEvent", run)) == []
    assert causes(creating, days(9, 9), ("CreateEvent", run)) == ["wrong argument"]
    deleting = script_with(asking_for(1, 2), "    - {tool: DeleteEvent, args: {event_id: e1}}\n")
    assert causes(deleting, delete, days(1, 2)) == []
    assert causes(deleting, delete, days(1, 1)) == ["wrong argument"]


@pytest.mark.parametrize(
    ("wanted", "actual", "right"),
    [
        (("2026-03", "2026-05"), ("2026-04", "2026-09"), True),
        (("2026-03", "2026-05"), ("2026-10", "2026-12"), False),
        (("2026/03/01", "2026/05/31"), ("2019/01/01", "2019/01/02"), False),
        (("2026-03-07", "2026-03-08"), ("2026-03-06", "2026-03-07"), True),
        (("2026-03-07", "2026-03-08"), ("2026-03-05", "2026-03-06"), False),
        (("06:00:00", "08:00:00"), ("07:45:00", "12:00:00"), False),
        ((10, None), (None, 50), True),
        ((10, None), (None, 5), False),
    ],
)
def test_ranges_of_any_kind(wanted, actual, right):
    (tool,) = (plugin.tools["QueryCalendar"] for plugin in PLUGINS if "QueryCalendar" in plugin.tools)
    want, got = ({"start_time": start, "end_time": end} for start, end in (wanted, actual))
    assert (_wrong_end(tool, want, got) is None) == right
