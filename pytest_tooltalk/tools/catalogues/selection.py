"""Which of a catalogue's tools one conversation is offered."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from itertools import count

from plugins_sim.tool import Tool
from plugins_sim.validation import suggestion
from pytest_tooltalk.tools.catalogues.catalogue import Catalogue, as_kind


def select(
    catalogue: Mapping[str, Tool],
    *,
    only: Sequence[str],
    distractors: int,
    actions: Sequence[str],
    lookups: Sequence[str],
    expected: Collection[str],
    seed: str,
) -> dict[str, Tool]:
    """The tools to offer. The result may be shared between conversations: copy it before changing it.

    `only`, `actions` and `lookups` hold names of tools or categories, and an unknown one raises ValueError.
    `distractors` more are drawn at random, and added to `only` or, without it, to the `expected` tools.
    """
    tools = catalogue if isinstance(catalogue, Catalogue) else Catalogue(catalogue)
    _check(tools, {"only": only, "actions": actions, "lookups": lookups})
    if distractors < 0:
        raise ValueError(f"`distractors` must be 0 or more, not {distractors}.")
    if distractors:
        wanted = {name for name in expected if name in tools}
        chosen = _named(tools, only) if only else wanted
        chosen |= _others(tools, chosen | wanted, distractors, seed)
        shuffled = sorted(chosen, key=lambda name: _number(seed, "order", name))
        return {name: _overridden(tools[name], actions, lookups) for name in shuffled}
    if (key := (tuple(only), tuple(actions), tuple(lookups))) not in tools.selections:
        names = sorted(_named(tools, only), key=tools.positions.__getitem__) if only else tools.names
        tools.selections[key] = {name: _overridden(tools[name], actions, lookups) for name in names}
    return tools.selections[key]


def _check(tools: Catalogue, lists: Mapping[str, Sequence[str]]) -> None:
    for key, words in lists.items():
        for word in (word for word in words if word not in tools and word not in tools.members):
            hint = suggestion(word[:80], [*tools.members, *tools])
            raise ValueError(f"`{key}` names {word[:80]!r}, which is no tool or category here.{hint}")
    if both := [word for word in lists["actions"] if word in lists["lookups"]]:
        raise ValueError(f"{both[0]!r} is under both `actions` and `lookups`. Remove it from one.")


def _named(tools: Catalogue, words: Sequence[str]) -> set[str]:
    return {name for word in words for name in ([word] if word in tools else tools.members[word])}


def _overridden(tool: Tool, actions: Sequence[str], lookups: Sequence[str]) -> Tool:
    """A tool's own name outranks its categories. Where those disagree, it is an action."""
    for words in ((tool.name,), tool.groups):
        for action, listed in ((True, actions), (False, lookups)):
            if any(word in listed for word in words):
                return as_kind(tool, action=action)
    return tool


def _others(tools: Catalogue, taken: set[str], wanted: int, seed: str) -> set[str]:
    """Draws `wanted` names that are not in `taken`, or all of those if there are too few."""
    if wanted >= len(tools) - len(taken):
        return tools.keys() - taken
    drawn: set[str] = set()
    attempts = count()
    while len(drawn) < wanted:
        name = tools.names[_number(seed, "draw", next(attempts)) % len(tools)]
        if name not in taken:
            drawn.add(name)
    return drawn


def _number(*parts: object) -> int:
    # The random module does not promise the same sample in every Python version.
    text = "\0".join(map(str, parts))
    return int.from_bytes(hashlib.sha256(text.encode(errors="backslashreplace")).digest()[:8])
