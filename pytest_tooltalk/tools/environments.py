"""The environments that answer an assistant's calls."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from plugins_sim.call import Call, Fault, Rejection
from plugins_sim.tool import Tool
from plugins_sim.values import Json, scalars
from plugins_sim.world import Snapshot, World, plain, read_call
from pytest_tooltalk.core.conversation import CallSpec
from pytest_tooltalk.core.environment import Environment, EnvironmentFactory
from pytest_tooltalk.core.scenario import ExpectedCall, Scenario, Step
from pytest_tooltalk.core.transcript import Exchange
from pytest_tooltalk.tools.arguments import Comparer, has_rule, same_words
from pytest_tooltalk.tools.catalogues.inferred_state import shown_values
from pytest_tooltalk.tools.catalogues.lookups import LookupPair

# How well a call fits an expected one, best first. A search that is only near gets the answer, but fails.
_SAME, _HARMLESS, _NEAR, _NO_FIT = range(4)


class CombinedEnvironment:
    """Sends each call to the factory that has its tool, and any other to the simulated world."""

    def __init__(
        self, tools: Mapping[str, Tool], factories: Iterable[EnvironmentFactory], start: Snapshot
    ) -> None:
        self.world = World(tools, start)
        self._owners: dict[str, Environment] = {}
        self._opened: list[Environment] = []
        with ExitStack() as closing:
            for factory in factories:
                self._opened.append(environment := factory.open(start))
                closing.callback(environment.close)
                self._owners |= dict.fromkeys(factory.tools.keys() & tools.keys(), environment)
            self._closing = closing.pop_all()

    def execute(self, name: str, arguments: Json) -> Call:
        return self._owners.get(name, self.world).execute(name, arguments)

    def state(self) -> Mapping[str, Json]:
        tables = self.world.snapshot().tables
        for environment in self._opened:
            tables = {**tables, **environment.state()}
        return tables

    def close(self) -> None:
        self._closing.close()


@dataclass
class _ForOneTurn:
    """An environment with its answers changed for one turn of a scenario."""

    inner: Environment
    scenario: Scenario
    index: int

    def state(self) -> Mapping[str, Json]:
        return self.inner.state()

    def close(self) -> None:
        self.inner.close()


@dataclass
class CannedEnvironment(_ForOneTurn):
    """Gives the calls of catalogue tools, which have no code behind them, their answers from the file."""

    _answered: list[ExpectedCall] = field(default_factory=list)

    def execute(self, name: str, arguments: Json) -> Call:
        call = self.inner.execute(name, arguments)
        if call.rejection or self.scenario.tools[call.tool].simulated:
            return call
        call = replace(call, current=shown_values(self.scenario, self.index, call))
        rule = self.scenario.conversation.rules.get(call.tool)
        if rule and rule.returns is not None:
            call = replace(call, result=rule.returns)
        if expected := self._expected(call):
            self._answered.append(expected)
            return answered_as(expected.spec, call)
        return call

    def _expected(self, call: Call) -> ExpectedCall | None:
        """The expected call that `call` stands for: in this turn, else the nearest before or after."""
        tool, steps, index = self.scenario.tools[call.tool], self.scenario.steps, self.index
        comparer = _comparer(self.scenario, index)
        # An action never borrows another turn's answer: a borrowed refusal would excuse it.
        nearest_first = (steps[index],) if tool.action else (*steps[index::-1], *steps[index + 1 :])
        best: tuple[int, list[ExpectedCall]] = (_NO_FIT, [])
        for step in nearest_first:
            same_tool = (each for each in step.expected_calls if each.call.tool == call.tool)
            fits = [(_fit(comparer, tool, each, call), each) for each in same_tool]
            if (closest := min((fit for fit, _ in fits), default=_NO_FIT)) < best[0]:
                best = closest, [each for fit, each in fits if fit == closest]
            if closest == _SAME:
                break
        # Equal calls get their answers in order, so that a file can say "fails, then works".
        fresh = (each for each in best[1] if not any(each is used for used in self._answered))
        return next(fresh, best[1][-1]) if best[1] else None


def _fit(comparer: Comparer, tool: Tool, expected: ExpectedCall, call: Call) -> int:
    differences = comparer.differences(tool, expected, call)
    if tool.action:
        return _NO_FIT if any(differences) else _SAME
    if names := [name for name, _ in differences]:
        pair = LookupPair(tool, expected.call, call, tuple)
        is_near = all(name and not has_rule(expected, name) and pair.is_near(name) for name in names)
        return _NEAR if is_near and not expected.call.rejection else _NO_FIT
    stated = (item for item in expected.call.args.items() if not has_rule(expected, item[0]))
    return _SAME if all(same_words(want, call.args.get(name)) for name, want in stated) else _HARMLESS


def _comparer(scenario: Scenario, index: int) -> Comparer:
    """It accepts free text in any wording: whether that is right is for the scorer to say."""
    turns = [step.turn for step in scenario.steps[: index + 1]]
    return Comparer(None, [text for turn in turns for text in (turn.user, *turn.withheld.values())])


@dataclass
class FaultyEnvironment(_ForOneTurn):
    """Gives an injected error to the calls that fit an expected one with a `fault`."""

    _given: Counter[int] = field(default_factory=Counter)

    def execute(self, name: str, arguments: Json) -> Call:
        call = read_call(self.scenario.tools, name, arguments)
        if not (fault := self.take_fault(call)):
            return self.inner.execute(name, arguments)
        return failed_by(fault, self.inner.execute(name, arguments) if fault.applied else call)

    def take_fault(self, call: Call) -> Fault | None:
        """The fault for a call that is about to run. This uses up one of its `times`."""
        for expected in () if call.rejection else self.scenario.steps[self.index].expected_calls:
            fault, key = expected.spec.fault, id(expected.spec.fault)
            if fault and (not fault.times or self._given[key] < fault.times) and self._fits(expected, call):
                self._given[key] += 1
                return fault
        return None

    def _fits(self, expected: ExpectedCall, call: Call) -> bool:
        """An id that an earlier action made may be another in the assistant's world, so it is passed over."""
        if expected.call.tool != call.tool:
            return False
        scenario, step = self.scenario, self.scenario.steps[self.index]
        differences = _comparer(scenario, self.index).differences(scenario.tools[call.tool], expected, call)
        if not (values := {str(expected.call.args.get(name)) for name, _ in differences if name}):
            return True
        if any((each.call.tool, each.call.args) == (call.tool, call.args) for each in step.expected_calls):
            return False
        steps = scenario.steps[: self.index + 1] if scenario.conversation.continuous else [step]
        return values <= {
            change.path[-1]
            for each in (each for step in steps for each in step.answers[0])
            for change in each.call.changes
            if change.before is None and change.path[-1] not in scalars(each.call.args)
        }


def open_after(
    steps: Sequence[Step], tools: Mapping[str, Tool], factories: Sequence[EnvironmentFactory], start: Snapshot
) -> tuple[CombinedEnvironment, tuple[Exchange, ...]]:
    """A fresh environment as the ground truth of `steps` leaves it, and their exchanges. Raises ToolCrash.

    `start` is the simulated world at that point. A factory's state cannot be copied, so its calls are made
    again, and the exchanges hold the new results: an id may come out differently each time.
    """
    owned = {name for factory in factories for name in factory.tools}
    environment = CombinedEnvironment(tools, factories, start)
    if not owned:
        return environment, tuple(step.exchange for step in steps)

    def again(expected: ExpectedCall) -> Call:
        if expected.call.tool in owned and not expected.call.fault:
            expected = replace(expected, call=environment.execute(expected.spec.tool, expected.spec.args))
        return replace(expected.call, result=expected.shown)

    with ExitStack() as closing:
        closing.callback(environment.close)
        past = tuple(replace(step.exchange, calls=tuple(map(again, step.answers[0]))) for step in steps)
        closing.pop_all()
    return environment, past


def for_turn(environment: Environment, scenario: Scenario, index: int) -> Environment:
    """`environment` with the answers and the faults that the file gives to turn `index`."""
    canned = CannedEnvironment(environment, scenario, index)
    return FaultyEnvironment(canned, scenario, index) if scenario.has_faults else canned


def answered_as(spec: CallSpec, call: Call) -> Call:
    """A catalogue tool's call with the answer that the file gives it, if it gives one."""
    if spec.error is not None:
        error = spec.error or "The request failed."
        return replace(call, result={"error": error}, rejection=Rejection.REFUSED)
    return call if spec.returns is None else replace(call, result=spec.returns)


def self_run_call(tools: Mapping[str, Tool], name: str, arguments: Json, result: object) -> Call:
    """A call that the agent ran by itself. Its result says whether it worked, whatever our schema says."""
    call = read_call(tools, name, arguments)
    result = {"error": str(result) or repr(result)} if isinstance(result, BaseException) else plain(result)
    failed = isinstance(result, dict) and result.get("error")
    rejection = (call.rejection or Rejection.REFUSED) if failed else None
    return replace(call, result=result, rejection=rejection, self_run=True)


def failed_by(fault: Fault, call: Call) -> Call:
    """`call` as it is when it gets the fault's error. One that ran and was refused keeps its own."""
    if fault.applied and call.rejection:
        return call
    call = replace(call, result={"error": fault.error}, fault=fault)
    return call if fault.applied else replace(call, rejection=Rejection.REFUSED, changes=())
