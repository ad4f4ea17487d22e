"""The loop that solver times are divided by, so that they compare across machines.

It scores 2^30 pairs of 5x8r codes one at a time: two ANDs, two popcounts and one increment each.
"""

import time

import numba
import numpy as np

from codebreaker.game.rules import Rules
from codebreaker.solver.kernels.jit import popcount


@numba.njit
def _score_every_pair(pegs, palettes, counts):
    for guess in range(len(pegs)):
        guess_pegs, guess_palette = pegs[guess], palettes[guess]
        for secret in range(len(pegs)):
            exact = popcount(guess_pegs & pegs[secret])
            shared = popcount(guess_palette & palettes[secret])
            counts[exact * 8 + shared] += 1


def baseline() -> float:
    """The seconds that the loop takes now."""
    codes = [[ord(peg) - ord("A") for peg in code] for code in Rules.parse("5x8r").codes()]
    pegs = np.array([sum(1 << 8 * at + peg for at, peg in enumerate(code)) for code in codes])
    palettes = np.array(
        [sum((1 << code.count(peg)) - 1 << 8 * peg for peg in set(code)) for code in codes]
    )
    counts = np.zeros(64, np.int64)
    _score_every_pair(pegs[:1], palettes[:1], counts)
    began = time.perf_counter()
    _score_every_pair(pegs, palettes, counts)
    return time.perf_counter() - began


if __name__ == "__main__":
    print(f"{baseline():.3f} s")
