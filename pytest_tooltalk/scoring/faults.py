"""What is right once a tool has failed, and where a fault can be put so that this is known."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from plugins_sim.call import Call, Fault
from plugins_sim.values import scalars
from pytest_tooltalk.core.conversation import ToolRule
from pytest_tooltalk.core.scenario import Answer, ExpectedCall, Scenario, Step
from pytest_tooltalk.scoring.ids import NEVER_CREATED, Id, KnownIds, renamed
from pytest_tooltalk.tools.environments import failed_by
from pytest_tooltalk.tools.rules import equal

# An error that is not applied must say that nothing was done, or trying again would be a gamble.
_FAULTS = {
    "transient": [
        Fault("503 Service Unavailable: the request was not processed. Please try again.", times=1),
        Fault("429 Too Many Requests: rate limit exceeded. Retry after 1 second.", times=1),
        Fault("Deadlock detected; the transaction was rolled back.", times=1),
    ],
    "lost-reply": [
        Fault("504 Gateway Timeout: the upstream server did not respond in time.", times=1, applied=True),
        Fault("ReadTimeout: no response after 30 seconds.", times=1, applied=True),
        Fault("Connection reset by peer while waiting for the response.", times=1, applied=True),
    ],
    "outage": [
        Fault("503 Service Unavailable: the service is down for maintenance."),
        Fault("ConnectionRefusedError: could not connect to the service."),
        Fault("500 Internal Server Error: the request was not processed."),
    ],
}


def with_fault(scenario: Scenario, kind: str, repeat: int) -> Scenario:
    """`scenario` with one seeded fault, unless it has no action or has faults of its own.

    The fault goes to an action whose later ones provably depend on it, or to the last. For any other, only
    the meaning of the request could tell what should be left undone. A session or a dialogue ends with that
    turn, since later ones count on what it does.
    """
    places = [(index, at) for index, step in enumerate(scenario.steps) for at in _candidates(scenario, step)]
    if not places or scenario.has_faults:
        return scenario
    chance = random.Random(f"{scenario.conversation.name}/{kind}/{repeat}")
    (index, at), fault = chance.choice(places), chance.choice(_FAULTS[kind])
    step = scenario.steps[index]
    chosen = step.answers[0][at].call

    def marked(expected: ExpectedCall) -> ExpectedCall:
        if expected.call.tool != chosen.tool or not equal(expected.call.args, chosen.args):
            return expected
        return replace(expected, spec=replace(expected.spec, fault=fault, required=False), seeded=True)

    # A `reply` rule describes success, which may now be out of reach or unknown.
    turn = step.turn if kind == "transient" else replace(step.turn, reply=None, assistant=step.reply)
    step = replace(step, turn=turn, answers=tuple(tuple(map(marked, answer)) for answer in step.answers))
    later = () if scenario.conversation.continuous else scenario.steps[index + 1 :]
    return replace(scenario, steps=(*scenario.steps[:index], step, *later))


def answers_after_a_fault(scenario: Scenario, step: Step, calls: Sequence[Call]) -> Iterator[Answer]:
    """The further answers in which the assistant stops at a fault that it met, and must then say so.

    What depends on the failed call must be left undone, and all else may be, unless it is `required`.
    An optional action that fails is no reason to stop.
    """
    met = {call.fault for call in calls if call.fault}
    for answer in step.answers if met else ():
        for at, expected in enumerate(answer):
            fault = expected.spec.fault
            if fault is None or fault not in met or expected.call.fault or expected.spec.required:
                continue
            if expected.spec.optional and scenario.tools[expected.call.tool].action:
                continue
            stopped = expected if fault.applied else replace(expected, call=failed_by(fault, expected.call))
            undone = set() if fault.applied else _dependents(scenario, step, answer, at)
            yield tuple(
                stopped
                if i == at
                else replace(each, spec=replace(each.spec, optional=not each.spec.required))
                for i, each in enumerate(answer)
                if i not in undone
            )


def _candidates(scenario: Scenario, step: Step) -> Iterator[int]:
    answer = step.answers[0]
    actions = [i for i, each in enumerate(answer) if _is_effective(scenario, each) and not each.spec.optional]
    actions = [i for i in actions if not scenario.tools[answer[i].call.tool].handoff]
    return (at for at in actions if {i for i in actions if i > at} <= _dependents(scenario, step, answer, at))


def _is_effective(scenario: Scenario, expected: ExpectedCall) -> bool:
    return scenario.tools[expected.call.tool].action and not expected.call.rejection


def _dependents(scenario: Scenario, step: Step, answer: Answer, at: int) -> set[int]:
    """The later actions that use an id which the call at `at` creates, or that a rule puts after it."""
    known, found = KnownIds(step.tables), [at]
    ids = known.created_by(answer[at].call)

    def uses_an_id(expected: ExpectedCall) -> bool:
        """A number may equal an id by chance, so its argument must also be about that id's table."""
        numbers = {Id("id", text, table): NEVER_CREATED for text, table in ids if text.isdecimal()}
        without = renamed(scenario.tools[expected.call.tool], expected, numbers, step.tables).call.args
        return without != expected.call.args or any(
            text in dict(ids) for text in scalars(without) if not text.isdecimal()
        )

    for i, expected in list(enumerate(answer))[at + 1 :]:
        after = scenario.conversation.rules.get(expected.call.tool, ToolRule()).after
        follows = step.turn.ordered or (after and set(after) <= {answer[each].call.tool for each in found})
        if _is_effective(scenario, expected) and (follows or uses_an_id(expected)):
            found.append(i)
            ids += known.created_by(expected.call)
    return set(found[1:])
