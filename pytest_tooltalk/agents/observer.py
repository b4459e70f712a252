"""Adds to a turn the calls and tokens that an agent's own messages show, each of them once."""

from contextlib import suppress

from plugins_sim.call import Call
from pytest_tooltalk.agents.turn import OpenTurn, TurnOver
from pytest_tooltalk.logs.chats import LoggedCall
from pytest_tooltalk.logs.observe import Observed, observed

_NO_RESULT = "The observed messages hold no result for this call, so it may never have run."


class Observer:
    def __init__(self, turn: OpenTurn) -> None:
        self._turn = turn
        self._last: list[object] = []
        self._seen = Observed([], [])
        """What the messages in `_last` show."""
        self._unanswered: list[LoggedCall] = []
        """Calls without a result. The agent may still run them through the turn."""
        self._accounted: set[int] = set()
        """The ids of the turn's calls that stand for an observed one."""

    def observe(self, messages: object) -> None:
        """Messages that start with those of last time add only what is new. Raises UnreadableMessages."""
        seen = observed(messages, self._turn.said)
        items = list(messages) if isinstance(messages, list | tuple) else [messages]
        before = self._seen if items[: len(self._last)] == self._last else Observed([], [])
        self._last, self._seen = items, seen
        self._turn.reported += seen.usage[len(before.usage) :]
        done = {position for position, call in enumerate(before.calls) if call.answered}
        new = [call for position, call in enumerate(seen.calls) if position not in done]
        waiting = [call for call in self._unanswered if not any(call is each for each in before.calls)]
        self._unanswered = waiting + [call for call in new if not call.answered]
        self._add([call for call in new if call.answered])

    def finish(self) -> None:
        with suppress(TurnOver):
            self._add(self._unanswered)

    def _add(self, calls: list[LoggedCall]) -> None:
        """Records those that did not go through the turn, in their place among those that did."""
        made, known = self._turn.calls, self._already_made(calls)
        for position, call in enumerate(calls):
            if position not in known:
                self._turn.record(call.name, call.arguments, _result(call))
                self._accounted.add(id(made[-1]))
                if following := [known[later] for later in sorted(known) if later > position]:
                    made.insert([id(each) for each in made].index(id(following[0])), made.pop())

    def _already_made(self, calls: list[LoggedCall]) -> dict[int, Call]:
        """The turn's own record of each observed call that went through it, by position in `calls`.

        Equal arguments are tried first, then the name alone, since a wrapper may have changed them.
        """
        known: dict[int, Call] = {}
        described = [self._turn.described(call.name, call.arguments, None) for call in calls]
        for same_arguments in (True, False):
            for position, call in enumerate(described):
                fitting = (
                    each
                    for each in self._turn.calls
                    if position not in known and id(each) not in self._accounted and each.tool == call.tool
                    if (each.args == call.args if same_arguments else not calls[position].failed)
                )
                if found := next(fitting, None):
                    known[position] = found
                    self._accounted.add(id(found))
        return known


def _result(call: LoggedCall) -> object:
    if not call.answered:
        return {"error": _NO_RESULT}
    if call.failed and not (isinstance(call.result, dict) and call.result.get("error")):
        return {"error": call.result or "The call failed."}
    return call.result
