"""The judgement of one turn."""

import enum
from dataclasses import dataclass
from typing import NamedTuple

from pytest_tooltalk.core.scenario import ExpectedCall


class Cause(enum.StrEnum):
    """Why a turn failed. When several apply, the first of these is the turn's cause."""

    LOOP = "loop"
    INVENTED_TOOL = "invented tool"
    MALFORMED_CALL = "malformed call"
    FORBIDDEN_CALL = "forbidden call"
    WRONG_ARGUMENT = "wrong argument"
    EXTRA_ACTION = "extra action"
    MISSING_CALL = "missing call"
    WRONG_ORDER = "wrong order"
    WRONG_REPLY = "wrong reply"


class Category(enum.StrEnum):
    """The ToolTalk paper's three kinds of failure."""

    PREMATURE_CALL = "premature call"
    FAULTY_PLANNING = "faulty planning"
    INCORRECT_INVOCATION = "incorrect invocation"


class Mistake(NamedTuple):
    cause: Cause
    message: str
    expected: int | None = None
    """A position in the verdict's answer."""
    call: int | None = None
    """A position among the calls that the assistant made in this turn."""
    argument: str | None = None


class Counts(NamedTuple):
    """Precision: useful / calls. Recall: found / expected. Incorrect action rate: incorrect / actions."""

    calls: int = 0
    useful: int = 0
    expected: int = 0
    found: int = 0
    actions: int = 0
    incorrect: int = 0


@dataclass(frozen=True, slots=True)
class Verdict:
    answer: tuple[ExpectedCall, ...]
    """The turn's calls, or the alternative that the assistant came closest to."""
    found: frozenset[int]
    """The positions in `answer` that were matched."""
    useful: frozenset[int]
    """The positions of the assistant's calls that matched."""
    mistakes: tuple[Mistake, ...]
    counts: Counts
    category: Category | None = None

    @property
    def cause(self) -> Cause | None:
        return min((mistake.cause for mistake in self.mistakes), key=list(Cause).index, default=None)
