"""Derives the report's JSON Schema from its TypedDicts.

After changing them: python tests/support/report_schema.py > pytest_tooltalk/reports/report.schema.json
"""

import json
import types
import typing

from plugins_sim.schema import schema_of
from pytest_tooltalk.reports.report import FORMAT, Report


def derived_schema():
    named = {}
    _shape(Report, named)
    top = named.pop("Report")
    top["properties"]["format"] = {"type": "integer", "const": FORMAT}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pytest-tooltalk report",
        **top,
        "$defs": dict(sorted(named.items())),
    }


def _shape(hint, named):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        (present,) = (argument for argument in arguments if argument is not types.NoneType)
        return {"anyOf": [_shape(present, named), {"type": "null"}]}
    if origin is list:
        return {"type": "array", "items": _shape(arguments[0], named)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _shape(arguments[1], named)}
    if typing.is_typeddict(hint):
        fields = typing.get_type_hints(hint)
        properties = {name: _shape(field, named) for name, field in fields.items()}
        for name in filter(lambda name: name.endswith("_interval"), fields):
            properties[name]["anyOf"][0] |= {"minItems": 2, "maxItems": 2}
        required = [name for name in fields if name in hint.__required_keys__]
        named[hint.__name__] = {"type": "object", "required": required, "properties": properties}
        return {"$ref": f"#/$defs/{hint.__name__}"}
    return schema_of(hint) | ({"minimum": 0} if hint in (int, float) else {})


if __name__ == "__main__":
    print(json.dumps(derived_schema(), indent=2))
