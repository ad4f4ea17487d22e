from random import Random

import numba
import pytest

from codebreaker.game.rules import ALL_RULES
from codebreaker.solver.desk import new_desk
from codebreaker.solver.partition import separator, share, sieve, slice_codes
from codebreaker.solver.space import pack
from tests.solver import naive
from tests.solver.positions import position_of, spelled


def sample(rules, random, size):
    return sorted(random.sample(naive.legal(rules), size))


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_parts_are_those_of_the_naive_scorer(rules):
    random = Random(1)
    codes = sample(rules, random, 300)
    for guess in [codes[0], *sample(rules, random, 5)]:
        parts = position_of(rules, codes).parts(pack(guess))
        found = {clue: spelled(rules, part.codes) for clue, part in parts.items()}
        assert found == naive.parts(codes, guess)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_separator_is_the_first_code_that_tells_all_apart(rules):
    random = Random(2)
    for size in range(1, 30):
        codes = sample(rules, random, size)
        position = position_of(rules, codes)
        perfect = (pack(code) for code in codes if len(naive.parts(codes, code)) == size)
        assert separator(position.space, position.codes) == next(perfect, -1)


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
        codes = sample(rules, random, size)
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
