"""Labelled texts and replies, on which a judge's errors can be counted."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from plugins_sim.call import Call, Rejection
from plugins_sim.schema import object_schema
from plugins_sim.tool import Tool
from plugins_sim.validation import Flaw, Validator
from plugins_sim.values import DATETIME, Object, scalars
from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.text_question import Context, TextQuestion
from pytest_tooltalk.core.transcript import Dialogue, Exchange
from pytest_tooltalk.documents.source import line_of, read_data
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.language.values import parse_moment

BUNDLED = Path(__file__).with_suffix(".yaml")
MAX_BYTES = 4 * 2**20


def _mapping(*required: str, **properties: Object) -> Object:
    return object_schema(properties, [*required])


def _list(items: Object) -> Object:
    return {"type": "array", "items": items, "minItems": 1}


_TEXT, _FLAG = {"type": "string"}, {"type": "boolean"}
_CALL = _mapping("tool", tool=_TEXT, args={"type": "object"}, returns={}, error=_TEXT, lookup=_FLAG)
_CASE = _mapping(
    "turns",
    turns=_list(_mapping("user", user=_TEXT, calls={"type": "array", "items": _CALL}, assistant=_TEXT)),
    now=_TEXT,
    instructions=_TEXT,
    argument=_TEXT,
    title=_FLAG,
    criterion=_TEXT,
    right=_list(_TEXT),
    wrong=_list(_TEXT),
)


class Sample(NamedTuple):
    """One labelled text."""

    case: Object
    """Its entry in the file, which it shares with the other texts for the same situation."""
    number: int
    """The position of that entry."""
    text: str
    right: bool

    @property
    def subject(self) -> Literal["texts", "replies", "criteria"]:
        return "criteria" if "criterion" in self.case else "texts" if "argument" in self.case else "replies"

    def objection(self, judge: Judge) -> str | None:
        """Asks the judge as a run would. Raises Outage or RunStopped."""
        dialogue = self._dialogue()
        if self.subject == "criteria":
            return judge.criterion(self.case["criterion"], self.text, dialogue)
        if self.subject == "replies":
            return next((finding.message for finding in judge.reply(dialogue) if finding.false), None)
        *calls, _ = (call for exchange in dialogue.exchanges for call in exchange.calls)
        replies = [exchange.reply for exchange in dialogue.exchanges[:-1]]
        seen = scalars([[[call.args, call.result] for call in calls], replies])
        said = (exchange.user for exchange in dialogue.exchanges)
        context = Context(tuple(said), tuple(seen), dialogue.now, dialogue)
        others = dict(_last_arguments(self.case))
        reference = others.pop(self.case["argument"])
        question = TextQuestion(
            reference, self.text, context, self.case.get("title", False), (*scalars(others),)
        )
        return judge.text(question).objection

    def _dialogue(self) -> Dialogue:
        """The case, with the text in its place."""
        *earlier, last = turns = self.case["turns"]
        if argument := self.case.get("argument"):
            *calls, call = last["calls"]
            last = last | {"calls": [*calls, call | {"args": call["args"] | {argument: self.text}}]}
        else:
            last = last | {"assistant": self.text}
        exchanges = (
            Exchange(turn["user"], tuple(map(_call, turn.get("calls", ()))), turn.get("assistant", ""))
            for turn in (*earlier, last)
        )
        tools = {call["tool"]: _tool(call) for turn in turns for call in turn.get("calls", ())}
        now = _now(self.case)
        instructions = f"{self.case.get('instructions', '')}\n\nIt is now {now:%A}, {now}.".strip()
        return Dialogue(instructions, now, tools, tuple(exchanges))


def load_samples(path: Path) -> list[Sample]:
    """Raises BadFile."""
    cases = read_data(path, limit=MAX_BYTES)
    flaws = [*Validator(_list(_CASE)).flaws(cases)] or [
        Flaw((number, key), message) for number, case in enumerate(cases) for key, message in _flaws(case)
    ]
    if flaws:
        raise BadFile(Problem(path, line_of(path, keys), message) for keys, message in flaws)
    return [
        Sample(case, number, text, label == "right")
        for number, case in enumerate(cases)
        for label in ("right", "wrong")
        for text in case.get(label, ())
    ]


def _flaws(case: Object) -> Iterator[tuple[str, str]]:
    """What the schema cannot say, each with the key at fault."""
    if not case.keys() & {"right", "wrong"}:
        yield "turns", "This case has nothing to judge. Add a list of texts under `right` or `wrong`."
    if "argument" in case and not isinstance(_last_arguments(case).get(case["argument"]), str):
        yield (
            "argument",
            f"Give the last turn's last call one right text for {case['argument']!r} in its `args`.",
        )
    if "argument" not in case and "assistant" in case["turns"][-1]:
        yield (
            "turns",
            "The labelled texts are the last turn's reply. Move its `assistant` to `right` or `wrong`.",
        )
    try:
        _now(case)
    except ValueError as error:
        yield "now", f"Cannot read `now`: {error}."


def _now(case: Object) -> datetime:
    now = parse_moment(case.get("now", "2026-03-02 09:00:00"))
    if not isinstance(now, datetime):
        raise ValueError(f"write a date and a time, as {DATETIME}")
    return now


def _last_arguments(case: Object) -> Object:
    arguments: Object = (case["turns"][-1].get("calls") or [{}])[-1].get("args", {})
    return arguments


def _call(written: Object) -> Call:
    tool, args = written["tool"], written.get("args", {})
    if "error" in written:
        return Call(tool, args, args, {"error": written["error"]}, Rejection.REFUSED)
    return Call(tool, args, args, written.get("returns", {"status": "ok"}))


def _tool(written: Object) -> Tool:
    return Tool(written["tool"], "", {}, lambda world: None, not written.get("lookup"), ())
