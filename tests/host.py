"""An export, and a host of plain files for it: what `python -m http.server` runs, in a thread."""

import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.server import COMMAND

FOLDER = "some/sub folder"


def export(folder, *arguments, **options):
    command = [*COMMAND, "export", folder, *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


class Host(ThreadingHTTPServer):
    """Serves `root`, in whose `FOLDER` the site is."""

    request_queue_size = 128

    def __init__(self, root, handler, port):
        super().__init__(("127.0.0.1", port), partial(handler, directory=root))
        self.asked = []
        self.url = f"http://127.0.0.1:{self.server_port}/{FOLDER.replace(' ', '%20')}/"

    def handle_error(self, *_):
        """A browser that leaves a page hangs up on its downloads."""


@contextmanager
def host(root, handler=Quiet, port=0):
    with Host(root, handler, port) as running:
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield running
        finally:
            running.shutdown()
