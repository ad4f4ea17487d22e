"""The partition of the remaining codes by the clue that a guess would earn, one code at a time.

A clue is numbered by its common pegs (exact + misplaced), and then by its exact ones.
"""

from codebreaker.game.clue import Clue
from codebreaker.solver.kernels.jit import kernel, popcount, step
from codebreaker.solver.kernels.measures import FLOOR, PALETTE_FLOOR
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.space import PLACES, Space

CLUES = 28
NUMBERED_CLUES = tuple(
    Clue(exact, common - exact) for common in range(PLACES + 1) for exact in range(common + 1)
)


@step
def clue_number(exact: int, common: int) -> int:
    return (common * (common + 1) >> 1) + exact


@step
def clue_of(space: Space, code: int, guess: int) -> int:
    """Two popcounts: of the pegs that differ, and of the unary color counts that overlap."""
    unlike = space.pegs[code] ^ space.pegs[guess]
    unlike |= unlike >> 2
    exact = space.positions - popcount((unlike | unlike >> 1) & 0x111111)
    common = popcount(space.palette[code] & space.palette[guess])
    return clue_number(exact, common)


@step
def floor_for(space: Space, codes: Ints) -> int:
    """The measure with the highest floors that hold for these codes, and for any part of them."""
    for code in codes:
        if space.palette[code] != space.palette[codes[0]]:
            return FLOOR
    return PALETTE_FLOOR


@kernel
def split(space: Space, codes: Ints, guess: int, parts: Ints, edges: Ints) -> None:
    """Sort `codes` by clue, stably: `parts[edges[clue] : edges[clue + 1]]` earn that clue.

    `edges` needs room for `CLUES + 2` numbers.
    """
    for clue in range(CLUES + 2):
        edges[clue] = 0
    for code in codes:
        edges[clue_of(space, code, guess) + 2] += 1
    for clue in range(2, CLUES + 1):
        edges[clue] += edges[clue - 1]
    for code in codes:
        after = clue_of(space, code, guess) + 1
        parts[edges[after]] = code
        edges[after] += 1


@kernel
def separator(space: Space, codes: Ints) -> int:
    """The first of `codes` that gives each of them a different clue, or -1. Nothing beats one."""
    if len(codes) <= space.findable[2]:
        for guess in codes:
            seen = 0
            for code in codes:
                clue = 1 << clue_of(space, code, guess)
                if seen & clue:
                    break
                seen |= clue
            else:
                return int(guess)
    return -1


@kernel
def fewest_clashes(space: Space, codes: Ints) -> int:
    """0 if one of `codes` is a separator, 1 if one is but for a single pair, and otherwise 2."""
    fewest = 2
    if len(codes) <= space.findable[2] + 1:
        for guess in codes:
            seen = clashes = 0
            for code in codes:
                clue = clue_of(space, code, guess)
                clashes += seen >> clue & 1
                seen |= 1 << clue
                if clashes == fewest:
                    break
            fewest = clashes
            if fewest == 0:
                break
    return fewest
