"""A model behind an endpoint: one reply, however many attempts it takes."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from plugins_sim.values import Object
from pytest_tooltalk.core.transcript import Role, Usage
from pytest_tooltalk.errors import Outage
from pytest_tooltalk.llm import chat, responses
from pytest_tooltalk.llm.connection import Connection
from pytest_tooltalk.llm.destination import Api
from pytest_tooltalk.llm.error_hints import LONGEST_WAIT, fatal_advice, is_passing, request_advice
from pytest_tooltalk.llm.failures import BadResponse, HttpAnswer, HttpError, Unreachable, refusal_in
from pytest_tooltalk.llm.model import Completion
from pytest_tooltalk.llm.params import token_cap
from pytest_tooltalk.llm.payloads import RequestEncoder, decode, encode, event_data
from pytest_tooltalk.llm.quirks import Quirk, quirk_asked_for
from pytest_tooltalk.llm.reply import Ending, Reply
from pytest_tooltalk.llm.unparsed_calls import leaked_call

FIRST_BACKOFF = 0.5
LONGEST_BACKOFF = 8.0

_BYTES_PER_TOKEN = 4
_TOOL_PARAMS = ("tool_choice", "parallel_tool_calls")


@dataclass
class _Errand:
    """One reply in the making."""

    messages: Sequence[Object]
    tools: Sequence[Object]
    quirks: frozenset[Quirk]
    requests: int = 0
    retries: int = 0
    costs: list[tuple[int, int, float]] = field(default_factory=list)
    """Prompt tokens, completion tokens and seconds of each attempt that the model answered."""


class RemoteModel:
    def __init__(
        self, name: str, role: Role, api: Api, params: Object, connection: Connection, retries: int
    ) -> None:
        self._name, self._role, self._params, self._retries = name, role, params, retries
        self._connection, self._to, self._limiter = connection, connection.to, connection.limiter
        self._format = chat if api == "chat" else responses
        self._url = self._to.url(api, name)
        self._quirks: frozenset[Quirk] = frozenset()
        self._encoder = RequestEncoder()
        self._proven = False

    def complete(
        self, messages: Sequence[Object], tools: Sequence[Object] = (), *, meter: list[Usage], repeat: int = 0
    ) -> Completion:
        errand = _Errand(messages, tools, self._quirks)
        # Before any clock starts, because the first call imports the SDK.
        self._connection.open()
        try:
            while True:
                with self._limiter.slot(self._connection.lane):
                    try:
                        return self._attempt(errand)
                    except (HttpError, BadResponse, Unreachable) as failure:
                        # Inside the slot, so that a stop or a pause holds back the request that is next.
                        pause = self._recover(failure, errand)
                self._limiter.sleep(pause)
        finally:
            if errand.costs:
                prompt, completion, seconds = zip(*errand.costs, strict=True)
                meter.append(Usage(self._role, sum(prompt), sum(completion), seconds[-1], errand.requests))

    def _attempt(self, errand: _Errand) -> Completion:
        body = self._body(errand)
        errand.requests += 1
        started = time.perf_counter()
        answer = self._connection.post(self._url, body)
        seconds = round(time.perf_counter() - started, 4)
        reply = self._reply(answer, errand)
        self._proven = True
        prompt = reply.prompt_tokens or len(body) // _BYTES_PER_TOKEN
        completion = reply.completion_tokens or len(encode(reply.message)) // _BYTES_PER_TOKEN
        errand.costs.append((prompt, completion, seconds))
        self._limiter.answered(self._connection.lane, prompt + completion)
        if reply.ending is Ending.FILTERED:
            raise Outage(f"{self._who} had its reply withheld or cut off by a content filter.")
        if reply.ending is Ending.MALFORMED and self._role == "assistant":
            unparsed = reply.text or "(the server could not parse the call)"
            return Completion("", (), {"role": "assistant", "content": ""}, unparsed=unparsed)
        if not reply.calls:
            self._require_an_answer(reply, errand)
        return Completion(reply.text, reply.calls, reply.message, reply.ending is Ending.CAPPED)

    def _reply(self, answer: HttpAnswer, errand: _Errand) -> Reply:
        try:
            reply: Reply = self._format.read(self._data(answer), errand.messages, token_cap(self._params))
        except HttpError as error:
            # Only the assistant is under test. Another model may as well be asked again.
            if self._role != "assistant" or not (text := error.unparsed_output):
                raise
            return Reply(text, (), {"role": "assistant", "content": text}, Ending.MALFORMED, None, None)
        return reply

    def _body(self, errand: _Errand) -> bytes:
        messages = errand.messages
        for quirk in errand.quirks:
            messages = [quirk(message) if message["role"] == "assistant" else message for message in messages]
        params = {
            key: value for key, value in self._params.items() if errand.tools or key not in _TOOL_PARAMS
        }
        return self._encoder.encode(self._format.request(self._name, messages, errand.tools, params))

    def _data(self, answer: HttpAnswer) -> Object:
        data = decode(answer.text)
        if answer.status >= 300:
            raise refusal_in(answer, data)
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
            raise refusal_in(answer, error)
        return data

    def _require_an_answer(self, reply: Reply, errand: _Errand) -> None:
        """Keeps a reply that the model never got to give from passing as a choice not to act."""
        is_answer = reply.text.strip() and reply.ending is not Ending.FOR_CALLS
        if is_answer or leaked_call(reply.text, reply.message, errand.tools, errand.messages):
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
        if errand.messages[-1]["role"] != "tool":
            raise BadResponse("sent an empty reply")

    def _recover(self, failure: HttpError | BadResponse | Unreachable, errand: _Errand) -> float:
        """How long to wait before the next attempt. Raises Outage or RunStopped if there is to be none."""
        pause = min(FIRST_BACKOFF * 2.0 ** min(errand.retries, 16), LONGEST_BACKOFF) * random.uniform(0.75, 1)
        if isinstance(failure, HttpError):
            if (quirk := quirk_asked_for(failure)) and quirk not in errand.quirks:
                errand.quirks |= {quirk}
                self._quirks |= {quirk}
                return 0.0
            problem, pause = self._refused(failure, errand, pause)
        elif isinstance(failure, Unreachable):
            problem = f"cannot be reached: {self._quoted(str(failure))}."
            if not self._connection.reached and errand.retries >= min(1, self._retries):
                self._limiter.abort(f"{self._who} {problem} Check the URL, and that the server is running.")
        else:
            problem = f"{self._quoted(str(failure))}."
        if errand.retries >= self._retries:
            tried = f" Gave up after {errand.requests} attempts." if errand.requests > 1 else ""
            raise Outage(f"{self._who} {problem}{tried}") from None
        errand.retries += 1
        return pause

    def _refused(self, refusal: HttpError, errand: _Errand, pause: float) -> tuple[str, float]:
        """The problem and the pause, if the request is worth another attempt."""
        words = self._quoted(refusal.message).rstrip(".")
        problem = f"answered {refusal.status}{': ' if words else ''}{words}."
        if advice := fatal_advice(refusal, self._to, self._name, proven=self._proven):
            self._limiter.abort(f"{self._who} {problem} {self._quoted(advice)}")
        problem = f"{problem} {request_advice(refusal, self._params, len(errand.tools))}".rstrip()
        if not is_passing(refusal, proven=self._proven) or (refusal.retry_after or 0) > LONGEST_WAIT:
            raise Outage(f"{self._who} {problem}") from None
        if refusal.retry_after is not None:
            # A little backoff remains, or `Retry-After: 0` would use up the retries in an instant.
            pause = max(refusal.retry_after, pause / 10)
        if refusal.status == 429 or refusal.retry_after is not None:
            self._limiter.slow_down(self._connection.lane, pause)
        return problem, pause

    @property
    def _who(self) -> str:
        role = "" if self._role == "assistant" else f" (as {self._role})"
        return f"{self._name} at {self._to}{role}"

    def _quoted(self, text: str) -> str:
        """A server's words on one bounded line, without keys or control characters."""
        words = " ".join(self._to.clean_error(text).split())
        shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in words[:400])
        return shown + ("…" if len(words) > 400 else "")
