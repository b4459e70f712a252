"""The public fixtures. Every pytest run registers them, so each imports what it needs when it is used."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from pytest_tooltalk import Result, World


@pytest.fixture
def tooltalk_world(pytestconfig: pytest.Config) -> "World":
    """A fresh simulated world, with the built-in tools and those of `tooltalk_plugins`."""
    from pytest_tooltalk.integration.direct import fresh_world

    return fresh_world(pytestconfig)


@pytest.fixture
def tooltalk_agent() -> object:
    """The assistant that `--tooltalk-agent=fixture` tests. Override it to return your agent."""
    pytest.fail(
        "Define the fixture tooltalk_agent in the conftest.py of the project's root. "
        "It returns your agent: a framework's agent object, a pair of one and its context, "
        "or a function that takes a turn.",
        pytrace=False,
    )


@pytest.fixture
def tooltalk_run(request: pytest.FixtureRequest) -> "Callable[..., Result]":
    """`tooltalk_run(path, agent, name=None)` runs one conversation with a function or a named model."""
    from pytest_tooltalk.integration.direct import run_conversation

    return partial(run_conversation, request.node)
