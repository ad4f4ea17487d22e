"""Runs the real entry point in this process, so that the solver loads only once."""

import io
import shlex
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from codebreaker.cli.main import run


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.BytesIO):
    """Standard input at which a person types, where plain bytes are a pipe."""

    def isatty(self) -> bool:
        return True


def codebreaker(line: str, typed: bytes | io.BytesIO = b"") -> Result:
    source = io.BytesIO(typed) if isinstance(typed, bytes) else typed
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.stdin", io.TextIOWrapper(source, encoding="utf-8")),
        mock.patch.dict("os.environ", COLUMNS="80", FORCE_COLOR="", TTY_COMPATIBLE="0"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = run(shlex.split(line))
    return Result(status, out.getvalue(), err.getvalue())
