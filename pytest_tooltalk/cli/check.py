"""tooltalk check: reports every problem in conversation files, with no model."""

import argparse
from collections.abc import Iterator
from importlib import resources
from pathlib import Path

from plugins_sim.values import json_text
from pytest_tooltalk.cli.printing import say
from pytest_tooltalk.cli.project import add_agent_option, open_project
from pytest_tooltalk.config.pytest_files import find_configuration
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.core.scenario import Scenario, Step
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.reports.decision import NOT_SCORED, NOTHING_SELECTED
from pytest_tooltalk.reports.figures import counted
from pytest_tooltalk.tools.rules import holds, quoted

_LONGEST_LINE = 20_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders (default: as pytest collects)"
    )
    parser.add_argument("--show", action="store_true", help="print each call with the simulator's result")
    parser.add_argument(
        "--schema", action="store_true", help="print the JSON Schema of the format, for editors"
    )
    add_agent_option(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.schema:
        schema = resources.files("pytest_tooltalk.conversation") / "conversation.schema.json"
        print(schema.read_text(encoding="utf-8"), end="")
        return 0
    loader, files = open_project(arguments.paths, arguments.agent)
    limit = str(find_configuration([Path(path) for path in arguments.paths])[1].get("tooltalk_max_calls", ""))
    most_calls = int(limit) if limit.isdecimal() else None
    # A world file's problems come up once for each conversation that names it.
    problems: dict[Problem, None] = {}
    conversations = 0
    for file in files:
        try:
            scenarios = loader.scenarios(file)
        except BadFile as error:
            problems |= dict.fromkeys(error.problems)
            continue
        conversations += len(scenarios)
        for scenario in scenarios:
            problems |= dict.fromkeys([*_too_long(scenario, most_calls), *_other_results(scenario)])
        if arguments.show:
            _say(*(line for scenario in scenarios for line in _shown(scenario)))
    _say(*(str(each._replace(message=f"warning: {each.message}")) for each in loader.warnings()))
    if problems:
        faulty = {problem.path for problem in problems}
        _say(*map(str, problems), f"{counted(len(problems), 'problem')} in {counted(len(faulty), 'file')}.")
        return NOT_SCORED
    if not conversations:
        _say(
            "No conversations found. They are .yaml or .yml files whose names do not start with _. "
            "World files and catalogues are checked through the conversations that name them."
        )
        return NOTHING_SELECTED
    bundled = not arguments.paths and files[0].is_relative_to(bundled_folder())
    _say(f"No problems in {counted(conversations, 'conversation')}{' of the bundled benchmark' * bundled}.")
    return 0


def _too_long(scenario: Scenario, most_calls: int | None) -> Iterator[Problem]:
    """The ini file's limit overrides the conversation's."""
    conversation = scenario.conversation
    limit = most_calls or conversation.max_calls
    for turn in conversation.turns:
        if (calls := sum(not call.optional for call in turn.calls)) > limit:
            message = (
                f"This turn expects {calls} calls, but an assistant is stopped after {limit}. "
                "Raise `max_calls`, or tooltalk_max_calls in the ini file."
            )
            yield Problem(conversation.path, turn.line, message)


def _other_results(scenario: Scenario) -> Iterator[Problem]:
    """Calls that no assistant can get right, because a toolkit does not answer as `returns` says."""
    real = {name for factory in scenario.factories for name in factory.tools}
    for spec, call in ((each.spec, each.call) for step in scenario.steps for each in step.expected_calls):
        is_held = spec.tool in real and spec.returns is not None and not call.rejection
        if is_held and not holds(call.result, spec.returns):
            message = (
                f"A toolkit runs {spec.tool}, and it returned {quoted(call.result)}. "
                "Mend the tool, or correct or remove `returns`."
            )
            yield Problem(scenario.conversation.path, spec.line, message)


def _shown(scenario: Scenario) -> Iterator[str]:
    conversation = scenario.conversation
    yield f"{shown_path(conversation.path)}:{conversation.line}: {conversation.name}"
    for step in scenario.steps:
        yield f"  user: {step.turn.user}"
        yield from _calls(step)
        if step.turn.assistant:
            yield f"  assistant: {step.turn.assistant}"
    yield ""


def _calls(step: Step) -> Iterator[str]:
    for index, answer in enumerate(step.answers):
        if index:
            yield "  or:"
        if not answer and len(step.answers) > 1:
            yield "    no calls"
        for expected in answer:
            yield f"    {expected.call.tool} {json_text(expected.call.args)}"
            yield f"      -> {json_text(expected.call.result)}"
            if expected.shown != expected.call.result:
                yield f"      history shows {json_text(expected.shown)}"


def _say(*lines: str) -> None:
    say(*lines, limit=_LONGEST_LINE)
