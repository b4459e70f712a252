from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tooltalk.tools.assignment import assignment

from support.scoring import scenario_of, verdict

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
hours = st.lists(st.integers(0, 4), max_size=5)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
MAIL = scenario_of("""
- user: Mail a@example.com that the boat leaves at 5.
  calls: [{tool: SendEmail, args: {to: [a@example.com], subject: Boat, body: The boat leaves at 5.}}]
""")


@seeded
@given(st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3))))
def test_the_assignment_is_as_large_as_any(edges):
    found = assignment(range(4), range(4), lambda one, other: (one, other) in edges)
    assert set(found.items()) <= edges
    assert len(set(found.values())) == len(found)
    assert len(found) == max(len(edges & set(enumerate(order))) for order in permutations(range(4)))


@seeded
@given(hours, st.data())
def test_actions_pass_exactly_when_they_are_the_expected_ones_in_some_order(expected, data):
    made = data.draw(hours | st.permutations(expected))
    calls = ", ".join(f"{{tool: AddAlarm, args: {{time: 0{hour}:00:00}}}}" for hour in expected)
    scenario = scenario_of(f"- {{user: Wake me., calls: [{calls}]}}")
    result = verdict(scenario, *(("AddAlarm", {"time": f"0{hour}:00:00"}) for hour in made))
    assert (not result.mistakes) == (sorted(made) == sorted(expected))
    assert result.counts.found == sum(min(made.count(hour), expected.count(hour)) for hour in set(expected))
    assert result.counts.incorrect == len(made) - result.counts.found


@seeded
@given(json_values | st.dictionaries(st.sampled_from(["to", "subject", "body"]), json_values))
def test_arbitrary_arguments_fail_with_a_reason(arguments):
    mistakes = verdict(MAIL, ("SendEmail", arguments)).mistakes
    assert mistakes
    assert all(mistake.message for mistake in mistakes)
