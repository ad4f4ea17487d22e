"""The solver's process, from the inside."""

import os
import signal
import sys
import traceback
from collections.abc import Callable
from typing import TypeVar

from codebreaker.game.errors import InputError
from codebreaker.web.workers.parent import when_parent_ends

T = TypeVar("T")


def settle_in() -> None:
    """Leave Ctrl-C to the server, and end with it however it ends, even in mid-job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_parent_ends(lambda: os._exit(0))
    if sys.platform != "win32":
        os.nice(5)  # On a small machine, serving a page comes first.


def attempt(job: Callable[[], T]) -> T:
    """The job's result. A failure's text could quote a guess, so only its place is logged."""
    try:
        return job()
    except InputError:
        raise
    except Exception as error:
        traceback.print_tb(error.__traceback__)
        raise RuntimeError(type(error).__name__) from None
