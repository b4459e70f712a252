import socket
from contextlib import suppress

import pytest

from pytest_tooltalk.agents.callbacks import MAX_BODY, CallbackServer

from support.assistant import open_turn

CALL = '{"name": "ListNotes"}'
BEARER = "Authorization: Bearer TOKEN"
CHUNKED = "Transfer-Encoding: chunked"


def sized(header, body=CALL, start="POST /call"):
    return f"{start} HTTP/1.1\r\n{header}\r\nContent-Length: {len(body)}\r\n\r\n{body}"


def framed(header, body=""):
    return f"POST /call HTTP/1.1\r\n{BEARER}\r\n{header}\r\n\r\n{body}"


@pytest.fixture(scope="module")
def server():
    with CallbackServer.at("127.0.0.1") as server:
        yield server
        server.shutdown()


def send(server, request):
    """The status, the turn whose token stands in for TOKEN, and another turn in progress."""
    turn, other = open_turn(), open_turn()
    with (
        server.admitting(turn) as token,
        server.admitting(other),
        socket.create_connection(server.server_address, timeout=10) as line,
    ):
        line.sendall(request.replace("TOKEN", token).encode())
        with suppress(OSError):
            line.shutdown(socket.SHUT_WR)
        return int(line.recv(4096).split()[1]), turn, other


@pytest.mark.parametrize(
    "request_",
    [
        sized("authorization: bearer  TOKEN"),
        framed(CHUNKED, f"15\r\n{CALL}\r\n0\r\n\r\n"),
        framed(CHUNKED.upper(), f"A;x=y\r\n{CALL[:10]}\r\nb\r\n{CALL[10:]}\r\n0\r\nTrailer: 1\r\n\r\n"),
    ],
)
def test_any_valid_http_is_accepted(server, request_):
    status, turn, _ = send(server, request_)
    assert (status, [call.tool for call in turn.calls], turn.broken) == (200, ["ListNotes"], None)


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        (sized("Authorization: TOKEN"), 401),
        (sized("X-Token: TOKEN"), 401),
        (sized("Accept: */*", start="POST /call?token=TOKEN"), 401),
        (framed("Content-Length: 200", '{"token": "TOKEN"}').replace(BEARER, "Accept: */*"), 401),
        (sized(BEARER, start="PUT /call"), 501),
        (sized(BEARER, "[]"), 400),
        (sized(BEARER, '{"name": "AddNote", "args": {"text": "milk"}}'), 400),
        (framed("Accept: */*"), 411),
        (framed(f"Content-Length: {MAX_BODY + 1}"), 413),
        (framed(CHUNKED, f"{MAX_BODY + 1:x}\r\n"), 413),
        (framed(CHUNKED, f"15\r\n{CALL}\r\n"), 400),
        (framed(CHUNKED, "-1\r\n"), 400),
    ],
)
def test_a_refused_callback_breaks_the_turn_whose_token_it_carried(server, request_, expected):
    status, turn, other = send(server, request_)
    assert (status, turn.calls, other.broken) == (expected, [], None)
    assert f"refused with status {expected}" in turn.broken


def test_a_callback_with_no_token_leaves_only_a_note(server):
    status, turn, _ = send(server, sized("Accept: */*"))
    assert (status, turn.broken) == (401, None)
    assert "no token" in turn.notes[0]
