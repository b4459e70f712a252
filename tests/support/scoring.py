"""Scores made-up answers to conversations written in a test."""

import tempfile
import textwrap
from pathlib import Path

from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.running.offered_tools import OfferedTools
from pytest_tooltalk.running.turn_runner import TurnRunner
from pytest_tooltalk.scoring.strict import Scorer
from pytest_tooltalk.scoring.text.judges import local_judge

_LOADER = Loader()
_PREAMBLE = """\
user: maya
state:
  events:
    maya:
      e1: {name: Review, event_type: meeting, attendees: [ben, maya], location: Room 1,
           start_time: 2026-04-01 10:00:00, end_time: 2026-04-01 11:00:00}
      e2: {name: Swim, event_type: event, start_time: 2026-04-02 18:00:00, end_time: 2026-04-02 19:00:00}
"""


def scenario_of(turns, *, preamble=_PREAMBLE, loader=_LOADER, files=None):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (files or {}).items():
            Path(folder, name).write_text(text, encoding="utf-8")
        path = Path(folder, "case.yaml")
        path.write_text(f"{preamble}turns:\n{textwrap.dedent(turns)}", encoding="utf-8")
        (scenario,) = loader.scenarios(path)
    return scenario


def runner_of(scenario, agent, **settings):
    chosen = Settings(**settings)
    return TurnRunner(scenario, agent, chosen, OfferedTools.of(scenario, chosen))


def verdict(scenario, *calls, index=0, reply="Done.", judge=None):
    """The verdict on an assistant that makes `calls`, each a name and its arguments."""

    def agent(turn):
        for name, arguments in calls:
            turn.call(name, arguments)
        return reply

    transcript = runner_of(scenario, agent).replay(index)
    return Scorer(scenario, judge or local_judge("lexical")).score(index, transcript)


def causes(scenario, *calls, **options):
    return sorted(mistake.cause.value for mistake in verdict(scenario, *calls, **options).mistakes)
