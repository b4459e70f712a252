"""Prints lines that may quote a user's code or an endpoint."""

from pytest_tooltalk.printable import one_line
from pytest_tooltalk.reports.redaction import Redactor


def say(*lines: str, limit: int = 1000) -> None:
    """Each is one line of at most `limit` characters, with no key of the environment in it."""
    for line in Redactor().redacted(lines):
        print(one_line(line, limit), flush=True)
