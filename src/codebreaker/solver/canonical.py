"""One spelling for all the games that differ only by renaming colors and reordering positions.

Of every way to respell a list of guesses, the *canonical* one is the first in the alphabet. Books
are written in it, and searches run in it, so that CCDD is followed up and costed just as AABB is.
"""

import functools
import itertools
from typing import NamedTuple

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import LETTERS


class Respelling(NamedTuple):
    """Read the pegs in `order`, and call `colors` A, B, C and so on."""

    order: tuple[int, ...]
    colors: str

    def including(self, code: str) -> "Respelling":
        """This respelling, with the next free names given to the new colors of `code`."""
        pegs = self.colors + "".join([code[at] for at in self.order])
        return Respelling(self.order, "".join(dict.fromkeys(pegs)))

    def to_canonical(self, code: str) -> str:
        return "".join([LETTERS[self.colors.index(code[at])] for at in self.order])

    def from_canonical(self, code: str) -> str:
        pegs = sorted(zip(self.order, code, strict=True))
        return "".join(self.colors[LETTERS.index(peg)] for _, peg in pegs)


def respelling_for(rules: Rules, guesses: tuple[str, ...]) -> Respelling:
    """The one that gives `guesses` their canonical spelling. It has a name for every color."""
    order, colors = _respellings(rules.positions, guesses)[0]
    return Respelling(order, "".join(dict.fromkeys(colors + rules.letters)))


def canonical_rows(rules: Rules, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """`rows` as a book has them."""
    respelling = respelling_for(rules, tuple(row.guess for row in rows))
    return tuple(Row(respelling.to_canonical(guess), clue) for guess, clue in rows)


@functools.lru_cache(maxsize=128)
def _respellings(positions: int, guesses: tuple[str, ...]) -> list[Respelling]:
    """Every respelling that makes `guesses` canonical: each guess narrows them down in turn."""
    if not guesses:
        return [Respelling(order, "") for order in itertools.permutations(range(positions))]
    ways = [way.including(guesses[-1]) for way in _respellings(positions, guesses[:-1])]
    spellings = [way.to_canonical(guesses[-1]) for way in ways]
    first = min(spellings)
    return [way for way, spelling in zip(ways, spellings, strict=True) if spelling == first]
