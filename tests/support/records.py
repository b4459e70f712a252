"""Builders of records and reports. Keyword arguments replace fields."""

from pytest_tooltalk.reports.assemble import RunInput, assemble
from pytest_tooltalk.reports.gates import parse_gate

STATUSES = {"P": "passed", "F": "failed", "E": "error"}


def call(**fields):
    return {
        "tool": "AddAlarm",
        "args": {"time": "06:30:00"},
        "result": {"alarm_id": "a1"},
        "error": None,
        "action": True,
        "matched": True,
        "changes": [{"path": ["alarms", "a1"], "before": None, "after": {"time": "06:30:00"}}],
    } | fields


def exchange(**fields):
    return {"user": "Wake me at 6:30.", "calls": [call()], "reply": "Done.", "draft": None} | fields


def draft(before=(), after=()):
    """A model user's draft with these kinds of defect."""
    defects, remaining = ([{"kind": kind, "reason": "Why."} for kind in kinds] for kinds in (before, after))
    return {"text": "Wake me.", "defects": defects, "remaining": remaining}


def mistake(cause, **fields):
    return {"cause": cause, "message": "Why.", "expected": None, "call": None, "argument": None} | fields


def counts(**fields):
    return {"calls": 0, "useful": 0, "expected": 0, "found": 0, "actions": 0, "incorrect": 0} | fields


def turn(status="passed", **fields):
    """A turn that expects one action. A failed one gets its argument wrong."""
    expected = {
        "tool": "AddAlarm",
        "args": {"time": "06:30:00"},
        "optional": False,
        "found": status == "passed",
    }
    differs = {
        "cause": "wrong argument",
        "message": "time differs.",
        "expected": 0,
        "call": 0,
        "argument": "time",
    }
    passed = {
        "line": 3,
        "status": status,
        "error": None,
        "expected": [expected],
        "expected_reply": "Done.",
        "exchanges": [exchange()],
        "mistakes": [],
        "category": None,
        "cause": None,
        "counts": counts(calls=1, useful=1, expected=1, found=1, actions=1),
        "asked_first": None,
        "notes": [],
    }
    failed = {
        "exchanges": [exchange(calls=[call(args={"time": "18:30:00"}, matched=False)])],
        "mistakes": [differs],
        "category": "incorrect invocation",
        "cause": "wrong argument",
        "counts": counts(calls=1, expected=1, actions=1, incorrect=1),
    }
    error = {"error": "The endpoint answered 503.", "exchanges": [], "counts": counts(expected=1)}
    return passed | {"failed": failed, "error": error}.get(status, {}) | fields


def usage(**fields):
    return {
        "requests": 2,
        "cached": 0,
        "prompt_tokens": 100,
        "completion_tokens": 10,
        "latencies": [0.1, 0.2],
    } | fields


def rubric(**scores):
    return {name: {"score": score, "reason": "Why."} for name, score in scores.items()}


def record(name="wake", status="passed", **fields):
    file = fields.get("file", f"conversations/{name}.yaml")
    return {
        "id": f"{file}::{name}",
        "name": name,
        "repeat": 0,
        "file": file,
        "digest": f"{file} d1",
        "description": "Set an alarm.",
        "live": False,
        "tags": ["easy"],
        "plugins": ["alarm"],
        "status": status,
        "error": "The endpoint answered 503." if status == "error" else None,
        "turns": [turn(status)],
        "usage": {"assistant": usage()},
        "rubric": None,
        "rerun": f"pytest {file}",
    } | fields


def records(outcomes, prefix="c", **fields):
    """A record a letter: "PFE" is three conversations, and ["PF", "PP"] is two with two repeats each."""
    return [
        record(f"{prefix}{index:02}", STATUSES[letter], repeat=repeat, **fields)
        for index, letters in enumerate(outcomes)
        for repeat, letter in enumerate(letters)
    ]


def run_input(records, label="model", stand_in=False, **settings):
    return RunInput(label, {"model": label} | settings, stand_in, records)


def report(*runs, gates=(), **options):
    """Each run is a RunInput or a list of records. Gates are text, and `options` go to `assemble`."""
    inputs = [run if isinstance(run, RunInput) else run_input(run) for run in runs]
    return assemble(inputs, gates=[parse_gate(gate) for gate in gates], **options)


def shard(index, count, total=4, selected="s1"):
    return {"index": index, "count": count, "selected": selected, "total": total}


def full_report():
    """Every part filled: two runs, repeats, live dialogues, a rubric, gates, a baseline."""
    baseline = report(run_input(_suite(["PP"] * 7 + ["FF", "PP", "PP"], "PPP", 4), "old", temperature=0))
    steady = run_input(_suite(["PP"] * 6 + ["PF", "PP", "PE"], "PPF", 3), "large")
    sloppy = run_input(_suite(["FF"] * 6 + ["PF", "PP", "PP"], "PFF", 5), "sloppy", stand_in=True)
    gates = ["success_rate>=0.7", "alarm:incorrect_action_rate<=20%", "errors<=1"]
    return report(steady, sloppy, gates=gates, baseline=baseline)


def _suite(outcomes, requests, clarity):
    fixed = exchange(draft=draft(["leak"]))
    turns = [turn(STATUSES[letter], asked_first=letter == "P", exchanges=[fixed]) for letter in requests]
    dialogue = {
        "live": True,
        "tags": ["live"],
        "plugins": ["alarm", "calendar"],
        "turns": turns,
        "usage": {"assistant": usage(), "user": usage(requests=0, cached=2)},
        "rubric": rubric(clarity=clarity, efficiency=4),
    }
    status = "failed" if "F" in requests else "passed"
    return [*records(outcomes), *(record("plan", status, repeat=repeat, **dialogue) for repeat in range(2))]
