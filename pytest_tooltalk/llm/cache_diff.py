"""Says how a request that the cache lacks differs from the nearest one that it holds."""

import json
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from plugins_sim.values import Object

_SPEAKERS = {"user": "from the user", "assistant": "from the assistant", "tool": "a tool's result"}


def explain_miss(request: Object, kept: Sequence[Object]) -> str:
    if not kept:
        return "it is missing or empty"
    nearest = min(kept, key=lambda other: _distance(request, other))
    changes = [*_setup_changes(request, nearest), *_message_changes(request["messages"], nearest["messages"])]
    return f"against the nearest entry, {'; '.join(changes) or 'nothing changed, but its file was missing'}"


def _distance(request: Object, other: Object) -> tuple[int, int]:
    """The dialogue comes first: a changed setting or system prompt leaves it as it was."""
    pairs = zip_longest(request["messages"], other["messages"])
    changed = [new or old for new, old in pairs if new != old]
    dialogue = sum(not message.startswith("system ") for message in changed)
    setup = sum(
        request[key] != other[key] for key in ("endpoint", "api", "model", "params", "tools", "repeat")
    )
    return dialogue + 2 * (request["asked"] != other["asked"]), len(changed) + setup


def _setup_changes(new: Object, old: Object) -> Iterator[str]:
    for key, name in (("model", "model"), ("endpoint", "endpoint"), ("api", "API")):
        if new[key] != old[key]:
            yield f"the {name} changed from {old[key]} to {new[key]}"
    for key in sorted(new["params"] | old["params"]):
        before, after = (
            json.dumps(params[key], sort_keys=True) if key in params else "unset"
            for params in (old["params"], new["params"])
        )
        if before != after:
            yield f"the parameter {key} changed from {before} to {after}"
    if new["tools"] != old["tools"]:
        before, after = old["tools"].split()[0], new["tools"].split()[0]
        how = "a name, description or schema" if before == after else f"{before} then, {after} now"
        yield f"the tools changed ({how})"
    if new["repeat"] != old["repeat"]:
        yield f"repeat {new['repeat'] + 1} was not recorded"


def _message_changes(new: list[str], old: list[str]) -> Iterator[str]:
    """The system prompt, and the first other difference. Whatever follows that may be its effect."""
    for number, (now, then) in enumerate(zip_longest(new, old), 1):
        if now == then:
            continue
        role = (now or then).split()[0]
        if then is None:
            yield f"the recording ends before message {number}"
        elif now is None:
            yield f"the recording goes on after message {number - 1}"
        elif role == "system":
            yield "the system prompt changed (it holds the place, time and user, or a persona or rubric)"
            continue
        else:
            yield f"message {number} ({_SPEAKERS.get(role, role)}) changed"
        return
