"""Groups a log's events into chats and turns, and gives each call its result."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from plugins_sim.values import Json
from pytest_tooltalk.documents.json_text import json_records
from pytest_tooltalk.documents.located import Located
from pytest_tooltalk.documents.source import read_text
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.logs.entry import Entry
from pytest_tooltalk.logs.events import (
    Called,
    Event,
    Noted,
    Offered,
    Responded,
    Returned,
    Said,
    Spent,
    Started,
    Timed,
)
from pytest_tooltalk.logs.formats import READERS


@dataclass
class LoggedCall:
    name: str
    arguments: Json
    """A mapping, or the text that the model wrote, which need not be valid JSON."""
    result: Json = None
    failed: bool = False
    answered: bool = False
    """Whether the log holds a result. A call without one may never have run."""


@dataclass
class LoggedTurn:
    user: list[str] = field(default_factory=list)
    calls: list[LoggedCall] = field(default_factory=list)
    assistant: list[str] = field(default_factory=list)
    usage: list[Spent] = field(default_factory=list)
    _waiting: defaultdict[tuple[str | None, str], deque[LoggedCall]] = field(
        default_factory=lambda: defaultdict(deque), repr=False, compare=False
    )

    @property
    def answered(self) -> bool:
        return bool(self.calls or self.assistant)

    def add(self, event: Called) -> None:
        self.calls.append(call := LoggedCall(event.name, event.arguments))
        for key in ((call_id, name) for call_id in (event.id, None) for name in (event.name, "")):
            self._waiting[key].append(call)

    def awaiting(self, event: Returned) -> LoggedCall | None:
        """The first unanswered call with the result's id or, where either has no id, with its name."""
        for key in [(event.id, ""), ("", event.name)] if event.id else [(None, event.name)]:
            while self._waiting[key]:
                if not (call := self._waiting[key].popleft()).answered:
                    return call
        return None


@dataclass
class LoggedChat:
    node: Located
    name: str = ""
    now: datetime | None = None
    instructions: list[str] = field(default_factory=list)
    tools: dict[str, Located | None] = field(default_factory=dict)
    """Definitions by name. None stands for a tool that the log names and does not describe."""
    opening: LoggedTurn = field(default_factory=LoggedTurn)
    """What came before the first user message."""
    turns: list[LoggedTurn] = field(default_factory=list)
    notes: list[Noted] = field(default_factory=list)

    def add(self, event: Event) -> None:
        turn = self.turns[-1] if self.turns else self.opening
        match event:
            case Said("user", text):
                if not self.turns or turn.answered:
                    self.turns.append(LoggedTurn())
                self.turns[-1].user.append(text)
            case Said("system", text) if text:
                self.instructions.append(text)
            # Some records repeat the last reply beside the messages.
            case Said("assistant", text) if text and text not in turn.assistant[-1:]:
                turn.assistant.append(text)
            case Called():
                turn.add(event)
            case Returned():
                self._answer(event)
            case Offered(name, definition):
                self.tools[name] = definition or self.tools.get(name)
            case Spent():
                turn.usage.append(event)
            case Timed(now):
                self.now = self.now or now
            case Noted():
                self.notes.append(event)

    def _answer(self, event: Returned) -> None:
        # The latest turn comes first, because some servers use the same ids in every turn.
        for turn in (*self.turns[:-3:-1], self.opening):
            if call := turn.awaiting(event):
                call.result, call.failed, call.answered = event.result, event.failed, True
                return
        self.notes.append(Noted(event.node, "A result that answers no call is left out."))


def read_chats(path: Path) -> list[LoggedChat]:
    """The chats in a JSON or JSON Lines file. Raises BadFile for one that would make an empty test."""
    records = [Located(value, path, line=line) for value, line in json_records(read_text(path), path)]
    if not records:
        raise BadFile.at(path, 1, "The file is empty. Name a chat log.")
    if len(records) == 1:
        log = Entry(records[0]._replace(line=None), READERS)
    else:
        log = Entry(Located([record.value for record in records], path), READERS, records=records)
    chats = chats_of(log.events(), log.node)
    for chat in chats:
        if not any(text for turn in chat.turns for text in turn.user):
            advice = " ".join(map(str, chat.notes[:1])) or "Remove it, or log the text of its messages."
            raise chat.node.bad_file(f"This chat has no user message, so there is no turn to test. {advice}")
        unknown = next((note for note in chat.notes if note.unknown), None)
        if unknown and not any(turn.answered for turn in chat.turns):
            raise unknown.node.bad_file(
                "This is in no known format, and without it the chat has no answer. "
                "Convert it to OpenAI's Chat Completions messages, or remove it."
            )
    return chats


def chats_of(events: Iterable[Event], log: Located) -> list[LoggedChat]:
    """At least one chat. `log` is the place of what comes before any `Started`."""
    chats = [chat := LoggedChat(log)]
    by_id: dict[str, LoggedChat] = {}
    for event in events:
        match event:
            case Responded(response_id) if response_id:
                by_id[response_id] = chat
            case Started(follows=follows) if follows in by_id:
                chat = by_id[follows]
            case Started(node, name, follows):
                if chat.turns or chat.opening.answered:
                    chats.append(chat := LoggedChat(node))
                chat.node, chat.name = node, name
                if follows:
                    chat.add(Noted(node, f"The history up to {follows} is not in the log."))
            case _:
                chat.add(event)
    return chats
