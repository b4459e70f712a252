"""Finds a project's conversations and plugins where pytest would."""

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from plugins_sim.values import Json
from pytest_tooltalk.config.plugins import load_tool_sources
from pytest_tooltalk.config.pytest_files import find_configuration, words
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.locations import bundled_folder, conversation_files
from pytest_tooltalk.conversation.tool_sets import Provider
from pytest_tooltalk.errors import BadOption
from pytest_tooltalk.files import shown_path


def open_project(paths: Sequence[str]) -> tuple[Loader, list[Path]]:
    """A loader that knows the project's plugins, and the conversation files in `paths` or its own folders."""
    named = [Path(path) for path in paths]
    for path in named:
        if not os.path.lexists(path):
            raise BadOption(f"There is no file or folder at {path}. Check the path.")
    root, config = find_configuration(named)
    loader = Loader(plugins_of(root, config))
    return loader, conversation_files(named or _folders(root, words(config, "tooltalk_paths")))


def plugins_of(root: Path, config: Mapping[str, Json]) -> list[Provider]:
    sys.path[:0] = [str(root / folder) for folder in words(config, "pythonpath")]
    return load_tool_sources(words(config, "tooltalk_plugins"), root)


def _folders(root: Path, configured: list[str]) -> list[Path]:
    if not configured:
        return [root / "conversations" if (root / "conversations").is_dir() else bundled_folder()]
    for name in configured:
        if not os.path.lexists(root / name):
            raise BadOption(
                f"tooltalk_paths names {shown_path(root / name)}, which is missing. Correct the key."
            )
    return [root / name for name in configured]
