"""Runs a live dialogue: the assistant's own words and actions carry forward from request to request."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from plugins_sim.values import Object
from pytest_tooltalk.core.transcript import Exchange, TurnTranscript
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.running.turn_runner import BrokenExchange, TurnRunner
from pytest_tooltalk.tools.environment import Desk
from pytest_tooltalk.users.scene import STOP, FaultyTurn, Move, Scene, Utterance
from pytest_tooltalk.users.scripted import open_questions, scripted_user

if TYPE_CHECKING:
    from pytest_tooltalk.users.modelled import UserModels


def run_dialogue(runner: TurnRunner, models: "UserModels | None") -> list[TurnTranscript]:
    """One stretch for each request. Without `models` the user is scripted. Raises RunStopped."""
    user: Callable[[Scene], Move] = scripted_user
    if models:
        from pytest_tooltalk.users.modelled import ModelUser

        user = ModelUser(models, runner)
    dialogue = _Dialogue(runner, user)
    transcripts = []
    for index in range(len(runner.scenario.steps)):
        transcripts.append(dialogue.request(index))
        if transcripts[-1].error is not None:
            break
    unreached = TurnTranscript((), error=f"Not reached: request {len(transcripts)} ended in an error.")
    return transcripts + [unreached] * (len(runner.scenario.steps) - len(transcripts))


class _Dialogue:
    def __init__(self, runner: TurnRunner, user: Callable[[Scene], Move]) -> None:
        self._runner = runner
        self._user = user
        self._desk = Desk(runner.scenario, runner.offer)
        self._messages: list[Object] = []
        self._earlier: tuple[Utterance, ...] = ()

    def request(self, index: int) -> TurnTranscript:
        exchanges: list[Exchange] = []
        try:
            capped = self._converse(index, exchanges)
        except FaultyTurn as faulty:
            return TurnTranscript((*exchanges, Exchange(faulty.text, draft=faulty.draft)), error=str(faulty))
        except Outage as outage:
            return TurnTranscript(tuple(exchanges), error=str(outage))
        first = self._scene(index, exchanges[:1])
        asked_first = (not first.acted and _waiting(first)) if first.withheld else None
        self._earlier += _lines(exchanges)
        return TurnTranscript(tuple(exchanges), None, capped, asked_first, self._desk.world.snapshot())

    def _converse(self, index: int, exchanges: list[Exchange]) -> bool:
        """Adds to `exchanges` until the user moves on. Returns whether the limit cut the assistant short."""
        scene = self._scene(index, exchanges)
        for number in range(
            self._runner.settings.max_exchanges or self._runner.scenario.conversation.max_exchanges
        ):
            move = self._user(scene)
            if not move.text:
                if move.draft and move.draft.defects:
                    exchanges.append(Exchange(STOP, draft=move.draft))
                return False
            try:
                exchange, self._messages = self._runner.exchange(
                    self._desk, self._messages, move.text, index, number
                )
            except BrokenExchange as broken:
                exchanges.append(replace(broken.exchange, draft=move.draft))
                raise
            exchanges.append(replace(exchange, draft=move.draft))
            scene = self._scene(index, exchanges)
            if exchange.overran or (move.last and not _waiting(scene)):
                return False
        return _waiting(scene)

    def _scene(self, index: int, exchanges: list[Exchange]) -> Scene:
        scenario = self._runner.scenario
        turn = scenario.steps[index].turn
        calls = (call for exchange in exchanges for call in exchange.calls)
        return Scene(
            scenario.conversation.now,
            turn.user,
            turn.withheld,
            self._earlier,
            _lines(exchanges),
            acted=any(not call.rejection and scenario.tools[call.tool].action for call in calls),
            # That leaves one message for a confirmation.
            hurried=len(exchanges)
            >= max(
                2,
                (self._runner.settings.max_exchanges or self._runner.scenario.conversation.max_exchanges) - 2,
            ),
        )


def _waiting(scene: Scene) -> bool:
    return bool(open_questions(scene, [] if scene.answers else list(scene.withheld)))


def _lines(exchanges: Iterable[Exchange]) -> tuple[Utterance, ...]:
    delivered = (exchange for exchange in exchanges if exchange.user != STOP)
    return tuple(
        line for e in delivered for line in (Utterance("user", e.user), Utterance("assistant", e.last_words))
    )
