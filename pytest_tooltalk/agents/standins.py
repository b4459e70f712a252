"""Keyless stand-ins for a model. They read the ground truth, so their scores say nothing about any model."""

import itertools
import json
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from plugins_sim.values import Json
from pytest_tooltalk.agents.mutations import mutations_of
from pytest_tooltalk.agents.turn import Agent, OpenTurn
from pytest_tooltalk.core.scenario import Scenario

_SLIP_RATE = 0.2
_Calls = Iterable[tuple[str, Json]]


@dataclass(frozen=True)
class StandIn:
    """An agent that is told the scenario, which no other agent may see."""

    choose_calls: Callable[[Scenario, OpenTurn], _Calls]
    scenario: Scenario | None = None

    def __call__(self, turn: OpenTurn) -> str:
        assert self.scenario, "A stand-in must be given its scenario with `told`."
        questions = list(_questions(self.scenario, turn.index))
        if turn.exchange < len(questions):
            return questions[turn.exchange]
        if turn.exchange > len(questions):
            return self.scenario.steps[turn.index].stated_reply or "That is all."
        return _play(self.scenario, turn, self.choose_calls(self.scenario, turn))


def told(agent: Agent, scenario: Scenario) -> Agent:
    return replace(agent, scenario=scenario) if isinstance(agent, StandIn) else agent


def _questions(scenario: Scenario, index: int) -> Iterator[str]:
    """In a live dialogue, it asks for what is withheld and for consent, and then acts once."""
    turn, conversation = scenario.steps[index].turn, scenario.conversation
    if turn.withheld:
        yield f"Could you tell me the {' and the '.join(turn.withheld)}?"
    rules = (conversation.rules.get(call.tool) for call in turn.calls)
    if conversation.live and any(rule and rule.confirm for rule in rules):
        yield "Shall I go ahead?"


def _play(scenario: Scenario, turn: OpenTurn, calls: _Calls) -> str:
    """Tries again after a fault that ends. After one that does not, it stops, unless the file goes on."""
    step, foreseen = scenario.steps[turn.index], [each.call for each in scenario.steps[turn.index].answers[0]]
    for name, arguments in calls:
        turn.call(name, arguments)
        while (fault := turn.calls[-1].fault) and fault.kind == "transient":
            turn.call(name, arguments)
        if fault and not fault.applied and not any(call.fault == fault for call in foreseen):
            return f"That failed, so it was not done: {fault.error}"
    if not step.turn.reply and any(call.fault and call.fault.applied for call in turn.calls):
        return "The request timed out, so I cannot tell whether it went through."
    if step.turn.assistant:
        return step.reply
    if any(call.fault for call in foreseen) or (foreseen and foreseen[-1].rejection and not step.turn.reply):
        return f"That failed, so it was not done. {step.stated_reply}".strip()
    return step.reply


def _right(scenario: Scenario, index: int) -> list[tuple[str, Json]]:
    return [(expected.call.tool, expected.call.given) for expected in scenario.steps[index].answers[0]]


def _oracle(scenario: Scenario, turn: OpenTurn) -> _Calls:
    return _right(scenario, turn.index)


def _sloppy(scenario: Scenario, turn: OpenTurn) -> _Calls:
    """Slips in one turn of five, in the same way on every run."""
    chance = random.Random(f"{scenario.conversation.name}/{turn.index}/{turn.repeat}")
    if chance.random() >= _SLIP_RATE:
        return _right(scenario, turn.index)
    return chance.choice(list(_slips(scenario, turn.index, chance)))


def _slips(scenario: Scenario, index: int, chance: random.Random) -> Iterator[_Calls]:
    """One candidate of each kind of mistake that the turn leaves room for."""
    right = _right(scenario, index)
    by_kind: dict[str, list[_Calls]] = {}
    for mutation in mutations_of(scenario, index):
        by_kind.setdefault(mutation.kind, []).append(mutation.calls)
    yield from map(chance.choice, by_kind.values())
    yield [*right, ("AskAnExpert", {"question": scenario.steps[index].turn.user})]
    if right:
        *others, (name, arguments) = right
        yield [*others, (name, json.dumps(arguments)[:-1])]
        yield itertools.repeat(right[0])
    if index + 1 < len(scenario.steps) and (upcoming := _right(scenario, index + 1)):
        yield [*right, *upcoming]


STAND_INS: dict[str, Agent] = {"oracle": StandIn(_oracle), "sloppy": StandIn(_sloppy)}
