"""Replies kept in a folder, one file each, under a digest of everything that shaped them."""

import hashlib
import json
import os
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from plugins_sim.values import Json, Object
from pytest_tooltalk.core.transcript import Role, Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.files import shown_path
from pytest_tooltalk.llm.cache_diff import explain_miss
from pytest_tooltalk.llm.model import Completion, Model, ToolRequest
from pytest_tooltalk.llm.rate_limiter import RateLimiter

FORMAT = 1
MAX_ENTRY_BYTES = 64 * 2**20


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
        self._claims: dict[Path, threading.Lock] = {}
        self._requests: list[Object] | None = None
        self._listing = threading.Lock()

    def path(self, request: Object) -> Path:
        return self.folder / f"{_digest(request)[:32]}.json"

    def claim(self, path: Path) -> threading.Lock:
        """Held while a reply is fetched, so that an identical request waits for it and pays nothing."""
        return self._claims.setdefault(path, threading.Lock())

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

    def requests(self) -> list[Object]:
        """What the sound entries were replies to. Read once, since only a replay asks."""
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
        self, messages: Sequence[Object], tools: Sequence[Object] = (), *, meter: list[Usage], repeat: int = 0
    ) -> Completion:
        request = self.setup | _fingerprint(messages, tools, repeat)
        path = self.cache.path(request)
        with self.cache.claim(path):
            self.limiter.check()
            if entry := self.cache.read(path):
                meter.append(Usage(self.role, entry.prompt_tokens, entry.completion_tokens, entry.seconds, 0))
                return entry.completion
            if self.source is None:
                raise Outage(
                    f"The cache {shown_path(self.cache.folder)} holds no reply to this request: "
                    f"{explain_miss(request, self.cache.requests())}. Record it without --tooltalk-replay."
                )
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
            self.limiter.abort(
                f"The cache {shown_path(self.cache.folder)} cannot be written: {error.strerror}. "
                "Mend that, or choose another folder with --tooltalk-cache."
            )
        return (winner or entry).completion


def _fingerprint(messages: Sequence[Object], tools: Sequence[Object], repeat: int) -> Object:
    """Enough to tell requests apart and to say how they differ, without repeating them in every entry."""
    asked = next((message.get("content") for message in reversed(messages) if message["role"] == "user"), "")
    return {
        "repeat": repeat,
        # As text, because the order of a schema's properties reaches the prompt.
        "tools": f"{len(tools)} {_digest(json.dumps(list(tools)))[:16]}",
        "messages": [f"{message['role']} {_digest(message)[:16]}" for message in messages],
        "asked": str(asked)[:120],
    }


def _digest(data: Json) -> str:
    """Blind to layout and key order, so that a formatter or a CRLF checkout does no harm."""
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
