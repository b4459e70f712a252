"""The list of conversations, and the signs of whether the assistant or the test is at fault."""

from collections import Counter
from collections.abc import Collection, Sequence

from plugins_sim.values import Object
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.gist import reasons
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Run

_MEANINGS = {
    "newly failing": "Passed more often in the baseline. Unless the test was edited, suspect the assistant.",
    "edited": "The test changed since the baseline. Check the edit before blaming the assistant.",
    "added": "Not in the baseline, so it may never have passed.",
    "fails in every run": "No run in this report passes it. It is hard, or the test is unfair.",
    "flaky": "Both passed and failed over the repeats. Compare a pass with a failure.",
}


def unpassed(runs: Sequence[Run]) -> set[str]:
    """The ids of conversations that each of several runs failed, and none passed."""
    if len(runs) < 2:
        return set()
    failed = set.intersection(*(_ids(run, "failed") for run in runs))
    return failed.difference(*(_ids(run, "passed") for run in runs))


def rows(run: Run, never_passed: Collection[str]) -> list[Object]:
    """One for each record, in the report's order."""
    signs = {"fails in every run": never_passed, "flaky": set(run["summary"]["flaky"])}
    if baseline := run["baseline"]:
        since = {
            "newly failing": set(baseline["newly_failing"]),
            "edited": set(baseline["edited"]),
            "added": set(baseline["added"]),
        }
        signs = {**since, **signs}
    return [
        _row(record, [sign for sign, ids in signs.items() if record["id"] in ids])
        for record in run["conversations"]
    ]


def clues(listed: Sequence[Object]) -> list[Object]:
    """How many wrong answers bear each sign, and what it means."""
    counts = Counter(sign for row in listed if row["status"] == "failed" for sign in row["sign"])
    return [
        {"sign": sign, "count": counts[sign], "meaning": meaning}
        for sign, meaning in _MEANINGS.items()
        if counts[sign]
    ]


def _ids(run: Run, status: str) -> set[str]:
    return {record["id"] for record in run["conversations"] if record["status"] == status}


def _row(record: ConversationRecord, signs: list[str]) -> Object:
    turns = record["turns"]
    mistakes = (reason for turn in turns for reason in reasons(turn))
    return {
        "id": record["id"],
        "name": record["name"],
        "repeat": record["repeat"] + 1,
        "status": record["status"],
        "gist": one_line(record["error"] or next(mistakes, record["description"]), 300),
        "turns": [turn["status"] for turn in turns],
        # The list is filtered by these four.
        "plugin": record["plugins"],
        "tag": record["tags"],
        "cause": list(dict.fromkeys(turn["cause"] for turn in turns if turn["cause"])),
        "sign": signs,
    }
