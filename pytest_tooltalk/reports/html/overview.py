"""What the page says about the whole report and about each run, above and in its list of conversations."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, Required, TypedDict

from pytest_tooltalk.reports import figures
from pytest_tooltalk.reports.failure import reasons, tolerated_false_replies, wrong_answers
from pytest_tooltalk.reports.figures import counted, listed, percent, score, seconds, span
from pytest_tooltalk.reports.html.chat import value_text
from pytest_tooltalk.reports.records import ConversationRecord, calls_of
from pytest_tooltalk.reports.report import Comparison, Decision, Interval, Report, Run, SkipRecord, Summary
from pytest_tooltalk.reports.summary import cost_of, has_error

_TOP_SCORE = 5
_WHISKERS = "Thin lines are 95% intervals."
_SIGNS = {
    "newly failing": "Passed more often in the baseline. Unless the test was edited, suspect the assistant.",
    "newly passing": "Passed less often in the baseline.",
    "edited": "The test changed since the baseline. Check the edit before blaming the assistant.",
    "added": "Not in the baseline, so it may never have passed.",
    "not compared": "One side has only errors.",
    "fails in every run": "No run in this report passes it. It is hard, or the test is unfair.",
    "flaky": "Both passed and failed over the repeats. Compare a pass with a failure.",
}
_FINDINGS = {
    "broken": ("failed", "confirmed break"),
    "unfinished": ("error", "perhaps broken"),
    "cleared": ("passed", "cleared as noise"),
}


class Item(NamedTuple):
    """An entry of a card. `link` holds fields of the page's address, such as {"sign": "flaky"}."""

    label: str
    text: str
    link: Mapping[str, str | int] | None = None
    badge: tuple[str, str] | None = None
    """A status, and the word for it."""


class Bar(NamedTuple):
    label: str
    share: float | None
    """Its length, from 0 to 1."""
    text: str
    detail: str = ""
    tone: str = "plain"
    interval: Interval | None = None


class Card(TypedDict, total=False):
    title: Required[str]
    status: str
    note: str
    bars: list[Bar]
    items: list[Item]
    filter: str
    """Choosing a bar lists the conversations that have its label under this filter."""
    list_all: dict[str, str]


class ListEntry(TypedDict):
    id: str
    name: str
    repeat: int
    summary: str
    turns: list[str]
    """The status of each."""
    filters: dict[str, list[str]]
    """What it is listed under. The first of `status` is its own."""
    clues: list[tuple[str, str]]
    """Signs, and what they mean."""


class ShownRun(TypedDict):
    label: str
    stand_in: str | None
    scores: list[tuple[str, str, str, str | None]]
    """A name, a figure, what it is a share of, and its interval."""
    cards: list[Card]
    charts: list[Card]
    costs: list[list[str]]
    settings: list[tuple[str, str]]
    entries: list[ListEntry]


class Overview(TypedDict):
    version: str
    word: str
    verdict: Decision
    caveats: list[str]
    models: Card
    runs: list[ShownRun]
    worst_run: int


def overview(report: Report) -> Overview:
    runs = report["runs"]
    models = [_success(figures.run_title(run), run["summary"]) for run in runs]
    return {
        "version": report["version"],
        "word": figures.verdict_word(report["verdict"]),
        "verdict": report["verdict"],
        "caveats": list(_caveats(report)),
        "models": Card(title="Models side by side", note=f"Conversations passed. {_WHISKERS}", bars=models),
        "runs": [_run(run, runs) for run in runs],
        "worst_run": max(range(len(runs)), key=lambda index: _trouble(runs[index]), default=0),
    }


def _caveats(report: Report) -> Iterator[str]:
    if report["partial"] is not None:
        yield "This run is partial. Its scores cover only the conversations that ran."
    if shard := report["shard"]:
        yield f"This is shard {shard['index']} of {shard['count']}. For the whole suite, use tooltalk merge."
    if (facts := report.get("pytest")) and facts["deselected"]:
        yield f"Deselected, and not in these scores: {counted(facts['deselected'], 'conversation test')}."
    yield from report.get("warnings", ())


def _trouble(run: Run) -> tuple[bool, int]:
    checks = [gate["held"] for gate in run["gates"]] + ([run["baseline"]["held"]] if run["baseline"] else [])
    return not all(checks), run["summary"]["failed"] + run["summary"]["errors"]


def _run(run: Run, runs: Sequence[Run]) -> ShownRun:
    doubts = {"fails in every run": _failed_by_all(runs), "flaky": run["summary"]["flaky"]}
    baseline, changes = run["baseline"], _changes(run["baseline"])
    clues = defaultdict[str, list[tuple[str, str]]](list)
    for key, (_, sign), evidence in _regressions(baseline):
        clues[key].append((sign, evidence))
    for sign, ids in (changes | doubts).items():
        for key in ids:
            clues[key].append((sign, _SIGNS[sign]))
    cards = [_gates(run), *([_baseline(run, baseline)] if baseline else []), *_findings(run)]
    cards.append(Card(title="The assistant or the test?", items=_signs(doubts)))
    return {
        "label": run["label"],
        "stand_in": figures.STAND_IN if run["stand_in"] else None,
        "scores": list(_scores(run["summary"])) if run["conversations"] else [],
        "cards": [card for card in cards if card["items"] or "status" in card],
        "charts": [chart for chart in _charts(run, runs) if chart["bars"]],
        "costs": list(_costs(run)),
        "settings": [(name, value_text(value)) for name, value in run["settings"].items()],
        "entries": [
            *(_entry(record, clues[record["id"]]) for record in run["conversations"]),
            *map(_skipped, run.get("skips", ())),
        ],
    }


def _failed_by_all(runs: Sequence[Run]) -> list[str]:
    """The ids of conversations that each of several runs failed, and none passed."""

    def ids(status: str) -> list[set[str]]:
        return [{each["id"] for each in run["conversations"] if each["status"] == status} for run in runs]

    return sorted(set.intersection(*ids("failed")).difference(*ids("passed"))) if len(runs) > 1 else []


def _entry(record: ConversationRecord, clues: list[tuple[str, str]]) -> ListEntry:
    turns = record["turns"]
    calls = [call for turn in turns for call in calls_of(turn)]
    problems = [reason for turn in turns for reason in reasons(turn)] + [
        record["error"] or record["description"]
    ]
    seen = {
        "false reply": any(turn.get("warnings") for turn in turns),
        "unverified text": any(turn.get("unverified") for turn in turns),
        "handoff": any(call.get("handoff") for call in calls),
    }
    return {
        "id": record["id"],
        "name": record["name"],
        "repeat": record["repeat"] + 1,
        "summary": problems[0].strip().partition("\n")[0][:300],
        "turns": [turn["status"] for turn in turns],
        "filters": {
            "status": [record["status"], *["error"] * has_error(record)],
            "sign": [*dict(clues), *(sign for sign in seen if seen[sign])],
            "cause": list(dict.fromkeys(turn["cause"] for turn in turns if turn["cause"])),
            "fault": sorted({kind for call in calls if (kind := call.get("fault"))}),
            "plugin": record["plugins"],
            "tag": record["tags"],
        },
        "clues": clues,
    }


def _skipped(skip: SkipRecord) -> ListEntry:
    filters = {"status": ["skipped"], "plugin": skip["plugins"], "tag": skip["tags"]}
    name, repeat, reason = skip["name"], skip["repeat"] + 1, skip["reason"]
    return ListEntry(
        id=skip["id"], name=name, repeat=repeat, summary=reason, turns=[], filters=filters, clues=[]
    )


def _scores(summary: Summary) -> Iterator[tuple[str, str, str, str | None]]:
    def rate(
        name: str, share: float | None, of: str, ends: Interval | None = None
    ) -> tuple[str, str, str, str | None]:
        return name, percent(share), of, span(ends) if ends else None

    repeats, live = summary["repeats"], summary["live"]
    passed = f"{summary['passed']:,} of {summary['conversations']:,} {'repeats ' * (repeats > 1)}passed"
    yield rate("Conversations", summary["success_rate"], passed, summary["success_interval"])
    turns = f"of {counted(summary['turns'], 'turn')} passed"
    yield rate("Turns", summary["turn_success_rate"], turns, summary["turn_success_interval"])
    if repeats > 1:
        yield rate(f"pass^{repeats}", summary["pass_k"], "passed in every repeat", summary["pass_k_interval"])
    if live["dialogues"]:
        asked, held = f"of {live['user_requests']:,} resolved", f"of {live['dialogues']:,} passed"
        yield rate("Live requests", live["request_success_rate"], asked, live["request_success_interval"])
        yield rate("Live dialogues", live["dialogue_success_rate"], held, live["dialogue_success_interval"])
    yield rate("Precision", summary["precision"], "of the calls made were expected")
    yield rate("Recall", summary["recall"], "of the expected calls were made")
    yield rate("Incorrect actions", summary["incorrect_action_rate"], "of actions were wrong and took effect")
    if refused := summary.get("refused_actions"):
        yield "Refused actions", f"{refused:,}", "were attempted, and had no effect", None
    if (false := summary.get("false_reply_rate")) is not None:
        yield rate("False replies", false, "of the turns that were checked")
    if live["asked_first_rate"] is not None:
        yield rate("Asked first", live["asked_first_rate"], "of requests with withheld facts")
    if summary["rated"]:
        yield "Rubric", score(summary["rubric_mean"]), f"out of 5, over {summary['rated']:,} rated", None


def _findings(run: Run) -> Iterator[Card]:
    def card(status: str, title: str, note: str, items: Iterable[Item], /, **list_all: str) -> Card:
        return Card(status=status, title=title, note=note, items=list(items), list_all=list_all)

    def conversation(record: ConversationRecord, text: str) -> Item:
        link: dict[str, str | int] = {"conversation": record["id"], "repeat": record["repeat"] + 1}
        return Item(record["name"], text.partition("\n")[0], link)

    def commonest(messages: Counter[str]) -> list[Item]:
        return [Item(counted(count, "test"), message) for message, count in messages.most_common()]

    summary = run["summary"]
    if errors := figures.error_counts(run["conversations"]):
        note = (
            "Not wrong answers: an endpoint, agent, judge or simulator broke. They lower the success rates."
        )
        yield card("error", counted(errors.total(), "error"), note, commonest(errors), status="error")
    if wrong := [conversation(record, "\n".join(reasons(turn))) for record, turn in wrong_answers(run)]:
        note = f"In {counted(summary['failed'], 'repeat')} altogether." if summary["repeats"] > 1 else ""
        yield card("failed", f"{counted(len(wrong), 'conversation')} failed", note, wrong, status="failed")
    if skips := figures.skip_counts(run):
        yield card(
            "skipped",
            f"{skips.total():,} skipped",
            "They count in no score.",
            commonest(skips),
            status="skipped",
        )
    if false := [conversation(r, turn["warnings"][0]["message"]) for r, turn in tolerated_false_replies(run)]:
        title = f"{counted(len(false), 'conversation')} with a false reply"
        note = "This failed no turn. To fail it, add --tooltalk-replies=fail."
        yield card("warning", title, note, false, sign="false reply")
    if advice := figures.unverified_text(run):
        yield card("warning", "Unverified texts", advice, [], sign="unverified text")


def _gates(run: Run) -> Card:
    items = [
        Item(
            f"{figures.gate_name(gate)} {figures.gate_required(gate)}",
            f"Actual: {figures.gate_actual(gate)}. {gate['note'] or ''}",
            badge=("passed", "held") if gate["held"] else ("failed", "missed"),
        )
        for gate in run["gates"]
    ]
    return Card(title="Gates", items=items)


def _changes(comparison: Comparison | None) -> dict[str, list[str]]:
    if not comparison:
        return {}
    return {
        "newly failing": comparison["newly_failing"],
        "newly passing": comparison["newly_passing"],
        "edited": comparison["edited"],
        "added": comparison["added"],
        "not compared": comparison["unscored"],
    }


def _regressions(comparison: Comparison | None) -> Iterator[tuple[str, tuple[str, str], str]]:
    """The id, the badge and the evidence of each conversation that --tooltalk-confirm ran again."""
    for each in comparison.get("regressions", ()) if comparison else ():
        if each["finding"] in _FINDINGS:
            before = (
                f"Passed {each['passed_before']} of {counted(each['runs_before'], 'time')} in the baseline"
            )
            now = f"and {each['passed_now']} of {each['runs_now']} now, with the extra runs"
            yield each["id"], _FINDINGS[each["finding"]], f"{before}, {now}."


def _signs(signs: Mapping[str, list[str]]) -> list[Item]:
    """Counts conversations, however many repeats each has."""
    return [
        Item(f"{sign}: {counted(len(ids), 'conversation')}", f"{_names(ids)}. {_SIGNS[sign]}", {"sign": sign})
        for sign, ids in signs.items()
        if ids
    ]


def _names(ids: Sequence[str], limit: int = 5) -> str:
    return listed([key.rpartition("::")[2] for key in ids], limit)


def _baseline(run: Run, comparison: Comparison) -> Card:
    before, after, removed = comparison["before"], comparison["after"], comparison["removed"]
    items = [
        Item(_names([key]), why, {"conversation": key}, badge) for key, badge, why in _regressions(comparison)
    ]
    errors = figures.error_counts(run.get("extra_runs") or ())
    items += (Item(f"{counted(n, 'extra run')} broke", text) for text, n in errors.most_common(1))
    items += _signs(_changes(comparison))
    if removed:
        items.append(Item(f"not in this run: {counted(len(removed), 'conversation')}", _names(removed, 50)))
    for name, change in comparison["settings"].items():
        old, new = value_text(change["before"]), value_text(change["after"])
        items.append(Item(f"changed setting: {name}", f"{old} → {new}"))
    against = f"Against {comparison['label']}: {figures.comparison_text(comparison)}."
    bars = [Bar("baseline", before, percent(before), tone="muted"), Bar("now", after, percent(after))]
    return {
        "title": f"The baseline {'held' if comparison['held'] else 'was missed'}",
        "status": "passed" if comparison["held"] else "failed",
        "note": " ".join([against, *comparison["notes"]]),
        "bars": bars if comparison["pairs"] else [],
        "items": items,
    }


def _costs(run: Run) -> Iterator[list[str]]:
    extra = [spent for each in run.get("extra_runs") or () for spent in each["usage"].values()]
    for role, cost in (run["summary"]["roles"] | ({"extra runs": cost_of(extra)} if extra else {})).items():
        counts = (cost["requests"], cost["cached"], cost["tokens"])
        texts = (figures.UNDEFINED if count is None else f"{count:,}" for count in counts)
        yield [role, *texts, seconds(cost["latency_median"]), seconds(cost["latency_p95"])]


def _charts(run: Run, runs: Sequence[Run]) -> Iterator[Card]:
    summary, live = run["summary"], run["summary"]["live"]
    for name, groups in (
        ("fault", run.get("by_fault", {})),
        ("plugin", run["by_plugin"]),
        ("tag", run["by_tag"]),
    ):
        bars = sorted(map(_success, groups, groups.values()), key=lambda bar: bar.share or 0)
        yield Card(title=f"Success by {name}", note=f"Weakest first. {_WHISKERS}", bars=bars, filter=name)
    kinds = ", ".join(f"{count:,} {name}" for name, count in summary["categories"].items())
    most = max([1, *summary["causes"].values()])
    bars = [
        Bar(cause, count / most, f"{count:,}", tone="failed") for cause, count in summary["causes"].items()
    ]
    yield Card(title="Causes of failure", note=f"Failed turns: {kinds}.", bars=bars, filter="cause")
    bars = [Bar(f"request {n}", rate, percent(rate)) for n, rate in enumerate(live["by_position"], start=1)]
    yield Card(title="Success by request position", note="Requests resolved in live dialogues.", bars=bars)
    yield Card(
        title="Rubric against success", note="Mean score out of 5, by verdict.", bars=list(_rubric(run))
    )
    yield Card(
        title="Rank by success and by rubric", note="The two can disagree.", bars=list(_rankings(runs))
    )
    bars, drafts = [], live["drafts"]
    for kind, n in {"any defect": live["faulty_drafts"], **live["defects"]}.items() if drafts else ():
        bars.append(Bar(kind, n["before"] / drafts, f"{n['before']:,}", f"of {drafts:,} as drafted", "muted"))
        bars.append(Bar(kind, n["after"] / drafts, f"{n['after']:,}", "in the end"))
    yield Card(title="Defects of the simulated user", note="Turns with a defect.", bars=bars)


def _success(label: str, summary: Summary) -> Bar:
    rate, ends = summary["success_rate"], summary["success_interval"]
    detail = f"{summary['passed']:,}/{summary['conversations']:,}"
    detail += f", {counted(summary['errors'], 'error')}" if summary["errors"] else ""
    return Bar(label, rate, percent(rate), f"{detail} ({span(ends)})" if ends else detail, interval=ends)


def _rubric(run: Run) -> Iterator[Bar]:
    for criterion in run["summary"]["rubric"]:
        for status in ("passed", "failed"):
            rubrics = (each["rubric"] or {} for each in run["conversations"] if each["status"] == status)
            if scores := [rubric[criterion]["score"] for rubric in rubrics if criterion in rubric]:
                mean, detail = fmean(scores), f"{len(scores):,} {status}, lowest {min(scores)}"
                yield Bar(criterion, mean / _TOP_SCORE, score(mean), detail, status)


def _rankings(runs: Sequence[Run]) -> Iterator[Bar]:
    by_rubric = figures.ranked({figures.run_title(run): run["summary"]["rubric_mean"] for run in runs})
    by_success = figures.ranked({figures.run_title(run): run["summary"]["success_rate"] for run in runs})
    if len(by_rubric) > 1:
        yield from (
            Bar(label, rate, percent(rate), f"#{rank} by success") for rank, label, rate in by_success
        )
        for rank, label, mean in by_rubric:
            yield Bar(label, mean / _TOP_SCORE, score(mean), f"#{rank} by rubric", "muted")
