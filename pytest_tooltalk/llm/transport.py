"""One HTTP request through the openai SDK. Importing this module imports the SDK, which is slow."""

import ssl
import time
import urllib.request
import weakref
from collections import deque
from contextlib import closing
from functools import partial
from urllib.parse import urlsplit

import httpx2
import openai

from pytest_tooltalk.llm.destination import Destination
from pytest_tooltalk.llm.failures import BadResponse, HttpAnswer, Unreachable
from pytest_tooltalk.llm.urls import Address

MAX_REPLY_BYTES = 16 * 2**20
CONNECT_SECONDS = 10.0

_NOT_CONNECTED = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError)


class Transport:
    """The client for one endpoint. It does not retry, nor follow a redirect, which could carry a key away."""

    def __init__(self, to: Destination, timeout: float) -> None:
        self._client = openai.OpenAI(
            api_key="unused",
            base_url=to.address.origin,
            max_retries=0,
            # Connecting gives up first, so that a host that never answers is not taken for a slow model.
            timeout=httpx2.Timeout(timeout, connect=min(CONNECT_SECONDS, timeout * 0.8)),
            http_client=httpx2.Client(transport=_ConnectionPool(to.address, timeout)),
        )
        self._options: openai.RequestOptions = {"headers": _headers(to, self._client)}

    def post(self, url: str, body: bytes) -> HttpAnswer:
        """Whatever the server says, with any status. Raises Unreachable, BadResponse or TimeoutError."""
        try:
            response = self._client.post(url, cast_to=httpx2.Response, content=body, options=self._options)
        except openai.APIStatusError as refusal:
            response = refusal.response
        except Exception as error:
            raise _explained(error.__cause__ if isinstance(error, openai.APIError) else error) from None
        return HttpAnswer(
            response.status_code, response.headers, response.content.decode("utf-8-sig", "replace")
        )


class _ConnectionPool(httpx2.BaseTransport):
    """A stack of kept-alive connections, each in a pool of its own.

    One shared pool polls all its idle sockets, under a lock, at the start and the end of every request.
    """

    def __init__(self, address: Address, timeout: float) -> None:
        # Loading certificates is slow. Plain HTTP needs none, and gets a context that trusts nobody.
        secure = address.origin.startswith("https:")
        verify = httpx2.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._new_line = partial(httpx2.HTTPTransport, verify=verify, proxy=_proxy_for(address.origin))
        self._idle = deque([self._new_line()])
        self._query, self._timeout = address.query, timeout
        weakref.finalize(self, _close, self._idle)

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        deadline = time.monotonic() + self._timeout
        if self._query:
            # Added this late because the client logs the URL that it knows, and a query may hold a key.
            request = httpx2.Request(
                request.method,
                f"{request.url}?{self._query}",
                headers=request.headers,
                stream=request.stream,
                extensions=request.extensions,
            )
        try:
            line = self._idle.pop()
        except IndexError:
            line = self._new_line()
        try:
            with closing(line.handle_request(request)) as response:
                body = httpx2.ByteStream(_whole_body(response, deadline))
            return httpx2.Response(response.status_code, headers=response.headers, stream=body)
        finally:
            self._idle.append(line)


def _close(lines: deque[httpx2.HTTPTransport]) -> None:
    while lines:
        lines.pop().close()


def _whole_body(response: httpx2.Response, deadline: float) -> bytes:
    """Ends a body that trickles or floods. The SDK's timeout covers only the wait for each next byte."""
    body = bytearray()
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise httpx2.ReadError(f"it is larger than {MAX_REPLY_BYTES // 2**20} MB")
        if time.monotonic() > deadline:
            raise httpx2.ReadTimeout("past the deadline")
    return bytes(body)


def _proxy_for(origin: str) -> str | None:
    """What HTTPS_PROXY, NO_PROXY and the like say. A client with its own transport does not read them."""
    parts = urlsplit(origin)
    proxies = urllib.request.getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or any(urllib.request.proxy_bypass(host) for host in (parts.netloc, parts.hostname or "")):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _headers(to: Destination, client: openai.OpenAI) -> dict[str, str | openai.Omit]:
    """The SDK fills its default headers from the environment, whichever endpoint it is pointed at."""
    ambient = {name.lower() for name in client.default_headers}
    about_this_machine = {name for name in ambient if name.startswith("x-stainless-")}
    unwanted = about_this_machine if to.default else ambient
    headers: dict[str, str | openai.Omit] = dict.fromkeys(
        [*unwanted, "x-stainless-retry-count", "x-stainless-read-timeout", *({"authorization"} - ambient)],
        openai.Omit(),
    )
    if not to.default:
        json = "application/json"
        headers |= {"accept": json, "content-type": json, "user-agent": client.user_agent}
    return headers | {name.lower(): value for name, value in to.credentials.items()}


def _explained(error: BaseException | None) -> Exception:
    detail = str(error) or type(error).__name__
    if isinstance(error, _NOT_CONNECTED):
        return Unreachable(detail)
    if isinstance(error, httpx2.TimeoutException):
        return TimeoutError()
    return BadResponse(f"broke off its reply ({detail.rstrip('.')})")
