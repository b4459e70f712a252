"""A card hotline on Pydantic AI, with dependencies and structured output."""

from dataclasses import dataclass

from pydantic import BaseModel
from pydantic_ai import Agent, RunContext


@dataclass
class Caller:
    name: str
    cards: dict[str, str]


class Answer(BaseModel):
    message: str
    urgent: bool


hotline = Agent("openai:gpt-5.2", deps_type=Caller, output_type=Answer)


@hotline.instructions
def introduce(run: RunContext[Caller]) -> str:
    return f"Help {run.deps.name}, whose cards are {run.deps.cards}. Freeze one that is lost: that is urgent."


@hotline.tool
def freeze_card(run: RunContext[Caller], last_digits: str) -> str:
    """Freezes one of the caller's cards."""
    run.deps.cards[last_digits] = "frozen"
    return "Frozen."
