"""What holds of every text, and of the model-written pairs taken together."""

import runpy
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.core.text_question import Context, TextQuestion
from pytest_tooltalk.scoring.text.lexical import examine
from pytest_tooltalk.scoring.text.reading import read

from support.free_text import judge, question

BENCHMARK = Path(__file__).parents[3] / "benchmarks" / "free_text"

PIECES = """not no can't I you will if and the from to Hi Thanks, Ann Bob's lunch dinner cancel pick up 0 3 31
1e9 2/30 13/13 0000-00-00 9999-12-31 25:61 12:30 pm May Sept third half an hour days next week tomorrow
Friday a.com/ x@y.z - : , . ? ( $ ' 三 月 nicht und İ ſ ٣ ² 👍 \ud800"""
texts = st.lists(st.sampled_from([*PIECES.split(), "\n"]), max_size=10).map(" ".join) | st.text(max_size=20)
quick = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@quick
@given(st.none() | texts, texts, texts, texts, st.booleans(), st.booleans(), st.datetimes())
def test_any_text_gets_a_verdict_or_a_reason(expected, actual, said, seen, title, covered, now):
    reason = judge(TextQuestion(expected, actual, Context((said,), (seen,), now), title, (seen,), covered))
    assert reason is None or reason.strip()


@quick
@given(texts, st.booleans())
def test_the_expected_text_always_passes(text, title):
    assert judge(TextQuestion(text, f" {text}!", Context((), (), datetime(2026, 1, 1)), title)) is None


def test_a_wrong_fact_is_found_at_the_end_of_a_long_text_and_briefly_reported():
    padding = "The boat is in the harbour. " * 1000
    reason = judge(question(f"{padding}We sail on Friday.", f"{padding}We sail on Sunday."))
    assert reason == 'says "Sunday"; the user said "Friday"'


def test_each_text_of_a_turn_is_read_once_however_many_it_is_compared_with():
    seen = [f"locker {number}" for number in range(700, 720)]
    read.cache_clear()
    for expected in seen:
        for actual in seen:
            asked = question(f"You have {expected}.", f"Yours is {actual}.", "Tell each their locker.", seen)
            assert examine(asked).wrong == (actual != expected)
    assert read.cache_info().misses <= 3 * len(seen) + 3


def cases_in(*names, covered=False):
    load = runpy.run_path(str(BENCHMARK / "measure.py"))["load"]
    return [case for name in names for case in load(BENCHMARK / f"{name}.yaml", covered)]


@pytest.mark.parametrize(
    ("names", "covered", "wrong_accepted", "right_rejected"),
    [
        (["held_out"], False, 15, 25),
        (["messages", "titles"], False, 38, 28),
        (["held_out"], True, 101, 4),
        (["messages", "titles"], True, 338, 1),
    ],
)
def test_no_more_pairs_are_misjudged_than_the_manual_says(names, covered, wrong_accepted, right_rejected):
    found = [(case.right, examine(case.question)) for case in cases_in(*names, covered=covered)]
    misjudged = [(right, finding) for right, finding in found if finding.wrong == right]
    assert sum(not right for right, _ in misjudged) <= wrong_accepted
    assert sum(right for right, _ in misjudged) <= right_rejected
    assert [finding for _, finding in misjudged if finding.settled] == []
