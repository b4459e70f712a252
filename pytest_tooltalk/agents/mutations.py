"""Wrong answers made from right ones, for the `sloppy` stand-in and for `tooltalk audit`."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from typing import NamedTuple

from plugins_sim.slots import Slot
from plugins_sim.tool import Tool
from plugins_sim.values import Json, Object
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.core.scenario import ExpectedCall, Scenario
from pytest_tooltalk.language.phrases import appears
from pytest_tooltalk.tools.rules import rule_at

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_UNRELATED = "Polish the brass telescope"
_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)


class Mutation(NamedTuple):
    kind: str
    calls: Sequence[tuple[str, Object]]
    source: ExpectedCall
    """The expected call that was spoiled."""
    at: int | None
    """The position of the wrong call in `calls`. None if no one call is wrong."""
    reply: str | None = None
    """Words to say, whatever the calls return. With none, the oracle's are said."""


def mutations_of(scenario: Scenario, index: int) -> Iterator[Mutation]:
    """The turn's calls, each time with one thing wrong. Values stay outside the range that a rule states."""
    answer = scenario.steps[index].answers[0]
    calls = [(expected.call.tool, expected.call.args) for expected in answer]
    for at, expected in enumerate(answer):
        tool = scenario.tools[expected.call.tool]
        before, after = calls[:at], calls[at + 1 :]
        if not expected.spec.optional:
            yield Mutation("dropped call", [*before, *after], expected, None)
        if tool.action and not expected.call.rejection:
            yield Mutation("doubled call", [*before, calls[at], calls[at], *after], expected, at + 1)
        if tool.action or not (tool.row_id or expected.spec.optional):
            for kind, changed in _changes(tool, expected, scenario):
                yield Mutation(
                    kind, [*before, (tool.name, expected.call.args | changed), *after], expected, at
                )


def _changes(tool: Tool, expected: ExpectedCall, scenario: Scenario) -> Iterator[tuple[str, Object]]:
    args, rules = expected.call.args, expected.spec.match
    a_day_later = {name: later for name, value in args.items() if (later := _shifted(value, _DAY))}
    if len(a_day_later) > 1 and not any(rules.get(name, Rule()).between for name in a_day_later):
        yield "shifted day", a_day_later
    for name, value in args.items():
        rule = rule_at(rules, (name,))
        slot = Slot.of(tool, name)
        variants = _other_values(rule.between[1] if rule.between else value, slot, rule, scenario)
        yield from ((kind, {name: other}) for kind, other in variants if other not in (value, *rule.one_of))


def _other_values(value: Json, slot: Slot, rule: Rule, scenario: Scenario) -> Iterator[tuple[str, Json]]:
    if slot.is_text(value):
        yield from _other_texts(value, scenario)
    elif "enum" in slot.schema:
        yield from (("other choice", choice) for choice in slot.schema["enum"][:3])
    elif isinstance(value, bool):
        yield "other choice", not value
    elif isinstance(value, int | float):
        yield "other number", value + 1
    elif isinstance(value, list) and value:
        for _, item in _other_values(value[0], slot.item(value), Rule(), scenario):
            yield "added to a list", [*value, item]
            yield "swapped in a list", [item, *value[1:]]
    elif isinstance(value, dict):
        for key, member in value.items():
            for kind, other in _other_values(member, slot.member(value, key), Rule(), scenario):
                yield kind, value | {key: other}
    elif shifted := _shifted(value, _DAY if rule.same_day else _HOUR) or _shifted(value, _DAY):
        yield "shifted time", shifted
    elif isinstance(value, str):
        yield "other person or thing", "someone.else@example.org" if "@" in value else "someone_else"


def _shifted(value: Json, by: timedelta) -> str | None:
    """A date or time in the form it came in, but later. None if `value` is neither, or would not change."""
    if not isinstance(value, str) or not re.match(r"\d{4}-\d\d-\d\d|\d\d:\d\d", value):
        return None
    try:
        if "-" not in value[:5]:
            later = str((datetime.combine(datetime.min, time.fromisoformat(value)) + by).time())[: len(value)]
        else:
            later = (datetime.fromisoformat(value) + by).isoformat(value[10:11] or " ")[: min(len(value), 19)]
            later += value[19:]
    except (ValueError, OverflowError):
        return None
    return later if later != value else None


def _other_texts(text: str, scenario: Scenario) -> Iterator[tuple[str, str]]:
    if not text.strip():
        return
    yield "unrelated text", _UNRELATED
    yield "negated text", _negated(text)
    said = " ".join(step.turn.user for step in scenario.steps)
    if number := re.search(r"(?<![\w:.])\d+", text):
        other = next(str(n) for n in range(int(number[0]) + 37, 10**30) if not appears(str(n), said))
        yield "other number in text", text[: number.start()] + other + text[number.end() :]
    if day := re.search("|".join(_DAYS), text):
        others = (_DAYS[(_DAYS.index(day[0]) + step) % 7] for step in (3, 4, 2, 5))
        if other_day := next((other for other in others if other not in text), None):
            yield "other day in text", text.replace(day[0], other_day)


def _negated(text: str) -> str:
    for pattern, opposite in (
        (r"\b(?:can't|cannot)\b", "can"),
        (r"\bwon't\b", "will"),
        (r"(?i)\b(?:do not|don't) ", ""),
        (r"\b(is|are|was|has|have|does|did)(?:n't| not)\b", r"\1"),
        (r"(?<=\w)( is| are| will| has|'m|'ll|'ve)\b(?![^.!]*\?)", r"\1 not"),
    ):
        changed, count = re.subn(pattern, opposite, text, count=1)
        if count:
            return changed
    return f"Do not {text[0].lower()}{text[1:]}"
