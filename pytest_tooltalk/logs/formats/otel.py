"""The parts of messages in OpenTelemetry's conventions for generative AI, as in `gen_ai.input.messages`."""

from pytest_tooltalk.logs.entry import Contents, Entry


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"type": "tool_call", "builtin": True}:
            return entry.run_by_provider(entry.text("name"))
        case {"type": "tool_call_response", "builtin": True} | {"type": "server_tool_call_response"}:
            return []
        case {"type": "tool_call", "name": _}:
            return [entry.called(entry.text("id"))]
        case {"type": "tool_call_response"}:
            # The conventions' own examples, and libraries that followed them, say `result`.
            return [entry.returned(entry.at("response", "result", "content"), entry.text("id"))]
    return None
