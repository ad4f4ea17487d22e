"""Between codes as letters, which the naive twins take, and as the kernels take them."""

import numpy as np

from codebreaker.game.rules import CLASSIC_RULES, Rules
from codebreaker.solver.kernels.drivers.remaining import Remaining
from codebreaker.solver.kernels.space import pack, space_of, spell


def some_rules(names):
    return [Rules.parse(name) for name in names.split()]


EDGES = some_rules("3x3r 3x3u 3x10r 3x10u 4x4u 4x10u 5x10r 6x3r 6x9u")
"""The fewest and the most of positions, colors, codes and palettes."""

VARIED = [*CLASSIC_RULES, *EDGES]


def remaining_of(rules, codes):
    return Remaining(rules, space_of(rules), packed(rules, codes))


def packed(rules, codes):
    return np.array([pack(space_of(rules), code) for code in codes])


def spelled(rules, codes):
    return [spell(space_of(rules), int(code)) for code in codes]
