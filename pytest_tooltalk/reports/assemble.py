"""Builds the report from records alone, so that a run, a merge and a comparison all agree."""

from collections.abc import Sequence
from importlib import metadata
from typing import NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.reports.baseline import compare
from pytest_tooltalk.reports.gates import Gate, judge_gates
from pytest_tooltalk.reports.outcome import decide
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import FORMAT, Report, Run, Shard
from pytest_tooltalk.reports.summary import summarise, summarise_by


class RunInput(NamedTuple):
    label: str
    settings: Object
    """What shapes the results, as JSON data. Baselines and shards are compared by it."""
    stand_in: bool
    records: Sequence[ConversationRecord]


def assemble(
    runs: Sequence[RunInput],
    *,
    gates: Sequence[Gate] = (),
    baseline: Report | None = None,
    partial: str | None = None,
    shard: Shard | None = None,
) -> Report:
    """Each run is gated apart. Raises BadOption if `check_baseline` would not find a run's counterpart."""
    # A shard may get none of a run's conversations, and then has nothing to be judged on.
    built = [_run(run, gates, baseline) if run.records or not shard else _run(run, (), None) for run in runs]
    return {
        "format": FORMAT,
        "version": metadata.version("pytest-tooltalk"),
        "partial": partial,
        "shard": shard,
        "verdict": decide(built, gates, partial, shard),
        "runs": built,
    }


def _run(run: RunInput, gates: Sequence[Gate], baseline: Report | None) -> Run:
    records = sorted(run.records, key=lambda record: (record["id"], record["repeat"]))
    summary = summarise(records)
    return {
        "label": run.label,
        "stand_in": run.stand_in,
        "settings": run.settings,
        "summary": summary,
        "by_tag": summarise_by(records, "tags"),
        "by_plugin": summarise_by(records, "plugins"),
        "gates": judge_gates(gates, records, summary),
        "baseline": compare(baseline, run.label, run.settings, records) if baseline else None,
        "conversations": records,
    }
