import pytest

from support.simulator import OK, TOOLS, content, refusal, world_of

NEW = {"username": "cy", "password": "pw", "email": "cy+home@example.com"}
ADA = {"username": "ada", "email": "ada@example.com", "phone": "555-000-0101", "name": "Ada Rey"}
RESET = {"username": "bo", "verification_code": "012345", "new_password": "fresh"}


def test_registering_logs_in_and_reports_missing_details_as_null():
    world = world_of(None)
    profile = {"username": "cy", "email": "cy+home@example.com", "phone": None, "name": None}
    assert world.call("RegisterUser", NEW) == {"session_token": "e149636f-d9ca-0792", "user": profile}
    assert world.call("GetAccountInformation") == {"user": profile}


@pytest.mark.parametrize(
    ("user", "tool", "arguments", "reason"),
    [
        (None, "RegisterUser", NEW | {"username": "ada"}, "is taken"),
        (None, "RegisterUser", NEW | {"username": ""}, "is empty"),
        (None, "RegisterUser", NEW | {"email": "cy"}, "not an email address"),
        (None, "RegisterUser", NEW | {"email": "cy@example.com\n"}, "not an email address"),
        (None, "RegisterUser", NEW | {"phone": "5550000101"}, "not a phone number"),
        ("ada", "RegisterUser", NEW, "already logged in"),
        ("ada", "UserLogin", {"username": "bo", "password": "hidden"}, "already logged in"),
        (None, "UserLogin", {"username": "Ada", "password": "secret"}, "no account"),
        (None, "UserLogin", {"username": "ada", "password": "Secret"}, "The password is incorrect."),
        ("ada", "DeleteAccount", {"password": "hidden"}, "incorrect"),
        ("ada", "ChangePassword", {"old_password": "x", "new_password": "y"}, "incorrect"),
        (None, "SendVerificationCode", {"username": "cy", "email": "ada@example.com"}, "no account"),
        (None, "SendVerificationCode", {"username": "bo", "email": "ada@example.com"}, "not the email"),
        (None, "ResetPassword", RESET | {"username": "cy"}, "no account"),
        (None, "ResetPassword", RESET | {"username": "ada"}, "no verification code"),
        (None, "ResetPassword", RESET | {"verification_code": "12345"}, "incorrect"),
        ("ada", "UpdateAccountInformation", {"password": "x", "new_name": "A"}, "incorrect"),
        ("ada", "UpdateAccountInformation", {"password": "secret"}, "at least one"),
        ("ada", "UpdateAccountInformation", {"password": "secret", "new_email": "a"}, "not an email"),
        (
            "ada",
            "UpdateAccountInformation",
            {"password": "secret", "new_email": "new@example.com", "new_phone_number": "1"},
            "not a phone number",
        ),
        ("ada", "QueryUser", {}, "Give a username"),
        ("stranger", "GetAccountInformation", {}, "no account"),
    ],
)
def test_refusals(user, tool, arguments, reason):
    assert reason in refusal(world_of(user), tool, arguments)


def test_only_getting_in_and_the_weather_work_without_a_login():
    assert {name for name, tool in TOOLS.items() if not tool.login} == {
        *("RegisterUser", "UserLogin", "SendVerificationCode", "ResetPassword"),
        *("CurrentWeather", "ForecastWeather", "HistoricWeather"),
    }


def test_a_changed_password_works_after_logging_out():
    world = world_of()
    assert world.call("ChangePassword", {"old_password": "secret", "new_password": "fresh"}) == OK
    assert world.call("LogoutUser") == OK
    assert "must log in" in refusal(world, "GetAccountInformation")
    assert "incorrect" in refusal(world, "UserLogin", {"username": "ada", "password": "secret"})
    world.call("UserLogin", {"username": "ada", "password": "fresh"})
    assert world.call("GetAccountInformation") == {"user": ADA}


def test_deleting_an_account_deletes_its_data_and_nobody_elses():
    alarms = {"ada": {"a": {"time": "06:00:00"}}, "bo": {"b": {"time": "07:00:00"}}}
    world = world_of(alarms=alarms, emails={"ada": {}}, messages={"ada": {}})
    world.call("SendMessage", {"receiver": "bo", "message": "Bye"})
    world.call("SendEmail", {"to": ["bo@example.com"], "subject": "Bye", "body": "Bye"})
    assert world.call("DeleteAccount", {"password": "secret"}) == OK
    tables, session, _ = content(world)
    assert session is None
    assert [name for name, table in tables.items() if "ada" in table] == []
    assert [name for name, table in tables.items() if "bo" in table] == ["accounts", "alarms"]


def test_a_code_stays_hidden_works_once_and_does_not_log_in():
    world = world_of(None)
    assert world.call("SendVerificationCode", {"username": "bo", "email": "BO@example.com"}) == OK
    assert "incorrect" in refusal(world, "ResetPassword", RESET)
    reset = RESET | {"verification_code": "984520"}
    assert world.call("ResetPassword", reset) == OK
    assert (world.user, world.table("accounts")["bo"]["password"]) == ("", "fresh")
    assert "no verification code" in refusal(world, "ResetPassword", reset)


@pytest.mark.parametrize(
    ("argument", "field", "value"),
    [
        ("new_name", "name", "Ada Lee"),
        ("new_email", "email", "a@b"),
        ("new_phone_number", "phone", "555-000-0102"),
    ],
)
def test_any_one_detail_can_be_updated(argument, field, value):
    world = world_of()
    call = world.execute("UpdateAccountInformation", {"password": "secret", argument: value})
    assert (call.result, call.current[argument]) == (OK, ADA[field])
    assert world.call("GetAccountInformation") == {"user": ADA | {field: value}}


@pytest.mark.parametrize(
    ("arguments", "users"),
    [
        ({"username": "ada"}, [ADA]),
        ({"email": "Ada@Example.com"}, [ADA]),
        ({"username": "ada", "email": "bo@example.com"}, [ADA]),
        ({"username": "cy", "email": "ada@example.com"}, []),
    ],
)
def test_query_user(arguments, users):
    assert world_of("bo").call("QueryUser", arguments) == {"users": users}
