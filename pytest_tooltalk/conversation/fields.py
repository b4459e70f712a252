"""Reads the format's own keys, noting each problem and going on, so that all are reported at once."""

import re
from collections.abc import Iterable
from pathlib import Path

from plugins_sim.validation import Flaw, suggestion
from pytest_tooltalk.conversation.scalars import BOOLEANS, clock_advice
from pytest_tooltalk.core.conversation import FORMAT
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.errors import BadFile, Problem

_EXPECTATIONS = ("calls", "alternatives", "forbidden", "reply", "assistant", "ordered")
_TEXT_RULES = ("one_of", "mentions", "avoids", "regex", "judge")
_SETTING = ("now", "location", "user", "world", "state", "tools", "plugins")
_STANDARD = ("scoring", "system", "allowed", "rules", "max_calls", "max_exchanges")
_SYNONYMS = {"user": "say", "name": "tool", "function": "tool", "parameters": "args"}
# The keys of each kind of mapping. A test holds conversation.schema.json to this table.
KEYS = {
    "conversation": ("format", "name", "description", "tags", *_SETTING, *_STANDARD, "turns", "requests"),
    "defaults file": ("format", "description", "tags", *_SETTING, *_STANDARD),
    "rule for a tool": ("after", "confirm", "match", "lookup", "irreversible", "returns"),
    "turn": ("user", *_EXPECTATIONS),
    "request": ("say", "goal", "withheld", *_EXPECTATIONS),
    "call": ("tool", "args", "match", "optional", "required", "error", "returns", "finds", "fault"),
    "fault": ("error", "times", "applied"),
    "forbidden call": ("tool", "args", "match"),
    "rule": (
        "any",
        "exact",
        *_TEXT_RULES,
        "same_day",
        "between",
        "unordered",
        "optional",
        "caseless",
        "paired_with",
    ),
    "reply rule": (*_TEXT_RULES, "json"),
    "catalogue entry": ("file", "only", "distractors", "actions", "lookups"),
}
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:/|//", re.IGNORECASE)


class Fields:
    """Each method takes None for a key that is absent, and gives an empty value where there is a problem."""

    def __init__(self, path: Path, problems: Iterable[Problem] = ()) -> None:
        self.path = path
        self.problems = list(problems)

    def in_file(self, path: Path) -> "Fields":
        """For the nodes of another file. Its problems join these."""
        other = Fields(path)
        other.problems = self.problems
        return other

    def note(self, node: Node, message: str) -> None:
        self.problems.append(Problem(self.path, node.line, message))

    def note_flaws(self, node: Node, flaws: Iterable[Flaw], prefix: str = "") -> None:
        """Notes a validator's findings, each at its line. Only what `node` states is this file's fault."""
        for flaw in flaws:
            *_, part = way = node.along(flaw.path)
            if len(way) > len(flaw.path) and not part.null:
                self.note(part, f"{prefix}{flaw.message}{clock_advice(part.value)}")

    def raise_problems(self) -> None:
        """Raises BadFile, with each file's problems in the order of their lines, if there are any."""
        if self.problems:
            unique = dict.fromkeys(self.problems)
            raise BadFile(
                sorted(unique, key=lambda each: (each.path != self.path, each.path, each.line or 0))
            )

    def record(self, node: Node, kind: str, *, needs: str | None = None) -> dict[str, Node]:
        """The known keys of a mapping of one of the kinds in KEYS. A null counts as absent."""
        valid = KEYS[kind]
        if not isinstance(node.value, dict):
            example = f"with the key `{needs}`" if needs else f"with keys from: {', '.join(valid)}"
            if isinstance(node.value, str) and ":\xa0" in node.value:
                example = "with an ordinary space after each colon, where this has a no-break space"
            self.note(node, f"A {kind} must be a mapping, not {described(node)}. Write one {example}.")
            return {}
        known = {key: item for key, item in node.value.items() if key in valid and not item.null}
        unknown = [key for key in node.value if key not in valid]
        for key in unknown:
            self.note(node.value[key], f"Unknown key {key[:60]!r} in a {kind}.{_key_advice(key, kind)}")
        if needs and needs not in known and not unknown:
            self.note(node, f"This {kind} has no `{needs}`. Add it, or check the indentation and the dashes.")
        return known

    def mapping(self, node: Node | None, key: str) -> dict[str, Node]:
        if node is None:
            return {}
        if isinstance(node.value, dict):
            return node.value
        self.note(node, f"`{key}` must be a mapping, as in {{name: value}}, not {described(node)}.")
        return {}

    def items(self, node: Node | None, key: str) -> list[Node]:
        if node is None:
            return []
        if isinstance(node.value, list):
            return node.value
        self.note(node, f"`{key}` must be a list, not {described(node)}. Start each item with `- `.")
        return []

    def text(self, node: Node | None, key: str) -> str:
        if node is None:
            return ""
        if isinstance(node.value, str):
            return node.value
        self.note(node, f"`{key}` must be text, not {described(node)}. If it is text, put it in quotes.")
        return ""

    def filled(self, node: Node | None, key: str) -> str:
        """Text that is not blank."""
        if node and isinstance(node.value, str) and not node.value.strip():
            self.note(node, f"`{key}` holds an empty text. Fill it in.")
            return ""
        return self.text(node, key)

    def texts(self, node: Node | None, key: str) -> tuple[str, ...]:
        """A list of texts, or one on its own."""
        return tuple(text for item in one_or_many(node) if (text := self.filled(item, key)))

    def flag(self, node: Node | None, key: str) -> bool:
        if node is None:
            return False
        if isinstance(node.value, str) and node.value.lower() in BOOLEANS:
            return BOOLEANS[node.value.lower()]
        self.note(node, f"`{key}` must be true or false, not {described(node)}.")
        return False

    def count(self, node: Node | None, key: str) -> int:
        if node is None:
            return 0
        if isinstance(node.value, str) and re.fullmatch("[0-9]{1,9}", node.value):
            return int(node.value)
        self.note(node, f"`{key}` must be a whole number, not {described(node)}.")
        return 0

    def file(self, node: Node | None, key: str) -> Path | None:
        """A local path, relative to the file being read."""
        if node is None or not (text := self.filled(node, key).replace("\\", "/")):
            return None
        if _ADDRESS.match(text) or not text.isprintable():
            self.note(
                node, f"`{key}` must name a local file, not {described(node)}. Save a copy and name that."
            )
            return None
        return self.path.parent / text

    def check_format(self, root: Node) -> None:
        """Raises BadFile at once for a newer format, whose keys would only give misleading problems."""
        node = root.value.get("format") if isinstance(root.value, dict) else None
        if node is None or node.null or node.value == str(FORMAT):
            return
        if isinstance(number := node._replace(plain=True).data(), int | float) and number > FORMAT:
            message = (
                f"The file has format {number}, and this version reads {FORMAT}. Upgrade pytest-tooltalk."
            )
            raise BadFile.at(self.path, node.line, message)
        if number != FORMAT:
            self.note(node, f"`format` must be {FORMAT}, not {described(node)}.")


def one_or_many(node: Node | None) -> list[Node]:
    if node is None:
        return []
    return node.value if isinstance(node.value, list) else [node]


def described(node: Node) -> str:
    """A short name for a value, to follow "not" in a message."""
    if isinstance(node.value, str):
        return repr(node.value[:60] + "…" * (len(node.value) > 60)) if node.value else "empty"
    return "a list" if isinstance(node.value, list) else "a mapping"


def _key_advice(key: str, kind: str) -> str:
    if (meant := _SYNONYMS.get(key)) in KEYS[kind]:
        return f" Did you mean {meant!r}?"
    if kind == "rule for a tool" and key in KEYS["rule"]:
        return " Put it under `match`, with the argument that it is for."
    if home := next((other for other, keys in KEYS.items() if key in keys), None):
        return f" It belongs in a {home}. A {kind} takes: {', '.join(KEYS[kind])}."
    return suggestion(key[:60], KEYS[kind]) or f" Valid: {', '.join(KEYS[kind])}."
