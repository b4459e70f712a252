"""The JSON report. Rates run from 0 to 1, and a figure that nothing measured is None.

A key that is NotRequired is missing from reports that older releases wrote.
"""

from typing import Final, Literal, NotRequired, TypeAlias, TypedDict

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.result import Status
from pytest_tooltalk.reports.records import ConversationRecord, UsageRecord

FORMAT: Final = 1

Interval: TypeAlias = list[float]
"""The two ends of a 95% interval, clustered by conversation."""
Operator: TypeAlias = Literal[">=", "<=", "==", ">", "<"]
RegressionFinding: TypeAlias = Literal["broken", "cleared", "unfinished", "undecided"]


class Cost(TypedDict):
    requests: int | None
    """HTTP requests, retries included."""
    cached: int | None
    tokens: int | None
    prompt_tokens: int | None
    completion_tokens: int | None
    latency_median: float | None
    """In seconds."""
    latency_p95: float | None


class DefectCounts(TypedDict):
    """How many of a model user's turns had a defect as drafted, and after the fixer."""

    before: int
    after: int


class LiveSummary(TypedDict):
    dialogues: int
    user_requests: int
    request_success_rate: float | None
    request_success_interval: Interval | None
    dialogue_success_rate: float | None
    dialogue_success_interval: Interval | None
    by_position: list[float]
    """The success rate of first requests, second requests and so on."""
    asked_first_rate: float | None
    drafts: int
    """Turns written by a model user."""
    faulty_drafts: DefectCounts
    defects: dict[str, DefectCounts]
    """By kind. Kinds that never occurred are left out."""


class Summary(Cost):
    """Counts are of records, so each repeat counts. Errors stay in the denominators of success rates."""

    conversations: int
    passed: int
    failed: int
    errors: int
    """Records in which something broke. One that gave a wrong answer first also counts in `failed`."""
    skipped: NotRequired[int]
    """Tests that were skipped other than by a marker. They count in no other figure."""
    newly_failing: NotRequired[int | None]
    success_rate: float | None
    success_interval: Interval | None
    turns: int
    turn_success_rate: float | None
    turn_success_interval: Interval | None
    precision: float | None
    recall: float | None
    incorrect_action_rate: float | None
    refused_actions: NotRequired[int | None]
    false_reply_rate: NotRequired[float | None]
    """Over the turns whose reply was checked."""
    unverified_texts: NotRequired[int | None]
    repeats: int
    pass_k: float | None
    """The share of conversations that passed in every one of the `repeats`."""
    pass_k_interval: Interval | None
    flaky: list[str]
    """The ids of conversations that both passed and failed."""
    categories: dict[str, int]
    """Failed turns by the paper's category, commonest first. Those that never occurred are left out."""
    causes: dict[str, int]
    roles: dict[str, Cost]
    live: LiveSummary
    rated: int
    """Records that have rubric scores."""
    rubric_mean: float | None
    """From 1 to 5."""
    rubric: dict[str, float]
    """The mean score by criterion."""
    rubric_min: NotRequired[dict[str, int]]


class GateResult(TypedDict):
    gate: str
    """As it was written."""
    scope: str | None
    figure: str
    operator: Operator
    required: float
    actual: float | None
    held: bool
    note: str | None
    """Why there is no actual value, or which conversations have the lowest score."""


class SettingChange(TypedDict):
    before: Json
    after: Json


class Regression(TypedDict):
    """A conversation that passed in the baseline, and in none of this run's repeats."""

    id: str
    passed_before: int
    runs_before: int
    passed_now: int
    runs_now: int
    """Scored runs, the extra ones included."""
    finding: RegressionFinding
    """`unfinished` if extra runs were due but broke, and `undecided` if none could settle it or were made."""


class Comparison(TypedDict):
    """A run against its baseline. The lists hold conversation ids."""

    label: str
    """Of the baseline's run."""
    held: bool
    pairs: int
    """Conversations that were scored on both sides."""
    pairs_needed: NotRequired[int]
    before: float | None
    """The baseline's success rate over the pairs."""
    after: float | None
    p_value: float | None
    """The chance of a drop this large if nothing had changed."""
    significance: NotRequired[float | None]
    """The p-value up to which a drop misses the gate. None in a shard that leaves this test to `merge`."""
    regressions: NotRequired[list[Regression]]
    newly_failing: list[str]
    """With repeats: those that pass less often than before."""
    newly_passing: list[str]
    edited: list[str]
    added: list[str]
    removed: list[str]
    """In the baseline, but not in this run."""
    unscored: list[str]
    """On both sides, but left out of the pairs because one side has only errors."""
    settings: dict[str, SettingChange]
    notes: list[str]
    """Warnings about how far the comparison can be trusted."""


class SkipRecord(TypedDict):
    """A test that was selected and then skipped."""

    id: str
    name: str
    repeat: int
    tags: list[str]
    plugins: list[str]
    reason: str
    by_marker: bool


class ExtraRun(TypedDict):
    """A run that --tooltalk-confirm added. It counts in no figure."""

    id: str
    repeat: int
    status: Status
    error: str | None
    usage: dict[str, UsageRecord]


class Run(TypedDict):
    """One model or agent."""

    label: str
    stand_in: bool
    settings: Object
    summary: Summary
    by_tag: dict[str, Summary]
    by_plugin: dict[str, Summary]
    by_fault: NotRequired[dict[str, Summary]]
    gates: list[GateResult]
    baseline: Comparison | None
    conversations: list[ConversationRecord]
    """In order of id, then repeat."""
    skips: NotRequired[list[SkipRecord]]
    extra_runs: NotRequired[list[ExtraRun] | None]
    """None without --tooltalk-confirm."""


class Shard(TypedDict):
    index: int
    """From 1."""
    count: int
    selected: str
    """A digest of the ids of all conversations that were selected, before sharding."""
    total: int
    """How many conversations those were."""
    contents: NotRequired[str]
    """A digest of what they say."""


class PytestFacts(TypedDict):
    """What pytest did besides running conversations, as far as it bears on the verdict."""

    deselected: int
    """Conversation tests that -k, -m or a plugin left out."""
    narrowed_by: str | None
    """The option, such as --lf, that chose tests by their earlier results."""
    bundled: bool
    """Whether the bundled benchmark ran, for want of a conversations folder."""
    other_failures: int
    """Failed ordinary tests, and conversation tests that failed for another reason than their answer."""


class Decision(TypedDict):
    exit_code: int
    reasons: list[str]
    """A sentence for each thing that decided the exit code, gravest first. Never empty."""


class Report(TypedDict):
    format: int
    version: str
    """Of the release that wrote it."""
    partial: str | None
    """Why the run ended early."""
    shard: Shard | None
    pytest: NotRequired[PytestFacts]
    warnings: NotRequired[list[str]]
    """About options that were replaced or did nothing."""
    verdict: Decision
    runs: list[Run]
