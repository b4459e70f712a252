"""Reads a model's reply as untrusted data, and makes a conversation file of what it is allowed to say."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from plugins_sim.values import Json
from pytest_tooltalk.conversation.writer import dump
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.documents.yaml_text import documents
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.importers.generation.briefs import Brief
from pytest_tooltalk.language.phrases import folded

MAX_CHARACTERS = 30_000

_FENCED = re.compile(r"^```[^\n`]*\n(.*?)^```", re.MULTILINE | re.DOTALL)
_ABOUT = ("description", "location", "user")
# A model may echo these from the file that it was shown. Tags are markers, such as `critical` and `skip`.
_IGNORED = ("format", "tags", "now", "plugins", "tools")


class Unusable(Exception):
    """A reply that is no draft. Its arguments tell the author why."""


@dataclass(frozen=True, slots=True)
class DraftFile:
    stem: str
    """A name for its file that is safe on every system."""
    text: str
    user: str | None
    turns: Node


def read_draft(reply: str, brief: Brief) -> DraftFile:
    keys = _keys(reply)
    listing = "requests" if brief.live else "turns"
    allowed = ("name", *_ABOUT, listing)
    if extra := [key for key in keys if key not in (*allowed, *_IGNORED)]:
        raise Unusable(f"The key {extra[0][:40]!r} is not allowed. Use only {', '.join(allowed)}.")
    if listing not in keys:
        raise Unusable(f"There is no `{listing}` key.")
    if _has_pattern(keys[listing]):
        raise Unusable("A `regex` rule is not allowed. Use `mentions` or `one_of`.")
    about = {key: _data(keys[key]) for key in _ABOUT if key in keys and not keys[key].null}
    tags = ["generated", "live"] if brief.live else ["generated"]
    text = dump({**about, "tags": tags, **brief.setting, listing: _data(keys[listing])})
    if len(text) > 2 * MAX_CHARACTERS:
        raise Unusable("The conversation is too long with its aliases written out. Shorten it.")
    return DraftFile(_stem(_text(keys.get("name"))), text, _text(keys.get("user")) or None, keys[listing])


def _keys(reply: str) -> dict[str, Node]:
    if len(reply) > MAX_CHARACTERS:
        raise Unusable(f"The reply is over the limit of {MAX_CHARACTERS:,} characters. Shorten it.")
    text = unicodedata.normalize("NFC", reply.encode(errors="replace").decode()).replace("\r\n", "\n")
    try:
        found = list(islice(documents(max(_FENCED.findall(text), key=len, default=text), Path()), 2))
        problems = [problem for each in found for problem in (*each.problems, *each.traps)]
    except BadFile as error:
        problems = list(error.problems)
    if problems:
        raise Unusable(*(f"Line {problem.line} of the YAML: {problem.message}" for problem in problems))
    if len(found) != 1 or not isinstance(keys := found[0].root.value, dict):
        raise Unusable("The reply must hold exactly one conversation, as a YAML mapping.")
    return keys


def _has_pattern(node: Node, depth: int | None = None) -> bool:
    """A pattern can run for ever. `depth` counts the keys that are left before a rule starts."""
    if isinstance(node.value, list):
        return any(_has_pattern(item, depth) for item in node.value)
    for key, item in node.value.items() if isinstance(node.value, dict) else ():
        if depth is not None:
            found = (depth <= 0 and key == "regex") or _has_pattern(item, depth - 1)
        else:
            found = key not in ("args", "returns") and _has_pattern(item, {"match": 1, "reply": 0}.get(key))
        if found:
            return True
    return False


def _data(node: Node) -> Json:
    """Like `Node.data`, but `1.10` keeps its zero until a tool's schema says that it is a number."""
    if isinstance(node.value, list):
        return [_data(item) for item in node.value]
    if isinstance(node.value, dict):
        return {key: item.data() if key == "returns" else _data(item) for key, item in node.value.items()}
    value = node.data()
    return node.value if isinstance(value, float) and repr(value) != node.value else value


def _text(node: Node | None) -> str:
    return node.value if node and isinstance(node.value, str) and not node.null else ""


def _stem(name: str) -> str:
    stem = "_".join(re.findall("[a-z0-9]+", folded(name)))[:60].rstrip("_")
    # Windows reserves names of up to four characters, such as `nul` and `com1`.
    return stem if len(stem) > 4 else f"conversation_{stem}".rstrip("_")
