"""The protocol of a simulated user, and what it may know. It never sees expected calls or tool results."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

from pytest_tooltalk.core.transcript import Draft, Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.llm.reasoning import without_reasoning

STOP = "###STOP###"


class Utterance(NamedTuple):
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class UserView:
    """One request of a live dialogue, as the user sees it when it is their turn."""

    now: datetime
    request: str
    withheld: Mapping[str, str]
    earlier: tuple[Utterance, ...] = ()
    """The dialogue before this request."""
    lines: tuple[Utterance, ...] = ()
    """The dialogue about this request."""
    acted: bool = False
    """An action has taken effect during this request, which a real user would notice."""
    hurried: bool = False
    """The limit on exchanges is near, so the user tells all that is left at the next question."""
    is_goal: bool = False
    """`request` describes what the user wants, and is not their words."""

    @property
    def opening(self) -> bool:
        return not self.lines

    @cached_property
    def reply(self) -> str:
        """The assistant's latest words about this request."""
        return without_reasoning(self.lines[-1].text) if self.lines else ""

    @property
    def spoken(self) -> list[str]:
        return [line.text for line in (*self.earlier, *self.lines)]

    @property
    def answers(self) -> list[str]:
        """What the user has said since opening this request."""
        return [line.text for line in self.lines[1:] if line.role == "user"]


class UserMessage(NamedTuple):
    text: str
    """Empty if the user moves on."""
    draft: Draft | None = None
    last: bool = False
    """The user means to move on once the assistant has dealt with the text."""


class User(Protocol):
    """Speaks next in a live dialogue. One user serves all dialogues of a run, from several threads."""

    def speak(self, view: UserView, meter: list[Usage], repeat: int) -> UserMessage:
        """Adds what it spends to `meter`. Raises Outage or RunStopped."""


class FaultyTurn(Outage):
    """The model user wrote a turn that cannot be shown to the assistant."""

    def __init__(self, message: str, text: str, draft: Draft) -> None:
        super().__init__(message)
        self.text, self.draft = text, draft
