"""Google's Agent Development Kit: eval sets, the older test files, sessions and events."""

from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Started
from pytest_tooltalk.logs.formats.gemini import usage

_INVOCATION_KEYS = (
    *("user_content", "final_response", "intermediate_data", "app_details", "rubrics"),
    *("tool_uses", "tool_responses", "intermediate_responses", "invocation_events"),
)


def read(entry: Entry) -> Contents | None:
    match entry.fields:
        case {"eval_cases": list()}:
            return entry.at("eval_cases").items()
        case {"conversation": [{"user_content": _} | {"userContent": _}, *_]}:
            state = _state(entry.at("session_input"))
            return [Started(entry.node, entry.text("eval_id")), *state, entry.at("conversation")]
        case {"eval_id": _}:
            return [entry.noted("This case has no fixed conversation, so it is left out.")]
        case {"user_content": _}:
            return _invocation(entry)
        case {"name": _, "data": [{"query": _}, *_]}:
            state = _state(entry.at("initial_session"))
            return [Started(entry.node, entry.text("name")), *state, entry.at("data")]
        case {"query": _, "expected_tool_use": list()}:
            return _older_turn(entry)
        case {"events": [{"author": _}, *_]}:
            return [Started(entry.node), entry.at("events")]
        case {"author": str(), "partial": True}:
            return []
        case {"author": str(), "content": {"parts": _}} | {"author": str(), "actions": dict()}:
            return [*entry.timed("timestamp"), entry.at("content"), *usage(entry)]
    return None


def _invocation(entry: Entry) -> Contents:
    yield from entry.timed("creation_timestamp")
    yield entry.at("user_content").by("user")
    steps = entry.at("intermediate_data").by("assistant")
    for call in steps.at("tool_uses").items():
        yield call.called(call.text("id"))
    for result in steps.at("tool_responses").items():
        yield result.returned(result.at("response"), result.text("id"))
    for author_and_parts in steps.at("intermediate_responses").items():
        yield from author_and_parts.items()[1:]
    for event in steps.at("invocation_events").items():
        yield event.at("content")
    yield entry.at("final_response").by("assistant")
    for holder in (entry, steps):
        others = holder.without(*_INVOCATION_KEYS).fields
        yield from (
            holder.at(name).unknown() for name, it in others.items() if it and isinstance(it, list | dict)
        )


def _older_turn(entry: Entry) -> Contents:
    yield entry.by("user").said("query")
    for number, call in enumerate(entry.at("expected_tool_use").items(), 1):
        yield call.called(str(number))
        if "mock_tool_output" in call.fields:
            yield call.returned(call.at("mock_tool_output"), str(number))
    yield entry.at("expected_intermediate_agent_responses").by("assistant")
    yield entry.by("assistant").said("reference")


def _state(session: Entry) -> Contents:
    state = session.at("state")
    return [state.noted("The session's starting state is left out.")] if state.value else []
