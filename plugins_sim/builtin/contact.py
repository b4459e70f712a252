"""What counts as an email address or a phone number."""

import re

from plugins_sim.tool import Refusal

_ADDRESS = re.compile(r"[\w.+-]+@[\w.-]+")
_PHONE = re.compile(r"[0-9]{3}-[0-9]{3}-[0-9]{4}")


def check_address(address: str | None) -> None:
    if address is not None and not _ADDRESS.fullmatch(address):
        raise Refusal(f"{address!r} is not an email address. Give one such as name@example.com.")


def check_phone(number: str | None) -> None:
    if number is not None and not _PHONE.fullmatch(number):
        raise Refusal(f"{number!r} is not a phone number in the format 212-555-0100.")


def same_address(one: str, other: str) -> bool:
    return one.strip().casefold() == other.strip().casefold()
