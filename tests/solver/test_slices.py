"""The sieve on its own. The rest of `slices` is checked guess by guess in `test_shortlist`."""

from random import Random

import numba
import pytest

from codebreaker.solver.kernels.slices import count_common, sieve, slice_codes
from codebreaker.solver.kernels.workspace import new_workspace
from tests.solver import naive
from tests.solver.letters import VARIED, remaining_of, spelled
from tests.sweep import sweep


@numba.njit
def sieve_group(space, workspace, codes, group, parts):
    slice_codes(space, workspace, codes)
    count_common(workspace, space.group_palette[group])
    block = space.group_start[group]
    return sieve(space, workspace, codes, block, parts) & space.block_filled[block]


@pytest.mark.parametrize("rules", sweep(VARIED), ids=str)
def test_the_sieve_keeps_the_guesses_with_enough_parts(rules):
    random, workspace = Random(3), new_workspace()
    for size in (3, 10, 30, 64):
        codes = naive.sample(rules, random, size)
        remaining = remaining_of(rules, codes)
        space = remaining.space
        group = random.randrange(space.groups)
        block = space.group_start[group]
        counts = {
            bit: len(naive.parts(codes, guess))
            for bit, guess in enumerate(spelled(rules, space.block_guesses[block]))
            if space.block_filled[block] >> bit & 1 and guess not in codes
        }
        for parts in range(1, 29):
            kept = sieve_group(space, workspace, remaining.codes, group, parts)
            assert {bit for bit in counts if kept >> bit & 1} == {
                bit for bit, count in counts.items() if count >= parts
            }
