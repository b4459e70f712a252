"""Lists of OpenAI functions and of MCP tools, which differ only in their keys."""

from plugins_sim.values import Object
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.tools.catalogues.arguments import flattened, is_object, parameters_of
from pytest_tooltalk.tools.catalogues.catalogue import ToolDescription
from pytest_tooltalk.tools.catalogues.schemas import RESULT_DEPTHS, Schemas
from pytest_tooltalk.tools.catalogues.update_detection import function_updates

INPUT_KEYS = ("parameters", "inputSchema", "input_schema")
_OUTPUT_KEYS = ("outputSchema", "output_schema")


def function_entry(listed: Located) -> ToolDescription:
    function = listed.at("function") if "function" in listed.mapping() else listed
    kind = function.text("type")
    if kind not in ("", "function") and function.mapping().keys().isdisjoint(INPUT_KEYS):
        raise function.bad_file(
            f"A tool of type {kind!r} is not a function, so it cannot be offered. Remove it."
        )
    name = function.name("name")
    hints = (function if "annotations" in function.mapping() else listed).at("annotations")
    tags = [str(tag.value) for tag in listed.at("tags").items()]
    result = _first(function, _OUTPUT_KEYS)
    return ToolDescription(
        name,
        function.text("description", "title"),
        _parameters(function),
        Schemas(result, RESULT_DEPTHS).convert(result),
        action=not (hints.flag("readOnlyHint") or hints.flag("read_only_hint")),
        groups=(listed.text("category"), *tags),
        updates=function_updates(name),
    )


def _first(function: Located, keys: tuple[str, ...]) -> Located:
    return function.at(next((key for key in keys if key in function.mapping()), keys[0]))


def _parameters(function: Located) -> Object:
    node = _first(function, INPUT_KEYS)
    if node.value is None:
        _refuse_misspelling(function)
    if not (raw := node.mapping()):
        return parameters_of({"properties": {}})
    # Some lists map names to schemas directly, which would otherwise read as "anything goes".
    if raw.keys().isdisjoint(("properties", "$defs", "definitions", "additionalProperties")) and all(
        isinstance(value, dict) for value in raw.values()
    ):
        raise node.bad_file(
            "This must be a JSON Schema. Put the arguments under `properties`, beside `type: object`."
        )
    schema = flattened(Schemas(node).convert(node))
    if not is_object(schema):
        raise node.bad_file("A tool's arguments must be described by a schema of `type: object`.")
    return parameters_of(schema)


def _refuse_misspelling(function: Located) -> None:
    for key, value in function.entries():
        if key not in _OUTPUT_KEYS and isinstance(value.value, dict) and "properties" in value.value:
            raise value.bad_file(
                "A schema of arguments belongs under `parameters` or `inputSchema`. Rename this key."
            )
