"""Finds expected values that an assistant could not know."""

import re
from collections.abc import Iterator

from plugins_sim.slots import Slot
from plugins_sim.tool import Tool
from plugins_sim.values import scalars
from pytest_tooltalk.core.scenario import ExpectedCall, Scenario
from pytest_tooltalk.core.text_question import Context
from pytest_tooltalk.errors import Problem
from pytest_tooltalk.language.phrases import appears, folded
from pytest_tooltalk.tools.rules import has_rules_below, quoted, rule_at, settles

_CLOCK = re.compile(r"(?:\d{4}-\d\d-\d\d)?[ T]?(?:(\d\d:\d\d)\S*)?")
_WHOLE_DAY = ("00:00", "23:59")
_DURATION = re.compile(r"\b(?:hours?|hrs?|minutes?|mins?|length|long|duration|\d+h)\b", re.IGNORECASE)


def unstated_values(scenario: Scenario, index: int, context: Context) -> Iterator[Problem]:
    """`context` is what the assistant knows when it starts turn `index`."""
    known = [*context.said, *context.seen, f"{context.now} {context.now:%A %B}"]
    has_duration = any(map(_DURATION.search, context.said))
    for expected in scenario.steps[index].answers[0]:
        for name, value in _matched_exactly(scenario.tools[expected.call.tool], expected):
            if not _is_known(value, "\n".join(known), has_duration):
                message = (
                    f"{expected.call.tool}: {name} must be {quoted(value)}, which appears nowhere in the "
                    "dialogue, the clock or a tool result. State it, or loosen it with `match`."
                )
                yield Problem(scenario.conversation.path, expected.spec.line, message)
        known += scalars(expected.call.result)


def _matched_exactly(tool: Tool, expected: ExpectedCall) -> Iterator[tuple[str, str]]:
    rules = expected.spec.match
    for name, value in () if tool.row_id else expected.call.args.items():
        rule = rule_at(rules, (name,))
        is_loosened = (settles(rule) and not rule.exact) or has_rules_below(rules, (name,))
        if is_loosened or value == tool.defaults.get(name):
            continue
        for slot, leaf in Slot.of(tool, name).leaves(value):
            offered = "enum" in slot.schema or isinstance(leaf, bool) or leaf == slot.schema.get("default")
            if not offered and (rule.exact or not slot.is_text(leaf)):
                yield name, str(leaf)


def _is_known(value: str, known: str, has_duration: bool) -> bool:
    """A date can be worked out from the clock, and a time of day from a stated duration."""
    if value and (clock := _CLOCK.fullmatch(value)):
        return not clock[1] or has_duration or clock[1] in _WHOLE_DAY or appears(clock[1], known)
    return appears(value, known) if re.fullmatch(r"\d+(?:\.\d+)?", value) else folded(value) in folded(known)
