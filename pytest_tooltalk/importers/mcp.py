"""Asks an MCP server for its tools. None of them is called."""

import asyncio
import importlib.util
import json
import logging
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

from plugins_sim.values import Object
from pytest_tooltalk.errors import BadOption, Outage
from pytest_tooltalk.printable import one_line

MAX_PAGES = 10_000
_KEPT = ("name", "title", "description", "inputSchema", "outputSchema", "annotations")
_LAST_LINES = 10


def list_tools(server: str | Sequence[str], *, timeout: float) -> list[Object]:
    """The tools, as on the wire, of the server at a URL or of one that a command starts."""
    if isinstance(server, str) and not server.lower().startswith(("http://", "https://")):
        raise BadOption("--url takes an address that starts with http:// or https://.")
    if importlib.util.find_spec("mcp") is None:
        raise BadOption("This needs the MCP SDK. Install it with: pip install 'pytest-tooltalk[mcp]'")
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log, _sdk_silenced():
        try:
            tools = asyncio.run(_all_pages(server, log, timeout))
        except Exception as error:
            log.seek(0)
            raise _explained(_cause(error), server, timeout, log.read()) from None
    if not tools:
        raise Outage("The MCP server lists no tools, so nothing was written. Check its configuration.")
    return tools


def catalogue_text(tools: Sequence[Object]) -> str:
    return json.dumps({"tools": tools}, indent=2, ensure_ascii=False) + "\n"


async def _all_pages(server: str | Sequence[str], log: TextIO, timeout: float) -> list[Object]:
    import anyio
    from mcp import Client, StdioServerParameters
    from mcp.client.stdio import stdio_client

    if isinstance(server, str):
        client = Client(server)
    else:
        # The SDK would hold back most of the environment, where servers look for their settings.
        parameters = StdioServerParameters(command=server[0], args=list(server[1:]), env=dict(os.environ))
        client = Client(stdio_client(parameters, errlog=log))
    tools: list[Object] = []
    cursors: set[str] = set()
    cursor = None
    with anyio.fail_after(timeout):
        async with client:
            while len(cursors) < MAX_PAGES:
                page = await client.list_tools(cursor=cursor)
                listed = (
                    tool.model_dump(mode="json", by_alias=True, exclude_none=True) for tool in page.tools
                )
                tools += ({key: tool[key] for key in _KEPT if key in tool} for tool in listed)
                if not (cursor := page.next_cursor):
                    return tools
                if cursor in cursors:
                    break
                cursors.add(cursor)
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


def _explained(error: BaseException, server: str | Sequence[str], timeout: float, log: str) -> Exception:
    if isinstance(error, ImportError):
        return BadOption("This needs version 2 of the MCP SDK. Run: pip install -U 'pytest-tooltalk[mcp]'")
    if isinstance(error, TimeoutError):
        message = (
            f"The MCP server did not list its tools within {timeout:g} s. If it is slow, raise --timeout."
        )
    elif isinstance(server, str):
        # An address can hold a key.
        reason = _reason(error).replace(server, "the URL")
        message = (
            f"Cannot list the MCP server's tools: {reason}. Check that --url is its Streamable HTTP endpoint."
        )
    elif isinstance(error, FileNotFoundError | PermissionError):
        return BadOption(f"Cannot start {server[0]!r}: {error.strerror}. Check the command after `--`.")
    else:
        message = f"Cannot list the MCP server's tools: {_reason(error)}. Check that the command runs alone."
    if lines := log.strip().splitlines()[-_LAST_LINES:]:
        message += "\nIts last output:" + "".join(f"\n  {one_line(line)}" for line in lines)
    return Outage(message)


def _reason(error: BaseException) -> str:
    return one_line(str(error).rstrip(".") or type(error).__name__)
