"""Turns a catalogue's schemas, of any dialect, into self-contained Draft 2020-12 ones."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce

from plugins_sim.values import Object
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.tools.catalogues.keywords import BOUNDS, COUNTS, plain_keywords, types_of
from pytest_tooltalk.tools.catalogues.references import CatalogueFiles, is_reference

MAX_PARTS = 2_000
MAX_NESTING = 64
# A schema with too many parts is tried again with fewer levels of objects and arrays described.
_ARGUMENT_DEPTHS = (12, 6, 4, 2, 1)
_RESULT_DEPTHS = (3, 2, 1, 0)

# During conversion, this key lists the schemas that hold only in some cases, such as a `then` or a
# subtype. Their constraints cannot be merged with the rest, but their fields must be offered.
_SOMETIMES = "sometimes"
_NOT_ENFORCED = frozenset(
    {"not", "if", "dependencies", "dependentRequired", "dependentSchemas", "multipleOf", "contains"}
    | {"patternProperties", "propertyNames", "unevaluatedProperties", "$dynamicRef", "$recursiveRef"}
)
_CASE_LOST = "The fields of this subtype or case are left out."
_Trail = tuple[Located, ...]


class _TooLarge(Exception):
    pass


class Schemas:
    """Converts schemas whose `#/...` points into `root`. Results share their parts: do not change them.

    A schema of `results` only gives a default result its shape, so it is read less deeply and less closely.
    """

    def __init__(self, files: CatalogueFiles, root: Located, *, results: bool = False) -> None:
        self._files = files
        self._root = root
        self._results = results
        self._known: dict[str, Object] = {}
        self._parts = 0
        self._with_cases = False

    def convert(self, node: Located) -> Object:
        if not (is_reference(node.value) and len(node.value) == 1):
            return self._within_limits(node)
        if (reference := node.name("$ref")) not in self._known:
            self._known[reference] = self._within_limits(node)
        return self._known[reference]

    def _within_limits(self, node: Located) -> Object:
        depths = _RESULT_DEPTHS if self._results else _ARGUMENT_DEPTHS
        for with_cases in (False,) if self._results else (True, False):
            self._with_cases = with_cases
            for depth in depths:
                self._parts = 0
                try:
                    schema = self._whole(node, depth, ())
                except _TooLarge:
                    continue
                finally:
                    self._files.spend(self._parts, node)
                if not self._with_cases:
                    self._note(node, "This schema has too many subtypes or cases. Their fields are left out.")
                elif depth < depths[0]:
                    self._note(
                        node, f"This schema is too large, so it is described only {depth} levels deep."
                    )
                return schema
        raise node.bad_file(
            f"With its $refs filled in, this schema has over {MAX_PARTS:,} parts or {MAX_NESTING} levels. "
            "Simplify it."
        )

    def _whole(self, node: Located, depth: int, trail: _Trail) -> Object:
        """The finished schema of one value. `_convert` also serves for a part of an `allOf`, or an option."""
        schema = self._convert(node, depth, trail)
        if _SOMETIMES not in schema:
            return schema
        return _with_fields_of(schema[_SOMETIMES], _without(schema, _SOMETIMES))

    def _convert(self, node: Located, depth: int, trail: _Trail) -> Object:
        """`trail` holds the schemas around this one, and `depth` the levels still to describe."""
        self._parts += 1
        if self._parts > MAX_PARTS or len(trail) > MAX_NESTING:
            raise _TooLarge
        if isinstance(node.value, bool):
            return {}
        if isinstance(node.value, str):
            node = node._replace(value={"type": node.value})
        if "$ref" in node.mapping():
            schema = merged(self._referred(node, depth, trail), self._own(node, depth, trail))
        else:
            schema = self._own(node, depth, trail)
        return nullable(schema) if node.flag("nullable") or node.flag("x-nullable") else schema

    def _referred(self, node: Located, depth: int, trail: _Trail) -> Object:
        target = self._files.target(node, self._root)
        start = next((index for index, outer in enumerate(trail) if outer.value is target.value), None)
        if start is None:
            return self._convert(target, depth, (*trail, node))
        end = self._files.followed(node, self._root)
        if all(_only_refers(outer) for outer in trail[start:]):
            raise node.at("$ref").bad_file(
                "This $ref is cyclic and never reaches a definition. Replace it with one."
            )
        if node.keys[-2:-1] not in (("allOf",), ("oneOf",), ("anyOf",)):
            self._note(node, "This schema lies inside itself, so from here only its type is described.")
        schema = self._keywords(end)
        return schema | _any_items(schema)

    def _own(self, node: Located, depth: int, trail: _Trail) -> Object:
        raw, trail = node.mapping(), (*trail, node)
        schema = self._keywords(node)
        if depth:
            schema |= self._members(node, depth - 1, trail) | self._items(node, depth - 1, trail)
        elif "properties" in raw and len(trail) > _ARGUMENT_DEPTHS[0]:
            self._note(node, "These fields lie too deep to be described.")
        for key in ("anyOf", "any_of", "oneOf"):
            if key in raw and (listed := node.at(key).items()):
                schema = merged(_either([self._convert(each, depth, trail) for each in listed]), schema)
        if "allOf" in raw:
            parts = [self._convert(part, depth, trail) for part in node.at("allOf").items()]
            schema = reduce(merged, [*parts, schema])
        for key in sorted(_NOT_ENFORCED.intersection(raw)):
            self._note(node.at(key), f"`{key}` is not shown to the assistant, and calls are not held to it.")
        if self._with_cases and (cases := list(self._cases(node, depth, trail))):
            schema = merged(schema, {_SOMETIMES: cases})
        return schema | _any_items(schema)

    def _keywords(self, node: Located) -> Object:
        raw = node.mapping()
        if referring := [key for key in ("description", "enum") if is_reference(raw.get(key))]:
            node = node._replace(value=raw | {key: self._at(node, key).value for key in referring})
        schema = plain_keywords(node)
        self._files.spend(len(schema.get("enum", ())) // 10, node)
        return schema

    def _members(self, node: Located, depth: int, trail: _Trail) -> Object:
        raw = node.mapping()
        schema: Object = {}
        names = self._at(node, "required").value if "required" in raw else None
        required = [str(name) for name in names] if isinstance(names, list) else []
        if isinstance(names, str | dict) and node.flag("required") is None:
            raise node.at("required").bad_file("This must be a list of names.")
        if "properties" in raw and raw["properties"] != []:
            members = dict(self._at(node, "properties").entries())
            schema["properties"] = {name: self._whole(each, depth, trail) for name, each in members.items()}
            required += [name for name, each in members.items() if _marked_required(each)]
        if required:
            schema["required"] = list(dict.fromkeys(required))
        if "patternProperties" in raw:
            schema["additionalProperties"] = True
        elif (others := node.flag("additionalProperties")) is not None:
            schema["additionalProperties"] = others
        elif raw.get("additionalProperties") is not None:
            schema["additionalProperties"] = (
                self._whole(node.at("additionalProperties"), depth, trail) or True
            )
        elif raw.get("unevaluatedProperties"):
            schema["additionalProperties"] = True
        return schema

    def _items(self, node: Located, depth: int, trail: _Trail) -> Object:
        raw = node.mapping()
        if "prefixItems" in raw or isinstance(raw.get("items"), list):
            listed = node.at("prefixItems" if "prefixItems" in raw else "items").items()
            leading = [self._whole(item, depth, trail) for item in listed]
            return {"prefixItems": leading} if leading else {}
        return {"items": self._whole(node.at("items"), depth, trail)} if "items" in raw else {}

    def _cases(self, node: Located, depth: int, trail: _Trail) -> Iterator[Object]:
        """The schemas that hold only for some values of `node`."""
        raw = node.mapping()
        cases = [node.at(key) for key in ("then", "else") if key in raw]
        tested = raw["if"].get("properties") if isinstance(raw.get("if"), dict) else None
        names = list(tested) if isinstance(tested, dict) else []
        for key in ("dependentSchemas", "dependentRequired", "dependencies"):
            for name, each in node.at(key).entries() if isinstance(raw.get(key), dict) else ():
                names += [name, *each.value] if isinstance(each.value, list) else [name]
                cases += [each] if isinstance(each.value, dict) else []
        if "discriminator" in raw and raw.keys().isdisjoint(("oneOf", "anyOf")) and not _is_inherited(trail):
            cases += (each for each in self._subtypes(node) if not _is_in(each, trail))
        for case in cases:
            with self._files.omissions.tolerating(_CASE_LOST):
                yield self._whole(case, depth, trail)
        if names and depth:
            yield {"required": [str(name) for name in names]}

    def _subtypes(self, base: Located) -> Iterator[Located]:
        """Those that a discriminator maps to, and the named schemas that extend `base` through `allOf`."""
        stated = base.at("discriminator")
        if isinstance(stated.value, dict) and isinstance(stated.value.get("mapping"), dict):
            for _, name in stated.at("mapping").entries():
                with self._files.omissions.tolerating(_CASE_LOST):
                    yield self._named.get(str(name.value)) or self._files.named_by(name, self._root)
        family, seen = [base], {id(base.value)}
        for member in family:
            for child in self._children.get(id(member.value), ()):
                if id(child.value) not in seen:
                    seen.add(id(child.value))
                    family.append(child)
                    yield child

    @cached_property
    def _named(self) -> dict[str, Located]:
        named: dict[str, Located] = {}
        for keys in (("components", "schemas"), ("definitions",), ("$defs",)):
            with contextlib.suppress(BadFile):
                named |= reduce(self._at, keys, self._root).entries()
        return named

    @cached_property
    def _children(self) -> dict[int, list[Located]]:
        """The named schemas, by the identity of each schema that they extend."""
        children: dict[int, list[Located]] = {}
        for listed in self._named.values():
            # A fault in a schema that no tool uses does not matter.
            with contextlib.suppress(BadFile):
                child = self._files.followed(listed, self._root)
                for part in (part for part in child.at("allOf").items() if is_reference(part.value)):
                    parent = self._files.followed(
                        part._replace(value={"$ref": part.value["$ref"]}), self._root
                    )
                    children.setdefault(id(parent.value), []).append(child)
        return children

    def _at(self, node: Located, key: str) -> Located:
        return self._files.followed(node.at(key), self._root)

    def _note(self, node: Located, message: str) -> None:
        if not self._results:
            self._files.omissions.note(node, message)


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
            allowed = set(map(repr, second))
            schema[key] = [choice for choice in first if repr(choice) in allowed] or second
        elif key == _SOMETIMES:
            schema[key] = first + second
        elif key in COUNTS + BOUNDS:
            schema[key] = (max if "min" in key.lower() else min)(first, second)
    if "anyOf" in base and "anyOf" in over:
        # Only one list of options can stay, so the other gives just its fields.
        return _with_fields_of(base["anyOf"], schema)
    return schema


def nullable(schema: Object) -> Object:
    """`schema`, allowing null as well."""
    additions: Object = {"type": "null", "enum": None, "anyOf": {"type": "null"}}
    widened = dict(schema)
    for key in schema.keys() & additions.keys():
        values = types_of(schema) if key == "type" else schema[key]
        if additions[key] not in values:
            widened[key] = [*values, additions[key]]
    return widened


def allows_null(schema: Object) -> bool:
    options = schema.get("anyOf", ())
    return "null" in types_of(schema) or None in schema.get("enum", ()) or any(map(allows_null, options))


def pooled_fields(schemas: Sequence[Object]) -> dict[str, list[Object]]:
    """For each field that any of `schemas` or of their options has, the different ways it is described."""
    pool: dict[str, list[Object]] = {}
    for schema in schemas:
        own = {name: [form] for name, form in schema.get("properties", {}).items()}
        for fields in (own, pooled_fields(schema.get("anyOf", ()))):
            for name, forms in fields.items():
                known = pool.setdefault(name, [])
                known += (form for form in forms if form not in known)
    return pool


def _either(options: list[Object]) -> Object:
    """`oneOf` becomes `anyOf` too, since options can overlap once they have lost some constraints."""
    if len(options) == 1:
        return options[0]
    schema = {"anyOf": [_without(option, _SOMETIMES) for option in options]}
    cases = [case for option in options for case in option.get(_SOMETIMES, ())]
    return schema | {_SOMETIMES: cases} if cases else schema


def _with_fields_of(cases: Sequence[Object], schema: Object) -> Object:
    """`schema`, with each field that only `cases` have as an optional one, at any depth."""
    own, known = schema.get("properties", {}), pooled_fields([schema])
    found = pooled_fields(cases)
    found |= {name: [] for case in cases for name in case.get("required", ()) if name not in found}
    members = dict(own)
    for name, forms in found.items():
        if name in own:
            members[name] = _with_fields_of(forms, own[name])
        elif name not in known:
            members[name] = _either([form for form in forms if form] or [{}])
    if "items" in schema:
        schema = schema | {
            "items": _with_fields_of([c["items"] for c in cases if "items" in c], schema["items"])
        }
    return schema | {"properties": members} if members else schema


def _without(schema: Object, key: str) -> Object:
    return {other: value for other, value in schema.items() if other != key}


def _is_in(node: Located, nodes: Sequence[Located]) -> bool:
    return any(node.value is other.value for other in nodes)


def _is_inherited(trail: _Trail) -> bool:
    """Whether the last schema was reached as the base of a subtype, which lacks its siblings' fields."""
    outer = list(trail[:-1])
    while outer and (is_reference(outer[-1].value) or _only_refers(outer[-1])):
        if outer.pop().keys[-2:-1] == ("allOf",) and outer and not _only_refers(outer[-1]):
            return True
    return False


def _only_refers(node: Located) -> bool:
    raw = node.mapping()
    parts = [part for key in ("allOf", "anyOf", "oneOf") for part in node.at(key).items()]
    own = ("type", "properties", "items", "additionalProperties", "discriminator")
    return len(parts) <= 1 and raw.keys().isdisjoint(own)


def _marked_required(member: Located) -> bool:
    return isinstance(member.value, dict) and member.flag("required") is True


def _any_items(schema: Object) -> Object:
    """OpenAI refuses an array whose items are not described."""
    return {"items": {}} if "items" not in schema and "array" in types_of(schema) else {}
