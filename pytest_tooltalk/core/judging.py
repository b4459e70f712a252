"""The judge of words, and what it is asked."""

from typing import NamedTuple, Protocol

from plugins_sim.call import Call
from pytest_tooltalk.core.text_question import TextQuestion
from pytest_tooltalk.core.transcript import Dialogue


class Judgement(NamedTuple):
    objection: str | None
    """Why the text is wrong, as the end of a sentence about it. None if it is right."""
    verified: bool = True
    """False if the text passed on keywords or overlap alone."""


class ReplyFinding(NamedTuple):
    message: str
    call: Call | None = None
    """The call whose result the reply contradicts."""
    false: bool = True
    """False for a doubt that is only worth a note, such as an amount that cannot be explained."""


class Judge(Protocol):
    """Each method raises Outage if the judge breaks."""

    @property
    def is_model(self) -> bool:
        """Only a model can decide a `criterion`."""

    def text(self, question: TextQuestion) -> Judgement:
        """Judges the free text of an argument."""

    def criterion(self, criterion: str, text: str, dialogue: Dialogue) -> str | None:
        """Why `text` does not meet a `judge:` criterion, as the end of a sentence about it."""

    def reply(self, dialogue: Dialogue, *, unfinished: bool = False) -> list[ReplyFinding]:
        """Checks what the assistant said in the last exchange against all that happened.

        `unfinished` says that a fault left part of the request undone, which the reply must then admit.
        """
