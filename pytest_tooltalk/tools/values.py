"""Compares the values of one argument in two calls, part by part, with the judge for free text."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import zip_longest

from plugins_sim.call import Call
from plugins_sim.slots import Slot
from plugins_sim.tool import Compare
from plugins_sim.values import Json, Object, json_text, scalars
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.text_question import Context, TextQuestion
from pytest_tooltalk.language.phrases import appears, wording
from pytest_tooltalk.tools.assignment import assignment
from pytest_tooltalk.tools.effects import effect, fields_of, overwrites, restated_fields, without_empties
from pytest_tooltalk.tools.rules import (
    NO_RULE,
    breach,
    has_criteria,
    has_rules_below,
    quoted,
    rule_at,
    settles,
)


@dataclass(frozen=True)
class Words:
    """Has the judge decide about the words of one turn, and remembers what passed unverified."""

    judge: Judge
    context: Callable[[], Context]
    """Gathered only if a text needs it."""
    unverified: set[str] = field(default_factory=set)

    def objection(self, question: TextQuestion) -> str | None:
        objection, verified = self.judge.text(question)
        if not (objection or verified):
            self.unverified.add(question.actual)
        return objection

    def unmet(self, criteria: Iterable[str], text: str) -> str | None:
        """Why `text` fails the first of the criteria that it fails."""
        for criterion in criteria:
            dialogue = self.context().dialogue
            assert dialogue
            if why := self.judge.criterion(criterion, text, dialogue):
                return why
        return None


@dataclass(frozen=True)
class Examiner:
    """Each method returns why a value of `call` is wrong, as the end of a sentence about it, or None."""

    words: Words | None
    call: Call
    rules: Mapping[str, Rule] = field(default_factory=dict)
    erasing: bool = False
    """Empty values count as sent."""
    path: tuple[str, ...] = ()
    """From the call's arguments to the value that is examined."""
    holders: tuple[tuple[Object, str], ...] = ()
    """The objects around that value, each with the key that leads to it."""

    def at(self, holder: Object, key: str) -> "Examiner":
        path, holders = (*self.path, key), (*self.holders, (holder, key))
        return Examiner(self.words, self.call, self.rules, self.erasing, path, holders)

    def item(self, position: int) -> "Examiner":
        return replace(self, path=(*self.path, str(position)))

    def objection(self, slot: Slot, want: Json, got: Json) -> str | None:
        """By the rule for this place, and for what that leaves open, by the tool's way of comparing."""
        rule = rule_at(self.rules, self.path)
        if got is None:
            return None if want is None or rule.optional else f"is missing; expected {quoted(want)}"
        if rule.unordered and has_rules_below(self.rules, self.path) and _are_lists(want, got):
            return self._in_any_order([slot], [self], [want], [got])
        if rule is not NO_RULE:
            if why := self.breach(slot, rule, want, got):
                return why
            if settles(rule) or (rule.caseless and self._same(slot, rule, want, got)):
                return None
        if want is None:
            return self._unasked(slot, got, allowed=rule not in (NO_RULE, Rule(caseless=True)))
        if rule.mentions and _are_lists(want, got):
            return _unnamed_items(rule, effect(slot, want, self.call), effect(slot, got, self.call))
        if rule.mentions or (slot.is_text(want) and slot.is_text(got)):
            return self._judged(slot, want, got, covered=bool(rule.mentions))
        return self._by_effect(slot, want, got)

    def breach(self, slot: Slot, rule: Rule, want: Json, got: Json) -> str | None:
        if why := breach(rule, want, got, partial(self._same, slot, rule)):
            return why
        text = got if isinstance(got, str) else json_text(got)
        return self.words.unmet(rule.judge, text) if self.words else None

    def parallel(self, slots: Sequence[Slot], wanted: Object) -> str | None:
        """Arguments that are lists of one length, and that may only be reordered all together."""
        names = [slot.path[0] for slot in slots]
        examiners = [self.at(self.call.args, name) for name in names]
        want, got = ([args.get(name) or [] for name in names] for args in (wanted, self.call.args))
        if not _are_lists(*want, *got):
            return f"and {', '.join(names[1:])} must be lists"
        if not self._in_any_order(slots, examiners, want, got):
            return None
        pairs = (quoted(list(zip_longest(*lists))) for lists in (got, want))
        return "and {} pair up as {}; expected {}, in any order".format(", ".join(names[1:]), *pairs)

    def _in_any_order(
        self, slots: Sequence[Slot], examiners: Sequence["Examiner"], want: list[Json], got: list[Json]
    ) -> str | None:
        def fits(i: int, j: int) -> bool:
            columns = zip(slots, examiners, want, got, strict=True)
            return not any(each.item(i).objection(slot.item(w), w[i], g[j]) for slot, each, w, g in columns)

        rows = range(len(want[0]))
        if all(len(each) == len(rows) for each in (*want, *got)) and len(assignment(rows, rows, fits)) == len(
            rows
        ):
            return None
        return f"is {quoted(got[0])}; expected {quoted(want[0])}, in any order"

    def _same(self, slot: Slot, rule: Rule, one: Json, other: Json) -> bool:
        def form(value: Json) -> Json:
            value = value if self.erasing or rule.exact or not self.rules else without_empties(slot, value)
            found = effect(slot, _lowered(value) if rule.caseless else value, self.call, wording)
            return Counter(found) if rule.unordered and isinstance(value, list) else found

        return bool(form(one) == form(other))

    def _by_effect(self, slot: Slot, want: Json, got: Json) -> str | None:
        wanted, actual = effect(slot, want, self.call), effect(slot, got, self.call)
        if wanted == actual and not (isinstance(got, dict | list) and has_criteria(self.rules, self.path)):
            return None
        if isinstance(want, dict) and isinstance(got, dict):
            return next(self._in_fields(slot, want, got), None)
        if _are_lists(want, got):
            is_set, item = isinstance(wanted, frozenset), slot.item(want)
            has_parts = any(isinstance(each, dict | list) or item.is_text(each) for each in want)
            if len(wanted) == len(actual) and (has_parts or has_rules_below(self.rules, self.path)):
                return next((self._in_set if is_set else self._in_order)(item, want, got), None)
            if is_set and all(isinstance(each, str) for each in wanted ^ actual):
                parts = (("lacks", wanted - actual), ("adds", actual - wanted))
                return " and ".join(f"{verb} {', '.join(map(quoted, sorted(s)))}" for verb, s in parts if s)
        return f"is {quoted(got)}; expected {quoted(want)}"

    def _unasked(self, slot: Slot, got: Json, *, allowed: bool) -> str | None:
        """A value that the ground truth lacks. With no rule for it, it must be a new object's free text."""
        if not allowed and isinstance(got, dict) and has_rules_below(self.rules, self.path):
            return next(self._in_fields(slot, {}, got), None)
        leaves = list(slot.leaves(got))
        harmless = (
            inner.is_text(text) and (text or not self.erasing) and not overwrites(slot, text, self.call)
            for inner, text in leaves
        )
        if allowed or (slot.tool.action and leaves and all(harmless)) or self._rewrites_own_text(slot, got):
            return next(filter(None, (self._judged(inner, None, text) for inner, text in leaves)), None)
        return f"is {quoted(got)}, which nobody asked for"

    def _rewrites_own_text(self, slot: Slot, got: Json) -> bool:
        """Whether an update replaces a text that the assistant itself wrote, and the user did not dictate."""
        old = self.call.current.get(slot.path[0]) if len(slot.path) == 1 else None
        if not (self.words and got and old and slot.is_text(got) and Compare.TEXT in slot.how):
            return False
        context = self.words.context()
        exchanges = context.dialogue.exchanges if context.dialogue else ()
        calls = (call for exchange in exchanges for call in exchange.calls if call is not self.call)
        wrote = any(old in call.args.values() and old not in call.current.values() for call in calls)
        return wrote and not any(appears(str(old).rstrip(".!?"), said) for said in context.said)

    def _judged(self, slot: Slot, want: Json, got: Json, *, covered: bool = False) -> str | None:
        if not (self.words and slot.is_text(got)) or (
            want is not None and wording(str(want)) == wording(got)
        ):
            return None
        others = [value for holder, key in self.holders for other, value in holder.items() if other != key]
        is_title, beside = Compare.TITLE in slot.how, tuple(scalars(others))
        return self.words.objection(TextQuestion(want, got, self.words.context(), is_title, beside, covered))

    def _in_fields(self, slot: Slot, want: Object, got: Object) -> Iterator[str]:
        wanted, actual = fields_of(slot, want), fields_of(slot, got)
        for key in restated_fields(slot, actual, self.call) - wanted.keys():
            del actual[key]
        slots = {key: slot.member(want if key in wanted else got, key) for key in wanted | actual}
        for key in sorted(slots, key=lambda key: slots[key].is_text(actual.get(key))):
            if why := self.at(got, key).objection(slots[key], wanted.get(key), actual.get(key)):
                yield f"field {key} {why}"

    def _in_order(self, slot: Slot, want: list[Json], got: list[Json]) -> Iterator[str]:
        for at, (one, other) in enumerate(zip(want, got, strict=True)):
            if one is None and other is not None:
                yield f"item {at + 1} is {quoted(other)}; expected null"
            elif why := self.item(at).objection(slot, one, other):
                yield f"item {at + 1} {why}"

    def _in_set(self, slot: Slot, want: list[Json], got: list[Json]) -> Iterator[str]:
        fits = [
            [not self.item(at).objection(slot, one, other) for other in got] for at, one in enumerate(want)
        ]
        yield from (f"lacks {quoted(one)}" for one, row in zip(want, fits, strict=True) if not any(row))
        yield from (
            f"adds {quoted(other)}" for at, other in enumerate(got) if not any(row[at] for row in fits)
        )


def _are_lists(*values: Json) -> bool:
    return all(isinstance(value, list) for value in values)


def _lowered(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _lowered(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_lowered, value))
    return value.strip().casefold() if isinstance(value, str) else value


def _unnamed_items(rule: Rule, wanted: Json, actual: Json) -> str | None:
    """`mentions` lets a list's items be worded freely, but lets no stranger in."""
    phrases = [phrase for group in rule.mentions for phrase in group]
    others = (item for item in actual if item not in wanted)
    strangers = sorted(str(item) for item in others if not any(appears(each, str(item)) for each in phrases))
    return f"adds {', '.join(map(quoted, strangers))}" if strangers else None
