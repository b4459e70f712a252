"""The protocol of a scorer, and the table of them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, Protocol

from pytest_tooltalk.core.judging import Judge
from pytest_tooltalk.core.scenario import Scenario
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Verdict
from pytest_tooltalk.scoring.turns import TurnScorer


class Scorer(Protocol):
    """Scores one run of one scenario."""

    @property
    def needs_whole_conversation(self) -> bool:
        """If not, replayed turns are given to it one by one as they end, and from several threads."""

    def score(self, transcripts: Mapping[int, TurnTranscript]) -> dict[int, Verdict]:
        """A verdict for each turn, by its position. One that cannot be scored gets an `error`."""


class Judging(NamedTuple):
    """How the run wants words to be judged."""

    judge: Judge
    replies: str | None = None
    """fail, warn or off. None leaves it to the scorer."""


def _by_turn(scenario: Scenario, judging: Judging, *, by_outcome: bool) -> Scorer:
    return TurnScorer(
        scenario, judging.judge, by_outcome, judging.replies or ("fail" if by_outcome else "warn")
    )


def _paper(scenario: Scenario, judging: Judging) -> Scorer:
    from pytest_tooltalk.scoring.paper import PaperScorer, load_similarity

    return PaperScorer(scenario, load_similarity())


SCORERS: dict[str, Callable[[Scenario, Judging], Scorer]] = {
    "strict": partial(_by_turn, by_outcome=False),
    "outcome": partial(_by_turn, by_outcome=True),
    "paper": _paper,
}
