"""A rule set's codes, laid out for the kernels.

Here a code is its index in alphabetical order, and tables give the rest. Its *pegs* have one
hexadecimal digit each, and a *place* counts those digits from the right.
"""

import functools
import itertools
import string
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from codebreaker.game.rules import Rules
from codebreaker.game.variant import LETTERS
from codebreaker.solver.kernels import measures
from codebreaker.solver.kernels.jit import step
from codebreaker.solver.kernels.record import Ints, Record

PLACES = 6
COLORS = 10
CODE_BITS = 18
CODES = 1 << CODE_BITS
ORDERS = 720
TURNS = 20
"""More than any strategy needs in any rule set."""
_PALETTES = 2002
"""The most that a rule set has: those of 5x10r."""
_DEBUT_BITS = COLORS * (COLORS + 1) // 2
_BLOCKS = CODES // 64 + _PALETTES


class Space(Record):
    """The tables of one rule set. Every field has room for any of them."""

    positions: int
    colors: int
    repeats: int
    code_count: int
    pegs: Annotated[Ints, CODES]
    """By code: one hexadecimal digit for each peg."""
    palette: Annotated[Ints, CODES]
    """By code: six bits for each color, holding in unary how often it occurs."""
    debuts: Annotated[Ints, CODES]
    """By code: which colors debut before which, in the bits that `debut_before` names."""

    # The codes again, as guesses: a group for each palette, in alphabetical order within it.
    groups: int
    group_start: Annotated[Ints, _PALETTES + 1]
    """The index of the group's first block."""
    group_first: Annotated[Ints, _PALETTES]
    """The group's first guess. The groups are in the order of these."""
    group_palette: Annotated[Ints, _PALETTES]
    group_debuts: Annotated[Ints, _PALETTES]
    """The bits of `debuts` that every guess of the group has."""

    # Each group is cut into blocks of up to 64 guesses, so that a mask has one bit for each.
    block_guesses: Annotated[Ints, _BLOCKS, 64]
    block_pegs: Annotated[Ints, _BLOCKS, 64]
    """Their pegs again, side by side, since reading `pegs` would miss the processor's cache."""
    block_filled: Annotated[Ints, _BLOCKS]
    """The mask of all the block's guesses."""
    block_with_peg: Annotated[Ints, _BLOCKS, PLACES * COLORS]
    """For each place and color, the mask of the guesses that have that peg."""
    block_with_debut: Annotated[Ints, _DEBUT_BITS, _BLOCKS]
    """For each bit of `debuts` and each block, the mask of the guesses that have it."""

    orders: Annotated[Ints, ORDERS, PLACES]
    """Every permutation of the places, in lexicographic order."""
    weights: Annotated[Ints, len(measures.MEASURES), CODES + 2]
    """By measure and size of part."""
    findable: Annotated[Ints, TURNS + 1]
    """By number of guesses: the most codes that so many can find."""


_TO_DIGITS = str.maketrans(LETTERS, string.digits)
_TO_LETTERS = str.maketrans(string.digits, LETTERS)


def pack(space: Space, code: str) -> int:
    """A legal code's index."""
    return int(space.pegs[: space.code_count].searchsorted(int(code.translate(_TO_DIGITS), 16)))


def spell(space: Space, code: int) -> str:
    """The code at an index, in letters."""
    return f"{space.pegs[code]:0{space.positions}x}".translate(_TO_LETTERS)


@step
def peg(pegs: int, place: int) -> int:
    return pegs >> 4 * place & 15


@step
def debut_before(color: int, other: int) -> int:
    """The bit of `debuts` that says: `color` occurs, with no `other` to the left of it.

    `other` is not later in the alphabet, so ten colors need only 55 bits.
    """
    return 1 << (color * (color + 1) >> 1) + other


@functools.cache
def space_of(rules: Rules) -> Space:
    """The tables for `rules`. They never change, so every thread reads the same ones."""
    pegs, palettes, debuts = _legal_codes(rules)
    orders = np.array(list(itertools.permutations(range(rules.positions))))
    space = Space.zeros()
    space.positions, space.colors, space.repeats = rules.positions, rules.colors, rules.repeats
    space.code_count = rules.size
    space.pegs[: rules.size] = pegs
    space.palette[: rules.size] = palettes
    space.debuts[: rules.size] = debuts
    space.orders[: len(orders), : rules.positions] = orders
    space.weights[:, : rules.size + 2] = measures.weights(rules)
    findable = measures.findable(rules)
    space.findable[:] = findable + findable[-1:] * (TURNS + 1 - len(findable))
    _group_guesses(space, palettes)
    return space


def _group_guesses(space: Space, palettes: Ints) -> None:
    """Fill in the groups, in the order of their first guesses, and their blocks."""
    _, firsts, group_of = np.unique(palettes, return_index=True, return_inverse=True)
    leaders = firsts[group_of]
    guesses = np.argsort(leaders, kind="stable")
    sizes = np.unique(leaders, return_counts=True)[1]
    starts, first_blocks = np.cumsum([0, *sizes])[:-1], np.cumsum([0, *(sizes + 63) // 64])
    space.groups = groups = len(sizes)
    space.group_start[: groups + 1] = first_blocks
    space.group_first[:groups] = guesses[starts]
    space.group_palette[:groups] = space.palette[guesses[starts]]
    space.group_debuts[:groups] = np.bitwise_and.reduceat(space.debuts[guesses], starts)

    slots = np.arange(len(guesses)) + np.repeat(64 * first_blocks[:-1] - starts, sizes)
    filled = np.zeros((first_blocks[-1], 64), np.bool_)
    filled.flat[slots] = True
    space.block_guesses.flat[slots] = guesses
    _describe_blocks(space, filled)


def _describe_blocks(space: Space, filled: NDArray[np.bool_]) -> None:
    """Fill in the pegs and masks of the blocks, given which of their slots hold a guess."""

    def masks(holds: NDArray[np.bool_]) -> Ints:
        return np.packbits(holds & filled, bitorder="little").view("<i8")

    blocks = len(filled)
    guesses = space.block_guesses[:blocks]
    pegs, debuts = space.pegs[guesses], space.debuts[guesses]
    space.block_pegs[:blocks] = pegs
    space.block_filled[:blocks] = masks(filled)
    for place in range(space.positions):
        colors = (pegs >> 4 * place & 15).astype(np.uint8)
        for color in range(space.colors):
            space.block_with_peg[:blocks, place * COLORS + color] = masks(colors == color)
    for bit in range(space.colors * (space.colors + 1) // 2):
        space.block_with_debut[bit, :blocks] = masks(debuts & 1 << bit != 0)


def _legal_codes(rules: Rules) -> tuple[Ints, Ints, Ints]:
    """The pegs, palette and debuts of every code, grown one peg at a time."""
    pegs = palettes = debuts = seen = np.zeros(1, np.int64)
    colors = np.arange(rules.colors)
    first_debuts = np.array([debut_before(color, 0) for color in range(rules.colors)])
    for _ in range(rules.positions):
        pegs, palettes, debuts, seen = (a[:, None] for a in (pegs, palettes, debuts, seen))
        so_far = palettes >> PLACES * colors & (1 << PLACES) - 1
        legal = (so_far == 0) | rules.repeats
        pegs = (pegs << 4 | colors)[legal]
        palettes = (palettes | (so_far + 1) << PLACES * colors)[legal]
        debuts = (debuts | (~seen & (2 << colors) - 1) * first_debuts)[legal]
        seen = (seen | 1 << colors)[legal]
    return pegs, palettes, debuts
