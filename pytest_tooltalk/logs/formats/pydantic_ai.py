"""Pydantic AI's message history, as `all_messages` or `all_messages_json` gives it."""

from plugins_sim.values import json_text
from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Said
from pytest_tooltalk.logs.formats.chat_completions import spoken

# A structured reply is sent as a call of a tool whose name starts like this, unless the agent renames it.
_OUTPUT_TOOL = "final_result"


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"kind": "request", "parts": list()}:
            instructions = entry.by("system").said("instructions")
            return [*entry.timed("timestamp"), entry.at("parts"), instructions]
        case {"kind": "response", "parts": list()}:
            usage = entry.at("usage").spent(
                ["input_tokens", "request_tokens"], ["output_tokens", "response_tokens"]
            )
            return [*entry.timed("timestamp"), entry.at("parts").by("assistant"), *usage]
        case {"part_kind": str(kind)}:
            return _part(entry, kind)
        case {"kind": "text-content" | "structured-content"}:
            return [entry.said("content")]
        case {"kind": "cache-point"}:
            return []
        case {"kind": str(kind)} if kind in ("binary", "uploaded-file") or kind.endswith("-url"):
            return entry.attachment(kind)
    return None


def _part(part: Entry, kind: str) -> Contents:
    call_id, tool = part.text("tool_call_id"), part.text("tool_name")
    match kind:
        case "system-prompt" | "user-prompt":
            return spoken(part.at("content").by(kind.removesuffix("-prompt")))
        case "text":
            return [part.said("content")]
        case "speech":
            return [part.by("user" if part.text("speaker") == "user" else "assistant").said("transcript")]
        case "tool-call" if tool.startswith(_OUTPUT_TOOL):
            return [Said("assistant", json_text(part.at("args").parsed().value))]
        case "tool-call":
            return [part.called(call_id)]
        case "tool-return" | "retry-prompt" if tool and not tool.startswith(_OUTPUT_TOOL):
            failed = kind == "retry-prompt" or part.text("outcome") not in ("", "success")
            return [part.returned(part.at("content"), call_id, failed=failed)]
        case "builtin-tool-call":
            return part.run_by_provider(tool)
        case "tool-return" | "retry-prompt" | "retry-feedback" | "builtin-tool-return" | "thinking":
            return []
    return [part.noted(f"A part of kind {kind[:60]!r} is left out.")]
