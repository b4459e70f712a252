"""Empty values and unasked text, which are harmless on a new object and not on one that exists."""

from typing import Annotated

import pytest

from pytest_tooltalk import Compare, Plugin
from pytest_tooltalk.conversation.loader import Loader

from support.scoring import causes, scenario_of, verdict

API = """
openapi: 3.0.3
paths:
  /issues:
    get:
      operationId: find
      parameters:
        - {name: label, in: query, schema: {type: string}}
        - {name: q, in: query, schema: {type: string}}
    post:
      operationId: open
      requestBody: &issue
        content:
          application/json:
            schema:
              properties:
                state: {type: string}
                title: {type: string}
                labels: {type: array, items: {type: string}}
                due: {type: string, format: date-time}
                extra: {properties: {size: {type: integer}, url: {type: string}, note: {type: string}}}
  /issues/{id}:
    parameters: [{name: id, in: path, schema: {type: integer}}]
    get: {operationId: show}
    patch: {operationId: update, requestBody: *issue}
  /issues/{id}/reset:
    parameters: [{name: id, in: path, schema: {type: integer}}]
    post: {operationId: reset}
    put: {operationId: close}
    patch:
      operationId: mark
      parameters:
        - {name: state, in: query, schema: {type: string}}
        - {name: new_title, in: query, schema: {type: string}}
  /archive:
    post:
      operationId: archive
      parameters:
        - {name: issue_id, in: query, schema: {type: integer}}
        - {name: ids, in: query, schema: {type: array, items: {type: integer}}}
"""
CLOSE = {"id": 7, "state": "closed", "extra": {"size": 1}}
UNASKED = [
    {"labels": []},
    {"title": ""},
    {"title": "Issue"},
    {"extra": {"size": 1, "url": ""}},
    {"extra": {"size": 1, "note": "Issue"}},
]


def expecting(tool, args, *, earlier="", match="{}"):
    call = f"{{tool: {tool}, args: {args}, match: {match}}}"
    turns = f"- {{user: Look., calls: [{earlier}]}}\n- {{user: Close the issue., calls: [{call}]}}"
    scenario = scenario_of(turns, preamble="tools: [_api.yaml]\n", files={"_api.yaml": API})
    return lambda given: not causes(scenario, (tool, given), index=1)


@pytest.mark.parametrize("extra", UNASKED, ids=str)
def test_what_is_harmless_on_a_new_object_is_wrong_in_an_update(extra):
    new = {"state": "closed", "extra": {"size": 1}}
    assert expecting("open", new)(new | extra)
    assert not expecting("update", CLOSE)(CLOSE | extra)


def test_an_expected_empty_value_must_be_sent_only_in_an_update_or_by_rule():
    passes = expecting("update", CLOSE | {"labels": []})
    assert passes(CLOSE | {"labels": []})
    assert not passes(CLOSE)
    assert expecting("open", {"labels": []})({})
    assert not expecting("open", {"labels": []}, match="{labels: exact}")({})
    assert expecting("find", {})({"label": ""})


@pytest.mark.parametrize(
    "look",
    [
        "{tool: show, args: {id: 7}, returns: {title: Leak, labels: []}}",
        "{tool: find, returns: {issues: [{id: 6, title: Other}, {id: 7, title: Leak, labels: []}]}}",
    ],
)
def test_an_update_may_restate_what_the_conversation_has_shown(look):
    restated = CLOSE | {"title": "Leak", "labels": []}
    passes = expecting("update", CLOSE, earlier=look)
    assert passes(restated)
    assert not passes(CLOSE | {"title": "Other"})
    assert not passes(CLOSE | {"title": ""})


@pytest.mark.parametrize(
    ("tool", "args", "holds"),
    [
        ("update", {"id": 7, "title": "Flood"}, False),
        ("reset", {"id": 7}, False),
        ("close", {"id": 7}, False),
        ("mark", {"id": 7, "new_title": "Flood"}, False),
        ("archive", {"issue_id": 7}, False),
        ("archive", {"ids": [6, 7]}, False),
        ("archive", {"ids": [6, 77]}, True),
        ("update", {"id": 7, "labels": ["bug"]}, True),
        ("update", {"id": 6, "title": "Flood"}, True),
        ("mark", {"id": 7, "state": "open"}, True),
    ],
)
def test_a_shown_value_holds_until_an_action_may_have_changed_it(tool, args, holds):
    earlier = f"{{tool: show, args: {{id: 7}}, returns: {{title: Leak}}}}, {{tool: {tool}, args: {args}}}"
    assert expecting("update", CLOSE, earlier=earlier)(CLOSE | {"title": "Leak"}) is holds


@pytest.mark.parametrize(("tool", "target"), [("open", {}), ("update", {"id": 7})])
def test_an_empty_field_in_an_option_counts_only_in_an_update(tool, target):
    options = [{"size": 1, "url": ""}, {"size": 2, "url": ""}]
    passes = expecting(tool, target | {"extra": options[0]}, match=f"{{extra: {{one_of: {options}}}}}")
    assert all(passes(target | {"extra": option}) for option in options)
    assert passes(target | {"extra": {"size": 2}}) is (tool == "open")
    assert not passes(target | {"extra": {"size": 3, "url": ""}})


def test_a_search_option_ignores_case_but_not_operators():
    passes = expecting("find", {"q": "is:open -label:bug"}, match="{q: {one_of: ['is:open -label:bug']}}")
    assert passes({"q": "is:Open -label:BUG"})
    assert not passes({"q": "is:open label:bug"})
    assert not passes({"q": '"is:open -label:bug"'})


def test_a_neutral_answer_shows_nothing():
    assert not expecting("update", CLOSE, earlier="{tool: show, args: {id: 7}}")(CLOSE | {"title": ""})


@pytest.mark.parametrize(
    ("due", "same"),
    [
        ("2026-03-05T23:30:00+00:00", True),
        ("2026-03-05t23:30:00.000z", True),
        ("2026-03-06T00:30:00+01:00", True),
        ("2026-03-05T23:30:00-01:00", False),
        ("tomorrow at 9:00", False),
    ],
)
@pytest.mark.parametrize("match", ["{}", "{due: {one_of: ['2026-03-05T23:30:00Z']}}", "{due: same_day}"])
def test_a_date_and_time_is_an_instant(due, same, match):
    assert expecting("open", {"due": "2026-03-05T23:30:00Z"}, match=match)({"due": due}) is same


def test_a_plugins_changes_say_whether_a_value_erased_or_overwrote_something():
    board = Plugin("board", state={"cards": {"full": {"tags": ["a"], "note": "Old"}, "bare": {"size": 1}}})

    @board.action
    def save(world, key: str, size: int, tags: list[str] | None, note: Annotated[str | None, Compare.TEXT]):
        given = {"size": size, "tags": tags, "note": note}
        world.table("cards").setdefault(key, {}).update({k: v for k, v in given.items() if v is not None})

    def mistakes(key, want, got):
        args = {"key": key, "size": 2}
        turn = f"- {{user: Save the card., calls: [{{tool: save, args: {args | want}}}]}}"
        scenario = scenario_of(turn, preamble="", loader=Loader([board]))
        return [mistake.message for mistake in verdict(scenario, ("save", args | got)).mistakes]

    for extra in ({"tags": []}, {"note": ""}, {"note": "Card"}):
        assert mistakes("new", {}, extra) == mistakes("bare", {}, extra) == []
        assert "which nobody asked for" in mistakes("full", {}, extra)[0]
    assert mistakes("full", {"tags": []}, {}) == ["save: tags is missing; expected []."]
    assert mistakes("full", {"tags": []}, {"note": ""})
