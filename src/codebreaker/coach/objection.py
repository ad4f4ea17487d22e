"""Why a code cannot be the secret."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.game.clue import compare
from codebreaker.game.rows import Row
from codebreaker.game.words import tr, trn


class Objection(NamedTuple):
    """A row that rules a code out, and how: `Row 2 would have scored 1 exact, not 2.`"""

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
            # Translators: "It" is a code that the player has entered.
            ease, text = 0, tr("It was already tried in row {row}.", row=number)
        elif would.exact != clue.exact:
            ease = 1
            text = trn(
                "Row {row} would have scored {count} exact, not {scored}.",
                "Row {row} would have scored {count} exact, not {scored}.",
                would.exact,
                row=number,
                scored=clue.exact,
            )
        else:
            ease = 2
            text = trn(
                "Row {row} would have scored {count} misplaced, not {scored}.",
                "Row {row} would have scored {count} misplaced, not {scored}.",
                would.misplaced,
                row=number,
                scored=clue.misplaced,
            )
        found.append((ease, Objection(number, text)))
    return min(found)[1] if found else None
