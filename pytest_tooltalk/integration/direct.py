"""Worlds and conversations for ordinary tests, outside the scored run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from plugins_sim.validation import suggestion
from plugins_sim.world import World
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.core.result import Result, public_result
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.errors import BadFile, BadOption, Outage, RunStopped
from pytest_tooltalk.evaluation.conversation_run import Case, ConversationRun
from pytest_tooltalk.evaluation.runtime import Runtime, loader_for
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.integration.checks import checked
from pytest_tooltalk.integration.configuration import read_settings
from pytest_tooltalk.integration.project import loader_of
from pytest_tooltalk.reports.failure import failure_text
from pytest_tooltalk.reports.recording import conversation_record
from pytest_tooltalk.reports.redaction import Redactor

_RUNTIME = pytest.StashKey[Runtime]()


def fresh_world(config: pytest.Config) -> World:
    with _as_test_failure():
        return loader_of(config).world()


def run_conversation(test: pytest.Item, path: str | Path, agent: object, name: str | None = None) -> Result:
    """A relative path starts at the project's root. An outage fails the test: it is never a Result."""
    config = test.config
    with _as_test_failure():
        runtime = _runtime(config)
        assistant = (
            runtime.model(agent) if isinstance(agent, str) else runtime.function(agent, "The agent argument")
        )
        scenario = _scenario(loader_for(assistant, loader_of(config)), config.rootpath / path, name)
        run = ConversationRun(Case(scenario, shown_path(scenario.conversation.path)), assistant, runtime)
        for job in run.jobs():
            job.work()
        redactor = Redactor(runtime.settings.key_env.values())
        result = checked(run.result.result(), test, redactor)
        failure = failure_text(redactor.redacted(conversation_record(result)))
        if result.error:
            raise Outage(failure)
    return public_result(result, failure)


def _runtime(config: pytest.Config) -> Runtime:
    """One for the session. One that was stopped, as by a refused key, must not fail the later tests too."""
    runtime = config.stash.get(_RUNTIME, None)
    if not runtime or runtime.stopped:
        if runtime:
            runtime.close()
        runtime = config.stash[_RUNTIME] = Runtime(read_settings(config), root=config.rootpath)
        config.add_cleanup(runtime.close)
    return runtime


def _scenario(loader: Loader, path: Path, name: str | None) -> Scenario:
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
        raise pytest.fail.Exception(Redactor().message(error), pytrace=False) from None
