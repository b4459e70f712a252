"""The user's own agent object, run through the hooks of its library. One module knows each library."""

import importlib
from typing import TYPE_CHECKING

from pytest_tooltalk.errors import BadOption

if TYPE_CHECKING:
    from pytest_tooltalk.agents.frameworks.adapter import Adapter

# By a class's package and name: our module for it, and the oldest version that it was tested with.
_ADAPTERS = {
    ("agents", "Agent"): ("openai_agents", "openai-agents>=0.28"),
    ("langgraph", "Pregel"): ("langgraph", "langgraph>=1.3"),
    ("pydantic_ai", "AbstractAgent"): ("pydantic_ai", "pydantic-ai-slim>=2.82"),
}


def adapter_for(agent: object) -> "type[Adapter] | None":
    """None for any other object, and then no library is imported."""
    for kind in type(agent).__mro__:
        if found := _ADAPTERS.get((kind.__module__.partition(".")[0], kind.__name__)):
            try:
                adapter: type[Adapter] = importlib.import_module(f"{__name__}.{found[0]}").ADAPTER
            except ImportError as error:
                raise BadOption(
                    f"This agent's library is too old or incomplete ({error}). Run: pip install '{found[1]}'"
                ) from None
            return adapter
    return None
