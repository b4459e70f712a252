"""What holds for any sequence of calls to the built-in tools."""

from hypothesis import given, settings
from hypothesis import strategies as st

from plugins_sim.builtin import PLUGINS
from plugins_sim.validation import Validator
from plugins_sim.values import DATETIME, TIME, copied
from plugins_sim.world import World

from support.simulator import TOOLS, content, opening

WORDS = ["", "ada", "bo", "ada@example.com", "555-000-0102", "Lisbon", "July", "012345", "é\n\ud800"]
LIKELY = {
    DATETIME: ["2026-03-03 10:00:00", "2026-3-4 9:0:0", "0001-01-01 00:00:00", "9999-12-31 23:59:59"],
    TIME: ["00:00:00", "6:30:00", "23:59:59"],
    "password": ["secret", "hidden"],
    "old_password": ["secret", "hidden"],
    "alarm_id": ["early", "5bff-dd80"],
    "event_id": ["sync", "e149636f-d9ca"],
    "reminder_id": ["open", "done", "5b-dd80"],
}
JUNK = st.sampled_from([None, "null", "[]", "{", {"query": 1}, {"time": ["x"]}, {"unknown": {}}])
VALIDATORS = {table: Validator(schema) for plugin in PLUGINS for table, schema in plugin.tables.items()}


def values(name, schema):
    if schema["type"] == "array":
        return st.lists(st.sampled_from(WORDS), max_size=2)
    return st.sampled_from(schema.get("enum") or LIKELY.get(schema.get("format", name), WORDS))


def calls(tool):
    optional = {name: values(name, schema) for name, schema in tool.parameters["properties"].items()}
    required = {name: optional.pop(name) for name in tool.parameters["required"]}
    return st.tuples(st.just(tool.name), st.fixed_dictionaries(required, optional=optional))


CALLS = st.one_of(*map(calls, TOOLS.values()), st.tuples(st.sampled_from(list(TOOLS)), JUNK))


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.sampled_from(["ada", "bo", "stranger", None]), st.lists(CALLS, min_size=10, max_size=20))
def test_calls_are_transactions_on_a_private_and_valid_world(user, sequence):
    start = opening(user)
    untouched = copied(start.tables)
    world, twin = World(TOOLS, start), World(TOOLS, start)
    made = []
    for name, arguments in sequence:
        before = content(world)
        made.append(call := world.execute(name, arguments))
        if call.rejection or not TOOLS[name].action:
            assert (content(world), call.changes) == (before, ())
    assert start.tables == untouched
    assert [twin.execute(name, arguments) for name, arguments in sequence] == made
    assert [flaw for name, table in content(world)[0].items() for flaw in VALIDATORS[name].flaws(table)] == []
