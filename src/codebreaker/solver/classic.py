"""The classic strategies, which look one guess ahead."""

import numba
import numpy as np
from numpy.typing import NDArray

from codebreaker.solver.desk import DESK, Desk
from codebreaker.solver.jit import INT, INTS, VOID, Ints, kernel
from codebreaker.solver.partition import CLUES, separator, split
from codebreaker.solver.shortlist import GUESS, NO_BAR, shortlist
from codebreaker.solver.space import SPACE, Space

FIRST_POSSIBLE = -1
"""Stands in for a measure, in the one strategy that has none."""

Games = NDArray[np.int32]
"""A strategy's play: `games[secret, turn]` is a guess, or -1 once that game is over."""


@kernel(VOID, SPACE, DESK, INTS, INT, numba.int32[:, ::1], INT, INTS)
def play_out(
    space: Space, desk: Desk, codes: Ints, measure: int, games: Games, turn: int, free: Ints
) -> None:
    """Play every one of `codes` to its end from `turn` on, by the lowest measure each time."""
    guess = codes[0] if measure == FIRST_POSSIBLE else separator(space, codes)
    if guess < 0:
        shortlist(space, desk, codes, measure, NO_BAR, 1, free)
        guess = free[0] & GUESS
    if desk.work > desk.budget:
        return
    for code in codes:
        games[code, turn] = guess
    edges, parts, free = free[: CLUES + 2], free[CLUES + 2 :], free[CLUES + 2 + len(codes) :]
    split(space, codes, guess, parts, edges)
    for clue in range(CLUES):
        part = parts[edges[clue] : edges[clue + 1]]
        if len(part) > 1:
            play_out(space, desk, part, measure, games, turn + 1, free)
        elif len(part) == 1 and part[0] != guess:
            games[part[0], turn + 1] = part[0]
