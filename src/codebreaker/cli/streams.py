"""Standard input, output and error, which may be closed, full, or read by no one."""

import io
import os
import sys
from contextlib import suppress


def prepare() -> None:
    """Give a closed stream the null device, and let output escape what it cannot encode."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # This takes the closed stream's number, which a socket could otherwise be given.
            null = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(null, True)
            setattr(sys, name, os.fdopen(null, mode, closefd=False))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def complain(message: str) -> None:
    """One printable line on standard error, if that can be written."""
    printable = (c if c.isprintable() else ascii(c)[1:-1] for c in " ".join(message.split()))
    with suppress(OSError):
        print(f"codebreaker: {''.join(printable)}", file=sys.stderr, flush=True)


def drop_unwritable() -> None:
    """Discard output that cannot be written. Python would try again at exit, and fail loudly."""
    # `sys.stderr` is None for the moment in which another thread starts the solver.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
