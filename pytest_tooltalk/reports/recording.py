"""Writes down a transcript and its verdicts as the plain data of the JSON report."""

from collections.abc import Iterable

from plugins_sim.call import Call
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import Defect, Draft, TurnTranscript, Usage
from pytest_tooltalk.core.verdict import Counts, Verdict
from pytest_tooltalk.reports.records import (
    CallRecord,
    DefectRecord,
    DraftRecord,
    ExchangeRecord,
    Status,
    TurnRecord,
    UsageRecord,
)
from pytest_tooltalk.scoring.mistakes import is_action


def turn_record(
    scenario: Scenario, index: int, transcript: TurnTranscript, verdict: Verdict | None
) -> TurnRecord:
    """A turn cut short by an error finds nothing, but its calls count, so that no wrong action is hidden."""
    step = scenario.steps[index]
    status: Status = "failed" if verdict and verdict.mistakes else "passed"
    if transcript.error or verdict is None:
        required = sum(not truth.spec.optional for truth in step.answers[0])
        made = (verdict.counts if verdict else Counts())._replace(expected=required, found=0)
        useful = verdict.useful if verdict else frozenset()
        status, verdict = "error", Verdict(step.answers[0], frozenset(), useful, (), made)
    counts = verdict.counts
    return {
        "line": step.turn.line,
        "status": status,
        "error": transcript.error,
        "expected": [
            {
                "tool": t.call.tool,
                "args": t.call.args,
                "optional": t.spec.optional,
                "found": i in verdict.found,
            }
            for i, t in enumerate(verdict.answer)
        ],
        "expected_reply": step.turn.assistant,
        "exchanges": _exchanges(scenario, transcript, verdict),
        "mistakes": [
            {
                "cause": m.cause.value,
                "message": m.message,
                "expected": m.expected,
                "call": m.call,
                "argument": m.argument,
            }
            for m in verdict.mistakes
        ],
        "category": verdict.category.value if verdict.category else None,
        "cause": verdict.cause.value if verdict.cause else None,
        "counts": {
            "calls": counts.calls,
            "useful": counts.useful,
            "expected": counts.expected,
            "found": counts.found,
            "actions": counts.actions,
            "incorrect": counts.incorrect,
        },
        "asked_first": transcript.asked_first,
        "notes": list(dict.fromkeys(note for exchange in transcript.exchanges for note in exchange.notes)),
    }


def usage_records(meter: Iterable[Usage]) -> dict[str, UsageRecord]:
    roles: dict[str, UsageRecord] = {}
    for usage in sorted(meter):
        total = roles.setdefault(
            usage.role,
            {"requests": 0, "cached": 0, "prompt_tokens": 0, "completion_tokens": 0, "latencies": []},
        )
        total["requests"] += usage.requests
        total["cached"] += not usage.requests
        total["prompt_tokens"] += usage.prompt_tokens
        total["completion_tokens"] += usage.completion_tokens
        total["latencies"].append(round(usage.seconds, 4))
    return roles


def _exchanges(scenario: Scenario, transcript: TurnTranscript, verdict: Verdict) -> list[ExchangeRecord]:
    records: list[ExchangeRecord] = []
    first = 0
    for exchange in transcript.exchanges:
        calls = [
            _call(scenario, call, j in verdict.useful) for j, call in enumerate(exchange.calls, start=first)
        ]
        draft = _draft(exchange.draft) if exchange.draft else None
        records.append({"user": exchange.user, "calls": calls, "reply": exchange.reply, "draft": draft})
        first += len(calls)
    return records


def _call(scenario: Scenario, call: Call, matched: bool) -> CallRecord:
    return {
        "tool": call.tool,
        "args": call.given,
        "result": call.result,
        "error": call.error,
        "action": is_action(scenario.tools, call),
        "matched": matched,
        "changes": [{"path": list(c.path), "before": c.before, "after": c.after} for c in call.changes],
    }


def _draft(draft: Draft) -> DraftRecord:
    return {"text": draft.text, "defects": _defects(draft.defects), "remaining": _defects(draft.remaining)}


def _defects(defects: Iterable[Defect]) -> list[DefectRecord]:
    return [{"kind": defect.kind, "reason": defect.reason} for defect in defects]
