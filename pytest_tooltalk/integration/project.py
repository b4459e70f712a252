"""The user's project, as the ini file describes it."""

from pathlib import Path

import pytest

from pytest_tooltalk.config.plugins import load_plugins
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.errors import BadOption

_LOADER = pytest.StashKey[Loader]()


def loader_of(config: pytest.Config) -> Loader:
    """One loader for the session, so that each world and catalogue is read once."""
    if _LOADER not in config.stash:
        config.stash[_LOADER] = Loader(load_plugins(config.getini("tooltalk_plugins"), config.rootpath))
    return config.stash[_LOADER]


def conversation_folders(config: pytest.Config) -> list[Path]:
    """Empty if the project has no conversations of its own."""
    folders = [config.rootpath / name for name in config.getini("tooltalk_paths")]
    if missing := next((folder for folder in folders if not folder.exists()), None):
        raise BadOption(
            f"The ini key tooltalk_paths names {missing}, which does not exist. Create it or mend the key."
        )
    default = config.rootpath / "conversations"
    return folders or ([default] if default.is_dir() else [])
