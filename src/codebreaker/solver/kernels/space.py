"""A rule set's codes, laid out for the kernels.

Here a code is an integer with one octal digit for each peg, so numeric order is alphabetical
order. A *place* counts those digits from the right.
"""

import functools
import itertools
from typing import Annotated

import numpy as np

from codebreaker.game.rules import Rules
from codebreaker.game.variant import LETTERS
from codebreaker.solver.kernels import measures
from codebreaker.solver.kernels.jit import step
from codebreaker.solver.kernels.record import Ints, Record

PLACES = 6
COLORS = 8
CODE_BITS = 3 * PLACES
CODES = 1 << CODE_BITS
ORDERS = 720
_PALETTES = 1716
_BLOCKS = CODES // 64 + _PALETTES


class Space(Record):
    """The tables of one rule set. Every field is sized for 6x8r."""

    positions: int
    colors: int
    repeats: int
    code_count: int
    codes: Annotated[Ints, CODES]
    palette: Annotated[Ints, CODES]
    """By code: one byte for each color, holding in unary how often it occurs."""
    debuts: Annotated[Ints, CODES]
    """By code: bit 8c + d says that the color d occurs, with no c to the left of it."""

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
    block_filled: Annotated[Ints, _BLOCKS]
    """The mask of all the block's guesses."""
    block_with_peg: Annotated[Ints, _BLOCKS, PLACES * COLORS]
    """For each place and color, the mask of the guesses that have that peg."""

    orders: Annotated[Ints, ORDERS, PLACES]
    """Every permutation of the places, in lexicographic order."""
    weights: Annotated[Ints, len(measures.MEASURES), CODES + 2]
    """By measure and size of part."""


_TO_DIGITS = str.maketrans(LETTERS[:8], "01234567")
_TO_LETTERS = str.maketrans("01234567", LETTERS[:8])


def pack(code: str) -> int:
    """`"ABCA"` as `0o0120`."""
    return int(code.translate(_TO_DIGITS), 8)


def spell(rules: Rules, code: int) -> str:
    """`0o0120` as `"ABCA"`."""
    return f"{code:0{rules.positions}o}".translate(_TO_LETTERS)


@step
def peg(code: int, place: int) -> int:
    return code >> 3 * place & 7


@functools.cache
def space_of(rules: Rules) -> Space:
    """The tables for `rules`. They never change, so every thread reads the same ones."""
    codes, palettes, debuts = _legal_codes(rules)
    orders = np.array(list(itertools.permutations(range(rules.positions))))
    space = Space.zeros()
    space.positions, space.colors, space.repeats = rules.positions, rules.colors, rules.repeats
    space.code_count = rules.size
    space.codes[: rules.size] = codes
    space.palette[codes] = palettes
    space.debuts[codes] = debuts
    space.orders[: len(orders), : rules.positions] = orders
    space.weights[:, : rules.size + 2] = measures.weights(rules)
    _group_guesses(space, codes)
    return space


def _group_guesses(space: Space, codes: Ints) -> None:
    """Fill in the groups, in the order of their first guesses, and their blocks."""
    _, firsts, group_of = np.unique(space.palette[codes], return_index=True, return_inverse=True)
    leaders = firsts[group_of]
    guesses = codes[np.argsort(leaders, kind="stable")]
    sizes = np.unique(leaders, return_counts=True)[1]
    starts, first_blocks = np.cumsum([0, *sizes])[:-1], np.cumsum([0, *(sizes + 63) // 64])
    space.groups = groups = len(sizes)
    space.group_start[: groups + 1] = first_blocks
    space.group_first[:groups] = guesses[starts]
    space.group_palette[:groups] = space.palette[guesses[starts]]
    space.group_debuts[:groups] = np.bitwise_and.reduceat(space.debuts[guesses], starts)

    slots = np.arange(len(guesses)) + np.repeat(64 * first_blocks[:-1] - starts, sizes)
    blocks, bits = slots >> 6, 1 << (slots & 63)
    space.block_guesses[blocks, slots & 63] = guesses
    np.add.at(space.block_filled, blocks, bits)
    for place in range(space.positions):
        features = (blocks * PLACES + place) * COLORS + (guesses >> 3 * place & 7)
        np.add.at(space.block_with_peg.reshape(-1), features, bits)


def _legal_codes(rules: Rules) -> tuple[Ints, Ints, Ints]:
    """Every code with its palette and its debuts, grown one peg at a time."""
    codes = palettes = debuts = unseen = np.zeros(1, np.int64)
    unseen = unseen + 0x0101010101010101
    colors = np.arange(rules.colors)
    for _ in range(rules.positions):
        codes, palettes, debuts, unseen = (a[:, None] for a in (codes, palettes, debuts, unseen))
        so_far = palettes >> 8 * colors & 0xFF
        legal = (so_far == 0) | rules.repeats
        codes = (codes << 3 | colors)[legal]
        palettes = (palettes | (so_far + 1) << 8 * colors)[legal]
        debuts = (debuts | unseen << colors)[legal]
        unseen = (unseen & ~(1 << 8 * colors))[legal]
    return codes, palettes, debuts
