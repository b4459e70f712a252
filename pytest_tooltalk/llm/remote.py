"""A model behind an endpoint: one reply, however many attempts it takes."""

import random
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from plugins_sim.values import Object
from pytest_tooltalk.core.messages import Message, ToolDefinition
from pytest_tooltalk.core.transcript import Role, Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.llm import chat, responses
from pytest_tooltalk.llm.destination import Destination
from pytest_tooltalk.llm.failures import (
    BadResponse,
    HttpAnswer,
    HttpError,
    Unreachable,
    fatal_advice,
    read_error,
    request_advice,
)
from pytest_tooltalk.llm.model import Completion
from pytest_tooltalk.llm.rate_limiter import EndpointLoad, RateLimiter
from pytest_tooltalk.llm.unparsed_calls import leaked_call
from pytest_tooltalk.llm.urls import Api
from pytest_tooltalk.llm.wire import (
    Ending,
    RequestEncoder,
    ServerReply,
    decode,
    encode,
    event_data,
    token_cap,
)

if TYPE_CHECKING:
    from pytest_tooltalk.llm.transport import Transport

FIRST_BACKOFF = 0.5
LONGEST_BACKOFF = 8.0

_BYTES_PER_TOKEN = 4
_TOOL_PARAMS = ("tool_choice", "parallel_tool_calls")

_Workaround: TypeAlias = Callable[[Object], Object]
"""Rewrites a request's body for a server that has refused the usual one."""


class Endpoint:
    """The HTTP client and the load of one destination, which all the models there share."""

    def __init__(self, to: Destination, limiter: RateLimiter, timeout: float) -> None:
        self.to, self.limiter = to, limiter
        self.load = EndpointLoad(limiter.limit)
        self.reached = False
        """Something has accepted a connection at this address."""
        self._timeout = timeout
        self._transport: Transport | None = None
        self._lock = threading.Lock()

    def open(self) -> "Transport":
        """Builds the client on first use, so that a run served from the cache never imports the SDK."""
        with self._lock:
            self.limiter.check()
            if self._transport is None:
                try:
                    from pytest_tooltalk.llm.transport import Transport

                    self._transport = Transport(self.to, self._timeout)
                except Exception as error:
                    self.limiter.abort(
                        f"No client could be set up for {self.to}: {self.to.clean_error(repr(error))}. "
                        "Check the openai package, and the proxy and certificate variables."
                    )
            return self._transport

    def post(self, url: str, body: bytes) -> HttpAnswer:
        """One attempt, for which the caller holds a slot. Raises Unreachable, BadResponse or RunStopped."""
        try:
            answer = self.limiter.within(self._timeout, partial(self.open().post, url, body))
        except (TimeoutError, BadResponse) as failure:
            self.reached = True
            if isinstance(failure, BadResponse):
                raise
            raise BadResponse(
                f"sent no whole reply within {self._timeout:g} s. "
                "If it is only slow, raise --tooltalk-timeout or lower --tooltalk-concurrency"
            ) from None
        self.reached = True
        return answer._replace(text=self.to.clean_reply(answer.text))


@dataclass
class _Request:
    """What one call of `complete` asks, and the attempts so far."""

    messages: Sequence[Message]
    tools: Sequence[ToolDefinition]
    workarounds: frozenset[_Workaround]
    attempts: int = 0
    retries: int = 0
    costs: list[tuple[int, int, float]] = field(default_factory=list)
    """Prompt tokens, completion tokens and seconds of each attempt that the model answered."""


class RemoteModel:
    def __init__(
        self, name: str, role: Role, api: Api, params: Object, endpoint: Endpoint, retries: int
    ) -> None:
        self._name, self._role, self._params, self._retries = name, role, params, retries
        self._endpoint, self._to, self._limiter = endpoint, endpoint.to, endpoint.limiter
        self._format = chat if api == "chat" else responses
        self._url = self._to.url(api, name)
        self._workarounds: frozenset[_Workaround] = frozenset()
        self._encoder = RequestEncoder()
        self._has_answered = False

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDefinition] = (),
        *,
        meter: list[Usage],
        repeat: int = 0,
    ) -> Completion:
        request = _Request(messages, tools, self._workarounds)
        # Before any clock starts, because the first call imports the SDK.
        self._endpoint.open()
        try:
            while True:
                with self._limiter.slot(self._endpoint.load):
                    try:
                        return self._attempt(request)
                    except (HttpError, BadResponse, Unreachable) as failure:
                        # Inside the slot, so that a stop or a pause holds back the request that is next.
                        pause = self._pause_before_retry(failure, request)
                self._limiter.sleep(pause)
        finally:
            if request.costs:
                prompt, completion, seconds = zip(*request.costs, strict=True)
                meter.append(Usage(self._role, sum(prompt), sum(completion), seconds[-1], request.attempts))

    def _attempt(self, request: _Request) -> Completion:
        body = self._body(request)
        request.attempts += 1
        started = time.perf_counter()
        answer = self._endpoint.post(self._url, body)
        seconds = round(time.perf_counter() - started, 4)
        reply = self._reply(answer, request)
        self._has_answered = True
        prompt = reply.prompt_tokens or len(body) // _BYTES_PER_TOKEN
        completion = reply.completion_tokens or len(encode(reply.message)) // _BYTES_PER_TOKEN
        request.costs.append((prompt, completion, seconds))
        self._limiter.answered(self._endpoint.load, prompt + completion)
        if reply.ending is Ending.FILTERED:
            raise Outage(f"{self._who} had its reply withheld or cut off by a content filter.")
        if reply.ending is Ending.MALFORMED and self._role == "assistant":
            unparsed = reply.text or "(the server could not parse the call)"
            return Completion("", (), {"role": "assistant", "content": ""}, unparsed=unparsed)
        if not reply.calls:
            self._require_an_answer(reply, request)
        return Completion(reply.text, reply.calls, reply.message, reply.ending is Ending.CAPPED)

    def _body(self, request: _Request) -> bytes:
        params = {
            key: value for key, value in self._params.items() if request.tools or key not in _TOOL_PARAMS
        }
        body = self._format.request(self._name, request.messages, request.tools, params)
        if self._to.azure and self._format is responses:
            # Nothing is stored on the server, so reasoning must come back whole. OpenAI sends it unasked.
            body.setdefault("include", responses.ENCRYPTED_REASONING)
        for workaround in request.workarounds:
            body = workaround(body)
        return self._encoder.encode(body)

    def _reply(self, answer: HttpAnswer, request: _Request) -> ServerReply:
        try:
            reply: ServerReply = self._format.read(
                self._data(answer), request.messages, token_cap(self._params)
            )
        except HttpError as error:
            # Only the assistant is under test. Another model may as well be asked again.
            if self._role != "assistant" or not (text := error.unparsed_output):
                raise
            return ServerReply(text, (), {"role": "assistant", "content": text}, Ending.MALFORMED, None, None)
        return reply

    def _data(self, answer: HttpAnswer) -> Object:
        data = decode(answer.text)
        if answer.status >= 300:
            raise read_error(answer, data)
        if data is None and (payloads := event_data(answer.text)):
            data = self._format.assemble(payloads)
        if isinstance(data, list) and len(data) == 1:
            data = data[0]
        if not isinstance(data, dict):
            if answer.text.lstrip().startswith("<"):
                raise BadResponse("sent a web page in place of a reply (does the URL lack /v1?)")
            raise BadResponse(
                f"sent something that is not a JSON reply: {self._quoted(answer.text) or 'nothing'}"
            )
        if error := self._format.error_in(data):
            raise read_error(answer, error)
        return data

    def _require_an_answer(self, reply: ServerReply, request: _Request) -> None:
        """Keeps a reply that the model never got to give from passing as a choice not to act."""
        is_answer = reply.text.strip() and reply.ending is not Ending.FOR_CALLS
        if is_answer or leaked_call(reply.text, reply.message, request.tools, request.messages):
            return
        if reply.ending is Ending.FOR_CALLS:
            # The model or the server lost it. A second attempt would hide the model's mistake.
            raise Outage(f"{self._who} announced a tool call and sent none. Check its tool-call parser.")
        if reply.ending is Ending.CAPPED:
            raise Outage(
                f"{self._who} reached the token cap before it said or called anything. "
                "Raise the cap with --tooltalk-param, or give the server more context."
            )
        if reply.ending is Ending.UNSTATED:
            raise BadResponse("sent an empty reply, with no sign that the model had finished")
        # Several models have nothing to add once their calls are done.
        if request.messages[-1]["role"] != "tool":
            raise BadResponse("sent an empty reply")

    def _pause_before_retry(self, failure: HttpError | BadResponse | Unreachable, request: _Request) -> float:
        """Seconds until the next attempt. Raises Outage or RunStopped if there is to be none."""
        pause = min(FIRST_BACKOFF * 2.0 ** min(request.retries, 16), LONGEST_BACKOFF) * random.uniform(
            0.75, 1
        )
        if isinstance(failure, HttpError):
            workaround = self._format.workaround_for(failure) if failure.status in (400, 422) else None
            if workaround and workaround not in request.workarounds:
                request.workarounds |= {workaround}
                self._workarounds |= {workaround}
                return 0.0
            problem = self._retryable_problem(failure, request)
            if failure.retry_after is not None:
                # A little backoff remains, or `Retry-After: 0` would use up the retries in an instant.
                pause = max(failure.retry_after, pause / 10)
            if failure.rate_limited or failure.retry_after is not None:
                self._limiter.slow_down(self._endpoint.load, pause)
        elif isinstance(failure, Unreachable):
            problem = f"cannot be reached: {self._quoted(str(failure))}."
            if not self._endpoint.reached and request.retries >= min(1, self._retries):
                self._limiter.abort(f"{self._who} {problem} Check the URL, and that the server is running.")
        else:
            problem = f"{self._quoted(str(failure))}."
        if request.retries >= self._retries:
            tried = f" Gave up after {request.attempts} attempts." if request.attempts > 1 else ""
            raise Outage(f"{self._who} {problem}{tried}") from None
        request.retries += 1
        return pause

    def _retryable_problem(self, error: HttpError, request: _Request) -> str:
        """Describes an error that is worth another attempt. Raises Outage or RunStopped for any other."""
        words = self._quoted(error.message).rstrip(".")
        problem = f"answered {error.status}{': ' if words else ''}{words}."
        if advice := fatal_advice(error, self._to, self._name, has_answered=self._has_answered):
            self._limiter.abort(f"{self._who} {problem} {self._quoted(advice)}")
        problem = f"{problem} {request_advice(error, self._params, len(request.tools))}".rstrip()
        if not error.is_temporary(has_answered=self._has_answered):
            raise Outage(f"{self._who} {problem}") from None
        return problem

    @property
    def _who(self) -> str:
        role = "" if self._role == "assistant" else f" (as {self._role})"
        return f"{self._name} at {self._to}{role}"

    def _quoted(self, text: str) -> str:
        """A server's words on one bounded line, without keys or control characters."""
        words = " ".join(self._to.clean_error(text).split())
        shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in words[:400])
        return shown + ("…" if len(words) > 400 else "")
