"""What a catalogue tool answers when the conversation gives no `returns`: the right shape, and no facts."""

import math
from dataclasses import dataclass

from plugins_sim.values import Json, Object, copied
from plugins_sim.world import World
from pytest_tooltalk.tools.catalogues.keywords import type_named, types_of

# An answer that looked like a failure would make a sensible assistant repeat its action.
_GOOD_NEWS = {"ok", "success", "successful", "succeeded"}
_BAD_NEWS = ("error", "fail")
MAX_TEMPLATE_DEPTH = 12
NO_SHAPE = 'Where a conversation gives no `returns`, the tool answers {"ok": true}.'


@dataclass(frozen=True, slots=True)
class DefaultResult:
    """A catalogue tool's function."""

    shape: Object
    """The schema of the result, empty if the catalogue gives none."""

    def __call__(self, world: World, /, **args: Json) -> Json:
        answer = _blank(self.shape)
        return answer if answer or answer == [] else {"ok": True}


def template_shape(template: Json, depth: int = MAX_TEMPLATE_DEPTH) -> Object:
    """The schema of a RapidAPI response template, such as `{"id": "str", "tags": [...]}`."""
    if isinstance(template, dict) and depth:
        members = {str(name): template_shape(each, depth - 1) for name, each in template.items()}
        return {"type": "object", "properties": members}
    kind = "array" if isinstance(template, list) else type_named(str(template))
    return {"type": kind} if kind else {}


def _blank(schema: Object, name: str = "") -> Json:
    if "enum" in schema:
        return copied(min(schema["enum"], key=lambda choice: _is_bad_news(str(choice))))
    if "anyOf" in schema and "properties" not in schema:
        return _blank(schema["anyOf"][0], name)
    kind = next((kind for kind in types_of(schema) if kind != "null"), None)
    if kind == "object":
        members = schema.get("properties", {})
        required = schema.get("required", ())
        return {
            key: _blank(each, key)
            for key, each in members.items()
            if key in required or not _is_bad_news(key)
        }
    if kind == "array":
        return []
    if kind == "boolean":
        return name.lower() in _GOOD_NEWS
    if kind in ("integer", "number"):
        return max(0, math.ceil(schema.get("minimum", 0)))
    return "" if kind == "string" else None


def _is_bad_news(word: str) -> bool:
    return word.lower().startswith(_BAD_NEWS)
