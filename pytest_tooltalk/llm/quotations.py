"""Text that has the look of a call and is none: an account of a call that was made, or a list of tools."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from plugins_sim.values import Object
from pytest_tooltalk.llm.payloads import decode

_WORD = re.compile(r"\w+(?:[:.@/-]\w+)*")
# What notations put around a name and its values.
_FRAME = frozenset(
    {"name", "tool", "tool_name", "function", "type", "action", "arguments", "parameters", "args", "input"}
    | {"action_input", "none", "null", "json", "python"}
)
_OPENING = re.compile(
    r"(?:(?<![\w.-])[\w.-]++(?:\[ARGS\]|:|[\s*`]*+Action Input:)?[\s*`]*+(?:json\s*)?)?(?P<bracket>[({])"
)
_BRACKET = re.compile(
    r"""(?<!\\)"(?:\\.|[^"\\\n])*+"|(?<![\w\\])'(?:\\.|[^'\\\n])*+'|(?P<open>[({])|(?P<close>[)}])"""
)
_ENTRY = re.compile(r"^(?:[^\w\n]|\d)*+(?:functions\.)?(?P<name>[\w-]+)(?P<rest>.*)", re.MULTILINE)
_WITH_VALUES = re.compile(r""" ?[({](?:[^)}]*(?:["'\d]|=\s*(?!None)\w)|\s*$)""")
_EMPTY = re.compile(r"(?:\(\)| ?\{\})\W*$")


def without_repeats(text: str, made: Sequence[Object]) -> str:
    """`text` without the calls that name one of `made`, and hold no value that it did not have."""
    known = [(call["name"].casefold(), _given(call)) for call in made]
    kept, done = [], 0
    for start, end in _bracketed(text) if made else ():
        written = _words(text[start:end])
        if end > done and any(name in written and written - _FRAME <= {name, *had} for name, had in known):
            kept.append(text[done:start])
            done = end
    return "".join([*kept, text[done:]])


def without_listing(text: str, offered: Mapping[str, Object]) -> str:
    """`text` without its list of tools: lines that name several, give no values, and cannot all be calls."""
    entries = [e for e in _ENTRY.finditer(text) if e["name"] in offered and not _WITH_VALUES.match(e["rest"])]
    runnable = (_EMPTY.match(e["rest"]) and not offered[e["name"]].get("required") for e in entries)
    if len({entry["name"] for entry in entries}) < 2 or all(runnable):
        return text
    signatures = {entry.start() for entry in entries if entry["rest"].startswith("(")}
    return _ENTRY.sub(lambda entry: entry["rest"] if entry.start() in signatures else entry[0], text)


def is_quoted(name: str, made: Sequence[Object]) -> bool:
    """Whether a copy of one of `made` would hold `name`, as its tool or in its arguments."""
    return any(name == call["name"] or _words(name) <= _given(call) for call in made)


def says_something(text: str) -> bool:
    return bool(_words(text) - _FRAME)


def _bracketed(text: str) -> Iterator[tuple[int, int]]:
    """The span of each outermost pair of brackets, with the word before it and then without."""
    end = 0
    while opening := _OPENING.search(text, end):
        depth, end = 0, len(text)
        for mark in _BRACKET.finditer(text, opening.start("bracket")):
            depth += bool(mark["open"]) - bool(mark["close"])
            if not depth:
                end = mark.end()
                break
        yield opening.start(), end
        yield opening.start("bracket"), end


def _given(call: Object) -> set[str]:
    """The words of its arguments, both as they read and as JSON may escape them."""
    arguments = decode(call["arguments"])
    return _words(json.dumps(arguments)) | _words(json.dumps(arguments, ensure_ascii=False))


def _words(text: str) -> set[str]:
    return {word.removeprefix("functions.") for word in _WORD.findall(text.casefold())}
