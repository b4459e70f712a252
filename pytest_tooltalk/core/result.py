"""What an ordinary test gets when it runs a conversation."""

from dataclasses import dataclass, field

from plugins_sim.values import Object
from plugins_sim.world import World


@dataclass(frozen=True)
class Result:
    passed: bool
    failure: str = field(repr=False)
    """Why it did not pass, as a failing conversation test shows it. Empty if it passed."""
    calls: list[Object]
    """Every call that the assistant made, in order, each with `tool`, `args`, `result` and `error`."""
    replies: list[str]
    world: World = field(repr=False)
    """As the assistant left it in the last turn."""
