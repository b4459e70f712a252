"""Takes a conversation from script to record: runs its turns, scores them and has it rated."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from pytest_tooltalk.agents.turn import Agent
from pytest_tooltalk.core.result import Rating, RunResult, TurnResult
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Verdict
from pytest_tooltalk.errors import Outage, RunStopped
from pytest_tooltalk.evaluation.pool import Job
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.reports.records import RatingRecord
from pytest_tooltalk.running.offered_tools import OfferedTools
from pytest_tooltalk.running.turn_runner import TurnRunner
from pytest_tooltalk.scoring.strict import Scorer


@dataclass(frozen=True, slots=True)
class Case:
    """One conversation, to be run once."""

    scenario: Scenario
    file: str
    repeat: int = 0

    @property
    def id(self) -> str:
        return f"{self.file}::{self.scenario.conversation.name}"


class ConversationRun:
    """A case in progress. Whichever of its jobs ends last scores it and completes `record`."""

    def __init__(self, case: Case, agent: Agent, runtime: Runtime) -> None:
        self.result: Future[RunResult] = Future()
        """Fails with RunStopped if the run was stopped first."""
        self.transcripts: dict[int, TurnTranscript] = {}
        self._case, self._runtime = case, runtime
        self._runner = TurnRunner(
            case.scenario,
            agent,
            runtime.settings,
            OfferedTools.of(case.scenario, runtime.settings),
            case.repeat,
        )
        self._lock = threading.Lock()

    def jobs(self) -> list[Job]:
        """Weighed by requests in a row. Turns share a weight, so a stopped run has whole conversations."""
        scenario = self._case.scenario
        lengths = [len(step.turn.calls) + 1 for step in scenario.steps]
        if scenario.conversation.live:
            return [Job(sum(lengths) + len(lengths), self.converse)]
        longest_first = sorted(range(len(lengths)), key=lambda index: -lengths[index])
        return [Job(max(lengths), partial(self.replay, index)) for index in longest_first]

    def converse(self) -> None:
        from pytest_tooltalk.running.dialogue import run_dialogue

        self._do(lambda: dict(enumerate(run_dialogue(self._runner, self._runtime.user_models))))

    def replay(self, index: int) -> None:
        self._do(lambda: {index: self._runner.replay(index)})

    def _do(self, work: Callable[[], dict[int, TurnTranscript]]) -> None:
        try:
            if reason := self._runtime.stopped:
                raise RunStopped(reason)
            done = work()
            with self._lock:
                self.transcripts.update(done)
                complete = len(self.transcripts) == len(self._case.scenario.steps)
            if complete:
                self.result.set_result(
                    self._conclude([self.transcripts[i] for i in sorted(self.transcripts)])
                )
        except Exception as error:
            if isinstance(error, RunStopped):
                self._runtime.stop(str(error))
            with self._lock:
                if not self.result.done():
                    self.result.set_exception(error)

    def _conclude(self, transcripts: list[TurnTranscript]) -> RunResult:
        case, scenario = self._case, self._case.scenario
        scored = self._by_the_paper(transcripts) if self._runtime.similarity else self._strictly(transcripts)
        turns = []
        for step, (transcript, verdict) in zip(scenario.steps, scored, strict=True):
            if transcript.error or verdict is None:
                empty = Verdict.unscored(step.answers[0], transcript.error or "")
                counts = (verdict or empty).counts._replace(expected=empty.counts.expected, found=0)
                verdict = replace(empty, useful=(verdict or empty).useful, counts=counts)
            turns.append(TurnResult(step, transcript, verdict))
        result = RunResult(scenario, case.file, case.repeat, tuple(turns))
        try:
            rated = None if result.error else self._rated(transcripts)
            result = replace(
                result, ratings={name: Rating(**each) for name, each in rated.items()} if rated else None
            )
        except Outage as outage:
            result = replace(result, later_error=str(outage))
        return replace(result, usage=tuple(self._runner.meter))

    def _strictly(self, transcripts: Sequence[TurnTranscript]) -> list[tuple[TurnTranscript, Verdict | None]]:
        scorer = Scorer(self._case.scenario, self._runtime.judge(self._runner.meter))
        scored: list[tuple[TurnTranscript, Verdict | None]] = []
        lost = None
        for index, transcript in enumerate(transcripts):
            verdict, error = None, transcript.error or lost
            try:
                verdict = (
                    None if lost or (error and not transcript.calls) else scorer.score(index, transcript)
                )
            except Outage as outage:
                error = error or str(outage)
                if self._case.scenario.conversation.live:  # Later requests refer to what this one created.
                    lost = f"Not scored: request {index + 1} ended in an error."
            scored.append((replace(transcript, error=error), verdict))
        return scored

    def _by_the_paper(
        self, transcripts: Sequence[TurnTranscript]
    ) -> list[tuple[TurnTranscript, Verdict | None]]:
        """Calls are pooled, so one broken turn leaves the whole conversation unscored."""
        from pytest_tooltalk.scoring.paper import score_paper

        assert self._runtime.similarity
        try:
            if not (
                error := next((transcript.error for transcript in transcripts if transcript.error), None)
            ):
                return list(
                    zip(
                        transcripts,
                        score_paper(self._case.scenario, transcripts, self._runtime.similarity),
                        strict=True,
                    )
                )
        except Outage as outage:
            error = str(outage)
        return [(replace(transcript, error=transcript.error or error), None) for transcript in transcripts]

    def _rated(self, transcripts: Sequence[TurnTranscript]) -> dict[str, RatingRecord] | None:
        if not self._runtime.rater:
            return None
        from pytest_tooltalk.evaluation.rubric import rate

        model, rubric = self._runtime.rater
        return rate(
            model,
            rubric,
            self._case.scenario,
            transcripts,
            meter=self._runner.meter,
            repeat=self._case.repeat,
        )
