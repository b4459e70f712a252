"""Reads a catalogue file of any supported kind."""

import re
from pathlib import Path

from plugins_sim.values import Json
from pytest_tooltalk.documents.json_text import json_records
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.documents.source import read_data, read_text
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue, ToolDescription
from pytest_tooltalk.tools.catalogues.functions import INPUT_KEYS, function_entry
from pytest_tooltalk.tools.catalogues.openapi import openapi_entries
from pytest_tooltalk.tools.catalogues.rapidapi import MARKS, rapidapi_entries

MAX_BYTES = 128 * 2**20
_HEAD = 8192

_KEY = r"""["']?(?:{})["']?[ \t]*:"""
_TOP_KEY = r"(?m)^\{{?" + _KEY
_VERSION = re.compile(r"(?m)(?:^|[{,])[ \t]*" + _KEY.format("openapi|swagger") + r"""[ \t]*["']?[23]""")
# A specification with sorted keys has its version far below its head.
_SECTION = re.compile(_TOP_KEY.format("paths|components|definitions|basePath"))
_LISTED_TOOL = re.compile(_KEY.format("|".join(["function", *INPUT_KEYS, *MARKS])) + "|type: function")
_TURNS = re.compile(_TOP_KEY.format("turns|requests"))
_SPEECH = re.compile(r"(?m)(?:^|- +|\{ *)" + _KEY.format("user|say|assistant|tool") + r"[ \t]*[^\s{]")


def read_catalogue(path: Path) -> Catalogue:
    """Every tool of an OpenAPI, Swagger, OpenAI, MCP or RapidAPI file, or BadFile with the first fault."""
    root = Located(_data(path), path)
    if not (entries := _entries(root)):
        raise root.bad_file("This catalogue has no tools. Add some, or name another file.")
    return Catalogue.of(entries, path.stem.lstrip("_") or "catalogue")


def is_catalogue(path: Path) -> bool:
    """Whether a file that lies among conversations is a catalogue. When in doubt, it is not."""
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD).replace(b"\0", b"").decode("ascii", "ignore")
        if not any(mark.search(head) for mark in (_VERSION, _SECTION, _LISTED_TOOL)):
            return False
        text = read_text(path, MAX_BYTES)
    except (OSError, BadFile):
        return False
    if _TURNS.search(text):
        return False
    if _VERSION.search(text) and _SECTION.search(text):
        return True
    return bool(_VERSION.search(head) or _LISTED_TOOL.search(head)) and not _SPEECH.search(text)


def _data(path: Path) -> Json:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        return read_data(path)
    text = read_text(path, MAX_BYTES)
    if suffix not in (".json", ".jsonl") and not re.match(r"\s*[\[{]", text):
        return read_data(path)
    values = [record.value for record in json_records(text, path)]
    return values[0] if len(values) == 1 else values


def _entries(root: Located) -> list[ToolDescription]:
    if isinstance(root.value, list):
        return _listed(root.items())
    keys = root.value.keys() if isinstance(root.value, dict) else set()
    if keys & {"openapi", "swagger"}:
        return openapi_entries(root)
    if keys & set(MARKS):
        return rapidapi_entries([root])
    if keys & {"function", *INPUT_KEYS}:
        return [function_entry(root)]
    if keys & {"turns", "requests"}:
        raise root.bad_file("This is a conversation, not a catalogue. Name a file that describes tools.")
    if wrappers := [key for key in ("tools", "functions") if key in keys]:
        return [entry for key in wrappers for entry in _listed(root.at(key).items())]
    if "result" in keys and not root.keys:
        return _entries(root.at("result"))
    raise root.bad_file(
        "This is not a catalogue. Give a list of OpenAI functions, MCP tools or RapidAPI endpoints, "
        "or a document with an `openapi` or `swagger` key."
    )


def _listed(items: list[Located]) -> list[ToolDescription]:
    if any(item.mapping().keys() & MARKS for item in items):
        return rapidapi_entries(items)
    return [function_entry(item) for item in items]
