"""The user's project, as the ini file describes it."""

import sys
from os.path import relpath
from pathlib import Path

import pytest

from plugins_sim.tool import Plugin
from plugins_sim.world import ToolCrash
from pytest_tooltalk.config.plugins import load_tool_sources
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.reports.redaction import Redactor

_LOADER = pytest.StashKey[Loader]()


def loader_of(config: pytest.Config) -> Loader:
    """One loader for the session, so that each world and catalogue is read once."""
    if _LOADER not in config.stash:
        config.stash[_LOADER] = Loader(load_tool_sources(config.getini("tooltalk_plugins"), config.rootpath))
        config.add_cleanup(_close_toolkits)
    return config.stash[_LOADER]


def toolkit_names(config: pytest.Config) -> list[str]:
    sources = load_tool_sources(config.getini("tooltalk_plugins"), config.rootpath)
    return [source.name for source in sources if not isinstance(source, Plugin)]


def _close_toolkits() -> None:
    if module := sys.modules.get("pytest_tooltalk.tools.toolkit"):  # Most projects never import it.
        try:
            module.close_toolkits()
        except ToolCrash as crash:  # Only a run that was cut short leaves any open.
            print(f"tooltalk: {Redactor().message(crash)}", file=sys.stderr)


def conversation_folders(config: pytest.Config) -> list[Path]:
    """Empty if the project has no conversations of its own."""
    folders = [config.rootpath / name for name in config.getini("tooltalk_paths")]
    if missing := next((folder for folder in folders if not folder.exists()), None):
        raise BadOption(
            f"The ini key tooltalk_paths names {missing}, which does not exist. Create it or mend the key."
        )
    default = config.rootpath / "conversations"
    if not folders and default.is_symlink() and not default.exists():
        raise BadOption(f"{default} is a link that leads nowhere. Mend the link or remove it.")
    return folders or ([default] if default.is_dir() else [])


def relative_path(path: Path, start: Path) -> Path:
    """`path` as seen from `start`. On Windows, one on another drive stays as it is."""
    try:
        return Path(relpath(path, start))
    except ValueError:
        return path
