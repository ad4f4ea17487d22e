"""A host for trying an export on this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from os import PathLike
from pathlib import Path

from codebreaker.web.site.assets import TYPES

_TYPES = TYPES | {".html": "text/html", ".json": "application/json", ".txt": "text/plain"}


class _Files(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | PathLike[str]) -> str:
        """Python's own guess asks the registry on Windows, which may call a script plain text."""
        return _TYPES.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *_: object) -> None:
        pass


class Preview(ThreadingHTTPServer):
    """It takes any free port, so that an earlier preview's service worker does not answer first."""

    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, *_: object) -> None:
        """A browser that leaves a page hangs up on its downloads."""
