"""The conversation of one test, from when it is handed to the pool until it has a result."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial

import pytest

from pytest_tooltalk.agents.turn import Agent
from pytest_tooltalk.core.result import RunResult
from pytest_tooltalk.errors import RunStopped
from pytest_tooltalk.evaluation.conversation_run import Case, ConversationRun
from pytest_tooltalk.evaluation.pool import Job, Pool
from pytest_tooltalk.evaluation.runtime import Runtime, loader_for
from pytest_tooltalk.integration.collector import PLANNED_RUN


class PendingRun:
    """The caller submits `jobs` or calls `hurry`. `extra_repeat` numbers a run of --tooltalk-confirm."""

    def __init__(
        self, item: pytest.Item, agent: Agent, runtime: Runtime, pool: Pool, extra_repeat: int | None = None
    ) -> None:
        self.item, self.agent = item, agent
        self.result: Future[RunResult] = Future()
        """Fails with RunStopped, BadFile or BadOption if the conversation could not be run."""
        self._runtime, self._pool, self._extra_repeat = runtime, pool, extra_repeat
        self._hurried = False
        planned = item.stash[PLANNED_RUN]
        common = planned.source.plan.loader
        self.loader = loader_for(agent, common) if planned.assistant.from_fixture else common
        # Opening a toolkit may be slow, so the pool does it. It weighs least, so few are open at once.
        self.jobs = (
            self._turns()
            if self.loader.is_safe_in_collection(planned.source.outline)
            else [Job(0, partial(self._do, self._open))]
        )

    def hurry(self) -> None:
        """Puts its work before that of the tests which nobody is waiting for yet."""
        self._hurried = True
        self._pool.submit(self.jobs, first=True)

    def _open(self) -> None:
        self.jobs = self._turns()
        self._pool.submit(self.jobs, first=self._hurried)

    def _turns(self) -> list[Job]:
        planned, extra = self.item.stash[PLANNED_RUN], self._extra_repeat
        try:
            if reason := self._runtime.stopped:
                raise RunStopped(reason)
            repeat = planned.repeat if extra is None else extra
            source = planned.source
            scenario = (
                source.scenario if self.loader is source.plan.loader else self.loader.scenario(source.outline)
            )
            case = Case(scenario, source.file, repeat, rated=extra is None)
            run = ConversationRun(case, self.agent, self._runtime)
        except Exception as error:
            self.result.set_exception(error)
            return []
        jobs = [Job(job.weight, partial(self._do, job.work)) for job in run.jobs()]
        run.result.add_done_callback(partial(_pass_on, self.result, jobs))
        return jobs

    def _do(self, work: Callable[[], None]) -> None:
        """Hands the waiting test what would end a thread of the pool, such as KeyboardInterrupt."""
        try:
            work()
        except BaseException as error:
            if threading.current_thread() is threading.main_thread():
                raise
            with suppress(InvalidStateError):
                self.result.set_exception(error)


def _pass_on(outer: Future[RunResult], jobs: list[Job], done: Future[RunResult]) -> None:
    jobs.clear()  # They refer to every state that the run went through.
    with suppress(InvalidStateError):  # Another of its jobs was interrupted.
        if error := done.exception():
            outer.set_exception(error)
        else:
            outer.set_result(done.result())
