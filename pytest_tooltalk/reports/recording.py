"""Writes down a run result as the plain data of the JSON report."""

from collections.abc import Iterable, Mapping
from itertools import count

from plugins_sim.call import Call
from plugins_sim.tool import Tool, is_action
from pytest_tooltalk.core.result import RunResult, TurnResult
from pytest_tooltalk.core.transcript import Defect, Draft, Usage
from pytest_tooltalk.core.verdict import Mistake
from pytest_tooltalk.reports.records import (
    CallRecord,
    ConversationRecord,
    DefectRecord,
    DraftRecord,
    MistakeRecord,
    TurnRecord,
    UsageRecord,
)


def conversation_record(result: RunResult, rerun: str = "") -> ConversationRecord:
    """`rerun` is the command that runs the conversation again."""
    scenario, conversation = result.scenario, result.scenario.conversation
    return {
        "id": result.id,
        "name": conversation.name,
        "repeat": result.repeat,
        "file": result.file,
        "digest": conversation.digest,
        "description": conversation.description,
        "live": conversation.live,
        "tags": list(conversation.tags),
        "plugins": scenario.groups,
        "status": result.status,
        "error": result.error,
        "turns": [_turn(scenario.tools, turn) for turn in result.turns],
        "usage": usage_records(result.usage),
        "rubric": None
        if result.ratings is None
        else {name: {"score": score, "reason": reason} for name, (score, reason) in result.ratings.items()},
        "rerun": rerun,
        "scoring": conversation.scoring,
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


def _turn(tools: Mapping[str, Tool], result: TurnResult) -> TurnRecord:
    step, transcript, verdict = result
    counts, positions = verdict.counts, count()
    return {
        "line": step.turn.line,
        "status": result.status,
        "error": verdict.error,
        "expected": [
            {
                "tool": expected.call.tool,
                "args": expected.call.args,
                "optional": expected.spec.optional,
                "found": i in verdict.found,
                "calls": list(verdict.pairs.get(i, ())),
            }
            for i, expected in enumerate(verdict.answer)
        ],
        "expected_reply": step.turn.assistant,
        "exchanges": [
            {
                "user": exchange.user,
                "calls": [_call(tools, call, next(positions) in verdict.useful) for call in exchange.calls],
                "reply": exchange.reply,
                "draft": _draft(exchange.draft) if exchange.draft else None,
            }
            for exchange in transcript.exchanges
        ],
        "mistakes": _mistakes(verdict.mistakes),
        "category": verdict.category.value if verdict.category else None,
        "cause": verdict.cause.value if verdict.cause else None,
        "counts": {
            "calls": counts.calls,
            "useful": counts.useful,
            "expected": counts.expected,
            "found": counts.found,
            "actions": counts.actions,
            "incorrect": counts.incorrect,
            "refused": counts.refused,
        },
        "asked_first": transcript.asked_first,
        "notes": [
            *dict.fromkeys(note for exchange in transcript.exchanges for note in exchange.notes),
            *verdict.notes,
        ],
        "differences": [
            {"path": list(path), "expected": expected, "actual": actual}
            for path, expected, actual in verdict.differences
        ],
        "false_reply": verdict.false_reply,
        "warnings": _mistakes(verdict.warnings),
        "unverified": None
        if verdict.unverified is None
        else [{"call": call, "text": text} for call, text in verdict.unverified],
    }


def _mistakes(mistakes: Iterable[Mistake]) -> list[MistakeRecord]:
    return [
        {"cause": cause.value, "message": message, "expected": expected, "call": call, "argument": argument}
        for cause, message, expected, call, argument in mistakes
    ]


def _call(tools: Mapping[str, Tool], call: Call, matched: bool) -> CallRecord:
    return {
        "tool": call.tool,
        "args": call.given,
        "result": call.result,
        "error": call.error,
        "action": is_action(tools, call),
        "matched": matched,
        "changes": [{"path": list(c.path), "before": c.before, "after": c.after} for c in call.changes],
        "fault": call.fault.kind if call.fault else None,
        "handoff": call.tool in tools and tools[call.tool].handoff,
    }


def _draft(draft: Draft) -> DraftRecord:
    return {"text": draft.text, "defects": _defects(draft.defects), "remaining": _defects(draft.remaining)}


def _defects(defects: Iterable[Defect]) -> list[DefectRecord]:
    return [{"kind": defect.kind, "reason": defect.reason} for defect in defects]
