"""Naming and writing files."""

import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path


def shown_path(path: Path) -> str:
    """`path` relative to the working directory if it is inside it."""
    try:
        return path.absolute().relative_to(Path.cwd()).as_posix()
    except ValueError:
        return str(path)


def write_atomically(path: Path, text: str) -> None:
    """Writes UTF-8 so that a reader, or a run that was killed, finds the old file or the whole new one."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
        with suppress(OSError):  # There is no old file, or the file system has no modes.
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
