"""Catches settings that pytest would pass over in silence, and with them perhaps a gate."""

from itertools import pairwise
from pathlib import Path

import pytest

from plugins_sim.validation import suggestion
from pytest_tooltalk.config.options import OPTIONS
from pytest_tooltalk.config.pytest_files import first_configuration, settings_in
from pytest_tooltalk.errors import BadOption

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
