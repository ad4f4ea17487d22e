import random

import pytest

from codebreaker import Rules, score
from codebreaker.coach.opponent import learned, next_guess
from codebreaker.deduce.codes import code_space
from codebreaker.game.matches.match import STRENGTHS
from codebreaker.game.rows import Row
from codebreaker.game.variant import COLOR
from codebreaker.solver.plain import PlainSolver

RULES = Rules.parse("4x6r")
SOLVER = PlainSolver()


def rows_for(code, *guesses):
    return tuple(Row(guess, score(code, guess)) for guess in guesses)


def crack(code, strength, rng):
    guesses = []
    while code not in guesses:
        guesses.append(next_guess(SOLVER, RULES, rows_for(code, *guesses), COLOR, strength, rng))
    return guesses


def test_each_strength_needs_clearly_fewer_guesses_and_none_repeats_one():
    rng = random.Random(1)
    codes = rng.sample(list(RULES.codes()), 80)
    games = {strength: [crack(code, strength, rng) for code in codes] for strength in STRENGTHS}
    beginner, skilled, expert = (sum(map(len, own)) / len(codes) for own in games.values())
    assert beginner - 0.5 > skilled > expert + 0.3
    assert all(len(set(game)) == len(game) for own in games.values() for game in own)


def test_the_expert_plays_the_solvers_guess():
    rows = rows_for("FEFC", "AABC")
    guess = next_guess(SOLVER, RULES, rows, COLOR, "expert", random.Random())
    assert guess == SOLVER.choose(RULES, rows).guess


@pytest.mark.parametrize(
    ("strength", "guesses", "said"),
    [
        ("expert", [], ""),
        ("expert", ["AABB"], "Now I know that Amber and Blue are out. 256 codes still fit."),
        ("expert", ["AABB", "DDDD"], "Now I know that Daffodil is out. 81 codes still fit."),
        ("expert", ["AABB", "BBAA"], "That proves nothing new. 256 codes still fit."),
        ("skilled", ["AABB", "CDEF", "FFEC", "EFFC"], "Now I know the code."),
        ("beginner", ["AABB"], "Now I know that Amber and Blue are out."),
        # Together these rows put Chili in the code, but a beginner reads each by itself.
        (
            "beginner",
            ["DDDD", "AABB", "CABD"],
            "Now I know that Chili is not in position 1.",
        ),
    ],
)
def test_it_says_only_what_the_latest_row_has_added(strength, guesses, said):
    assert learned(RULES, rows_for("FEFC", *guesses), COLOR, strength) == said


def test_a_random_draw_can_reach_each_code_of_a_set():
    space = code_space(RULES)
    codes = space.giving("AAFF", score("AAAA", "AAFF"))
    drawn = [space.member_at(codes, place) for place in range(codes.bit_count())]
    assert drawn == list(space.members(codes))
