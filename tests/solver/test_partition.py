from random import Random

import pytest

from codebreaker.solver.kernels.partition import fewest_clashes, separator
from codebreaker.solver.kernels.space import pack
from tests.solver import naive
from tests.solver.letters import VARIED, remaining_of, spelled
from tests.sweep import sweep


@pytest.mark.parametrize("rules", sweep(VARIED), ids=str)
def test_parts_are_those_of_the_naive_scorer(rules):
    random = Random(1)
    codes = naive.sample(rules, random, 300)
    for guess in [codes[0], *naive.sample(rules, random, 5)]:
        parts = remaining_of(rules, codes).parts(guess)
        found = {clue: spelled(rules, part.codes) for clue, part in parts.items()}
        assert found == naive.parts(codes, guess)


@pytest.mark.parametrize("rules", sweep(VARIED), ids=str)
def test_the_separator_is_the_first_code_that_tells_all_apart(rules):
    random = Random(2)
    for size in range(1, 30):
        codes = naive.sample(rules, random, size)
        remaining = remaining_of(rules, codes)
        perfect = (
            pack(remaining.space, code)
            for code in codes
            if len(naive.parts(codes, code)) == len(codes)
        )
        assert separator(remaining.space, remaining.codes) == next(perfect, -1)


@pytest.mark.parametrize("rules", sweep(VARIED), ids=str)
def test_a_code_that_tells_all_apart_but_for_one_pair_is_noticed(rules):
    random = Random(3)
    for size in range(1, 30):
        codes = naive.sample(rules, random, size)
        remaining = remaining_of(rules, codes)
        clashes = min(len(codes) - len(naive.parts(codes, code)) for code in codes)
        assert fewest_clashes(remaining.space, remaining.codes) == min(clashes, 2)
