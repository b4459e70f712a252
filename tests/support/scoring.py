"""Scores made-up answers to conversations written in a test."""

import tempfile
import textwrap
from pathlib import Path

from pytest_tooltalk.agents.standins import told
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.core.judging import Judgement
from pytest_tooltalk.evaluation.conversation_run import with_settings
from pytest_tooltalk.running.turn_runner import TurnRunner
from pytest_tooltalk.scoring.judges import local_judge
from pytest_tooltalk.scoring.scorers import SCORERS, Judging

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


def runner_of(scenario, agent, repeat=0, **settings):
    chosen = Settings(**settings)
    scenario = with_settings(scenario, chosen, repeat)
    return TurnRunner(scenario, told(agent, scenario), chosen, repeat)


class TextJudge:
    """A judge of free text alone, made of a function that returns why a text is wrong."""

    is_model = False

    def __init__(self, objection):
        self.text = lambda question: Judgement(objection(question))


def scorer_of(scenario, judge=None, replies="off"):
    judge = TextJudge(judge) if callable(judge) else judge or local_judge("lexical")
    return SCORERS[scenario.conversation.scoring](scenario, Judging(judge, replies))


def scored(scenario, transcript, index=0, **options):
    return scorer_of(scenario, **options).score_turn(index, transcript)


def making(*calls, reply="Done."):
    """An agent that makes `calls`, each a name and its arguments."""

    def agent(turn):
        for name, arguments in calls:
            turn.call(name, arguments)
        return reply

    return agent


def verdict(scenario, *calls, index=0, reply="Done.", judge=None, **settings):
    """The verdict on an assistant that makes `calls`, each a name and its arguments."""
    runner = runner_of(scenario, making(*calls, reply=reply), **settings)
    return scored(
        runner.scenario, runner.replay(index), index, judge=judge, replies=settings.get("replies", "off")
    )


def causes(scenario, *calls, **options):
    return sorted(mistake.cause.value for mistake in verdict(scenario, *calls, **options).mistakes)
