"""What happened when an assistant was run: the value that passes from running to scoring."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import Json
from plugins_sim.world import Snapshot

Role = Literal["assistant", "user", "checker", "fixer", "judge", "rubric", "author"]
DefectKind = Literal[
    "leak",
    "invented",
    "contradicted",
    "ignored_question",
    "changed_goal",
    "swapped_role",
    "leaked_reasoning",
    "early_stop",
]


class Usage(NamedTuple):
    """The cost of one reply from a model."""

    role: Role
    prompt_tokens: int
    completion_tokens: int
    seconds: float
    """The latency of the attempt that succeeded, as first measured if the reply came from the cache."""
    requests: int
    """HTTP requests made for it, retries included. 0 if it came from the cache."""


class Defect(NamedTuple):
    kind: DefectKind
    reason: str


@dataclass(frozen=True, slots=True)
class Draft:
    """What a model user first wrote, and what the checker found before and after fixing."""

    text: str
    defects: tuple[Defect, ...]
    remaining: tuple[Defect, ...]


@dataclass(frozen=True, slots=True)
class Exchange:
    """One message from the user, and all that the assistant did about it."""

    user: str
    calls: tuple[Call, ...] = ()
    last_words: str = ""
    """The message with which the assistant handed back to the user."""
    overran: bool = False
    """The assistant was stopped for passing the limit on calls."""
    notes: tuple[str, ...] = ()
    """Hints for whoever reads a failure, such as a reply that was cut off."""
    draft: Draft | None = None
    interim: tuple[str, ...] = ()
    """What the assistant said on the way, without waiting for an answer."""
    delivered: bool = True
    """False for a simulated user's message that the assistant never got."""

    @property
    def reply(self) -> str:
        """All that the assistant said."""
        return "\n".join(filter(None, (*self.interim, self.last_words)))


@dataclass(frozen=True, slots=True)
class TurnTranscript:
    """A replayed turn, which has one exchange, or the exchanges spent on one live request."""

    exchanges: tuple[Exchange, ...]
    error: str | None = None
    """Why it could not be finished. It is then not scored."""
    capped: bool = False
    """Live only: the assistant was still asking when the limit on exchanges was reached."""
    asked_first: bool | None = None
    """Live only, where facts were withheld: whether the assistant asked before its first action."""
    world: Snapshot | None = None
    """The world as the assistant left it."""
    instructions: str = ""
    """The system prompt."""
    past: tuple[Exchange, ...] = ()
    """What came before the turn: the ground truth, or in a session or dialogue what really happened."""
    start_tables: Mapping[str, Json] = field(default_factory=dict)
    """The state in which the turn found the world."""

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(call for exchange in self.exchanges for call in exchange.calls)


@dataclass(frozen=True, slots=True)
class Dialogue:
    """All that the assistant was told and did, up to the end of the last exchange."""

    instructions: str
    """The system prompt, with the time, the place and the user."""
    now: datetime
    tools: Mapping[str, Tool]
    exchanges: tuple[Exchange, ...]
