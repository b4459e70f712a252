"""The command that runs one conversation again."""

import os
import re
import shlex

import pytest

from pytest_tooltalk.config.options import OPTIONS
from pytest_tooltalk.integration.assistants import without_credentials
from pytest_tooltalk.integration.collector import PLANNED_RUN
from pytest_tooltalk.integration.project import relative_path

_ABOUT_THE_WHOLE_RUN = {
    "gate",
    "baseline",
    "confirm",
    "update",
    "budget",
    "shard",
    "json",
    "html",
    "markdown",
}
_WINDOWS = os.name == "nt"


def rerun_options(config: pytest.Config) -> str:
    """The command line's options that bear on one conversation, ready for a shell."""
    words = []
    for option in (option for option in OPTIONS if option.name not in _ABOUT_THE_WHOLE_RUN):
        given = config.getoption(option.key)
        for value in given if isinstance(given, list) else [] if given is None else [given]:
            words.append(
                option.flag if value is True else f"{option.flag}={_quoted(without_credentials(value))}"
            )
    return " ".join(words)


def rerun_command(item: pytest.Item, options: str) -> str:
    if item.stash[PLANNED_RUN].source.bundled:  # Its id is no path.
        target = f"-k {_quoted(item.name)}"
    else:
        path = relative_path(item.path, item.config.invocation_params.dir)
        target = _quoted(f"{path.as_posix()}::{item.name}")
    return f"pytest {target} {options}".rstrip()


def _quoted(word: str) -> str:
    """cmd.exe knows only double quotes."""
    if not _WINDOWS or shlex.quote(word) == word:
        return shlex.quote(word)
    return '"' + re.sub(r'(\\*)("|$)', lambda found: found[1] * 2 + '\\"' * len(found[2]), word) + '"'
