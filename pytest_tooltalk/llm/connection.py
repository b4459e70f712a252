"""One endpoint, as all the models on it share it."""

import threading
from functools import partial
from typing import TYPE_CHECKING

from pytest_tooltalk.llm.destination import Destination
from pytest_tooltalk.llm.failures import BadResponse, HttpAnswer
from pytest_tooltalk.llm.rate_limiter import Lane, RateLimiter

if TYPE_CHECKING:
    from pytest_tooltalk.llm.transport import Transport


class Connection:
    def __init__(self, to: Destination, limiter: RateLimiter, timeout: float) -> None:
        self.to, self.limiter = to, limiter
        self.lane = Lane(limiter.limit)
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
        """One attempt, for which the caller holds a slot. Raises Unreachable, Garbled or RunStopped."""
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
