import pytest

from support.simulator import refusal, world_of

# id, time, sender, and two texts: an email's subject and body, or the halves of a message
RECEIVED = [
    ("a", "2026-02-01 08:00:00", "bo", "Budget", "first draft"),
    ("b", "2026-02-02 08:00:00", "cy", "Lunch", "after the budget talk"),
    ("c", "2026-02-03 08:00:00", "bo", "Budgets", "second DRAFT"),
    ("d", "2026-02-03 08:00:00", "cy", "Budget", "approved"),
    ("e", "2026-02-04 08:00:00", "cy", "Budget", "sent"),
    ("f", "2026-03-02 09:00:00", "cy", "Budget", "thanks"),
    ("g", "2026-03-02 09:00:01", "bo", "Budget", "a draft from the future"),
]
EMAILS = {
    key: {"date": date, "sender": sender, "receivers": ["ada@example.com"], "subject": subject, "body": body}
    for key, date, sender, subject, body in RECEIVED
}
MESSAGES = {
    key: {"timestamp": date, "sender": sender, "message": f"{start} {end}"}
    for key, date, sender, start, end in RECEIVED
}
SEARCHES = pytest.mark.parametrize(
    ("tool", "table", "key", "rows"),
    [("SearchInbox", "emails", "email_id", EMAILS), ("SearchMessages", "messages", "message_id", MESSAGES)],
    ids=["inbox", "messages"],
)


@SEARCHES
@pytest.mark.parametrize(
    ("arguments", "found"),
    [
        ({"query": "budget"}, "fecdb"),
        ({"query": ""}, "fecdb"),
        ({"query": "Draft lunch"}, "cba"),
        ({"query": "draft lunch", "match_type": None}, "cba"),
        ({"query": "budget draft", "match_type": "all"}, "ca"),
        ({"query": "budgetfirst"}, ""),
        ({"sender": "Bo"}, "ca"),
        ({"sender": "b"}, ""),
        ({"sender": "bo", "query": "second"}, "c"),
        ({"start_date": "2026-02-02 08:00:00", "end_date": "2026-02-03 08:00:00"}, "cdb"),
        ({"start_date": "2026-03-01 00:00:00", "end_date": "2027-01-01 00:00:00"}, "f"),
        ({"start_date": "2026-03-02 09:00:01"}, ""),
    ],
)
def test_a_search_gives_the_five_newest_hits_that_have_arrived(tool, table, key, rows, arguments, found):
    world = world_of(**{table: {"ada": rows}})
    assert world.call(tool, arguments) == {table: [{key: row_id} | rows[row_id] for row_id in found]}


@SEARCHES
def test_a_search_does_not_see_what_others_received(tool, table, key, rows):
    assert world_of("bo", **{table: {"ada": rows}}).call(tool, {"query": "budget"}) == {table: []}


@pytest.mark.parametrize("tool", ["SearchInbox", "SearchMessages"])
@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"match_type": "all"}, "at least one"),
        ({"query": "x", "match_type": "some"}, "must be one of"),
        ({"start_date": "2026-02-01"}, "YYYY-MM-DD HH:MM:SS"),
        ({"start_date": "2026-02-02 00:00:00", "end_date": "2026-02-01 00:00:00"}, "after the end"),
    ],
)
def test_bad_searches_are_refused(tool, arguments, reason):
    assert reason in refusal(world_of(), tool, arguments)


def test_sent_email_is_kept():
    world = world_of()
    to = ["bo+work@example.com", "cy@intranet"]
    sent = world.call("SendEmail", {"to": to, "subject": "Hi", "body": ""})
    row = {"date": "2026-03-02 09:00:00", "receivers": to, "subject": "Hi", "body": ""}
    assert world.table("sent_emails") == {"ada": {sent["email_id"]: row}}


def test_a_sent_message_is_kept_whoever_it_is_for():
    world = world_of()
    sent = world.call("SendMessage", {"receiver": "stranger", "message": "Hi"})
    row = {"timestamp": "2026-03-02 09:00:00", "receiver": "stranger", "message": "Hi"}
    assert world.table("sent_messages") == {"ada": {sent["message_id"]: row}}


@pytest.mark.parametrize("address", ["bo", "bo@", "@example.com", "bo@a@b", "Bo <bo@example.com>"])
def test_one_bad_address_stops_the_email(address):
    email = {"to": ["cy@example.com", address], "subject": "Hi", "body": "Hi"}
    assert f"{address!r} is not an email address" in refusal(world_of(), "SendEmail", email)


def test_an_empty_message_is_refused():
    assert "empty" in refusal(world_of(), "SendMessage", {"receiver": "bo", "message": ""})
