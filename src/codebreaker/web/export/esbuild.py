"""esbuild, which makes each of an export's scripts and sheets one small file."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from codebreaker.web.export import npm
from codebreaker.web.site.assets import SOURCES

# The WebAssembly build is one package, and so one hash, for every platform.
ESBUILD = npm.Package(
    "esbuild",
    "esbuild-wasm",
    "0.28.2",
    "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa",
)
_COMMAND = [
    "--liftoff-only",  # For Node.js: optimising esbuild would take longer than running it.
    "package/bin/esbuild",
    "--bundle",
    "--minify",
    "--target=safari16,chrome110,firefox115",
    "--charset=utf8",
    # A classic script runs even in a page that is opened from a disk, to say that it needs a host.
    "--format=iife",
    '--banner:js="use strict";',
    "--outbase=static",
    "--outdir=bundled",
    "--log-level=error",
]

Bundle = Callable[[Mapping[str, bytes]], dict[str, bytes]]
"""Takes entry points by their paths in static/, and gives each with all that it imports."""


@contextmanager
def bundler(*options: str) -> Iterator[Bundle]:
    """Fetches esbuild. `options` override the usual ones. Any failure is an `ExportError`."""
    with TemporaryDirectory() as scratch:
        npm.fetch(ESBUILD, Path(scratch))
        yield partial(_bundle, Path(scratch), [*_COMMAND, *options])


def _bundle(folder: Path, command: list[str], entries: Mapping[str, bytes]) -> dict[str, bytes]:
    for name, source in {**SOURCES, **entries}.items():
        (folder / "static" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "static" / name).write_bytes(source)
    run = npm.run("node", [*command, *(f"static/{name}" for name in entries)], folder)
    if run.returncode:
        raise npm.ExportError(f"The page's scripts could not be bundled: {run.stderr[:600]}")
    return {name: (folder / "bundled" / name).read_bytes() for name in entries}
