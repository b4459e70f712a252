"""The assistants under test: what they are called, and what the report says about their settings."""

import hashlib
import re
import shlex
from typing import NamedTuple

import pytest

from plugins_sim.values import Object
from pytest_tooltalk.agents.standins import STAND_INS
from pytest_tooltalk.config.options import OPTIONS
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.core.conversation import MAX_CALLS, MAX_EXCHANGES
from pytest_tooltalk.llm.urls import public_spec, public_url, split_spec

FIXTURE = "fixture"
_ABOUT_THE_WHOLE_RUN = (
    "gate",
    "baseline",
    "confirm",
    "update",
    "budget",
    "shard",
    "json",
    "html",
    "markdown",
)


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
        Assistant(name if names.count(name) == 1 else public_spec(spec), spec, is_model=True)
        for name, spec in zip(names, settings.models, strict=True)
    ]
    if agent := settings.agent:
        assistants.append(Assistant(_public(agent), agent, is_model=False))
    return assistants


def settings_record(assistant: Assistant, settings: Settings) -> Object:
    """What shapes an assistant's results."""
    rubric = settings.rubric and hashlib.sha256(settings.rubric.read_bytes()).hexdigest()[:16]
    return {
        "model" if assistant.is_model else "agent": _public(assistant.spec),
        "base_url": _public(settings.base_url),
        "api": settings.api,
        "params": dict(settings.params),
        "system_prompt": settings.system_prompt,
        "scoring": settings.scoring or "strict",
        "judge": _public(settings.judge),
        "tools": settings.tools,
        "docs": settings.docs,
        "max_calls": settings.max_calls or MAX_CALLS,
        "repeats": settings.repeats,
        "user_model": _public(settings.user_model),
        "persona": settings.persona,
        "fixer": settings.fixer,
        "max_exchanges": settings.max_exchanges or MAX_EXCHANGES,
        "rubric_model": _public(settings.rubric_model),
        "rubric": rubric,
    }


def rerun_options(config: pytest.Config) -> str:
    """The command line's options that bear on one conversation, ready for a shell."""
    words = []
    for option in (option for option in OPTIONS if option.name not in _ABOUT_THE_WHOLE_RUN):
        given = config.getoption(option.key)
        for value in given if isinstance(given, list) else [] if given is None else [given]:
            words.append(option.flag if value is True else f"{option.flag}={shlex.quote(_public(value))}")
    return " ".join(words)


def _public(text: str | None) -> str:
    """`text` with the credentials taken out of any URL in it."""
    return re.sub(r"https?://\S+", lambda url: public_url(url[0]), text) if text else ""
