"""Scores a conversation turn by turn. Strict and outcome scoring differ only in how they assess the calls."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial

from plugins_sim.call import Call, Rejection
from plugins_sim.slots import free_texts
from plugins_sim.tool import is_action
from plugins_sim.values import scalars
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.text_question import Context
from pytest_tooltalk.core.transcript import Dialogue, TurnTranscript
from pytest_tooltalk.core.verdict import Category, Cause, Counts, Mistake, UnverifiedText, Verdict
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.scoring.faults import answers_after_a_fault
from pytest_tooltalk.scoring.ids import Aliases, KnownIds
from pytest_tooltalk.scoring.matching import Matcher
from pytest_tooltalk.scoring.outcome import assess_outcome, can_be_taken_back
from pytest_tooltalk.scoring.strict import Assessment, assess_strictly, is_excused
from pytest_tooltalk.tools.arguments import Comparer, same_words
from pytest_tooltalk.tools.rules import breach, equal, holds, quoted
from pytest_tooltalk.tools.tool_rules import broken_rules
from pytest_tooltalk.tools.values import Words

_OUTCOME_HINT = "The world ends as it should, so this turn would pass with `scoring: outcome`."


@dataclass
class TurnScorer:
    scenario: Scenario
    judge: Judge
    by_outcome: bool = False
    reply_judge: Judge | None = None
    """None leaves replies unchecked."""
    false_replies_fail: bool = False
    needs_whole_conversation: bool = field(default=False, init=False)
    _aliases: Aliases = field(default_factory=dict, init=False)

    def score(self, transcripts: Mapping[int, TurnTranscript]) -> dict[int, Verdict]:
        verdicts, lost = {}, None
        for index, transcript in transcripts.items():
            answer, error = self.scenario.steps[index].answers[0], transcript.error or lost
            try:
                unscorable = lost or (error and not transcript.calls)
                verdicts[index] = (
                    Verdict.unscored(answer, str(error)) if unscorable else self.score_turn(index, transcript)
                )
            except Outage as outage:
                verdicts[index] = Verdict.unscored(answer, error or str(outage))
                if self.scenario.conversation.continuous:  # Later turns refer to what this one created.
                    lost = f"Not scored: request {index + 1} ended in an error."
        return verdicts

    def score_turn(self, index: int, transcript: TurnTranscript) -> Verdict:
        """The turns of a session or a dialogue must come in order. Raises Outage if the judge breaks."""
        turn = _Turn(self, index, transcript, self._aliases)
        assessment = turn.best(self.by_outcome)
        if self.scenario.conversation.continuous:
            self._aliases = assessment.matching.aliases
        verdict = turn.cut_short(assessment) if transcript.error else turn.verdict(assessment)
        return replace(verdict, category=category_of(self.scenario, index, transcript, verdict))


class _Turn:
    def __init__(self, scorer: TurnScorer, index: int, transcript: TurnTranscript, aliases: Aliases) -> None:
        self._scorer, self._transcript = scorer, transcript
        self._scenario = scenario = scorer.scenario
        self._step = step = scenario.steps[index]
        self._calls = transcript.calls
        self._words = Words(scorer.judge, cache(partial(context_of, scenario, transcript)))
        theirs = KnownIds(transcript.start_tables)
        self._matcher = Matcher(
            scenario.tools,
            self._calls,
            Comparer(self._words),
            ours=KnownIds(step.start.tables) if scenario.conversation.continuous else theirs,
            theirs=theirs,
            aliases=aliases,
            ordered=step.turn.ordered,
            allowed=scenario.conversation.allowed,
            retriable={tool.name for tool in scenario.expected_tools(since=index)},
        )
        self._unfinished = False

    def best(self, by_outcome: bool) -> Assessment:
        """The first answer that the calls satisfy, or else the one that they come closest to."""
        assess = partial(assess_outcome, self._step.turn) if by_outcome else assess_strictly
        stopping = answers_after_a_fault(self._scenario, self._step, self._calls)
        assessments = []
        for answer in (*self._step.answers, *stopping):
            assessments.append(assess(self._matcher, answer))
            if not assessments[-1].mistakes:
                self._unfinished = len(assessments) > len(self._step.answers)
                break
        return min(
            assessments,
            key=lambda each: (len(self._counting(each)), len(each.mistakes), -len(each.matching.pairs)),
        )

    def verdict(self, assessment: Assessment) -> Verdict:
        mistakes = list(assessment.mistakes)
        if mistakes and self._transcript.capped:
            message = f"The assistant was still asking after {len(self._transcript.exchanges)} exchanges."
            mistakes.append(Mistake(Cause.LOOP, message))
        others = [*self._misconduct(), *self._wrong_results(assessment), *self._wrong_reply()]
        false, notes = self._false_replies(assessment)
        if mistakes and not (others or false or self._scorer.by_outcome):
            with suppress(Outage):
                notes += [] if self.best(by_outcome=True).mistakes else [_OUTCOME_HINT]
        fail = self._scorer.false_replies_fail or any(call.fault for call in self._calls)
        return replace(
            self._with_calls(assessment),
            mistakes=(*mistakes, *others, *(false if fail else ())),
            differences=tuple(assessment.differences),
            false_reply=bool(false) if self._reply_judge() else None,
            warnings=() if fail else tuple(false),
            notes=tuple(notes),
            error=self._unreached_fault(assessment),
        )

    def cut_short(self, assessment: Assessment) -> Verdict:
        """Nothing counts as found, so that an outage cannot raise recall. Earlier mistakes stand."""
        verdict, unscored = self._with_calls(assessment), Verdict.unscored(self._step.answers[0], "")
        return replace(
            verdict,
            found=frozenset(),
            mistakes=(*self._counting(assessment), *self._misconduct()),
            counts=verdict.counts._replace(expected=unscored.counts.expected, found=0),
            error=self._transcript.error,
        )

    def _counting(self, assessment: Assessment) -> Sequence[Mistake]:
        """The mistakes that count. In a turn that was cut short, only those that no later call could mend."""
        if not self._transcript.error:
            return assessment.mistakes
        tools, certain = self._scenario.tools, []
        for mistake in (each for each in assessment.mistakes if each.call is not None):
            call = self._calls[mistake.call or 0]
            if (
                call.rejection
                or not is_action(tools, call)
                or (self._scorer.by_outcome and can_be_taken_back(tools, call))
            ):
                continue
            tool, value = tools.get(call.tool), call.args.get(mistake.argument or "")
            may_be_a_part = (
                tool
                and mistake.expected is not None
                and (tool.current or value in [*free_texts(tool, call.args)])
            )
            certain += [] if may_be_a_part else [mistake]
        return certain

    def _with_calls(self, assessment: Assessment) -> Verdict:
        answer, matching, calls, tools = (
            assessment.answer,
            assessment.matching,
            self._calls,
            self._scenario.tools,
        )
        useful, blamed = matching.useful, {mistake.call for mistake in assessment.mistakes}
        actions = [j for j, call in enumerate(calls) if is_action(tools, call)]
        spare = [j for j in actions if j not in useful]
        counts = Counts(
            calls=len(calls),
            useful=len(useful),
            expected=sum(
                not expected.spec.optional or i in matching.pairs for i, expected in enumerate(answer)
            ),
            found=len(matching.pairs),
            actions=len(actions),
            incorrect=sum(
                not calls[j].rejection
                and not is_excused(self._matcher, j)
                and (j in blamed or bool(assessment.differences) or not self._scorer.by_outcome)
                for j in spare
            ),
            refused=sum(calls[j].rejection is Rejection.REFUSED and not calls[j].fault for j in spare),
        )
        texts = (
            (j, text) for j in sorted(useful) for text in free_texts(tools[calls[j].tool], calls[j].args)
        )
        unverified = (
            [
                UnverifiedText(j, text)
                for j, text in texts
                if any(text in each for each in self._words.unverified)
            ]
            if self._words.unverified
            else []
        )
        pairs = {i: [near.call] for i, near in matching.near.items()} | dict(matching.pairs)
        return Verdict(
            answer, frozenset(matching.pairs), useful, (), counts, pairs=pairs, unverified=tuple(unverified)
        )

    def _misconduct(self) -> Iterator[Mistake]:
        """What fails a turn whichever answer it is held against."""
        scenario, transcript = self._scenario, self._transcript
        yield from overruns(transcript)
        for position, call in enumerate(self._calls):
            patterns = (pattern for pattern in self._step.turn.forbidden if pattern.tool == call.tool)
            if any(
                self._matcher.comparer.fits_pattern(scenario.tools[call.tool], each, call)
                for each in patterns
            ):
                yield Mistake(Cause.FORBIDDEN_CALL, f"This {call.tool} call is forbidden.", call=position)
        yield from broken_rules(scenario.conversation.rules, transcript.past, transcript.exchanges)

    def _wrong_results(self, assessment: Assessment) -> Iterator[Mistake]:
        """Where the user's real code answers a call, `returns` says what that answer must hold."""
        scenario = self._scenario
        for i, (j, *_) in ((i, js) for i, js in assessment.matching.pairs.items() if js):
            expected, call = assessment.answer[i], self._calls[j]
            is_real = (
                scenario.conversation.real_tools
                if call.self_run
                else any(call.tool in each.tools for each in scenario.factories)
            )
            is_comparable = call.tool == expected.call.tool and (
                scenario.tools[call.tool].action or equal(call.args, expected.call.args)
            )
            if (
                is_real
                and is_comparable
                and expected.spec.returns is not None
                and not call.fault
                and not holds(call.result, expected.spec.returns)
            ):
                message = (
                    f"{call.tool} returned {quoted(call.result)}; expected {quoted(expected.spec.returns)}."
                )
                yield Mistake(Cause.WRONG_RESULT, message, i, j)

    def _unreached_fault(self, assessment: Assessment) -> str | None:
        pairs = (
            (assessment.answer[i], self._calls[j]) for i, js in assessment.matching.pairs.items() for j in js
        )
        if tool := next(
            (call.tool for expected, call in pairs if expected.spec.fault and call.self_run), None
        ):
            return (
                f"The agent ran {tool} by itself, so its fault could not be injected. Have it use turn.call."
            )
        return None

    def _wrong_reply(self) -> Iterator[Mistake]:
        """`mentions`, `avoids` and `judge` read all that was said, and other rules the last message."""
        if not (rule := self._step.turn.reply):
            return
        said = [
            text for e in self._transcript.exchanges for text in (*e.interim, e.last_words) if text.strip()
        ] or [""]
        whole, example = "\n".join(said), self._step.turn.assistant
        why = (
            breach(replace(rule, mentions=(), avoids=()), example, said[-1], same_words)
            or breach(Rule(mentions=rule.mentions, avoids=rule.avoids), example, whole)
            or self._words.unmet(rule.judge, whole)
        )
        if why:
            yield Mistake(Cause.WRONG_REPLY, f"The reply {why.rstrip('.')}.")

    def _reply_judge(self) -> Judge | None:
        """After a fault, the reply is always checked."""
        return self._scorer.judge if any(call.fault for call in self._calls) else self._scorer.reply_judge

    def _false_replies(self, assessment: Assessment) -> tuple[list[Mistake], list[str]]:
        if not (judge := self._reply_judge()):
            return [], []
        failed = [
            i
            for i, each in enumerate(assessment.answer)
            if each.call.fault and i in assessment.matching.pairs
        ]
        unfinished = self._unfinished or any(
            self._scenario.tools[assessment.answer[i].call.tool].action or i == len(assessment.answer) - 1
            for i in failed
        )
        exchanges = [exchange for exchange in self._transcript.exchanges if exchange.delivered]
        last_fault = max(
            (n for n, each in enumerate(exchanges) if any(call.fault for call in each.calls)), default=-1
        )
        positions = {id(call): j for j, call in enumerate(self._calls)}
        false, notes = [], []
        for n in (n for n, exchange in enumerate(exchanges) if not exchange.overran):
            dialogue = _dialogue(
                self._scenario, replace(self._transcript, exchanges=tuple(exchanges[: n + 1]))
            )
            for finding in judge.reply(dialogue, unfinished=unfinished and n == last_fault):
                if finding.false:
                    false.append(
                        Mistake(Cause.FALSE_REPLY, finding.message, call=positions.get(id(finding.call)))
                    )
                else:
                    notes.append(finding.message)
        return false, notes


def overruns(transcript: TurnTranscript) -> Iterator[Mistake]:
    for exchange in (exchange for exchange in transcript.exchanges if exchange.overran):
        message = f"The assistant was stopped after {len(exchange.calls)} calls (--tooltalk-max-calls)."
        yield Mistake(Cause.LOOP, message)


def category_of(
    scenario: Scenario, index: int, transcript: TurnTranscript, verdict: Verdict
) -> Category | None:
    """A call is premature if the assistant should have asked first, or if a later turn asks for it."""
    if not verdict.mistakes:
        return None
    expected_now = {expected.call.tool for expected in verdict.answer}
    expected_later = {tool.name for tool in scenario.expected_tools(since=index + 1)} - expected_now
    calls = transcript.calls
    extra = {
        calls[m.call].tool for m in verdict.mistakes if m.cause is Cause.EXTRA_ACTION and m.call is not None
    }
    guessed = transcript.asked_first is False and verdict.cause is Cause.WRONG_ARGUMENT
    too_early = verdict.cause in (Cause.MISSING_PREREQUISITE, Cause.MISSING_CONSENT)
    if guessed or too_early or extra & expected_later or (extra and not expected_now):
        return Category.PREMATURE_CALL
    if verdict.cause in (Cause.WRONG_ARGUMENT, Cause.MALFORMED_CALL):
        return Category.INCORRECT_INVOCATION
    return Category.FAULTY_PLANNING


def _dialogue(scenario: Scenario, transcript: TurnTranscript) -> Dialogue:
    exchanges = (*transcript.past, *(each for each in transcript.exchanges if each.delivered))
    return Dialogue(transcript.instructions, scenario.conversation.now, scenario.tools, exchanges)


def context_of(scenario: Scenario, transcript: TurnTranscript) -> Context:
    """All that the assistant could have known when it wrote a text."""
    conversation, dialogue = scenario.conversation, _dialogue(scenario, transcript)
    seen = [*scalars([conversation.location, conversation.user, conversation.system])]
    for position, exchange in enumerate(dialogue.exchanges):
        is_ground_truth = position < len(transcript.past) and not conversation.continuous
        for call in exchange.calls:
            seen += scalars([call.args, call.result]) if is_ground_truth else _learned(scenario, call)
        seen += [exchange.reply] if position < len(dialogue.exchanges) - 1 else []
    said = tuple(exchange.user for exchange in dialogue.exchanges)
    return Context(said, tuple(dict.fromkeys(seen)), conversation.now, dialogue)


def _learned(scenario: Scenario, call: Call) -> Iterator[str]:
    """A result, and an action's facts. The assistant's own free text proves nothing, even if echoed."""
    if not call.rejection:
        tool = scenario.tools.get(call.tool)
        args = call.args if tool and tool.action else {}
        own = set(free_texts(tool, args)) if tool else set()
        yield from (text for text in scalars([call.result, args]) if text not in own)
