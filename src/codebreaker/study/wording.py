"""Rows, names and a function's answers, as a study's messages and tables show them."""

import reprlib
from collections.abc import Sequence

from codebreaker.game.rows import Row

_MOST_ROWS = 10
_LONGEST_NAME = 60


def after(rows: Sequence[Row]) -> str:
    """`after AABB=1,0 ACDD=0,2`, as `codebreaker solve` reads rows. A long game is cut short."""
    written = [f"{guess}={clue.exact},{clue.misplaced}" for guess, clue in rows]
    if len(written) > _MOST_ROWS:
        written[_MOST_ROWS - 2 : -1] = ["…"]
    return f"after {' '.join(written)}" if rows else "at the opening"


def show(value: object) -> str:
    """A short `repr`, in which 1122 and "1122" differ."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to write a number of 5,000 digits.
        return f"<{type(value).__name__}>"


def label(name: str) -> str:
    """A strategy's name on one short line, with nothing in it that a terminal would obey."""
    short = name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short)
