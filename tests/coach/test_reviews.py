import pickle
import random
from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest

from codebreaker import Clue, InputError, Rules, score
from codebreaker.coach import review, suggest
from codebreaker.coach.reviews.commentary import headline
from codebreaker.coach.reviews.grades import grade_of, luck_of
from codebreaker.game.clue import compare
from codebreaker.game.rules import CLASSIC_RULES
from tests.coach.review_reader import check_comment, check_tip
from tests.deduce.brute import Brute, part_sizes, random_rows, spelled
from tests.sweep import sweep, thorough

CLASSIC, UNIQUE = Rules.parse("4x6r"), Rules.parse("4x6u")
clue_of = cache(compare)


def parts(codes, guess):
    """The codes left by each clue but the winning one."""
    by_clue = defaultdict(list)
    for code in codes:
        if code != guess:
            by_clue[clue_of(code, guess)].append(code)
    return frozenset(map(tuple, by_clue.values()))


def total_after(rules, codes, split):
    return len(codes) + sum(least_total(rules, part) for part in split)


@cache
def least_total(rules, codes):
    """The fewest guesses summed over `codes`, by trying every legal guess."""
    if len(codes) <= 2:
        return 2 * len(codes) - 1
    splits = {parts(codes, guess) for guess in rules.codes()} - {frozenset([codes])}
    return min(total_after(rules, codes, split) for split in splits)


@pytest.mark.parametrize("name", ["4x6r", "4x6u", thorough("4x7u"), thorough("5x6u")])
def test_costs_equal_a_naive_exhaustive_search(name):
    rules, rng, checked = Rules.parse(name), random.Random(name), 0
    while checked < 8:
        secret, rows = random_rows(rules, rng, 5)
        for move in review(rules, secret, [row.guess for row in rows]).moves:
            if 2 <= move.before <= 8:
                least = least_total(rules, move.codes)
                played = total_after(rules, move.codes, parts(move.codes, move.guess))
                assert move.proven
                assert move.cost == pytest.approx((played - least) / move.before)
                assert total_after(rules, move.codes, parts(move.codes, move.best)) == least
                checked += 1


@pytest.mark.parametrize("rules", sweep(CLASSIC_RULES, "4x6r 4x6u 5x7r 5x8u 6x7u"), ids=str)
def test_a_review_agrees_with_brute_force(rules):
    rng = random.Random(f"review {rules}")
    for _ in range(6 if rules in (CLASSIC, UNIQUE) else 1):
        secret, rows = random_rows(rules, rng, 5)
        result = review(rules, secret, [*(row.guess for row in rows), secret])
        assert [(move.guess, move.clue) for move in result.moves[:-1]] == rows
        for index, move in enumerate(result.moves):
            brute = Brute(rules, rows[:index])
            assert move.before == len(brute.codes)
            assert move.after == part_sizes(brute.codes, move.guess)[move.clue]
            assert list(move.codes) == (spelled(brute.codes) if move.before <= 12 else [])
            assert 0 <= move.cost <= 1
            assert move.proven or rules not in (CLASSIC, UNIQUE)
            check_comment(brute, move)
        check_tip(rules, result)
        costs = sum(move.cost for move in result.moves)
        assert result.choices == pytest.approx(costs)
        assert result.par + result.choices + result.luck == pytest.approx(len(result.moves))
        assert result.accuracy == pytest.approx(result.par / (result.par + costs))
        assert result.proven <= all(move.proven for move in result.moves)
        assert result.proven or rules not in (CLASSIC, UNIQUE)
        assert result.coach_rows[-1].guess == secret
        assert len(result.coach_rows) <= 9
        assert all(score(secret, guess) == clue for guess, clue in result.coach_rows)


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [("4x6r", "AABB", "CCDD"), ("4x6r", "ABCA", "FFDE"), ("5x8r", "AABBC", "HGDGH")],
)
def test_equally_good_guesses_get_equal_grades(name, one, other):
    rules = Rules.parse(name)
    first, second = (review(rules, rules.code_at(7), [guess]).moves[0] for guess in (one, other))
    assert (first.grade, first.cost) == (second.grade, pytest.approx(second.cost))


def test_only_the_clue_and_its_luck_depend_on_the_secret():
    hit, miss = (review(CLASSIC, secret, ["AABB"]).moves[0] for secret in ("AABB", "CDEF"))
    assert (hit.luck, miss.luck) == ("lucky", "neutral")
    assert replace(hit, clue=miss.clue, after=miss.after, luck=miss.luck) == miss


def test_a_guess_that_cannot_be_the_code_can_still_be_the_best():
    guesses = ["AAAB", "AAAA"]
    test = suggest(CLASSIC, [(guess, score("AAAF", guess)) for guess in guesses]).guess
    move = review(CLASSIC, "AAAF", [*guesses, test]).moves[-1]
    assert move.grade == "best"
    assert "ruled this out as the code" in move.comment
    assert "no mistake" in move.comment


def test_a_repeated_guess_costs_exactly_one():
    move = review(Rules.parse("5x7u"), "ABCDE", ["GFEDC", "GFEDC"]).moves[1]
    assert (move.cost, move.proven, move.grade, move.luck) == (1, True, "wasted", "neutral")


def test_on_the_last_guess_the_comment_is_about_the_chance_to_win():
    result = review(UNIQUE, "ABCD", ["ABDC"] * 7 + ["BACD"], "shapes")
    assert result.headline.startswith("Not solved in 8.")
    assert "On the last guess, any code that fitted had a 1 in 6 chance" in result.moves[-1].comment


@pytest.mark.parametrize(("guess", "grade"), [("FAAC", "best"), ("FABE", "wasted")])
def test_on_the_last_guess_any_code_that_fits_is_best_and_no_other(guess, grade):
    guesses = ["AABB", "ACDE", "BFBC", *["AABB"] * 8]
    fitting = review(CLASSIC, "FEBA", guesses).codes_left
    move = review(CLASSIC, "FEBA", [*guesses, guess]).moves[-1]
    assert (move.grade, move.codes, len(fitting)) == (grade, fitting, 9)
    assert move.best in fitting


def test_a_game_with_no_guesses_still_shows_how_the_coach_plays():
    result = review(CLASSIC, "fefc", [])
    assert (result.headline, result.moves) == ("No guesses were made.", ())
    assert result.coach_rows[-1] == ("FEFC", (4, 0))
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize(
    ("left", "won", "lost", "text"),
    [
        ([256, 9, 3, 1, 1, 1], True, False, "Solved in 6. The code was certain after guess 4."),
        ([256, 3, 1], True, False, "Solved in 3. The winning guess was one of 3 possible codes."),
        ([1], True, False, "Solved in 1. That was pure luck."),
        ([256, 1], False, True, "Not solved in 2. The code was certain after guess 2."),
        ([1200], False, False, "Stopped after 1 guess. There were still 1,200 possible codes."),
    ],
)
def test_the_headline_tells_how_the_game_went(left, won, lost, text):
    assert headline(left, won, lost) == text


@pytest.mark.parametrize(("rules", "total"), [(CLASSIC, 5625), (UNIQUE, 1446)], ids=str)
def test_par_is_the_average_of_optimal_play(rules, total):
    result = review(rules, "ABCD", [])
    assert (result.par, result.proven) == (pytest.approx(total / rules.size), True)
    assert (result.accuracy, result.luck, result.lesson) == (1, None, None)


def test_the_coachs_own_game_is_wholly_accurate_and_its_luck_is_the_rest():
    result = review(CLASSIC, "FEFC", ["AABC", "ADDE", "FEFC"])
    assert (result.accuracy, result.choices) == (1, 0)
    assert result.luck == pytest.approx(3 - 5625 / 1296)


@pytest.mark.parametrize("rules", sweep([UNIQUE], "3x4r"), ids=str)
def test_luck_evens_out_over_all_secrets_for_a_player_who_makes_mistakes(rules):
    luck, choices = [], []
    for secret in rules.codes():
        codes, guesses = list(rules.codes()), []
        while secret not in guesses:
            guesses.append(guess := codes[0])
            codes = [code for code in codes if clue_of(code, guess) == clue_of(secret, guess)]
        result = review(rules, secret, guesses)
        luck.append(result.luck)
        choices.append(result.choices)
    assert sum(choices) > 10
    assert sum(luck) == pytest.approx(0, abs=1e-9)


def test_grades_follow_the_cost():
    grades = [grade_of(cost) for cost in (0, 1e-12, 0.001, 0.15, 0.16, 0.4, 0.5, 0.99, 1)]
    assert grades == ["best", "best", "good", "good", "fair", "fair", "weak", "weak", "wasted"]


def test_luck_is_the_rank_of_the_clue_among_those_possible():
    outcomes = {Clue(0, 0): 5, Clue(1, 0): 3, Clue(2, 0): 1, Clue(4, 0): 1}
    luck = [luck_of(outcomes, clue, 4) for clue in outcomes]
    assert luck == ["unlucky", "neutral", "lucky", "lucky"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("4x6", "ABCD", []), "lack their last letter"),
        ((CLASSIC, "ABC", []), "The secret: A code has 4 colors"),
        ((CLASSIC, "ABCD", "AABB"), "Guesses are a list"),
        ((CLASSIC, "ABCD", None), "Guesses are a list"),
        ((CLASSIC, "ABCD", ["AABB", "AABZ"]), 'Guess 2: "Z"'),
        ((CLASSIC, "ABCD", ["ABCD", "AABB"]), "already won on guess 1"),
        ((CLASSIC, "ABCD", ["AABB"] * 31), "the limit is 30"),
        ((CLASSIC, "ABCD", [], "shapes"), "played as 4x6u"),
    ],
)
def test_a_bad_review_request_names_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        review(*arguments)


def test_a_game_of_ten_symbols_is_reviewed_in_digits():
    assert "“6”" in review("3x10u", "978", ["614", "645", "978"]).moves[1].comment
