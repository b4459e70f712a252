"""One HTTP request through the openai SDK. Importing this module imports the SDK, which is slow."""

import importlib
import ipaddress
import ssl
import time
import urllib.request
import weakref
from collections import deque
from contextlib import closing, suppress
from fnmatch import fnmatchcase
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import openai

from pytest_tooltalk.llm.destination import Destination
from pytest_tooltalk.llm.failures import BadResponse, HttpAnswer, Unreachable
from pytest_tooltalk.llm.urls import Address

if TYPE_CHECKING:
    import httpx2 as http
else:
    # The SDK's own HTTP library: httpx in openai 2 and httpx2 in openai 3. What we use is the same in both.
    http = importlib.import_module(openai.DefaultHttpxClient.__base__.__module__.partition(".")[0])

MAX_REPLY_BYTES = 16 * 2**20
CONNECT_SECONDS = 10.0

# The SDK demands a key, but the real one goes with each request, in the header that suits the endpoint.
_NO_KEY = "unused"
_NO_LOGIN = f"Bearer {_NO_KEY}"
_NOT_CONNECTED = (http.ConnectError, http.ConnectTimeout, http.ProxyError)


class Transport:
    """The client for one endpoint. It does not retry, nor follow a redirect, which could carry a key away."""

    def __init__(self, to: Destination, timeout: float) -> None:
        self._client = openai.OpenAI(
            api_key=_NO_KEY,
            base_url=to.address.origin,
            max_retries=0,
            # Connecting gives up first, so that a host that never answers is not taken for a slow model.
            timeout=http.Timeout(timeout, connect=min(CONNECT_SECONDS, timeout * 0.8)),
            http_client=http.Client(transport=_ConnectionPool(to.address, timeout)),
        )
        self._options: openai.RequestOptions = {"headers": _headers(to, self._client)}

    def post(self, url: str, body: bytes) -> HttpAnswer:
        """Whatever the server says, with any status. Raises Unreachable, BadResponse or TimeoutError."""
        try:
            response = self._client.post(url, cast_to=http.Response, content=body, options=self._options)
        except openai.APIStatusError as refusal:
            response = refusal.response
        except Exception as error:
            raise _explained(error.__cause__ if isinstance(error, openai.APIError) else error) from None
        return HttpAnswer(
            response.status_code, response.headers, response.content.decode("utf-8-sig", "replace")
        )


class _ConnectionPool(http.BaseTransport):
    """A stack of kept-alive connections, each in a pool of its own.

    One shared pool polls all its idle sockets, under a lock, at the start and the end of every request.
    """

    def __init__(self, address: Address, timeout: float) -> None:
        # Loading certificates is slow. Plain HTTP needs none, and gets a context that trusts nobody.
        secure = address.origin.startswith("https:")
        verify = http.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._connect = partial(http.HTTPTransport, verify=verify, proxy=proxy_for(address.origin))
        self._idle = deque([self._connect()])
        self._query, self._timeout = address.query, timeout
        weakref.finalize(self, _close, self._idle)

    def handle_request(self, request: http.Request) -> http.Response:
        deadline = time.monotonic() + self._timeout
        if self._query:
            # Added this late because the client logs the URL that it knows, and a query may hold a key.
            request = http.Request(
                request.method,
                f"{request.url}?{self._query}",
                headers=request.headers,
                stream=request.stream,
                extensions=request.extensions,
            )
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = self._connect()
        try:
            with closing(connection.handle_request(request)) as response:
                body = http.ByteStream(_whole_body(response, deadline))
            return http.Response(response.status_code, headers=response.headers, stream=body)
        finally:
            self._idle.append(connection)


def _close(connections: deque[http.HTTPTransport]) -> None:
    while connections:
        connections.pop().close()


def _whole_body(response: http.Response, deadline: float) -> bytes:
    """Ends a body that trickles or floods. The SDK's timeout covers only the wait for each next byte."""
    body = bytearray()
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise http.ReadError(f"it is larger than {MAX_REPLY_BYTES // 2**20} MB")
        if time.monotonic() > deadline:
            raise http.ReadTimeout("past the deadline")
    return bytes(body)


def proxy_for(origin: str) -> str | None:
    """What HTTPS_PROXY, NO_PROXY and the like say. A client with its own transport does not read them."""
    parts = urlsplit(origin)
    proxies = urllib.request.getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or urllib.request.proxy_bypass(parts.netloc):
        return None
    if any(_exempts(entry.strip(), origin) for entry in proxies.get("no", "").split(",")):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _exempts(entry: str, origin: str) -> bool:
    """Whether an entry of NO_PROXY that urllib cannot read applies: 10.0.0.0/8, *.host or http://host."""
    parts = urlsplit(origin)
    host = parts.hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(entry.strip("[]"), strict=False)
    names = (host, parts.netloc, origin, f"{parts.scheme}://{host}")
    return any(fnmatchcase(name, entry.lower()) for name in names)


def _headers(to: Destination, client: openai.OpenAI) -> dict[str, str | openai.Omit]:
    """The SDK fills its default headers from the environment, whichever endpoint it is pointed at.

    Only the default endpoint may get those. Older SDKs omit a header only if its name is spelt their way.
    """
    json = "application/json"
    ours = {} if to.default else {"Accept": json, "Content-Type": json, "User-Agent": client.user_agent}
    ours |= to.credentials
    omitted = ["x-stainless-retry-count", "x-stainless-read-timeout"]
    replaced = {name.lower() for name in ours}
    for name, value in {"Authorization": _NO_LOGIN, **client.default_headers}.items():
        about_this_machine = name.lower().startswith("x-stainless-")
        if not to.default or about_this_machine or value == _NO_LOGIN or name.lower() in replaced:
            omitted.append(name)
    return {**{name: openai.Omit() for name in omitted if name not in ours}, **ours}


def _explained(error: BaseException | None) -> Exception:
    detail = str(error) or type(error).__name__
    if isinstance(error, _NOT_CONNECTED):
        return Unreachable(detail)
    if isinstance(error, http.TimeoutException):
        return TimeoutError()
    return BadResponse(f"broke off its reply ({detail.rstrip('.')})")
