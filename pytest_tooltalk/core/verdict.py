"""The judgement of one turn."""

import enum
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from plugins_sim.values import Json
from pytest_tooltalk.core.scenario import ExpectedCall


class Cause(enum.StrEnum):
    """Why a turn failed. When several apply, the first of these is the turn's cause."""

    LOOP = "loop"
    INVENTED_TOOL = "invented tool"
    MALFORMED_CALL = "malformed call"
    FORBIDDEN_CALL = "forbidden call"
    MISSING_PREREQUISITE = "missing prerequisite"
    MISSING_CONSENT = "missing consent"
    WRONG_ARGUMENT = "wrong argument"
    EXTRA_ACTION = "extra action"
    MISSING_CALL = "missing call"
    WRONG_ORDER = "wrong order"
    WRONG_OUTCOME = "wrong outcome"
    WRONG_RESULT = "wrong result"
    FALSE_REPLY = "false reply"
    WRONG_REPLY = "wrong reply"
    FAILED_CHECK = "failed check"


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
    refused: int = 0
    """Actions that were attempted and refused, apart from expected refusals and injected faults."""


class WorldDifference(NamedTuple):
    """A row or field in which the assistant's world differs from the ground truth's. None is absent."""

    path: tuple[str, ...]
    expected: Json
    actual: Json


class UnverifiedText(NamedTuple):
    """A text that passed on keywords or overlap alone."""

    call: int
    text: str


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
    pairs: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """From a position in `answer` to the calls that matched it, or else to the one that was meant for it."""
    error: str | None = None
    """Why the turn could not be finished or scored. Only mistakes that were already certain are listed."""
    differences: tuple[WorldDifference, ...] = ()
    false_reply: bool | None = None
    """None if replies were not checked."""
    warnings: tuple[Mistake, ...] = ()
    """False replies that do not fail the turn."""
    unverified: tuple[UnverifiedText, ...] | None = None
    notes: tuple[str, ...] = ()

    @classmethod
    def unscored(cls, answer: tuple[ExpectedCall, ...], error: str) -> "Verdict":
        """Its expected calls count as not found, so that an outage cannot raise recall."""
        required = sum(not expected.spec.optional for expected in answer)
        return cls(answer, frozenset(), frozenset(), (), Counts(expected=required), error=error)

    @property
    def cause(self) -> Cause | None:
        return min((mistake.cause for mistake in self.mistakes), key=list(Cause).index, default=None)
