"""Anthropic's Messages API. Its requests and text blocks have the shapes of Chat Completions."""

from pytest_tooltalk.logs.entry import Contents, Entry

_PROMPT = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"type": "tool_use" | "mcp_tool_use"}:
            return [entry.called(entry.text("id"))]
        case {"type": "tool_result" | "mcp_tool_result", "tool_use_id": _}:
            return [entry.returned(entry.at("content"), entry.text("tool_use_id"))]
        case {"type": "server_tool_use"}:
            return entry.run_by_provider(entry.text("name"))
        case {"type": str(kind)} if kind.endswith("_tool_result") or kind in (
            "tool_addition",
            "tool_removal",
        ):
            return []
        case {"role": _, "usage": {"input_tokens": _}}:
            return [entry.without("usage"), *entry.at("usage").spent(_PROMPT, ["output_tokens"])]
    return None
