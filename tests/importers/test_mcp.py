import importlib.util
import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from pytest_tooltalk.cli.main import main
from pytest_tooltalk.tools.catalogues.reader import read_catalogue

needs_sdk = pytest.mark.skipif(not importlib.util.find_spec("mcp"), reason="the mcp extra is not installed")
SERVER = [sys.executable, str(Path(__file__).parents[1] / "support" / "mcp_server.py")]
# A server of the older handshake, whose pages come from the environment as {cursor: [tool, next cursor]}.
PAGED = """
import json, os, sys
pages = json.loads(os.environ["PAGES"])
print("Starting up", flush=True)
for request in map(json.loads, sys.stdin):
    if request["method"] == "initialize":
        info = {"serverInfo": {"name": "paged", "version": "1"}, "capabilities": {"tools": {}}}
        reply = {"result": {"protocolVersion": "2025-06-18", **info}}
    elif request["method"] == "tools/list":
        name, cursor = pages[request.get("params", {}).get("cursor", "first")]
        tool = {"name": name, "inputSchema": {"type": "object"}}
        reply = {"result": {"tools": [tool], "nextCursor": cursor}}
    else:
        reply = {"error": {"code": -32601, "message": "Method not found"}}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
"""


@pytest.fixture
def out(tmp_path):
    return tmp_path / "_shop.json"


def save(out, *words):
    return main(["import", "mcp", str(out), *words])


def assert_is_the_shop(out):
    find, refund = read_catalogue(out).values()
    assert (find.name, find.action, refund.name, refund.action) == ("orders.find", False, "refund", True)
    assert find.parameters["properties"] == {"customer": {"type": "string"}, "limit": {"type": "integer"}}
    assert find.function(None) == {"result": []}


@needs_sdk
def test_a_stdio_servers_list_becomes_a_catalogue(out, capsys):
    assert save(out, "--force", "--", *SERVER) == 0
    assert "Wrote 2 tools" in capsys.readouterr().out
    assert_is_the_shop(out)


@needs_sdk
def test_a_running_servers_list_becomes_a_catalogue(out, capsys):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*SERVER, str(port)]) as server:
        try:
            while server.poll() is None and not listening(port):
                time.sleep(0.1)
            url = f"http://127.0.0.1:{port}"
            assert save(out, "--url", f"{url}/mcp") == 2
            assert save(out, "--url", f"{url}/mcp", "--header", "X-Key: hushed") == 2
            assert save(out, "--url", f"{url}/wrong?key=hush", "--header", "X-Key: hush") == 2
            assert save(out, "--url", f"{url}/mcp", "--header", "X-Key: hush") == 0
        finally:
            server.kill()
    error = capsys.readouterr().err
    assert "(HTTP 401). Add --header" in error
    assert "(HTTP 401). Check the key" in error
    assert "Check that --url" in error
    assert "hush" not in error
    assert_is_the_shop(out)


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@needs_sdk
@pytest.mark.parametrize(
    "pages",
    [
        {"first": ["a", "1"], "1": ["b", "2"], "2": ["c", None]},
        {"first": ["a", ""], "": ["b", "2"], "2": ["c", None]},
        {"first": ["a", "1"], "1": ["b", "2"], "2": ["c", ""], "": ["a", "1"]},
    ],
)
def test_every_page_is_read(out, monkeypatch, pages):
    monkeypatch.setenv("PAGES", json.dumps(pages))
    assert save(out, "--", sys.executable, "-c", PAGED) == 0
    assert list(read_catalogue(out)) == ["a", "b", "c"]


@needs_sdk
@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        (["--", sys.executable, "-c", PAGED], 2, "pages never end"),
        (
            ["--", sys.executable, "-c", "raise SystemExit('Set SHOP_URL')"],
            2,
            "Its last output:\n  Set SHOP_URL",
        ),
        (["--timeout", "0.3", "--", sys.executable, "-c", "import sys; sys.stdin.read()"], 2, "within 0.3 s"),
        (["--", "./no-such-server"], 4, "Cannot start './no-such-server'"),
    ],
)
def test_a_broken_server_is_explained_and_nothing_is_written(out, capsys, monkeypatch, words, code, said):
    monkeypatch.setenv("PAGES", '{"first": ["a", "1"], "1": ["b", "1"]}')
    assert save(out, *words) == code
    assert said in capsys.readouterr().err
    assert not out.exists()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([], "Name one server"),
        (["--url", "shop", "--", "serve"], "Name one server"),
        (["--url", "shop"], "starts with http"),
        (["--header", "X-Key: a", "--", "serve"], "goes with --url"),
        (["--header", "Bearer a", "--url", "http://127.0.0.1/mcp"], "like 'Authorization: Bearer KEY'"),
        (["--timeout", "0", "--", "serve"], "above 0"),
    ],
)
def test_bad_options(out, capsys, words, said):
    assert save(out, *words) == 4
    assert said in capsys.readouterr().err


def test_without_the_sdk_the_extra_is_named(out, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert save(out, "--", "serve") == 4
    assert "pip install 'pytest-tooltalk[mcp]'" in capsys.readouterr().err
