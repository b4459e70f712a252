"""Outcome scoring: the calls match the expected ones, or leave the world as those do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product, takewhile

from plugins_sim.call import Call, Rejection
from plugins_sim.tool import Tool, is_action
from plugins_sim.values import value_at
from pytest_tooltalk.core.conversation import TurnSpec
from pytest_tooltalk.core.scenario import Answer
from pytest_tooltalk.core.verdict import Cause, Mistake
from pytest_tooltalk.scoring import joining
from pytest_tooltalk.scoring.changes import left_a_trace, tables_after, took_effect, written_values
from pytest_tooltalk.scoring.ids import KnownIds, name_words, named_values
from pytest_tooltalk.scoring.matching import Matcher, Matching
from pytest_tooltalk.scoring.strict import Assessment, assess_strictly, is_excused
from pytest_tooltalk.scoring.unstored import unstored_arguments
from pytest_tooltalk.scoring.worlds import WorldComparison
from pytest_tooltalk.tools.catalogues.updates import function_updates
from pytest_tooltalk.tools.rules import equal

# For a tool that does not say: what reaches a person or moves money cannot be taken back. The nouns count
# only at the start of a name, since `draft_email` sends none.
_IRREVERSIBLE_NOUNS = {"email", "mail", "message", "post", "share", "forward", "reply"}
_IRREVERSIBLE = {
    *("send", "notify", "publish", "invite", "deploy", "pay", "payment", "charge", "refund", "transfer"),
    *("wire", "withdraw", "buy", "sell", "purchase"),
}
_EDITING = {"set", "update", "edit", "modify", "change", "add", "remove", "delete", "cancel", "schedule"}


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
    if not (tool := tools.get(call.tool)) or not tool.action or not left_a_trace(call):
        return False
    if tool.irreversible is not None:
        return not tool.irreversible
    words = name_words(tool.name)
    return words[0] in _EDITING or (words[0] not in _IRREVERSIBLE_NOUNS and _IRREVERSIBLE.isdisjoint(words))


def _demands(turn: TurnSpec, matcher: Matcher, answer: Answer) -> Iterator[Answer]:
    """The answer with its advisory calls made optional, in each of the ways that would do.

    Calls that change nothing are advisory: look-ups, refused attempts, and updates to the present value. But
    with no real action and no `reply` rule, only they can tell a right turn from doing nothing.
    """
    tools, listed = matcher.tools, [each for each in answer if not each.spec.optional]
    actions = [each for each in listed if tools[each.call.tool].action]
    lookups = [each for each in listed if not tools[each.call.tool].action]
    attempts = [each for each in actions if each.call.rejection and not each.call.fault]
    right = [each.call for each in answer]
    restated = [each for each in actions if _restates(tools[each.call.tool], each.call, matcher.ours, right)]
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


def _restates(tool: Tool, call: Call, world: KnownIds, calls: Sequence[Call]) -> bool:
    """Whether an update, which is one of `calls`, only set what its row already held."""
    if call.rejection or left_a_trace(call):
        return False
    if tool.current:
        return not joining.changed_fields(tool, call)
    if not (tool.simulated and function_updates(tool.name)) or tool.irreversible:
        return False
    tables = tables_after(world.tables, takewhile(lambda each: each is not call, calls))
    for table, target in product(tables, call.args):
        row = value_at(tables, (table, str(call.args[target])))
        fields = {name.removeprefix("new_"): value for name, value in call.args.items() if name != target}
        if fields and isinstance(row, dict) and set(named_values(fields)) <= set(named_values(row)):
            return True
    return False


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
    tools, calls, matching = matcher.tools, matcher.calls, by_calls.matching
    actions = [j for j, call in enumerate(calls) if is_action(tools, call) and took_effect(call)]
    # The state does not show what an agent did by itself.
    if not by_calls.mistakes or any(calls[j].self_run for j in actions):
        return by_calls
    made = [j for j in actions if not is_excused(matcher, j)]
    listed = [
        i
        for i, each in enumerate(answer)
        if tools[each.call.tool].action and each.call.tool not in matcher.allowed
        if not each.call.rejection or (i in matching.pairs and took_effect(each.call))
    ]
    attempted = {*matching.pairs, *(i for i, near in matching.near.items() if near.call in made)}
    wanted = [i for i in listed if not answer[i].spec.optional or i in attempted]
    first = _by_worlds(matcher, by_calls, wanted, made)
    # Another route may also have done what was optional, or have used a tool that is merely allowed.
    others = (
        _by_worlds(matcher, by_calls, *choice)
        for choice in ((listed, made), (wanted, actions))
        if first.mistakes and choice != (wanted, made)
    )
    return next((each for each in others if not each.mistakes), first)


def _by_worlds(matcher: Matcher, by_calls: Assessment, wanted: list[int], made: list[int]) -> Assessment:
    """Holds what the calls at `made` did against what the expected ones at `wanted` do."""
    answer, matching, calls = by_calls.answer, by_calls.matching, matcher.calls
    others = [j for j in made if j not in matching.useful]
    sent = {i: js for i, js in matching.pairs.items() if _is_settled(matcher, answer[i].call, js, others)}
    worlds = WorldComparison(
        matcher,
        [answer[i] for i in wanted if i not in sent],
        [calls[j] for j in made if not any(j in js for js in sent.values())],
    )
    doubtful = [each for each in by_calls.mistakes if _state_decides(matcher, answer, each)]
    is_missing = any(each.cause is Cause.MISSING_CALL for each in doubtful)
    if is_missing and not worlds.expects_change():
        return by_calls  # The expected calls undo each other, so doing nothing would leave the same world.
    if differences := [each.shown() for each in worlds.mismatches()]:
        return by_calls._replace(mistakes=_explained(by_calls.mistakes, doubtful), differences=differences)
    certain = [each for each in by_calls.mistakes if each not in doubtful]
    if certain := certain or list(unstored_arguments(matcher, answer, doubtful)):
        return by_calls._replace(mistakes=certain)
    # The unmatched actions, taken together, stand for the unmatched expected ones.
    pairs = {**dict.fromkeys(wanted, others), **matching.pairs}
    aliases = {**matching.aliases, **worlds.aliases()}
    return Assessment(answer, Matching(matching.answer, pairs, {}, aliases), [])


def _is_settled(matcher: Matcher, expected: Call, positions: Sequence[int], others: Sequence[int]) -> bool:
    """A message that matched in other words needs no second look at the row that it added.

    It does if that row holds what one of the `others` wrote, such as an address that was later changed back.
    """
    for call in (matcher.calls[j] for j in positions):
        only_adds = bool(call.changes) and all(change.before is None for change in call.changes)
        if not only_adds or can_be_taken_back(matcher.tools, call) or equal(call.args, expected.args):
            return False
        unexpected = _texts_written(call) - _texts_written(expected)
        if any(unexpected & _texts_written(matcher.calls[j]) for j in others):
            return False
    return True


def _texts_written(call: Call) -> set[str]:
    return {value for _, value in written_values(call) if isinstance(value, str)}


def _state_decides(matcher: Matcher, answer: Answer, mistake: Mistake) -> bool:
    """Whether equal worlds could show that a difference between the calls is no mistake."""
    tools = matcher.tools
    expected = None if mistake.expected is None else answer[mistake.expected]
    call = None if mistake.call is None else matcher.calls[mistake.call]
    if matcher.ordered and expected:
        return False
    if mistake.cause is Cause.WRONG_ORDER:
        return True
    if expected and (expected.spec.required or not can_be_taken_back(tools, expected.call)):
        return False
    if call is None or not took_effect(call):
        return expected is not None
    return can_be_taken_back(tools, call) or (expected is None and _changes_nothing(matcher, call))


def _changes_nothing(matcher: Matcher, call: Call) -> bool:
    """An action with no trace in the state is harmless if it only set again what was already so."""
    if left_a_trace(call) or not (tool := matcher.tools.get(call.tool)):
        return False
    return _restates(tool, call, matcher.theirs, matcher.calls) or any(
        each.tool == call.tool and equal(each.args, call.args) and can_be_taken_back(matcher.tools, each)
        for each in matcher.calls
    )


def _explained(mistakes: Sequence[Mistake], doubtful: Sequence[Mistake]) -> Sequence[Mistake]:
    """Where the assistant took another route, its calls are not the mistake: what they led to is."""
    causes = {each.cause for each in doubtful}
    if Cause.EXTRA_ACTION not in causes or len(causes) == 1:
        return mistakes
    summary = Mistake(Cause.WRONG_OUTCOME, "The world does not end as the ground truth leaves it.")
    return [*(each for each in mistakes if each not in doubtful), summary]
