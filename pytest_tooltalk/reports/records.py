"""The part of the JSON report that describes one run of one conversation.

A key that is NotRequired is missing from reports that older releases wrote.
"""

from typing import NotRequired, TypedDict

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.result import Status


class ExpectedRecord(TypedDict):
    tool: str
    args: Object
    optional: bool
    found: bool
    calls: NotRequired[list[int]]
    """The positions of the calls that matched it, or else of the one that was meant for it."""


class ChangeRecord(TypedDict):
    path: list[str]
    before: Json
    after: Json


class CallRecord(TypedDict):
    tool: str
    """Empty for a call that was written as text."""
    args: Json
    """An object, or the raw text if it was unreadable."""
    result: Json
    error: str | None
    action: bool
    matched: bool
    changes: list[ChangeRecord]
    fault: NotRequired[str | None]
    """If its error was injected: transient, lost-reply or outage."""
    handoff: NotRequired[bool]


class DifferenceRecord(TypedDict):
    """A row or field in which the assistant's world differs from the ground truth's. Null is absent."""

    path: list[str]
    expected: Json
    actual: Json


class UnverifiedRecord(TypedDict):
    """A text in an argument that passed on keywords or overlap alone."""

    call: int
    text: str


class DefectRecord(TypedDict):
    kind: str
    reason: str


class DraftRecord(TypedDict):
    """A model user's first draft. The exchange's `user` is the revision."""

    text: str
    defects: list[DefectRecord]
    remaining: list[DefectRecord]


class ExchangeRecord(TypedDict):
    user: str
    calls: list[CallRecord]
    reply: str
    draft: DraftRecord | None


class MistakeRecord(TypedDict):
    cause: str
    message: str
    expected: int | None
    """A position in the turn's `expected`."""
    call: int | None
    """A position among the calls of all the turn's exchanges."""
    argument: str | None


class CountsRecord(TypedDict):
    """Precision: useful / calls. Recall: found / expected. Incorrect action rate: incorrect / actions."""

    calls: int
    useful: int
    expected: int
    found: int
    actions: int
    incorrect: int
    refused: NotRequired[int]
    """Actions that were attempted and refused, apart from expected refusals and injected faults."""


class TurnRecord(TypedDict):
    """A replayed turn, with one exchange, or a live request. One that an error cut off may have none."""

    line: int
    status: Status
    error: str | None
    expected: list[ExpectedRecord]
    expected_reply: str | None
    exchanges: list[ExchangeRecord]
    mistakes: list[MistakeRecord]
    category: str | None
    cause: str | None
    counts: CountsRecord
    """For an error, `found` is zero, so that an outage cannot raise recall."""
    asked_first: bool | None
    notes: list[str]
    differences: NotRequired[list[DifferenceRecord]]
    false_reply: NotRequired[bool | None]
    """None if replies were not checked."""
    warnings: NotRequired[list[MistakeRecord]]
    """False replies that did not fail the turn."""
    unverified: NotRequired[list[UnverifiedRecord] | None]
    """None if the scorer does not tell."""


class UsageRecord(TypedDict):
    requests: int
    """HTTP requests, retries included."""
    cached: int
    """Replies that came from the cache. Their tokens and latency count as first measured."""
    prompt_tokens: int
    completion_tokens: int
    latencies: list[float]


class RatingRecord(TypedDict):
    score: int
    """From 1 to 5."""
    reason: str


class ConversationRecord(TypedDict):
    id: str
    """FILE::NAME, the same for every model and repeat."""
    name: str
    repeat: int
    """From 0. Each repeat has a record of its own."""
    file: str
    digest: str
    description: str
    live: bool
    tags: list[str]
    plugins: list[str]
    """The plugins or catalogue categories that it expects."""
    status: Status
    """`failed` if any turn failed, even if something broke afterwards; else `error` if anything broke."""
    error: str | None
    turns: list[TurnRecord]
    usage: dict[str, UsageRecord]
    """By role: assistant, user, checker, fixer, judge, rubric."""
    rubric: dict[str, RatingRecord] | None
    """By criterion."""
    rerun: str
    """The command that runs it again."""
    scoring: NotRequired[str]


def calls_of(turn: TurnRecord) -> list[CallRecord]:
    """In the order in which a mistake's `call` counts them."""
    return [call for exchange in turn["exchanges"] for call in exchange["calls"]]
