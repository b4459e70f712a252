"""OpenAPI 3 and Swagger 2: one tool for each operation."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.tools.catalogues.arguments import flattened, is_credential, is_object
from pytest_tooltalk.tools.catalogues.catalogue import READING_METHODS, ToolDescription, unique
from pytest_tooltalk.tools.catalogues.default_result import NO_SHAPE
from pytest_tooltalk.tools.catalogues.references import CatalogueFiles, is_reference
from pytest_tooltalk.tools.catalogues.schemas import Schemas, nullable
from pytest_tooltalk.tools.catalogues.updates import route_updates

_METHODS = (*READING_METHODS, "post", "put", "patch", "delete", "trace")
_ABOUT_A_ROUTE = ("summary", "description", "servers", "parameters")
# When several places use one name, the first of these keeps it.
_PLACES = ("path", "query", "querystring", "formData", "body", "header", "cookie")
_TRANSPORT_HEADERS = ("accept", "content-type", "content-length", "user-agent")
_CREDENTIAL_HEADER = re.compile(
    r"cookie|.*(auth(?!or\b)|secret|signature|csrf|xsrf|subscription-key).*"
    r"|(x[-_])?token|.*(api|access|bearer|private|security|session|user)[-_]?token|.*(api|access)[-_]?key"
)
# A field such as `api_key` in a body may be what the operation stores. It is taken for the caller's own
# credential only if most operations have it, and at least this many.
_MIN_REPEATS = 3


class _Argument(NamedTuple):
    place: str
    name: str
    schema: Object
    required: bool
    source: Located


class _Operation(NamedTuple):
    route: str
    method: str
    node: Located
    item: Located
    """The entry of `paths` that holds it."""


def read_openapi(root: Located, files: CatalogueFiles) -> list[ToolDescription]:
    key = "openapi" if "openapi" in root.mapping() else "swagger"
    if not root.text(key).startswith(("2", "3")):
        raise root.at(key).bad_file("This version is not read. Use OpenAPI 3 or Swagger 2.")
    return _OpenApiReader(root, files).entries()


class _OpenApiReader:
    """Descriptions that are split into files put a `$ref` almost anywhere, so every step follows one."""

    def __init__(self, root: Located, files: CatalogueFiles) -> None:
        self._root = root
        self._files = files
        self._schemas = Schemas(files, root)
        self._results = Schemas(files, root, results=True)
        declared = (self._at(root, "components", "securitySchemes"), self._at(root, "securityDefinitions"))
        schemes = [self._at(scheme) for each in declared for _, scheme in each.entries()]
        self._security = {(scheme.text("in"), scheme.text("name").lower()) for scheme in schemes}

    def entries(self) -> list[ToolDescription]:
        read = [(operation, *self._arguments(operation)) for operation in self._operations()]
        uses = Counter(name for _, arguments, _ in read for name in {each.name for each in arguments})
        common = {name for name, count in uses.items() if count >= _MIN_REPEATS and 2 * count > len(read)}
        return [self._entry(operation, arguments, others, common) for operation, arguments, others in read]

    def _operations(self) -> Iterator[_Operation]:
        for route, listed in self._at(self._root, "paths").entries():
            if route.startswith("x-"):
                continue
            item = self._at(listed)
            for key, value in item.entries():
                if key.lower() in _METHODS:
                    yield _Operation(route, key.lower(), self._at(value), item)
                elif key == "additionalOperations":
                    for method, each in self._at(value).entries():
                        yield _Operation(route, method.lower(), self._at(each), item)
                elif key not in _ABOUT_A_ROUTE and (not key.startswith("x-") or key.endswith("-method")):
                    self._files.omissions.note(value, f"{key[:80]!r} is no HTTP method, so it gives no tool.")

    def _entry(
        self, operation: _Operation, arguments: list[_Argument], others: Object | bool, common: set[str]
    ) -> ToolDescription:
        route, method, node, item = operation
        stated = node.text("operationId")
        summary, details = self._text(node, "summary"), self._text(node, "description")
        about = details if details and details.startswith(summary.rstrip(".")) else f"{summary}\n{details}"
        about = about.strip() or self._text(item, "summary") or self._text(item, "description")
        offered = [each for each in arguments if self._is_offered(each, common)]
        named = _named(sorted(offered, key=lambda argument: _PLACES.index(argument.place)))
        schema = {
            "properties": {name: argument.schema for name, argument in named.items()},
            "required": [name for name, argument in named.items() if argument.required],
            "additionalProperties": others,
        }
        updates = route_updates(method, route, stated or route.rpartition("/")[2].partition("{")[0])
        body = {name: each.required for name, each in named.items() if each.place in ("body", "formData")}
        replaces_all = method == "put" and any(body.values())
        return ToolDescription(
            stated or "_".join([method, *re.findall(r"\w+", route)]),
            about or f"{method.upper()} {route}",
            schema,
            self._result(node),
            action=method not in READING_METHODS,
            groups=tuple(str(tag.value) for tag in self._at(node, "tags").items()),
            derived=not stated,
            updates=updates,
            nullable=True,
            credentials=tuple(each.name for each in arguments if each.name not in named),
            kept=frozenset(body if updates and not replaces_all else ()),
        )

    def _arguments(self, operation: _Operation) -> tuple[list[_Argument], Object | bool]:
        """Every parameter and field of the body, and the schema of the fields that are not listed."""
        owners = (operation.item, operation.node)
        listed = (self._at(each) for owner in owners for each in self._at(owner, "parameters").items())
        declared = {(_place(each), each.name("name")): each for each in listed}
        body = self._at(operation.node, "requestBody")
        arguments = []
        for (place, name), each in declared.items():
            if place == "body":
                body = each
            elif place == "querystring":
                arguments += self._fields(each, place, name)[0]
            else:
                required = place == "path" or each.flag("required") is True
                arguments.append(_Argument(place, name, self._schema(each), required, each))
        for name in dict.fromkeys(re.findall(r"\{([\w.-]+)\}", operation.route)):
            if ("path", name) not in declared:
                arguments.append(_Argument("path", name, {"type": "string"}, True, operation.node))
        fields, others = self._fields(body, "body", "body")
        return arguments + fields, others

    def _is_offered(self, argument: _Argument, common: set[str]) -> bool:
        """Whether the assistant supplies an argument, and not the program that sends its request."""
        place, name = argument.place, argument.name.lower()
        if (place, name) in self._security or (place == "header" and name in _TRANSPORT_HEADERS):
            return False
        secret = is_credential(name, argument.schema.get("description", ""))
        if place == "header":
            secret = secret or bool(_CREDENTIAL_HEADER.fullmatch(name))
        elif place == "body":
            secret = secret and argument.name in common
        if place == "cookie":
            self._files.omissions.note(argument.source, "The assistant is not asked for a cookie.")
        elif place != "path" and (secret or (name == "token" and argument.name in common)):
            self._files.omissions.credential(argument.source, argument.name)
        else:
            return True
        return False

    def _schema(self, parameter: Located) -> Object:
        # Swagger 2 puts a schema's keywords on the parameter itself.
        has_payload = parameter.mapping().keys() & {"schema", "content"}
        schema = self._schemas.convert(self._payloads(parameter)[0] if has_payload else parameter)
        description = self._text(parameter, "description")
        if description and not schema.get("description", "").startswith(description):
            return schema | {"description": f"{description} {schema.get('description', '')}".strip()}
        return schema

    def _fields(self, holder: Located, place: str, name: str) -> tuple[list[_Argument], Object | bool]:
        """The fields of a body or query string, and what it allows besides. With none, it is one field."""
        if not holder.mapping().keys() & {"schema", "content"}:
            return [], False
        chosen, *rest = self._payloads(holder)
        for other in (other for other in rest if other.value not in (None, chosen.value)):
            self._files.omissions.note(other, "A body is offered in one media type, and this one differs.")
        schema = flattened(self._schema(holder))
        needed = holder.flag("required")
        if not is_object(schema) or "properties" not in schema:
            return [_Argument(place, name, schema, needed is True, holder)], False
        # Many catalogues forget `required: true` on a body whose fields are required.
        required = () if needed is False else schema.get("required", ())
        members = schema["properties"] | {key: {} for key in required if key not in schema["properties"]}
        writable = {key: member for key, member in members.items() if "readOnly" not in member}
        if any("merge-patch" in str(key) for key in chosen.keys):
            writable = {
                key: member if key in required else nullable(member) for key, member in writable.items()
            }
        fields = [_Argument(place, key, member, key in required, holder) for key, member in writable.items()]
        return fields, schema.get("additionalProperties", False)

    def _result(self, operation: Located) -> Object:
        with self._files.omissions.tolerating(NO_SHAPE):
            responses = self._at(operation, "responses")
            if successes := [code for code in responses.mapping() if code.startswith("2")]:
                return self._results.convert(self._payloads(self._at(responses, min(successes)))[0])
        return {}

    def _payloads(self, holder: Located) -> list[Located]:
        """The schemas of a parameter, body or response: first in JSON, then as a form, then any other."""
        content = self._at(holder, "content")
        media = sorted(content.mapping(), key=lambda media: ("json" not in media, "form" not in media))
        return [self._at(content, each).at("schema") for each in media] or [holder.at("schema")]

    def _at(self, node: Located, *keys: str) -> Located:
        """What lies under `keys`, or with none what `node` itself stands for."""
        node = self._files.followed(node, self._root)
        return self._at(node.at(keys[0]), *keys[1:]) if keys else node

    def _text(self, node: Located, key: str) -> str:
        if is_reference(node.mapping().get(key)):
            node = node._replace(value={key: self._at(node, key).value})
        return node.text(key)


def _place(parameter: Located) -> str:
    if (place := parameter.name("in")) not in _PLACES:
        message = f"A parameter cannot be in {place[:80]!r}. Valid: {', '.join(_PLACES)}."
        raise parameter.at("in").bad_file(message)
    return place


def _named(arguments: list[_Argument]) -> dict[str, _Argument]:
    """The first argument with a name keeps it. Later ones take their place as a prefix: `body_id`."""
    first: dict[str, _Argument] = {}
    later = [each for each in arguments if first.setdefault(each.name, each) is not each]
    return first | dict(
        zip(unique((f"{each.place}_{each.name}" for each in later), first), later, strict=True)
    )
