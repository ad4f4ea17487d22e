"""Ways to judge a guess by the sizes of the parts that it leaves. Lower is better.

A measure is a table with a weight for each size of part. A guess measures the sum of its parts'
weights (under `MINIMAX`, the largest), leaving out the part that wins. Every table is convex, so
an even split is never worse than an uneven one: the kernels' bounds rest on that.
"""

import math

import numpy as np

from codebreaker.game.rules import Rules
from codebreaker.solver.jit import Ints

MINIMAX, ENTROPY, EXPECTED_SIZE, MOST_PARTS, FLOOR, ESTIMATE = MEASURES = range(6)

MEASURE_BITS = 43
"""Every measure of every guess is below 2 to this power."""

ESTIMATE_UNIT = 1 << 16
"""What `ESTIMATE` counts for one guess."""


def weights(rules: Rules) -> Ints:
    """One row for each measure, one column for each size from 0 to one past `rules.size`."""
    sizes = np.arange(rules.size + 2)
    spare = np.maximum(sizes - 1, 0)
    tables = {
        MINIMAX: spare,
        ENTROPY: sizes * _logarithms(len(sizes)),
        EXPECTED_SIZE: sizes * spare,
        MOST_PARTS: spare,
        FLOOR: _floors(rules, sizes),
        ESTIMATE: _estimates(rules, sizes),
    }
    return np.stack([tables[measure] for measure in MEASURES])


def _logarithms(count: int) -> Ints:
    """Fixed-point logarithms, summed over prime factors so that equal entropies tie exactly."""
    unit = 1 << (MEASURE_BITS - (count * count.bit_length()).bit_length())
    factor = np.arange(count)
    for divisor in range(math.isqrt(count), 1, -1):
        factor[divisor * divisor :: divisor] = divisor
    logs: Ints = np.rint(np.log2(np.maximum(factor, 1)) * unit).astype(np.int64)
    for bits in range(2, count.bit_length()):
        numbers = np.arange(1 << bits, min(2 << bits, count))
        logs[numbers] += logs[numbers // factor[numbers]]
    return logs


def _floors(rules: Rules, sizes: Ints) -> Ints:
    """The total if every guess could win and could also earn every other clue."""
    least = 0 if rules.repeats else max(0, 2 * rules.positions - rules.colors)
    branches = sum(shared + 1 for shared in range(least, rules.positions + 1)) - 2
    floors, found = np.zeros_like(sizes), 0
    while found < rules.size + 1:
        floors += np.maximum(sizes - found, 0)
        found = found * branches + 1
    return floors


def _estimates(rules: Rules, sizes: Ints) -> Ints:
    """The total that good play typically needs: two guesses a code, and more as the part grows."""
    slope, knee = {4: (0.48, 8), 5: (0.44, 12), 6: (0.42, 18)}[rules.positions]
    extra = slope * sizes * np.log((np.maximum(sizes, 2) + knee) / (2 + knee))
    totals = np.maximum(2 * sizes - 1, 0) + extra
    return np.asarray(np.rint(totals * ESTIMATE_UNIT), np.int64)
