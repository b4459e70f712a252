"""A published conversation: reading it, and checking it against the simulator."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from pathlib import Path

from plugins_sim.builtin import PLUGINS
from plugins_sim.call import Session
from plugins_sim.tool import Tool
from plugins_sim.validation import Validator
from plugins_sim.values import DATETIME, Json, Object, overlaid, parse_clock
from plugins_sim.world import OPENING_TOKEN, Snapshot, World
from pytest_tooltalk.core.scenario import row_ids
from pytest_tooltalk.documents.source import line_of
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.importers.tooltalk.checkout import check, read_json

TOOLS: Mapping[str, Tool] = {name: tool for plugin in PLUGINS for name, tool in plugin.tools.items()}

_ADVICE = "Correct it, or import the databases that it was recorded with."


@dataclass(frozen=True, slots=True)
class PublishedCall:
    """A call of the ground truth, with the rules that it has been given so far."""

    tool: str
    args: Object = field(default_factory=dict)
    response: Json = None
    error: str | None = None
    match: Object = field(default_factory=dict)
    """As a conversation file spells it."""
    optional: bool = False


PublishedAnswer = tuple[PublishedCall, ...]


@dataclass(frozen=True, slots=True)
class PublishedTurn:
    position: int
    """The index of the assistant's entry in the published list."""
    user: str
    calls: PublishedAnswer
    reply: str
    alternatives: tuple[PublishedAnswer, ...] = ()


@dataclass(frozen=True, slots=True)
class PublishedConversation:
    path: Path
    name: str
    description: str
    now: datetime
    location: str | None
    user: str | None
    state: Object
    turns: tuple[PublishedTurn, ...]

    def bad_file(self, turn: PublishedTurn, message: str) -> BadFile:
        return BadFile.at(self.path, line_of(self.path, ("conversation", turn.position)), message)


def read_published(path: Path) -> PublishedConversation:
    data = read_json(path)
    check(path, data, _validator())
    metadata, person = data["metadata"], data.get("user", {})
    if not (turns := tuple(_turns(path, data["conversation"]))):
        message = (
            "The assistant never answers, so there is nothing to score. Add its turn, or remove the file."
        )
        raise BadFile.at(path, line_of(path, ("conversation",)), message)
    code = person.get("verification_code")
    return PublishedConversation(
        path=path,
        name=data.get("name") or path.stem,
        description=data.get("scenario") or "",
        now=datetime.fromisoformat(str(parse_clock(metadata["timestamp"], DATETIME))),
        location=metadata.get("location"),
        user=person["username"] if person.get("session_token") else None,
        state={"accounts": {person["username"]: {"verification_code": code}}} if code else {},
        turns=turns,
    )


def _turns(path: Path, entries: list[Object]) -> Iterator[PublishedTurn]:
    """Joins the user's messages that follow one another, and drops those that get no answer."""
    said: list[str] = []
    for position, entry in enumerate(entries):
        if entry["role"] == "user":
            said.append(entry["text"])
        elif user := "\n\n".join(said).strip():
            yield PublishedTurn(position, user, tuple(map(_call, entry.get("apis") or ())), entry["text"])
            said = []
        else:
            message = "The assistant speaks with nothing to answer. Put the user's words before this turn."
            raise BadFile.at(path, line_of(path, ("conversation", position)), message)


def _call(api: Object) -> PublishedCall:
    given = api["request"].get("parameters", {})
    args = {name: value for name, value in given.items() if name != "session_token" and value is not None}
    return PublishedCall(api["request"]["api_name"], args, api.get("response"), api.get("exception") or None)


@cache
def _validator() -> Validator:
    def record(*required: str, **properties: Object) -> Object:
        return {"type": "object", "required": list(required), "properties": properties}

    text, maybe_text = {"type": "string"}, {"type": ["string", "null"]}
    request = record("api_name", api_name=text, parameters=record())
    apis = {"type": ["array", "null"], "items": record("request", request=request, exception=maybe_text)}
    entry = record("role", "text", role={"enum": ["user", "assistant"]}, text=text, apis=apis)
    return Validator(
        record(
            "metadata",
            "conversation",
            name=maybe_text,
            scenario=maybe_text,
            user=record("username", username=text, verification_code=maybe_text),
            metadata=record("timestamp", timestamp=text | {"format": DATETIME}, location=maybe_text),
            conversation={"type": "array", "items": entry},
        )
    )


def replayed(
    published: PublishedConversation, tables: Object
) -> tuple[PublishedConversation, list[list[Json]]]:
    """The conversation with its dates and times padded, and the simulator's result of each call, by turn.

    Raises BadFile where the conversation could not pass even with its own ground truth.
    """
    for user in filter(None, (published.user, *published.state.get("accounts", ()))):
        if user not in tables.get("accounts", ()):
            raise BadFile.at(published.path, None, f"The user {user[:60]!r} has no account. {_ADVICE}")
    session = Session(published.user, OPENING_TOKEN) if published.user else None
    world = World(TOOLS, Snapshot(overlaid(tables, published.state), published.now, session))
    runs = [list(_run(published, turn, world)) for turn in published.turns]
    turns = tuple(
        replace(turn, calls=tuple(call for call, _ in run))
        for turn, run in zip(published.turns, runs, strict=True)
    )
    return replace(published, turns=turns), [[result for _, result in run] for run in runs]


def _run(
    published: PublishedConversation, turn: PublishedTurn, world: World
) -> Iterator[tuple[PublishedCall, Json]]:
    for recorded in turn.calls:
        call = world.execute(recorded.tool, recorded.args)
        subject = f"The {recorded.tool[:60]} call of this turn"
        if call.rejection and (not recorded.error or recorded.tool not in TOOLS):
            raise published.bad_file(turn, f"{subject} is refused: {call.error} {_ADVICE}")
        if recorded.error and not call.rejection:
            raise published.bad_file(turn, f"{subject} succeeds, but is recorded as failing. {_ADVICE}")
        key = TOOLS[call.tool].row_id
        if key and (lost := row_ids(recorded.response, key) - row_ids(call.result, key)):
            raise published.bad_file(turn, f"{subject} does not find {', '.join(sorted(lost))}. {_ADVICE}")
        yield replace(recorded, args=call.args), call.result
