"""Small checkouts in ToolTalk's published layout, with our own data, and ways to answer their turns."""

import json

from pytest_tooltalk.conversation.loader import Loader
from pytest_tooltalk.importers.tooltalk.convert import convert

from support.scoring import making, runner_of, scored

NOW = "2026-03-02 09:00:00"
SYNC = {
    "event_id": "e1",
    "name": "Sync",
    "event_type": "meeting",
    "description": None,
    "start_time": "2026-03-03 10:00:00",
    "end_time": "2026-03-03 11:00:00",
    "location": "Attic",
    "attendees": ["ada", "bo"],
}
MILK = {"reminder_id": "r1", "task": "Buy milk", "due_date": None, "status": "pending"}
RENT = {"reminder_id": "r2", "task": "Pay rent", "due_date": "2026-03-05 00:00:00", "status": "pending"}
MAIL = {
    "email_id": "m1",
    "date": "2026-03-01 08:00:00",
    "sender": "bo@example.com",
    "receivers": ["ada@example.com"],
    "subject": "Budget",
    "body": "Figures attached.",
}
ADA = {"username": "ada", "email": "ada@example.com", "phone": "555-000-0101", "name": "Ada Rey"}
BO = {"username": "bo", "email": "bo@example.com", "phone": None, "name": None}
DATABASES = {
    "Account": {each["username"]: each | {"password": "secret", "session_token": None} for each in (ADA, BO)},
    "Calendar": {"ada": {"e1": SYNC}},
    "Email": {"ada": {"m1": MAIL}},
    "Reminder": {"ada": {"r1": MILK, "r2": RENT}},
    "Weather": {"oslo": {"2026-03-02": {"date": "2026-03-02", "high": 3, "low": -2, "conditions": "Snow"}}},
}


def api(tool, response=None, exception=None, /, **parameters):
    request = {"api_name": tool, "parameters": {"session_token": "98a5a87a-7714-b404", **parameters}}
    return {"request": request, "response": response, "exception": exception}


def user(text):
    return {"role": "user", "text": text}


def assistant(*apis, text="Done."):
    return {"role": "assistant", "text": text} | ({"apis": list(apis)} if apis else {})


def recording(*entries, name="sample", **keys):
    return {
        "name": name,
        "user": {"username": "ada", "session_token": "98a5a87a-7714-b404"},
        "metadata": {"location": "Oslo", "timestamp": NOW},
        "conversation": list(entries or (user("Hello."), assistant())),
    } | keys


def write_files(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def checkout(folder, hard=(), easy=()):
    """Writes a `data` folder, and returns it."""
    files = {f"databases/{name}.json": table for name, table in DATABASES.items()}
    files |= {f"tooltalk/{number}.json": each for number, each in enumerate(hard)}
    files |= {f"easy/{number}.json": each for number, each in enumerate(easy)}
    write_files(folder / "data", {name: json.dumps(value, indent=1) for name, value in files.items()})
    return folder / "data"


def imported(source, out, corrected=False):
    """Each conversation's script, by name."""
    write_files(out, convert(source, corrected=corrected))
    loader = Loader()
    return {
        scenario.conversation.name: scenario
        for path in out.glob("*/*.yaml")
        for scenario in loader.scenarios(path)
    }


def scenario_of(folder, *entries, corrected=False, **keys):
    (scenario,) = imported(
        checkout(folder, [recording(*entries, **keys)]), folder / "out", corrected
    ).values()
    return scenario


def answer(scenario, index, *calls):
    """The transcript of a turn in which the assistant made `calls`, each a tool and its arguments."""
    return runner_of(scenario, making(*calls)).replay(index)


def passes(scenario, *calls, index=-1):
    """Whether strict scoring takes `calls` for a turn, whatever the wording of their free text."""
    index %= len(scenario.steps)
    return not scored(scenario, answer(scenario, index, *calls), index, judge=lambda question: None).mistakes
