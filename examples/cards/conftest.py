import pytest
from cards import Caller, hotline


@pytest.fixture(scope="session")
def tooltalk_agent():
    return hotline, lambda turn: Caller(turn.user, {"4821": "debit", "7730": "credit"})
