"""Worlds and conversations for ordinary tests, outside the scored run."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from plugins_sim.validation import suggestion
from plugins_sim.world import World
from pytest_tooltalk.core.result import Result, public_result
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.errors import BadFile, BadOption, Outage, RunStopped
from pytest_tooltalk.evaluation.conversation_run import Case, ConversationRun
from pytest_tooltalk.evaluation.runtime import Runtime
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.integration.configuration import read_settings
from pytest_tooltalk.integration.project import loader_of
from pytest_tooltalk.printable import printable
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.recording import conversation_record


def fresh_world(config: pytest.Config) -> World:
    with _as_test_failure():
        return loader_of(config).world()


class DirectRuns:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._runtimes = ExitStack()

    def run(self, path: str | Path, agent: object, *, name: str | None = None) -> Result:
        """A relative path starts at the project's root. An outage fails the test: it is never a Result."""
        with _as_test_failure():
            scenario = self._scenario(self._config.rootpath / path, name)
            runtime = Runtime(read_settings(self._config))
            self._runtimes.callback(runtime.close)
            assistant = (
                runtime.model(agent)
                if isinstance(agent, str)
                else runtime.function(agent, "The agent argument")
            )
            run = ConversationRun(Case(scenario, shown_path(scenario.conversation.path)), assistant, runtime)
            for job in run.jobs():
                job.work()
            result = run.result.result()
            failure = failure_text(conversation_record(result))
            if result.error:
                raise Outage(failure)
        return public_result(result, failure)

    def close(self) -> None:
        self._runtimes.close()

    def _scenario(self, path: Path, name: str | None) -> Scenario:
        loader = loader_of(self._config)
        outlines = loader.outlines(path)
        chosen = [outline for outline in outlines if name in (None, outline.name)]
        if len(chosen) != 1:
            names = suggestion(name or "", [outline.name for outline in outlines])
            raise BadFile.at(path, None, f"Choose one of this file's conversations with name=.{names}")
        return loader.scenario(chosen[0])


@contextmanager
def _as_test_failure() -> Iterator[None]:
    try:
        yield
    except (BadFile, BadOption, Outage, RunStopped) as error:
        raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
