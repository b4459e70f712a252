"""What the page says about the whole report and about each run."""

from collections.abc import Iterator, Sequence

from plugins_sim.values import Object
from pytest_tooltalk.reports import figures
from pytest_tooltalk.reports.figures import counted, percent, seconds, span
from pytest_tooltalk.reports.html.calls import value_text
from pytest_tooltalk.reports.html.charts import baseline_chart, models_chart, run_charts
from pytest_tooltalk.reports.html.listing import clues, rows, unpassed
from pytest_tooltalk.reports.report import Comparison, Cost, GateResult, Interval, Report, Run, Summary

_MOST_ERRORS = 3


def overview(report: Report) -> Object:
    verdict, runs = report["verdict"], report["runs"]
    never_passed = unpassed(runs)
    return {
        "version": report["version"],
        "verdict": figures.verdict_word(verdict),
        "status": {0: "passed", 1: "failed"}.get(verdict["exit_code"], "error"),
        "exitCode": verdict["exit_code"],
        "reasons": verdict["reasons"],
        "caveats": list(_caveats(report)),
        "models": models_chart(runs),
        "runs": [_run(run, runs, rows(run, never_passed)) for run in runs],
        "worstRun": max(range(len(runs)), key=lambda index: _trouble(runs[index]), default=0),
    }


def _caveats(report: Report) -> Iterator[str]:
    if report["partial"] is not None:
        yield "This run is partial. Its scores cover only the conversations that ran."
    if shard := report["shard"]:
        yield (
            f"This is shard {shard['index']} of {shard['count']}. "
            "For the scores of the whole suite, use tooltalk merge."
        )


def _trouble(run: Run) -> tuple[bool, int]:
    checks = [gate["held"] for gate in run["gates"]] + ([run["baseline"]["held"]] if run["baseline"] else [])
    return not all(checks), run["summary"]["failed"] + run["summary"]["errors"]


def _run(run: Run, runs: Sequence[Run], listed: list[Object]) -> Object:
    summary = run["summary"]
    errors = figures.error_counts(run)
    return {
        "label": run["label"],
        "standIn": figures.STAND_IN if run["stand_in"] else None,
        "tally": {
            "passed": summary["passed"],
            "failed": summary["failed"],
            "error": summary["conversations"] - summary["passed"] - summary["failed"],
        },
        "scores": list(_scores(summary)) if run["conversations"] else [],
        "errors": errors.most_common(_MOST_ERRORS),
        "clues": clues(listed),
        "gates": [_gate(gate) for gate in run["gates"]],
        "baseline": _baseline(run["baseline"]) if run["baseline"] else None,
        "charts": run_charts(run, runs),
        "costs": [_cost(role, cost) for role, cost in summary["roles"].items()],
        "settings": [(name, value_text(value)) for name, value in run["settings"].items()],
        "rows": listed,
    }


def _scores(summary: Summary) -> Iterator[Object]:
    passed = f"{summary['passed']:,} of {summary['conversations']:,} passed"
    yield _score("Conversations", summary["success_rate"], passed, summary["success_interval"])
    turns = f"of {counted(summary['turns'], 'turn')} passed"
    yield _score("Turns", summary["turn_success_rate"], turns, summary["turn_success_interval"])
    if (repeats := summary["repeats"]) > 1:
        every = f"passed in all {repeats} repeats"
        yield _score(f"pass^{repeats}", summary["pass_k"], every, summary["pass_k_interval"])
    if (live := summary["live"])["dialogues"]:
        asked = f"of {live['user_requests']:,} resolved"
        yield _score("Live requests", live["request_success_rate"], asked, live["request_success_interval"])
        held = f"of {live['dialogues']:,} passed"
        yield _score("Live dialogues", live["dialogue_success_rate"], held, live["dialogue_success_interval"])
    yield _score("Precision", summary["precision"], "of the calls made were expected")
    yield _score("Recall", summary["recall"], "of the expected calls were made")
    yield _score(
        "Incorrect actions", summary["incorrect_action_rate"], "of actions were wrong and took effect"
    )
    if live["asked_first_rate"] is not None:
        yield _score("Asked first", live["asked_first_rate"], "of requests with withheld facts")


def _score(label: str, rate: float | None, detail: str, ends: Interval | None = None) -> Object:
    return {"label": label, "text": percent(rate), "detail": detail, "interval": ends and span(ends)}


def _gate(gate: GateResult) -> Object:
    return {
        "name": figures.gate_name(gate),
        "required": figures.gate_required(gate),
        "actual": figures.gate_actual(gate),
        "held": gate["held"],
        "note": gate["note"],
    }


def _baseline(comparison: Comparison) -> Object:
    changes = {
        "Newly failing": comparison["newly_failing"],
        "Newly passing": comparison["newly_passing"],
        "Edited since": comparison["edited"],
        "Added since": comparison["added"],
        "Not in this run": comparison["removed"],
        "Left out for errors": comparison["unscored"],
    }
    return {
        "held": comparison["held"],
        "chart": baseline_chart(comparison),
        "changes": [(heading, ids) for heading, ids in changes.items() if ids],
        "settings": [
            f"{name}: {value_text(change['before'])} → {value_text(change['after'])}"
            for name, change in comparison["settings"].items()
        ],
        "notes": comparison["notes"],
    }


def _cost(role: str, cost: Cost) -> list[str]:
    counts = (cost["requests"], cost["cached"], cost["tokens"])
    return [
        role,
        *(figures.UNDEFINED if n is None else f"{n:,}" for n in counts),
        seconds(cost["latency_median"]),
        seconds(cost["latency_p95"]),
    ]
