"""The user's own agent as an HTTP service that runs its own tool loop and calls the tools back."""

import json
import urllib.error
import urllib.request
from http.client import HTTPException

from plugins_sim.values import Json
from pytest_tooltalk.agents.callbacks import MAX_BODY, Callbacks, parsed
from pytest_tooltalk.agents.deadline import Overdue, within
from pytest_tooltalk.agents.turn import OpenTurn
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
        self._callbacks = Callbacks.at(settings.callback or "127.0.0.1")
        self._reached = False
        # No proxy and no redirect: the turn's token and the key go to the named address only.
        self._opener = urllib.request.OpenerDirector()
        self._opener.add_handler(urllib.request.HTTPHandler())
        self._opener.add_handler(urllib.request.HTTPSHandler())

    def __call__(self, turn: OpenTurn) -> str:
        with self._callbacks.admitting(turn) as token:
            callback = {"url": self._callbacks.url, "token": token}
            request = {"messages": turn.messages, "tools": turn.tools, "callback": callback}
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
        if status == 200 and isinstance(answer, dict) and isinstance(answer.get("reply"), str):
            return str(answer["reply"]).replace(token, "[token]")
        text = body.decode(errors="replace").replace(token, "[token]")[:2000]
        raise Outage(f'The agent answered with status {status}, not with 200 and {{"reply": "..."}}: {text}')

    def close(self) -> None:
        self._callbacks.shutdown()
        self._callbacks.server_close()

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
