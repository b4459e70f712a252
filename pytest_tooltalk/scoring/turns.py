"""Scores a conversation turn by turn. Strict and outcome scoring differ only in how they assess the calls."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import ClassVar

from plugins_sim.call import Call, Rejection
from plugins_sim.slots import free_texts
from plugins_sim.tool import is_action
from pytest_tooltalk.core.conversation import ToolRule
from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.scenario import ExpectedCall, Scenario
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Category, Cause, Counts, Mistake, UnverifiedText, Verdict
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.scoring import conduct
from pytest_tooltalk.scoring.changes import took_effect, with_keyed_changes, with_keyed_tables
from pytest_tooltalk.scoring.context import context_of
from pytest_tooltalk.scoring.faults import answers_after_a_fault
from pytest_tooltalk.scoring.ids import Aliases, KnownIds, aliases_between
from pytest_tooltalk.scoring.judges import local_judge
from pytest_tooltalk.scoring.matching import Matcher
from pytest_tooltalk.scoring.outcome import assess_outcome, can_be_taken_back
from pytest_tooltalk.scoring.strict import Assessment, assess_strictly, is_excused
from pytest_tooltalk.tools.arguments import Comparer
from pytest_tooltalk.tools.rules import equal, holds, quoted
from pytest_tooltalk.tools.values import Words

_OUTCOME_HINT = "The world ends as it should, so this turn would pass with `scoring: outcome`."


@dataclass
class TurnScorer:
    scenario: Scenario
    judge: Judge
    by_outcome: bool
    replies: str
    """What a false reply does: fail, warn or off."""
    needs_whole_conversation: ClassVar[bool] = False
    _aliases: Aliases = field(default_factory=dict, init=False)

    def score(self, transcripts: Mapping[int, TurnTranscript]) -> dict[int, Verdict]:
        verdicts, lost = {}, None
        for index, transcript in transcripts.items():
            error = transcript.error or lost
            try:
                if not lost and (transcript.calls or not error):
                    verdicts[index] = self.score_turn(index, transcript)
                    continue
            except Outage as outage:
                error = error or str(outage)
                if self.scenario.conversation.continuous:  # Later turns refer to what this one created.
                    lost = f"Not scored: request {index + 1} ended in an error."
            verdicts[index] = Verdict.unscored(self.scenario.steps[index].answers[0], str(error))
        return verdicts

    def score_turn(self, index: int, transcript: TurnTranscript) -> Verdict:
        """The turns of a session or a dialogue must come in order. Raises Outage if the judge breaks."""
        turn = _ScoredTurn(self, index, transcript, self._aliases)
        assessment = turn.best_assessment(self.by_outcome)
        if self.scenario.conversation.continuous:
            self._aliases = assessment.matching.aliases
        verdict = turn.verdict_so_far(assessment) if transcript.error else turn.verdict(assessment)
        return replace(verdict, category=category_of(self.scenario, index, transcript, verdict))


class _ScoredTurn:
    def __init__(self, scorer: TurnScorer, index: int, transcript: TurnTranscript, aliases: Aliases) -> None:
        self._scorer, self._transcript = scorer, transcript
        self._scenario = scenario = scorer.scenario
        self._step = step = scenario.steps[index]
        self._calls = transcript.calls
        self._words = Words(scorer.judge, cache(partial(context_of, scenario, transcript)))
        theirs = KnownIds(with_keyed_tables(transcript.start_tables))
        ours = theirs if step.tables == transcript.start_tables else KnownIds(with_keyed_tables(step.tables))
        if not (scenario.conversation.continuous and index):
            aliases = aliases_between(ours, theirs)
        self._matcher = Matcher(
            scenario.tools,
            [*map(with_keyed_changes, self._calls)],
            Comparer(self._words),
            ours=ours,
            theirs=theirs,
            aliases=aliases,
            ordered=step.turn.ordered,
            allowed=scenario.conversation.allowed,
            retriable={tool.name for tool in scenario.expected_tools(since=index)},
        )

    def best_assessment(self, by_outcome: bool) -> Assessment:
        """Of the first answer that the calls satisfy, or else of the one that they come closest to."""
        assess = partial(assess_outcome, self._step.turn) if by_outcome else assess_strictly
        assessments = []
        answers = (*self._step.answers, *answers_after_a_fault(self._scenario, self._step, self._calls))
        for position, answer in enumerate(answers):
            keyed = tuple(replace(each, call=with_keyed_changes(each.call)) for each in answer)
            assessment = assess(self._matcher, keyed)
            if not assessment.mistakes:
                return assessment._replace(stopped_at_fault=position >= len(self._step.answers))
            assessments.append(assessment)
        return min(
            assessments,
            key=lambda each: (len(self._certain(each)), len(each.mistakes), -len(each.matching.pairs)),
        )

    def verdict(self, assessment: Assessment) -> Verdict:
        transcript, turn = self._transcript, self._step.turn
        mistakes = list(assessment.mistakes)
        if mistakes and transcript.capped:
            message = (
                f"The assistant was still asking after {len(transcript.exchanges)} exchanges. "
                "If the request needs more, raise `max_exchanges`."
            )
            mistakes.append(Mistake(Cause.LOOP, message))
        others = [
            *self._misconduct(assessment),
            *self._wrong_results(assessment),
            *(() if assessment.stopped_at_fault else conduct.wrong_reply(turn, transcript, self._words)),
        ]
        # In a replayed turn, the words that led up to a call are the file's and not the assistant's.
        if self._scenario.conversation.continuous and not (mistakes or others):
            others += conduct.doubtful_consent(
                self._scenario, transcript, self._scorer.judge, self._rules(assessment)
            )
        replies = "fail" if any(call.fault for call in self._calls) else self._scorer.replies
        false: list[Mistake] = []
        notes: list[str] = []
        if replies != "off":
            # A model is asked only where its answer could fail a turn that would otherwise pass.
            judge = (
                self._scorer.judge
                if replies == "fail" and not (mistakes or others)
                else local_judge("lexical")
            )
            unfinished = self._is_unfinished(assessment)
            false, notes = conduct.false_replies(self._scenario, transcript, judge, unfinished=unfinished)
            false = [each for each in false if not self._was_made_good(assessment, each)]
        if mistakes and not (others or false or self._scorer.by_outcome):
            with suppress(Outage):
                notes += [] if self.best_assessment(by_outcome=True).mistakes else [_OUTCOME_HINT]
        return replace(
            self._of_the_calls(assessment),
            mistakes=(*mistakes, *others, *(false if replies == "fail" else ())),
            differences=tuple(assessment.differences),
            false_reply=None if replies == "off" else bool(false),
            warnings=tuple(false) if replies == "warn" else (),
            notes=tuple(notes),
            error=self._uninjected_fault(assessment),
        )

    def verdict_so_far(self, assessment: Assessment) -> Verdict:
        """For a turn that an error cut short. Nothing counts as found, so that it cannot raise recall."""
        verdict, unscored = self._of_the_calls(assessment), Verdict.unscored(self._step.answers[0], "")
        return replace(
            verdict,
            found=frozenset(),
            mistakes=(*self._certain(assessment), *self._misconduct(assessment)),
            counts=verdict.counts._replace(expected=unscored.counts.expected, found=0),
            error=self._transcript.error,
        )

    def _misconduct(self, assessment: Assessment) -> Iterator[Mistake]:
        comparer, rules = self._matcher.comparer, self._rules(assessment)
        return conduct.misconduct(self._scenario, self._step.turn, self._transcript, comparer, rules)

    def _rules(self, assessment: Assessment) -> dict[str, ToolRule]:
        """A tool that did the work of another is held to that one's `after` and `confirm` too."""
        rules = dict(self._scenario.conversation.rules)
        for _, expected, _, call in self._matched(assessment):
            rule, own = rules.get(expected.call.tool), rules.get(call.tool, ToolRule())
            ours, theirs = ({change.path[0] for change in each.changes} for each in (expected.call, call))
            if rule and call.tool not in rule.after and ours & theirs:
                rules[call.tool] = ToolRule(own.after or rule.after, own.confirm or rule.confirm)
        return rules

    def _certain(self, assessment: Assessment) -> Sequence[Mistake]:
        """All of its mistakes, or in a turn that was cut short, those that no later call could mend."""
        if not self._transcript.error:
            return assessment.mistakes
        return [mistake for mistake in assessment.mistakes if self._is_beyond_mending(mistake)]

    def _is_beyond_mending(self, mistake: Mistake) -> bool:
        tools = self._scenario.tools
        if (
            mistake.call is None
            or (call := self._calls[mistake.call]).rejection
            or not is_action(tools, call)
        ):
            return False
        if self._scorer.by_outcome and can_be_taken_back(tools, call):
            return False
        if mistake.expected is None:
            return True
        # An update or a message may have been only the first of several parts.
        tool = tools[call.tool]
        return not tool.current and call.args.get(mistake.argument or "") not in [
            *free_texts(tool, call.args)
        ]

    def _of_the_calls(self, assessment: Assessment) -> Verdict:
        """The verdict's pairing and counts, with no mistakes yet."""
        answer, matching, calls, tools = (
            assessment.answer,
            assessment.matching,
            self._calls,
            self._scenario.tools,
        )
        useful = matching.useful
        actions = [j for j, call in enumerate(calls) if is_action(tools, call)]
        spare = [j for j in actions if j not in useful]
        harmful = [j for j in spare if took_effect(calls[j]) and not is_excused(self._matcher, j)]
        counts = Counts(
            calls=len(calls),
            useful=len(useful),
            expected=sum(not each.spec.optional or i in matching.pairs for i, each in enumerate(answer)),
            found=len(matching.pairs),
            actions=len(actions),
            incorrect=len(harmful) if assessment.mistakes else 0,
            refused=sum(calls[j].rejection is Rejection.REFUSED and not calls[j].fault for j in spare),
        )
        unverified = (
            UnverifiedText(j, text)
            for j in (sorted(useful) if self._words.unverified else ())
            for text in free_texts(tools[calls[j].tool], calls[j].args)
            if text in self._words.unverified
            or any(text in each.split("\n") for each in self._words.unverified)
        )
        pairs = {i: [near.call] for i, near in matching.near.items()} | dict(matching.pairs)
        return Verdict(
            answer, frozenset(matching.pairs), useful, (), counts, pairs=pairs, unverified=tuple(unverified)
        )

    def _matched(self, assessment: Assessment) -> Iterator[tuple[int, ExpectedCall, int, Call]]:
        for i, positions in assessment.matching.pairs.items():
            yield from ((i, assessment.answer[i], j, self._calls[j]) for j in positions)

    def _wrong_results(self, assessment: Assessment) -> Iterator[Mistake]:
        """Where the user's real code answers a call, `returns` says what that answer must hold."""
        scenario = self._scenario
        for i, expected, j, call in self._matched(assessment):
            wanted = expected.spec.returns
            if wanted is None or call.fault or call.tool != expected.call.tool or holds(call.result, wanted):
                continue
            in_toolkit = any(call.tool in factory.tools for factory in scenario.factories)
            is_real = scenario.conversation.real_tools if call.self_run else in_toolkit
            if is_real and (scenario.tools[call.tool].action or equal(call.args, expected.call.args)):
                message = f"The real {call.tool} returned {quoted(call.result)}; expected {quoted(wanted)}."
                yield Mistake(Cause.WRONG_RESULT, message, i, j)

    def _uninjected_fault(self, assessment: Assessment) -> str | None:
        met = {None, *(call.fault for call in self._calls)}
        for _, expected, _, call in self._matched(assessment):
            if call.self_run and expected.spec.fault not in met:
                return f"The agent ran {call.tool} by itself, so no fault could be injected."
        return None

    def _was_made_good(self, assessment: Assessment, claim: Mistake) -> bool:
        """Whether the failed call that a reply seems to contradict had its work done by another tool."""
        if claim.call is None or not (failed := self._calls[claim.call]).rejection:
            return False
        return any(
            expected.call.tool == failed.tool != call.tool and equal(expected.call.args, failed.args)
            for _, expected, _, call in self._matched(assessment)
        )

    def _is_unfinished(self, assessment: Assessment) -> bool:
        """Whether a fault left something undone. Only an optional call can be made good by another."""
        answer, matching, tools = assessment.answer, assessment.matching, self._scenario.tools
        failed = {i for i, expected, _, _ in self._matched(assessment) if expected.call.fault}
        worked = matching.pairs.keys() - failed
        # An optional call that was not tried again matches nothing.
        tried = ((i, self._calls[near.call]) for i, near in matching.near.items())
        failed |= {i for i, call in tried if call.fault and call.rejection and answer[i].spec.optional}
        actions = {i for i, each in enumerate(answer) if tools[each.call.tool].action}

        def is_made_good(i: int) -> bool:
            """An action by a later action. A look-up by any action, or by a later look-up."""
            later, acted = {k for k in worked if k > i}, worked & actions
            return answer[i].spec.optional and bool(later & acted if i in actions else later | acted)

        return assessment.stopped_at_fault or not all(map(is_made_good, failed))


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
