"""What an agent is given: it takes a turn, calls tools through it, and returns its reply."""

import json
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, is_dataclass
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from plugins_sim.call import Call, Fault, Rejection
from plugins_sim.python_values import as_json
from plugins_sim.values import Json, Object, json_text
from plugins_sim.world import ToolCrash
from pytest_tooltalk.core.messages import Message, ToolDefinition
from pytest_tooltalk.core.transcript import Usage
from pytest_tooltalk.errors import Outage

if TYPE_CHECKING:
    from pytest_tooltalk.agents.observer import Observer

Arguments: TypeAlias = Mapping[str, Json] | str | None
"""A mapping, or JSON text."""


class Turn(Protocol):
    """What an agent is given. Messages and tools are plain dicts, so that they fit any library's types."""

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

    @property
    def mcp_url(self) -> str:
        """The address of an MCP server that has this turn's tools, until the turn ends."""

    def call(self, name: str, arguments: Arguments = None) -> Json:
        """Calls a tool. Returns JSON data, and a refusal as `{"error": ...}`."""

    def record(self, name: str, arguments: Arguments = None, result: object = None) -> None:
        """Reports a call that the agent ran by itself. An exception or `{"error": ...}` is a refusal."""

    def observe(self, messages: object) -> None:
        """Reports the calls and tokens in the agent's own messages. A call already seen counts once."""

    def usage(self, *, prompt_tokens: int = 0, completion_tokens: int = 0) -> None:
        """Reports the tokens of one request that the agent made."""


class TurnOver(Exception):
    """Raised by `Turn.call` once the turn has ended or has passed its limit on calls."""


@dataclass(eq=False)
class OpenTurn:
    """A turn in progress. Agents outside this package use only the part that `Turn` declares.

    It holds functions and not the scenario, so that an agent cannot read the ground truth from it.
    """

    messages: list[Message]
    tools: list[ToolDefinition]
    _execute: Callable[[str, Json], Call]
    _describe: Callable[[str, Json, object], Call] | None = None
    """Makes the record of a call that the agent ran by itself."""
    _take_fault: Callable[[str, Json], Fault | None] | None = None
    """None if the conversation has no faults."""
    max_calls: int = 25
    meter: list[Usage] = field(default_factory=list)
    conversation_id: str = ""
    user: str | None = None
    now: datetime = datetime.min
    memory: dict[str, Any] = field(default_factory=dict)
    cleanups: ExitStack = field(default_factory=ExitStack)
    """Closed when `memory` is dropped."""
    repeat: int = 0
    index: int = 0
    """The turn's position in its conversation."""
    exchange: int = 0
    """In a live dialogue, how many exchanges this request has had before."""

    serve_mcp: Callable[["OpenTurn"], str] | None = field(default=None, init=False)
    calls: list[Call] = field(default_factory=list, init=False)
    interim: list[str] = field(default_factory=list, init=False)
    """What the agent told the user before the reply that it returns."""
    notes: list[str] = field(default_factory=list, init=False)
    trail: list[Message] = field(default_factory=list, init=False)
    """The messages that the agent added, if it keeps them. A session or a dialogue carries them forward."""
    instructions: list[str] = field(default_factory=list, init=False)
    """The agent's own system prompts. A reply may quote them without having invented anything."""
    reported: list[tuple[int, int]] = field(default_factory=list, init=False)
    """The prompt and completion tokens that the agent says it spent."""
    overran: bool = field(default=False, init=False)
    broken: str | None = field(default=None, init=False)
    """Why the turn cannot be scored. Kept here because an agent framework may swallow an exception."""
    closed: bool = field(default=False, init=False)
    _lock: threading.RLock = field(default_factory=threading.RLock, init=False)

    def __post_init__(self) -> None:
        self.said = str(self.messages[-1]["content"]) if self.messages else ""
        """The user's latest message. An agent may add to `messages`."""

    @cached_property
    def mcp_url(self) -> str:
        assert self.serve_mcp
        return self.serve_mcp(self)

    def call(self, name: str, arguments: Arguments = None) -> Json:
        return json.loads(json.dumps(self.run(name, arguments).result))

    def run(self, name: str, arguments: Arguments) -> Call:
        """Like `call`, but gives the whole record."""
        return self.add(lambda: self._execute(str(name), _plain(arguments)))

    def record(self, name: str, arguments: Arguments = None, result: object = None) -> None:
        self.add(lambda: self.described(name, arguments, result))

    def described(self, name: str, arguments: Arguments, result: object) -> Call:
        assert self._describe
        return self._describe(str(name), _plain(arguments), result)

    @property
    def has_faults(self) -> bool:
        return self._take_fault is not None

    def take_fault(self, name: str, arguments: Json) -> Fault | None:
        """The fault to inject into a call that the agent is about to run by itself."""
        with self._lock:
            return self._take_fault(name, arguments) if self._take_fault else None

    def observe(self, messages: object) -> None:
        with self._lock:
            self._observer.observe(messages)

    def usage(self, *, prompt_tokens: int = 0, completion_tokens: int = 0) -> None:
        if min(counts := (int(prompt_tokens or 0), int(completion_tokens or 0))) < 0:
            raise ValueError("A number of tokens cannot be negative.")
        self.reported.append(counts)

    def leaked_call(self, text: str, why: str = "The call was written as text, so it was not run.") -> None:
        """Records something that the model meant as a call. It is never run, and it fails the turn."""
        self.calls.append(Call("", text, result={"error": why}, rejection=Rejection.UNREADABLE))

    def close(self) -> None:
        """Shuts out an agent that goes on after its turn."""
        with self._lock:
            if "_observer" in vars(self):
                self._observer.finish()
            self.closed = True

    def add(self, make: Callable[[], Call]) -> Call:
        """Keeps the call that `make` gives, which is not asked once the turn is over."""
        with self._lock:
            if self.closed:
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

    @cached_property
    def _observer(self) -> "Observer":
        from pytest_tooltalk.agents.observer import Observer

        return Observer(self)


def _plain(arguments: Arguments) -> Json:
    return dict(arguments) if isinstance(arguments, Mapping) else arguments


def reply_text(reply: object) -> str:
    """What an agent returned, as text. A structured reply becomes JSON."""
    if isinstance(reply, str | None):
        return reply or ""
    advice = "Have it return the reply as a str, a mapping, a dataclass or a pydantic model."
    # A library's result is a dataclass or a mapping too, but it holds the calls as well as the reply.
    if any(hasattr(reply, name) for name in ("final_output", "all_messages", "choices", "tool_calls")) or (
        isinstance(reply, Mapping) and "messages" in reply
    ):
        raise Outage(f"The agent returned a whole {type(reply).__name__}, and not just its reply. {advice}")
    if not (isinstance(reply, Mapping) or is_dataclass(reply) or hasattr(reply, "model_dump")):
        raise Outage(f"The agent returned a {type(reply).__name__}. {advice}")
    try:
        return json_text(as_json(reply))
    except (TypeError, RecursionError) as error:
        raise Outage(f"The agent's reply cannot be written as JSON: {error}. Return plain data.") from None


Agent: TypeAlias = Callable[[OpenTurn], str]
"""Raises Outage if it breaks, and lets TurnOver and RunStopped through."""
