"""Instant messages: searching and sending."""

from datetime import datetime
from typing import Annotated, TypedDict

from plugins_sim.builtin.rows import add_row, own_rows
from plugins_sim.builtin.search import MatchType, Query, Search, Since, Until
from plugins_sim.tool import Compare, Plugin, Refusal
from plugins_sim.values import Object
from plugins_sim.world import World


class MessageRow(TypedDict):
    timestamp: datetime
    sender: str
    message: str


class SentMessageRow(TypedDict):
    timestamp: datetime
    receiver: str
    message: str


plugin = Plugin(
    "messages",
    tables={
        "messages": dict[str, dict[str, MessageRow]],
        "sent_messages": dict[str, dict[str, SentMessageRow]],
    },
)


@plugin.action(login=True)
def SendMessage(world: World, receiver: str, message: Annotated[str, Compare.TEXT]) -> Object:
    """Sends an instant message from the user to one person.

    Args:
        receiver: That person's exact username.
        message: The text.
    """
    if not message:
        raise Refusal("The message is empty.")
    sent = {"timestamp": world.now, "receiver": receiver, "message": message}
    return {"message_id": add_row(world, "sent_messages", sent, id_widths=(8, 8))}


@plugin.lookup(login=True, row_id="message_id")
def SearchMessages(
    world: World,
    query: Query = None,
    match_type: MatchType = "any",
    sender: Annotated[str | None, Compare.CASELESS] = None,
    start_date: Since = None,
    end_date: Until = None,
) -> Object:
    """Searches the messages that the user received, by words, sender or dates; give at least one of these.

    Only the 5 newest hits are returned, so narrow the search to see others.

    Args:
        query: Words to look for in the text, separated by spaces.
        match_type: Whether any of the words or all of them must appear.
        sender: The sender's username.
        start_date: The earliest moment to include.
        end_date: The latest moment to include.
    """
    received = ({"message_id": key, **message} for key, message in own_rows(world, "messages").items())
    search = Search(query, match_type, sender, start_date, end_date)
    return {"messages": search.run(received, world.now, date="timestamp", texts=("message",))}
