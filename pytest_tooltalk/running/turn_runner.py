"""Puts the user's messages to an agent, and writes down what the agent does."""

import time
import uuid
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property

from plugins_sim.call import Call, Fault
from plugins_sim.values import Json
from plugins_sim.world import ToolCrash, read_call
from pytest_tooltalk.agents.turn import Agent, OpenTurn, TurnOver
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.messages import Message
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import Draft, Exchange, TurnTranscript, Usage
from pytest_tooltalk.errors import Outage, RunStopped
from pytest_tooltalk.running.history import History, instructions
from pytest_tooltalk.running.offered_tools import OfferedTools
from pytest_tooltalk.tools.environments import FaultyEnvironment, for_turn, open_after, self_run_call


@dataclass(frozen=True)
class TurnRunner:
    """One run of one conversation by one agent. Its methods raise RunStopped, and keep any other error."""

    scenario: Scenario
    agent: Agent
    settings: Settings
    repeat: int = 0
    spend: Callable[[int], str | None] = lambda tokens: None
    """Counts an agent's own tokens against the budget, and returns why the run has stopped, if it has."""
    meter: list[Usage] = field(default_factory=list)
    conversation_id: str = field(default_factory=lambda: uuid.uuid4().hex)

    @cached_property
    def offer(self) -> OfferedTools:
        return OfferedTools.of(self.scenario, self.settings)

    @cached_property
    def history(self) -> History:
        return History(self.offer)

    def replay(self, index: int) -> TurnTranscript:
        """Runs one turn from the ground truth of those before it."""
        return self.run([index], _say_the_line)[0]

    def session(self) -> list[TurnTranscript]:
        """Runs every turn from what the agent made of those before it."""
        return self.run(range(len(self.scenario.steps)), _say_the_line)

    def run(
        self, turns: Sequence[int], converse: Callable[["OpenChat"], TurnTranscript]
    ) -> list[TurnTranscript]:
        """Has `converse` take one chat through the turns, up to the first that ends in an error."""
        done: list[TurnTranscript] = []
        try:
            chat = OpenChat(self, turns[0])
            try:
                for index in turns:
                    chat.begin(index)
                    try:
                        done.append(converse(chat))
                    except Outage as outage:
                        done.append(chat.transcript(error=str(outage)))
                        break
            finally:
                chat.close()
        except ToolCrash as crash:
            last = done.pop() if len(done) == len(turns) else TurnTranscript(())
            done.append(replace(last, error=last.error or f"The tools broke. {crash}"))
        unit = "request" if self.scenario.conversation.live else "turn"
        unreached = TurnTranscript((), error=f"Not reached: {unit} {len(done)} ended in an error.")
        return done + [unreached] * (len(turns) - len(done))


class OpenChat:
    """One world and one history, which start as the ground truth leaves them before turn `first`."""

    def __init__(self, runner: TurnRunner, first: int) -> None:
        scenario = runner.scenario
        self._runner = runner
        self._base, self._past = open_after(
            scenario.steps[:first], runner.offer.tools, scenario.factories, scenario.steps[first].start
        )
        self._messages = runner.history.messages(self._past)
        self._instructions = instructions(scenario.conversation)
        self._own_instructions: dict[str, None] = {}
        self._cleanups = ExitStack()
        self._cleanups.callback(self._base.close)
        self._memory: dict[str, object] = {}
        self.exchanges: list[Exchange] = []
        """Those of the present turn."""

    def begin(self, index: int) -> None:
        self.index = index
        self.step = self._runner.scenario.steps[index]
        self._environment = for_turn(self._base, self._runner.scenario, index)
        self._tables = self._base.state()
        self._past += tuple(exchange for exchange in self.exchanges if exchange.delivered)
        self.exchanges = []

    def say(self, text: str, draft: Draft | None = None) -> Exchange:
        """Puts one message to the agent. If that raises Outage, what was done until then is still kept."""
        runner = self._runner
        if reason := runner.spend(0):
            raise RunStopped(reason)
        self._messages.append({"role": "user", "content": text})
        turn, started = self._open_turn(), time.perf_counter()
        reply, outage = "", None
        try:
            reply = runner.agent(turn)
        except (TurnOver, ToolCrash):
            pass  # The turn itself remembers both.
        except Outage as error:
            outage = None if turn.overran else str(error)
        finally:
            turn.close()
        self._count(turn.reported, time.perf_counter() - started)
        self._own_instructions |= dict.fromkeys(turn.instructions)
        exchange = Exchange(
            text, tuple(turn.calls), reply, turn.overran, tuple(turn.notes), draft, tuple(turn.interim)
        )
        self.exchanges.append(exchange)
        if problem := turn.broken or outage:
            raise Outage(problem)
        if turn.trail and not turn.overran:
            self._messages += turn.trail
        elif runner.scenario.conversation.continuous:
            self._messages += runner.history.own_answer(exchange, after=len(self._messages))
        return exchange

    def transcript(self, *, error: str | None = None) -> TurnTranscript:
        """The present turn as it stands."""
        world = None if error else replace(self._base.world.snapshot(), tables=self._base.state())
        return TurnTranscript(
            tuple(self.exchanges),
            error,
            world=world,
            instructions="\n\n".join([self._instructions, *self._own_instructions]),
            past=self._past,
            start_tables=self._tables,
        )

    def close(self) -> None:
        self._cleanups.close()

    def _open_turn(self) -> OpenTurn:
        runner, conversation, offer = self._runner, self._runner.scenario.conversation, self._runner.offer

        def execute(name: str, arguments: Json) -> Call:
            return self._environment.execute(*offer.from_wire(name, arguments))

        def describe(name: str, arguments: Json, result: object) -> Call:
            return self_run_call(runner.scenario.tools, *offer.from_wire(name, arguments), result)

        def take_fault(name: str, arguments: Json) -> Fault | None:
            assert isinstance(self._environment, FaultyEnvironment)
            return self._environment.take_fault(read_call(offer.tools, *offer.from_wire(name, arguments)))

        system: Message = {"role": "system", "content": self._instructions}
        return OpenTurn(
            [system, *self._messages],
            offer.listing(),
            execute,
            describe,
            take_fault if runner.scenario.has_faults else None,
            max_calls=conversation.max_calls,
            meter=runner.meter,
            conversation_id=runner.conversation_id,
            user=conversation.user,
            now=conversation.now,
            memory=self._memory,
            cleanups=self._cleanups,
            repeat=runner.repeat,
            index=self.index,
            exchange=len(self.exchanges),
        )

    def _count(self, reported: Sequence[tuple[int, int]], seconds: float) -> None:
        """Only the whole turn can be timed, so its requests share the time evenly."""
        for prompt, completion in reported:
            self._runner.meter.append(Usage("assistant", prompt, completion, seconds / len(reported), 1))
            self._runner.spend(prompt + completion)


def _say_the_line(chat: OpenChat) -> TurnTranscript:
    chat.say(chat.step.turn.user)
    return chat.transcript()
