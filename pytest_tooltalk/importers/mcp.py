"""Asks an MCP server for its tools, through version 1 or 2 of the SDK. None of them is called."""

import asyncio
import importlib.util
import json
import logging
import os
import re
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import TYPE_CHECKING, Any, TextIO

from plugins_sim.values import Object
from pytest_tooltalk.errors import BadOption, Outage
from pytest_tooltalk.printable import one_line

if TYPE_CHECKING:
    from mcp.types import ListToolsResult

MAX_PAGES = 10_000
_KEPT = ("name", "title", "description", "inputSchema", "outputSchema", "annotations")
_LAST_LINES = 10
_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+): *([ -~]+)", re.ASCII)

_PageReader = Callable[[str | None], Awaitable["ListToolsResult"]]


def list_tools(server: str | Sequence[str], *, timeout: float, headers: Sequence[str] = ()) -> list[Object]:
    """The tools, as on the wire, of the server at a URL or of one that a command starts.

    Each of `headers` is written `Name: value`.
    """
    if isinstance(server, str) and not server.lower().startswith(("http://", "https://")):
        raise BadOption("--url takes an address that starts with http:// or https://.")
    if headers and not isinstance(server, str):
        raise BadOption("--header goes with --url. A server that a command starts reads your environment.")
    pairs = {found[1]: found[2] for each in headers if (found := _HEADER.fullmatch(each.strip()))}
    if len(pairs) < len(headers):
        raise BadOption("Write each --header once, in ASCII, like 'Authorization: Bearer KEY'.")
    if importlib.util.find_spec("mcp") is None:
        raise BadOption("This needs the MCP SDK. Install it with: pip install 'pytest-tooltalk[mcp]'")
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log, _sdk_silenced():
        connection = _McpClient(server, pairs, log)
        try:
            tools = asyncio.run(_all_tools(connection, timeout))
        except Exception as error:
            raise connection.explained(_cause(error), timeout) from None
    if not tools:
        raise Outage("The MCP server lists no tools, so nothing was written. Check its configuration.")
    return tools


def catalogue_text(tools: Sequence[Object]) -> str:
    return json.dumps({"tools": tools}, indent=2, ensure_ascii=False) + "\n"


class _McpClient:
    def __init__(self, server: str | Sequence[str], headers: dict[str, str], log: TextIO) -> None:
        self._server = server
        self._headers = headers
        self._log = log
        self._denial: int | None = None
        """The status of a 401 or 403, which the SDK does not pass on."""

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[_PageReader]:
        import mcp
        from mcp.types import PaginatedRequestParams

        async with AsyncExitStack() as stack:
            transport = await self._transport(stack)
            if hasattr(mcp, "Client"):
                client = await stack.enter_async_context(mcp.Client(transport))
                yield lambda cursor: client.list_tools(cursor=cursor)
            else:
                read, write, *_ = await stack.enter_async_context(transport)
                session = await stack.enter_async_context(mcp.ClientSession(read, write))
                await session.initialize()
                yield lambda cursor: session.list_tools(params=PaginatedRequestParams(cursor=cursor))

    async def _transport(self, stack: AsyncExitStack) -> Any:
        """Its type differs between versions of the SDK, as does the HTTP library."""
        from mcp.client.stdio import StdioServerParameters, stdio_client
        from mcp.client.streamable_http import streamable_http_client
        from mcp.shared._httpx_utils import create_mcp_http_client

        if not isinstance(self._server, str):
            command, *args = self._server
            # The SDK would hold back most of the environment, where servers look for their settings.
            return stdio_client(
                StdioServerParameters(command=command, args=args, env=dict(os.environ)), self._log
            )
        http = await stack.enter_async_context(create_mcp_http_client(self._headers))
        # Version 1 would carry the headers along to another host.
        http.follow_redirects = not self._headers
        http.event_hooks["response"].append(self._note_denial)
        return streamable_http_client(self._server, http_client=http)

    async def _note_denial(self, response: Any) -> None:
        self._denial = response.status_code if response.status_code in (401, 403) else None

    def explained(self, error: BaseException, timeout: float) -> Exception:
        if isinstance(error, ImportError):
            return BadOption("This needs a newer MCP SDK. Run: pip install -U 'pytest-tooltalk[mcp]'")
        if isinstance(error, FileNotFoundError | PermissionError) and not isinstance(self._server, str):
            return BadOption(
                f"Cannot start {self._server[0]!r}: {error.strerror}. Check the command after `--`."
            )
        reason = str(error).rstrip(".") or type(error).__name__
        if self._denial:
            advice = (
                "Check the key in --header" if self._headers else "Add --header 'Authorization: Bearer KEY'"
            )
            message = f"The MCP server denied access (HTTP {self._denial}). {advice}."
        elif isinstance(error, TimeoutError):
            message = (
                f"The MCP server did not list its tools within {timeout:g} s. If it is slow, raise --timeout."
            )
        elif isinstance(self._server, str):
            # An address or a header can hold a key.
            reason = re.sub(r"https?://[^\s']+", "the URL", reason.partition("\nFor more information")[0])
            for value in self._headers.values():
                reason = reason.replace(value.split()[-1], "…")
            advice = "Check that --url is its Streamable HTTP endpoint."
            message = f"Cannot list the MCP server's tools: {one_line(reason)}. {advice}"
        else:
            message = (
                f"Cannot list the MCP server's tools: {one_line(reason)}. Check that the command runs alone."
            )
        self._log.seek(0)
        if lines := self._log.read().strip().splitlines()[-_LAST_LINES:]:
            message += "\nIts last output:" + "".join(f"\n  {one_line(line)}" for line in lines)
        return Outage(message)


async def _all_tools(connection: _McpClient, timeout: float) -> list[Object]:
    import anyio

    tools: list[Object] = []
    cursors: set[str | None] = set()
    cursor = None
    with anyio.fail_after(timeout):
        async with connection.opened() as read_page:
            while cursor not in cursors and len(cursors) < MAX_PAGES:
                cursors.add(cursor)
                page = (await read_page(cursor)).model_dump(mode="json", by_alias=True, exclude_none=True)
                listed = [{key: tool[key] for key in _KEPT if key in tool} for tool in page["tools"]]
                # An empty cursor is valid, but some servers mean "no more" by it, and then start again.
                if cursor == "" and all(tool in tools for tool in listed):
                    return tools
                tools += listed
                if (cursor := page.get("nextCursor")) is None:
                    return tools
    raise ValueError("its pages never end")


@contextmanager
def _sdk_silenced() -> Iterator[None]:
    """With no handler, Python prints the tracebacks that the SDK logs."""
    handler, root = logging.NullHandler(), logging.getLogger()
    root.addHandler(handler)
    try:
        yield
    finally:
        root.removeHandler(handler)


def _cause(error: BaseException) -> BaseException:
    return _cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
