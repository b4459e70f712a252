import pytest

from support.simulator import refusal, world_of

NOON = "2026-03-02 12:00:00"
TOKENS = ["e149636f-d9ca-0792", "5c5373e0-fa69-84c3"]


@pytest.mark.parametrize(
    ("tool", "arguments", "ids"),
    [
        ("AddAlarm", {"time": "07:00:00"}, ["5bff-dd80", "20d0-d9ca", "0792-1add"]),
        (
            "CreateEvent",
            {"name": "x", "event_type": "event", "start_time": NOON, "end_time": NOON},
            ["e149636f-d9ca", "03c93f31-b8a6", "4261c3e1-71e7"],
        ),
        ("AddReminder", {"task": "x"}, ["5b-dd80", "20-d9ca", "07-1add"]),
        ("SendEmail", {"to": ["a@b"], "subject": "x", "body": "x"}, ["5b-dd80-9f8a27ab", "07-1add-8af336bb"]),
        ("SendMessage", {"receiver": "bo", "message": "x"}, ["e149636f-ecc3f121", "5c5373e0-ecf4712d"]),
    ],
)
def test_rows_get_the_published_ids(tool, arguments, ids):
    world = world_of()
    assert [made for _ in ids for made in world.call(tool, arguments).values()] == ids


def test_logging_in_and_registering_count_their_tokens_apart():
    world = world_of(None)
    for number, token in enumerate(TOKENS):
        for tool, arguments in [
            ("UserLogin", {"username": "ada", "password": "secret"}),
            ("RegisterUser", {"username": f"new{number}", "password": "x", "email": "a@b"}),
        ]:
            assert world.call(tool, arguments)["session_token"] == token
            world.call("LogoutUser")


def test_verification_codes():
    world = world_of(None)
    for code in ("984520", "968507"):
        world.call("SendVerificationCode", {"username": "ada", "email": "ada@example.com"})
        assert world.table("accounts")["ada"]["verification_code"] == code


def test_a_refused_call_uses_up_no_id():
    world = world_of()
    refusal(world, "SendMessage", {"receiver": "bo", "message": ""})
    assert world.call("SendMessage", {"receiver": "bo", "message": "x"}) == {
        "message_id": "e149636f-ecc3f121"
    }


def test_an_id_in_use_is_skipped():
    world = world_of(alarms={"ada": {"5bff-dd80": {"time": "05:00:00"}}})
    assert world.call("AddAlarm", {"time": "07:00:00"}) == {"alarm_id": "20d0-d9ca"}
