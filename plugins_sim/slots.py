"""The places in a tool's arguments, at any depth, and how each is compared."""

from collections.abc import Iterator
from dataclasses import dataclass

from plugins_sim.nesting import member_schema, narrowed
from plugins_sim.tool import EACH, FREE_TEXT, Compare, Tool
from plugins_sim.values import Json, Object

_INHERITED = FREE_TEXT | Compare.CASELESS | Compare.SEARCH


@dataclass(frozen=True, slots=True)
class Slot:
    """One place in a tool's arguments, such as the `note` of each item in `items`."""

    tool: Tool
    path: tuple[str, ...]
    schema: Object
    how: Compare

    @classmethod
    def of(cls, tool: Tool, argument: str) -> "Slot":
        schema = member_schema(tool.parameters, argument)
        return cls(tool, (argument,), schema if isinstance(schema, dict) else {}, tool.how(argument))

    def item(self, items: list[Json]) -> "Slot":
        return self._inner(EACH, narrowed(self.schema, items).get("items"))

    def member(self, holder: Object, key: str) -> "Slot":
        schema = narrowed(self.schema, holder)
        return self._inner(key if key in schema.get("properties", ()) else EACH, member_schema(schema, key))

    def leaves(self, value: Json) -> Iterator[tuple["Slot", Json]]:
        """Each scalar in `value`, with its slot."""
        if isinstance(value, dict):
            for key, member in value.items():
                yield from self.member(value, key).leaves(member)
        elif isinstance(value, list):
            slot = self.item(value)
            for item in value:
                yield from slot.leaves(item)
        elif value is not None:
            yield self, value

    def is_text(self, value: Json) -> bool:
        return bool(self.how & FREE_TEXT) and isinstance(value, str)

    def _inner(self, step: str, schema: Json) -> "Slot":
        """A part is compared as text, a search or caseless if its holder is, unless it says otherwise."""
        path, schema = (*self.path, step), schema if isinstance(schema, dict) else {}
        own = self.tool.compare_inside(path, schema)
        inherited = Compare.EXACT if schema.keys() & {"enum", "format"} else self.how & _INHERITED
        if own is None:
            return Slot(self.tool, path, schema, inherited)
        return Slot(self.tool, path, schema, own if own & _INHERITED or not own else own | inherited)


def free_texts(tool: Tool, args: Object) -> Iterator[str]:
    for name, value in args.items():
        yield from (leaf for slot, leaf in Slot.of(tool, name).leaves(value) if slot.is_text(leaf))
