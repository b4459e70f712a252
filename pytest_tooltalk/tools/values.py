"""Compares the values of one argument in two calls, part by part, with the judge for free text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from plugins_sim.call import Call
from plugins_sim.slots import Slot
from plugins_sim.tool import Compare
from plugins_sim.values import Json, Object, scalars
from pytest_tooltalk.core.text_question import Context, Judge, TextQuestion
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.tools.effects import effect, fields_of, overwrites
from pytest_tooltalk.tools.rules import quoted

# A number's sign and separators, and symbols such as currencies, are not punctuation.
_TOKEN = re.compile(
    r"(?:(?<!\w)-)?\d+(?:[.,:/]\d+)*|(?<=\w)#|\w+|[$%+<=>\u00a2-\u00a5\u20a0-\u2bff\U0001f000-\U0001faff]"
)


def wording(text: str) -> Json:
    """A hashable form of a text, without case and punctuation."""
    return tuple(_TOKEN.findall(folded(text))) or text.strip()


@dataclass(frozen=True)
class Examiner:
    """Each method returns why a value of `call` is wrong, as the end of a sentence about it, or None."""

    judge: Judge
    context: Context
    call: Call
    erasing: bool = False
    """Empty values count as sent."""
    beside: tuple[str, ...] = ()
    """The values in the objects around the one that is examined."""

    def at(self, holder: Object, key: str) -> "Examiner":
        others = scalars([value for other, value in holder.items() if other != key])
        return replace(self, beside=(*self.beside, *others))

    def objection(self, slot: Slot, want: Json, got: Json) -> str | None:
        if slot.is_text(want) and slot.is_text(got):
            return self.judged(slot, want, got)
        wanted, actual = effect(slot, want, self.call), effect(slot, got, self.call)
        if wanted == actual:
            return None
        if isinstance(want, dict) and isinstance(got, dict):
            return next(self._in_fields(slot, want, got), None)
        if isinstance(want, list) and isinstance(got, list):
            is_set = isinstance(wanted, frozenset)
            if len(wanted) == len(actual) and _has_parts(slot.item(want), want):
                return next((self._in_set if is_set else self._in_order)(slot.item(want), want, got), None)
            if is_set and all(isinstance(item, str) for item in wanted ^ actual):
                parts = (("lacks", wanted - actual), ("adds", actual - wanted))
                return " and ".join(f"{verb} {', '.join(map(quoted, sorted(s)))}" for verb, s in parts if s)
        return f"is {quoted(got)}; expected {quoted(want)}"

    def unasked(self, slot: Slot, got: Json, *, allowed: bool = False) -> str | None:
        """A value that the ground truth lacks. With no rule for it, it must be a new object's free text."""
        leaves = list(slot.leaves(got))
        harmless = (
            inner.is_text(text) and (text or not self.erasing) and not overwrites(slot.tool, text, self.call)
            for inner, text in leaves
        )
        if allowed or (slot.tool.action and leaves and all(harmless)):
            return next(filter(None, (self.judged(inner, None, text) for inner, text in leaves)), None)
        return f"is {quoted(got)}, which nobody asked for"

    def judged(self, slot: Slot, want: Json, got: Json, *, covered: bool = False) -> str | None:
        if not slot.is_text(got) or (want is not None and wording(str(want)) == wording(got)):
            return None
        question = TextQuestion(want, got, self.context, Compare.TITLE in slot.how, self.beside, covered)
        return self.judge(question)

    def _in_fields(self, slot: Slot, want: Object, got: Object) -> Iterator[str]:
        wanted, actual = fields_of(slot, want), fields_of(slot, got)
        slots = {key: slot.member(want if key in wanted else got, key) for key in wanted | actual}
        for key in sorted(slots, key=lambda key: slots[key].is_text(actual.get(key))):
            if key not in actual:
                why: str | None = f"is missing; expected {quoted(wanted[key])}"
            elif key not in wanted:
                why = self.at(got, key).unasked(slots[key], actual[key])
            else:
                why = self.at(got, key).objection(slots[key], wanted[key], actual[key])
            if why:
                yield f"field {key} {why}"

    def _in_order(self, slot: Slot, want: list[Json], got: list[Json]) -> Iterator[str]:
        for number, (one, other) in enumerate(zip(want, got, strict=True), 1):
            if why := self.objection(slot, one, other):
                yield f"item {number} {why}"

    def _in_set(self, slot: Slot, want: list[Json], got: list[Json]) -> Iterator[str]:
        fits = [[not self.objection(slot, one, other) for other in got] for one in want]
        yield from (f"lacks {quoted(one)}" for one, row in zip(want, fits, strict=True) if not any(row))
        yield from (
            f"adds {quoted(other)}" for at, other in enumerate(got) if not any(row[at] for row in fits)
        )


def _has_parts(slot: Slot, items: list[Json]) -> bool:
    return any(isinstance(item, dict | list) or slot.is_text(item) for item in items)
