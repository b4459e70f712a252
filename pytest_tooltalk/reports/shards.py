"""Joins the reports of shards into what one run would have given."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.assemble import RunInput
from pytest_tooltalk.reports.baseline import changed_settings
from pytest_tooltalk.reports.figures import listed
from pytest_tooltalk.reports.report import Report, Shard

_MOST_NAMED = 20


class Joined(NamedTuple):
    runs: list[RunInput]
    partial: str | None
    total: int
    """How many conversations were selected."""


class _Part(NamedTuple):
    path: Path
    report: Report
    shard: Shard


def join_shards(reports: Sequence[tuple[Path, Report]]) -> Joined:
    """Raises BadFile unless the reports are all the shards of one run, each given once."""
    parts = [_Part(path, report, report["shard"]) for path, report in reports if report["shard"]]
    whole = "This report is not a shard. Merge only reports of runs with --tooltalk-shard."
    _refuse([Problem(path, None, whole) for path, report in reports if not report["shard"]])
    parts.sort(key=lambda part: part.shard["index"])
    _refuse([*_mismatches(parts)])
    _refuse([*_doubled(parts), *_missing(parts)])
    _refuse([*_overlaps(parts)])
    # A shard that got none of a model's conversations may have no run for it, so the fullest sets the order.
    fullest_first = sorted(parts, key=lambda part: -len(part.report["runs"]))
    runs: dict[str, RunInput] = {}
    for run in (run for part in fullest_first for run in part.report["runs"]):
        so_far = runs[run["label"]].records if run["label"] in runs else []
        records = [*so_far, *run["conversations"]]
        runs[run["label"]] = RunInput(run["label"], run["settings"], run["stand_in"], records)
    cut_short = [part for part in parts if part.report["partial"] is not None]
    partial = "; ".join(f"shard {part.shard['index']}: {part.report['partial']}" for part in cut_short)
    return Joined(list(runs.values()), partial or None, parts[0].shard["total"])


def _refuse(problems: Sequence[Problem]) -> None:
    if problems:
        raise BadFile(problem._replace(message=one_line(problem.message)) for problem in problems)


def _mismatches(parts: Sequence[_Part]) -> Iterator[Problem]:
    reference = max(parts, key=lambda part: len(part.report["runs"]))
    for part in parts:
        if difference := next(_differences(part, reference), None):
            message = f"This shard does not belong with {shown_path(reference.path)}: {difference}."
            yield Problem(part.path, None, f"{message} Run every shard with the same files and options.")


def _differences(part: _Part, reference: _Part) -> Iterator[str]:
    shard, expected = part.shard, reference.shard
    if shard["count"] != expected["count"] or not 1 <= shard["index"] <= shard["count"]:
        yield f"it is shard {shard['index']} of {shard['count']}, not one of {expected['count']}"
    if (shard["selected"], shard["total"]) != (expected["selected"], expected["total"]):
        yield "it was cut from another selection of conversations"
    if part.report["version"] != reference.report["version"]:
        yield f"release {part.report['version']} wrote it, not {reference.report['version']}"
    ours, theirs = (
        {run["label"]: run["settings"] for run in each.report["runs"]} for each in (part, reference)
    )
    if ours and ours.keys() != theirs.keys():
        yield f"it ran {listed(list(ours))}, not {listed(list(theirs))}"
    for label in sorted(ours.keys() & theirs.keys()):
        if changed := changed_settings(theirs[label], ours[label]):
            yield f"its settings differ ({listed(list(changed))})"


def _doubled(parts: Sequence[_Part]) -> Iterator[Problem]:
    for earlier, part in pairwise(parts):
        if part.shard["index"] == earlier.shard["index"]:
            message = f"Shard {part.shard['index']} is given twice, also as {shown_path(earlier.path)}."
            yield Problem(part.path, None, f"{message} Give each shard once.")


def _missing(parts: Sequence[_Part]) -> Iterator[Problem]:
    count, given = parts[0].shard["count"], {part.shard["index"] for part in parts}
    absent = (str(index) for index in range(1, count + 1) if index not in given)
    if named := list(islice(absent, _MOST_NAMED)):
        which = ", ".join(named) + (" and more" if count - len(given) > len(named) else "")
        message = f"This is one of {count} shards. Missing: shard {which}. Give the report of every shard."
        yield Problem(parts[0].path, None, message)


def _overlaps(parts: Sequence[_Part]) -> Iterator[Problem]:
    seen: set[tuple[str, str, int]] = set()
    for part in parts:
        runs = part.report["runs"]
        keys = [
            (run["label"], record["id"], record["repeat"]) for run in runs for record in run["conversations"]
        ]
        if again := sorted({key[1] for key in keys if key in seen}):
            message = f"Another shard also ran {listed(again, 3)}."
            yield Problem(part.path, None, f"{message} Run every shard with the same files and options.")
        seen.update(keys)
