"""The classic strategies, which look one guess ahead."""

from codebreaker.solver.kernels.jit import Table, kernel
from codebreaker.solver.kernels.keys import NO_BAR, guess_of
from codebreaker.solver.kernels.partition import CLUES, separator, split
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.shortlist import shortlist
from codebreaker.solver.kernels.space import Space
from codebreaker.solver.kernels.workspace import Workspace, is_spent

FIRST_POSSIBLE = -1
"""Stands in for a measure, in the one strategy that has none."""

Games = Table
"""A strategy's play: `games[secret, turn]` is a guess, or -1 once that game is over."""


@kernel
def play_out(
    space: Space,
    workspace: Workspace,
    codes: Ints,
    measure: int,
    games: Games,
    turn: int,
    free: Ints,
) -> None:
    """Play every one of `codes` to its end from `turn` on, by the lowest measure each time."""
    guess = codes[0] if measure == FIRST_POSSIBLE else separator(space, codes)
    if guess < 0:
        shortlist(space, workspace, codes, measure, NO_BAR, 1, free)
        guess = guess_of(free[0])
    if is_spent(workspace):
        return
    for code in codes:
        games[code, turn] = guess
    edges, parts, free = free[: CLUES + 2], free[CLUES + 2 :], free[CLUES + 2 + len(codes) :]
    split(space, codes, guess, parts, edges)
    for clue in range(CLUES):
        part = parts[edges[clue] : edges[clue + 1]]
        if len(part) > 1:
            play_out(space, workspace, part, measure, games, turn + 1, free)
        elif len(part) == 1 and part[0] != guess:
            games[part[0], turn + 1] = part[0]
