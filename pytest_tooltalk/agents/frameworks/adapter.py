"""What the adapters share: one run of an agent object, and the record of what became of each of its calls."""

import asyncio
import json
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn, TypeVar

from plugins_sim.call import Call, Fault, Rejection
from plugins_sim.tool import Tool
from plugins_sim.values import Json, Object, json_or
from pytest_tooltalk.agents.turn import OpenTurn, TurnOver
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.tools.environments import failed_by

T = TypeVar("T")

NO_CONTEXT = "The agent was given no context or dependencies. If it needs some, add --tooltalk-context."


class AgentTool(NamedTuple):
    """A tool as the agent's library describes it."""

    name: str
    description: str
    parameters: Object
    read_only: bool = False
    handoff: bool = False
    sub_agent: bool = False
    """Another agent, which the library runs for an answer."""


class PendingCall(NamedTuple):
    """A call as the model wrote it, before any tool has got it."""

    id: str | None
    name: str
    arguments: Json


class Adapter(ABC):
    """Takes one agent object through one turn, or through all the turns of a session.

    The methods that record a call block while a tool runs. On the event loop, call them through `in_thread`.
    """

    turn: OpenTurn

    def __init__(self, agent: Any, tools: Mapping[str, Tool], context: object, *, real_tools: bool) -> None:
        self.agent, self.tools, self.context, self.real_tools = agent, tools, context, real_tools
        self.history: Any = None
        """In the library's own form. While it is None, the turn's messages are the history."""
        self.pending: list[PendingCall] = []
        """The calls that the model has asked for, and that no tool has got yet."""
        self._pending_lock = threading.Lock()
        self._in_order = asyncio.Lock()

    @staticmethod
    @abstractmethod
    async def describe(agent: Any) -> list[AgentTool]:
        """The tools of the agent and its sub-agents. Raises BadOption for one that cannot be tested."""

    @abstractmethod
    async def respond(self, history: Any) -> object:
        """Runs the agent on the turn's message, sets `history`, and returns the reply."""

    async def reply(self, turn: OpenTurn) -> object:
        self.turn, history, self.history = turn, self.history, None
        try:
            return await self.respond(history)
        except Exception as error:
            if self.context is None and "NoneType" in str(error):
                error.add_note(NO_CONTEXT)
            raise

    async def in_thread(self, method: Callable[..., T], *arguments: Any) -> T:
        """Runs `method` off the event loop, one at a time, so that parallel calls keep the model's order."""
        async with self._in_order:
            return await asyncio.to_thread(method, *arguments)

    def before_request(self, instructions: str | None, results: Mapping[str, object]) -> None:
        """`results` are by call id. A call that has one and is still pending was refused by the library."""
        for request in list(self.pending):
            if request.id and request.id in results and self.claim(request.name, request.id):
                self.turn_down(request, str(result_data(results[request.id])))
        # A library may hand any exception to the model as a result, and so never stop by itself.
        if self.turn.overran or self.turn.broken or self.turn.closed:
            raise TurnOver("The turn is over.")
        self.turn.instructions += [instructions] if instructions else []

    def spent(self, prompt_tokens: int, completion_tokens: int) -> None:
        """Libraries write zeros when the server states no usage."""
        if prompt_tokens or completion_tokens:
            self.turn.usage(prompt_tokens=prompt_tokens, completion_tokens=completion_tokens)

    def claim(self, name: str, call_id: str | None = None) -> PendingCall | None:
        """Takes a call off the pending ones."""
        with self._pending_lock:
            for position, request in enumerate(self.pending):
                if request.name == name and call_id in (None, request.id):
                    return self.pending.pop(position)
        return None

    def answer(self, name: str, arguments: Json) -> Call:
        """Has the conversation answer a call in place of the tool's own body."""
        call = self.turn.run(name, self._coerced(name, arguments))
        if call.rejection is Rejection.UNKNOWN_TOOL:
            self._unlisted(name)
        return call

    def take_fault(self, name: str, arguments: Json) -> Fault | None:
        """The fault for a call of a real tool. The tool's body must then run only if the fault is applied."""
        return self.turn.take_fault(name, self._coerced(name, arguments))

    def ran(self, name: str, arguments: Json, result: object, fault: Fault | None = None) -> Call:
        """Records a call of a real tool. An exception is a refusal."""
        if self.turn.described(name, {}, {"error": True}).rejection is Rejection.UNKNOWN_TOOL:
            self._unlisted(name)
        if self.context is None and isinstance(result, Exception) and "NoneType" in str(result):
            self.turn.notes.append(NO_CONTEXT)
        call = self.turn.described(name, self._coerced(name, arguments), result_data(result))
        return self.turn.add(lambda: failed_by(fault, call) if fault else call)

    def turn_down(self, request: PendingCall, why: str) -> None:
        """Records a call that the library did not let through to its tool."""
        call = self.turn.described(request.name, request.arguments, {"error": why or "It was not run."})
        self.turn.add(lambda: replace(call, self_run=False))

    def turn_down_the_rest(self, why: str = "The agent ended its turn without running this call.") -> None:
        while self.pending:
            self.turn_down(self.pending.pop(0), why)

    def gave_up(self, error: Exception) -> None:
        """The library ended the run over the model's bad calls. That is a wrong answer, and not an outage."""
        self.turn_down_the_rest(str(error))
        if not any(call.rejection is Rejection.UNKNOWN_TOOL for call in self.turn.calls):
            self.turn.leaked_call("", f"The agent's library gave up on the model's calls: {error}")

    def stop(self, problem: str) -> NoReturn:
        """Makes the conversation an error, even if the library swallows the exception."""
        self.turn.broken = problem
        raise Outage(problem)

    def _unlisted(self, name: str) -> NoReturn:
        self.stop(
            f"The agent has a tool {name}, which it does not show before it runs. "
            "Describe that tool in a catalogue, and name the file in the conversation's `tools`."
        )

    def _coerced(self, name: str, arguments: Json) -> Json:
        """All three libraries take "3" for a number and "true" for a flag, so the test must too."""
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
        if not isinstance(arguments, dict) or name not in self.tools:
            return arguments
        coerced = dict(arguments)
        for key, schema in self.tools[name].parameters["properties"].items():
            if isinstance(coerced.get(key), str) and schema.get("type") in ("integer", "number", "boolean"):
                coerced[key] = json_or(coerced[key].lower(), coerced[key])
        return coerced


def result_data(result: object) -> object:
    """A tool's result without the wrapping that it may have for the model: a text part, or JSON text."""
    match result:
        case {"type": "text", "text": str(text)} | [{"type": "text", "text": str(text)}] | str(text):
            return json_or(text, text) if text.startswith(("{", "[")) else text
    return result
