"""The figures of a set of records."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeVar

from pytest_tooltalk.reports.records import ConversationRecord, DraftRecord, TurnRecord, UsageRecord
from pytest_tooltalk.reports.report import Cost, DefectCounts, LiveSummary, Summary
from pytest_tooltalk.reports.statistics import Trials, interval, percentile, pooled_rate, ratio

Records = Sequence[ConversationRecord]
Key = TypeVar("Key")
Value = TypeVar("Value")


def summarise(records: Records) -> Summary:
    groups = list(by_conversation(records).values())
    statuses = Counter(record["status"] for record in records)
    turns = _turns(records)
    failed_turns = [turn for turn in turns if turn["status"] == "failed"]
    successes = [_tally(group) for group in groups]
    turn_successes = [_tally(_turns(group)) for group in groups]
    repeats = max(map(len, groups), default=0)
    # A run that was cut short leaves some conversations with too few repeats to judge.
    always = [Trials(int(tally.successes == repeats), 1) for tally in successes if tally.trials == repeats]
    usage = _grouped(item for record in records for item in record["usage"].items())
    rubrics = [record["rubric"] for record in records if record["rubric"]]
    scores = _grouped((name, rating["score"]) for rubric in rubrics for name, rating in rubric.items())
    return {
        "conversations": len(records),
        "passed": statuses["passed"],
        "failed": statuses["failed"],
        "errors": statuses["error"],
        "success_rate": pooled_rate(successes),
        "success_interval": interval(successes),
        "turns": len(turns),
        "turn_success_rate": pooled_rate(turn_successes),
        "turn_success_interval": interval(turn_successes),
        "precision": _call_rate(turns, "useful", "calls"),
        "recall": _call_rate(turns, "found", "expected"),
        "incorrect_action_rate": _call_rate(turns, "incorrect", "actions"),
        "repeats": repeats,
        "pass_k": pooled_rate(always),
        "pass_k_interval": interval(always),
        "flaky": sorted(group[0]["id"] for group in groups if _is_flaky(group)),
        "categories": _commonest_first(turn["category"] for turn in failed_turns),
        "causes": _commonest_first(turn["cause"] for turn in failed_turns),
        **_cost([spent for role in usage.values() for spent in role]),
        "roles": {role: _cost(usage[role]) for role in sorted(usage)},
        "live": _live([record for record in records if record["live"]]),
        "rated": len(rubrics),
        "rubric_mean": ratio(sum(map(sum, scores.values())), sum(map(len, scores.values()))),
        "rubric": {name: sum(given) / len(given) for name, given in scores.items()},
    }


def summarise_by(records: Records, key: Literal["tags", "plugins"]) -> dict[str, Summary]:
    """A summary for each tag or plugin. Names that differ only in case are one, as they are to a gate."""
    spellings: dict[str, str] = {}
    groups = _grouped(
        (name, record)
        for record in records
        for name in {spellings.setdefault(name.casefold(), name) for name in record[key]}
    )
    return {name: summarise(groups[name]) for name in sorted(groups, key=str.casefold)}


def by_conversation(records: Records) -> dict[str, list[ConversationRecord]]:
    """The repeats of each conversation, by its id."""
    return _grouped((record["id"], record) for record in records)


def _live(records: Records) -> LiveSummary:
    groups = by_conversation(records).values()
    dialogues = [_tally(group) for group in groups]
    requests = [_tally(_turns(group)) for group in groups]
    turns = _turns(records)
    positions = _grouped(item for record in records for item in enumerate(record["turns"]))
    asked = [turn["asked_first"] for turn in turns if turn["asked_first"] is not None]
    drafts = [exchange["draft"] for turn in turns for exchange in turn["exchanges"] if exchange["draft"]]
    kinds = {defect["kind"] for draft in drafts for defect in draft["defects"] + draft["remaining"]}
    return {
        "dialogues": len(records),
        "user_requests": len(turns),
        "request_success_rate": pooled_rate(requests),
        "request_success_interval": interval(requests),
        "dialogue_success_rate": pooled_rate(dialogues),
        "dialogue_success_interval": interval(dialogues),
        "by_position": [_tally(position).successes / len(position) for position in positions.values()],
        "asked_first_rate": ratio(sum(asked), len(asked)),
        "drafts": len(drafts),
        "faulty_drafts": _faulty(drafts, kinds.__contains__),
        "defects": {kind: _faulty(drafts, kind.__eq__) for kind in sorted(kinds)},
    }


def _faulty(drafts: Sequence[DraftRecord], counted: Callable[[str], bool]) -> DefectCounts:
    return {
        "before": sum(any(counted(defect["kind"]) for defect in draft["defects"]) for draft in drafts),
        "after": sum(any(counted(defect["kind"]) for defect in draft["remaining"]) for draft in drafts),
    }


def _cost(usage: Sequence[UsageRecord]) -> Cost:
    latencies = sorted(seconds for spent in usage for seconds in spent["latencies"])
    prompt = sum(spent["prompt_tokens"] for spent in usage)
    completion = sum(spent["completion_tokens"] for spent in usage)
    return {
        "requests": sum(spent["requests"] for spent in usage),
        "cached": sum(spent["cached"] for spent in usage),
        "tokens": prompt + completion,
        "prompt_tokens": prompt,
        "completion_tokens": completion,
        "latency_median": _latency(latencies, 0.5),
        "latency_p95": _latency(latencies, 0.95),
    }


def _latency(ordered: Sequence[float], share: float) -> float | None:
    seconds = percentile(ordered, share)
    # Rounding keeps the error of float arithmetic from tipping a gate at its boundary.
    return None if seconds is None else round(seconds, 6)


def _call_rate(
    turns: Sequence[TurnRecord],
    part: Literal["useful", "found", "incorrect"],
    whole: Literal["calls", "expected", "actions"],
) -> float | None:
    return ratio(sum(turn["counts"][part] for turn in turns), sum(turn["counts"][whole] for turn in turns))


def _turns(records: Records) -> list[TurnRecord]:
    return [turn for record in records for turn in record["turns"]]


def _tally(trials: Records | Sequence[TurnRecord]) -> Trials:
    return Trials(sum(trial["status"] == "passed" for trial in trials), len(trials))


def _is_flaky(repeats: Records) -> bool:
    return {"passed", "failed"} <= {record["status"] for record in repeats}


def _commonest_first(names: Iterable[str | None]) -> dict[str, int]:
    return dict(Counter(sorted(str(name) for name in names if name)).most_common())


def _grouped(pairs: Iterable[tuple[Key, Value]]) -> dict[Key, list[Value]]:
    groups: dict[Key, list[Value]] = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return dict(groups)
