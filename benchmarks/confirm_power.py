"""Simulates --tooltalk-confirm: what it catches, how often it blocks an unchanged assistant, and its cost.

Run `python benchmarks/confirm_power.py`. It is seeded, and prints the table of docs/ci.md. The product's own
code chooses the extra runs and judges the comparison. Only the assistant is simulated.
"""

import random
from typing import NamedTuple

from pytest_tooltalk.integration.extra_runs import Suspect
from pytest_tooltalk.reports.baseline import compare, passes_in
from pytest_tooltalk.reports.confirmation import failures_needed

# An assistant is the share of conversations at each chance of passing. Both of these pass 70%.
ASSISTANTS = {"steady": {1.0: 0.6, 0.5: 0.2, 0.0: 0.2}, "noisy": {0.7: 1.0}}
SIZES = (8, 30, 78, 300)
BASELINE_REPEATS = 5


class Estimate(NamedTuple):
    blocked: float
    """The share of simulated suites that missed the baseline, by either test."""
    cost: float
    """Runs made, over those of a single run of the suite."""


def status(chance: float, rng: random.Random) -> str:
    return "passed" if rng.random() < chance else "failed"


def record(number: int, repeat: int, outcome: str) -> dict:
    """As much of a record as a comparison reads."""
    name = str(number)
    turns = [{"status": outcome}]
    return {"id": name, "name": name, "digest": name, "repeat": repeat, "status": outcome, "turns": turns}


def one_suite(before: list[float], now: list[float], rng: random.Random) -> tuple[bool, int]:
    """Whether a single run is blocked, and how many extra runs it made."""
    earlier = [
        [record(number, repeat, status(chance, rng)) for repeat in range(BASELINE_REPEATS)]
        for number, chance in enumerate(before)
    ]
    records = [record(number, 0, status(chance, rng)) for number, chance in enumerate(now)]
    extra_runs = []
    for repeats, first, chance in zip(earlier, records, now, strict=True):
        if first["status"] == "failed" and (needed := failures_needed(passes_in(repeats), len(before))):
            suspect = Suspect(needed - 1, first_repeat=1)
            while not suspect.settled:
                suspect.statuses.append(status(chance, rng))
            extra_runs += [{"id": first["id"], "status": each} for each in suspect.statuses]
    conversations = [each for repeats in earlier for each in repeats]
    run = {"label": "m", "stand_in": False, "settings": {}, "conversations": conversations}
    baseline = {"partial": None, "shard": None, "runs": [run]}
    return not compare(baseline, "m", {}, records, extra_runs)["held"], len(extra_runs)


def estimate(assistant: str, size: int, suites: int, *, one_breaks: bool = False) -> Estimate:
    rng, shares = random.Random(0), ASSISTANTS[assistant]
    results = []
    for _ in range(suites):
        chances = rng.choices(list(shares), list(shares.values()), k=size)
        before, now = ([1.0, *chances[1:]], [0.0, *chances[1:]]) if one_breaks else (chances, chances)
        results.append(one_suite(before, now, rng))
    blocked, extra_runs = map(sum, zip(*results, strict=True))
    return Estimate(blocked / suites, 1 + extra_runs / suites / size)


def main() -> None:
    headings = ["One break caught", "Steady blocked", "Noisy blocked", "Steady cost", "Noisy cost"]
    print("| Conversations |", " | ".join(headings), "|")
    print("|---:" * (len(headings) + 1) + "|")
    for size in SIZES:
        caught = min(estimate(name, size, 500, one_breaks=True).blocked for name in ASSISTANTS)
        unchanged = [estimate(name, size, 4000) for name in ASSISTANTS]
        cells = [f"{caught:.0%}", *(f"{each.blocked:.1%}" for each in unchanged)]
        print(
            f"| {size} |", " | ".join([*cells, *(f"{each.cost:.2f}" for each in unchanged)]), "|", flush=True
        )


if __name__ == "__main__":
    main()
