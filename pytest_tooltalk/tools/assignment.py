"""Pairs the members of two lists."""

from collections.abc import Callable, Iterable, Sequence


def assignment(
    wanted: Iterable[int], offered: Sequence[int], fits: Callable[[int, int], bool]
) -> dict[int, int]:
    """A largest one-to-one assignment. Where not all can be served, those first in `wanted` are."""
    holder: dict[int, int] = {}

    def place(one: int, tried: set[int]) -> bool:
        for other in sorted(offered, key=holder.__contains__):
            if other not in tried and fits(one, other):
                tried.add(other)
                if other not in holder or place(holder[other], tried):
                    holder[other] = one
                    return True
        return False

    for one in wanted:
        place(one, set())
    return {one: other for other, one in holder.items()}
