"""Rows, names and a function's answers, as a study's messages and tables show them."""

import reprlib
from collections.abc import Callable, Sequence

from codebreaker.game.naming import usual_variant
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import DIGITS

_MOST_ROWS = 10
_LONGEST_NAME = 60


def written(rules: Rules, code: str) -> str:
    return rules.in_digits(code) if usual_variant(rules) == DIGITS else code


def after(write: Callable[[str], str], rows: Sequence[Row]) -> str:
    """`after AABB=1,0 ACDD=0,2`, as `codebreaker solve` reads rows. A long game is cut short."""
    parts = [f"{write(guess)}={clue.exact},{clue.misplaced}" for guess, clue in rows]
    if len(parts) > _MOST_ROWS:
        parts[_MOST_ROWS - 2 : -1] = ["…"]
    return f"after {' '.join(parts)}" if rows else "at the opening"


def show(value: object) -> str:
    """A short `repr`, in which 1122 and "1122" differ."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to write a number of 5,000 digits.
        return f"<{type(value).__name__}>"


def name_of(strategy: object) -> str:
    """What a strategy is called in a table, if it was given no other name."""
    if isinstance(strategy, str):
        return strategy.strip().lower()
    return str(getattr(strategy, "__name__", type(strategy).__name__))


def label(name: str) -> str:
    """A strategy's name on one short line, with nothing in it that a terminal would obey."""
    short = name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short)
