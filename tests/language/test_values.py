from datetime import date, datetime, time, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.language.values import Day, Period, Weekday, parse_moment, values_in

MONDAY = date(2026, 3, 2)


def only(text, **options):
    [value] = values_in(text, MONDAY, **options)
    return value


@pytest.mark.parametrize(
    ("meaning", "texts"),
    [
        (
            time(18, 30),
            "6:30|half past six|six thirty|half six|6.30pm|18h30|18.30 Uhr|six thirty p.m.|18:30:00",
        ),
        (time(8, 45), "quarter to 9|a quarter to nine in the morning|0845|08:45"),
        (time(17, 50), "ten to six|5:50 PM"),
        (time(15), "3 pm|at 3|3 o'clock|three in the afternoon|15h|3ish|3\u202fPM"),
        (time(0, 30), "12:30 AM|00:30"),
        (time(12), "noon|12 noon|12 pm"),
        (
            Decimal(1200),
            "1,200|1200.00|1.200|1'200|$1,200|1 200 €|1.2k|twelve hundred|one thousand two hundred",
        ),
        (Decimal("1200.5"), "1,200.50|1.200,50|EUR 1200,5"),
        (Decimal(2450), "two thousand, four hundred and fifty|twenty-four fifty"),
        (Decimal(10**6), "a million|1,000,000|1.000.000|10,00,000|1 000 000"),
        (Decimal("0.125"), "0.125|0,125|.125"),
        (Decimal("40.99"), "forty ninety-nine|forty dollars and ninety-nine cents"),
        (Decimal(-5), "-5|−5°C|minus five|-$5|$-5"),
        (Decimal(25), "25%|a quarter|twenty-five|25th"),
        (Decimal(6), "half a dozen|x6|6x"),
        (timedelta(minutes=90), "90 min|an hour and a half|1.5 hours|1 hour 30 minutes|one and a half hours"),
        (timedelta(minutes=45), "three quarters of an hour|a 45-minute call"),
        (timedelta(minutes=30), "half an hour|a half-hour"),
        (timedelta(days=14), "a fortnight|two weeks|14 days"),
        (
            Day(4, 14),
            "14 April|14. April|April 14th|the fourteenth of April|14.04.|4/14|14/4|14 de abril|4月14",
        ),
        (date(2026, 4, 14), "2026-04-14|2026/04/14|14.04.2026|Apr. 14, 2026|14-Apr-2026|4/14/26"),
        (date(2026, 3, 3), "tomorrow|Tuesday|Dienstag"),
        (Weekday(3), "Thu|Thursdays|next Thursday"),
        (Period("week", 1), "next week"),
        (
            "4155550132",
            "415-555-0132|(415) 555-0132|+1 415 555 0132|four one five, double five five, oh one three two",
        ),
        ("example.com/a1", "example.com/a1|(https://www.example.com/a1)."),
        ("inv2041", "INV-2041|#INV2041"),
        ("miali3668", "mia_li_3668"),
        ("0042", "0042"),
        ("1080p", "1080p"),
    ],
)
def test_each_way_to_write_a_value_has_its_meaning(meaning, texts):
    assert [text for text in texts.split("|") if meaning not in only(text).means] == []


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("2026-03-02T14:00:00Z", ["2026-03-02", "14:00:00Z"]),
        ("from ten to six", ["ten", "six"]),
        ("five to ten minutes", ["five", "ten minutes"]),
        ("three thirty-minute slots", ["three", "thirty-minute"]),
        ("rooms 4-5", ["4", "5"]),
        ("May I come?", []),
        ("a grand plan", []),
        ("Done.Net income rose", []),
        ("25:61", ["25", "61"]),
    ],
)
def test_where_values_begin_and_end(text, written):
    assert [value.text for value in values_in(text)] == written


@pytest.mark.parametrize("text", ["16–20 March", "March 16-20", "between the 16th and the 20th of March"])
def test_both_ends_of_a_range_are_days(text):
    first, last = values_in(text)
    assert (Day(3, 16) in first.means, Day(3, 20) in last.means) == (True, True)


@pytest.mark.parametrize(
    ("one", "other", "states"),
    [
        ("5 March", "Thursday", True),
        ("11 March", "next week", True),
        ("next week", "11 March", False),
        ("2027-05-04", "4 May", True),
        ("4 May 2026", "4 May 2027", False),
        ("this Friday", "next Friday", False),
        ("$5", "5", True),
        ("21 April", "$21", False),
        ("$5", "5 euros", False),
        ("42", "0042", False),
        ("3 apples", "3 pm", False),
    ],
)
def test_whether_one_value_states_another(one, other, states):
    assert only(one).states(only(other)) is states


def test_number_words_of_other_languages_are_read_only_outside_english():
    assert values_in("once it is due") == ()
    assert Decimal(11) in only("son once", english=False).means


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2026/03/02", MONDAY),
        ("2 Mar 2026", MONDAY),
        ("Monday, March 2, 2026", MONDAY),
        ("02.03.2026", MONDAY),
        ("13/02/2026", date(2026, 2, 13)),
        ("02/02/2026", date(2026, 2, 2)),
        ("6:30 pm", time(18, 30)),
        ("6:30", time(6, 30)),
        ("12:30", time(12, 30)),
        ("12:30 a.m.", time(0, 30)),
        ("2 Mar 2026 at 6:30 pm", datetime(2026, 3, 2, 18, 30)),
        ("2026/03/02 12:15:20", datetime(2026, 3, 2, 12, 15, 20)),
        ("2 March", None),
        ("13/02/26", None),
        ("30 Feb 2026", None),
        ("tomorrow", None),
        ("half past six", None),
        ("after 6:30", None),
        ("2026/03/02 18:30 +02:00", None),
        ("", None),
    ],
)
def test_a_typed_date_or_time(text, moment):
    assert parse_moment(text) == moment


@pytest.mark.parametrize(
    ("text", "advice"), [("01/02/2026", "2026-01-02 or 2026-02-01"), ("Tue 2 Mar 2026", "is a Monday")]
)
def test_a_doubtful_date_is_not_guessed(text, advice):
    with pytest.raises(ValueError, match=advice):
        parse_moment(text)


PIECES = """0 3 31 000 1e9 2/30 0/0 9999-12-31 12:30 pm May third half an hour a and million , . - $ %
İ ſ ٣ ² 三 月 next Friday"""


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(
    st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "])).map("".join) | st.text(),
    st.dates(),
    st.booleans(),
)
def test_any_text_is_read_into_values_that_do_not_overlap(text, today, english):
    end = 0
    for value in values_in(text, today, english):
        assert end <= value.start < value.end
        assert value.text == text[value.start : value.end]
        end = value.end
