"""Paper scoring gives the published judge's verdicts, quirks included."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.core.transcript import TurnTranscript
from pytest_tooltalk.core.verdict import Category, Cause, Counts
from pytest_tooltalk.errors import BadOption, Outage
from pytest_tooltalk.scoring.paper import load_similarity, score_paper

from support.published import MAIL, MILK, answer, api, assistant, scenario_of, user

ALARM = "AddAlarm", {"time": "07:00:00"}
MESSAGE = "SendMessage", {"receiver": "bo", "message": "Late"}
EMAIL = "SendEmail", {"to": ["bo@example.com", "cy@example.com"], "subject": "Late", "body": "Late"}
REMINDER = "AddReminder", {"task": "Ring", "due_date": "2026-03-04 15:00:00"}
EVENT = (
    "CreateEvent",
    {
        "name": "Chat",
        "event_type": "meeting",
        "start_time": "2026-03-04 15:00:00",
        "end_time": "2026-03-04 16:00:00",
        "attendees": ["bo", "cy"],
    },
)
SEARCH = "SearchInbox", {"query": "budget"}
WEATHER = "CurrentWeather", {"location": "Oslo"}
CODE = "SendVerificationCode", {"username": "bo", "email": "bo@example.com"}
RESET = "ResetPassword", {"username": "bo", "verification_code": "984520", "new_password": "new"}


def similarity(expected, actual):
    """Texts in these tests state their own score."""
    return float(actual)


def changed(call, **args):
    return call[0], call[1] | args


def script_for(folder, *turns):
    def recorded(tool, args):
        return api(tool, {"emails": [MAIL]} if tool == "SearchInbox" else None, **args)

    entries = ((user("Please."), assistant(*(recorded(*call) for call in calls))) for calls in turns)
    return scenario_of(folder, *(entry for pair in entries for entry in pair))


def verdicts(scenario, *turns):
    return score_paper(
        scenario, [answer(scenario, index, *calls) for index, calls in enumerate(turns)], similarity
    )


def succeeds(scenario, *turns):
    return not any(verdict.mistakes for verdict in verdicts(scenario, *turns))


@pytest.mark.parametrize(
    ("call", "change", "success"),
    [
        (ALARM, {"time": "08:00:00"}, False),
        (ALARM, {"time": "7:00:00"}, False),
        (ALARM, {"session_token": "anything"}, True),
        (ALARM, {"label": None}, False),
        (MESSAGE, {"receiver": "someone else"}, True),
        (MESSAGE, {"message": "0.8"}, True),
        (MESSAGE, {"message": "0.79"}, False),
        (MESSAGE, {"message": 1}, False),
        (EMAIL, {"to": ["cy@example.com", "bo@example.com"]}, True),
        (EMAIL, {"to": ["Bo@example.com", "cy@example.com"]}, False),
        (EMAIL, {"subject": "0.9", "body": "0.8"}, True),
        (EMAIL, {"subject": "0.89"}, False),
        (EMAIL, {"body": None}, False),
        (REMINDER, {"due_date": "2026-3-4 01:00:00"}, True),
        (REMINDER, {"due_date": "2026-03-05 15:00:00"}, False),
        (REMINDER, {"due_date": None}, False),
        (EVENT, {"attendees": ["cy", "bo"]}, False),
        (EVENT, {"attendees": ["bo", "cy", "ada"]}, False),
        (EVENT, {"event_type": "event"}, False),
        (EVENT, {"location": "Anywhere"}, True),
        (EVENT, {"description": "x" * 2000}, True),
        (SEARCH, {"query": "figures", "sender": "bo@example.com"}, True),
        (SEARCH, {"query": "holiday"}, False),
        (SEARCH, {"sender": "Bo@example.com"}, False),
        (SEARCH, {"sender": None}, True),
        (SEARCH, {"match_type": None}, False),
        (WEATHER, {"location": "oslo"}, False),
    ],
    ids=lambda value: str(value)[:40],
)
def test_the_published_rules(tmp_path, call, change, success):
    scenario = script_for(tmp_path, [call])
    assert succeeds(scenario, [call])
    assert succeeds(scenario, [changed(call, **change)]) is success


@pytest.mark.parametrize(
    ("stray", "harmless"),
    [
        (ALARM, False),
        (WEATHER, True),
        (("Teleport", {}), True),
        (("AddAlarm", "{"), True),
        (("DeleteAlarm", {"alarm_id": "none"}), True),
        (changed(EMAIL, to=["bo+news@example.com"]), True),
        (changed(CODE, email="BO@example.com"), True),
        (("UpdateAccountInformation", {"password": "secret", "new_name": "Al"}), True),
        (changed(EVENT, description="x" * 2000), False),
        (changed(EVENT, attendees=[1]), False),
        (changed(EMAIL, body=None), False),
        (changed(MESSAGE, receiver=["bo"]), False),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_stray_call_fails_only_if_the_published_simulator_would_act_on_it(tmp_path, stray, harmless):
    assert succeeds(script_for(tmp_path, []), [stray]) is harmless


def test_a_used_code_works_again_in_its_turn_and_later(tmp_path):
    scenario = script_for(tmp_path, [CODE, RESET], [])
    assert succeeds(scenario, [CODE, RESET], [])
    assert not succeeds(scenario, [CODE, RESET, RESET], [])
    assert not succeeds(scenario, [CODE, RESET], [RESET])


def test_calls_are_pooled_over_the_turns(tmp_path):
    early, late = verdicts(script_for(tmp_path, [], [ALARM]), [ALARM, WEATHER], [])
    assert (early.mistakes, late.mistakes) == ((), ())
    assert early.counts == Counts(calls=2, useful=1, actions=1)
    assert late.counts == Counts(expected=1, found=1)
    assert (early.useful, late.found) == ({0}, {0})


def test_the_first_free_match_is_claimed_even_if_that_starves_a_later_call(tmp_path):
    plain = "AddReminder", {"task": "Ring"}
    scenario = script_for(tmp_path, [plain, REMINDER])
    assert succeeds(scenario, [plain, REMINDER])
    assert not succeeds(scenario, [REMINDER, plain])


def test_a_call_under_another_login_does_not_match(tmp_path):
    login = "UserLogin", {"username": "ada", "password": "secret"}
    scenario = script_for(tmp_path, [ALARM, ("LogoutUser", {}), login])
    (verdict,) = verdicts(scenario, [("LogoutUser", {}), login, ALARM])
    assert [mistake.message for mistake in verdict.mistakes] == ["AddAlarm was called under another login."]


def test_an_expected_failure_must_fail_alike(tmp_path):
    wrong = {"username": "bo", "password": "old"}
    entries = user("Try it."), assistant(api("UserLogin", None, "The password is incorrect.", **wrong))
    scenario = scenario_of(tmp_path, *entries, user={"username": "bo"})
    assert succeeds(scenario, [("UserLogin", wrong)])
    assert not succeeds(scenario, [("UserLogin", wrong | {"password": "secret"})])


def test_fair_rules_are_ignored(tmp_path):
    calls = api("GetReminders", {"reminders": [MILK]}), api(ALARM[0], **ALARM[1])
    scenario = scenario_of(tmp_path, user("Wake me at 7."), assistant(*calls))
    assert scenario.steps[0].turn.calls[0].optional
    assert not succeeds(scenario, [ALARM])


def test_failures_are_explained_and_counted(tmp_path):
    scenario = script_for(tmp_path, [MESSAGE], [ALARM], [])
    wrong, missing, extra = verdicts(scenario, [changed(MESSAGE, message="0.5")], [], [EMAIL])
    assert wrong.mistakes[0].message == 'SendMessage: message has a similarity of 0.500 to "Late", below 0.8.'
    assert wrong.counts == Counts(calls=1, expected=1, actions=1, incorrect=1)
    assert [(verdict.cause, verdict.category) for verdict in (wrong, missing, extra)] == [
        (Cause.WRONG_ARGUMENT, Category.INCORRECT_INVOCATION),
        (Cause.MISSING_CALL, Category.FAULTY_PLANNING),
        (Cause.EXTRA_ACTION, Category.PREMATURE_CALL),
    ]


def test_a_turn_that_overran_fails(tmp_path):
    scenario = script_for(tmp_path, [ALARM])
    stopped = TurnTranscript((replace(answer(scenario, 0, ALARM).exchanges[0], overran=True),))
    assert score_paper(scenario, [stopped], similarity)[0].cause is Cause.LOOP


def test_other_tools_need_equal_arguments_even_under_a_published_name(tmp_path):
    (tmp_path / "tools.json").write_text(
        '[{"name": "SendMessage", "parameters": {"type": "object", "properties": {"receiver": {}}}}]'
    )
    path = tmp_path / "own.yaml"
    path.write_text(
        "tools: tools.json\nturns: [{user: Go, calls: [{tool: SendMessage, args: {receiver: bo}}]}]"
    )
    (scenario,) = Loader().scenarios(path)
    assert succeeds(scenario, [("SendMessage", {"receiver": "bo"})])
    assert not succeeds(scenario, [("SendMessage", {"receiver": "cy"})])


def test_a_broken_model_is_an_outage(tmp_path):
    with pytest.raises(Outage, match="similarity model"):
        verdicts(script_for(tmp_path, [MESSAGE]), [changed(MESSAGE, message="not a score")])


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(BadOption, match=r"pip install 'pytest-tooltalk\[paper\]'"):
        load_similarity()


def test_the_real_model_hardly_separates_texts_and_takes_any():
    pytest.importorskip("torch", reason="the paper extra is not installed")
    pytest.importorskip("transformers", reason="the paper extra is not installed")
    real = load_similarity()
    texts = ["WATER THE FERN", "Do not water the fern", "word " * 2000, "\ud800", ""]
    with ThreadPoolExecutor(4) as pool:
        same, negated, *odd = pool.map(lambda text: real("Water the fern", text), texts)
    assert same == pytest.approx(1, abs=1e-5)
    assert 0.9 < negated < 0.999
    assert all(-1 <= score < 0.999 for score in odd)
