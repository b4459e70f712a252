"""One conversation, as the page shows it when it is opened."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, islice
from typing import TypeAlias, TypedDict

from plugins_sim.values import Json, json_text
from pytest_tooltalk.core.verdict import Cause
from pytest_tooltalk.reports.failure import reasons
from pytest_tooltalk.reports.records import (
    CallRecord,
    ConversationRecord,
    DraftRecord,
    ExpectedRecord,
    MistakeRecord,
    TurnRecord,
    calls_of,
)

ShownValue: TypeAlias = tuple[str | None, bool]
"""Its text, or None if it is absent, and whether it is marked as differing."""
ShownCall: TypeAlias = tuple[str, list[tuple[str, ShownValue]]]
"""A tool, and its arguments by name."""
ShownRow: TypeAlias = tuple[str, str, str, list[tuple[str, ShownValue, ShownValue]]]
"""A row of the world: its path, a status, a remark, and each field's name and two values."""


class CallPair(TypedDict, total=False):
    """A call beside what was expected of it. With nothing in `expected`, `instead` says why."""

    status: str
    remark: str
    expected: list[ShownCall]
    instead: str
    called: ShownCall
    notes: list[tuple[str, str]]
    result: str
    times: int


class ShownExchange(TypedDict):
    user: str
    draft: DraftRecord | None
    pairs: list[CallPair]
    reply: str


class ShownTurn(TypedDict):
    line: int
    status: str
    cause: str | None
    why: list[str]
    error: str | None
    exchanges: list[ShownExchange]
    false_replies: list[tuple[str, list[tuple[str, str]]]]
    """What each gets wrong, and the tools and results to hold it against."""
    expected_reply: str | None
    differences: list[ShownRow]
    changes: list[ShownRow]
    notes: list[str]


class Chat(TypedDict):
    description: str
    file: str
    live: bool
    error: str | None
    turns: list[ShownTurn]
    rubric: list[tuple[str, int, str]]
    rerun: str


def chat(record: ConversationRecord) -> Chat:
    return {
        "description": record["description"],
        "file": record["file"],
        "live": record["live"],
        "error": record["error"],
        "turns": list(map(_turn, record["turns"])),
        "rubric": [(name, each["score"], each["reason"]) for name, each in (record["rubric"] or {}).items()],
        "rerun": record["rerun"],
    }


def value_text(value: Json) -> str:
    """Text keeps its line breaks, and its quotes, which tell "1" from 1."""
    return f'"{value}"' if isinstance(value, str) else json_text(value)


def _turn(turn: TurnRecord) -> ShownTurn:
    calls, pairs = calls_of(turn), _pairs(turn)
    false = [m for m in (*turn["mistakes"], *turn.get("warnings", ())) if m["cause"] == Cause.FALSE_REPLY]
    as_expected = any(exchange["reply"] == turn["expected_reply"] for exchange in turn["exchanges"])
    # The last exchange also takes the expected calls that were never made.
    sizes = [*(len(exchange["calls"]) for exchange in turn["exchanges"][:-1]), None]
    return {
        "line": turn["line"],
        "status": turn["status"],
        "cause": f"{turn['cause']} ({turn['category']})" if turn["category"] else turn["cause"],
        "why": reasons(turn),
        "error": turn["error"],
        "exchanges": [
            ShownExchange(user=e["user"], draft=e["draft"], pairs=_joined(islice(pairs, n)), reply=e["reply"])
            for e, n in zip(turn["exchanges"], sizes, strict=False)
        ],
        "false_replies": [(m["message"], _results(calls, m["call"])) for m in false],
        "expected_reply": turn["expected_reply"] if turn["status"] == "failed" and not as_expected else None,
        "differences": list(_differences(turn)),
        "changes": [row for j, call in enumerate(calls) for row in _changes(call, _blame(turn, j))],
        "notes": turn["notes"],
    }


def _pairs(turn: TurnRecord) -> Iterator[CallPair]:
    """One for each call in order, then one for each expected call that has none."""
    calls, expected = calls_of(turn), turn["expected"]
    partners = [_partners(turn, i) for i in range(len(expected))]
    for j, call in enumerate(calls):
        own = [i for i, positions in enumerate(partners) if j in positions]
        blame = _blame(turn, j)
        marked = {mistake["argument"] for mistake in blame if mistake["argument"]}
        status, remark = _judgement(turn, call, [expected[i] for i in own], blame)
        unpaired = "The report does not say which" if call["matched"] else "No such call"
        yield CallPair(
            status=status,
            remark=remark,
            expected=[_call(expected[i], marked) for i in own if j == min(partners[i])],
            instead="The same as above" if own else unpaired,
            called=_call(call, marked),
            notes=list(_notes(turn, j, call, blame)),
            result="" if call["error"] else _result(call["result"]),
        )
    for i, each in enumerate(expected):
        if not partners[i]:
            causes = [mistake["cause"] for mistake in turn["mistakes"] if mistake["expected"] == i]
            status, remark = ("passed", "matched") if each["found"] else ("neutral", "not called")
            status, remark = ("failed", causes[0]) if causes else (status, remark)
            yield CallPair(status=status, remark=remark, expected=[_call(each, ())], notes=[], result="")


def _partners(turn: TurnRecord, i: int) -> list[int]:
    """The calls that the scorer paired with the expected call at `i`."""
    if (recorded := turn["expected"][i].get("calls")) is not None:
        return recorded
    # An older report names a pair only in a mistake. A match is certain too if its tool was matched once.
    tool = turn["expected"][i]["tool"]
    if [n for n, each in enumerate(turn["expected"]) if each["found"] and each["tool"] == tool] == [i]:
        return [j for j, call in enumerate(calls_of(turn)) if call["matched"] and call["tool"] == tool]
    return [m["call"] for m in turn["mistakes"] if m["expected"] == i and m["call"] is not None]


def _blame(turn: TurnRecord, j: int) -> list[MistakeRecord]:
    """The mistakes of the call at `j`. A false reply names a call too, but only as evidence."""
    return [m for m in turn["mistakes"] if m["call"] == j and m["cause"] != Cause.FALSE_REPLY]


def _judgement(
    turn: TurnRecord, call: CallRecord, expected: Sequence[ExpectedRecord], blame: Sequence[MistakeRecord]
) -> tuple[str, str]:
    """A status and a remark. No argument is called wrong unless the scorer names one."""
    if blame and blame[0]["expected"] is not None and not any(mistake["argument"] for mistake in blame):
        if call["error"] and isinstance(call["args"], dict) and not call["matched"]:
            return "failed", "did not succeed"
        if not call["matched"] and any(each["args"] == call["args"] for each in expected):
            return "failed", "another result"
    if blame:
        return "failed", ", ".join(dict.fromkeys(mistake["cause"] for mistake in blame))
    if turn["error"]:
        return "error", "not scored"
    if call["matched"]:
        return "passed", "same outcome" if any(e["tool"] != call["tool"] for e in expected) else "matched"
    if turn["cause"] == Cause.LOOP:
        return "failed", "part of the loop"
    if call["changes"] and any(mistake["cause"] == Cause.WRONG_OUTCOME for mistake in turn["mistakes"]):
        return "neutral", "judged by its outcome"
    return "neutral", "not counted as a mistake" if call["action"] or expected else "extra look-up"


def _notes(
    turn: TurnRecord, j: int, call: CallRecord, blame: Sequence[MistakeRecord]
) -> Iterator[tuple[str, str]]:
    if kind := call.get("fault"):
        yield f"Injected fault ({kind})", f"{call['error']}"
    elif call["error"]:
        yield "Refused", call["error"]
    elif call.get("handoff"):
        yield "Handoff", "Another agent takes over."
    rules = (Cause.MISSING_PREREQUISITE, Cause.MISSING_CONSENT, Cause.FORBIDDEN_CALL)
    yield from (("Broken rule", mistake["message"]) for mistake in blame if mistake["cause"] in rules)
    for text in (each["text"] for each in turn.get("unverified") or () if each["call"] == j):
        yield "Unverified text", f"{value_text(text)} passed on keywords or overlap alone."


def _joined(pairs: Iterator[CallPair]) -> list[CallPair]:
    """A call that is repeated at once is shown once, with each distinct result."""
    groups = (list(same) for _, same in groupby(pairs, key=lambda pair: pair | CallPair(result="")))
    return [
        same[0] | {"times": len(same), "result": "\n".join(dict.fromkeys(pair["result"] for pair in same))}
        for same in groups
    ]


def _call(call: ExpectedRecord | CallRecord, marked: Collection[str]) -> ShownCall:
    """Arguments that could not be read are shown as they came, with no name."""
    title = f"{call['tool'] or 'A call written as text'}{' (optional)' if call.get('optional') else ''}"
    if not isinstance(args := call["args"], dict):
        return title, [("", (args if isinstance(args, str) else value_text(args), False))]
    texts = {name: value_text(value) for name, value in args.items()}
    return title, [
        (name, (texts.get(name), name in marked)) for name in dict.fromkeys([*args, *sorted(marked)])
    ]


def _results(calls: Sequence[CallRecord], named: int | None) -> list[tuple[str, str]]:
    """Of the call that a false reply is about or, if the judge names none, of all the turn's calls."""
    return [(c["tool"], _result(c["result"])) for j, c in enumerate(calls) if named in (j, None)]


def _result(result: Json) -> str:
    """A line for each field, and for each row of a look-up."""
    if not (isinstance(result, dict) and result):
        return "" if result is None else value_text(result)
    return "\n".join(
        "\n- ".join([f"{name}:", *map(value_text, value)])
        if isinstance(value, list) and value
        else f"{name}: {value_text(value)}"
        for name, value in result.items()
    )


def _differences(turn: TurnRecord) -> Iterator[ShownRow]:
    values = [(each["path"], each["expected"], each["actual"]) for each in turn.get("differences", ())]
    for path, remark, fields in _rows(values, "should not be there", "is missing", "differs"):
        # Where a whole row is missing or extra, the remark says so, and no one field is to blame.
        mark = remark == "differs"
        yield path, "failed", remark, [(name, (want, mark), (got, mark)) for name, want, got in fields]


def _changes(call: CallRecord, blame: Sequence[MistakeRecord]) -> Iterator[ShownRow]:
    """What a wrong call changed is marked, and within it each field that holds a wrong argument."""
    args = call["args"] if isinstance(call["args"], dict) else {}
    wrong = [value_text(args[m["argument"]]) for m in blame if m["argument"] in args]
    values = [(change["path"], change["before"], change["after"]) for change in call["changes"]]
    for path, remark, fields in _rows(values, "added", "removed", "changed"):
        shown = [(name, (old, False), (new, new in wrong)) for name, old, new in fields]
        yield (path, "failed", f"wrongly {remark}", shown) if blame else (path, "neutral", remark, shown)


def _rows(
    values: Sequence[tuple[list[str], Json, Json]], only_second: str, only_first: str, in_both: str
) -> Iterator[tuple[str, str, list[tuple[str, str | None, str | None]]]]:
    """Groups two worlds' values by row: its path, which world has it, and the fields that differ."""
    rows = defaultdict[tuple[str, str], list[tuple[str, str | None, str | None]]](list)
    for path, first, second in values:
        is_row = None in (first, second) and dict in (type(first), type(second))
        row, field = (path, []) if is_row else (path[:-1], path[-1:])
        remark = in_both if not is_row else only_second if first is None else only_first
        one, other = dict(_leaves(field, first)), dict(_leaves(field, second))
        fields = ((name, one.get(name), other.get(name)) for name in one | other)
        rows[".".join(row), remark] += (each for each in fields if each[1] != each[2])
    return ((path, remark, fields) for (path, remark), fields in rows.items())


def _leaves(path: list[str], value: Json) -> Iterator[tuple[str, str]]:
    """Nested objects become dotted names, such as `items.0.price`."""
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        value = dict(enumerate(value))
    if isinstance(value, dict) and value:
        for key, member in value.items():
            yield from _leaves([*path, str(key)], member)
    elif value is not None:
        yield ".".join(path), value_text(value)
