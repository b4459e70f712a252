"""The assistant that is only a model: ask it, run its calls, and ask again until it replies in words."""

import json
from functools import partial

from plugins_sim.values import json_text
from pytest_tooltalk.agents.turn import Agent, OpenTurn
from pytest_tooltalk.core.messages import Message
from pytest_tooltalk.llm.model import Completion, Model, ToolRequest
from pytest_tooltalk.llm.responses import commentary
from pytest_tooltalk.llm.unparsed_calls import leaked_beside, leaked_call

_RAISE_THE_CAP = "Raise the cap with --tooltalk-param, or give the server more context."
_LEAKED = (
    "The model wrote a call as text, and the server did not parse it. Check the server's tool-call parser "
    "(vLLM: --enable-auto-tool-choice and --tool-call-parser; llama.cpp: --jinja and the chat template)."
)
_UNPARSED = "The server could not parse the model's call, or refused it, and answered with an error."


def endpoint_agent(model: Model) -> Agent:
    return partial(_take_turn, model)


def _take_turn(model: Model, turn: OpenTurn) -> str:
    """The turn's limit on calls ends a model that never stops calling."""
    messages = list(turn.messages)
    while True:
        completion = model.complete(messages, turn.tools, meter=turn.meter, repeat=turn.repeat)
        said = [*commentary(completion.message), *([completion.text] if completion.calls else [])]
        turn.interim += filter(None, map(str.strip, said))
        if not completion.calls:
            return _finish(completion, turn)
        if completion.cut_off:
            _note(turn, f"A reply with calls was cut off at the token cap. {_RAISE_THE_CAP}")
        # Added together, so that a turn that is ended part-way leaves no call without its result.
        added = [completion.message, *(_result(call, turn) for call in completion.calls)]
        messages += added
        turn.trail += added


def _result(call: ToolRequest, turn: OpenTurn) -> Message:
    if _ends_early(call.arguments):
        _note(turn, "A call's arguments end early, so it was not run. A token cap may have cut them off.")
    result = turn.call(call.name, call.arguments)
    return {"role": "tool", "tool_call_id": call.id, "content": json_text(result)}


def _ends_early(arguments: str) -> bool:
    try:
        json.loads(arguments)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError):
            return error.msg.startswith("Unterminated") or error.pos >= len(arguments.rstrip()) > 0
    return False


def _finish(completion: Completion, turn: OpenTurn) -> str:
    # Looked for only now, because a model may announce a call in one message and make it in the next.
    leaks = [text for text in turn.interim if leaked_beside(text, turn.tools, turn.trail)]
    if last := leaked_call(completion.text, completion.message, turn.tools, turn.trail):
        leaks.append(last)
    for text in leaks:
        turn.leaked_call(text)
        _note(turn, _LEAKED)
    if completion.unparsed:
        turn.leaked_call(completion.unparsed)
        _note(turn, _UNPARSED)
    elif not (last or completion.text.strip()):
        _note(turn, "The model said nothing after its calls.")
    if completion.cut_off:
        _note(turn, f"The reply was cut off at the token cap. {_RAISE_THE_CAP}")
    # Several servers refuse a history that holds an empty reply.
    turn.trail.append(completion.message | {"content": completion.message.get("content") or "…"})
    return completion.text


def _note(turn: OpenTurn, note: str) -> None:
    if note not in turn.notes:
        turn.notes.append(note)
