"""What the two wire formats have in common: a reply, and calls made fit for the history."""

import enum
import hashlib
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from plugins_sim.values import Json, Object
from pytest_tooltalk.llm.model import ToolRequest
from pytest_tooltalk.llm.payloads import as_object, as_objects, decode, encode

NEVER_WRITTEN = "(cut off)"
"""Stands for arguments that the cap cut off whole. Left empty, they would be run as `{}`."""

_THINKING = re.compile(
    r"""
      \A\s*[<◁](think|thinking|thought|reasoning)[>▷] .*? ([<◁]/\1[>▷]|\Z)
    | \A\s*(?-i:\[THINK\]) .*? (\[/THINK\]|\Z)
    | \A.*?</think>
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


class Ending(enum.Enum):
    WHOLE = enum.auto()
    CAPPED = enum.auto()
    FILTERED = enum.auto()
    FOR_CALLS = enum.auto()
    """The server says that the model stopped to call tools."""
    MALFORMED = enum.auto()
    """The server says that it could not parse the model's call."""
    UNSTATED = enum.auto()
    """The server does not say that the model finished."""


class Reply(NamedTuple):
    text: str
    calls: tuple[ToolRequest, ...]
    message: Object
    ending: Ending
    prompt_tokens: int | None
    completion_tokens: int | None


def spoken(content: str) -> str:
    """`content` without the reasoning that a server with no reasoning parser leaves at its start."""
    thinking = _THINKING.match(content)
    return content[thinking.end() :].lstrip() if thinking else content


def token_counts(data: Object) -> tuple[int | None, int | None]:
    """Prompt and completion tokens. Zero is what some servers report in place of nothing."""
    usage = as_object(data.get("usage"))
    prompt = _count(usage.get("prompt_tokens")) or _count(usage.get("input_tokens"))
    completion = _count(usage.get("completion_tokens")) or _count(usage.get("output_tokens"))
    total = _count(usage.get("total_tokens"))
    # Gemini counts reasoning in the total alone.
    if prompt and total and total > prompt + (completion or 0):
        completion = total - prompt
    return prompt, completion


def reached(cap: int | None, completion_tokens: int | None) -> bool:
    """Servers label a reply that ran into the cap as finished, or as a call."""
    return bool(cap and completion_tokens and completion_tokens >= cap > 0)


def tool_requests(
    written: Sequence[tuple[Json, Json, Json]], history: Sequence[Object], *, capped: bool
) -> tuple[ToolRequest, ...]:
    """Calls from (id, name, arguments) as a server gave them, each with an id of its own."""
    taken = {call.get("id") for message in history for call in as_objects(message.get("tool_calls"))}
    requests = []
    for position, (given_id, name, arguments) in enumerate(written, 1):
        text = arguments if isinstance(arguments, str) else "" if arguments is None else json.dumps(arguments)
        if capped and position == len(written) and not text.strip():
            text = NEVER_WRITTEN
        usable = isinstance(given_id, str) and given_id.strip() and given_id not in taken
        call_id = given_id if usable else _made_up_id(len(history), position)
        taken.add(call_id)
        requests.append(ToolRequest(call_id, name.strip() if isinstance(name, str) else "", text))
    return tuple(requests)


def for_history(call: ToolRequest) -> Object:
    """The call's `function`. Servers refuse a history that holds a bad name or anything but a JSON object."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", call.name)[:64] or "unnamed"
    arguments = decode(call.arguments)
    try:
        json.dumps(arguments, allow_nan=False)
        unchanged = json.loads(call.arguments) == arguments
    except (ValueError, RecursionError):
        return {"name": name, "arguments": "{}"}
    text = call.arguments if unchanged else encode(arguments).decode()
    return {"name": name, "arguments": text if isinstance(arguments, dict) else "{}"}


def _made_up_id(place: int, position: int) -> str:
    """Nine letters or digits, as Mistral demands, and the same in every run, as cache keys demand."""
    return hashlib.sha256(f"{place}.{position}".encode()).hexdigest()[:9]


def _count(value: Json) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value):
        value = int(value)
    return int(value) if isinstance(value, int | float) and 1 <= value < 10**9 else None
