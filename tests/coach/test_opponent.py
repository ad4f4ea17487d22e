import random
from functools import partial

import pytest

from codebreaker import Rules, score
from codebreaker.coach.hints.telling import Line
from codebreaker.coach.opponent import learned, next_guess
from codebreaker.game.codes import code_space
from codebreaker.game.matches.match import STRENGTHS
from codebreaker.game.rows import Row
from codebreaker.game.variant import COLOR
from codebreaker.solver.plain import PlainSolver
from tests.coach.reader import Reader, numbers
from tests.coach.review_reader import check
from tests.deduce.brute import every_fact, holds, random_positions, spelled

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
        ("expert", ["AABB"], "Now I know more. Amber and Blue are out. 256 codes still fit."),
        ("expert", ["AABB", "DDDD"], "Now I know more. Daffodil is out. 81 codes still fit."),
        ("expert", ["AABB", "BBAA"], "That proves nothing new. 256 codes still fit."),
        ("skilled", ["AABB", "CDEF", "FFEC", "EFFC"], "Now I know the code."),
        ("beginner", ["AABB"], "Now I know more. Amber and Blue are out."),
        # Together these rows put Chili in the code, but a beginner reads each by itself.
        (
            "beginner",
            ["DDDD", "AABB", "CABD"],
            "Now I know more. Chili is not in position 1.",
        ),
    ],
)
def test_it_says_only_what_the_latest_row_has_added(strength, guesses, said):
    assert learned(RULES, rows_for("FEFC", *guesses), COLOR, strength) == said


def test_a_row_that_settles_no_fact_still_counts_for_the_codes_that_it_rules_out():
    said = learned(RULES, rows_for("ACAD", "AABB"), COLOR, "skilled")
    assert said == "That rules out 1,088 codes. 208 codes still fit."


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("name", ["4x6r", "4x6u", "4x10u"])
def test_what_it_says_it_learned_is_true_and_new(name, strength):
    rules = Rules.parse(name)
    for brute in random_positions(rules, "learned", effort=4):
        check(learned(rules, brute.rows, COLOR, strength), claims(brute, strength))


def claims(brute, strength):
    left, total = len(brute.codes), sum(brute.rows[-1].clue)
    fallen = len(brute.fitting(brute.numbers[:-1])) - left
    return {
        r"Now I know the code\.": lambda: left == 1,
        r"Now I know more\. (\D.*?\.)(?= \d+ codes|$)": partial(is_proven, brute, strength),
        r"That proves nothing new\.": lambda: not fallen,
        r"That rules out (\d+) codes?\.": lambda said: int(said) == fallen,
        r"(\d+) codes still fit\.": lambda said: int(said) == left,
        r"So the code has (\d) of those pegs\.": lambda said: int(said) == total,
        r"I will try a code that fits rows? ([^.]+)\.": partial(next_guess_fits, brute),
    }


def is_proven(brute, strength, said):
    """By all the rows, and not before the latest. A beginner may be slow to see a fact."""

    def read(codes):
        proven = [fact for fact in every_fact(brute.rules) if holds(codes, fact).all()]
        Reader(brute.rules, COLOR, brute.rows, Line(said, premises=proven)).check()

    read(brute.codes)
    if strength != "beginner":
        with pytest.raises(AssertionError):
            read(brute.fitting(brute.numbers[:-1]))
    return True


def next_guess_fits(brute, rows):
    guess = next_guess(SOLVER, brute.rules, brute.rows, COLOR, "beginner", random.Random(0))
    return guess in spelled(brute.fitting(numbers(rows)))


def test_a_random_draw_can_reach_each_code_of_a_set():
    space = code_space(RULES)
    codes = space.giving("AAFF", score("AAAA", "AAFF"))
    drawn = [space.member_at(codes, place) for place in range(codes.bit_count())]
    assert drawn == list(space.members(codes))
