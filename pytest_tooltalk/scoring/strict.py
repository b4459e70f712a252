"""Strict scoring: each turn on its own, actions by their effect."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from plugins_sim.call import Call
from plugins_sim.tool import is_action
from pytest_tooltalk.core.scenario import ExpectedCall, Scenario
from pytest_tooltalk.core.text_question import Judge
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Category, Cause, Counts, Mistake, Verdict
from pytest_tooltalk.scoring import mistakes, updates
from pytest_tooltalk.scoring.aliases import Aliases
from pytest_tooltalk.scoring.context import context_of
from pytest_tooltalk.scoring.matching import Matcher, Matching
from pytest_tooltalk.tools.arguments import Comparer


class Scorer:
    """Scores the turns of one conversation: replayed ones in any order, live requests one after another."""

    def __init__(self, scenario: Scenario, judge: Judge) -> None:
        self._scenario = scenario
        self._judge = judge
        self._earlier: list[TurnTranscript] = []
        self._aliases: Aliases = {}

    def score(self, index: int, transcript: TurnTranscript) -> Verdict:
        """Raises Outage if the judge breaks."""
        scenario, step, calls = self._scenario, self._scenario.steps[index], transcript.calls
        comparer = Comparer(self._judge, context_of(scenario, index, transcript, self._earlier))
        matcher = Matcher(scenario.tools, comparer, step.start.tables)
        forgiven = {tool.name for tool in scenario.expected_tools(since=index)}
        attempts = []
        for answer in step.answers:
            attempts.append(_attempt(matcher, answer, calls, self._aliases, forgiven))
            if not attempts[-1][1]:
                break
        matching, found = min(attempts, key=lambda attempt: (len(attempt[1]), -len(attempt[0].pairs)))
        if found and transcript.capped:
            message = f"The assistant was still asking after {len(transcript.exchanges)} exchanges."
            found.append(Mistake(Cause.LOOP, message))
        found += mistakes.in_conduct(scenario.tools, step.turn, transcript, comparer)
        if scenario.conversation.live:
            self._earlier.append(transcript)
            self._aliases = matching.aliases
        counts = _counts(scenario, calls, matching)
        verdict = Verdict(matching.answer, frozenset(matching.pairs), matching.useful, tuple(found), counts)
        pairs = {i: [j] for i, (j, _) in matching.near.items()} | dict(matching.pairs)
        return replace(verdict, pairs=pairs, category=category_of(scenario, index, transcript, verdict))


def category_of(
    scenario: Scenario, index: int, transcript: TurnTranscript, verdict: Verdict
) -> Category | None:
    """Premature: it acted when it should have asked, or did what a later turn asks for."""
    if not verdict.mistakes:
        return None
    expected_now = {truth.call.tool for truth in verdict.answer}
    expected_later = {tool.name for tool in scenario.expected_tools(since=index + 1)} - expected_now
    extra = {
        transcript.calls[m.call].tool
        for m in verdict.mistakes
        if m.cause is Cause.EXTRA_ACTION and m.call is not None
    }
    guessed = transcript.asked_first is False and verdict.cause is Cause.WRONG_ARGUMENT
    if guessed or extra & expected_later or (extra and not expected_now):
        return Category.PREMATURE_CALL
    if verdict.cause in (Cause.WRONG_ARGUMENT, Cause.MALFORMED_CALL):
        return Category.INCORRECT_INVOCATION
    return Category.FAULTY_PLANNING


def _attempt(
    matcher: Matcher,
    answer: Sequence[ExpectedCall],
    calls: Sequence[Call],
    aliases: Aliases,
    forgiven: Collection[str],
) -> tuple[Matching, list[Mistake]]:
    """Holds the calls against one answer: as they are, and failing that, with split updates joined."""
    tools = matcher.tools
    matching = matcher.match(answer, calls, aliases)
    found = list(mistakes.in_calls(tools, calls, matching, forgiven))
    if not found:
        return matching, found
    wanted, made = updates.joinable(tools, [truth.call for truth in answer]), updates.joinable(tools, calls)
    if len(wanted) < len(answer) or len(made) < len(calls):
        whole_answer = [updates.joined_truth(tools, [answer[i] for i in group]) for group in wanted]
        whole_calls = [updates.joined_call(tools, [calls[j] for j in group]) for group in made]
        whole = matcher.match(whole_answer, whole_calls, aliases)
        if not any(mistakes.in_calls(tools, whole_calls, whole, forgiven)):
            pairs = {i: [j for g in gs for j in made[g]] for w, gs in whole.pairs.items() for i in wanted[w]}
            return Matching(matching.answer, pairs, {}, whole.aliases), []
    return matching, found


def _counts(scenario: Scenario, calls: Sequence[Call], matching: Matching) -> Counts:
    useful = matching.useful
    actions = [j for j, call in enumerate(calls) if is_action(scenario.tools, call)]
    return Counts(
        calls=len(calls),
        useful=len(useful),
        expected=sum(
            not truth.spec.optional or i in matching.pairs for i, truth in enumerate(matching.answer)
        ),
        found=len(matching.pairs),
        actions=len(actions),
        incorrect=sum(j not in useful and not calls[j].rejection for j in actions),
    )
