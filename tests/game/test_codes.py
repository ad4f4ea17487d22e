import json
import random
from pathlib import Path

import pytest

from codebreaker import Rules, score
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.rows import read_rows
from codebreaker.game.rules import CLASSIC_RULES
from tests.deduce.brute import all_codes, clues, part_sizes, random_code, random_positions, spelled

VECTORS = json.loads((Path(__file__).parents[1] / "data" / "vectors.json").read_text("utf-8"))


@pytest.mark.parametrize("case", VECTORS["remaining"], ids=lambda case: case["rules"])
def test_counts_match_the_reference_cases(case):
    rules = Rules.parse(case["rules"])
    assert Evidence(rules, read_rows(rules, case["rows"])).remaining == case["count"]


def test_the_naive_twin_scores_as_the_game_does():
    rules = Rules.parse("4x6r")
    for guess in ("AAAA", "AABC", "FEDC"):
        expected = [score(code, guess) for code in rules.codes()]
        assert list(zip(*clues(all_codes(rules), guess), strict=True)) == expected


@pytest.mark.parametrize("rules", CLASSIC_RULES, ids=str)
def test_the_codes_that_fit_and_their_parts_equal_brute_force(rules):
    rng = random.Random(1)
    assert Evidence(rules, ()).remaining == rules.size
    for brute in random_positions(rules, "codes"):
        evidence = Evidence(rules, brute.rows)
        assert evidence.remaining == len(brute.codes)
        assert list(evidence.space.members(evidence.codes)) == spelled(brute.codes)
        guess = random_code(rules, rng)
        assert evidence.outcomes(guess) == part_sizes(brute.codes, guess)
