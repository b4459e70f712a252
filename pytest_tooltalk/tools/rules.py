"""What the `match` and `reply` rules mean."""

import json
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, time, timedelta

from plugins_sim.values import Json, Object, json_text
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.language.phrases import appears

NO_RULE = Rule()
REGEX_SECONDS = 2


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


def rule_at(rules: Mapping[str, Rule], path: tuple[str, ...]) -> Rule:
    """The rule for a place in the arguments. Of those that reach it, the one with the fewest `*` wins."""
    if rule := rules.get(".".join(path)):
        return rule
    fitting = (key for key in rules if len(steps := _steps(key, path)) == len(path) and _leads(steps, path))
    return rules.get(min(fitting, key=lambda key: key.count("*"), default=""), NO_RULE)


def has_rules_below(rules: Mapping[str, Rule], path: tuple[str, ...]) -> bool:
    return any(len(steps := _steps(key, path)) > len(path) and _leads(steps, path) for key in rules)


def has_criteria(rules: Mapping[str, Rule], path: tuple[str, ...]) -> bool:
    """Whether a model must judge something at or below `path`, even if it equals the ground truth."""
    return any(rule.judge and _leads(_steps(key, path), path) for key, rule in rules.items())


def values_at(args: Object, key: str) -> list[tuple[tuple[str, ...], Json]]:
    """The values that a rule's key, such as `items.*.note`, reaches in `args`, each with its path."""
    found: list[tuple[tuple[str, ...], Json]] = [((), args)]
    for step in [key] if key in args else key.split("."):
        found = [
            ((*path, str(name)), part)
            for path, value in found
            if isinstance(value, dict | list)
            for name, part in (value.items() if isinstance(value, dict) else enumerate(value))
            if step in ("*", str(name)) and part is not None
        ]
    return found


def _steps(key: str, path: tuple[str, ...]) -> list[str]:
    """An argument's own name may hold dots."""
    if path and key.startswith(f"{path[0]}."):
        return [path[0], *key.removeprefix(f"{path[0]}.").split(".")]
    return [key] if path[:1] == (key,) else key.split(".")


def _leads(steps: list[str], path: tuple[str, ...]) -> bool:
    return all(step in ("*", name) for step, name in zip(steps, path, strict=False))


def holds(whole: Json, part: Json) -> bool:
    """Whether `whole` equals `part`, apart from further fields of its objects."""
    if isinstance(whole, dict) and isinstance(part, dict):
        return all(holds(whole.get(key), value) for key, value in part.items())
    if isinstance(whole, list) and isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return equal(whole, part)


def settles(rule: Rule) -> bool:
    """Whether the rule takes the place of the argument's usual comparison."""
    parts = (rule.any, rule.exact, rule.one_of, rule.regex, rule.same_day, rule.between, rule.unordered)
    return any(parts) or bool(rule.judge)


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
        yield from _mismatches(rule.regex, rule.caseless, expected, actual)
    if rule.json is not None:
        yield from _wrong_fields(rule.json, text)
    for group in rule.mentions:
        if not any(appears(phrase, text) for phrase in group):
            yield f"does not mention {' or '.join(map(quoted, group))}"
    for phrase in rule.avoids:
        if appears(phrase, text):
            yield f"mentions {quoted(phrase)}, which it must avoid"


def _wrong_fields(wanted: Object, text: str) -> Iterator[str]:
    """Models often put JSON in a Markdown fence."""
    try:
        fields = json.loads(text.strip().removeprefix("```json").strip("`"))
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        yield f"is not a JSON object: {quoted(text)}"
        return
    for name, value in wanted.items():
        if not holds(fields.get(name), value):
            found = f"has {name} = {quoted(fields[name])}" if name in fields else f"has no field {name}"
            yield f"{found}; expected {quoted(value)}"


def _text(value: Json) -> str:
    return value if isinstance(value, str) else json_text(value)


def _mismatches(pattern: str, caseless: bool, expected: Json, actual: Json) -> Iterator[str]:
    """In a list, every item must match."""
    if actual == [] != expected:
        yield f"is empty; expected items that match /{pattern}/"
    verb, parts = ("holds", actual) if isinstance(actual, list) else ("is", [actual])
    for part in (part for part in parts if not _finds(pattern, caseless, _text(part))):
        yield f"{verb} {quoted(part)}, which does not match /{pattern}/"


def _finds(pattern: str, caseless: bool, text: str) -> bool:
    """The standard library's `re` cannot be stopped, and some patterns take for ever on some texts."""
    import regex

    try:
        return bool(regex.search(pattern, text, regex.IGNORECASE if caseless else 0, timeout=REGEX_SECONDS))
    except TimeoutError:
        raise Outage(
            f"The pattern /{pattern}/ took over {REGEX_SECONDS} s on {quoted(text, 80)}. "
            "Remove its nested repeats, such as (a+)+."
        ) from None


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
