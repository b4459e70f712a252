"""Compares the arguments of two calls of one tool, by their effect and by the conversation's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from plugins_sim.call import Call
from plugins_sim.slots import Slot
from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json
from pytest_tooltalk.core.conversation import CallSpec, Rule
from pytest_tooltalk.core.scenario import ExpectedCall
from pytest_tooltalk.language.phrases import appears, wording
from pytest_tooltalk.tools.catalogues.catalogue import cleared
from pytest_tooltalk.tools.catalogues.lookups import LookupPair
from pytest_tooltalk.tools.catalogues.updates import is_about_the_request, is_remark
from pytest_tooltalk.tools.effects import EMPTY, may_erase, unchanged, without_empties
from pytest_tooltalk.tools.rules import (
    NO_RULE,
    breach,
    equal,
    has_criteria,
    has_rules_below,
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
    said: Sequence[str] = ()
    """The user's messages, where there are no `words` to take them from."""

    def examiner(self, tool: Tool, expected: ExpectedCall, call: Call) -> Examiner:
        return Examiner(self.words, call, expected.spec.match, may_erase(tool, expected.call, call))

    def differences(self, tool: Tool, expected: ExpectedCall, call: Call) -> Iterator[Difference]:
        """Lazy, with free text last: a caller that stops at the first difference spares the judge."""
        reached_the_world = not any(
            each.self_run or (each.fault and each.rejection) for each in (call, expected.call)
        )
        if tool.login and reached_the_world and (who := _user(call)) != (wanted := _user(expected.call)):
            yield Difference(None, f"was called while {who} was logged in; expected {wanted}")
        nulls = dict(_null_differences(tool, expected, call))
        yield from map(Difference._make, nulls.items())
        args = {name: value for name, value in (expected.call.args | call.args).items() if name not in nulls}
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
            why = _objection(examiner.at(call.args, name), slots[name], expected.call.args.get(name))
            if not (tool.simulated or tool.action or has_rule(expected, name)):
                why = self._lookup_objection(LookupPair(tool, expected.call, call, self._said), name, why)
            if why:
                yield Difference(name, why)

    def _lookup_objection(self, pair: LookupPair, name: str, why: str | None) -> str | None:
        """A catalogue's look-up may differ in any way that would still find the expected rows."""
        if name in pair.expected.args:
            return None if not why or (not pair.expected.rejection and pair.is_harmless(name)) else why
        slot, got = Slot.of(pair.tool, name), pair.call.args[name]
        if unchanged(slot, without_empties(slot, got), pair.call, erasing=False) or pair.is_harmless(name):
            return None
        return f"is {quoted(got)}, which would leave out rows that are expected"

    def _said(self) -> Sequence[str]:
        return self.words.context().said if self.words else self.said

    def fits_pattern(self, tool: Tool, pattern: CallSpec, call: Call) -> bool:
        """Whether a call has all that a `forbidden` pattern names. A list, object or text may hold more."""
        examiner = Examiner(self.words, call)
        args = tool.defaults | call.args
        for name in pattern.args.keys() | pattern.match.keys():
            slot, rule, want = Slot.of(tool, name), pattern.match.get(name, NO_RULE), pattern.args.get(name)
            if want is None and name in pattern.args:
                if (name,) not in cleared(tool, call.given):
                    return False
                continue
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


def has_rule(expected: ExpectedCall, name: str) -> bool:
    """Whether the conversation says how an argument, or a part of it, is compared."""
    rules = expected.spec.match
    return rule_at(rules, (name,)) not in (NO_RULE, Rule(caseless=True)) or has_rules_below(rules, (name,))


def _null_differences(tool: Tool, expected: ExpectedCall, call: Call) -> Iterator[tuple[str, str]]:
    """The arguments in which only one of the calls clears a field. `Call.args` holds no such nulls."""
    wanted, sent = cleared(tool, expected.call.given), cleared(tool, call.given)
    for path in sorted(wanted ^ sent):
        rules = [rule_at(expected.spec.match, path[:length]) for length in range(1, len(path) + 1)]
        field = f"field {'.'.join(path[1:])} " if path[1:] else ""
        if any(rule.any for rule in rules) or _is_shown_null(call.current, path):
            continue
        if path in sent and rules[-1] != Rule(optional=True) and None not in rules[-1].one_of:
            yield path[0], f"{field}is null, which clears it, and nobody asked for that"
        elif path in wanted and rules[-1] in (NO_RULE, Rule(exact=True)):
            yield path[0], f"{field}is not null; expected null, which clears it"


def _is_shown_null(held: Json, path: tuple[str, ...]) -> bool:
    if not path:
        return held is None
    return isinstance(held, dict) and path[0] in held and _is_shown_null(held[path[0]], path[1:])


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
    erasing = (examiner.erasing and not is_remark(tool, name)) or rule.exact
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
    if want is None and rule is NO_RULE and not tool.simulated and is_about_the_request(name, got):
        return None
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
