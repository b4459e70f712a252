"""Finds a call that a model wrote as text, because the server did not parse it."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.messages import FunctionCall, Message, ToolDefinition
from pytest_tooltalk.llm.responses import ITEMS
from pytest_tooltalk.llm.wire import as_object, decode

_MARKUP = re.compile(
    r"""
      <(tool_calls?|function_calls?|tool_use|toolcall|\w+:tool_call)>\s*([{\[<`]|\w+\s*[({<\n]|\w*\Z)
    | <function=\w | <(\w+:)?invoke\ name= | \[TOOL_(CALLS|REQUEST)\]
    | (?<![\w-])[\w-]++(?-i:\[ARGS\]\s*(\{|\Z)|\[CALL_ID\]\w)
    | <[|｜](tool[_▁]calls?|DSML[|｜]|python_tag\||action_start\|) | <start_function_call>
    | \bto=functions\.\w | ```tool_(code|call)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NAME = re.compile(
    r"""["'](?:name|tool|tool_name|function|action)["']\s*:\s*["'](?:functions\.)?([\w.-]+)["']"""
)
_ARGUMENTS = re.compile(r"""["'](?:arguments|parameters|args|input|action_input)["']\s*:""")
_OPENS_AS_JSON = re.compile(r"[\s`]*+(?:json)?[\s\[]*\{")
_REACT = re.compile(r"\bAction[*: `]+(?:functions\.)?([\w-]+)[\s*`]+Action Input\b")
_CODE = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        # A line that is nothing but Name(...) or Name {...}, or the start of one.
        r"^[ \t`\[]*+(?:functions\.)?([\w-]+)(?:\((?:.*[),])?| ?\{(?:.*[},])?)[ \t`\];]*$",
        # A closing clause that is nothing but "calling Name(key=value) now".
        r"(?i:(?:^|[.,!] |\bI['’]m |\bI am )(?:calling|invoking|executing))[: `]+(?:functions\.)?"
        r"""([\w-]+)\((?:\w+ ?= ?["'\d\[][^()\n]*+)?\)`?(?: now)?[.…! ]*$""",
    )
]
# An answer can look like these, so they count only with the tool's own parameters, and before it is called.
_OBJECT = r"""(?P<object>\{)\s*(?:\}|["'](?P<key>[^"'\n]+)["']\s*:)"""
_CALLS_OR_DATA = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"(?:^[ \t`]*+|>>> ?)(?:functions\.)?(?P<name>[\w-]+):?[\s`]*+(?:json\s*)?{_OBJECT}",
        rf"""\{{\s*["'](?:functions\.)?(?P<name>[\w-]+)["']\s*:\s*{_OBJECT}""",
        rf"<(?P<name>[\w-]+)>\s*{_OBJECT}",
        r"<(?P<name>[\w-]+)(?:\s*/>|>\s*</(?P=name)>|(?:>\s*<|\s+)(?P<key>[\w-]+)[>=])",
        r"^[ \t`]*<(?P<name>[\w-]+)>[^<{]*</(?P=name)>[ \t`]*$",
    )
]

# The rest find text that only looks like a call: an account of a call that was made, or a list of tools.
_WORD = re.compile(r"\w+(?:[:.@/-]\w+)*")
_NOTATION_WORDS = frozenset(
    {"name", "tool", "tool_name", "function", "type", "action", "arguments", "parameters", "args", "input"}
    | {"action_input", "none", "null", "json", "python"}
)
_OPENING_BRACKET = re.compile(
    r"(?:(?<![\w.-])[\w.-]++(?:\[ARGS\]|:|[\s*`]*+Action Input:)?[\s*`]*+(?:json\s*)?)?(?P<bracket>[({])"
)
_BRACKET = re.compile(
    r"""(?<!\\)"(?:\\.|[^"\\\n])*+"|(?<![\w\\])'(?:\\.|[^'\\\n])*+'|(?P<open>[({])|(?P<close>[)}])"""
)
_LIST_ENTRY = re.compile(r"^(?:[^\w\n]|\d)*+(?:functions\.)?(?P<name>[\w-]+)(?P<rest>.*)", re.MULTILINE)
_WITH_VALUES = re.compile(r""" ?[({](?:[^)}]*(?:["'\d]|=\s*(?!None)\w)|\s*$)""")
_EMPTY = re.compile(r"(?:\(\)| ?\{\})\W*$")


def leaked_call(
    text: str, message: Message, tools: Sequence[ToolDefinition], history: Sequence[Message]
) -> str | None:
    """The text that holds an attempt at a call, in a reply that has no parsed calls.

    Reasoning counts only when nothing was said: a model may weigh a call there and then decide against it.
    """
    if not tools:
        return None
    offered, made = _parameters(tools), _made(history)
    for place in [text] if text.strip() else _reasoning(message):
        rest = _without_listing(_without_repeats(place, made), offered)
        # With no word around it, a repeated call is a second attempt and not an account of the first.
        if _MARKUP.search(place) or _holds_call(rest if _says_something(rest) else place, offered, made):
            return place.strip()
    return None


def leaked_beside(text: str, tools: Sequence[ToolDefinition], history: Sequence[Message]) -> bool:
    """Whether words that came with parsed calls hold an unmistakable call of some other tool.

    Models announce their calls, and servers leave in copies of them, in more forms than can be compared.
    """
    offered, made = _parameters(tools), _made(history)
    named = offered.keys() & _REACT.findall(text)
    if _ARGUMENTS.search(text):
        named |= offered.keys() & _NAME.findall(text)
    for markup in _marked_up(text):
        named.update(_NAME.findall(markup))
        named.update([word for word in re.findall(r"[\w-]+", markup) if word in offered][:1])
    return not all(_is_quoted(name, made) for name in named)


def _marked_up(text: str) -> list[str]:
    """The text from each piece of markup to the next."""
    starts = [markup.start() for markup in _MARKUP.finditer(text)]
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def _holds_call(text: str, offered: Mapping[str, Object], made: Sequence[FunctionCall]) -> bool:
    if any(name in offered for form in (_REACT, *_CODE) for name in form.findall(text)):
        return True
    uncalled = offered.keys() - {call["name"] for call in made}
    for found in (found for form in _CALLS_OR_DATA for found in form.finditer(text)):
        name = found["name"]
        if name in uncalled and _keys(found) <= as_object(offered[name].get("properties")).keys():
            return True
    named = _NAME.findall(text)
    signs = (offered.keys() & named, _ARGUMENTS.search(text), _OPENS_AS_JSON.match(text))
    # Any one of these occurs in honest answers.
    return bool(named) and sum(map(bool, signs)) >= 2


def _keys(found: re.Match[str]) -> set[str]:
    """The keys that follow a name: all those of a whole JSON object, or else the first."""
    groups = found.groupdict()
    if groups.get("object"):
        with suppress(ValueError, RecursionError):
            return set(json.JSONDecoder().raw_decode(found.string, found.start("object"))[0])
    return {groups["key"]} if groups.get("key") else set()


def _parameters(tools: Sequence[ToolDefinition]) -> dict[str, Object]:
    return {tool["function"]["name"]: as_object(tool["function"].get("parameters")) for tool in tools}


def _made(history: Sequence[Message]) -> list[FunctionCall]:
    """The `function` of each call since the user last spoke."""
    turn = takewhile(lambda message: message["role"] != "user", reversed(history))
    return [call["function"] for message in turn for call in message.get("tool_calls") or ()]


def _reasoning(message: Message) -> Iterator[str]:
    for key in ("content", "reasoning_content", "reasoning", "reasoning_details", ITEMS):
        yield from _texts(message.get(key))


def _texts(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, dict):
        for key in ("text", "content", "summary", "thinking"):
            yield from _texts(value.get(key))


def _without_repeats(text: str, made: Sequence[FunctionCall]) -> str:
    """`text` without the calls that name one of `made`, and hold no value that it did not have."""
    known = [(call["name"].casefold(), _given(call)) for call in made]
    kept, done = [], 0
    for start, end in _bracketed(text) if made else ():
        written = _words(text[start:end])
        if end > done and any(
            name in written and written - _NOTATION_WORDS <= {name, *had} for name, had in known
        ):
            kept.append(text[done:start])
            done = end
    return "".join([*kept, text[done:]])


def _without_listing(text: str, offered: Mapping[str, Object]) -> str:
    """`text` without the tools' names where it only lists their signatures, as in "- AddAlarm(time)"."""
    entries = [
        e for e in _LIST_ENTRY.finditer(text) if e["name"] in offered and not _WITH_VALUES.match(e["rest"])
    ]
    runnable = (_EMPTY.match(e["rest"]) and not offered[e["name"]].get("required") for e in entries)
    if len({entry["name"] for entry in entries}) < 2 or all(runnable):
        return text
    signatures = {entry.start() for entry in entries if entry["rest"].startswith("(")}
    return _LIST_ENTRY.sub(lambda entry: entry["rest"] if entry.start() in signatures else entry[0], text)


def _is_quoted(name: str, made: Sequence[FunctionCall]) -> bool:
    """Whether a copy of one of `made` would hold `name`, as its tool or in its arguments."""
    return any(name == call["name"] or _words(name) <= _given(call) for call in made)


def _says_something(text: str) -> bool:
    return bool(_words(text) - _NOTATION_WORDS)


def _bracketed(text: str) -> Iterator[tuple[int, int]]:
    """The span of each outermost pair of brackets, with the word before it and then without."""
    end = 0
    while opening := _OPENING_BRACKET.search(text, end):
        depth, end = 0, len(text)
        for mark in _BRACKET.finditer(text, opening.start("bracket")):
            depth += bool(mark["open"]) - bool(mark["close"])
            if not depth:
                end = mark.end()
                break
        yield opening.start(), end
        yield opening.start("bracket"), end


def _given(call: FunctionCall) -> set[str]:
    """The words of its arguments, both as they read and as JSON may escape them."""
    arguments = decode(call["arguments"])
    return _words(json.dumps(arguments)) | _words(json.dumps(arguments, ensure_ascii=False))


def _words(text: str) -> set[str]:
    return {word.removeprefix("functions.") for word in _WORD.findall(text.casefold())}
