"""Scripts, styles and images, served under a name that changes whenever one of them does."""

import gzip
import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

_WEB = Path(__file__).parents[1]
_FOLDER = _WEB / "static"
# Not the `mimetypes` module: on Windows it reads the registry, which may call scripts plain text.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

# Read once, so that an upgrade on disk cannot put a new file under the old version's name.
SOURCES = {
    path.relative_to(_FOLDER).as_posix(): path.read_bytes()
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in TYPES
}
IMAGES = tuple(name for name in SOURCES if name.startswith("images/"))
# What a browser gets also depends on this file, and in an export on esbuild's version and options.
_BUILDERS = [(_WEB / name).read_bytes() for name in ("site/assets.py", "export/esbuild.py")]
VERSION = hashlib.sha256(repr([SOURCES, _BUILDERS]).encode()).hexdigest()[:12]

router = APIRouter(include_in_schema=False)


def address(name: str) -> str:
    """Where a file is served, relative to the site."""
    return f"static/{VERSION}/{name}"


_SHEETS = {Path(name).stem: source for name, source in SOURCES.items() if name.endswith(".css")}
"""A sheet is named without its folder."""


def sheets_address(sheets: Sequence[str]) -> str:
    """`css/theme_site.css` is `theme.css` and then `site.css`, so any worker can make it."""
    return address(f"css/{'_'.join(sheets)}.css")


def content(name: str) -> bytes:
    """A file as the server sends it. Raises `KeyError` if there is none of that name."""
    return _sheets(name) if name.endswith(".css") else SOURCES[name]


def _sheets(name: str) -> bytes:
    sheets = name.removeprefix("css/").removesuffix(".css").split("_")
    if not name.startswith("css/") or len(set(sheets)) < len(sheets):
        raise KeyError(name)
    return b"\n".join(_SHEETS[sheet] for sheet in sheets)


@lru_cache(maxsize=4 * len(SOURCES))  # Bounded: a request can name the sheets in any order.
def _body(name: str, compress: bool) -> bytes:
    """The app would compress a file again for each request, and a small one not at all."""
    return gzip.compress(content(name), mtime=0) if compress else content(name)


def _send(name: str, caching: str, *, compress: bool = False) -> Response:
    headers = {"Cache-Control": caching}
    if compress:
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(_body(name, compress), media_type=TYPES[Path(name).suffix], headers=headers)


@router.api_route("/static/{version}/{name:path}", methods=["GET", "HEAD"])
async def asset(request: Request, version: str, name: str) -> Response:
    compress = "gzip" in request.headers.get("Accept-Encoding", "") and not name.endswith(".png")
    if version == VERSION:
        with suppress(KeyError):
            return _send(name, "public, max-age=31536000, immutable", compress=compress)
    raise HTTPException(404)


@router.api_route("/favicon.ico", methods=["GET", "HEAD"])
async def favicon() -> Response:
    return _send("images/icon.png", "public, max-age=86400")


@router.api_route("/preview.png", methods=["GET", "HEAD"])
async def preview() -> Response:
    """Chat apps fetch this long after a link was sent, so its address has no version."""
    return _send("images/preview.png", "public, max-age=86400")
