"""The solver's process, as the server sees it. Compiling holds the GIL, so it cannot share ours."""

import contextlib
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import IO, ParamSpec, TypeVar, cast

from codebreaker.web.workers.queues import BusyError, WorkQueue

P = ParamSpec("P")
T = TypeVar("T")

_COMMAND = [sys.executable, "-P", "-m", "codebreaker.web.workers.solver_worker"]
_DIED = (EOFError, OSError, ValueError, pickle.UnpicklingError)
_FIRST_PAUSE = 1.0  # While the first page loads, the browser needs the processor more.
_LONGEST_PAUSE = 30.0


def _getting_ready() -> BusyError:
    return BusyError("The coach is getting ready.", seconds=2)


class SolverProcess:
    """Starts the process, hands it one job at a time, and replaces it if it dies."""

    def __init__(self) -> None:
        self._queue = WorkQueue()
        self._closed = threading.Event()
        self._starting = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self._pipes: tuple[IO[bytes], IO[bytes]] | None = None
        self._keeper = threading.Thread(target=self._keep_alive, daemon=True)
        self._keeper.start()

    @property
    def ready(self) -> bool:
        """Whether the solver is warm and alive."""
        return self._pipes is not None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The job's result. Raises `BusyError` at once if the solver is cold or its queue full."""
        if not self.ready:
            raise _getting_ready()
        return cast(T, await self._queue.run(self._exchange, partial(job, *args, **kwargs)))

    def close(self) -> None:
        """Stop the process, whatever it is doing."""
        with self._starting:
            self._closed.set()
            if self._child is not None:
                self._child.kill()
        self._queue.close()
        self._keeper.join()

    def _exchange(self, job: Callable[[], object]) -> object:
        if (pipes := self._pipes) is None:
            raise _getting_ready()
        jobs, answers = pipes
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            answer = pickle.load(answers)
        except _DIED:
            raise _getting_ready() from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _keep_alive(self) -> None:
        pause = _FIRST_PAUSE
        while not self._closed.wait(pause):
            with self._starting:
                if self._closed.is_set():
                    return
                # In a group of its own, so that Ctrl-C reaches the server alone.
                child = self._child = subprocess.Popen(
                    _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0
                )
            assert child.stdin is not None
            assert child.stdout is not None
            # A process that cannot even warm up is retried less and less often.
            pause = min(2 * pause + 0.5, _LONGEST_PAUSE)
            with contextlib.suppress(*_DIED), child:
                pickle.load(child.stdout)
                self._pipes, pause = (child.stdin, child.stdout), 0.0
                child.wait()
                self._pipes = None
