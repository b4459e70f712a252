"""`tooltalk merge`: joins the reports of shards, and gates the result."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pytest_tooltalk.errors import BadFile, BadOption
from pytest_tooltalk.files import shown_path, write_atomically
from pytest_tooltalk.reports.assemble import assemble
from pytest_tooltalk.reports.baseline import check_baseline
from pytest_tooltalk.reports.gates import parse_gate
from pytest_tooltalk.reports.layout import print_lines
from pytest_tooltalk.reports.shards import join_shards
from pytest_tooltalk.reports.storage import read_report, report_json
from pytest_tooltalk.reports.terminal import summary_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", type=Path, help="where to write the merged JSON report")
    parser.add_argument("shards", metavar="IN", type=Path, nargs="+", help="the JSON report of every shard")
    parser.add_argument(
        "--gate", action="append", default=[], help="a condition such as 'success_rate>=0.8' (repeatable)"
    )
    parser.add_argument(
        "--baseline", metavar="FILE", type=Path, help="fail on a significant drop from this report"
    )


def run(arguments: argparse.Namespace) -> int:
    gates = [parse_gate(text) for text in arguments.gate]
    if why := _why_kept(arguments.out, [*arguments.shards, *filter(None, [arguments.baseline])]):
        raise BadOption(f"{shown_path(arguments.out)} {why}. Name a new file first: tooltalk merge OUT IN...")
    baseline = read_report(arguments.baseline) if arguments.baseline else None
    joined = join_shards([(path, read_report(path)) for path in arguments.shards])
    if baseline:
        check_baseline(baseline, [run.label for run in joined.runs])
    elif any(run.extra_runs is not None for run in joined.runs):
        raise BadOption(
            "These shards ran with --tooltalk-confirm, which leaves the baseline to be judged here. "
            "Add --baseline FILE."
        )
    report = assemble(
        joined.runs,
        gates=gates,
        baseline=baseline,
        partial=joined.partial,
        facts=joined.facts,
        warnings=joined.warnings,
    )
    write_atomically(arguments.out, report_json(report))
    print_lines(summary_lines(report))
    return report["verdict"]["exit_code"]


def _why_kept(out: Path, inputs: Sequence[Path]) -> str | None:
    """Why `out` must not be replaced. If it is a shard's report, OUT was probably left out."""
    if not out.exists():
        return None
    if any(path.exists() and out.samefile(path) for path in inputs):
        return "is also an input"
    if not out.is_file():
        return "is not a file"
    try:
        return "is a shard's report" if out.stat().st_size and read_report(out)["shard"] else None
    except BadFile:
        return "exists and is not a report"
