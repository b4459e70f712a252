"""Catches settings that pytest would pass over in silence, and with them perhaps a gate."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import pytest

from plugins_sim.validation import suggestion
from pytest_tooltalk.agents.standins import STAND_INS
from pytest_tooltalk.config.options import OPTIONS
from pytest_tooltalk.config.pytest_files import first_configuration, settings_in
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.integration.assistants import FIXTURE, uses_models
from pytest_tooltalk.reports.figures import has_model_judge
from pytest_tooltalk.reports.records import ConversationRecord

_KEYS = (*(option.key for option in OPTIONS), "tooltalk_paths", "tooltalk_plugins")


def check_ini_keys(config: pytest.Config) -> None:
    for key in (config.inipath and settings_in(config.inipath)) or ():
        if key.startswith("tooltalk") and key not in _KEYS:
            raise BadOption(f"{config.inipath}: {key} is not an ini key.{suggestion(key, _KEYS)}")


def check_distribution(config: pytest.Config) -> None:
    if config.getoption("dist", None) == "each":
        raise BadOption(
            "--dist=each would score each conversation once, whatever the other workers found. "
            "Use --tooltalk-repeats=K to run it several times."
        )


def replaced_gates(config: pytest.Config, settings: Settings) -> Iterator[str]:
    """The command line's gates replace those of the ini file, which someone may be relying on."""
    if config.getoption("tooltalk_gate"):
        for gate in config.getini("tooltalk_gate") or ():
            if gate not in settings.gates:
                yield f"The ini file's gate {gate} was not applied: the command line's gates replace it."


def idle_options(
    settings: Settings, records: Sequence[ConversationRecord], *, own_tools: bool
) -> Iterator[str]:
    """Names the options that were set and did nothing. `records` is empty unless the run was complete."""
    s, default = settings, Settings()
    service = bool(s.agent and s.agent.startswith(("http://", "https://")))
    models = uses_models(s)
    roles = {
        "": bool(set(s.models) - STAND_INS.keys()),
        "user": bool(s.user_model),
        "judge": has_model_judge({"judge": s.judge}),
        "rubric": bool(s.rubric_model),
        "author": True,  # It is for `tooltalk generate`.
    }
    no_usage = bool(records) and not any(record["usage"] for record in records)
    no_live = bool(records) and not any(record["live"] for record in records)
    idle: dict[str, dict[str, object]] = {
        "it sent no request to a model by itself": {
            "base-url": s.base_url and not models,
            "api": s.api and not models,
            "key-env": s.key_env and not (models or service),
            "retries": s.retries != default.retries and not models,
            "cache": s.cache and not models,
            "replay": s.replay and not models,
        },
        "no model has the role that it is for": {
            f"param={key}": not roles.get(key.rpartition(".")[0]) for key in s.params
        },
        "nothing reported any usage": {"budget": s.budget and no_usage},
        "there is no --tooltalk-agent": {
            "real-tools": s.real_tools and not s.agent,
            "callback": s.callback and not s.agent,
        },
        "it is only for a framework's agent": {
            "context": s.context and not (own_tools or s.agent == FIXTURE)
        },
        "the agent has its own tools and instructions": {
            "tools": s.tools != default.tools and own_tools and not roles[""],
            "no-docs": not s.docs and own_tools and not roles[""],
            "system-prompt": s.system_prompt and own_tools and not roles[""],
        },
        "there is no --tooltalk-baseline": {"confirm": s.confirm and not s.baseline},
        "there is no --tooltalk-user-model": {
            "persona": s.persona != default.persona and not s.user_model,
            "no-fixer": not s.fixer and not s.user_model,
        },
        "it has no live dialogue": {
            "user-model": s.user_model and no_live,
            "max-exchanges": s.max_exchanges and no_live,
        },
    }
    for why, options in idle.items():
        if flags := [f"--tooltalk-{name}" for name, is_idle in options.items() if is_idle]:
            yield f"{', '.join(flags)} had no effect on this run: {why}."


def check_root(config: pytest.Config) -> None:
    """pytest picks its root before it knows our options, and takes a value after a space for a test path."""
    here, flags = config.invocation_params.dir, {option.flag for option in OPTIONS if option.value}
    if config.getoption("inifilename") or config.getoption("rootdir"):
        return
    for flag, value in pairwise(map(str, config.invocation_params.args)):
        if flag in flags and _is_outside(here, value):
            own = first_configuration([here, *here.parents])
            if (
                own[0] != config.inipath
                if own
                else config.rootpath != here and (here / "conversations").is_dir()
            ):
                raise BadOption(
                    f"pytest took {value} for a test path, and lost this project. Write {flag}={value}."
                )


def _is_outside(folder: Path, value: str) -> bool:
    try:
        return not (folder / value).resolve(strict=True).is_relative_to(folder.resolve())
    except OSError:
        return False
