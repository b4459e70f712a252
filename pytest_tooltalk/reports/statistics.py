"""Intervals and the paired test. The conversation is the unit of evidence in both."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import mul
from typing import NamedTuple

SIGNIFICANCE = 0.05
FEWEST_PAIRS = math.ceil(-math.log2(SIGNIFICANCE))
"""With fewer pairs than this, not even a drop in every one of them is significant."""

_Z = 1.959963984540054
_NEGLIGIBLE = 1e-18


class Trials(NamedTuple):
    """The successes among the trials of one conversation, such as its repeats or its turns."""

    successes: int
    trials: int


def ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def pooled_rate(tallies: Sequence[Trials]) -> float | None:
    return ratio(sum(tally.successes for tally in tallies), sum(tally.trials for tally in tallies))


def interval(tallies: Sequence[Trials]) -> list[float] | None:
    """Wilson's 95% interval for the pooled rate, at the sample size that the clustering leaves.

    With one trial a conversation, or trials that always agree, that size is the number of conversations.
    """
    rate = pooled_rate(tallies)
    if rate is None:
        return None
    size = _effective_size([tally for tally in tallies if tally.trials], rate)
    centre = rate + _Z**2 / (2 * size)
    reach = _Z * math.sqrt(rate * (1 - rate) / size + (_Z / (2 * size)) ** 2)
    scale = 1 + _Z**2 / size
    return [(centre - reach) / scale if rate > 0 else 0.0, (centre + reach) / scale if rate < 1 else 1.0]


def _effective_size(tallies: Sequence[Trials], rate: float) -> float:
    trials = sum(tally.trials for tally in tallies)
    squares = sum(tally.trials**2 for tally in tallies)
    spread = math.fsum((tally.successes - rate * tally.trials) ** 2 for tally in tallies)
    # Conversations can differ less than independent trials would only by luck.
    spread = max(spread, rate * (1 - rate) * trials)
    spread_if_trials_agreed = rate * (1 - rate) * squares
    # Few conversations, or a rate near 0 or 1, say little about how far trials agree. The prior
    # assumes that they agree fully until the data shows otherwise.
    prior = squares / len(tallies)
    agreement = (spread + prior) / (spread_if_trials_agreed + prior)
    return trials**2 / squares / agreement


def percentile(ordered: Sequence[float], share: float) -> float | None:
    """The value that `share` of the sorted values lie below, interpolated between its neighbours."""
    if not ordered:
        return None
    position = share * (len(ordered) - 1)
    below, above = ordered[math.floor(position)], ordered[math.ceil(position)]
    return below + (above - below) * (position % 1)


def chance_of_drop(differences: Iterable[int]) -> float:
    """The exact one-sided p-value of the sign-flip test: the chance of a sum this low or lower.

    Each difference is one conversation's passes now less its passes before. If nothing changed, each
    is as likely to have the other sign. When all are -1, 0 or 1, this is McNemar's exact test.
    """
    changes = [difference for difference in differences if difference]
    gained = sum(change for change in changes if change > 0)
    # chances[i] is the chance that random signs give gains of lowest + i.
    lowest, chances = 0, [1.0]
    for size, count in sorted(Counter(map(abs, changes)).items()):
        fewest, binomial = _trimmed(_fair_binomial(count))
        skipped, chances = _trimmed(_convolved(chances, binomial, size))
        lowest += fewest * size + skipped
    return math.fsum(chances[: max(0, gained - lowest + 1)]) / math.fsum(chances)


def chance_of_break(before: Trials, failures: int) -> float:
    """The chance that an unchanged conversation gives `before`, and then `failures` failures in a row.

    Its true pass rate is unknown, so this takes the rate at which that chance is highest.
    """
    runs = before.trials + failures
    rate = before.successes / runs
    ways = math.comb(before.trials, before.successes)
    return ways * rate**before.successes * (1 - rate) ** (runs - before.successes)


def _fair_binomial(count: int) -> list[float]:
    logged = math.lgamma(count + 1) - count * math.log(2)
    return [math.exp(logged - math.lgamma(k + 1) - math.lgamma(count - k + 1)) for k in range(count + 1)]


def _trimmed(chances: list[float]) -> tuple[int, list[float]]:
    """Drops tails too thin to matter, which keeps large suites quick. Says how many leading values went."""
    kept = [index for index, chance in enumerate(chances) if chance > _NEGLIGIBLE]
    return kept[0], chances[kept[0] : kept[-1] + 1]


def _convolved(chances: list[float], weights: list[float], step: int) -> list[float]:
    """The distribution of X + step * Y, where Y's `weights` are symmetric."""
    reach = step * (len(weights) - 1)
    padded = [0.0] * reach + chances + [0.0] * reach
    starts = range(len(chances) + reach)
    return [sum(map(mul, padded[start : start + reach + 1 : step], weights)) for start in starts]
