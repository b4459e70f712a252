"""Keyless stand-ins for a model. They read the ground truth, so their scores say nothing about any model."""

import itertools
import json
import random
from collections.abc import Iterable, Iterator

from plugins_sim.values import Json
from pytest_tooltalk.agents.mutations import mutations_of
from pytest_tooltalk.agents.turn import Agent, OpenTurn

_SLIP_RATE = 0.2

_Calls = Iterable[tuple[str, Json]]


def oracle(turn: OpenTurn) -> str:
    """Answers with the ground truth."""
    return _play(turn, _right(turn, turn.index))


def sloppy(turn: OpenTurn) -> str:
    """Slips in one turn of five, in the same way on every run."""
    chance = random.Random(f"{turn.scenario.conversation.name}/{turn.index}/{turn.repeat}")
    if chance.random() >= _SLIP_RATE:
        return oracle(turn)
    slips = list(_slips(turn, chance))
    return _play(turn, chance.choice(slips))


STAND_INS: dict[str, Agent] = {"oracle": oracle, "sloppy": sloppy}


def _play(turn: OpenTurn, calls: _Calls) -> str:
    """In a live dialogue, asks for what is withheld and then acts once."""
    step = turn.scenario.steps[turn.index]
    acts_at = 1 if step.turn.withheld else 0
    if turn.exchange < acts_at:
        return f"Could you tell me the {' and the '.join(step.turn.withheld)}?"
    if turn.exchange > acts_at:
        return "Done."
    for name, arguments in calls:
        turn.call(name, arguments)
    return step.reply


def _right(turn: OpenTurn, index: int) -> list[tuple[str, Json]]:
    return [(truth.call.tool, truth.call.given) for truth in turn.scenario.steps[index].answers[0]]


def _slips(turn: OpenTurn, chance: random.Random) -> Iterator[_Calls]:
    """One candidate of each kind of mistake that the turn leaves room for."""
    right = _right(turn, turn.index)
    by_kind: dict[str, list[_Calls]] = {}
    for mutation in mutations_of(turn.scenario, turn.index):
        by_kind.setdefault(mutation.kind, []).append(mutation.calls)
    yield from map(chance.choice, by_kind.values())
    yield [*right, ("AskAnExpert", {"question": turn.scenario.steps[turn.index].turn.user})]
    if right:
        *others, (name, arguments) = right
        yield [*others, (name, json.dumps(arguments)[:-1])]
        yield itertools.repeat(right[0])
    if turn.index + 1 < len(turn.scenario.steps) and (upcoming := _right(turn, turn.index + 1)):
        yield [*right, *upcoming]
