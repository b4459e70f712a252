"""Amazon Bedrock's Converse API. A block has no `type`: its only key says what it is."""

from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Offered

_PROMPT = ("input_tokens", "cache_read_input_tokens", "cache_write_input_tokens")


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"messages": _, "tool_config": {"tools": list()}}:
            tools = [
                tool for tool in entry.at("tool_config").at("tools").items() if "tool_spec" in tool.fields
            ]
            offers = [Offered(tool.at("tool_spec").text("name"), tool.node) for tool in tools]
            return [entry.without("tool_config"), *offers]
        case {"input": {"inputBodyJson": dict()}}:  # A record in the log of model invocations.
            bodies = entry.at("input").at("input_body_json"), entry.at("output").at("output_body_json")
            return [*bodies, *entry.timed("timestamp")]
        case {"output": {"message": dict()}} if "messages" not in entry.fields:
            return [entry.at("output").at("message"), *entry.at("usage").spent(_PROMPT, ["output_tokens"])]
    if not entry.role or len(entry.fields) != 1:
        return None
    (kind,) = entry.fields
    block = entry.at(kind)
    match kind:
        case "tool_use" if block.text("type") == "server_tool_use":
            return entry.run_by_provider(block.text("name"))
        case "tool_use":
            return [block.called(block.text("tool_use_id"))]
        case "tool_result":
            parts = [part.fields.get("json", part.fields.get("text", part.value)) for part in _content(block)]
            result = block.holding(parts[0] if len(parts) == 1 else parts)
            return [block.returned(result, block.text("tool_use_id"))]
        case "guard_content":
            return [block.at("text") if "text" in block.fields else block]
        case "citations_content":
            return _content(block)
        case "image" | "document" | "video" | "audio" | "search_result":
            return entry.attachment(kind)
        case "reasoning_content" | "cache_point" | "tool_addition" | "tool_removal":
            return []
    return None


def _content(block: Entry) -> list[Entry]:
    return block.at("content").items()
