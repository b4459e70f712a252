"""The Responses format, used without state: each request carries the whole history."""

from collections.abc import Callable, Iterator, Sequence
from typing import cast

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.messages import Message, ToolDefinition
from pytest_tooltalk.llm.failures import BadResponse, HttpError
from pytest_tooltalk.llm.reasoning import without_reasoning
from pytest_tooltalk.llm.wire import (
    TOKEN_CAPS,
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

ITEMS = "response_items"
"""The key under which a chat message keeps the output items that it was made from."""

ENCRYPTED_REASONING = ("reasoning.encrypted_content",)
"""The value of `include` that asks for reasoning in a form that can be sent back."""

_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")


def request(
    model: str, messages: Sequence[Message], tools: Sequence[ToolDefinition], params: Object
) -> Object:
    body = {
        "model": model,
        "input": [item for message in messages for item in _items(message)],
        "store": False,
    }
    if tools:
        # Unless told otherwise, the server makes every optional argument required.
        body["tools"] = [{"type": "function", "strict": False, **tool["function"]} for tool in tools]
    # One set of parameters serves models on both formats, so the two that were renamed are translated.
    body |= {"max_output_tokens" if key in TOKEN_CAPS else key: value for key, value in params.items()}
    if "reasoning_effort" in body:
        body["reasoning"] = {"effort": body.pop("reasoning_effort"), **as_object(body.get("reasoning"))}
    return body


def error_in(data: Object) -> Json:
    """An error that came with status 200, if there is one."""
    return data.get("error") or (data if "error" in (data.get("type"), data.get("object")) else None)


def read(data: Object, history: Sequence[Message], cap: int | None) -> ServerReply:
    """Raises BadResponse."""
    status = data.get("status") or "completed"
    if status not in ("completed", "incomplete"):
        raise BadResponse(f"sent a reply whose status is {status}")
    if not isinstance(data.get("output"), list):
        raise BadResponse("sent a reply with no output")
    output = as_objects(data["output"])
    tokens = token_counts(data)
    if as_object(data.get("incomplete_details")).get("reason") == "content_filter":
        ending = Ending.FILTERED
    elif status == "incomplete" or reached(cap, tokens[1]):
        ending = Ending.CAPPED
    else:
        ending = Ending.WHOLE if data.get("status") else Ending.UNSTATED

    written = [
        (item.get("call_id"), item.get("name"), item.get("arguments")) for item in output if _is_call(item)
    ]
    calls = tool_requests(written, history, capped=ending is Ending.CAPPED)
    mended = ({"call_id": call.id, **for_history(call)} for call in calls)
    items = [{**item, **next(mended)} if _is_call(item) else item for item in output]

    content = "\n".join(_by_phase(output)[1])
    message: Object = {"role": "assistant", "content": content or (None if calls else ""), ITEMS: items}
    if calls:
        message["tool_calls"] = [
            {"id": call.id, "type": "function", "function": for_history(call)} for call in calls
        ]
    return ServerReply(
        without_reasoning(content, leading_only=True), calls, cast(Message, message), ending, *tokens
    )


def commentary(message: Message) -> list[str]:
    """What the model told the user on the way to the content of `message`."""
    return _by_phase(as_objects(message.get(ITEMS)))[0]


def assemble(payloads: Sequence[str]) -> Object:
    """The reply that a stream of events ends with. Raises BadResponse."""
    done = []
    for event in (as_object(decode(payload)) for payload in payloads):
        if error_in(event):
            return event
        if event.get("type") == "response.output_item.done":
            done.append(event.get("item"))
        elif event.get("type") in _LAST_EVENTS:
            response = as_object(event.get("response"))
            status = response.get("status") or event["type"].removeprefix("response.")
            return {**response, "status": status, "output": response.get("output") or done}
    raise BadResponse("sent a stream that ends early")


def workaround_for(error: HttpError) -> Callable[[Object], Object] | None:
    """A model that does not reason refuses to be asked for its reasoning."""
    return _without_include if error.mentions("encrypted content is not supported") else None


def _without_include(body: Object) -> Object:
    """Removes only our own `include`. One that the user set is never dropped."""
    return {key: value for key, value in body.items() if value is not ENCRYPTED_REASONING}


def _by_phase(output: Sequence[Object]) -> tuple[list[str], list[str]]:
    """The commentary and the answer. Commentary that no answer follows is the answer."""
    said = [item for item in output if item.get("type", "message") == "message"]
    asides = [as_text(item.get("content")) for item in said if item.get("phase") == "commentary"]
    answer = [as_text(item.get("content")) for item in said if item.get("phase") != "commentary"]
    return (asides, answer) if answer else ([], asides)


def _is_call(item: Object) -> bool:
    return item.get("type") == "function_call"


def _items(message: Message) -> Iterator[Object]:
    if ITEMS in message:
        items = as_objects(message.get(ITEMS))
        # The server refuses a reasoning item that nothing follows.
        while items and items[-1].get("type") == "reasoning":
            items.pop()
        yield from items
    elif message["role"] == "tool":
        yield {
            "type": "function_call_output",
            "call_id": message["tool_call_id"],
            "output": message["content"],
        }
    else:
        if message.get("content") or not message.get("tool_calls"):
            yield {"type": "message", "role": message["role"], "content": as_text(message.get("content"))}
        for call in message.get("tool_calls") or ():
            yield {"type": "function_call", "call_id": call["id"], **call["function"]}
