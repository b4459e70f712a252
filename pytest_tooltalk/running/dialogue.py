"""Runs a live dialogue: the assistant's own words and actions carry forward from request to request."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from plugins_sim.tool import is_action
from pytest_tooltalk.core.conversation import TurnSpec
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import Exchange, TurnTranscript
from pytest_tooltalk.running.turn_runner import Chat, TurnRunner
from pytest_tooltalk.users.scripted import ScriptedUser, open_questions
from pytest_tooltalk.users.user import STOP, FaultyTurn, Move, Scene, User, Utterance

if TYPE_CHECKING:
    from pytest_tooltalk.users.modelled import UserModels


def run_dialogue(runner: TurnRunner, user: "User | UserModels | None" = None) -> list[TurnTranscript]:
    """One transcript for each request. Without a `user`, the scripted one speaks. Raises RunStopped."""
    if isinstance(user, tuple):
        from pytest_tooltalk.users.modelled import ModelUser

        user = ModelUser(user, runner.settings.persona, runner.settings.fixer)
    speak = partial((user or ScriptedUser()).speak, meter=runner.meter, repeat=runner.repeat)
    return runner.run(range(len(runner.scenario.steps)), _Requests(runner.scenario, speak).converse)


class _Requests:
    def __init__(self, scenario: Scenario, user: Callable[[Scene], Move]) -> None:
        self._scenario = scenario
        self._user = user
        self._earlier: tuple[Utterance, ...] = ()

    def converse(self, chat: Chat) -> TurnTranscript:
        try:
            capped = self._until_the_user_moves_on(chat)
        except FaultyTurn as faulty:
            chat.exchanges.append(Exchange(faulty.text, draft=faulty.draft, delivered=False))
            raise
        first = self._scene(chat.step.turn, chat.exchanges[:1])
        asked_first = (not first.acted and _waiting(first)) if first.withheld else None
        self._earlier += _lines(chat.exchanges)
        return replace(chat.transcript(), capped=capped, asked_first=asked_first)

    def _until_the_user_moves_on(self, chat: Chat) -> bool:
        """Returns whether the limit on exchanges cut the assistant short."""
        scene = self._scene(chat.step.turn, chat.exchanges)
        for _ in range(self._scenario.conversation.max_exchanges):
            move = self._user(scene)
            if not move.text:
                if move.draft and move.draft.defects:
                    chat.exchanges.append(Exchange(STOP, draft=move.draft, delivered=False))
                return False
            exchange = chat.say(move.text, move.draft)
            scene = self._scene(chat.step.turn, chat.exchanges)
            if exchange.overran or (move.last and not _waiting(scene)):
                return False
        return _waiting(scene)

    def _scene(self, turn: TurnSpec, exchanges: list[Exchange]) -> Scene:
        conversation, tools = self._scenario.conversation, self._scenario.tools
        calls = (call for exchange in exchanges for call in exchange.calls)
        return Scene(
            conversation.now,
            turn.user,
            turn.withheld,
            self._earlier,
            _lines(exchanges),
            acted=any(not call.rejection and is_action(tools, call) for call in calls),
            # That leaves one message for a confirmation.
            hurried=len(exchanges) >= max(2, conversation.max_exchanges - 2),
        )


def _waiting(scene: Scene) -> bool:
    return bool(open_questions(scene, [] if scene.answers else list(scene.withheld)))


def _lines(exchanges: Iterable[Exchange]) -> tuple[Utterance, ...]:
    delivered = (exchange for exchange in exchanges if exchange.delivered)
    return tuple(
        line for e in delivered for line in (Utterance("user", e.user), Utterance("assistant", e.last_words))
    )
