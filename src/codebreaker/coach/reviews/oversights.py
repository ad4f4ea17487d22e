"""What one earlier row had already shown about a guess that could not be the code."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from codebreaker.game.clue import compare
from codebreaker.game.rows import Row
from codebreaker.game.variant import Variant
from codebreaker.game.words import tr, trn

Kind = Literal["repeated", "out", "same_place", "new_peg", "moved", "exact", "total"]
"""The easiest to see comes first. A code that does not fit a row has one of the last two."""


class Oversight(NamedTuple):
    """How a guess disagrees with a `row`. `places` are indexes: the row's, and then the guess's."""

    kind: Kind
    row: int
    letter: str = ""
    places: tuple[int, ...] = ()


def find_oversight(rows: Sequence[Row], guess: str) -> Oversight | None:
    """The one that is easiest to see, in the latest row that has it. None if `guess` fits."""
    found = [each for number, row in enumerate(rows, 1) for each in _against(number, row, guess)]
    return min(found, key=lambda each: (get_args(Kind).index(each.kind), -each.row), default=None)


def _against(number: int, row: Row, guess: str) -> Iterator[Oversight]:
    earlier, clue = row
    would = compare(guess, earlier)
    if would == clue:
        return
    pairs = list(enumerate(zip(earlier, guess, strict=True)))
    if guess == earlier:
        yield Oversight("repeated", number)
    if sum(clue) == 0:
        yield from (Oversight("out", number, letter) for letter in guess if letter in earlier)
    if clue.exact == 0:
        yield from (
            Oversight("same_place", number, new, (at,)) for at, (old, new) in pairs if old == new
        )
    if sum(clue) == len(guess):
        yield from (Oversight("new_peg", number, new) for new in Counter(guess) - Counter(earlier))
    if clue.misplaced == 0:
        changed = [(at, old, new) for at, (old, new) in pairs if old != new]
        for start, letter, _ in changed:
            ends = (end for end, _, new in changed if new == letter)
            yield from (Oversight("moved", number, letter, (start, end)) for end in ends)
    yield Oversight("exact" if would.exact != clue.exact else "total", number)


def describe(oversight: Oversight, rows: Sequence[Row], guess: str, variant: Variant) -> list[str]:
    """A sentence on what the row showed, and then one on what the player did."""
    kind, row, letter, places = oversight
    earlier, clue = rows[row - 1]
    would = compare(guess, earlier)
    peg = variant.name(letter) if letter else ""
    match kind:
        case "repeated":
            return [tr("You had already tried this in row {row}.", row=row)]
        case "out":
            # Translators: {peg} is a color, shape or digit. To be out is not to be in the code.
            return [
                tr(
                    "Row {row} scored nothing, so {peg} was out. You played it again.",
                    row=row,
                    peg=peg,
                )
            ]
        case "same_place":
            return [
                tr(
                    "Row {row} had nothing exact, so {peg} could not be in position {position}. "
                    "You put it there again.",
                    row=row,
                    peg=peg,
                    position=places[0] + 1,
                )
            ]
        case "new_peg":
            shown = tr("Every peg in row {row} scored, so only their order was wrong.", row=row)
            if letter in earlier:
                return [shown, tr("You brought in another {peg}.", peg=peg)]
            return [shown, tr("You brought in {peg}.", peg=peg)]
        case "moved":
            start, end = (at + 1 for at in places)
            return [
                tr("Row {row} had nothing misplaced, so moving its pegs could not help.", row=row),
                tr(
                    "You moved {peg} from position {start} to {end}.", peg=peg, start=start, end=end
                ),
            ]
        case "exact":
            shown = trn(
                "Row {row} had {count} exact, so {count} of its pegs had to stay put.",
                "Row {row} had {count} exact, so {count} of its pegs had to stay put.",
                clue.exact,
                row=row,
            )
            return [shown, _left_in_place(would.exact, clue.exact)]
        case "total":
            shown = trn(
                "Row {row} scored {count} in all, so the code had {count} of its pegs.",
                "Row {row} scored {count} in all, so the code had {count} of its pegs.",
                sum(clue),
                row=row,
            )
            return [shown, _kept(sum(would), sum(clue))]


def _left_in_place(played: int, needed: int) -> str:
    if not played:
        # Translators: This and "You left 2 in place." count the pegs of an earlier row.
        return tr("You left none in place.")
    if played < needed:
        return trn("You left only {count} in place.", "You left only {count} in place.", played)
    return trn("You left {count} in place.", "You left {count} in place.", played)


def _kept(played: int, needed: int) -> str:
    if not played:
        # Translators: This and "You kept 2." count an earlier row's pegs that a guess used again.
        return tr("You kept none.")
    if played < needed:
        return trn("You kept only {count}.", "You kept only {count}.", played)
    return trn("You kept {count}.", "You kept {count}.", played)
