"""Why a code cannot be the secret."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.game.clue import compare
from codebreaker.game.rows import Row


class Objection(NamedTuple):
    """A row that rules a code out, and how: `row 2 would have scored 1 exact, not 2`."""

    row: int
    text: str


def find_objection(rows: Sequence[Row], code: str) -> Objection | None:
    """The objection that is easiest to check, or None if `code` fits every row."""
    found = []
    for number, (guess, clue) in enumerate(rows, 1):
        would = compare(code, guess)
        if would == clue:
            continue
        # Exact pegs can be counted at a glance; misplaced ones take some work.
        if guess == code:
            ease, text = 0, f"it was already tried in row {number}"
        elif would.exact != clue.exact:
            ease, text = 1, f"row {number} would have scored {would.exact} exact, not {clue.exact}"
        else:
            scored = f"{would.misplaced} misplaced, not {clue.misplaced}"
            ease, text = 2, f"row {number} would have scored {scored}"
        found.append((ease, Objection(number, text)))
    return min(found)[1] if found else None
