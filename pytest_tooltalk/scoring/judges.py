"""The judges of words."""

from collections.abc import Callable
from dataclasses import dataclass

from pytest_tooltalk.core.judging import Judge, Judgement, ReplyFinding
from pytest_tooltalk.core.text_question import TextQuestion
from pytest_tooltalk.core.transcript import Dialogue, Usage
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.llm.model import Model
from pytest_tooltalk.scoring.text import judges
from pytest_tooltalk.scoring.text.lexical import examine

LOCAL_JUDGES = judges.LOCAL_JUDGES


@dataclass(frozen=True)
class _TextJudge:
    objection: Callable[[TextQuestion], str | None]
    asks_model: bool

    def text(self, question: TextQuestion) -> Judgement:
        return Judgement(self.objection(question), self.asks_model or examine(question).settled)

    def criterion(self, criterion: str, text: str, dialogue: Dialogue) -> str | None:
        raise BadOption("A `judge` rule needs a model. Add --tooltalk-judge=NAME.")

    def reply(self, dialogue: Dialogue, *, unfinished: bool = False) -> list[ReplyFinding]:
        return []


def local_judge(name: str) -> Judge:
    """A judge that asks no endpoint, and that threads may share. Raises BadOption if it cannot be loaded."""
    return _TextJudge(judges.local_judge(name), asks_model=False)


def model_judges(model: Model) -> Callable[[list[Usage]], Judge]:
    """From a conversation's meter to its judge. They share their verdicts, so nothing is asked twice."""
    memo: dict[str, str | None] = {}
    return lambda meter: _TextJudge(
        judges.model_judge(lambda messages: model.complete(messages, meter=meter).text, memo), asks_model=True
    )
