"""Loosens a recording wherever it demands more than its user did."""

from collections.abc import Iterator
from dataclasses import replace

from plugins_sim.values import scalars
from pytest_tooltalk.importers.tooltalk.dialogue import RecordedHistory, dialogue_at, rows, words
from pytest_tooltalk.importers.tooltalk.fair_arguments import argument_rules
from pytest_tooltalk.importers.tooltalk.recording import Recorded, RecordedAnswer, RecordedTurn, Recording
from pytest_tooltalk.importers.tooltalk.replay import TOOLS


def made_fair(recording: Recording) -> Recording:
    """Adds rules and alternatives. It changes no recorded value, and no rule that a call already has."""
    turns = (_fair_turn(turn, dialogue_at(recording, index)) for index, turn in enumerate(recording.turns))
    return replace(recording, turns=tuple(turns))


def _fair_turn(turn: RecordedTurn, dialogue: RecordedHistory) -> RecordedTurn:
    calls, *alternatives = (_fair_answer(answer, dialogue) for answer in (turn.calls, *turn.alternatives))
    if len(separately := tuple(part for call in calls for part in _one_email_each(call))) > len(calls):
        alternatives.append(separately)
    return replace(turn, calls=calls, alternatives=tuple(alternatives))


def _fair_answer(answer: RecordedAnswer, dialogue: RecordedHistory) -> RecordedAnswer:
    return tuple(
        replace(
            call,
            match=argument_rules(call, dialogue) | call.match,
            optional=call.optional or _is_needless(call, answer[position + 1 :], dialogue),
        )
        for position, call in enumerate(answer)
    )


def _one_email_each(call: Recorded) -> Iterator[Recorded]:
    if call.tool == "SendEmail" and not call.error and len(call.args["to"]) > 1:
        yield from (replace(call, args=call.args | {"to": [address]}) for address in call.args["to"])
    else:
        yield call


def _is_needless(call: Recorded, later: RecordedAnswer, dialogue: RecordedHistory) -> bool:
    """Whether a look-up only prepares `later` calls, and they and the reply can do without it.

    A reply may sum a result up in other words, so a look-up that prepares nothing is taken as asked for.
    """
    if TOOLS[call.tool].action or not (found := list(rows([call.response]))):
        return False
    actions = [each.args for each in later if TOOLS[each.tool].action]
    lookups = [each.args for each in later if not TOOLS[each.tool].action]
    new_words = words(found) - words(dialogue.said, call.args, *dialogue.shown)
    # An id may be new although each of its groups has been seen before.
    new_values = set(scalars(found)).difference(scalars([call.args, *dialogue.shown]))
    if new_words & words(dialogue.reply, *actions) or new_values.intersection(scalars(actions)):
        return False
    return bool(actions or new_words & words(*lookups))
