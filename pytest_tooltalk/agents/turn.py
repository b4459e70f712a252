"""What an agent is given: it takes a turn, calls tools through it, and returns its reply."""

import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol, TypeAlias

from plugins_sim.call import Call, Rejection
from plugins_sim.values import Json, Object
from plugins_sim.world import ToolCrash
from pytest_tooltalk.core.transcript import Usage

Arguments: TypeAlias = Mapping[str, Json] | str | None
"""A mapping, or JSON text."""


class Turn(Protocol):
    """What an agent is given."""

    messages: list[Object]
    """The system prompt, the history and the user's latest message, in OpenAI's chat format."""
    tools: list[Object]
    """The tools on offer, in OpenAI's chat format."""
    conversation_id: str
    """The same in every turn of one run of a conversation, and in no other run."""
    user: str | None
    """Who is logged in at the start of the conversation."""
    now: datetime
    memory: dict[str, Any]
    """The agent's own. It lasts for the conversation in a session or a live dialogue, else for the turn."""

    def call(self, name: str, arguments: Arguments = None) -> Json:
        """Calls a tool. Returns JSON data, and a refusal as `{"error": ...}`."""

    def record(self, name: str, arguments: Arguments = None, result: object = None) -> None:
        """Reports a call that the agent ran by itself. An exception or `{"error": ...}` is a refusal."""

    def usage(self, *, prompt_tokens: int = 0, completion_tokens: int = 0) -> None:
        """Reports the tokens of one request that the agent made."""


class TurnOver(Exception):
    """Raised by `Turn.call` once the turn has ended or has passed its limit on calls."""


@dataclass(eq=False)
class OpenTurn:
    """A turn in progress. Agents outside this package use only the part that `Turn` declares.

    It holds functions and not the scenario, so that an agent cannot read the ground truth from it.
    """

    messages: list[Object]
    tools: list[Object]
    _execute: Callable[[str, Json], Call]
    _describe: Callable[[str, Json, object], Call] | None = None
    """Makes the record of a call that the agent ran by itself."""
    max_calls: int = 25
    meter: list[Usage] = field(default_factory=list)
    conversation_id: str = ""
    user: str | None = None
    now: datetime = datetime.min
    memory: dict[str, Any] = field(default_factory=dict)
    repeat: int = 0
    index: int = 0
    """The turn's position in its conversation."""
    exchange: int = 0
    """In a live dialogue, how many exchanges this request has had before."""

    calls: list[Call] = field(default_factory=list, init=False)
    interim: list[str] = field(default_factory=list, init=False)
    """What the agent told the user before the reply that it returns."""
    notes: list[str] = field(default_factory=list, init=False)
    trail: list[Object] = field(default_factory=list, init=False)
    """The messages that the agent added, if it keeps them. A session or a dialogue carries them forward."""
    reported: list[tuple[int, int]] = field(default_factory=list, init=False)
    """The prompt and completion tokens that the agent says it spent."""
    overran: bool = field(default=False, init=False)
    broken: str | None = field(default=None, init=False)
    """Why the turn cannot be scored. Kept here because an agent framework may swallow an exception."""
    _closed: bool = field(default=False, init=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False)

    def call(self, name: str, arguments: Arguments = None) -> Json:
        call = self._add(lambda: self._execute(str(name), _plain(arguments)))
        return json.loads(json.dumps(call.result))

    def record(self, name: str, arguments: Arguments = None, result: object = None) -> None:
        describe = self._describe
        assert describe
        self._add(lambda: describe(str(name), _plain(arguments), result))

    def usage(self, *, prompt_tokens: int = 0, completion_tokens: int = 0) -> None:
        if min(counts := (int(prompt_tokens or 0), int(completion_tokens or 0))) < 0:
            raise ValueError("A number of tokens cannot be negative.")
        self.reported.append(counts)

    def leaked_call(self, text: str) -> None:
        """Records a call that the model wrote as text. It is never run, and it fails the turn."""
        result = {"error": "The call was written as text, so it was not run."}
        self.calls.append(Call("", text, result=result, rejection=Rejection.UNREADABLE))

    def close(self) -> None:
        """Shuts out an agent that goes on after its turn."""
        with self._lock:
            self._closed = True

    def _add(self, make: Callable[[], Call]) -> Call:
        with self._lock:
            if self._closed:
                raise TurnOver("The turn is over.")
            if len(self.calls) >= self.max_calls:
                self.overran = True
                raise TurnOver(f"The turn passed its limit of {self.max_calls} calls.")
            try:
                self.calls.append(make())
            except ToolCrash as crash:
                self.broken = f"The simulator broke. {crash}"
                raise
            return self.calls[-1]


def _plain(arguments: Arguments) -> Json:
    return dict(arguments) if isinstance(arguments, Mapping) else arguments


Agent: TypeAlias = Callable[[OpenTurn], str]
"""Raises Outage if it breaks, and lets TurnOver and RunStopped through."""
