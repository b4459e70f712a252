"""Reads the turns or requests of a conversation."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from plugins_sim.tool import Tool
from plugins_sim.validation import suggestion
from plugins_sim.values import Object
from pytest_tooltalk.conversation.fields import Fields, one_or_many
from pytest_tooltalk.conversation.offers import ToolSet
from pytest_tooltalk.conversation.rule_reader import read_match, read_reply
from pytest_tooltalk.conversation.scalars import BOOLEANS, Shape, typed
from pytest_tooltalk.core.conversation import CallSpec, Rule, TurnSpec
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.tools.rules import breach


class TurnReader:
    """With no offer it checks structure only. A call that cannot be run is noted and left out."""

    def __init__(self, fields: Fields, offer: ToolSet | None) -> None:
        self._fields = fields
        self._offer = offer

    def read(self, node: Node, *, live: bool) -> TurnSpec:
        fields = self._fields
        kind, opening = ("request", "say") if live else ("turn", "user")
        keys = fields.record(node, kind, needs=opening)
        withheld = fields.mapping(keys.get("withheld"), "withheld")
        alternatives = fields.items(keys.get("alternatives"), "alternatives")
        turn = TurnSpec(
            user=fields.filled(keys.get(opening), opening),
            calls=self._calls(fields.items(keys.get("calls"), "calls")),
            assistant=fields.text(keys.get("assistant"), "assistant") or None,
            alternatives=tuple(map(self._alternative, alternatives)),
            forbidden=tuple(filter(None, map(self._forbidden, one_or_many(keys.get("forbidden"))))),
            reply=read_reply(fields, keys["reply"]) if "reply" in keys else None,
            withheld={topic: fields.filled(fact, f"withheld.{topic}") for topic, fact in withheld.items()},
            line=node.line,
        )
        if turn.reply and turn.assistant and (why := breach(turn.reply, turn.assistant, turn.assistant)):
            fields.note(
                keys["assistant"], f"This text breaks the `reply` rule: it {why}. Change one of them."
            )
        if self._offer:
            for message in _contradictions(turn):
                fields.note(keys["forbidden"], message)
        return turn

    def _calls(self, nodes: list[Node]) -> tuple[CallSpec, ...]:
        return tuple(filter(None, map(self._call, nodes)))

    def _alternative(self, node: Node) -> tuple[CallSpec, ...]:
        if isinstance(node.value, list):
            return self._calls(node.value)
        message = (
            "Each alternative is a list of calls. Start it with `- - tool:`, or write `- []` for no calls."
        )
        self._fields.note(node, message)
        return ()

    def _call(self, node: Node) -> CallSpec | None:
        fields = self._fields
        keys = fields.record(node, "call", needs="tool")
        name, tool = self._tool(keys.get("tool"))
        error = self._error(keys.get("error"))
        before = len(fields.problems)
        args = self._args(keys.get("args"), tool)
        if tool and error is None and len(fields.problems) == before:
            fields.note_flaws(keys.get("args", node), tool.validator.flaws(args), f"{name}: ")
        runnable = name and (tool or not self._offer) and len(fields.problems) == before
        expected = CallSpec(
            tool=name,
            args=args,
            match=self._match(keys.get("match"), tool, args, binding=bool(runnable)),
            optional=fields.flag(keys.get("optional"), "optional"),
            error=error,
            returns=keys["returns"].data() if "returns" in keys else None,
            finds=fields.texts(keys["finds"], "finds") if "finds" in keys else None,
            line=node.line,
        )
        return expected if runnable else None

    def _forbidden(self, node: Node) -> CallSpec | None:
        fields = self._fields
        keys = (
            {"tool": node}
            if isinstance(node.value, str)
            else fields.record(node, "forbidden call", needs="tool")
        )
        name, tool = self._tool(keys.get("tool"))
        before = len(fields.problems)
        args = self._args(keys.get("args"), tool)
        if tool and args:
            # Flaws of the whole, such as a missing argument, are no flaws in a pattern.
            flaws = [flaw for flaw in tool.validator.flaws(args) if flaw.path]
            fields.note_flaws(keys["args"], flaws, f"{name}: ")
        match = self._match(keys.get("match"), tool, args, binding=False)
        return (
            CallSpec(name, args, match, line=node.line) if name and len(fields.problems) == before else None
        )

    def _tool(self, node: Node | None) -> tuple[str, Tool | None]:
        name = self._fields.filled(node, "tool")
        if not (node and name and self._offer):
            return name, None
        if (tool := self._offer.tools.get(name)) is None:
            self._fields.note(node, self._offer.why_not(name))
        return name, tool

    def _error(self, node: Node | None) -> str | None:
        if node and node.plain and (word := str(node.value).lower()) in BOOLEANS:
            return "" if BOOLEANS[word] else None
        return self._fields.text(node, "error") if node else None

    def _args(self, node: Node | None, tool: Tool | None) -> Object:
        given = self._arguments(node, "args", tool)
        return {name: typed(item, shape) for name, item, shape in given if not item.null}

    def _match(
        self, node: Node | None, tool: Tool | None, args: Object, *, binding: bool
    ) -> Mapping[str, Rule]:
        """The rules by argument. If they are `binding`, the values in `args` must keep them."""
        rules = {}
        for name, item, shape in self._arguments(node, "match", tool):
            if rule := read_match(self._fields, item, shape if tool else None, args.get(name)):
                rules[name] = rule
                if tool and binding and name in args and (why := breach(rule, args[name], args[name])):
                    message = f"{name!r} in `args` breaks its own rule: it {why}. Change one of them."
                    self._fields.note(item, message)
        return rules

    def _arguments(self, node: Node | None, key: str, tool: Tool | None) -> Iterator[tuple[str, Node, Shape]]:
        """The entries of `args` or `match` that name a parameter, each with that parameter's shape."""
        if node is None:
            return
        shape = _shape(tool)
        for name, item in self._fields.mapping(node, key).items():
            if tool and not _takes(tool.parameters, name):
                near = suggestion(name[:60], tool.parameters.get("properties", ()))
                self._fields.note(item, f"{tool.name} has no argument {name[:60]!r}.{near}")
            else:
                yield name, item, shape.field(name)


@lru_cache(maxsize=1024)
def _shape(tool: Tool | None) -> Shape:
    return Shape.of(tool.parameters if tool else {})


def _takes(schema: Object, name: str) -> bool:
    """Unlike JSON Schema, a list of parameters is taken as complete unless it says otherwise."""
    if name in schema.get("properties", ()):
        return True
    if schema.keys() & {"$ref", "anyOf", "oneOf", "allOf", "patternProperties"}:
        return True
    return schema.get("additionalProperties", "properties" not in schema) is not False


def _contradictions(turn: TurnSpec) -> Iterator[str]:
    for pattern in (pattern for pattern in turn.forbidden if not pattern.match):
        for call in (call for answer in (turn.calls, *turn.alternatives) for call in answer):
            if call.tool == pattern.tool and all(
                call.args.get(key) == it for key, it in pattern.args.items()
            ):
                yield f"This forbids the {call.tool} call on line {call.line}. Narrow it with `args`."
