"""The three grades of judge. They share the lexical rules, and differ on what those leave unsettled."""

from collections.abc import Callable
from functools import partial

from plugins_sim.values import Object
from pytest_tooltalk.core.text_question import Judge, TextQuestion
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.scoring.text import model_judge as model
from pytest_tooltalk.scoring.text import nli
from pytest_tooltalk.scoring.text.anchoring import judged_from_either_day
from pytest_tooltalk.scoring.text.lexical import examine

LOCAL_JUDGES = ("lexical", "nli")


def local_judge(name: str) -> Judge:
    """A judge that threads may share. Raises BadOption if it cannot be loaded."""
    if name == "lexical":
        return partial(judged_from_either_day, _lexical)
    if name == "nli":
        return partial(judged_from_either_day, partial(nli.judge, nli.load()))
    raise BadOption(f"{name!r} is not a local judge; use {' or '.join(LOCAL_JUDGES)}")


def model_judge(ask: Callable[[list[Object]], str], memo: dict[str, str | None]) -> Judge:
    """A judge that sends chat messages through `ask`, and keeps each verdict in `memo`."""

    def judge(question: TextQuestion) -> str | None:
        finding = examine(question)
        if finding.settled:
            return finding.reason if finding.wrong else None
        data = model.prompt(question)
        if data not in memo:
            memo[data] = model.verdict(ask, data, finding.reason)
        return memo[data]

    return partial(judged_from_either_day, judge)


def _lexical(question: TextQuestion) -> str | None:
    finding = examine(question)
    return finding.reason if finding.wrong else None
