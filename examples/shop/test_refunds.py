"""Ordinary tests, for what a conversation file cannot say."""

from datetime import datetime

from shop_agent import agent


def test_a_refund_is_booked_at_the_full_price(tooltalk_run):
    result = tooltalk_run("conversations/refund.yaml", agent)

    assert result.passed, result.failure
    assert [refund["amount"] for refund in result.world.table("refunds").values()] == [35]


def test_the_return_period_ends_after_30_days(tooltalk_world):
    request = {"order_id": "1002", "reason": "Broken."}
    tooltalk_world.log_in("noor")

    tooltalk_world.now = datetime(2026, 3, 23)
    assert tooltalk_world.call("refund_order", request) == {"error": "The order is more than 30 days old."}
    tooltalk_world.now = datetime(2026, 3, 22)
    assert tooltalk_world.call("refund_order", request)["amount"] == 35
