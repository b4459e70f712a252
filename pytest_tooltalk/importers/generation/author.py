"""Asks for drafts, sends back what is wrong with them, and writes those that hold up."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from pytest_tooltalk.conversation.locations import conversation_files
from pytest_tooltalk.core.messages import Message
from pytest_tooltalk.core.transcript import Usage
from pytest_tooltalk.errors import BadFile, Outage
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.importers.generation import prompts
from pytest_tooltalk.importers.generation.briefs import Brief
from pytest_tooltalk.importers.generation.duplicates import Collection
from pytest_tooltalk.importers.generation.trial import DraftProblem, Trial, try_out
from pytest_tooltalk.importers.generation.workbench import Workbench
from pytest_tooltalk.importers.output import write_new
from pytest_tooltalk.llm.model import Model

MAX_REPLIES = 4
ENDPOINT_ERROR = "endpoint error"

_CUT_OFF = Trial("unreadable", (DraftProblem(None, "The reply was cut off at the token cap. Shorten it."),))


class Dropped(NamedTuple):
    kind: str
    why: str


class Author:
    def __init__(self, model: Model, bench: Workbench) -> None:
        self._model, self._bench = model, bench
        self.meter: list[Usage] = []
        self._collection = Collection()
        for path in conversation_files([bench.folder]):
            with suppress(BadFile):  # It runs no test, so nothing can duplicate it.
                for scenario in bench.loader.scenarios(path):
                    self._collection.add(path, scenario)

    def write(self, brief: Brief) -> Path | Dropped:
        """One draft, from the first request to its file. Raises RunStopped."""
        try:
            trial = self._revised(brief)
        except Outage as outage:
            return Dropped(ENDPOINT_ERROR, str(outage))
        if not trial.scenario:
            kind = trial.runner if trial.runner == "unreadable" else f"failed {trial.runner}"
            return Dropped(kind, trial.problems[0].message)
        if twin := self._collection.twin_of(trial.scenario):
            return Dropped("near-duplicate", f"It is too like {shown_path(twin)}.")
        path = next(self._free_paths(trial.stem))
        write_new({path: trial.text}, force=False)
        self._collection.add(path, trial.scenario)
        return path

    def _revised(self, brief: Brief) -> Trial:
        """A sound draft goes back too if its results are news, since its words may rest on a guess."""
        opening: list[Message] = [
            {"role": "system", "content": prompts.instructions(brief.live)},
            {"role": "user", "content": prompts.assignment(brief, self._collection.subjects)},
        ]
        latest: list[Message] = []
        trial = Trial("unreadable", ())
        for _ in range(MAX_REPLIES):
            reply = self._model.complete([*opening, *latest], meter=self.meter)
            if trial.scenario and reply.text.strip(" \n.*`").upper() == prompts.KEEP:
                break
            seen = set(trial.results)
            trial = _CUT_OFF if reply.cut_off else try_out(reply.text, brief, self._bench)
            if trial.scenario and (
                seen.issuperset(trial.results) or self._collection.twin_of(trial.scenario)
            ):
                break
            latest = [reply.message, {"role": "user", "content": prompts.feedback(trial)}]
        return trial

    def _free_paths(self, stem: str) -> Iterator[Path]:
        stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
        paths = (self._bench.folder / f"{each}.yaml" for each in stems)
        return (path for path in paths if not any(map(os.path.lexists, (path, path.with_suffix(".yml")))))
