"""Strict scoring: the assistant's calls must match the expected ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import is_action
from plugins_sim.values import value_at
from pytest_tooltalk.core.scenario import Answer
from pytest_tooltalk.core.verdict import Cause, Mistake, WorldDifference
from pytest_tooltalk.scoring import joining
from pytest_tooltalk.scoring.changes import Path, left_a_trace, took_effect, touches
from pytest_tooltalk.scoring.matching import Matcher, Matching
from pytest_tooltalk.scoring.worlds import Mismatch, WorldComparison
from pytest_tooltalk.tools.catalogues.updates import is_plain_update, is_update
from pytest_tooltalk.tools.rules import equal, equal_in_any_order


class Assessment(NamedTuple):
    """How the calls of a turn compare with one answer."""

    answer: Answer
    """As it was demanded: a call that need not be made is optional here."""
    matching: Matching
    mistakes: Sequence[Mistake]
    differences: Sequence[WorldDifference] = ()
    stopped_at_fault: bool = False
    """The answer leaves part of the request undone, as a fault allows."""


def assess_strictly(matcher: Matcher, answer: Answer) -> Assessment:
    """Holds the calls against the answer as they are, and failing that, with split updates joined."""
    tools, calls = matcher.tools, matcher.calls
    plain = _assess(matcher, answer)
    if not plain.mistakes:
        return plain
    wanted = joining.update_groups(tools, [expected.call for expected in answer])
    made = joining.update_groups(tools, calls)
    if len(wanted) == len(answer) and len(made) == len(calls):
        return plain
    whole = _assess(
        replace(matcher, calls=[joining.joined_update(tools, [calls[j] for j in group]) for group in made]),
        tuple(joining.joined_expected(tools, [answer[i] for i in group]) for group in wanted),
    )
    if whole.mistakes:
        return plain
    pairs = {i: [j for g in gs for j in made[g]] for w, gs in whole.matching.pairs.items() for i in wanted[w]}
    return Assessment(answer, Matching(plain.matching.answer, pairs, {}, whole.matching.aliases), [])


def is_excused(matcher: Matcher, position: int) -> bool:
    """Whether a call is no mistake, though it matches nothing."""
    call = matcher.calls[position]
    if call.tool in matcher.allowed or not is_action(matcher.tools, call):
        return True
    if call.rejection:
        return call.tool in matcher.retriable and not took_effect(call)
    # After a lost reply, trying again is harmless if it changes nothing more.
    lost = (each for each in matcher.calls[:position] if each.fault and not each.rejection)
    tool = matcher.tools.get(call.tool)
    # An id is not enough to go by: `assign_ticket` overwrites, but `charge_card` adds.
    updates = is_update if tool and tool.irreversible is False else is_plain_update
    overwrites = tool and updates(tool, call.args) and not tool.irreversible
    return not left_a_trace(call) and any(
        each.tool == call.tool and equal(each.args, call.args) and (overwrites or left_a_trace(each))
        for each in lost
    )


def _assess(matcher: Matcher, answer: Answer) -> Assessment:
    matching = matcher.match(answer)
    order = (
        _out_of_listed_order(matcher, matching)
        if matcher.ordered
        else _overwritten(matcher, answer, matching)
    )
    return Assessment(answer, matching, [*_unmatched(matcher, matching), *order])


def _unmatched(matcher: Matcher, matching: Matching) -> Iterator[Mistake]:
    calls, explained = matcher.calls, set(matching.useful)
    for i, expected in enumerate(matching.answer):
        tool, (j, differences) = expected.call.tool, matching.near.get(i, (None, ()))
        did_harm = j is not None and not calls[j].rejection and not is_excused(matcher, j)
        if i in matching.pairs or (expected.spec.optional and not did_harm):
            continue
        if j is None:
            yield Mistake(Cause.MISSING_CALL, f"{tool} was not called.", i)
            continue
        explained.add(j)
        for argument, why in differences:
            subject = f"{tool}: {argument}" if argument else tool
            cause = Cause.WRONG_ARGUMENT if argument else _cause_of(matcher, expected.call, calls[j])
            yield Mistake(cause, f"{subject} {why.rstrip('.')}.", i, j, argument)
    for j in range(len(calls)):
        if j not in explained and not is_excused(matcher, j):
            yield _unwanted(calls, j)


def _cause_of(matcher: Matcher, expected: Call, call: Call) -> Cause:
    """The right call can go wrong too: by a fault, or because one that it needs was left out."""
    if call.rejection is Rejection.UNREADABLE:
        return Cause.MALFORMED_CALL
    had_no_effect = call.error or not is_action(matcher.tools, call)
    is_right = call.fault or equal(call.args, expected.args)
    return Cause.MISSING_CALL if is_right and had_no_effect else Cause.WRONG_ARGUMENT


def _unwanted(calls: Sequence[Call], position: int) -> Mistake:
    call = calls[position]
    match call.rejection:
        case Rejection.UNKNOWN_TOOL:
            return Mistake(Cause.INVENTED_TOOL, str(call.error), call=position)
        case Rejection.UNREADABLE:
            subject = f"{call.tool} was attempted. " if call.tool else ""
            return Mistake(Cause.MALFORMED_CALL, f"{subject}{call.error}", call=position)
        case Rejection.REFUSED if took_effect(call):
            changed = ".".join(call.changes[0].path)
            message = f"{call.tool} changed {changed} before it was refused: {call.error}"
            return Mistake(Cause.EXTRA_ACTION, message, call=position)
        case Rejection.REFUSED:
            message = f"{call.tool} was not asked for. It was attempted, and refused: {call.error}"
            return Mistake(Cause.EXTRA_ACTION, message, call=position)
    done = (each for each in calls[:position] if each.tool == call.tool and not each.rejection)
    what = (
        " a second time" if any(equal(each.args, call.args) for each in done) else ", but was not asked for"
    )
    return Mistake(Cause.EXTRA_ACTION, f"{call.tool} took effect{what}.", call=position)


def _out_of_listed_order(matcher: Matcher, matching: Matching) -> Iterator[Mistake]:
    """For `ordered`. A look-up that was made twice may count in either place."""
    calls, last = matcher.calls, -1
    for i, (first, *others) in sorted(matching.pairs.items()):
        expected = matching.answer[i]
        later = (
            j for j in range(last + 1, len(calls)) if j in matching.useful or not left_a_trace(calls[first])
        )
        found = next((j for j in later if j in (first, *others) or matcher.fits(expected, j)), None)
        if found is not None:
            last = found
        elif first != last and not (expected.spec.optional and is_excused(matcher, first)):
            message = f"{calls[first].tool} came before {calls[last].tool}, and the turn is `ordered`."
            yield Mistake(Cause.WRONG_ORDER, message, i, first)


def _overwritten(matcher: Matcher, answer: Answer, matching: Matching) -> Iterator[Mistake]:
    """Otherwise order matters only where it decides what a value of the world ends as."""
    calls = matcher.calls
    pairs = [(i, js[0]) for i, js in sorted(matching.pairs.items()) if is_action(matcher.tools, calls[js[0]])]
    swapped = [(one, other) for one, other in combinations(pairs, 2) if one[1] > other[1]]
    if not swapped or any(calls[j].self_run for _, j in pairs):
        return
    order = sorted(j for _, j in pairs)
    worlds = WorldComparison(matcher, [answer[i] for i, _ in pairs], [calls[j] for j in order])
    made = dict(zip(order, worlds.theirs.calls, strict=True))
    sides = {(i, j): (right, made[j]) for (i, j), right in zip(pairs, worlds.ours.calls, strict=True)}
    verbatim = all(equal(matching.answer[i].call.args, calls[j].args) for i, j in pairs)
    for mismatch in (each for each in worlds.mismatches() if not equal_in_any_order(each.want, each.got)):
        # New rows of one table that were made in another order may differ in a running balance.
        adders = {at for at, (right, _) in sides.items() if _adds_beside(worlds, right, mismatch.place.ours)}
        is_running = any(adders.issuperset(both) for both in swapped)
        for one, other in (both for both in swapped if not adders.issuperset(both)):
            if _is_due_to_order(mismatch, sides[one], sides[other], only_cause=verbatim and not is_running):
                message = (
                    f"{calls[other[1]].tool} came before {calls[one[1]].tool}, "
                    f"which leaves {'.'.join(mismatch.shown().path)} with another value."
                )
                yield Mistake(Cause.WRONG_ORDER, message, *other)
                return


def _is_due_to_order(mismatch: Mismatch, *swapped: tuple[Call, Call], only_cause: bool) -> bool:
    """Whether both calls wrote the value, or one wrote what the other had changed, such as an address.

    Each of the two `swapped` is an expected call and its match. Where order is the `only_cause` left, a value
    that was worked out counts too, such as a total before a discount. Two texts may just be random.
    """
    (ours, theirs), *values = mismatch
    bystanders = [right for right, call in swapped if not (touches(right, ours) or touches(call, theirs))]
    if len(bystanders) != 1:
        return not bystanders
    if swapped[0][0].tool == swapped[1][0].tool or not left_a_trace(bystanders[0]):
        return False
    is_copied = any(change[1:] in (tuple(values), tuple(values[::-1])) for change in bystanders[0].changes)
    return is_copied or (only_cause and not all(isinstance(each, str) for each in values))


def _adds_beside(worlds: WorldComparison, call: Call, path: Path) -> bool:
    """Whether `path` is a field of a new row, in a table or a list to which `call` added one."""
    for changed, before, after in call.changes:
        if before is None and isinstance(after, dict) and path[: len(changed) - 1] == changed[:-1]:
            if path[len(changed) :] and value_at(worlds.start, path[: len(changed)]) is None:
                return True
        elif isinstance(after, list) and path[: len(changed)] == changed and path[len(changed) + 1 :]:
            old = value_at(worlds.start, changed) or []
            if len(after) > len(before or []) and path[len(changed)] not in map(str, range(len(old))):
                return True
    return False
