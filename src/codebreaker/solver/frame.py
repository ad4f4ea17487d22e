"""One spelling for all the games that differ only in the names of colors and the order of places.

Of every way to respell a list of guesses, the *standard* one is the first in the alphabet. Books
are written in it, and searches run in it, so that CCDD gets the very advice that AABB does.
"""

import functools
import itertools
from typing import NamedTuple

from codebreaker.game.rules import Rules
from codebreaker.game.variant import LETTERS


class Frame(NamedTuple):
    """A respelling: read the pegs in `order`, and call `colors` A, B, C and so on."""

    order: tuple[int, ...]
    colors: str

    def including(self, code: str) -> "Frame":
        """This frame, with the next free names given to the new colors of `code`."""
        pegs = self.colors + "".join([code[place] for place in self.order])
        return Frame(self.order, "".join(dict.fromkeys(pegs)))

    def to_standard(self, code: str) -> str:
        return "".join([LETTERS[self.colors.index(code[place])] for place in self.order])

    def from_standard(self, code: str) -> str:
        pegs = sorted(zip(self.order, code, strict=True))
        return "".join(self.colors[LETTERS.index(peg)] for _, peg in pegs)


def frame_of(rules: Rules, guesses: tuple[str, ...]) -> Frame:
    """A frame that gives `guesses` their standard spelling, and has a name for every color."""
    order, colors = _frames(rules.positions, guesses)[0]
    return Frame(order, "".join(dict.fromkeys(colors + rules.letters)))


@functools.lru_cache(maxsize=128)
def _frames(positions: int, guesses: tuple[str, ...]) -> list[Frame]:
    if not guesses:
        return [Frame(order, "") for order in itertools.permutations(range(positions))]
    frames = [frame.including(guesses[-1]) for frame in _frames(positions, guesses[:-1])]
    spellings = [frame.to_standard(guesses[-1]) for frame in frames]
    first = min(spellings)
    return [frame for frame, spelling in zip(frames, spellings, strict=True) if spelling == first]
