"""Reads a function's annotations and docstring as a tool's JSON Schema.

The common types are read here, which keeps their schemas stable and costs no import. The rest go to pydantic.
"""

import dataclasses
import inspect
import json
import re
import types
import typing
from collections.abc import Callable
from contextlib import suppress
from datetime import date, time
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

from plugins_sim.nesting import with_clocks, with_nulls, without_nulls
from plugins_sim.python_values import BadValue, JsonForm, as_json, is_constraint, pydantic_form, read_part
from plugins_sim.validation import ArgumentValidator
from plugins_sim.values import CLOCK_FORMATS, TYPE_NAMES, Json, Object, json_text

_SCALARS: dict[Any, str] = {str: "string", int: "integer", float: "number", bool: "boolean"}
_CLASSES = {name: kind for kind, name in TYPE_NAMES.items()}
_UNIONS = (typing.Union, types.UnionType)
_UNPACK = re.compile(r"Unpack\[|^\*")  # Python 3.11 writes `Unpack[Options]` as "*Options".
_RUN_CONTEXT = re.compile(
    r"(agents|pydantic_ai|langchain|langgraph|google)\b.*\.(RunContext|RunContextWrapper|ToolContext|ToolRuntime)"
)
_ARGUMENTS = re.compile(r"(?:^|\n)(?:Args|Arguments|Parameters|Params):\n")
_ARGUMENT = re.compile(r"^( +)(\w+)(?: \(.*?\))?: *(.*(?:\n+\1 .*)*)", re.MULTILINE)


class DescribedFunction(NamedTuple):
    """A function as a tool."""

    text: str
    parameters: Object
    hints: dict[str, Any]
    """Each parameter's annotation."""
    convert: Callable[[Object], Object]
    """Gives valid arguments their real types, such as an enum or a model. Raises BadValue."""


def schema_of(annotation: Any) -> Object:
    """The schema of a type. `X | None` is X's schema, since null counts as absent.

    A dict inside `Annotated` adds keywords, as in `Annotated[int, {"minimum": 1}]`.
    """
    return _TypeReader(plugin=True).form(annotation).schema


def describe_function(function: Callable[..., Any], *, plugin: bool) -> DescribedFunction:
    """Raises TypeError, with advice, if the function cannot be described.

    A plugin's function takes the world first, and dates and times in the simulator's formats. Any other
    callable was written for real use: it takes ISO 8601, and the arguments that a partial binds stay hidden.
    """
    inner, bound = function, set[str]()
    while isinstance(inner, partial):
        bound.update(inner.keywords)
        inner = inner.func
    title = getattr(inner, "__name__", type(inner).__name__)
    # A generated function may have its names in `__signature__` and its types only in `__annotations__`.
    stated = getattr(inner, "__annotations__", {}) if inspect.isroutine(inner) else {}
    listed = [
        each.replace(annotation=stated.get(each.name, each.annotation))
        for each in inspect.signature(function).parameters.values()
    ]
    if plugin and (not listed or listed.pop(0).annotation in (*_SCALARS, "str", "int", "float", "bool")):
        raise TypeError(f"{title}: a tool's first parameter must be the world.")
    if not plugin:
        hidden = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
        if listed and all(each.kind in hidden for each in listed):
            raise TypeError(f"{title}: *args and **kwargs do not say what it takes. Name its parameters.")
        if any(each.kind in hidden and _UNPACK.search(str(each.annotation)) for each in listed):
            raise TypeError(f"{title}: what `Unpack` lists cannot be offered. Name those parameters.")
        listed = [each for each in listed if each.name not in bound and each.kind not in hidden]
    text, notes = _read_docstring(inspect.getdoc(inner) or "", {each.name for each in listed})
    reader, hints, forms, required, fields = _TypeReader(plugin), {}, {}, [], {}
    for each in listed:
        name, default = each.name, each.default
        try:
            hint = _annotation(each, inner)
            if _is_run_context(hint):
                raise TypeError("only an agent's library can supply it.")
            if is_constraint(default) and hasattr(default, "is_required"):  # As in `n: int = Field(1, ge=1)`.
                hint, field = Annotated[hint, default], default
                default = each.empty if field.is_required() else None
                if not field.is_required():
                    fields[name] = partial(field.get_default, call_default_factory=True)
            hints[name], forms[name] = hint, reader.form(hint)
        except TypeError as error:
            raise TypeError(f"{title}, parameter {name!r}: {error}") from error
        schema = forms[name].schema
        if name in notes:
            schema["description"] = notes[name]
        if default is each.empty and _allows_none(hint):
            schema["default"] = None
        elif default is each.empty:
            required.append(name)
        elif default is not None:
            with suppress(TypeError):  # A marker such as `UNSET = object()` means nothing to a model.
                clock = plugin and isinstance(default, date | time)
                schema["default"] = str(default) if clock else as_json(default)
    whole = _object_form(forms, required)

    def convert(values: Object) -> Object:
        return {name: default() for name, default in fields.items()} | dict(whole.read(values))

    return DescribedFunction(text, whole.schema, hints, convert)


def _annotation(parameter: inspect.Parameter, function: Callable[..., Any]) -> Any:
    """Each is evaluated alone, so that a return type imported under TYPE_CHECKING does no harm."""
    if parameter.annotation is parameter.empty:
        if type(parameter.default) in _SCALARS:
            return type(parameter.default)
        raise TypeError("give it a type annotation.")
    source = inspect.unwrap(function)
    names = getattr(source, "__globals__", None) or getattr(inspect.getmodule(source), "__dict__", {})
    holder = types.SimpleNamespace(__annotations__={"hint": parameter.annotation})
    try:
        return typing.get_type_hints(holder, names, include_extras=True)["hint"]
    except NameError as error:
        raise TypeError(f"{error}. Import or define that type at the top level of the module.") from error


def _read_docstring(docstring: str, parameters: set[str]) -> tuple[str, dict[str, str]]:
    """The text without its section on the parameters, and what that section says of each."""
    text, *rest = _ARGUMENTS.split(docstring, maxsplit=1)
    notes = {}
    if rest:
        # Google's style is read here because docstring-parser drops the prose that follows a section.
        listed, *later = re.split(r"\n(?=\S)", rest[0], maxsplit=1)
        text = " ".join([text, *later])
        notes = {name: note for _, name, note in _ARGUMENT.findall(listed)}
    elif parameters and "\n" in docstring:
        import docstring_parser

        parsed = docstring_parser.parse(docstring)
        found = [each for each in parsed.params if each.arg_name in parameters]
        if notes := {each.arg_name: each.description for each in found if each.description}:
            text = parsed.description or ""
            for each in parsed.meta:
                # Prose that follows a NumPy section is parsed as a type without a description.
                words = each.description or getattr(each, "type_name", None)
                if words and each.args and each not in parsed.params:
                    text += f" {each.args[0].capitalize()}: {' '.join([*each.args[1:], words])}"
    return " ".join(text.split()), {name: " ".join(note.split()) for name, note in notes.items()}


class _TypeReader:
    """Finds the JSON form of a type. See `describe_function` for `plugin`."""

    def __init__(self, plugin: bool) -> None:
        self._plugin = plugin
        self._unfinished: set[type] = set()
        self._records: dict[type, JsonForm] = {}

    def form(self, hint: Any) -> JsonForm:
        origin, parts = typing.get_origin(hint), typing.get_args(hint)
        if origin is Annotated:
            return self._annotated(parts[0], parts[1:])
        if origin in _UNIONS:
            options = [self.form(option) for option in parts if option is not types.NoneType]
            if len(options) == 1:
                return options[0]
            convert = partial(_first_fit, options) if any(option.convert for option in options) else None
            return JsonForm({"anyOf": [option.schema for option in options]}, convert)
        if origin is Literal and (kind := type(parts[0])) in _SCALARS:
            fitting = (kind, types.NoneType, int if kind is float else kind)
            if all(type(choice) in fitting for choice in parts):
                return JsonForm({"type": _SCALARS[kind], "enum": list(parts)})
        if list in (origin, hint):
            item = self._element(parts[0] if parts else Any)
            return JsonForm({"type": "array", "items": item.schema}, item.convert and partial(_items, item))
        if dict in (origin, hint):
            return self._mapping(*parts or (Any, Any))
        if typing.is_typeddict(hint):
            return self._record(hint)
        if self._plugin and hint in CLOCK_FORMATS:
            return JsonForm({"type": "string", "format": CLOCK_FORMATS[hint]})
        if origin is None and hint in _SCALARS:
            return JsonForm({"type": _SCALARS[hint]})
        return JsonForm({}) if hint is Any else pydantic_form(hint)

    def _annotated(self, hint: Any, extras: tuple[object, ...]) -> JsonForm:
        schema, convert = self.form(hint)
        if (constraints := tuple(filter(is_constraint, extras))) and convert:
            schema, convert = pydantic_form(Annotated[hint, *constraints])
        elif constraints:
            # Before Python 3.12 pydantic refuses typing.TypedDict, so it sees only the outermost type.
            outer = Any if "format" in schema else _CLASSES.get(schema.get("type", ""), Any)
            added, convert = pydantic_form(Annotated[outer, *constraints])
            schema = schema | {key: value for key, value in added.items() if key not in schema}
        for extra in extras:
            if isinstance(extra, dict):
                schema = schema | extra
            elif isinstance(extra, str) and not self._plugin:
                schema = schema | {"description": extra}
        return JsonForm(schema, convert)

    def _element(self, hint: Any) -> JsonForm:
        """A list's items or a dict's values, where null cannot stand for absent."""
        schema, convert = self.form(hint)
        return JsonForm({"anyOf": [schema, {"type": "null"}]} if _allows_none(hint) else schema, convert)

    def _mapping(self, key_hint: Any, value_hint: Any) -> JsonForm:
        value = self._element(value_hint)
        # JSON's keys are text, and a plugin's `dict[int, str]` has always got them as text.
        key = self.form(key_hint) if self._plugin or key_hint in (str, Any) else pydantic_form(key_hint)

        def convert(given: Object) -> dict[object, object]:
            return {read_part(name, key, name): read_part(name, value, item) for name, item in given.items()}

        schema = {"type": "object", "additionalProperties": value.schema}
        return JsonForm(schema, convert if key.convert or value.convert else None)

    def _record(self, typed_dict: Any) -> JsonForm:
        if typed_dict in self._unfinished:
            note = f"Another {typed_dict.__name__}, with the same fields."
            return JsonForm({"type": "object", "description": note}, partial(self._nested, typed_dict))
        self._unfinished.add(typed_dict)
        forms, required = {}, []
        for name, hint in members_of(typed_dict).items():
            wrapper = typing.get_origin(hint)
            wrapped = wrapper in (typing.Required, typing.NotRequired)
            forms[name] = self.form(typing.get_args(hint)[0] if wrapped else hint)
            needed = wrapper is typing.Required or (not wrapped and name in typed_dict.__required_keys__)
            if needed and _allows_none(hint):
                forms[name].schema["default"] = None
            elif needed:
                required.append(name)
        self._unfinished.remove(typed_dict)
        self._records[typed_dict] = _object_form(forms, required)
        return self._records[typed_dict]

    def _nested(self, typed_dict: type, value: Object) -> object:
        """A TypedDict inside itself. The schema only says "object" there, so it is checked here."""
        form = self._records[typed_dict]
        if flaws := ArgumentValidator(form.schema).flaws(value):
            raise BadValue((), flaws[0].message)
        return form.read(with_clocks(with_nulls(without_nulls(value, form.schema), form.schema), form.schema))


def members_of(hint: Any) -> dict[str, Any]:
    """The annotations of a TypedDict, a dataclass or a pydantic model, by name. Empty for other types."""
    if not isinstance(hint, type):
        return {}
    if isinstance(fields := getattr(hint, "model_fields", None), dict):
        return {field.alias or name: field.rebuild_annotation() for name, field in fields.items()}
    if hasattr(hint, "__required_keys__") or dataclasses.is_dataclass(hint):
        return typing.get_type_hints(hint, localns={hint.__name__: hint}, include_extras=True)
    return {}


def _items(item: JsonForm, values: list[Json]) -> list[object]:
    return [read_part(index, item, value) for index, value in enumerate(values)]


def _first_fit(options: list[JsonForm], value: Json) -> object:
    """Reads a union's value as the first of its types that takes it."""
    written, errors = json.loads(json_text(value)), []
    for option in options:
        try:
            if not ArgumentValidator(option.schema).flaws(written):
                return option.read(value)
        except BadValue as error:
            errors.append(error)
    raise errors[0] if errors else BadValue((), "It fits none of the types allowed.")


def _object_form(members: dict[str, JsonForm], required: list[str]) -> JsonForm:
    def convert(values: Object) -> Object:
        return {name: read_part(name, members[name], value) for name, value in values.items()}

    schema = object_schema({name: form.schema for name, form in members.items()}, required)
    return JsonForm(schema, convert if any(form.convert for form in members.values()) else None)


def object_schema(properties: Object, required: list[str]) -> Object:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _is_run_context(hint: Any) -> bool:
    kinds = typing.get_args(hint) if typing.get_origin(hint) in _UNIONS else (hint,)
    names = (f"{getattr(each, '__module__', '')}.{getattr(each, '__name__', '')}" for each in kinds)
    return any(map(_RUN_CONTEXT.fullmatch, names))


def _allows_none(annotation: Any) -> bool:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (Annotated, typing.Required):
        return _allows_none(arguments[0])
    if origin in _UNIONS:
        return any(map(_allows_none, arguments))
    return annotation is types.NoneType


def for_models(schema: Json, *, docs: bool) -> Json:
    """`schema` as a model is shown it. Servers refuse formats they do not know, so ours become words."""
    if isinstance(schema, list):
        return [for_models(item, docs=docs) for item in schema]
    if not isinstance(schema, dict):
        return schema
    shown = {key: value for key, value in schema.items() if (key, value) != ("default", None)}
    for key in shown.keys() & {"items", "additionalProperties", "anyOf", "oneOf", "allOf", "not"}:
        shown[key] = for_models(shown[key], docs=docs)
    for key in shown.keys() & {"properties", "$defs"}:
        shown[key] = {name: for_models(item, docs=docs) for name, item in shown[key].items()}
    if shown.get("format") in CLOCK_FORMATS.values():
        shown["description"] = f"{shown.get('description', '')} Format: {shown.pop('format')}.".lstrip()
    if not docs:
        shown.pop("description", None)
    return shown
