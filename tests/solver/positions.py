"""Between codes as letters, which the naive twins take, and positions, which the kernels take."""

import numpy as np

from codebreaker.game.rules import Rules
from codebreaker.solver.position import Position
from codebreaker.solver.space import pack, space_of, spell


def some_rules(names):
    return [Rules.parse(name) for name in names.split()]


def position_of(rules, codes):
    return Position(space_of(rules), np.array([pack(code) for code in codes]))


def spelled(rules, codes):
    return [spell(rules, int(code)) for code in codes]
