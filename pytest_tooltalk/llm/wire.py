"""What the two wire formats share: JSON as servers really send it, a reply, and calls fit for the history."""

import enum
import hashlib
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from plugins_sim.values import Json, Object, deeper_than, without_surrogates
from pytest_tooltalk.core.messages import FunctionCall, Message
from pytest_tooltalk.llm.model import ToolRequest

TOKEN_CAPS = ("max_tokens", "max_completion_tokens", "max_output_tokens")

# Stands for arguments that the cap cut off whole. Left empty, they would be run as `{}`.
_NEVER_WRITTEN = "(cut off)"
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_EVENT_DATA = re.compile(r"^data:[ \t]*([^\r\n]*)", re.MULTILINE)
_MAX_DEPTH = 100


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


class ServerReply(NamedTuple):
    text: str
    calls: tuple[ToolRequest, ...]
    message: Message
    ending: Ending
    prompt_tokens: int | None
    completion_tokens: int | None


def encode(data: Json) -> bytes:
    """Compact JSON. Servers refuse half a surrogate pair, escaped or not, so it becomes U+FFFD."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    try:
        return text.encode()
    except UnicodeEncodeError:
        return without_surrogates(text).encode()


class RequestEncoder:
    """Encodes the tools only when they change. They are most of a request, and the same in most."""

    def __init__(self) -> None:
        self._latest: tuple[Json, bytes] = (None, b"")

    def encode(self, request: Object) -> bytes:
        if "tools" not in request:
            return encode(request)
        tools, encoded = self._latest
        if request["tools"] != tools:
            encoded = encode(request["tools"])
            self._latest = request["tools"], encoded
        rest = encode({key: value for key, value in request.items() if key != "tools"})
        return b'%b,"tools":%b}' % (rest.removesuffix(b"}"), encoded)


def decode(text: str) -> Json:
    """The data in `text`, fit to be written out again, or None if there is none."""
    try:
        data = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None
    if text.count("[") + text.count("{") > _MAX_DEPTH and deeper_than(data, _MAX_DEPTH):
        return None
    return json.loads(encode(data)) if _SURROGATE_ESCAPE.search(text) else data


def event_data(text: str) -> list[str]:
    """The payloads in a stream of server-sent events, which some servers send unasked."""
    return [payload for line in _EVENT_DATA.findall(text) if (payload := line.strip())]


def as_object(value: Json) -> Object:
    return value if isinstance(value, dict) else {}


def as_objects(value: Json) -> list[Object]:
    """The objects in a list. One object that stands in place of a list counts too."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def as_text(content: Json) -> str:
    """The words for the user in a string or a list of parts."""
    if isinstance(content, list):
        return "".join(map(as_text, content))
    if isinstance(content, dict):
        if content.get("type") in ("thinking", "reasoning") or content.get("thought"):
            return ""
        return as_text(content.get("text") or content.get("refusal") or content.get("value"))
    return "" if content is None else str(content)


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


def token_cap(params: Object) -> int | None:
    return next((params[key] for key in TOKEN_CAPS if isinstance(params.get(key), int)), None)


def reached(cap: int | None, completion_tokens: int | None) -> bool:
    """Whether a reply ran into the cap. Servers may label such a reply as finished, or as a call."""
    return bool(cap and completion_tokens and completion_tokens >= cap > 0)


def tool_requests(
    written: Sequence[tuple[Json, Json, Json]], history: Sequence[Message], *, capped: bool
) -> tuple[ToolRequest, ...]:
    """Calls from (id, name, arguments) as a server gave them, each with an id of its own."""
    taken = {call["id"] for message in history for call in message.get("tool_calls") or ()}
    requests = []
    for position, (given_id, name, arguments) in enumerate(written, 1):
        text = arguments if isinstance(arguments, str) else "" if arguments is None else json.dumps(arguments)
        if capped and position == len(written) and not text.strip():
            text = _NEVER_WRITTEN
        usable = isinstance(given_id, str) and given_id.strip() and given_id not in taken
        call_id = given_id if usable else _made_up_id(len(history), position)
        taken.add(call_id)
        requests.append(ToolRequest(call_id, name.strip() if isinstance(name, str) else "", text))
    return tuple(requests)


def for_history(call: ToolRequest) -> FunctionCall:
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
