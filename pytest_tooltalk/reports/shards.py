"""Joins the reports of shards into what one run would have given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.assemble import NO_FACTS, RunInput
from pytest_tooltalk.reports.baseline import changed_settings
from pytest_tooltalk.reports.figures import listed
from pytest_tooltalk.reports.report import PytestFacts, Report, Shard

_MOST_NAMED = 20


class Joined(NamedTuple):
    runs: list[RunInput]
    partial: str | None
    facts: PytestFacts
    warnings: list[str]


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
    by_label: dict[str, list[RunInput]] = {}
    for run in (run for part in fullest_first for run in part.report["runs"]):
        by_label.setdefault(run["label"], []).append(RunInput.of(run))
    runs = [_joined_run(shares) for shares in by_label.values()]
    cut_short = [part for part in parts if part.report["partial"] is not None]
    partial = "; ".join(f"shard {part.shard['index']}: {part.report['partial']}" for part in cut_short)
    warnings = [warning for part in parts for warning in part.report.get("warnings", ())]
    facts = [part.report.get("pytest", NO_FACTS) for part in parts]
    return Joined(
        runs,
        partial or _unaccounted(runs, parts[0].shard["total"]),
        {
            "deselected": facts[0]["deselected"],
            "narrowed_by": next(filter(None, (each["narrowed_by"] for each in facts)), None),
            "bundled": facts[0]["bundled"],
            "other_failures": sum(each["other_failures"] for each in facts),
        },
        # An option may do nothing in one shard only because of the conversations that it got.
        [warning for warning, count in Counter(warnings).items() if count == len(parts)],
    )


def _joined_run(shares: Sequence[RunInput]) -> RunInput:
    confirmed = [share.extra_runs for share in shares if share.extra_runs is not None]
    return shares[0]._replace(
        records=[record for share in shares for record in share.records],
        skips=[skip for share in shares for skip in share.skips],
        extra_runs=[run for runs in confirmed for run in runs] if confirmed else None,
    )


def _unaccounted(runs: Sequence[RunInput], total: int) -> str | None:
    ids = {each["id"] for run in runs for each in run.records} | {
        each["id"] for run in runs for each in run.skips
    }
    missing = total - len(ids)
    return (
        f"No shard has a result for {missing:,} of the {total:,} selected conversations."
        if missing > 0
        else None
    )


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
    elif shard.get("contents") != expected.get("contents"):
        yield "its conversations, worlds or tools have other contents"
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
