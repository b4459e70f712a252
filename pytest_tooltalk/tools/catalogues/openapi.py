"""OpenAPI 3 and Swagger 2: one tool for each operation."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.tools.catalogues.arguments import (
    flattened,
    is_credential,
    is_object,
    parameters_of,
)
from pytest_tooltalk.tools.catalogues.catalogue import READING_METHODS, ToolDescription, unique
from pytest_tooltalk.tools.catalogues.references import followed
from pytest_tooltalk.tools.catalogues.schemas import RESULT_DEPTHS, Schemas
from pytest_tooltalk.tools.catalogues.update_detection import route_updates

_METHODS = (*READING_METHODS, "post", "put", "patch", "delete", "trace")
# In order of their right to a name that several places use.
_PLACES = ("path", "query", "formData", "body", "header", "cookie")
_CLIENT_HEADER = re.compile(
    r"accept|content-(type|length)|user-agent|cookie|.*(auth(?!or\b)|secret|signature|csrf|xsrf|subscription-key).*"
)


class _Argument(NamedTuple):
    place: str
    name: str
    schema: Object
    required: bool


def openapi_entries(root: Located) -> list[ToolDescription]:
    key = "openapi" if "openapi" in root.mapping() else "swagger"
    if not root.text(key).startswith(("2", "3")):
        raise root.at(key).bad_file("This version is not read. Use OpenAPI 3 or Swagger 2.")
    return list(_Specification(root).entries())


class _Specification:
    def __init__(self, root: Located) -> None:
        self._root = root
        self._schemas = Schemas(root)
        self._results = Schemas(root, RESULT_DEPTHS)
        declared = (root.at("components").at("securitySchemes"), root.at("securityDefinitions"))
        schemes = [followed(scheme, root) for each in declared for _, scheme in each.entries()]
        self._keys = {(scheme.text("in"), scheme.text("name").lower()) for scheme in schemes}

    def entries(self) -> Iterator[ToolDescription]:
        for route, listed in self._root.at("paths").entries():
            if not route.startswith("x-"):
                item = followed(listed, self._root)
                for method, operation in item.entries():
                    if method.lower() in _METHODS:
                        yield self._entry(route, method.lower(), operation, item)

    def _entry(self, route: str, method: str, operation: Located, item: Located) -> ToolDescription:
        stated = operation.text("operationId")
        summary, details = operation.text("summary"), operation.text("description")
        about = (
            details
            if details.startswith(summary.rstrip(".")) and details
            else f"{summary}\n{details}".strip()
        )
        return ToolDescription(
            stated or "_".join([method, *re.findall(r"\w+", route)]),
            about or item.text("summary", "description") or f"{method.upper()} {route}",
            self._parameters(route, operation, item),
            self._result(operation),
            action=method not in READING_METHODS,
            groups=tuple(str(tag.value) for tag in operation.at("tags").items()),
            derived=not stated,
            updates=route_updates(method, route, stated or route.rpartition("/")[2].partition("{")[0]),
        )

    def _parameters(self, route: str, operation: Located, item: Located) -> Object:
        listed = (
            followed(each, self._root)
            for owner in (item, operation)
            for each in owner.at("parameters").items()
        )
        declared = {(_place(each), each.name("name")): each for each in listed}
        arguments = [
            _Argument(place, name, self._schema(each), place == "path" or each.flag("required") is True)
            for (place, name), each in declared.items()
            if place != "body" and not self._is_for_client(place, name)
        ]
        undeclared = [name for name in re.findall(r"\{([\w.-]+)\}", route) if ("path", name) not in declared]
        arguments += [_Argument("path", name, {"type": "string"}, True) for name in dict.fromkeys(undeclared)]
        bodies = [each for (place, _), each in declared.items() if place == "body"]
        fields, others = self._body(
            bodies[-1] if bodies else followed(operation.at("requestBody"), self._root)
        )
        named = _named(sorted(arguments + fields, key=lambda argument: _PLACES.index(argument.place)))
        return parameters_of(
            {
                "properties": {name: argument.schema for name, argument in named.items()},
                "required": [name for name, argument in named.items() if argument.required],
                "additionalProperties": others,
            }
        )

    def _is_for_client(self, place: str, name: str) -> bool:
        """Whether the HTTP client fills a parameter in, and not the assistant."""
        if place == "cookie" or (place, name.lower()) in self._keys:
            return True
        if place == "header" and _CLIENT_HEADER.fullmatch(name.lower()):
            return True
        return place in ("header", "query") and is_credential(name)

    def _schema(self, parameter: Located) -> Object:
        raw = parameter.mapping()
        # Swagger 2 puts a schema's keywords on the parameter itself.
        schema = self._schemas.convert(
            _payload(parameter) if raw.keys() & {"schema", "content"} else parameter
        )
        description = parameter.text("description")
        if description and not schema.get("description", "").startswith(description):
            return schema | {"description": f"{description} {schema.get('description', '')}".strip()}
        return schema

    def _body(self, body: Located) -> tuple[list[_Argument], Object | bool]:
        """The body's fields, and what it allows besides. A body with no fields is one argument."""
        if not body.mapping().keys() & {"schema", "content"}:
            return [], False
        schema = flattened(self._schema(body))
        needed = body.flag("required")
        if not is_object(schema) or "properties" not in schema:
            return [_Argument("body", "body", schema, needed is True)], False
        # Many catalogues forget `required: true` on a body whose fields are required.
        required = () if needed is False else schema.get("required", ())
        members = schema["properties"] | {name: {} for name in required if name not in schema["properties"]}
        fields = [_Argument("body", name, each, name in required) for name, each in members.items()]
        return [field for field in fields if "readOnly" not in field.schema], schema.get(
            "additionalProperties", False
        )

    def _result(self, operation: Located) -> Object:
        successes = {code: each for code, each in operation.at("responses").entries() if code.startswith("2")}
        if not successes:
            return {}
        return self._results.convert(_payload(followed(successes[min(successes)], self._root)))


def _place(parameter: Located) -> str:
    if (place := parameter.name("in")) not in _PLACES:
        raise parameter.at("in").bad_file(f"A parameter cannot be in {place!r}. Valid: {', '.join(_PLACES)}.")
    return place


def _payload(holder: Located) -> Located:
    """The schema of a parameter, body or response, in JSON if there is a choice."""
    forms = dict(holder.at("content").entries())
    if not forms:
        return holder.at("schema")
    media = min(forms, key=lambda media: ("json" not in media, "form" not in media))
    return forms[media].at("schema")


def _named(arguments: list[_Argument]) -> dict[str, _Argument]:
    """The first argument with a name keeps it. Later ones take their place as a prefix: `body_id`."""
    first: dict[str, _Argument] = {}
    later = [each for each in arguments if first.setdefault(each.name, each) is not each]
    return first | dict(
        zip(unique((f"{each.place}_{each.name}" for each in later), first), later, strict=True)
    )
