"""Ways to judge a guess by the sizes of the parts that it leaves. Lower is better.

A measure is a table with a weight for each size of part. A guess measures the sum of its parts'
weights (under `MINIMAX`, the largest), leaving out the part that wins. Every table is convex, so
an even split is never worse than an uneven one: the kernels' bounds rest on that.
"""

import math

import numpy as np

from codebreaker.game.rules import COLORS, Rules
from codebreaker.solver.kernels.record import Ints

MINIMAX, ENTROPY, EXPECTED_SIZE, MOST_PARTS, FLOOR, PALETTE_FLOOR, ESTIMATE = MEASURES = range(7)

MEASURE_BITS = 43
"""Every measure of every guess is below 2 to this power."""

ESTIMATE_UNIT = 1 << 16
"""What `ESTIMATE` counts for one guess."""

# How fast the mean number of guesses grows with the logarithm of a part's size, fitted to the play
# of `best`. By positions and repeats, and then by colors from the fewest that are legal.
_SLOPES = {
    (3, True): (0.658, 0.679, 0.668, 0.667, 0.68, 0.692, 0.712, 0.732),
    (4, True): (0.518, 0.497, 0.489, 0.499, 0.505, 0.514, 0.521, 0.53),
    (5, True): (0.447, 0.418, 0.417, 0.421, 0.428, 0.436, 0.447, 0.451),
    (6, True): (0.397, 0.38, 0.381, 0.383, 0.388, 0.393),
    (3, False): (2.317, 1.0, 0.728, 0.689, 0.683, 0.689, 0.702, 0.722),
    (4, False): (1.56, 0.78, 0.589, 0.548, 0.536, 0.53, 0.532),
    (5, False): (1.035, 0.674, 0.539, 0.494, 0.479, 0.47),
    (6, False): (0.84, 0.626, 0.521, 0.477, 0.458),
}


def weights(rules: Rules) -> Ints:
    """One row for each measure, one column for each size from 0 to one past `rules.size`."""
    sizes = np.arange(rules.size + 2)
    spare = np.maximum(sizes - 1, 0)
    tables = {
        MINIMAX: spare,
        ENTROPY: _entropies(sizes),
        EXPECTED_SIZE: sizes * spare,
        MOST_PARTS: spare,
        FLOOR: _floors(findable(rules), sizes),
        PALETTE_FLOOR: _floors(_findable_in_a_palette(rules), sizes),
        ESTIMATE: _estimates(rules, sizes),
    }
    return np.stack([tables[measure] for measure in MEASURES])


def _entropies(sizes: Ints) -> Ints:
    """n log n in fixed point, since floating-point ties fall differently between machines."""
    unit = 1 << (MEASURE_BITS - (len(sizes) * len(sizes).bit_length()).bit_length())
    entropies = np.asarray(np.rint(sizes * np.log2(np.maximum(sizes, 1)) * unit), np.int64)
    # Different small parts can have equal entropy: one of 6, or two of 3 and three of 2. Summing
    # logarithms over prime factors makes them tie exactly.
    logs = [0, 0]
    for size in range(2, min(len(sizes), 256)):
        factor = next(factor for factor in range(2, size + 1) if size % factor == 0)
        logs.append(round(math.log2(factor) * unit) + logs[size // factor])
        entropies[size] = size * logs[size]
    return entropies


def findable(rules: Rules) -> list[int]:
    """Item n is the most codes that n guesses can find, and the last is more than there are.

    That is if every guess could win, and could also earn every other clue.
    """
    least = 0 if rules.repeats else max(0, 2 * rules.positions - rules.colors)
    branches = sum(common + 1 for common in range(least, rules.positions + 1)) - 2
    found = [0]
    while found[-1] <= rules.size:
        found.append(found[-1] * branches + 1)
    return found


def _findable_in_a_palette(rules: Rules) -> list[int]:
    """The same for codes of one palette, whose clues differ only in their exact pegs.

    With n positions, a guess of that palette can win or leave n - 1 parts. Any other has under n
    pegs in common with them, so it cannot win, and leaves at most n parts.
    """
    found = [0, 1]
    while found[-1] <= rules.size:
        found.append(found[-1] * rules.positions)
    return found


def _floors(findable: list[int], sizes: Ints) -> Ints:
    """The total if each guess found as many codes as any could."""
    floors = np.zeros_like(sizes)
    for found in findable:
        floors += np.maximum(sizes - found, 0)
    return floors


def _estimates(rules: Rules, sizes: Ints) -> Ints:
    """The total that good play typically needs: two guesses a code, and more as the part grows."""
    fewest = min(COLORS) if rules.repeats else rules.positions
    slope = _SLOPES[rules.positions, rules.repeats][rules.colors - fewest]
    extra = slope * sizes * np.log((np.maximum(sizes, 2) + 10) / 12)
    totals = np.maximum(2 * sizes - 1, 0) + extra
    # Rounding the steps, not the totals, keeps the table convex.
    return np.cumsum(np.rint(np.diff(totals, prepend=0) * ESTIMATE_UNIT), dtype=np.int64)
