"""Changes to the history that only some servers need, made once a server has asked for them.

Scripted turns were never produced by the model, so they lack the signatures and reasoning of its own.
"""

from collections.abc import Callable
from typing import TypeAlias

from plugins_sim.values import Object
from pytest_tooltalk.llm.failures import HttpError

Quirk: TypeAlias = Callable[[Object], Object]
"""Gives an assistant message as the server wants it."""


def quirk_asked_for(refusal: HttpError) -> Quirk | None:
    if refusal.status not in (400, 422):
        return None
    if refusal.mentions("thought.?signature"):
        return _signed
    if refusal.mentions("reasoning_content"):
        unwanted = refusal.mentions("unsupported|not (permitted|allowed|supported)|unknown|unexpected|remove")
        return _without_reasoning if unwanted else _with_reasoning
    return None


def _signed(message: Object) -> Object:
    calls = message.get("tool_calls")
    if not calls or any("extra_content" in call for call in calls):
        return message
    # Gemini's own placeholder for a call that it did not make.
    signature = {"google": {"thought_signature": "skip_thought_signature_validator"}}
    return {**message, "tool_calls": [{**call, "extra_content": signature} for call in calls]}


def _with_reasoning(message: Object) -> Object:
    # Some servers take an empty string for a missing one.
    return message if message.get("reasoning_content") else {**message, "reasoning_content": " "}


def _without_reasoning(message: Object) -> Object:
    return {key: value for key, value in message.items() if key != "reasoning_content"}
