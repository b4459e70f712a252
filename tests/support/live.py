"""A live dialogue, agents for it, and builders of what its user sees."""

from datetime import datetime

from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.users.scripted import ScriptedUser
from pytest_tooltalk.users.user import UserView, Utterance

from support.scoring import runner_of

NOW = datetime(2026, 3, 2, 9)
MEETING = "Set up a meeting with Ben."
FACTS = {"day": "Thursday", "time": "3 pm", "length": "half an hour"}

DIALOGUE = """\
now: 2026-03-02 09:00:00
user: maya
requests:
  - say: Set an alarm for me.
    withheld: {time: 5:20 am}
    calls:
      - {tool: AddAlarm, args: {time: 05:20:00}}
  - say: Cancel that one.
    calls:
      - {tool: DeleteAlarm, args: {alarm_id: ALARM}}
  - say: Set one for my nap.
    withheld: {time: 2:10 pm}
    calls:
      - {tool: AddAlarm, args: {time: 14:10:00}}
"""


def written(folder, text=DIALOGUE):
    """Writes a conversation, with ALARM replaced by the id that its first call creates."""
    path = folder / "alarms.yaml"
    if "ALARM" in text:
        path.write_text(text.partition("  - say: Cancel")[0], encoding="utf-8")
        text = text.replace(
            "ALARM", Loader().scenarios(path)[0].steps[0].answers[0][0].call.result["alarm_id"]
        )
    path.write_text(text, encoding="utf-8")
    return path


def staged(folder, agent, text=DIALOGUE, **settings):
    (scenario,) = Loader().scenarios(written(folder, text))
    return runner_of(scenario, agent, **settings)


class Careful:
    """Does DIALOGUE right, from the user's words alone."""

    def __call__(self, turn):
        said = turn.messages[-1]["content"]
        if "ancel" in said:
            return self.cancel(turn)
        for words, time in {"5:20": "05:20:00", "2:10": "14:10:00"}.items():
            if words in said:
                self.alarm = turn.call("AddAlarm", {"time": time})["alarm_id"]
                return "The alarm is set. Would you like me to also add a reminder?"
        return self.ask(turn)

    def ask(self, turn):
        return "What time should it ring?"

    def cancel(self, turn):
        turn.call("DeleteAlarm", {"alarm_id": self.alarm})
        return "Cancelled. Anything else?"


def view(*spoken, say=MEETING, withheld=FACTS, earlier=(), **fields):
    """`spoken` follows the opening: the assistant's reply, the user's answer, and so on."""
    return UserView(NOW, say, withheld, lines(*earlier), lines(say, *spoken) if spoken else (), **fields)


def answer(*spoken, **fields):
    """What the scripted user says next."""
    return ScriptedUser().speak(view(*spoken, **fields), [], 0).text


def lines(*texts):
    return tuple(Utterance("assistant" if at % 2 else "user", text) for at, text in enumerate(texts))
