"""A small shop whose tools return whole rows, as other people's tools do."""

from typing import Annotated, TypedDict

from pytest_tooltalk import Compare, Plugin, Refusal, World
from pytest_tooltalk.conversation.loader import Loader

from support.scoring import scenario_of

shop = Plugin(
    "shop",
    state={
        "orders": {
            "W1": {"order_id": "W1", "status": "open", "items": ["lamp", "rug"], "address": "1 Elm St"},
            "W2": {"order_id": "W2", "status": "open", "items": ["desk"], "address": "1 Elm St"},
        },
        "notes": {"n1": {"title": "Garden plan"}, "n2": {"title": "The garden plan"}},
        "stats": {"all": {"invoices": 0}},
    },
)


class Line(TypedDict):
    sku: str
    note: str


def _order(world, order_id):
    if order := world.table("orders").get(order_id.removeprefix("#")):
        return order
    raise Refusal("No such order.")


@shop.lookup
def find_customer(world: World, email: str) -> dict:
    if email != "ann@example.com":
        raise Refusal("No such customer.")
    return {"customer_id": "C1"}


@shop.lookup
def get_order(world: World, order_id: str) -> dict:
    return _order(world, order_id)


@shop.action
def cancel_order(world: World, order_id: str, reason: str = "", notify: bool = False) -> dict:
    order = _order(world, order_id)
    order.update(status="cancelled", **({"reason": reason} if reason else {}))
    return order


@shop.action
def set_status(world: World, order_id: str, status: str) -> dict:
    _order(world, order_id)["status"] = status
    return {"ok": True}


@shop.action
def swap_items(world: World, order_id: str, old: list[str], new: list[str]) -> dict:
    order, swaps = _order(world, order_id), dict(zip(old, new, strict=True))
    order["items"] = [swaps.get(item, item) for item in order["items"]]
    return order


@shop.action
def open_ticket(world: World, subject: Annotated[str, Compare.TITLE], priority: int = 1) -> dict:
    ticket = world.new_id(4, taken=world.table("tickets"))
    world.table("tickets")[ticket] = {"id": ticket, "subject": subject, "priority": priority}
    return {"ticket": {"id": ticket}}


@shop.action
def set_priority(world: World, ticket_id: str, priority: int) -> dict:
    world.table("tickets")[ticket_id]["priority"] = priority
    return {"ok": True}


@shop.action
def drop_ticket(world: World, ticket_id: str) -> dict:
    del world.table("tickets")[ticket_id]
    return {"ok": True}


@shop.action
def delete_note(world: World, title: Annotated[str, Compare.TITLE]) -> dict:
    notes = world.table("notes")
    del notes[next(key for key, note in notes.items() if note["title"] == title)]
    return {"ok": True}


@shop.action
def issue_invoice(world: World, customer: str) -> dict:
    world.table("stats")["all"]["invoices"] += 1
    return {"ok": True}


@shop.action
def send_note(world: World, to: str, text: Annotated[str, Compare.TEXT]) -> dict:
    note = world.new_id(4, taken=world.table("outbox"))
    world.table("outbox")[note] = {"to": to, "text": text}
    return {"note_id": note}


@shop.action
def clear_outbox_row(world: World, note_id: str) -> dict:
    del world.table("outbox")[note_id]
    return {"ok": True}


@shop.action
def hand_over(world: World, plan: dict | None = None, lines: list[Line] | None = None) -> dict:
    return {"ok": True}


LOADER = Loader([shop])


def in_shop(turns, header="scoring: outcome\n", **options):
    return scenario_of(turns, preamble=header, loader=LOADER, **options)


def ticket_ids(count):
    """The ids that the first tickets of a world get."""
    world = LOADER.world()
    return [world.call("open_ticket", {"subject": "x"})["ticket"]["id"] for _ in range(count)]
