"""The solver's process, from the inside: pickled jobs in on stdin, answers out on stdout."""

import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable

from codebreaker.game.errors import InputError
from codebreaker.solver.compiled import CompiledSolver


def _read_jobs(jobs: queue.SimpleQueue[Callable[[], object]]) -> None:
    """The pipe closes however the server dies, and then this process ends, even in mid-job."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _attempt(job: Callable[[], object]) -> object:
    try:
        return job()
    except InputError as error:
        return error
    except Exception as error:
        # The exception's text could quote a guess, so only its place is logged.
        traceback.print_tb(error.__traceback__)
        return RuntimeError(type(error).__name__)


def main() -> None:
    """Warm up, say so, then answer jobs until the server goes."""
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
    threading.Thread(target=_read_jobs, args=(jobs,), daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)  # On a small machine, scoring a guess comes first.
    CompiledSolver().warm_up()
    answer: object = "ready"
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        answer = _attempt(jobs.get())


if __name__ == "__main__":
    main()
