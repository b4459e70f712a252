"""The text that explains a failed or broken conversation."""

import json
from collections.abc import Iterable, Iterator

from plugins_sim.values import Json
from pytest_tooltalk.printable import one_line, printable
from pytest_tooltalk.reports.figures import counted
from pytest_tooltalk.reports.records import (
    CallRecord,
    ChangeRecord,
    ConversationRecord,
    ExpectedRecord,
    TurnRecord,
    calls_of,
)

_MOST_ROWS = 12
_ERROR = "error, not a wrong answer"


def failure_text(record: ConversationRecord) -> str:
    """Opens with the `file:line` of the first turn that went wrong, and ends with how to run it again."""
    blocks = [
        "\n".join(_turn(record, number, turn))
        for number, turn in enumerate(record["turns"], start=1)
        if turn["status"] == "failed" or (turn["status"] == "error" and turn["exchanges"])
    ]
    if record["error"] and not any(turn["error"] and turn["exchanges"] for turn in record["turns"]):
        line = next((turn["line"] for turn in record["turns"] if turn["error"]), record["turns"][0]["line"])
        blocks.append("\n".join([f"{one_line(record['file'])}:{line}: {_ERROR}", *_error(record["error"])]))
    if record["rerun"]:
        blocks.append(f"Run it again: {one_line(record['rerun'], 2000)}")
    return "\n\n".join(blocks)


def call_text(tool: str, args: Json) -> str:
    """A call as it would be written in code."""
    if not isinstance(args, dict):
        return f"{tool}({args})" if tool else str(args)
    return f"{tool}({', '.join(f'{name}={_value(value)}' for name, value in args.items())})"


def change_text(change: ChangeRecord) -> str:
    path = ".".join(change["path"])
    if change["before"] is None:
        return f"+ {path} = {_value(change['after'])}"
    if change["after"] is None:
        return f"- {path} = {_value(change['before'])}"
    return f"~ {path}: {_value(change['before'])} -> {_value(change['after'])}"


def _turn(record: ConversationRecord, number: int, turn: TurnRecord) -> Iterator[str]:
    what = _ERROR if turn["error"] else f"{turn['cause']} ({turn['category']})"
    unit = "request" if record["live"] else "turn"
    place = f"{one_line(record['file'])}:{turn['line']}"
    yield f"{place}: {unit} {number} of {len(record['turns'])}: {what}"
    calls = calls_of(turn)
    *asking, last = turn["exchanges"]
    for exchange in asking:
        yield from _rows("user", [exchange["user"]])
        yield from _rows("assistant", [exchange["reply"]])
    yield from _rows("user", [last["user"]])
    if turn["error"]:
        yield from _rows("called", (call_text(call["tool"], call["args"]) for call in calls))
        yield from _rows("assistant", [last["reply"]] if last["reply"] else [])
        yield from _error(turn["error"])
        if unmatched := turn["counts"]["incorrect"]:
            yield from _rows(
                "note",
                [f"Before it, {counted(unmatched, 'action')} took effect and matched nothing expected."],
            )
        return
    expected = [_expected(each) for each in turn["expected"]]
    blamed = {mistake["call"] for mistake in turn["mistakes"]}
    yield from _rows("expected", expected or ["no action"])
    yield from _rows("called", [_call(call, j in blamed) for j, call in enumerate(calls)] or ["nothing"])
    yield from _rows("assistant", [last["reply"]] if last["reply"] else [])
    yield from _rows("why", dict.fromkeys(mistake["message"] for mistake in turn["mistakes"]))
    yield from _rows("world", [change_text(c) for call in calls for c in call["changes"]] or ["unchanged"])
    yield from _rows("note", turn["notes"])


def _expected(expected: ExpectedRecord) -> str:
    mark = "✓" if expected["found"] else "·" if expected["optional"] else "✗"
    text = f"{mark} {call_text(expected['tool'], expected['args'])}"
    return f"{text} (optional)" if expected["optional"] else text


def _call(call: CallRecord, blamed: bool) -> str:
    mark = "✗" if blamed else "✓" if call["matched"] else "·"
    return f"{mark} {call_text(call['tool'], call['args'])}{' -> refused' if call['error'] else ''}"


def _error(error: str) -> Iterator[str]:
    """Keeps its lines, since it may be an agent's traceback."""
    return _rows("error", printable(error).splitlines(), most=80)


def _rows(label: str, texts: Iterable[str], most: int = _MOST_ROWS) -> Iterator[str]:
    rows = list(texts)
    if len(rows) > most + 1:
        rows[most // 2 : -most // 2] = [f"… {len(rows) - most} more"]
    for number, text in enumerate(rows):
        yield f"  {'' if number else label:<10} {one_line(text, 600)}"


def _value(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)
