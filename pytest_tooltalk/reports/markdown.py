"""A short summary for a pull request or a job summary.

Text from files, users and models appears only as code, where GitHub makes no markup, link or mention.
"""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports import figures
from pytest_tooltalk.reports.failure import reasons, tolerated_false_replies, wrong_answers
from pytest_tooltalk.reports.figures import STAND_IN, counted, percent, span
from pytest_tooltalk.reports.records import ConversationRecord, TurnRecord
from pytest_tooltalk.reports.report import Comparison, GateResult, Report, Run

# GitHub takes 65,536 characters in a comment. The rest is left for whatever a workflow adds.
MAX_BYTES = 60_000

_MOST_ROWS = 10
_MOST_ERRORS = 3
_CUT = "_The rest is left out, to fit GitHub's limit. The HTML report has all of it._"
# A backtick could end a code span or a fence, and a bar ends a table's cell even inside code.
_INERT = str.maketrans("`|", "'¦")


def report_markdown(report: Report) -> str:
    """At most MAX_BYTES of UTF-8. The verdict comes first, and only whole blocks are left out."""
    kept, room = [], MAX_BYTES - len(_CUT) - 1
    for block in _blocks(report):
        room -= len(block.encode()) + 2
        if room < 0:
            kept.append(_CUT)
            break
        kept.append(block)
    return "\n\n".join(kept) + "\n"


def _blocks(report: Report) -> Iterator[str]:
    verdict, runs = report["verdict"], report["runs"]
    yield f"## tooltalk: {figures.verdict_word(verdict)}"
    lines = [textwrap.fill(_inert(reason, 400), 100, subsequent_indent="  ") for reason in verdict["reasons"]]
    yield "\n".join(["```text", *lines[:_MOST_ROWS], "```"])
    yield from _more(len(lines) - _MOST_ROWS)
    if report["partial"] is not None:
        yield "**This run is partial.** Its scores cover only the conversations that ran."
    if shard := report["shard"]:
        yield f"**Shard {shard['index']} of {shard['count']}.** For the whole suite, use `tooltalk merge`."
    yield from (f"**Warning:** {_code(warning, 400)}" for warning in report.get("warnings", [])[:_MOST_ROWS])
    headings = (
        "Run",
        "Passed",
        "Errors",
        "Success (95% interval)",
        "Turns",
        "Precision",
        "Recall",
        "Bad actions",
    )
    yield from _table(headings, [_scores(run) for run in runs])
    for run in runs:
        details = list(_details(run))
        yield from [f"### {_title(run)}", *details] if details and len(runs) > 1 else details


def _title(run: Run) -> str:
    return _code(run["label"]) + (f" ({STAND_IN})" if run["stand_in"] else "")


def _scores(run: Run) -> list[str]:
    summary = run["summary"]
    return [
        _title(run),
        f"{summary['passed']:,} of {summary['conversations']:,}",
        f"{summary['errors']:,}",
        f"**{percent(summary['success_rate'])}** ({span(summary['success_interval'])})",
        percent(summary["turn_success_rate"]),
        percent(summary["precision"]),
        percent(summary["recall"]),
        percent(summary["incorrect_action_rate"]),
    ]


def _details(run: Run) -> Iterator[str]:
    """What failed comes first."""
    failed = [_mistake(record, turn, reasons(turn)) for record, turn in wrong_answers(run)]
    yield from _table(("Wrong answer", "Where", "Why"), failed)
    yield from _commonest(
        "**Errors**, which are not wrong answers:", figures.error_counts(run["conversations"])
    )
    yield from _commonest("**Skipped**, and not in the scores:", figures.skip_counts(run))
    false = [
        _mistake(record, turn, [warning["message"] for warning in turn["warnings"]])
        for record, turn in tolerated_false_replies(run)
    ]
    yield from _table(("False reply that failed no turn", "Where", "Why"), false)
    gates = sorted(run["gates"], key=lambda gate: gate["held"])
    yield from _table(("Gate", "Required", "Actual", "Result"), [_gate(gate) for gate in gates])
    if run["baseline"]:
        yield from _baseline(run["baseline"])
    if facts := list(_facts(run)):
        yield "\n".join(f"- {fact}" for fact in facts)


def _gate(gate: GateResult) -> list[str]:
    result = "held" if gate["held"] else "**missed**"
    return [
        _code(figures.gate_name(gate)),
        _code(figures.gate_required(gate)),
        figures.gate_actual(gate),
        result,
    ]


def _baseline(comparison: Comparison) -> Iterator[str]:
    yield f"**Baseline {'held' if comparison['held'] else 'missed'}:** {figures.comparison_text(comparison)}."
    groups = {
        "Newly failing": comparison["newly_failing"],
        "Newly passing": comparison["newly_passing"],
        "Edited since": comparison["edited"],
        "Not in this run": comparison["removed"],
        "Changed settings": list(comparison["settings"]),
    }
    broken = (each for each in comparison.get("regressions", ()) if each["finding"] == "broken")
    lines = [f"- **Broken:** {_code(figures.evidence(each), 160)}" for each in broken][:_MOST_ROWS]
    lines += [f"- {heading}: {_names(names)}" for heading, names in groups.items() if names]
    lines += [f"- Note: {_code(note, 300)}" for note in comparison["notes"][:_MOST_ROWS]]
    if lines:
        yield "\n".join(lines)


def _facts(run: Run) -> Iterator[str]:
    summary = run["summary"]
    if (live := summary["live"])["dialogues"]:
        requests = f"{percent(live['request_success_rate'])} of {counted(live['user_requests'], 'request')}"
        dialogues = f"{percent(live['dialogue_success_rate'])} of {counted(live['dialogues'], 'dialogue')}"
        yield f"Live: {requests} resolved, {dialogues} passed"
    if summary["repeats"] > 1:
        yield f"Passed in all {summary['repeats']} repeats: {percent(summary['pass_k'])}"
    if summary["flaky"]:
        yield f"Flaky: {_names(summary['flaky'])}"
    if summary["rated"]:
        yield f"Rubric: {figures.score(summary['rubric_mean'])} of 5"
    for kind, group in run.get("by_fault", {}).items():
        yield f"With the fault {_code(kind)}: {group['passed']:,} of {group['conversations']:,} passed"
    if refused := summary.get("refused_actions"):
        yield f"Refused actions: {refused:,}"
    if false_replies := summary.get("false_reply_rate"):
        yield f"False replies: {percent(false_replies)} of those checked"
    if advice := figures.unverified_text(run):
        yield advice


def _commonest(heading: str, messages: Counter[str]) -> Iterator[str]:
    if messages:
        yield heading
        commonest = messages.most_common(_MOST_ERRORS)
        yield "\n".join(
            f"- {counted(count, 'conversation')}: {_code(text, 240)}" for text, count in commonest
        )
        yield from _more(len(messages) - _MOST_ERRORS)


def _mistake(record: ConversationRecord, turn: TurnRecord, messages: Sequence[str]) -> list[str]:
    place = f"{record['file']}:{turn['line']}"
    return [_code(record["name"]), _code(place, 160), _code(next(iter(messages), ""), 200)]


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    if rows:
        lines = (headings, ["---"] * len(headings), *rows[:_MOST_ROWS])
        yield "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        yield from _more(len(rows) - _MOST_ROWS)


def _more(count: int) -> Iterator[str]:
    if count > 0:
        yield f"And {count:,} more."


def _names(ids: Sequence[str]) -> str:
    return figures.listed([_code(each.rpartition("::")[2]) for each in ids])


def _code(text: str, limit: int = 80) -> str:
    return f"`{_inert(text, limit) or ' '}`"


def _inert(text: str, limit: int) -> str:
    return one_line(text, limit).translate(_INERT)
