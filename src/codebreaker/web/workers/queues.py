"""A bounded line for slow work, so that the event loop is always free to score a guess."""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

LIMIT = 8
_REST_PER_WORK = 3

P = ParamSpec("P")
T = TypeVar("T")


class BusyError(Exception):
    """The work was not done, and is worth asking for again in `seconds`."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class WorkQueue:
    """Runs jobs one at a time on a thread, and refuses more than `LIMIT` at once."""

    def __init__(self) -> None:
        # Beside a job, a guess waits this long for the GIL after each read and write.
        sys.setswitchinterval(0.0005)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._held = 0
        self._rested_at = 0.0

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The job's result. Raises `BusyError` at once if the queue is full."""
        if self._held >= LIMIT:
            raise BusyError("The coach is busy with other players.", seconds=1)
        self._held += 1
        try:
            work = self._thread.submit(self._paced, partial(job, *args, **kwargs))
            return await asyncio.wrap_future(work)
        finally:
            self._held -= 1

    def _paced(self, job: Callable[[], T]) -> T:
        """A job shares the GIL with guesses. Resting after each keeps a guess from meeting many."""
        time.sleep(max(0.0, self._rested_at - time.monotonic()))
        started = time.thread_time()
        try:
            return job()
        finally:
            self._rested_at = time.monotonic() + _REST_PER_WORK * (time.thread_time() - started)

    def close(self) -> None:
        """Drop the jobs that have not begun."""
        self._thread.shutdown(wait=False, cancel_futures=True)
