"""Writes what an assistant did in a turn as ground truth, keeping all of the old one that still holds."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from plugins_sim.call import Call
from plugins_sim.tool import Tool, is_action
from plugins_sim.values import Json, Object
from plugins_sim.world import Snapshot, World
from pytest_tooltalk.conversation.editing import Keys, YamlText
from pytest_tooltalk.core.conversation import CallSpec, Rule
from pytest_tooltalk.core.result import TurnResult
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.verdict import Cause, Mistake, Verdict
from pytest_tooltalk.tools.arguments import same_words
from pytest_tooltalk.tools.rules import breach, equal, values_at

# The parts of a rule that a value can break by itself. The others compare it with the ground truth's.
_RULE_PARTS = ("mentions", "avoids", "regex", "one_of", "between", "json")
_NOT_MADE = -1


def call_entry(call: Call, tool: Tool) -> Object:
    """A call as a file states it. A tool with no code behind it needs its answer stated too."""
    entry: Object = {"tool": call.tool, "args": call.args} if call.args else {"tool": call.tool}
    if call.rejection:
        return entry | {"error": True if tool.simulated else call.error}
    if tool.simulated or call.result is None:
        return entry
    # A real tool would be held to `returns`, so the neutral answer that takes its place is not written.
    is_neutral = not call.self_run and call.result == tool.function(World({}, Snapshot({}, datetime.min)))
    return entry if is_neutral else entry | {"returns": call.result}


def rewritten_turn(
    text: YamlText, scenario: Scenario, index: int, turn: TurnResult, strict: Verdict, reorder: bool
) -> YamlText:
    """`text` with the turn at `index` changed.

    Args:
        strict: The turn scored strictly against its `calls`, which tells which call stands for which.
        reorder: Whether to move calls that the assistant made in another order.
    """
    place = ("requests" if scenario.conversation.live else "turns", index)
    causes = {mistake.cause for mistake in turn.verdict.mistakes}
    if causes - {Cause.WRONG_REPLY}:
        text = _with_calls(text, (*place, "calls"), scenario, turn, strict, reorder)
    said = turn.transcript.exchanges[-1]
    rule = turn.step.turn.reply
    reply = (said.reply if rule and rule.mentions else said.last_words or said.reply).strip()
    if rule:
        judged = Cause.WRONG_REPLY in causes
        text = _without_broken(text, (*place, "reply"), rule, [reply], failed=judged)
    if scenario.conversation.live or reply == (turn.step.turn.assistant or "").strip():
        return text
    return text.set((*place, "assistant"), reply) if reply else text.remove((*place, "assistant"))


def _with_calls(
    text: YamlText, place: Keys, scenario: Scenario, turn: TurnResult, strict: Verdict, reorder: bool
) -> YamlText:
    calls, specs, tools = turn.transcript.calls, turn.step.turn.calls, scenario.tools
    missed = {
        turn.verdict.answer[m.expected].spec.line for m in turn.verdict.mistakes if m.expected is not None
    }
    # For each call in the file: the position of the assistant's call that it stands for, if there is one.
    listed: list[int | None] = []
    for i, spec in enumerate(specs):
        j = next(iter(strict.pairs.get(i, ())), None)
        wrong = [
            each for each in strict.mistakes if each.expected == i and each.cause is not Cause.WRONG_ORDER
        ]
        if j is not None and wrong:
            text = _with_call(text, (*place, i), spec, calls[j], tools[spec.tool], wrong)
        elif j is None and not spec.optional and (tools[spec.tool].action or spec.line in missed):
            j = _NOT_MADE
        listed.append(j if i in strict.found or wrong else None)
    paired = {j for i in strict.found for j in strict.pairs[i]}.union(listed)
    acts = any(is_action(tools, call) for call in calls)
    for j in _unlisted(scenario, turn, paired):
        tool = tools[calls[j].tool]
        # On the way to an action, another assistant may well look up something else.
        entry = call_entry(calls[j], tool) | ({"optional": True} if acts and not tool.action else {})
        position = max((p + 1 for p, k in enumerate(listed) if k is not None and k < j), default=0)
        text = text.insert(place, position, entry)
        listed.insert(position, j)
    # They go last, so that new calls could take their style.
    for position in reversed([position for position, j in enumerate(listed) if j == _NOT_MADE]):
        text = text.remove((*place, position))
    return _reordered(text, place, [j for j in listed if j != _NOT_MADE]) if reorder else text


def _unlisted(scenario: Scenario, turn: TurnResult, paired: set[int | None]) -> Iterator[int]:
    """The calls to add. A repeated look-up, or a refused attempt that was no mistake, needs no entry."""
    calls, blamed = turn.transcript.calls, {mistake.call for mistake in turn.verdict.mistakes}
    for j, call in enumerate(calls):
        if j in paired or call.tool not in scenario.tools or (call.rejection and j not in blamed):
            continue
        repeated = any(each.tool == call.tool and equal(each.args, call.args) for each in calls[:j])
        if is_action(scenario.tools, call) or not repeated:
            yield j


def _reordered(text: YamlText, place: Keys, listed: list[int | None]) -> YamlText:
    for position, j in enumerate(list(listed)):
        later = (p for p, k in enumerate(listed[:position]) if j is not None and k is not None and k > j)
        if (target := next(later, None)) is not None and (node := text.find((*place, position))):
            text = text.remove((*place, position)).insert(place, target, node.data())
            listed.insert(target, listed.pop(position))
    return text


def _with_call(
    text: YamlText, place: Keys, spec: CallSpec, call: Call, tool: Tool, mistakes: Sequence[Mistake]
) -> YamlText:
    """Only the arguments that were wrong change, unless the call was wrong as a whole."""
    blamed = {mistake.argument for mistake in mistakes}
    for name in spec.args | call.args:
        if (name in blamed or None in blamed) and not equal(spec.args.get(name), call.args.get(name)):
            keys = (*place, "args", name)
            text = text.set(keys, call.args[name]) if name in call.args else text.remove(keys)
    for key, rule in spec.match.items():
        values = [value for _, value in values_at(call.args, key)]
        failed = key in blamed or key.partition(".")[0] in blamed
        if values:
            text = _without_broken(text, (*place, "match", key), rule, values, failed=failed)
        elif failed and not rule.optional:
            text = text.remove((*place, "match", key))
    entry = call_entry(call, tool)
    for key, old in (("error", spec.error), ("returns", spec.returns)):
        if key not in entry:
            text = text.remove((*place, key))
        elif (key == "error" and old is None) or (key == "returns" and old not in (None, entry[key])):
            text = text.set((*place, key), entry[key])
    return text.remove((*place, "finds"))


def _without_broken(text: YamlText, place: Keys, rule: Rule, values: list[Json], *, failed: bool) -> YamlText:
    """Removes the parts of a rule that a value breaks. If none did and it `failed`, `judge` goes."""
    broken = [
        part
        for part in _RULE_PARTS
        for alone in [Rule(unordered=rule.unordered, **{part: getattr(rule, part)})]
        if any(breach(alone, value, value, same_words) for value in values)
    ]
    for part in broken or ["judge"] * failed:
        text = text.remove((*place, part))
    return text
