from datetime import date

import pytest

from pytest_tooltalk.errors import BadOption

from support.assistant import ask, model_at, take_turn
from support.endpoint import say, unused_url

PARAMS = {"temperature": 0, "seed": None, "user": "ci", "user.max_tokens": 50, "judge.top_p": 0.5}


@pytest.mark.parametrize(
    ("role", "sent"),
    [
        ("assistant", {"temperature": 0, "user": "ci"}),
        ("user", {"max_tokens": 50}),
        ("checker", {"max_tokens": 50}),
        ("fixer", {"max_tokens": 50}),
        ("judge", {"top_p": 0.5}),
        ("rubric", {}),
    ],
)
def test_each_role_sends_only_what_was_set_for_it(serve, role, sent):
    endpoint = serve(say())
    ask(model_at(endpoint.url, role=role, params=PARAMS))
    assert endpoint.requests == [{"model": "m", "messages": [{"role": "user", "content": "Hello."}], **sent}]


def test_parameters_about_tools_go_only_with_tools(serve):
    endpoint = serve(say())
    model = model_at(endpoint.url, params={"parallel_tool_calls": False})
    take_turn(model)
    ask(model)
    assert ["parallel_tool_calls" in request for request in endpoint.requests] == [True, False]


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        *((key, True, "cannot be set") for key in ("model", "messages", "tools", "stream", "judge.input")),
        ("reasoning.effort", "low", "not one of the roles"),
        ("user.", 1, "has no name"),
        ("seed", date(2026, 1, 1), "not JSON"),
        ("top_p", float("nan"), "not JSON"),
    ],
)
def test_unusable_parameters_are_bad_options(key, value, words):
    with pytest.raises(BadOption, match=words):
        model_at(unused_url(), params={key: value})
