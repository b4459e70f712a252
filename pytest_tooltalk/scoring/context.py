"""Gathers what the assistant could have known in a turn, for the judge."""

from collections.abc import Iterator, Sequence

from plugins_sim.call import Call
from plugins_sim.slots import free_texts
from plugins_sim.values import scalars
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.text_question import Context
from pytest_tooltalk.core.transcript import Dialogue, Exchange, TurnTranscript


def dialogue_of(scenario: Scenario, transcript: TurnTranscript, exchanges: Sequence[Exchange]) -> Dialogue:
    """What came before the turn, and then those of its `exchanges` that reached the assistant."""
    whole = (*transcript.past, *(each for each in exchanges if each.delivered))
    return Dialogue(transcript.instructions, scenario.conversation.now, scenario.tools, whole)


def context_of(scenario: Scenario, transcript: TurnTranscript) -> Context:
    conversation, dialogue = scenario.conversation, dialogue_of(scenario, transcript, transcript.exchanges)
    seen = [*scalars([conversation.location, conversation.user, _own_instructions(transcript, scenario)])]
    for position, exchange in enumerate(dialogue.exchanges):
        is_ground_truth = position < len(transcript.past) and not conversation.continuous
        for call in exchange.calls:
            seen += scalars([call.args, call.result]) if is_ground_truth else _learned(scenario, call)
        if position < len(dialogue.exchanges) - 1:
            seen.append(exchange.reply)
    said = tuple(exchange.user for exchange in dialogue.exchanges)
    return Context(said, tuple(dict.fromkeys(seen)), conversation.now, dialogue)


def _own_instructions(transcript: TurnTranscript, scenario: Scenario) -> list[str | None]:
    """The file's, and the agent's own, which follow the paragraph that gives the time and the place."""
    system = scenario.conversation.system
    return [system, *transcript.instructions.removeprefix(system or "").split("\n\n")[2:]]


def _learned(scenario: Scenario, call: Call) -> Iterator[str]:
    """A result, and an action's facts. The assistant's own free text proves nothing, even if echoed."""
    if not call.rejection:
        tool = scenario.tools.get(call.tool)
        args = call.args if tool and tool.action else {}
        own = set(free_texts(tool, args)) if tool else set()
        yield from (text for text in scalars([call.result, args]) if text not in own)
