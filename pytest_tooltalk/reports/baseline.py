"""Compares a run with an earlier report, conversation by conversation."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.core.conversation import MAX_CALLS, MAX_EXCHANGES
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports import confirmation
from pytest_tooltalk.reports.figures import STAND_IN, counted, is_significant, lacks_pairs, listed
from pytest_tooltalk.reports.report import Comparison, ExtraRun, Report, Run, SettingChange
from pytest_tooltalk.reports.statistics import FEWEST_PAIRS, SIGNIFICANCE, Trials, chance_of_drop, ratio
from pytest_tooltalk.reports.summary import Records, by_conversation

# Older reports state these defaults, where newer ones have null because each file may set its own.
_STATED_DEFAULTS = {"scoring": "strict", "max_calls": MAX_CALLS, "max_exchanges": MAX_EXCHANGES}


class _PairedPasses(NamedTuple):
    """One conversation's passes on each side, in the same number of repeats."""

    before: int
    after: int
    repeats: int


def check_baseline(baseline: Report, labels: Sequence[str]) -> None:
    """Raises BadOption unless each label has a run in the baseline to be compared with."""
    for label in labels:
        if all(record["status"] == "error" for record in counterpart(baseline, label)["conversations"]):
            raise BadOption(
                f"The baseline holds no scored conversation to compare {one_line(label)!r} with. "
                "Record a new one with --tooltalk-json."
            )


def compare(
    baseline: Report,
    label: str,
    settings: Object,
    records: Records,
    extra_runs: Sequence[ExtraRun] | None = None,
    *,
    in_shard: bool = False,
) -> Comparison:
    """An edited conversation stays in the pairs, so that touching a file cannot hide a regression."""
    earlier = counterpart(baseline, label)
    old, new = by_conversation(earlier["conversations"]), by_conversation(records)
    old_ids = _old_ids(old, new)
    common = {key: _pair(old[old_ids[key]], new[key]) for key in new if key in old_ids}
    pairs = {key: pair for key, pair in common.items() if pair.repeats}
    repeats = sum(pair.repeats for pair in pairs.values())
    totals = {key: (passes_in(old[old_ids[key]]), passes_in(new[key])) for key in pairs}
    regressions = confirmation.regressions(totals, extra_runs, len(old))
    # With extra runs there are two tests, which share the allowance for false alarms. A shard then leaves
    # the suite as a whole to `merge`, since testing it in each shard as well would exceed the allowance.
    significance = SIGNIFICANCE if extra_runs is None else SIGNIFICANCE - confirmation.FALSE_ALARMS
    left_to_merge = in_shard and extra_runs is not None
    smaller_side = min(_size(baseline, earlier, len(new)), len(new))
    comparison: Comparison = {
        "label": earlier["label"],
        "held": False,
        "pairs": len(pairs),
        "pairs_needed": 0 if left_to_merge else max(1, (smaller_side + 1) // 2),
        "before": ratio(sum(pair.before for pair in pairs.values()), repeats),
        "after": ratio(sum(pair.after for pair in pairs.values()), repeats),
        "p_value": chance_of_drop(pair.after - pair.before for pair in pairs.values()) if pairs else None,
        "significance": None if left_to_merge else significance,
        "regressions": regressions,
        "newly_failing": [key for key, pair in pairs.items() if pair.after < pair.before],
        "newly_passing": [key for key, pair in pairs.items() if pair.after > pair.before],
        "edited": [key for key in common if old[old_ids[key]][0]["digest"] != new[key][0]["digest"]],
        "added": [key for key in new if key not in old_ids],
        "removed": sorted(old.keys() - old_ids.values()),
        "unscored": [key for key in common if key not in pairs],
        "settings": changed_settings(_with_defaults(earlier["settings"]), _with_defaults(settings)),
        "notes": list(_notes(baseline, earlier, pairs.values(), records, extra_runs is not None)),
    }
    broken = any(each["finding"] in ("broken", "unfinished") for each in regressions)
    comparison["held"] = not (lacks_pairs(comparison) or is_significant(comparison) or broken)
    return comparison


def changed_settings(before: Object, after: Object) -> dict[str, SettingChange]:
    return {
        name: {"before": before.get(name), "after": after.get(name)}
        for name in sorted(before.keys() | after.keys())
        if before.get(name) != after.get(name)
    }


def passes_in(repeats: Records) -> Trials:
    """How many of one conversation's scored repeats passed."""
    passes = _passes(repeats)
    return Trials(sum(passes), len(passes))


def counterpart(baseline: Report, label: str) -> Run:
    """The baseline's run with this label, or its only run. Raises BadOption if it has neither."""
    runs = baseline["runs"]
    for run in runs:
        if run["label"] == label or len(runs) == 1:
            return run
    held = one_line(listed([run["label"] for run in runs])) or "none"
    raise BadOption(
        f"The baseline has no run labelled {one_line(label)!r} (it has {held}). "
        "Use a baseline with that label, or with a single run."
    )


def _with_defaults(settings: Object) -> Object:
    return settings | {name: settings.get(name) or value for name, value in _STATED_DEFAULTS.items()}


def _size(baseline: Report, earlier: Run, size_now: int) -> int:
    """How many conversations the baseline should have scored. One that was cut short does not say."""
    if baseline["shard"]:
        return baseline["shard"]["total"]
    if baseline["partial"] is not None:
        return size_now
    return len(
        {each["id"] for each in earlier["conversations"]} | {each["id"] for each in earlier.get("skips", ())}
    )


def _old_ids(old: Mapping[str, Records], new: Mapping[str, Records]) -> dict[str, str]:
    """From ids now to ids in the baseline. What was renamed is known by its digest, or else by its name."""
    found = {key: key for key in old.keys() & new.keys()}
    # Conversations with one digest say the same, so it does not matter which is paired with which.
    gone: dict[str, list[str]] = defaultdict(list)
    for key in sorted(old.keys() - found.keys(), key=lambda key: (old[key][0]["name"], key), reverse=True):
        gone[old[key][0]["digest"]].append(key)
    for key in sorted(new.keys() - found.keys(), key=lambda key: (new[key][0]["name"], key)):
        if same := gone[new[key][0]["digest"]]:
            found[key] = same.pop()
    left = _unique_names([old[key][0] for key in old.keys() - found.values()])
    arrived = _unique_names([new[key][0] for key in new.keys() - found.keys()])
    return found | {arrived[name]: left[name] for name in arrived.keys() & left.keys()}


def _unique_names(records: Records) -> dict[str, str]:
    uses = Counter(record["name"] for record in records)
    return {record["name"]: record["id"] for record in records if uses[record["name"]] == 1}


def _passes(records: Records) -> list[bool]:
    """Whether each scored record passed. An error after a wrong turn, or in the rating, changes nothing."""
    verdicts = ({turn["status"] for turn in record["turns"]} for record in records)
    return [statuses == {"passed"} for statuses in verdicts if "failed" in statuses or statuses == {"passed"}]


def _pair(before: Records, after: Records) -> _PairedPasses:
    old, new = (_passes(side) for side in (before, after))
    # Only with as many repeats on each side is a difference as likely to have either sign.
    repeats = min(len(old), len(new))
    return _PairedPasses(sum(old[:repeats]), sum(new[:repeats]), repeats)


def _notes(
    baseline: Report, earlier: Run, pairs: Collection[_PairedPasses], records: Records, confirming: bool
) -> Iterator[str]:
    could_drop = sum(pair.before > 0 for pair in pairs)
    if pairs and could_drop < FEWEST_PAIRS and not confirming:
        yield (
            f"Too few pairs for any drop to be significant: that takes {FEWEST_PAIRS} conversations that "
            f"passed in the baseline, and there are {could_drop}. --tooltalk-confirm needs only one."
        )
    if baseline["partial"] is not None:
        yield f"The baseline is partial, so only what it finished is compared: {baseline['partial']}"
    if shard := baseline["shard"]:
        yield f"The baseline is only shard {shard['index']} of {shard['count']}. Merge the shards first."
    if earlier["stand_in"]:
        yield f"The baseline's run is a {STAND_IN}."
    repeats = [len({record["repeat"] for record in side}) for side in (earlier["conversations"], records)]
    if confirming:
        size = len(by_conversation(earlier["conversations"]))
        if repeats[0] < (needed := confirmation.repeats_needed(size)):
            yield (
                f"With {counted(repeats[0], 'repeat')} in the baseline, no single break can be confirmed. "
                f"That takes {needed} repeats: record the baseline with --tooltalk-repeats={needed}."
            )
    elif pairs and repeats[0] != repeats[1]:
        yield f"The numbers of repeats differ, so each side is judged on {counted(min(repeats), 'repeat')}."
