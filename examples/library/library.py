"""A library's loans in SQLite. This stands for your own code, and knows nothing of the tests."""

import sqlite3
from dataclasses import dataclass
from datetime import date, timedelta


@dataclass
class Loan:
    loan_id: int
    title: str
    due: date


class Library:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def find_loans(self, member: str) -> list[Loan]:
        """Lists the books that a member has borrowed.

        :param member: The number on the member's card.
        """
        rows = self.db.execute("select loan_id, title, due from loans where member = ?", [member])
        return [Loan(loan_id, title, date.fromisoformat(due)) for loan_id, title, due in rows]

    def renew_loan(self, loan_id: int) -> date:
        """Extends a loan by two weeks, and returns the day on which it is now due."""
        row = self.db.execute("select due, reserved from loans where loan_id = ?", [loan_id]).fetchone()
        if row is None:
            raise LookupError("There is no such loan.")
        if row[1]:
            raise PermissionError("Another member has reserved this book.")
        due = date.fromisoformat(row[0]) + timedelta(weeks=2)
        self.db.execute("update loans set due = ? where loan_id = ?", [due.isoformat(), loan_id])
        return due
