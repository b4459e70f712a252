"""`tooltalk compare`: the baseline gate, applied to two saved reports."""

import argparse
from pathlib import Path

from pytest_tooltalk.reports.assemble import NO_FACTS, RunInput, assemble
from pytest_tooltalk.reports.baseline import check_baseline
from pytest_tooltalk.reports.gates import Gate
from pytest_tooltalk.reports.layout import print_lines
from pytest_tooltalk.reports.report import Report
from pytest_tooltalk.reports.storage import read_report
from pytest_tooltalk.reports.terminal import comparison_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("baseline", metavar="A", type=Path, help="the baseline's JSON report")
    parser.add_argument("report", metavar="B", type=Path, help="the JSON report to judge against it")


def run(arguments: argparse.Namespace) -> int:
    baseline, later = read_report(arguments.baseline), read_report(arguments.report)
    runs = [RunInput.of(run) for run in later["runs"]]
    check_baseline(baseline, [run.label for run in runs])
    report = assemble(
        runs,
        gates=_allowances(later),
        baseline=baseline,
        partial=later["partial"],
        shard=later["shard"],
        facts=later.get("pytest", NO_FACTS),
    )
    print_lines(comparison_lines(report))
    return report["verdict"]["exit_code"]


def _allowances(report: Report) -> list[Gate]:
    """The errors and skips that a run was allowed are allowed here too."""
    gates = dict.fromkeys(Gate.of(result) for run in report["runs"] for result in run["gates"])
    return [gate for gate in gates if gate.limits("errors") or gate.limits("skipped")]
