"""One model-written chat in every format, and random damage for such logs."""

import copy
import json

ASK, REPLY, POLICY = "Cancel orders 6 and 7.", "Order 7 is cancelled.", "Be brief."
REFUSAL, DONE = "No such order", {"cancelled": 7}
SECONDS = 1772442000
SCHEMA = {"type": "object", "properties": {"order": {"type": "integer"}}, "required": ["order"]}
FUNCTION = {"name": "cancel", "description": "Cancels an order.", "parameters": SCHEMA}
CALLS = [("a", {"order": 6}), ("b", {"order": 7})]


def said(role, content):
    return {"role": role, "content": content}


def parts(role, *listed):
    return {"role": role, "parts": list(listed)}


def span(attributes, trace="t1", start=1, **more):
    texts = {key: it if isinstance(it, str) else json.dumps(it) for key, it in attributes.items()}
    listed = [{"key": key, "value": {"stringValue": text}} for key, text in texts.items()]
    nanoseconds = str(SECONDS * 10**9 + start)
    return {"traceId": trace, "startTimeUnixNano": nanoseconds, "attributes": listed, **more}


def export(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}


def flattened(prefix, value):
    if not isinstance(value, dict | list):
        return {prefix: value}
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return {key: it for step, item in pairs for key, it in flattened(f"{prefix}.{step}", item).items()}


CHAT = [
    said("system", POLICY),
    said("user", ASK),
    {
        "role": "assistant",
        "tool_calls": [
            {"id": i, "function": {"name": "cancel", "arguments": json.dumps(a)}} for i, a in CALLS
        ],
    },
    {"role": "tool", "tool_call_id": "b", "content": json.dumps(DONE)},
    {"role": "tool", "tool_call_id": "a", "content": json.dumps({"error": REFUSAL})},
]
GEMINI = [
    parts("user", {"text": ASK}),
    parts(
        "model",
        {"text": "Hmm.", "thought": True},
        *({"functionCall": {"name": "cancel", "args": a}, "thoughtSignature": "x"} for _, a in CALLS),
    ),
    parts(
        "user", *({"functionResponse": {"name": "cancel", "response": r}} for r in ({"error": REFUSAL}, DONE))
    ),
]
OTEL = [
    parts("user", {"type": "text", "content": ASK}),
    parts("assistant", *({"type": "tool_call", "id": i, "name": "cancel", "arguments": a} for i, a in CALLS)),
    parts(
        "tool",
        {"type": "tool_call_response", "id": "a", "response": {"error": REFUSAL}},
        {"type": "tool_call_response", "id": "b", "result": json.dumps(DONE)},
    ),
    parts("assistant", {"type": "reasoning", "content": "Hmm."}, {"type": "text", "content": REPLY}),
]
LANGCHAIN = [
    {"type": "human", "content": ASK},
    {"type": "ai", "content": "", "tool_calls": [{"id": i, "name": "cancel", "args": a} for i, a in CALLS]},
    {"type": "tool", "tool_call_id": "a", "content": REFUSAL, "status": "error"},
    {"type": "tool", "tool_call_id": "b", "content": json.dumps(DONE), "status": "success"},
    {"type": "ai", "content": [{"type": "text", "text": REPLY}]},
]
_TRACED = {
    "gen_ai.system_instructions": [{"type": "text", "content": POLICY}],
    "gen_ai.tool.definitions": [{"type": "function", **FUNCTION}],
}
_NUMBERED = flattened("gen_ai.prompt", CHAT) | flattened("gen_ai.completion", [said("assistant", REPLY)])

# These also hold the instructions and the tool's definition.
REQUESTS = {
    "chat completions": {
        "request": {"messages": CHAT, "tools": [{"type": "function", "function": FUNCTION}]},
        "response": {"choices": [{"message": said("assistant", REPLY)}], "created": SECONDS},
    },
    "responses": {
        "instructions": POLICY,
        "tools": [{"type": "function", **FUNCTION}],
        "input": [
            said("user", [{"type": "input_text", "text": ASK}]),
            {"type": "reasoning", "summary": []},
            *({"type": "function_call", "call_id": i, "name": "cancel", "arguments": a} for i, a in CALLS),
            {"type": "function_call_output", "call_id": "a", "output": json.dumps({"error": REFUSAL})},
            {"type": "function_call_output", "call_id": "b", "output": json.dumps(DONE)},
        ],
        "output": [{"type": "message", **said("assistant", [{"type": "output_text", "text": REPLY}])}],
    },
    "anthropic": {
        "system": [{"type": "text", "text": POLICY, "cache_control": {"type": "ephemeral"}}],
        "tools": [{"name": "cancel", "description": FUNCTION["description"], "input_schema": SCHEMA}],
        "messages": [
            said("user", ASK),
            said(
                "assistant",
                [
                    {"type": "thinking", "thinking": "Hmm.", "signature": "x"},
                    *({"type": "tool_use", "id": i, "name": "cancel", "input": a} for i, a in CALLS),
                ],
            ),
            said(
                "user",
                [
                    {"type": "tool_result", "tool_use_id": "a", "content": REFUSAL, "is_error": True},
                    {
                        "type": "tool_result",
                        "tool_use_id": "b",
                        "content": [{"type": "text", "text": json.dumps(DONE)}],
                    },
                ],
            ),
        ],
        "response": {"type": "message", **said("assistant", [{"type": "text", "text": REPLY}])},
    },
    "gemini": {
        "systemInstruction": {"role": "user", "parts": [{"text": POLICY}]},
        "tools": [{"functionDeclarations": [FUNCTION]}],
        "contents": GEMINI,
        "candidates": [{"content": parts("model", {"text": REPLY})}],
    },
    "gemini's sdk": {
        "config": {"system_instruction": POLICY, "tools": [{"function_declarations": [FUNCTION]}]},
        "contents": [*GEMINI, parts("model", {"text": REPLY, "function_call": None})],
    },
    "bedrock": {
        "system": [{"text": POLICY}, {"cachePoint": {"type": "default"}}],
        "toolConfig": {
            "tools": [
                {
                    "toolSpec": {
                        "name": "cancel",
                        "description": FUNCTION["description"],
                        "inputSchema": {"json": SCHEMA},
                    }
                }
            ]
        },
        "messages": [
            said("user", [{"text": ASK}]),
            said(
                "assistant", [{"toolUse": {"toolUseId": i, "name": "cancel", "input": a}} for i, a in CALLS]
            ),
            said(
                "user",
                [
                    {"toolResult": {"toolUseId": "a", "content": [{"text": REFUSAL}], "status": "error"}},
                    {"toolResult": {"toolUseId": "b", "content": [{"json": DONE}]}},
                ],
            ),
        ],
        "output": {"message": said("assistant", [{"text": REPLY}])},
    },
    "otlp": export(
        span(_TRACED | {"gen_ai.input.messages": OTEL[:3], "gen_ai.output.messages": OTEL[3:]}, start=3),
        span(_TRACED | {"gen_ai.input.messages": OTEL[:1], "gen_ai.output.messages": OTEL[1:2]}, start=2),
        span({"gen_ai.operation.name": "invoke_agent", "gen_ai.input.messages": ASK}),
    ),
    "openllmetry": export(
        span(_NUMBERED | flattened("llm.request.functions", [FUNCTION | {"parameters": json.dumps(SCHEMA)}]))
    ),
    "openinference": export(
        span(
            flattened("llm.input_messages", [{"message": each} for each in CHAT])
            | flattened(
                "llm.output_messages.0.message.contents.0.message_content", {"type": "text", "text": REPLY}
            )
            | {"llm.output_messages.0.message.role": "assistant"}
            | {"llm.tools.0.tool.json_schema": {"type": "function", "function": FUNCTION}}
        )
    ),
}
LOGS = REQUESTS | {
    "otel": OTEL,
    "jaeger": {
        "data": [
            {"traceID": "t", "spans": [{"tags": [{"key": k, "value": v} for k, v in _NUMBERED.items()]}]}
        ]
    },
    "langchain": LANGCHAIN,
    "langchain's dicts": [{"type": each["type"], "data": each} for each in LANGCHAIN],
    "pydantic ai": [
        {"kind": "request", "parts": [{"part_kind": "user-prompt", "content": ASK}]},
        {
            "kind": "response",
            "parts": [
                {"part_kind": "tool-call", "tool_name": "cancel", "tool_call_id": i, "args": a}
                for i, a in CALLS
            ],
        },
        {
            "kind": "request",
            "parts": [
                {"part_kind": "retry-prompt", "tool_name": "cancel", "tool_call_id": "a", "content": REFUSAL},
                {"part_kind": "tool-return", "tool_name": "cancel", "tool_call_id": "b", "content": DONE},
            ],
        },
        {"kind": "response", "parts": [{"part_kind": "text", "content": REPLY}]},
    ],
    "adk": {
        "evalCases": [
            {
                "evalId": "cancelling",
                "conversation": [
                    {
                        "userContent": {"parts": [{"text": ASK}]},
                        "intermediateData": {"invocationEvents": [{"content": each} for each in GEMINI[1:]]},
                        "finalResponse": {"parts": [{"text": REPLY}]},
                    }
                ],
            }
        ]
    },
    "adk's older tests": [
        {
            "query": ASK,
            "expected_tool_use": [
                {"tool_name": "cancel", "tool_input": {"order": 6}, "mock_tool_output": {"error": REFUSAL}},
                {"tool_name": "cancel", "tool_input": {"order": 7}, "mock_tool_output": DONE},
            ],
            "reference": REPLY,
        }
    ],
    "adk's session": {
        "events": [{"author": "a", "content": each} for each in (*GEMINI, parts("model", {"text": REPLY}))]
    },
    "report": {
        "format": 1,
        "runs": [
            {
                "conversations": [
                    {
                        "name": "cancelling",
                        "turns": [
                            {
                                "exchanges": [
                                    {
                                        "user": ASK,
                                        "calls": [
                                            {
                                                "tool": "cancel",
                                                "args": {"order": 6},
                                                "result": REFUSAL,
                                                "error": "!",
                                            },
                                            {
                                                "tool": "cancel",
                                                "args": {"order": 7},
                                                "result": DONE,
                                                "error": None,
                                            },
                                        ],
                                        "reply": REPLY,
                                    }
                                ]
                            }
                        ],
                    }
                ]
            }
        ],
    },
}

_ODD = [
    None,
    True,
    0,
    -1.5,
    10**30,
    "",
    " ",
    "no",
    "[{",
    "a\nb: #\x00\ud800",
    "é" * 300,
    [],
    {},
    [[]],
    [None],
]


def _places(value):
    """Every container in `value` with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def damaged(random, logs):
    """One of `logs` with a few values dropped, renamed, wrapped, or replaced by odd ones or another log's."""
    log = [json.loads(json.dumps(random.choice(logs)))]
    for _ in range(random.randint(1, 4)):
        holder, key = random.choice(list(_places(log)))
        donor, donated = random.choice(list(_places([random.choice(logs)])))
        match random.randrange(6):
            case 0 if holder is not log:
                del holder[key]
            case 1 if isinstance(holder, dict):
                holder[str(donated)] = holder.pop(key)
            case 2 if isinstance(holder, dict):
                holder[str(donated)] = copy.deepcopy(donor[donated])
            case 3:
                holder[key] = random.choice([[holder[key]], json.dumps(holder[key])])
            case 4:
                holder[key] = copy.deepcopy(donor[donated])
            case _:
                holder[key] = copy.deepcopy(random.choice(_ODD))
    return log[0]
