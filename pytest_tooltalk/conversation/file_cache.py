"""Files that many conversations name, each read once."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from plugins_sim.validation import suggestion
from pytest_tooltalk.conversation.fields import Fields
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.files import shown_path

T = TypeVar("T")


class FileCache(Generic[T]):
    """Keeps what `read` made of each file, or the problems that it found."""

    def __init__(self, kind: str, read: Callable[[Path], T], *, if_no_file: str = "") -> None:
        """`if_no_file` is the advice for a name that does not even look like a file's."""
        self._kind = kind
        self._read = read
        self._if_no_file = if_no_file
        self._kept: dict[Path, T | BadFile] = {}

    def get(self, path: Path, fields: Fields, named_at: Node) -> T | None:
        """What the file holds, or None after noting why it cannot be used."""
        if path not in self._kept:
            real = Path(os.path.realpath(path))
            if not os.path.lexists(real):
                message = f"There is no {self._kind} at {shown_path(real)}.{_nearest(real)}"
                advice = "" if path.suffix else self._if_no_file
                fields.note(named_at, f"{message} The path is relative to this file. {advice}".rstrip())
                return None
            if real.is_dir():
                fields.note(named_at, f"{shown_path(real)} is a folder. Name the {self._kind}'s own file.")
                return None
            if real not in self._kept:
                self._kept[real] = self._attempt(real)
            self._kept[path] = self._kept[real]
        if isinstance(kept := self._kept[path], BadFile):
            fields.problems.extend(kept.problems)
            return None
        return kept

    def read_so_far(self) -> list[T]:
        return list(
            {id(each): each for each in self._kept.values() if not isinstance(each, BadFile)}.values()
        )

    def _attempt(self, path: Path) -> T | BadFile:
        try:
            return self._read(path)
        except BadFile as error:
            return error


def _nearest(path: Path) -> str:
    try:
        advice = suggestion(path.name, [file.name for file in path.parent.iterdir()])
    except OSError:
        return ""
    return advice if advice.endswith("?") else ""
