"""Functions as OpenAI, Anthropic, Gemini, Bedrock and MCP list them. They differ only in their keys."""

import re

from plugins_sim.values import Json, Object, children
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.tools.catalogues.arguments import flattened, is_object
from pytest_tooltalk.tools.catalogues.catalogue import ToolDescription
from pytest_tooltalk.tools.catalogues.default_result import NO_SHAPE
from pytest_tooltalk.tools.catalogues.references import CatalogueFiles
from pytest_tooltalk.tools.catalogues.schemas import Schemas
from pytest_tooltalk.tools.catalogues.updates import function_updates, has_one_target

INPUT_KEYS = ("parameters", "inputSchema", "input_schema", "parametersJsonSchema", "parameters_json_schema")
_ARGUMENTS = re.compile(r"(?i)(input|tool)?_?(arg|param|input|propert|schema)\w*(?<!examples)")
_OUTPUT_KEYS = ("outputSchema", "output_schema")


def provider_tool(listed: Located) -> str | None:
    """The kind of a tool that the provider defines, such as `{type: web_search}` or `{googleSearch: {}}`."""
    stated = {key: value for key, value in listed.mapping().items() if value is not None}
    if not stated.keys().isdisjoint(("function", "toolSpec", *INPUT_KEYS)):
        return None
    if (kind := listed.text("type")) not in ("", "function"):
        return kind
    return (
        next(iter(stated)) if len(stated) == 1 and all(isinstance(v, dict) for v in stated.values()) else None
    )


def read_function(listed: Located, files: CatalogueFiles | None = None) -> ToolDescription:
    files = files or CatalogueFiles(listed.path)
    function = next((listed.at(key) for key in ("function", "toolSpec") if key in listed.mapping()), listed)
    name = function.name("name")
    hints = (function if "annotations" in function.mapping() else listed).at("annotations")
    tags = [str(tag.value) for tag in listed.at("tags").items()]
    parameters = _parameters(function, files)
    overwrites = hints.flag("destructiveHint") and hints.flag("idempotentHint")
    return ToolDescription(
        name,
        function.text("description", "title"),
        parameters,
        _result(function, files),
        action=not (hints.flag("readOnlyHint") or hints.flag("read_only_hint")),
        groups=(listed.text("category"), *tags),
        updates=function_updates(name)
        or bool(overwrites and has_one_target(name, parameters.get("properties", {}))),
        nullable=not _null_means_absent(function, parameters),
    )


def _first(function: Located, keys: tuple[str, ...]) -> Located:
    return function.at(next((key for key in keys if function.mapping().get(key) is not None), keys[0]))


def _result(function: Located, files: CatalogueFiles) -> Object:
    node = _first(function, _OUTPUT_KEYS)
    with files.omissions.tolerating(NO_SHAPE):
        return Schemas(files, node, results=True).convert(node)
    return {}


def _parameters(function: Located, files: CatalogueFiles) -> Object:
    node = _first(function, INPUT_KEYS)
    if function.keys[-1:] == ("toolSpec",):
        node = node.at("json")
    if node.value is None:
        _refuse_misspelling(function)
    if not (raw := node.mapping()):
        return {"properties": {}}
    # Some lists map names to schemas directly, which would otherwise read as "anything goes".
    if raw.keys().isdisjoint(("properties", "$defs", "definitions", "additionalProperties")) and all(
        isinstance(value, dict) for value in raw.values()
    ):
        raise node.bad_file(
            "This must be a JSON Schema. Put the arguments under `properties`, beside `type: object`."
        )
    schema = flattened(Schemas(files, node).convert(node))
    if not is_object(schema):
        raise node.bad_file("A tool's arguments must be described by a schema of `type: object`.")
    return schema


def _null_means_absent(function: Located, parameters: Object) -> bool:
    """Whether null is how the schema spells an optional field.

    OpenAI's strict mode requires every field and lets the optional ones be null. Pydantic writes
    `default: null` for `due: str | None = None`.
    """
    requires_all = parameters.get("properties", {}).keys() <= set(parameters.get("required", ()))
    strict = function.flag("strict") or (requires_all and parameters.get("additionalProperties") is False)
    return strict or _has_null_default(_first(function, INPUT_KEYS).value)


def _has_null_default(schema: Json) -> bool:
    has_one = isinstance(schema, dict) and schema.get("default", "") is None
    return has_one or any(map(_has_null_default, children(schema)))


def _refuse_misspelling(function: Located) -> None:
    for key, value in function.entries():
        if (
            not value.value
            or not isinstance(value.value, dict | list)
            or key.startswith(("output", "response"))
        ):
            continue
        if "properties" in value.value or _ARGUMENTS.fullmatch(key):
            raise value.bad_file(
                "A JSON Schema of the arguments belongs under `parameters` or `inputSchema`. Put one there."
            )
