"""The judges of words. All run the same rules first, and they differ on what those leave unsettled."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pytest_tooltalk.core.judging import Judge, Judgement, ReplyFinding
from pytest_tooltalk.core.text_question import TextQuestion
from pytest_tooltalk.core.transcript import Dialogue, Usage
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.llm.model import Model
from pytest_tooltalk.scoring.model_judge import ModelJudge
from pytest_tooltalk.scoring.replies import check_reply
from pytest_tooltalk.scoring.text import nli
from pytest_tooltalk.scoring.text.lexical import examine

LOCAL_JUDGES = ("lexical", "nli")


@dataclass(frozen=True)
class _LocalJudge:
    objection: Callable[[TextQuestion], str | None]
    is_model = False

    def text(self, question: TextQuestion) -> Judgement:
        why = self.objection(question)
        return Judgement(why, why is not None or examine(question).settled)

    def criterion(self, criterion: str, text: str, dialogue: Dialogue) -> str | None:
        raise BadOption("A `judge` rule needs a model. Add --tooltalk-judge=NAME.")

    def reply(self, dialogue: Dialogue, *, unfinished: bool = False) -> list[ReplyFinding]:
        return check_reply(dialogue, unfinished=unfinished)


def local_judge(name: str) -> Judge:
    """A judge that asks no endpoint, and that threads may share. Raises BadOption if it cannot be loaded."""
    if name not in LOCAL_JUDGES:
        raise BadOption(f"{name!r} is not a local judge; use {' or '.join(LOCAL_JUDGES)}")
    return _LocalJudge(partial(nli.judge, nli.load()) if name == "nli" else _leaning)


def model_judges(model: Model) -> Callable[[list[Usage]], Judge]:
    """From a conversation's meter to its judge. They share their answers, so nothing is asked twice."""
    return partial(ModelJudge, model, {})


def _leaning(question: TextQuestion) -> str | None:
    finding = examine(question)
    return finding.reason if finding.wrong else None
