"""Gathers what the assistant could have known in a turn, for the judge of free text."""

from collections.abc import Iterable, Iterator, Sequence

from plugins_sim.call import Call
from plugins_sim.slots import free_texts
from plugins_sim.values import scalars
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.text_question import Context
from pytest_tooltalk.core.transcript import TurnTranscript


def context_of(
    scenario: Scenario, index: int, transcript: TurnTranscript, earlier: Sequence[TurnTranscript] = ()
) -> Context:
    """`earlier` holds a live dialogue's previous requests. A replayed turn's past is the ground truth."""
    conversation = scenario.conversation
    said, seen = [], [*scalars([conversation.location, conversation.user])]
    for step in () if conversation.live else scenario.steps[:index]:
        said.append(step.turn.user)
        seen += scalars([*([truth.call.args, truth.shown] for truth in step.answers[0]), step.reply])
    for exchange in (exchange for past in earlier for exchange in past.exchanges):
        said.append(exchange.user)
        seen += [*_learned(scenario, exchange.calls), exchange.reply]
    said += [exchange.user for exchange in transcript.exchanges]
    seen += [
        *_learned(scenario, transcript.calls),
        *(exchange.reply for exchange in transcript.exchanges[:-1]),
    ]
    return Context(tuple(said), tuple(dict.fromkeys(seen)), conversation.now)


def _learned(scenario: Scenario, calls: Iterable[Call]) -> Iterator[str]:
    """Results, and the facts of actions. The assistant's own free text vouches for nothing, even echoed."""
    for call in (call for call in calls if not call.rejection):
        tool = scenario.tools[call.tool]
        args = call.args if tool.action else {}
        own = set(free_texts(tool, args))
        yield from (text for text in scalars([call.result, args]) if text not in own)
