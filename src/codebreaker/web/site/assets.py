"""Scripts, styles and images, served under a name that changes whenever one of them does."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from codebreaker.web.site.scripts import Script, read_script

_FOLDER = Path(__file__).parents[1] / "static"
# Not the `mimetypes` module: on Windows it reads the registry, which may call scripts plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

# Read once, so that an upgrade on disk cannot put a new file under the old version's name.
_SOURCES = {
    path.relative_to(_FOLDER).as_posix(): path.read_bytes()
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in _TYPES
}
NAMES = tuple(_SOURCES)
VERSION = hashlib.sha256(repr(_SOURCES).encode()).hexdigest()[:12]

router = APIRouter(include_in_schema=False)


def address(name: str) -> str:
    """Where a file is served, relative to the site."""
    return f"static/{VERSION}/{name}"


@cache
def _script(name: str) -> Script:
    return read_script(name, _SOURCES[name])


def modules(entry: str) -> list[str]:
    """`entry` and all that it imports, so that a page can fetch them together."""
    found = [entry]
    for name in found:
        found += [other for other in _script(name).imports if other not in found]
    return found


def content(name: str) -> bytes:
    """A file as a browser gets it."""
    return _script(name).code if name.endswith(".js") else _SOURCES[name]


@cache
def _compressed(name: str) -> bytes:
    """The app compresses large replies only, but a page has dozens of small modules."""
    return gzip.compress(content(name), mtime=0)


def _send(name: str, caching: str, *, compress: bool = False) -> Response:
    headers = {"Cache-Control": caching}
    if compress:
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    body = _compressed(name) if compress else content(name)
    return Response(body, media_type=_TYPES[Path(name).suffix], headers=headers)


@router.api_route("/static/{version}/{name:path}", methods=["GET", "HEAD"])
async def asset(request: Request, version: str, name: str) -> Response:
    if version != VERSION or name not in _SOURCES:
        raise HTTPException(404)
    compress = "gzip" in request.headers.get("Accept-Encoding", "") and not name.endswith(".png")
    return _send(name, "public, max-age=31536000, immutable", compress=compress)


@router.api_route("/favicon.ico", methods=["GET", "HEAD"])
async def favicon() -> Response:
    return _send("images/icon.png", "public, max-age=86400")


@router.api_route("/preview.png", methods=["GET", "HEAD"])
async def preview() -> Response:
    """Chat apps fetch this long after a link was sent, so its address has no version."""
    return _send("images/preview.png", "public, max-age=86400")
