"""Rewrites the failing turns of conversations to what the assistant did.

`propose` runs where a conversation was scored, and writes nothing. `apply` runs once, after all of them.
"""

import difflib
import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict

from plugins_sim.slots import free_texts
from plugins_sim.tool import is_action
from plugins_sim.values import Json
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.editing import YamlText, document_ranges
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.result import RunResult, TurnResult
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.verdict import Cause, Verdict
from pytest_tooltalk.errors import BadFile, Outage
from pytest_tooltalk.evaluation.conversation_run import with_settings
from pytest_tooltalk.files import shown_path, write_atomically
from pytest_tooltalk.importers.output import trial_file
from pytest_tooltalk.importers.rewriting import rewritten_turn
from pytest_tooltalk.printable import one_line, printable
from pytest_tooltalk.scoring.scorers import SCORERS, Judging

# What no ground truth can make right.
_NEVER = {
    Cause.LOOP,
    Cause.INVENTED_TOOL,
    Cause.MALFORMED_CALL,
    Cause.FORBIDDEN_CALL,
    Cause.MISSING_PREREQUISITE,
    Cause.MISSING_CONSENT,
    Cause.WRONG_RESULT,
    Cause.FALSE_REPLY,
}
_BOM = "\ufeff"


class Proposal(TypedDict):
    """What one run of a conversation would change. It is plain data, so that a worker can send it."""

    path: str
    name: str
    file_hash: str
    start: int
    end: int
    text: str
    """What is to stand between `start` and `end`. It is empty if nothing changes."""
    behaviour: str
    """The runs of a conversation must agree on this: which turns failed, and by what actions."""
    refusals: list[str]


class _NotUpdated(Exception):
    """The message says why."""


def propose(
    result: RunResult, loader: Loader, judge: Judge, settings: Settings, redact: Callable[[str], str]
) -> Proposal:
    """Call it for every run, passed or not, after the user's checks. Raises RunStopped if the judge does.

    Args:
        loader: The one that loaded the conversation.
        redact: Takes keys out of a text. A change that it would alter is not made.
    """
    conversation = result.scenario.conversation
    proposal = Proposal(
        path=str(conversation.path),
        name=conversation.name,
        file_hash="",
        start=0,
        end=0,
        text="",
        behaviour=_hash(json.dumps([_behaviour(result.scenario, turn) for turn in result.turns])),
        refusals=[],
    )
    try:
        if result.status != "passed":
            _Update(result, loader, judge, settings, redact).fill(proposal)
    except (_NotUpdated, BadFile, OSError) as why:
        proposal["refusals"].append(str(why))
    proposal["refusals"] = [redact(each) for each in proposal["refusals"]]
    return proposal


def apply(proposals: Iterable[Proposal]) -> list[str]:
    """Writes the changes on which all runs of a conversation agree. Returns the lines to print."""
    runs: defaultdict[tuple[str, str], list[Proposal]] = defaultdict(list)
    for proposal in proposals:
        runs[proposal["path"], proposal["name"]].append(proposal)
    by_file: defaultdict[Path, list[Proposal]] = defaultdict(list)
    refusals: list[str] = []
    for (path, name), own in sorted(runs.items()):
        reasons = list(dict.fromkeys(why for run in own for why in run["refusals"]))
        chosen = min(own, key=lambda run: (not run["text"], run["text"]))
        if chosen["text"] and len({(run["behaviour"], len(run["refusals"])) for run in own}) > 1:
            reasons.append("Its runs differ, so none of them can stand for the assistant.")
        elif chosen["text"]:
            by_file[Path(path)].append(chosen)
        refusals += [f"{shown_path(Path(path))}::{name}: {why}" for why in reasons]
    lines, count = [], 0
    for file, changes in by_file.items():
        try:
            lines += _write(file, changes)
            count += len(changes)
        except (_NotUpdated, OSError) as why:
            refusals.append(f"{shown_path(file)}: {why}")
    lines += [one_line(f"Not updated: {each}", 1000) for each in refusals]
    summary = f"Updated {count} conversation{'s' * (count != 1)}. Read the diff, then run the tests again."
    return [*lines, summary if count else "No conversation was updated."]


def _write(path: Path, changes: Sequence[Proposal]) -> list[str]:
    old = new = _read(path)
    if any(change["file_hash"] != _hash(old) for change in changes):
        raise _NotUpdated("The file changed during the run.")
    for change in sorted(changes, key=lambda change: -change["start"]):
        new = new[: change["start"]] + change["text"] + new[change["end"] :]
    write_atomically(path, new)
    shown = shown_path(path)
    return [
        *map(printable, difflib.unified_diff(old.splitlines(), new.splitlines(), shown, shown, lineterm=""))
    ]


def _read(path: Path) -> str:
    """The text with its own line ends and byte order mark."""
    try:
        return path.read_bytes().decode("utf-8")
    except UnicodeDecodeError:
        raise _NotUpdated("Only UTF-8 is rewritten. Save the file as that.") from None


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _behaviour(scenario: Scenario, turn: TurnResult) -> Json:
    """Free text is left out, since it differs from run to run."""
    if turn.status != "failed":
        return turn.status
    actions = []
    for call in turn.transcript.calls:
        if not call.rejection and (tool := scenario.tools.get(call.tool)) and is_action(scenario.tools, call):
            texts = list(free_texts(tool, call.args))
            args = {name: value for name, value in call.args.items() if value not in texts}
            actions.append(json.dumps([call.tool, args], sort_keys=True))
    return sorted(actions)


def _objection(turn: TurnResult) -> str | None:
    """Why what the assistant did in a turn must not become its ground truth."""
    if turn.verdict.error:
        return turn.verdict.error
    if any(call.fault for call in turn.transcript.calls) or any(
        c.spec.fault for c in turn.step.expected_calls
    ):
        return "It has an injected fault."
    mistakes = (*turn.verdict.mistakes, *turn.verdict.warnings)
    return next(
        (f"{each.cause.capitalize()}: {each.message}" for each in mistakes if each.cause in _NEVER), None
    )


@dataclass(frozen=True)
class _Update:
    result: RunResult
    loader: Loader
    judge: Judge
    settings: Settings
    redact: Callable[[str], str]

    def fill(self, proposal: Proposal) -> None:
        conversation = self.result.scenario.conversation
        position, whole = self._position(), _read(conversation.path)
        mark = len(whole) - len(whole.lstrip(_BOM))
        start, end = (mark + each for each in document_ranges(whole[mark:])[position])
        text = original = YamlText(whole[start:end])
        acceptable = list(self._acceptable(proposal["refusals"]))
        # The turns of a session or a dialogue build on each other, so they stand or fall together.
        for turns in [acceptable] if conversation.continuous and acceptable else [[i] for i in acceptable]:
            try:
                text = self._rewritten(text, turns)
            except (_NotUpdated, Outage) as why:
                proposal["refusals"].append(f"Turn {turns[0] + 1}: {why}")
        if text is not original:
            proposal.update({"file_hash": _hash(whole), "start": start, "end": end, "text": text.text})

    def _position(self) -> int:
        """The conversation's position in its file. Raises _NotUpdated if none of it may change."""
        conversation = self.result.scenario.conversation
        if conversation.path.resolve().is_relative_to(bundled_folder()):
            raise _NotUpdated("It is part of the bundled benchmark.")
        if self.settings.faults or self.result.later_error:
            raise _NotUpdated(self.result.later_error or "It ran with --tooltalk-faults.")
        for mistake in self.result.turns[-1].verdict.mistakes:
            if mistake.cause is Cause.FAILED_CHECK:
                raise _NotUpdated(f"Failed check: {mistake.message}")
        for position, outline in enumerate(self.loader.outlines(conversation.path)):
            found = outline.name == conversation.name and self.loader.scenario(outline).conversation
            if found and found.digest == conversation.digest:
                return position
        raise _NotUpdated("The file changed during the run.")

    def _acceptable(self, refusals: list[str]) -> Iterator[int]:
        for index, turn in enumerate(self.result.turns):
            if turn.status != "passed" and (why := _objection(turn)):
                refusals.append(f"Turn {index + 1}: {why}")
                if self.result.scenario.conversation.continuous:
                    return
            elif turn.status == "failed":
                yield index

    def _rewritten(self, text: YamlText, turns: Sequence[int]) -> YamlText:
        """Calls keep their order in the file, unless the turn passes only with the assistant's."""
        scenario = self.result.scenario
        steps = tuple(replace(step, answers=step.answers[:1]) for step in scenario.steps)
        strict = self._verdicts(replace(scenario, steps=steps), turns, "strict", "off")
        why = None
        for reorder in (False, True):
            new = text
            try:
                for index in turns:
                    new = rewritten_turn(
                        new, scenario, index, self.result.turns[index], strict[index], reorder
                    )
                is_contained = _all_but(text, turns) == _all_but(new, turns)
            except BadFile:  # An alias has lost its anchor.
                is_contained = False
            if not is_contained:
                raise _NotUpdated("It shares an anchor with another part of the file. Write that value out.")
            if not (why := self._flaw(text, new, turns)):
                return new
        raise _NotUpdated(why)

    def _flaw(self, old: YamlText, new: YamlText, turns: Sequence[int]) -> str | None:
        conversation = self.result.scenario.conversation
        if self.redact(new.text) != new.text and self.redact(old.text) == old.text:
            return "It would write a key from the environment into the file."
        try:
            with trial_file(conversation.path, new.text) as trial:
                (loaded,) = self.loader.scenarios(trial)
        except BadFile as error:
            return f"The file would not pass `tooltalk check`. {error.problems[0].message}"
        scenario = with_settings(loaded, self.settings, self.result.repeat)
        replies = "warn" if self.settings.replies == "off" else self.settings.replies
        verdicts = self._verdicts(scenario, turns, conversation.scoring, replies)
        for verdict in (verdicts[index] for index in turns):
            if mistakes := (*verdict.mistakes, *verdict.warnings):
                return f"It would still be wrong. {mistakes[0].message}"
        return None

    def _verdicts(
        self, scenario: Scenario, turns: Sequence[int], scoring: str, replies: str | None
    ) -> Mapping[int, Verdict]:
        """The same run, scored against `scenario`."""
        scorer = SCORERS[scoring](scenario, Judging(self.judge, replies))
        whole = scorer.needs_whole_conversation or scenario.conversation.continuous
        verdicts = scorer.score(
            {
                index: replace(self.result.turns[index].transcript, start_tables=step.start.tables)
                for index, step in enumerate(scenario.steps)
                if whole or index in turns
            }
        )
        if error := next((verdicts[index].error for index in turns if verdicts[index].error), None):
            raise Outage(error)
        return verdicts


def _all_but(text: YamlText, turns: Sequence[int]) -> Json:
    """The document's data without those turns."""
    data = text.root.data()
    key = "requests" if "requests" in data else "turns"
    return data | {key: [turn for index, turn in enumerate(data[key]) if index not in turns]}
