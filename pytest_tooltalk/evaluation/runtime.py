"""Everyone who takes part in a run: assistants, the simulated user, the judge and the rater."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import cast

from pytest_tooltalk.agents.deadline import SHARED_LOOP, EventLoop
from pytest_tooltalk.agents.frameworks import adapter_for
from pytest_tooltalk.agents.function import check_function, function_agent
from pytest_tooltalk.agents.mcp_server import McpServer
from pytest_tooltalk.agents.model_agent import endpoint_agent
from pytest_tooltalk.agents.standins import STAND_INS
from pytest_tooltalk.agents.turn import Agent
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.config.user_code import import_object
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.result import Rating, RunResult
from pytest_tooltalk.core.transcript import Usage
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.llm.endpoints import Endpoints
from pytest_tooltalk.scoring.judges import LOCAL_JUDGES, local_judge, model_judges
from pytest_tooltalk.users.kinds import user_for


class Runtime:
    """Building one raises BadOption for whatever cannot work, before any request is sent.

    Parts that few runs use are imported late, since all that is imported delays the first request.
    """

    def __init__(self, settings: Settings, *, workers: int = 1, root: Path = Path()) -> None:
        self.settings, self._root = settings, root
        self._endpoints = endpoints = Endpoints(settings, workers=workers)
        self._mcp = McpServer()
        self._services = ExitStack()
        self._framework_agents: dict[tuple[int, ...], Agent] = {}
        """By the ids of the object and its context. Listing an agent's tools may start MCP servers."""
        self.user = user_for(settings, endpoints)
        self.rater = None
        if settings.rubric_model:
            from pytest_tooltalk.evaluation.rubric import load_rubric

            self.rater = endpoints.model(settings.rubric_model, "rubric"), load_rubric(settings.rubric)
        if settings.scoring == "paper":
            from pytest_tooltalk.scoring.paper import load_similarity

            load_similarity()
        self.judge = self._judge_maker(settings.judge)
        """From a conversation's meter to its judge."""

    @property
    def stopped(self) -> str | None:
        return self._endpoints.stopped

    def stop(self, reason: str) -> None:
        self._endpoints.stop(reason)

    def spend(self, tokens: int) -> str | None:
        """Counts an agent's own tokens against the budget. Returns why the run has stopped, if it has."""
        self._endpoints.spend(tokens)
        return self.stopped

    def rate(self, result: RunResult, meter: list[Usage]) -> Mapping[str, Rating] | None:
        """The rubric's scores, if there is a model to give them. Raises Outage or RunStopped."""
        if not self.rater:
            return None
        from pytest_tooltalk.evaluation.rubric import rate

        transcripts = [turn.transcript for turn in result.turns]
        return rate(*self.rater, result.scenario, transcripts, meter=meter, repeat=result.repeat)

    def close(self) -> None:
        self.stop("The run has ended.")
        self._services.close()
        self._mcp.close()

    def model(self, spec: str) -> Agent:
        return STAND_INS.get(spec) or endpoint_agent(self._endpoints.model(spec, "assistant"))

    def function(self, given: object, origin: str) -> Agent:
        """The agent for a function, a framework's agent object, or a pair of that and its context."""
        agent, *context = given if isinstance(given, tuple) and len(given) == 2 else [given]
        if not (adapter := adapter_for(agent)):
            check_function(given, origin)
            return function_agent(cast(Agent, given), self.settings.timeout, self._loop, self._mcp.url_for)
        from pytest_tooltalk.agents.frameworks.agent import FrameworkAgent

        key = id(agent), *map(id, context)
        if key not in self._framework_agents:
            self._framework_agents[key] = FrameworkAgent(
                adapter,
                agent,
                context[0] if context else self._context_factory(),
                self.settings,
                self._loop,
                self._mcp.url_for,
            )
        return self._framework_agents[key]

    @cached_property
    def _loop(self) -> EventLoop:
        return self._services.enter_context(SHARED_LOOP)

    def _context_factory(self) -> object:
        if not (spec := self.settings.context):
            return None
        if not callable(factory := import_object(spec, self._root)):
            raise BadOption(
                f"--tooltalk-context={spec} gives a {type(factory).__name__}. Write module:name for a "
                "function or class that makes a new context for each conversation."
            )
        return factory

    def agent(self, spec: str, root: Path) -> Agent:
        """The agent that `module:object` or a URL names."""
        if not spec.startswith(("http://", "https://")):
            if ":" not in spec:
                raise BadOption(f"--tooltalk-agent={spec}: write module:object, fixture, or an http(s) URL.")
            return self.function(import_object(spec, root), f"--tooltalk-agent={spec}")
        from pytest_tooltalk.agents.service import ServiceAgent

        service = ServiceAgent(spec, self.settings)
        self._services.callback(service.close)
        return service

    def _judge_maker(self, name: str) -> Callable[[list[Usage]], Judge]:
        if name in LOCAL_JUDGES:
            judge = local_judge(name)
            return lambda meter: judge
        return model_judges(self._endpoints.model(name, "judge"))


def loader_for(agent: Agent, loader: Loader) -> Loader:
    """`loader` itself, unless the agent brings its own tools."""
    tools = getattr(agent, "own_tools", None)
    return loader if tools is None else loader.for_agent(tools)


def loader_for_named(spec: str, root: Path, loader: Loader) -> Loader:
    """Like `loader_for`, for an agent that is named but not run. Raises BadOption."""
    if ":" not in spec or spec.startswith(("http://", "https://")):
        return loader
    with closing(Runtime(Settings())) as runtime:
        return loader_for(runtime.agent(spec, root), loader)
