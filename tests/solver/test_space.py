import pytest

from codebreaker.solver.kernels.space import pack, space_of
from tests.solver import naive
from tests.solver.letters import VARIED, some_rules, spelled


@pytest.mark.parametrize("rules", VARIED, ids=str)
def test_the_codes_are_the_legal_ones_in_alphabetical_order(rules):
    for index in range(rules.size - 1, -1, -1 - rules.size // 1000):
        code = naive.legal(rules)[index]
        assert (spelled(rules, [index]), pack(space_of(rules), code)) == ([code], index)


@pytest.mark.parametrize("rules", some_rules("4x6r 4x8u 5x7r 6x6u 6x7u 3x3u 4x10r"), ids=str)
def test_each_guess_is_in_the_group_of_its_colors(rules):
    space, groups, expected = space_of(rules), [], {}
    for first, end in zip(space.group_start[: space.groups], space.group_start[1:], strict=False):
        groups.append([])
        for block in range(first, end):
            filled = (int(space.block_filled[block]) % 2**64).bit_count()
            groups[-1] += spelled(rules, space.block_guesses[block, :filled])
    for code in naive.legal(rules):
        expected.setdefault("".join(sorted(code)), []).append(code)
    assert groups == list(expected.values())
