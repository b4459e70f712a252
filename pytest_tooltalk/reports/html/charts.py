"""The page's charts, as rows of bars. A chart with nothing to show is left out."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.reports import figures
from pytest_tooltalk.reports.figures import counted, percent, score, span
from pytest_tooltalk.reports.report import Comparison, Interval, LiveSummary, Run, Summary

_TOP_SCORE = 5
_WHISKERS = "Thin lines are 95% intervals."


class _Bar(NamedTuple):
    label: str
    share: float | None
    """Its length, from 0 to 1."""
    text: str
    detail: str = ""
    interval: Interval | None = None
    tone: Literal["plain", "muted", "passed", "failed"] = "plain"


def models_chart(runs: Sequence[Run]) -> Object:
    models = (_success(figures.run_title(run), run["summary"]) for run in runs)
    return _chart("Models side by side", f"Conversations passed. {_WHISKERS}", models)


def run_charts(run: Run, runs: Sequence[Run]) -> list[Object]:
    summary, weakest = run["summary"], f"Weakest first. {_WHISKERS}"
    positions = (
        _Bar(f"request {number}", rate, percent(rate))
        for number, rate in enumerate(summary["live"]["by_position"], start=1)
    )
    kinds = ", ".join(f"{count:,} {name}" for name, count in summary["categories"].items())
    charts = (
        _chart("Success by plugin", weakest, _groups(run["by_plugin"]), facet="plugin"),
        _chart("Success by skill", f"By tag. {weakest}", _groups(run["by_tag"]), facet="tag"),
        _chart("Causes of failure", f"Failed turns: {kinds}.", _causes(summary["causes"]), facet="cause"),
        _chart("Success by request position", "Requests resolved in live dialogues.", positions),
        _chart("Rubric against success", "Mean score out of 5, by the conversation's verdict.", _rubric(run)),
        _chart("Rank by success and by rubric", "Of all the runs. The two can disagree.", _rankings(runs)),
        _chart("Faults of the simulated user", "Turns with a defect.", _defects(summary["live"])),
    )
    return [chart for chart in charts if chart["bars"]]


def baseline_chart(comparison: Comparison) -> Object:
    before, after = comparison["before"], comparison["after"]
    bars = [_Bar("baseline", before, percent(before), tone="muted"), _Bar("now", after, percent(after))]
    note = f"Against {comparison['label']}: {figures.comparison_text(comparison)}."
    return _chart("Changes from the baseline", note, bars if comparison["pairs"] else [])


def _chart(title: str, note: str, bars: Iterable[_Bar], facet: str | None = None) -> Object:
    """With a `facet`, choosing a bar filters the list of conversations by its label."""
    return {"title": title, "note": note, "facet": facet, "bars": [bar._asdict() for bar in bars]}


def _success(label: str, summary: Summary) -> _Bar:
    rate, ends = summary["success_rate"], summary["success_interval"]
    detail = f"{summary['passed']:,}/{summary['conversations']:,}"
    detail += f", {counted(summary['errors'], 'error')}" if summary["errors"] else ""
    return _Bar(label, rate, percent(rate), f"{detail} ({span(ends)})" if ends else detail, ends)


def _groups(groups: dict[str, Summary]) -> list[_Bar]:
    return sorted((_success(name, group) for name, group in groups.items()), key=lambda bar: bar.share or 0)


def _causes(causes: dict[str, int]) -> Iterator[_Bar]:
    most = max([1, *causes.values()])
    return (_Bar(cause, count / most, f"{count:,}", tone="failed") for cause, count in causes.items())


def _rankings(runs: Sequence[Run]) -> Iterator[_Bar]:
    by_rubric = figures.ranked({figures.run_title(run): run["summary"]["rubric_mean"] for run in runs})
    if len(by_rubric) < 2:
        return
    by_success = figures.ranked({figures.run_title(run): run["summary"]["success_rate"] for run in runs})
    for rank, label, rate in by_success:
        yield _Bar(label, rate, percent(rate), f"#{rank} by success")
    for rank, label, mean in by_rubric:
        yield _Bar(label, mean / _TOP_SCORE, score(mean), f"#{rank} by rubric", tone="muted")


def _rubric(run: Run) -> Iterator[_Bar]:
    verdicts: tuple[Literal["passed", "failed"], ...] = ("passed", "failed")
    for criterion in run["summary"]["rubric"]:
        for status in verdicts:
            rubrics = (
                record["rubric"] or {} for record in run["conversations"] if record["status"] == status
            )
            if scores := [rubric[criterion]["score"] for rubric in rubrics if criterion in rubric]:
                mean = fmean(scores)
                yield _Bar(
                    criterion, mean / _TOP_SCORE, score(mean), f"{len(scores):,} {status}", tone=status
                )


def _defects(live: LiveSummary) -> Iterator[_Bar]:
    if drafts := live["drafts"]:
        for kind, counts in {"any defect": live["faulty_drafts"], **live["defects"]}.items():
            before, after = counts["before"], counts["after"]
            yield _Bar(kind, before / drafts, f"{before:,}", f"of {drafts:,} as drafted", tone="muted")
            yield _Bar(kind, after / drafts, f"{after:,}", "in the end")
