"""What a log says happened. Every format is read into a sequence of these events."""

from datetime import datetime
from typing import NamedTuple, TypeAlias

from plugins_sim.values import Json
from pytest_tooltalk.documents.located import Located


class Started(NamedTuple):
    """The events that follow belong to another chat."""

    node: Located
    name: str = ""
    follows: str = ""
    """The id of an earlier response, if they only add to that response's chat."""


class Responded(NamedTuple):
    """A response that a later request may follow."""

    id: str


class Said(NamedTuple):
    role: str
    """system, user or assistant."""
    text: str


class Called(NamedTuple):
    id: str
    name: str
    arguments: Json
    """A mapping, or the text that the model wrote, which need not be valid JSON."""


class Returned(NamedTuple):
    """A call's result. Many formats leave out the call's id, the tool's name or both."""

    node: Located
    id: str
    name: str
    result: Json
    failed: bool


class Offered(NamedTuple):
    name: str
    definition: Located | None
    """A function in any form that a catalogue may hold, or None if the log gives only the name."""


class Spent(NamedTuple):
    """The tokens of one reply from a model. Cached input and reasoning are included."""

    prompt_tokens: int
    completion_tokens: int


class Timed(NamedTuple):
    now: datetime


class Noted(NamedTuple):
    """Something that a conversation cannot hold, in words for the user."""

    node: Located
    message: str
    unknown: bool = False
    """It is in no known format, and may be the assistant's answer."""

    def __str__(self) -> str:
        line = f"line {self.node.line}" if self.node.line else ""
        place = ", ".join(filter(None, (line, "".join(f"/{key}" for key in self.node.keys))))
        return f"At {place}: {self.message}" if place else self.message


Event: TypeAlias = Started | Responded | Said | Called | Returned | Offered | Spent | Timed | Noted
