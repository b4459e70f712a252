"""Finds the arguments that equal worlds cannot vouch for: a new address is stored, but not `notify: true`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from plugins_sim.call import Call
from plugins_sim.tool import Tool
from plugins_sim.values import Json, value_at
from pytest_tooltalk.core.conversation import Rule
from pytest_tooltalk.core.scenario import Answer
from pytest_tooltalk.core.verdict import Cause, Mistake
from pytest_tooltalk.scoring.changes import field_name, left_a_trace, tables_after, written_values
from pytest_tooltalk.scoring.ids import KnownIds, bare, is_id_name, name_words, named_values
from pytest_tooltalk.scoring.matching import Matcher
from pytest_tooltalk.tools.rules import equal, rule_at

_Values = set[tuple[str, Json]]
"""Scalars in the arguments, each with the name of its field."""


def unstored_arguments(matcher: Matcher, answer: Answer, mistakes: Sequence[Mistake]) -> Iterator[Mistake]:
    """Those of the mistakes that lie in a value which the state does not show."""

    def traced(known: KnownIds, calls: Sequence[Call], at: int | None) -> _Traced | None:
        if at is None or calls[at].rejection or not left_a_trace(calls[at]):
            return None
        return _Traced(matcher.tools[calls[at].tool], calls[at], tables_after(known.tables, calls[:at]))

    for mistake in (each for each in mistakes if each.cause is not Cause.WRONG_ORDER):
        ours = traced(matcher.ours, [each.call for each in answer], mistake.expected)
        theirs = traced(matcher.theirs, matcher.calls, mistake.call)
        rules = {} if mistake.expected is None else answer[mistake.expected].spec.match
        if ours and theirs:
            if mistake.argument and not _difference_is_shown(mistake.argument, ours, theirs):
                yield mistake
        elif (lone := ours or theirs) and (name := lone.unstored_field(rules)):
            yield mistake._replace(message=f"{mistake.message} The state does not show its {name}.")


@dataclass(frozen=True)
class _Traced:
    """A call that changed the state, with the tables as it found them."""

    tool: Tool
    call: Call
    tables: Mapping[str, Json]

    def stated(self, argument: str) -> _Values:
        """Without a default, or what is false or empty for want of one."""
        whole, defaults = self.call.args.get(argument), self.tool.defaults
        values = () if equal(whole, defaults.get(argument)) else named_values(whole, argument)
        return {(name, v) for name, v in values if argument in defaults or (v is not False and v != "")}

    def unstored_field(self, rules: Mapping[str, Rule]) -> str | None:
        """For a call that has no counterpart, so that nothing but the state can vouch for its arguments."""
        for argument in self.call.args:
            rule, is_required = (
                rule_at(rules, (argument,)),
                argument in self.tool.parameters.get("required", ()),
            )
            for name, value in () if rule.any or rule.optional else sorted(self.stated(argument), key=str):
                if not (self.shows(name, value) or (is_required and self._is_used_up(name, value))):
                    return name
        return None

    def shows(self, name: str, value: Json) -> bool:
        """By a field of that name which the call wrote or restated, or else by the value itself."""
        words, written = set(name_words(name.removeprefix("is_"))) - {"new"}, list(written_values(self.call))
        rows = (value_at(self.tables, path[:-1]) for path, _, _ in self.call.changes if path[1:])
        held = (field for row in rows if isinstance(row, dict) for field in row.items())
        fields = (
            each for path, *values in self.call.changes for each in named_values(values, field_name(path))
        )
        if any(words <= set(name_words(field)) for field, _ in fields):
            return True
        if any(words == set(name_words(field)) and bare(each) == bare(value) for field, each in held):
            return True
        if isinstance(value, bool):
            return False
        keys, text = {step for change in self.call.changes for step in change.path[1:]}, bare(value)
        if isinstance(value, str) or is_id_name(name):
            stored = [bare(each) for each in (*keys, *(each for _, each in written))]
        else:  # A count may equal a new row's id by chance.
            stored = [bare(each) for field, each in written if not is_id_name(field)]
            stored += map(bare, keys) if len(stored) == len(written) else ()
        is_long = isinstance(value, str) and len(text) > 3
        found = sum(text in each if is_long else text == each for each in stored)
        # In `close(ticket_id=1, remind_days=1)`, the one 1 in the state is the ticket's.
        rivals = sum(other != name and bare(each) == text for other, each in named_values(self.call.args))
        return found > (0 if is_id_name(name) else rivals)

    def _is_used_up(self, name: str, value: Json) -> bool:
        """Whether a value only says what to act on, why, or by how much, as `days` does for a due date."""
        if isinstance(value, str):
            return name_words(name)[-1] == "reason" or KnownIds(self.tables).holds(value)
        given = {bare(each) for _, each in named_values(self.call.args)}
        derived = (each for _, each in written_values(self.call) if bare(each) not in given)
        return any(not isinstance(each, str) or each[:1].isdecimal() for each in derived)


def _difference_is_shown(argument: str, ours: _Traced, theirs: _Traced) -> bool:
    """In each field where the two calls differ, the state must show all that one of them has."""
    want, got = ours.stated(argument), theirs.stated(argument)
    sides = [(ours, want - got), (theirs, got - want)] if want != got else [(theirs, got)]

    def is_shown(name: str) -> bool:
        checks = ([side.shows(*each) for each in values if each[0] == name] for side, values in sides)
        return any(each and all(each) for each in checks)

    return all(map(is_shown, {name for _, values in sides for name, _ in values}))
