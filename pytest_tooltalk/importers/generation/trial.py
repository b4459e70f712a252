"""Puts a draft through the simulator, `check` and `audit`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from plugins_sim.values import json_text
from plugins_sim.world import ToolCrash
from pytest_tooltalk.conversation.scalars import Shape, typed
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.evaluation.audit import Auditor
from pytest_tooltalk.importers.generation.briefs import Brief
from pytest_tooltalk.importers.generation.draft import Unusable, read_draft
from pytest_tooltalk.importers.generation.workbench import Workbench
from pytest_tooltalk.scoring.judges import local_judge

MAX_CALLS = 25


class DraftProblem(NamedTuple):
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


@dataclass(frozen=True, slots=True)
class Trial:
    runner: str
    """Where it got to: `unreadable`, `check` or `audit`."""
    problems: tuple[DraftProblem, ...]
    stem: str = ""
    text: str = ""
    results: tuple[str, ...] = ()
    """Each simulated call of the ground truth, with its result."""
    scenario: Scenario | None = None
    """Set if there is no problem."""


def try_out(reply: str, brief: Brief, bench: Workbench) -> Trial:
    try:
        draft = read_draft(reply, brief)
    except Unusable as unusable:
        return Trial("unreadable", tuple(DraftProblem(None, why) for why in unusable.args))
    if sum(1 for _ in _calls(draft.turns)) > MAX_CALLS:
        return Trial("unreadable", (DraftProblem(None, f"There are over {MAX_CALLS} calls. Shorten it."),))
    results = tuple(_results(draft.turns, draft.user, bench))
    try:
        scenario = bench.load(draft.text)
    except BadFile as error:
        problems = tuple(DraftProblem(problem.line, problem.message) for problem in error.problems)
        return Trial("check", problems, draft.stem, draft.text, results)
    findings = Auditor(scenario, local_judge("lexical")).findings()
    # A warning counts too: nobody is there to judge whether it is a false alarm.
    audited = (
        DraftProblem(problem.line, problem.message) for problem in (*findings.holes, *findings.warnings)
    )
    problems = (*audited, *_shortcuts(scenario))
    return Trial("audit", problems, draft.stem, draft.text, results, None if problems else scenario)


def _shortcuts(scenario: Scenario) -> Iterator[DraftProblem]:
    """Ways to satisfy the simulator and the audit without writing a test."""
    expected_calls = [expected for step in scenario.steps for expected in step.expected_calls]
    for expected in expected_calls:
        if scenario.tools[expected.call.tool].simulated and expected.shown != expected.call.result:
            message = (
                "This is not the simulator's result. Remove `returns`, and write `error` only as `true`."
            )
            yield DraftProblem(expected.spec.line, message)
    if all(expected.spec.optional or expected.call.rejection for expected in expected_calls):
        yield DraftProblem(
            None, "No call is both required and successful. Ask for something that a tool can do."
        )
    if scenario.conversation.live and not any(step.turn.withheld for step in scenario.steps):
        yield DraftProblem(None, "Nothing is withheld. Move some details of the first request to `withheld`.")


def _results(turns: Node, user: str | None, bench: Workbench) -> Iterator[str]:
    """Runs whatever calls can be made out, since a faulty draft needs the real ids most."""
    world = bench.world(user)
    for call in _calls(turns):
        name = call.get("tool")
        tool = bench.tools.get(name.value) if name and isinstance(name.value, str) else None
        if tool and tool.simulated:
            args = typed(call["args"], Shape.of(tool.parameters)) if "args" in call else {}
            with suppress(ToolCrash):  # Loading the draft reports it.
                yield f"{tool.name} {json_text(args)} -> {json_text(world.call(tool.name, args))}"


def _calls(turns: Node) -> Iterator[dict[str, Node]]:
    return (call for turn in _mappings(turns) for call in _mappings(turn.get("calls")))


def _mappings(node: Node | None) -> list[dict[str, Node]]:
    items = node.value if node and isinstance(node.value, list) else []
    return [item.value for item in items if isinstance(item.value, dict)]
