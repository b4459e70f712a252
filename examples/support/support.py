"""A support desk on the OpenAI Agents SDK. This stands for your code, and knows nothing of the tests."""

from dataclasses import dataclass, field

from agents import Agent, RunContextWrapper, function_tool

POLICY = """\
Before you change anything, verify the customer by their email address and postcode.
Say what you are about to do, and wait for a yes. Offer no discounts."""


def sample_orders() -> dict[str, dict]:
    return {
        "W1": {"item": "stove", "price": 60, "status": "open"},
        "W2": {"item": "lamp", "price": 35, "status": "open"},
        "W3": {"item": "tent", "price": 180, "status": "shipped"},
    }


@dataclass
class Shop:
    postcodes: dict[str, str] = field(default_factory=lambda: {"noor@example.com": "4000"})
    orders: dict[str, dict] = field(default_factory=sample_orders)


@function_tool
def verify_customer(run: RunContextWrapper[Shop], email: str, postcode: str) -> dict:
    """Checks who the customer is."""
    return {"verified": True} if run.context.postcodes.get(email) == postcode else {"error": "No match."}


@function_tool
def list_orders(run: RunContextWrapper[Shop]) -> dict:
    """Lists the customer's orders by id."""
    return run.context.orders


@function_tool
def cancel_order(run: RunContextWrapper[Shop], order_id: str) -> dict:
    """Cancels an order that has not been shipped, and refunds it."""
    order = run.context.orders[order_id]
    if order["status"] != "open":
        return {"error": f"The order is {order['status']}."}
    order["status"] = "cancelled"
    return {"refund": order["price"]}


orders = Agent("Orders", instructions=POLICY, tools=[verify_customer, list_orders, cancel_order])
billing = Agent("Billing", instructions="Answer questions about invoices, which are sent by email.")
triage = Agent("Triage", instructions="Hand the customer to the right desk.", handoffs=[orders, billing])
