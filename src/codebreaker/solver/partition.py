"""The partition of the remaining codes by the clue that a guess would earn, one code at a time.

A clue is numbered `shared * (shared + 1) / 2 + exact`, where shared is exact + misplaced.
"""

from codebreaker.game.clue import Clue
from codebreaker.solver.jit import INT, INTS, VOID, Ints, kernel, popcount, step
from codebreaker.solver.space import PLACES, SPACE, Space

CLUES = 28
NUMBERED_CLUES = tuple(
    Clue(exact, shared - exact) for shared in range(PLACES + 1) for exact in range(shared + 1)
)


@step
def clue_of(space: Space, code: int, guess: int) -> int:
    """Two popcounts: of the pegs that differ, and of the unary color counts that overlap."""
    unlike = code ^ guess
    exact: int = space.positions - popcount((unlike | unlike >> 1 | unlike >> 2) & 0o111111)
    shared = popcount(space.palette[code] & space.palette[guess])
    return (shared * (shared + 1) >> 1) + exact


@kernel(VOID, SPACE, INTS, INT, INTS, INTS)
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


@kernel(INT, SPACE, INTS)
def separator(space: Space, codes: Ints) -> int:
    """The first of `codes` that gives each of them a different clue, or -1. Nothing beats one."""
    if len(codes) < CLUES:
        for guess in codes:
            seen = 0
            for code in codes:
                clue = 1 << clue_of(space, code, guess)
                if seen & clue:
                    break
                seen |= clue
            else:
                return guess  # type: ignore[no-any-return]
    return -1
