"""LangChain's messages: as `model_dump`, `messages_to_dict` or `dumps` write them."""

from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Called
from pytest_tooltalk.logs.formats.chat_completions import ROLES, calls, spoken


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"lc": _, "id": [*_, str(kind)], "kwargs": dict()} if role := _role(kind):
            return _message(entry.at("kwargs").by(role))
        case {"type": str(kind), "data": {"content": _}} if role := _role(kind):
            return _message(entry.at("data").by(role))
        case {"type": str(kind), "content": _} if "role" not in entry.fields and (role := _role(kind)):
            return _message(entry.by(role))
        case {"type": "tool_call" | "invalid_tool_call", "args": _}:
            return [entry.called(entry.text("id"))]
        case {"type": "server_tool_call"}:
            return entry.run_by_provider(entry.text("name"))
        case {"type": "server_tool_result" | "remove"}:
            return []
    return None


def _role(kind: str) -> str | None:
    """The role for a type or a class, such as `ai` or `AIMessageChunk`."""
    return ROLES.get(kind.lower().removesuffix("chunk").removesuffix("message"))


def _message(entry: Entry) -> Contents:
    if entry.role == "tool":
        return [entry.returned(entry.at("content"), entry.text("tool_call_id"))]
    invalid = [
        Called(call.text("id"), call.text("name"), call.at("args").value)
        for call in entry.at("invalid_tool_calls").items()
    ]
    parsed = [*calls(entry), *invalid] or [*calls(entry.at("additional_kwargs"))]
    # The content may hold the same calls again, as the provider sent them.
    known = {call.id for call in parsed}
    content = [e for e in spoken(entry.at("content")) if not (isinstance(e, Called) and e.id in known)]
    return [*content, *parsed, *entry.at("usage_metadata").spent(["input_tokens"], ["output_tokens"])]
