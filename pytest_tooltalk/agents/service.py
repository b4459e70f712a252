"""The user's own agent as an HTTP service that runs its own tool loop and calls the tools back."""

import json
import urllib.error
import urllib.request
from http.client import HTTPException

from plugins_sim.values import Json, Object
from pytest_tooltalk.agents.callbacks import MAX_BODY, CallbackServer, parsed
from pytest_tooltalk.agents.deadline import Overdue, within
from pytest_tooltalk.agents.mcp_server import McpServer, has_sdk
from pytest_tooltalk.agents.turn import OpenTurn, reply_text
from pytest_tooltalk.config.settings import Settings
from pytest_tooltalk.errors import BadOption, Outage, RunStopped
from pytest_tooltalk.llm.destination import service_key
from pytest_tooltalk.llm.urls import read_url


class ServiceAgent:
    def __init__(self, url: str, settings: Settings) -> None:
        address = read_url(url, "--tooltalk-agent")
        if address.login or not url.isascii():
            raise BadOption(
                "--tooltalk-agent: write the URL in ASCII, and give a key with --tooltalk-key-env."
            )
        self._url, self._host, self._timeout = url.strip(), address.origin, settings.timeout
        self._key = service_key(address, settings)
        self._callbacks = CallbackServer.at(settings.callback or "127.0.0.1")
        self._mcp = McpServer((settings.callback or "127.0.0.1").partition(":")[0]) if has_sdk() else None
        self._reached = False
        # No proxy and no redirect: the turn's token and the key go to the named address only.
        self._opener = urllib.request.OpenerDirector()
        self._opener.add_handler(urllib.request.HTTPHandler())
        self._opener.add_handler(urllib.request.HTTPSHandler())

    def __call__(self, turn: OpenTurn) -> str:
        with self._callbacks.admitting(turn) as token:
            callback = {"url": self._callbacks.url, "token": token}
            callback |= {"mcp_url": self._mcp.url_for(turn)} if self._mcp else {}
            request = {
                "messages": turn.messages,
                "tools": turn.tools,
                "callback": callback,
                "conversation_id": turn.conversation_id,
                "user": turn.user,
                "now": turn.now.isoformat(),
            }
            try:
                status, body = within(self._timeout, lambda: self._post(request))
            except Overdue:
                raise Outage(
                    f"The agent did not answer within {self._timeout:g} s (--tooltalk-timeout)."
                ) from None
        if status in (401, 403):
            raise RunStopped(
                f"The agent at {self._host} answered {status}. Give its key with --tooltalk-key-env."
            )
        answer = parsed(body)
        if status == 200 and isinstance(answer, dict) and isinstance(answer.get("reply"), str | dict):
            _report(turn, answer)
            if not answer["reply"] and (error := answer.get("error")):
                raise Outage(f"The agent gave an error and no reply: {error}".replace(token, "[token]"))
            return reply_text(answer["reply"]).replace(token, "[token]")
        text = body.decode(errors="replace").replace(token, "[token]")[:2000]
        raise Outage(f'The agent answered with status {status}, not with 200 and {{"reply": "..."}}: {text}')

    def close(self) -> None:
        self._callbacks.shutdown()
        self._callbacks.server_close()
        if self._mcp:
            self._mcp.close()

    def _post(self, body: Json) -> tuple[int, bytes]:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {self._key}"} if self._key else {}
        )
        request = urllib.request.Request(self._url, json.dumps(body).encode(), headers)
        try:
            with self._opener.open(request, timeout=self._timeout + 1) as response:
                self._reached = True
                return response.status, response.read(MAX_BODY)
        except (OSError, HTTPException) as error:
            reason = error.reason if isinstance(error, urllib.error.URLError) else error
            if isinstance(error, urllib.error.URLError) and not self._reached:
                raise RunStopped(
                    f"The agent at {self._host} cannot be reached: {reason}. "
                    "Start it, or correct --tooltalk-agent."
                ) from None
            raise Outage(f"The connection to the agent at {self._host} broke: {reason}") from None


def _report(turn: OpenTurn, answer: Object) -> None:
    """An answer's `record`, `observe` and `usage` do what the turn's methods of those names do."""
    for call in _listed(answer.get("record")):
        match call:
            case {"name": str(name), **rest} if rest.keys() <= {"arguments", "result"}:
                turn.record(name, call.get("arguments"), call.get("result"))
            case _:
                raise Outage(
                    f"The agent's answer has {call!r:.200} in `record`. "
                    'Send {"name": "...", "arguments": {...}, "result": ...}.'
                )
    try:
        if answer.get("observe"):
            turn.observe(answer["observe"])
    except ValueError as error:
        raise Outage(f"`observe` in the agent's answer cannot be read. {error}") from None
    usage = _listed(answer.get("usage"))
    counts: list[Json] = [
        (each.get("prompt_tokens"), each.get("completion_tokens")) for each in usage if type(each) is dict
    ]
    if len(counts) < len(usage) or not all(type(n) is int and n >= 0 for pair in counts for n in pair):
        turn.notes.append('`usage` was not counted. Send {"prompt_tokens": N, "completion_tokens": N}.')
    elif counts:
        turn.reported[:] = counts  # The observed messages may state the same tokens.


def _listed(value: Json) -> list[Json]:
    return value if isinstance(value, list) else [value] if value else []
