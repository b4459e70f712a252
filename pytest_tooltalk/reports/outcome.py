"""Decides the exit code, and says why."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pytest_tooltalk.reports.figures import comparison_text, counted, gate_actual, listed
from pytest_tooltalk.reports.gates import Gate
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Outcome, Run, Shard

PASSED, FAILED, NOT_SCORED, NOTHING_SELECTED = 0, 1, 2, 5


class _Objection(NamedTuple):
    exit_code: int
    reason: str


def tolerates(record: ConversationRecord, gates: Sequence[Gate], has_baseline: bool) -> bool:
    """Whether this failure or error is left to the gates, instead of failing the run by itself."""
    if _is_critical(record):
        return False
    if record["status"] == "error":
        return any(gate.limits_errors and gate.covers(record) for gate in gates)
    return bool(gates) or has_baseline


def decide(runs: Sequence[Run], gates: Sequence[Gate], partial: str | None, shard: Shard | None) -> Outcome:
    """The verdict on runs whose `gates` results are in the order of `gates`."""
    objections = [] if partial is None else [_Objection(NOT_SCORED, f"The run is partial: {partial}")]
    if any(run["conversations"] for run in runs):
        for run in runs:
            whose = f"{run['label']}: " if len(runs) > 1 else ""
            found = (*_about_errors(run, gates), *_about_answers(run, gates))
            objections += [_Objection(code, whose + reason) for code, reason in found]
    elif partial is None and shard and shard["total"]:
        return {"exit_code": PASSED, "reasons": ["No conversation falls in this shard."]}
    elif partial is None:
        return {"exit_code": NOTHING_SELECTED, "reasons": ["No conversation was run."]}
    if not objections:
        return {"exit_code": PASSED, "reasons": [_approval(runs)]}
    objections.sort(key=lambda objection: -objection.exit_code)
    return {"exit_code": objections[0].exit_code, "reasons": [objection.reason for objection in objections]}


def _about_errors(run: Run, gates: Sequence[Gate]) -> Iterator[_Objection]:
    errors = [record for record in run["conversations"] if record["status"] == "error"]
    if errors and len(errors) == len(run["conversations"]):
        yield _Objection(NOT_SCORED, "Every conversation ended in an error, so nothing was scored.")
        return
    if critical := list(filter(_is_critical, errors)):
        yield _Objection(NOT_SCORED, f"Critical, and ended in an error: {_names(critical)}.")
    limits = [
        (gate, result["held"])
        for gate, result in zip(gates, run["gates"], strict=False)
        if gate.limits_errors
    ]
    beyond = [
        record
        for record in errors
        if not _is_critical(record) and {held for gate, held in limits if gate.covers(record)} != {True}
    ]
    if beyond:
        allowance = "beyond what the gates allow" if limits else "and no gate allows errors"
        count = counted(len(beyond), "conversation")
        yield _Objection(NOT_SCORED, f"{count} ended in an error, {allowance}.")


def _about_answers(run: Run, gates: Sequence[Gate]) -> Iterator[_Objection]:
    baseline = run["baseline"]
    failed = [record for record in run["conversations"] if record["status"] == "failed"]
    if failed and not gates and not baseline:
        yield _Objection(FAILED, f"{counted(len(failed), 'conversation')} failed: {_names(failed)}.")
    elif critical := list(filter(_is_critical, failed)):
        yield _Objection(FAILED, f"Critical, and failed: {_names(critical)}.")
    for result in run["gates"]:
        if not result["held"]:
            why = result["note"] or f"The actual value is {gate_actual(result)}."
            yield _Objection(FAILED, f"The gate {result['gate']} was missed. {why}")
    if baseline and not baseline["held"]:
        yield _Objection(FAILED, f"The baseline was missed: {comparison_text(baseline)}.")


def _approval(runs: Sequence[Run]) -> str:
    gated, compared = any(run["gates"] for run in runs), any(run["baseline"] for run in runs)
    if gated:
        return "Every gate held, and so did the baseline." if compared else "Every gate held."
    return "The baseline held." if compared else "Every conversation passed."


def _is_critical(record: ConversationRecord) -> bool:
    return "critical" in map(str.casefold, record["tags"])


def _names(records: Sequence[ConversationRecord]) -> str:
    return listed(list({record["id"]: record["name"] for record in records}.values()))
