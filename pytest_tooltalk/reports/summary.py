"""The figures of a set of records."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Literal, TypeVar

from pytest_tooltalk.reports.records import (
    ConversationRecord,
    DraftRecord,
    TurnRecord,
    UsageRecord,
    calls_of,
)
from pytest_tooltalk.reports.report import Cost, DefectCounts, LiveSummary, SkipRecord, Summary
from pytest_tooltalk.reports.statistics import Trials, interval, percentile, pooled_rate, ratio

Records = Sequence[ConversationRecord]
Key = TypeVar("Key")
Member = TypeVar("Member")


def summarise(
    records: Records, skips: Sequence[SkipRecord] = (), newly_failing: Collection[str] | None = None
) -> Summary:
    """`newly_failing` holds the ids that do worse than in the baseline, and is None without one."""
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
    refused = [turn["counts"]["refused"] for turn in turns if "refused" in turn["counts"]]
    false_replies = [false for turn in turns if (false := turn.get("false_reply")) is not None]
    unverified = [len(texts) for turn in turns if (texts := turn.get("unverified")) is not None]
    return {
        "conversations": len(records),
        "passed": statuses["passed"],
        "failed": statuses["failed"],
        "errors": sum(map(has_error, records)),
        "skipped": sum(not skip["by_marker"] for skip in skips),
        "newly_failing": None
        if newly_failing is None
        else sum(group[0]["id"] in newly_failing for group in groups),
        "success_rate": pooled_rate(successes),
        "success_interval": interval(successes),
        "turns": len(turns),
        "turn_success_rate": pooled_rate(turn_successes),
        "turn_success_interval": interval(turn_successes),
        "precision": _call_rate(turns, "useful", "calls"),
        "recall": _call_rate(turns, "found", "expected"),
        "incorrect_action_rate": _call_rate(turns, "incorrect", "actions"),
        "refused_actions": sum(refused) if refused else None,
        "false_reply_rate": ratio(sum(false_replies), len(false_replies)),
        "unverified_texts": sum(unverified) if unverified else None,
        "repeats": repeats,
        "pass_k": pooled_rate(always),
        "pass_k_interval": interval(always),
        "flaky": sorted(group[0]["id"] for group in groups if _is_flaky(group)),
        "categories": _commonest_first(turn["category"] for turn in failed_turns),
        "causes": _commonest_first(turn["cause"] for turn in failed_turns),
        **cost_of([spent for role in usage.values() for spent in role]),
        "roles": {role: cost_of(usage[role]) for role in sorted(usage)},
        "live": _live([record for record in records if record["live"]]),
        "rated": len(rubrics),
        "rubric_mean": ratio(sum(map(sum, scores.values())), sum(map(len, scores.values()))),
        "rubric": {name: sum(given) / len(given) for name, given in scores.items()},
        "rubric_min": {name: min(given) for name, given in scores.items()},
    }


def summarise_by(
    key: Literal["tags", "plugins"],
    records: Records,
    skips: Sequence[SkipRecord] = (),
    newly_failing: Collection[str] | None = None,
) -> dict[str, Summary]:
    """A summary for each tag or plugin. Names that differ only in case are one, as they are to a gate."""
    spellings: dict[str, str] = {}

    def names(written: Sequence[str]) -> set[str]:
        return {spellings.setdefault(name.casefold(), name) for name in written}

    scored = _grouped((name, record) for record in records for name in names(record[key]))
    skipped = _grouped((name, skip) for skip in skips for name in names(skip[key]))
    return {
        name: summarise(scored[name], skipped.get(name, ()), newly_failing)
        for name in sorted(scored, key=str.casefold)
    }


def summarise_by_fault(records: Records) -> dict[str, Summary]:
    """A summary for each kind of injected fault, over the records in which a call met it."""
    groups = _grouped(
        (kind, record)
        for record in records
        for kind in {call.get("fault") for turn in record["turns"] for call in calls_of(turn)}
        if kind
    )
    return {kind: summarise(groups[kind]) for kind in sorted(groups)}


def has_error(record: ConversationRecord) -> bool:
    """Also true of a failed conversation in which something broke after the wrong answer."""
    return record["status"] == "error" or record["error"] is not None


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


def cost_of(usage: Sequence[UsageRecord]) -> Cost:
    """No reply costs no tokens, so a total of 0 means that nobody reported any."""
    latencies = sorted(seconds for spent in usage for seconds in spent["latencies"])
    prompt = sum(spent["prompt_tokens"] for spent in usage)
    completion = sum(spent["completion_tokens"] for spent in usage)
    return {
        "requests": sum(spent["requests"] for spent in usage) if usage else None,
        "cached": sum(spent["cached"] for spent in usage) if usage else None,
        "tokens": prompt + completion or None,
        "prompt_tokens": prompt or None,
        "completion_tokens": completion or None,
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


def _grouped(pairs: Iterable[tuple[Key, Member]]) -> dict[Key, list[Member]]:
    groups: dict[Key, list[Member]] = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return dict(groups)
