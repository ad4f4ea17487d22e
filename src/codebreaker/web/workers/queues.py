"""Slow work, shared fairly between addresses, with the event loop left free for pages."""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec, TypeVar

from codebreaker.game.words import tr_later

LIMIT = 40
"""The jobs that one address may have running or waiting: enough for a class behind one router."""
_REST_PER_WORK = 3

P = ParamSpec("P")
T = TypeVar("T")


class BusyError(Exception):
    """The work was not done, and is worth asking for again in `seconds`.

    Its `message` is translated with the reply, as a queue's thread speaks no language.
    """

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.message, self.seconds = message, seconds


@dataclass
class _Line:
    """The calls of one address. A job that has begun runs on even if its call is cancelled."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    calls: int = 0
    is_running: bool = False
    rested_at: float = 0.0

    @property
    def is_idle(self) -> bool:
        return not self.calls and not self.is_running and self.rested_at <= time.monotonic()


class WorkQueue:
    """Runs jobs one at a time on a thread.

    Each address has its own line, and only the job at its head goes to the thread. So a newcomer
    waits for one job of each other address, however many they have sent.
    """

    def __init__(self) -> None:
        # Beside a job, a request waits this long for the GIL after each read and write.
        sys.setswitchinterval(0.0005)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._lines: dict[str, _Line] = {}

    async def run(self, address: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The job's result. Raises `BusyError` at once if the line of `address` is full."""
        self._lines = {key: line for key, line in self._lines.items() if not line.is_idle}
        line = self._lines.setdefault(address, _Line())
        if line.calls >= LIMIT:
            raise BusyError(tr_later("The coach is busy with other players."), seconds=1)
        line.calls += 1
        try:
            async with line.turn:
                if (rest := line.rested_at - time.monotonic()) > 0:
                    await asyncio.sleep(rest)
                work = self._thread.submit(self._charged, line, partial(job, *args, **kwargs))
                return await asyncio.wrap_future(work)
        finally:
            line.calls -= 1

    def _charged(self, line: _Line, job: Callable[[], T]) -> T:
        """A job shares the GIL with the event loop, so its line then rests, and other lines go on.

        The rest grows with the number of lines, so that together they leave the loop most of the
        time.
        """
        line.is_running = True
        started = time.thread_time()
        try:
            return job()
        finally:
            rest = _REST_PER_WORK * len(self._lines) * (time.thread_time() - started)
            line.rested_at = max(line.rested_at, time.monotonic()) + rest
            line.is_running = False

    def close(self) -> None:
        """Drop the jobs that have not begun."""
        self._thread.shutdown(wait=False, cancel_futures=True)
