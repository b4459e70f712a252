"""Reads pytest's configuration files as pytest would, without importing it."""

import configparser
import shlex
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path

from plugins_sim.values import Json
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadFile, BadOption
from pytest_tooltalk.files import shown_path

# In pytest's order. The first four count even when they are empty.
_OWN_FILES = ("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini")
_FILES = (*_OWN_FILES, "pyproject.toml", "tox.ini", "setup.cfg")


def find_configuration(paths: list[Path]) -> tuple[Path, Mapping[str, Json]]:
    """The project's root and pytest's settings there, sought upward from the paths, then from here."""
    real = [path.resolve() for path in paths]
    shared = [folder for folder in _upward(*real[:1]) if all(path.is_relative_to(folder) for path in real)]
    folders = dict.fromkeys([*shared, *_upward(*real, Path.cwd())])
    if found := first_configuration(folders):
        return found[0].parent, found[1]
    return next((folder for folder in folders if (folder / "pyproject.toml").is_file()), Path.cwd()), {}


def first_configuration(folders: Iterable[Path]) -> tuple[Path, Mapping[str, Json]] | None:
    """The first file in `folders` that configures pytest, and its settings."""
    for file in (folder / name for folder in folders for name in _FILES):
        if file.is_file() and (settings := settings_in(file)) is not None:
            return file, settings
    return None


def _upward(*paths: Path) -> list[Path]:
    return [folder for path in paths for folder in (path, *path.parents)]


def settings_in(file: Path) -> Mapping[str, Json] | None:
    """The pytest settings in a file, or None if it is not a pytest configuration."""
    try:
        text = read_text(file)
        settings = _toml_table(text, file.name) if file.suffix == ".toml" else _ini_section(text, file.name)
    except (BadFile, tomllib.TOMLDecodeError, configparser.Error, RecursionError) as error:
        raise BadOption(f"Cannot read the settings in {shown_path(file)}. Mend this first: {error}") from None
    return {} if settings is None and file.name in _OWN_FILES else settings


def _toml_table(text: str, name: str) -> Mapping[str, Json] | None:
    table: Json = tomllib.loads(text)
    for key in ("tool", "pytest") if name == "pyproject.toml" else ("pytest",):
        table = table.get(key) if isinstance(table, dict) else None
    if isinstance(table, dict):
        table = table.get("ini_options", table or None)
    return table if isinstance(table, dict) else None


def _ini_section(text: str, name: str) -> Mapping[str, Json] | None:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    parser.read_string(text, name)
    section = "tool:pytest" if name == "setup.cfg" else "pytest"
    return parser[section] if parser.has_section(section) else None


def words(config: Mapping[str, Json], key: str) -> list[str]:
    value = config.get(key, [])
    try:
        found = shlex.split(value) if isinstance(value, str) else value
    except ValueError as error:
        raise BadOption(f"Cannot read {key}: {error}. Mend its quotes.") from None
    if not isinstance(found, list) or not all(isinstance(word, str) for word in found):
        raise BadOption(f"{key} must be a list of texts, not {value!r}.")
    return found


def lines(config: Mapping[str, Json], key: str) -> list[str]:
    value = config.get(key, "")
    return [str(line) for line in (value if isinstance(value, list) else str(value).splitlines()) if line]
