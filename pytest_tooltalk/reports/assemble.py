"""Builds the report from records alone, so that a run, a merge and a comparison all agree."""

from collections.abc import Sequence
from importlib import metadata
from typing import Final, NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.reports.baseline import compare
from pytest_tooltalk.reports.decision import decide
from pytest_tooltalk.reports.gates import Gate, judge_gate
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import FORMAT, ExtraRun, PytestFacts, Report, Run, Shard, SkipRecord
from pytest_tooltalk.reports.summary import Records, summarise, summarise_by, summarise_by_fault

NO_FACTS: Final[PytestFacts] = {"deselected": 0, "narrowed_by": None, "bundled": False, "other_failures": 0}


class RunInput(NamedTuple):
    """What happened to one assistant's tests."""

    label: str
    settings: Object
    """What shapes the results, as JSON data. Baselines and shards are compared by it."""
    stand_in: bool
    records: Records
    skips: Sequence[SkipRecord] = ()
    extra_runs: Sequence[ExtraRun] | None = None

    @classmethod
    def of(cls, run: Run) -> "RunInput":
        happened = run["conversations"], run.get("skips", ()), run.get("extra_runs")
        return cls(run["label"], run["settings"], run["stand_in"], *happened)


def assemble(
    runs: Sequence[RunInput],
    *,
    gates: Sequence[Gate] = (),
    baseline: Report | None = None,
    partial: str | None = None,
    shard: Shard | None = None,
    facts: PytestFacts = NO_FACTS,
    warnings: Sequence[str] = (),
) -> Report:
    """Each run is gated apart. Raises BadOption if `check_baseline` would not find a run's counterpart."""
    built = [_run(run, gates, baseline, shard is not None) for run in runs]
    return {
        "format": FORMAT,
        "version": metadata.version("pytest-tooltalk"),
        "partial": partial,
        "shard": shard,
        "pytest": facts,
        "warnings": list(warnings),
        "verdict": decide(built, facts, gated=bool(gates or baseline), partial=partial, shard=shard),
        "runs": built,
    }


def _run(run: RunInput, gates: Sequence[Gate], baseline: Report | None, in_shard: bool) -> Run:
    records, skips = sorted(run.records, key=_order), sorted(run.skips, key=_order)
    extra_runs = None if run.extra_runs is None else sorted(run.extra_runs, key=_order)
    # There is nothing to judge where a shard got none of a run's conversations, or markers skip them all.
    if not records and (in_shard or (skips and all(skip["by_marker"] for skip in skips))):
        gates = [gate for gate in gates if gate.figure == "skipped" and any(map(gate.covers, skips))]
        baseline = None
    comparison = worse = None
    if baseline:
        comparison = compare(baseline, run.label, run.settings, records, extra_runs, in_shard=in_shard)
        worse = set(comparison["newly_failing"])
    return {
        "label": run.label,
        "stand_in": run.stand_in,
        "settings": run.settings,
        "summary": summarise(records, skips, worse),
        "by_tag": summarise_by("tags", records, skips, worse),
        "by_plugin": summarise_by("plugins", records, skips, worse),
        "by_fault": summarise_by_fault(records),
        "gates": [judge_gate(gate, run.settings, records, skips, worse) for gate in gates],
        "baseline": comparison,
        "conversations": records,
        "skips": skips,
        "extra_runs": extra_runs,
    }


def _order(record: ConversationRecord | SkipRecord | ExtraRun) -> tuple[str, int]:
    return record["id"], record["repeat"]
