"""Declaring a tool, and what the world does around every call."""

import enum
from dataclasses import dataclass
from datetime import date
from typing import Annotated, NotRequired, TypedDict

import pytest

from plugins_sim.call import Change, Rejection
from plugins_sim.tool import Compare, Plugin, Refusal
from plugins_sim.world import Snapshot, ToolCrash, World

from support.simulator import NOW, TOOLS, content, refusal, world_of

shop = Plugin("shop")


@shop.action()
def order(
    world: World,
    item: Annotated[str, Compare.CASELESS],
    count: Annotated[int, {"minimum": 1}] = 1,
    days: list[date] | None = None,
):
    """Orders an item.

    Args:
        item: What to order,
            by name.
        days: Delivery days.
    """
    world.table("orders")[world.new_id()] = row = {"item": item, "count": count, "days": days}
    if item == "moon":
        raise Refusal("Out of stock.")
    if item == "bug":
        raise KeyError(item)
    return row


@pytest.fixture
def world():
    return World(shop.tools, Snapshot({}, NOW))


def test_the_offer_comes_from_the_signature_and_the_docstring():
    day = {"type": "string", "description": "Format: YYYY-MM-DD."}
    assert shop.tools["order"].offer()["function"] == {
        "name": "order",
        "description": "Orders an item.",
        "parameters": {
            "type": "object",
            "properties": {
                "item": {"type": "string", "description": "What to order, by name."},
                "count": {"type": "integer", "minimum": 1, "default": 1},
                "days": {"type": "array", "items": day, "description": "Delivery days."},
            },
            "required": ["item"],
            "additionalProperties": False,
        },
    }
    assert shop.tools["order"].compare == {"item": Compare.CASELESS}


def test_every_built_in_parameter_is_described_unless_docs_are_off():
    assert len(TOOLS) == 28
    for tool in TOOLS.values():
        assert tool.description
        assert all(schema["description"] for schema in tool.parameters["properties"].values())
        bare = tool.offer(docs=False)["function"]["parameters"]["properties"]
        assert bare.keys() == tool.parameters["properties"].keys()
        assert not any("description" in schema for schema in bare.values())


def test_a_parameter_needs_a_type_with_a_json_form():
    def untyped(world, value): ...
    def exotic(world, value: World): ...

    with pytest.raises(TypeError, match="type annotation"):
        Plugin("bad").lookup()(untyped)
    with pytest.raises(TypeError, match="no JSON form"):
        Plugin("bad").lookup()(exotic)


def test_a_tool_that_would_never_run_is_refused():
    async def awaited(world): ...
    async def streamed(world):
        yield

    def lazy(world):
        yield

    for function, advice in (
        (awaited, "not `async def`"),
        (streamed, "not `async def`"),
        (lazy, "not `yield`"),
    ):
        with pytest.raises(TypeError, match=advice):
            Plugin("bad").action(function)
        with pytest.raises(TypeError, match=advice):
            Plugin("bad").action(current=function)(order)

    hidden = Plugin("hidden")

    @hidden.action
    def wrapper(world):
        return awaited(world)

    with pytest.raises(ToolCrash, match="coroutine"):
        World(hidden.tools, Snapshot({}, NOW)).call("wrapper")


def test_a_flag_for_whole_parameters_is_refused_on_a_field():
    class Filter(TypedDict):
        since: Annotated[date, Compare.FROM]

    def find(world, where: Filter): ...

    with pytest.raises(TypeError, match="FROM describes a whole parameter"):
        Plugin("bad").lookup(find)


def test_null_reaches_whatever_is_declared_to_take_it():
    class Line(TypedDict):
        day: date | None
        note: NotRequired[str | None]

    plugin = Plugin("nulls")

    @plugin.action
    def echo(world, x: str | None, lines: list[Line | None]):
        return [x, lines]

    world = World(plugin.tools, Snapshot({}, NOW))
    lines = [{"day": None, "note": None}, {}, {"day": "2026-3-4"}, None]
    understood = [None, [{"day": None}, {"day": None}, {"day": "2026-03-04"}, None]]
    assert (
        world.call("echo", {"x": None, "lines": lines}) == world.call("echo", {"lines": lines}) == understood
    )
    assert plugin.tools["echo"].offer()["function"]["parameters"]["properties"]["x"] == {"type": "string"}


def test_a_call_records_its_arguments_as_understood_and_its_changes(world):
    call = world.execute("order", '{"item": "tea", "count": null, "days": ["2026-3-4"]}')
    row = {"item": "tea", "count": 1, "days": ["2026-03-04"]}
    assert (call.args, call.result) == ({"item": "tea", "days": ["2026-03-04"]}, row)
    assert call.changes == (Change(("orders", "e149636f"), None, row),)


def test_a_whole_number_reaches_an_integer_parameter_as_an_int(world):
    assert type(world.call("order", {"item": "tea", "count": 2.0})["count"]) is int


def test_logging_out_is_a_change():
    assert world_of().execute("LogoutUser", None).changes == (Change(("logged in",), "ada", None),)


def test_a_result_shares_nothing_with_the_state(world):
    world.call("order", {"item": "tea"})["item"] = "coffee"
    assert world.table("orders")["e149636f"]["item"] == "tea"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"item": "moon"}, "Out of stock."),
        ({"item": None}, "'item' is required."),
        ({"item": "tea", "cuont": 2}, "Did you mean 'count'?"),
        ({"item": 5}, "item must be of type string, not 5."),
        ({"item": "tea", "count": 0}, "minimum: 1"),
        ({"item": "tea", "days": ["soon"]}, "days.0 must be a real date"),
    ],
)
def test_a_refusal_says_why_and_is_rolled_back(world, arguments, reason):
    assert reason in refusal(world, "order", arguments)


def test_a_crash_is_raised_and_rolled_back(world):
    before = content(world)
    with pytest.raises(ToolCrash, match="order crashed: KeyError"):
        world.call("order", {"item": "bug"})
    assert content(world) == before


@pytest.mark.parametrize(
    "text",
    ["{", "[]", '{"count": NaN}', '{"count": 1e999}', '{"a":' * 40 + "1" + "}" * 40, "[" * 100_000],
    ids=["cut", "list", "nan", "infinite", "deep", "bottomless"],
)
def test_unreadable_arguments_are_kept_as_they_came(world, text):
    call = world.execute("order", text)
    assert (call.rejection, call.given, call.args) == (Rejection.UNREADABLE, text, {})


def test_an_unknown_tool_is_told_the_nearest_name(world):
    call = world.execute("Orders", {})
    assert (call.rejection, call.error) == (
        Rejection.UNKNOWN_TOOL,
        "There is no tool named 'Orders'. Did you mean 'order'?",
    )


def test_a_tool_may_be_declared_without_parentheses():
    plugin = Plugin("bell")

    @plugin.action
    def ring(world: World) -> str:
        """Rings."""
        return "rung"

    @plugin.lookup
    def listen(world: World) -> str:
        """Listens."""
        return "quiet"

    assert {name: tool.action for name, tool in plugin.tools.items()} == {"ring": True, "listen": False}
    with pytest.raises(TypeError, match="leave 'Ring' out"):
        plugin.action("Ring")


class Size(enum.Enum):
    SMALL = "s"


@dataclass
class Parcel:
    size: Size
    note: Annotated[str, Compare.TEXT] = ""
    labels: frozenset[str] = frozenset()
    inside: "list[Parcel] | None" = None


def test_a_tool_and_its_current_values_get_real_types():
    plugin = Plugin("post")

    @plugin.action(current=lambda world, size: {"was": size.name})
    def send(world, size: Annotated[Size, Compare.TARGET], parcel: Parcel):
        return parcel.inside[0].size.name

    world = World(plugin.tools, Snapshot({}, NOW))
    call = world.execute("send", {"size": "s", "parcel": {"size": "s", "inside": [{"size": "s"}]}})
    assert (call.result, call.current) == ("SMALL", {"was": "SMALL"})
    wrong = {"size": "s", "parcel": {"size": "s", "inside": [{"size": "xl"}]}}
    assert world.call("send", wrong) == {"error": "parcel.inside.0.size: Input should be 's'."}
    how = plugin.tools["send"].compare_inside
    assert how(("parcel", "inside", "[]", "note"), {}) == Compare.TEXT
    assert how(("parcel", "labels"), {}) == Compare.SET


def test_a_table_that_a_tool_keeps_cannot_change_a_snapshot():
    plugin, kept = Plugin("hoard"), []

    @plugin.action
    def add(world):
        kept.append(world.table("rows"))
        for table in kept:
            table["count"] = len(kept)

    start = Snapshot({"rows": {"count": 0}, "untouched": {"a": 1}}, NOW)
    world = World(plugin.tools, start)
    world.call("add")
    after_one = world.snapshot()
    World(plugin.tools, after_one).call("add")
    world.call("add")
    assert [each.tables["rows"]["count"] for each in (start, after_one, world.snapshot())] == [0, 1, 3]
    assert after_one.tables["untouched"] is start.tables["untouched"]


def test_the_changes_of_a_tool_include_those_of_the_tools_that_it_calls():
    plugin = Plugin("nested")

    @plugin.action
    def note(world, table: str):
        world.table(table)["seen"] = True

    @plugin.action
    def note_all(world):
        world.table("own")["seen"] = True
        world.call("note", {"table": "first"})
        world.call("note", {"table": "second"})

    call = World(plugin.tools, Snapshot({}, NOW)).execute("note_all", {})
    assert call.changes == tuple(Change((table, "seen"), None, True) for table in ("own", "first", "second"))
