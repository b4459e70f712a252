"""Writes a command's files without overwriting anyone's work."""

import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pytest_tooltalk.errors import BadFile, Problem
from pytest_tooltalk.files import shown_path, write_atomically

MAX_LISTED = 10


def write_new(files: Mapping[Path, str], *, force: bool) -> None:
    """Writes each file atomically, or raises BadFile and writes none.

    A file that already holds its text is left alone. One that holds anything else needs `force`.
    """
    changed = {path: text for path, text in files.items() if not _holds(path, text)}
    problems = list(dict.fromkeys(found for path in changed for found in _obstacles(path, force=force)))
    if len(problems) > MAX_LISTED:
        rest = len(problems) - MAX_LISTED
        last = problems[MAX_LISTED]._replace(message=f"This file and {rest - 1} more are in the way too.")
        problems[MAX_LISTED:] = [last] if rest > 1 else problems[MAX_LISTED:]
    if problems:
        raise BadFile(problems)
    for path, text in changed.items():
        write_atomically(path, text)


@contextmanager
def trial_file(path: Path, text: str) -> Iterator[Path]:
    """A temporary file that loads as `text` would at `path`, with that folder's defaults."""
    folder = next(parent for parent in path.absolute().parents if parent.is_dir())
    trial = folder / f"_{uuid.uuid4().hex}.yaml"
    try:
        write_atomically(trial, text)
        yield trial
    finally:
        trial.unlink(missing_ok=True)


def relative_path(path: Path, folder: Path) -> str:
    """`path` as a file in `folder` names it."""
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # Another drive, on Windows.
        return path.resolve().as_posix()


def _holds(path: Path, text: str) -> bool:
    # Git on Windows checks the same text out with other line ends.
    wanted = text.encode("utf-8", "backslashreplace")
    return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == wanted


def _obstacles(path: Path, *, force: bool) -> Iterator[Problem]:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        yield Problem(folder, None, "This is a file where a folder is needed. Choose another place.")
    elif path.exists() and not path.is_file():
        example = shown_path(path / "NAME")
        yield Problem(path, None, f"This is not a file. Name a file to write, such as {example}.")
    elif path.exists() and not force:
        yield Problem(
            path, None, "This file exists, with other content. Move it, or pass --force to replace it."
        )
