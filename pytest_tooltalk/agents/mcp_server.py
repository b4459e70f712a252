"""Serves the tools of the turns in progress over MCP, through version 1 or 2 of the SDK."""

import asyncio
import secrets
import select
import socket
import threading
from importlib.util import find_spec
from typing import Any
from weakref import WeakValueDictionary

from plugins_sim.values import Object, text_or_json
from plugins_sim.world import ToolCrash
from pytest_tooltalk.agents.deadline import new_event_loop
from pytest_tooltalk.agents.turn import OpenTurn, TurnOver
from pytest_tooltalk.errors import RunStopped

_POLL = 0.05


def has_sdk() -> bool:
    return find_spec("mcp") is not None


class McpServer:
    """One port for all turns, with a secret path for each.

    It listens once an address is asked for. The SDK takes a second to import, so that waits for a client.
    """

    def __init__(self, host: str = "127.0.0.1") -> None:
        self._host = host
        self._turns: WeakValueDictionary[str, OpenTurn] = WeakValueDictionary()
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None
        self._port = 0

    def url_for(self, turn: OpenTurn) -> str:
        if not has_sdk():
            raise RunStopped("turn.mcp_url needs the MCP SDK. Run: pip install 'pytest-tooltalk[mcp]'")
        path = f"/{secrets.token_urlsafe(24)}/mcp"
        with self._lock:
            if not self._thread:
                listener = socket.create_server((self._host, 0), backlog=2048)
                self._port = listener.getsockname()[1]
                self._thread = threading.Thread(
                    target=self._serve, args=(listener,), name="tooltalk-mcp", daemon=True
                )
                self._thread.start()
            self._turns[path] = turn
        return f"http://{self._host}:{self._port}{path}"

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join(2)

    def _serve(self, listener: socket.socket) -> None:
        with listener:
            while not select.select([listener], [], [], _POLL)[0]:
                if self._closing.is_set():
                    return
            with asyncio.Runner(loop_factory=new_event_loop) as runner:
                runner.run(self._until_closed(listener))

    async def _until_closed(self, listener: socket.socket) -> None:
        import uvicorn

        quiet: dict[str, Any] = {"log_config": None, "access_log": False, "timeout_graceful_shutdown": 1}
        server = uvicorn.Server(
            uvicorn.Config(self._app, interface="asgi3", lifespan="off", ws="none", **quiet)
        )
        serving = asyncio.create_task(server.serve([listener]))
        while not (self._closing.is_set() or serving.done()):
            await asyncio.sleep(_POLL)
        server.should_exit = True
        await serving

    async def _app(self, scope: Any, receive: Any, send: Any) -> None:
        """Each request gets a server of its own, so nothing is left over when a turn ends."""
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
        from starlette.responses import Response

        turn = self._turns.get(scope["path"].rstrip("/"))
        if turn is None or turn.closed:
            await Response("No turn in progress has this address.", 404)(scope, receive, send)
        elif scope["method"] != "POST":
            await Response(status_code=405, headers={"Allow": "POST"})(scope, receive, send)
        else:
            manager = StreamableHTTPSessionManager(_sdk_server(turn), json_response=True, stateless=True)
            async with manager.run():
                await manager.handle_request(scope, receive, send)


def _sdk_server(turn: OpenTurn) -> Any:
    """The SDK's versions name fields differently in Python, so results are built from their JSON."""
    from mcp import types
    from mcp.server.lowlevel import Server

    async def list_tools(*request: object) -> types.ListToolsResult:
        functions = (tool["function"] for tool in turn.tools)
        tools = [
            {"name": each["name"], "description": each.get("description"), "inputSchema": each["parameters"]}
            for each in functions
        ]
        return types.ListToolsResult.model_validate({"tools": tools})

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        return types.CallToolResult.model_validate(
            await asyncio.to_thread(_answer, turn, params.name, params.arguments)
        )

    if not hasattr(Server, "call_tool"):
        return Server("tooltalk", on_list_tools=list_tools, on_call_tool=call_tool)
    server: Any = Server("tooltalk")
    server.request_handlers[types.ListToolsRequest] = list_tools
    server.request_handlers[types.CallToolRequest] = lambda request: call_tool(None, request.params)
    return server


def _answer(turn: OpenTurn, name: str, arguments: Object | None) -> Object:
    try:
        call = turn.run(name, arguments)
        result, failed = call.result, call.error is not None
    except (TurnOver, ToolCrash) as error:
        result, failed = {"error": str(error)}, True
    return {"content": [{"type": "text", "text": text_or_json(result)}], "isError": failed}
