"""Reads the turns or requests of a conversation."""

from collections.abc import Iterator, Mapping

from plugins_sim.call import Fault
from plugins_sim.tool import Tool
from plugins_sim.validation import Flaw, suggestion
from plugins_sim.values import Json, Object
from pytest_tooltalk.conversation.fields import Fields, one_or_many
from pytest_tooltalk.conversation.rule_reader import read_matches, read_reply, shape_of
from pytest_tooltalk.conversation.scalars import BOOLEANS, typed
from pytest_tooltalk.conversation.tool_rule_reader import SuiteRules
from pytest_tooltalk.conversation.tool_sets import ToolSet
from pytest_tooltalk.core.conversation import CallSpec, Rule, TurnSpec
from pytest_tooltalk.documents.nodes import Node
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.tools.catalogues.catalogue import CatalogueTool, cleared
from pytest_tooltalk.tools.rules import breach, equal, has_rules_below, rule_at, settles, values_at


class TurnReader:
    """With no offer it checks structure only. A call that cannot be run is noted and left out."""

    def __init__(self, fields: Fields, offered: ToolSet | None, rules: SuiteRules) -> None:
        self._rules = rules
        self._fields = fields
        self._offered = offered

    def read(self, node: Node, *, live: bool) -> TurnSpec:
        fields = self._fields
        kind, opening = (
            ("request", "goal" if isinstance(node.value, dict) and "goal" in node.value else "say")
            if live
            else ("turn", "user")
        )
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
            ordered=fields.flag(keys.get("ordered"), "ordered"),
            goal=opening == "goal",
            line=node.line,
        )
        if "goal" in keys and "say" in keys:
            fields.note(keys["goal"], "A request takes `say` or `goal`, not both. Remove one.")
        if turn.reply and turn.assistant and (why := _own_breach(turn.reply, turn.assistant)):
            fields.note(
                keys["assistant"], f"This text breaks the `reply` rule: it {why}. Change one of them."
            )
        if self._offered:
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
            fields.note_flaws(keys.get("args", node), _flaws(tool, args), f"{name}: ")
        runnable = name and (tool or not self._offered) and len(fields.problems) == before
        expected = CallSpec(
            tool=name,
            args=args,
            match=self._match(node, keys.get("match"), tool, args, binding=bool(runnable)),
            optional=fields.flag(keys.get("optional"), "optional") or name in self._rules.allowed,
            required=fields.flag(keys.get("required"), "required"),
            fault=self._fault(keys["fault"]) if "fault" in keys else None,
            error=error,
            returns=keys["returns"].data() if "returns" in keys else None,
            finds=fields.texts(keys["finds"], "finds") if "finds" in keys else None,
            line=node.line,
        )
        if expected.required and expected.optional:
            fields.note(keys["required"], "A `required` call cannot be `optional` or `allowed`. Keep one.")
        if expected.fault and error is not None:
            fields.note(
                keys["fault"], "`error` is the tool's own refusal, and `fault` an injected one. Keep one."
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
            flaws = [flaw for flaw in _flaws(tool, args) if flaw.path]
            fields.note_flaws(keys["args"], flaws, f"{name}: ")
        match = read_matches(fields, keys.get("match"), tool, args)
        return (
            CallSpec(name, args, match, line=node.line) if name and len(fields.problems) == before else None
        )

    def _tool(self, node: Node | None) -> tuple[str, Tool | None]:
        name = self._fields.filled(node, "tool")
        if not (node and name and self._offered):
            return name, None
        if (tool := self._offered.tools.get(name)) is None:
            self._fields.note(node, self._offered.why_not(name))
        return name, tool

    def _error(self, node: Node | None) -> str | None:
        if node and node.plain and (word := str(node.value).lower()) in BOOLEANS:
            return "" if BOOLEANS[word] else None
        return self._fields.text(node, "error") if node else None

    def _fault(self, node: Node) -> Fault:
        fields = self._fields
        keys = {"error": node} if isinstance(node.value, str) else fields.record(node, "fault", needs="error")
        times = fields.count(keys.get("times"), "times")
        if "times" in keys and keys["times"].value == "0":
            fields.note(keys["times"], "`times` must be 1 or more. Leave it out for a fault that never ends.")
        return Fault(
            fields.filled(keys.get("error"), "error"),
            times or None,
            fields.flag(keys.get("applied"), "applied"),
        )

    def _args(self, node: Node | None, tool: Tool | None) -> Object:
        shape, args = shape_of(tool), {}
        for name, item in self._fields.mapping(node, "args").items():
            if isinstance(tool, CatalogueTool) and name in tool.credentials:
                continue
            if tool and not shape.has(name):
                near = suggestion(name[:60], shape.names)
                self._fields.note(item, f"{tool.name} has no argument {name[:60]!r}.{near}")
            else:
                args[name] = typed(item, shape.field(name))
        clearing = cleared(tool, args) if tool else set()
        return {name: value for name, value in args.items() if value is not None or (name,) in clearing}

    def _match(
        self, call: Node, node: Node | None, tool: Tool | None, args: Object, *, binding: bool
    ) -> Mapping[str, Rule]:
        """The call's own rules over those of its tool. If they are `binding`, `args` must keep them."""
        if node and isinstance(node.value, dict) and isinstance(tool, CatalogueTool):
            node = node._replace(
                value={key: it for key, it in node.value.items() if key not in tool.credentials}
            )
        own = read_matches(self._fields, node, tool, args)
        rules = {
            key: rule
            for key, rule in (self._rules.matches.get(tool.name, {}) if tool else {}).items()
            if values_at(args, key) or not (rule.exact or rule.same_day)
            if not (settles(rule) and has_rules_below(own, tuple(key.split("."))))
        } | own
        for key, rule in rules.items() if tool and binding else ():
            for path, value in values_at(args, key):
                if rule_at(rules, path) is rule and (why := _own_breach(rule, value)):
                    message = (
                        f"{'.'.join(path)!r} in `args` breaks its own rule: it {why}. Change one of them."
                    )
                    self._fields.note(call.along(["match", key])[-1], message)
        return rules


def _flaws(tool: Tool, args: Object) -> list[Flaw]:
    return tool.validator.flaws({name: value for name, value in args.items() if value is not None})


def _own_breach(rule: Rule, value: Json) -> str | None:
    def same(one: Json, other: Json) -> bool:
        return equal(one, other) or (rule.caseless and str(one).casefold() == str(other).casefold())

    try:
        return breach(rule, value, value, same)
    except Outage as too_slow:
        return f"cannot be checked. {too_slow}".rstrip(".")


def _contradictions(turn: TurnSpec) -> Iterator[str]:
    for pattern in (pattern for pattern in turn.forbidden if not pattern.match):
        for call in (call for answer in (turn.calls, *turn.alternatives) for call in answer):
            if call.tool == pattern.tool and all(
                key in call.args and call.args[key] == it for key, it in pattern.args.items()
            ):
                yield f"This forbids the {call.tool} call on line {call.line}. Narrow it with `args`."
