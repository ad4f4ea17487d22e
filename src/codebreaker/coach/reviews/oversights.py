"""What one earlier row had already shown about a guess that could not be the code."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from codebreaker.game.clue import compare
from codebreaker.game.rows import Row
from codebreaker.game.variant import Variant

Kind = Literal["repeated", "out", "same_place", "new_peg", "moved", "exact", "total"]
"""The easiest to see comes first. A code that does not fit a row has one of the last two."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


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


def describe(oversight: Oversight, rows: Sequence[Row], guess: str, variant: Variant) -> str:
    """What the row showed, and then what the player did."""
    kind, number, letter, places = oversight
    earlier, clue = rows[number - 1]
    would = compare(guess, earlier)
    name = variant.name(letter) if letter else ""
    where = ["last" if at + 1 == len(guess) else _ORDINALS[at] for at in places]
    row = f"Row {number}"
    match kind:
        case "repeated":
            return f"You had already tried this in row {number}."
        case "out":
            return f"{row} scored nothing, so {name} was out. You played it again."
        case "same_place":
            shown = f"{row} had nothing exact, so {name} could not be {where[0]}."
            return f"{shown} You put it there again."
        case "new_peg":
            shown = f"Every peg in row {number} scored, so only their order was wrong."
            return f"{shown} You brought in {'another ' * (letter in earlier)}{name}."
        case "moved":
            shown = f"{row} had nothing misplaced, so moving its pegs could not help."
            return f"{shown} You moved {name} from {where[0]} to {where[1]}."
        case "exact":
            shown = f"{row} had {clue.exact} exact, so {clue.exact} of its pegs had to stay put."
            return f"{shown} You left {_amount(would.exact, clue.exact)} in place."
        case "total":
            shown = f"{row} scored {sum(clue)} in all, so the code had {sum(clue)} of its pegs."
            return f"{shown} You kept {_amount(sum(would), sum(clue))}."


def _amount(played: int, needed: int) -> str:
    return "none" if played == 0 else f"only {played}" if played < needed else str(played)
