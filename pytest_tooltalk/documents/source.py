"""Reads text and YAML files, however they were saved. Every failure is a BadFile."""

import json
import stat
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path

from plugins_sim.values import Json
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.documents.yaml_text import Document, documents
from pytest_tooltalk.errors import BadFile

MAX_BYTES = 32 * 2**20


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """The text of a UTF-8, UTF-16 or UTF-32 file of at most `limit` bytes, with plain line ends."""
    raw = _read_bytes(path, limit)
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        byte = error.object[error.start]
        message = f"Not {error.encoding.upper()} text (byte 0x{byte:02X}). Save the file as UTF-8."
        raise BadFile.at(path, line, message) from None
    # Files that were joined end to end have a byte order mark at the start of each part.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\n\ufeff", "\n").lstrip("\ufeff")


def read_documents(path: Path, *, limit: int = MAX_BYTES) -> Iterator[Document]:
    """The documents of a YAML file, one at a time, leaving out empty ones."""
    # Text copied on macOS may hold accents as separate characters, which no model's answer would equal.
    return documents(unicodedata.normalize("NFC", read_text(path, limit)), path)


def read_document(path: Path, *, limit: int = MAX_BYTES) -> Document:
    """The only document of a YAML file."""
    found = list(islice(read_documents(path, limit=limit), 2))
    if not found:
        raise BadFile.at(path, 1, "The file is empty.")
    if len(found) > 1:
        raise BadFile.at(path, found[1].root.line, "This file must hold one YAML document. Remove the `---`.")
    return found[0]


def read_data(path: Path, *, limit: int = MAX_BYTES) -> Json:
    """A YAML file's data. Keys are text, and so is any scalar but JSON's numbers, booleans and null."""
    document = read_document(path, limit=limit)
    if problems := [*document.problems, *document.traps]:
        raise BadFile(problems)
    return document.root.data()


def line_of(path: Path, keys: Iterable[str | int]) -> int | None:
    """The line that `keys` lead to, as far as they exist. It reads the file again, so keep it for errors."""
    try:
        root = _first_root(read_text(path), path)
    except BadFile:
        return None
    return root.along(keys)[-1].line if root else None


@lru_cache(maxsize=1)
def _first_root(text: str, path: Path) -> Node | None:
    """Cached, since one file may have many faults."""
    try:
        return next((document.root for document in documents(text, path)), None)
    except BadFile:
        return None


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        status = path.stat()
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise BadFile.at(path, None, "This is not an ordinary file. Name a file.")
        if status.st_size > limit:
            message = f"The file has {status.st_size:,} bytes, over the limit of {limit:,}. Split it."
            raise BadFile.at(path, None, message)
        return path.read_bytes()
    except OSError as error:
        message = f"Cannot read the file: {error.strerror}. Check the path and its permissions."
        raise BadFile.at(path, None, message) from None
