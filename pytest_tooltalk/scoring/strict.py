"""Strict scoring: the assistant's calls must match the expected ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import is_action
from plugins_sim.values import Json
from pytest_tooltalk.core.scenario import Answer
from pytest_tooltalk.core.verdict import Cause, Mistake, WorldDifference
from pytest_tooltalk.scoring import joining
from pytest_tooltalk.scoring.matching import Matcher, Matching
from pytest_tooltalk.tools.catalogues.updates import is_update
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
        return call.tool in matcher.retriable
    # After a lost reply, trying again is harmless if it changes nothing more.
    lost = (each for each in matcher.calls[:position] if each.fault and not each.rejection)
    return any(
        (each.tool == call.tool and equal(each.args, call.args))
        and (is_update(matcher.tools[call.tool], call.args) or (each.changes and not call.changes))
        for each in lost
    )


def _assess(matcher: Matcher, answer: Answer) -> Assessment:
    matching = matcher.match(answer)
    order = _out_of_listed_order if matcher.ordered else _overwritten
    return Assessment(answer, matching, [*_unmatched(matcher, matching), *order(matcher, matching)])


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
        cause = Cause.MALFORMED_CALL if calls[j].rejection is Rejection.UNREADABLE else Cause.WRONG_ARGUMENT
        for argument, why in differences:
            subject = f"{tool}: {argument}" if argument else tool
            yield Mistake(
                Cause.MISSING_CALL if calls[j].fault and not argument else cause,
                f"{subject} {why.rstrip('.')}.",
                i,
                j,
                argument,
            )
    for j, call in enumerate(calls):
        if j not in explained and not is_excused(matcher, j):
            yield _unwanted(call, j)


def _unwanted(call: Call, position: int) -> Mistake:
    match call.rejection:
        case Rejection.UNKNOWN_TOOL:
            return Mistake(Cause.INVENTED_TOOL, str(call.error), call=position)
        case Rejection.UNREADABLE:
            subject = f"{call.tool} was attempted. " if call.tool else ""
            return Mistake(Cause.MALFORMED_CALL, f"{subject}{call.error}", call=position)
        case Rejection.REFUSED:
            message = f"{call.tool} was not asked for. It was attempted, and refused: {call.error}"
            return Mistake(Cause.EXTRA_ACTION, message, call=position)
    return Mistake(Cause.EXTRA_ACTION, f"{call.tool} took effect, but was not asked for.", call=position)


def _out_of_listed_order(matcher: Matcher, matching: Matching) -> Iterator[Mistake]:
    """For `ordered`. A call that was made twice may count in either place."""
    calls, last = matcher.calls, -1
    for i, (first, *others) in sorted(matching.pairs.items()):
        expected = matching.answer[i]
        later = (j for j in range(last + 1, len(calls)) if j in (first, *others) or matcher.fits(expected, j))
        if (found := next(later, None)) is not None:
            last = found
        elif first != last and not (
            expected.spec.optional and is_excused(matcher, first) and not expected.spec.required
        ):
            message = f"{calls[first].tool} came before {calls[last].tool}, and the turn is `ordered`."
            yield Mistake(Cause.WRONG_ORDER, message, i, first)


def _overwritten(matcher: Matcher, matching: Matching) -> Iterator[Mistake]:
    """Otherwise order matters only where two calls write one value, and decides what it ends as."""
    calls, expected = matcher.calls, [each.call for each in matching.answer]
    for (i, (j, *_)), (later_i, (later_j, *_)) in combinations(sorted(matching.pairs.items()), 2):
        if later_j > j:
            continue
        shared = {c.path for c in expected[i].changes} & {c.path for c in expected[later_i].changes}
        for path in sorted(shared):
            if not equal_in_any_order(_last_written(expected, path), _last_written(calls, path)):
                message = (
                    f"{calls[later_j].tool} came before {calls[j].tool}, "
                    f"which leaves {'.'.join(path)} with another value."
                )
                yield Mistake(Cause.WRONG_ORDER, message, later_i, later_j)
                break


def _last_written(calls: Sequence[Call], path: tuple[str, ...]) -> Json:
    return next((c.after for call in reversed(calls) for c in call.changes if c.path == path), None)
