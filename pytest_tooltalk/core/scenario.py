"""A conversation whose ground truth has been run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import Json, json_text
from plugins_sim.world import Snapshot
from pytest_tooltalk.core.conversation import CallSpec, Conversation, Rule, TurnSpec
from pytest_tooltalk.core.environment import EnvironmentFactory
from pytest_tooltalk.core.transcript import Exchange


@dataclass(frozen=True, slots=True)
class ExpectedCall:
    """A call of the ground truth: what the file says, and what the environment made of it."""

    spec: CallSpec
    call: Call
    seeded: bool = False
    """Its fault comes from `--tooltalk-faults`, so the file's later turns know nothing of it."""

    @property
    def shown(self) -> Json:
        """The result that the history of later turns shows."""
        fault = self.spec.fault
        return {"error": fault.error} if fault and fault.applied and not self.seeded else self._result

    @property
    def _result(self) -> Json:
        if self.spec.error:
            return {"error": self.spec.error}
        return self.call.result if self.spec.returns is None or self.call.fault else self.spec.returns

    def wanted_rows(self, key: str) -> set[str]:
        """The ids that a look-up must find."""
        return row_ids(self._result, key) if self.spec.finds is None else set(self.spec.finds)


Answer = tuple[ExpectedCall, ...]
"""One right way to deal with a turn."""


@dataclass(frozen=True)
class Step:
    """A turn with its ground truth run."""

    turn: TurnSpec
    start: Snapshot
    """The simulated world before the turn."""
    answers: tuple[Answer, ...]
    """The turn's calls first, then each of its alternatives."""
    tables: Mapping[str, Json]
    """The whole state before the turn, that of toolkits included."""

    @property
    def expected_calls(self) -> Iterator[ExpectedCall]:
        """The calls of every answer."""
        return (expected for answer in self.answers for expected in answer)

    @property
    def stated_reply(self) -> str:
        """The assistant's words as the file gives them or its `reply` rule demands them, if it does."""
        rule = self.turn.reply or Rule()
        if self.turn.assistant or rule.json is not None:
            return self.turn.assistant or json_text(rule.json)
        return str(rule.one_of[0]) if rule.one_of else ", ".join(group[0] for group in rule.mentions)

    @property
    def reply(self) -> str:
        """The assistant's words in the history. Many servers insist that there are some."""
        return self.stated_reply or ("Done." if self.turn.calls else "OK.")

    @cached_property
    def exchange(self) -> Exchange:
        """The turn as it should have gone, and as later turns are shown it."""
        calls = tuple(replace(expected.call, result=expected.shown) for expected in self.answers[0])
        return Exchange(self.turn.user, calls, self.reply)


@dataclass(frozen=True)
class Scenario:
    conversation: Conversation
    tools: Mapping[str, Tool]
    steps: tuple[Step, ...]
    factories: tuple[EnvironmentFactory, ...] = ()
    """What answers those of the tools that are neither simulated nor canned."""

    def expected_tools(self, since: int = 0) -> list[Tool]:
        """The tools that any answer uses, from the step `since` on."""
        return [self.tools[name] for name, last in self._last_uses.items() if last >= since]

    @property
    def groups(self) -> list[str]:
        """The plugins or catalogue categories that it expects."""
        return sorted({group for tool in self.expected_tools() for group in tool.groups})

    @cached_property
    def has_faults(self) -> bool:
        return any(expected.spec.fault for step in self.steps for expected in step.expected_calls)

    @cached_property
    def _last_uses(self) -> dict[str, int]:
        steps = enumerate(self.steps)
        return {expected.call.tool: index for index, step in steps for expected in step.expected_calls}


def row_ids(result: Json, key: str) -> set[str]:
    """The ids of the rows anywhere in a look-up's result."""
    if isinstance(result, dict) and key in result:
        return {str(result[key])}
    parts = result.values() if isinstance(result, dict) else result if isinstance(result, list) else ()
    return {found for part in parts for found in row_ids(part, key)}
