"""Gates: conditions on summary figures, such as `calendar:success_rate>=0.8`."""

import operator
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple, cast, get_args

from plugins_sim.validation import suggestion
from plugins_sim.values import Object
from pytest_tooltalk.core.transcript import DefectKind, Role
from pytest_tooltalk.core.verdict import Category, Cause
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.figures import has_model_judge, is_rate, names_of
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Cost, GateResult, Operator, SkipRecord, Summary
from pytest_tooltalk.reports.summary import Records, cost_of, summarise

_TESTS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, ">": operator.gt, "<": operator.lt}
_CONDITION = re.compile(r"([^<>=!]+)(>=|<=|==|>|<) *(\d{1,15}(?:\.\d{0,20})?|\.\d{1,20}) *(%?)", re.ASCII)
# Figures whose names depend on the run: a rubric's criteria, and positions.
_OPEN_NAMES = re.compile(r"rubric\..+|live\.by_position\.[1-9]\d*")
_HOW_TO_MEASURE = {
    "newly_failing": "It needs a baseline.",
    "flaky": "It needs --tooltalk-repeats.",
    "false_reply_rate": "No reply was checked.",
    "causes.false_reply": "It needs --tooltalk-replies=fail.",
    **dict.fromkeys(
        Cost.__annotations__, "The assistant reported no usage. An agent can, with turn.usage()."
    ),
}


class Gate(NamedTuple):
    text: str
    scope: str | None
    figure: str
    operator: Operator
    required: float

    @classmethod
    def of(cls, result: GateResult) -> "Gate":
        return cls(result["gate"], result["scope"], result["figure"], result["operator"], result["required"])

    def covers(self, record: ConversationRecord | SkipRecord) -> bool:
        names = record["tags"] + record["plugins"]
        return self.scope is None or self.scope.casefold() in map(str.casefold, names)

    def limits(self, figure: str) -> bool:
        """Whether it sets an upper limit on the figure, as `errors<=2` does on errors."""
        return self.figure == figure and self.operator in ("<=", "<", "==")


def parse_gate(text: str) -> Gate:
    """Reads [SCOPE:]FIGURE OPERATOR NUMBER, or raises BadOption."""
    scope, colon, condition = (part.strip() for part in text.rpartition(":"))
    try:
        found = _CONDITION.fullmatch(condition)
        if not found or (colon and not scope):
            raise ValueError(
                "Write [SCOPE:]FIGURE, one of >= <= > < ==, and a number, as in 'success_rate>=0.8'. "
                "Quote it in a shell, but not in an ini file, where each gate has its own line."
            )
        name, sign, number, percent = found.groups()
        figure = _figure_named(name)
        required = _required(figure, Decimal(number), bool(percent))
    except ValueError as error:
        raise BadOption(f"The gate {one_line(text, 100)!r} cannot be used. {error}") from None
    return Gate(text.strip(), scope or None, figure, cast(Operator, sign), required)


def judge_gate(
    gate: Gate,
    settings: Object,
    records: Records,
    skips: Sequence[SkipRecord],
    newly_failing: Collection[str] | None,
) -> GateResult:
    """The gate's result for one run. A figure that nothing measured misses it."""
    covered, skipped = list(filter(gate.covers, records)), list(filter(gate.covers, skips))
    summary = summarise(covered, skipped, newly_failing)
    actual = note = None
    if covered or (skipped and gate.figure == "skipped"):
        actual = _measured(summary, covered, settings).get(gate.figure)
    elif gate.scope and not skipped:
        scopes = sorted({name for record in records for name in record["tags"] + record["plugins"]})
        note = f"No conversation has the tag or plugin {gate.scope!r}.{suggestion(gate.scope, scopes)}"
    held = actual is not None and _TESTS[gate.operator](actual, gate.required)
    if actual is None:
        note = note or _why_undefined(gate.figure, summary)
    elif not held and (lowest := _rated_lowest(gate.figure, actual, covered)):
        note = f"Rated lowest: {names_of(lowest)}."
    return {
        "gate": gate.text,
        "scope": gate.scope,
        "figure": gate.figure,
        "operator": gate.operator,
        "required": gate.required,
        "actual": actual,
        "held": held,
        "note": note,
    }


def _figure_named(written: str) -> str:
    name = _slug(written).replace("pass^k", "pass_k")
    known = _figures(summarise([]))
    for candidate in (name, f"live.{name}"):
        if candidate in known or _OPEN_NAMES.fullmatch(candidate):
            return candidate
    examples = ["by_position.1", "rubric.clarity"]
    advice = suggestion(name, [*(figure.removeprefix("live.") for figure in known), *examples])
    advice = advice or " Common ones: success_rate, incorrect_action_rate, errors, tokens, latency_p95."
    raise ValueError(f"There is no figure {one_line(written.strip(), 100)!r}.{advice}")


def _required(figure: str, number: Decimal, percent: bool) -> float:
    """The float nearest to what was written. A rate is one division of integers, so equals stay equal."""
    if percent and not is_rate(figure):
        raise ValueError(f"{figure} is not a rate. Give a plain number.")
    value = number / 100 if percent else number
    if is_rate(figure) and value > 1:
        advice = f" Write {number / 100} or {number}%." if number <= 100 else ""
        raise ValueError(f"{figure} is a rate from 0 to 1.{advice}")
    if figure.startswith("rubric") and not 1 <= value <= 5:
        raise ValueError(f"{figure} is a score from 1 to 5.")
    return float(value)


def _figures(summary: Summary) -> dict[str, float | None]:
    """Every figure by its dotted name. A cause or a defect that never occurred counts as zero."""
    live = summary["live"]
    complete = {
        **summary,
        "flaky": len(summary["flaky"]) if summary["repeats"] > 1 else None,
        "categories": dict.fromkeys(map(str, Category), 0) | summary["categories"],
        "causes": dict.fromkeys(map(str, Cause), 0) | summary["causes"],
        "roles": dict.fromkeys(get_args(Role), cost_of([])) | summary["roles"],
        "rubric": {
            **{f"{name}.min": score for name, score in summary.get("rubric_min", {}).items()},
            **summary["rubric"],
        },
        "rubric_min": {},
        "live": {
            **live,
            "by_position": dict(enumerate(live["by_position"], 1)),
            "defects": {
                **{kind: {"before": 0, "after": 0} for kind in get_args(DefectKind)},
                **live["defects"],
            },
        },
    }
    return dict(_flattened(complete, ""))


def _measured(summary: Summary, records: Records, settings: Object) -> dict[str, float | None]:
    """The figures, without those that are low only because nothing looked."""
    figures = _figures(summary)
    # A total that lacks the assistant's share would pass any limit.
    unmeasured = [name for name in Cost.__annotations__ if figures[f"roles.assistant.{name}"] is None]
    if not summary["live"]["drafts"]:
        unmeasured += [name for name in figures if name.startswith(("live.defects.", "live.faulty_drafts."))]
    if summary.get("false_reply_rate") is None or any(
        turn.get("warnings") for record in records for turn in record["turns"]
    ):
        unmeasured.append("causes.false_reply")
    # A model that stood ready and was never needed did cost nothing.
    ready = ["judge"] * has_model_judge(settings) + ["fixer"] * bool(summary["live"]["drafts"])
    free = {
        f"roles.{role}.{name}": 0
        for role in ready
        for name in Cost.__annotations__
        if role not in summary["roles"] and not name.startswith("latency")
    }
    return figures | free | dict.fromkeys(unmeasured)


def _flattened(figures: Mapping[str, object], prefix: str) -> Iterator[tuple[str, float | None]]:
    for key, value in figures.items():
        name = prefix + _slug(str(key))
        if isinstance(value, dict):
            yield from _flattened(value, f"{name}.")
        elif not name.endswith("_interval") and isinstance(value, int | float | None):
            yield name, value


def _slug(name: str) -> str:
    return "_".join(name.casefold().split())


def _why_undefined(figure: str, summary: Summary) -> str:
    note = f"Nothing in this run defines {figure}."
    if figure.startswith("rubric."):
        return note + suggestion(figure.removeprefix("rubric.").removesuffix(".min"), summary["rubric"])
    return f"{note} {_HOW_TO_MEASURE[figure]}" if summary["turns"] and figure in _HOW_TO_MEASURE else note


def _rated_lowest(figure: str, lowest: float, records: Records) -> Records:
    """For `rubric.CRITERION.min`, the records that got that score."""
    return [
        record
        for record in records
        for name, rating in (record["rubric"] or {}).items()
        if figure == f"rubric.{_slug(name)}.min" and rating["score"] == lowest
    ]
