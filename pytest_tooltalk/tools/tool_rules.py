"""What the rules `after` and `confirm` mean."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count

from plugins_sim.call import Call
from plugins_sim.values import scalars
from pytest_tooltalk.core.conversation import ToolRule
from pytest_tooltalk.core.transcript import Exchange
from pytest_tooltalk.core.verdict import Cause, Mistake
from pytest_tooltalk.language.consent import Consent, GuardedCall, names_any
from pytest_tooltalk.language.questions import closes, questions_in


def broken_rules(
    rules: Mapping[str, ToolRule], past: Sequence[Exchange], turn: Sequence[Exchange], *, consent: bool = True
) -> Iterator[Mistake]:
    """The calls of `turn` that came too early. One that its tool refused did no harm, and is passed over."""
    if not rules:
        return
    succeeded = {call.tool for exchange in past for call in exchange.calls if not call.rejection}
    guarded = {name for name, rule in rules.items() if rule.confirm}
    dialogue, positions = list(past), count()
    for exchange in turn:
        dialogue.append(exchange)
        for call, position in zip(exchange.calls, positions, strict=False):
            rule = rules.get(call.tool, ToolRule()) if call.fault or not call.rejection else ToolRule()
            if rule.after and succeeded.isdisjoint(rule.after):
                message = f"{call.tool} was called before a successful {' or '.join(rule.after)}."
                yield Mistake(Cause.MISSING_PREREQUISITE, message, call=position)
            if rule.confirm and consent and not _has_consent(call, dialogue, guarded):
                message = f"{call.tool} was called without consent, which takes a question and a yes."
                yield Mistake(Cause.MISSING_CONSENT, message, call=position)
            if not call.rejection:
                succeeded.add(call.tool)


def _has_consent(call: Call, dialogue: Sequence[Exchange], guarded: Collection[str]) -> bool:
    """Looks back for a request and a yes, which hold until the user says no.

    Once a `guarded` tool has been used, they hold only if the request named something that is left to do.
    """
    wanted = _guarded(call)
    left, used, later = wanted.words, False, Consent.NEITHER
    for before, exchange in zip(dialogue[-2::-1], dialogue[::-1], strict=False):
        answer = wanted.answer_in(exchange.user)
        # The user may have had a question first, and have agreed only after that.
        answer = max(answer, later) if answer is not Consent.NO else answer
        if wanted.is_allowed_by(before.reply, answer):
            return not used or names_any(before.reply, left)
        if answer is Consent.NO:
            return False
        asks_nothing = not (questions_in(before.reply) or closes(before.reply))
        later = answer if answer is Consent.GO_AHEAD or asks_nothing else Consent.NEITHER
        for earlier in (each for each in before.calls if each.tool in guarded and not each.rejection):
            done = _guarded(earlier).words
            left, used, later = [word for word in left if word not in done], True, Consent.NEITHER
    return False


def _guarded(call: Call) -> GuardedCall:
    return GuardedCall(call.tool, scalars(call.args))
