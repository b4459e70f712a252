"""The Chat Completions format."""

from collections.abc import Callable, Sequence
from typing import cast

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.messages import Message, ToolDefinition
from pytest_tooltalk.llm.failures import BadResponse, HttpError
from pytest_tooltalk.llm.reasoning import without_reasoning
from pytest_tooltalk.llm.wire import (
    Ending,
    ServerReply,
    as_object,
    as_objects,
    as_text,
    decode,
    for_history,
    reached,
    token_counts,
    tool_requests,
)

# What servers want back unchanged. Nothing else is returned, because strict servers refuse unknown keys.
_MESSAGE_ECHO = ("reasoning_content", "reasoning", "reasoning_details", "thinking_blocks", "extra_content")
_CALL_ECHO = ("extra_content", "thought_signature", "provider_specific_fields")

_ENDINGS = {
    **dict.fromkeys(("", "null"), Ending.UNSTATED),
    **dict.fromkeys(("length", "max_tokens", "model_length", "model_context_window_exceeded"), Ending.CAPPED),
    **dict.fromkeys(("content_filter", "content_filtered", "refusal", "sensitive"), Ending.FILTERED),
    **dict.fromkeys(("safety", "recitation", "prohibited_content", "blocklist", "spii"), Ending.FILTERED),
    **dict.fromkeys(("malformed_function_call", "unexpected_tool_call"), Ending.MALFORMED),
    **dict.fromkeys(("tool_calls", "function_call", "tool_use"), Ending.FOR_CALLS),
}
_BROKEN = ("error", "abort", "aborted", "cancelled", "network_error", "insufficient_system_resource")


def request(
    model: str, messages: Sequence[Message], tools: Sequence[ToolDefinition], params: Object
) -> Object:
    return {"model": model, "messages": list(messages), **({"tools": list(tools)} if tools else {}), **params}


def error_in(data: Object) -> Json:
    """An error that came with status 200, if there is one."""
    if data.get("object") == "error":
        return data
    return next(
        (part["error"] for part in (data, *as_objects(data.get("choices"))) if part.get("error")), None
    )


def read(data: Object, history: Sequence[Message], cap: int | None) -> ServerReply:
    """Raises BadResponse."""
    choices = as_objects(data.get("choices"))
    if not choices:
        raise BadResponse("sent a reply with no choices")
    finish = str(choices[0].get("finish_reason") or "").lower()
    if finish in _BROKEN:
        # OpenRouter says "error" for a malformed call too, and keeps the provider's own reason here.
        native = str(choices[0].get("native_finish_reason")).lower()
        finish = native if _ENDINGS.get(native) in (Ending.MALFORMED, Ending.FILTERED) else finish
    if finish in _BROKEN:
        raise BadResponse(f"gave up on its reply (finish_reason {finish})")
    given = as_object(choices[0].get("message") or choices[0].get("delta"))
    # Some proxies for Claude put the text in one choice and the calls in the next.
    entries = next(filter(None, (_entries(as_object(choice.get("message"))) for choice in choices)), [])
    entries = entries or _entries(given)

    tokens = token_counts(data)
    # Gemini writes two words, as in "function_call_filter: MALFORMED_FUNCTION_CALL".
    ending = next((_ENDINGS[word] for word in finish.split(": ")[::-1] if word in _ENDINGS), Ending.WHOLE)
    if ending not in (Ending.MALFORMED, Ending.FILTERED) and reached(cap, tokens[1]):
        ending = Ending.CAPPED
    calls = tool_requests([_written(entry) for entry in entries], history, capped=ending is Ending.CAPPED)
    content = as_text(given.get("content")) or as_text(given.get("refusal"))
    message: Object = {
        "role": "assistant",
        "content": content or (None if calls else ""),
        **_echo(given, _MESSAGE_ECHO),
    }
    # Mistral's reasoning comes as parts of the content, which it wants back.
    kinds = [part.get("type") for part in as_objects(given.get("content"))]
    if "thinking" in kinds and "tool_use" not in kinds:
        message["content"] = given["content"]
    if calls:
        message["tool_calls"] = [
            {"id": call.id, "type": "function", "function": for_history(call), **_echo(entry, _CALL_ECHO)}
            for call, entry in zip(calls, entries, strict=True)
        ]
    return ServerReply(
        without_reasoning(content, leading_only=True), calls, cast(Message, message), ending, *tokens
    )


def assemble(payloads: Sequence[str]) -> Object:
    """The reply that a stream of chunks adds up to. Raises BadResponse."""
    message: Object = {}
    calls: list[Object] = []
    finish, usage = None, None
    for payload in payloads:
        chunk = {} if payload == "[DONE]" else decode(payload)
        if not isinstance(chunk, dict):
            raise BadResponse("sent a stream with a broken event")
        if error_in(chunk):
            return chunk
        usage = chunk.get("usage") or usage
        for choice in as_objects(chunk.get("choices"))[:1]:
            finish = choice.get("finish_reason") or finish
            delta = as_object(choice.get("delta") or choice.get("message"))
            _extend(message, {key: value for key, value in delta.items() if key != "tool_calls"})
            for piece in as_objects(delta.get("tool_calls")):
                _extend(_call_for(piece, calls), piece)
    if not finish and "[DONE]" not in payloads:
        raise BadResponse("sent a stream that ends early")
    return {
        "choices": [{"message": {**message, "tool_calls": calls}, "finish_reason": finish}],
        "usage": usage,
    }


def workaround_for(error: HttpError) -> Callable[[Object], Object] | None:
    """For servers that demand signatures or reasoning, which turns from the ground truth do not have."""
    if error.mentions("thought.?signature"):
        return _with_signatures
    if error.mentions("reasoning_content"):
        unwanted = error.mentions("unsupported|not (permitted|allowed|supported)|unknown|unexpected|remove")
        return _without_reasoning_content if unwanted else _with_reasoning_content
    return None


def _rewriting_replies(rewrite: Callable[[Object], Object]) -> Callable[[Object], Object]:
    """Turns a change to one assistant message into a change to all of them in a request's body."""
    return lambda body: (
        body
        | {"messages": [rewrite(each) if each["role"] == "assistant" else each for each in body["messages"]]}
    )


@_rewriting_replies
def _with_signatures(message: Object) -> Object:
    calls = message.get("tool_calls")
    if not calls or any("extra_content" in call for call in calls):
        return message
    # Gemini's own placeholder for a call that it did not make.
    signature = {"google": {"thought_signature": "skip_thought_signature_validator"}}
    return {**message, "tool_calls": [{**call, "extra_content": signature} for call in calls]}


@_rewriting_replies
def _with_reasoning_content(message: Object) -> Object:
    # Some servers take an empty string for a missing one.
    return message if message.get("reasoning_content") else {**message, "reasoning_content": " "}


@_rewriting_replies
def _without_reasoning_content(message: Object) -> Object:
    return {key: value for key, value in message.items() if key != "reasoning_content"}


def _entries(message: Object) -> list[Object]:
    listed = message.get("tool_calls")
    if isinstance(listed, str) and isinstance(decoded := decode(listed), list | dict):
        listed = decoded
    parts = [part for part in as_objects(message.get("content")) if part.get("type") == "tool_use"]
    found = listed or message.get("function_call") or parts
    # An entry that is not an object is still an attempt at a call.
    return [
        entry if isinstance(entry, dict) else {"arguments": entry}
        for entry in (found if isinstance(found, list) else [found])
        if entry
    ]


def _written(entry: Object) -> tuple[Json, Json, Json]:
    function = as_object(entry.get("function") or entry.get("custom")) or entry
    arguments = next((function[key] for key in ("arguments", "parameters", "input") if key in function), None)
    return entry.get("id"), function.get("name"), arguments


def _echo(given: Object, keys: Sequence[str]) -> Object:
    return {key: given[key] for key in keys if given.get(key) is not None}


def _call_for(piece: Object, calls: list[Object]) -> Object:
    """The call that a streamed piece continues. Gemini gives every call the same index."""
    for call in reversed(calls):
        if call.get("index") == piece.get("index") and (piece.get("id") or call.get("id")) == call.get("id"):
            return call
    calls.append({})
    return calls[-1]


def _parts(content: Json) -> list[Json]:
    return content if isinstance(content, list) else [{"type": "text", "text": content}] * bool(content)


def _extend(whole: Object, piece: Object) -> None:
    for key, value in piece.items():
        held = whole.get(key)
        if isinstance(value, dict) and isinstance(held, dict):
            _extend(held, value)
        elif isinstance(value, str | list) and type(held) is type(value):
            repeated = key in ("role", "id", "type", "name") and held == value
            whole[key] = held if repeated else whole[key] + value
        elif key == "content" and {type(held), type(value)} == {str, list}:
            whole[key] = [*_parts(held), *_parts(value)]
        elif value is not None:
            whole[key] = value
