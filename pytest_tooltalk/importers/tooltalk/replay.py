"""Holds a recording against the simulator."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from plugins_sim.builtin import PLUGINS
from plugins_sim.call import Session
from plugins_sim.tool import Tool
from plugins_sim.values import Json, Object, overlaid
from plugins_sim.world import OPENING_TOKEN, Snapshot, World
from pytest_tooltalk.core.scenario import row_ids
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.importers.tooltalk.recording import Recorded, RecordedTurn, Recording

TOOLS: Mapping[str, Tool] = {name: tool for plugin in PLUGINS for name, tool in plugin.tools.items()}

_ADVICE = "Correct it, or import the databases that it was recorded with."


def replayed(recording: Recording, tables: Object) -> tuple[Recording, list[list[Json]]]:
    """The recording with its dates and times padded, and the simulator's result of each call, by turn.

    Raises BadFile where the conversation could not pass even with its own ground truth.
    """
    for user in filter(None, (recording.user, *recording.state.get("accounts", ()))):
        if user not in tables.get("accounts", ()):
            raise BadFile.at(recording.path, None, f"The user {user[:60]!r} has no account. {_ADVICE}")
    session = Session(recording.user, OPENING_TOKEN) if recording.user else None
    world = World(TOOLS, Snapshot(overlaid(tables, recording.state), recording.now, session))
    runs = [list(_run(recording, turn, world)) for turn in recording.turns]
    turns = tuple(
        replace(turn, calls=tuple(call for call, _ in run))
        for turn, run in zip(recording.turns, runs, strict=True)
    )
    return replace(recording, turns=turns), [[result for _, result in run] for run in runs]


def _run(recording: Recording, turn: RecordedTurn, world: World) -> Iterator[tuple[Recorded, Json]]:
    for recorded in turn.calls:
        call = world.execute(recorded.tool, recorded.args)
        subject = f"The {recorded.tool[:60]} call of this turn"
        if call.rejection and (not recorded.error or recorded.tool not in TOOLS):
            raise recording.bad_file(turn, f"{subject} is refused: {call.error} {_ADVICE}")
        if recorded.error and not call.rejection:
            raise recording.bad_file(turn, f"{subject} succeeds, but is recorded as failing. {_ADVICE}")
        key = TOOLS[call.tool].row_id
        if key and (lost := row_ids(recorded.response, key) - row_ids(call.result, key)):
            raise recording.bad_file(turn, f"{subject} does not find {', '.join(sorted(lost))}. {_ADVICE}")
        yield replace(recorded, args=call.args), call.result
