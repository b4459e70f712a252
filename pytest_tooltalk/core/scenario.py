"""A conversation whose ground truth has been run through the simulator."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from plugins_sim.call import Call, Rejection, Session
from plugins_sim.tool import Tool
from plugins_sim.values import Json
from plugins_sim.world import OPENING_TOKEN, Snapshot, ToolCrash, World
from pytest_tooltalk.core.conversation import CallSpec, Conversation, Rule, TurnSpec
from pytest_tooltalk.errors import BadFile, Problem


@dataclass(frozen=True, slots=True)
class ExpectedCall:
    """An expected call, and what the simulator made of it."""

    spec: CallSpec
    call: Call

    @property
    def shown(self) -> Json:
        """The result that the history of later turns shows."""
        if self.spec.error:
            return {"error": self.spec.error}
        return self.call.result if self.spec.returns is None else self.spec.returns


@dataclass(frozen=True, slots=True)
class Step:
    turn: TurnSpec
    start: Snapshot
    answers: tuple[tuple[ExpectedCall, ...], ...]
    """The turn's calls first, then each of its alternatives."""

    @property
    def expected_calls(self) -> Iterator[ExpectedCall]:
        """The calls of every answer."""
        return (truth for answer in self.answers for truth in answer)

    @property
    def reply(self) -> str:
        """The assistant's words in the history. Many servers insist that there are some."""
        rule = self.turn.reply or Rule()
        demanded = str(rule.one_of[0]) if rule.one_of else ", ".join(group[0] for group in rule.mentions)
        return self.turn.assistant or demanded or ("Done." if self.turn.calls else "OK.")


@dataclass(frozen=True, slots=True)
class Scenario:
    conversation: Conversation
    tools: Mapping[str, Tool]
    steps: tuple[Step, ...]

    def expected_tools(self, since: int = 0) -> list[Tool]:
        """The tools that any answer uses, from the step `since` on."""
        names = (truth.call.tool for step in self.steps[since:] for truth in step.expected_calls)
        return [self.tools[name] for name in dict.fromkeys(names)]

    @property
    def groups(self) -> list[str]:
        """The plugins or catalogue categories that it expects."""
        return sorted({group for tool in self.expected_tools() for group in tool.groups})


def build_scenario(conversation: Conversation, tools: Mapping[str, Tool]) -> Scenario:
    """Runs the ground truth, and raises BadFile where the simulator disagrees with the file."""
    session = Session(conversation.user, OPENING_TOKEN) if conversation.user else None
    start = Snapshot(conversation.state, conversation.now, session)
    steps = []
    for turn in conversation.turns:
        answers = (turn.calls, *turn.alternatives)
        worlds = [World(tools, start) for _ in answers]
        expected_calls = tuple(
            tuple(_perform(expected, world, tools[expected.tool], conversation) for expected in answer)
            for answer, world in zip(answers, worlds, strict=True)
        )
        steps.append(Step(turn, start, expected_calls))
        start = worlds[0].snapshot()
    problems = [
        Problem(conversation.path, truth.spec.line, message)
        for step in steps
        for truth in step.expected_calls
        for message in _disagreements(truth, tools[truth.spec.tool])
    ]
    if problems:
        raise BadFile(problems)
    return Scenario(conversation, tools, tuple(steps))


def pinned(call: Call, expected: CallSpec) -> Call:
    """A catalogue tool's call with the answer that the file gives it, if it gives one."""
    if expected.error is not None:
        return replace(
            call, result={"error": expected.error or "The request failed."}, rejection=Rejection.REFUSED
        )
    return call if expected.returns is None else replace(call, result=expected.returns)


def row_ids(result: Json, key: str) -> set[str]:
    """The ids of the rows anywhere in a look-up's result."""
    if isinstance(result, dict) and key in result:
        return {str(result[key])}
    parts = result.values() if isinstance(result, dict) else result if isinstance(result, list) else ()
    return {found for part in parts for found in row_ids(part, key)}


def wanted_rows(truth: ExpectedCall, key: str) -> set[str]:
    """The ids that a look-up must find."""
    return row_ids(truth.shown, key) if truth.spec.finds is None else set(truth.spec.finds)


def _perform(expected: CallSpec, world: World, tool: Tool, conversation: Conversation) -> ExpectedCall:
    try:
        call = world.execute(expected.tool, expected.args)
    except ToolCrash as crash:
        raise BadFile.at(conversation.path, expected.line, f"{crash}. Mend the tool or its state.") from crash
    return ExpectedCall(expected, call if tool.simulated or call.rejection else pinned(call, expected))


def _disagreements(truth: ExpectedCall, tool: Tool) -> Iterator[str]:
    expected, call = truth.spec, truth.call
    if call.rejection and expected.error is None and tool.login and not call.session:
        yield f"{tool.name} needs a login. Add `user: NAME`, or `error: true` if it is meant to fail."
    elif call.rejection and expected.error is None:
        yield (
            f"The simulator refuses this {tool.name} call: {call.error} "
            "Correct the call, or add `error: true` if it is meant to fail."
        )
    elif not call.rejection and expected.error is not None:
        yield f"This {tool.name} call is marked `error`, but it succeeds. Remove the mark or change the call."
    elif expected.finds is not None and not tool.row_id:
        yield f"`finds` is for look-ups that return rows, and {tool.name} is not one. Remove it."
    elif tool.row_id and (lost := wanted_rows(truth, tool.row_id) - row_ids(call.result, tool.row_id)):
        yield (
            f"This {tool.name} call does not find {', '.join(sorted(lost))}. "
            "Correct its arguments, or the rows in `returns` or `finds`."
        )
