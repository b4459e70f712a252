"""The text that explains a failed or broken conversation."""

from collections.abc import Iterable, Iterator, Sequence

from plugins_sim.values import Json, json_text
from pytest_tooltalk.core.verdict import Cause
from pytest_tooltalk.printable import one_line, printable
from pytest_tooltalk.reports.figures import counted
from pytest_tooltalk.reports.records import (
    CallRecord,
    ChangeRecord,
    ConversationRecord,
    DifferenceRecord,
    ExpectedRecord,
    TurnRecord,
    calls_of,
)
from pytest_tooltalk.reports.report import Run

_MOST_ROWS = 12
_ERROR = "error, not a wrong answer"


def failure_text(record: ConversationRecord) -> str:
    """Opens with the `file:line` of the first turn that went wrong, and ends with how to run it again."""
    shown = {
        number: turn
        for number, turn in enumerate(record["turns"], start=1)
        if turn["status"] != "passed" and turn["exchanges"]
    }
    blocks = ["\n".join(_turn(record, number, turn)) for number, turn in shown.items()]
    if record["error"] and not any(turn["error"] for turn in shown.values()):
        line = next((turn["line"] for turn in record["turns"] if turn["error"]), record["turns"][0]["line"])
        blocks.append("\n".join([f"{one_line(record['file'])}:{line}: {_ERROR}", *_error(record["error"])]))
    if record["rerun"]:
        blocks.append(f"Run it again: {one_line(record['rerun'], 2000)}")
    return "\n\n".join(blocks)


def reasons(turn: TurnRecord) -> list[str]:
    """The turn's mistakes, those of its main cause first: a loop explains the call that was never made."""
    mistakes = sorted(turn["mistakes"], key=lambda mistake: mistake["cause"] != turn["cause"])
    return list(dict.fromkeys(mistake["message"] for mistake in mistakes))


def wrong_answers(run: Run) -> list[tuple[ConversationRecord, TurnRecord]]:
    """One record of each conversation that failed, with its first wrong turn. Newly failing ones lead."""
    regressed = set(run["baseline"]["newly_failing"] if run["baseline"] else ())
    first: dict[str, tuple[ConversationRecord, TurnRecord]] = {}
    for record in run["conversations"]:
        for turn in record["turns"]:
            if record["status"] == turn["status"] == "failed":
                first.setdefault(record["id"], (record, turn))
    return [first[key] for key in sorted(first, key=lambda key: key not in regressed)]


def tolerated_false_replies(run: Run) -> list[tuple[ConversationRecord, TurnRecord]]:
    """One record of each conversation with a false reply that failed no turn, and the turn that has it."""
    turns = ((record, turn) for record in run["conversations"] for turn in record["turns"])
    return list({record["id"]: (record, turn) for record, turn in turns if turn.get("warnings")}.values())


def call_text(tool: str, args: Json) -> str:
    """A call as it would be written in code."""
    if not isinstance(args, dict):
        return f"{tool}({args})" if tool else str(args)
    return f"{tool}({', '.join(f'{name}={json_text(value)}' for name, value in args.items())})"


def change_text(change: ChangeRecord) -> str:
    path = ".".join(change["path"])
    if change["before"] is None:
        return f"+ {path} = {json_text(change['after'])}"
    if change["after"] is None:
        return f"- {path} = {json_text(change['before'])}"
    return f"~ {path}: {json_text(change['before'])} -> {json_text(change['after'])}"


def difference_text(difference: DifferenceRecord) -> str:
    path, expected, actual = ".".join(difference["path"]), difference["expected"], difference["actual"]
    if actual is None:
        return f"{path} is missing; expected {json_text(expected)}"
    if expected is None:
        return f"{path} is {json_text(actual)}; it should not be there"
    return f"{path} is {json_text(actual)}; expected {json_text(expected)}"


def _turn(record: ConversationRecord, number: int, turn: TurnRecord) -> Iterator[str]:
    wrong = turn["status"] == "failed"
    what = f"{turn['cause']} ({turn['category']})" if wrong else _ERROR
    unit = "request" if record["live"] else "turn"
    place = f"{one_line(record['file'])}:{turn['line']}"
    yield f"{place}: {unit} {number} of {len(record['turns'])}: {what}"
    calls = calls_of(turn)
    *asking, last = turn["exchanges"]
    for exchange in asking:
        yield from _rows("user", [exchange["user"]])
        yield from _rows("assistant", [exchange["reply"]])
    yield from _rows("user", [last["user"]])
    if not wrong:
        yield from _rows("called", map(_call, calls))
        yield from _rows("assistant", [last["reply"]] if last["reply"] else [])
        yield from _error(turn["error"] or "")
        if unmatched := turn["counts"]["incorrect"]:
            note = f"Before it, {counted(unmatched, 'action')} took effect and matched nothing expected."
            yield from _rows("note", [note])
        return
    blamed = {mistake["call"] for mistake in turn["mistakes"] if mistake["cause"] != Cause.FALSE_REPLY}
    marks = ("✗" if j in blamed else "✓" if call["matched"] else "·" for j, call in enumerate(calls))
    made = [f"{mark} {_call(call)}" for mark, call in zip(marks, calls, strict=True)]
    yield from _rows("expected", [_expected(each) for each in turn["expected"]] or ["no action"])
    yield from _rows("called", made or ["nothing"])
    yield from _rows("assistant", [last["reply"]] if last["reply"] else [])
    yield from _rows("but", _contradicted_results(turn, calls))
    yield from _rows("why", (line for reason in reasons(turn) for line in _lines_of(reason, turn)))
    if differences := turn.get("differences"):
        yield from _rows("world", map(difference_text, differences))
    elif changes := [change_text(change) for call in calls for change in call["changes"]]:
        yield from _rows("world", changes)
    elif not any(call["action"] and not call["error"] for call in calls):  # Its effect may not be on show.
        yield from _rows("world", ["unchanged"])
    yield from _rows("note", [*(warning["message"] for warning in turn.get("warnings", ())), *turn["notes"]])
    if turn["error"]:
        yield from _error(turn["error"])


def _lines_of(reason: str, turn: TurnRecord) -> list[str]:
    """A failed `assert` explains itself in several lines. Any other reason stays on one."""
    of_check = any(
        each["cause"] == Cause.FAILED_CHECK and each["message"] == reason for each in turn["mistakes"]
    )
    return reason.split("\n") if of_check else [reason]


def _contradicted_results(turn: TurnRecord, calls: Sequence[CallRecord]) -> list[str]:
    """What the tools answered to the calls that a false reply is about."""
    mistakes = (*turn["mistakes"], *turn.get("warnings", ()))
    about = {mistake["call"] for mistake in mistakes if mistake["cause"] == Cause.FALSE_REPLY}
    return [
        f"{call['tool']} answered {json_text(call['result'])}" for j, call in enumerate(calls) if j in about
    ]


def _expected(expected: ExpectedRecord) -> str:
    mark = "✓" if expected["found"] else "·" if expected["optional"] else "✗"
    text = f"{mark} {call_text(expected['tool'], expected['args'])}"
    return f"{text} (optional)" if expected["optional"] else text


def _call(call: CallRecord) -> str:
    text = call_text(call["tool"], call["args"])
    if kind := call.get("fault"):
        return f"{text} -> injected fault ({kind}): {call['error']}"
    if call["error"]:
        return f"{text} -> refused"
    return f"{text} -> handoff" if call.get("handoff") else text


def _error(error: str) -> Iterator[str]:
    """Keeps its lines, since it may be an agent's traceback."""
    return _rows("error", printable(error).splitlines(), most=80)


def _rows(label: str, texts: Iterable[str], most: int = _MOST_ROWS) -> Iterator[str]:
    rows = list(texts)
    if len(rows) > most + 1:
        rows[most // 2 : -most // 2] = [f"… {len(rows) - most} more"]
    for number, text in enumerate(rows):
        yield f"  {'' if number else label:<10} {one_line(text, 600)}"
