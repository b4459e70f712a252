"""Asks for drafts, sends back what is wrong with them, and writes those that are valid and new."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from pytest_tooltalk.conversation.locations import conversation_files
from pytest_tooltalk.core.messages import Message
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import Usage
from pytest_tooltalk.errors import BadFile, Outage
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.importers.generation import prompts
from pytest_tooltalk.importers.generation.briefs import Brief, TargetFolder
from pytest_tooltalk.importers.generation.drafts import CheckedDraft, DraftProblem, check_draft
from pytest_tooltalk.importers.output import write_new
from pytest_tooltalk.language.phrases import folded
from pytest_tooltalk.llm.model import Model

MAX_REPLIES = 4
ENDPOINT_ERROR = "endpoint error"

_CUT_OFF = CheckedDraft(
    "unreadable", (DraftProblem(None, "The reply was cut off at the token cap. Shorten it."),)
)
SAME_WORDING = 0.6
"""The share of common trigrams above which two texts count as one. Unlike words, they suit any script."""


class Dropped(NamedTuple):
    kind: str
    why: str


class Author:
    def __init__(self, model: Model, target: TargetFolder) -> None:
        self._model, self._target = model, target
        self.meter: list[Usage] = []
        self._known = _KnownConversations()
        for path in conversation_files([target.folder]):
            with suppress(BadFile):  # It runs no test, so nothing can duplicate it.
                for scenario in target.loader.scenarios(path):
                    self._known.add(path, scenario)

    def write(self, brief: Brief) -> Path | Dropped:
        """One draft, from the first request to its file. Raises RunStopped."""
        try:
            checked = self._revised(brief)
        except Outage as outage:
            return Dropped(ENDPOINT_ERROR, str(outage))
        if not checked.scenario:
            kind = checked.stage if checked.stage == "unreadable" else f"failed {checked.stage}"
            return Dropped(kind, checked.problems[0].message)
        if duplicate := self._known.duplicate_of(checked.scenario):
            return Dropped("near-duplicate", f"It is too like {shown_path(duplicate)}.")
        path = next(self._free_paths(checked.stem))
        write_new({path: checked.text}, force=False)
        self._known.add(path, checked.scenario)
        return path

    def _revised(self, brief: Brief) -> CheckedDraft:
        """A valid draft goes back too if the model has not seen its results, since it had to guess them."""
        opening: list[Message] = [
            {"role": "system", "content": prompts.instructions(brief.live)},
            {"role": "user", "content": prompts.assignment(brief, self._known.subjects)},
        ]
        latest: list[Message] = []
        checked = CheckedDraft("unreadable", ())
        for _ in range(MAX_REPLIES):
            reply = self._model.complete([*opening, *latest], meter=self.meter)
            if checked.scenario and reply.text.strip(" \n.*`").upper() == prompts.KEEP:
                break
            seen = set(checked.results)
            checked = _CUT_OFF if reply.cut_off else check_draft(reply.text, brief, self._target)
            if checked.scenario and (
                seen.issuperset(checked.results) or self._known.duplicate_of(checked.scenario)
            ):
                break
            latest = [reply.message, {"role": "user", "content": prompts.feedback(checked)}]
        return checked

    def _free_paths(self, stem: str) -> Iterator[Path]:
        stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
        paths = (self._target.folder / f"{each}.yaml" for each in stems)
        return (path for path in paths if not any(map(os.path.lexists, (path, path.with_suffix(".yml")))))


class _Fingerprint(NamedTuple):
    """What is compared to tell whether two conversations test the same thing."""

    calls: list[str]
    trigrams: set[str]

    @classmethod
    def of(cls, scenario: Scenario) -> "_Fingerprint":
        expected = (each for step in scenario.steps for each in step.answers[0])
        required = (each.call for each in expected if not each.spec.optional)
        calls = (json.dumps([call.tool, call.args], sort_keys=True, ensure_ascii=False) for call in required)
        said = folded(" ".join(step.turn.user for step in scenario.steps))
        text = re.sub(r"[\W\d]+", " ", said).strip()
        return cls(sorted(map(folded, calls)), {text[at : at + 3] for at in range(len(text) - 2)})

    def resembles(self, other: "_Fingerprint") -> bool:
        shared, either = self.trigrams & other.trigrams, self.trigrams | other.trigrams
        return self.calls == other.calls or len(shared) > SAME_WORDING * len(either)


class _KnownConversations:
    """The conversations that there are so far."""

    def __init__(self) -> None:
        self._files: list[tuple[Path, _Fingerprint]] = []
        self.subjects: list[str] = []

    def add(self, path: Path, scenario: Scenario) -> None:
        self._files.append((path, _Fingerprint.of(scenario)))
        self.subjects.append(scenario.conversation.description or scenario.steps[0].turn.user)

    def duplicate_of(self, scenario: Scenario) -> Path | None:
        """The file of one with the same required calls, or with nearly the same words, numbers aside."""
        fingerprint = _Fingerprint.of(scenario)
        return next((path for path, known in self._files if fingerprint.resembles(known)), None)
