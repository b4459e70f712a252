"""Whatever shape a plugin's rows and results have, a run that leaves another row changed never passes."""

import json
import random

import pytest

from pytest_tooltalk import Plugin, Refusal, World
from pytest_tooltalk.conversation.loader import Loader

from support.scoring import causes, making, runner_of, scenario_of, scorer_of
from support.shop import in_shop

RESULTS = [
    lambda key, row: row,
    lambda key, row: row[key],
    lambda key, row: {key: row[key]},
    lambda key, row: {"id": row[key], "ok": True},
    lambda key, row: {"data": {"order": row}},
    lambda key, row: [row],
    lambda key, row: {"ids": [row[key]], "reference": f"R-{row[key]}"},
    lambda key, row: {"ok": True},
]


def generated(chance):
    """A plugin that keeps orders in a mapping or a list, and marks one in place or in another table."""
    key, shape = chance.choice(["id", "order_id", "orderId", "ref", "number"]), chance.choice(RESULTS)
    kind, as_list, elsewhere = chance.choice([int, str]), chance.random() < 0.3, chance.random() < 0.4
    ids = [1, 2, 3] if kind is int else chance.choice([["W1", "W2", "W3"], ["1", "2", "3"]])
    rows = [{key: each, "status": "open"} for each in ids]
    plugin = Plugin("p", state={"orders": {"all": rows} if as_list else {str(row[key]): row for row in rows}})

    def rows_in(world):
        return world.table("orders")["all"] if as_list else list(world.table("orders").values())

    def mark(world, order_id, status):
        row = next((row for row in rows_in(world) if row[key] == order_id), None)
        if row is None:
            raise Refusal("No such order.")
        if elsewhere:
            world.table(status)[str(order_id)] = {key: order_id}
        else:
            row["status"] = status
        return shape(key, row)

    @plugin.action
    def create(world: World, note: str):
        number = 4 + sum("note" in row for row in rows_in(world))
        row = {
            key: number if kind is int else str(number) if ids[0] == "1" else f"W{number}",
            "status": "open",
            "note": note,
        }
        rows_in(world).append(row) if as_list else world.table("orders").update({str(row[key]): row})
        return shape(key, row)

    @plugin.action
    def cancel(world: World, order_id: kind):
        return mark(world, order_id, "cancelled")

    @plugin.action
    def ship(world: World, order_id: kind):
        return mark(world, order_id, "shipped")

    new = [4, 5] if kind is int else ["4", "5"] if ids[0] == "1" else ["W4", "W5"]
    return Loader([plugin]), ids, new


def final_state(loader, calls):
    """New orders are known by their notes, so that their ids play no part."""
    world = loader.world()
    for call in calls:
        world.call(*call)
    tables = world.snapshot().tables
    rows = tables["orders"].get("all") or list(tables["orders"].values())
    marks = {str(next(iter(row.values()))): row for row in rows}
    return sorted(
        (
            row.get("note", text),
            row["status"],
            *(text in tables.get(name, {}) for name in ("cancelled", "shipped")),
        )
        for text, row in marks.items()
    )


@pytest.mark.parametrize("seed", [*range(40), 82, 100, 178, 187, 274])
def test_a_run_that_leaves_another_row_changed_never_passes(seed):
    chance = random.Random(seed)
    loader, ids, new = generated(chance)
    creations = [("create", {"note": note}) for note in ["a", "b"][: chance.randrange(3)]]
    targets = [*ids, *new[: len(creations)]]

    def marks(count):
        return [
            (chance.choice(["cancel", "ship"]), {"order_id": chance.choice(targets)}) for _ in range(count)
        ]

    right = [*creations, *marks(chance.randint(1, 2))]
    calls = json.dumps([{"tool": tool, "args": args} for tool, args in right])
    scenario = scenario_of(f"- {{user: Go., calls: {calls}}}", preamble="", loader=loader)
    retargeted = [
        [
            *chance.sample(creations, len(creations)),
            *((tool, {"order_id": target}) for tool, _ in right[len(creations) :]),
        ]
        for target in targets
    ]
    reordered = [*creations[::-1], *right[len(creations) :]]
    for scoring in ("strict", "outcome"):
        assert causes(scenario, *right, scoring=scoring) == []
        for run in (*retargeted, reordered, [*creations, *marks(2)]):
            if final_state(loader, run) != final_state(loader, right):
                assert causes(scenario, *run, scoring=scoring), (scoring, right, run)


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
def test_the_wrong_order_fails_and_the_ground_truth_is_shown_as_written(scoring):
    scenario = in_shop("""\
    - {user: Cancel W1., calls: [{tool: cancel_order, args: {order_id: W1}}]}
    - {user: Hold it., calls: [{tool: set_status, args: {order_id: W1, status: held}}]}
    """)
    agents = (
        making(("cancel_order", {"order_id": "W2"})),
        making(("set_status", {"order_id": "W2", "status": "held"})),
    )
    runner = runner_of(scenario, lambda turn: agents[turn.index](turn), sessions=True, scoring=scoring)
    for found in scorer_of(runner.scenario).score(dict(enumerate(runner.session()))).values():
        assert (found.cause, found.counts.useful) == ("wrong argument", 0)
        assert found.answer[0].call.args["order_id"] == "W1"


@pytest.mark.parametrize("scoring", ["strict", "outcome"])
def test_a_similar_title_may_not_name_another_row(scoring):
    scenario = in_shop(
        "- {user: Delete my garden plan., calls: [{tool: delete_note, args: {title: Garden plan}}]}"
    )
    assert causes(scenario, ("delete_note", {"title": "The garden plan"}), scoring=scoring) == [
        "wrong argument"
    ]
