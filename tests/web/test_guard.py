import json
import socket
import subprocess
from http.client import HTTPResponse

import httpx
import pytest

from codebreaker.calls.snapshot import Snapshot
from codebreaker.web.app import create_app
from tests.server import PATIENCE, outcome, serve
from tests.web.calls import PUZZLE, clues, post, snapshot
from tests.web.page import PAGES, Page

LIMIT = 16 * 1024
JSON = {"Content-Type": "application/json"}
GUESS = "DCBA"
HEAD = b"POST /api/v1/seed HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


def connect(server):
    url = server.http.base_url
    return socket.create_connection((url.host, url.port), timeout=PATIENCE)


@pytest.mark.parametrize("with_length", [True, False])
@pytest.mark.parametrize(("size", "status"), [(LIMIT, 200), (LIMIT + 1, 413)])
def test_a_body_may_be_16_kb_and_no_more(server, size, status, with_length):
    body = json.dumps(PUZZLE).ljust(size).encode()
    content = body if with_length else iter([body[:9000], body[9000:]])
    reply = server.http.post("api/v1/seed", content=content, headers=JSON)
    assert ("content-length" in reply.request.headers) == with_length
    assert reply.status_code == status


@pytest.mark.parametrize(
    "beginning",
    [
        b"Content-Length: 1000000000\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n4001\r\n" + b" " * 0x4001 + b"\r\n",
    ],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_before_it_has_all_arrived(server, beginning):
    with connect(server) as connection, HTTPResponse(connection) as reply:
        connection.sendall(HEAD + beginning)
        reply.begin()
        assert (reply.status, "16 KB" in json.load(reply)["error"]) == (413, True)
        assert connection.recv(1) == b""


@pytest.mark.parametrize(
    ("length", "status"),
    [(b"2".zfill(5000), 422), (b"99999".zfill(5000), 413), (b"9" * 5000, 400)],
    ids=["small", "large", "beyond HTTP"],
)
def test_a_length_of_5000_digits_is_taken_at_its_value(server, length, status):
    with connect(server) as connection, HTTPResponse(connection) as reply:
        connection.sendall(HEAD + b"Content-Length: " + length + b"\r\n\r\n{}")
        reply.begin()
        assert reply.status == status


@pytest.mark.parametrize("path", ["color", "healthz", "preview.png", "nowhere", "api/v1/seed"])
def test_pages_calls_and_images_have_the_security_headers(server, path):
    headers = server.http.get(path).headers
    policy = dict(part.split(None, 1) for part in headers["content-security-policy"].split(";"))
    assert (policy["default-src"], policy["base-uri"]) == ("'none'", "'none'")
    assert set(policy.values()) == {"'none'", "'self'"}
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["x-frame-options"] == "SAMEORIGIN"
    assert headers["referrer-policy"] == "no-referrer"
    assert "server" not in headers


@pytest.mark.parametrize("path", PAGES)
def test_no_page_has_inline_script_or_style(server, path):
    page = Page(server.http.get(path))
    assert all("src" in tag or tag["type"] == "application/json" for tag in page.all("script"))
    assert not page.all("style")
    names = {name for _, attributes in page.tags for name in attributes}
    assert not [name for name in names if name == "style" or name.startswith("on")]


def test_a_call_is_never_cached(server):
    assert post(server, "seed", PUZZLE).headers["cache-control"] == "no-store"


def test_no_log_line_holds_a_guess():
    with serve(stderr=subprocess.STDOUT) as server:
        ended = snapshot(GUESS, revealed=True)
        replies = [
            post(server, "review", ended),
            post(server, "review", snapshot([GUESS], revealed=True)),
            post(server, "review", snapshot(GUESS * 2, revealed=True)),
            post(server, "hint/fact", clues((GUESS, (1, 1)))),
            server.http.post("api/v1/review", content=json.dumps(ended)[:-1], headers=JSON),
        ]
        assert [reply.status_code for reply in replies] == [200, 422, 422, 200, 400]
        with connect(server) as abandoned:
            abandoned.sendall(HEAD + f'Content-Length: 99\r\n\r\n["{GUESS}"'.encode())
        with connect(server) as garbled:
            garbled.sendall(HEAD + f"{GUESS}\r\n\r\n".encode())
            assert b" 400 " in garbled.recv(100)
        server.process.terminate()
        log = server.process.stdout.read()
    assert GUESS not in log
    assert "Traceback" not in log


def test_a_failure_is_logged_by_its_place_and_not_its_text(monkeypatch, caplog):
    def broken_replay(played):
        raise KeyError(played.guesses)

    async def call():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(create_app())) as client:
            body = {"results": [snapshot(GUESS, status="won")]}
            return await client.post("http://localhost/api/v1/check", json=body)

    monkeypatch.setattr(Snapshot, "replay", broken_replay)
    reply = outcome(call())
    assert (reply.status_code, list(reply.json())) == (500, ["error"])
    assert "KeyError" in caplog.text
    assert "broken_replay" in caplog.text
    assert GUESS not in caplog.text + reply.text
