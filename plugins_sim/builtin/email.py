"""Email: searching the inbox and sending."""

from datetime import datetime
from typing import Annotated, TypedDict

from plugins_sim.builtin.contact import check_address
from plugins_sim.builtin.rows import add_row, own_rows
from plugins_sim.builtin.search import MatchType, Query, Search, Since, Until
from plugins_sim.tool import Compare, Plugin
from plugins_sim.values import Object
from plugins_sim.world import World


class SentEmailRow(TypedDict):
    date: datetime
    receivers: list[str]
    subject: str
    body: str


class EmailRow(SentEmailRow):
    sender: str


plugin = Plugin(
    "email",
    tables={"emails": dict[str, dict[str, EmailRow]], "sent_emails": dict[str, dict[str, SentEmailRow]]},
)


@plugin.action(login=True)
def SendEmail(
    world: World,
    to: Annotated[list[str], Compare.SET | Compare.CASELESS],
    subject: Annotated[str, Compare.TITLE],
    body: Annotated[str, Compare.TEXT],
) -> Object:
    """Sends an email from the user.

    Args:
        to: The recipients' email addresses, not their usernames.
        subject: The subject line.
        body: The text.
    """
    for address in to:
        check_address(address)
    email = {"date": world.now, "receivers": to, "subject": subject, "body": body}
    return {"email_id": add_row(world, "sent_emails", email, id_widths=(2, 4, 8))}


@plugin.lookup(login=True, row_id="email_id")
def SearchInbox(
    world: World,
    query: Query = None,
    match_type: MatchType = "any",
    sender: Annotated[str | None, Compare.CASELESS] = None,
    start_date: Since = None,
    end_date: Until = None,
) -> Object:
    """Searches the email that the user received, by words, sender or dates; give at least one of these.

    Only the 5 newest hits are returned, so narrow the search to see others.

    Args:
        query: Words to look for in the subject and body, separated by spaces.
        match_type: Whether any of the words or all of them must appear.
        sender: The sender's whole email address.
        start_date: The earliest moment to include.
        end_date: The latest moment to include.
    """
    inbox = ({"email_id": email_id, **email} for email_id, email in own_rows(world, "emails").items())
    search = Search(query, match_type, sender, start_date, end_date)
    return {"emails": search.run(inbox, world.now, date="date", texts=("subject", "body"))}
