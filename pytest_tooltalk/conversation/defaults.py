"""Finds the `_tooltalk.yaml` files that give header keys to the conversations in and below their folders."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from pytest_tooltalk.conversation.fields import Fields
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.documents.source import read_documents
from pytest_tooltalk.errors import BadFile, Problem

_NAMES = ("_tooltalk.yaml", "_tooltalk.yml")
_ALSO_IN_OTHER_FILES = {"format", "description", "tags", "tools", "state"}


class DefaultsFile(NamedTuple):
    path: Path
    keys: dict[str, Node]
    problems: tuple[Problem, ...]


class Defaults:
    """Each folder is looked into once."""

    def __init__(self) -> None:
        self._found: dict[Path, tuple[DefaultsFile, ...]] = {}

    def above(self, path: Path) -> tuple[DefaultsFile, ...]:
        """The files that apply to the conversations in `path`, the nearest last."""
        return self._from(Path(os.path.abspath(path)).parent)  # noqa: PTH100 (links stay unresolved)

    def _from(self, folder: Path) -> tuple[DefaultsFile, ...]:
        if folder not in self._found:
            # The installed benchmark may lie inside the user's project, whose defaults are not for it.
            outer = () if folder in (folder.parent, bundled_folder()) else self._from(folder.parent)
            own = [_read(folder / name) for name in _NAMES if os.path.lexists(folder / name)]
            self._found[folder] = (*outer, *(own or _misnamed(folder)))
        return self._found[folder]


def _misnamed(folder: Path) -> Iterator[DefaultsFile]:
    """A file such as `_tooltak.yaml`, whose rules would otherwise be dropped without a word."""
    for path in sorted(folder.glob("[_.]*.[yY]*[lL]")):
        is_near = get_close_matches(path.stem.lower(), ["_tooltalk"], cutoff=0.85)
        if is_near and _read(path).keys.keys() - _ALSO_IN_OTHER_FILES:
            message = f"Defaults are read only from {_NAMES[0]}. Rename this file."
            yield DefaultsFile(path, {}, (Problem(path, None, message),))


def _read(path: Path) -> DefaultsFile:
    fields, keys = Fields(path), dict[str, Node]()
    try:
        for number, (root, problems, traps) in enumerate(read_documents(path)):
            fields.problems += [*problems, *traps]
            if number:
                fields.note(root, "This file must hold one YAML document. Remove the `---`.")
            fields.check_format(root)
            keys = fields.record(root, "defaults file")
    except BadFile as error:
        fields.problems += error.problems
    return DefaultsFile(path, keys, tuple(fields.problems))
