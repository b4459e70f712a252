"""Decides the exit code from the report's own content, and says why.

Exit 0 means that nothing here objects: every selected conversation was scored, or a gate excuses it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from pytest_tooltalk.reports import figures
from pytest_tooltalk.reports.figures import counted, evidence, listed, names_of
from pytest_tooltalk.reports.gates import Gate
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Comparison, Decision, PytestFacts, Run, Shard, SkipRecord
from pytest_tooltalk.reports.summary import has_error

PASSED, FAILED, NOT_SCORED, NOTHING_SELECTED = 0, 1, 2, 5

Unscored = TypeVar("Unscored", ConversationRecord, SkipRecord)


class _Objection(NamedTuple):
    exit_code: int
    reason: str


def tolerates(record: ConversationRecord, gates: Sequence[Gate], has_baseline: bool) -> bool:
    """Whether this failure or error is left to the gates, instead of failing the run by itself."""
    if _is_critical(record):
        return False
    if has_error(record):
        return any(gate.limits("errors") and gate.covers(record) for gate in gates)
    return bool(gates) or has_baseline


def decide(
    runs: Sequence[Run], facts: PytestFacts, *, gated: bool, partial: str | None, shard: Shard | None
) -> Decision:
    """`gated` says that there is a gate or a baseline, so that single wrong answers do not decide."""
    objections = [] if partial is None else [_Objection(NOT_SCORED, f"The run is partial: {partial}")]
    scored = any(run["conversations"] for run in runs)
    remarks: list[str] = []
    for run in runs:
        whose = f"{run['label']}: " if len(runs) > 1 else ""
        found = [*_about_skips(run, gated), *_about_errors(run)]
        found += _about_answers(run, gated) if scored else ()
        objections += [_Objection(code, whose + reason) for code, reason in found]
        remarks += [whose + remark for remark in _unconfirmed(run)]
    if gated and scored and (option := facts["narrowed_by"]):
        why = f"{option} chose these conversations by earlier results, so no gate can pass on them."
        objections.append(_Objection(NOT_SCORED, f"{why} Run without it."))
    if facts["other_failures"]:
        objections.append(_Objection(FAILED, f"{counted(facts['other_failures'], 'other test')} failed."))
    if facts["bundled"]:
        remarks.append("This was the bundled benchmark, since there is no conversations folder.")
    objections.sort(key=lambda objection: -objection.exit_code)
    grounds = objections or [_without_objection(runs, scored, gated, shard)]
    return {"exit_code": grounds[0].exit_code, "reasons": [each.reason for each in grounds] + remarks}


def _without_objection(runs: Sequence[Run], scored: bool, gated: bool, shard: Shard | None) -> _Objection:
    if not scored:
        unexcused = not gated and any(run["summary"].get("skipped") for run in runs)
        if shard and shard["total"] and not unexcused:
            return _Objection(PASSED, "No conversation was to run in this shard.")
        return _Objection(NOTHING_SELECTED, "No conversation was run.")
    compared = any(run["baseline"] for run in runs)
    if any(run["gates"] for run in runs):
        return _Objection(PASSED, f"Every gate held{', and so did the baseline' if compared else ''}.")
    which = " that ran" if any(run.get("skips") for run in runs) else ""
    return _Objection(PASSED, "The baseline held." if compared else f"Every conversation{which} passed.")


def _about_skips(run: Run, gated: bool) -> Iterator[_Objection]:
    skips = run.get("skips", [])
    if critical := list(filter(_is_critical, skips)):
        yield _Objection(NOT_SCORED, f"Critical, and skipped: {names_of(critical)}.")
    unplanned = [skip for skip in skips if not skip["by_marker"]]
    if gated and (beyond := _beyond_limits(run, "skipped", unplanned)):
        yield _Objection(
            NOT_SCORED,
            f"Skipped, though the gates should have judged them: {names_of(beyond)}. "
            f"To allow that, use a skip marker or the gate skipped<={len(unplanned)}.",
        )


def _about_errors(run: Run) -> Iterator[_Objection]:
    records = run["conversations"]
    if records and all(record["status"] == "error" for record in records):
        yield _Objection(NOT_SCORED, "Every conversation ended in an error, so nothing was scored.")
        return
    errors = list(filter(has_error, records))
    if critical := list(filter(_is_critical, errors)):
        yield _Objection(NOT_SCORED, f"Critical, and ended in an error: {names_of(critical)}.")
    if beyond := _beyond_limits(run, "errors", errors):
        limited = any(Gate.of(result).limits("errors") for result in run["gates"])
        allowance = "beyond what the gates allow" if limited else "and no gate allows errors"
        yield _Objection(
            NOT_SCORED, f"{counted(len(beyond), 'conversation')} ended in an error, {allowance}."
        )


def _beyond_limits(run: Run, figure: str, unscored: Sequence[Unscored]) -> list[Unscored]:
    """Those that no limit on the figure covers, or that a missed limit covers. Critical ones are left out."""
    limits = [(gate, result["held"]) for result in run["gates"] if (gate := Gate.of(result)).limits(figure)]
    return [
        each
        for each in unscored
        if not _is_critical(each) and {held for gate, held in limits if gate.covers(each)} != {True}
    ]


def _about_answers(run: Run, gated: bool) -> Iterator[_Objection]:
    failed = [record for record in run["conversations"] if record["status"] == "failed"]
    if failed and not gated:
        yield _Objection(FAILED, f"{counted(len(failed), 'conversation')} failed: {names_of(failed)}.")
    elif critical := list(filter(_is_critical, failed)):
        yield _Objection(FAILED, f"Critical, and failed: {names_of(critical)}.")
    for result in run["gates"]:
        if not result["held"]:
            actual = (
                None if result["actual"] is None else f"The actual value is {figures.gate_actual(result)}."
            )
            parts = (f"The gate {result['gate']} was missed.", actual, result["note"])
            yield _Objection(FAILED, " ".join(filter(None, parts)))
    if run["baseline"]:
        yield from _about_baseline(run["baseline"])


def _about_baseline(comparison: Comparison) -> Iterator[_Objection]:
    regressions = comparison.get("regressions", [])
    if broken := [evidence(each) for each in regressions if each["finding"] == "broken"]:
        yield _Objection(FAILED, f"Broken since the baseline: {listed(broken)}.")
    if unfinished := [evidence(each) for each in regressions if each["finding"] == "unfinished"]:
        yield _Objection(
            NOT_SCORED, f"Perhaps broken, but the extra runs did not finish: {listed(unfinished)}."
        )
    if figures.lacks_pairs(comparison) or figures.is_significant(comparison):
        yield _Objection(FAILED, f"The baseline was missed: {figures.comparison_text(comparison)}.")


def _unconfirmed(run: Run) -> Iterator[str]:
    """A test of the whole suite lets a few broken conversations through, so the verdict names them."""
    if not (comparison := run["baseline"]) or not comparison["held"]:
        return
    if stopped := [
        evidence(each)
        for each in comparison.get("regressions", [])
        if each["finding"] == "undecided" and each["passed_before"] == each["runs_before"]
    ]:
        advice = (
            "--tooltalk-confirm tells a break from noise."
            if run.get("extra_runs") is None
            else "The baseline has too few repeats to tell a break from noise."
        )
        yield f"From always passing to always failing: {listed(stopped)}. {advice}"


def _is_critical(record: ConversationRecord | SkipRecord) -> bool:
    return "critical" in map(str.casefold, record["tags"])
