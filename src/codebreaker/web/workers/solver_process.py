"""The solver's process, as the server sees it. Compiling holds the GIL, so it cannot share ours."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, redirect_stderr
from functools import partial
from typing import Any, ParamSpec, TypeVar

from codebreaker.game.words import tr_later
from codebreaker.solver.local import warm_up
from codebreaker.web.workers import solver_worker
from codebreaker.web.workers.queues import BusyError, WorkQueue

P = ParamSpec("P")
T = TypeVar("T")

# All in seconds.
FIRST_PAUSE = 1.0  # While the first page loads, the browser needs the processor more.
LONGEST_PAUSE = 300.0
START_LIMIT = 600.0  # Enough to compile on the slowest machine.
JOB_LIMIT = 15.0  # Far above the longest job, and below the 20 after which the page gives up.
PING_EVERY = 0.5

_log = logging.getLogger("uvicorn.error")


class NotReadyError(BusyError):
    """The process is starting, or ended before it could answer."""

    def __init__(self) -> None:
        super().__init__(tr_later("The coach is getting ready."), seconds=2)


@contextmanager
def _new_pool() -> Iterator[ProcessPoolExecutor]:
    """A pool of one process, which is killed at the end: a hung one would never leave if asked."""
    others = set(multiprocessing.active_children())
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, solver_worker.settle_in) as pool:
        if sys.platform != "win32":
            # The process inherits this, so Ctrl-C spares it even before it has settled in.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        # The first job starts the process. That flushes the log, which fails if its disk is full.
        with redirect_stderr(None):
            pool.submit(os.getpid)
        started = set(multiprocessing.active_children()) - others
        try:
            yield pool
        finally:
            for process in started:
                process.kill()


class SolverProcess:
    """Starts the process, hands it one job at a time, and replaces it if it dies or hangs."""

    def __init__(self) -> None:
        # Jobs wait here and not in the pool, which takes them too early for them to be dropped.
        self._queue = WorkQueue()
        self._pool: ProcessPoolExecutor | None = None
        self._closed: Future[Any] = Future()
        self._keeper = threading.Thread(target=self._keep_alive, daemon=True)
        self._keeper.start()

    @property
    def ready(self) -> bool:
        """Whether the solver is warm and answering."""
        return self._pool is not None

    async def run(self, address: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The job's result. Raises `BusyError` at once if the solver is cold or the line full."""
        if not self.ready:
            raise NotReadyError
        return await self._queue.run(address, self._hand_over, partial(job, *args, **kwargs))

    def close(self) -> None:
        """Stop the process, whatever it is doing."""
        self._queue.close()
        self._closed.set_result(None)
        self._keeper.join()

    def _hand_over(self, job: Callable[[], T]) -> T:
        if (pool := self._pool) is None:
            raise NotReadyError
        try:
            answer = pool.submit(solver_worker.attempt, job)
        except RuntimeError:  # The pool has just broken, or been shut down.
            raise NotReadyError from None
        if isinstance(answer.exception(), BrokenExecutor):
            raise NotReadyError
        return answer.result()

    def _keep_alive(self) -> None:
        pause = FIRST_PAUSE
        while self._open_after(pause):
            # A process that cannot even warm up is retried less and less often.
            pause = min(2 * pause, LONGEST_PAUSE)
            try:
                with _new_pool() as pool:
                    self._finish(pool.submit(warm_up), START_LIMIT)
                    pause = FIRST_PAUSE
                    self._offer(pool)
            except Exception as error:
                cause = "died" if isinstance(error, BrokenExecutor) else f"failed: {error!r}"
                _log.warning("The solver's process %s. The next starts in %g s.", cause, pause)

    def _offer(self, pool: ProcessPoolExecutor) -> None:
        """Let jobs use `pool` for as long as it answers pings, each of which waits for one job."""
        self._pool = pool
        try:
            while self._open_after(PING_EVERY):
                self._finish(pool.submit(os.getpid), JOB_LIMIT)
        finally:
            self._pool = None

    def _finish(self, work: Future[T], seconds: float) -> None:
        """Wait for `work`, or until closing. Raises its failure, or `TimeoutError`."""
        if not wait([work, self._closed], seconds, FIRST_COMPLETED).done:
            raise TimeoutError(f"no answer in {seconds:g} s")
        if not self._closed.done():
            work.result()

    def _open_after(self, seconds: float) -> bool:
        return not wait([self._closed], seconds).done
