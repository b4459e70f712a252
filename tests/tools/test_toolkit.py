"""The user's real functions as an environment."""

import asyncio
import contextvars
import enum
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Annotated, TypedDict, Unpack

import anyio
import pytest
from pydantic import BaseModel

from plugins_sim.call import Change, Rejection
from plugins_sim.world import Snapshot, ToolCrash
from pytest_tooltalk import Compare, Refusal, Toolkit, toolkit
from pytest_tooltalk.config.plugins import load_tool_sources
from pytest_tooltalk.tools.toolkit import close_toolkits
from pytest_tooltalk.tools.toolkit_state import tables_of

START = Snapshot({}, datetime(2026, 3, 2, 9))


class Speed(enum.Enum):
    SLOW = "slow"
    FAST = "fast"


class Parcel(BaseModel):
    speed: Speed
    note: str = ""
    code_word: Annotated[str, Compare.CASELESS] = ""


@dataclass
class Receipt:
    order_id: int
    speed: Speed
    at: datetime


class Store:
    def __init__(self):
        self.db = sqlite3.connect(":memory:")
        self.db.row_factory = sqlite3.Row
        self.db.executescript(
            "create table orders (customer_id, order_id, status); create table log (text);"
            "insert into orders values (5, 1, 'open'), (6, 2, 'shipped');"
        )

    def find(self, order_id: int):
        """Finds an order."""
        self.db.execute("insert into log values ('looked')")
        return self.db.execute("select * from orders where order_id = ?", [order_id]).fetchone()

    def cancel(self, order_id: int, reason: str = "", title: Annotated[str, Compare.EXACT] = ""):
        """Cancels an order, and forgets to check first."""
        before = self.db.execute("select status from orders where order_id = ?", [order_id]).fetchone()
        self.db.execute("update orders set status = 'cancelled' where order_id = ?", [order_id])
        if before[0] != "open":
            raise ValueError("It has been shipped.")

    async def ship(self, order_id: int, /, parcel: Parcel, at: datetime):
        return Receipt(order_id, parcel.speed, at)

    def dump(self):
        return {name: self.db.execute(f"select * from {name}").fetchall() for name in ("orders", "log")}


@toolkit
def shop():
    store = Store()
    yield Toolkit(
        actions=[store.cancel, store.ship], lookups=[store.find], state=store.dump, refusals=ValueError
    )
    store.db.close()


@pytest.fixture
def store():
    with closing(shop.open(START)) as environment:
        yield environment


def run(function, arguments=None, **contents):
    """The call of a toolkit's only tool."""
    factory = toolkit(lambda: Toolkit(actions=[function], **contents))
    with closing(factory.open(START)) as environment:
        return environment.execute(next(iter(factory.tools)), arguments)


def test_a_toolkit_is_found_without_being_run(pytester):
    pytester.syspathinsert()
    pytester.makepyfile(
        kits="from pytest_tooltalk import *\n@toolkit\ndef depot(): raise SystemExit\np = Plugin('p')"
    )
    depot, plugin = load_tool_sources(["kits", "kits:depot"], pytester.path)
    assert (depot.name, depot.safe_in_collection, plugin.name) == ("depot", False, "p")


def test_tools_are_described_and_their_prose_is_free_text():
    assert {name: tool.action for name, tool in shop.tools.items()} == {
        "cancel": True,
        "ship": True,
        "find": False,
    }
    assert (shop.tools["find"].description, shop.tools["find"].groups) == ("Finds an order.", ("shop",))
    assert shop.tools["cancel"].compare == {"reason": Compare.TEXT, "title": Compare.EXACT}
    inside = partial(shop.tools["ship"].compare_inside, schema={"type": "string"})
    assert (inside(("parcel", "note")), inside(("parcel", "code_word"))) == (Compare.TEXT, Compare.CASELESS)


def test_arguments_arrive_as_real_types_and_results_leave_as_json(store):
    arguments = {"order_id": 1.0, "parcel": {"speed": "fast"}, "at": "2026-03-02T10:00:00"}
    assert store.execute("ship", arguments).result == {"order_id": 1, "speed": "fast", "at": arguments["at"]}
    assert store.execute("ship", arguments | {"at": "soon"}).error.startswith("at: Input should be a valid")
    assert (
        store.execute("cancel", {"order_id": "one"}).error == 'order_id must be of type integer, not "one".'
    )
    assert store.execute("cancle", {}).rejection == Rejection.UNKNOWN_TOOL


def test_changes_read_as_rows_and_fields_and_leave_out_those_of_look_ups(store):
    store.state()
    store.execute("find", {"order_id": 1})
    assert store.execute("cancel", {"order_id": 1}).changes == (
        Change(("orders", "1", "status"), "open", "cancelled"),
    )
    assert store.state()["log"] == {"#1": {"text": "looked"}}


def test_a_refusal_keeps_what_it_changed(store):
    call = store.execute("cancel", {"order_id": 2})
    assert (call.rejection, call.error) == (Rejection.REFUSED, "It has been shipped.")
    assert call.changes == (Change(("orders", "2", "status"), "shipped", "cancelled"),)


def test_each_environment_is_fresh_and_takes_calls_from_any_thread():
    environments = [shop.open(START) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        calls = list(pool.map(lambda each: each.execute("cancel", {"order_id": 1}), environments))
        list(pool.map(lambda each: each.close(), environments))
    assert [call.error for call in calls] == [None] * 4


def test_a_pair_is_offered_as_defined_and_gets_plain_json():
    schema = {
        "properties": {"parcel": {"$ref": "#/$defs/Parcel"}, "to": {"type": ["string", "null"]}},
        "required": ["parcel", "to"],
        "$defs": {"Parcel": {"type": "object", "properties": {"speed": {"enum": ["slow"]}}}},
    }
    pair = (
        {"type": "function", "function": {"name": "post", "parameters": schema}},
        lambda parcel, to: [parcel, to],
    )
    assert run(pair, {"parcel": {"speed": "slow"}}).result == [{"speed": "slow"}, None]
    assert "must be one of" in run(pair, {"parcel": {"speed": "warp"}}).error


def test_a_null_that_clears_a_field_reaches_a_pair():
    schema = {"properties": {"due": {"type": ["string", "null"], "description": "Pass null to clear it."}}}
    pair = {"name": "update", "inputSchema": schema}, lambda **fields: fields
    assert (run(pair, {"due": None}).result, run(pair, {}).result) == ({"due": None}, {})


def test_a_partial_a_generator_and_a_tool_with_its_own_loop():
    def count(step, until: int):
        yield from range(0, until, step)

    def blocking():
        return asyncio.run(asyncio.sleep(0, "slept"))

    assert run(partial(count, 2), {"until": 5}).result == [0, 2, 4]
    assert run(blocking).result == "slept"


def test_a_tool_may_return_the_values_of_a_dict():
    def orders():
        return {7: {"item": "lamp"}}.values()

    assert run(orders).result == [{"item": "lamp"}]


@pytest.mark.parametrize(
    "error", [KeyError("x"), SystemExit(0), KeyboardInterrupt(), pytest.skip.Exception()]
)
@pytest.mark.parametrize("is_async", [False, True])
def test_anything_but_a_refusal_is_a_crash(error, is_async):
    def plain():
        raise error

    async def awaited():
        raise error

    with pytest.raises(ToolCrash, match=r"of the toolkit <lambda> crashed at .*test_toolkit.py:\d+"):
        run(awaited if is_async else plain, refusals=(ValueError,))


def test_our_own_refusal_needs_no_listing():
    def closed():
        raise Refusal("Closed.")

    assert run(closed).error == "Closed."


@dataclass
class RunContext:
    __module__ = "pydantic_ai.tools"
    user: str


@dataclass
class ToolContext:
    user: str


def test_a_class_of_the_users_may_be_named_like_a_run_context():
    def greet(context: ToolContext):
        return context.user

    assert run(greet, {"context": {"user": "Ann"}}).result == "Ann"


class Options(TypedDict):
    fast: bool


def in_a_run(context: RunContext | None, order: int): ...
def unpacked(order: int, **options: Unpack[Options]): ...
def untyped(order): ...
def anything(**arguments): ...
def connected(db: sqlite3.Connection): ...
def opaque():
    return object()


@pytest.mark.parametrize(
    ("made", "advice"),
    [
        (lambda: None, "gave a NoneType. Have it return or yield Toolkit"),
        (
            lambda: 1 / 0,
            r"Setting up the toolkit <lambda> crashed at .*test_toolkit.py:\d+: ZeroDivisionError",
        ),
        (Toolkit, "has no tools"),
        (lambda: Toolkit(actions=opaque), "needs a list as its `actions`"),
        (lambda: Toolkit(actions=["cancel"]), "lists a str. Give a function"),
        (lambda: Toolkit(actions=[lambda: 1]), "no name"),
        (lambda: Toolkit(actions=[opaque], lookups=[opaque]), "two tools named opaque"),
        (lambda: Toolkit(actions=[opaque], state={}), "needs a function as its `state`"),
        (lambda: Toolkit(actions=[opaque], refusals=["ValueError"]), "needs classes of exceptions"),
        (lambda: Toolkit(actions=[untyped]), "parameter 'order': give it a type annotation"),
        (lambda: Toolkit(actions=[anything]), "Name its parameters"),
        (lambda: Toolkit(actions=[unpacked]), "Name those parameters"),
        (lambda: Toolkit(actions=[in_a_run]), "parameter 'context': .*functools.partial"),
        (lambda: Toolkit(actions=[connected]), "Connection has no JSON form.*functools.partial"),
        (
            lambda: Toolkit(actions=[({"name": "x", "parameters": {"type": "thing"}}, opaque)]),
            "is not a type",
        ),
    ],
)
def test_a_toolkit_that_cannot_be_used_says_what_to_do(made, advice):
    with pytest.raises(ToolCrash, match=advice):
        _ = toolkit(made).tools


def test_a_result_or_a_state_without_a_json_form_says_so():
    with pytest.raises(ToolCrash, match=r"type object has no JSON form. Have it return JSON data"):
        run(opaque, refusals=Exception)
    with pytest.raises(ToolCrash, match=r"The `state` of .* type object has no JSON form"):
        run(opaque, state=opaque)


def test_data_that_outlives_its_toolkit_is_noticed():
    orders = {"1": "open"}

    def cancel():
        orders["1"] = "cancelled"

    factory = toolkit(lambda: Toolkit(actions=[cancel], state=lambda: {"orders": orders}))
    with closing(factory.open(START)) as first:
        first.execute("cancel", {})
    with closing(factory.open(START)) as second, pytest.raises(ToolCrash, match=r"earlier test, at orders.1"):
        second.execute("cancel", {})


CURRENT = contextvars.ContextVar("current")


def factories(events):
    """One factory of each kind that tears down. Its tool says where it runs."""

    async def where():
        return [threading.get_ident(), CURRENT.get()]

    def plain():
        CURRENT.set(threading.get_ident())
        yield Toolkit(actions=[where])
        events.append(CURRENT.get() == threading.get_ident())

    async def awaited():
        CURRENT.set(threading.get_ident())
        async with anyio.create_task_group():
            yield Toolkit(actions=[where])
        events.append(CURRENT.get() == threading.get_ident())

    return [plain, awaited, contextmanager(plain), asynccontextmanager(awaited)]


@pytest.mark.parametrize("kind", range(4))
def test_set_up_tools_and_tear_down_share_a_thread_and_a_context(kind):
    events = []
    factory = toolkit(factories(events)[kind])
    assert list(factory.tools) == ["where"]
    environment = factory.open(START)
    thread, noted = environment.execute("where", {}).result
    assert thread == noted != threading.get_ident()
    close_toolkits()
    environment.close()
    assert events == [True, True]


def test_an_async_client_keeps_its_loop():
    @toolkit
    async def connected():
        loop = asyncio.get_running_loop()

        async def same_loop():
            return asyncio.get_running_loop() is loop

        return Toolkit(lookups=[same_loop])

    with closing(connected.open(START)) as environment:
        assert [environment.execute("same_loop", {}).result for _ in range(2)] == [True, True]


def test_a_crash_in_tear_down_is_reported():
    @toolkit
    def leaky():
        yield Toolkit(actions=[opaque])
        raise OSError("busy")

    with pytest.raises(ToolCrash, match=r"Tearing down the toolkit leaky crashed.*busy"):
        leaky.open(START).close()


@pytest.mark.parametrize("name", ["blocks", "waits"])
def test_a_hung_tool_is_a_crash_and_is_still_torn_down(name):
    release, events = threading.Event(), []

    def blocks():
        release.wait()

    async def waits():
        await asyncio.Event().wait()

    @toolkit
    async def stuck():
        yield Toolkit(actions=[blocks, waits])
        events.append("down")

    assert stuck.tools
    stuck.timeout = 0.5
    with closing(stuck.open(START)) as environment:
        with pytest.raises(ToolCrash, match=r"did not finish within 0.5 s at .*test_toolkit.py:\d+"):
            environment.execute(name, {})
        with pytest.raises(ToolCrash, match="hung earlier"):
            environment.execute(name, {})
    release.set()
    assert events == ["down", "down"]


def test_ctrl_c_in_a_hung_tool_tears_down_and_ends_the_process():
    script = """
import asyncio, os, signal, threading
from plugins_sim.world import Snapshot
from pytest_tooltalk import Toolkit, toolkit

async def hang():
    os.kill(os.getpid(), signal.SIGINT)
    await asyncio.to_thread(threading.Event().wait)

@toolkit
def kit():
    yield Toolkit(actions=[hang])
    print("down")

signal.signal(signal.SIGINT, signal.default_int_handler)
kit.open(Snapshot({}, None)).execute("hang", {})
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=50)
    assert (done.stdout, done.stderr.splitlines()[-1]) == ("down\ndown\n", "KeyboardInterrupt")


@pytest.mark.parametrize(
    ("table", "rows", "keys"),
    [
        ("orders", [{"user_id": 5, "id": 1}, {"user_id": 6, "id": 1}], ["1", "1 (2)"]),
        ("categories", [{"categoryId": "a"}], ["a"]),
        ("order_items", [{"order_id": 1, "item": "tea"}], ["#1"]),
        ("sent", [("ada", "hi"), "bye"], ["#1", "#2"]),
        ("orders", [], []),
    ],
)
def test_rows_are_keyed_by_their_own_id_or_else_by_position(table, rows, keys):
    assert list(tables_of({table: rows}, "shop", {})[table]) == keys


def test_a_state_is_copied_and_shares_its_unchanged_rows_with_the_last_copy():
    live = {"orders": {1: {"status": "open"}, 2: Parcel(speed="slow"), 3: {"status": "open"}}}
    before = tables_of(live, "shop", {})
    live["orders"][1]["status"] = "paid"
    after = tables_of(live, "shop", before)
    assert [tables["orders"]["1"]["status"] for tables in (before, after)] == ["open", "paid"]
    assert all(after["orders"][key] is before["orders"][key] for key in "23")
    assert tables_of([{"id": 7}], "shop", {}) == {"shop": {"7": {"id": 7}}}


@pytest.mark.parametrize(
    ("result", "error"),
    [
        ({"error": "No such order."}, "No such order."),
        ({"ok": False, "order_id": 7, "error": "No such order."}, "No such order."),
        ("Error: user not found", "Error: user not found"),
        ({"order_id": 7, "error": None}, None),
        ({"job_id": 7, "name": "backup", "status": "failed", "error": "Disk full."}, None),
        ("Errors today: 3", None),
    ],
)
def test_a_tool_may_refuse_by_what_it_returns(result, error):
    def find():
        return result

    with closing(toolkit(lambda: Toolkit(lookups=[find])).open(START)) as environment:
        call = environment.execute("find", {})
    assert (call.error, call.rejection) == (error, Rejection.REFUSED if error else None)
    assert call.result == ({"error": result} if error and isinstance(result, str) else result)
