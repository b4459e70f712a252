"""Reads the command line and the ini file into Settings."""

import math
import os
import re
import typing
from pathlib import Path
from typing import Any

import pytest

from plugins_sim.validation import suggestion
from pytest_tooltalk.config.options import OPTIONS, Option
from pytest_tooltalk.config.parse import read_key_env, read_params, text_or_file
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.scoring.scorers import SCORERS

_FIELDS = {"model": "models", "param": "params", "gate": "gates", "no-docs": "docs", "no-fixer": "fixer"}
_PATHS = ("baseline", "cache", "rubric", "json", "html", "markdown")
_CHOICES = ("api", "scoring", "replies", "faults", "tools", "persona")
_MOST = {"concurrency": 2000, "repeats": 1000, "timeout": 10**6}


def read_settings(config: pytest.Config) -> Settings:
    """The command line wins. Its paths start at the working directory, and the ini file's at the root."""
    chosen_by_hand = config.getoption("tooltalk_model") or config.getoption("tooltalk_agent")
    values: dict[str, Any] = {}
    for option in OPTIONS:
        value, base = config.getoption(option.key), config.invocation_params.dir
        if value is None and not (chosen_by_hand and option.name in ("model", "agent")):
            value, base = _from_ini(config, option), config.rootpath
        if value is not None:
            values[_FIELDS.get(option.name, option.name.replace("-", "_"))] = _converted(option, value, base)
    settings = Settings(**values)
    _check_together(settings)
    return settings


def _from_ini(config: pytest.Config, option: Option) -> Any:
    try:
        value = config.getini(option.key)
    except (TypeError, ValueError, pytest.UsageError) as error:
        raise BadOption(f"The ini key {option.key} cannot be read: {error}") from None
    if isinstance(value, list) and option.kind != "linelist":
        raise BadOption(f"The ini key {option.key} takes one value, not a list.")
    return None if value in ("", []) else value


def _converted(option: Option, value: Any, base: Path) -> Any:
    if value == "" or (isinstance(value, list) and "" in value):
        raise BadOption(f"{option.flag} is empty. Give it a value ({option.value}), or leave it out.")
    if option.kind in ("int", "float"):
        return _number(option, value)
    if option.kind == "bool":
        return not value if option.name.startswith("no-") else value
    if option.name in _PATHS:
        return base / os.path.expanduser(value)  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if option.name in _CHOICES:
        return _choice(option, value)
    match option.name:
        case "model" | "gate":
            return tuple(dict.fromkeys(value))
        case "param":
            return read_params(option.flag, value)
        case "key-env":
            return read_key_env(option.flag, value)
        case "shard":
            return _shard(value)
        case "system-prompt":
            return text_or_file(option.flag, value, base)
    return value


def _number(option: Option, value: Any) -> float:
    whole, most = option.kind == "int", _MOST.get(option.name, math.inf)
    least = 0 if option.name == "retries" else 1 if whole else 0.001
    try:
        if least <= (number := int(value) if whole else float(value)) <= most:
            return number
    except ValueError:
        pass
    span = f"of {least} or more" if most == math.inf else f"from {least} to {most}"
    raise BadOption(f"{option.flag}={value}: give a {'whole ' if whole else ''}number {span}.")


def _choice(option: Option, value: str) -> str:
    if option.name == "scoring":
        choices = tuple(SCORERS)
    else:
        hint = typing.get_type_hints(Settings)[option.name]
        choices = typing.get_args(typing.get_args(hint)[0]) or typing.get_args(hint)
    if value not in choices:
        raise BadOption(f"{option.flag}={value} is not a choice.{suggestion(value, choices)}")
    return value


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise BadOption(f"--tooltalk-shard={text}: write I/N with I from 1 to N, as in 2/4.")
    return int(found[1]), int(found[2])


def _check_together(settings: Settings) -> None:
    if settings.replay and not settings.cache:
        raise BadOption("--tooltalk-replay needs the replies of an earlier run. Add --tooltalk-cache=DIR.")
    if settings.rubric and not settings.rubric_model:
        raise BadOption("--tooltalk-rubric needs a model to apply it. Add --tooltalk-rubric-model=NAME.")
    if settings.scoring == "paper" and settings.judge != "lexical":
        raise BadOption("--tooltalk-scoring=paper has its own judge of text. Leave --tooltalk-judge out.")
    if settings.faults and (settings.real_tools or settings.scoring == "paper"):
        other = "--tooltalk-real-tools" if settings.real_tools else "--tooltalk-scoring=paper"
        raise BadOption(f"--tooltalk-faults cannot be used with {other}. Leave one of them out.")
    if settings.update and (settings.gates or settings.baseline or settings.confirm):
        raise BadOption(
            "--tooltalk-update rewrites what fails, so no gate or baseline can judge it. "
            "Leave them out. For the ini file's gates, add -o tooltalk_gate= to the command."
        )
    reports = [path.resolve() for path in (settings.json, settings.html, settings.markdown) if path]
    if len(set(reports)) < len(reports):
        raise BadOption("Two reports have the same path. Give each its own.")
    if settings.baseline and settings.baseline.resolve() in reports:
        raise BadOption(
            "A report would overwrite the baseline. Write it elsewhere, and copy it once you accept it."
        )
