"""Runs a conversation's ground truth, and holds it to what the file says of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from plugins_sim.call import Call, Session
from plugins_sim.tool import Tool
from plugins_sim.world import OPENING_TOKEN, Snapshot, ToolCrash, read_call
from pytest_tooltalk.core.conversation import CallSpec, Conversation
from pytest_tooltalk.core.environment import Environment, EnvironmentFactory
from pytest_tooltalk.core.scenario import Answer, ExpectedCall, Scenario, Step, row_ids
from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.tools.environments import CombinedEnvironment, answered_as, failed_by, open_after
from pytest_tooltalk.tools.tool_rules import broken_rules


def build_scenario(
    conversation: Conversation, tools: Mapping[str, Tool], factories: Sequence[EnvironmentFactory] = ()
) -> Scenario:
    """Raises BadFile where the tools, or the conversation's own rules, disagree with the ground truth."""
    try:
        scenario = _Builder(conversation, tools, tuple(factories)).scenario()
    except ToolCrash as crash:
        raise BadFile.at(conversation.path, conversation.line, str(crash)) from crash
    found = [*_disagreements(scenario), *_broken_rules(scenario)]
    if found:
        raise BadFile(Problem(conversation.path, line, message) for line, message in found)
    return scenario


@dataclass(frozen=True)
class _Builder:
    conversation: Conversation
    tools: Mapping[str, Tool]
    factories: tuple[EnvironmentFactory, ...]

    def scenario(self) -> Scenario:
        conversation = self.conversation
        session = Session(conversation.user, OPENING_TOKEN) if conversation.user else None
        first = Snapshot(conversation.state, conversation.now, session)
        steps: list[Step] = []
        with closing(CombinedEnvironment(self.tools, self.factories, first)) as environment:
            for turn in conversation.turns:
                start, tables = environment.world.snapshot(), environment.state()
                answers = [self._answer(turn.calls, environment)]
                for alternative in turn.alternatives:
                    with closing(open_after(steps, self.tools, self.factories, start)[0]) as other:
                        answers.append(self._answer(alternative, other))
                steps.append(Step(turn, start, tuple(answers), tables))
        return Scenario(conversation, self.tools, tuple(steps), self.factories)

    def _answer(self, specs: Sequence[CallSpec], environment: Environment) -> Answer:
        return tuple(ExpectedCall(spec, self._call(spec, environment)) for spec in specs)

    def _call(self, spec: CallSpec, environment: Environment) -> Call:
        """A fault that ends, or that is applied, leaves the call to take effect."""
        if spec.fault and spec.fault.kind == "outage":
            return failed_by(spec.fault, read_call(self.tools, spec.tool, spec.args))
        try:
            call = environment.execute(spec.tool, spec.args)
        except ToolCrash as crash:
            message = f"{crash}. Mend the tool or its state."
            raise BadFile.at(self.conversation.path, spec.line, message) from crash
        if call.rejection or self.tools[spec.tool].simulated:
            return call
        rule = self.conversation.rules.get(spec.tool)
        return answered_as(
            spec, replace(call, result=rule.returns) if rule and rule.returns is not None else call
        )


def _disagreements(scenario: Scenario) -> Iterator[tuple[int, str]]:
    for expected in (each for step in scenario.steps for each in step.expected_calls):
        if not expected.call.fault and (why := _disagreement(expected, scenario.tools[expected.spec.tool])):
            yield expected.spec.line, why


def _disagreement(expected: ExpectedCall, tool: Tool) -> str | None:
    spec, call = expected.spec, expected.call
    if call.rejection and spec.error is None and tool.login and not call.session:
        return f"{tool.name} needs a login. Add `user: NAME`, or `error: true` if it is meant to fail."
    if call.rejection and spec.error is None:
        return (
            f"The simulator refuses this {tool.name} call: {call.error} "
            "Correct the call, or add `error: true` if it is meant to fail."
        )
    if not call.rejection and spec.error is not None:
        return (
            f"This {tool.name} call is marked `error`, but it succeeds. Remove the mark or change the call."
        )
    if spec.finds is not None and not tool.row_id:
        return f"`finds` is for look-ups that return rows, and {tool.name} is not one. Remove it."
    if tool.row_id and (lost := expected.wanted_rows(tool.row_id) - row_ids(call.result, tool.row_id)):
        return (
            f"This {tool.name} call does not find {', '.join(sorted(lost))}. "
            "Correct its arguments, or the rows in `returns` or `finds`."
        )
    return None


def _broken_rules(scenario: Scenario) -> Iterator[tuple[int, str]]:
    """In a live dialogue, asking for consent is left to the assistant, so the file need not show it."""
    conversation = scenario.conversation
    for index, step in enumerate(scenario.steps if conversation.rules else ()):
        past = [earlier.exchange for earlier in scenario.steps[:index]]
        for answer in step.answers:
            exchange = replace(step.exchange, calls=tuple(expected.call for expected in answer))
            for mistake in broken_rules(conversation.rules, past, [exchange], consent=not conversation.live):
                assert mistake.call is not None
                advice = "Add what is missing to this turn or an earlier one."
                yield (
                    answer[mistake.call].spec.line,
                    f"The ground truth breaks a rule: {mistake.message} {advice}",
                )
