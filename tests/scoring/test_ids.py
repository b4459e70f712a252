"""Objects are followed by what they are, whatever their ids and whatever those are called."""

import pytest

from pytest_tooltalk import Plugin, World
from pytest_tooltalk.conversation.loader import Loader

from support.scoring import causes, scenario_of

desk = Plugin("desk", state={"bookings": {}, "notes": {}, "tasks": {"1": {"to": "pay"}, "2": {"to": "call"}}})


@desk.action
def book(world: World, city: str) -> dict:
    """Books a hotel."""
    voucher = world.new_id()
    world.table("bookings")[voucher] = {"city": city}
    return {"voucher": voucher, "city": city}


@desk.action
def cancel(world: World, voucher: str) -> dict:
    """Cancels a booking."""
    return world.table("bookings").pop(voucher)


@desk.action
def add_note(world: World, name: str) -> dict:
    """Adds a note."""
    number = len(world.table("notes")) + 1
    world.table("notes")[str(number)] = {"name": name}
    return {"id": number}


@desk.action
def remove(world: World, table: str, id: int) -> dict:
    """Removes a note or a task."""
    return world.table(table).pop(str(id))


@desk.action
def add_task(world: World, id: int) -> dict:
    """Adds a task for a note."""
    world.table("tasks")["3"] = {"note": id}
    return {}


@desk.lookup
def show(world: World, note_id: int = 0, task_id: int = 0) -> dict:
    """Shows a note or a task."""
    return world.table("notes")[str(note_id)] if note_id else world.table("tasks")[str(task_id)]


def script_with(*calls):
    lines = "".join(f"    - {{tool: {tool}, args: {args}}}\n" for tool, args in calls)
    return scenario_of(f"- user: Do it.\n  calls:\n{lines}", preamble="", loader=Loader([desk]))


def test_an_id_may_have_any_name():
    rome, oslo = (("book", {"city": city}) for city in ("Rome", "Oslo"))
    made = script_with(rome, oslo).steps[0].answers[0]
    first, second = (("cancel", {"voucher": truth.call.result["voucher"]}) for truth in made)
    scenario = script_with(rome, oslo, first)
    assert causes(scenario, oslo, rome, second) == []
    assert causes(scenario, oslo, rome, first) == ["wrong argument"]


@pytest.mark.parametrize(
    ("tool", "others", "name", "right"),
    [
        ("remove", {"table": "notes"}, "id", 2),
        ("remove", {"table": "tasks"}, "id", 1),
        ("add_task", {}, "id", 2),
        ("show", {}, "note_id", 2),
        ("show", {}, "task_id", 1),
    ],
)
def test_an_id_stands_only_for_a_row_of_its_own_table(tool, others, name, right):
    alpha, beta = (("add_note", {"name": word}) for word in ("alpha", "beta"))
    scenario = script_with(alpha, beta, (tool, others | {name: 1}))
    assert causes(scenario, beta, alpha, (tool, others | {name: right})) == []
    assert causes(scenario, beta, alpha, (tool, others | {name: 3 - right})) == ["wrong argument"]
