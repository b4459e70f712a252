"""The assistants under test: what they are called, and what the report says about their settings."""

import hashlib
import re
from typing import NamedTuple

from plugins_sim.values import Object
from pytest_tooltalk.agents.standins import STAND_INS
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.llm.urls import public_spec, public_url, split_spec
from pytest_tooltalk.reports.figures import has_model_judge
from pytest_tooltalk.reports.redaction import Redactor

FIXTURE = "fixture"


class Assistant(NamedTuple):
    label: str
    spec: str
    is_model: bool

    @property
    def stand_in(self) -> bool:
        return self.is_model and self.spec in STAND_INS

    @property
    def from_fixture(self) -> bool:
        return not self.is_model and self.spec == FIXTURE

    @property
    def slug(self) -> str:
        """The label in the characters that `-k` accepts."""
        return re.sub(r"[^\w.:+/-]", "_", self.label)


def assistants_of(settings: Settings) -> list[Assistant]:
    """A model's label is its bare name, so that it survives a change of port, unless two models share it."""
    names = [split_spec(spec)[0] for spec in settings.models]
    assistants = [
        Assistant(
            name if names.count(name) == 1 else without_credentials(public_spec(spec)), spec, is_model=True
        )
        for name, spec in zip(names, settings.models, strict=True)
    ]
    if agent := settings.agent:
        assistants.append(Assistant(without_credentials(agent), agent, is_model=False))
    return assistants


def settings_record(assistant: Assistant, settings: Settings) -> Object:
    """What shapes an assistant's results. What is not set is None, as in a baseline that lacks the key."""
    rubric = settings.rubric and hashlib.sha256(settings.rubric.read_bytes()).hexdigest()[:16]
    redacted = Redactor(settings.key_env.values()).redacted
    return {
        "model" if assistant.is_model else "agent": without_credentials(assistant.spec),
        "base_url": without_credentials(settings.base_url),
        "api": settings.api,
        "params": {name: redacted(value) for name, value in settings.params.items()},
        "system_prompt": redacted(settings.system_prompt),
        "scoring": settings.scoring,
        "replies": settings.replies,
        "faults": settings.faults,
        "sessions": settings.sessions or settings.real_tools or None,
        "real_tools": settings.real_tools or None,
        "context": settings.context,
        "judge": without_credentials(settings.judge),
        "tools": settings.tools,
        "docs": settings.docs,
        "max_calls": settings.max_calls,
        "repeats": settings.repeats,
        "user_model": without_credentials(settings.user_model),
        "persona": settings.persona,
        "fixer": settings.fixer,
        "max_exchanges": settings.max_exchanges,
        "rubric_model": without_credentials(settings.rubric_model),
        "rubric": rubric,
    }


def uses_models(settings: Settings) -> bool:
    """Whether the run itself sends requests to a model, in any role."""
    in_other_roles = (
        settings.user_model or settings.rubric_model or has_model_judge({"judge": settings.judge})
    )
    return bool(in_other_roles or set(settings.models) - STAND_INS.keys())


def without_credentials(text: str | None) -> str:
    """`text` with the credentials taken out of any URL in it. Some gateways take a key in the path."""
    return re.sub(r"https?://\S+", lambda url: Redactor().redacted(public_url(url[0])), text or "")
