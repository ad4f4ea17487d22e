import numpy as np
import pytest

from codebreaker.game.rules import LEGAL_RULES, Rules
from codebreaker.solver.kernels.measures import ENTROPY, FLOOR, MEASURE_BITS, weights


@pytest.mark.parametrize("rules", LEGAL_RULES, ids=str)
def test_every_measure_favors_even_splits_and_fits_in_a_key(rules):
    table = weights(rules)
    assert (table[:, 0] == 0).all()
    assert np.diff(table, n=2).min() >= 0
    assert table.max() < 2**MEASURE_BITS


def test_equal_entropies_tie_exactly():
    entropy = weights(Rules.parse("5x8r"))[ENTROPY]
    assert entropy[4] == 4 * entropy[2]
    assert entropy[6] == 2 * entropy[3] + 3 * entropy[2]
    assert entropy[1000] / entropy[2] == pytest.approx(500 * np.log2(1000))


def test_the_floor_finds_one_code_at_once_and_one_for_each_other_clue_next():
    floor = weights(Rules.parse("4x6r"))[FLOOR]
    assert floor[[1, 2, 14, 15]].tolist() == [1, 3, 1 + 13 * 2, 1 + 13 * 2 + 3]
    assert floor[184] == 1 + 13 * 2 + 169 * 3 + 4
