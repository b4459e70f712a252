"""The server through which an agent service calls the tools."""

import json
import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from plugins_sim.values import Json
from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents.turn import OpenTurn, TurnOver
from pytest_tooltalk.errors import BadOption

MAX_BODY = 4 * 1024 * 1024

_MAX_LINE = 1024
_CHUNK_SIZE = re.compile(rb"([0-9a-fA-F]+)[ \t]*(?:;.*)?\r?\n")
_AUTHORIZE = "Send `Authorization: Bearer TOKEN` with the token of a turn in progress."
_MISNAMED = frozenset({"args", "input", "parameters", "params"})


class CallbackServer(ThreadingHTTPServer):
    """Serves the tools of the turns in progress, each to the holder of its token."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(self, host: str, port: int) -> None:
        super().__init__((host, port), _Handler)
        self.url = f"http://{host}:{self.server_port}/call"
        self.turns: dict[str, OpenTurn] = {}
        threading.Thread(target=self.serve_forever, args=(0.05,), name="tooltalk-tools", daemon=True).start()

    @classmethod
    def at(cls, address: str) -> "CallbackServer":
        host, _, port = address.partition(":")
        try:
            return cls(host, int(port or 0))
        except (OSError, ValueError, OverflowError) as error:
            raise BadOption(
                f"--tooltalk-callback: cannot listen at {address}: {error}. Give a name or address of this "
                "machine that the agent can reach. With xdist, leave the port out."
            ) from None

    @contextmanager
    def admitting(self, turn: OpenTurn) -> Iterator[str]:
        """Gives a token with which the turn's tools can be called until the block ends."""
        token = secrets.token_urlsafe(24)
        self.turns[token] = turn
        try:
            yield token
        finally:
            del self.turns[token]

    def handle_error(self, request: object, client_address: object) -> None:
        """A client that hangs up is no reason to print a traceback."""


class _Refused(Exception):
    def __init__(self, status: int, advice: str) -> None:
        self.status, self.advice = status, advice


class _Handler(BaseHTTPRequestHandler):
    server: CallbackServer
    timeout = 30
    _body = b""

    def do_POST(self) -> None:
        try:
            self._body = self._read()
            self._send(*self._answer())
        except _Refused as refused:
            self.send_error(refused.status, refused.advice)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """Marks the turn as broken, or a refused request would look as if the agent had made no call."""
        advice = "Send a POST." if code == 501 else message or "Send valid HTTP."
        headers = getattr(self, "headers", {})
        request = f"{self.requestline} {list(headers.values())} {self._body!r}"
        turns = self.server.turns.copy()
        carried = [token for token in turns if token in request]
        for token in carried:
            why = advice.replace(token, "[token]")
            turns[token].broken = f"A callback from the agent was refused with status {code}. {why}"
        if code == 401 and not carried and "Authorization" not in headers:
            for turn in turns.values():
                turn.notes.append(f"A callback with no token was refused during this turn. {_AUTHORIZE}")
        self._send(code, {"error": advice})

    def _answer(self) -> tuple[int, Json]:
        scheme, _, token = self.headers.get("Authorization", "").partition(" ")
        turn = self.server.turns.get(token.strip())
        if turn is None or scheme.lower() != "bearer":
            raise _Refused(401, _AUTHORIZE)
        request = parsed(self._body)
        fields = request if isinstance(request, dict) else {}
        if not isinstance(fields.get("name"), str) or (
            "arguments" not in fields and fields.keys() & _MISNAMED
        ):
            raise _Refused(400, 'Send {"name": "...", "arguments": {...}}.')
        try:
            return 200, turn.call(fields["name"], fields.get("arguments"))
        except TurnOver as over:
            return 409, {"error": str(over)}
        except ToolCrash as crash:
            return 500, {"error": str(crash)}

    def _read(self) -> bytes:
        length = self.headers.get("Content-Length", "").strip()
        try:
            if self.headers.get("Transfer-Encoding", "").strip().lower() == "chunked":
                return self._read_chunks()
            if not re.fullmatch("[0-9]{1,20}", length):
                raise _Refused(411, "Send a Content-Length, or a chunked body.")
            return self._read_part(int(length), room=MAX_BODY)
        except OSError:
            raise _Refused(408, "Send the whole body.") from None

    def _read_chunks(self) -> bytes:
        body = bytearray()
        while line := _CHUNK_SIZE.fullmatch(self.rfile.readline(_MAX_LINE)):
            if not (size := int(line[1], 16)):
                while self.rfile.readline(_MAX_LINE).strip():
                    pass  # Trailers.
                return bytes(body)
            body += self._read_part(size, room=MAX_BODY - len(body))
            if self.rfile.readline(_MAX_LINE).strip():
                break
        raise _Refused(400, "Send whole chunks, and an empty one last.")

    def _read_part(self, size: int, *, room: int) -> bytes:
        if size > room:
            raise _Refused(413, f"Send a body of at most {MAX_BODY} bytes.")
        return self.rfile.read(size)

    def _send(self, status: int, answer: Json) -> None:
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


def parsed(body: bytes) -> Json:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None
