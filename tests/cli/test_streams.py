"""The real program, with a standard stream that fails."""

import os
import shlex
import socket
import subprocess
from contextlib import suppress
from unittest import mock

import httpx
import pytest

from codebreaker.cli.main import main
from tests.server import BUFFERED, COMMAND, PATIENCE, client_of, hurried, wait_for

# Neither needs the solver. One is printed by Rich and the other by Typer.
NOTHING_FITS = "solve 4x6r AABB=0,0 AAAA=1,0"
LINES = [NOTHING_FITS, f"{NOTHING_FITS} --json", "--help"]


def shell(line, command=COMMAND, **options):
    return subprocess.Popen(
        f"exec {shlex.join(command)} {line}",
        shell=True,
        env=os.environ | BUFFERED | options.pop("env", {}),
        text=True,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
    )


def finish(line, **options):
    with shell(line, **options) as process:
        out, err = process.communicate(timeout=PATIENCE)
    return process.returncode, out, err


@pytest.mark.parametrize("line", LINES)
def test_a_pipe_that_no_one_reads_ends_the_command_silently(line):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert finish(line, stdout=pipe) == (141, None, "")


@pytest.mark.linux
@pytest.mark.parametrize("line", LINES)
def test_a_full_disk_is_one_line(line):
    status, _, err = finish(f"{line} >/dev/full")
    assert (status, err.count("\n"), "No space left" in err) == (3, 1, True)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("solve 9x9r 2>/dev/full", 2),
        ("solve 9x9r 2>&-", 2),
        ("--version >&-", 0),
        ("--version >/dev/full 2>&1", 3),
    ],
)
@pytest.mark.linux
def test_with_nowhere_to_say_it_the_status_still_tells(line, status):
    assert finish(line) == (status, "", "")


def test_a_closed_input_is_the_end_of_input():
    status, out, err = finish("solve 4x6r AABB=0,4 -i <&-")
    assert (status, "Next guess: BBAA" in out, err) == (0, True, "")


def test_an_input_that_cannot_be_read_is_one_line():
    status, _, err = finish("solve 4x6r AABB=0,4 -i 0>/dev/null")
    assert (status, err.count("\n")) == (3, 1)


def test_what_a_narrow_terminal_cannot_encode_is_no_failure():
    env = {"PYTHONIOENCODING": "cp437", "COLUMNS": "20"}
    status, out, _ = finish("review 4x6r --secret FEFC AABB", env=env, encoding="cp437")
    assert (status, "The coach solves it" in out) == (0, True)


def test_a_fault_of_the_program_is_not_mistaken_for_no_code_fitting(capsys):
    with (
        mock.patch("codebreaker.cli.main.run", side_effect=KeyError),
        pytest.raises(SystemExit) as end,
    ):
        main()
    assert (end.value.code, "KeyError" in capsys.readouterr().err) == (3, True)


@pytest.mark.parametrize("streams", [">/dev/full", "<&- >&-"])
@pytest.mark.linux
def test_the_server_runs_though_no_one_can_read_its_address(streams):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def is_ready():
        with suppress(httpx.ConnectError):
            return http.get("healthz").json()["solver"] == "ready"

    with (
        client_of(f"http://127.0.0.1:{port}") as http,
        shell(f"--no-browser --port {port} {streams}", hurried()) as server,
    ):
        try:
            wait_for(is_ready, "the solver to warm up")
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()
    assert server.returncode == 0
