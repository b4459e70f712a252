"""A conversation as its file states it, with scalars converted by the tools' schemas."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from plugins_sim.values import Json, Object

FORMAT = 1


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
