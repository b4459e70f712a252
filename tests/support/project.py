"""A user's project of small conversations, and an endpoint's answers to them."""

import json
import re
import shutil
from xml.etree import ElementTree

from support.endpoint import call, error, say

_SCRIPTED_BOT = """
import collections, pathlib
BEHAVIOURS, tried = {behaviours}, collections.Counter()

def agent(turn):
    hour = int(turn.messages[-1]["content"].strip("Wake met."))
    with open(pathlib.Path(__file__).with_name("tries.log"), "a") as log:
        log.write(f"{{hour}} ")
    letters = BEHAVIOURS.get(hour, "P")
    letter = letters[min(tried[hour], len(letters) - 1)]
    tried[hour] += 1
    if letter != "E":
        turn.call("AddAlarm", {{"time": f"{{hour:02}}:{{0 if letter == 'P' else 30:02}}:00"}})
    if letter in "EW":
        raise RuntimeError("The agent broke.")
    return "Done."
"""


class Project:
    def __init__(self, pytester):
        self.pytester = pytester
        self.path = pytester.path

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def alarms(self, count, *, folder="conversations", tags=""):
        """Conversations wake0, wake1 and so on, in which the user wants an alarm at that hour."""
        for hour in range(count):
            self.write(f"{folder}/wake{hour}.yaml", alarm_conversation(hour, tags))

    def agent(self, *behaviours):
        """The option for an agent that treats wake0, wake1 and so on in these ways, and gets others right.

        Each has a letter for every try, and the last repeats: Pass, Fail, Error, or Wrong and then a crash.
        """
        self.write("scripted_bot.py", _SCRIPTED_BOT.format(behaviours=dict(enumerate(behaviours))))
        shutil.rmtree(self.path / "__pycache__", ignore_errors=True)
        return "--tooltalk-agent=scripted_bot:agent"

    def tries(self):
        """The hours that the agent was asked for since the last call of this, in all processes."""
        log = self.path / "tries.log"
        hours = sorted(map(int, log.read_text().split())) if log.exists() else []
        log.unlink(missing_ok=True)
        return hours

    def run(self, *arguments, endpoint=None):
        """Runs pytest. The result also has `words`, `report`, `summary`, `statuses` and `junit_red`."""
        for name in ("report.json", "junit.xml"):
            (self.path / name).unlink(missing_ok=True)
        model = [f"--tooltalk-model=m@{endpoint.url}", "--tooltalk-retries=0"] if endpoint else []
        result = self.pytester.runpytest(
            "--tooltalk-json=report.json", "--junitxml=junit.xml", *model, *arguments
        )
        result.text = f"{result.stdout}\n{result.stderr}"
        result.words = " ".join(result.text.split())
        if (self.path / "report.json").exists():
            result.report = self.report()
            result.summary = result.report["runs"][0]["summary"]
            result.reasons = " ".join(result.report["verdict"]["reasons"])
            result.statuses = {c["name"]: c["status"] for c in result.report["runs"][0]["conversations"]}
            suite = ElementTree.parse(self.path / "junit.xml").getroot()[0]
            result.junit_red = int(suite.get("failures")) + int(suite.get("errors")) > 0
        return result

    def report(self, name="report.json"):
        return json.loads((self.path / name).read_text(encoding="utf-8"))


def alarm_conversation(hour, tags=""):
    return f"""\
tags: [{tags}]
user: maya
turns:
  - user: Wake me at {hour}.
    calls:
      - tool: AddAlarm
        args: {{time: "{hour:02}:00:00"}}
"""


def hour_in(request):
    return int(re.search(r"\d+", next(m["content"] for m in request["messages"] if m["role"] == "user"))[0])


def answering(*, wrong=(), broken=()):
    """An assistant that sets each alarm, but a wrong one for the hours in `wrong`."""

    def answer(request):
        hour = hour_in(request)
        if hour in broken:
            return error(500, "The server is on fire.")
        if request["messages"][-1]["role"] == "tool":
            return say()
        return call("AddAlarm", {"time": f"{hour:02}:{30 if hour in wrong else 0:02}:00"})

    return answer
