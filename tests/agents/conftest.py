import textwrap
from itertools import count
from types import SimpleNamespace

import pytest

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.evaluation.conversation_run import Case, ConversationRun
from pytest_tooltalk.evaluation.runtime import Runtime, loader_for

from support.commands import environment
from support.endpoint import Endpoint, Reply, calls, say, tool_call
from support.scoring import scenario_of


@pytest.fixture
def model(monkeypatch):
    """An endpoint that takes the steps in its `script`: a text, a call as (name, arguments), or a Reply."""
    numbers = count()

    def answer(request):
        step, number = endpoint.script.pop(0), next(numbers)
        if isinstance(step, tuple | list):
            together = step if isinstance(step, list) else [step]
            step = calls(*(tool_call(*each, f"call_{number}_{n}") for n, each in enumerate(together)))
        step = say(step) if isinstance(step, str) else step
        return Reply(step.body | {"id": f"reply{number}", "model": "m", "created": 1}, step.status)

    with Endpoint(answer) as endpoint:
        for name, value in environment(OPENAI_BASE_URL=endpoint.url, OPENAI_API_KEY="placeholder").items():
            monkeypatch.setenv(name, value)
        yield endpoint


@pytest.fixture
def converse(model):
    """`converse(agent, turns, *script)` runs a conversation, its turns one after another."""
    runtimes = []

    def run(agent, turns, *script, header="", plugins=(), files=None, **settings):
        model.script = list(script)
        runtimes.append(runtime := Runtime(Settings(**settings)))
        assistant = runtime.function(agent, "The agent")
        scenario = scenario_of(
            textwrap.dedent(turns),
            preamble=f"scoring: outcome\nuser: maya\n{header}\n",
            loader=loader_for(assistant, Loader(plugins)),
            files=files,
        )
        conversation = ConversationRun(Case(scenario, "case.yaml"), assistant, runtime)
        for job in sorted(conversation.jobs(), key=lambda job: getattr(job.work.args[0], "args", ())):
            job.work()
        result = conversation.result.result()
        transcripts = [turn.transcript for turn in result.turns]
        return SimpleNamespace(
            error=result.error,
            causes=[mistake.cause.value for turn in result.turns for mistake in turn.verdict.mistakes],
            calls=[(call.tool, call.error is None) for each in transcripts for call in each.calls],
            exchanges=[exchange for each in transcripts for exchange in each.exchanges],
            usage=result.usage,
        )

    yield run
    for runtime in runtimes:
        runtime.close()
