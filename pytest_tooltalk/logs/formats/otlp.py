"""Traces exported as OTLP JSON or by Jaeger, whose spans hold the messages of each request to a model.

The messages are in `gen_ai.input.messages` and `gen_ai.output.messages`, or spread over numbered attributes
such as `gen_ai.prompt.0.role` (OpenLLMetry) and `llm.input_messages.0.message.role` (OpenInference).
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from plugins_sim.values import Json, Object
from pytest_tooltalk.logs.entry import Contents, Entry
from pytest_tooltalk.logs.events import Called, Event, Offered, Returned, Said, Started
from pytest_tooltalk.logs.formats.chat_completions import spoken

_ROOTS = ("resource_spans", "resource_logs", "batches")
_INPUT = ("gen_ai.input.messages", "gen_ai.prompt", "llm.input_messages")
_OUTPUT = ("gen_ai.output.messages", "gen_ai.completion", "llm.output_messages")
_TOOLS = ("gen_ai.tool.definitions", "llm.request.functions", "llm.tools")
# Without these steps in their names, OpenInference's attributes have the shapes of Chat Completions.
_WRAPPERS = ("message", "message_content", "tool_call", "tool", "json_schema")
_MAX_STEPS = 10


def read(entry: Entry) -> Contents | None:
    # A collector writes one export a line, and the spans of a trace may be spread over several.
    exports = entry.items() if isinstance(entry.value, list) else [entry]
    if not exports or not all(map(_is_export, exports)):
        return None
    spans = [span for export in exports for span in _spans(export)]
    spans.sort(key=lambda span: span.text("start").zfill(20))
    named = {span.text("trace"): name for span in spans if (name := span.text("gen_ai.conversation.id"))}
    # An agent's span sums up the requests inside it. It is needed only if they hold no messages.
    detailed = {span.text("trace") for span in spans if _kind(span) == "request"}
    groups: defaultdict[str, _Chats] = defaultdict(_Chats)
    for span in spans:
        trace, kind = span.text("trace"), _kind(span)
        if kind == "tool":
            groups[named.get(trace, trace)].add_tool_run(span)
        elif kind == "request" or (kind == "agent" and trace not in detailed):
            groups[named.get(trace, trace)].add_request(span)
    if events := [event for group in groups.values() for chat in group.chats for event in chat.events]:
        return events
    raise entry.node.bad_file(
        "No span holds `gen_ai.input.messages`. Switch on the capture of message content where you trace."
    )


def _is_export(entry: Entry) -> bool:
    match entry.fields:
        case {"data": [{"spans": _, "traceID": _}, *_]}:
            return True
    return any(root in entry.fields for root in _ROOTS)


def _spans(export: Entry) -> Iterator[Entry]:
    """Each span as a mapping of its attributes and those of its events, and `trace`, `start` and `failed`."""
    for trace in export.at("data").items():
        for span in trace.at("spans").items():
            tags = {tag.text("key"): tag.at("value").value for tag in span.at("tags").items()}
            yield _span(span, tags, trace.text("traceID"), failed=tags.get("error") is True)
    for resource in export.at(*_ROOTS).items():
        for scope in resource.at("scope_spans", "scope_logs", "instrumentation_library_spans").items():
            for span in scope.at("spans", "log_records").items():
                attributes: Object = {}
                for holder in (*span.at("events").items(), span):
                    attributes |= _mapping(holder.at("attributes"))
                failed = span.at("status").text("code") in ("2", "STATUS_CODE_ERROR")
                yield _span(span, attributes, span.text("trace_id"), failed=failed)


def _span(span: Entry, attributes: Object, trace: str, *, failed: bool) -> Entry:
    for prefix in (*_INPUT, *_OUTPUT, *_TOOLS):
        attributes[prefix] = _numbered(span.holding(attributes), prefix) or attributes.get(prefix)
    start = span.text("start_time_unix_nano", "time_unix_nano", "start_time")
    return span.holding(attributes | {"trace": trace, "start": start, "failed": failed})


def _mapping(pairs: Entry) -> Object:
    return {pair.text("key"): _value(pair.at("value")) for pair in pairs.items()}


def _value(typed: Entry) -> Json:
    match typed.fields:
        case {"array_value": _}:
            return [_value(item) for item in typed.at("array_value").at("values").items()]
        case {"kvlist_value": _}:
            return _mapping(typed.at("kvlist_value").at("values"))
        case {"int_value": _}:
            return typed.at("int_value").parsed().value
    return next(iter(typed.fields.values()), None)


def _numbered(span: Entry, prefix: str) -> Json:
    """`{"PREFIX.0.role": "user"}` as `[{"role": "user"}]`."""
    rows = []
    for key, value in span.value.items():
        if key.startswith(f"{prefix}.") and (rest := key.removeprefix(f"{prefix}."))[:1].isdecimal():
            # Content in blocks is written as JSON text.
            in_blocks = isinstance(value, str) and value.startswith('[{"') and '"type"' in value
            steps = [step for step in rest.split(".", _MAX_STEPS) if step not in _WRAPPERS]
            rows.append((steps, span.holding(value).parsed().value if in_blocks else value))
    return _nested(rows)


def _nested(rows: list[tuple[list[str], Json]]) -> Json:
    groups = defaultdict(list)
    for steps, value in rows:
        if not steps:
            return value
        groups["content" if steps[0] == "contents" else steps[0]].append((steps[1:], value))
    if all(map(str.isdecimal, groups)):
        return [_nested(groups[step]) for step in sorted(groups, key=lambda step: step.zfill(9))]
    return {step: _nested(group) for step, group in groups.items()}


def _kind(span: Entry) -> str:
    operation = span.text("gen_ai.operation.name")
    if operation == "execute_tool":
        return "tool"
    if operation == "embeddings" or not span.at(*_INPUT).value:
        return ""
    return "agent" if operation.startswith("invoke_") else "request"


@dataclass
class _TracedChat:
    events: list[Event]
    recent: Counter[str] = field(default_factory=Counter)
    """The events that the next request may repeat, by `_identity`."""


@dataclass
class _Chats:
    """The chats of one conversation id or trace. A sub-agent with a history of its own is another chat."""

    chats: list[_TracedChat] = field(default_factory=list)
    _latest: _TracedChat | None = None
    _traces: set[str] = field(default_factory=set)
    _by_ending: dict[str, _TracedChat] = field(default_factory=dict)
    """Each chat under the identity of its last message, which a request that continues it repeats."""
    _due: defaultdict[str, list[_TracedChat]] = field(default_factory=lambda: defaultdict(list))
    """By tool: the chats with a call whose own span has not come yet."""

    def add_request(self, span: Entry) -> None:
        sent = _messages(span.at(*_INPUT).by("user"))
        instructions = _messages(span.at("gen_ai.system_instructions").by("system"))
        events = [*instructions, *sent, *_messages(span.at(*_OUTPUT).by("assistant"))]
        identities = [_identity(span, event) for event in events]
        chat = self._latest = self._continued(span, sent, identities)
        for event, identity in zip(events, identities, strict=True):
            if chat.recent[identity] > 0:
                chat.recent[identity] -= 1
                continue
            chat.events.append(event)
            if isinstance(event, Called):
                self._due[event.name].append(chat)
        chat.recent = Counter(identities)
        if spoken_last := [each for each in identities if each.startswith(("user", "assistant"))]:
            self._by_ending[spoken_last[-1]] = chat
        self._traces.add(span.text("trace"))
        usage = span.spent(["gen_ai.usage.input_tokens"], ["gen_ai.usage.output_tokens"])
        chat.events += [*span.timed("start"), *_tools(span), *usage]

    def add_tool_run(self, span: Entry) -> None:
        name, call_id = span.text("gen_ai.tool.name"), span.text("gen_ai.tool.call.id")
        if not (name and self._latest):
            return
        events: list[Event] = []
        if self._due[name]:
            chat = self._due[name].pop()
        else:
            chat, arguments = self._latest, span.at("gen_ai.tool.call.arguments").value
            events.append(Called(call_id, name, arguments))
            if arguments is None:
                events.append(span.noted(f"The arguments of this {name} call are not in the trace."))
        if (result := span.at("gen_ai.tool.call.result")).value is not None or span.fields["failed"]:
            events.append(span.returned(result, call_id, failed=span.fields["failed"])._replace(name=name))
        chat.events += events
        chat.recent.update(_identity(span, event) for event in events)

    def _continued(self, span: Entry, sent: list[Event], identities: list[str]) -> _TracedChat:
        """The chat that a request belongs to."""
        roles = {_identity(span, event).partition(" ")[0] for event in sent}
        if self._latest and "user" not in roles:
            return self._latest
        if self.chats and "assistant" not in roles and span.text("trace") not in self._traces:
            # A later turn, whose history the provider keeps.
            self.chats[0].recent = Counter(each for each in identities if each.startswith("system"))
            return self.chats[0]
        for identity in reversed(identities):
            if chat := self._by_ending.pop(identity, None):
                return chat
        self.chats.append(_TracedChat([Started(span.node)]))
        return self.chats[-1]


def _messages(attribute: Entry) -> list[Event]:
    if not isinstance((parsed := attribute.parsed()).value, str | list):
        return spoken(parsed if parsed.fields.keys() & {"role", "messages"} else attribute)
    if isinstance(parsed.value, str) and parsed.value.startswith("[{"):
        raise attribute.node.bad_file("These messages are cut off. Raise the limit on an attribute's length.")
    return list(parsed.events())


def _tools(span: Entry) -> Iterator[Offered]:
    """The conventions allow a definition to be cut down to its name."""
    for listed in span.at(*_TOOLS).parsed().items():
        tool = listed.parsed()
        tool = tool.at("function") if "function" in tool.fields else tool
        if name := tool.text("name"):
            schema = tool.at("parameters", "input_schema").parsed().value
            function = {"name": name, "description": tool.text("description"), "parameters": schema}
            yield Offered(name, tool.holding(function).node if schema else None)


def _identity(span: Entry, event: Event) -> str:
    """A text that is the same wherever a message is repeated. Its first word is the speaker."""
    match event:
        case Said(role, text):
            return f"{role} {text}"
        case Called(_, name, arguments):
            return (
                f"assistant {name} {json.dumps(span.holding(arguments).parsed().value or {}, sort_keys=True)}"
            )
        case Returned():
            return f"tool {event.id or event.name}"
    return f"other {event[-1]}"
