"""The messages that an assistant is shown."""

from collections.abc import Iterable, Iterator

from plugins_sim.values import Json, json_text
from pytest_tooltalk.core.conversation import Conversation
from pytest_tooltalk.core.messages import FunctionCall, Message
from pytest_tooltalk.core.transcript import Exchange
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


def instructions(conversation: Conversation) -> str:
    """The system prompt."""
    return f"{conversation.system or INSTRUCTIONS}\n\n{situation(conversation)}"


class History:
    """Writes exchanges as chat messages, under the names that the assistant knows the tools by."""

    def __init__(self, offer: OfferedTools) -> None:
        self._offer = offer
        # Every later turn is shown the same exchange, so its messages are made once. Keeping the exchange
        # keeps its id from being reused.
        self._written: dict[int, tuple[Exchange, list[Message]]] = {}

    def messages(self, ground_truth: Iterable[Exchange]) -> list[Message]:
        messages: list[Message] = []
        for exchange in ground_truth:
            if id(exchange) not in self._written:
                calls = [(call.tool, call.given, call.result) for call in exchange.calls]
                answer = self._answer(calls, exchange.last_words, after=len(messages) + 1)
                self._written[id(exchange)] = exchange, [{"role": "user", "content": exchange.user}, *answer]
            messages += self._written[id(exchange)][1]
        return messages

    def own_answer(self, exchange: Exchange, *, after: int) -> list[Message]:
        """What an agent that keeps no messages did. Servers refuse unknown tools and empty replies."""
        calls = [(c.tool, c.args, c.result) for c in exchange.calls if c.tool in self._offer.tools]
        return list(self._answer(calls, exchange.last_words or "…", after=after))

    def _answer(
        self, calls: Iterable[tuple[str, Json, Json]], reply: str, *, after: int
    ) -> Iterator[Message]:
        """Each call (name, arguments, result), then the reply. `after` counts the messages before them."""
        for number, (name, arguments, result) in enumerate(calls, start=after):
            # Mistral accepts only ids of exactly nine letters and digits.
            call_id = f"past{number:05d}"
            wire_name, wire_arguments = self._offer.to_wire(name, arguments)
            function: FunctionCall = {"name": wire_name, "arguments": json_text(wire_arguments)}
            yield {
                "role": "assistant",
                "content": None,
                "tool_calls": [{"id": call_id, "type": "function", "function": function}],
            }
            yield {"role": "tool", "tool_call_id": call_id, "content": json_text(result)}
        yield {"role": "assistant", "content": reply}
