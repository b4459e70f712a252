"""Puts one message from the user to an agent, and records what the agent does."""

from dataclasses import dataclass, field
from functools import partial

from plugins_sim.values import Object
from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents.turn import Agent, OpenTurn, TurnOver
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import Exchange, TurnTranscript, Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.running import history
from pytest_tooltalk.running.offered_tools import OfferedTools
from pytest_tooltalk.tools.environment import Desk


class BrokenExchange(Outage):
    """An outage, with what the assistant had done until then."""

    def __init__(self, message: str, exchange: Exchange) -> None:
        super().__init__(message)
        self.exchange = exchange


@dataclass(frozen=True)
class TurnRunner:
    """One run of one conversation by one agent."""

    scenario: Scenario
    agent: Agent
    settings: Settings
    offer: OfferedTools
    repeat: int = 0
    meter: list[Usage] = field(default_factory=list)

    def replay(self, index: int) -> TurnTranscript:
        """Runs one turn from the ground truth of those before it."""
        desk = Desk(self.scenario, self.offer, index)
        past = history.ground_truth(self.scenario, index, self.offer)
        try:
            exchange, _ = self.exchange(desk, past, self.scenario.steps[index].turn.user, index)
        except BrokenExchange as broken:
            return TurnTranscript((broken.exchange,), error=str(broken))
        return TurnTranscript((exchange,), world=desk.world.snapshot())

    def exchange(
        self, desk: Desk, past: list[Object], said: str, index: int, number: int = 0
    ) -> tuple[Exchange, list[Object]]:
        """Returns what happened, and `past` with its messages added. Raises BrokenExchange or RunStopped."""
        past = [*past, {"role": "user", "content": said}]
        turn = OpenTurn(
            [history.system_message(self.scenario, self.settings.system_prompt), *past],
            self.offer.listing(),
            partial(desk.execute, index),
            scenario=self.scenario,
            index=index,
            exchange=number,
            max_calls=self.settings.max_calls or self.scenario.conversation.max_calls,
            meter=self.meter,
            repeat=self.repeat,
        )
        reply, outage = "", None
        try:
            reply = self.agent(turn)
        except (TurnOver, ToolCrash):
            pass  # The turn itself remembers both.
        except Outage as error:
            outage = None if turn.overran else str(error)
        finally:
            turn.close()
        exchange = Exchange(
            said, tuple(turn.calls), reply, turn.overran, tuple(turn.notes), interim=tuple(turn.interim)
        )
        if problem := turn.broken or outage:
            raise BrokenExchange(problem, exchange)
        if turn.trail and not turn.overran:
            return exchange, past + turn.trail
        calls = [
            (self.offer.wire_name(c.tool), c.args, c.result) for c in turn.calls if c.tool in self.offer.tools
        ]
        return exchange, [*past, *history.answered(calls, reply or "…", after=len(past))]
