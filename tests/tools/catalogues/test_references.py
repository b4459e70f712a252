import json

import pytest

from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.tools.catalogues import references

from support.catalogues import function, openapi, read, ref, with_body

TEXT = {"type": "string"}
SPLIT = {
    "paths.yaml": "/pets: {post: {$ref: pets/create.yaml, tags: [pets]}}",
    "about.yaml": "create: Adds a pet.",
    "schemas.yaml": "Name: {$ref: 'pets/common parts.json#/name'}",
    "pets/common parts.json": json.dumps(
        {"name": TEXT, "size": {"$ref": "#/count"}, "count": {"type": "int"}}
    ),
    "pets/create.yaml": """
        operationId: createPet
        description: {$ref: '../about.yaml#/create'}
        parameters: {$ref: '#/x-parameters'}
        x-parameters: [{name: size, in: query, schema: {$ref: 'common%20parts.json#/size'}}]
        requestBody: {content: {application/json: {schema: {$ref: ./pet.yaml}}}}
        responses: {201: {content: {application/json: {schema: {$ref: cat.yaml}}}}}
    """,
    "pets/pet.yaml": """
        properties: {$ref: '#/x-fields'}
        x-fields: {name: {$ref: '../api.json#/components/schemas/Name'}, mother: {$ref: '#'}}
        discriminator: {mapping: {cat: cat.yaml}}
    """,
    "pets/cat.yaml": "properties: {lives: {type: integer}}",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def refusal(folder, reference):
    with pytest.raises(BadFile) as caught:
        read(folder, openapi({"$ref": reference}))
    return str(caught.value)


def test_a_description_in_many_files(tmp_path):
    write(tmp_path, SPLIT)
    data = {
        "openapi": "3.0.3",
        "paths": {"$ref": "paths.yaml"},
        "components": {"schemas": {"$ref": "schemas.yaml"}},
    }
    (tool,) = read(tmp_path, data, "api.json").values()
    assert (tool.name, tool.description, tool.groups) == ("createPet", "Adds a pet.", ("pets",))
    assert tool.parameters["properties"] == {
        "size": {"type": "integer"},
        "name": TEXT,
        "mother": {"type": "object"},
        "lives": {"type": "integer"},
    }
    assert tool.function(None) == {"lives": 0}


def test_a_list_of_functions_in_many_files(tmp_path):
    write(
        tmp_path, {"a/tool.json": json.dumps(function({"x": {"$ref": "x.yaml"}})), "a/x.yaml": "type: string"}
    )
    assert read(tmp_path, [{"$ref": "a/tool.json"}])["act"].parameters["properties"] == {"x": TEXT}


def test_a_fault_is_reported_in_the_file_that_has_it(tmp_path):
    write(tmp_path, {"op.yaml": "summary: Adds.\nparameters:\n  - {name: a, in: qeury}"})
    assert "op.yaml:3: At /parameters/0/in: A parameter cannot be in 'qeury'" in refusal(tmp_path, "op.yaml")


@pytest.mark.parametrize("reference", ["../other.yaml", "%2E%2E/other.yaml", "link.yaml", "{}/other.yaml"])
def test_nothing_outside_the_folder_is_read(tmp_path, reference):
    write(tmp_path, {"other.yaml": "summary: Private.", "api/empty.yaml": ""})
    (tmp_path / "api" / "link.yaml").symlink_to(tmp_path / "other.yaml")
    assert "outside the catalogue's folder" in refusal(tmp_path / "api", reference.format(tmp_path))


@pytest.mark.parametrize(
    ("reference", "said"),
    [
        ("a.yaml", "cyclic"),
        ("absent.yaml", "names no file"),
        ("nul%00.yaml", "names no file"),
        (".", "not an ordinary file"),
        ("a.yaml#/b", "cyclic"),
        ("b.yaml#anchor", "not a JSON pointer"),
        ("file:a.yaml", "nothing is ever fetched"),
    ],
)
def test_a_reference_that_leads_nowhere(tmp_path, reference, said):
    write(tmp_path, {"a.yaml": "$ref: b.yaml", "b.yaml": "$ref: a.yaml"})
    assert said in refusal(tmp_path, reference)


@pytest.mark.parametrize(("limit", "said"), [("MAX_FILES", "over 3 files"), ("MAX_CHAIN", "Over 3 $refs")])
def test_references_are_followed_up_to_a_limit(tmp_path, monkeypatch, limit, said):
    write(tmp_path, {f"{number}.yaml": f"$ref: {number + 1}.yaml" for number in range(9)})
    monkeypatch.setattr(references, limit, 3)
    assert said in refusal(tmp_path, "0.yaml")


def test_references_cannot_multiply_the_work_without_end(tmp_path, monkeypatch):
    monkeypatch.setattr(references, "PARTS_ALLOWANCE", 1000)
    schemas = {f"S{n}": {"allOf": [ref(f"S{n + 1}")] * 2} for n in range(8)} | {"S8": TEXT}
    paths = {f"/{number}": {"post": with_body({"allOf": [ref("S0")]})} for number in range(20)}
    with pytest.raises(BadFile, match="over 1,000 parts"):
        read(tmp_path, openapi({}, schemas=schemas) | {"paths": paths})
