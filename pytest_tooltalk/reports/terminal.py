"""The summary at the end of a run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from plugins_sim.values import Json, json_text
from pytest_tooltalk.reports import figures
from pytest_tooltalk.reports.failure import tolerated_false_replies, wrong_answers
from pytest_tooltalk.reports.figures import STAND_IN, counted, percent, score, seconds, span
from pytest_tooltalk.reports.layout import WIDTH, Line, Tone, cut, fact, sentence, table
from pytest_tooltalk.reports.report import (
    Comparison,
    Cost,
    GateResult,
    Interval,
    LiveSummary,
    Report,
    Run,
    Summary,
)
from pytest_tooltalk.reports.summary import cost_of

__all__ = ["Line", "comparison_lines", "summary_lines"]

_BLANK = Line("")
_MOST_ROWS = 8
_MOST_GROUPS = 4
_SMALLEST_GROUP = 5
_MOST_ERRORS = 3
_COLUMNS = ("success", "95% interval", "turns", "precision", "recall", "incorrect")


def summary_lines(report: Report) -> list[Line]:
    """What failed in each run, its scores, then the verdict. Lines are printable and fit 100 columns."""
    runs = [run for run in report["runs"] if run["conversations"] or run["gates"] or run.get("skips")]
    blocks = [block for run in runs for block in _run_blocks(run)]
    if len(runs) > 1:
        blocks += [_side_by_side(runs), _rankings(runs)]
    return _spaced([*blocks, [*_caveats(report), *_verdict(report)]])


def comparison_lines(report: Report) -> list[Line]:
    """Only how each run stands against its baseline, then the verdict."""
    blocks = [[_title(run), *_baseline(run, run["baseline"])] for run in report["runs"] if run["baseline"]]
    return _spaced([*blocks, _verdict(report)])


def _spaced(blocks: Sequence[list[Line]]) -> list[Line]:
    return [line for block in blocks if block for line in (_BLANK, *block)][1:]


def _run_blocks(run: Run) -> list[list[Line]]:
    summary = run["summary"]
    blocks = [
        [*_failures(run), *_unchecked(run)],
        [*_headline(summary), *_live(summary["live"]), *_rubric(summary), *_costs(summary)],
        _breakdown(run),
        _gates(run["gates"]),
        list(_baseline(run, run["baseline"])) if run["baseline"] else [],
    ]
    first, *others = filter(None, blocks)
    return [[_title(run), *first], *others]


def _title(run: Run) -> Line:
    suffix = f" ({STAND_IN})" if run["stand_in"] else ""
    return Line(cut(run["label"], WIDTH - len(suffix)) + suffix, "bold")


def _headline(summary: Summary) -> Iterator[Line]:
    tally = f"{summary['passed']:,} of {summary['conversations']:,} passed"
    tally += f", {summary['failed']:,} failed" if summary["failed"] else ""
    tally += f", {counted(summary['errors'], 'error')}" if summary["errors"] else ""
    yield from _rate("conversations", summary["success_rate"], summary["success_interval"], tally, "bold")
    turns = _share(summary["turn_success_rate"], summary["turns"])
    yield from _rate(
        "turns", summary["turn_success_rate"], summary["turn_success_interval"], f"{turns} passed"
    )
    if (repeats := summary["repeats"]) > 1:
        every = f"passed in all {repeats} repeats"
        yield from _rate(f"pass^{repeats}", summary["pass_k"], summary["pass_k_interval"], every)
    calls = [
        f"precision {percent(summary['precision'])}",
        f"recall {percent(summary['recall'])}",
        f"incorrect action rate {percent(summary['incorrect_action_rate'])}",
    ]
    if refused := summary.get("refused_actions"):
        calls.append(counted(refused, "refused action"))
    yield from fact("calls", calls)
    if false_replies := summary.get("false_reply_rate"):
        yield from sentence("false replies", f"{percent(false_replies)} of those checked")


def _rate(
    label: str, rate: float | None, ends: Interval | None, detail: str, tone: Tone = "plain"
) -> list[Line]:
    bounds = f"(95% interval {span(ends)})" if ends else ""
    return fact(label, [f"{percent(rate):6} {bounds:27}", detail], tone, separator="")


def _share(rate: float | None, whole: int) -> str:
    return f"{round((rate or 0) * whole):,} of {whole:,}"


def _breakdown(run: Run) -> list[Line]:
    """Every kind of fault, and the tags and plugins that do worse than the whole and are not tiny."""
    overall = run["summary"]["success_rate"] or 0
    weak = [
        (name, group)
        for name, group in (*run["by_tag"].items(), *run["by_plugin"].items())
        if (group["success_rate"] or 0) < overall
        and group["conversations"] >= _SMALLEST_GROUP * group["repeats"]
    ]
    weak.sort(key=lambda item: item[1]["success_rate"] or 0)
    rows: list[Sequence[str]] = []
    headings = []
    for heading, groups in (("weakest", weak[:_MOST_GROUPS]), ("by fault", run.get("by_fault", {}).items())):
        if groups:
            headings.append(len(rows))
            rows += [(heading, "passed", *_COLUMNS), *(_scores(f"  {name}", group) for name, group in groups)]
    lines = table(rows) if rows else []
    return [Line(text, "bold" if index in headings else "plain") for index, text in enumerate(lines)]


def _scores(name: str, summary: Summary) -> list[str]:
    rates = (
        summary["turn_success_rate"],
        summary["precision"],
        summary["recall"],
        summary["incorrect_action_rate"],
    )
    passed = f"{summary['passed']}/{summary['conversations']}"
    return [
        name,
        passed,
        percent(summary["success_rate"]),
        span(summary["success_interval"]),
        *map(percent, rates),
    ]


def _failures(run: Run) -> Iterator[Line]:
    summary = run["summary"]
    failed = [f"{record['name']}: {turn['cause']}" for record, turn in wrong_answers(run)]
    yield from _ids("failed", failed, "bad")
    yield from fact("causes", [f"{count:,} {name}" for name, count in summary["causes"].items()])
    yield from fact("categories", [f"{count:,} {name}" for name, count in summary["categories"].items()])
    yield from _ids("flaky", summary["flaky"], "warn")
    yield from _commonest("errors", figures.error_counts(run["conversations"]))
    yield from _commonest("skipped", figures.skip_counts(run))


def _unchecked(run: Run) -> Iterator[Line]:
    """What passed, and perhaps should not have."""
    for index, (record, turn) in enumerate((tolerated := tolerated_false_replies(run))[:_MOST_ERRORS]):
        text = f"{record['name']}: {turn['warnings'][0]['message']}"
        yield from sentence("" if index else "false reply", cut(text, 240), "warn")
    if tolerated:
        count = counted(len(tolerated), "conversation")
        yield from sentence(
            "", f"This failed no turn, in {count}. To fail it, add --tooltalk-replies=fail.", "warn"
        )
    if advice := figures.unverified_text(run):
        yield from sentence("unverified", advice, "warn")


def _commonest(label: str, messages: Counter[str]) -> Iterator[Line]:
    for index, (message, count) in enumerate(messages.most_common(_MOST_ERRORS)):
        yield from sentence("" if index else label, f"{count:,} x {cut(message, 240)}", "warn")


def _live(live: LiveSummary) -> Iterator[Line]:
    if not live["dialogues"]:
        return
    rate, ends = live["request_success_rate"], live["request_success_interval"]
    yield from _rate("live requests", rate, ends, f"{_share(rate, live['user_requests'])} resolved")
    rate, ends = live["dialogue_success_rate"], live["dialogue_success_interval"]
    yield from _rate("live dialogues", rate, ends, f"{_share(rate, live['dialogues'])} passed")
    yield from fact("by position", [f"{n}: {percent(rate)}" for n, rate in enumerate(live["by_position"], 1)])
    if live["asked_first_rate"] is not None:
        yield from sentence(
            "asked first", f"{percent(live['asked_first_rate'])} of requests with withheld facts"
        )
    if live["drafts"]:
        faulty = live["faulty_drafts"]
        drafts = f"{faulty['before']:,} of {counted(live['drafts'], 'turn')} faulty as drafted"
        yield from fact("simulated user", [drafts, f"{faulty['after']:,} in the end"])
        yield from fact(
            "", [f"{kind} {n['before']:,} -> {n['after']:,}" for kind, n in live["defects"].items()]
        )


def _rubric(summary: Summary) -> Iterator[Line]:
    if summary["rated"]:
        overall = f"{score(summary['rubric_mean'])} of 5, over {counted(summary['rated'], 'conversation')}"
        yield from sentence("rubric", overall)
        yield from fact("", [f"{name} {score(mean)}" for name, mean in summary["rubric"].items()])


def _costs(summary: Summary) -> Iterator[Line]:
    if summary["requests"] or summary["cached"] or summary["tokens"]:
        yield from fact("cost", _cost(summary))
        if len(summary["roles"]) > 1:
            for role, cost in summary["roles"].items():
                yield from fact(f"  {cut(role, 14)}", _cost(cost))


def _cost(cost: Cost) -> list[str]:
    pieces = [] if cost["requests"] is None else [counted(cost["requests"], "request")]
    pieces += [f"{cost['cached']:,} from the cache"] if cost["cached"] else []
    pieces += [counted(cost["tokens"], "token")] if cost["tokens"] else []
    if cost["latency_median"] is not None:
        pieces += [f"latency median {seconds(cost['latency_median'])}", f"p95 {seconds(cost['latency_p95'])}"]
    return pieces


def _gates(gates: Sequence[GateResult]) -> list[Line]:
    if not gates:
        return []
    rows = [("gate", "required", "actual", "")]
    for gate in gates:
        name = f"  {figures.gate_name(gate)}"
        rows.append(
            (
                name,
                figures.gate_required(gate),
                figures.gate_actual(gate),
                "held" if gate["held"] else "MISSED",
            )
        )
    heading, *lines = table(rows)
    results = (Line(text, "good" if gate["held"] else "bad") for text, gate in zip(lines, gates, strict=True))
    return [Line(heading, "bold"), *results]


def _baseline(run: Run, comparison: Comparison) -> Iterator[Line]:
    tone: Tone = "good" if comparison["held"] else "bad"
    yield from sentence("baseline", figures.comparison_text(comparison), tone)
    findings: dict[str, Tone] = {"broken": "bad", "unfinished": "warn", "cleared": "good"}
    for finding, colour in findings.items():
        found = [
            figures.evidence(each) for each in comparison.get("regressions", ()) if each["finding"] == finding
        ]
        yield from _ids(finding, found, colour)
    if extra := run.get("extra_runs"):
        cost = cost_of([spent for each in extra for spent in each["usage"].values()])
        yield from fact("extra runs", [f"{len(extra):,} outside the scores", *_cost(cost)])
        yield from _commonest("", figures.error_counts(extra))
    yield from _ids("newly failing", comparison["newly_failing"], "bad")
    yield from _ids("newly passing", comparison["newly_passing"], "good")
    yield from _ids("edited since", comparison["edited"], "warn")
    yield from _ids("added since", comparison["added"], "warn")
    yield from _ids("not in this run", comparison["removed"], "warn")
    yield from _ids("unpaired errors", comparison["unscored"], "warn")
    changes = comparison["settings"].items()
    settings = [f"{name} {_value(change['before'])} -> {_value(change['after'])}" for name, change in changes]
    yield from fact("changed settings", settings, "warn")
    for note in comparison["notes"]:
        yield from sentence("note", note, "warn")


def _value(setting: Json) -> str:
    return cut(json_text(setting), 30)


def _ids(label: str, ids: Sequence[str], tone: Tone) -> list[Line]:
    more = [f"and {len(ids) - _MOST_ROWS:,} more"] if len(ids) > _MOST_ROWS else []
    return fact(label, [*ids[:_MOST_ROWS], *more], tone)


def _side_by_side(runs: Sequence[Run]) -> list[Line]:
    rows = [_scores(f"  {run['label']}{' *' if run['stand_in'] else ''}", run["summary"]) for run in runs]
    heading, *lines = table([("side by side", "passed", *_COLUMNS), *rows])
    footnote = [f"  * {STAND_IN}"] if any(run["stand_in"] for run in runs) else []
    return [Line(heading, "bold"), *map(Line, lines + footnote)]


def _rankings(runs: Sequence[Run]) -> list[Line]:
    """Both orders, because a rubric can rank models differently from task success."""
    if sum(bool(run["summary"]["rated"]) for run in runs) < 2:
        return []
    by_success = figures.ranked({run["label"]: run["summary"]["success_rate"] for run in runs})
    by_rubric = figures.ranked({run["label"]: run["summary"]["rubric_mean"] for run in runs})
    return [
        *fact("rank by success", [f"{rank}. {label} {percent(rate)}" for rank, label, rate in by_success]),
        *fact("rank by rubric", [f"{rank}. {label} {score(mean)}" for rank, label, mean in by_rubric]),
    ]


def _caveats(report: Report) -> Iterator[Line]:
    if (facts := report.get("pytest")) and facts["deselected"]:
        yield from sentence(
            "deselected", f"{counted(facts['deselected'], 'conversation test')}, not in these scores"
        )
    for warning in report.get("warnings", ()):
        yield from sentence("warning", warning, "warn")


def _verdict(report: Report) -> list[Line]:
    verdict, shard = report["verdict"], report["shard"]
    lines = []
    if shard:
        share = (
            f"{shard['index']} of {shard['count']}. For the scores of the whole suite, use `tooltalk merge`."
        )
        lines += sentence("shard", share, "warn")
    tone: Tone = "bad" if verdict["exit_code"] else "good"
    lines += sentence("verdict", figures.verdict_word(verdict), tone)
    for reason in verdict["reasons"]:
        lines += sentence("", reason, tone)
    return lines
