"""An assistant made of rules, so that it needs no key. openai_loop.py and service.mjs use a model."""


def agent(turn) -> str:
    said = [message["content"].lower() for message in turn.messages if message["role"] == "user"]
    orders = turn.call("find_orders")
    order = next((order for text in reversed(said) for order in orders if order["item"] in text), None)
    if order is None:
        return "Which item do you mean?"
    if "cancel" in said[-1]:
        result = turn.call("cancel_order", {"order_id": order["order_id"]})
        return result.get("error", "It is cancelled.")
    if "refund" in said[-1]:
        result = turn.call("refund_order", {"order_id": order["order_id"], "reason": said[-1].split(".")[0]})
        return result.get("error") or f"You will get {result['amount']} euros back."
    return f"The order for your {order['item']} is {order['status']}."
