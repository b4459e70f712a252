"""Gates: conditions on summary figures, such as `calendar:success_rate>=0.8`."""

import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple, cast, get_args

from plugins_sim.validation import suggestion
from plugins_sim.values import Json
from pytest_tooltalk.core.transcript import DefectKind, Role
from pytest_tooltalk.core.verdict import Category, Cause
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.figures import is_rate
from pytest_tooltalk.reports.records import ConversationRecord
from pytest_tooltalk.reports.report import Cost, GateResult, Operator, Summary
from pytest_tooltalk.reports.summary import summarise

_TESTS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, ">": operator.gt, "<": operator.lt}
_CONDITION = re.compile(r"([^<>=!]+)(>=|<=|==|>|<) *(\d{1,15}(?:\.\d{0,20})?|\.\d{1,20}) *(%?)", re.ASCII)
# Figures whose names depend on the run: a rubric's criteria, and positions.
_OPEN_NAMES = re.compile(r"rubric\..+|live\.by_position\.[1-9]\d*")


class Gate(NamedTuple):
    text: str
    scope: str | None
    figure: str
    operator: Operator
    required: float

    def covers(self, record: ConversationRecord) -> bool:
        names = record["tags"] + record["plugins"]
        return self.scope is None or self.scope.casefold() in map(str.casefold, names)

    @property
    def limits_errors(self) -> bool:
        return self.figure == "errors" and self.operator in ("<=", "<", "==")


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


def judge_gates(
    gates: Sequence[Gate], records: Sequence[ConversationRecord], summary: Summary
) -> list[GateResult]:
    """Each gate's result for one run, whose overall summary is given."""
    results: list[GateResult] = []
    for gate in gates:
        scoped = summarise(list(filter(gate.covers, records))) if gate.scope else summary
        actual = _figures(scoped).get(gate.figure) if scoped["conversations"] else None
        results.append(
            {
                "gate": gate.text,
                "scope": gate.scope,
                "figure": gate.figure,
                "operator": gate.operator,
                "required": gate.required,
                "actual": actual,
                "held": actual is not None and _TESTS[gate.operator](actual, gate.required),
                "note": _why_undefined(gate, records, scoped) if actual is None else None,
            }
        )
    return results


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
    """Every figure by its dotted name. A cause, role or defect that never occurred counts as zero."""
    nothing = {name: None if name.startswith("latency") else 0 for name in Cost.__annotations__}
    live = summary["live"]
    complete = {
        **summary,
        "flaky": len(summary["flaky"]) if summary["repeats"] > 1 else None,
        "categories": dict.fromkeys(map(str, Category), 0) | summary["categories"],
        "causes": dict.fromkeys(map(str, Cause), 0) | summary["causes"],
        "roles": {**dict.fromkeys(get_args(Role), nothing), **summary["roles"]},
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


def _flattened(figures: Mapping[str, Json], prefix: str) -> Iterator[tuple[str, float | None]]:
    for key, value in figures.items():
        name = prefix + _slug(str(key))
        if isinstance(value, dict):
            yield from _flattened(value, f"{name}.")
        elif not name.endswith("_interval"):
            yield name, value


def _slug(name: str) -> str:
    return "_".join(name.casefold().split())


def _why_undefined(gate: Gate, records: Sequence[ConversationRecord], scoped: Summary) -> str:
    if gate.scope and not scoped["conversations"]:
        scopes = sorted({name for record in records for name in record["tags"] + record["plugins"]})
        return f"No conversation has the tag or plugin {gate.scope!r}.{suggestion(gate.scope, scopes)}"
    note = f"Nothing in this run defines {gate.figure}."
    if gate.figure.startswith("rubric."):
        return note + suggestion(gate.figure.removeprefix("rubric."), scoped["rubric"])
    return note
