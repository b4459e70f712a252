import os
from contextlib import ExitStack

import pytest

from pytest_tooltalk.llm import remote

from support.endpoint import Endpoint, in_order


@pytest.fixture(autouse=True)
def _no_ambient_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "AZURE_OPENAI_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _short_backoff(monkeypatch):
    monkeypatch.setattr(remote, "FIRST_BACKOFF", 0.002)
    monkeypatch.setattr(remote, "LONGEST_BACKOFF", 0.02)


@pytest.fixture
def serve():
    """Starts an endpoint that gives these replies in order, or answers with this function."""
    with ExitStack() as stack:

        def start(*replies, **options):
            answer = replies[0] if callable(replies[0]) else in_order(*replies)
            return stack.enter_context(Endpoint(answer, **options))

        yield start
