"""No process may outlive the one that started it, even if that one is killed without a word."""

import multiprocessing
import threading
from collections.abc import Callable


def when_parent_ends(stop: Callable[[], object]) -> None:
    """Call `stop` then, on another thread. A server with one worker has no parent to watch."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        stop()

    threading.Thread(target=watch, daemon=True).start()
