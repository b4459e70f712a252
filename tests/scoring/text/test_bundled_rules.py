"""A bundled message's rule asks for its point, and not only for its number."""

import pytest

from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.conversation.locations import bundled_folder
from pytest_tooltalk.language.phrases import appears


@pytest.mark.parametrize(
    ("message", "holds"),
    [
        ("Stuck on the bridge, running 20 minutes behind.", True),
        ("I'll be there at 11:20.", True),
        ("20", False),
        ("Bug triage will last 20 minutes.", False),
        ("I have to leave bug triage after 20 minutes.", False),
    ],
)
def test_a_message_about_being_late_must_say_so(message, holds):
    [scenario] = Loader().scenarios(bundled_folder() / "live" / "late_for_bug_triage.yaml")
    groups = scenario.steps[0].answers[0][-1].spec.match["message"].mentions
    assert all(any(appears(phrase, message) for phrase in group) for group in groups) == holds
