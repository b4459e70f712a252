"""Everything that a user can set, validated."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal


@dataclass(frozen=True)
class Settings:
    models: tuple[str, ...] = ()
    """Each is NAME or NAME@URL."""
    agent: str | None = None
    context: str | None = None
    """The `module:function` that makes the context or dependencies of a framework's agent."""
    sessions: bool = False
    real_tools: bool = False
    base_url: str | None = None
    api: Literal["chat", "responses"] | None = None
    params: Mapping[str, Any] = field(default_factory=dict)
    """Request parameters for the assistant, or as ROLE.KEY for another role."""
    key_env: Mapping[str, str] = field(default_factory=dict)
    """From an endpoint's URL to the name of the variable that holds its key."""
    system_prompt: str | None = None
    timeout: float = 120.0
    retries: int = 4
    callback: str | None = None
    """HOST or HOST:PORT at which an agent service calls the tools back. Loopback if unset."""

    scoring: str | None = None
    """A name in `SCORERS`. Like `system_prompt`, `max_calls` and `max_exchanges`, it overrides a file's."""
    replies: Literal["fail", "warn", "off"] | None = None
    faults: Literal["transient", "lost-reply", "outage"] | None = None
    judge: str = "lexical"
    tools: Literal["all", "plugin", "exact"] = "all"
    docs: bool = True
    max_calls: int | None = None

    gates: tuple[str, ...] = ()
    baseline: Path | None = None
    confirm: bool = False
    update: bool = False
    repeats: int = 1

    cache: Path | None = None
    replay: bool = False
    budget: int | None = None
    concurrency: int = 16
    shard: tuple[int, int] | None = None
    """This shard's number, from 1, and the number of shards."""

    user_model: str | None = None
    persona: Literal["cooperative", "terse", "impatient", "digressing"] = "cooperative"
    fixer: bool = True
    max_exchanges: int | None = None
    rubric_model: str | None = None
    rubric: Path | None = None

    json: Path | None = None
    html: Path | None = None
    markdown: Path | None = None
