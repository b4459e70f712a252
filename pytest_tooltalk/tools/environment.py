"""Answers an assistant's calls: from the simulator, or for catalogue tools from the conversation's file."""

from dataclasses import replace

from plugins_sim.call import Call
from plugins_sim.values import Json
from plugins_sim.world import World
from pytest_tooltalk.core.scenario import ExpectedCall, Scenario, pinned
from pytest_tooltalk.core.text_question import Context
from pytest_tooltalk.running.offered_tools import OfferedTools
from pytest_tooltalk.tools.arguments import Comparer
from pytest_tooltalk.tools.catalogues.inferred_state import shown_values


class Desk:
    """A fresh world as it is at the start of turn `index`. A live dialogue keeps one throughout."""

    def __init__(self, scenario: Scenario, offer: OfferedTools, index: int = 0) -> None:
        self.world = World(offer.tools, scenario.steps[index].start)
        self._scenario = scenario
        self._offer = offer
        self._spent: list[ExpectedCall] = []

    def execute(self, index: int, name: str, arguments: Json) -> Call:
        call = self.world.execute(self._offer.own_name(name), arguments)
        if call.rejection or self._scenario.tools[call.tool].simulated:
            return call
        call = replace(call, current=shown_values(self._scenario, index, call))
        if truth := self._answer(index, call):
            self._spent.append(truth)
            return pinned(call, truth.spec)
        return call

    def _answer(self, index: int, call: Call) -> ExpectedCall | None:
        """The expected call that `call` stands for: in this turn, else the nearest before or after."""
        tool, steps = self._scenario.tools[call.tool], self._scenario.steps
        any_wording = Comparer(lambda question: None, Context((), (), self.world.now))
        # An action never borrows another turn's answer: a borrowed refusal would excuse it.
        for step in (steps[index],) if tool.action else (*steps[index::-1], *steps[index + 1 :]):
            fitting = [
                truth
                for truth in step.expected_calls
                if truth.call.tool == call.tool and not any(any_wording.differences(tool, truth, call))
            ]
            if fitting:
                # Equal calls get their answers in order, so that a file can say "fails, then works".
                fresh = (truth for truth in fitting if not any(truth is spent for spent in self._spent))
                return next(fresh, fitting[-1])
        return None
