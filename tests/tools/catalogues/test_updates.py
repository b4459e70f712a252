import pytest

from support.catalogues import function, openapi, read


@pytest.mark.parametrize(
    ("method", "route", "name", "updates"),
    [
        ("patch", "/me", None, True),
        ("put", "/pets/{id}/tags", "addTags", True),
        ("post", "/pets/{id}", None, True),
        ("post", "/Accounts/{Sid}.json", "PostAccount", True),
        ("post", "/chat.update", None, True),
        ("post", "/pets/{id}/name", "renamePet", True),
        ("post", "/pets", None, False),
        ("post", "/pets/{id}/notes", "PostNotes", False),
        ("post", "/channels/{id}", "sendMessage", False),
        ("delete", "/pets/{id}", None, False),
        ("get", "/pets/{id}", "updateCheck", False),
    ],
)
def test_an_operation_is_an_update_by_its_method_name_or_route(tmp_path, method, route, name, updates):
    (tool,) = read(
        tmp_path, openapi({"operationId": name} if name else {}, method=method, route=route)
    ).values()
    assert tool.updates is updates


@pytest.mark.parametrize(
    ("name", "required", "updates"),
    [
        ("update_profile", "name", True),
        ("comment_edit", "text", True),
        ("set_status", "issueId", True),
        ("close_issue", "id", False),
        ("slack_post_message", "channel_id", False),
        ("chat_postMessage", "channel_id", False),
        ("pay_invoice", "invoice_id", False),
        ("get_order", "order_id", False),
        ("get_change_set", "id", False),
        ("create_task", "project_id", False),
        ("send_update", "channel_id", False),
        ("reply_to_thread", "thread_id", False),
        ("cancel_order", "order_id", False),
    ],
)
def test_a_function_is_an_update_only_by_its_name(tmp_path, name, required, updates):
    assert read(tmp_path, [function({required: {}}, name, required=[required])])[name].updates is updates
