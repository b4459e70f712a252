"""The result of running one conversation once. The reports, `Result` and the recorder all read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from plugins_sim.values import Object, copied
from plugins_sim.world import World
from pytest_tooltalk.core.scenario import Scenario, Step
from pytest_tooltalk.core.transcript import TurnTranscript, Usage
from pytest_tooltalk.core.verdict import Category, Cause, Mistake, Verdict

Status = Literal["passed", "failed", "error"]


class Rating(NamedTuple):
    score: int
    """From 1 to 5."""
    reason: str


class TurnResult(NamedTuple):
    step: Step
    transcript: TurnTranscript
    verdict: Verdict

    @property
    def status(self) -> Status:
        """A wrong answer stays one, whatever broke afterwards."""
        return "failed" if self.verdict.mistakes else "error" if self.verdict.error else "passed"


@dataclass(frozen=True)
class RunResult:
    scenario: Scenario
    file: str
    """The conversation's file, as reports name it."""
    repeat: int
    turns: tuple[TurnResult, ...]
    usage: tuple[Usage, ...] = ()
    ratings: Mapping[str, Rating] | None = None
    """By the rubric's criterion."""
    later_error: str | None = None
    """What broke once the turns were scored, such as the rubric or the user's own check."""

    @property
    def id(self) -> str:
        return f"{self.file}::{self.scenario.conversation.name}"

    @property
    def error(self) -> str | None:
        return next((turn.verdict.error for turn in self.turns if turn.verdict.error), self.later_error)

    @property
    def status(self) -> Status:
        failed = any(turn.status == "failed" for turn in self.turns)
        return "failed" if failed else "error" if self.error else "passed"

    def with_failed_check(self, message: str) -> "RunResult":
        """The user's own check sees the whole conversation, so its objection goes to the last turn."""
        *earlier, last = self.turns
        verdict = replace(
            last.verdict,
            mistakes=(*last.verdict.mistakes, Mistake(Cause.FAILED_CHECK, message)),
            category=last.verdict.category or Category.FAULTY_PLANNING,
        )
        return replace(self, turns=(*earlier, last._replace(verdict=verdict)))


@dataclass(frozen=True)
class Result:
    """What the user's own tests and checks get."""

    passed: bool
    failure: str = field(repr=False)
    """Why it did not pass, as a failing conversation test shows it. Empty if it passed."""
    calls: list[Object] = field(repr=False)
    """Every call that the assistant made, in order, each with `tool`, `args`, `result` and `error`."""
    replies: list[str] = field(repr=False)
    world: World = field(repr=False)
    """As the assistant left it in the last turn."""
    name: str = ""
    tags: tuple[str, ...] = ()


def public_result(result: RunResult, failure: str) -> Result:
    """A copy of `result` that the user's code may change."""
    scenario, last = result.scenario, result.turns[-1]
    exchanges = [exchange for turn in result.turns for exchange in turn.transcript.exchanges]
    calls = [
        copied({"tool": call.tool, "args": call.given, "result": call.result, "error": call.error})
        for exchange in exchanges
        for call in exchange.calls
    ]
    return Result(
        result.status == "passed",
        failure,
        calls,
        [exchange.reply for exchange in exchanges],
        World(scenario.tools, last.transcript.world or last.step.start),
        scenario.conversation.name,
        scenario.conversation.tags,
    )
