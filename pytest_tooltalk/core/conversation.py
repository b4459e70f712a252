"""A conversation as its file states it, with scalars converted by the tools' schemas."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from plugins_sim.call import Fault
from plugins_sim.values import Json, Object

FORMAT = 1
MAX_CALLS = 25
MAX_EXCHANGES = 5


@dataclass(frozen=True, slots=True)
class Rule:
    """How one argument, or a reply, is compared. Every part that is set must hold."""

    any: bool = False
    exact: bool = False
    one_of: tuple[Json, ...] = ()
    mentions: tuple[tuple[str, ...], ...] = ()
    """One phrase of each group must appear."""
    avoids: tuple[str, ...] = ()
    regex: str | None = None
    same_day: bool = False
    between: tuple[Json, Json] | None = None
    unordered: bool = False
    optional: bool = False
    caseless: bool = False
    paired_with: tuple[str, ...] = ()
    """Other lists that run parallel to this one. They may be reordered, but only all together."""
    judge: tuple[str, ...] = ()
    """Criteria in words, for the model judge."""
    json: Object | None = None
    """For a reply: fields that it must hold."""


@dataclass(frozen=True, slots=True)
class ToolRule:
    """What holds for every call of one tool."""

    after: tuple[str, ...] = ()
    """A successful call of one of these tools must come first."""
    confirm: bool = False
    """The assistant must have asked, and the user must have agreed."""
    returns: Json = None
    """The answer to a call that fits no expected one."""


@dataclass(frozen=True, slots=True)
class CallSpec:
    """A call of the ground truth, or the pattern of a forbidden one."""

    tool: str
    args: Object = field(default_factory=dict)
    match: Mapping[str, Rule] = field(default_factory=dict)
    """A rule for an argument that `args` lacks lets the assistant add it."""
    optional: bool = False
    error: str | None = None
    """Set if the call is meant to fail: the refusal's text, or empty for `error: true`."""
    returns: Json = None
    finds: tuple[str, ...] | None = None
    """The ids of the rows that a look-up must find, if not all that it returns."""
    required: bool = False
    """The call must be made and must work, even where the scoring or a fault would excuse it."""
    fault: Fault | None = None
    line: int = 0


@dataclass(frozen=True, slots=True)
class TurnSpec:
    """A replayed turn, or a request of a live dialogue."""

    user: str
    calls: tuple[CallSpec, ...] = ()
    assistant: str | None = None
    alternatives: tuple[tuple[CallSpec, ...], ...] = ()
    """Other lists of calls, each as good as `calls`."""
    forbidden: tuple[CallSpec, ...] = ()
    reply: Rule | None = None
    withheld: Mapping[str, str] = field(default_factory=dict)
    """Live only: by topic, what the user tells when asked."""
    ordered: bool = False
    goal: bool = False
    """Live only: `user` describes what the user wants, and is not what they say."""
    line: int = 0


@dataclass(frozen=True, slots=True)
class Conversation:
    name: str
    path: Path
    turns: tuple[TurnSpec, ...]
    now: datetime
    live: bool = False
    description: str = ""
    tags: tuple[str, ...] = ()
    location: str | None = None
    user: str | None = None
    state: Mapping[str, Json] = field(default_factory=dict)
    """The starting tables: the world with the conversation's own rows laid over it."""
    digest: str = ""
    """Changes when the meaning of the conversation, its world or its catalogues does."""
    line: int = 1
    scoring: str = "strict"
    system: str | None = None
    """The assistant's instructions."""
    allowed: tuple[str, ...] = ()
    """Actions that are never required and never a mistake."""
    rules: Mapping[str, ToolRule] = field(default_factory=dict)
    max_calls: int = MAX_CALLS
    max_exchanges: int = MAX_EXCHANGES
    sessions: bool = False
    real_tools: bool = False
    """Like `sessions`, it is set by an option and not by the file."""

    @property
    def continuous(self) -> bool:
        """Whether each turn starts from what the assistant did, and not from the ground truth."""
        return self.live or self.sessions
