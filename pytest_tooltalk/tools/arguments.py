"""Compares the arguments of two calls of one tool, by their effect and by the conversation's rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from plugins_sim.call import Call
from plugins_sim.slots import Slot
from plugins_sim.tool import Compare, Tool
from plugins_sim.values import Json
from pytest_tooltalk.core.conversation import CallSpec, Rule
from pytest_tooltalk.core.scenario import ExpectedCall
from pytest_tooltalk.core.text_question import Context, Judge
from pytest_tooltalk.language.phrases import appears
from pytest_tooltalk.tools.effects import EMPTY, effect, may_erase, unchanged, without_empties
from pytest_tooltalk.tools.rules import breach, equal, quoted, settles
from pytest_tooltalk.tools.values import Examiner, wording

NO_RULE = Rule()


class Difference(NamedTuple):
    argument: str | None
    why: str
    """Follows the argument's name in a sentence, or the tool's if there is no argument."""


def same_words(one: Json, other: Json) -> bool:
    """Whether two texts are equal, case and punctuation aside."""
    return bool(wording(str(one)) == wording(str(other)))


@dataclass(frozen=True)
class Comparer:
    judge: Judge
    context: Context

    def differences(self, tool: Tool, truth: ExpectedCall, call: Call) -> Iterator[Difference]:
        """Lazy, with free text last: a caller that stops at the first difference spares the judge."""
        if tool.login and (who := _user(call)) != (wanted := _user(truth.call)):
            yield Difference(None, f"was called while {who} was logged in; expected {wanted}")
        args = truth.call.args | call.args
        slots = {name: Slot.of(tool, name) for name in args if not _plainly_same(name, truth, call)}
        if not slots:
            return
        examiner = Examiner(self.judge, self.context, call, may_erase(tool, truth.call, call))
        for name in sorted(slots, key=lambda name: _holds_text(slots[name], args[name])):
            if why := _objection(examiner.at(call.args, name), slots[name], truth):
                yield Difference(name, why)

    def fits_pattern(self, tool: Tool, pattern: CallSpec, call: Call) -> bool:
        """Whether a call has all that a `forbidden` pattern names. A list, object or text may hold more."""
        examiner = Examiner(self.judge, self.context, call)
        for name in pattern.args.keys() | pattern.match.keys():
            slot, rule = Slot.of(tool, name), pattern.match.get(name, NO_RULE)
            want, got = pattern.args.get(name), call.args.get(name, tool.defaults.get(name))
            if got is None or not _keeps(rule, want, got, _sameness(slot, rule, call)):
                return False
            if want is None or settles(rule) or rule.mentions:
                continue
            readings = (got, call.resolved[name][0]) if name in call.resolved else (got,)
            if not any(_contains(examiner.at(call.args, name), slot, want, each) for each in readings):
                return False
        return True


def _plainly_same(name: str, truth: ExpectedCall, call: Call) -> bool:
    if name in truth.spec.match:
        return False
    if name in truth.call.resolved and name in call.resolved:
        return all(map(equal, truth.call.resolved[name], call.resolved[name]))
    return equal(truth.call.args.get(name), call.args.get(name))


def _objection(examiner: Examiner, slot: Slot, truth: ExpectedCall) -> str | None:
    tool, (name,), call = slot.tool, slot.path, examiner.call
    rule = truth.spec.match.get(name, NO_RULE)
    want, got = truth.call.args.get(name), call.args.get(name)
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
    if why := breach(rule, want, got, _sameness(slot, rule, call, erasing=erasing)):
        return why
    if settles(rule):
        return None
    if want is None:
        return examiner.unasked(slot, got, allowed=name in truth.spec.match) if tool.action else None
    if rule.mentions and isinstance(want, list) and isinstance(got, list):
        return _unnamed_items(rule, effect(slot, want, call), effect(slot, got, call))
    if rule.mentions:
        return examiner.judged(slot, want, got, covered=True)
    return examiner.objection(slot, want, got)


def _keeps(rule: Rule, want: Json, got: Json, same: Callable[[Json, Json], bool]) -> bool:
    """Whether a value fits a pattern's rule. One item that matches a `regex` is enough to forbid a list."""
    if rule.regex and isinstance(got, list):
        matching = (not breach(Rule(regex=rule.regex), None, item) for item in got)
        return any(matching) and not breach(replace(rule, regex=None), want, got, same)
    return not breach(rule, want, got, same)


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


def _unnamed_items(rule: Rule, wanted: Json, actual: Json) -> str | None:
    """`mentions` lets a list's items be worded freely, but lets no stranger in."""
    phrases = [phrase for group in rule.mentions for phrase in group]
    others = (item for item in actual if item not in wanted)
    strangers = sorted(str(item) for item in others if not any(appears(each, str(item)) for each in phrases))
    return f"adds {', '.join(map(quoted, strangers))}" if strangers else None


def _sameness(slot: Slot, rule: Rule, call: Call, *, erasing: bool = True) -> Callable[[Json, Json], bool]:
    def form(value: Json) -> Json:
        found = effect(slot, value if erasing else without_empties(slot, value), call, wording)
        return Counter(found) if rule.unordered and isinstance(value, list) else found

    return lambda one, other: bool(form(one) == form(other))


def _holds_text(slot: Slot, value: Json) -> bool:
    return any(inner.is_text(leaf) for inner, leaf in slot.leaves(value))


def _user(call: Call) -> str:
    return call.session.user if call.session else "nobody"
