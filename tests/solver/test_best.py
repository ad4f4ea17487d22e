from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from codebreaker.game.clue import Clue
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import best as solver
from codebreaker.solver.compiled import CompiledSolver
from tests.solver import naive
from tests.solver.letters import VARIED, some_rules
from tests.sweep import sweep

CLASSIC, LARGEST = Rules.parse("4x6r"), Rules.parse("6x8r")
appraise, choose = CompiledSolver().appraise, CompiledSolver().choose


def play(secret, guesses):
    return tuple(Row(guess, naive.score(secret, guess)) for guess in guesses)


def forget_answers():
    solver._solve.cache_clear()
    solver._plan.cache_clear()


@pytest.mark.parametrize(
    "rules", sweep("4x6r 4x6u 4x7r 5x6u 5x7u 3x10u", "4x6r 4x6u 3x10u"), ids=str
)
def test_costs_are_those_of_an_exhaustive_search(rules):
    random = Random(10)
    for most in (2, 5, 8, 10):
        rows = naive.random_rows(rules, random, most, least=most - 1)
        codes = naive.fitting(rules, rows)
        totals = naive.totals(rules, codes)
        lowest = min(totals.values())
        for guess in [*codes, *random.sample(naive.legal(rules), 10)]:
            best, cost, proven, expected = appraise(rules, rows, guess)
            assert proven
            assert (totals[best], expected) == (lowest, lowest / len(codes))
            assert cost == (totals[guess] - lowest) / len(codes)


@pytest.mark.parametrize(
    ("opening", "total"), [("AABC", 5625), ("ABCD", 5673), ("AABB", 5702), ("FFFF", 6318)]
)
def test_each_opening_of_the_classic_game_has_an_exact_cost(opening, total):
    assert appraise(CLASSIC, (), opening) == ("AABC", (total - 5625) / 1296, True, 5625 / 1296)


@pytest.mark.parametrize("rules", solver.DEFAULT_GAMES, ids=str)
def test_the_default_games_are_proven_however_they_were_played(rules):
    random = Random(11)
    for most in (700, 300, 100, 30):
        for _ in range(5):
            rows = naive.random_rows(rules, random, most)
            assert choose(rules, rows).proven
            assert appraise(rules, rows, random.choice(naive.legal(rules))).proven


def test_a_search_that_does_not_fit_is_not_called_proven():
    rows = play("HGFEDC", ["AAAAAB"])
    assert not choose(LARGEST, ()).proven
    assert not choose(LARGEST, rows).proven
    assert not appraise(LARGEST, rows, "ABCDEF").proven


@pytest.mark.parametrize("rules", sweep(VARIED), ids=str)
def test_a_random_game_gets_sound_appraisals(rules):
    secret, *guesses = Random(12).choices(naive.legal(rules), k=7)
    for turn, guess in enumerate(guesses):
        rows = play(secret, guesses[:turn])
        best, cost, _, expected = appraise(rules, rows, guess)
        assert best == rules.read_code(best) == choose(rules, rows).guess
        assert 0 <= cost <= 1 <= expected < 7
        assert appraise(rules, rows, best).cost == 0


@pytest.mark.parametrize("rules", some_rules("4x6r 4x8r 5x7u 6x8r"), ids=str)
def test_a_repeated_guess_costs_one_and_changes_no_choice(rules):
    secret, guess = Random(13).sample(naive.legal(rules), 2)
    rows = play(secret, [guess])
    assert appraise(rules, rows, guess).cost == 1
    assert choose(rules, rows * 3) == choose(rules, rows)


def test_with_one_code_left_only_that_code_is_free():
    rows = play("ABCD", ["ABCD"])
    assert appraise(CLASSIC, rows, "ABCD") == ("ABCD", 0, True, 1)
    assert appraise(CLASSIC, rows, "ABDC") == ("ABCD", 1, True, 1)


@pytest.mark.parametrize("rules", some_rules("4x6r 4x8r 5x8r 6x7r 6x8u"), ids=str)
def test_games_that_differ_only_in_colors_and_positions_get_equal_costs(rules):
    random = Random(14)
    game = random.sample(naive.legal(rules), 5)
    names = dict(zip(rules.letters, random.sample(rules.letters, rules.colors), strict=True))
    order = random.sample(range(rules.positions), rules.positions)
    twin = ["".join(names[code[place]] for place in order) for code in game]
    for turn in range(1, 5):
        one, other = (appraise(rules, play(g[0], g[1:turn]), g[turn]) for g in (game, twin))
        assert one[1:] == other[1:]


def test_colors_that_are_out_are_worth_the_same():
    rows = (Row("AAAABB", Clue(0, 0)),)
    assert appraise(LARGEST, rows, "ACCDDE").cost == appraise(LARGEST, rows, "BCCDDE").cost > 0


def test_answers_are_the_same_cold_warm_and_from_several_threads():
    random = Random(15)
    questions = [
        (rules, naive.random_rows(rules, random, most), random.choice(naive.legal(rules)))
        for rules in some_rules("4x8r 5x7r 6x7u")
        for most in (40, 150, 600)
    ]
    forget_answers()
    cold = [appraise(*question) for question in questions]
    assert [appraise(*question) for question in questions] == cold
    forget_answers()
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda asked: appraise(*asked), questions[::-1])) == cold[::-1]
