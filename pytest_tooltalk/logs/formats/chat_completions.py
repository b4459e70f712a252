"""OpenAI's Chat Completions, with the shapes that other formats share: lists, requests, messages and text."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from plugins_sim.validation import suggestion
from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Called, Event, Noted, Offered, Said, Started, Timed

ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model"), "assistant"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_BODY = ("content", "parts", "refusal", "tool_calls", "function_call")
_TOOLS = ("tools", "functions", "tool_choice", "tool_config", "function_call")
# An unknown key or type that matches may hold a call, and a test without that call would be wrong.
_CALLS = re.compile("tool|function|call|steps|^actions$", re.IGNORECASE)
_REPLIES = re.compile("(answer|body|completion|generation|message|output|reply|response|result)s?$")
_THOUGHTS = re.compile("thinking|reasoning")
_CALL_AS_TEXT = re.compile(r"<tool_call>|<function(_calls>|=)|\[TOOL_CALLS\]")
_CHAT_ID = ("conversation_id", "session_id", "thread_id", "chat_id")


def read(entry: Entry) -> Contents | None:
    if isinstance(entry.value, list):
        return _listed(entry)
    if isinstance(entry.value, str) and entry.role:
        return [entry.said()]
    if isinstance(entry.value, dict) and entry.role and not entry.fields:
        return []
    match entry.fields:
        case {"messages": _}:
            return request(entry, "messages")
        case {"request": dict()}:
            return [entry.at("request"), *_reply(entry.without("request"))]
        case {"choices": list()}:
            usage = entry.at("usage").spent(["prompt_tokens"], ["completion_tokens"])
            replies = [choice.by("assistant") for choice in entry.at("choices").items()[:1]]
            return [*entry.timed("created"), *replies, *usage]
        case {"role": _}:
            return message(entry, entry.text("role"))
        case {"message": dict()}:
            return [entry.at("message")]
        case {"error": dict()} if entry.role:
            return [entry.noted("This request failed, so it has no reply.")]
        case {"type": "text" | "input_text" | "output_text" | "refusal"}:
            return [entry.said("text", "refusal", "content")]
        case {"type": str(kind)} if entry.role and not _CALLS.search(kind):
            return [] if _THOUGHTS.search(kind) else entry.attachment(kind[:60])
    return None


def request(entry: Entry, history: str, system: str = "system") -> Contents:
    """A chat: the messages under `history`, and the reply if it was logged in the same record."""
    yield Started(entry.node, follows=entry.text("previous_response_id"))
    yield from entry.timed("created", "created_at", "create_time", "timestamp")
    yield from spoken(entry.at(system).by("system"))
    for tool in entry.at("tools").items() + entry.at("functions").items():
        yield from offered(tool)
    listed = entry.at(history)
    yield from _oldest_first(listed.items()) if isinstance(listed.value, list) else [listed.by("user")]
    yield from _reply(entry.without(history, system, *_TOOLS, "created"))


def offered(tool: Entry) -> Contents:
    """The functions that one entry in a list of tools stands for."""
    match tool.fields:
        case {"function": _}:
            return [Offered(tool.at("function").node.name("name"), tool.node)]
        case {"function_declarations": list()} | {"tools": list()}:
            members = tool.at("function_declarations", "tools").items()
            return [event for member in members for event in offered(member)]
        case {"type": _} if tool.text("type") != "function" and "input_schema" not in tool.fields:
            return [Offered(tool.text("name", "type"), None)]
        case {"name": _} | {"type": _}:
            return [Offered(tool.node.name("name"), tool.node)]
    if isinstance(tool.value, str):
        return [Offered(tool.value, None)]
    return [tool.noted("This tool is not a function, so it is left out.")]


def message(entry: Entry, role: str) -> Contents:
    if role.lower() not in ROLES:
        raise entry.at("role").node.bad_file(f"The role {role[:60]!r} is unknown.{suggestion(role, ROLES)}")
    # Gemini's SDKs give the instructions the user's role.
    entry = entry if entry.role == "system" else entry.by(ROLES[role.lower()])
    if entry.fields.get("executed_tools"):  # Groq's own tools.
        return [*entry.at("executed_tools").run_by_provider("This tool"), entry.without("executed_tools")]
    _refuse_unknown_body(entry)
    if entry.role == "tool" and "parts" not in entry.fields:
        failed = entry.fields.get("error")
        call_id = entry.text("tool_call_id", "call_id", "tool_use_id")
        return [entry.returned(entry.at("content"), call_id, failed=failed)]
    body = entry.at("parts") if entry.fields.get("parts") else entry.at("content", "refusal")
    said = spoken(body) or ([Said("user", "")] if entry.role == "user" else [])
    made = list(calls(entry))
    if entry.role == "assistant" and not made and _CALL_AS_TEXT.search(str(body.value)):
        said.append(entry.noted("This reply holds a call as text, which is not read. Add it to `calls`."))
    return [*entry.timed("timestamp", "created_at"), *said, *made, *_results_in_calls(entry)]


def spoken(content: Entry) -> list[Event]:
    """The events of a message's content, with the text of neighbouring parts joined."""
    events = sorted(content.events(), key=lambda event: not isinstance(event, Noted))
    return list(_joined(events))


def calls(entry: Entry) -> Iterator[Called]:
    for call in entry.at("tool_calls").items():
        if "custom" in call.fields:
            custom = call.at("custom")
            yield Called(call.text("id"), custom.node.name("name"), {"input": custom.at("input").value})
        else:
            function = call.at("function") if "function" in call.fields else call
            yield function.called(call.text("id"))
    # Some servers fill it with empty texts when there is no call.
    if any(entry.at("function_call").node.mapping().values()):
        yield entry.at("function_call").called("")


def _results_in_calls(entry: Entry) -> Iterator[Event]:
    for call in entry.at("tool_calls").items():
        if call.fields.keys() & {"result", "output"}:
            yield call.returned(call.at("result", "output"), call.text("id"))


def _oldest_first(items: list[Entry]) -> list[Entry]:
    """A database or an API may list the newest message first."""
    times = [
        time for item in items if "role" in item.fields for time in item.timed("timestamp", "created_at")
    ]
    clock = [time.now for time in times if isinstance(time, Timed)]
    is_reversed = len(clock) == len(items) and sorted(clock) != clock == sorted(clock, reverse=True)
    return items[::-1] if is_reversed else items


def _listed(entry: Entry) -> Contents:
    """Parts, messages or chats. A message may be a pair, such as ["user", "Hello"]."""
    items = _oldest_first(entry.items())
    chats: dict[str, list[Entry]] = {}
    for item in items:
        chats.setdefault(str(item.at(*_CHAT_ID).value or "") if "role" in item.fields else "", []).append(
            item
        )
    if len(chats) > 1 and "" not in chats:
        for messages in chats.values():
            yield Started(messages[0].node)
            yield from messages
        return
    for item in items:
        match item.value:
            case [str(role), content] if not entry.role:
                yield item.holding({"role": role, "content": content})
            case list() if not entry.role:
                yield from (Started(item.node), item)
            case _:
                yield item


def _reply(rest: Entry) -> Contents:
    """The response among the other keys of a request's record."""
    unknown = list(_unknown_calls(rest))
    if (contents := rest.contents()) is not None:
        yield from contents
    elif (response := rest.at("response", "output").by("assistant")).contents() is not None:
        yield response
    else:
        unknown += [name for name, value in rest.fields.items() if value and _REPLIES.search(name)]
    yield from (rest.at(name).unknown() for name in unknown)


def _refuse_unknown_body(entry: Entry) -> None:
    unknown = list(_unknown_calls(entry))
    if not entry.fields.get("tool_calls"):
        unknown += [
            name for name in entry.fields if name not in _BODY and entry.at(name).fields.get("tool_calls")
        ]
    if not any(name in entry.fields for name in _BODY):
        unknown += [
            name
            for name, value in entry.fields.items()
            if value and name not in ("role", "name", "id", "tool_call_id") and not _THOUGHTS.search(name)
        ]
    if unknown:
        raise entry.at(unknown[0]).node.bad_file(
            "No known format has this key in a message. Put words in `content` and calls in `tool_calls`."
        )


def _unknown_calls(entry: Entry) -> Iterator[str]:
    for name, value in entry.fields.items():
        if value and isinstance(value, list | dict) and name not in _BODY and _CALLS.search(name):
            yield name


def _joined(events: Iterable[Event]) -> Iterator[Event]:
    for role, run in groupby(events, lambda event: event.role if isinstance(event, Said) else None):
        if role:
            yield Said(role, "\n".join(each.text for each in run if isinstance(each, Said) and each.text))
        else:
            yield from run
