"""Comparisons hold at any depth of an argument."""

import json
from typing import Annotated, NotRequired, TypedDict

import pytest

from pytest_tooltalk import Compare, Plugin
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.evaluation.audit import Auditor
from pytest_tooltalk.scoring.judges import local_judge

from support.catalogues import function
from support.scoring import causes, scenario_of, verdict


class Line(TypedDict):
    sku: Annotated[str, Compare.CASELESS]
    code: str
    note: NotRequired[Annotated[str, Compare.TEXT]]


shop = Plugin("shop")


@shop.action
def order(world, lines: list[Line] | None, bag: Annotated[list[Line] | None, Compare.SET]):
    return [lines, bag]


DOOR = {"sku": "ab", "code": "x", "note": "Leave it at the door."}
PLAIN = {"sku": "cd", "code": "y"}


def ordering(name, extra=""):
    call = f"{{tool: order, args: {{{name}: {[DOOR, PLAIN]}}}}}"
    turn = f"- {{user: 'Order ab x and cd y. Leave it at the door.', calls: [{call}], {extra}}}"
    return scenario_of(turn, preamble="", loader=Loader([shop]))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"sku": "AB", "note": "Please leave it at the door"}, None),
        ({"code": "X"}, 'order: lines item 1 field code is "X"; expected "x".'),
        ({"note": None}, "field note is missing"),
        ({"note": "Do not leave it at the door."}, "field note"),
        ({"note": "Leave it at the door of flat 47."}, "47"),
    ],
)
def test_each_field_is_compared_as_declared(change, why):
    mistakes = verdict(ordering("lines"), ("order", {"lines": [DOOR | change, PLAIN]})).mistakes
    assert why in mistakes[0].message if why else not mistakes
    assert bool(causes(ordering("bag"), ("order", {"bag": [PLAIN, DOOR | change]}))) is bool(why)


def test_a_list_keeps_its_order_and_a_set_its_size():
    assert causes(ordering("lines"), ("order", {"lines": [PLAIN, DOOR]}))
    assert causes(
        ordering("bag"), ("order", {"bag": [PLAIN, DOOR, DOOR | {"note": "Leave it at the door!"}]})
    )


def test_a_pattern_finds_text_inside_an_argument():
    scenario = ordering("lines", "forbidden: [{tool: order, args: {bag: [{sku: ab, code: x, note: door}]}}]")
    assert "forbidden call" in causes(scenario, ("order", {"bag": [PLAIN, DOOR]}))
    assert "forbidden call" not in causes(scenario, ("order", {"bag": [PLAIN]}))


def test_the_audit_spoils_nested_text_as_text():
    findings = Auditor(ordering("lines"), local_judge("lexical")).findings()
    assert (findings.holes, findings.warnings) == ([], [])


TEXT = {"type": "string"}
NESTED = {
    "comment": {"anyOf": [{"properties": {"body": TEXT | {"nullable": True}}}, TEXT]},
    "file": {"properties": {"text": TEXT}},
    "to": {"items": TEXT | {"format": "email"}},
    "body": {"items": TEXT},
    "env": {"type": "object", "additionalProperties": TEXT},
    "plan": {
        "properties": {"days": {"items": TEXT, "uniqueItems": True}, "every": TEXT | {"default": "week"}}
    },
}


@pytest.mark.parametrize(
    ("want", "got", "right"),
    [
        ({"comment": {"body": "The printer is fixed."}}, {"comment": {"body": "The printer is fixed"}}, True),
        ({"comment": {"body": "The printer is fixed."}}, {"comment": {"body": "It is not fixed."}}, False),
        ({}, {"comment": {"body": "The printer is fixed."}}, True),
        ({}, {"comment": {"body": "It costs $47."}}, False),
        ({"file": {"text": "DEBUG"}}, {"file": {"text": "debug"}}, False),
        ({"to": ["a@example.com"]}, {"to": ["A@example.com"]}, True),
        ({"body": ["bug"]}, {"body": ["Bug"]}, False),
        ({"env": {"A": "1"}}, {"env": {"A": "1", "text": ""}}, False),
        ({"plan": {"days": ["a", "b"]}}, {"plan": {"days": ["b", "a"], "every": "week"}}, True),
        ({"plan": {"days": ["a"]}}, {"plan": {"days": ["a"], "every": ""}}, False),
        ({}, {"plan": {"every": "week"}}, False),
    ],
)
def test_a_catalogues_fields_are_compared_as_its_arguments_are(want, got, right):
    turn = f"- {{user: The printer is fixed., calls: [{{tool: act, args: {want}}}]}}"
    scenario = scenario_of(
        turn, preamble="tools: [_t.json]\n", files={"_t.json": json.dumps([function(NESTED)])}
    )
    assert causes(scenario, ("act", got)) == ([] if right else ["wrong argument"])
