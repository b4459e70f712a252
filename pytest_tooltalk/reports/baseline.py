"""Compares a run with an earlier report, conversation by conversation."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.figures import STAND_IN, counted, listed
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Comparison, Report, Run, SettingChange
from pytest_tooltalk.reports.statistics import FEWEST_PAIRS, SIGNIFICANCE, chance_of_drop, ratio
from pytest_tooltalk.reports.summary import by_conversation

Repeats = Sequence[ConversationRecord]


class _PairedPasses(NamedTuple):
    """One conversation's passes on each side, in the same number of repeats."""

    before: int
    after: int
    repeats: int


def check_baseline(baseline: Report, labels: Sequence[str]) -> None:
    """Raises BadOption unless each label has a run in the baseline to be compared with."""
    for label in labels:
        if all(record["status"] == "error" for record in _counterpart(baseline, label)["conversations"]):
            raise BadOption(
                f"The baseline holds no scored conversation to compare {one_line(label)!r} with. "
                "Record a new one with --tooltalk-json."
            )


def compare(baseline: Report, label: str, settings: Object, records: Repeats) -> Comparison:
    """An edited conversation stays in the pairs, so that touching a file cannot hide a regression."""
    earlier = _counterpart(baseline, label)
    old, new = by_conversation(earlier["conversations"]), by_conversation(records)
    old_ids = _old_ids(old, new)
    common = {key: _pair(old[old_ids[key]], new[key]) for key in new if key in old_ids}
    pairs = {key: pair for key, pair in common.items() if pair.repeats}
    repeats = sum(pair.repeats for pair in pairs.values())
    chance = chance_of_drop(pair.after - pair.before for pair in pairs.values()) if pairs else None
    return {
        "label": earlier["label"],
        "held": chance is not None and chance > SIGNIFICANCE,
        "pairs": len(pairs),
        "before": ratio(sum(pair.before for pair in pairs.values()), repeats),
        "after": ratio(sum(pair.after for pair in pairs.values()), repeats),
        "p_value": chance,
        "newly_failing": [key for key, pair in pairs.items() if pair.after < pair.before],
        "newly_passing": [key for key, pair in pairs.items() if pair.after > pair.before],
        "edited": [key for key in common if old[old_ids[key]][0]["digest"] != new[key][0]["digest"]],
        "added": [key for key in new if key not in old_ids],
        "removed": sorted(old.keys() - old_ids.values()),
        "unscored": [key for key in common if key not in pairs],
        "settings": changed_settings(earlier["settings"], settings),
        "notes": list(_notes(baseline, earlier, pairs.values(), records)),
    }


def changed_settings(before: Object, after: Object) -> dict[str, SettingChange]:
    return {
        name: {"before": before.get(name), "after": after.get(name)}
        for name in sorted(before.keys() | after.keys())
        if before.get(name) != after.get(name)
    }


def _counterpart(baseline: Report, label: str) -> Run:
    runs = baseline["runs"]
    for run in runs:
        if run["label"] == label or len(runs) == 1:
            return run
    held = one_line(listed([run["label"] for run in runs])) or "none"
    raise BadOption(
        f"The baseline has no run labelled {one_line(label)!r} (it has {held}). "
        "Use a baseline with that label, or with a single run."
    )


def _old_ids(
    old: dict[str, list[ConversationRecord]], new: dict[str, list[ConversationRecord]]
) -> dict[str, str]:
    """From ids now to ids in the baseline. A conversation that moved is known by its name."""
    gone = _unique_names([old[key][0] for key in old.keys() - new.keys()])
    arrived = _unique_names([new[key][0] for key in new.keys() - old.keys()])
    moved = {arrived[name]: gone[name] for name in arrived.keys() & gone.keys()}
    return {key: key for key in old.keys() & new.keys()} | moved


def _unique_names(records: Repeats) -> dict[str, str]:
    uses = Counter(record["name"] for record in records)
    return {record["name"]: record["id"] for record in records if uses[record["name"]] == 1}


def _passes(records: Repeats) -> list[bool]:
    """Whether each scored record passed. An error in its rating alone leaves the task's verdict standing."""
    verdicts = ({turn["status"] for turn in record["turns"]} for record in records)
    return [statuses == {"passed"} for statuses in verdicts if statuses and "error" not in statuses]


def _pair(before: Repeats, after: Repeats) -> _PairedPasses:
    old, new = (_passes(side) for side in (before, after))
    # Only with as many repeats on each side is a difference as likely to have either sign.
    repeats = min(len(old), len(new))
    return _PairedPasses(sum(old[:repeats]), sum(new[:repeats]), repeats)


def _notes(
    baseline: Report, earlier: Run, pairs: Collection[_PairedPasses], records: Repeats
) -> Iterator[str]:
    could_drop = sum(pair.before > 0 for pair in pairs)
    if pairs and could_drop < FEWEST_PAIRS:
        yield (
            f"Too few pairs for any drop to be significant: that takes {FEWEST_PAIRS} conversations that "
            f"passed in the baseline, and there are {could_drop}. Add conversations, or gate on success_rate."
        )
    if baseline["partial"] is not None:
        yield f"The baseline is partial, so only what it finished is compared: {baseline['partial']}"
    if shard := baseline["shard"]:
        yield f"The baseline is only shard {shard['index']} of {shard['count']}. Merge the shards first."
    if earlier["stand_in"]:
        yield f"The baseline's run is a {STAND_IN}."
    repeats = [len({record["repeat"] for record in side}) for side in (earlier["conversations"], records)]
    if pairs and repeats[0] != repeats[1]:
        yield f"The numbers of repeats differ, so each side is judged on {counted(min(repeats), 'repeat')}."
