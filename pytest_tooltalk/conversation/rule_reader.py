"""Reads `match` and `reply` rules, and refuses those that could never do what they say."""

import re
from collections.abc import Iterator
from functools import lru_cache

from plugins_sim.tool import Tool
from plugins_sim.validation import suggestion
from plugins_sim.values import TIME, Json, Object
from pytest_tooltalk.conversation.fields import Fields, described, one_or_many
from pytest_tooltalk.conversation.scalars import Shape, clock_advice, clock_text, typed
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.tools.rules import ordinal, values_at

WORDS = ("any", "exact", "same_day", "unordered", "optional", "caseless")
_ANYTHING = Shape.of({})
_TEXT = Shape.of({"type": "string"})
_SUITED_TYPES = {
    "mentions": {"string", "array"},
    "avoids": {"string", "array"},
    "regex": {"string", "array", "integer", "number"},
    "same_day": {"string"},
    "between": {"string", "integer", "number"},
    "unordered": {"array"},
    "caseless": {"string", "array", "object"},
}


def read_matches(
    fields: Fields, node: Node | None, tool: Tool | None, args: Object | None
) -> dict[str, Rule]:
    """The rules under `match`. `args` is None for rules that are about every call of the tool.

    With no tool, only the rules' structure is checked.
    """
    rules = {}
    for key, item in fields.mapping(node, "match").items():
        before = len(fields.problems)
        shape = _shape_at(fields, item, tool, key) if tool else None
        rule = _rule(fields, _parts(fields, item), shape or _ANYTHING)
        if tool and shape and len(fields.problems) == before:
            values = None if args is None or "*" in key else [value for _, value in values_at(args, key)]
            for message in (*_misfits(rule, shape, values), *_bad_partners(rule, key, tool)):
                fields.note(item, message)
        if len(fields.problems) == before:
            rules[key] = rule
    return rules


@lru_cache(maxsize=1024)
def shape_of(tool: Tool | None) -> Shape:
    return Shape.of(tool.parameters if tool else {})


def _shape_at(fields: Fields, node: Node, tool: Tool, key: str) -> Shape | None:
    """The shape of what a key such as `items.*.note` reaches. If that is nothing, it is noted."""
    shape = shape_of(tool)
    for step in [key] if key in shape.names else key.split("."):
        if "array" in shape.types and (step == "*" or step.isdecimal()):
            shape = shape.item
        elif shape.types and "object" not in shape.types:
            advice = "Write `*` for the items of a list." if "array" in shape.types else "It has no parts."
            fields.note(node, f"In {key[:60]!r}, nothing is named {step[:60]!r}. {advice}")
            return None
        elif step == "*" or shape.has(step):
            shape = shape.field(step)
        else:
            missing = (
                f"argument {step[:60]!r}"
                if shape is shape_of(tool)
                else f"field {step[:60]!r} in {key[:60]!r}"
            )
            fields.note(node, f"{tool.name} has no {missing}.{suggestion(step[:60], shape.names)}")
            return None
    return shape


def _bad_partners(rule: Rule, key: str, tool: Tool) -> Iterator[str]:
    arguments = shape_of(tool)
    for name in (key, *rule.paired_with) if rule.paired_with else ():
        types = arguments.field(name).types
        if not arguments.has(name) or (types and "array" not in types) or rule.paired_with.count(key):
            yield f"`paired_with` joins different arguments that are lists, and {name[:60]!r} is not one."


def read_reply(fields: Fields, node: Node) -> Rule | None:
    if isinstance(node.value, str):
        advice = "Put an example answer under `assistant`, or write `reply: {mentions: [WORD]}`."
        fields.note(node, f"`reply` holds rules for the assistant's words, not the words. {advice}")
        return None
    before = len(fields.problems)
    rule = _rule(fields, fields.record(node, "reply rule"), _TEXT)
    if len(fields.problems) == before and rule == Rule():
        fields.note(
            node, "This `reply` checks nothing. Give it a rule such as mentions or judge, or remove it."
        )
    return rule if len(fields.problems) == before else None


def _parts(fields: Fields, node: Node) -> dict[str, Node]:
    if isinstance(node.value, dict):
        return fields.record(node, "rule")
    parts = {}
    for word in one_or_many(node):
        if isinstance(word.value, str) and word.value in WORDS:
            parts[word.value] = Node("true", word.line)
        else:
            near = suggestion(word.value[:60], WORDS) if isinstance(word.value, str) else ""
            others = "Other rules take a mapping, as in {mentions: [late]}."
            fields.note(
                word, f"A rule must be a mapping or a known word, not {described(word)}.{near} {others}"
            )
    return parts


def _rule(fields: Fields, parts: dict[str, Node], shape: Shape) -> Rule:
    for key in ("one_of", "mentions", "avoids", "judge", "paired_with"):
        if key in parts and any(item.value == [] for item in _lists(parts[key], nested=key == "mentions")):
            fields.note(parts[key], f"`{key}` holds an empty list. Fill it in or remove it.")
    flags: dict[str, Json] = {word: fields.flag(parts.get(word), word) for word in WORDS}
    groups = one_or_many(parts.get("mentions"))
    return Rule(
        one_of=tuple(_value(fields, item, shape, "one_of") for item in one_or_many(parts.get("one_of"))),
        mentions=tuple(fields.texts(group, "mentions") for group in groups),
        avoids=fields.texts(parts.get("avoids"), "avoids"),
        regex=_regex(fields, parts["regex"]) if "regex" in parts else None,
        between=_bounds(fields, parts["between"], shape) if "between" in parts else None,
        paired_with=fields.texts(parts.get("paired_with"), "paired_with"),
        judge=fields.texts(parts.get("judge"), "judge"),
        json={key: item.data() for key, item in fields.mapping(parts["json"], "json").items()}
        if "json" in parts
        else None,
        **flags,
    )


def _lists(node: Node, *, nested: bool) -> list[Node]:
    return [node, *one_or_many(node)] if nested else [node]


def _value(fields: Fields, node: Node, shape: Shape, key: str) -> Json:
    value = typed(node, shape)
    if value is None:
        fields.note(node, f"`{key}` cannot hold null. Add `optional: true` to let an argument be left out.")
    elif not shape.admits(value):
        wanted = " or ".join(sorted(shape.types))
        fields.note(node, f"Each value of `{key}` must be of type {wanted}, not {described(node)}.")
    elif isinstance(value, str) and shape.clock and not clock_text(value, shape.clock):
        demand = f"a real date or time in the format {shape.clock}"
        fields.note(
            node, f"Each value of `{key}` must be {demand}, not {described(node)}.{clock_advice(value)}"
        )
    return value


def _regex(fields: Fields, node: Node) -> str:
    pattern = fields.filled(node, "regex")
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError, ValueError, Warning) as error:
        fields.note(node, f"`regex` is not a valid regular expression: {error}. Use Python's syntax.")
    return pattern


def _bounds(fields: Fields, node: Node, shape: Shape) -> tuple[Json, Json] | None:
    if not isinstance(node.value, list) or len(node.value) != 2:
        fields.note(node, "`between` takes two values, as in [lowest, highest].")
        return None
    low, high = (_value(fields, item, shape, "between") for item in node.value)
    return low, high


def _misfits(rule: Rule, shape: Shape, values: list[Json] | None) -> Iterator[str]:
    """`values` are those of the ground truth at the rule's place, where that is known."""
    value = values[0] if values else None
    if rule == Rule():
        yield "This rule says nothing. Fill it in or remove it."
    for word in (word for word in ("any", "caseless") if rule.exact and getattr(rule, word)):
        yield f"`{word}` and `exact` contradict each other. Keep one."
    if values == []:
        needy = (word for word in ("exact", "same_day") if getattr(rule, word))
        yield from (f"`{word}` needs a value to compare with. Add the argument to `args`." for word in needy)
    unsuited = [
        name
        for name, types in _SUITED_TYPES.items()
        if getattr(rule, name) and shape.types and not types & shape.types
    ]
    for name in unsuited:
        yield f"`{name}` makes no sense for the type {' or '.join(sorted(shape.types))}. Remove it."
    if not unsuited:
        if rule.same_day and value is not None and (shape.clock == TIME or not _starts_with_day(value)):
            yield "`same_day` needs a value that starts with a date. Use `between` for times of day."
        if rule.between:
            yield from _bad_bounds(*rule.between)


def _starts_with_day(value: Json) -> bool:
    return isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\d", value) is not None


def _bad_bounds(low: Json, high: Json) -> Iterator[str]:
    numbers = all(type(bound) in (int, float) for bound in (low, high))
    moments = all(
        isinstance(bound, str) and re.match(r"\d{4}-\d\d|\d\d:\d\d", bound) for bound in (low, high)
    )
    if not (numbers or moments):
        yield "`between` takes two numbers, or two dates or times. Use `one_of` or `regex` for other text."
    elif _descends(low, high):
        yield f"`between` goes from {low} down to {high}, so nothing fits. Put the lower value first."


def _descends(low: Json, high: Json) -> bool:
    try:
        return bool(ordinal(low) > ordinal(high))
    except TypeError:
        return bool(low > high)
