import contextlib
import json
import socket

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.tools.catalogues.schemas import pooled_fields

from support.catalogues import function, openapi, read, ref, with_body

TEXT = {"type": "string"}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ({"type": "str"}, TEXT),
        ({"type": "NUMBER", "title": "Size", "x-unit": "cm"}, {"type": "number"}),
        ({"type": "List[str]"}, {"type": "array", "items": {}}),
        ({"type": "any"}, {}),
        (
            {"type": "integer", "enum": ["1", 2], "default": "2"},
            {"type": "integer", "enum": [1, 2], "default": 2},
        ),
        ({"type": "integer", "default": "none", "format": "int64"}, {"type": "integer"}),
        ({"type": "boolean", "default": "False"}, {"type": "boolean", "default": False}),
        ({"minimum": 1, "exclusiveMinimum": True, "exclusiveMaximum": False}, {"exclusiveMinimum": 1}),
        ({"pattern": "^a+$"}, {"pattern": "^a+$"}),
        ({"pattern": r"^\p{L}+$"}, {"description": r"Pattern: ^\p{L}+$"}),
        ({"pattern": "^[[:alpha:]]$"}, {"description": "Pattern: ^[[:alpha:]]$"}),
        ({"pattern": "^https:"}, {"description": "Pattern: ^https:"}),
        (TEXT | {"format": "phone"}, TEXT | {"description": "Format: phone."}),
        ({"const": "a"}, {"enum": ["a"]}),
        ({"oneOf": [TEXT, {"type": "int"}]}, {"anyOf": [TEXT, {"type": "integer"}]}),
        ({"allOf": [TEXT | {"maxLength": 3}, {"maxLength": 9}]}, TEXT | {"maxLength": 3}),
        ({"items": [TEXT]}, {"type": "array", "prefixItems": [TEXT], "items": {}}),
        (
            {"items": TEXT | {"enum": ["a"], "nullable": True}},
            {"type": "array", "items": {"type": ["string", "null"], "enum": ["a", None]}},
        ),
        (
            {
                "properties": {"id": TEXT | {"readOnly": True}, "a": TEXT | {"required": True}},
                "required": ["id"],
            },
            {"type": "object", "properties": {"a": TEXT}, "required": ["a"]},
        ),
    ],
)
def test_dialects_become_draft_2020_12(tmp_path, written, expected):
    assert read(tmp_path, [function({"x": written})])["act"].parameters["properties"] == {"x": expected}


@pytest.mark.parametrize(
    "written",
    [
        {"type": ["string", "null"]},
        TEXT | {"nullable": True},
        {"anyOf": [TEXT, {"type": "null"}], "default": None},
    ],
)
def test_an_argument_that_may_be_null_is_optional(tmp_path, written):
    parameters = read(tmp_path, [function({"x": written, "y": TEXT}, required=["x", "y"])])["act"].parameters
    assert (parameters["properties"]["x"], parameters["required"]) == (TEXT, ["y"])
    inner = {"properties": {"x": written, "y": TEXT}, "required": ["x", "y"]}
    flaws = read(tmp_path, [function({"o": inner})])["act"].validator.flaws
    assert flaws({"o": {"y": "a"}}) == flaws({"o": {"x": None, "y": "a"}}) == []
    assert flaws({"o": {"x": "a", "y": None}})


@pytest.mark.parametrize(
    ("listed", "allowed"),
    [
        (function({"a": TEXT}), False),
        ({"name": "act"}, False),
        (function({"a": TEXT}, additionalProperties=True), True),
        (function({"a": TEXT}, additionalProperties={}), True),
        ({"name": "act", "parameters": {"type": "object"}}, True),
    ],
)
def test_unknown_arguments_are_refused_unless_the_schema_allows_them(tmp_path, listed, allowed):
    assert bool(read(tmp_path, [listed])["act"].validator.flaws({"other": 1})) is not allowed


def test_a_functions_references_point_into_its_own_schema(tmp_path):
    listed = function({"x": {"$ref": "#/$defs/a~1b", "description": "Mine."}}, **{"$defs": {"a/b": TEXT}})
    assert read(tmp_path, [listed])["act"].parameters["properties"] == {"x": TEXT | {"description": "Mine."}}


def test_inheritance_and_options_fold_into_one_object(tmp_path):
    schemas = {
        "Pet": {"properties": {"name": TEXT}, "required": ["name"], "oneOf": [ref("Cat"), ref("Dog")]},
        "Cat": {"allOf": [ref("Pet"), {"properties": {"kind": {"const": "cat"}}, "required": ["kind"]}]},
        "Dog": {"properties": {"kind": {"const": "dog"}, "lead": TEXT}, "required": ["kind", "lead"]},
    }
    parameters = read(tmp_path, openapi(with_body(ref("Pet")), schemas=schemas))["act"].parameters
    kind = {"anyOf": [{"enum": ["cat"]}, {"enum": ["dog"]}]}
    assert parameters["properties"] == {"name": TEXT, "kind": kind, "lead": TEXT}
    assert sorted(parameters["required"]) == ["kind", "name"]


def having(*names, **schema):
    return {"properties": dict.fromkeys(names, TEXT), **schema}


def when(kind, then, **rest):
    return {"if": {"properties": {"kind": {"const": kind}}}, "then": then, **rest}


FAMILY = {
    "Pet": having("kind", discriminator={"propertyName": "kind"}),
    "Cat": {"allOf": [ref("Pet"), having("a", required=["a"])]},
    "Dog": {"allOf": [ref("Pet"), having("b")]},
    "Puppy": {"allOf": [ref("Dog"), having("c")]},
    "Fish": having("d"),
}


@pytest.mark.parametrize(
    ("schema", "names"),
    [
        (
            {"allOf": [{"oneOf": [having("a"), having("b")]}, {"oneOf": [having("c"), having("d")]}]},
            "a b c d",
        ),
        ({"oneOf": [having("a"), having("b")], "anyOf": [having("c"), having("d")]}, "a b c d"),
        (when("x", having("a", required=["a"]), **{"else": having("b")}), "kind a b"),
        ({"allOf": [when("x", having("a")), when("y", when("z", having("b")))]}, "kind a b"),
        ({"oneOf": [having("a") | when("x", having("b")), having("c")]}, "kind a b c"),
        (having("a", dependentSchemas={"a": having("b", required=["b"])}), "a b"),
        (having("a", dependencies={"a": ["b"], "c": having("d")}), "a b c d"),
        (having("a", dependentRequired={"a": ["b"]}), "a b"),
        (ref("Pet"), "kind a b c"),
        ({"allOf": [ref("Pet")], "description": "Any pet."}, "kind a b c"),
        (ref("Dog"), "kind b"),
        (having("kind", discriminator={"mapping": {"f": "Fish", "x": "#/gone"}}), "kind d"),
        (having("kind", discriminator={"mapping": {"f": ref("Fish")["$ref"]}}), "kind d"),
    ],
)
def test_fields_that_only_some_cases_have_are_offered_as_optional(tmp_path, schema, names):
    top = read(tmp_path, openapi(with_body(schema), schemas=FAMILY))["act"]
    assert (top.parameters["properties"].keys(), top.parameters["required"]) == (set(names.split()), [])
    inner = read(tmp_path, openapi(with_body({"properties": {"inner": schema}}), schemas=FAMILY))["act"]
    assert pooled_fields([inner.parameters["properties"]["inner"]]).keys() == set(names.split())
    assert not inner.validator.flaws({"inner": dict.fromkeys(names.split(), "x")})


def test_a_case_adds_fields_and_narrows_nothing(tmp_path):
    cases = [when(kind, {"properties": {"zip": {"enum": [kind]}, "home": having(kind)}}) for kind in "xy"]
    listed = function({"kind": TEXT, "zip": TEXT, "home": {"type": "object"}}, allOf=cases)
    fields = read(tmp_path, [listed])["act"].parameters["properties"]
    assert fields == {"kind": TEXT, "zip": TEXT, "home": having("x", "y", type="object")}


def test_a_tree_is_cut_off_where_it_recurs(tmp_path):
    tree = {"properties": {"name": TEXT, "children": {"items": ref("Tree")}}}
    tool = read(tmp_path, openapi(with_body(ref("Tree")), schemas={"Tree": tree}))["act"]
    assert tool.parameters["properties"]["children"] == {"type": "array", "items": {"type": "object"}}
    assert not tool.validator.flaws({"children": [{"name": "a", "children": [{"name": "b"}]}]})


def test_schemas_that_all_refer_to_each_other_are_described_less_deeply(tmp_path):
    schemas = {f"S{n}": {"properties": {f"p{m}": ref(f"S{m}") for m in range(20)}} for n in range(20)}
    tools = read(tmp_path, openapi(with_body(ref("S0")), schemas=schemas))
    tool = tools["act"]
    assert tool.parameters["properties"]["p1"]["properties"]["p2"] == {"type": "object"}
    assert any("only 2 levels deep" in warning.message for warning in tools.warnings)


DOUBLING = {f"S{n}": {"allOf": [ref(f"S{n + 1}")] * 2} for n in range(25)} | {"S25": TEXT}


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (
            openapi(with_body(ref("A")), schemas={"A": ref("B"), "B": ref("A")}),
            "At /components/schemas/B/$ref: This $ref is cyclic",
        ),
        (
            openapi(with_body(ref("A")), schemas={"A": {"allOf": [ref("A")]}}),
            "/A/allOf/0/$ref: This $ref is cyclic",
        ),
        (openapi({"parameters": [ref("A")]}, schemas={"A": ref("A")}), "cyclic"),
        (openapi(with_body(ref("Pte")), schemas={"Pet": TEXT}), "points at nothing. Did you mean 'Pet'?"),
        (openapi(with_body({"$ref": "pet.yaml#/Pet"})), "names no file"),
        (openapi(with_body(ref("S0")), schemas=DOUBLING), "over 2,000 parts"),
        (
            openapi({"parameters": [{"in": "query"}]}),
            "At /paths/~1pets/post/parameters/0: This entry has no `name`",
        ),
        (openapi({"parameters": {"a": 1}}), "must be a list"),
        ({"openapi": "4.0", "paths": {}}, "version is not read"),
        (
            [function({"x": {"type": "strnig"}})],
            "json:8: At /0/parameters/properties/x/type: 'strnig' is not a type. Did you mean 'string'?",
        ),
        ([{"name": "f", "paramters": {"properties": {}}}], "belongs under `parameters`"),
        ([{"name": "f", "arguments": [{"name": "city", "type": "string"}]}], "belongs under `parameters`"),
        ([{"name": "f", "inputs": {"city": TEXT}}], "belongs under `parameters`"),
        ([{"name": "f", "parameters": {"city": TEXT}}], "under `properties`"),
        ([{"name": "f", "parameters": TEXT}], "type: object"),
        ([{"type": "web_search"}], "is not a function"),
        ([], "has no tools"),
        ("", "has no tools"),
        ({"turns": []}, "is a conversation"),
        ({"hello": 1}, "not a catalogue"),
        ('[\n{"name": "f",}]', "tools.json:2: Not valid JSON"),
        ('[{"name": "f"},\n]', "Remove the comma"),
        ("// Tools\n[]", "Remove the comment"),
        ('[{"name": "f', "cut off"),
        pytest.param("[" * 100_000, "deeper than the limit", id="deep"),
        ([function({"x": {"default": json.loads("[" * 150 + "]" * 150)}})], "deeper than the limit"),
    ],
)
def test_a_broken_catalogue_is_refused_with_the_place(tmp_path, data, said):
    with pytest.raises(BadFile) as caught:
        read(tmp_path, data)
    assert said in str(caught.value)


def test_a_remote_reference_is_never_fetched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        schema = {"$ref": f"http://127.0.0.1:{server.getsockname()[1]}/pet.json"}
        with pytest.raises(BadFile, match="nothing is ever fetched"):
            read(tmp_path, openapi(with_body(schema)))
        with pytest.raises(BlockingIOError):
            server.accept()


KEYWORDS = (
    "type properties items prefixItems required enum const default anyOf oneOf allOf $ref minimum minItems "
    "exclusiveMinimum nullable readOnly pattern format additionalProperties description uniqueItems"
)
JUNK = st.recursive(
    st.sampled_from([None, True, False, 0, -1.5, "", "string", "array", "object", "null", "#", "(", "x"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYWORDS.split()), inner, max_size=4)
    ),
    max_leaves=10,
)
SCHEMAS = st.dictionaries(st.sampled_from(KEYWORDS.split()), JUNK, max_size=4)


@settings(
    derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
@given(SCHEMAS)
def test_any_schema_gives_a_valid_tool_or_a_clear_error(tmp_path, schema):
    whole = {"name": "f", "inputSchema": schema, "outputSchema": schema}
    for data in ([function({"x": schema})], [whole], openapi(with_body(schema))):
        with contextlib.suppress(BadFile):
            assert len(read(tmp_path, data)) == 1
