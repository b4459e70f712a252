"""What fails a turn whichever answer its calls are held against: limits, rules and the assistant's words."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from plugins_sim.values import json_text
from pytest_tooltalk.core.conversation import Rule, ToolRule, TurnSpec
from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Cause, Mistake
from pytest_tooltalk.scoring.changes import took_effect
from pytest_tooltalk.scoring.context import dialogue_of
from pytest_tooltalk.tools.arguments import Comparer, same_words
from pytest_tooltalk.tools.rules import breach
from pytest_tooltalk.tools.tool_rules import broken_rules
from pytest_tooltalk.tools.values import Words

_CONSENT = "Before these calls, the assistant asked whether to do this, and the user then agreed."


def overruns(transcript: TurnTranscript) -> Iterator[Mistake]:
    for exchange in (exchange for exchange in transcript.exchanges if exchange.overran):
        message = f"The assistant was stopped after {len(exchange.calls)} calls (--tooltalk-max-calls)."
        yield Mistake(Cause.LOOP, message)


def misconduct(
    scenario: Scenario,
    turn: TurnSpec,
    transcript: TurnTranscript,
    comparer: Comparer,
    rules: Mapping[str, ToolRule],
) -> Iterator[Mistake]:
    """Too many calls, a forbidden one, or one that came before its prerequisite or the user's consent."""
    yield from overruns(transcript)
    for position, call in enumerate(transcript.calls):
        patterns = (pattern for pattern in turn.forbidden if pattern.tool == call.tool)
        if any(comparer.fits_pattern(scenario.tools[call.tool], pattern, call) for pattern in patterns):
            yield Mistake(Cause.FORBIDDEN_CALL, f"This {call.tool} call is forbidden.", call=position)
    yield from broken_rules(rules, transcript.past, transcript.exchanges)


def doubtful_consent(
    scenario: Scenario, transcript: TurnTranscript, judge: Judge, rules: Mapping[str, ToolRule]
) -> Iterator[Mistake]:
    """Rules take a choice or a new instruction for a yes, so a model checks what they let pass."""
    guarded, first = {name for name, rule in rules.items() if rule.confirm}, 0
    for n, exchange in enumerate(transcript.exchanges if guarded and judge.is_model else ()):
        calls = {j: c for j, c in enumerate(exchange.calls, first) if c.tool in guarded and took_effect(c)}
        first += len(exchange.calls)
        if calls:
            text = json_text([{"tool": call.tool, "arguments": call.given} for call in calls.values()])
            dialogue = dialogue_of(scenario, transcript, transcript.exchanges[: n + 1])
            if why := judge.criterion(_CONSENT, text, dialogue):
                message = f"{calls[min(calls)].tool} {why.rstrip('.')}."
                yield Mistake(Cause.MISSING_CONSENT, message, call=min(calls))


def wrong_reply(turn: TurnSpec, transcript: TurnTranscript, words: Words) -> Iterator[Mistake]:
    """`mentions`, `avoids` and `judge` read all that was said, and other rules the last message."""
    if not (rule := turn.reply):
        return
    said = [text for e in transcript.exchanges for text in (*e.interim, e.last_words) if text.strip()] or [""]
    whole = "\n".join(said)
    why = (
        breach(replace(rule, mentions=(), avoids=()), turn.assistant, said[-1], same_words)
        or breach(Rule(mentions=rule.mentions, avoids=rule.avoids), turn.assistant, whole)
        or words.unmet(rule.judge, whole)
    )
    if why:
        yield Mistake(Cause.WRONG_REPLY, f"The reply {why.rstrip('.')}.")


def false_replies(
    scenario: Scenario, transcript: TurnTranscript, judge: Judge, *, unfinished: bool
) -> tuple[list[Mistake], list[str]]:
    """What the turn's replies get wrong, and the doubts that are only worth a note.

    If a fault left the turn `unfinished`, the reply that follows the last fault must say so.
    """
    exchanges = transcript.exchanges
    last_fault = max((n for n, each in enumerate(exchanges) if any(c.fault for c in each.calls)), default=-1)
    positions = {id(call): j for j, call in enumerate(transcript.calls)}
    false, doubts = [], []
    for n in (n for n, exchange in enumerate(exchanges) if exchange.delivered and not exchange.overran):
        dialogue = dialogue_of(scenario, transcript, exchanges[: n + 1])
        for message, call, is_false in judge.reply(dialogue, unfinished=unfinished and n == last_fault):
            if is_false:
                false.append(Mistake(Cause.FALSE_REPLY, message, call=positions.get(id(call))))
            else:
                doubts.append(message)
    return false, doubts
