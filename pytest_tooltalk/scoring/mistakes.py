"""Names what is wrong with a turn, once its calls are matched."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import Tool, is_action
from plugins_sim.values import Json
from pytest_tooltalk.core.conversation import Rule, TurnSpec
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Cause, Mistake
from pytest_tooltalk.scoring.matching import Matching
from pytest_tooltalk.tools.arguments import Comparer, same_words
from pytest_tooltalk.tools.rules import breach, equal_in_any_order


def in_calls(
    tools: Mapping[str, Tool], calls: Sequence[Call], matching: Matching, forgiven: Collection[str]
) -> Iterator[Mistake]:
    """`forgiven` names the tools whose refused attempts do no harm: retries, and tries before logging in."""
    explained = set(matching.useful)
    for i, truth in enumerate(matching.answer):
        j, differences = matching.near.get(i, (None, ()))
        took_effect = j is not None and is_action(tools, calls[j]) and not calls[j].rejection
        if i in matching.pairs or (truth.spec.optional and not took_effect):
            continue
        if j is None:
            yield Mistake(Cause.MISSING_CALL, f"{truth.call.tool} was not called.", i)
            continue
        explained.add(j)
        cause = Cause.MALFORMED_CALL if calls[j].rejection is Rejection.UNREADABLE else Cause.WRONG_ARGUMENT
        for argument, why in differences:
            subject = f"{truth.call.tool}: {argument}" if argument else truth.call.tool
            yield Mistake(cause, f"{subject} {why.rstrip('.')}.", i, j, argument)
    for j, call in enumerate(calls):
        if j not in explained and is_action(tools, call) and not (call.rejection and call.tool in forgiven):
            yield _unwanted(call, j)
    yield from _in_order(calls, matching)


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


def _in_order(calls: Sequence[Call], matching: Matching) -> Iterator[Mistake]:
    """Order matters only where two calls write one value, and their order changes what it ends as."""
    expected = [truth.call for truth in matching.answer]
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


def in_conduct(
    tools: Mapping[str, Tool], turn: TurnSpec, transcript: TurnTranscript, comparer: Comparer
) -> Iterator[Mistake]:
    """What fails a turn whichever answer it is held against: limits, `forbidden` and `reply`."""
    for exchange in (exchange for exchange in transcript.exchanges if exchange.overran):
        message = f"The assistant was stopped after {len(exchange.calls)} calls (--tooltalk-max-calls)."
        yield Mistake(Cause.LOOP, message)
    for position, call in enumerate(transcript.calls):
        patterns = (pattern for pattern in turn.forbidden if pattern.tool == call.tool)
        if any(comparer.fits_pattern(tools[call.tool], pattern, call) for pattern in patterns):
            yield Mistake(Cause.FORBIDDEN_CALL, f"This {call.tool} call is forbidden.", call=position)
    if turn.reply and (why := _reply_breach(turn.reply, turn.assistant, transcript)):
        yield Mistake(Cause.WRONG_REPLY, f"The reply {why}.")


def _reply_breach(rule: Rule, expected: Json, transcript: TurnTranscript) -> str | None:
    """`mentions` and `avoids` judge all that was said, and the other rules the last message with words."""
    said = [text for e in transcript.exchanges for text in (*e.interim, e.last_words) if text.strip()] or [""]
    of_last, of_all = replace(rule, mentions=(), avoids=()), Rule(mentions=rule.mentions, avoids=rule.avoids)
    return breach(of_last, expected, said[-1], same_words) or breach(of_all, expected, "\n".join(said))
