"""`tooltalk compare`: the baseline gate, applied to two saved reports."""

import argparse
from pathlib import Path

from pytest_tooltalk.cli.summaries import print_lines
from pytest_tooltalk.reports.assemble import RunInput, assemble
from pytest_tooltalk.reports.baseline import check_baseline
from pytest_tooltalk.reports.gates import Gate
from pytest_tooltalk.reports.report import Report
from pytest_tooltalk.reports.storage import read_report
from pytest_tooltalk.reports.terminal import comparison_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("baseline", metavar="A", type=Path, help="the baseline's JSON report")
    parser.add_argument("report", metavar="B", type=Path, help="the JSON report to judge against it")


def run(arguments: argparse.Namespace) -> int:
    baseline, later = read_report(arguments.baseline), read_report(arguments.report)
    runs = [
        RunInput(run["label"], run["settings"], run["stand_in"], run["conversations"])
        for run in later["runs"]
    ]
    check_baseline(baseline, [run.label for run in runs])
    report = assemble(
        runs, gates=_error_limits(later), baseline=baseline, partial=later["partial"], shard=later["shard"]
    )
    print_lines(comparison_lines(report))
    return report["verdict"]["exit_code"]


def _error_limits(report: Report) -> list[Gate]:
    """The errors that a run was allowed are allowed here too."""
    results = (result for run in report["runs"] for result in run["gates"])
    gates = (
        Gate(each["gate"], each["scope"], each["figure"], each["operator"], each["required"])
        for each in results
    )
    return [gate for gate in dict.fromkeys(gates) if gate.limits_errors]
