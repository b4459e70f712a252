"""Finds a project's conversations, plugins and agent where pytest would."""

import argparse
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
from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.redaction import Redactor


def add_agent_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--agent", metavar="MODULE:OBJECT", help="the agent whose tools to use (default: tooltalk_agent)"
    )


def open_project(paths: Sequence[str], agent: str | None = None) -> tuple[Loader, list[Path]]:
    """A loader that knows the project's tools, and the conversation files in `paths` or its own folders."""
    named = [Path(path) for path in paths]
    for path in named:
        if not os.path.lexists(path):
            raise BadOption(f"There is no file or folder at {path}. Check the path.")
    root, config = find_configuration(named)
    loader = loader_of(root, config, agent)
    return loader, conversation_files(named or _folders(root, words(config, "tooltalk_paths")))


def loader_of(root: Path, config: Mapping[str, Json], agent: str | None = None) -> Loader:
    """An agent from the ini file that fails to import, as it may without a key, gets only a warning."""
    loader = Loader(plugins_of(root, config))
    if agent and (":" not in agent or "://" in agent):
        raise BadOption(f"--agent={agent}: write module:object. Only an agent object shows its tools.")
    if not (spec := agent or str(config.get("tooltalk_agent") or "")):
        return loader
    from pytest_tooltalk.evaluation.runtime import loader_for_named

    try:
        return loader_for_named(spec, root, loader)
    except BadOption as error:
        if agent:
            raise BadOption(str(error).replace("--tooltalk-agent", "--agent")) from None
        warning = f"warning: If the agent has tools of its own, they are not known. {error}"
        print(one_line(Redactor().redacted(warning), 1000), file=sys.stderr)
        return loader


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
