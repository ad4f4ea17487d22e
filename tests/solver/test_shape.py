import itertools
from random import Random

import numpy as np
import pytest

from codebreaker.game.variant import LETTERS
from codebreaker.solver.kernels.shape import respell
from codebreaker.solver.kernels.workspace import new_workspace
from tests.solver import naive
from tests.solver.letters import remaining_of, some_rules


def shape(rules, codes):
    remaining = remaining_of(rules, codes)
    pegs = np.empty_like(remaining.codes)
    respell(remaining.space, new_workspace(), remaining.codes, pegs)
    return ["".join(LETTERS[int(peg)] for peg in f"{code:0{rules.positions}x}") for code in pegs]


def is_respelling(rules, codes, others):
    """Whether one order of the positions and one renaming turn each code into its fellow."""
    for order in itertools.permutations(range(rules.positions)):
        moved = "".join(code[at] for code in codes for at in order)
        names = set(zip(moved, "".join(others), strict=True))
        if len(names) == len(set(moved)) == len(set("".join(others))):
            return True
    return False


@pytest.mark.parametrize("rules", some_rules("5x6r 6x7u 4x10r 3x3u 5x8u"), ids=str)
def test_a_shape_is_a_true_respelling_and_respelled_codes_mostly_share_it(rules):
    random, shared = Random(8), 0
    for most in (5, 20, 60, 200, 400) * 2:
        codes = naive.fitting(rules, naive.random_rows(rules, random, most))
        order = random.sample(range(rules.positions), rules.positions)
        names = dict(zip(rules.letters, random.sample(rules.letters, rules.colors), strict=True))
        others = sorted("".join(names[code[at]] for at in order) for code in codes)
        assert is_respelling(rules, codes, shape(rules, codes))
        assert set(shape(rules, codes)) <= set(naive.legal(rules))
        shared += sorted(shape(rules, codes)) == sorted(shape(rules, others))
    assert shared >= 8
