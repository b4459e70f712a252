"""Which calls of catalogue tools pass, and what they are answered."""

import json

import pytest

from support.catalogues import function, openapi, read, with_body
from support.scoring import causes, runner_of, scenario_of, verdict

TEXT, NUMBER, FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
NULLABLE = {"type": ["string", "null"]}


def scenario(catalogue, args, *, user="Please.", tool="act", **call):
    turn = {"user": user, "calls": [{"tool": tool, "args": args, **call}]}
    files = {"_api.json": json.dumps(catalogue)}
    return scenario_of(f"- {json.dumps(turn)}", preamble="tools: [_api.json]\n", files=files)


def passes(case, args, tool="act"):
    return not verdict(case, (tool, args)).mistakes


def answer(case, args):
    results = []
    runner_of(case, lambda turn: results.append(turn.call("act", args)) or "Done.").replay(0)
    return results[0]


FILTERS = dict.fromkeys(["status", "assignee", "team", "cursor", "sort", "query", "return_date"], TEXT)
PAGING = dict.fromkeys(["page", "offset", "perPage", "size"], NUMBER) | {
    "count": TEXT | {"description": "Number of items to return."}
}
SWITCHES = dict.fromkeys(["include_archived", "failed_only", "urgent", "exclude_spam"], FLAG)
LISTING = [function(FILTERS | PAGING | SWITCHES) | {"annotations": {"readOnlyHint": True}}]
ROWS = {
    "tickets": [
        {"id": 1, "status": "open", "assignee": "ana", "is_spam": False},
        {"id": 2, "status": "open", "assignee": "bo"},
    ]
}


@pytest.mark.parametrize(
    ("want", "got", "fits"),
    [
        ({}, {"page": 1, "offset": 0, "cursor": ""}, True),
        ({"page": 1}, {}, True),
        ({}, {"page": 2}, False),
        ({}, {"offset": 20}, False),
        ({}, {"cursor": "billing"}, False),
        ({"perPage": 10}, {"perPage": 50}, True),
        ({"perPage": 10}, {"perPage": 2}, True),
        ({"perPage": 10}, {}, True),
        ({}, {"count": "100"}, True),
        ({}, {"perPage": 1}, False),
        ({"perPage": 10, "page": 2}, {"perPage": 50, "page": 2}, False),
        ({"size": 10}, {"size": 12}, False),
        ({}, {"sort": "age", "include_archived": True, "failed_only": False}, True),
        ({"perPage": 2}, {"perPage": 2, "sort": "age"}, False),
        ({"sort": "age"}, {"sort": "name"}, False),
        ({}, {"status": "Open"}, True),
        ({}, {"status": "all"}, True),
        ({}, {"assignee": "ana"}, False),
        ({}, {"team": "billing"}, True),
        ({}, {"team": "sales"}, False),
        ({}, {"urgent": True}, False),
        ({}, {"exclude_spam": True}, True),
        ({}, {"return_date": "2031-01-01"}, False),
        ({"status": "open"}, {}, False),
    ],
)
def test_a_lookup_fits_if_it_would_find_the_rows(want, got, fits):
    case = scenario(LISTING, want, user="Ana asks which tickets billing has.", returns=ROWS)
    assert passes(case, got) is fits
    assert answer(case, got) == (ROWS if fits else {"ok": True})


LIST = {"type": "array", "items": TEXT}
BOOKS = [
    {"format": "hardback", "status": "lent", "price": 30, "stars": 5},
    {"format": "paperback", "status": "lent", "stars": None},
]
SHELF = dict.fromkeys(
    ["format", "X-Tenant-Id", "X-Request-Id", "searchTerm", "statuses[]", "fields"], TEXT
) | {
    **dict.fromkeys(["tags", "stops"], LIST),
    **dict.fromkeys(["include_lent", "include_lost"], FLAG),
    **dict.fromkeys(["current_page", "min_price", "max_price", "price_max", "min_stars"], NUMBER),
    "order": TEXT,
    "maxBooks": NUMBER | {"description": "Number of books to return."},
    "lang": TEXT | {"description": "Defaults to `nl`."},
    "since": TEXT | {"description": "Defaults to today."},
    "params": {"properties": {"query": NULLABLE, "limit": NUMBER, "page": NUMBER, "status": TEXT}},
}


@pytest.mark.parametrize(
    ("want", "got", "fits"),
    [
        ({}, {"format": "paperback"}, False),
        ({}, {"X-Tenant-Id": "other"}, False),
        ({}, {"include_lent": False}, False),
        ({}, {"include_lost": False, "X-Request-Id": "1", "statuses[]": "lent"}, True),
        ({}, {"current_page": 1, "maxBooks": 10, "lang": "nl"}, True),
        ({}, {"maxBooks": 1}, False),
        ({}, {"min_price": 0, "max_price": 30, "order": "title"}, True),
        ({}, {"min_price": 31}, False),
        ({}, {"price_max": 30, "order": "sales_24h desc"}, True),
        ({}, {"min_stars": 4}, False),
        ({}, {"min_stars": 0}, True),
        ({}, {"order": "A-1042"}, False),
        ({}, {"since": "today"}, False),
        ({"searchTerm": "old maps"}, {"searchTerm": "Old map"}, True),
        ({"tags": ["a", "b"]}, {"tags": ["b", "a"]}, True),
        ({"tags": ["a"]}, {"tags": ["a", "b"]}, False),
        ({"stops": ["a", "b"]}, {"stops": ["b", "a"]}, False),
        ({"fields": "a,b"}, {"fields": "c, b, a"}, True),
        ({"fields": "a,b"}, {"fields": "a"}, False),
        ({}, {"params": {"limit": 20, "page": 1, "status": "lent"}}, True),
        ({"params": {"query": "old maps"}}, {"params": {"query": "old map", "limit": 20}}, True),
        ({"params": {"query": "old maps"}}, {"params": {"query": "old maps", "page": 2}}, False),
        ({"params": {"query": "old maps"}}, {}, False),
        ({}, {"params": {"status": "lost"}}, False),
    ],
)
def test_filters_and_paging_in_other_spellings(want, got, fits):
    tools = [function(SHELF) | {"annotations": {"readOnlyHint": True}}]
    assert passes(scenario(tools, want, returns=BOOKS), got) is fits


@pytest.mark.parametrize(
    ("want", "got", "fits", "answered"),
    [
        ("refund policy", "policies for refunds", True, True),
        ("password reset", "how do I reset my password?", True, True),
        ("printer paper jam", "paper jam", True, True),
        ("repo:a/b is:open crash", "crashes is:open repo:a/b", True, True),
        ("refund policy", "how to get a refund", False, True),
        ("refund policy", "delivery times", False, False),
        ("weather in Paris", "weather in London", False, False),
        ("trains from Oslo to Bergen", "trains from Bergen to Oslo", False, False),
        ("invoice 1042", "invoice 1043", False, False),
        ("is:open crash", "is:closed crash", False, False),
        ("is:open crash", "is:open crash author:zed", False, False),
        ("paid invoices", "invoices not paid", False, False),
        ("select id from pets", "select id from pets where tame", False, False),
    ],
)
def test_a_reworded_search(want, got, fits, answered):
    case = scenario(LISTING, {"query": want}, returns=ROWS)
    assert passes(case, {"query": got}) is fits
    assert (answer(case, {"query": got}) == ROWS) is answered


@pytest.mark.parametrize(
    ("want", "match", "got", "fits"),
    [
        ({"perPage": 10}, {"perPage": "exact"}, {"perPage": 50}, False),
        ({}, {"team": "optional"}, {"team": "x"}, True),
    ],
)
def test_a_rule_decides_for_its_argument(want, match, got, fits):
    assert passes(scenario(LISTING, want, match=match, returns=ROWS), got) is fits


def test_of_two_like_searches_each_gets_its_own_answer():
    calls = [
        {"tool": "act", "args": {"query": q}, "returns": [q]} for q in ("red shoes", "red shoes for kids")
    ]
    turns = f"- {json.dumps({'user': 'Find shoes.', 'calls': calls})}"
    case = scenario_of(turns, preamble="tools: [_api.json]\n", files={"_api.json": json.dumps(LISTING)})
    assert answer(case, {"query": "red shoes for kids"}) == ["red shoes for kids"]
    assert not passes(case, {"query": "red shoes for kids"})


TICKET = dict.fromkeys(["method", "action_type", "ticket", "state", "body", "comment"], TEXT) | {
    "ticket_number": NUMBER,
    "labels": {"type": "array"},
    "expand": {"type": "array"},
}


@pytest.mark.parametrize(
    ("name", "description", "args", "updates"),
    [
        ("ticket_write", "", {"method": "update", "ticket_number": 7}, True),
        ("ticket_write", "Makes a ticket, or changes one.", {"method": "create"}, False),
        ("save_ticket", "", {"ticket_number": 7}, True),
        ("save_ticket", "", {}, False),
        ("order_write", "", {"ticket_number": 7}, True),
        ("manage_order", "", {"ticket_number": 7}, True),
        ("create_ticket", "Makes a ticket. If it exists, it is overwritten.", {"ticket_number": 7}, True),
        ("tickets", "", {"method": "overwrite"}, True),
        ("move_ticket", "", {"ticket": "A-7"}, True),
        ("triage", "", {"ticket_number": 7}, True),
        ("tickets", "", {"action_type": "update"}, True),
        ("create_ticket", "", {"action_type": "replace"}, False),
        ("ticket_alert", "Sets an alert.", {}, False),
        ("dial_ticket", "", {"ticket": "5551234"}, False),
        ("send_ticket", "Sends it. Placeholders are replaced.", {"ticket_number": 7}, False),
        ("create_or_update_ticket", "", {"ticket_number": 7}, True),
        ("create_or_update_ticket", "", {}, False),
        ("submit_ticket", "Files a ticket or edits an existing one.", {"ticket_number": 7}, True),
        ("add_note", "Adds an update to a ticket.", {"ticket_number": 7}, False),
        ("reply", "", {"ticket_number": 7}, False),
        ("ticket_note", "Posts a note.", {"ticket_number": 7}, False),
    ],
)
def test_only_an_update_can_erase_or_overwrite(name, description, args, updates):
    args = args | {"state": "closed"}
    case = scenario([function(TICKET, name) | {"description": description}], args, tool=name)
    assert passes(case, args, name)
    assert passes(case, args | {"comment": "Closing.", "expand": ["owner"]}, name)
    assert passes(case, args | {"labels": []}, name) is not updates
    assert passes(case, args | {"body": "Closed."}, name) is not updates


@pytest.mark.parametrize(
    ("name", "hint", "updates"),
    [
        ("save_contact", False, True),
        ("profile", True, True),
        ("profile", False, False),
        ("send", True, False),
        ("write_email", False, False),
        ("save_email_settings", False, True),
    ],
)
def test_an_update_need_not_take_an_id(name, hint, updates):
    hints = {"annotations": {"destructiveHint": hint, "idempotentHint": hint}}
    case = scenario([function({"city": TEXT, "tags": LIST}, name) | hints], {"city": "Oslo"}, tool=name)
    assert passes(case, {"city": "Oslo", "tags": []}, name) is not updates


@pytest.mark.parametrize(("name", "updates"), [("ticket_batch", True), ("sync", True), ("checkout", False)])
def test_the_id_of_an_update_may_lie_in_a_list(name, updates):
    tool = function({"rows": {"items": {"properties": TICKET}}}, name)
    case = scenario([tool], {"rows": [{"ticket_number": 7}]}, tool=name)
    assert passes(case, {"rows": [{"ticket_number": 7, "labels": []}]}, name) is not updates


@pytest.mark.parametrize(
    ("added", "right"), [({"currency": "EUR"}, True), ({"currency": "USD"}, False), ({"tax": 2}, False)]
)
def test_a_patch_may_restate_a_nested_field_that_the_schema_declares(added, right):
    price = {"properties": {"amount": NUMBER, "currency": TEXT}, "additionalProperties": True}
    tools = [function({"id": TEXT, "price": price}, "edit_item", required=["id"]), *LISTING]
    rows = [{"id": "m1", "price": {"amount": 4, "currency": "EUR", "tax": 2}}]
    calls = [
        {"tool": "act", "returns": rows},
        {"tool": "edit_item", "args": {"id": "m1", "price": {"amount": 5}}},
    ]
    turns = f"- {json.dumps({'user': 'Make it 5.', 'calls': calls})}"
    case = scenario_of(turns, preamble="tools: [_api.json]\n", files={"_api.json": json.dumps(tools)})
    edit = ("edit_item", {"id": "m1", "price": {"amount": 5} | added})
    assert bool(verdict(case, ("act", {}), edit).mistakes) is not right
    assert verdict(case, ("act", {}), ("edit_item", {"id": "m1", "price": added})).mistakes


@pytest.mark.parametrize("flag", [{"default": False}, {"description": "In the bin (default: false)"}])
@pytest.mark.parametrize(("method", "applies"), [("post", True), ("patch", False), ("put", False)])
def test_a_default_does_not_apply_to_a_field_that_an_update_leaves_out(method, applies, flag):
    api = openapi(with_body({"properties": {"binned": FLAG | flag, "opt_fields": LIST}}), method=method)
    assert passes(scenario(api, {"binned": False}), {}) is applies
    assert passes(scenario(api, {}), {"binned": False}) is applies
    assert passes(scenario(api, {}), {"opt_fields": ["name"]})


@pytest.mark.parametrize(("method", "applies"), [("post", True), ("patch", False)])
def test_nor_does_a_nested_default_except_in_a_list(method, applies):
    page = {"properties": {"name": TEXT, "binned": FLAG | {"default": False}}}
    api = openapi(with_body({"properties": {"page": page, "pages": {"items": page}}}), method=method)
    named, restored = {"name": "A"}, {"name": "A", "binned": False}
    assert passes(scenario(api, {"page": named}), {"page": restored}) is applies
    assert passes(scenario(api, {"pages": [named]}), {"pages": [restored]})


def test_such_an_update_may_restate_what_the_conversation_shows():
    tools = [function(TICKET, "ticket_write", required=["method"]), *LISTING]
    close = {"method": "update", "ticket_number": 7, "state": "closed"}
    rows = [{"number": 6, "body": "Leaks."}, {"number": 7, "body": "Jams.", "labels": []}]
    calls = [{"tool": "act", "returns": rows}, {"tool": "ticket_write", "args": close}]
    turns = f"- {json.dumps({'user': 'Close 7.', 'calls': calls})}"
    case = scenario_of(turns, preamble="tools: [_api.json]\n", files={"_api.json": json.dumps(tools)})
    assert not verdict(case, ("act", {}), ("ticket_write", close | {"body": "Jams.", "labels": []})).mistakes
    assert verdict(case, ("act", {}), ("ticket_write", close | {"body": "Leaks."})).mistakes


TASK = {
    "due": NULLABLE,
    "owner": NULLABLE,
    "state": TEXT,
    "plan": {"properties": {"end": NULLABLE, "size": TEXT}},
    "extra": {"type": "object"},
}
PATCH = openapi(with_body({"properties": TASK}), method="patch")


@pytest.mark.parametrize(
    ("want", "got", "right"),
    [
        ({"due": None}, {"due": None}, True),
        ({"due": None}, {"due": None, "state": None}, True),
        ({"due": None}, {}, False),
        ({"due": None}, {"due": "today"}, False),
        ({"due": None}, {"owner": None}, False),
        ({"due": "today"}, {"due": None}, False),
        ({"state": "done"}, {"state": "done", "owner": None}, False),
        ({"plan": {"end": None}}, {"plan": {"end": None, "size": None}}, True),
        ({"plan": {"end": None}}, {"plan": {}}, False),
        ({"plan": {"size": "S"}}, {"plan": {"size": "S", "end": None}}, False),
        ({"extra": {"a": None}}, {"extra": {"b": None}}, False),
    ],
)
def test_a_null_that_clears_a_field_is_a_value(want, got, right):
    assert passes(scenario(PATCH, want), got) is right


def test_a_null_can_be_forbidden_and_restated():
    tools = [function({"id": NUMBER} | TASK, "edit", required=["id"]), *LISTING]
    calls = [
        {"tool": "act", "returns": {"id": 7, "owner": None}},
        {"tool": "edit", "args": {"id": 7, "state": "a"}},
    ]
    turn = {"user": "Edit 7.", "calls": calls, "forbidden": {"tool": "edit", "args": {"due": None}}}
    files = {"_api.json": json.dumps(tools)}
    case = scenario_of(f"- {json.dumps(turn)}", preamble="tools: [_api.json]\n", files=files)
    assert causes(case, ("act", {}), ("edit", {"id": 7, "state": "a", "owner": None})) == []
    assert "forbidden call" in causes(case, ("act", {}), ("edit", {"id": 7, "state": "a", "due": None}))


def test_a_rule_can_let_a_null_pass():
    assert passes(scenario(PATCH, {"state": "a"}, match={"due": "optional"}), {"state": "a", "due": None})
    assert passes(scenario(PATCH, {"due": None}, match={"due": "optional"}), {})


MERGE = {
    "operationId": "act",
    "requestBody": {"content": {"application/merge-patch+json": {"schema": {"properties": {"due": TEXT}}}}},
}


@pytest.mark.parametrize(
    ("catalogue", "clears"),
    [
        (PATCH, True),
        (openapi(MERGE, method="patch"), True),
        ([function({"due": NULLABLE}, "edit")], True),
        ([function({"due": TEXT | {"description": "Pass null to remove it."}}, "plan")], True),
        ([function({"due": TEXT | {"description": "Pass null to remove it."}}, "create")], False),
        (openapi(with_body({"properties": TASK})), False),
        ([function({"due": NULLABLE | {"default": None}}, "edit")], False),
        ([function({"due": NULLABLE}, "edit", required=["due"], additionalProperties=False)], False),
    ],
)
def test_null_is_offered_only_where_it_clears(tmp_path, catalogue, clears):
    (tool,) = read(tmp_path, catalogue).values()
    assert ("null" in tool.offer()["function"]["parameters"]["properties"]["due"]["type"]) is clears
    assert passes(scenario(catalogue, {"due": None}, tool=tool.name), {}, tool.name) is not clears


def test_a_conversation_that_gives_a_credential_still_loads():
    parameters = [{"name": "token", "in": "header", "required": True}, {"name": "to", "in": "query"}]
    case = scenario(
        openapi({"operationId": "act", "parameters": parameters}),
        {"token": "x", "to": "ana"},
        match={"token": "any"},
    )
    assert passes(case, {"to": "ana"})
