"""What the `match` and `reply` rules mean."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import datetime, time, timedelta

from plugins_sim.values import Json, json_text
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.language.phrases import appears


def quoted(value: Json, limit: int = 200) -> str:
    text = json_text(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def canonical(value: Json) -> Json:
    """A hashable form in which 1 equals 1.0 but not true, and a null member is an absent one."""
    if isinstance(value, dict):
        return frozenset((key, canonical(item)) for key, item in value.items() if item is not None)
    if isinstance(value, list):
        return tuple(map(canonical, value))
    return (bool, value) if isinstance(value, bool) else value


def equal(one: Json, other: Json) -> bool:
    return bool(canonical(one) == canonical(other))


def equal_in_any_order(one: Json, other: Json) -> bool:
    if not (isinstance(one, list) and isinstance(other, list)):
        return equal(one, other)
    first, second = canonical(one), canonical(other)
    return len(first) == len(second) and all(first.count(item) == second.count(item) for item in first)


def settles(rule: Rule) -> bool:
    """Whether the rule takes the place of the argument's usual comparison."""
    parts = (rule.any, rule.exact, rule.one_of, rule.regex, rule.same_day, rule.between, rule.unordered)
    return any(parts)


def breach(
    rule: Rule, expected: Json, actual: Json, same: Callable[[Json, Json], bool] = equal
) -> str | None:
    """How `actual` breaks the rule, as the end of a sentence about it. `same` compares for `one_of`."""

    def alike(one: Json, other: Json) -> bool:
        return same(one, other) or (rule.unordered and equal_in_any_order(one, other))

    return next(_breaches(rule, expected, actual, alike), None)


def _breaches(rule: Rule, expected: Json, actual: Json, same: Callable[[Json, Json], bool]) -> Iterator[str]:
    text = _text(actual)
    if rule.one_of:
        if not any(same(option, actual) for option in rule.one_of):
            yield f"is {quoted(actual)}; expected one of {quoted(rule.one_of)}"
    elif rule.unordered:
        if not same(expected, actual):
            yield f"is {quoted(actual)}; expected {quoted(expected)}, in any order"
    elif rule.exact and not equal(expected, actual):
        yield f"is {quoted(actual)}; expected exactly {quoted(expected)}"
    if rule.same_day and not _same_day(expected, actual):
        yield f"is {quoted(actual)}; expected a time on {str(expected)[:10]}"
    if rule.between and not _between(actual, *rule.between):
        yield f"is {quoted(actual)}; expected from {quoted(rule.between[0])} to {quoted(rule.between[1])}"
    if rule.regex:
        yield from _mismatches(rule.regex, expected, actual)
    for group in rule.mentions:
        if not any(appears(phrase, text) for phrase in group):
            yield f"does not mention {' or '.join(map(quoted, group))}"
    for phrase in rule.avoids:
        if appears(phrase, text):
            yield f"mentions {quoted(phrase)}, which it must avoid"


def _text(value: Json) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _mismatches(pattern: str, expected: Json, actual: Json) -> Iterator[str]:
    """In a list, every item must match."""
    if actual == [] != expected:
        yield f"is empty; expected items that match /{pattern}/"
    verb, parts = ("holds", actual) if isinstance(actual, list) else ("is", [actual])
    for part in (part for part in parts if not re.search(pattern, _text(part))):
        yield f"{verb} {quoted(part)}, which does not match /{pattern}/"


def _same_day(expected: Json, actual: Json) -> bool:
    """With zones, the day is the one in the expected value's zone."""
    one, other = ordinal(expected), ordinal(actual)
    if not (isinstance(one, datetime) and isinstance(other, datetime)):
        return False
    if one.tzinfo and other.tzinfo:
        return timedelta() <= other - datetime.combine(one, time(), one.tzinfo) < timedelta(days=1)
    return one.date() == other.date()


def _between(value: Json, low: Json, high: Json) -> bool:
    try:
        return not isinstance(value, bool) and bool(ordinal(low) <= ordinal(value) <= ordinal(high))
    except TypeError:
        return False


def ordinal(value: Json) -> Json:
    """Text as the number, moment or time of day that it spells, if it spells one."""
    for read in (float, datetime.fromisoformat, time.fromisoformat) if isinstance(value, str) else ():
        try:
            return read(value.upper())
        except ValueError:
            continue
    return value
