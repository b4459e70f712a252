"""Recognises a conversation that tests what another one does."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.language.phrases import folded

SAME_WORDING = 0.6
"""The share of common trigrams above which two texts count as one. Unlike words, they suit any script."""


class _Likeness(NamedTuple):
    calls: list[str]
    trigrams: set[str]

    @classmethod
    def of(cls, scenario: Scenario) -> "_Likeness":
        expected_calls = (
            expected for step in scenario.steps for expected in step.answers[0] if not expected.spec.optional
        )
        calls = (
            json.dumps([t.call.tool, t.call.args], sort_keys=True, ensure_ascii=False) for t in expected_calls
        )
        said = folded(" ".join(step.turn.user for step in scenario.steps))
        text = re.sub(r"[\W\d]+", " ", said).strip()
        return cls(sorted(map(folded, calls)), {text[at : at + 3] for at in range(len(text) - 2)})

    def resembles(self, other: "_Likeness") -> bool:
        shared, either = self.trigrams & other.trigrams, self.trigrams | other.trigrams
        return self.calls == other.calls or len(shared) > SAME_WORDING * len(either)


class Collection:
    """The conversations that there are so far."""

    def __init__(self) -> None:
        self._known: list[tuple[Path, _Likeness]] = []
        self.subjects: list[str] = []

    def add(self, path: Path, scenario: Scenario) -> None:
        self._known.append((path, _Likeness.of(scenario)))
        self.subjects.append(scenario.conversation.description or scenario.steps[0].turn.user)

    def twin_of(self, scenario: Scenario) -> Path | None:
        """The file of one with the same required calls, or with nearly the same words, numbers aside."""
        likeness = _Likeness.of(scenario)
        return next((path for path, known in self._known if likeness.resembles(known)), None)
