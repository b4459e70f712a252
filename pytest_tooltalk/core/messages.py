"""Chat messages and tool definitions, in the Chat Completions format that every other format is read into."""

from typing import Literal, NotRequired, TypedDict

from plugins_sim.tool import ToolDefinition
from plugins_sim.values import Object

__all__ = ["FunctionCall", "Message", "ToolCall", "ToolDefinition"]


class FunctionCall(TypedDict):
    name: str
    arguments: str
    """JSON text, as the model wrote it. It need not be valid."""


class ToolCall(TypedDict):
    id: str
    type: Literal["function"]
    function: FunctionCall


class Message(TypedDict):
    """An assistant's message may carry further keys that its server wants back, such as its reasoning."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str | list[Object] | None
    """A list only where a server sent one and wants it back."""
    tool_calls: NotRequired[list[ToolCall]]
    tool_call_id: NotRequired[str]
