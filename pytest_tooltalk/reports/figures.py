"""Numbers and phrases as the terminal, HTML and Markdown all show them. None of it is escaped."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from plugins_sim.values import Object
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import (
    Comparison,
    Decision,
    ExtraRun,
    GateResult,
    Interval,
    Regression,
    Run,
    SkipRecord,
)
from pytest_tooltalk.reports.statistics import FEWEST_PAIRS, SIGNIFICANCE

UNDEFINED = "n/a"
STAND_IN = "stand-in, not a model"

_RATE = re.compile(r"(live\.)?(\w+_rate|precision|recall|pass_k|by_position\.\d+)")


def is_rate(figure: str) -> bool:
    return _RATE.fullmatch(figure) is not None


def percent(rate: float | None) -> str:
    """To one decimal. Only a true 0 or 1 reads as 0.0% or 100.0%."""
    if rate is None:
        return UNDEFINED
    return f"{min(max(rate, 0.001), 0.999) if 0 < rate < 1 else rate:.1%}"


def span(interval: Interval | None) -> str:
    return UNDEFINED if interval is None else f"{interval[0] * 100:.1f}-{interval[1]:.1%}"


def seconds(value: float | None) -> str:
    if value is None:
        return UNDEFINED
    return f"{value * 1000:.0f} ms" if value < 0.9995 else f"{value:.2f} s"


def score(mean: float | None) -> str:
    return UNDEFINED if mean is None else f"{mean:.2f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str], limit: int = 5) -> str:
    """The first few names, and how many more there are."""
    return ", ".join(names[:limit]) + (f" and {len(names) - limit:,} more" if len(names) > limit else "")


def names_of(records: Iterable[ConversationRecord | SkipRecord]) -> str:
    """The first few conversations, each once however many repeats it has."""
    return listed(list({record["id"]: record["name"] for record in records}.values()))


def has_model_judge(settings: Object) -> bool:
    return settings.get("judge") not in (None, "lexical", "nli")


def unverified_text(run: Run) -> str | None:
    """What nobody checked for meaning, and how to have it checked."""
    if not (count := run["summary"].get("unverified_texts")) or has_model_judge(run["settings"]):
        return None
    return (
        f"{counted(count, 'text')} passed on keywords or overlap alone. "
        "To check the meaning, add --tooltalk-judge=MODEL."
    )


def run_title(run: Run) -> str:
    return f"{run['label']} ({STAND_IN})" if run["stand_in"] else run["label"]


def verdict_word(verdict: Decision) -> str:
    return {0: "PASSED", 1: "FAILED", 5: "NOTHING SCORED"}.get(verdict["exit_code"], "NOT FULLY SCORED")


def gate_name(gate: GateResult) -> str:
    return f"{gate['scope']}:{gate['figure']}" if gate["scope"] else gate["figure"]


def gate_required(gate: GateResult) -> str:
    return f"{gate['operator']} {_gated(gate['figure'], gate['required'], 10)}"


def gate_actual(gate: GateResult) -> str:
    """With as many decimals as it takes to show on which side of the required value it lies."""
    actual, required = gate["actual"], gate["required"]
    if actual is None:
        return UNDEFINED
    scale, fewest = (100, 1) if is_rate(gate["figure"]) else (1, 3)
    gap = abs(actual - required) * scale
    decimals = next((decimals for decimals in range(fewest, 10) if gap >= 10**-decimals), 10)
    return _gated(gate["figure"], actual, decimals)


def _gated(figure: str, value: float, decimals: int) -> str:
    scale, unit = (100, "%") if is_rate(figure) else (1, " s" if "latency_" in figure else "")
    return f"{value * scale:,.{decimals}f}".rstrip("0").rstrip(".") + unit


def p_value(chance: float) -> str:
    return "p < 0.001" if chance < 0.001 else f"p = {chance:.3f}"


def comparison_text(comparison: Comparison) -> str:
    """How a run stands against its baseline, as a clause."""
    before, after, chance = comparison["before"], comparison["after"], comparison["p_value"]
    if before is None or after is None or chance is None:
        return "no conversation was scored in both this run and the baseline"
    change = f"{percent(before)} before, {percent(after)} now, over {counted(comparison['pairs'], 'pair')}"
    if lacks_pairs(comparison):
        return f"{change}: too few, since it takes {comparison['pairs_needed']:,}, half of the smaller side"
    if is_significant(comparison):
        return f"{change}: a drop beyond noise ({p_value(chance)})"
    if comparison.get("significance", SIGNIFICANCE) is None:
        return f"{change}: `tooltalk merge` judges the drop over all shards"
    if comparison["pairs"] < FEWEST_PAIRS:
        return f"{change}: too few to judge"
    return f"{change}: a drop within noise ({p_value(chance)})" if after < before else f"{change}: no drop"


def lacks_pairs(comparison: Comparison) -> bool:
    return comparison["pairs"] < comparison.get("pairs_needed", 1)


def is_significant(comparison: Comparison) -> bool:
    chance, level = comparison["p_value"], comparison.get("significance", SIGNIFICANCE)
    return chance is not None and level is not None and chance <= level


def evidence(regression: Regression) -> str:
    """As in `book_room (5 of 5 before, 0 of 9 now)`."""
    before = f"{regression['passed_before']} of {regression['runs_before']} before"
    now = f"{regression['passed_now']} of {regression['runs_now']} now"
    return f"{regression['id'].rpartition('::')[2]} ({before}, {now})"


def ranked(values: Mapping[str, float | None]) -> list[tuple[int, str, float]]:
    """Rank, label and value, highest first. Ties share a rank, and undefined values have none."""
    known = {label: value for label, value in values.items() if value is not None}
    return sorted(
        (1 + sum(other > value for other in known.values()), label, value) for label, value in known.items()
    )


def error_counts(records: Iterable[ConversationRecord | ExtraRun]) -> Counter[str]:
    """How often each error occurred, by its first line: the rest may be a traceback."""
    return Counter(record["error"].partition("\n")[0] for record in records if record["error"])


def skip_counts(run: Run) -> Counter[str]:
    return Counter(skip["reason"] + " (by a marker)" * skip["by_marker"] for skip in run.get("skips", ()))
