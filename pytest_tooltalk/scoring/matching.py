"""Pairs the assistant's calls with the expected ones."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json, scalars
from pytest_tooltalk.core.scenario import Answer, ExpectedCall
from pytest_tooltalk.scoring import lookups
from pytest_tooltalk.scoring.ids import Aliases, KnownIds, aliases_of, renamed
from pytest_tooltalk.tools.arguments import Comparer, Difference
from pytest_tooltalk.tools.assignment import assignment
from pytest_tooltalk.tools.rules import equal, has_rules_below, rule_at, settles

# To find the call that was meant for an expected one, no more than this many are compared in full.
_MOST_CANDIDATES = 4


class NearMiss(NamedTuple):
    call: int
    differences: Sequence[Difference]


@dataclass(frozen=True)
class Matching:
    answer: Answer
    """The expected calls, with the ids of the assistant's world."""
    pairs: Mapping[int, Sequence[int]]
    """From a position in `answer` to the calls that match it."""
    near: Mapping[int, NearMiss]
    """From an unmatched position in `answer` to the call that was meant for it."""
    aliases: Aliases
    """Those of earlier turns and of this one."""

    @property
    def useful(self) -> frozenset[int]:
        return frozenset(position for positions in self.pairs.values() for position in positions)


@dataclass(frozen=True)
class Matcher:
    """Holds the calls of one turn against answers."""

    tools: Mapping[str, Tool]
    calls: Sequence[Call]
    comparer: Comparer
    ours: KnownIds
    """The ground truth's world at the start of the turn."""
    theirs: KnownIds
    """The assistant's."""
    aliases: Aliases
    """From earlier turns."""
    ordered: bool = False
    allowed: Collection[str] = ()
    """Tools whose calls are never a mistake."""
    retriable: Collection[str] = ()
    """Tools whose refused attempts do no harm, such as a try before logging in."""

    def match(self, original: Answer) -> Matching:
        """Matches again while that teaches new ids, since one call may use the id that another was given."""
        answer = self._renamed(original, {})
        for _ in range(len(original) + 1):
            pairs = self._pairs(answer)
            near = self._near_misses(answer, pairs)
            taught = self._taught(original, pairs, near)
            answer, matched = self._renamed(original, taught), answer
            if answer == matched:
                break
        aliases = {old: new for each in (self.aliases, *taught.values()) for old, new in each.items()}
        return Matching(matched, pairs, near, aliases)

    def fits(self, expected: ExpectedCall, position: int) -> bool:
        call = self.calls[position]
        if expected.call.tool != call.tool:
            return False
        decisive = self._decisive.get(call.tool, ()) if not expected.spec.match else ()
        if any(_plainly_differ(expected.call.args.get(name), call.args.get(name)) for name in decisive):
            return False
        return not any(self._differences(expected, position))

    def _renamed(self, original: Answer, taught: Mapping[int, Aliases]) -> Answer:
        """An id stands for another only in the calls after the one that created it."""
        answer, aliases = [], dict(self.aliases)
        for i, expected in enumerate(original):
            answer.append(renamed(self.tools[expected.call.tool], expected, aliases, self.ours.tables))
            aliases = dict(taught.get(i, {})) | aliases if i in taught else aliases
        return tuple(answer)

    def _taught(
        self, original: Answer, pairs: Mapping[int, Sequence[int]], near: Mapping[int, NearMiss]
    ) -> dict[int, Aliases]:
        """By position in the answer, the ids that its call created. A near miss counts only for its rows."""
        taught: dict[int, Aliases] = {}
        for i, expected in enumerate(original):
            tool = self.tools[expected.call.tool]
            if not tool.action or expected.call.rejection:
                continue
            made = self.calls[pairs[i][0]] if i in pairs else self.calls[near[i].call] if i in near else None
            found = aliases_of(expected.call, made, self.ours, self.theirs).items()
            if kept := {old: new for old, new in found if old.text != str(new) and (i in pairs or old.table)}:
                taught[i] = kept
        return taught

    def _pairs(self, answer: Answer) -> dict[int, Sequence[int]]:
        calls = self.calls
        required_first = sorted(range(len(answer)), key=lambda i: answer[i].spec.optional)
        fits = cache(lambda i, j: self.fits(answer[i], j))
        pairs: dict[int, Sequence[int]] = {
            i: [j] for i, j in assignment(required_first, range(len(calls)), fits).items()
        }
        for i in (i for i in required_first if i not in pairs and self._is_plain_lookup(answer[i])):
            # One wide look-up may do the work of two, and two narrow ones the work of one.
            tool = self.tools[answer[i].call.tool]
            same = {j: call for j, call in enumerate(calls) if call.tool == tool.name and not call.error}
            if found := lookups.serving(tool, answer[i], same, self.comparer):
                pairs[i] = found
        return pairs

    def _near_misses(self, answer: Answer, pairs: Mapping[int, Sequence[int]]) -> dict[int, NearMiss]:
        """Pairs what is left by tool, those with the fewest differences first."""
        calls, near = self.calls, dict[int, NearMiss]()
        spare = set(range(len(calls))).difference(*pairs.values())
        while candidates := [
            (i, j, list(self._differences(expected, j)))
            for i, expected in enumerate(answer)
            if i not in pairs and i not in near
            for j in self._likeliest(i, expected, spare)
        ]:
            candidates.sort(
                key=lambda c: (answer[c[0]].spec.optional, bool(calls[c[1]].rejection), len(c[2]))
            )
            for i, j, differences in candidates:
                if i not in near and j in spare:
                    near[i] = NearMiss(j, differences)
                    spare.remove(j)
        return near

    def _likeliest(self, position: int, expected: ExpectedCall, spare: Collection[int]) -> list[int]:
        same = [j for j in spare if self.calls[j].tool == expected.call.tool]
        if len(same) > _MOST_CANDIDATES:
            args = expected.call.args.items()
            same.sort(key=lambda j: (sum(self.calls[j].args.get(k) != v for k, v in args), abs(j - position)))
        return sorted(same[:_MOST_CANDIDATES])

    def _differences(self, expected: ExpectedCall, at: int) -> Iterator[Difference]:
        tool, call = self.tools[expected.call.tool], self.calls[at]
        failed = call.rejection or (call.fault and not tool.action)
        if failed and (call.rejection is not Rejection.REFUSED or not expected.call.rejection):
            yield Difference(None, f"{'failed' if call.fault else 'was refused'}: {call.error}")
        elif self._is_plain_lookup(expected):
            unseen = lookups.out_of_sight(self.calls, at)
            yield from lookups.shortfalls(tool, expected, call, self.comparer, unseen)
        else:
            differs = False
            for difference in self.comparer.differences(tool, expected, call):
                differs = True
                yield difference
            if expected.call.rejection and not call.rejection:
                yield Difference(None, "succeeded, but was meant to be refused")
            elif not differs and (path := _other_target(expected, call)):
                yield Difference(None, f"changed {'.'.join(path)}, which the expected call leaves alone")

    def _is_plain_lookup(self, expected: ExpectedCall) -> bool:
        return not self.tools[expected.call.tool].action and not expected.call.rejection

    @cached_property
    def _decisive(self) -> dict[str, list[str]]:
        """By action, the arguments in which any difference is one. Checking them first saves work."""
        tools = (self.tools[name] for name in {call.tool for call in self.calls} if name in self.tools)
        return {
            tool.name: [
                name
                for name in tool.parameters.get("required", ())
                if tool.how(name) in (Compare.EXACT, Compare.TARGET)
                and name not in tool.resolvers
                and tool.parameters["properties"][name].get("format") not in ("date-time", "time")
                and "anyOf" not in tool.parameters["properties"][name]
            ]
            for tool in tools
            if tool.action
        }


def _plainly_differ(one: Json, other: Json) -> bool:
    return type(one) is type(other) and type(one) in (str, int) and one != other


def _other_target(expected: ExpectedCall, call: Call) -> tuple[str, ...] | None:
    """Arguments that count as the same, such as two similar titles, may still name different rows."""
    rules, args = expected.spec.match, expected.call.args
    differing = [(name,) for name in args | call.args if not equal(args.get(name), call.args.get(name))]
    ruled = (settles(rule_at(rules, path)) or has_rules_below(rules, path) for path in differing)
    if not differing or call.self_run or any(ruled):
        return None
    wanted, made = _existing(expected.call), _existing(call)
    rows = {change.path[:-1] for change in expected.call.changes}
    return min((path for path in made - wanted if wanted - made or path[:-1] not in rows), default=None)


def _existing(call: Call) -> set[tuple[str, ...]]:
    """The paths of what a call changed, apart from the rows that it added."""
    keys = set(scalars([call.args, call.result]))
    return {
        path
        for path, before, after in call.changes
        if before is not None or not (isinstance(after, dict) or path[-1] in keys)
    }
