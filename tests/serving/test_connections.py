import socket
import threading
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest
import requests
import uvicorn
from fastapi import Response

from keras_offmask.serving import connections
from keras_offmask.serving.connections import MOST_CONNECTIONS, Connection
from keras_offmask.serving.server import listen
from tests.helpers.server import connect, predict, serving

HALF_A_HEAD = b"POST /v1/predict HTTP/1.1\r\nHost: loc"
HALF_A_BODY = HALF_A_HEAD + b'alhost\r\nContent-Length: 99\r\n\r\n{"texts'
WHOLE = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"


def rest_of(client):
    """All that comes until the server closes the connection."""
    received = b""
    with suppress(ConnectionResetError):
        while chunk := client.recv(1 << 20):
            received += chunk
    return received


def test_stalled_connections_neither_lock_others_out_nor_hold_up_shutdown(trained):
    with serving(trained) as server, ExitStack() as stack:
        stalled = []
        for number in range(MOST_CONNECTIONS + 30):
            stalled.append(stack.enter_context(connect(server.url)))
            stalled[-1].sendall([b"", HALF_A_HEAD, HALF_A_BODY][number % 3])
        assert requests.get(f"{server.url}/health").status_code == 200
        assert predict(server.url, ["you idiot"]).json()["results"][0]["prediction"] == "OFF"
        stalled[0].settimeout(connections.TRANSFER_SECONDS / 2)
        assert rest_of(stalled[0]) == b""  # The oldest made room.
        server.process.terminate()
        assert server.process.wait(connections.TRANSFER_SECONDS / 2) == 0
        assert server.process.stdout.read() == ""


@pytest.fixture
def impatient(monkeypatch):
    """The URL of a server of 32 MB answers that gives a client only a moment for each transfer."""
    monkeypatch.setattr(connections, "TRANSFER_SECONDS", 0.5)

    async def app(scope, receive, send):
        while (await receive()).get("more_body"):
            pass
        await Response(bytes(32 << 20 if scope["path"] == "/" else 1))(scope, receive, send)

    options = {"lifespan": "off", "log_config": None, "timeout_keep_alive": 60}
    server = uvicorn.Server(uvicorn.Config(app, http=Connection, **options))
    with listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        yield url
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize("sent", [b"", b"\r\n", HALF_A_HEAD, HALF_A_BODY])
def test_a_stalled_request_is_dropped_but_an_idle_client_is_kept(impatient, sent):
    with closing(HTTPConnection(impatient.removeprefix("http://"))) as idle:
        idle.request("GET", "/small")
        idle.getresponse().read()
        with connect(impatient) as stalled:
            stalled.sendall(sent)
            assert rest_of(stalled) == b""
        idle.request("GET", "/small")
        assert idle.getresponse().status == 200


def test_the_oldest_half_sent_body_makes_room_for_newer_ones(impatient, monkeypatch):
    monkeypatch.setattr(connections, "TRANSFER_SECONDS", 600)
    monkeypatch.setattr(connections, "MOST_HALF_SENT_BYTES", 10)
    with connect(impatient) as older, connect(impatient) as newer:
        older.sendall(HALF_A_BODY)
        requests.get(f"{impatient}/small")  # By its answer, the server has read the first body.
        newer.sendall(HALF_A_BODY)
        assert rest_of(older) == b""
        newer.sendall(b" " * 92)
        assert b"200 OK" in newer.recv(100)


def test_a_client_that_does_not_read_its_answer_is_dropped(impatient):
    with connect(impatient) as deaf:
        deaf.sendall(WHOLE)
        deaf.recv(1, socket.MSG_PEEK)
        with connect(impatient) as later:  # Its time runs out after the first one's.
            rest_of(later)
        assert len(rest_of(deaf)) < 32 << 20


def test_endless_headers_and_endless_pipelining_are_cut_off(server):
    with connect(server) as client:
        client.sendall(HALF_A_HEAD + b"a" * (connections.MOST_HEADER_BYTES + 1 - len(HALF_A_HEAD)))
        assert b"The limit on headers" in rest_of(client)
    with connect(server) as client:
        client.sendall(WHOLE * 100)
        assert rest_of(client).count(b"200 OK") < 100
