"""Accounts: registering, logging in, passwords and profiles."""

from typing import Annotated, NotRequired, TypedDict

from plugins_sim.builtin.contact import check_address, check_phone, same_address
from plugins_sim.builtin.rows import PERSONAL_TABLES, stored, success
from plugins_sim.tool import Compare, Plugin, Refusal
from plugins_sim.values import Object
from plugins_sim.world import World


class AccountRow(TypedDict):
    password: str
    email: str
    name: NotRequired[str]
    phone: NotRequired[str]
    verification_code: NotRequired[str]


plugin = Plugin("account", tables={"accounts": dict[str, AccountRow]})


@plugin.action()
def RegisterUser(
    world: World,
    username: str,
    password: str,
    email: Annotated[str, Compare.CASELESS],
    name: Annotated[str | None, Compare.TITLE] = None,
    phone: str | None = None,
) -> Object:
    """Creates an account and logs in to it. Nobody may be logged in already.

    Args:
        username: A username that is not taken.
        password: The password for the new account.
        email: The user's email address.
        name: The user's full name.
        phone: The user's phone number, in the format 212-555-0100.
    """
    _check_logged_out(world)
    accounts = world.table("accounts")
    if not username.strip():
        raise Refusal("The username is empty.")
    if username in accounts:
        raise Refusal(f"The username {username!r} is taken.")
    check_address(email)
    check_phone(phone)
    accounts[username] = stored({"password": password, "email": email, "name": name, "phone": phone})
    return {"session_token": _open_session(world, username), "user": _profile(world, username)}


@plugin.action()
def UserLogin(world: World, username: str, password: str) -> Object:
    """Logs a user in. Nobody may be logged in already.

    Args:
        username: The account's username.
        password: The account's password.
    """
    _check_logged_out(world)
    _unlocked(world, username, password)
    return {"session_token": _open_session(world, username)}


@plugin.action(login=True)
def LogoutUser(world: World) -> Object:
    """Logs the user out."""
    world.log_out()
    return success()


@plugin.action(login=True, irreversible=True)
def DeleteAccount(world: World, password: str) -> Object:
    """Deletes the user's account with all its data, for good, and logs them out.

    Args:
        password: The user's password.
    """
    _unlocked(world, world.user, password)
    for table in ("accounts", *PERSONAL_TABLES):
        world.table(table).pop(world.user, None)
    world.log_out()
    return success()


@plugin.action(login=True)
def ChangePassword(world: World, old_password: str, new_password: str) -> Object:
    """Changes the password of the user who is logged in.

    Args:
        old_password: The present password.
        new_password: The password that replaces it.
    """
    _unlocked(world, world.user, old_password)["password"] = new_password
    return success()


@plugin.action()
def SendVerificationCode(world: World, username: str, email: Annotated[str, Compare.CASELESS]) -> Object:
    """Sends a user who forgot their password a six-digit code for ResetPassword. Only they see the code.

    Args:
        username: The account's username.
        email: The email address of that account.
    """
    account = _account(world, username)
    if not same_address(email, account["email"]):
        raise Refusal("That is not the email address of this account.")
    account["verification_code"] = f"{world.draw(10**6):06}"
    return success()


@plugin.action()
def ResetPassword(world: World, username: str, verification_code: str, new_password: str) -> Object:
    """Replaces a forgotten password, given the code from SendVerificationCode. It does not log the user in.

    Args:
        username: The account's username.
        verification_code: The six-digit code that the user received. It works once.
        new_password: The password to set.
    """
    account = _account(world, username)
    if "verification_code" not in account:
        raise Refusal("This account has no verification code waiting. Send one first.")
    if account.pop("verification_code") != verification_code:
        raise Refusal("The verification code is incorrect.")
    account["password"] = new_password
    return success()


def _present_details(world: World, password: str) -> Object:
    account = _unlocked(world, world.user, password)
    return {
        "new_email": account["email"],
        "new_phone_number": account.get("phone"),
        "new_name": account.get("name"),
    }


@plugin.action(login=True, current=_present_details)
def UpdateAccountInformation(
    world: World,
    password: Annotated[str, Compare.TARGET],
    new_email: Annotated[str | None, Compare.CASELESS] = None,
    new_phone_number: str | None = None,
    new_name: Annotated[str | None, Compare.TITLE] = None,
) -> Object:
    """Changes the user's email address, phone number or name. What is left out stays as it is.

    Args:
        password: The user's password.
        new_email: The new email address.
        new_phone_number: The new phone number, in the format 212-555-0100.
        new_name: The new full name.
    """
    account = _unlocked(world, world.user, password)
    if not (changes := stored({"email": new_email, "phone": new_phone_number, "name": new_name})):
        raise Refusal("Give at least one of new_email, new_phone_number and new_name.")
    check_address(new_email)
    check_phone(new_phone_number)
    account.update(changes)
    return success()


@plugin.lookup(login=True)
def GetAccountInformation(world: World) -> Object:
    """Returns the user's own username, email address, phone number and name."""
    return {"user": _profile(world, world.user)}


@plugin.lookup(login=True, row_id="username")
def QueryUser(
    world: World, username: str | None = None, email: Annotated[str | None, Compare.CASELESS] = None
) -> Object:
    """Finds a person's username, email address, phone number and name. It cannot search by name.

    Args:
        username: The exact username.
        email: The whole email address. Ignored if a username is given.
    """
    accounts = world.table("accounts")
    if username is not None:
        found = [username] if username in accounts else []
    elif email is not None:
        found = [user for user, account in accounts.items() if same_address(email, account["email"])]
    else:
        raise Refusal("Give a username or an email address.")
    return {"users": [_profile(world, user) for user in found]}


def _account(world: World, username: str) -> Object:
    account: Object | None = world.table("accounts").get(username)
    if account is None:
        raise Refusal(f"There is no account with the username {username!r}.")
    return account


def _unlocked(world: World, username: str, password: str) -> Object:
    account = _account(world, username)
    if password != account["password"]:
        # The published data records this sentence, and its judge compares it.
        raise Refusal("The password is incorrect.")
    return account


def _profile(world: World, username: str) -> Object:
    account = _account(world, username)
    return {"username": username} | {field: account.get(field) for field in ("email", "phone", "name")}


def _check_logged_out(world: World) -> None:
    if world.user:
        raise Refusal(f"{world.user} is already logged in, and must log out first.")


def _open_session(world: World, username: str) -> str:
    token = world.new_id(8, 4, 4)
    world.log_in(username, token)
    return token
