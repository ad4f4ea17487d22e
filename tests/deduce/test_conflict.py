import random

import pytest

from codebreaker import Rules
from codebreaker.deduce.conflict import find_conflict, find_suspects
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.rules import CLASSIC_RULES
from tests.deduce.brute import Brute, board, part_sizes, random_rows


def miscounted(rules, rng):
    """A position that no code fits, because some rows were scored against another secret."""
    while True:
        rows = random_rows(rules, rng, 4)[1] + random_rows(rules, rng, rng.randint(1, 2))[1]
        rng.shuffle(rows)
        if len((brute := Brute(rules, rows)).codes) == 0:
            return brute


@pytest.mark.parametrize("rules", CLASSIC_RULES, ids=str)
def test_suspects_and_conflicts_equal_brute_force(rules):
    rng = random.Random(str(rules))
    for _ in range(6 if rules.size < 10_000 else 1):
        brute = miscounted(rules, rng)
        evidence = Evidence(rules, brute.rows)
        expected = {
            number: set(part_sizes(codes, brute.rows[number - 1].guess))
            for number in brute.numbers
            if len(codes := brute.fitting(set(brute.numbers) - {number}))
        }
        assert {row: set(clues) for row, clues in find_suspects(evidence)} == expected
        conflict = find_conflict(evidence)
        assert len(brute.fitting(conflict)) == 0
        assert all(len(codes) for codes in brute.choices(len(conflict) - 1))


def test_the_likeliest_slip_is_offered_first():
    rows = board("AABB 0 0", "ABCD 3 0")
    suspects = dict(find_suspects(Evidence(Rules.parse("4x6r"), rows)))
    assert suspects[2][0] == (2, 0)
