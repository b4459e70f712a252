"""Reads a catalogue file of any supported kind."""

import re
from pathlib import Path

from plugins_sim.values import Json
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue, ToolDescription
from pytest_tooltalk.tools.catalogues.functions import INPUT_KEYS, provider_tool, read_function
from pytest_tooltalk.tools.catalogues.openapi import read_openapi
from pytest_tooltalk.tools.catalogues.rapidapi import MARKS, read_rapidapi
from pytest_tooltalk.tools.catalogues.references import MAX_BYTES, CatalogueFiles, is_reference

# Keys that hold tools in a saved request or response: OpenAI's and MCP's, Gemini's, Bedrock's and JSON-RPC's.
_WRAPPERS = ("tools", "functions", "functionDeclarations", "function_declarations", "toolConfig", "result")
_HEAD = 8192

_KEY_END = r"""["']?[ \t]*:"""
_KEY = r"""["']?(?:{})""" + _KEY_END
_TOP_KEY = r"(?m)^\{{?" + _KEY
_VERSION = re.compile(r"(?m)(?:^|[{,])[ \t]*" + _KEY.format("openapi|swagger") + r"""[ \t]*["']?[23]""")
# A specification with sorted keys has its version far below its head.
_SECTION = re.compile(_TOP_KEY.format("paths|components|definitions|basePath"))
_LISTED_TOOL = re.compile(f"(?:{'|'.join(['function', *INPUT_KEYS, *MARKS])}){_KEY_END}|type: function")
_TURNS = re.compile(_TOP_KEY.format("turns|requests"))
_SPEECH = re.compile(r"(?m)(?:^|- +|\{ *)" + _KEY.format("user|say|assistant|tool") + r"[ \t]*[^\s{]")


def read_catalogue(path: Path) -> Catalogue:
    """Every tool of an API description or a list of tools. Raises BadFile with the first fault."""
    files = CatalogueFiles(path)
    root = files.main()
    if not (entries := _entries(root, files)):
        empty = root.problem("This catalogue has no tools. Add some, or name another file.")
        raise BadFile([empty, *files.omissions.problems()[:5]])
    catalogue = Catalogue.of(entries, path.stem.lstrip("_") or "catalogue")
    catalogue.omissions = files.omissions
    return catalogue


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


def _entries(root: Located, files: CatalogueFiles) -> list[ToolDescription]:
    if isinstance(root.value, list):
        return _listed(root.items(), files)
    keys = root.value.keys() if isinstance(root.value, dict) else set()
    if keys & {"openapi", "swagger"}:
        return read_openapi(root, files)
    if keys & {"function", "toolSpec", *INPUT_KEYS, *MARKS}:
        return _listed([root], files)
    if keys & {"turns", "requests"}:
        raise root.bad_file("This is a conversation, not a catalogue. Name a file that describes tools.")
    if any(_holds_tools(key, root.value[key]) for key in keys):
        return _listed([root], files)
    raise root.bad_file(
        "This is not a catalogue. Give a list of OpenAI functions, MCP tools or RapidAPI endpoints, "
        "or a document with an `openapi` or `swagger` key."
    )


def _listed(items: list[Located], files: CatalogueFiles, *, last: bool = True) -> list[ToolDescription]:
    """Each item is a tool or holds some. `last` is false inside a page that another page follows."""
    if any(item.mapping().keys() & MARKS for item in items):
        return read_rapidapi(items, files.omissions)
    entries = []
    for item in (files.followed(item, item) if _is_in_other_file(item) else item for item in items):
        raw, is_last = item.mapping(), last and item.keys == items[-1].keys
        wrappers = [key for key in _WRAPPERS if _holds_tools(key, raw.get(key))]
        if wrappers and raw.keys().isdisjoint(("function", *INPUT_KEYS)):
            for inner in map(item.at, wrappers):
                entries += _listed(
                    [inner] if isinstance(inner.value, dict) else inner.items(), files, last=is_last
                )
            if is_last and raw.get("nextCursor", raw.get("next_cursor")) is not None:
                message = "This is one page of a longer list. Save all of it with `tooltalk import mcp`."
                files.omissions.note(item.at("nextCursor" if "nextCursor" in raw else "next_cursor"), message)
        elif kind := provider_tool(item):
            files.omissions.note(item, f"The tool {kind[:80]!r} is not a function, so it is not offered.")
        else:
            entries.append(read_function(item, files))
    return entries


def _holds_tools(key: str, value: Json) -> bool:
    if key in ("toolConfig", "result"):
        return isinstance(value, list) or (isinstance(value, dict) and "tools" in value)
    return key in _WRAPPERS and value is not None


def _is_in_other_file(item: Located) -> bool:
    return is_reference(item.value) and not item.name("$ref").startswith("#")
