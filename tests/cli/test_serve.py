import errno
import json
import shlex
import signal
import socket
import subprocess
from types import SimpleNamespace
from unittest import mock

import psutil
import pytest

from codebreaker.cli.serve import _greet, greeting, has_browser
from tests.cli.terminal import codebreaker
from tests.server import COMMAND, PATIENCE, has_ended, serve, wait_for
from tests.sweep import thorough
from tests.web.calls import PUZZLE, SECRET

# `serve` puts --no-browser after the command, where `sh -c` takes it for the script's name.
WITH_BROWSER = ["/bin/sh", "-c", f"exec {shlex.join(COMMAND)}"]


@pytest.mark.parametrize(
    ("stop", "workers", "status"),
    [
        thorough(signal.SIGTERM, 1, 0),
        (signal.SIGTERM, 2, 0),
        thorough(signal.SIGINT, 1, 0),
        (signal.SIGKILL, 1, -signal.SIGKILL),
        (signal.SIGKILL, 2, -signal.SIGKILL),
    ],
)
def test_a_stop_is_clean_and_leaves_no_process_behind(stop, workers, status):
    with serve(env={"CODEBREAKER_WORKERS": str(workers)}, stderr=subprocess.PIPE) as server:
        wait_for(lambda: len(server.solvers()) == workers, "a solver for each worker")
        family = server.descendants()
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == status
        wait_for(lambda: all(map(has_ended, family)), "the workers and solvers to end")
        log = server.process.stderr.read()
    assert "Traceback" not in log
    assert "leaked" not in log or stop == signal.SIGKILL


def test_a_call_under_way_is_answered_before_the_stop():
    body = json.dumps(PUZZLE).encode()
    head = (
        "POST /api/v1/seed HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
    )
    with serve() as server:
        address = ("127.0.0.1", server.http.base_url.port)
        with socket.create_connection(address, PATIENCE) as call, call.makefile("rb") as replies:
            call.sendall(head.encode())
            assert b" 100 " in replies.readline()
            server.process.terminate()
            sockets = psutil.Process(server.process.pid).net_connections
            wait_for(lambda: all(s.status != "LISTEN" for s in sockets()), "the port to close")
            call.sendall(body)
            assert SECRET.encode() in replies.read()


def test_a_busy_port_is_one_line_and_no_move_to_another(server):
    status, out, err = codebreaker(f"--no-browser --port {server.http.base_url.port}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "is busy" in err
    assert server.url in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--port 70000", "--port"),
        ("--workers 0", "--workers"),
        ("--host ''", "--host is empty"),
        ("--public-url games.example", "--public-url"),
    ],
)
def test_a_bad_setting_is_one_line(line, cause):
    status, _, err = codebreaker(line)
    assert (status, err.count("\n"), cause in err) == (2, 1, True)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.EACCES, "administrator"), (errno.EADDRNOTAVAIL, "not an address of this machine")],
)
def test_an_address_that_the_system_refuses_is_one_line(code, cause):
    with mock.patch("socket.create_server", side_effect=OSError(code, "refused")):
        status, _, err = codebreaker("--no-browser")
    assert (status, err.count("\n"), cause in err) == (2, 1, True)


def test_settings_come_from_the_environment_unless_an_option_is_given():
    env = {
        "CODEBREAKER_HOST": "0.0.0.0",
        "CODEBREAKER_PORT": "not a port",
        "CODEBREAKER_PUBLIC_URL": "https://games.example/play",
    }
    with serve("--port", "0", env=env) as server:
        assert "https://games.example/play/preview.png" in server.http.get("").text
        sockets = psutil.Process(server.process.pid).net_connections()
        assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["0.0.0.0"]
        server.process.terminate()
        said = server.process.stdout.read()
    assert "phone" in said
    assert "Links use https://games.example/play/" in said


def test_by_default_only_this_machine_can_connect(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("host", "addresses", "last_line"),
    [
        ("0.0.0.0", ["169.254.0.9", "192.0.2.7"], "open http://192.0.2.7:8460/"),
        ("::", [("fe80::1", 0, 2), ("2001:db8::7", 0, 0)], "open http://[2001:db8::7]:8460/"),
        ("0.0.0.0", [("2001:db8::7", 0, 0)], "so a phone cannot reach it."),
    ],
)
def test_on_all_interfaces_it_names_the_address_for_a_phone(
    monkeypatch, host, addresses, last_line
):
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ["127.0.0.1", *addresses]])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    _, line = greeting(host, 8460, "")
    assert line.endswith(last_line)


@pytest.mark.parametrize(
    ("platform", "variable", "expected"),
    [
        ("linux", "TERM", False),
        ("linux", "DISPLAY", True),
        ("linux", "WAYLAND_DISPLAY", True),
        ("darwin", "TERM", True),
        ("win32", "TERM", True),
    ],
)
def test_a_browser_needs_a_display(platform, variable, expected):
    with (
        mock.patch.dict("os.environ", {variable: "x"}, clear=True),
        mock.patch("sys.platform", platform),
    ):
        assert has_browser() == expected


def test_no_text_browser_takes_over_a_terminal_with_no_display(server, capsys):
    with (
        mock.patch.dict("os.environ", TERM="xterm", clear=True),
        mock.patch("sys.platform", "linux"),
        mock.patch("webbrowser.open") as browser,
    ):
        _greet("127.0.0.1", server.http.base_url.port, "", open_browser=True)
    assert server.url in capsys.readouterr().out
    browser.assert_not_called()


def test_the_browser_is_opened_at_the_address():
    with serve(command=WITH_BROWSER, env={"BROWSER": "echo opened %s"}) as server:
        assert server.process.stdout.readline() == f"opened {server.url}\n"
