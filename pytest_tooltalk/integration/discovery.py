"""Decides which files are conversations."""

import os
import re
from collections.abc import Generator
from fnmatch import fnmatch
from functools import cache, cached_property
from pathlib import Path

import pytest

from pytest_tooltalk.conversation.locations import bundled_folder, conversation_files, is_conversation_name
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.integration.collector import BundledBenchmark, ConversationFile, Plan
from pytest_tooltalk.integration.project import conversation_folders, relative_path

_HAS_TURNS = re.compile(r"^\W{0,2}(?:turns|requests)\W?:", re.MULTILINE)
_MOST_SNIFFED = 64 * 1024 * 1024


class Discovery:
    """Building one sets the paths that pytest collects."""

    def __init__(self, config: pytest.Config, plan: Plan, *, real_tools: bool) -> None:
        self._config, self._plan, self._real_tools = config, plan, real_tools
        self._folders = [_absolute(folder) for folder in conversation_folders(config)]
        self._holds_conversations = cache(_holds_conversations)
        start = config.invocation_params.dir
        paths = [_absolute(start / argument.partition("::")[0]) for argument in config.args]
        has_paths = config.args_source is pytest.Config.ArgsSource.ARGS
        self._named = set(paths) if has_paths else set()
        self.bundled = not has_paths and not self._folders
        self._only = bool(config.getoption("tooltalk_model") or config.getoption("tooltalk_agent"))
        if not has_paths:
            kept = [] if self._only else paths
            added = [str(folder) for folder in self._folders if not any(map(folder.is_relative_to, kept))]
            config.args = [*(config.args if kept else []), *added]

    def pytest_report_header(self) -> list[str]:
        lines = [f"tooltalk: testing {', '.join(assistant.label for assistant in self._plan.assistants)}"]
        if self._real_tools:
            lines.append("tooltalk: the agent's own tool bodies run for real (--tooltalk-real-tools)")
        if self.bundled:
            alone = ", and not the project's other tests" if self._only else ""
            lines.append(
                f"tooltalk: there is no conversations folder, so this runs the bundled benchmark{alone}"
            )
            lines.append(f"tooltalk: its files are in {bundled_folder()}")
        return lines

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if is_conversation_name(file_path.name) and self._claims(file_path):
            return self._file(parent, file_path)
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if self.bundled and isinstance(collector, pytest.Session) and report.passed:
            root = self._config.rootpath
            report.result.append(
                BundledBenchmark.from_parent(collector, path=root, name="bundled", plan=self._plan)
            )
        elif isinstance(collector, pytest.Directory) and not isinstance(collector, BundledBenchmark):
            self._add_missed_files(collector, report)
        return report

    def _add_missed_files(self, folder: pytest.Directory, report: pytest.CollectReport) -> None:
        """pytest passes over a dead link, and over all files of a folder whose conftest.py skips."""
        if report.passed:
            dead = _dead_links(folder.path)
            report.result += [self._file(folder, path) for path in dead if self._claims(path)]
        elif report.skipped and (paths := list(filter(self._claims, conversation_files([folder.path])))):
            reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else str(report.longrepr)
            report.outcome, report.longrepr = "passed", None
            report.result = [
                self._file(folder, path, reason.removeprefix("Skipped: ") or "skipped") for path in paths
            ]

    def _file(self, parent: pytest.Collector, path: Path, skip_reason: str | None = None) -> ConversationFile:
        # pytest would give files outside the root the same id if they have the same name.
        nodeid = relative_path(path, self._config.rootpath).as_posix()
        return ConversationFile.from_parent(
            parent, path=path, nodeid=nodeid, plan=self._plan, skip_reason=skip_reason
        )

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Conversations may lie under a folder that pytest passes over, such as `build` or `.evals`."""
        path = collection_path
        passed_over = self._is_passed_over(path.name)
        if not (passed_over or self._detours):
            return None
        leads_there = any(folder.is_relative_to(path) for folder in self._folders)
        inside = any(folder in path.parents for folder in self._folders)
        if passed_over and (leads_there or (inside and not path.name.startswith("."))):
            ignored = map(Path, self._config.getoption("ignore") or ())
            return None if path in map(_absolute, ignored) else False
        return True if path.parent in self._detours and not (leads_there or inside) else None

    def _is_passed_over(self, name: str) -> bool:
        return any(fnmatch(name, pattern) for pattern in self._config.getini("norecursedirs"))

    @cached_property
    def _detours(self) -> set[Path]:
        """The folders that pytest enters only on its way to the conversations."""
        root = self._config.rootpath
        on_the_way = (
            parent for folder in self._folders for parent in folder.parents if root in parent.parents
        )
        return {each for each in on_the_way if any(map(self._is_passed_over, each.relative_to(root).parts))}

    def _claims(self, path: Path) -> bool:
        """Never by the suffix alone: a project holds much other YAML."""
        if path in self._named or any(map(path.is_relative_to, self._folders)):
            return True
        if self._named.isdisjoint(path.parents):
            return False
        # In a folder of conversations, a file too broken to be recognised must be reported, not passed over.
        return (
            _has_turns(path)
            if path.parent == self._config.rootpath
            else self._holds_conversations(path.parent)
        )


def _absolute(path: Path) -> Path:
    """As pytest spells paths: without `..`, but with links unresolved."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def _dead_links(folder: Path) -> list[Path]:
    """Those that were meant to lead to a conversation or, having no suffix, to a folder of them."""
    try:
        links = sorted(Path(entry) for entry in list(os.scandir(folder)) if entry.is_symlink())
    except FileNotFoundError:
        return []
    named = (
        path for path in links if is_conversation_name(path.name if path.suffix else f"{path.name}.yaml")
    )
    return [path for path in named if not os.path.exists(path)]  # noqa: PTH110 (Path.exists may raise)


def _holds_conversations(folder: Path) -> bool:
    return any(_has_turns(path) for path in folder.iterdir() if is_conversation_name(path.name))


def _has_turns(path: Path) -> bool:
    try:
        return _HAS_TURNS.search(read_text(path, _MOST_SNIFFED)) is not None
    except BadFile:
        return False
