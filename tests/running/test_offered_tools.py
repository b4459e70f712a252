import json
import re
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.running.offered_tools import OfferedTools
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue, ToolDescription

from support.catalogues import function
from support.scoring import scenario_of


def offered(tools, arguments=()):
    schema = {"type": "object", "properties": {name: {} for name in arguments}, "required": list(arguments)}
    catalogue = Catalogue.of([ToolDescription(name, "", schema, {}, True) for name in tools], "all")
    scenario = SimpleNamespace(tools=catalogue, steps=(), expected_tools=list)
    return OfferedTools.of(scenario, SimpleNamespace(tools="all", docs=True))


def test_only_names_that_an_endpoint_refuses_change():
    arguments = ["DateSent", "DateSent<", "DateSent>", "filter[state]", "$top", "città", "page.size"]
    functions = [tool["function"] for tool in offered(["2fa", "cal.get", "as-is"], arguments).listing()]
    assert [each["name"] for each in functions] == ["_2fa", "cal_get", "as-is"]
    schema = functions[0]["parameters"]
    wire = ["DateSent", "DateSent_lt", "DateSent_gt", "filter_state", "top", "citta", "page.size"]
    assert list(schema["properties"]) == schema["required"] == wire
    assert schema["properties"]["top"] == {"description": "Stands for `$top`."}


def test_the_tools_that_rules_name_are_offered_with_the_expected_ones():
    tools = [function(name=name) for name in ("cancel", "find", "escalate", "other")]
    header = "tools: [_api.json]\nallowed: [escalate]\nrules: {cancel: {after: find}}\n"
    turns = "- {user: Cancel it., forbidden: cancel}"
    scenario = scenario_of(turns, preamble=header, files={"_api.json": json.dumps(tools)})
    assert list(OfferedTools.of(scenario, Settings(tools="needed")).tools) == ["cancel", "find", "escalate"]


def test_a_tool_with_plain_names_is_sent_as_it_is():
    offer = offered(["find"], ["city"])
    assert offer.listing()[0] == offer.tools["find"].offer()
    assert offer.from_wire("find", '{ "city":1 }') == ("find", '{ "city":1 }')


@pytest.mark.parametrize("arguments", ['{"top": ', "[1]", None, {"$top": 1}, {"$top": 1, "top": 2}, {"x": 1}])
def test_what_cannot_be_renamed_is_left_for_the_tool_to_judge(arguments):
    assert offered(["find"], ["$top"]).from_wire("find", arguments) == ("find", arguments)


NAMES = st.lists(st.text("a_1.<[é城", min_size=1, max_size=3) | st.just("a" * 70), unique=True, max_size=8)


@settings(derandomize=True, database=None, deadline=None)
@given(NAMES, NAMES)
def test_any_names_are_accepted_and_come_back(tools, arguments):
    offer = offered(tools, arguments)
    values = {name: number for number, name in enumerate(arguments)}
    for own, listed in zip(tools, offer.listing(), strict=True):
        name, sent = offer.to_wire(own, values)
        assert re.fullmatch(r"[A-Za-z_][\w-]{0,63}", name, re.ASCII)
        assert all(re.fullmatch(r"[\w.-]{1,64}", key, re.ASCII) for key in sent)
        assert (name, list(sent)) == (
            listed["function"]["name"],
            listed["function"]["parameters"]["required"],
        )
        assert offer.from_wire(name, sent) == (own, values)
        assert json.loads(offer.from_wire(name, json.dumps(sent))[1]) == values
