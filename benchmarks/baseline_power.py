"""Simulates the baseline gate: how often it blocks an unchanged assistant, and what drop it catches.

Run `python benchmarks/baseline_power.py`. It is seeded, and prints the tables that docs/ci.md draws on.
"""

import math
import random
from collections import Counter

from pytest_tooltalk.reports.statistics import SIGNIFICANCE, Trials, chance_of_drop, interval

# An assistant is the share of conversations at each chance of passing. Both of these pass 70%.
ASSISTANTS = {
    "steady": {1.0: 0.6, 0.5: 0.2, 0.0: 0.2},
    "noisy": {0.7: 1.0},
}
SIZES = (30, 78, 300, 1000)
REPEATS = (1, 3, 5)
POWER = 0.8

Assistant = dict[float, float]


def success_rate(assistant: Assistant) -> float:
    return sum(chance * share for chance, share in assistant.items())


def passes(chance: float, repeats: int) -> list[float]:
    """The chances of 0, 1, ... passes in one conversation."""
    return [math.comb(repeats, k) * chance**k * (1 - chance) ** (repeats - k) for k in range(repeats + 1)]


def differences(assistant: Assistant, repeats: int, drop: float) -> Counter[int]:
    """The chances of each change in a conversation's passes, when some conversations break outright."""
    broken = drop / success_rate(assistant)
    weights: Counter[int] = Counter()
    for chance, share in assistant.items():
        for before, first in enumerate(passes(chance, repeats)):
            weights[-before] += share * first * broken
            for after, second in enumerate(passes(chance, repeats)):
                weights[after - before] += share * first * second * (1 - broken)
    return weights


def blocked(assistant: Assistant, size: int, repeats: int, drop: float, trials: int) -> float:
    """The share of simulated suites in which the gate fails."""
    rng, weights = random.Random(0), differences(assistant, repeats, drop)
    suites = (rng.choices(list(weights), list(weights.values()), k=size) for _ in range(trials))
    return sum(chance_of_drop(suite) <= SIGNIFICANCE for suite in suites) / trials


def smallest_caught(assistant: Assistant, size: int, repeats: int, trials: int) -> int:
    """The fewest whole points of success rate whose loss is caught 80% of the time."""
    missed, caught = 0, round(100 * success_rate(assistant))
    while caught - missed > 1:
        points = (missed + caught) // 2
        if blocked(assistant, size, repeats, points / 100, trials) >= POWER:
            caught = points
        else:
            missed = points
    return caught


def coverage(assistant: Assistant, size: int, repeats: int, trials: int) -> float:
    """The share of simulated suites whose 95% interval holds the true success rate."""
    rng, truth = random.Random(0), success_rate(assistant)
    tallies = [Trials(count, repeats) for count in range(repeats + 1)]
    weights = [
        sum(share * passes(chance, repeats)[tally.successes] for chance, share in assistant.items())
        for tally in tallies
    ]
    intervals = (interval(rng.choices(tallies, weights, k=size)) for _ in range(trials))
    return sum(low <= truth <= high for low, high in intervals) / trials


def main() -> None:
    cells = [(name, repeats) for name in ASSISTANTS for repeats in REPEATS]
    tables = {
        "Drop caught 80% of the time, in points": lambda *case: str(smallest_caught(*case, trials=1000)),
        "Unchanged assistant blocked": lambda *case: f"{blocked(*case, drop=0, trials=10_000):.1%}",
        "95% interval holds the true rate": lambda *case: f"{coverage(*case, trials=4000):.1%}",
    }
    for title, measure in tables.items():
        print(f"\n{title}\n")
        print("| Conversations |", " | ".join(f"{name}, K={repeats}" for name, repeats in cells), "|")
        print("|---:" * (len(cells) + 1) + "|")
        for size in SIZES:
            row = (measure(ASSISTANTS[name], size, repeats) for name, repeats in cells)
            print(f"| {size} |", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
