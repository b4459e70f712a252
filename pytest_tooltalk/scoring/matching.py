"""Pairs the assistant's calls with the expected ones."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import Tool
from pytest_tooltalk.core.scenario import ExpectedCall
from pytest_tooltalk.scoring import lookups
from pytest_tooltalk.scoring.aliases import Aliases, aliases_of, renamed
from pytest_tooltalk.tools.arguments import Comparer, Difference


@dataclass(frozen=True)
class Matching:
    answer: tuple[ExpectedCall, ...]
    """The expected calls, with the ids of the assistant's world."""
    pairs: Mapping[int, Sequence[int]]
    """From a position in `answer` to the calls that match it."""
    near: Mapping[int, tuple[int, Sequence[Difference]]]
    """From an unmatched position in `answer` to the call that was meant for it, and how that differs."""
    aliases: Aliases

    @property
    def useful(self) -> frozenset[int]:
        return frozenset(position for positions in self.pairs.values() for position in positions)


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


@dataclass(frozen=True)
class Matcher:
    tools: Mapping[str, Tool]
    comparer: Comparer
    tables: Collection[str]

    def match(self, answer: Sequence[ExpectedCall], calls: Sequence[Call], aliases: Aliases) -> Matching:
        """Matches again while that teaches new ids, since one call may use the id that another was given."""
        for _ in range(len(answer) + 1):
            matching = self._once(answer, calls, aliases)
            if matching.aliases == aliases:
                break
            aliases = matching.aliases
        return matching

    def _once(self, original: Sequence[ExpectedCall], calls: Sequence[Call], aliases: Aliases) -> Matching:
        answer = tuple(
            renamed(self.tools[truth.call.tool], truth, aliases, self.tables) for truth in original
        )
        required_first = sorted(range(len(answer)), key=lambda i: answer[i].spec.optional)

        @cache
        def fits(i: int, j: int) -> bool:
            return answer[i].call.tool == calls[j].tool and not any(self._differences(answer[i], calls, j))

        assigned = assignment(required_first, range(len(calls)), fits)
        pairs = {i: [j] for i, j in assigned.items()}
        for i in (i for i in required_first if i not in pairs and self._is_plain_lookup(answer[i])):
            # One wide look-up may do the work of two, and two narrow ones the work of one.
            tool = self.tools[answer[i].call.tool]
            same = {j: call for j, call in enumerate(calls) if call.tool == tool.name and not call.rejection}
            if found := lookups.serving(tool, answer[i], same, self.comparer):
                pairs[i] = found
        near = self._near_misses(answer, calls, pairs)
        counterparts = assigned | {i: j for i, (j, _) in near.items()}
        learned = dict(aliases)
        for i, truth in enumerate(original):
            tool = self.tools[truth.call.tool]
            if tool.action and tool.simulated:
                made = calls[counterparts[i]] if i in counterparts else None
                for alias, actual in aliases_of(truth.call, made):
                    if alias in learned or alias.text != str(actual):
                        learned[alias] = actual
        return Matching(answer, pairs, near, learned)

    def _near_misses(
        self, answer: Sequence[ExpectedCall], calls: Sequence[Call], pairs: Mapping[int, Sequence[int]]
    ) -> dict[int, tuple[int, Sequence[Difference]]]:
        taken = {j for positions in pairs.values() for j in positions}
        candidates = [
            (i, j, list(self._differences(truth, calls, j)))
            for i, truth in enumerate(answer)
            for j, call in enumerate(calls)
            if i not in pairs and j not in taken and truth.call.tool == call.tool
        ]
        candidates.sort(key=lambda c: (answer[c[0]].spec.optional, bool(calls[c[1]].rejection), len(c[2])))
        near: dict[int, tuple[int, Sequence[Difference]]] = {}
        for i, j, differences in candidates:
            if i not in near and j not in taken:
                near[i] = (j, differences)
                taken.add(j)
        return near

    def _differences(self, truth: ExpectedCall, calls: Sequence[Call], at: int) -> Iterator[Difference]:
        tool, call = self.tools[truth.call.tool], calls[at]
        if call.rejection and (call.rejection is not Rejection.REFUSED or not truth.call.rejection):
            yield Difference(None, f"was refused: {call.error}")
        elif self._is_plain_lookup(truth):
            yield from lookups.shortfalls(tool, truth, call, self.comparer, lookups.out_of_sight(calls, at))
        else:
            yield from self.comparer.differences(tool, truth, call)
            if truth.call.rejection and not call.rejection:
                yield Difference(None, "succeeded, but was meant to be refused")

    def _is_plain_lookup(self, truth: ExpectedCall) -> bool:
        return not self.tools[truth.call.tool].action and not truth.call.rejection
