"""Opening books: the plans of long searches, for the rows that `best` reaches by its own play.

A book is gzipped JSON, `{"AABC=1,0 ADDE=0,2": [guess, total, proven], ...}`, with the rows in their
canonical spelling (see `canonical`). `python -m codebreaker.solver.write_books` writes them.
"""

import functools
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.plan import Plan

FOLDER = Path(__file__).with_name("books")

GZIP = 31
"""What makes `zlib` read and write gzip files."""


def look_up(rules: Rules, rows: tuple[Row, ...]) -> Plan | None:
    """The book's plan for rows in their canonical spelling, if it has one."""
    entry = read_entry(str(rules), rows)
    return None if entry is None else Plan(*entry)


def read_entry(name: str, rows: tuple[Row, ...]) -> list[Any] | None:
    """What the file called `name` has for these rows, if anything."""
    return _read(name).get(_heading(rows))


def write(folder: Path, name: str, entries: Mapping[tuple[Row, ...], tuple[object, ...]]) -> None:
    headed = {_heading(rows): entry for rows, entry in entries.items()}
    text = json.dumps(headed, sort_keys=True, separators=(",", ":"))
    _path(folder, name).write_bytes(zlib.compress(text.encode(), level=9, wbits=GZIP))


@functools.cache
def _read(name: str) -> dict[str, list[Any]]:
    path = _path(FOLDER, name)
    if (exported := path.with_suffix(".xz")).exists():
        import lzma  # An export's books are smaller so. Not every other Python has this module.

        return dict(json.loads(lzma.decompress(exported.read_bytes())))
    return json.loads(zlib.decompress(path.read_bytes(), GZIP)) if path.exists() else {}


def _path(folder: Path, name: str) -> Path:
    return folder / f"{name}.json.gz"


def _heading(rows: tuple[Row, ...]) -> str:
    return " ".join(f"{guess}={exact},{misplaced}" for guess, (exact, misplaced) in rows)
