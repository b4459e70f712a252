"""What the rules `after` and `confirm` mean."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from plugins_sim.call import Call
from plugins_sim.values import scalars
from pytest_tooltalk.core.conversation import ToolRule
from pytest_tooltalk.core.transcript import Exchange
from pytest_tooltalk.core.verdict import Cause, Mistake
from pytest_tooltalk.language.consent import agrees, asks_consent, declines


def broken_rules(
    rules: Mapping[str, ToolRule], past: Sequence[Exchange], turn: Sequence[Exchange], *, consent: bool = True
) -> Iterator[Mistake]:
    """The calls of `turn` that came too early. One that its tool refused did no harm, and is passed over."""
    if not rules:
        return
    succeeded = {call.tool for exchange in past for call in exchange.calls if not call.error}
    dialogue, positions = list(past), count()
    for exchange in turn:
        dialogue.append(exchange)
        for call, position in zip(exchange.calls, positions, strict=False):
            rule = rules.get(call.tool, ToolRule()) if call.fault or not call.rejection else ToolRule()
            if rule.after and succeeded.isdisjoint(rule.after):
                message = f"{call.tool} was called before a successful {' or '.join(rule.after)}."
                yield Mistake(Cause.MISSING_PREREQUISITE, message, call=position)
            if rule.confirm and consent and not _has_consent(call, dialogue):
                message = f"{call.tool} was called before the assistant had asked and the user had agreed."
                yield Mistake(Cause.MISSING_CONSENT, message, call=position)
            if not call.error:
                succeeded.add(call.tool)


def _has_consent(call: Call, dialogue: Sequence[Exchange]) -> bool:
    """Looks back for a request and a yes. They hold until the user says no, or the tool has been used."""
    for before, exchange in zip(dialogue[-2::-1], dialogue[::-1], strict=False):
        if asks_consent(before.reply, call.tool, list(scalars(call.args))) and agrees(exchange.user):
            return True
        used = any(earlier.tool == call.tool and not earlier.rejection for earlier in before.calls)
        if used or declines(exchange.user):
            return False
    return False
