"""`tooltalk audit`: spoils each conversation's ground truth, and names what still passes."""

import argparse

from pytest_tooltalk.cli.project import open_project
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.evaluation.audit import Auditor
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.figures import counted
from pytest_tooltalk.reports.outcome import FAILED, NOTHING_SELECTED, PASSED
from pytest_tooltalk.scoring.judges import LOCAL_JUDGES, local_judge


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="*", help="files or folders (default: the project's)")
    parser.add_argument("--judge", choices=LOCAL_JUDGES, default="lexical", help="the judge of free text")


def run(arguments: argparse.Namespace) -> int:
    loader, files = open_project(arguments.paths)
    scenarios = []
    problems: list[Problem] = []
    for file in files:
        try:
            scenarios += loader.scenarios(file)
        except BadFile as error:
            problems += error.problems
    if problems:
        raise BadFile(dict.fromkeys(problems))
    if not scenarios:
        print("There is no conversation to audit. Name a file or a folder that holds some.")
        return NOTHING_SELECTED
    judge = local_judge(arguments.judge)
    tried = holes = warnings = 0
    for scenario in scenarios:
        findings = Auditor(scenario, judge).findings()
        labelled = (warning._replace(message=f"warning: {warning.message}") for warning in findings.warnings)
        for problem in (*findings.holes, *labelled):
            print(one_line(str(problem), 1000))
        tried, holes, warnings = (
            tried + findings.tried,
            holes + len(findings.holes),
            warnings + len(findings.warnings),
        )
    print(
        f"{counted(len(scenarios), 'conversation')}, {counted(tried, 'spoiled answer')}: "
        f"{holes} passed, {counted(warnings, 'warning')}."
    )
    return FAILED if holes else PASSED
