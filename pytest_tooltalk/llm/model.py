"""A language model as the other packages see it, whatever the wire format."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pytest_tooltalk.core.messages import Message, ToolDefinition
from pytest_tooltalk.core.transcript import Usage


class ToolRequest(NamedTuple):
    id: str
    name: str
    arguments: str
    """As the model wrote them, which need not be valid JSON."""


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    calls: tuple[ToolRequest, ...]
    message: Message
    """The message to put in the history, with whatever the server wants back."""
    cut_off: bool = False
    """The reply ended at the token cap."""
    unparsed: str | None = None
    """Set if the server could not read the model's call, or refused it: the call, or the server's words."""


class Model(Protocol):
    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDefinition] = (),
        *,
        meter: list[Usage],
        repeat: int = 0,
    ) -> Completion:
        """One reply. Its cost is added to `meter`, and `repeat` keeps cached repeats apart.

        Safe to call from many threads. Raises Outage or RunStopped.
        """
