"""Grows a conversation file turn by turn, from what an assistant does."""

import uuid
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from plugins_sim.call import Rejection
from plugins_sim.values import Json, Object
from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents.standins import STAND_INS, told
from pytest_tooltalk.agents.turn import Agent, OpenTurn
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.editing import YamlText
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.writer import filled
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import Exchange, TurnTranscript
from pytest_tooltalk.documents.source import read_document, read_text
from pytest_tooltalk.errors import BadFile, Outage
from pytest_tooltalk.evaluation.conversation_run import with_settings
from pytest_tooltalk.files import write_atomically
from pytest_tooltalk.importers.output import trial_file
from pytest_tooltalk.importers.rewriting import call_entry
from pytest_tooltalk.running.turn_runner import TurnRunner
from pytest_tooltalk.scoring.judges import local_judge
from pytest_tooltalk.scoring.scorers import SCORERS, Judging

UNFINISHED = "# The last turn was not kept while recording. Complete it, or remove it."
_LEFT_OUT = "A call that no tool accepts is left out of the file."


class _AgentMemory:
    """What an agent keeps from turn to turn. A replayed turn would get it afresh."""

    def __init__(self) -> None:
        self.knows: Json = []
        """The file's turns as they were after the agent's last answer."""
        self._id, self._cleanups = uuid.uuid4().hex, ExitStack()
        self._values: dict[str, object] = {}

    def take_turn(self, agent: Agent, turn: OpenTurn) -> str:
        turn.conversation_id, turn.memory, turn.cleanups = self._id, self._values, self._cleanups
        return agent(turn)

    def close(self) -> None:
        try:
            self._cleanups.close()
        except ToolCrash as crash:
            raise Outage(str(crash)) from None


@dataclass
class Recording:
    """The file is the only state, and is written at every step, so that an interruption loses nothing.

    The assistant answers each line as it will in the test: from the ground truth of the turns before it.
    In a session it also keeps its memory, for as long as each of its answers is kept as it gave it.
    """

    path: Path
    start: YamlText
    """What the file holds before the first new turn."""
    loader: Loader
    agent: Agent
    settings: Settings
    redact: Callable[[Json], Json]
    """Takes the environment's keys out of a text or of data."""
    appending: bool = False
    """`start` is the user's own file."""
    written: bool = False
    """The file has been written, so it is read in place of `start`."""
    _memory: _AgentMemory = field(default_factory=_AgentMemory, init=False)

    def close(self) -> None:
        self._memory.close()

    def check_start(self) -> None:
        """Raises BadFile before anything is typed, if no turn could be added."""
        with trial_file(self.path, self._with_turn(self.start, "Hello").text) as trial:
            try:
                self._load(trial)
            except BadFile as error:
                own = (
                    each._replace(path=self.path) if each.path == trial else each for each in error.problems
                )
                raise BadFile(own) from None

    def begin(self, line: str) -> None:
        """Adds a turn with no answer."""
        self._write(self._with_turn(self._text() if self.written else self.start, line), finished=False)

    def answer(self) -> Exchange:
        """Has the assistant take the last turn, and writes down what it did. Raises Outage if it breaks."""
        scenario = self._load(self.path)
        if not self.settings.sessions or self._memory.knows != self._turns()[:-1]:
            self._memory.close()
            self._memory = _AgentMemory()
        self._memory.knows = None
        transcript = self._replayed(scenario, partial(self._memory.take_turn, self.agent))
        if transcript.error:
            raise Outage(transcript.error)
        (exchange,) = transcript.exchanges
        if exchange.overran:
            raise Outage(f"The assistant was stopped after {len(exchange.calls)} calls.")
        calls = [
            call_entry(call, scenario.tools[call.tool])
            for call in exchange.calls
            # A call that its tool's schema refuses cannot be the right one, and never reached the tool.
            if call.rejection in (None, Rejection.REFUSED)
            and call.tool in scenario.tools
            and not scenario.tools[call.tool].validator.flaws(call.args)
        ]
        turn: Object = {"user": exchange.user, "calls": calls, "assistant": exchange.reply.strip()}
        self._set_last(filled(self.redact(turn)))
        self._memory.knows = self._turns()
        if len(calls) == len(exchange.calls):
            return exchange
        return replace(exchange, notes=(*exchange.notes, _LEFT_OUT))

    def forget_answer(self, line: str) -> None:
        self._set_last({"user": line})

    def flaw(self) -> str | None:
        """Why the last turn cannot be kept: the file is invalid, or even its own ground truth fails."""
        try:
            scenario = self._load(self.path)
        except BadFile as error:
            return str(error.problems[0])
        last = len(scenario.steps) - 1
        scorer = SCORERS[scenario.conversation.scoring](scenario, Judging(local_judge("lexical")))
        verdict = scorer.score({last: self._replayed(scenario, told(STAND_INS["oracle"], scenario))})[last]
        return next((mistake.message for mistake in verdict.mistakes), None)

    def keep(self) -> None:
        self._write(self._text(), finished=True)

    def drop(self) -> None:
        text = self._text()
        if _count(text) > 1 or self.start.find(["turns"]):
            self._write(text.remove(["turns", _count(text) - 1]), finished=True)
        elif self.appending:
            self._write(self.start, finished=True)
        else:
            self.start, self.written = text.set(["turns"], []), False
            self.path.unlink()

    @staticmethod
    def _with_turn(text: YamlText, line: str) -> YamlText:
        return text.insert(["turns"], _count(text), {"user": line})

    def _set_last(self, turn: Object) -> None:
        text = self._text()
        self._write(text.set(["turns", _count(text) - 1], turn), finished=False)

    def _load(self, path: Path) -> Scenario:
        scenarios = self.loader.scenarios(path)
        if len(scenarios) != 1:
            raise BadFile.at(path, None, "To be recorded into, a file must hold one conversation.")
        return with_settings(scenarios[0], self.settings)

    def _replayed(self, scenario: Scenario, agent: Agent) -> TurnTranscript:
        return TurnRunner(scenario, agent, self.settings).replay(len(scenario.steps) - 1)

    def _turns(self) -> Json:
        return self._text().root.data()["turns"]

    def _text(self) -> YamlText:
        return recorded_text(self.path)

    def _write(self, text: YamlText, *, finished: bool) -> None:
        body = text.text.removesuffix("\n")
        write_atomically(self.path, f"{body}\n" if finished else f"{body}\n{UNFINISHED}\n")
        self.written = True


def recorded_text(path: Path) -> YamlText:
    """Raises BadFile unless the file is one YAML mapping."""
    if not isinstance(read_document(path).root.value, dict):
        raise BadFile.at(path, 1, "This is not a conversation. Name another file.")
    return YamlText(read_text(path).replace(f"{UNFINISHED}\n", ""))


def _count(text: YamlText) -> int:
    turns = text.find(["turns"])
    return len(turns.value) if turns and isinstance(turns.value, list) else 0
