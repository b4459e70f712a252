"""Stored baselines depend on digests, and stored caches on the bytes of requests. Neither may change."""

import hashlib
import json

from support.scoring import runner_of, scenario_of

TURNS = """\
- user: Wake me at half past six.
  calls:
    - {tool: FindAlarms, optional: true}
    - {tool: AddAlarm, args: {time: 6:30}, match: {time: {between: [6:25, 6:35]}}}
  forbidden: [DeleteAlarm]
  reply: {mentions: [alarm]}
- user: Thanks, Søren.
"""


def test_a_digest_is_as_it_was():
    assert scenario_of(TURNS).conversation.digest == "2a62b66fb110"


def test_what_the_assistant_is_shown_is_as_it_was():
    shown = []
    runner_of(scenario_of(TURNS), lambda turn: shown.append([turn.messages, turn.tools]) or "").replay(1)
    assert hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:16] == "5836536bc218179e"
