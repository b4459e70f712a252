"""Tests the tests: finds wrong answers that pass, and expectations that an assistant could not know."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from plugins_sim.slots import Slot
from plugins_sim.values import Json, scalars
from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents.mutations import Mutation, mutations_of
from pytest_tooltalk.agents.standins import STAND_INS, StandIn, told
from pytest_tooltalk.agents.turn import OpenTurn
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.scenario import ExpectedCall, Scenario
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Verdict
from pytest_tooltalk.errors import Problem
from pytest_tooltalk.language.phrases import appears, folded
from pytest_tooltalk.running.dialogue import run_dialogue
from pytest_tooltalk.running.turn_runner import TurnRunner
from pytest_tooltalk.scoring.context import context_of
from pytest_tooltalk.scoring.scorers import SCORERS, Judging
from pytest_tooltalk.tools.rules import quoted, settles

_CLOCK = re.compile(r"(?:\d{4}-\d\d-\d\d)?[ T]?(?:(\d\d:\d\d)\S*)?")
_WHOLE_DAY = ("00:00", "23:59")
_DURATION = re.compile(r"\b(?:hours?|hrs?|minutes?|mins?|length|long|duration|\d+h)\b", re.IGNORECASE)
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"


class Findings(NamedTuple):
    tried: int
    """How many spoiled answers were scored."""
    holes: list[Problem]
    warnings: list[Problem]


class Auditor:
    def __init__(self, scenario: Scenario, judge: Judge) -> None:
        self._scenario, self._judge = scenario, judge

    def findings(self) -> Findings:
        tried = 0
        holes: list[Problem] = []
        warnings: list[Problem] = []
        for index, step in enumerate(self._scenario.steps):
            if mistakes := self._run(index)[1].mistakes:
                holes.append(
                    self._at(step.turn.line, f"The ground truth itself fails: {mistakes[0].message}")
                )
                continue
            for mutation in mutations_of(self._scenario, index):
                tried += 1
                line = mutation.source.spec.line
                try:
                    if self._slips_through(index, mutation):
                        holes.append(self._at(line, _described(mutation)))
                except ToolCrash as crash:
                    advice = "An assistant may pass such a value too, so have the tool raise Refusal."
                    warnings.append(
                        self._at(line, f"{crash}, on a spoiled answer ({mutation.kind}). {advice}")
                    )
            warnings += self._unknowable(index)
        if not any(self._run(index, [], "OK")[1].mistakes for index in range(len(self._scenario.steps))):
            message = 'An assistant that only says "OK" passes. Expect a call, or add a `reply` rule.'
            warnings.append(self._at(self._scenario.conversation.line, message))
        return Findings(tried, holes, warnings)

    def _slips_through(self, index: int, mutation: Mutation) -> bool:
        """Not if the spoiled call was refused and did no harm, nor if it made one of the alternatives."""
        transcript, verdict = self._run(index, mutation.calls)
        if transcript.error:
            raise ToolCrash(transcript.error.removeprefix("The simulator broke. "))
        if mutation.at is not None and transcript.calls[mutation.at].rejection:
            return False
        lines = [expected.spec.line for expected in self._scenario.steps[index].answers[0]]
        return not verdict.mistakes and [expected.spec.line for expected in verdict.answer] == lines

    def _run(
        self, index: int, calls: Sequence[tuple[str, Json]] | None = None, reply: str | None = None
    ) -> tuple[TurnTranscript, Verdict]:
        """The oracle's run up to turn `index`, in which it makes `calls` if they are given."""
        scenario, oracle = self._scenario, told(STAND_INS["oracle"], self._scenario)
        other = oracle if calls is None else StandIn(lambda scenario, turn: calls, scenario)

        def agent(turn: OpenTurn) -> str:
            return oracle(turn) if turn.index < index else reply or other(turn)

        if scenario.conversation.live:
            shortened = replace(scenario, steps=scenario.steps[: index + 1])
            transcripts = dict(enumerate(run_dialogue(TurnRunner(shortened, agent, Settings()), None)))
        else:
            transcripts = {index: TurnRunner(scenario, agent, Settings()).replay(index)}
        scorer = SCORERS[scenario.conversation.scoring](scenario, Judging(self._judge))
        return transcripts[index], scorer.score(transcripts)[index]

    def _unknowable(self, index: int) -> Iterator[Problem]:
        answer = self._scenario.steps[index].answers[0]
        transcript = self._run(index, [])[0]
        context = context_of(self._scenario, transcript)
        known = [*context.said, *context.seen, str(context.now)]
        computable = any(map(_DURATION.search, context.said))
        for expected in answer:
            for name, value in self._matched_exactly(expected):
                if not _is_known(value, "\n".join(known), computable):
                    message = (
                        f"{expected.call.tool}: {name} must be {quoted(value)}, which appears nowhere in the "
                        "dialogue, the clock or a tool result. State it, or loosen it with `match`."
                    )
                    yield self._at(expected.spec.line, message)
            known += scalars(expected.call.result)

    def _matched_exactly(self, expected: ExpectedCall) -> Iterator[tuple[str, str]]:
        tool = self._scenario.tools[expected.call.tool]
        for name, value in () if tool.row_id else expected.call.args.items():
            rule = expected.spec.match.get(name, Rule())
            if (settles(rule) and not rule.exact) or value == tool.defaults.get(name):
                continue
            for slot, leaf in Slot.of(tool, name).leaves(value):
                offered = (
                    "enum" in slot.schema or isinstance(leaf, bool) or leaf == slot.schema.get("default")
                )
                if not offered and (rule.exact or not slot.is_text(leaf)):
                    yield name, str(leaf)

    def _at(self, line: int, message: str) -> Problem:
        return Problem(self._scenario.conversation.path, line, message)


def _described(mutation: Mutation) -> str:
    right = mutation.source.call
    if mutation.at is None:
        return f"Still passes: dropped call of {right.tool}. Mark it `optional` if it is not needed."
    wrong = mutation.calls[mutation.at][1]
    changed = ", ".join(
        f"{name}={quoted(value)}" for name, value in wrong.items() if value != right.args[name]
    )
    return f"Still passes: {mutation.kind}, {right.tool}({changed}). Tighten it with `match`."


def _is_known(value: str, known: str, computable: bool) -> bool:
    """A date can be worked out from the clock, and a time of day from a stated duration."""
    if value and (clock := _CLOCK.fullmatch(value)):
        return not clock[1] or computable or clock[1] in _WHOLE_DAY or appears(clock[1], known)
    if re.fullmatch(r"\d+(?:\.\d+)?", value):
        spellings = [
            value.removesuffix(".0"),
            *(w for n, w in enumerate(_NUMBER_WORDS.split()) if str(n) == value),
        ]
        return any(appears(spelling, known) for spelling in spellings)
    return folded(value) in folded(known)
