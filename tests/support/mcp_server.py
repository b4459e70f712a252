"""An MCP server on the SDK: `python mcp_server.py [PORT]`.

With no port it speaks over stdio. Over HTTP it wants the header `X-Key: hush`.
"""

import sys

from mcp.types import ToolAnnotations

try:
    from mcp.server.mcpserver import MCPServer
except ImportError:
    from mcp.server.fastmcp import FastMCP as MCPServer

server = MCPServer("shop", log_level="ERROR")


@server.tool(name="orders.find", annotations=ToolAnnotations(readOnlyHint=True))
def find(customer: str, limit: int | None = None) -> list[str]:
    """Finds a customer's orders."""
    return [customer][:limit]


@server.tool()
def refund(order: str) -> str:
    """Refunds an order."""
    return order


if sys.argv[1:]:
    import uvicorn

    app = server.streamable_http_app()

    async def guarded(scope, receive, send):
        if scope["type"] == "http" and (b"x-key", b"hush") not in scope["headers"]:
            await send({"type": "http.response.start", "status": 401})
            await send({"type": "http.response.body"})
        else:
            await app(scope, receive, send)

    uvicorn.run(guarded, host="127.0.0.1", port=int(sys.argv[1]), log_level="error")
else:
    server.run()
