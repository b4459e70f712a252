"""Tells one broken conversation from noise, by how long it keeps failing.

A conversation that passed 5 of 5 in the baseline and fails now is run again until it passes, which clears it,
or until it has failed so often that an unchanged assistant would hardly ever do that.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count

from pytest_tooltalk.reports.report import ExtraRun, Regression, RegressionFinding
from pytest_tooltalk.reports.statistics import Trials, chance_of_break

FALSE_ALARMS = 0.01
"""The highest chance that any conversation of an unchanged assistant is called broken."""
MOST_RUNS = 30


@cache
def failures_needed(before: Trials, suite_size: int) -> int | None:
    """How many failures with no pass prove a break. None if even MOST_RUNS would not.

    Each conversation has an equal part of FALSE_ALARMS. Half of that part is for a baseline in which it
    always passed, a quarter for one in which it failed once, and so on.
    """
    level = FALSE_ALARMS / suite_size / 2 ** (before.trials - before.successes + 1)
    enough = (runs for runs in range(1, MOST_RUNS + 1) if chance_of_break(before, runs) <= level)
    return next(enough, None) if before.successes else None


def repeats_needed(suite_size: int) -> int:
    """The fewest repeats in a baseline with which a break can be proved."""
    return next(repeats for repeats in count(1) if failures_needed(Trials(repeats, repeats), suite_size))


def regressions(
    passes: Mapping[str, tuple[Trials, Trials]], extra_runs: Sequence[ExtraRun] | None, suite_size: int
) -> list[Regression]:
    """`passes` has each conversation's passes before and now. `suite_size` is that of the baseline."""
    extra: dict[str, list[bool]] = defaultdict(list)
    for run in extra_runs or ():
        if run["status"] != "error":
            extra[run["id"]].append(run["status"] == "passed")
    found: list[Regression] = []
    for key, (before, usual) in passes.items():
        if before.successes and not usual.successes:
            now = Trials(sum(extra[key]), usual.trials + len(extra[key]))
            needed = None if extra_runs is None else failures_needed(before, suite_size)
            found.append(
                {
                    "id": key,
                    "passed_before": before.successes,
                    "runs_before": before.trials,
                    "passed_now": now.successes,
                    "runs_now": now.trials,
                    "finding": _finding(now, needed),
                }
            )
    return found


def _finding(now: Trials, needed: int | None) -> RegressionFinding:
    if now.successes:
        return "cleared"
    if needed is None:
        return "undecided"
    return "broken" if now.trials >= needed else "unfinished"
