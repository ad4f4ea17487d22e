"""With several workers, uvicorn's first process supervises them. None may outlive it."""

import multiprocessing
import signal
import threading


def stop_with_supervisor() -> None:
    """Stop this worker, and so its solver, if the supervisor is killed before it can say so."""
    supervisor = multiprocessing.parent_process()
    if supervisor is None:
        return

    def watch() -> None:
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
