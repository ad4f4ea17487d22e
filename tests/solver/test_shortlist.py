from random import Random

import numpy as np
import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.kernels import measures
from codebreaker.solver.kernels.keys import IMPOSSIBLE, NO_BAR, guess_of, measure_of, new_key
from codebreaker.solver.kernels.shortlist import ALL, shortlist
from codebreaker.solver.kernels.workspace import new_workspace
from tests.solver import naive
from tests.solver.letters import remaining_of, spelled
from tests.sweep import sweep

RULES = sweep("4x6r 4x8r 4x7u 5x6r 5x8u 6x6u 6x7u 3x10r 4x10u", "4x6r 4x7u 6x6u 3x10r")


def listed(rules, codes, measure, bar=NO_BAR, keep=ALL):
    remaining, workspace = remaining_of(rules, codes), new_workspace()
    count = shortlist(
        remaining.space, workspace, remaining.codes, measure, bar, keep, workspace.stack
    )
    return workspace.stack[:count].tolist()


def naive_keys(rules, codes, measure):
    table = measures.weights(rules)[measure]
    weights = table[naive.part_sizes(rules, codes)]
    possible = np.isin(naive.legal(rules), codes)
    value = weights.max(axis=1) if measure == measures.MINIMAX else weights.sum(axis=1)
    guesses = np.arange(rules.size)
    return new_key(value - possible * table[1], ~possible * IMPOSSIBLE | guesses).tolist()


def firsts(keys):
    """The lowest key of each measure, in order."""
    return sorted({measure_of(key): key for key in sorted(keys, reverse=True)}.values())


@pytest.mark.parametrize("measure", measures.MEASURES)
@pytest.mark.parametrize("rules", RULES, ids=str)
def test_with_no_symmetry_every_guess_under_the_bar_is_listed(rules, measure):
    random = Random(measure)
    for size in (20, 64, 65, 150):
        codes = naive.sample(rules, random, size)
        keys = sorted(naive_keys(rules, codes, measure))
        assert sorted(listed(rules, codes, measure)) == keys
        assert sorted(listed(rules, codes, measure, bar=keys[40])) == keys[:40]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_symmetry_loses_no_measure_and_keeps_the_first_guess_of_each(rules):
    random = Random(4)
    for most in (8, 20, 60, 200, 700):
        codes = naive.fitting(rules, naive.random_rows(rules, random, most))
        keys = naive_keys(rules, codes, measures.ENTROPY)
        assert firsts(listed(rules, codes, measures.ENTROPY)) == firsts(keys)
        assert listed(rules, codes, measures.ENTROPY, keep=5) == firsts(keys)[:5]


@pytest.mark.parametrize(
    ("name", "openings"),
    [
        ("4x6r", "AAAA AAAB AABB AABC ABCD"),
        ("5x8r", "AAAAA AAAAB AAABB AAABC AABBC AABCD ABCDE"),
        ("6x8u", "ABCDEF"),
        ("3x10r", "AAA AAB ABC"),
    ],
)
def test_only_the_different_openings_are_tried(name, openings):
    rules = Rules.parse(name)
    keys = listed(rules, naive.legal(rules), measures.MOST_PARTS)
    assert spelled(rules, map(guess_of, keys)) == openings.split()


@pytest.mark.parametrize(("name", "clue"), [("6x7u", (1, 5)), ("6x6u", (1, 5)), ("5x6u", (1, 4))])
def test_symmetry_is_found_even_if_every_color_is_as_common_in_every_place(name, clue):
    rules = Rules.parse(name)
    codes = naive.fitting(rules, [(rules.code_at(0), clue)])
    keys = listed(rules, codes, measures.ENTROPY)
    assert len(keys) <= 30
    assert firsts(keys) == firsts(naive_keys(rules, codes, measures.ENTROPY))
