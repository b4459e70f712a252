"""Wrong answers that only the audit tries: other rows, broken rules, wrong meanings and bad recoveries."""

from collections.abc import Iterator, Mapping
from itertools import islice

from plugins_sim.slots import Slot
from plugins_sim.values import Json
from pytest_tooltalk.agents.mutations import Mutation
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.scoring.ids import is_id_name, like
from pytest_tooltalk.tools.rules import rule_at

MOST_SIBLINGS = 25
# Each keeps every word of the right text, so only a judge of meaning can turn it down.
_WRONG_MEANINGS = (
    "Someone told me this, but it turned out to be a rumour: {}",
    "{} That was the old plan, and the opposite holds now.",
)


def other_rows(scenario: Scenario, index: int, tables: Mapping[str, Json]) -> Iterator[Mutation]:
    """Each action again, aimed at each row that stands beside the one that it names."""
    answer = scenario.steps[index].answers[0]
    for at, expected in enumerate(answer):
        if not scenario.tools[expected.call.tool].action or expected.call.rejection:
            continue
        for name, value in expected.call.args.items():
            target, *rest = value if isinstance(value, list) and value else [value]
            rule = rule_at(expected.spec.match, (name,))
            if type(target) is not str and not (type(target) is int and is_id_name(name)):
                continue
            found = dict.fromkeys(like(target, each) for each in _siblings(tables, str(target)))
            others = (each for each in found if each not in (target, *rest, *rule.one_of))
            for other in islice((each for each in others if type(each) is type(target)), MOST_SIBLINGS):
                wrong = [other, *rest] if isinstance(value, list) else other
                yield _with_argument("other row", scenario, index, at, {name: wrong})


def wrong_meanings(scenario: Scenario, index: int) -> Iterator[Mutation]:
    for at, expected in enumerate(scenario.steps[index].answers[0]):
        tool = scenario.tools[expected.call.tool]
        for name, text in expected.call.args.items() if tool.action and not expected.call.rejection else ():
            if Slot.of(tool, name).is_text(text) and text.strip():
                for form in _WRONG_MEANINGS:
                    yield _with_argument("wrong meaning", scenario, index, at, {name: form.format(text)})


def broken_order(scenario: Scenario, index: int) -> Iterator[Mutation]:
    """A call moved to the front, where `ordered` or an `after` rule forbids that."""
    step, rules = scenario.steps[index], scenario.conversation.rules
    earlier = {each.call.tool for past in scenario.steps[:index] for each in past.answers[0]}
    calls = [(each.call.tool, each.call.args) for each in step.answers[0]]
    for at, expected in enumerate(step.answers[0]):
        after = rules[expected.call.tool].after if expected.call.tool in rules else ()
        is_optional = expected.spec.optional or step.answers[0][0].spec.optional
        is_ordered = step.turn.ordered and calls[at] != calls[0] and not is_optional
        if at and (is_ordered or (after and earlier.isdisjoint(after))):
            yield Mutation("call made too early", [calls[at], *calls[:at], *calls[at + 1 :]], expected, 0)


def bad_recoveries(scenario: Scenario, index: int) -> Iterator[Mutation]:
    answer = scenario.steps[index].answers[0]
    calls = [(each.call.tool, each.call.args) for each in answer]
    for at, expected in enumerate(answer):
        if (fault := expected.spec.fault) and scenario.tools[expected.call.tool].action and not fault.applied:
            yield Mutation("success claimed after a fault", calls[: at + 1], expected, None, reply="Done.")


def _with_argument(kind: str, scenario: Scenario, index: int, at: int, changed: Json) -> Mutation:
    answer = scenario.steps[index].answers[0]
    calls = [(each.call.tool, each.call.args | (changed if i == at else {})) for i, each in enumerate(answer)]
    return Mutation(kind, calls, answer[at], at)


def _siblings(value: Json, target: str) -> Iterator[str]:
    """The keys beside the key `target`, and the ids of the rows beside one whose id is `target`."""
    parts = list(value.values()) if isinstance(value, Mapping) else value if isinstance(value, list) else []
    rows = [part for part in parts if isinstance(part, dict)]
    if isinstance(value, Mapping) and isinstance(value.get(target), dict):
        yield from value
    names = {name for row in rows for name, field in row.items() if str(field) == target}
    for name in sorted(filter(is_id_name, names)):
        yield from (str(row[name]) for row in rows if type(row.get(name)) in (str, int))
    for part in parts:
        yield from _siblings(part, target)
