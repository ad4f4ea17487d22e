"""Between codes as letters, which the naive twins take, and as the kernels take them."""

import numpy as np

from codebreaker.game.rules import Rules
from codebreaker.solver.kernels.drivers.remaining import Remaining
from codebreaker.solver.kernels.space import pack, space_of, spell


def some_rules(names):
    return [Rules.parse(name) for name in names.split()]


def remaining_of(rules, codes):
    return Remaining(rules, space_of(rules), np.array([pack(code) for code in codes]))


def spelled(rules, codes):
    return [spell(rules, int(code)) for code in codes]
