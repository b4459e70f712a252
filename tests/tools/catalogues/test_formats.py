import json
from pathlib import Path

import pytest

from plugins_sim.tool import Compare
from pytest_tooltalk.tools.catalogues.reader import is_catalogue, read_catalogue

from support.catalogues import assert_usable, function, openapi, read, ref, with_body

SHARED = Path(__file__).parents[4] / "shared" / "data"
needs_data = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the published catalogues are not beside the checkout"
)
TEXT = {"type": "string"}
CITY = {"type": "object", "properties": {"city": TEXT}, "required": ["city"]}
FLAT = {"name": "weather", "description": "Tells the weather.", "parameters": CITY}
MCP = {"name": "weather", "description": "Tells the weather.", "inputSchema": CITY}


@pytest.mark.parametrize(
    "data",
    [
        [{"type": "function", "function": FLAT}],
        [{"type": "function", **FLAT}],
        [FLAT],
        FLAT,
        {"model": "any", "tools": [{"type": "function", "function": FLAT}]},
        {"functions": [FLAT]},
        {"tools": [MCP]},
        [{"type": "custom", "name": "weather", "description": "Tells the weather.", "input_schema": CITY}],
        {"tools": [{"functionDeclarations": [FLAT | {"parameters": CITY | {"type": "OBJECT"}}]}]},
        {"function_declarations": [FLAT | {"parameters": None, "parameters_json_schema": CITY}]},
        {"toolConfig": {"tools": [{"toolSpec": MCP | {"inputSchema": {"json": CITY}}}]}},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [MCP]}},
    ],
)
@pytest.mark.parametrize("name", ["_sky.json", "sky.yaml", "sky"])
def test_every_shape_of_function_list_gives_the_same_tool(tmp_path, data, name):
    (tool,) = read(tmp_path, data, name).values()
    assert (tool.name, tool.description, tool.groups) == ("weather", "Tells the weather.", ("sky",))
    assert tool.action
    assert tool.parameters == CITY | {"additionalProperties": False}


def test_only_a_read_only_hint_makes_a_listed_tool_a_lookup(tmp_path):
    hints = [{"readOnlyHint": True}, {"readOnlyHint": False}, {"destructiveHint": False}, None]
    tools = read(tmp_path, [MCP | {"annotations": hint} for hint in hints])
    assert [tool.action for tool in tools.values()] == [False, True, True, True]


def test_names_are_kept_and_doubles_give_way_to_stated_ones(tmp_path):
    names = ["cal.get", "cal.get", "cal.get_2", "cal_get"]
    tools = read(tmp_path, [function(name=name) for name in names])
    assert list(tools) == ["cal.get", "cal.get_3", "cal.get_2", "cal_get"]


def test_operations_are_named_sorted_into_kinds_and_grouped(tmp_path):
    paths = {
        "/pets/{id}": {"get": {}, "head": {}, "delete": {"tags": ["pets", "admin"]}, "x-owner": "us"},
        "/other": {"put": {"operationId": "get_pets_id"}},
    }
    tools = read(tmp_path, {"openapi": "3.1.0", "paths": paths})
    assert [(tool.name, tool.action, tool.groups) for tool in tools.values()] == [
        ("get_pets_id_2", False, ("tools",)),
        ("head_pets_id", False, ("tools",)),
        ("delete_pets_id", True, ("pets", "admin")),
        ("get_pets_id", True, ("tools",)),
    ]
    assert tools["head_pets_id"].parameters["required"] == ["id"]


def test_path_query_and_body_merge_without_losing_a_shared_name(tmp_path):
    body = {"properties": {"id": {"type": "boolean"}, "query_id": TEXT}, "required": ["id"]}
    query = {"name": "id", "in": "query", "schema": TEXT}
    data = openapi(with_body(body, parameters=[query]), route="/pets/{id}")
    data["paths"]["/pets/{id}"]["parameters"] = [{"name": "id", "in": "path", "schema": {"type": "integer"}}]
    parameters = read(tmp_path, data)["act"].parameters
    kinds = {name: schema["type"] for name, schema in parameters["properties"].items()}
    assert kinds == {"id": "integer", "query_id": "string", "query_id_2": "string", "body_id": "boolean"}
    assert parameters["required"] == ["id", "body_id"]


def test_credentials_are_left_to_the_client(tmp_path):
    given = {
        "header": [
            "Authorization",
            "X-API-Key",
            "X-Tenant-Pass",
            "Accept",
            "X-Auth-Token",
            "X-Author",
            "If-Match",
        ],
        "query": ["api_key", "code", "page_token", "password"],
        "cookie": ["session"],
    }
    parameters = [{"name": name, "in": place, "required": True} for place in given for name in given[place]]
    schemes = {
        "a": {"type": "apiKey", "in": "header", "name": "x-tenant-pass"},
        "b": {"type": "apiKey", "in": "query", "name": "code"},
    }
    tool = read(tmp_path, openapi({"parameters": parameters}, securitySchemes=schemes))["post_pets"]
    assert tool.parameters["required"] == ["page_token", "password", "X-Author", "If-Match"]


@pytest.mark.parametrize(
    ("place", "name", "description", "offered"),
    [
        ("header", "token", "", False),
        ("header", "X-Shop-Access-Token", "", False),
        ("header", "PRIVATE-TOKEN", "", False),
        ("query", "token", "Authentication token. Requires scope: `chat:write`", False),
        ("formData", "token", "Authentication token.", False),
        ("formData", "api_key", "", False),
        ("query", "key", "Your API key.", False),
        ("query", "oauth_token", "", False),
        ("header", "X-Continuation-Token", "", True),
        ("header", "Idempotency-Key", "", True),
        ("query", "token", "Where the last page ended.", True),
        ("query", "token", "The access token to revoke.", True),
        ("query", "key", "The key of the setting.", True),
        ("path", "token", "Authentication token.", True),
    ],
)
def test_a_credential_listed_as_a_parameter_is_named_and_not_offered(
    tmp_path, place, name, description, offered
):
    parameter = {"name": name, "in": place, "description": description, "required": True, "type": "string"}
    tools = read(tmp_path, openapi({"parameters": [parameter]}))
    assert tools["post_pets"].parameters["required"] == [name] * offered
    assert [f"{name!r} is taken for a credential" in each.message for each in tools.warnings] == [True] * (
        not offered
    )


@pytest.mark.parametrize(("having", "offered"), [(1, True), (4, False)])
def test_a_key_in_a_body_is_a_credential_only_if_most_operations_take_it(tmp_path, having, offered):
    bodies = [{"properties": {"api_key" if number < having else "name": TEXT}} for number in range(5)]
    paths = {f"/{number}": {"post": with_body(body)} for number, body in enumerate(bodies)}
    tool = read(tmp_path, {"openapi": "3.0.3", "paths": paths})["act"]
    assert ("api_key" in tool.parameters["properties"]) is offered


def test_openapi_3_2(tmp_path):
    search = {
        "name": "all",
        "in": "querystring",
        "content": {"text/form": {"$ref": "#/components/mediaTypes/Q"}},
    }
    item = {
        "query": with_body(CITY, operationId="find"),
        "get": {"operationId": "list", "parameters": [search]},
        "additionalOperations": {"COPY": {}},
    }
    data = {
        "openapi": "3.2.0",
        "paths": {"/pets": item},
        "components": {"mediaTypes": {"Q": {"schema": CITY}}},
    }
    tools = read(tmp_path, data)
    assert [(tool.name, tool.action, tool.parameters["required"]) for tool in tools.values()] == [
        ("find", False, ["city"]),
        ("list", False, ["city"]),
        ("copy_pets", True, []),
    ]
    assert tools.warnings == ()


TWO_FORMS = {"application/json": {"schema": CITY}, "text/csv": {"schema": TEXT}}
REMOTE_RESULT = {"responses": {"200": {"$ref": "https://example.invalid/ok.yaml"}}}


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({"tools": [MCP], "nextCursor": "2"}, "At /nextCursor: This is one page of a longer list"),
        ({"result": {"tools": [MCP], "nextCursor": ""}}, "one page of a longer list"),
        ([FLAT, {"type": "web_search_20250305", "name": "web"}], "'web_search_20250305' is not a function"),
        ([{"functionDeclarations": [FLAT]}, {"googleSearch": {}}], "'googleSearch' is not a function"),
        ({"openapi": "3.0.3", "paths": {"/a": {"get": {}, "psot": {}}}}, "'psot' is no HTTP method"),
        (openapi({"requestBody": {"content": TWO_FORMS}}), "text~1csv/schema: A body is offered in one"),
        (openapi(REMOTE_RESULT), 'answers {"ok": true}'),
        (openapi({"parameters": [{"name": "theme", "in": "cookie"}]}), "not asked for a cookie"),
        ([function({"a": {"multipleOf": 2}, "b": {"multipleOf": 3}})], "not held to it. (2 places)"),
        ([function({"a": {"$ref": "#"}})], "lies inside itself"),
        ("- {name: f, description: Opens it, at once}", "a comma ends a text"),
    ],
)
def test_what_is_left_out_is_a_warning_with_its_line(tmp_path, data, said):
    (warning,) = read(tmp_path, data, "tools").warnings
    assert said in warning.message
    assert warning.line


def test_saved_pages_are_joined(tmp_path):
    pages = [{"tools": [MCP], "nextCursor": "2"}, {"tools": [MCP | {"name": "tide"}], "nextCursor": None}]
    tools = read(tmp_path, "\n".join(map(json.dumps, pages)))
    assert (list(tools), tools.warnings) == (["weather", "tide"], ())


@pytest.mark.parametrize("schema", [{"type": "array", "items": TEXT}, {"type": "object"}, TEXT])
def test_a_body_without_fields_is_one_argument(tmp_path, schema):
    assert read(tmp_path, openapi(with_body(schema)))["act"].parameters["properties"] == {"body": schema}


def test_swagger_2_in_yaml(tmp_path):
    text = """
        swagger: 2.0
        parameters:
          size: {name: size, in: query, type: integer, minimum: 0, exclusiveMinimum: True, required: True}
        paths:
          /pets:
            post:
              parameters:
                - $ref: '#/parameters/size'
                - {name: pet, in: body, schema: {$ref: '#/definitions/Pet'}}
              responses:
                201: {schema: {$ref: '#/definitions/Pet'}}
            put:
              parameters:
                - {name: photo, in: formData, type: file, description: A picture.}
        definitions:
          Pet:
            required: [id, country]
            properties:
              id: {type: integer, readOnly: true}
              country: {type: string, enum: [NO, SE, 47]}
    """
    post, put = read(tmp_path, text, "pets.yaml").values()
    assert post.parameters["properties"] == {
        "size": {"type": "integer", "exclusiveMinimum": 0},
        "country": {"type": "string", "enum": ["NO", "SE", "47"]},
    }
    assert post.parameters["required"] == ["size", "country"]
    assert post.function(None) == {"id": 0, "country": "NO"}
    assert put.parameters["properties"] == {"photo": {"type": "string", "description": "A picture."}}


def endpoint(api, name, **rest):
    return {"category_name": "Food", "tool_name": api, "api_name": name, "method": "GET", **rest}


def test_rapidapi_defaults_are_only_examples(tmp_path):
    listed = endpoint(
        "Bakery",
        "Order cake",
        method="POST",
        required_parameters=[
            {"name": "size", "type": "NUMBER", "default": "10"},
            {"name": "apikey", "type": "STRING", "default": "secret"},
        ],
        optional_parameters=[{"name": "day", "type": "DATE (YYYY-MM-DD)", "default": ""}],
        template_response={"id": "str", "price": "float", "layers": ["list of str with length 2"]},
    )
    tool = read(tmp_path, [listed])["Order cake"]
    assert tool.parameters["properties"] == {
        "size": {"type": "number", "description": "Example: 10"},
        "day": {"type": "string", "description": "Format: YYYY-MM-DD."},
    }
    assert (tool.defaults, tool.action, tool.groups) == ({}, True, ("Food",))
    assert tool.function(None) == {"id": "", "price": 0, "layers": []}


def test_rapidapi_repeats_count_once_and_shared_names_take_their_api(tmp_path):
    queries = [
        {"api_list": [endpoint("Bakery", "Search"), endpoint("Bakery", "Menu")]},
        {"api_list": [endpoint("Bakery", "Menu"), endpoint("Dairy", "Search")]},
    ]
    assert list(read(tmp_path, queries)) == ["Bakery.Search", "Menu", "Dairy.Search"]


def test_a_neutral_answer_does_not_look_like_a_failure(tmp_path):
    members = {
        "success": {"type": "boolean"},
        "error": TEXT,
        "state": {"enum": ["failed", "sent"]},
        "next": ref("R"),
    }
    operation = {"responses": {"400": {}, "200": {"content": {"application/json": {"schema": ref("R")}}}}}
    tool = read(tmp_path, openapi(operation, schemas={"R": {"properties": members}}))["post_pets"]
    assert tool.function(None) == {"success": True, "state": "sent", "next": {}}


def test_prose_is_judged_as_text_only_where_an_action_takes_free_words(tmp_path):
    properties = dict.fromkeys(
        ["Body", "giftMessage", "subject", "message_id", "html_body", "query"], TEXT
    ) | {
        "note": {"type": "string", "enum": ["a"]},
        "text": {"type": "string", "format": "base64"},
        "to": {"type": "string", "format": "email"},
        "labels": {"type": "array", "uniqueItems": True},
    }
    lookup = function(properties, "find") | {"annotations": {"readOnlyHint": True}}
    act, find = read(tmp_path, [function(properties), lookup]).values()
    either = {"to": Compare.CASELESS, "labels": Compare.SET}
    assert act.compare == either | {
        "Body": Compare.TEXT,
        "giftMessage": Compare.TEXT,
        "subject": Compare.TITLE,
    }
    assert find.compare == either | {"query": Compare.SEARCH | Compare.CASELESS}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("openapi: 3.0.0\npaths: {}\n", True),
        ("\ufeff# Pets\nswagger: '2.0'\n", True),
        ("components:\n" + "  user: x\n" * 2000 + "openapi: 3.1.0\n", True),
        ("- type: function\n  function:\n    name: f\n", True),
        ("tools:\n- name: f\n  inputSchema:\n    properties:\n      user:\n        type: string\n", True),
        ("- name: f\n  parameters: {properties: {user: {type: string}}}\n", True),
        ("- api_list: []\n", True),
        ("", False),
        ("tools: [pets.yaml]\n", False),
        ("openapi: 3.0.0\nturns: [", False),
        ("tools:\n- name: f\n  parameters: {}\n" + "# ...\n" * 3000 + "turns: []\n", False),
        ("tools:\n- name: f\n  parameters: {}\nturn:\n- user: Hello\n", False),
        ("- user: Hello\n  calls:\n  - tool: f\n    parameters: {}\n", False),
        ("trns:\n- user: >\n    Hello\n  calls:\n  - function: f\n", False),
        ("description: 'Upgrade to openapi: 3'\ntrns:\n- usr: Hello\n", False),
    ],
)
def test_a_catalogue_is_told_from_a_conversation(tmp_path, text, expected):
    (tmp_path / "file.yaml").write_text(text, encoding="utf-8")
    assert is_catalogue(tmp_path / "file.yaml") is expected


@needs_data
@pytest.mark.parametrize(("name", "count"), [("petstore.yaml", 19), ("twilio_api_v2010.json", 197)])
def test_every_published_operation_becomes_a_valid_tool(name, count):
    tools = read_catalogue(SHARED / "openapi" / name)
    assert len(tools) == count
    for tool in tools.values():
        assert_usable(tool)


@needs_data
@pytest.mark.parametrize("name", ["G1_query.json", "G2_query.json", "G3_query.json"])
def test_every_published_endpoint_becomes_a_valid_tool(name):
    path = SHARED / "toolbench" / name
    tools = read_catalogue(path)
    listed = {each["api_name"]: each for query in json.loads(path.read_bytes()) for each in query["api_list"]}
    assert tools.keys() == listed.keys()
    for tool in tools.values():
        assert_usable(tool)
        assert tool.parameters["required"] == [
            each["name"] for each in listed[tool.name]["required_parameters"]
        ]
