"""The codes that fit, and the parts into which a guess splits them."""

import functools
from collections import defaultdict
from typing import TypeAlias

from codebreaker.game.codes import CodeSet, code_space
from codebreaker.game.rows import Row
from codebreaker.game.rules import POSITIONS, Rules

Codes: TypeAlias = tuple[str, ...]
"""Some codes, in alphabetical order."""

_MOST = max(POSITIONS)


@functools.lru_cache(maxsize=64)
def fitting_set(rules: Rules, rows: tuple[Row, ...]) -> CodeSet:
    """The codes that fit `rows`, as a set: quick to count, however many there are."""
    space = code_space(rules)
    return fitting_set(rules, rows[:-1]) & space.giving(*rows[-1]) if rows else space.everything


def fitting(rules: Rules, rows: tuple[Row, ...]) -> Codes:
    """The codes that fit `rows`, spelled out."""
    return tuple(code_space(rules).members(fitting_set(rules, rows)))


def split(codes: Codes, guess: str) -> list[Codes]:
    """`codes`, in one part for each clue that they give to `guess`."""
    parts, pegs = defaultdict(list), pegs_of(guess)
    for code in codes:
        parts[(pegs & pegs_of(code)).bit_count()].append(code)
    return list(map(tuple, parts.values()))


@functools.lru_cache(maxsize=4096)
def pegs_of(code: str) -> int:
    """A code as bits, laid out so that counting the bits that two codes share scores them.

    "The second A" is one bit, which two codes share if both have two As. "An A in position 3" is
    seven bits. So the count is 7 * exact + (exact + misplaced): a different number for each clue.
    """
    pegs = 0
    for place, peg in enumerate(code):
        color, earlier = _MOST * (ord(peg) - ord("A")), code.count(peg, 0, place)
        pegs |= 0b10000000 << 8 * (color + earlier) | 0b01111111 << 8 * (color + place)
    return pegs
