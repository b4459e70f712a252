"""`tooltalk audit`: spoils each conversation's ground truth, and names what still passes."""

import argparse
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

from pytest_tooltalk.cli.endpoint_options import add_endpoint_options, endpoint_settings, in_own_words
from pytest_tooltalk.cli.printing import say
from pytest_tooltalk.cli.project import add_agent_option, open_project
from pytest_tooltalk.config.pytest_files import find_configuration
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.errors import BadFile, BadOption, Outage, Problem, RunStopped
from pytest_tooltalk.evaluation.audit import Auditor, Findings
from pytest_tooltalk.evaluation.conversation_run import with_settings
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.reports.decision import FAILED, NOT_SCORED, NOTHING_SELECTED, PASSED
from pytest_tooltalk.reports.figures import counted
from pytest_tooltalk.scoring.judges import LOCAL_JUDGES
from pytest_tooltalk.scoring.scorers import SCORERS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="*", help="files or folders (default: the project's)")
    parser.add_argument(
        "--judge", default="lexical", metavar="JUDGE", help="lexical (default), nli, or a model"
    )
    scorings = [name for name in SCORERS if name != "paper"]
    parser.add_argument("--scoring", choices=scorings, help="default: the file's")
    parser.add_argument(
        "--faults", choices=("transient", "lost-reply", "outage"), help="audit under this fault"
    )
    add_endpoint_options(parser)
    add_agent_option(parser)


def run(arguments: argparse.Namespace) -> int:
    loader, files = open_project(arguments.paths, arguments.agent)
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
    config = find_configuration([Path(path) for path in arguments.paths])[1]
    settings = replace(
        endpoint_settings(arguments, config, "judge"),
        judge=arguments.judge,
        scoring=arguments.scoring,
        faults=arguments.faults,
    )
    try:
        with closing(Runtime(settings)) as runtime:
            found = _audit(scenarios, runtime)
    except BadOption as error:
        raise BadOption(in_own_words(str(error))) from None
    except (Outage, RunStopped) as error:
        say(f"The judge broke, so the audit is not complete. {in_own_words(str(error))}")
        return NOT_SCORED
    if found.causes:
        print(f"Caught as: {', '.join(f'{cause} {count}' for cause, count in found.causes.most_common())}.")
    if found.untried:
        print(
            f"Not tried: {counted(found.untried, 'text')} with the right words and a wrong meaning, or "
            "under a `judge` rule. Only a model can turn those down. Add --judge MODEL."
        )
    print(
        f"{counted(len(scenarios), 'conversation')}, {counted(found.tried, 'spoiled answer')}: "
        f"{len(found.holes)} passed, {counted(len(found.warnings), 'warning')}."
    )
    return FAILED if found.holes else PASSED


def _audit(scenarios: list[Scenario], runtime: Runtime) -> Findings:
    """Prints each conversation's findings as they come, and returns their sum."""
    settings, total = runtime.settings, Findings()
    for scenario in scenarios:
        auditor = Auditor(
            with_settings(scenario, settings), runtime.judge([]), is_model=settings.judge not in LOCAL_JUDGES
        )
        found = auditor.findings()
        labelled = (warning._replace(message=f"warning: {warning.message}") for warning in found.warnings)
        for problem in (*found.holes, *labelled):
            say(str(problem))
        total = Findings(
            *(getattr(total, each.name) + getattr(found, each.name) for each in fields(Findings))
        )
    return total
