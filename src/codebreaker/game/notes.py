"""What a player has marked on the color × position grid."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import Rules
from codebreaker.game.words import tr

Cell = tuple[str, int]
"""A letter, and a position counted from 1."""


@dataclass(frozen=True, slots=True)
class Notes:
    """Cells marked no or yes, and colors crossed out. They are beliefs, and may be wrong."""

    no: frozenset[Cell] = frozenset()
    yes: frozenset[Cell] = frozenset()
    out: frozenset[str] = frozenset()

    @classmethod
    def read(cls, rules: Rules, no: Iterable[str], yes: Iterable[str], out: Iterable[str]) -> Self:
        """Notes from their stored form, in which `A2` is Amber at position 2."""
        letters = {letter: letter for letter in rules.letters}
        cells = {f"{c}{at}": (c, at) for c in letters for at in range(1, rules.positions + 1)}
        try:
            return cls(
                frozenset(cells[mark] for mark in no),
                frozenset(cells[mark] for mark in yes),
                frozenset(letters[mark] for mark in out),
            )
        except KeyError as error:
            note = quote(error.args[0])
            raise InputError(tr("The note {note} is not on this board.", note=note)) from None
