"""Small catalogues, written to files and read back."""

import json

from jsonschema import Draft202012Validator

from pytest_tooltalk.tools.catalogues.reader import read_catalogue

NOTES = {"description", "default", "readOnly"}


def read(folder, data, name="tools.json"):
    """The tools of `data`, which is a file's text or else JSON data. Each is checked to be usable."""
    path = folder / name
    path.write_text(data if isinstance(data, str) else json.dumps(data, indent=1), encoding="utf-8")
    tools = read_catalogue(path)
    for tool in tools.values():
        assert_usable(tool)
    return tools


def assert_usable(tool):
    Draft202012Validator.check_schema(tool.parameters)
    assert tool.parameters.keys() == {"type", "properties", "required", "additionalProperties"}
    assert set(tool.parameters["required"]) <= tool.parameters["properties"].keys()
    assert json.dumps(tool.offer(), allow_nan=False)
    assert set(keywords(tool.parameters)) <= Draft202012Validator.VALIDATORS.keys() - {"$ref"} | NOTES
    assert tool.function(None) == tool.function(None, world=1) is not None
    assert not tool.simulated
    assert tool.groups


def keywords(schema):
    if isinstance(schema, dict):
        yield from schema
        inner = [
            *schema.get("properties", {}).values(),
            *schema.get("anyOf", ()),
            *schema.get("prefixItems", ()),
        ]
        for each in (*inner, schema.get("items"), schema.get("additionalProperties")):
            yield from keywords(each)


def function(properties=None, name="act", **schema):
    return {"name": name, "parameters": {"type": "object", "properties": properties or {}, **schema}}


def openapi(operation, *, method="post", route="/pets", **components):
    return {"openapi": "3.0.3", "paths": {route: {method: operation}}, "components": components}


def with_body(schema, **operation):
    return {
        "operationId": "act",
        "requestBody": {"content": {"application/json": {"schema": schema}}},
        **operation,
    }


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}
