"""Compares the arguments of two calls of one tool, by their effect and by the conversation's rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from plugins_sim.call import Call
from plugins_sim.slots import Slot
from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json
from pytest_tooltalk.core.conversation import CallSpec, Rule
from pytest_tooltalk.core.scenario import ExpectedCall
from pytest_tooltalk.language.phrases import appears, wording
from pytest_tooltalk.tools.effects import EMPTY, may_erase, unchanged, without_empties
from pytest_tooltalk.tools.rules import (
    NO_RULE,
    breach,
    equal,
    has_criteria,
    quoted,
    rule_at,
    settles,
    values_at,
)
from pytest_tooltalk.tools.values import Examiner, Words


class Difference(NamedTuple):
    argument: str | None
    why: str
    """Follows the argument's name in a sentence, or the tool's if there is no argument."""


def same_words(one: Json, other: Json) -> bool:
    """Whether two texts are equal, case and punctuation aside."""
    return bool(wording(str(one)) == wording(str(other)))


@dataclass(frozen=True)
class Comparer:
    words: Words | None
    """None accepts free text in any wording."""

    def examiner(self, tool: Tool, expected: ExpectedCall, call: Call) -> Examiner:
        return Examiner(self.words, call, expected.spec.match, may_erase(tool, expected.call, call))

    def differences(self, tool: Tool, expected: ExpectedCall, call: Call) -> Iterator[Difference]:
        """Lazy, with free text last: a caller that stops at the first difference spares the judge."""
        reached_the_world = not any(
            each.self_run or (each.fault and each.rejection) for each in (call, expected.call)
        )
        if tool.login and reached_the_world and (who := _user(call)) != (wanted := _user(expected.call)):
            yield Difference(None, f"was called while {who} was logged in; expected {wanted}")
        args = expected.call.args | call.args
        slots = {name: Slot.of(tool, name) for name in args if not _plainly_same(name, expected, call)}
        if not slots:
            return
        examiner = self.examiner(tool, expected, call)
        for name, rule in expected.spec.match.items():
            if rule.paired_with and not slots.keys().isdisjoint(names := (name, *rule.paired_with)):
                if why := examiner.parallel([Slot.of(tool, each) for each in names], expected.call.args):
                    yield Difference(name, why)
                slots = {other: slot for other, slot in slots.items() if other not in names}
        for name in sorted(slots, key=lambda name: _holds_text(slots[name], args[name])):
            if why := _objection(examiner.at(call.args, name), slots[name], expected.call.args.get(name)):
                yield Difference(name, why)

    def fits_pattern(self, tool: Tool, pattern: CallSpec, call: Call) -> bool:
        """Whether a call has all that a `forbidden` pattern names. A list, object or text may hold more."""
        examiner = Examiner(self.words, call)
        args = tool.defaults | call.args
        for name in pattern.args.keys() | pattern.match.keys():
            slot, rule, want = Slot.of(tool, name), pattern.match.get(name, NO_RULE), pattern.args.get(name)
            here = examiner.at(call.args, name)
            found = [got for _, got in values_at(args, name) if _keeps(here, slot, rule, want, got)]
            if not found:
                return False
            if want is None or settles(rule) or rule.mentions:
                continue
            readings = (found[0], call.resolved[name][0]) if name in call.resolved else found[:1]
            if rule.caseless:
                slot = replace(slot, how=slot.how | Compare.CASELESS)
            if not any(_contains(here, slot, want, each) for each in readings):
                return False
        return True


ANY_WORDING = Comparer(None)


def _plainly_same(name: str, expected: ExpectedCall, call: Call) -> bool:
    if name in call.args and has_criteria(expected.spec.match, (name,)):
        return False
    if name in expected.call.resolved and name in call.resolved and name not in expected.spec.match:
        return all(map(equal, expected.call.resolved[name], call.resolved[name]))
    return equal(expected.call.args.get(name), call.args.get(name))


def _objection(examiner: Examiner, slot: Slot, want: Json) -> str | None:
    """What holds for a whole argument only: its default, and the present value that an update restates."""
    tool, (name,), call = slot.tool, slot.path, examiner.call
    rule, got = rule_at(examiner.rules, (name,)), call.args.get(name)
    erasing = examiner.erasing or rule.exact
    # What restates the present value is no change, with its empty fields or without.
    if not erasing and not (got is not None and equal(got, call.current.get(name))):
        want, got = without_empties(slot, want), without_empties(slot, got)
    if got is None or unchanged(slot, got, call, erasing=erasing):
        if want is None or rule.optional or unchanged(slot, want, call, erasing=erasing):
            return None
        if got is None and name not in tool.defaults:
            return f"is missing; expected {quoted(want)}"
        if tool.current and slot.is_text(got) and not rule.one_of:
            return f"is unchanged; expected {quoted(want)}"
        got = tool.defaults[name] if got is None else got
    if want is None and not tool.action and not settles(rule):
        return breach(rule, want, got)
    return examiner.objection(slot, want, got)


def _keeps(examiner: Examiner, slot: Slot, rule: Rule, want: Json, got: Json) -> bool:
    """Whether a value fits a pattern's rule. One item that matches a `regex` is enough to forbid a list."""
    if rule.regex and isinstance(got, list):
        if all(breach(Rule(regex=rule.regex, caseless=rule.caseless), None, item) for item in got):
            return False
        rule = replace(rule, regex=None)
    return not examiner.breach(slot, rule, want, got)


def _contains(examiner: Examiner, slot: Slot, want: Json, got: Json) -> bool:
    if want in EMPTY or got is None:
        return equal(want, got)
    if isinstance(want, dict) and isinstance(got, dict):
        named = (key for key, member in want.items() if member is not None)
        return all(_contains(examiner, slot.member(got, key), want[key], got.get(key)) for key in named)
    if isinstance(want, list) and isinstance(got, list):
        item = slot.item(got)
        item = replace(item, how=item.how | Compare.CASELESS)
        return all(any(_contains(examiner, item, one, other) for other in got) for one in want)
    if slot.is_text(got) and appears(str(want).rstrip(".!?"), got):
        return True
    if Compare.SEARCH in slot.how and isinstance(want, str) and isinstance(got, str):
        return want == got or all(appears(word, got) for word in want.split() or [want])
    return not examiner.objection(slot, want, got)


def _holds_text(slot: Slot, value: Json) -> bool:
    return any(inner.is_text(leaf) for inner, leaf in slot.leaves(value))


def _user(call: Call) -> str:
    return call.session.user if call.session else "nobody"
