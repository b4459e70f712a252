"""Takes a scenario to its run result: has its turns run and scored, and the whole rated."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from pytest_tooltalk.agents.standins import told
from pytest_tooltalk.agents.turn import Agent
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.result import RunResult, TurnResult
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Verdict
from pytest_tooltalk.errors import Outage, RunStopped
from pytest_tooltalk.evaluation.pool import Job
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.running.turn_runner import TurnRunner
from pytest_tooltalk.scoring.faults import with_fault
from pytest_tooltalk.scoring.scorers import SCORERS, Judging


@dataclass(frozen=True, slots=True)
class Case:
    """One conversation, to be run once."""

    scenario: Scenario
    file: str
    repeat: int = 0
    rated: bool = True
    """False spares the rubric's requests."""


def with_settings(scenario: Scenario, settings: Settings, repeat: int = 0) -> Scenario:
    """`scenario` as the run's options change it."""
    own = scenario.conversation
    conversation = replace(
        own,
        scoring=settings.scoring or own.scoring,
        system=settings.system_prompt or own.system,
        max_calls=settings.max_calls or own.max_calls,
        max_exchanges=settings.max_exchanges or own.max_exchanges,
        sessions=settings.sessions or settings.real_tools,
        real_tools=settings.real_tools,
    )
    scenario = replace(scenario, conversation=conversation)
    return with_fault(scenario, settings.faults, repeat) if settings.faults else scenario


class ConversationRun:
    """A case in progress. Whichever of its jobs ends last completes `result`."""

    def __init__(self, case: Case, agent: Agent, runtime: Runtime) -> None:
        self.result: Future[RunResult] = Future()
        """Fails with RunStopped if the run was stopped first."""
        self._case, self._runtime = case, runtime
        self._scenario = scenario = with_settings(case.scenario, runtime.settings, case.repeat)
        self._runner = TurnRunner(
            scenario, told(agent, scenario), runtime.settings, case.repeat, runtime.spend
        )
        judging = Judging(runtime.judge(self._runner.meter), runtime.settings.replies)
        self._scorer = SCORERS[scenario.conversation.scoring](scenario, judging)
        self._transcripts: dict[int, TurnTranscript] = {}
        self._verdicts: dict[int, Verdict] = {}
        self._lock = threading.Lock()

    def jobs(self) -> list[Job]:
        """A job's weight is the number of requests that it must make one after another.

        The turns of a conversation share the greatest of their weights, so that they start together and a
        run that is stopped has whole conversations.
        """
        conversation, runner = self._scenario.conversation, self._runner
        lengths = [len(step.turn.calls) + 1 for step in self._scenario.steps]
        if conversation.continuous:
            run = self._dialogue if conversation.live else runner.session
            return [Job(sum(lengths) + len(lengths), partial(self._do, lambda: enumerate(run())))]

        def replay(index: int) -> list[tuple[int, TurnTranscript]]:
            return [(index, runner.replay(index))]

        longest_first, weight = sorted(range(len(lengths)), key=lambda index: -lengths[index]), max(lengths)
        return [Job(weight, partial(self._do, partial(replay, index))) for index in longest_first]

    def _dialogue(self) -> list[TurnTranscript]:
        from pytest_tooltalk.running.dialogue import run_dialogue

        return run_dialogue(self._runner, self._runtime.user)

    def _do(self, run: Callable[[], Iterable[tuple[int, TurnTranscript]]]) -> None:
        try:
            if reason := self._runtime.stopped:
                raise RunStopped(reason)
            transcripts = dict(run())
            verdicts = {} if self._scorer.needs_whole_conversation else self._scorer.score(transcripts)
            with self._lock:
                self._transcripts.update(transcripts)
                self._verdicts.update(verdicts)
                complete = len(self._transcripts) == len(self._scenario.steps)
            if complete:
                self.result.set_result(self._concluded())
        except Exception as error:
            if isinstance(error, RunStopped):
                self._runtime.stop(str(error))
            with self._lock:
                if not self.result.done():
                    self.result.set_exception(error)

    def _concluded(self) -> RunResult:
        transcripts = dict(sorted(self._transcripts.items()))
        verdicts = self._verdicts or self._scorer.score(transcripts)
        # Only scoring needs the state before each turn, which may be large.
        turns = (
            TurnResult(step, replace(transcripts[index], start_tables={}), verdicts[index])
            for index, step in enumerate(self._scenario.steps)
        )
        result = RunResult(self._scenario, self._case.file, self._case.repeat, tuple(turns))
        try:
            result = (
                result
                if result.error or not self._case.rated
                else replace(result, ratings=self._runtime.rate(result, self._runner.meter))
            )
        except Outage as outage:
            result = replace(result, later_error=str(outage))
        return replace(result, usage=tuple(self._runner.meter))
