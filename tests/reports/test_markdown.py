import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pytest_tooltalk.reports.markdown import MAX_BYTES, report_markdown

from support.records import full_report, record, records, report, run_input, shard, turn

PIECES = [
    "`",
    "```",
    "~~~",
    "|",
    "\\",
    "\n",
    "\r",
    " ",
    "@team",
    "#1",
    "<b>",
    "[a](b)",
    "*",
    "\x1b",
    "\ud800",
]


def with_text(text, runs=2):
    """A report with `text` in every place that a file, a user or a model can fill."""
    wrong = turn("failed")
    wrong["mistakes"][0]["message"] = text
    both = [record(text, "failed", id="a", turns=[wrong]), record(text, "error", id="b", error=text or "x")]
    made = report(*(run_input(both, f"{n}{text}") for n in range(runs)), gates=["alarm:recall>=1"])
    baseline = full_report()["runs"][0]["baseline"] | {"newly_failing": [text], "notes": [text]}
    made["verdict"]["reasons"] = [text]
    for run in made["runs"]:
        run["baseline"] = baseline
        run["gates"][0]["scope"] = text or "x"
    return made


def structure(markdown):
    """What a Markdown parser finds, but for the content of code."""
    parser = pytest.importorskip("markdown_it").MarkdownIt().enable(["table", "strikethrough"])
    tokens = (each for token in parser.parse(markdown) for each in token.children or [token])
    return [(token.type, token.content if token.type == "text" else "") for token in tokens]


def test_it_gives_the_verdict_the_scores_and_what_broke():
    text = report_markdown(full_report())
    assert text.startswith("## tooltalk: FAILED\n")
    assert "| `sloppy` (stand-in, not a model) | 5 of 20 | 0 | **25.0%** (" in text
    assert "| `success_rate` | `>= 70%` | 25% | **missed** |" in text
    assert "**Baseline missed:**" in text and "- Newly failing: `c00`, " in text
    assert "- 1 conversation: `The endpoint answered 503.`" in text
    assert "| `c00` | `conversations/c00.yaml:3` | `time differs.` |" in text


def test_an_error_is_not_listed_as_a_wrong_answer():
    assert "Wrong answer" not in report_markdown(report(records("PE")))


def test_a_partial_run_and_a_shard_say_so():
    text = report_markdown(report(records("P"), partial="Interrupted.", shard=shard(1, 2)))
    assert "**This run is partial.**" in text and "**Shard 1 of 2.**" in text


def test_many_failures_are_counted_and_regressions_come_first():
    text = report_markdown(report(records("F" * 40), baseline=report(records("F" * 39 + "P"))))
    assert re.findall(r"^\| `(c\d+)`", text, re.MULTILINE)[:2] == ["c39", "c00"]
    assert "And 30 more." in text


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
@example("x " * 49 + "~~~ ``` \\| @team <!-- www.example.com")
def test_foreign_text_changes_nothing_but_the_content_of_code(text):
    assert structure(report_markdown(with_text(text))) == structure(report_markdown(with_text("plain")))


@pytest.mark.parametrize("character", ["x", "😀", "\ud800"], ids=["ascii", "four bytes", "surrogate"])
def test_it_fits_a_comment_whatever_the_input(character):
    text = report_markdown(with_text(character * 2000, runs=60))
    assert len(text.encode()) <= MAX_BYTES < 65_536
    assert text.startswith("## tooltalk: ") and "The rest is left out" in text
