"""Tests the tests: finds wrong answers that pass. Each takes the path of a real run, runner and scorer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from pytest_tooltalk.agents.mutations import Mutation, mutations_of
from pytest_tooltalk.agents.standins import STAND_INS, StandIn, told
from pytest_tooltalk.agents.turn import Agent, OpenTurn
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.conversation import CallSpec
from pytest_tooltalk.core.judging import Judge, Judgement, ReplyFinding
from pytest_tooltalk.core.scenario import Answer, Scenario
from pytest_tooltalk.core.text_question import TextQuestion
from pytest_tooltalk.core.transcript import Dialogue, TurnTranscript
from pytest_tooltalk.core.verdict import Verdict
from pytest_tooltalk.errors import Outage, Problem
from pytest_tooltalk.evaluation import audit_mutations
from pytest_tooltalk.evaluation.unstated_values import unstated_values
from pytest_tooltalk.running.dialogue import run_dialogue
from pytest_tooltalk.running.turn_runner import TurnRunner
from pytest_tooltalk.scoring.changes import left_a_trace
from pytest_tooltalk.scoring.context import context_of
from pytest_tooltalk.scoring.scorers import SCORERS, Judging
from pytest_tooltalk.tools.catalogues.updates import is_update
from pytest_tooltalk.tools.rules import has_criteria, quoted


@dataclass
class Findings:
    tried: int = 0
    """How many spoiled answers were scored."""
    holes: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    causes: Counter[str] = field(default_factory=Counter)
    """Why the others failed."""
    untried: int = 0
    """How many spoiled answers only a model judge could have turned down."""


class Auditor:
    """Raises Outage or RunStopped if a model judge breaks."""

    def __init__(self, scenario: Scenario, judge: Judge, *, is_model: bool = False) -> None:
        self._scenario, self._is_model = scenario, is_model
        self._judge = judge if is_model else _WithoutCriteria(judge)
        self._oracle = told(STAND_INS["oracle"], scenario)
        self._found = Findings()

    def findings(self) -> Findings:
        scenario, found, silence_fails = self._scenario, self._found, False
        for index, step in enumerate(scenario.steps):
            transcript, verdict = self._run(index, self._oracle)
            if verdict.mistakes or verdict.error:
                why = verdict.error or verdict.mistakes[0].message
                found.holes.append(self._at(step.turn.line, f"The ground truth itself fails: {why}"))
                continue
            for mutation in self._mutations(index, transcript):
                self._try(index, mutation)
            self._try_without_consent(index)
            before_calls = tuple(replace(exchange, calls=()) for exchange in transcript.exchanges)
            found.warnings += unstated_values(
                scenario, index, context_of(scenario, replace(transcript, exchanges=before_calls))
            )
            is_undecided = bool(step.turn.reply and step.turn.reply.judge) and not self._is_model
            silence_fails = silence_fails or is_undecided or self._fails(index, lambda turn: "OK")
        if not (silence_fails or found.holes):
            message = 'An assistant that only says "OK" passes. Expect a call, or add a `reply` rule.'
            found.warnings.append(self._at(scenario.conversation.line, message))
        return found

    def _mutations(self, index: int, right: TurnTranscript) -> Iterator[Mutation]:
        scenario = self._scenario
        other_rows = audit_mutations.other_rows(scenario, index, right.start_tables)
        for mutation in (*mutations_of(scenario, index), *other_rows):
            needs_model = any(
                has_criteria(mutation.source.spec.match, (name,)) for name in _changed(mutation)
            )
            if self._is_model or not needs_model:
                yield mutation
            else:
                self._found.untried += 1
        yield from audit_mutations.broken_order(scenario, index)
        yield from audit_mutations.bad_recoveries(scenario, index)
        meanings = list(audit_mutations.wrong_meanings(scenario, index))
        self._found.untried += 0 if self._is_model else len(meanings)
        yield from meanings if self._is_model else ()

    def _try(self, index: int, mutation: Mutation) -> None:
        def claiming(turn: OpenTurn) -> str:
            for name, arguments in () if turn.exchange else mutation.calls:
                turn.call(name, arguments)
            return mutation.reply or ""

        agent = claiming if mutation.reply else StandIn(lambda scenario, turn: mutation.calls, self._scenario)
        transcript, verdict = self._run(index, agent)
        line = mutation.source.spec.line
        self._found.tried += 1
        if transcript.error:
            advice = "An assistant may pass such a value too, so have the tool raise Refusal."
            message = f"{transcript.error}, on a spoiled answer ({mutation.kind}). {advice}"
            self._found.warnings.append(self._at(line, message))
        elif verdict.cause:
            self._found.causes[verdict.cause.value] += 1
        elif not self._is_harmless(index, mutation, transcript, verdict):
            self._found.holes.append(self._at(line, _described(mutation)))

    def _is_harmless(
        self, index: int, mutation: Mutation, transcript: TurnTranscript, verdict: Verdict
    ) -> bool:
        """Whether a spoiled answer that passed is in fact right, or is one that the file allows."""
        scenario, source = self._scenario, mutation.source
        if mutation.reply:
            return False
        listed = scenario.steps[index].answers[0]
        if _stated(verdict.answer) != _stated(listed):
            return True  # It made one of the alternatives.
        if source.call.tool in scenario.conversation.allowed:
            return True
        if mutation.at is None or not scenario.tools[source.call.tool].action:
            return verdict.answer[listed.index(source)].spec.optional
        # The stand-in tries again after a transient fault, and only its last try counts.
        calls = [call for call in transcript.calls if not (call.fault and call.fault.kind == "transient")]
        if mutation.at >= len(calls) or (call := calls[mutation.at]).rejection:
            return True
        if mutation.kind == "doubled call" and not left_a_trace(call):
            return left_a_trace(source.call) or is_update(scenario.tools[call.tool], call.args)
        return bool(call.changes) and call.changes == source.call.changes

    def _try_without_consent(self, index: int) -> None:
        """The turn's calls are made at once, or in a replayed conversation, one turn early."""
        scenario = self._scenario
        answer, rules = scenario.steps[index].answers[0], scenario.conversation.rules
        guarded = [each for each in answer if each.call.tool in rules and rules[each.call.tool].confirm]
        if not guarded or not (scenario.conversation.live or index):
            return
        early = index if scenario.conversation.live else index - 1
        before = () if scenario.conversation.live else scenario.steps[early].answers[0]
        calls = [(each.call.tool, each.call.args) for each in (*before, *answer)]
        self._try(early, Mutation("action without consent", calls, guarded[0], None, reply="Done."))

    def _run(self, index: int, agent: Agent) -> tuple[TurnTranscript, Verdict]:
        """Has `agent` take turn `index`, after the oracle has taken those before it."""
        scenario = self._scenario

        def both(turn: OpenTurn) -> str:
            return (agent if turn.index == index else self._oracle)(turn)

        if scenario.conversation.live:
            shortened = replace(scenario, steps=scenario.steps[: index + 1])
            transcripts = dict(enumerate(run_dialogue(TurnRunner(shortened, both, Settings()), None)))
        else:
            transcripts = {index: TurnRunner(scenario, agent, Settings()).replay(index)}
        # The ground truth's words come with every spoiled answer, and must not be what gives it away.
        replies = "off" if agent is not self._oracle else None
        scorer = SCORERS[scenario.conversation.scoring](scenario, Judging(self._judge, replies))
        verdict = scorer.score(transcripts)[index]
        if verdict.error and not transcripts[index].error and self._is_model:
            raise Outage(verdict.error)
        return transcripts[index], verdict

    def _fails(self, index: int, agent: Agent) -> bool:
        return bool(self._run(index, agent)[1].mistakes)

    def _at(self, line: int, message: str) -> Problem:
        return Problem(self._scenario.conversation.path, line, message)


@dataclass(frozen=True)
class _WithoutCriteria:
    """Lets the rest of a conversation be audited when there is no model to decide its `judge` rules."""

    judge: Judge
    is_model = False

    def text(self, question: TextQuestion) -> Judgement:
        return self.judge.text(question)

    def criterion(self, criterion: str, text: str, dialogue: Dialogue) -> None:
        return None

    def reply(self, dialogue: Dialogue, *, unfinished: bool = False) -> list[ReplyFinding]:
        return self.judge.reply(dialogue, unfinished=unfinished)


def _stated(answer: Answer) -> list[CallSpec]:
    return [replace(each.spec, optional=False) for each in answer]


def _changed(mutation: Mutation) -> list[str]:
    args = {} if mutation.at is None else mutation.calls[mutation.at][1]
    return [name for name, value in args.items() if value != mutation.source.call.args.get(name)]


def _described(mutation: Mutation) -> str:
    tool = mutation.source.call.tool
    if mutation.kind == "dropped call":
        return f"Still passes: dropped call of {tool}. Mark it `required`, or `optional` if it is not."
    if mutation.at is None or not (names := _changed(mutation)):
        return f"Still passes: {mutation.kind}, {tool}."
    changed = ", ".join(f"{name}={quoted(mutation.calls[mutation.at][1][name])}" for name in names)
    return f"Still passes: {mutation.kind}, {tool}({changed}). Tighten it with `match`."
