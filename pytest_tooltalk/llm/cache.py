"""Replies kept in a folder, one file each, under a digest of everything that shaped them."""

import hashlib
import json
import os
import tempfile
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import zip_longest
from pathlib import Path

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.messages import Message, ToolDefinition
from pytest_tooltalk.core.transcript import Role, Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.llm.model import Completion, Model, ToolRequest
from pytest_tooltalk.llm.rate_limiter import RateLimiter

FORMAT = 1
MAX_ENTRY_BYTES = 64 * 2**20

_MOST_SUMMARIES = 10_000
_SPEAKERS = {"user": "from the user", "assistant": "from the assistant", "tool": "a tool's result"}


@dataclass(frozen=True, slots=True)
class CacheEntry:
    request: Object
    completion: Completion
    prompt_tokens: int
    completion_tokens: int
    seconds: float


class Cache:
    """Safe to share among threads and processes. An entry is never changed once it is written."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self._locks: dict[Path, threading.Lock] = {}
        self._summaries: dict[str, str] = {}
        self._requests: list[Object] | None = None
        self._listing = threading.Lock()

    def fingerprint(
        self, messages: Sequence[Message], tools: Sequence[ToolDefinition], repeat: int
    ) -> Object:
        """A digest of the tools and of each message: enough to say how two requests differ."""
        asked = next((each.get("content") for each in reversed(messages) if each["role"] == "user"), "")
        return {
            "repeat": repeat,
            # As text, because the order of a schema's properties reaches the prompt.
            "tools": f"{len(tools)} {_digest(json.dumps(list(tools)))[:16]}",
            "messages": [self._summary(message) for message in messages],
            "asked": str(asked)[:120],
        }

    def _summary(self, message: Message) -> str:
        """Remembered, because each request repeats the whole history, and `repr` costs less than a digest."""
        if not (summary := self._summaries.get(key := repr(message))):
            if len(self._summaries) >= _MOST_SUMMARIES:
                self._summaries.clear()
            summary = self._summaries[key] = f"{message['role']} {_digest(message)[:16]}"
        return summary

    def path(self, request: Object) -> Path:
        return self.folder / f"{_digest(request)[:32]}.json"

    def lock(self, path: Path) -> threading.Lock:
        """Held while a reply is fetched, so that an identical request waits for it and pays nothing."""
        return self._locks.setdefault(path, threading.Lock())

    def read(self, path: Path) -> CacheEntry | None:
        """Raises Outage for an entry that cannot be trusted."""
        try:
            with path.open("rb") as file:
                data = json.loads(file.read(MAX_ENTRY_BYTES))
            if data["format"] > FORMAT:
                raise Outage(
                    f"The cache entry {shown_path(path)} has the newer format {data['format']}. "
                    "Upgrade pytest-tooltalk, or delete the file and record it again."
                )
            if data.pop("checksum") == _digest(data) and self.path(data["request"]) == path:
                return _entry(data)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise Outage(f"The cache entry {shown_path(path)} cannot be read: {error.strerror}.") from None
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        raise Outage(f"The cache entry {shown_path(path)} is damaged. Delete it and record it again.")

    def add(self, path: Path, entry: CacheEntry) -> bool:
        """Writes the entry whole, unless another process was first. Raises OSError."""
        data = _data(entry)
        text = json.dumps({"format": FORMAT, "checksum": _digest(data)} | data, indent=1, ensure_ascii=False)
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f".{uuid.uuid4().hex}.tmp"
        try:
            draft.write_text(f"{text}\n", encoding="utf-8", errors="backslashreplace", newline="\n")
            return _publish(draft, path)
        finally:
            draft.unlink(missing_ok=True)

    @cached_property
    def write_problem(self) -> str | None:
        """Why no entry can be added, found by trying. It leaves nothing behind, not even the folder."""
        try:
            nearest = next(filter(os.path.lexists, (self.folder, *self.folder.parents)), self.folder)
            tempfile.TemporaryFile(dir=nearest).close()
        except OSError as error:
            return _unwritable(self.folder, error)
        return None

    def requests(self) -> list[Object]:
        """The requests of all undamaged entries. Read once, since only a replay asks."""
        with self._listing:
            if self._requests is None:
                self._requests = list(self._each_request())
            return self._requests

    def _each_request(self) -> Iterator[Object]:
        for path in sorted(self.folder.glob("*.json")):
            with suppress(Outage):
                if entry := self.read(path):
                    yield entry.request


@dataclass(frozen=True)
class CachedModel:
    source: Model | None
    """None in a replay."""
    cache: Cache
    setup: Object
    """The endpoint, API, model and parameters, without secrets."""
    role: Role
    limiter: RateLimiter

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDefinition] = (),
        *,
        meter: list[Usage],
        repeat: int = 0,
    ) -> Completion:
        request = self.setup | self.cache.fingerprint(messages, tools, repeat)
        path = self.cache.path(request)
        with self.cache.lock(path):
            self.limiter.check()
            if entry := self.cache.read(path):
                meter.append(Usage(self.role, entry.prompt_tokens, entry.completion_tokens, entry.seconds, 0))
                return entry.completion
            if self.source is None:
                raise Outage(
                    f"The cache {shown_path(self.cache.folder)} holds no reply to this request: "
                    f"{_explain_miss(request, self.cache.requests())}. Record it without --tooltalk-replay."
                )
            if self.cache.write_problem:
                self.limiter.abort(self.cache.write_problem)
            costs: list[Usage] = []
            try:
                completion = self.source.complete(messages, tools, meter=costs, repeat=repeat)
            finally:
                meter.extend(costs)
            [cost] = costs
            return self._keep(
                path,
                CacheEntry(request, completion, cost.prompt_tokens, cost.completion_tokens, cost.seconds),
            )

    def _keep(self, path: Path, entry: CacheEntry) -> Completion:
        """The reply that a replay will give, which is another worker's if that one was written first."""
        try:
            winner = entry if self.cache.add(path, entry) else self.cache.read(path)
        except OSError as error:
            self.limiter.abort(_unwritable(self.cache.folder, error))
        return (winner or entry).completion


def _unwritable(folder: Path, error: OSError) -> str:
    return (
        f"The cache {shown_path(folder)} cannot be written: {error.strerror}. Mend that, choose another "
        "folder with --tooltalk-cache, or only read it with --tooltalk-replay."
    )


def _digest(data: Json) -> str:
    """Ignores layout and key order, so that a formatter or a CRLF checkout does no harm."""
    text = data if isinstance(data, str) else json.dumps(data, sort_keys=True)
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def _publish(draft: Path, path: Path) -> bool:
    try:
        # Unlike a rename, a link fails if the name is taken.
        os.link(draft, path)
    except OSError:
        if path.exists():
            return False
        # The file system has no hard links.
        draft.replace(path)
    return True


def _data(entry: CacheEntry) -> Object:
    completion = entry.completion
    return {
        "format": FORMAT,
        "request": entry.request,
        "reply": {
            "text": completion.text,
            "calls": [call._asdict() for call in completion.calls],
            "message": completion.message,
            "cut_off": completion.cut_off,
            **({"unparsed": completion.unparsed} if completion.unparsed else {}),
        },
        "usage": {
            "prompt_tokens": entry.prompt_tokens,
            "completion_tokens": entry.completion_tokens,
            "seconds": entry.seconds,
        },
    }


def _entry(data: Object) -> CacheEntry:
    calls = tuple(ToolRequest(**call) for call in data["reply"]["calls"])
    return CacheEntry(data["request"], Completion(**data["reply"] | {"calls": calls}), **data["usage"])


def _explain_miss(request: Object, kept: Sequence[Object]) -> str:
    """How a request that the cache lacks differs from the nearest one that it holds."""
    if not kept:
        return "it is missing or empty"

    def gap(other: Object) -> int:
        return abs(len(other["messages"]) - len(request["messages"]))

    # Each missing or extra message is a difference, so entries of a very different length need no comparing.
    reach, _ = _distance(request, min(kept, key=gap))
    nearest = min((other for other in kept if gap(other) <= reach + 1), key=partial(_distance, request))
    changes = [*_setup_changes(request, nearest), *_message_changes(request["messages"], nearest["messages"])]
    return f"against the nearest entry, {'; '.join(changes) or 'nothing changed, but its file was missing'}"


def _distance(request: Object, other: Object) -> tuple[int, int]:
    """Ranks entries by differences in the dialogue, then by those in the settings and system prompt."""
    pairs = zip_longest(request["messages"], other["messages"])
    changed = [new or old for new, old in pairs if new != old]
    dialogue = sum(not message.startswith("system ") for message in changed)
    setup = sum(
        request[key] != other[key] for key in ("endpoint", "api", "model", "params", "tools", "repeat")
    )
    return dialogue + 2 * (request["asked"] != other["asked"]), len(changed) + setup


def _setup_changes(new: Object, old: Object) -> Iterator[str]:
    for key, name in (("model", "model"), ("endpoint", "endpoint"), ("api", "API")):
        if new[key] != old[key]:
            yield f"the {name} changed from {old[key]} to {new[key]}"
    for key in sorted(new["params"] | old["params"]):
        before, after = (
            json.dumps(params[key], sort_keys=True) if key in params else "unset"
            for params in (old["params"], new["params"])
        )
        if before != after:
            yield f"the parameter {key} changed from {before} to {after}"
    if new["tools"] != old["tools"]:
        before, after = old["tools"].split()[0], new["tools"].split()[0]
        how = "a name, description or schema" if before == after else f"{before} then, {after} now"
        yield f"the tools changed ({how})"
    if new["repeat"] != old["repeat"]:
        yield f"repeat {new['repeat'] + 1} was not recorded"


def _message_changes(new: list[str], old: list[str]) -> Iterator[str]:
    """The system prompt, and the first other difference. Whatever follows that may be its effect."""
    for number, (now, then) in enumerate(zip_longest(new, old), 1):
        if now == then:
            continue
        role = (now or then).split()[0]
        if then is None:
            yield f"the recording ends before message {number}"
        elif now is None:
            yield f"the recording goes on after message {number - 1}"
        elif role == "system":
            yield "the system prompt changed (it holds the place, time and user, or a persona or rubric)"
            continue
        else:
            yield f"message {number} ({_SPEAKERS.get(role, role)}) changed"
        return
