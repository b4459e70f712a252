"""A published conversation, read and checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path

from plugins_sim.validation import Validator
from plugins_sim.values import DATETIME, Json, Object, parse_clock
from pytest_tooltalk.documents.source import line_of
from pytest_tooltalk.errors import BadFile
from pytest_tooltalk.importers.tooltalk.checkout import check, read_json


@dataclass(frozen=True, slots=True)
class Recorded:
    """A call of the ground truth, with the rules that it has been given so far."""

    tool: str
    args: Object = field(default_factory=dict)
    response: Json = None
    error: str | None = None
    match: Object = field(default_factory=dict)
    """As a conversation file spells it."""
    optional: bool = False


RecordedAnswer = tuple[Recorded, ...]


@dataclass(frozen=True, slots=True)
class RecordedTurn:
    position: int
    """Of the assistant's entry in the published list, from 0."""
    user: str
    calls: RecordedAnswer
    reply: str
    alternatives: tuple[RecordedAnswer, ...] = ()


@dataclass(frozen=True, slots=True)
class Recording:
    path: Path
    name: str
    description: str
    now: datetime
    location: str | None
    user: str | None
    state: Object
    turns: tuple[RecordedTurn, ...]

    def bad_file(self, turn: RecordedTurn, message: str) -> BadFile:
        return BadFile.at(self.path, line_of(self.path, ("conversation", turn.position)), message)


def read_recording(path: Path) -> Recording:
    data = read_json(path)
    check(path, data, _validator())
    metadata, person = data["metadata"], data.get("user", {})
    if not (turns := tuple(_turns(path, data["conversation"]))):
        message = (
            "The assistant never answers, so there is nothing to score. Add its turn, or remove the file."
        )
        raise BadFile.at(path, line_of(path, ("conversation",)), message)
    code = person.get("verification_code")
    return Recording(
        path=path,
        name=data.get("name") or path.stem,
        description=data.get("scenario") or "",
        now=datetime.fromisoformat(str(parse_clock(metadata["timestamp"], DATETIME))),
        location=metadata.get("location"),
        user=person["username"] if person.get("session_token") else None,
        state={"accounts": {person["username"]: {"verification_code": code}}} if code else {},
        turns=turns,
    )


def _turns(path: Path, entries: list[Object]) -> Iterator[RecordedTurn]:
    """Joins the user's messages that follow one another, and drops those that get no answer."""
    said: list[str] = []
    for position, entry in enumerate(entries):
        if entry["role"] == "user":
            said.append(entry["text"])
        elif user := "\n\n".join(said).strip():
            yield RecordedTurn(position, user, tuple(map(_call, entry.get("apis") or ())), entry["text"])
            said = []
        else:
            message = "The assistant speaks with nothing to answer. Put the user's words before this turn."
            raise BadFile.at(path, line_of(path, ("conversation", position)), message)


def _call(api: Object) -> Recorded:
    given = api["request"].get("parameters", {})
    args = {name: value for name, value in given.items() if name != "session_token" and value is not None}
    return Recorded(api["request"]["api_name"], args, api.get("response"), api.get("exception") or None)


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
