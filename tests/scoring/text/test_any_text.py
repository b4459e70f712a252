"""What holds of every text, and of the model-written pairs taken together."""

import runpy
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.core.text_question import Context, TextQuestion
from pytest_tooltalk.scoring.text.judges import local_judge

from support.free_text import question

judge = local_judge("lexical")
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


@pytest.fixture(scope="module")
def cases():
    load = runpy.run_path(str(BENCHMARK / "measure.py"))["load"]
    return [case for path in sorted(BENCHMARK.glob("*.yaml")) for case in load(path)]


@pytest.mark.parametrize(("right", "most"), [(False, 0.05), (True, 0.12)])
def test_few_of_the_labelled_pairs_are_misjudged(cases, right, most):
    verdicts = [judge(case.question) is None for case in cases if case.right == right]
    assert verdicts.count(not right) <= most * len(verdicts)


def test_the_guards_alone_reject_hardly_any_right_text(cases):
    reasons = [judge(replace(case.question, covered=True)) for case in cases if case.right]
    assert sum(reason is not None for reason in reasons) <= 0.03 * len(reasons)
