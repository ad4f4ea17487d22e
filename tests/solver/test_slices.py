"""The sieve on its own. The rest of `slices` is checked guess by guess in `test_shortlist`."""

from random import Random

import numba
import pytest

from codebreaker.game.rules import ALL_RULES
from codebreaker.solver.desk import new_desk
from codebreaker.solver.slices import share, sieve, slice_codes
from tests.solver import naive
from tests.solver.positions import position_of, spelled


@numba.njit
def sieve_group(space, desk, codes, group, parts):
    slice_codes(space, desk, codes)
    share(desk, space.group_palette[group])
    block = space.group_start[group]
    return sieve(space, desk, codes, block, parts) & space.block_filled[block]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_sieve_keeps_the_guesses_with_enough_parts(rules):
    random, desk = Random(3), new_desk()
    for size in (3, 10, 30, 64):
        codes = naive.sample(rules, random, size)
        position = position_of(rules, codes)
        space = position.space
        group = random.randrange(space.groups)
        block = space.group_start[group]
        counts = {
            bit: len(naive.parts(codes, guess))
            for bit, guess in enumerate(spelled(rules, space.block_guesses[block]))
            if space.block_filled[block] >> bit & 1 and guess not in codes
        }
        for parts in range(1, 29):
            kept = sieve_group(space, desk, position.codes, group, parts)
            assert {bit for bit in counts if kept >> bit & 1} == {
                bit for bit, count in counts.items() if count >= parts
            }
