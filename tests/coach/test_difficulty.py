from itertools import pairwise
from statistics import median

import pytest

from benchmarks.rating import rate, simulate
from codebreaker import Rules
from codebreaker.coach.puzzles.difficulty import BOARDS, TYPICAL, graded, make_near
from codebreaker.coach.puzzles.making import make
from codebreaker.game.variant import COLOR, VARIANTS


def difficulties(rules, level, count=15):
    puzzles = (make(COLOR, Rules.parse(rules), level, str(seed)) for seed in range(count))
    return [graded(puzzle, level).difficulty for puzzle in puzzles]


def near(key, rating, count=5):
    boards = [*map(Rules.parse, BOARDS[key])]
    return [make_near(VARIANTS[key], boards, rating, str(seed)) for seed in range(count)]


@pytest.mark.parametrize("level", TYPICAL)
def test_difficulty_rises_with_the_level_and_differs_within_one(level):
    found = difficulties("4x6r", level)
    assert median(found) == pytest.approx(TYPICAL[level], abs=75)
    assert len(set(found)) >= 3


def test_a_larger_board_is_harder():
    assert max(difficulties("3x5r", 2, 5)) < min(difficulties("6x8r", 2, 5))


@pytest.mark.parametrize("key", VARIANTS)
def test_a_chosen_puzzle_is_near_the_rating(key):
    for rating in range(700, 2001, 260):
        assert median(abs(each.difficulty - rating) for each in near(key, rating, 3)) <= 150


def test_a_newcomer_gets_the_usual_board_and_the_others_come_with_the_rating():
    assert {(str(each.puzzle.rules), each.level) for each in near("color", 700)} == {("4x6r", 1)}
    seen = {str(each.puzzle.rules) for at in range(500, 1600, 100) for each in near("color", at)}
    assert seen == set(BOARDS["color"])


def test_the_page_counts_a_result_with_no_difficulty_at_its_levels_typical_one():
    ended = {"status": "solved", "hints": 0, "slips": 0, "ended": "2026-01-01T00:00:00Z"}
    older = [[ended | {"level": level}] for level in TYPICAL]
    assert rate(older) == rate([[it | {"difficulty": TYPICAL[it["level"]]}] for (it,) in older])


def test_players_who_know_more_kinds_of_reason_reach_higher_ratings():
    ratings = [run[-1] for (run,) in simulate(seeds=1, puzzles=12).values()]
    assert all(higher - lower > 100 for lower, higher in pairwise(ratings)), ratings
