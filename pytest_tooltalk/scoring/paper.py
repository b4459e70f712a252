"""The judge that was published with the ToolTalk paper, quirks included.

This is the only scorer that knows tools by name. It serves comparisons with the paper, not release gates.
"""

import json
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from plugins_sim.builtin import PLUGINS
from plugins_sim.call import Call, Rejection
from plugins_sim.tool import Tool
from plugins_sim.values import Json, Object
from plugins_sim.world import ToolCrash, World
from pytest_tooltalk.core.scenario import ExpectedCall, Scenario, row_ids
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Cause, Counts, Mistake, Verdict
from pytest_tooltalk.errors import BadOption, Outage
from pytest_tooltalk.scoring.conduct import overruns
from pytest_tooltalk.scoring.turns import category_of
from pytest_tooltalk.tools.arguments import Difference
from pytest_tooltalk.tools.rules import quoted

Similarity = Callable[[str, str], float]
CallPosition = tuple[int, int]
"""A turn, and a position among its expected calls or among the assistant's."""

MODEL = "distilbert/distilbert-base-uncased"

_COVERING = {"FindAlarms", "QueryCalendar", "SearchInbox", "SearchMessages", "GetReminders"}
_RESULT_IGNORED = {"AddAlarm", "CreateEvent", "AddReminder", "SendEmail", "SendMessage"}
_LEAST_SIMILARITY: Mapping[str, Mapping[str, float]] = {
    "CreateEvent": {"name": 0.9, "description": 0.9, "location": 0.9},
    "ModifyEvent": {"new_name": 0.9, "new_description": 0.9, "new_location": 0.9},
    "AddReminder": {"task": 0.9},
    "SendEmail": {"subject": 0.9, "body": 0.8},
    "SendMessage": {"message": 0.8},
}
# The published simulator takes any value for these, whatever its type or length.
_UNCHECKED = {"receiver", "new_password"}.union(*_LEAST_SIMILARITY.values())


@cache
def load_similarity() -> Similarity:
    """The cosine between DistilBERT's first-token vectors of two texts. Any thread may call it."""
    try:
        import torch
        import transformers
    except ImportError as error:
        advice = "Install them: pip install 'pytest-tooltalk[paper]'"
        raise BadOption(f"--tooltalk-scoring=paper needs torch and transformers. {advice}") from error
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
        model = transformers.AutoModel.from_pretrained(MODEL).eval()
    except Exception as error:
        advice = "Let it be downloaded from Hugging Face once, or set HF_HOME to a cache that holds it."
        raise BadOption(f"--tooltalk-scoring=paper cannot load {MODEL}. {advice} ({error})") from error
    lock = threading.Lock()

    @lru_cache(maxsize=4096)
    def vector(text: str) -> Any:
        # The tokenizer refuses lone surrogates. The published judge crashes past 512 tokens.
        tokens = tokenizer(text.encode(errors="replace").decode(), truncation=True, return_tensors="pt")
        with torch.no_grad():
            return model(input_ids=tokens["input_ids"]).last_hidden_state[0, 0].clone()

    def similarity(one: str, other: str) -> float:
        with lock:
            return float(torch.cosine_similarity(vector(one), vector(other), dim=0))

    return similarity


@dataclass(frozen=True)
class PaperScorer:
    scenario: Scenario
    similarity: Similarity
    needs_whole_conversation: bool = True

    def score(self, transcripts: Mapping[int, TurnTranscript]) -> dict[int, Verdict]:
        """Calls are pooled, so one broken turn leaves the whole conversation unscored."""
        turns = list(transcripts.values())
        try:
            if not (error := next((turn.error for turn in turns if turn.error), None)):
                return dict(enumerate(score_paper(self.scenario, turns, self.similarity)))
        except Outage as outage:
            error = str(outage)
        steps = self.scenario.steps
        return {i: Verdict.unscored(steps[i].answers[0], turn.error or error) for i, turn in enumerate(turns)}


def score_paper(
    scenario: Scenario, transcripts: Sequence[TurnTranscript], similarity: Similarity
) -> list[Verdict]:
    """A verdict for each turn. Each call claims the first free expected call that it matches, in any turn.

    Raises Outage if `similarity` breaks.
    """
    judge = _PaperJudge(scenario.tools, similarity)
    made = list(_as_published(scenario, transcripts))
    free = {
        (t, i): expected
        for t, step in enumerate(scenario.steps)
        for i, expected in enumerate(step.answers[0])
    }
    claims: dict[CallPosition, CallPosition] = {}
    for t, calls in enumerate(made):
        for j, call in enumerate(calls):
            if claimed := next(
                (place for place, expected in free.items() if judge.matches(expected, call)), None
            ):
                del free[claimed]
                claims[claimed] = (t, j)
    useful = set(claims.values())
    verdicts = []
    for t, (step, transcript, calls) in enumerate(zip(scenario.steps, transcripts, made, strict=True)):
        missing = {i: expected for (turn, i), expected in free.items() if turn == t}
        spare = {j: call for j, call in enumerate(calls) if (t, j) not in useful}
        found = frozenset(range(len(step.answers[0]))).difference(missing)
        counts = Counts(
            calls=len(calls),
            useful=len(calls) - len(spare),
            expected=len(step.answers[0]),
            found=len(found),
            actions=sum(map(judge.is_action, calls)),
            incorrect=sum(map(judge.took_effect, spare.values())),
        )
        mistakes = (*judge.mistakes(missing, spare), *overruns(transcript))
        verdict = Verdict(
            step.answers[0], found, frozenset(range(len(calls))).difference(spare), mistakes, counts
        )
        pairs = {m.expected: [m.call] for m in mistakes if m.expected is not None and m.call is not None}
        pairs |= {i: [j] for (turn, i), (made_in, j) in claims.items() if turn == t == made_in}
        verdicts.append(replace(verdict, pairs=pairs, category=category_of(scenario, t, transcript, verdict)))
    return verdicts


@dataclass(frozen=True)
class _PaperJudge:
    tools: Mapping[str, Tool]
    similarity: Similarity

    def is_action(self, call: Call) -> bool:
        return call.tool in self.tools and self.tools[call.tool].action

    def took_effect(self, call: Call) -> bool:
        return self.is_action(call) and not call.rejection

    def matches(self, expected: ExpectedCall, call: Call) -> bool:
        return expected.call.tool == call.tool and not any(self._differences(expected, call))

    def mistakes(self, missing: Mapping[int, ExpectedCall], spare: Mapping[int, Call]) -> Iterator[Mistake]:
        """Explains one turn's unmatched calls, by pairing those of the same tool."""
        left = dict(spare)
        for i, expected in missing.items():
            tool = expected.call.tool
            near = {
                j: list(self._differences(expected, call)) for j, call in left.items() if call.tool == tool
            }
            if not near:
                yield Mistake(Cause.MISSING_CALL, f"{tool} was not called.", i)
                continue
            j, differences = min(near.items(), key=lambda item: len(item[1]))
            cause = (
                Cause.MALFORMED_CALL
                if left.pop(j).rejection is Rejection.UNREADABLE
                else Cause.WRONG_ARGUMENT
            )
            for argument, why in differences:
                subject = f"{tool}: {argument}" if argument else tool
                yield Mistake(cause, f"{subject} {why.rstrip('.')}.", i, j, argument)
        for j, call in left.items():
            if self.took_effect(call):
                yield Mistake(Cause.EXTRA_ACTION, f"{call.tool} took effect, but was not expected.", call=j)

    def _differences(self, expected: ExpectedCall, call: Call) -> Iterator[Difference]:
        tool, wanted = self.tools[call.tool], expected.call
        published = call.tool if _is_published(tool) else ""
        if call.error != wanted.error:
            yield Difference(
                None, f"was refused: {call.error}" if call.rejection else "was meant to be refused"
            )
            return
        if tool.login and call.session != wanted.session:
            yield Difference(None, "was called under another login")
        if published in _COVERING and tool.row_id:
            if lost := row_ids(expected.shown, tool.row_id) - row_ids(call.result, tool.row_id):
                yield Difference(None, f"did not find {tool.row_id} {', '.join(sorted(lost))}")
            return
        objections = [
            (name, self._objection(published, name, want, call)) for name, want in wanted.given.items()
        ]
        if differences := [Difference(name, why) for name, why in objections if why]:
            yield from differences
        elif published not in _RESULT_IGNORED and not call.rejection and call.result != expected.shown:
            yield Difference(None, f"returned {quoted(call.result)}; expected {quoted(expected.shown)}")

    def _objection(self, tool: str, name: str, want: Json, call: Call) -> str | None:
        got = call.given.get(name)
        if (tool, name) == ("SendMessage", "receiver"):
            # The published judge compares the receiver with itself.
            return None
        if got is None:
            return f"is missing; expected {quoted(want)}"
        least = _LEAST_SIMILARITY.get(tool, {}).get(name)
        if least and isinstance(want, str) and isinstance(got, str) and got != want:
            score = self._similarity(want, got)
            return (
                None
                if score >= least
                else f"has a similarity of {score:.3f} to {quoted(want)}, below {least}"
            )
        if (tool, name) == ("AddReminder", "due_date") and not call.rejection:
            return None if call.args[name][:10] == want[:10] else f"is {quoted(got)}; expected {want[:10]}"
        if (tool, name) == ("SendEmail", "to") and not call.rejection and set(got) == set(want):
            return None
        return None if got == want else f"is {quoted(got)}; expected {quoted(want)}"

    def _similarity(self, want: str, got: str) -> float:
        try:
            return self.similarity(want, got)
        except Exception as error:
            raise Outage(f"The similarity model of paper scoring broke: {error!r}") from error


def _is_published(tool: Tool) -> bool:
    return any(plugin.tools.get(tool.name) is tool for plugin in PLUGINS)


def _as_published(scenario: Scenario, transcripts: Sequence[TurnTranscript]) -> Iterator[list[Call]]:
    """Each turn's calls, with the outcome that the published simulator would have given them."""
    world = World(scenario.tools, scenario.steps[0].start)
    for index, transcript in enumerate(transcripts):
        if not scenario.conversation.live:
            world = World(scenario.tools, scenario.steps[index].start)
            for expected in (expected for step in scenario.steps[:index] for expected in step.answers[0]):
                _keep_code_valid(world, expected.call)
        yield [
            _performed(world, scenario.tools[call.tool], call)
            if call.rejection in (None, Rejection.REFUSED) and _is_published(scenario.tools[call.tool])
            else call
            for call in transcript.calls
        ]


def _performed(world: World, tool: Tool, call: Call) -> Call:
    given = {
        name: value for name, value in call.given.items() if not (tool.login and name == "session_token")
    }
    if defect := _published_refusal(world, tool, given):
        message = f"The published simulator does not accept {defect}."
        return replace(call, result={"error": message}, rejection=Rejection.REFUSED)
    try:
        done = world.execute(
            tool.name, {name: _tolerated(tool, name, value) for name, value in given.items()}
        )
    except ToolCrash as crash:
        raise Outage(str(crash)) from crash
    _keep_code_valid(world, done)
    if "sender" in done.args and not done.rejection:
        sender = done.args["sender"]
        hits = {key: [row for row in rows if row["sender"] == sender] for key, rows in done.result.items()}
        done = replace(done, result=hits)
    return replace(done, given=call.given)


def _published_refusal(world: World, tool: Tool, given: Object) -> str | None:
    """What the published simulator objects to and ours does not."""
    if unknown := given.keys() - tool.parameters["properties"].keys():
        return f"the argument {min(unknown)!r}"
    if given.get("match_type", "any") is None:
        return "null as match_type"
    if tool.action and "+" in json.dumps([given.get(name) for name in ("to", "email", "new_email")]):
        return "an address with +"
    if tool.name == "UpdateAccountInformation" and not (
        given.get("new_email") or given.get("new_phone_number")
    ):
        return "an update with neither an email address nor a phone number"
    if tool.name == "SendVerificationCode":
        account = world.table("accounts").get(str(given.get("username")))
        if account and account["email"] != given.get("email"):
            return "an address that is not exactly the account's"
    return None


def _tolerated(tool: Tool, name: str, value: Json) -> Json:
    """A value that our simulator takes in place of one that the published simulator never checks."""
    if name in ("attendees", "new_attendees") and isinstance(value, list):
        return [str(person) for person in value]
    if name in _UNCHECKED and (value is not None or name in tool.parameters.get("required", ())):
        return str(value)[: 1024 if "description" in name else None]
    return value


def _keep_code_valid(world: World, call: Call) -> None:
    """In the published simulator, a verification code still works after it has been used."""
    if call.tool == "ResetPassword" and not call.rejection:
        account = world.table("accounts").get(call.args.get("username", ""), {})
        account.setdefault("verification_code", call.args.get("verification_code"))
