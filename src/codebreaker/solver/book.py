"""Opening books: the plans of long searches, for the positions that `best` itself reaches.

A book is gzipped JSON, `{"AABC=1,0 ADDE=0,2": [guess, total, proven], ...}`, with the rows in their
standard spelling (see `frame`). `python -m codebreaker.solver.write_books` writes them.
"""

import functools
import gzip
import json
from pathlib import Path

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.position import Plan
from codebreaker.solver.space import pack, spell

FOLDER = Path(__file__).with_name("books")


def look_up(rules: Rules, rows: tuple[Row, ...]) -> Plan | None:
    """The book's plan for rows in their standard spelling, if it has one."""
    entry = _read(rules).get(_heading(rows))
    return None if entry is None else Plan(pack(entry[0]), entry[1], entry[2])


def write(folder: Path, rules: Rules, plans: dict[tuple[Row, ...], Plan]) -> None:
    entries = {
        _heading(rows): (spell(rules, plan.guess), plan.total, plan.proven)
        for rows, plan in plans.items()
    }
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
