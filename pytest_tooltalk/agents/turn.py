"""The one protocol: an agent takes a turn, calls tools through it, and returns its reply."""

import json
import threading
from collections.abc import Callable, Mapping
from typing import Protocol, TypeAlias

from plugins_sim.call import Call, Rejection
from plugins_sim.values import Json, Object
from plugins_sim.world import ToolCrash
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import Usage


class Turn(Protocol):
    """What an agent is given."""

    messages: list[Object]
    """The system prompt, the history and the user's latest message, in OpenAI's chat format."""
    tools: list[Object]
    """The tools on offer, in OpenAI's chat format."""

    def call(self, name: str, arguments: Mapping[str, Json] | str | None = None) -> Json:
        """Calls a tool with a mapping or JSON text. Returns JSON data, and a refusal as `{"error": ...}`."""


class TurnOver(Exception):
    """Raised by `Turn.call` once the turn has ended or has passed its limit on calls."""


class OpenTurn:
    """A turn in progress. Agents outside this package use only the part that `Turn` declares."""

    def __init__(
        self,
        messages: list[Object],
        tools: list[Object],
        execute: Callable[[str, Json], Call],
        *,
        scenario: Scenario,
        index: int,
        max_calls: int,
        meter: list[Usage],
        repeat: int = 0,
        exchange: int = 0,
    ) -> None:
        self.messages = messages
        self.tools = tools
        self.scenario, self.index, self.exchange, self.repeat = scenario, index, exchange, repeat
        self.meter = meter
        self.calls: list[Call] = []
        self.interim: list[str] = []
        """What the agent told the user before the reply that it returns."""
        self.notes: list[str] = []
        self.trail: list[Object] = []
        """The messages that the agent added, if it keeps them. A live dialogue carries them forward."""
        self.overran = False
        self.broken: str | None = None
        """Why the turn cannot be scored. Kept here because an agent framework may swallow an exception."""
        self._execute = execute
        self._max_calls = max_calls
        self._closed = False
        self._lock = threading.Lock()

    def call(self, name: str, arguments: Mapping[str, Json] | str | None = None) -> Json:
        with self._lock:
            if self._closed:
                raise TurnOver("The turn is over.")
            if len(self.calls) >= self._max_calls:
                self.overran = True
                raise TurnOver(f"The turn passed its limit of {self._max_calls} calls.")
            try:
                call = self._execute(
                    str(name), dict(arguments) if isinstance(arguments, Mapping) else arguments
                )
            except ToolCrash as crash:
                self.broken = f"The simulator broke. {crash}"
                raise
            self.calls.append(call)
            return json.loads(json.dumps(call.result))

    def leaked_call(self, text: str) -> None:
        """Records a call that the model wrote as text. It is never run, and it fails the turn."""
        result = {"error": "The call was written as text, so it was not run."}
        self.calls.append(Call("", text, result=result, rejection=Rejection.UNREADABLE))

    def close(self) -> None:
        """Shuts out an agent that goes on after its turn."""
        with self._lock:
            self._closed = True


Agent: TypeAlias = Callable[[OpenTurn], str]
"""Raises Outage if it breaks, and lets TurnOver and RunStopped through."""
