"""What a judge of free text is asked."""

from dataclasses import dataclass, field
from datetime import datetime

from pytest_tooltalk.core.transcript import Dialogue


@dataclass(frozen=True, slots=True)
class Context:
    """All that the assistant could have known when it wrote the text."""

    said: tuple[str, ...]
    """The user's messages, oldest first."""
    seen: tuple[str, ...]
    """The location, the username, earlier replies, and the values in earlier calls and in tool results."""
    now: datetime
    dialogue: Dialogue | None = field(default=None, compare=False)
    """The same with its structure, for a model to read."""


@dataclass(frozen=True, slots=True)
class TextQuestion:
    expected: str | None
    """None if the ground truth lacks the argument: then only an invented or contradicted fact is wrong."""
    actual: str
    context: Context
    title: bool = False
    """The text names something (a subject, a task, a place) and is not a message."""
    beside: tuple[str, ...] = ()
    """The values of the call's other arguments, which may carry what this one leaves out."""
    covered: bool = False
    """A `mentions` rule holds, so the text rules look for nothing missing. A model judge still does."""
