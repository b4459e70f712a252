"""Runs a live dialogue: the assistant's own words and actions carry forward from request to request."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from plugins_sim.tool import is_action
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import Exchange, TurnTranscript
from pytest_tooltalk.running.turn_runner import OpenChat, TurnRunner
from pytest_tooltalk.users.scripted import ScriptedUser, open_questions
from pytest_tooltalk.users.user import STOP, FaultyTurn, User, UserView, Utterance


def run_dialogue(runner: TurnRunner, user: User | None = None) -> list[TurnTranscript]:
    """One transcript for each request. Without a `user`, the scripted one speaks. Raises RunStopped."""
    return runner.run(range(len(runner.scenario.steps)), _Requests(runner, user or ScriptedUser()).converse)


class _Requests:
    def __init__(self, runner: TurnRunner, user: User) -> None:
        self._scenario: Scenario = runner.scenario
        self._speak = partial(user.speak, meter=runner.meter, repeat=runner.repeat)
        self._earlier: tuple[Utterance, ...] = ()

    def converse(self, chat: OpenChat) -> TurnTranscript:
        try:
            capped = self._until_the_user_moves_on(chat)
        except FaultyTurn as faulty:
            chat.exchanges.append(Exchange(faulty.text, draft=faulty.draft, delivered=False))
            raise
        first = self._view(chat, chat.exchanges[:1])
        asked_first = (not first.acted and bool(open_questions(first))) if first.withheld else None
        self._earlier += _lines(chat.exchanges)
        return replace(chat.transcript(), capped=capped, asked_first=asked_first)

    def _until_the_user_moves_on(self, chat: OpenChat) -> bool:
        """Returns whether the limit on exchanges cut the request short."""
        view = self._view(chat, chat.exchanges)
        for _ in range(self._scenario.conversation.max_exchanges):
            message = self._speak(view)
            if not message.text:
                if message.draft and message.draft.defects:
                    chat.exchanges.append(Exchange(STOP, draft=message.draft, delivered=False))
                return False
            exchange = chat.say(message.text, message.draft)
            view = self._view(chat, chat.exchanges)
            if exchange.overran or (message.last and not open_questions(view)):
                return False
        # Only the user knows whether a part of its goal has yet to come up.
        return bool(open_questions(view) or (view.is_goal and self._speak(view).text))

    def _view(self, chat: OpenChat, exchanges: Sequence[Exchange]) -> UserView:
        conversation, tools, turn = self._scenario.conversation, self._scenario.tools, chat.step.turn
        calls = (call for exchange in exchanges for call in exchange.calls)
        return UserView(
            conversation.now,
            turn.user,
            turn.withheld,
            self._earlier,
            _lines(exchanges),
            acted=any(not call.rejection and is_action(tools, call) for call in calls),
            # That leaves one message for a confirmation.
            hurried=len(exchanges) >= max(2, conversation.max_exchanges - 2),
            is_goal=turn.goal,
        )


def _lines(exchanges: Iterable[Exchange]) -> tuple[Utterance, ...]:
    delivered = (exchange for exchange in exchanges if exchange.delivered)
    return tuple(
        line for e in delivered for line in (Utterance("user", e.user), Utterance("assistant", e.last_words))
    )
