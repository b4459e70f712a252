"""The library's real methods as tools, each time over a new database."""

import sqlite3

from library import Library

from pytest_tooltalk import Toolkit, toolkit

SAMPLE_DATA = """
create table loans (loan_id integer primary key, member text, title text, due text, reserved integer);
insert into loans values (1, 'M-204', 'Middlemarch', '2026-03-04', 0), (2, 'M-204', 'Dune', '2026-03-05', 1);
"""


@toolkit
def loans():
    db = sqlite3.connect(":memory:")
    db.row_factory = sqlite3.Row
    db.executescript(SAMPLE_DATA)
    library = Library(db)
    yield Toolkit(
        actions=[library.renew_loan],
        lookups=[library.find_loans],
        state=lambda: {"loans": db.execute("select * from loans").fetchall()},
        refusals=(LookupError, PermissionError),
    )
    db.close()
