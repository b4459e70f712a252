"""Outcome scoring: the calls match the expected ones, or leave the world as those do."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import Tool
from plugins_sim.values import Json, scalars
from pytest_tooltalk.core.conversation import TurnSpec
from pytest_tooltalk.core.scenario import Answer, ExpectedCall
from pytest_tooltalk.core.verdict import Cause, Mistake
from pytest_tooltalk.scoring import joining
from pytest_tooltalk.scoring.ids import name_words
from pytest_tooltalk.scoring.matching import Matcher, Matching, NearMiss
from pytest_tooltalk.scoring.strict import Assessment, assess_strictly, is_excused
from pytest_tooltalk.scoring.worlds import WorldComparison, changes_anything
from pytest_tooltalk.tools.rules import equal

# For a tool that does not say: what reaches a person or moves money cannot be taken back.
_IRREVERSIBLE_VERBS = {
    *("send", "email", "mail", "message", "notify", "post", "publish", "invite", "share", "forward", "reply"),
    *("pay", "charge", "refund", "transfer", "wire", "withdraw", "buy", "sell", "purchase", "deploy"),
}


def assess_outcome(turn: TurnSpec, matcher: Matcher, answer: Answer) -> Assessment:
    answer = _demanded(turn, matcher.tools, answer)
    refused = {call.tool for call in matcher.calls if call.rejection is Rejection.REFUSED}
    matcher = replace(matcher, retriable={*matcher.retriable, *refused})
    plain = _assess(matcher, answer)
    groups = joining.message_groups(matcher.tools, matcher.calls, answer) if plain.mistakes else []
    if not any(len(group) > 1 for group in groups):
        return plain
    calls = [joining.joined_message(matcher.tools, [matcher.calls[j] for j in group]) for group in groups]
    whole = _assess(replace(matcher, calls=calls), answer)
    if whole.mistakes:
        return plain
    pairs = {i: [j for g in gs for j in groups[g]] for i, gs in whole.matching.pairs.items()}
    return whole._replace(matching=replace(whole.matching, pairs=pairs, near={}))


def can_be_taken_back(tools: Mapping[str, Tool], call: Call) -> bool:
    """Whether the state shows all that `call` did, so that later calls could undo it."""
    if not (tool := tools.get(call.tool)) or not tool.action or not changes_anything([call]):
        return False
    if tool.irreversible is None:
        return _IRREVERSIBLE_VERBS.isdisjoint(name_words(tool.name)[:1])
    return not tool.irreversible


def _demanded(turn: TurnSpec, tools: Mapping[str, Tool], answer: Answer) -> Answer:
    """Look-ups and refused attempts are advisory, unless nothing else shows that the turn was dealt with."""

    def is_action(expected: ExpectedCall) -> bool:
        return tools[expected.call.tool].action and not expected.spec.optional

    def is_effective(expected: ExpectedCall) -> bool:
        return is_action(expected) and (not expected.call.rejection or bool(expected.call.fault))

    if turn.reply or any(map(is_effective, answer)):
        kept = is_effective
    elif any(map(is_action, answer)):
        kept = is_action
    else:
        return answer
    return tuple(
        each
        if kept(each) or each.spec.required or each.call.fault or turn.ordered
        else replace(each, spec=replace(each.spec, optional=True))
        for each in answer
    )


def _assess(matcher: Matcher, answer: Answer) -> Assessment:
    by_calls = assess_strictly(matcher, answer)
    if not by_calls.mistakes:
        return by_calls
    matching, calls = by_calls.matching, matcher.calls
    actions = [j for j, call in enumerate(calls) if not call.rejection and not is_excused(matcher, j)]
    counted = [
        i
        for i, each in enumerate(answer)
        if matcher.tools[each.call.tool].action and each.call.tool not in matcher.allowed
        if not each.spec.optional
        or i in matching.pairs
        or (i in matching.near and matching.near[i].call in actions)
    ]
    # What cannot be taken back was compared as a call, so its own rows need no second look.
    settled = {
        i: js
        for i, js in matching.pairs.items()
        if all(_only_adds_for_good(matcher.tools, calls[j]) for j in js)
    }
    worlds = WorldComparison(
        matcher,
        [answer[i] for i in counted if i not in settled],
        [calls[j] for j in actions if not any(j in js for js in settled.values())],
    )
    differences = [] if any(call.self_run for call in calls) else worlds.differences()
    open_to_doubt = [each for each in by_calls.mistakes if _state_decides(matcher, by_calls, each)]
    missing = [answer[each.expected].call for each in open_to_doubt if each.expected is not None]
    if missing and not worlds.expects_change():
        return by_calls
    if differences:
        return by_calls._replace(
            mistakes=_explained(by_calls.mistakes, open_to_doubt), differences=differences
        )
    if certain := [each for each in by_calls.mistakes if each not in open_to_doubt]:
        return by_calls._replace(mistakes=certain)
    return Assessment(answer, _by_another_route(matching, counted, actions, worlds), [])


def _only_adds_for_good(tools: Mapping[str, Tool], call: Call) -> bool:
    return not can_be_taken_back(tools, call) and all(change.before is None for change in call.changes)


def _state_decides(matcher: Matcher, by_calls: Assessment, mistake: Mistake) -> bool:
    """Whether equal worlds would show that a difference between the calls is no mistake."""
    tools = matcher.tools
    expected = None if mistake.expected is None else by_calls.answer[mistake.expected]
    call = None if mistake.call is None else matcher.calls[mistake.call]
    if any(each.self_run for each in matcher.calls) or (matcher.ordered and expected):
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
    if tool.current:
        return not joining.changed_fields(tool, call)
    return any(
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


def _explained(mistakes: Sequence[Mistake], open_to_doubt: Sequence[Mistake]) -> Sequence[Mistake]:
    """Where the assistant took another route, its calls are not the mistake: what they led to is."""
    causes = {each.cause for each in open_to_doubt}
    if Cause.EXTRA_ACTION not in causes or len(causes) == 1:
        return mistakes
    summary = Mistake(Cause.WRONG_OUTCOME, "The world does not end as the ground truth leaves it.")
    return [*(each for each in mistakes if each not in open_to_doubt), summary]


def _by_another_route(
    matching: Matching, counted: Sequence[int], actions: Sequence[int], worlds: WorldComparison
) -> Matching:
    """The unmatched actions, taken together, stand for the unmatched expected ones."""
    others = [j for j in actions if j not in matching.useful]
    pairs = {i: others for i in counted if i not in matching.pairs and not matching.answer[i].call.rejection}
    near: dict[int, NearMiss] = {}
    return Matching(
        matching.answer, {**matching.pairs, **pairs}, near, {**matching.aliases, **worlds.aliases()}
    )
