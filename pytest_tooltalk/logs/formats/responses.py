"""OpenAI's Responses API, whose items the OpenAI Agents SDK uses too."""

from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Called, Responded
from pytest_tooltalk.logs.formats.chat_completions import offered, request

# An item has no mark for a failure. This is how the Agents SDK words a tool's exception.
_SDK_ERROR = "An error occurred while "


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"type": "function_call", "name": _}:
            return [entry.called(entry.text("call_id", "id"))]
        case {"type": "custom_tool_call"}:
            return [Called(entry.text("call_id"), entry.node.name("name"), {"input": entry.text("input")})]
        case {"type": "mcp_call"}:
            call_id, result = entry.text("id"), entry.at("error", "output")
            failed = entry.fields.get("error")
            return [entry.called(call_id), entry.returned(result, call_id, failed=failed)]
        case {"type": "mcp_list_tools" | "additional_tools"}:
            return [event for tool in entry.at("tools").items() for event in offered(tool)]
        case {"type": "shell_call" | "local_shell_call" | "computer_call" | "apply_patch_call" as kind}:
            arguments = entry.at("action", "operation") if "actions" not in entry.fields else None
            given = arguments.value if arguments else {"actions": entry.fields["actions"]}
            return [Called(entry.text("call_id"), kind.removesuffix("_call"), given)]
        case {"type": str(kind)} if kind.endswith("_call_output") or kind == "function_call_result":
            output = entry.at("output")
            # The Agents SDK for JavaScript wraps a text as one part.
            output = output.at("text") if output.fields.keys() == {"type", "text"} else output
            failed = entry.fields.get("status") == "failed" or str(output.value).startswith(_SDK_ERROR)
            return [entry.returned(output, entry.text("call_id", "id"), failed=failed)]
        case {"type": "web_search_call" | "file_search_call" | "code_interpreter_call" as kind}:
            return entry.run_by_provider(kind.removesuffix("_call"))
        case {"type": "image_generation_call" | "tool_search_call" as kind}:
            return entry.run_by_provider(kind.removesuffix("_call"))
        case {"type": "reasoning" | "tool_search_output" | "mcp_approval_request" | "mcp_approval_response"}:
            return []
        case {"type": "compaction" | "item_reference"}:
            return [entry.noted("This item stands for messages that are not in the log.")]
        case {"type": _} | {"role": _} | {"messages": _}:
            return None
        case {"input": list()} | {"input": str(), "model": _} | {"input": str(), "output": list()}:
            return request(entry, "input", "instructions")
        case {"output": [dict(), *_] | []}:
            usage = entry.at("usage").spent(["input_tokens"], ["output_tokens"])
            tools = [event for tool in entry.at("tools").items() for event in offered(tool)]
            items = entry.at("output").items()
            return [*entry.timed("created_at"), *tools, *items, *usage, Responded(entry.text("id"))]
    return None
