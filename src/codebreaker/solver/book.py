"""Opening books: the plans of long searches, for the rows that `best` reaches by its own play.

A book is gzipped JSON, `{"AABC=1,0 ADDE=0,2": [guess, total, proven], ...}`, with the rows in their
canonical spelling (see `canonical`). `python -m codebreaker.solver.write_books` writes them.
"""

import functools
import gzip
import json
from pathlib import Path

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.plan import Plan

FOLDER = Path(__file__).with_name("books")


def look_up(rules: Rules, rows: tuple[Row, ...]) -> Plan | None:
    """The book's plan for rows in their canonical spelling, if it has one."""
    entry = _read(rules).get(_heading(rows))
    return None if entry is None else Plan(*entry)


def write(folder: Path, rules: Rules, plans: dict[tuple[Row, ...], Plan]) -> None:
    entries = {_heading(rows): plan for rows, plan in plans.items()}
    text = json.dumps(entries, sort_keys=True, separators=(",", ":"))
    _path(folder, rules).write_bytes(gzip.compress(text.encode(), mtime=0))


@functools.cache
def _read(rules: Rules) -> dict[str, tuple[str, int, bool]]:
    path = _path(FOLDER, rules)
    return json.loads(gzip.decompress(path.read_bytes())) if path.exists() else {}


def _path(folder: Path, rules: Rules) -> Path:
    return folder / f"{rules}.json.gz"


def _heading(rows: tuple[Row, ...]) -> str:
    return " ".join(f"{guess}={exact},{misplaced}" for guess, (exact, misplaced) in rows)
