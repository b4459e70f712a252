"""Google's Gemini API, in the camelCase of its REST form or the snake_case of its Python SDK."""

from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Spent
from pytest_tooltalk.logs.formats.chat_completions import message, request


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"role": _} | {"type": _}:
            return None
        case {"contents": _, "config": dict(config)}:  # The SDK keeps the tools and instructions there.
            return [entry.holding(config | entry.without("config").value).without("config")]
        case {"contents": _}:
            return request(entry, "contents", "system_instruction")
        case {"candidates": list()}:
            # These are the earlier steps, if the SDK called the functions by itself.
            history = entry.at("automatic_function_calling_history")
            replies = [each.at("content").by("assistant") for each in entry.at("candidates").items()[:1]]
            return [history, *entry.timed("create_time"), *replies, *usage(entry)]
        case {"parts": list()}:
            return message(entry, entry.role or "user")
        case _ if not entry.role:
            return None
        case {"function_call": dict()}:
            call = entry.at("function_call")
            return [call.called(call.text("id"))]
        case {"function_response": dict()}:
            response = entry.at("function_response")
            files = [part.noted("A file in a result is left out.") for part in response.at("parts").items()]
            return [response.returned(response.at("response"), response.text("id")), *files]
        case {"thought": True} | {"code_execution_result": _} | {"tool_response": _}:
            return []
        case {"text": str()}:
            return [entry.said("text")]
        case {"inline_data": _} | {"file_data": _}:
            return entry.attachment(entry.at("inline_data", "file_data").text("mime_type") or "file")
        case {"executable_code": _} | {"tool_call": {"toolType": _} | {"tool_type": _}}:
            return entry.run_by_provider("This tool")
        case {"thought_signature": _}:
            return []
    return None


def usage(response: Entry) -> list[Spent]:
    prompt = ("prompt_token_count", "tool_use_prompt_token_count")
    return response.at("usage_metadata").spent(prompt, ("candidates_token_count", "thoughts_token_count"))
