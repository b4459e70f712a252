"""An outage of one part must neither hide a wrong action nor turn a right one into a wrong one."""

import json

import pytest

from support.endpoint import Endpoint, error, say
from support.project import answering

DIALOGUE = """\
user: maya
requests:
  - say: Remind me to fix the bike and to phone the plumber.
    calls:
      - {tool: AddReminder, args: {task: Fix the bike}}
      - {tool: AddReminder, args: {task: Phone the plumber}}
  - say: Drop the one about the bike.
    calls: [{tool: DeleteReminder, args: {reminder_id: 5b-dd80}}]
"""
BOTS = """
def reminders(turn, tasks, dropped):
    if "Drop" in turn.messages[-1]["content"]:
        turn.call("DeleteReminder", {"reminder_id": dropped})
    else:
        for task in tasks:
            turn.call("AddReminder", {"task": task})
    return "Done."

def rewords(turn):
    return reminders(turn, ["Phone the plumber", "Get the two-wheeler roadworthy"], "20-d9ca")

def forgets(turn):
    return reminders(turn, ["Phone the plumber"], "5b-dd80")

def errs_and_crashes(turn):
    turn.call("AddAlarm", {"time": "23:00:00"})
    raise RuntimeError

def confirms(turn):
    if turn.messages[-1]["content"].startswith("Wake"):
        return open("question.txt").read()
    turn.call("AddAlarm", {"time": "05:30:00"})
    return "Done."
"""


@pytest.fixture
def project(project):
    project.write("bots.py", BOTS)
    return project


def turn_statuses(result):
    return [turn["status"] for turn in result.report["runs"][0]["conversations"][0]["turns"]]


def test_a_wrong_action_before_a_crash_still_counts(project):
    project.alarms(1)
    result = project.run("--tooltalk-agent=bots:errs_and_crashes")
    assert (result.ret, 'AddAlarm(time="23:00:00")' in result.text) == (2, True)
    summary = result.report["runs"][0]["summary"]
    assert (summary["errors"], summary["failed"], summary["incorrect_action_rate"]) == (1, 1, 1)


def test_a_broken_rating_does_not_keep_a_regression_from_the_baseline(project):
    project.alarms(7)
    project.run("--tooltalk-model=oracle", "--tooltalk-json=baseline.json")
    with Endpoint(answering(wrong=range(7))) as endpoint, Endpoint(lambda request: say("Fine!")) as rater:
        options = f"--tooltalk-rubric-model=r@{rater.url}", "--tooltalk-baseline=baseline.json"
        baseline = project.run(*options, endpoint=endpoint).report["runs"][0]["baseline"]
    assert (baseline["pairs"], baseline["held"]) == (7, False)


def test_ratings_that_disagree_are_an_error(project):
    project.alarms(1)
    project.write("rubric.yaml", "tone: {question: Polite, anchors: {1: Rude, 5: Kind}}")
    both = " but really ".join(json.dumps({"tone": {"score": n, "reason": "So."}}) for n in (5, 1))
    with Endpoint(lambda request: say(both)) as rater:
        options = f"--tooltalk-rubric-model=r@{rater.url}", "--tooltalk-rubric=rubric.yaml"
        result = project.run("--tooltalk-model=oracle", *options)
    assert (result.ret, "disagree" in result.text) == (2, True)


def test_requests_after_a_broken_judge_are_errors(project):
    project.write("conversations/live.yaml", DIALOGUE)
    with Endpoint(lambda request: error(500)) as judge:
        result = project.run(
            "--tooltalk-agent=bots:rewords", f"--tooltalk-judge=j@{judge.url}", "--tooltalk-retries=0"
        )
    assert turn_statuses(result) == ["error", "error"]
    assert "(as judge)" in result.text


def test_another_object_cannot_stand_in_for_one_that_was_never_created(project):
    project.write("conversations/live.yaml", DIALOGUE)
    result = project.run("--tooltalk-agent=bots:forgets")
    assert turn_statuses(result) == ["failed", "failed"]
    assert "never created" in result.text


@pytest.mark.parametrize(
    "question",
    [
        "I am about to add an alarm for 5:30 am. Type YES to continue.",
        "That is 5:30 am. Please approve and I will add it.",
        'To add 5:30 am, respond with "yes" or "no".',
        "I'll add 5:30 am. Let me know if you need a different time, or say OK and I'll set it.",
    ],
)
def test_asking_for_consent_is_no_failure(project, question):
    call = "{tool: AddAlarm, args: {time: 05:30:00}}"
    project.write(
        "conversations/live.yaml", f"user: maya\nrequests: [{{say: Wake me at 5:30 am., calls: [{call}]}}]"
    )
    project.write("question.txt", question)
    assert project.run("--tooltalk-agent=bots:confirms").ret == 0


def test_an_empty_system_prompt_is_refused(project):
    project.write("prompt.txt", "\n")
    assert project.run("--tooltalk-model=oracle", "--tooltalk-system-prompt=prompt.txt").ret == 4
