"""When an erratum applies. tests/test_published_benchmark.py holds each one against the published data."""

import pytest

from support.published import api, assistant, scenario_of, user

NAME = "Email-Reminder-Weather-DeleteReminder-0"
DUE = "2023-09-12 15:00:00"


@pytest.mark.parametrize(
    ("name", "corrected", "recorded", "due"),
    [
        (NAME, True, None, DUE),
        (NAME, False, None, None),
        ("another", True, None, None),
        (NAME, True, "2023-09-12 16:00:00", "2023-09-12 16:00:00"),
    ],
)
def test_an_erratum_needs_the_option_the_name_and_the_fault(tmp_path, name, corrected, recorded, due):
    reminder = api("AddReminder", task="Ring Bo", due_date=recorded)
    entries = user("Hello."), assistant(), user("Remind me to ring Bo."), assistant(reminder)
    scenario = scenario_of(tmp_path, *entries, name=name, corrected=corrected)
    assert scenario.steps[1].turn.calls[0].args.get("due_date") == due
    assert ("Corrected:" in scenario.conversation.description) is (due == DUE)


def test_a_conversation_that_was_cut_short_is_left_alone(tmp_path):
    scenario = scenario_of(tmp_path, user("Hello."), assistant(), name=NAME, corrected=True)
    assert scenario.conversation.description == ""
