"""Drives the endpoint assistant through a turn with two small tools, without a conversation file."""

from datetime import datetime

from plugins_sim.tool import Plugin
from plugins_sim.world import Snapshot, World
from pytest_tooltalk.agents.model_agent import endpoint_agent
from pytest_tooltalk.agents.turn import OpenTurn
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.llm.endpoints import Endpoints

HELLO = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Note down milk."}]
SCRIPTED_CALL = {"id": "abcDEF123", "type": "function", "function": {"name": "ListNotes", "arguments": "{}"}}
SECOND_TURN = [
    HELLO[0],
    {"role": "user", "content": "Any notes?"},
    {"role": "assistant", "content": None, "tool_calls": [SCRIPTED_CALL]},
    {"role": "tool", "tool_call_id": "abcDEF123", "content": '{"notes": []}'},
    {"role": "assistant", "content": "None."},
    HELLO[1],
]

notes = Plugin("notes")


@notes.action()
def AddNote(world: World, text: str, pinned: bool = False) -> dict:
    """Adds a note.

    Args:
        text: What to note.
        pinned: Keep it on top.
    """
    world.table("notes")[text] = {"pinned": pinned}
    return {"added": text}


@notes.lookup()
def ListNotes(world: World) -> dict:
    """Lists the notes."""
    return {"notes": list(world.table("notes"))}


TOOLS = [tool.offer() for tool in notes.tools.values()]


def model_at(url, name="m", role="assistant", **settings):
    return Endpoints(Settings(base_url=url, **settings)).model(name, role)


def ask(model, text="Hello.", **options):
    """One completion, with no tools."""
    return model.complete([{"role": "user", "content": text}], **{"meter": [], **options})


def open_turn(messages=HELLO, tools=TOOLS, max_calls=10, repeat=0):
    world = World(notes.tools, Snapshot({}, datetime(2026, 3, 2, 9)))
    return OpenTurn(
        list(messages),
        tools,
        world.execute,
        index=0,
        max_calls=max_calls,
        meter=[],
        repeat=repeat,
    )


def take_turn(model, *arguments, **options):
    """The finished turn and the reply."""
    turn = open_turn(*arguments, **options)
    return turn, endpoint_agent(model)(turn)
