"""Reads a model's reply as untrusted data, and puts it through the simulator, `check` and `audit`."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from plugins_sim.values import Json, json_text
from plugins_sim.world import ToolCrash
from pytest_tooltalk.conversation.scalars import Shape, typed
from pytest_tooltalk.conversation.writer import dump
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.documents.yaml_text import documents
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.evaluation.audit import Auditor
from pytest_tooltalk.importers.generation.briefs import Brief, TargetFolder
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.scoring.judges import local_judge

MAX_CHARACTERS = 30_000
MAX_DRAFT_CALLS = 25

_FENCED = re.compile(r"^```[^\n`]*\n(.*?)^```", re.MULTILINE | re.DOTALL)
_ABOUT = ("description", "location", "user")
# A model may echo these from the file that it was shown. Tags are markers, such as `critical` and `skip`.
_IGNORED = ("format", "tags", "now", "plugins", "tools")


class _Unusable(Exception):
    """A reply that is no draft. Its arguments tell the author why."""


@dataclass(frozen=True, slots=True)
class _DraftFile:
    stem: str
    """A name for its file that is safe on every system."""
    text: str
    user: str | None
    turns: Node


def _read_draft(reply: str, brief: Brief) -> _DraftFile:
    keys = _keys(reply)
    listing = "requests" if brief.live else "turns"
    allowed = ("name", *_ABOUT, listing)
    if extra := [key for key in keys if key not in (*allowed, *_IGNORED)]:
        raise _Unusable(f"The key {extra[0][:40]!r} is not allowed. Use only {', '.join(allowed)}.")
    if listing not in keys:
        raise _Unusable(f"There is no `{listing}` key.")
    if _has_pattern(keys[listing]):
        raise _Unusable("A `regex` rule is not allowed. Use `mentions` or `one_of`.")
    about = {key: _data(keys[key]) for key in _ABOUT if key in keys and not keys[key].null}
    tags = ["generated", "live"] if brief.live else ["generated"]
    text = dump({**about, "tags": tags, **brief.setting, listing: _data(keys[listing])})
    if len(text) > 2 * MAX_CHARACTERS:
        raise _Unusable("The conversation is too long with its aliases written out. Shorten it.")
    return _DraftFile(_stem(_text(keys.get("name"))), text, _text(keys.get("user")) or None, keys[listing])


def _keys(reply: str) -> dict[str, Node]:
    if len(reply) > MAX_CHARACTERS:
        raise _Unusable(f"The reply is over the limit of {MAX_CHARACTERS:,} characters. Shorten it.")
    text = unicodedata.normalize("NFC", reply.encode(errors="replace").decode()).replace("\r\n", "\n")
    try:
        found = list(islice(documents(max(_FENCED.findall(text), key=len, default=text), Path()), 2))
        problems = [problem for each in found for problem in (*each.problems, *each.traps)]
    except BadFile as error:
        problems = list(error.problems)
    if problems:
        raise _Unusable(*(f"Line {problem.line} of the YAML: {problem.message}" for problem in problems))
    if len(found) != 1 or not isinstance(keys := found[0].root.value, dict):
        raise _Unusable("The reply must hold exactly one conversation, as a YAML mapping.")
    return keys


def _has_pattern(node: Node, depth: int | None = None) -> bool:
    """Whether any rule has a `regex`, which could run for ever.

    `depth` is how many keys lie between `node` and a rule: 1 under `match`, 0 under `reply`, else None.
    """
    if isinstance(node.value, list):
        return any(_has_pattern(item, depth) for item in node.value)
    for key, item in node.value.items() if isinstance(node.value, dict) else ():
        if depth is not None:
            found = (depth <= 0 and key == "regex") or _has_pattern(item, depth - 1)
        else:
            found = key not in ("args", "returns") and _has_pattern(item, {"match": 1, "reply": 0}.get(key))
        if found:
            return True
    return False


def _data(node: Node) -> Json:
    """Like `Node.data`, but `1.10` keeps its zero until a tool's schema says that it is a number."""
    if isinstance(node.value, list):
        return [_data(item) for item in node.value]
    if isinstance(node.value, dict):
        return {key: item.data() if key == "returns" else _data(item) for key, item in node.value.items()}
    value = node.data()
    return node.value if isinstance(value, float) and repr(value) != node.value else value


def _text(node: Node | None) -> str:
    return node.value if node and isinstance(node.value, str) and not node.null else ""


def _stem(name: str) -> str:
    stem = "_".join(re.findall("[a-z0-9]+", folded(name)))[:60].rstrip("_")
    # Windows reserves names of up to four characters, such as `nul` and `com1`.
    return stem if len(stem) > 4 else f"conversation_{stem}".rstrip("_")


class DraftProblem(NamedTuple):
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


@dataclass(frozen=True, slots=True)
class CheckedDraft:
    stage: str
    """Where it got to: `unreadable`, `check` or `audit`."""
    problems: tuple[DraftProblem, ...]
    stem: str = ""
    text: str = ""
    results: tuple[str, ...] = ()
    """Each simulated call of the ground truth, with its result."""
    scenario: Scenario | None = None
    """Set if there is no problem."""


def check_draft(reply: str, brief: Brief, target: TargetFolder) -> CheckedDraft:
    try:
        draft = _read_draft(reply, brief)
    except _Unusable as unusable:
        return CheckedDraft("unreadable", tuple(DraftProblem(None, why) for why in unusable.args))
    if sum(1 for _ in _calls(draft.turns)) > MAX_DRAFT_CALLS:
        return CheckedDraft(
            "unreadable", (DraftProblem(None, f"There are over {MAX_DRAFT_CALLS} calls. Shorten it."),)
        )
    results = tuple(_results(draft.turns, draft.user, target))
    try:
        scenario = target.load(draft.text)
    except BadFile as error:
        problems = tuple(DraftProblem(problem.line, problem.message) for problem in error.problems)
        return CheckedDraft("check", problems, draft.stem, draft.text, results)
    findings = Auditor(scenario, local_judge("lexical")).findings()
    # A warning counts too: nobody is there to judge whether it is a false alarm.
    audited = (
        DraftProblem(problem.line, problem.message) for problem in (*findings.holes, *findings.warnings)
    )
    problems = (*audited, *_shortcuts(scenario))
    return CheckedDraft("audit", problems, draft.stem, draft.text, results, None if problems else scenario)


def _shortcuts(scenario: Scenario) -> Iterator[DraftProblem]:
    """Ways to satisfy the simulator and the audit without writing a test."""
    expected_calls = [expected for step in scenario.steps for expected in step.expected_calls]
    for expected in expected_calls:
        if scenario.tools[expected.call.tool].simulated and expected.shown != expected.call.result:
            message = (
                "This is not the simulator's result. Remove `returns`, and write `error` only as `true`."
            )
            yield DraftProblem(expected.spec.line, message)
    if all(expected.spec.optional or expected.call.rejection for expected in expected_calls):
        yield DraftProblem(
            None, "No call is both required and successful. Ask for something that a tool can do."
        )
    if scenario.conversation.live and not any(step.turn.withheld for step in scenario.steps):
        yield DraftProblem(None, "Nothing is withheld. Move some details of the first request to `withheld`.")


def _results(turns: Node, user: str | None, target: TargetFolder) -> Iterator[str]:
    """Runs whatever calls can be made out, since a faulty draft needs the real ids most."""
    world = target.world(user)
    for call in _calls(turns):
        name = call.get("tool")
        tool = target.tools.get(name.value) if name and isinstance(name.value, str) else None
        if tool and tool.simulated:
            args = typed(call["args"], Shape.of(tool.parameters)) if "args" in call else {}
            with suppress(ToolCrash):  # Loading the draft reports it.
                yield f"{tool.name} {json_text(args)} -> {json_text(world.call(tool.name, args))}"


def _calls(turns: Node) -> Iterator[dict[str, Node]]:
    return (call for turn in _mappings(turns) for call in _mappings(turn.get("calls")))


def _mappings(node: Node | None) -> list[dict[str, Node]]:
    items = node.value if node and isinstance(node.value, list) else []
    return [item.value for item in items if isinstance(item.value, dict)]
