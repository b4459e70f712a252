"""The record of one call: what was asked, what came back and what it changed."""

import enum
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from plugins_sim.values import Json, Object


class Session(NamedTuple):
    user: str
    token: str


class Change(NamedTuple):
    """One difference in the state. None stands for absent."""

    path: tuple[str, ...]
    before: Json
    after: Json


@dataclass(frozen=True, slots=True)
class Fault:
    """An error that a test makes a tool give, whatever the tool itself would have answered."""

    error: str
    times: int | None = None
    """How many calls get the error. None means all."""
    applied: bool = False
    """The call takes effect all the same."""

    @property
    def kind(self) -> str:
        return "lost-reply" if self.applied else "transient" if self.times else "outage"


class Rejection(enum.Enum):
    """Why a call did not take effect."""

    REFUSED = "refused"
    UNKNOWN_TOOL = "unknown tool"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Call:
    tool: str
    given: Json
    """The arguments as they came: an object, or the raw text if it was unreadable."""
    args: Object = field(default_factory=dict)
    """The arguments as understood: nulls dropped, dates and times in their padded form."""
    result: Json = None
    """What the caller was told, `{"error": ...}` included."""
    rejection: Rejection | None = None
    session: Session | None = None
    """Who was logged in when the call was made."""
    current: Object = field(default_factory=dict)
    """For an update: what each argument's field held before the call."""
    changes: tuple[Change, ...] = ()
    resolved: Object = field(default_factory=dict)
    """For each argument marked `Resolved`: what the world took it to name, such as a city and its region."""
    fault: Fault | None = None
    """Set if the caller got an injected error. Unless the fault was applied, `rejection` is set too."""
    self_run: bool = False
    """The agent ran the call by itself and reported it, so what it changed is unknown."""

    @property
    def error(self) -> str | None:
        return str(self.result["error"]) if self.rejection or self.fault else None


def differences(before: Json, after: Json, path: tuple[str, ...] = ()) -> Iterator[Change]:
    """What differs between two states. A new container of rows is listed row by row."""
    if before == after:
        return
    if before is None and isinstance(after, dict) and _holds_rows(after):
        before = {}
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from differences(before.get(key), after.get(key), (*path, str(key)))
    else:
        yield Change(path, before, after)


def _holds_rows(container: Object) -> bool:
    return all(isinstance(row, dict) for row in container.values())
