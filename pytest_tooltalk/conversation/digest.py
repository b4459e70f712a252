"""Short, stable hashes of what a conversation means."""

import hashlib
import json
from dataclasses import fields

from plugins_sim.call import Fault
from plugins_sim.tool import Tool
from plugins_sim.values import Json
from pytest_tooltalk.core.conversation import CallSpec, Rule, ToolRule, TurnSpec


def digest(*parts: object) -> str:
    """A hash of JSON data, turns and tools. Lines and the order of keys play no part."""
    text = json.dumps(parts, sort_keys=True, default=_meaning)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _meaning(value: object) -> Json:
    if isinstance(value, TurnSpec | CallSpec | Rule | ToolRule | Fault):
        # The fields' names are hashed into baselines, so they must not be renamed.
        # Leaving out defaults keeps digests as they are when the format gains a key.
        stated = ((field, getattr(value, field.name)) for field in fields(value) if field.name != "line")
        return {field.name: item for field, item in stated if item != field.default}
    if isinstance(value, Tool):
        return [value.name, value.description, value.parameters, value.action]
    return sorted(map(str, value)) if isinstance(value, set | frozenset) else str(value)
