"""Outcome scoring: the calls match the expected ones, or leave the world as those do."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import Tool
from plugins_sim.values import Json, scalars
from pytest_tooltalk.core.conversation import TurnSpec
from pytest_tooltalk.core.scenario import Answer
from pytest_tooltalk.core.verdict import Cause, Mistake
from pytest_tooltalk.scoring import joining
from pytest_tooltalk.scoring.ids import name_words
from pytest_tooltalk.scoring.matching import Matcher, Matching
from pytest_tooltalk.scoring.strict import Assessment, assess_strictly, is_excused
from pytest_tooltalk.scoring.worlds import WorldComparison
from pytest_tooltalk.tools.rules import equal

# For a tool that does not say: what reaches a person or moves money cannot be taken back.
_IRREVERSIBLE_VERBS = {
    *("send", "email", "mail", "message", "notify", "post", "publish", "invite", "share", "forward", "reply"),
    *("pay", "charge", "refund", "transfer", "wire", "withdraw", "buy", "sell", "purchase", "deploy"),
}


def assess_outcome(turn: TurnSpec, matcher: Matcher, answer: Answer) -> Assessment:
    refused = {call.tool for call in matcher.calls if call.rejection is Rejection.REFUSED}
    matcher = replace(matcher, retriable={*matcher.retriable, *refused})
    failures = []
    for demanded in _demands(turn, matcher, answer):
        assessment = _with_messages_joined(matcher, _assess(matcher, demanded))
        if not assessment.mistakes:
            return assessment
        failures.append(assessment)
    return failures[0]


def can_be_taken_back(tools: Mapping[str, Tool], call: Call) -> bool:
    """Whether the state shows all that `call` did, so that later calls could undo it."""
    if not (tool := tools.get(call.tool)) or not tool.action or not call.changes:
        return False
    if tool.irreversible is None:
        return _IRREVERSIBLE_VERBS.isdisjoint(name_words(tool.name)[:1])
    return not tool.irreversible


def _demands(turn: TurnSpec, matcher: Matcher, answer: Answer) -> Iterator[Answer]:
    """The answer with its advisory calls made optional, in each of the ways that would do.

    Calls that change nothing are advisory: look-ups, refused attempts, and updates to the present value. But
    with no real action and no `reply` rule, only they can tell a right turn from doing nothing.
    """
    tools, listed = matcher.tools, [each for each in answer if not each.spec.optional]
    actions = [each for each in listed if tools[each.call.tool].action]
    lookups = [each for each in listed if not tools[each.call.tool].action]
    attempts = [each for each in actions if each.call.rejection and not each.call.fault]
    restated = [each for each in actions if _restates(tools[each.call.tool], each.call)]
    effective = [each for each in actions if each not in attempts and each not in restated]
    if turn.ordered or not listed:
        choices = [listed]
    elif turn.reply or effective:
        choices = [effective]
    else:
        has_looked = bool(restated) and not attempts and any(not call.rejection for call in matcher.calls)
        choices = [[]] if has_looked else [each for each in (actions, lookups) if each]
    for kept in choices:
        yield tuple(
            each
            if each in kept or each.spec.required or each.call.fault
            else replace(each, spec=replace(each.spec, optional=True))
            for each in answer
        )


def _restates(tool: Tool, call: Call) -> bool:
    return bool(tool.current) and not (call.rejection or call.changes or joining.changed_fields(tool, call))


def _with_messages_joined(matcher: Matcher, plain: Assessment) -> Assessment:
    """`plain`, unless it fails only because one message was sent in parts."""
    tools, calls = matcher.tools, matcher.calls
    if not plain.mistakes or len(groups := joining.message_groups(tools, calls, plain.answer)) == len(calls):
        return plain
    joined = [joining.joined_message(tools, [calls[j] for j in group]) for group in groups]
    whole = _assess(replace(matcher, calls=joined), plain.answer)
    if whole.mistakes:
        return plain
    pairs = {i: [j for g in gs for j in groups[g]] for i, gs in whole.matching.pairs.items()}
    return whole._replace(matching=replace(whole.matching, pairs=pairs, near={}))


def _assess(matcher: Matcher, answer: Answer) -> Assessment:
    by_calls = assess_strictly(matcher, answer)
    # The state does not show what an agent did by itself.
    if not by_calls.mistakes or any(call.self_run for call in matcher.calls):
        return by_calls
    tools, calls, matching = matcher.tools, matcher.calls, by_calls.matching
    made = [j for j, call in enumerate(calls) if not call.rejection and not is_excused(matcher, j)]
    attempted = {*matching.pairs, *(i for i, near in matching.near.items() if near.call in made)}
    wanted = [
        i
        for i, each in enumerate(answer)
        if tools[each.call.tool].action and each.call.tool not in matcher.allowed
        if not each.call.rejection and (not each.spec.optional or i in attempted)
    ]
    # A message that matched as a call needs no second look at the row that it added.
    sent = {
        i: js for i, js in matching.pairs.items() if all(_only_adds_for_good(tools, calls[j]) for j in js)
    }
    worlds = WorldComparison(
        matcher,
        [answer[i] for i in wanted if i not in sent],
        [calls[j] for j in made if not any(j in js for js in sent.values())],
    )
    doubtful = [each for each in by_calls.mistakes if _state_decides(matcher, answer, each)]
    if not worlds.expects_change() and any(each.cause is Cause.MISSING_CALL for each in doubtful):
        return by_calls  # The expected calls undo each other, so doing nothing would leave the same world.
    if differences := worlds.differences():
        return by_calls._replace(mistakes=_explained(by_calls.mistakes, doubtful), differences=differences)
    if certain := [each for each in by_calls.mistakes if each not in doubtful]:
        return by_calls._replace(mistakes=certain)
    # The unmatched actions, taken together, stand for the unmatched expected ones.
    others = [j for j in made if j not in matching.useful]
    pairs = {**dict.fromkeys(wanted, others), **matching.pairs}
    return Assessment(
        answer, Matching(matching.answer, pairs, {}, {**matching.aliases, **worlds.aliases()}), []
    )


def _only_adds_for_good(tools: Mapping[str, Tool], call: Call) -> bool:
    only_adds = bool(call.changes) and all(change.before is None for change in call.changes)
    return only_adds and not can_be_taken_back(tools, call)


def _state_decides(matcher: Matcher, answer: Answer, mistake: Mistake) -> bool:
    """Whether equal worlds would show that a difference between the calls is no mistake."""
    tools = matcher.tools
    expected = None if mistake.expected is None else answer[mistake.expected]
    call = None if mistake.call is None else matcher.calls[mistake.call]
    if matcher.ordered and expected:
        return False
    if mistake.cause is Cause.WRONG_ORDER:
        return True
    if expected and (expected.spec.required or not can_be_taken_back(tools, expected.call)):
        return False
    if call is None or call.rejection:
        return expected is not None
    if not can_be_taken_back(tools, call):
        return expected is None and _changes_nothing(matcher, call)
    return not (expected and mistake.argument) or _is_stored(mistake.argument, expected.call, call)


def _changes_nothing(matcher: Matcher, call: Call) -> bool:
    """An action with no trace in the state is harmless if it only set again what was already so."""
    if call.changes or not (tool := matcher.tools.get(call.tool)):
        return False
    return _restates(tool, call) or any(
        each.tool == call.tool and equal(each.args, call.args) and can_be_taken_back(matcher.tools, each)
        for each in matcher.calls
    )


def _is_stored(argument: str, *calls: Call) -> bool:
    """Whether the state shows an argument, as it shows a new address but not `notify: true`."""
    for call in calls:
        stored = {
            _bare(text)
            for change in call.changes
            for text in (*change.path, *_keys_and_values([change.before, change.after]))
        }
        values = [value for value in scalars(call.args.get(argument)) if value not in ("True", "False")]
        if _bare(argument.removeprefix("new_")) in stored or any(_bare(value) in stored for value in values):
            return True
    return False


def _keys_and_values(value: Json) -> list[str]:
    if isinstance(value, dict):
        return [*value, *_keys_and_values(list(value.values()))]
    return (
        [text for item in value for text in _keys_and_values(item)]
        if isinstance(value, list)
        else [str(value)]
    )


def _bare(text: str) -> str:
    return re.sub(r"\.0$|[\W_]", "", text).casefold()


def _explained(mistakes: Sequence[Mistake], doubtful: Sequence[Mistake]) -> Sequence[Mistake]:
    """Where the assistant took another route, its calls are not the mistake: what they led to is."""
    causes = {each.cause for each in doubtful}
    if Cause.EXTRA_ACTION not in causes or len(causes) == 1:
        return mistakes
    summary = Mistake(Cause.WRONG_OUTCOME, "The world does not end as the ground truth leaves it.")
    return [*(each for each in mistakes if each not in doubtful), summary]
