"""Damaged catalogues give usable tools or a message with a place, and nothing else."""

import json
import random

import pytest

from plugins_sim.values import copied
from pytest_tooltalk.errors import BadFile

from support.catalogues import function, openapi, read, ref, with_body

TEXT = {"type": "string", "enum": ["a"], "nullable": True}
PET = {"properties": {"a": TEXT, "b": {"items": ref("Pet")}}, "discriminator": {"mapping": {"c": "Cat"}}}
CAT = {"allOf": [ref("Pet"), {"if": {"properties": {"a": TEXT}}, "then": {"properties": {"c": TEXT}}}]}
OPERATION = with_body(
    {"oneOf": [ref("Pet"), {"$ref": "other.json#/0"}]},
    parameters=[{"name": "token", "in": "query", "schema": TEXT}],
    responses={"200": {"content": {"application/json": {"schema": ref("Cat")}}}},
)
SAMPLES = [
    openapi(OPERATION, method="patch", route="/pets/{id}", schemas={"Pet": PET, "Cat": CAT}),
    {"tools": [function({"a": TEXT}, required=["a"]) | {"outputSchema": TEXT}], "nextCursor": "2"},
    [{"api_name": "a", "required_parameters": [{"name": "a", "type": "STRING"}], "template_response": {}}],
]
KEYS = """$ref type properties items prefixItems required enum const default anyOf oneOf allOf if then else
    dependencies dependentSchemas discriminator mapping minimum minItems exclusiveMinimum nullable readOnly
    pattern format additionalProperties description name in schema content parameters requestBody responses
    tags query additionalOperations tools result function toolSpec functionDeclarations annotations
    api_list"""
VALUES = [
    None,
    True,
    False,
    0,
    -1.5,
    10**400,
    "",
    "(",
    "\0",
    "\ud800",
    "object",
    "array",
    "null",
    "querystring",
]
VALUES += ["#", "#/paths", "other.json", "tools.json", [], {}, [[]], [None], ref("Pet"), {"$ref": "#"}]


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for part in value.values() if isinstance(value, dict) else value:
            yield from containers(part)


def damaged(sample, rng):
    """`sample` with a few values removed, added, or replaced by junk or by another part of it."""
    data = copied(sample)
    for _ in range(rng.randint(1, 5)):
        places = list(containers(data))
        place, value = rng.choice(places), copied(rng.choice(rng.choice([VALUES, places])))
        if isinstance(place, list):
            place[rng.randint(0, len(place)) :] = [value]
        elif place and rng.random() < 0.2:
            del place[rng.choice(list(place))]
        else:
            place[rng.choice(rng.choice([KEYS.split(), list(place) or ["a"]]))] = value
    return data


def read_or_refuse(folder, data, name="tools.json"):
    try:
        problems = read(folder, data, name).warnings
    except BadFile as error:
        problems = error.problems
        assert problems
    assert all(problem.path.parent == folder and problem.message for problem in problems)


@pytest.mark.parametrize("number", range(len(SAMPLES)))
def test_a_damaged_catalogue_is_read_or_refused(tmp_path, number):
    rng = random.Random(number)
    (tmp_path / "other.json").write_text(json.dumps([{"properties": {"d": {"$ref": "#/1"}}}, TEXT]))
    for _ in range(150):
        read_or_refuse(tmp_path, damaged(SAMPLES[number], rng))
