"""Turns a catalogue's schemas, of any dialect, into self-contained Draft 2020-12 ones."""

from functools import reduce

from plugins_sim.values import Object
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.tools.catalogues.keywords import BOUNDS, COUNTS, plain_keywords, types_of
from pytest_tooltalk.tools.catalogues.references import followed, target

MAX_PARTS = 2_000
MAX_NESTING = 64
# A schema with too many parts is tried again with fewer levels of objects and arrays described.
ARGUMENT_DEPTHS = (12, 6, 4, 2, 1)
RESULT_DEPTHS = (3, 2, 1, 0)


class _TooLarge(Exception):
    pass


class Schemas:
    """Converts schemas whose `$ref`s point into `root`. Results share their parts: do not change them."""

    def __init__(self, root: Located, depths: tuple[int, ...] = ARGUMENT_DEPTHS) -> None:
        self._root = root
        self._depths = depths
        self._known: dict[str, Object] = {}
        self._parts = 0

    def convert(self, node: Located) -> Object:
        if not (isinstance(node.value, dict) and node.value.keys() == {"$ref"}):
            return self._within_limits(node)
        if (reference := node.name("$ref")) not in self._known:
            self._known[reference] = self._within_limits(node)
        return self._known[reference]

    def _within_limits(self, node: Located) -> Object:
        for depth in self._depths:
            self._parts = 0
            try:
                return self._convert(node, depth, ())
            except _TooLarge:
                continue
        raise node.bad_file(
            f"With its $refs filled in, this schema has over {MAX_PARTS:,} parts or {MAX_NESTING} levels. "
            "Simplify it."
        )

    def _convert(self, node: Located, depth: int, trail: tuple[Located, ...]) -> Object:
        """`trail` holds the schemas around this one, and `depth` the levels still to describe."""
        self._parts += 1
        if self._parts > MAX_PARTS or len(trail) > MAX_NESTING:
            raise _TooLarge
        if isinstance(node.value, bool):
            return {}
        if isinstance(node.value, str):
            node = node._replace(value={"type": node.value})
        raw = node.mapping()
        if "$ref" in raw:
            schema = merged(self._referred(node, depth, trail), self._own(node, depth, trail))
        else:
            schema = self._own(node, depth, trail)
        return _nullable(schema) if node.flag("nullable") or node.flag("x-nullable") else schema

    def _referred(self, node: Located, depth: int, trail: tuple[Located, ...]) -> Object:
        end, named = followed(node, self._root), target(node, self._root)
        start = next((index for index, outer in enumerate(trail) if outer.value is named.value), None)
        if start is None:
            return self._convert(named, depth, (*trail, node))
        if all(_only_refers(outer) for outer in trail[start:]):
            raise node.at("$ref").bad_file(
                "This $ref is cyclic and never reaches a definition. Replace it with one."
            )
        # A schema inside itself, such as a tree's node, is described by its type alone.
        schema = plain_keywords(end)
        return schema | _any_items(schema)

    def _own(self, node: Located, depth: int, trail: tuple[Located, ...]) -> Object:
        raw, trail = node.mapping(), (*trail, node)
        schema = plain_keywords(node)
        if depth:
            schema |= self._members(node, depth - 1, trail) | self._items(node, depth - 1, trail)
        for key in ("anyOf", "oneOf"):
            # Options that were loosened here, or that a discriminator told apart, can overlap.
            if key in raw and (
                options := [self._convert(each, depth, trail) for each in node.at(key).items()]
            ):
                schema = merged(options[0] if len(options) == 1 else {"anyOf": options}, schema)
        if "allOf" in raw:
            parts = [self._convert(part, depth, trail) for part in node.at("allOf").items()]
            schema = reduce(merged, [*parts, schema])
        return schema | _any_items(schema)

    def _members(self, node: Located, depth: int, trail: tuple[Located, ...]) -> Object:
        raw = node.mapping()
        schema: Object = {}
        required = [str(name) for name in raw["required"]] if isinstance(raw.get("required"), list) else []
        if isinstance(raw.get("required"), str | dict) and node.flag("required") is None:
            raise node.at("required").bad_file("This must be a list of names.")
        if "properties" in raw and raw["properties"] != []:
            members = dict(node.at("properties").entries())
            schema["properties"] = {name: self._convert(each, depth, trail) for name, each in members.items()}
            required += [name for name, each in members.items() if _marked_required(each)]
        if required:
            schema["required"] = list(dict.fromkeys(required))
        if "patternProperties" in raw:
            schema["additionalProperties"] = True
        elif (others := node.flag("additionalProperties")) is not None:
            schema["additionalProperties"] = others
        elif raw.get("additionalProperties") is not None:
            schema["additionalProperties"] = (
                self._convert(node.at("additionalProperties"), depth, trail) or True
            )
        return schema

    def _items(self, node: Located, depth: int, trail: tuple[Located, ...]) -> Object:
        raw = node.mapping()
        if "prefixItems" in raw or isinstance(raw.get("items"), list):
            listed = node.at("prefixItems" if "prefixItems" in raw else "items").items()
            leading = [self._convert(item, depth, trail) for item in listed]
            return {"prefixItems": leading} if leading else {}
        return {"items": self._convert(node.at("items"), depth, trail)} if "items" in raw else {}


def merged(base: Object, over: Object) -> Object:
    """One schema that asks what both do. Where they cannot be combined, `over` wins."""
    schema = base | over
    for key in base.keys() & over.keys():
        first, second = base[key], over[key]
        if key == "properties":
            schema[key] = first | {name: merged(first.get(name, {}), each) for name, each in second.items()}
        elif key == "items":
            schema[key] = merged(first, second)
        elif key == "required":
            schema[key] = list(dict.fromkeys(first + second))
        elif key == "enum":
            schema[key] = [choice for choice in first if choice in second] or second
        elif key in COUNTS + BOUNDS:
            schema[key] = (max if "min" in key.lower() else min)(first, second)
    return schema


def _only_refers(node: Located) -> bool:
    raw = node.mapping()
    parts = [part for key in ("allOf", "anyOf", "oneOf") for part in node.at(key).items()]
    return len(parts) <= 1 and raw.keys().isdisjoint(("type", "properties", "items", "additionalProperties"))


def _marked_required(member: Located) -> bool:
    return isinstance(member.value, dict) and member.flag("required") is True


def _any_items(schema: Object) -> Object:
    """OpenAI refuses an array whose items are not described."""
    return {"items": {}} if "items" not in schema and "array" in types_of(schema) else {}


def _nullable(schema: Object) -> Object:
    additions: Object = {"type": "null", "enum": None, "anyOf": {"type": "null"}}
    widened = dict(schema)
    for key in schema.keys() & additions.keys():
        values = types_of(schema) if key == "type" else schema[key]
        if additions[key] not in values:
            widened[key] = [*values, additions[key]]
    return widened
