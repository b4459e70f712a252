"""The messages that an assistant is shown."""

import json
from collections.abc import Iterable, Iterator

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.conversation import Conversation
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.running.offered_tools import OfferedTools

INSTRUCTIONS = (
    "You are a personal assistant. Use the tools to do what the user asks, and nothing more. "
    "Look up what a tool can tell you. If a detail that you need is still missing, ask for it."
)
# Spelt out, since strftime follows the locale and the prompt is part of a cache key.
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def situation(conversation: Conversation) -> str:
    """The time, the place and who is logged in."""
    facts = [f"It is now {_WEEKDAYS[conversation.now.weekday()]}, {conversation.now}."]
    if conversation.location:
        facts.append(f"The user's location is {conversation.location}.")
    facts.append(
        f"The user is logged in as {conversation.user}." if conversation.user else "Nobody is logged in."
    )
    return " ".join(facts)


def system_message(scenario: Scenario, instructions: str | None) -> Object:
    return {
        "role": "system",
        "content": f"{instructions or INSTRUCTIONS}\n\n{situation(scenario.conversation)}",
    }


def ground_truth(scenario: Scenario, index: int, offer: OfferedTools) -> list[Object]:
    """The turns before `index`, as they should have gone."""
    messages: list[Object] = []
    for step in scenario.steps[:index]:
        messages.append({"role": "user", "content": step.turn.user})
        calls = [(offer.wire_name(t.call.tool), t.call.given, t.shown) for t in step.answers[0]]
        messages += answered(calls, step.reply, after=len(messages))
    return messages


def answered(calls: Iterable[tuple[str, Json, Json]], reply: str, *, after: int) -> Iterator[Object]:
    """Each call (name, arguments, result), then the reply. `after` is the number of messages before them."""
    for number, (name, arguments, result) in enumerate(calls, start=after):
        # Mistral accepts only ids of exactly nine letters and digits.
        call_id = f"past{number:05d}"
        function = {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False)}
        yield {
            "role": "assistant",
            "content": None,
            "tool_calls": [{"id": call_id, "type": "function", "function": function}],
        }
        yield {"role": "tool", "tool_call_id": call_id, "content": json.dumps(result, ensure_ascii=False)}
    yield {"role": "assistant", "content": reply}
